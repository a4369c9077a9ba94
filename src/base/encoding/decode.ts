// Turns a file's bytes into text: by its BOM, else by the code page that its compiler goes by, else by a guess.
import { isAscii, isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import { lazy } from '../collections.ts';
import { FileRefused } from '../errors.ts';
import { beatsUtf8, DEFAULT_ENCODING, type Encoding } from './encoding.ts';

export interface SourceText {
  /** Without the BOM. */
  text: string;
  /** A name that iconv-lite knows. Plain ASCII counts as `utf-8`. */
  encoding: string;
  bom: boolean;
  /** Offset of the first character that did not decode. */
  damagedAt?: number;
  /** Nothing says what its code page is, and it is not UTF-8. */
  guessed?: true;
}

/** How much of a file `looksBinary` needs. */
export const HEAD_BYTES = 4096;

const REPLACEMENT = '\ufffd';

// UTF-32LE comes before UTF-16LE, whose mark it starts with.
const BYTE_ORDER_MARKS: readonly (readonly [string, readonly number[]])[] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-32le', [0xff, 0xfe, 0, 0]],
  ['utf-32be', [0, 0, 0xfe, 0xff]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];

/** Windows code pages whose usual name is neither `windows-<n>` nor `cp<n>`. */
const CODE_PAGE_NAMES = new Map([
  [1200, 'utf-16le'],
  [1201, 'utf-16be'],
  [10000, 'macintosh'],
  [12000, 'utf-32le'],
  [12001, 'utf-32be'],
  [20127, 'ascii'],
  [20866, 'koi8-r'],
  [20932, 'euc-jp'],
  [21866, 'koi8-u'],
  [51932, 'euc-jp'],
  [51949, 'euc-kr'],
  [54936, 'gb18030'],
  [65001, 'utf-8'],
]);

const iconv = lazy(() => createRequire(import.meta.url)('iconv-lite') as typeof Iconv);

/** The name under which `decode` knows an encoding or a Windows code page; undefined if it does not. */
export function encodingNamed(nameOrCodePage: string): string | undefined {
  // Free Pascal leaves out the `iso`.
  const written = nameOrCodePage
    .trim()
    .toLowerCase()
    .replace(/^(?=8859-)/, 'iso-');
  const codePage = /^(?:cp|windows|win)?[-_]?(\d+)$/.exec(written)?.[1];
  const name = codePage === undefined ? written.replace(/^utf[-_]?/, 'utf-') : nameOfCodePage(Number(codePage));
  if (name === DEFAULT_ENCODING.name || name === 'utf-8') return name;
  // iconv-lite also accepts transfer encodings, and names such as `constructor`.
  if (/^(base64|hex|binary)$/.test(name) || name in Object.prototype) return undefined;
  return iconv().encodingExists(name) ? name : undefined;
}

function nameOfCodePage(codePage: number): string {
  if (codePage === 874 || (codePage >= 1250 && codePage <= 1258)) return `windows-${codePage}`;
  if (codePage >= 28591 && codePage <= 28606) return `iso-8859-${codePage - 28590}`;
  return CODE_PAGE_NAMES.get(codePage) ?? `cp${codePage}`;
}

export function decode(bytes: Buffer, unmarked: Encoding): SourceText {
  const { encoding: marked, bomLength } = byteOrderMark(bytes);
  const body = bytes.subarray(bomLength);
  const bom = bomLength > 0;
  const encoding = marked ?? unmarked.name;
  const mayBeUtf8 = encoding === 'utf-8' || (!bom && !beatsUtf8(unmarked));
  if ((mayBeUtf8 || !bom) && isAscii(body)) return { text: body.toString('latin1'), encoding: 'utf-8', bom };
  if (mayBeUtf8 && isUtf8(body)) return { text: body.toString('utf8'), encoding: 'utf-8', bom };
  const stated = bom ? undefined : xmlEncodingOf(body);
  const name = stated ?? encoding;
  const source: SourceText = { text: decodeAs(body, name), encoding: name, bom };
  const damagedAt = firstDamage(body, source.text, name);
  if (damagedAt >= 0) source.damagedAt = damagedAt;
  if (!bom && !stated && unmarked.basis === 'guess') source.guessed = true;
  return source;
}

/** The code page that a project file names. An editor that saves one as ANSI leaves its `utf-8` standing. */
function xmlEncodingOf(bytes: Buffer): string | undefined {
  const [, written] = /^<\?xml [^>]*encoding=["'](?!utf|ucs)([\w-]+)/i.exec(bytes.toString('latin1', 0, 200)) ?? [];
  return written && encodingNamed(written);
}

/** Whether it has no BOM, and is UTF-8 beyond ASCII. Few texts in a code page are that by chance. */
export function isUnmarkedUtf8(bytes: Buffer): boolean {
  return !isAscii(bytes) && isUtf8(bytes) && byteOrderMark(bytes).bomLength === 0;
}

/** All control characters but white space, the old end-of-file mark and Escape. */
const CONTROL = new RegExp(`[^\\t-\\r${String.fromCharCode(26, 27)} -\\uffff]`, 'g');

export const NOT_TEXT = 'is a binary file, or UTF-16 without a BOM; if it is text, save it with a BOM';

/** Throws FileRefused. */
export function checkIsText(file: string, bytes: Buffer): void {
  if (looksBinary(bytes)) throw new FileRefused('not-text', NOT_TEXT, file);
}

/** Whether the start of a file holds more control characters than a text would. NULs that pad its end are no sign. */
export function looksBinary(bytes: Buffer): boolean {
  const { encoding, bomLength } = byteOrderMark(bytes);
  const head = bytes.subarray(bomLength, HEAD_BYTES);
  const text = encoding === undefined ? head.toString('latin1') : decodeAs(head, encoding);
  let length = text.length;
  while (length > 0 && text.charCodeAt(length - 1) === 0) length--;
  if (length === 0) return text.length > 0;
  const controls = text.slice(0, length).match(CONTROL)?.length ?? 0;
  return controls > 1 && controls * 32 > length;
}

function byteOrderMark(bytes: Buffer): { encoding: string | undefined; bomLength: number } {
  for (const [encoding, mark] of BYTE_ORDER_MARKS) {
    if (mark.every((byte, i) => bytes[i] === byte)) return { encoding, bomLength: mark.length };
  }
  return { encoding: undefined, bomLength: 0 };
}

export function decodeAs(bytes: Buffer, encoding: string): string {
  if (encoding === 'utf-8') return bytes.toString('utf8');
  if (encoding === 'utf-16le') return bytes.toString('utf16le');
  // windows-1252 differs from Latin-1, which needs no library, only in the bytes 80 to 9F.
  const western = encoding === 'windows-1252' ? bytes.toString('latin1') : undefined;
  if (western !== undefined && !/[\x80-\x9f]/.test(western)) return western;
  return iconv().decode(bytes, encoding, { stripBOM: false });
}

/** Without a BOM. A character that the encoding lacks becomes another. */
export function encodeAs(text: string, encoding: string): Buffer {
  return encoding === 'utf-8' ? Buffer.from(text) : iconv().encode(text, encoding, { addBOM: false });
}

/** -1 if all decoded. In a Unicode encoding, a replacement character may be one that the file really holds. */
function firstDamage(bytes: Buffer, text: string, encoding: string): number {
  if (encoding.startsWith('utf-16')) return bytes.length % 2 === 0 ? -1 : text.length;
  let at = text.indexOf(REPLACEMENT);
  if (encoding !== 'utf-8') return at;
  let byteAt = 0;
  for (let from = 0; at >= 0; at = text.indexOf(REPLACEMENT, at + 1)) {
    byteAt += Buffer.byteLength(text.slice(from, at));
    from = at;
    if (bytes[byteAt] !== 0xef || bytes[byteAt + 1] !== 0xbf || bytes[byteAt + 2] !== 0xbd) break;
  }
  return at;
}
