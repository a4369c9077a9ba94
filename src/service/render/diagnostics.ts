// The answer of `diagnostics`.
import { diagnosticText } from '../../base/messages/diagnostics.ts';
import { counted, someNames } from '../../base/words.ts';
import type { Diagnosis, Problem } from '../../query/diagnostics/diagnostics.ts';
import { onlyInNote } from '../answer/lists.ts';
import type { AnswerWriter, ListedRow } from '../answer/writer.ts';

const MAX_ERRORS = 100;
const MAX_WARNINGS = 30;
const MISSING_UNITS_NAMED = 5;

function entryOf(problem: Problem): ListedRow {
  const { severity, rule, onlyIn } = problem;
  return {
    ...problem,
    role: severity,
    text: diagnosticText(problem),
    tag: [rule, onlyInNote(onlyIn)].filter(Boolean).join(', '),
  };
}

function blindSpots({ missingUnits, usesBuiltins }: Diagnosis): string[] {
  return [
    ...(missingUnits.length > 0 ? [`units without source (${someNames(missingUnits, MISSING_UNITS_NAMED)})`] : []),
    ...(usesBuiltins ? ["the parts of Delphi's libraries that pasgraph does not declare"] : []),
  ];
}

export function renderDiagnostics(writer: AnswerWriter, diagnosis: Diagnosis & { file: string | undefined }): void {
  const { problems, unitCount, file } = diagnosis;
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity, loose }) => severity === 'warning' && !loose);
  const loose = problems.filter((problem) => problem.loose);
  const subject = file === undefined ? counted(unitCount, 'own unit') : writer.path(file);
  const counts = `${counted(errors.length, 'error')}, ${counted(warnings.length + loose.length, 'warning')}`;
  writer.line(`${counts} in ${subject}`);
  writer.rows(errors.map(entryOf), { most: MAX_ERRORS, mergeAlike: true });
  writer.rows(warnings.map(entryOf), {
    title: `${counted(warnings.length, 'warning')}:`,
    most: MAX_WARNINGS,
    mergeAlike: true,
  });
  writer.rows(loose.map(entryOf), {
    title: `${counted(loose.length, 'warning')} in files that no project compiles, read with guessed options:`,
    most: MAX_WARNINGS,
    mergeAlike: true,
  });
  if (unitCount === 0) {
    writer.line('There was nothing to check: status says why.');
  } else if (errors.length === 0) {
    writer.line(
      'Checked: syntax, names, arguments, bodies, interface methods, uses cycles, forms, encoding; not types.',
    );
  }
  const unseen = blindSpots(diagnosis);
  if (unseen.length > 0) writer.line(`Not checked: names that may come from ${unseen.join(' or ')}.`);
}
