// Small pieces of answer text.
import type { Index, Location } from '../../indexer/index.ts';
import { displayPath } from '../../query/targets/files.ts';

const MAX_SOURCE_LENGTH = 140;
const BEFORE_NAME = 50;

/** One line without control characters or direction marks, whatever a user's file holds. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]|\p{Cs}/gu, '\ufffd');
}

export function relativePath(index: Index, file: string): string {
  return printable(displayPath(index, file));
}

/** `Source/Orders.pas:12` */
export function spotText(index: Index, { file, line }: Pick<Location, 'file' | 'line'>): string {
  return `${relativePath(index, file)}:${line}`;
}

/** `1 caller`, `2 callers` */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** `A, B and 3 more` */
export function someOf(items: readonly string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

/** The trimmed line, cut around the column if it is long. */
export function sourceLine(index: Index, { file, line, column }: Location): string {
  const whole = index.files.line(file, line);
  const indent = whole.length - whole.trimStart().length;
  const end = whole.trimEnd().length;
  const from = Math.max(indent, Math.min(column - 1 - BEFORE_NAME, end - MAX_SOURCE_LENGTH));
  const to = Math.min(end, from + MAX_SOURCE_LENGTH);
  return `${from > indent ? '…' : ''}${whole.slice(from, to).replace(/\s{3,}/g, ' ')}${to < end ? '…' : ''}`;
}
