// Cuts preprocessed text into tokens. What takes a look at later tokens is left to classify.ts.
import { foldName } from '../language/names.ts';
import { readString } from './strings.ts';
import { codeOf, IDENTIFIER, KEYWORDS, KINDS, ROUTINE_WORDS, Tokens, type Word } from './tokens.ts';

const INTEGER = codeOf('INTEGER');
const REAL = codeOf('REAL');
const STRING = codeOf('STRING');
const INVALID = codeOf('INVALID');
const ASM = codeOf('asm');

const SIGNS = new Uint8Array(128).fill(INVALID);
for (const kind of KINDS) if (kind.length === 1) SIGNS[kind.charCodeAt(0)] = codeOf(kind);

// Pairs with `>` are joined later, because it may close type arguments instead.
const PAIRS = new Map(
  [':=', '..', '<>', '<=', '+=', '-=', '*=', '/=', '**'].map((pair) => [
    (pair.charCodeAt(0) << 16) | pair.charCodeAt(1),
    codeOf(pair),
  ]),
);

const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));

const WHOLE_NUMBER = /\$[\da-f_]*|%[01_]+|&[0-7_]+|\d[\d_]*/iy;
// `1.` is a real, but not in `1..2` or `1.ToString`.
const FRACTION = /(?:\.(?:\d[\d_]*)?)?e[+-]?\d+|\.\d[\d_]*|\.(?![.\w])/iy;
const ASM_PIECE = /'[^'\n]*'|"[^"\n]*"|[@%$.]*[\w&\u0080-\uffff]+/g;
const NO_ASM_NAME = /^[$.]*['"@%\d]|^\$[\da-f]+$/i;
// `^M` alone may be a pointer type, so the parser decides that one.
const CONTROL_CHARACTER = /\^(?:[a-z][#'^]|\^(?!\w)|[^\w\s&^\u0080-\uffff])/iy;
const OPERAND_ENDS = new Set([')', ']', '^', 'nil', 'inherited']);

function inWord(code: number): boolean {
  return code < 128 ? IN_WORD[code] === 1 : code >= 128;
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

class Lexer {
  private readonly text: string;
  private readonly tokens: Tokens;
  private readonly words = new Map<string, Word>();
  private readonly neverClosed = new Set<string>();
  private openDigraphs = 0;

  constructor(text: string, capacity: number) {
    this.text = text;
    this.tokens = new Tokens(text, capacity);
  }

  run(start: number): Tokens {
    const { text, tokens } = this;
    for (let at = start; at < text.length; ) {
      const code = text.charCodeAt(at);
      if (code <= 32) at++;
      else if (isDigit(code)) at = this.number(at);
      else if (inWord(code)) at = this.word(at);
      else at = this.sign(at, code);
    }
    tokens.add(codeOf('END_OF_TEXT'), text.length, text.length);
    return tokens;
  }

  private add(code: number, start: number, end: number): number {
    this.tokens.add(code, start, end);
    return end;
  }

  /** Where a sticky pattern's match ends; `at` if there is none. */
  private skip(pattern: RegExp, at: number): number {
    pattern.lastIndex = at;
    return pattern.test(this.text) ? pattern.lastIndex : at;
  }

  private intern(written: string): Word {
    let word = this.words.get(written);
    if (!word) {
      const key = foldName(written);
      const escaped = written[0] === '&';
      word = { text: escaped ? written.slice(1) : written, key, code: (!escaped && KEYWORDS.get(key)) || IDENTIFIER };
      this.words.set(written, word);
    }
    return word;
  }

  private word(start: number): number {
    const { text, tokens } = this;
    let end = start;
    while (text.charCodeAt(end) === 38) end++;
    while (end < text.length && inWord(text.charCodeAt(end))) end++;
    const word = this.intern(text.slice(start, end));
    tokens.add(word.code, start, end, word);
    return word.code === ASM && tokens.kind(tokens.count - 2) !== '.' ? this.assembler(end) : end;
  }

  /** Keeps only the names, and stops before `end` or, if that is missing, before the next routine. */
  private assembler(start: number): number {
    const { text } = this;
    ASM_PIECE.lastIndex = start;
    for (let piece = ASM_PIECE.exec(text); piece; piece = ASM_PIECE.exec(text)) {
      const written = piece[0].replace(/^[$.]+/, '');
      const isLocalLabel = piece[0].startsWith('.L') && !/[\w\])]/.test(text.charAt(piece.index - 1));
      if (isLocalLabel || NO_ASM_NAME.test(piece[0])) continue;
      const word = this.intern(written);
      const end = ASM_PIECE.lastIndex;
      const isBare = word.text === piece[0];
      if (isBare && (word.key === 'end' || (ROUTINE_WORDS.has(word.key) && text[piece.index - 1] === '\n'))) {
        return piece.index;
      }
      this.tokens.add(IDENTIFIER, end - written.length, end, word);
    }
    return text.length;
  }

  private number(start: number): number {
    const { text } = this;
    const end = this.skip(WHOLE_NUMBER, start);
    if (end === start) return this.add(INVALID, start, start + 1);
    const isWhole = !isDigit(text.charCodeAt(start)) || (this.openDigraphs > 0 && text.startsWith('.)', end));
    const realEnd = isWhole ? end : this.skip(FRACTION, end);
    return this.add(realEnd > end ? REAL : INTEGER, start, realEnd);
  }

  private string(start: number): number {
    const { end, isClosed } = readString(this.text, start, this.neverClosed);
    return this.add(isClosed ? STRING : INVALID, start, end);
  }

  private sign(start: number, code: number): number {
    const { text, tokens } = this;
    const next = text.charCodeAt(start + 1);
    switch (text[start]) {
      case "'":
      case '#':
        return this.string(start);
      case '$':
      case '%':
        return this.number(start);
      case '&':
        return next === 38 || (inWord(next) && !isDigit(next)) ? this.word(start) : this.number(start);
      case '^': {
        const last = tokens.count - 1;
        const followsOperand =
          tokens.canBeName(last) || OPERAND_ENDS.has(tokens.kind(last)) || tokens.kind(last - 1) === '.';
        if (!followsOperand && this.skip(CONTROL_CHARACTER, start) > start) return this.string(start);
        break;
      }
      case '(':
        if (next !== 46) break;
        this.openDigraphs++;
        return this.add(codeOf('['), start, start + 2);
      case '.':
        if (next !== 41 || this.openDigraphs === 0) break;
        this.openDigraphs--;
        return this.add(codeOf(']'), start, start + 2);
    }
    const pair = next >= 42 && next <= 62 ? PAIRS.get((code << 16) | next) : undefined;
    return pair ? this.add(pair, start, start + 2) : this.add(SIGNS[code] as number, start, start + 1);
  }
}

/** The tokens of `text` from `start` to `end`, and then `END_OF_TEXT`. */
export function tokenize(text: string, start: number, end: number): Tokens {
  return new Lexer(text.slice(0, end), ((end - start) >> 2) + 16).run(start);
}
