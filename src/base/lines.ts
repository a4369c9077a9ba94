// What a line is: the text up to a CRLF, an LF or a lone CR.
import { bisect } from './collections.ts';

/** Line `n` is at index `n - 1`. A text that ends in a line break has an empty last line. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\n|\r/);
}

/** Gives single lines of a text without cutting up the rest. */
export class LineFinder {
  private readonly text: string;
  private readonly starts = [0];

  constructor(text: string) {
    this.text = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
  }

  /** Empty past the end. */
  line(number: number): string {
    const { text, starts } = this;
    while (starts.length <= number) {
      const end = text.indexOf('\n', starts.at(-1));
      if (end < 0) break;
      starts.push(end + 1);
    }
    const [start = text.length, next] = [starts[number - 1], starts[number]];
    return text.slice(start, next === undefined ? undefined : next - (text[next - 2] === '\r' ? 2 : 1));
  }
}

/** A one-entry cache, as callers go through one file at a time. */
let lastSplit = { text: '', starts: [0] };

/** The offset at which each line starts. */
export function lineStartsOf(text: string): readonly number[] {
  if (text !== lastSplit.text) {
    const ends = Array.from(text.matchAll(/\r\n|\n|\r/g), ({ 0: end, index: at }) => at + end.length);
    lastSplit = { text, starts: [0, ...ends] };
  }
  return lastSplit.starts;
}

/** The line and column of an offset, from 1, given where the lines start. */
export function pointAt(starts: readonly number[], offset: number): { line: number; column: number } {
  const line = bisect(starts, (start) => start > offset);
  return { line, column: offset - (starts[line - 1] ?? 0) + 1 };
}
