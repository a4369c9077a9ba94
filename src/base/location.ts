// A position in a source file. Lines and columns count from 1.

export interface Location {
  file: string;
  line: number;
  column: number;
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
