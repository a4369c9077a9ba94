// The conditional symbols and Free Pascal macros of one unit, and which of the project's it relied on.
import { wordHash } from './lexer.ts';

interface Setting {
  defined: boolean;
  /** Absent unless it is a macro, whose text may be empty. */
  macro?: string | undefined;
  /** For people: `at Options.inc:1`. */
  where: string;
}

/** Names are given as written. */
export class Defines {
  /** Without a prototype, since users choose the keys. */
  readonly consulted: Record<string, string | null> = Object.create(null);
  /** Grows with each real change. */
  version = 0;
  private readonly given: ReadonlyMap<string, string>;
  private readonly own = new Map<string, Setting>();
  private readonly macroHashes = new Set<number>();

  constructor(given: ReadonlyMap<string, string>) {
    this.given = given;
    for (const [name, text] of given) if (text !== '') this.macroHashes.add(wordHash(name.toLowerCase()));
  }

  isDefined(name: string): boolean {
    const key = name.toUpperCase();
    return this.own.get(key)?.defined ?? this.consult(key) !== undefined;
  }

  /** A quick test for a word of the text, by its hash. */
  mayBeMacro(hash: number): boolean {
    return this.macroHashes.has(hash);
  }

  /** For words that are seldom macros, which should not all count as consulted. */
  isMacro(name: string): boolean {
    return this.mayBeMacro(wordHash(name.toLowerCase())) && this.macroText(name) !== undefined;
  }

  macroText(name: string): string | undefined {
    const key = name.toUpperCase();
    const own = this.own.get(key);
    return own ? own.macro : this.consult(key) || undefined;
  }

  set(name: string, defined: boolean, where: string, macro?: string): void {
    const key = name.toUpperCase();
    const before = this.own.get(key);
    if (before?.defined !== defined || before.macro !== macro) this.version++;
    this.own.set(key, { defined, macro, where });
    if (macro !== undefined) this.macroHashes.add(wordHash(name.toLowerCase()));
  }

  explain(name: string): string {
    const own = this.own.get(name.toUpperCase());
    if (own) return `${name} is ${own.defined ? 'defined' : 'undefined'} ${own.where}`;
    return `${name} is ${this.isDefined(name) ? 'defined' : 'not defined'}`;
  }

  private consult(key: string): string | undefined {
    const value = this.given.get(key);
    this.consulted[key] = value ?? null;
    return value;
  }
}
