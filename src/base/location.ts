// A position in a source file. Lines and columns count from 1.

import { distinctBy } from './collections.ts';
import { lineStartsOf, pointAt } from './lines.ts';

export interface Location {
  file: string;
  line: number;
  column: number;
}

/** A copy without the other fields. */
export function placeOf({ file, line, column }: Location): Location {
  return { file, line, column };
}

export function placeKey({ file, line, column }: Location): string {
  return `${line}:${column}:${file}`;
}

/** By file, line and column. */
export function byPlace(first: Location, second: Location): number {
  if (first.file !== second.file) return first.file < second.file ? -1 : 1;
  return first.line - second.line || first.column - second.column;
}

/** For two positions in one file. */
export function isBefore(first: Omit<Location, 'file'>, second: typeof first): boolean {
  return first.line < second.line || (first.line === second.line && first.column < second.column);
}

/** The first item at each place, sorted by place. */
export function onePerPlace<T extends Location>(items: readonly T[]): T[] {
  return distinctBy(items, placeKey).sort(byPlace);
}

export function locationAt(file: string, text: string, offset: number): Location {
  return { file, ...pointAt(lineStartsOf(text), offset) };
}

/** `starts` are the offsets of the file's lines. */
export function offsetOf(starts: readonly number[], { line, column }: Location): number {
  return (starts[line - 1] ?? 0) + column - 1;
}
