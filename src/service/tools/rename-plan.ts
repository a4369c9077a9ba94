// The `rename_plan` tool.
import * as v from 'valibot';
import { groupBy } from '../../base/collections.ts';
import { type Index, qualifiedName } from '../../indexer/index.ts';
import { kindOf } from '../../query/targets/declarations.ts';
import type { FilePlan } from '../../refactor/plan.ts';
import { planRename, type RenamePlan } from '../../refactor/rename/rename.ts';
import { writeReviews } from '../answer/reviews.ts';
import { counted, relativePath, someOf } from '../answer/text.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool, type Row } from '../tool.ts';

const RELATIVES_NAMED = 12;
const CAUSES_NAMED = 3;
const EDITS_TO_A_LINE = 200;

function rowsOf({ file, hash, edits, patches, newFile }: FilePlan): Row[] {
  // A file that only moves still needs a row.
  const listed = edits.length > 0 ? edits : [{ line: 1, column: 1, oldText: '', newText: '' }];
  const bytes = patches?.map(({ start, end, newBytes }) => ({ start, end, hex: newBytes.toString('hex') }));
  return listed.map(({ line, column, oldText, newText }, i) => ({
    file,
    line,
    column,
    role: edits.length > 0 ? 'edit' : 'move',
    oldText,
    newText,
    hash,
    newFile,
    patches: bytes && (i === 0 ? bytes : []),
  }));
}

/** `12 14 30:5,22`: columns are given only where a line has the old text more than once. */
function spotsText(index: Index, plan: FilePlan, rows: readonly Row[]): string {
  const lines = plan.patches ? [] : index.files.lines(plan.file);
  return [...groupBy(rows, ({ line }) => `${line}`).entries()]
    .map(([line, onLine]) => {
      const oldText = onLine[0]?.oldText?.toLowerCase() ?? '';
      const words = (lines[Number(line) - 1] ?? '').toLowerCase().split(/[^\p{L}\p{N}_&]+/u);
      const isPlain = words.filter((word) => word === oldText).length <= onLine.length;
      return isPlain ? line : `${line}:${onLine.map(({ column }) => column).join()}`;
    })
    .join(' ');
}

function writeFile(index: Index, writer: AnswerWriter, plan: FilePlan, usual: string): void {
  const all = rowsOf(plan);
  const move = plan.newFile ? ` → ${relativePath(index, plan.newFile).split('/').at(-1)}` : '';
  const name = `${relativePath(index, plan.file)}${move}${plan.patches ? ' (binary)' : ''}`;
  for (let first = 0; first < all.length; first += EDITS_TO_A_LINE) {
    const shown = all.slice(first, first + EDITS_TO_A_LINE).filter((row) => writer.row(row));
    if (shown.length === 0) continue;
    const edits = shown.filter(({ role }) => role === 'edit');
    const parts = [...groupBy(edits, ({ newText }) => newText ?? '').entries()].map(
      ([newText, rows]) => `${newText === usual ? '' : `to ${newText} `}${spotsText(index, plan, rows)}`,
    );
    writer.line(parts.length > 0 ? `${name}: ${parts.join('; ')}` : name);
  }
}

export function writeHeading(writer: AnswerWriter, { renamings, files, reviews }: RenamePlan, lead: string): void {
  const [first] = renamings;
  if (!first) return;
  const { symbol } = first.target;
  const asked = renamings.filter(({ link }) => !link).length;
  const edits = files.reduce((sum, file) => sum + file.edits.length, 0);
  const what = `${kindOf(symbol)} ${qualifiedName(symbol)}${asked > 1 ? ` (${asked} overloads)` : ''}`;
  const size = `${counted(edits, 'edit')} in ${counted(files.length, 'file')}`;
  writer.line(`${lead} ${what} → ${first.newName}, ${size}, ${reviews.length} to review`);
  const others = renamings
    .filter(({ link }) => link)
    .map(({ target, newName }) => qualifiedName(target.symbol) + (newName === first.newName ? '' : ` → ${newName}`));
  if (others.length > 0) writer.line(`Also renames ${someOf([...new Set(others)], RELATIVES_NAMED)}`);
}

export function writeEdits(writer: AnswerWriter, { index, renamings, files }: RenamePlan): void {
  for (const file of files) writeFile(index, writer, file, renamings[0]?.newName ?? '');
}

export function writeLeftovers(writer: AnswerWriter, { reviews, comments, unseen }: RenamePlan): void {
  writeReviews(writer, reviews);
  if (comments > 0) writer.line(`Left in comments: ${comments}`);
  if (unseen.length > 0) writer.line(`Not checked against what is unseen: ${someOf(unseen, CAUSES_NAMED)}`);
}

export function writeNeedOfForce(writer: AnswerWriter, { possible }: RenamePlan): void {
  if (possible.length > 0)
    writer.line(`rename needs force: true, for ${counted(possible.length, 'place')} not bound for certain.`);
}

export const renamePlan = defineTool({
  name: 'rename_plan',
  description:
    'Every edit that renaming a symbol or unit takes: uses, overrides, interface implementations, form and project ' +
    'files. Leaves namesakes alone, and refuses a name that would collide or capture. Writes nothing.',
  parameters: { ...targetParameters, new_name: v.string(), limit },
  run: (input, { workspace, call }) =>
    workspace.ask(async (index) => {
      const plan = await planRename(index, input, input.new_name);
      const writer = new AnswerWriter(plan.index, input.limit);
      writeHeading(writer, plan, 'Plan, not applied:');
      writeEdits(writer, plan);
      writeLeftovers(writer, plan);
      writeNeedOfForce(writer, plan);
      return writer.finish();
    }, call),
});
