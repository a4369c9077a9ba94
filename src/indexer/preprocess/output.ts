// Collects the compiled tokens into one text, with the place that each came from.
import type { Lexer } from './lexer.ts';
import type { FilePoint } from './model.ts';
import { PositionWriter } from './position-map.ts';

const SPACE = 32;
const LF = 10;

/** Where the tokens of a text count as written. */
export interface Origin {
  file: number;
  /** Set for text that stands in no file: all of it maps to this spot. */
  pin: FilePoint | undefined;
}

export class Output {
  length = 0;
  private codes: Uint16Array;
  /** The character that goes before the next token, or 0. */
  private separator = 0;
  /** All codes so far, or-ed. Text within Latin-1 makes a string of half the size. */
  private codeBits = 0;
  private readonly positions = new PositionWriter();

  constructor(expectedLength: number) {
    this.codes = allocate(expectedLength + 1);
  }

  separate(lineBreak: boolean): void {
    if (lineBreak) this.separator = LF;
    else if (this.separator === 0) this.separator = SPACE;
  }

  /** Whether a line break stands between the last token and the next. */
  get atLineStart(): boolean {
    return this.separator === LF;
  }

  writeToken(lexer: Lexer, origin: Origin): void {
    let from = lexer.start;
    while (lexer.spansLines) {
      const lineEnd = lexer.lineEnd(from);
      if (lineEnd >= lexer.end) break;
      const nextLine = lineEnd + (lexer.text.startsWith('\r\n', lineEnd) ? 2 : 1);
      this.write(lexer, from, nextLine, origin);
      lexer.seek(nextLine);
      from = nextLine;
    }
    this.write(lexer, from, lexer.end, origin);
  }

  text(): string {
    const codes = this.codes.subarray(0, this.length);
    if (this.codeBits > 0xff) return Buffer.from(codes.buffer, 0, codes.byteLength).toString('utf16le');
    const bytes = Buffer.allocUnsafe(this.length);
    bytes.set(codes);
    return bytes.toString('latin1');
  }

  finishPositions(): Int32Array {
    return this.positions.finish(this.length);
  }

  private write(lexer: Lexer, from: number, to: number, { file, pin }: Origin): void {
    let length = this.length;
    if (length + to - from >= this.codes.length) this.grow(length + to - from);
    const codes = this.codes;
    const separated = this.separator !== 0 && length > 0;
    if (separated) codes[length++] = this.separator;
    this.separator = 0;
    if (pin) this.positions.add(length, file, pin.line, pin.column, separated, true);
    else this.positions.add(length, file, lexer.line, from - lexer.lineStart + 1, separated, false);
    const source = lexer.codes;
    let bits = this.codeBits;
    for (let at = from; at < to; at++) {
      const code = source[at] as number;
      bits |= code;
      codes[length++] = code;
    }
    this.codeBits = bits;
    this.length = length;
  }

  private grow(needed: number): void {
    const grown = allocate(needed * 2 + 1);
    grown.set(this.codes.subarray(0, this.length));
    this.codes = grown;
  }
}

function allocate(length: number): Uint16Array {
  return new Uint16Array(Buffer.allocUnsafeSlow(length * 2).buffer, 0, length);
}
