// The `completion` tool. A short list has signatures, and a long one only names.
import * as v from 'valibot';
import { type Index, isReservedWord, type PascalSymbol } from '../../indexer/index.ts';
import { type Completion, completionAt, type Item, substitutionOf } from '../../query/assist/completion.ts';
import { type Cursor, cursorAt } from '../../query/assist/cursor.ts';
import { briefOf } from '../../query/assist/signatures.ts';
import { declarationOf } from '../../query/navigate/headline.ts';
import { resolveFile } from '../../query/targets/files.ts';
import { onlyInNote, withNotes } from '../answer/lists.ts';
import { counted, printable, someOf } from '../answer/text.ts';
import { runsOf } from '../answer/writer.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool, type Row } from '../tool.ts';

const NAMES_SHOWN = 150;
/** The libraries put thousands of names in scope, so they only fill up a short list. */
const WITH_LIBRARY_NAMES = 40;
/** Up to this many names get their signatures: all of them, or else the project's own. */
const FEW_NAMES = 12;
const FEW_OWN_NAMES = 30;
const SIGNATURES_SHOWN = 12;
const GROUPS_NAMED = 5;

function rowFor(index: Index, cursor: Cursor, symbol: PascalSymbol | undefined, role: string): Row {
  const { file, line, column } = symbol && symbol.kind !== 'builtin' ? declarationOf(index, symbol) : cursor;
  return { file, line, column, role };
}

/** After a dot, a reserved word needs no escape. */
function spellingOf({ name, found: [first] }: Item, { qualifier }: Completion): string {
  return !qualifier && first?.symbol.kind !== 'builtin' && isReservedWord(name.toLowerCase()) ? `&${name}` : name;
}

function itemRow(index: Index, cursor: Cursor, item: Item, completion: Completion): Row {
  const row = rowFor(index, cursor, item.found[0]?.symbol, 'completion');
  const newText = spellingOf(item, completion).replace(/<.*/, '');
  return { ...row, ...(item.file && { file: item.file, line: 1, column: 1 }), newText };
}

function callLines({ call }: Completion, most: number): string[] {
  if (!call) return [];
  const { name, argument, gap, signatures } = call;
  const lines = signatures
    .slice(0, most)
    .map(({ text, parameter, fits, onlyIn }) =>
      withNotes(` ${text}`, fits ? parameter && `at ${parameter}` : 'does not fit', onlyInNote(onlyIn)),
    );
  const more = signatures.length > most ? [` ${counted(signatures.length - most, 'more signature')}`] : [];
  return [`Argument ${argument + 1} of ${name}${gap ? `; no signature: ${gap}` : ':'}`, ...lines, ...more];
}

function headerOf({ place, qualifier, items, isLoose, wanted, call }: Completion, { prefix }: Cursor): string {
  if (place === 'none') return 'No name can stand here.';
  if (place === 'declaration' && items.length === 0 && !qualifier) return 'A new name is declared here.';
  const noun = place === 'uses' ? 'unit' : place === 'attribute' ? place : 'name';
  const repeats = place === 'declaration' && !qualifier;
  const parts = [
    counted(items.length, noun),
    qualifier && `in ${qualifier}`,
    repeats && 'to implement, override or redeclare',
    place === 'type' && 'for a type',
    prefix && (isLoose ? `with ${prefix} inside; none starts so` : `starting ${prefix}`),
  ];
  return withNotes(parts.filter(Boolean).join(' '), !call && wanted.length > 0 && `${wanted.join(' or ')} is expected`);
}

function itemLines(index: Index, completion: Completion, shown: readonly Item[]): string[] {
  const ownCount = shown.filter(({ isOwn }) => isOwn).length;
  const hasDetail = ({ isOwn }: Item): boolean => shown.length <= FEW_NAMES || (isOwn && ownCount <= FEW_OWN_NAMES);
  const textsOf = (item: Item): string[] => {
    const isNameOnly = !hasDetail(item) || item.found.length === 0 || completion.place === 'attribute';
    const texts = isNameOnly
      ? [spellingOf(item, completion)]
      : item.found.map((found) => briefOf(index, found.symbol, substitutionOf(found)));
    return texts.map((text) => withNotes(text, onlyInNote(item.onlyIn)));
  };
  return runsOf(shown, ({ group }) => group).map((run) => `${run[0].group}: ${run.flatMap(textsOf).join(', ')}`);
}

function shownByDefault({ items, place, qualifier }: Completion): number {
  if (qualifier || place === 'declaration') return NAMES_SHOWN;
  return Math.min(NAMES_SHOWN, Math.max(WITH_LIBRARY_NAMES, items.findLastIndex(({ isOwn }) => isOwn) + 1));
}

function cutLine(cut: readonly Item[]): string[] {
  const groups = runsOf(cut, ({ group }) => group).map((run) => `${run[0].group} ${run.length}`);
  const line = `${cut.length} more cut (${someOf(groups, GROUPS_NAMED)}); pass their first letters as typed, or raise limit.`;
  return cut.length > 0 ? [line] : [];
}

export const completion = defineTool({
  name: 'completion',
  description:
    'What can be written at a position, nearest first, and the signatures of the enclosing call. After a dot: the ' +
    "visible members of the receiver's real type. The line may be half typed. Use it instead of guessing a name.",
  parameters: {
    file: v.pipe(v.string(), v.description('Path, or a unique end of it')),
    line: v.unwrap(targetParameters.line),
    column: v.optional(v.pipe(v.unwrap(targetParameters.column), v.description('Of the cursor; default: end of line'))),
    typed: v.optional(
      v.pipe(
        v.string(),
        v.maxLength(2000),
        v.description('Code to suppose there, without writing it: Order.Items[0].'),
      ),
    ),
    limit,
  },
  run: (input, { workspace, call }) =>
    workspace.ask(async (index) => {
      const cursor = cursorAt(index, resolveFile(index, input.file), input.line, input.column, input.typed);
      const found = completionAt(index, cursor);
      const { items, gaps } = found;
      const signatures = found.call?.signatures ?? [];
      const signatureCount = Math.min(signatures.length, input.limit ?? SIGNATURES_SHOWN);
      const shown = items.slice(0, input.limit === undefined ? shownByDefault(found) : input.limit - signatureCount);
      const lines = [
        ...callLines(found, signatureCount),
        ...(found.place === 'none' && found.call ? [] : [headerOf(found, cursor)]),
        ...itemLines(index, found, shown),
        ...(input.limit === 0 ? [] : cutLine(items.slice(shown.length))),
        ...(gaps.length > 0 ? [`May be incomplete: ${gaps.join('; ')}.`] : []),
      ];
      const rows = [
        ...signatures.slice(0, signatureCount).map(({ symbol }) => rowFor(index, cursor, symbol, 'signature')),
        ...shown.map((item) => itemRow(index, cursor, item, found)),
      ];
      return { text: lines.map(printable).join('\n'), rows, total: signatures.length + items.length };
    }, call),
});
