// What one question sees of the index. Whatever it asks for is parsed or bound first, if nobody has done so yet.

import type { RoutineBody } from '../bind/catalog.ts';
import type { Module } from '../bind/module.ts';
import { asInterfaceMethod } from '../bind/summary.ts';
import type { PascalSymbol, RoutineSymbol } from '../bind/symbols.ts';
import { groupBy, lazy, remembered } from '../collections.ts';
import type { Focus } from '../graph/focus.ts';
import type { Modules } from '../graph/modules.ts';
import { seenBy } from '../graph/section-records.ts';
import type { IndexedUnit, RefusedFile } from '../graph/unit-graph.ts';
import { findInactiveWord } from '../preprocess/inactive-words.ts';
import type { DirectiveLog } from '../preprocess/model.ts';
import type { PositionMap } from '../preprocess/position-map.ts';
import type { Origin, Projects } from '../project/model.ts';
import type { SourceText } from '../source/decode.ts';
import { declaredEncoding, type Encoding, encodingBeside } from '../source/encoding.ts';
import { splitLines } from '../source/lines.ts';
import type { Overlay } from '../source/overlay.ts';
import { present } from '../store/faults.ts';
import { type StoredUse, type UseSource, unpackUses } from '../store/occurrences.ts';
import type { BindingFacts, SectionRef, StoredOccurrences, UnitScan } from '../store/records.ts';
import type { Section } from '../syntax/tree.ts';
import type { Engine } from './engine.ts';
import { Forms, isFormFile } from './forms.ts';
import { Recent } from './recent.ts';
import { Repository } from './repository.ts';
import type { Snapshot } from './snapshot.ts';
import { SymbolsById } from './symbols-by-id.ts';
import { type Bound, Work, type WorkOptions } from './work.ts';

export type Use = StoredUse<IndexedUnit>;

export interface Location {
  file: string;
  line: number;
  column: number;
}

/** What is worth keeping from one question to the next, as long as no file changes. */
interface Memo {
  lines: Recent<string[]>;
  usesByLine: Recent<Map<string, Use[]>>;
}

const memos = new WeakMap<Snapshot, Memo>();

export class Index {
  readonly projects: Projects;
  readonly units: readonly IndexedUnit[];
  readonly refused: readonly RefusedFile[];
  readonly snapshot: Snapshot;
  readonly forms: Forms;
  private readonly engine: Engine;
  private readonly options: WorkOptions;
  private readonly modules: Modules;
  private readonly work: Work;
  private readonly symbols: SymbolsById;
  private readonly memo: Memo;
  private listed: Repository | undefined;

  constructor(engine: Engine, snapshot: Snapshot, options: WorkOptions, modules = engine.modules.current) {
    this.modules = modules;
    this.engine = engine;
    this.snapshot = snapshot;
    this.options = options;
    this.work = new Work(engine, snapshot, options, modules);
    this.symbols = new SymbolsById(modules, snapshot, (unit, id) => this.occursIn(unit, id));
    this.projects = snapshot.projects;
    this.units = snapshot.units;
    this.refused = snapshot.refused;
    this.forms = new Forms(this, snapshot.disk, engine.memo);
    this.memo = remembered(memos, snapshot, () => ({
      lines: new Recent(128),
      usesByLine: new Recent(8),
    }));
  }

  /** The same index, for work that gives up when the signal fires. */
  until(signal: AbortSignal): Index {
    const outer = this.options.signal;
    const options = { ...this.options, signal: outer ? AbortSignal.any([outer, signal]) : signal };
    return new Index(this.engine, this.snapshot, options, this.modules);
  }

  /** The index as it would be with these files. Nothing is written, and symbols keep their ids. */
  async suppose(overlay: Overlay): Promise<Index> {
    return new Index(this.engine, await this.engine.suppose(this.snapshot, overlay), this.options, this.modules);
  }

  /** The index with every project of the repository, and with these files of it whatever the settings say. */
  async widen(wanted: readonly string[], leftOut: ReadonlySet<string>): Promise<Index> {
    const { repository, options } = this;
    const { top, disk } = repository;
    const files = repository.files.filter((file) => !leftOut.has(file));
    const needed = wanted.filter((file) => !leftOut.has(file));
    const onProgress = (done: number): void => {
      options.signal?.throwIfAborted();
      options.onProgress?.({ phase: 'reading', done });
    };
    const snapshot = await this.engine.widen(this.snapshot, disk, { top, files, needed }, onProgress);
    const index = new Index(this.engine, snapshot, options, this.modules);
    index.listed = repository;
    return index;
  }

  // ---- Files ----

  /** Listed anew for each question that asks. */
  get repository(): Repository {
    this.listed ??= new Repository(this.engine.uncheckedDisk(), this.engine.settings, this.projects);
    return this.listed;
  }

  files(): string[] {
    return this.snapshot.files();
  }

  unitsOf(file: string): readonly IndexedUnit[] {
    return this.snapshot.unitsOf(file);
  }

  /** Throws FileRefused. */
  text(file: string): SourceText {
    return this.snapshot.disk.readText(file, this.encodingOf(file));
  }

  /** Throws FileRefused. */
  lines(file: string): readonly string[] {
    return this.memo.lines.get(file, () => splitLines(isFormFile(file) ? this.forms.text(file) : this.text(file).text));
  }

  /** Quicker than `lines` for a few. Empty past the end. Throws FileRefused. */
  line(file: string, number: number): string {
    const read = (): string => (isFormFile(file) ? this.forms.text(file) : this.text(file).text);
    const keyOf = (): string | undefined => {
      const hash = this.snapshot.disk.hashOf(file);
      const { name, basis } = this.encodingOf(file);
      return hash && `${hash} ${basis} ${name} ${file}`;
    };
    return this.engine.memo.lines(keyOf, read).line(number);
  }

  /** How the file is read if it has no BOM. */
  encodingOf(file: string): Encoding {
    if (isFormFile(file)) return this.forms.encodingOf(file);
    const [unit] = this.unitsOf(file);
    return unit ? (declaredEncoding(unit.codePage) ?? unit.encoding) : encodingBeside(file, this.units[0]?.encoding);
  }

  /** The preprocessed text that a unit's offsets count in. */
  compiledText({ interface: above, implementation: below }: IndexedUnit): string {
    return this.engine.store.text(above.textKey) + this.engine.store.text(below.textKey);
  }

  positionsOf({ implementation: { textKey } }: IndexedUnit): PositionMap {
    return this.engine.memo.positions(textKey);
  }

  locate(unit: IndexedUnit, offset: number): Location {
    const { file, line, column } = this.positionsOf(unit).locate(offset);
    return { file: unit.scan.files[file] ?? unit.file, line, column };
  }

  directivesOf(scan: UnitScan): DirectiveLog {
    return this.engine.store.directives(scan.key);
  }

  /** Where the branches that this instance leaves out spell a folded name, and what would have them compiled. */
  inactiveWordsIn({ scan }: IndexedUnit, key: string): (Location & { condition: string })[] {
    return findInactiveWord(this.engine.store.inactiveWords(scan.key), key).map(
      ({ file, line, column, condition }) => ({
        file: scan.files[file] as string,
        line,
        column,
        condition,
      }),
    );
  }

  // ---- Work ----

  summarize(records: readonly SectionRef[]): Promise<void> {
    return this.work.summarize(records);
  }

  bind(units: readonly IndexedUnit[]): Promise<void> {
    return this.work.bind(units, this);
  }

  private bindingKeyOf(unit: IndexedUnit): string {
    return this.work.boundOf(unit)?.key ?? unit.implementation.key;
  }

  /** Those in use beside the units' own. */
  bindingKeys(): Iterable<string> {
    return this.work.templateKeys();
  }

  /** The same in two indexes for a unit whose text and binding a change left alone. The unit must have been bound. */
  bindingIdOf(unit: IndexedUnit): string {
    return `${unit.scan.key} ${this.boundOf(unit).id}`;
  }

  isBound(unit: IndexedUnit): boolean {
    const { bindingStates, store } = this.engine;
    return bindingStates.has(unit.implementation) || store.bindings.has(unit.implementation.key);
  }

  // ---- Declarations ----

  /** The same object for as long as the files and the symbols are. A weak memo under it can outlast a question. */
  get epoch(): object {
    return this.modules.epochOf(this.snapshot);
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
  async sectionsDeclaring(pattern: string, among: readonly IndexedUnit[] = this.units): Promise<Module[]> {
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

  /** The instances of the unit that declares the symbol with this id. */
  unitsDeclaring(id: string): readonly IndexedUnit[] {
    return this.snapshot.unitsByKey(id.slice(0, id.indexOf(':') + 1));
  }

  /** The symbol with this id as one instance declares it, if it does. Any instance serves for a built-in. */
  symbolIn(unit: IndexedUnit, id: string): PascalSymbol | undefined {
    return this.symbols.symbolIn(unit, id);
  }

  /** The implementation of a routine in one instance of its unit. */
  bodyIn(unit: IndexedUnit, routine: RoutineSymbol): RoutineBody | undefined {
    return this.symbols.bodyIn(unit, routine);
  }

  // ---- Uses ----

  private boundOf(unit: IndexedUnit): Bound {
    return present(this.work.boundOf(unit), 'the binding of a unit');
  }

  private occursIn(unit: IndexedUnit, id: string): boolean {
    const { bindings } = this.engine.store;
    const binding = bindings.states([unit.implementation.key])[0] ?? this.work.focusedOf(unit);
    return binding !== undefined && bindings.occurrencesOf([id], [binding]).length > 0;
  }

  /** Every occurrence of these ids in these units, in the units' order. Instances of one file repeat each other. */
  usesOf(ids: readonly string[], units: readonly IndexedUnit[]): Promise<Use[]> {
    return this.usesAround([], ids, units);
  }

  /** The same, but it may leave out those in declarations and blocks that spell none of the names, if any are given. */
  async usesAround(names: Focus, ids: readonly string[], units: readonly IndexedUnit[]): Promise<Use[]> {
    if (units.length === 0) return [];
    const bindings = await this.work.bindAround(units, names, this);
    return this.unpacked(this.engine.store.bindings.occurrencesOf(ids, bindings), units, bindings);
  }

  /** Says that `usesAround` this folded name will be asked for, so that one parse can serve that and the declarations. */
  expectUsesOf(key: string | undefined): void {
    this.work.expected = key;
  }

  /** Every occurrence on one line of the unit's file or of an include, in no order. */
  async usesOnLine(unit: IndexedUnit, file: string, line: number): Promise<readonly Use[]> {
    if (!this.work.boundOf(unit)) await this.bind([unit]);
    const byLine = (): Map<string, Use[]> => groupBy(this.allUsesIn(unit), (use) => `${use.line}:${use.file}`);
    return this.memo.usesByLine.get(this.bindingKeyOf(unit), byLine).get(`${line}:${file}`) ?? [];
  }

  /** Every occurrence in a unit, in no order. */
  async usesIn(unit: IndexedUnit): Promise<Use[]> {
    await this.bind([unit]);
    return this.allUsesIn(unit);
  }

  private allUsesIn(unit: IndexedUnit): Use[] {
    const binding = this.boundOf(unit);
    return this.unpacked(this.engine.store.bindings.occurrencesIn(binding), [unit], [binding]);
  }

  private unpacked(stored: StoredOccurrences[], units: readonly IndexedUnit[], bindings: readonly Bound[]): Use[] {
    const uses: Use[] = [];
    let source: UseSource<IndexedUnit> | undefined;
    for (const { place, symbol, numbers } of stored) {
      const unit = units[place] as IndexedUnit;
      if (source?.unit !== unit) {
        const strings = lazy(() => this.engine.memo.strings(bindings[place] as Bound));
        source = { unit, files: unit.scan.files, string: (index) => strings()(index) };
      }
      unpackUses(symbol, numbers, source, uses);
    }
    return uses;
  }

  /** Why it could not be bound, if so. The unit must have been bound. */
  failureOf(unit: IndexedUnit): string | undefined {
    return (this.work.boundOf(unit) ?? this.work.focusedOf(unit) ?? this.factsOf(unit)).failure;
  }

  /** Its errors, its count of identifiers, and why it could not be bound if so. The unit must have been bound. */
  factsOf(unit: IndexedUnit): BindingFacts {
    return this.engine.store.bindings.facts(this.bindingKeyOf(unit));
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
