// One section of one unit, as one set of compiler options sees it: its symbols, and the units it uses.
import { cached } from '../../../base/collections.ts';
import { because, type Cause } from '../../../base/messages/causes.ts';
import { type Compiler, type Dialect, dialectOf, type Switches } from '../../language/dialect.ts';
import { foldName, hashName } from '../../language/names.ts';
import type { Declaration, MainBlock, Name, RoutineDeclaration, Section, Span, TypeNode } from '../../syntax/tree.ts';
import { Scope, type Search, type SymbolTable } from '../lookup/scopes.ts';
import { type Doubt, graver } from '../recorder.ts';
import type { StructType, Type } from '../types/types.ts';
import { builtinNamed } from './builtins.ts';
import { isCompleteUnit, isCoreUnit, isReliable, unseenNames } from './completeness.ts';
import { declareAll } from './declare.ts';
import { type Parts, partOf, SPECIAL_PART } from './parts.ts';
import { SectionTable } from './section-table.ts';
import type { DeclaredSymbol, PascalSymbol, RoutineSymbol, UnitSymbol } from './symbols.ts';

/** What the binder is told about a section. It does no I/O of its own. */
export interface ModuleFacts {
  /** The prefix of its symbols' ids. */
  idPrefix: string;
  unitName: string;
  compiler: Compiler;
  switches: Switches;
  switchChanges: readonly { at: number; name: string; value: string | null }[];
  /** True for the built-in declarations of a library unit. `completeness.ts` says how much they lack. */
  partial: boolean;
  /** Why part of its text is missing, if any is. */
  gap: Cause | undefined;
  /** In the order of the `uses` clause, after the implicit ones. */
  imports: readonly Import[];
}

export interface Import {
  /** As the `uses` clause spells it. */
  name: string;
  implicit?: true;
  /** The unit was not on the search path, and was matched by name alone. */
  guessed?: true;
  /** The unit's interface, or why there is none. */
  load(): Module | Cause;
}

interface LoadedImport {
  entry: Import;
  module: Module | undefined;
  /** The doubts of a lookup that passes this import, which may hide the name, and of one that finds the name in it. */
  passed: Doubt | undefined;
  hit: Doubt | undefined;
}

export interface NamedUnit {
  module: Module | undefined;
  name: string;
}

interface Nameless {
  helpers: StructType[];
  operators: RoutineSymbol[];
}

const newSet = (): Set<string> => new Set();

export class Module {
  readonly facts: ModuleFacts;
  /** For an implementation, the interface that it continues. */
  readonly interface: Module | undefined;
  readonly unitSymbol: UnitSymbol;
  readonly dialect: Dialect;
  /** Free Pascal's `{$MODE}`. */
  readonly mode: string | undefined;
  readonly scope: Scope;
  /** Its top-level names. */
  readonly table: SymbolTable;
  /** The helpers and global operators declared so far. */
  readonly nameless: Nameless = { helpers: [], operators: [] };
  /** Its inline enums and structures, by their syntax nodes. */
  readonly writtenTypes = new Map<TypeNode, Type>();
  /** Which routine each header with a body implements. */
  readonly implemented = new Map<RoutineDeclaration, RoutineSymbol>();
  /** The names in text that did not parse, any of which may have been declared there. */
  readonly skippedKeys: ReadonlySet<string>;
  /** While it is set, it collects the names that `doubtAbout` is asked for. */
  doubtsAsked: Set<string> | undefined;
  /** False while its own declarations are still being entered. */
  declared = true;
  private readonly entered: DeclaredSymbol[] = [];
  private readonly directory: Int32Array | undefined;
  /** The section, perhaps without its declarations. */
  readonly outline: Section;
  private whole: Section | undefined;
  /** Why it may declare names that the index lacks. */
  readonly unseen: Doubt | undefined;
  /** Set if a uses clause could not be read, so that any name from outside the unit may come from an unknown one. */
  readonly unreadUses: Doubt | undefined;
  private loadedImports: LoadedImport[] | undefined;
  private namedUnits: Map<string, NamedUnit> | undefined;
  private readonly usedNames = new Map<DeclaredSymbol | undefined, Set<string>>();

  /** With `parts`, the section comes without its declarations. */
  constructor(facts: ModuleFacts, section: Section, interfaceModule?: Module, parts?: Parts) {
    this.facts = facts;
    this.outline = section;
    this.whole = parts ? undefined : section;
    this.directory = parts?.directory;
    this.table = parts ? new SectionTable(parts, (declarations) => this.declare(declarations)) : new Map();
    this.interface = interfaceModule;
    const at = section.header?.[0]?.at;
    const name: Name = { text: facts.unitName, key: foldName(facts.unitName), at: at ?? 0 };
    const inherited = at === undefined ? interfaceModule?.unitSymbol : undefined;
    this.unitSymbol = inherited ?? { kind: 'unit', id: facts.idPrefix, name, module: this };
    const switches = this.switchesAt(Number.POSITIVE_INFINITY);
    this.dialect = dialectOf(facts.compiler, switches);
    this.mode = switches.mode;
    this.skippedKeys = new Set(section.skipped.map(({ key }) => key));
    this.unseen = unseenPart(this);
    const cause = section.usesFault && because(section.usesFault, facts.unitName);
    this.unreadUses = cause ? { certainty: 'possible', cause } : interfaceModule?.unreadUses;
    this.scope = new UnitScope(this);
    this.declare(section.declarations);
  }

  private declare(declarations: readonly Declaration[]): void {
    const { scope, table, entered: list, declared } = this;
    this.declared = false;
    declareAll(declarations, { scope, table, list, parent: undefined, owner: undefined });
    this.declared = declared;
  }

  get section(): Section {
    if (!this.whole) {
      this.whole = Object.assign({}, this.outline, { declarations: (this.table as SectionTable).enterAll() });
      this.entered.sort((first, second) => first.name.at - second.name.at);
    }
    return this.whole;
  }

  /** Its own top-level declarations, in order. */
  get symbols(): readonly DeclaredSymbol[] {
    return this.section && this.entered;
  }

  /** Like `symbols`, but may omit the declarations that do not contain the folded name `key`. */
  symbolsSpelling(key: string): readonly DeclaredSymbol[] {
    if (this.whole) return this.entered;
    (this.table as SectionTable).enterSpelling(key);
    return this.entered.toSorted((first, second) => first.name.at - second.name.at);
  }

  /** Its own top-level symbols of a folded name, with the values of its enums. */
  named(key: string): readonly PascalSymbol[] {
    return this.table.get(key) ?? [];
  }

  declares(key: string): boolean {
    return this.table.has(key);
  }

  /** The main block, `initialization` and `finalization`. */
  get blocks(): readonly (Span & Pick<MainBlock, 'kind' | 'isEmpty'>)[] {
    return this.outline.blocks;
  }

  get exportsClauses(): Span[] {
    return this.section.declarations.filter(({ kind }) => kind === 'exports');
  }

  /** Where text did not parse. */
  get errorOffsets(): number[] {
    return this.outline.errors.map(({ at }) => at);
  }

  get firstDeclarationAt(): number | undefined {
    return this.section.declarations[0]?.start;
  }

  /** The interface behind an entry of its `uses` clauses, as that is written. Undefined without source. */
  used(name: string): Module | undefined {
    return this.imports().find(({ entry }) => !entry.implicit && entry.name === name)?.module;
  }

  get helpers(): readonly StructType[] {
    return this.allNameless().helpers;
  }

  get operators(): readonly RoutineSymbol[] {
    return this.allNameless().operators;
  }

  private allNameless(): Nameless {
    if (this.table instanceof SectionTable) this.table.enter(SPECIAL_PART);
    return this.nameless;
  }

  /** A fast prefilter for the symbol table, as most names that are looked up are absent. */
  mayDeclare(hash: number): boolean {
    return this.directory === undefined || partOf(this.directory, hash) >= 0;
  }

  switchesAt(offset: number): Switches {
    const switches: Record<string, string> = { ...this.facts.switches };
    for (const { at, name, value } of this.facts.switchChanges) {
      if (at > offset) break;
      if (value === null) delete switches[name];
      else switches[name] = value;
    }
    return switches;
  }

  /** The dialect under the `{$H}` and `{$T}` that hold at an offset. */
  dialectAt(offset: number): Dialect {
    const changesLater = this.facts.switchChanges.some(({ at, name }) => (name === 'h' || name === 't') && at > offset);
    return changesLater ? dialectOf(this.facts.compiler, this.switchesAt(offset)) : this.dialect;
  }

  /** `name`, with a number added if its container already has it, as for two inline variables of one name. */
  uniqueName(name: string, holder: DeclaredSymbol | undefined): string {
    const used = cached(this.usedNames, holder, newSet);
    const usedAbove = this.interface?.usedNames.get(holder);
    let unique = name;
    for (let n = 2; used.has(unique) || usedAbove?.has(unique); n++) unique = `${name}#${n}`;
    used.add(unique);
    return unique;
  }

  /** In the order that they are searched: the last one used comes first. */
  imports(): readonly LoadedImport[] {
    this.loadedImports ??= [...this.facts.imports.map(loadImport).reverse(), ...(this.interface?.imports() ?? [])];
    return this.loadedImports;
  }

  get usesUnitWithoutSource(): boolean {
    return this.imports().some(({ module }) => !module);
  }

  /** This section and those that it sees, nearest first. */
  visibleModules(): Module[] {
    const imported = this.imports().flatMap(({ module }) => module ?? []);
    return [this, ...(this.interface ? [this.interface] : []), ...imported];
  }

  /** The units that may qualify a name here, by folded dotted name. */
  unitsByName(): ReadonlyMap<string, NamedUnit> {
    if (!this.namedUnits) {
      this.namedUnits = new Map();
      for (const { entry, module } of this.imports()) {
        const unit = { module, name: entry.name };
        for (const name of [module?.facts.unitName, entry.name]) if (name) this.namedUnits.set(foldName(name), unit);
      }
      this.namedUnits.set(this.unitSymbol.name.key, { module: this, name: this.facts.unitName });
    }
    return this.namedUnits;
  }

  isSystem(): boolean {
    return this.unitSymbol.name.key === 'system';
  }

  /** Why the section may declare this name although the index has no such symbol. */
  doubtAbout(key: string): Doubt | undefined {
    this.doubtsAsked?.add(key);
    if (this.skippedKeys.size === 0 || !this.skippedKeys.has(key)) return this.unseen;
    return { certainty: 'assumed', cause: because('spelled-in-broken-text', this.facts.unitName) };
  }

  /** Offers its top-level declarations: for an implementation, those of both sections as one scope. */
  offerOwn(search: Search): void {
    const own = this.table.get(search.key);
    const declared = this.interface?.table.get(search.key);
    const symbols = own && declared ? [...declared, ...own] : (own ?? declared);
    if (symbols) search.offer(symbols);
    if (search.done) return;
    const doubt = this.doubtAbout(search.key) ?? this.interface?.doubtAbout(search.key);
    if (doubt) search.passUnseen(doubt);
  }
}

function unseenPart(module: Module): Doubt | undefined {
  const { gap, partial } = module.facts;
  if (gap) return { certainty: 'assumed', cause: gap };
  return partial ? unseenNames(module) : undefined;
}

function loadImport(entry: Import): LoadedImport {
  const module = entry.load();
  if (!(module instanceof Module)) {
    return { entry, module: undefined, passed: { certainty: 'assumed', cause: module }, hit: undefined };
  }
  const hit: Doubt | undefined = entry.guessed && { certainty: 'assumed', cause: because('unit-guessed', entry.name) };
  return { entry, module, passed: module.unseen, hit };
}

interface ImportStep {
  symbols: readonly PascalSymbol[] | undefined;
  doubt: Doubt | undefined;
}

/** A routine without `overload` stays out of a set that a nearer unit began, and hides the units beyond it. */
function endsOverloads(symbol: PascalSymbol): boolean {
  return symbol.kind === 'routine' && !symbol.hasDirective('overload') && isReliable(symbol);
}

class UnitScope extends Scope {
  /** A cache of the imports that declare each name, or might. */
  private readonly steps = new Map<string, ImportStep[]>();

  constructor(module: Module) {
    super(module, undefined);
  }

  override offerTo(search: Search): void {
    if (!search.goesOnOutward()) return;
    this.module.offerOwn(search);
    if (search.done || search.withoutImports) return;
    if (this.module.unreadUses) {
      search.passUnseen(this.module.unreadUses, 'anything');
      return;
    }
    for (const { symbols, doubt } of this.stepsFor(search.key)) {
      if (doubt) search.passUnseen(doubt);
      if (search.found[0] && !this.module.dialect.overloadsAreOpen && symbols?.some(endsOverloads)) return;
      if (symbols) search.offer(symbols);
      if (search.done) return;
    }
    const builtin = search.found.length === 0 && builtinNamed(search.key, this.module, search.at);
    if (builtin) search.offer([builtin]);
  }

  private stepsFor(key: string): ImportStep[] {
    let steps = this.steps.get(key);
    if (steps) return steps;
    steps = [];
    const hash = hashName(key);
    const imports = this.module.imports();
    const declared = imports.map(({ module }) => (module?.mayDeclare(hash) ? module.table.get(key) : undefined));
    const isLibraryName = imports.some(({ module }, i) => declared[i] && isCompleteUnit(module));
    let gravest: Doubt | undefined;
    for (let i = 0; i < imports.length; i++) {
      const { module, passed, hit } = imports[i] as LoadedImport;
      const symbols = declared[i];
      if (symbols) steps.push({ symbols, doubt: hit });
      const doubt = module?.skippedKeys.size && module.skippedKeys.has(key) ? module.doubtAbout(key) : passed;
      if (graver(gravest, doubt) === gravest || (isLibraryName && isCoreUnit(module))) continue;
      steps.push({ symbols: undefined, doubt });
      gravest = doubt;
    }
    this.steps.set(key, steps);
    return steps;
  }
}
