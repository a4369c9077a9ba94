// Collects the compiled tokens into one text, with the place that each came from.
import { type Lexer, LF, SPACE } from './lexer.ts';
import type { FilePoint } from './model.ts';
import { PositionWriter } from './position-map.ts';

/** The source location that a text's tokens are attributed to. */
export interface Origin {
  file: number;
  /** Set for synthetic text, such as a macro's expansion: all of it maps to this position. */
  pin: FilePoint | undefined;
}

/** The file position of an offset in the lexer's current token. Offsets must not decrease between calls. */
export function pointOf(lexer: Lexer, { file, pin }: Origin, offset: number): FilePoint {
  if (pin) return pin;
  lexer.seek(offset);
  return { file, line: lexer.line, column: offset - lexer.lineStart + 1 };
}

export class Output {
  length = 0;
  private codes: Uint16Array;
  /** The character that goes before the next token, or 0. */
  private separator = 0;
  /** All codes so far, or-ed. Text within Latin-1 makes a string of half the size. */
  private codeBits = 0;
  /** The tail of the output is a range of one source that is not copied yet, so that extending it is cheap. */
  private pendingSource: Uint16Array = new Uint16Array(0);
  private pendingFrom = 0;
  private pendingLength = 0;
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

  /** Adds the characters that follow the last token in its source. */
  extend(count: number): void {
    this.length += count;
    this.pendingLength += count;
  }

  text(): string {
    this.flush();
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
    this.flush();
    const separated = this.separator !== 0 && this.length > 0;
    if (separated) this.codes[this.length++] = this.separator;
    this.separator = 0;
    if (pin) this.positions.add(this.length, file, pin.line, pin.column, separated, true);
    else this.positions.add(this.length, file, lexer.line, from - lexer.lineStart + 1, separated, false);
    this.pendingSource = lexer.codes;
    this.pendingFrom = from;
    this.extend(to - from);
  }

  /** Leaves room for a separator. */
  private flush(): void {
    const { length, pendingSource } = this;
    if (length >= this.codes.length) {
      const grown = allocate(length * 2);
      grown.set(this.codes);
      this.codes = grown;
    }
    const codes = this.codes;
    let bits = this.codeBits;
    for (let to = length - this.pendingLength, from = this.pendingFrom; to < length; to++, from++) {
      const code = pendingSource[from] as number;
      bits |= code;
      codes[to] = code;
    }
    this.codeBits = bits;
    this.pendingLength = 0;
  }
}

function allocate(length: number): Uint16Array {
  return new Uint16Array(Buffer.allocUnsafeSlow(length * 2).buffer, 0, length);
}
