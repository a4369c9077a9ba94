// Adds values to the end of an enumeration, so that the others keep their numbers.
import { refused } from '../../edit/change.ts';
import { insertion, type TextEdit, type WorkspaceEdit } from '../../edit/workspace-edit.ts';
import {
  childrenOf,
  foldName,
  type Index,
  type IndexedUnit,
  isCode,
  isReservedWord,
  qualifiedName,
  type Token,
  type TypeSymbol,
  tokensOf,
} from '../../indexer/index.ts';
import { indented } from '../text/code.ts';
import { openType } from '../text/extent.ts';
import { refuseTaken } from './collisions.ts';
import { depthsOf } from './fragments.ts';

/** The text without a last comma or semicolon, and the names in it. Throws QueryError. */
function readValues(written: string, nestedComments: boolean): { text: string; names: Token[] } {
  const given = indented(written, '');
  const all = tokensOf(given, nestedComments);
  const code = all.filter(isCode);
  const stop = /^[,;]$/.test(code.at(-1)?.key ?? '') ? code.pop() : undefined;
  const depths = depthsOf(code);
  const starts = [0, ...code.flatMap(({ key }, at) => (key === ',' && depths[at] === 0 ? at + 1 : []))];
  const isValue = (at: number): boolean => {
    const [name, next, second] = code.slice(at, at + 3);
    const endsName = !next || next.key === ',' || next.key === '=' || (next.key === ':' && second?.key === '=');
    return name?.kind === 'word' && !isReservedWord(name.key) && endsName;
  };
  if (!starts.every(isValue) || code.some(({ key }) => key === ';') || all.some(({ branch }) => branch))
    throw refused('bad-argument', 'For an enumeration, add_member takes values, such as osPaid, osShipped = 9.');
  const text = stop ? given.slice(0, stop.start) + given.slice(stop.end) : given;
  return { text, names: starts.map((at) => code[at] as Token) };
}

/** Throws QueryError. */
export function addEnumValues(index: Index, unit: IndexedUnit, symbol: TypeSymbol, written: string): WorkspaceEdit {
  const name = qualifiedName(symbol);
  const { code, range } = openType(index, unit, symbol);
  const { source } = code;
  const closing = code.previous(range.last + 1, ({ key }) => key === ')');
  if (closing < range.first || code.at(closing).branch !== code.at(range.first).branch)
    throw refused('uncertain-text', `The end of ${name} is under a condition. Use old and new.`);
  const { text, names } = readValues(written, source.facts.nestedComments);
  const values = childrenOf(symbol);
  const keys = names.map((one) => foldName(one.text));
  // Scoped values are not among the unit's own names.
  const isScoped = !values.some((value) => symbol.module.named(value.name.key).includes(value));
  refuseTaken(index, [
    ...values.filter((value) => keys.includes(value.name.key)),
    ...(isScoped ? [] : keys.flatMap((key) => symbol.module.named(key))),
  ]);

  const last = code.previous(closing, ({ kind }) => kind !== 'comment');
  const { end } = code.at(last);
  const starts = values.flatMap((value) => code.placeOf(value.name.at) ?? []).map((place) => code.at(place).start);
  const leading = starts.findLast((start) => source.startsLine(start));
  const isOneToALine = leading !== undefined && leading === starts.at(-1);
  const indent = leading === undefined ? source.indentAt(end) + code.step : source.indentAt(leading);
  const endsInComment = tokensOf(text, source.facts.nestedComments).at(-1)?.isOpen;
  const lines = indented(text, indent);
  let splices: TextEdit[];
  if (source.startsLine(code.at(closing).start)) splices = [insertion(end, ','), code.linesAfter(last, lines)];
  else {
    const added = isOneToALine || text.includes('\n') ? `,\n${lines}` : `, ${text}`;
    const at = code.at(closing - 1).end;
    splices = [insertion(end, ','), insertion(at, added.slice(1) + (endsInComment ? `\n${indent}` : ''))];
  }
  const summary = `addition of ${names.map((one) => one.text).join(', ')} to ${name}`;
  return { summary, files: [source.spliced(splices).edit], notes: [] };
}
