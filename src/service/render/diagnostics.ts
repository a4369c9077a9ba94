import { counted, someNames, someOf } from '../../base/words.ts';
import type { Diagnosis } from '../../query/diagnostics/diagnostics.ts';
import { problemRow } from '../answer/lists.ts';
import type { AnswerWriter } from '../answer/writer.ts';

const MAX_ERRORS = 100;
const MAX_WARNINGS = 30;
const NAMED = 5;

/** What stood in the way, and how much of the code that leaves open. */
function blindSpots({ missingUnits, unbound, uncertainCount, skipped }: Diagnosis): string {
  const parts = [
    unbound.length > 0 &&
      `${counted(unbound.length, 'name')} that nothing indexed declares (${someOf(unbound, NAMED)})`,
    uncertainCount > 0 && `${counted(uncertainCount, 'use')} of assumed or unverified declarations`,
    skipped.length > 0 && `much of ${someNames(skipped, NAMED)} (an include is missing, or the mode is foreign)`,
  ].filter(Boolean);
  const lacking = missingUnits.length > 0 ? `No source for ${someNames(missingUnits, NAMED)}.` : '';
  return [parts.length > 0 ? `Not judged: ${parts.join(', ')}.` : '', lacking].filter(Boolean).join(' ');
}

export function renderDiagnostics(writer: AnswerWriter, diagnosis: Diagnosis & { file: string | undefined }): void {
  const { problems, unitCount, file } = diagnosis;
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity, loose }) => severity === 'warning' && !loose);
  const loose = problems.filter((problem) => problem.loose);
  const subject = file === undefined ? counted(unitCount, 'own unit') : writer.path(file);
  const counts = `${counted(errors.length, 'error')}, ${counted(warnings.length + loose.length, 'warning')}`;
  writer.line(`${counts} in ${subject}`);
  const write = (some: typeof problems, most: number, title?: string): void => {
    const rows = some.map((problem) => problemRow(problem));
    writer.rows(rows, { title, most });
  };
  write(errors, MAX_ERRORS);
  write(warnings, MAX_WARNINGS, `${counted(warnings.length, 'warning')}:`);
  const unsure = `${counted(loose.length, 'warning')} in files that no project compiles, read with guessed options:`;
  write(loose, MAX_WARNINGS, unsure);
  if (unitCount === 0) {
    writer.line('There was nothing to check: status says why.');
  } else if (errors.length === 0) {
    const others = diagnosis.variants.length > 0 ? ` and for ${someOf(diagnosis.variants, NAMED)}` : '';
    writer.line(`Checked, as configured${others}: syntax, names, types, declarations, forms, encoding.`);
  }
  const unseen = blindSpots(diagnosis);
  if (unseen) writer.line(unseen);
}
