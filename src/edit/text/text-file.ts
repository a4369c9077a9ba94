// A text file as bytes and as text. An edit encodes only what it inserts, so every other byte stays.

import { isAscii } from 'node:buffer';
import { QueryError } from '../../base/errors.ts';
import { lineStartsOf } from '../../base/lines.ts';
import { decode, decodeAs, doubtText, type Encoding, encodeAs, isUnmarkedUtf8 } from '../../indexer/index.ts';
import type { TextDoubt } from '../../query/diagnostics/doubtful-text.ts';
import { refused } from '../change.ts';
import { byteOffsetFinder } from './byte-offsets.ts';

/** Replaces a stretch of the text. Each `\n` in `text` becomes the line end that is in use there. */
export interface Splice {
  start: number;
  /** Exclusive. */
  end: number;
  text: string;
}

export interface TextFileFacts {
  file: string;
  /** Its name in messages. */
  shown: string;
  /** How it is read if it has no BOM. */
  codePage: Encoding;
  /** What it becomes if it is plain ASCII, and gains another character. */
  widening: { encoding: string; bom: boolean };
  /** Why windows-1252 is a poor guess for it: by its own bytes, or by those of another file of its project. */
  doubt(): TextDoubt | undefined;
  nestedComments: boolean;
  /** For a file that has none yet. */
  lineBreak: string;
}

const BOM = '\ufeff';
const LINE_END = /\r\n|\n|\r/g;
const NO_TEXT = /[\0\ufffd\p{Cs}]/u;
const BEYOND_ASCII = /[^\0-\x7f]/;
/** In Shift-JIS, GBK and Big5, a character's second byte is 0x40 or more. */
const MAY_BE_ONE_CHARACTER = /^[^\0-\x7f][^\0-\x3f]/;

/** The refusal of a character that the file's code page lacks. */
export class LackingCharacter extends QueryError {}

export function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

export function withLineFeeds(text: string): string {
  return text.replace(LINE_END, '\n');
}

function pascalCodes(character: string): string {
  return Array.from({ length: character.length }, (_, i) => `#${character.charCodeAt(i)}`).join('');
}

export class TextFile {
  readonly facts: TextFileFacts;
  readonly bytes: Buffer;
  /** Without the BOM. */
  readonly text: string;
  /** Of the characters that an edit inserts. */
  readonly encoding: string;
  readonly bom: boolean;
  private readonly isGuessed: boolean;

  constructor(facts: TextFileFacts, bytes: Buffer) {
    const { text, encoding, bom, guessed = false } = decode(bytes, facts.codePage);
    this.facts = facts;
    this.bytes = bytes;
    this.text = text;
    this.encoding = encoding === 'utf-8' && isAscii(bytes) ? facts.widening.encoding : encoding;
    this.bom = bom;
    this.isGuessed = guessed;
  }

  /** `Orders.pas:12` */
  placeOf(offset: number): string {
    return `${this.facts.shown}:${lineStartsOf(this.text.slice(0, offset)).length}`;
  }

  lineStart(offset: number): number {
    let start = offset;
    while (start > 0 && this.text[start - 1] !== '\n' && this.text[start - 1] !== '\r') start--;
    return start;
  }

  /** Where the line's break starts. */
  lineEnd(offset: number): number {
    LINE_END.lastIndex = offset;
    return LINE_END.exec(this.text)?.index ?? this.text.length;
  }

  /** The white space that the line starts with. */
  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(offset), this.lineEnd(offset)))?.[0] ?? '';
  }

  startsLine(offset: number): boolean {
    return this.text.slice(this.lineStart(offset), offset).trim() === '';
  }

  /** That of the line itself, or else of the one above. */
  lineBreakAt(offset: number): string {
    LINE_END.lastIndex = offset;
    const own = LINE_END.exec(this.text)?.[0];
    return own ?? this.text.slice(0, offset).match(LINE_END)?.at(-1) ?? this.facts.lineBreak;
  }

  /** The splices must not overlap. Throws QueryError for text that the file cannot hold. */
  spliced(splices: readonly Splice[]): TextFile {
    const widens = splices.some(({ text }) => BEYOND_ASCII.test(text));
    const gainsBom = widens && this.facts.widening.bom && isAscii(this.bytes);
    if (widens && !gainsBom) this.checkCodePageIsKnown();
    if (this.isGuessed) this.checkNothingIsSplit(splices);
    const bomLength = this.bom ? encodeAs(BOM, this.encoding).length : 0;
    const byteOffset = byteOffsetFinder(this.bytes.subarray(bomLength), this.text, this.encoding);
    const pieces: Buffer[] = gainsBom ? [Buffer.from(BOM)] : [];
    let expected = '';
    let done = 0;
    let bytesDone = 0;
    for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      if (start < done) throw new Error(`two edits overlap at ${this.placeOf(start)}`);
      const inserted = text.includes('\n') ? text.replaceAll('\n', this.lineBreakAt(start)) : text;
      pieces.push(this.bytes.subarray(bytesDone, bomLength + byteOffset(start)), this.encoded(inserted));
      expected += this.text.slice(done, start) + inserted;
      done = end;
      bytesDone = bomLength + byteOffset(end);
    }
    const edited = new TextFile(this.facts, Buffer.concat([...pieces, this.bytes.subarray(bytesDone)]));
    if (edited.text === expected + this.text.slice(done)) return edited;
    throw refused(
      'encoding-doubt',
      `${this.facts.shown} is ${this.encoding}, and with this change its bytes would be read as other text. ` +
        'If it has another code page, set --encoding; else write the characters beyond ASCII as #nnn.',
    );
  }

  private checkCodePageIsKnown(): void {
    const { shown, codePage } = this.facts;
    const doubt = this.isGuessed || isAscii(this.bytes) ? this.facts.doubt() : undefined;
    if (doubt)
      throw refused(
        'encoding-doubt',
        `The bytes of the new text depend on the code page of ${shown}. ${doubt.shown} is ${doubtText(doubt.likelier)}.`,
      );
    // Nobody chose the system's code page for this file, and to follow it would mix two encodings.
    if (codePage.basis === 'system' && codePage.name !== 'utf-8' && isUnmarkedUtf8(this.bytes))
      throw refused(
        'encoding-doubt',
        `${shown} looks like UTF-8 but has no BOM, so Delphi reads it as ${codePage.name}. ` +
          'Save it with a BOM, or pass its code page as --encoding.',
      );
  }

  private checkNothingIsSplit(splices: readonly Splice[]): void {
    const cuts = splices.flatMap(({ start, end }) => [start, end]);
    const split = cuts.find((at) => at > 0 && MAY_BE_ONE_CHARACTER.test(this.text.slice(at - 1, at + 1)));
    const doubt = split === undefined ? undefined : this.facts.doubt();
    if (split !== undefined && doubt)
      throw refused(
        'encoding-doubt',
        `The change may split a character at ${this.placeOf(split)}. ${doubt.shown} is ${doubtText(doubt.likelier)}.`,
      );
  }

  private encoded(text: string): Buffer {
    const [lost] = NO_TEXT.exec(text) ?? [];
    if (lost !== undefined) {
      const code = lost.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
      throw refused(
        'bad-argument',
        `The new text holds U+${code}, the trace of a character that was lost. Write the real one.`,
      );
    }
    const holds = (some: string): boolean => decodeAs(encodeAs(some, this.encoding), this.encoding) === some;
    if (holds(text)) return encodeAs(text, this.encoding);
    const lacking = [...new Set(text)].filter((character) => !holds(character));
    const ways = lacking.map((character) => `${character} as ${pascalCodes(character)}`);
    const why = isAscii(this.bytes) ? 'has no BOM, so its compiler reads it as' : 'is';
    const { code, message } = refused(
      'cannot-encode',
      `${this.facts.shown} ${why} ${this.encoding}, which cannot hold ${lacking.slice(0, 20).join('')}. ` +
        `In a string, write ${ways.slice(0, 20).join(', ')}, outside the quotes: 'a'${pascalCodes(lacking[0] ?? '')}'b'.`,
    );
    throw new LackingCharacter(code, message);
  }
}
