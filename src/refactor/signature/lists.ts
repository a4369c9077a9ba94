// Reads a list of arguments, parameters or names as it is written, and writes it again with other items in the same
// layout. Comments stay with their items.

import { withLineFeeds } from '../../edit/text/text-file.ts';
import { editedText, type TextEdit } from '../../edit/workspace-edit.ts';
import { isCode, isReservedWord } from '../../indexer/index.ts';
import type { Span } from '../../query/navigate/spans.ts';
import type { Code } from '../text/code.ts';
import { closerOf, codeBeside } from '../text/extent.ts';

/** New text, or a span of the file with whatever edits lie in it. */
type Piece = string | Span;

export interface Entry {
  pieces: Piece[];
  /** The comment that ends its line, before or after the separator, with the blanks in front. */
  remark: string;
}

export interface Item extends Span {
  /** Its first and last token. */
  first: number;
  last: number;
  remark: string;
  /** The white space before it, and between it and the separator. */
  lead: string;
  gap: string;
}

export interface List {
  code: Code;
  /** The tokens around it. */
  open: number;
  close: number;
  /** Past the opening token and a comment that ends that line. */
  start: number;
  items: Item[];
}

/** Replaces a span. Two are apart, or one lies within a piece of the other. */
export interface Rewrite extends Span {
  pieces: readonly Piece[];
}

const BLOCK_WORDS = new Set(['begin', 'asm', 'try', 'case', 'record']);
const IN_TYPE_ARGUMENTS = /^([.,<>]|string|specialize)$/;
const AFTER_TYPE_ARGUMENTS = /^([.(,);:=\]]|end|else|then|do|of|until|as|is|and|or|except|finally)$/;

/** The `>` that ends the type arguments which start at a place. Undefined for a comparison. */
export function typeArgumentsEnd(code: Code, open: number): number | undefined {
  if (code.tokens[open]?.key !== '<' || code.tokens[codeBeside(code, open, -1)]?.kind !== 'word') return undefined;
  let depth = 0;
  const end = code.next(open, (token) => {
    depth += token.key === '<' ? 1 : token.key === '>' ? -1 : 0;
    const isName = token.kind === 'word' && !isReservedWord(token.key);
    return depth === 0 || (isCode(token) && !isName && !IN_TYPE_ARGUMENTS.test(token.key));
  });
  const following = code.tokens[codeBeside(code, end, 1)];
  const isComparison = following?.key === '=' && following.start === code.tokens[end]?.end && end === open + 2;
  return depth === 0 && !isComparison && AFTER_TYPE_ARGUMENTS.test(following?.key ?? ')') ? end : undefined;
}

/** The `end` of the anonymous routine that starts at a place. */
export function routineEnd(code: Code, start: number, limit: number): number {
  const blocks: string[] = [];
  let routines = 0;
  const ends = ({ key }: { key: string }, place: number): boolean => {
    const before = code.at(codeBeside(code, place, -1)).key;
    if (before === '.' || (key === 'case' && blocks.at(-1) === 'record')) return false;
    if (
      /^(procedure|function)$/.test(key) &&
      blocks.length === 0 &&
      (place === start || before === ';' || before === ')')
    )
      routines++;
    else if (BLOCK_WORDS.has(key)) blocks.push(key);
    else if (key === 'end' && blocks.pop() !== 'record' && blocks.length === 0) routines--;
    return routines === 0;
  };
  return code.next(start, ends, limit);
}

/** The token numbers of a separator between two tokens, outside brackets, type arguments and anonymous routines. */
export function signsBetween(code: Code, open: number, close: number, sign: string): number[] {
  const places: number[] = [];
  for (let place = open + 1; place < close; place++) {
    const { key } = code.at(place);
    if (key === sign) places.push(place);
    else if (key === '(' || key === '[') place = closerOf(code, place);
    else if (key === 'procedure' || key === 'function') place = routineEnd(code, place, close);
    else place = typeArgumentsEnd(code, place) ?? place;
  }
  return places;
}

function endsLine(code: Code, place: number): boolean {
  return code.source.lineEnd(code.at(place).end) < code.at(place + 1).start;
}

/** The last of the comments that follow a token on its line and end it; else the token itself. */
function remarkAfter(code: Code, place: number): number {
  let last = place;
  while (!endsLine(code, last) && code.at(last + 1).kind === 'comment') last++;
  return endsLine(code, last) ? last : place;
}

/** Undefined where a conditional, an include or an empty item keeps its items from being told apart. */
export function readList(code: Code, open: number, close: number, separator: string): List | undefined {
  if (close >= code.tokens.length) return undefined;
  const between = (from: number, to: number): string =>
    withLineFeeds(code.source.text.slice(code.at(from).end, code.at(to).start));
  const remarkOf = (from: number, to: number): string =>
    withLineFeeds(code.source.text.slice(code.at(from).end, code.at(to).end));
  const bounds = [open, ...signsBetween(code, open, close, separator), close];
  const inside = code.tokens.slice(open + 1, close);
  const isCut = bounds.some((place) => code.at(place).branch !== code.at(open).branch);
  if (isCut || inside.some(({ kind }) => kind === 'include')) return undefined;
  if (!inside.some(isCode)) return { code, open, close, start: code.at(close).start, items: [] };

  const items: Item[] = [];
  for (const [i, end] of bounds.slice(1).entries()) {
    const first = remarkAfter(code, bounds[i] as number) + 1;
    if (code.next(first, isCode, end) === end) return undefined;
    const last = endsLine(code, end - 1) ? code.previous(end, ({ kind }) => kind !== 'comment') : end - 1;
    const remark = remarkOf(last, end - 1) + (end < close ? remarkOf(end, remarkAfter(code, end)) : '');
    const [lead, gap] = [between(first - 1, first), between(end - 1, end)];
    items.push({ first, last, start: code.at(first).start, end: code.at(last).end, remark, lead, gap });
  }
  return { code, open, close, start: code.at(remarkAfter(code, open)).end, items };
}

/** The text from the list's `start` to its closing token. Each entry is laid out as the item in that position was. */
function joined(list: List | undefined, entries: readonly Entry[], separator: string): Piece[] {
  const items = list?.items ?? [];
  const indent = list ? list.code.source.indentAt(list.start) : '';
  const onNewLine = (blanks: string, more = ''): string => (blanks.includes('\n') ? blanks : `\n${indent}${more}`);
  const leadOf = (i: number): string => {
    const own = (items[i] ?? items.at(-1))?.lead;
    const lead =
      i === 0 ? (own ?? '') : i < items.length || items.length > 1 || own?.includes('\n') ? (own ?? ' ') : ' ';
    return entries[i - 1]?.remark ? onNewLine(lead, list?.code.step) : lead;
  };
  const trail = items.at(-1)?.gap ?? '';
  if (entries.length === 0) return list && list.start > list.code.at(list.open).end ? [items[0]?.lead ?? ''] : [];
  return entries.flatMap(({ pieces, remark }, i) => {
    if (i === entries.length - 1) return [leadOf(i), ...pieces, remark + (remark ? onNewLine(trail) : trail)];
    const gap = items.length > 1 && !remark ? (items[Math.min(i, items.length - 2)]?.gap ?? '') : '';
    return [leadOf(i), ...pieces, gap + separator + remark];
  });
}

/** Replaces the list after the name that ends at `nameEnd`, or adds one. An emptied list may lose its parentheses. */
export function listRewrite(
  { code, nameEnd, list }: { code: Code; nameEnd: number; list: List | undefined },
  entries: readonly Entry[],
  separator: string,
  keepsParentheses = false,
): Rewrite {
  const pieces = joined(list, entries, separator);
  const { end } = code.at(nameEnd);
  if (!list) return { start: end, end, pieces: entries.length > 0 ? ['(', ...pieces, ')'] : [] };
  const isEmptied = pieces.length === 0 && list.items.length > 0 && list.open === nameEnd + 1;
  if (isEmptied && !keepsParentheses) return { start: end, end: code.at(list.close).end, pieces };
  return { start: list.start, end: code.at(list.close).start, pieces };
}

export function entryOf({ start, end, remark }: Item): Entry {
  return { pieces: [{ start, end }], remark };
}

/** The pieces that keep their order stay where they are, so that the edits are no larger than they must be. */
function editsOfRewrite(text: string, { start, end, pieces }: Rewrite, inner: readonly TextEdit[]): TextEdit[] {
  const within = (span: Span): TextEdit[] => inner.filter((edit) => span.start <= edit.start && edit.end <= span.end);
  const edits: TextEdit[] = [];
  let [cursor, pending] = [start, ''];
  const flush = (to: number): void => {
    if (pending !== withLineFeeds(text.slice(cursor, to))) edits.push({ start: cursor, end: to, text: pending });
    pending = '';
  };
  for (const piece of pieces) {
    if (typeof piece === 'string') pending += piece;
    else if (piece.start >= cursor) {
      flush(piece.start);
      edits.push(...within(piece));
      cursor = piece.end;
    } else {
      const own = within(piece).map((edit) => ({
        ...edit,
        start: edit.start - piece.start,
        end: edit.end - piece.start,
      }));
      pending += withLineFeeds(editedText(text.slice(piece.start, piece.end), own));
    }
  }
  flush(end);
  return edits;
}

/** In order. A call in an argument is rewritten first, and then moves or goes with that argument. */
export function editsOf(text: string, rewrites: readonly Rewrite[]): TextEdit[] {
  const fromLast: TextEdit[] = [];
  for (const rewrite of rewrites.toSorted((a, b) => b.start - a.start)) {
    const inner = fromLast.splice(fromLast.findLastIndex(({ start }) => start >= rewrite.end) + 1).reverse();
    fromLast.push(...editsOfRewrite(text, rewrite, inner).reverse());
  }
  return fromLast.reverse();
}
