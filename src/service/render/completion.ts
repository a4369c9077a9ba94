// The answer of `completion`. A short list has signatures, and a long one only names.
import { runsOf } from '../../base/collections.ts';
import { causeText } from '../../base/messages/causes.ts';
import { counted, someOf } from '../../base/words.ts';
import type { PascalSymbol } from '../../indexer/index.ts';
import { type Completion, type Item, spellingOf } from '../../query/assist/completion.ts';
import type { Cursor } from '../../query/assist/cursor.ts';
import type { Row } from '../answer/answer.ts';
import { onlyInNote, withNotes } from '../answer/lists.ts';
import type { AnswerWriter } from '../answer/writer.ts';

const NAMES_SHOWN = 150;
/** The libraries put thousands of names in scope, so they only fill up a short list. */
const WITH_LIBRARY_NAMES = 40;
/** Up to this many names get their signatures: all of them, or else the project's own. */
const FEW_NAMES = 12;
const FEW_OWN_NAMES = 30;
const SIGNATURES_SHOWN = 12;
const GROUPS_NAMED = 5;

function rowFor(writer: AnswerWriter, cursor: Cursor, symbol: PascalSymbol | undefined, role: string): Row {
  const { file, line, column } = symbol && symbol.kind !== 'builtin' ? writer.declaration(symbol) : cursor;
  return { file, line, column, role };
}

function itemRow(writer: AnswerWriter, cursor: Cursor, item: Item, completion: Completion): Row {
  const row = rowFor(writer, cursor, item.found[0]?.symbol, 'completion');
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
  return [`Argument ${argument + 1} of ${name}${gap ? `; no signature: ${causeText(gap)}` : ':'}`, ...lines, ...more];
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

function itemLines(writer: AnswerWriter, completion: Completion, shown: readonly Item[]): string[] {
  const ownCount = shown.filter(({ isOwn }) => isOwn).length;
  const hasDetail = ({ isOwn }: Item): boolean => shown.length <= FEW_NAMES || (isOwn && ownCount <= FEW_OWN_NAMES);
  const textsOf = (item: Item): string[] => {
    const isNameOnly = !hasDetail(item) || item.found.length === 0 || completion.place === 'attribute';
    const texts = isNameOnly ? [spellingOf(item, completion)] : item.found.map((found) => writer.brief(found));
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

export function renderCompletion(writer: AnswerWriter, { cursor, found }: { cursor: Cursor; found: Completion }): void {
  const { items, gaps } = found;
  const signatures = found.call?.signatures ?? [];
  const signatureCount = Math.min(signatures.length, writer.limit ?? SIGNATURES_SHOWN);
  const shown = items.slice(0, writer.limit === undefined ? shownByDefault(found) : writer.limit - signatureCount);
  const lines = [
    ...callLines(found, signatureCount),
    ...(found.place === 'none' && found.call ? [] : [headerOf(found, cursor)]),
    ...itemLines(writer, found, shown),
    ...(writer.limit === 0 ? [] : cutLine(items.slice(shown.length))),
    ...(gaps.length > 0 ? [`May be incomplete: ${gaps.join('; ')}.`] : []),
  ];
  for (const line of lines) writer.line(line);
  writer.ownRows = [
    ...signatures.slice(0, signatureCount).map(({ symbol }) => rowFor(writer, cursor, symbol, 'signature')),
    ...shown.map((item) => itemRow(writer, cursor, item, found)),
  ];
  writer.total = signatures.length + items.length;
}
