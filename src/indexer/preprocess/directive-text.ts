// A parsed directive. A shared include holds thousands, so they are parsed once and cached for all units that read it.
import { foldName } from '../language/names.ts';
import { type Lexer, NAME_PART_PATTERN, type Source, wordHash } from './lexer.ts';

export interface DefineName {
  /** As written. */
  name: string;
  /** In upper case. */
  key: string;
  hash: number;
}

const NAME = /^\w*/;
/** The compilers take a symbol that starts with a digit. */
const SYMBOL = new RegExp(String.raw`^\s*(${NAME_PART_PATTERN}+)`);

export function defineName(name: string): DefineName {
  return { name, key: name.toUpperCase(), hash: wordHash(foldName(name)) };
}

export class DirectiveText {
  /** In lower case. */
  readonly name: string;
  /** All that follows the name. */
  readonly argument: string;
  /** The offset of `argument` in its file. */
  readonly argumentAt: number;
  private knownSpelling: string | undefined;
  private knownSymbol: (DefineName & { offset: number }) | null | undefined;

  constructor(lexer: Lexer) {
    const { body, at } = lexer.directive();
    const name = NAME.exec(body)?.[0] ?? '';
    this.name = name.toLowerCase();
    this.argument = body.slice(name.length);
    this.argumentAt = at + name.length;
  }

  /** For people: `IFDEF DEBUG`. */
  get spelled(): string {
    if (this.knownSpelling === undefined) {
      const testsSymbol = this.name === 'ifdef' || this.name === 'ifndef';
      const rest = testsSymbol ? (this.symbol?.name ?? '') : this.argument.trim().replace(/\s+/g, ' ');
      this.knownSpelling = `${this.name.toUpperCase()} ${rest}`.trimEnd();
    }
    return this.knownSpelling;
  }

  /** The name that `argument` starts with, and its offset there. */
  get symbol(): (DefineName & { offset: number }) | null {
    if (this.knownSymbol === undefined) {
      const [all = '', written] = SYMBOL.exec(this.argument) ?? [];
      const symbol = written === undefined ? null : defineName(written);
      this.knownSymbol = symbol && Object.assign(symbol, { offset: all.length - symbol.name.length });
    }
    return this.knownSymbol;
  }
}

/** A text with the directives that were met in it so far. */
export class ScannedSource {
  readonly source: Source;
  /** By offset. Where one ends depends on whether comments nest. */
  private readonly directives = new Map<number, { end: number; text: DirectiveText }>();

  constructor(source: Source) {
    this.source = source;
  }

  /** The lexer's current token. */
  directiveAt(lexer: Lexer): DirectiveText {
    const known = this.directives.get(lexer.start);
    if (known?.end === lexer.end) return known.text;
    const text = new DirectiveText(lexer);
    this.directives.set(lexer.start, { end: lexer.end, text });
    return text;
  }
}
