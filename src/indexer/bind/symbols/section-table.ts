// The top-level names of an interface. Each part of it is declared when one of its names is first asked for.
import { hashName } from '../../language/names.ts';
import type { Declaration } from '../../syntax/tree.ts';
import { type Parts, partOf } from './parts.ts';
import type { PascalSymbol } from './symbols.ts';

export class SectionTable extends Map<string, PascalSymbol[]> {
  private readonly parts: Parts;
  private readonly declare: (declarations: readonly Declaration[]) => void;
  private readonly entered: (readonly Declaration[] | undefined)[];
  private waiting: number;

  constructor(parts: Parts, declare: (declarations: readonly Declaration[]) => void) {
    super();
    this.parts = parts;
    this.declare = declare;
    this.entered = new Array(parts.count);
    this.waiting = parts.count;
  }

  enter(part: number): readonly Declaration[] {
    let declarations = this.entered[part];
    if (!declarations) {
      declarations = this.parts.read(part);
      this.entered[part] = declarations;
      this.waiting--;
      this.declare(declarations);
    }
    return declarations;
  }

  enterSpelling(key: string): void {
    for (const part of this.parts.spelling(key)) this.enter(part);
  }

  /** Gives every declaration, in the order of the text. */
  enterAll(): Declaration[] {
    const all = Array.from(this.entered, (_, part) => this.enter(part)).flat();
    return all.sort((first, second) => first.start - second.start);
  }

  override get(key: string): PascalSymbol[] | undefined {
    const known = super.get(key);
    if (known || this.waiting === 0) return known;
    const part = partOf(this.parts.directory, hashName(key));
    if (part < 0 || this.entered[part]) return undefined;
    this.enter(part);
    return super.get(key);
  }

  override has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  override keys(): MapIterator<string> {
    this.enterAll();
    return super.keys();
  }

  override values(): MapIterator<PascalSymbol[]> {
    this.enterAll();
    return super.values();
  }

  override entries(): MapIterator<[string, PascalSymbol[]]> {
    this.enterAll();
    return super.entries();
  }

  override [Symbol.iterator](): MapIterator<[string, PascalSymbol[]]> {
    return this.entries();
  }
}
