// What the units declare. A section is parsed when it is first asked for; no routine's body is bound.

import { remembered } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import type { Location } from '../../base/location.ts';
import { Recent } from '../../base/recent.ts';
import { type CodeSite, definitionOf } from '../assist/code-site.ts';
import type { Extraction, Obstacle, WrittenFacts } from '../assist/extraction/model.ts';
import { type Lacked, lackedBy } from '../assist/lacked-members.ts';
import { lineageWithHelpers } from '../assist/reach.ts';
import { rivalsOf, rivalsOfIndexes } from '../bind/lookup/collisions.ts';
import { symbolsMatchingIn } from '../bind/symbols/catalog.ts';
import { isCompleteUnit, isReliable } from '../bind/symbols/completeness.ts';
import type { Module } from '../bind/symbols/module.ts';
import { asAbstractMethod, asInterfaceMethod, IMPLIED_BASES } from '../bind/symbols/summary.ts';
import type { RoutineSymbol } from '../bind/symbols/symbols.ts';
import { BUILTIN_ID_PREFIX, type DeclaredSymbol, type PascalSymbol } from '../bind/symbols/symbols.ts';
import type { StructType, Substitution, Type } from '../bind/types/types.ts';
import { signatureLackedBy } from '../check/declarations/handlers.ts';
import { expectImports } from '../graph/depth.ts';
import { canFocusOn } from '../graph/focus.ts';
import type { Modules } from '../graph/modules.ts';
import { seenBy } from '../graph/section-records.ts';
import { mayBeBasedOn, mayHaveInterfaceMethod, mayListInterfaces } from '../graph/text-signs.ts';
import type { IndexedUnit } from '../graph/unit-graph.ts';
import { variantsReading } from '../graph/variant-graph.ts';
import type { Origin } from '../project/model.ts';
import type { SectionRef } from '../store/records.ts';
import type { Span } from '../syntax/tree.ts';
import type { Work } from '../workspace/scheduling/work.ts';
import type { Engine } from '../workspace/state/engine.ts';
import type { Snapshot } from '../workspace/state/snapshot.ts';
import { hiderOf } from './hidden-types.ts';
import { codeSiteOf, extractionOf, type Offer, offerAt, sectionAt, substitutionIn } from './probing.ts';
import { SymbolsById } from './symbols-by-id.ts';
import type { Units } from './units.ts';
import type { Use } from './uses.ts';

/** A question resolves its target again in each of its rounds. */
const namedSymbols = new WeakMap<Modules, Recent<WeakMap<Module, DeclaredSymbol[]>>>();
const MOST_NAMES = 16;

export class Semantics extends SymbolsById {
  constructor(
    engine: Engine,
    snapshot: Snapshot,
    modules: Modules,
    work: Work,
    private readonly units: Units,
  ) {
    super(engine, snapshot, modules, work);
  }

  /** Only a prefetch: has workers parse the units, which `moduleOf` would do one by one. */
  parse(units: readonly IndexedUnit[]): Promise<void> {
    return this.work.summarize(sectionsOf(units));
  }

  /** The two sections of each unit, parsed side by side on the workers. */
  async modulesOf(units: readonly IndexedUnit[]): Promise<Module[]> {
    await this.parse(units);
    return sectionsOf(units).map((record) => this.moduleOf(record));
  }

  /** A section's declarations, parsed on this thread if need be. */
  moduleOf(record: SectionRef): Module {
    return this.modules.declarations(record);
  }

  /** An instance of the unit that declares it. Throws QueryError for a built-in. */
  unitOf(symbol: PascalSymbol): IndexedUnit {
    const unit =
      symbol.kind !== 'builtin' && (this.instancesOf(symbol.module)[0] ?? this.units.declaring(symbol.id)[0]);
    if (!unit)
      throw new QueryError('no-source', `${symbol.name.text} is built into the compiler and has no declaration.`);
    return unit;
  }

  /** The spot of its name. Throws QueryError for a built-in. */
  declarationOf(symbol: PascalSymbol): Location {
    return this.units.locate(this.unitOf(symbol), symbol.name.at);
  }

  /** The instances of an id's unit that a using instance is compiled with. For a built-in, the user itself. */
  instancesSeenFrom(user: IndexedUnit, id: string): readonly IndexedUnit[] {
    const instances = this.units.withImported(id);
    if (id.startsWith(BUILTIN_ID_PREFIX) || instances.includes(user)) return [user];
    if (instances.length === 1) return instances;
    const { variants } = this.snapshot;
    const [variant] = user.standing === 'variant' ? variantsReading(variants, user) : [];
    const inVariant = variant ? instances.filter((unit) => variantsReading(variants, unit).includes(variant)) : [];
    if (inVariant.length > 0) return inVariant;
    const sharing = instances.filter(({ projects }) => projects.some((project) => user.projects.includes(project)));
    if (sharing.length > 0) return sharing;
    const imports = sectionsOf([user]).flatMap((section) => seenBy(this.modules.recordOf(section)));
    const imported = instances.filter((unit) => imports.includes(unit.interface.key));
    return imported.length > 0 ? imported : instances;
  }

  /** The instances that a module is a section of. */
  instancesOf(module: Module): readonly IndexedUnit[] {
    return this.snapshot.unitsByKey(this.modules.keyOf(module) ?? '');
  }

  /** The sections of these units that declare a folded name, in which `*` stands for anything. */
  async sectionsDeclaring(pattern: string, among: readonly IndexedUnit[] = this.snapshot.units): Promise<Module[]> {
    const isWord = /^[\p{L}\p{N}_]+$/u.test(pattern);
    const records = sectionsOf(isWord ? this.snapshot.unitsSpelling([pattern], 'names', among) : among);
    return (await this.declaring(pattern, records)).map((record) => this.moduleOf(record));
  }

  /** The declarations and nested routines of such a name. `matches` tests a folded name against the pattern. */
  async symbolsNamed(
    pattern: string,
    matches: (key: string) => boolean,
    among: readonly IndexedUnit[],
  ): Promise<DeclaredSymbol[]> {
    const modules = await this.sectionsDeclaring(pattern, among);
    if (pattern.includes('*')) return modules.flatMap((module) => symbolsMatchingIn(module, matches));
    const known = remembered(namedSymbols, this.modules, () => new Recent(MOST_NAMES)).get(
      pattern,
      () => new WeakMap(),
    );
    return modules.flatMap((module) => remembered(known, module, () => symbolsMatchingIn(module, matches, pattern)));
  }

  private async declaring(pattern: string, among: readonly SectionRef[]): Promise<SectionRef[]> {
    const records = this.work.mayDeclare(among, pattern);
    await this.work.summarize(records);
    const found = this.engine.memo.summariesThat('declare', textKeysOf(records), pattern);
    return records.filter((_, i) => found[i]);
  }

  private async basedOn(key: string, records: readonly SectionRef[]): Promise<SectionRef[]> {
    await this.work.summarize(records);
    const found = this.engine.memo.summariesThat('haveBase', textKeysOf(records), key);
    return records.filter((_, i) => found[i]);
  }

  /** The sections with a type that lists, extends or is an alias of a type of this folded name. */
  async sectionsBasedOn(key: string, among: readonly IndexedUnit[]): Promise<Module[]> {
    return (await this.basedOn(key, this.mayBeBasedOn(key, among))).map((record) => this.moduleOf(record));
  }

  /** The sections of these units, less some that surely have no such type. It parses nothing. */
  mayBeBasedOn(key: string, among: readonly IndexedUnit[]): SectionRef[] {
    return IMPLIED_BASES.includes(key) ? sectionsOf(among) : this.byText(sectionsOf(among), key, mayBeBasedOn);
  }

  /** A first answer has the texts at hand, and has parsed next to nothing. Any other index keeps all the sections. */
  private byText(records: SectionRef[], key: string, fits: (text: string, key: string) => boolean): SectionRef[] {
    if (!this.snapshot.scope || !canFocusOn([key])) return records;
    return records.filter(({ textKey }) => fits(this.textOf(textKey), key));
  }

  private textOf(textKey: string): string {
    return this.engine.store.texts.text(textKey);
  }

  /** Whether some interface has a method of this folded name, or some class maps one to it. */
  async isInterfaceMethod(key: string, origin: Origin): Promise<boolean> {
    // A library's private interfaces concern only its own methods.
    const records = this.snapshot
      .unitsSpelling([key], 'names', this.snapshot.units)
      .flatMap((unit) => (unit.origin === 'own' || unit.origin === origin ? sectionsOf([unit]) : unit.interface));
    // A library's unit that only a branch uses may be in no other part of the index.
    const imported = this.snapshot.unitsSpelling([key], 'names', this.snapshot.variants?.imported ?? []);
    records.push(...imported.map((unit) => unit.interface));
    return (await this.basedOn(asInterfaceMethod(key), this.byText(records, key, mayHaveInterfaceMethod))).length > 0;
  }

  /**
   * To be called before `isInterfaceMethod`, with the units that see a method's class. A descendant or a delegating class
   * can make it the method of an interface that a first answer has not read.
   */
  expectInterfacesOf(classKey: string, unitsSeeing: () => readonly IndexedUnit[]): void {
    if (!this.snapshot.scope) return;
    const seeing = unitsSeeing();
    const hasHeirs = this.mayBeBasedOn(classKey, this.units.spelling([classKey], 'names', seeing)).length > 0;
    expectImports(sectionsOf(this.units.spelling(['implements'], 'names', seeing)));
    if (hasHeirs) expectImports(sectionsOf(seeing).filter(({ textKey }) => mayListInterfaces(this.textOf(textKey))));
  }

  /** Whether a class may have to provide a method of this folded name, which its own unit then need not spell. */
  async mayBeOwed(key: string): Promise<boolean> {
    const records = this.snapshot.unitsSpelling([key], 'names', this.snapshot.units).map((unit) => unit.interface);
    for (const base of [asInterfaceMethod(key), asAbstractMethod(key)])
      if ((await this.basedOn(base, records)).length > 0) return true;
    return false;
  }

  /** Those of the units that declare a folded name in either section. */
  async unitsDeclaringName(key: string, among: readonly IndexedUnit[]): Promise<IndexedUnit[]> {
    return withSection(among, await this.declaring(key, sectionsOf(among)));
  }

  /** Those of the units with a type that lists, extends or is an alias of a type of this folded name. */
  async unitsBasedOn(key: string, among: readonly IndexedUnit[]): Promise<IndexedUnit[]> {
    return withSection(among, await this.basedOn(key, this.mayBeBasedOn(key, among)));
  }

  /** The folded names that these units declare outside routines. */
  async declaredNames(among: readonly IndexedUnit[]): Promise<Set<string>> {
    const records = sectionsOf(among);
    await this.work.summarize(records);
    return new Set(records.flatMap(({ textKey }) => this.engine.store.declaredNames(textKey)));
  }

  /** The types in which a member is sought from an offset of a unit: each one's helper, then itself. */
  searchOrder(type: Type, unit: IndexedUnit, at: number): Type[] {
    if (type.kind === 'typeParameter') return type.constraints().flatMap((one) => this.searchOrder(one, unit, at));
    const target = type.kind === 'pointer' || type.kind === 'classReference' ? type.target() : undefined;
    const module = this.moduleOf(sectionAt(unit, at));
    const hasTarget = target?.kind === 'struct' || target?.kind === 'unknown';
    return lineageWithHelpers(hasTarget ? target : type, module, at);
  }

  /** The symbols that illegally share this one's name. Of two that collide, at least one lists the other. */
  rivalsOf(unit: IndexedUnit, symbol: DeclaredSymbol): PascalSymbol[] {
    return rivalsOf(symbol, this.moduleOf(unit.implementation));
  }

  /** The members that a property's index, which is no symbol, may not be named after. */
  rivalsOfIndexes(symbol: DeclaredSymbol): DeclaredSymbol[] {
    return rivalsOfIndexes(symbol);
  }

  /** Whether the checker relies on its declaration: it has source, or is a built-in one that was verified. */
  isReliable(symbol: PascalSymbol): boolean {
    return isReliable(symbol);
  }

  /** Whether it is a built-in unit that declares all its names. */
  isCompleteUnit(unit: IndexedUnit): boolean {
    return isCompleteUnit(this.moduleOf(unit.interface));
  }

  /** The signature that an event's type needs, if a method certainly lacks it. */
  signatureLackedBy(method: RoutineSymbol, event: Type): string | undefined {
    return signatureLackedBy(method, event);
  }

  /** The variable, constant, routine or Free Pascal generic that hides the type at this use. */
  hiderOf(use: Use, type: DeclaredSymbol): PascalSymbol | undefined {
    const [at] = this.units.offsetsOf(use.unit, use);
    return at === undefined ? undefined : hiderOf(this, use, at, type);
  }

  /** What can be written after the unit's text up to `offset`, and then `typed`. `accepts` tests folded names. */
  offerAt(unit: IndexedUnit, offset: number, typed: string, accepts: (key: string) => boolean): Offer {
    return offerAt({ units: this.units, modules: this.modules }, unit, offset, typed, accepts);
  }

  /** The routine that the statements in a span of the implementation would make, or what stands in the way. */
  extractionOf(unit: IndexedUnit, span: Span, newName: string, written: WrittenFacts): Extraction | Obstacle {
    return extractionOf({ units: this.units, modules: this.modules }, unit, span, newName, written);
  }

  /** What a debugger must know of a line of the implementation, given its compiled text. */
  codeSiteOf(unit: IndexedUnit, line: Span): CodeSite {
    return codeSiteOf({ units: this.units, modules: this.modules }, unit, line);
  }

  /** The expression that gives a constant or a property its value. */
  definitionOf(symbol: DeclaredSymbol): ReturnType<typeof definitionOf> {
    return definitionOf(symbol, (declaring) => this.units.compiledText(this.unitOf(declaring)));
  }

  /** The members that a type's properties, interfaces and abstract ancestors ask for, and that it lacks. */
  lackedBy(type: StructType): Lacked {
    return lackedBy(type, (symbol) => this.units.compiledText(this.unitOf(symbol)));
  }

  /** The type arguments of the symbol that the name at an offset is bound to. */
  substitutionIn(unit: IndexedUnit, offset: number, id: string): Substitution | undefined {
    return substitutionIn({ units: this.units, modules: this.modules }, unit, offset, id);
  }
}

function sectionsOf(units: readonly IndexedUnit[]): SectionRef[] {
  return [...new Set(units.flatMap((unit) => [unit.interface, unit.implementation]))];
}

function textKeysOf(sections: readonly SectionRef[]): string[] {
  return sections.map(({ textKey }) => textKey);
}

function withSection(units: readonly IndexedUnit[], sections: readonly SectionRef[]): IndexedUnit[] {
  const wanted = new Set(sections);
  return units.filter((unit) => wanted.has(unit.interface) || wanted.has(unit.implementation));
}
