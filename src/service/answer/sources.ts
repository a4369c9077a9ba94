// What a renderer may read to present a result: paths, lines, and symbols' locations and headlines. It searches
// nothing, and is valid only during the call that made it.

import type { Location } from '../../base/location.ts';
import { printable, someOf } from '../../base/words.ts';
import type { Found, Index, IndexedUnit, PascalSymbol } from '../../indexer/index.ts';
import { briefOf } from '../../query/assist/signatures.ts';
import { doubtNote } from '../../query/diagnostics/doubtful-text.ts';
import { headlineOf } from '../../query/navigate/headline.ts';
import { type ListedMember, memberHeadline } from '../../query/navigate/members.ts';
import { displayPath, originOf } from '../../query/targets/files.ts';
import { isLoose } from '../../query/targets/instances.ts';
import { conditionAt } from '../../query/uses/inactive.ts';
import { inFileOrder } from '../../query/uses/mentions.ts';
import { whenDeclared } from '../../query/variants/declarations.ts';

const MAX_SOURCE_LENGTH = 140;
const BEFORE_NAME = 50;

export class Sources {
  /** A tool that must work while the projects cannot be loaded has no index, and reads nothing here. */
  constructor(private readonly loaded: Index | undefined) {}

  private get index(): Index {
    if (!this.loaded) throw new Error('this result came without an index');
    return this.loaded;
  }

  get projects(): Index['projects'] {
    return this.index.projects;
  }

  /** Relative to the root where that is shorter. */
  path(file: string): string {
    return printable(displayPath(this.index, file));
  }

  pathsOf(files: readonly string[]): string[] {
    return files.map((file) => this.path(file));
  }

  /** `A.pas, B.pas and 3 more` */
  paths(files: readonly string[], most: number): string {
    return someOf(this.pathsOf(files), most);
  }

  /** `Source/Orders.pas:12` */
  spot({ file, line }: Pick<Location, 'file' | 'line'>): string {
    return `${this.path(file)}:${line}`;
  }

  isBuiltin(file: string): boolean {
    return originOf(this.index, file) === 'builtin';
  }

  /** Whether own code declares the symbol with this id. */
  isOwnSymbol(id: string): boolean {
    return this.index.units.declaring(id).some(({ origin }) => origin === 'own');
  }

  /** Several units include it. */
  isSharedInclude(file: string): boolean {
    return new Set(this.index.units.of(file).map((unit) => unit.file)).size > 1;
  }

  /** No project compiles it. */
  isLoose(file: string): boolean {
    return isLoose(this.index, file);
  }

  inFileOrder<T extends Location>(spots: readonly T[]): T[] {
    return inFileOrder(this.index, spots);
  }

  lines(file: string): readonly string[] {
    return this.index.files.lines(file);
  }

  /** The trimmed line, cut around the column if it is long. */
  sourceLine({ file, line, column }: Location): string {
    const whole = this.index.files.line(file, line);
    const indent = whole.length - whole.trimStart().length;
    const end = whole.trimEnd().length;
    const from = Math.max(indent, Math.min(column - 1 - BEFORE_NAME, end - MAX_SOURCE_LENGTH));
    const to = Math.min(end, from + MAX_SOURCE_LENGTH);
    return `${from > indent ? '…' : ''}${whole.slice(from, to).replace(/\s{3,}/g, ' ')}${to < end ? '…' : ''}`;
  }

  /** A warning, if the code page of one of the files is in doubt. */
  encodingDoubt(files: readonly string[]): string | undefined {
    return doubtNote(this.index, files);
  }

  /** The location of an offset in a unit's compiled text. */
  locate(unit: IndexedUnit, offset: number): Location {
    return this.index.units.locate(unit, offset);
  }

  declaration(symbol: PascalSymbol): Location {
    return this.index.semantics.declarationOf(symbol);
  }

  /** Its condition, if only another configuration has it. */
  when(symbol: PascalSymbol): string | undefined {
    return whenDeclared(this.index, symbol);
  }

  /** The condition around a place that the chosen configuration leaves out. */
  whenAt(place: Location): string | undefined {
    return this.index.variants.requests.length > 0 ? conditionAt(this.index, place, true) : undefined;
  }

  /** The name in a routine's implementation, if it has one. */
  body(symbol: PascalSymbol, unit = this.index.semantics.unitOf(symbol)): Location | undefined {
    const body = symbol.kind === 'routine' ? this.index.semantics.bodyIn(unit, symbol) : undefined;
    return body && this.index.units.locate(unit, body.name.at);
  }

  headline(symbol: PascalSymbol): string {
    return headlineOf(this.index, symbol);
  }

  /** With the owner's generic arguments filled in. */
  memberHeadline(member: ListedMember): string {
    return memberHeadline(this.index, member);
  }

  /** A headline without its keyword and directives. */
  brief({ symbol, owner }: Found): string {
    return briefOf(this.index, symbol, owner?.generic);
  }
}
