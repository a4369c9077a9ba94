import { counted, someOf } from '../../base/words.ts';
import type { OpenNames } from '../../query/impact/written-names.ts';
import type { Effects } from '../../refactor/verify/effects.ts';
import { writeChangedLines } from '../answer/changed-lines.ts';
import { writeDiffs } from '../answer/changes.ts';
import { problemRow } from '../answer/lists.ts';
import type { AnswerWriter } from '../answer/writer.ts';

const MAX_PROBLEMS = 20;
const MAX_COPIES_SHOWN = 3;
const MAX_UNJUDGED = 8;

export function writeOpenNames(writer: AnswerWriter, { unknown, uncertain }: OpenNames): void {
  if (uncertain.length > 0) writer.line(`Not judged for sure: ${someOf(uncertain, MAX_UNJUDGED)}`);
  if (unknown.length > 0)
    writer.line(`Declared in nothing that is indexed, so they may be misspelt: ${someOf(unknown, MAX_PROBLEMS)}`);
}

export function writeChange(
  writer: AnswerWriter,
  { diffs, copies }: Pick<Effects, 'diffs' | 'copies'>,
  isDryRun: boolean,
): void {
  // They repeat the lines of the project that stands for them.
  const alike = writer.limit === undefined && copies.length > MAX_COPIES_SHOWN ? copies : [];
  (isDryRun ? writeDiffs : writeChangedLines)(
    writer,
    diffs.filter(({ file }) => !alike.includes(file)),
  );
  if (alike.length > 0)
    writer.line(
      `Likewise ${counted(alike.length, 'file')} of copies for other Delphi versions: ${someOf(writer.pathsOf(alike), MAX_COPIES_SHOWN)}`,
    );
}

export function renderEdit(
  writer: AnswerWriter,
  { diffs, copies, problems, names, unjudged }: Effects,
  input: { dry_run?: boolean },
): void {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  const counts = [errors && counted(errors, 'new error'), warnings && counted(warnings, 'new warning')];
  const verdict =
    counts.filter(Boolean).join(', ') || `no new diagnostics${unjudged.length > 0 ? ' in what is compiled' : ''}`;
  writer.line(`${input.dry_run ? 'Dry run, nothing written' : 'Written'}; ${verdict}`);
  const entries = problems.map((problem) => problemRow(problem, problem.severity));
  writer.rows(entries, { title: 'New diagnostics:', most: MAX_PROBLEMS });
  const places = [...new Set(unjudged.map((place) => writer.spot(place)))];
  if (places.length > 0)
    writer.line(`Not judged, and may be broken (inactive or not indexed): ${someOf(places, MAX_UNJUDGED)}`);
  writeOpenNames(writer, names);
  if (problems.length > 0) writer.line('Changes:');
  writeChange(writer, { diffs, copies }, input.dry_run === true);
}
