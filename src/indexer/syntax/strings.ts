// String literals: runs of quoted text, `#13` and `^M`, and multiline strings.
import { splitLines } from '../../base/lines.ts';

const CHARACTER = /#(\$[\da-f_]+|%[01_]+|&[0-7_]+|[\d_]+)|\^(\S)/iy;
const MULTILINE_OPENING = /('''(?:'')*)[ \t]*(?:\r\n?|\n)/y;
const RADIX_PREFIXES = new Map([
  ['$', '0x0'],
  ['%', '0b0'],
  ['&', '0o0'],
]);
const LAST_CODE_POINT = 0x10ffff;

interface Literal {
  end: number;
  isClosed: boolean;
  value: string;
}

/** The value of `1_000`, `$FF`, `%101` or `&17`. */
export function integerValue(written: string): bigint {
  const digits = written.replaceAll('_', '');
  const prefix = RADIX_PREFIXES.get(digits.charAt(0));
  return BigInt(prefix ? prefix + digits.slice(1) : digits);
}

export function controlCharacter(letter: string): string {
  return String.fromCharCode(letter.toUpperCase().charCodeAt(0) ^ 64);
}

/** The lines lose the indentation of the closing quotes. */
function readMultiline(text: string, start: number, neverClosed?: Set<string>): Literal | undefined {
  MULTILINE_OPENING.lastIndex = start;
  const quotes = MULTILINE_OPENING.exec(text)?.[1];
  if (!quotes || neverClosed?.has(quotes)) return undefined;
  const firstLine = MULTILINE_OPENING.lastIndex;
  const closing = new RegExp(`(?:\\r\\n?|\\n)([ \\t]*)${quotes}`, 'g');
  closing.lastIndex = firstLine - 1;
  const found = closing.exec(text);
  if (!found) {
    neverClosed?.add(quotes);
    return undefined;
  }
  const lines = splitLines(text.slice(firstLine, Math.max(firstLine, found.index)));
  const value = lines.map((line) => line.slice(found[1]?.length)).join('\n');
  return { end: closing.lastIndex, isClosed: true, value };
}

/** An unterminated literal ends with its line. */
function readQuoted(text: string, start: number): Literal {
  let end = start + 1;
  for (; end < text.length && text[end] !== '\n'; end++) {
    if (text[end] !== "'") continue;
    if (text[end + 1] !== "'") return { end: end + 1, isClosed: true, value: unquote(text.slice(start + 1, end)) };
    end++;
  }
  return { end, isClosed: false, value: '' };
}

function unquote(inner: string): string {
  return inner.includes("'") ? inner.replaceAll("''", "'") : inner;
}

function readPiece(text: string, start: number, neverClosed?: Set<string>): Literal | undefined {
  if (text[start] === "'")
    return (text[start + 2] === "'" && readMultiline(text, start, neverClosed)) || readQuoted(text, start);
  if (text[start] !== '#' && text[start] !== '^') return undefined;
  CHARACTER.lastIndex = start;
  const found = CHARACTER.exec(text);
  if (!found) return { end: start + 1, isClosed: false, value: '' };
  const [, number, letter = ''] = found;
  const value = number
    ? String.fromCodePoint(Math.min(Number(integerValue(number)), LAST_CODE_POINT))
    : controlCharacter(letter);
  return { end: CHARACTER.lastIndex, isClosed: true, value };
}

/** `neverClosed` caches the multiline delimiters that were not found, so that they are not searched for again. */
export function readString(text: string, start: number, neverClosed?: Set<string>): Literal {
  const literal = { end: start, isClosed: true, value: '' };
  for (;;) {
    const piece = readPiece(text, literal.end, neverClosed);
    if (!piece) return literal;
    literal.end = piece.end;
    literal.isClosed &&= piece.isClosed;
    literal.value += piece.value;
  }
}
