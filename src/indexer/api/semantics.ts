// What the units declare. A section is parsed when it is first asked for; no routine's body is bound.
import type { RoutineBody } from '../bind/symbols/catalog.ts';
import type { Module } from '../bind/symbols/module.ts';
import { asInterfaceMethod } from '../bind/symbols/summary.ts';
import type { PascalSymbol, RoutineSymbol } from '../bind/symbols/symbols.ts';
import type { Modules } from '../graph/modules.ts';
import { seenBy } from '../graph/section-records.ts';
import type { IndexedUnit } from '../graph/unit-graph.ts';
import type { Origin } from '../project/model.ts';
import type { SectionRef } from '../store/records.ts';
import type { Section } from '../syntax/tree.ts';
import type { Work } from '../workspace/scheduling/work.ts';
import type { Engine } from '../workspace/state/engine.ts';
import type { Snapshot } from '../workspace/state/snapshot.ts';
import type { SymbolsById } from './symbols-by-id.ts';

export class Semantics {
  constructor(
    private readonly engine: Engine,
    private readonly snapshot: Snapshot,
    private readonly modules: Modules,
    private readonly work: Work,
    private readonly symbols: SymbolsById,
  ) {}

  summarize(records: readonly SectionRef[]): Promise<void> {
    return this.work.summarize(records);
  }

  /** A section's declarations. For many sections, `summarize` them first, so that workers do the parsing. */
  moduleOf(record: SectionRef): Module {
    return this.modules.declarations(record);
  }

  /** A module of the caller's own, from another parse of the section. It is not kept. */
  moduleFrom(record: SectionRef, section: Section): Module {
    return this.modules.create(record, section);
  }

  /** The keys of the interfaces that a section sees directly. */
  seenBy(section: SectionRef): string[] {
    return seenBy(this.modules.recordOf(section));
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

  private async declaring(pattern: string, records: readonly SectionRef[]): Promise<SectionRef[]> {
    await this.summarize(records);
    const found = this.engine.store.declare(textKeysOf(records), pattern);
    return records.filter((_, i) => found[i]);
  }

  private async basedOn(key: string, records: readonly SectionRef[]): Promise<SectionRef[]> {
    await this.summarize(records);
    const found = this.engine.store.haveBase(textKeysOf(records), key);
    return records.filter((_, i) => found[i]);
  }

  /** The sections with a type that lists, extends or is an alias of a type of this folded name. */
  async sectionsBasedOn(key: string, among: readonly IndexedUnit[]): Promise<Module[]> {
    return (await this.basedOn(key, sectionsOf(among))).map((record) => this.moduleOf(record));
  }

  /** Whether some interface has a method of this folded name, or some class maps one to it. */
  async isInterfaceMethod(key: string, origin: Origin): Promise<boolean> {
    // What a library keeps to itself concerns only its own methods.
    const records = this.snapshot
      .unitsSpelling([key])
      .flatMap((unit) => (unit.origin === 'own' || unit.origin === origin ? sectionsOf([unit]) : unit.interface));
    return (await this.basedOn(asInterfaceMethod(key), records)).length > 0;
  }

  /** Those of the units that declare a folded name in either section. */
  async unitsDeclaringName(key: string, among: readonly IndexedUnit[]): Promise<IndexedUnit[]> {
    return withSection(among, await this.declaring(key, sectionsOf(among)));
  }

  /** Those of the units with a type that lists, extends or is an alias of a type of this folded name. */
  async unitsBasedOn(key: string, among: readonly IndexedUnit[]): Promise<IndexedUnit[]> {
    return withSection(among, await this.basedOn(key, sectionsOf(among)));
  }

  /** The folded names that these units declare outside routines. */
  async declaredNames(among: readonly IndexedUnit[]): Promise<Set<string>> {
    const records = sectionsOf(among);
    await this.summarize(records);
    return new Set(records.flatMap(({ textKey }) => this.engine.store.declaredNames(textKey)));
  }

  /** The symbol with this id as one instance declares it, if it does. Any instance serves for a built-in. */
  symbolIn(unit: IndexedUnit, id: string): PascalSymbol | undefined {
    return this.symbols.symbolIn(unit, id);
  }

  /** The implementation of a routine in one instance of its unit. */
  bodyIn(unit: IndexedUnit, routine: RoutineSymbol): RoutineBody | undefined {
    return this.symbols.bodyIn(unit, routine);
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
