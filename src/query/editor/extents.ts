// Stretches of source with both their ends, which an editor needs where an agent has enough with a line.
import { distinctBy } from '../../base/collections.ts';
import { unlessRefused } from '../../base/errors.ts';
import { isBefore, type Location, placeKey } from '../../base/location.ts';
import { type Index, type IndexedUnit, NAME_PART_PATTERN, type PascalSymbol } from '../../indexer/index.ts';
import type { Span } from '../navigate/spans.ts';
import { kindOf } from '../targets/kinds.ts';

/** `endColumn` is just past the last character. */
export interface Extent extends Location {
  endLine: number;
  endColumn: number;
}

/** As a tool's argument `lines`. A selection of whole lines ends at the start of the next one. */
export function selectedLines({ line, endLine, endColumn }: Extent): string {
  return `${line}-${endColumn === 1 && endLine > line ? endLine - 1 : endLine}`;
}

const NAME = new RegExp(`^&*${NAME_PART_PATTERN}+`);

/** Without a length, it is that of the word at the place. A leading `&` is part of it either way. */
export function nameExtent(index: Index, { file, line, column }: Location, length?: number): Extent {
  const rest = unlessRefused(() => index.files.line(file, line).slice(column - 1)) ?? '';
  const width = length ? length + Number(rest[0] === '&') : (NAME.exec(rest)?.[0].length ?? Math.min(1, rest.length));
  return { file, line, column, endLine: line, endColumn: column + Math.min(width, rest.length) };
}

/** The extent of a span of compiled text, if it lies in the name's file and holds the name. Else the name's. */
export function extentAround(index: Index, unit: IndexedUnit, { start, end }: Span, name: Extent): Extent {
  const [first, last] = [index.units.locate(unit, start), index.units.locate(unit, Math.max(start, end - 1))];
  const from = first.file === name.file && isBefore(first, name) ? first : name;
  const isLonger = last.file === name.file && !isBefore(last, { line: name.endLine, column: name.endColumn });
  return {
    ...name,
    line: from.line,
    column: from.column,
    ...(isLonger && { endLine: last.line, endColumn: last.column + 1 }),
  };
}

export function holds(extent: Extent, place: Location): boolean {
  const end = { line: extent.endLine, column: extent.endColumn };
  return extent.file === place.file && !isBefore(place, extent) && !isBefore(end, place);
}

export function onePerStart<T extends Location>(places: readonly T[]): T[] {
  return distinctBy(places, placeKey);
}

/** A cursor just behind a name means that name. */
export function onName(index: Index, cursor: Location): Location {
  const text = unlessRefused(() => index.files.line(cursor.file, cursor.line)) ?? '';
  const isInName = (column: number): boolean => column > 0 && NAME.test(text.slice(column - 1));
  return !isInName(cursor.column) && isInName(cursor.column - 1) ? { ...cursor, column: cursor.column - 1 } : cursor;
}

/** A word of `kindOf`, or a finer one by which editors choose icons and colours. */
export function fineKindOf(symbol: PascalSymbol): string {
  if (symbol.kind === 'typeParameter') return 'type parameter';
  if (symbol.kind === 'builtin') return !symbol.value ? 'function' : symbol.value.isType ? 'type' : 'constant';
  const kind = kindOf(symbol);
  return symbol.kind === 'routine' && symbol.owner && ['procedure', 'function'].includes(kind) ? 'method' : kind;
}

export function topOf(file: string): Extent {
  return { file, line: 1, column: 1, endLine: 1, endColumn: 1 };
}
