// The answers of `rename_plan` and `rename`.

import { groupBy } from '../../base/collections.ts';
import { counted, someOf } from '../../base/words.ts';
import type { FileDiff } from '../../edit/diff.ts';
import { type PascalSymbol, qualifiedName } from '../../indexer/index.ts';
import { kindOf } from '../../query/targets/kinds.ts';
import { fullNameOf } from '../../query/targets/target.ts';
import type { RenamedFile } from '../../refactor/rename/edit.ts';
import type { RenamePlan } from '../../refactor/rename/rename.ts';
import type { Row } from '../answer/answer.ts';
import { writeDiffs } from '../answer/changes.ts';
import { writeReviews } from '../answer/reviews.ts';
import type { AnswerWriter } from '../answer/writer.ts';

const RELATIVES_NAMED = 12;
const CAUSES_NAMED = 3;
const EDITS_TO_A_LINE = 200;
/** Of a rename that is made, more lines than these are only counted. */
const LINES_NAMED = 12;
const FILES_NAMED = 8;

function rowsOf({ file, hash, sites, patches, newFile }: RenamedFile): Row[] {
  // A file that only moves still needs a row.
  const listed = sites.length > 0 ? sites : [{ line: 1, column: 1, oldText: '', newText: '' }];
  const bytes = patches?.map(({ start, end, newBytes }) => ({ start, end, hex: newBytes.toString('hex') }));
  const role = sites.length > 0 ? 'edit' : 'move';
  return listed.map(({ line, column, oldText, newText }, i) => {
    return { file, line, column, role, oldText, newText, hash, newFile, patches: bytes && (i === 0 ? bytes : []) };
  });
}

/** `12 14 30:5,22`: columns are given only where a line has the old text more than once. */
function spotsText(writer: AnswerWriter, plan: RenamedFile, rows: readonly Row[]): string {
  const lines = plan.patches ? [] : writer.lines(plan.file);
  return [...groupBy(rows, ({ line }) => `${line}`).entries()]
    .map(([line, onLine]) => {
      const oldText = onLine[0]?.oldText?.toLowerCase() ?? '';
      const words = (lines[Number(line) - 1] ?? '').toLowerCase().split(/[^\p{L}\p{N}_&]+/u);
      const isPlain = words.filter((word) => word === oldText).length <= onLine.length;
      return isPlain ? line : `${line}:${onLine.map(({ column }) => column).join()}`;
    })
    .join(' ');
}

function titleOf(writer: AnswerWriter, { file, newFile, patches }: RenamedFile): string {
  const move = newFile ? ` → ${writer.path(newFile).split('/').at(-1)}` : '';
  return `${writer.path(file)}${move}${patches ? ' (binary)' : ''}`;
}

function writeFile(writer: AnswerWriter, plan: RenamedFile, usual: string): void {
  const all = rowsOf(plan);
  const name = titleOf(writer, plan);
  for (let first = 0; first < all.length; first += EDITS_TO_A_LINE) {
    const shown = all.slice(first, first + EDITS_TO_A_LINE).filter((row) => writer.row(row));
    if (shown.length === 0) continue;
    const edits = shown.filter(({ role }) => role === 'edit');
    const parts = [...groupBy(edits, ({ newText }) => newText ?? '').entries()].map(
      ([newText, rows]) => `${newText === usual ? '' : `to ${newText} `}${spotsText(writer, plan, rows)}`,
    );
    writer.line(parts.length > 0 ? `${name}: ${parts.join('; ')}` : name);
  }
}

function editCount({ files }: RenamePlan): number {
  return files.reduce((sum, file) => sum + file.sites.length, 0);
}

function writeHeading(writer: AnswerWriter, plan: RenamePlan, lead: string): void {
  const { renamings, files, reviews, formName } = plan;
  const [first] = renamings;
  const size = `${counted(editCount(plan), 'edit')} in ${counted(files.length, 'file')}, ${reviews.length} to review`;
  if (formName) writer.line(`${lead} form ${formName.text} → ${formName.newName}, ${size}`);
  if (!first) return;
  const { symbol } = first.target;
  const asked = renamings.filter(({ link }) => !link).length;
  const what = `${kindOf(symbol)} ${qualifiedName(symbol)}${asked > 1 ? ` (${asked} overloads)` : ''}`;
  writer.line(`${lead} ${what} → ${first.newName}, ${size}`);
  const nameOf = (other: PascalSymbol): string =>
    qualifiedName(other) === qualifiedName(symbol) ? fullNameOf(other) : qualifiedName(other);
  const others = renamings
    .filter(({ link }) => link)
    .map(({ target, newName }) => nameOf(target.symbol) + (newName === first.newName ? '' : ` → ${newName}`));
  if (others.length > 0) writer.line(`Also renames ${someOf([...new Set(others)], RELATIVES_NAMED)}`);
}

function writeEdits(writer: AnswerWriter, { renamings, files, formName }: RenamePlan): void {
  for (const file of files) writeFile(writer, file, (renamings[0] ?? formName)?.newName ?? '');
}

/** A count for each file, with the files that move first. The rows still hold every edit. */
function writeCounts(writer: AnswerWriter, { files }: RenamePlan): void {
  for (const row of files.flatMap(rowsOf)) writer.row(row);
  const counts = files
    .toSorted((a, b) => Number(!a.newFile) - Number(!b.newFile) || b.sites.length - a.sites.length)
    .map((file) => `${titleOf(writer, file)}${file.sites.length > 0 ? ` ${file.sites.length}` : ''}`);
  writer.line(someOf(counts, FILES_NAMED + files.filter(({ newFile }) => newFile).length));
}

function writeLeftovers(writer: AnswerWriter, { comments, unseen }: RenamePlan): void {
  if (comments > 0) writer.line(`Left in comments: ${comments}`);
  if (unseen.length > 0) writer.line(`Not checked against what is unseen: ${someOf(unseen, CAUSES_NAMED)}`);
}

function writeNeedOfForce(writer: AnswerWriter, { possible }: RenamePlan): void {
  if (possible.length > 0)
    writer.line(`rename needs force: true, for ${counted(possible.length, 'place')} not bound for certain.`);
}

export function renderRenamePlan(writer: AnswerWriter, plan: RenamePlan): void {
  writeHeading(writer, plan, 'Plan, not applied:');
  writeNeedOfForce(writer, plan);
  writeReviews(writer, plan.reviews);
  if (plan.reviews.length > 0) writer.line('Edits:');
  writeEdits(writer, plan);
  writeLeftovers(writer, plan);
}

export function renderRename(
  writer: AnswerWriter,
  { plan, diffs }: { plan: RenamePlan; diffs: FileDiff[] | undefined },
  { force }: { force?: boolean },
): void {
  // Only a dry run has diffs.
  writeHeading(writer, plan, diffs ? 'Dry run, nothing written:' : 'Renamed');
  if (diffs && !force) writeNeedOfForce(writer, plan);
  writeReviews(writer, plan.reviews);
  if (!diffs && plan.reviews.length > 0) writer.line('Changes:');
  if (diffs) writeDiffs(writer, diffs);
  else if (writer.limit === undefined && editCount(plan) > LINES_NAMED) writeCounts(writer, plan);
  else writeEdits(writer, plan);
  writeLeftovers(writer, plan);
}
