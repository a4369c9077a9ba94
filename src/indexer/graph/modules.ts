// Turns section records into bound modules, parsing only what no thread or process has summarized before.

import { isDeepStrictEqual } from 'node:util';
import { cached } from '../../base/collections.ts';
import { FileRefused } from '../../base/errors.ts';
import { because, type Cause, causeOfRefusal, causeText } from '../../base/messages/causes.ts';
import { bindUnit } from '../bind/bind-unit.ts';
import { Recorder } from '../bind/recorder.ts';
import { type Import, Module } from '../bind/symbols/module.ts';
import { cutIntoParts, type Parts } from '../bind/symbols/parts.ts';
import { namesIn, summaryOf } from '../bind/symbols/summary.ts';
import type { DeclaredSymbol } from '../bind/symbols/symbols.ts';
import { bindWithWitnesses } from '../bind/types/templates.ts';
import type { Type } from '../bind/types/types.ts';
import { BugFinder } from '../check/bugs/finder.ts';
import { Checker } from '../check/checker.ts';
import { PositionMap } from '../preprocess/position-map.ts';
import { CacheLost, isStoreError, present } from '../store/faults.ts';
import { BindingPacker } from '../store/occurrences.ts';
import type { PackedBinding, SectionRecord, SectionRef, SectionText } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { parseSection } from '../syntax/parse.ts';
import type { Declaration, RoutineDeclaration, Section } from '../syntax/tree.ts';
import { expectImports } from './depth.ts';
import { canFocusOn, type Focus, focusedKey, impliedOffsetsIn, offsetsOf } from './focus.ts';
import { type CheckResults, LARGE_IMPLEMENTATION, newCheckResults, RecallingRecorder } from './recalling-recorder.ts';
import { asChecked, type Pass, seenBy, shapeOf } from './section-records.ts';
import { routinesAround, SomeBodiesRecorder } from './some-bodies.ts';

export const EMPTY_SECTION: Section = { uses: [], declarations: [], blocks: [], errors: [], skipped: [] };

/** A summary, or the mark of a section that could not be parsed at all. */
type Summary = Section & { refused?: Cause };

/** The memory overhead of an empty module, in characters of source. */
const MODULE_TEXT = 300;

type Witnesses = ReadonlyMap<string, readonly Type[]>;

const NO_OCCURRENCES = { strings: [], buckets: [{ symbols: '', data: Buffer.alloc(0) }] };

export function failedBinding(failure: Cause): PackedBinding {
  return { failure, findings: [], identifiers: 0, bound: 0, ...NO_OCCURRENCES };
}

export class Modules {
  private readonly store: Store;
  private readonly recordInMemory: ((key: string) => SectionRecord | undefined) | undefined;
  private readonly loaded = new Map<string, Module>();
  private readonly keys = new WeakMap<Module, string>();
  /** Whether an interface is to be read for a name. */
  private readonly spelled = new Map<string, boolean>();
  private readonly checkResults: CheckResults;
  private epochs = new WeakMap<object, object>();
  /** In characters of source. Modules take some 40 bytes for each. */
  loadedText = 0;

  constructor(
    store: Store,
    recordInMemory?: (key: string) => SectionRecord | undefined,
    checkResults = newCheckResults(),
  ) {
    this.store = store;
    this.checkResults = checkResults;
    this.recordInMemory = recordInMemory;
  }

  /** Modules point into each other, so they are dropped all at once. Nothing may be using them. */
  trim(keptText: number): void {
    if (this.loadedText > keptText) this.forget();
  }

  private forget(): void {
    this.loaded.clear();
    this.checkResults.drain();
    this.loadedText = 0;
    this.epochs = new WeakMap();
  }

  /** A key for caches of symbols: the same object for one owner until the modules are dropped. */
  epochOf(owner: object): object {
    const epoch = this.epochs.get(owner) ?? {};
    this.epochs.set(owner, epoch);
    return epoch;
  }

  recordOf(section: Pick<SectionRef, 'key'>): SectionRecord {
    if ('imports' in section) return section as SectionRecord;
    const { key } = section;
    return this.inMemory(key) ?? present(this.store.sectionRecord(key), 'the imports of a unit');
  }

  /** An interface of a graph that is still in use. */
  inMemory(key: string): SectionRecord | undefined {
    return this.recordInMemory?.(key);
  }

  keyOf(module: Module): string | undefined {
    return this.keys.get(module);
  }

  /** A section's declarations, without statements. */
  declarations(record: SectionRef): Module {
    let module = this.loaded.get(record.key);
    if (!module) {
      expectImports([record]);
      const { section, parts } = this.stored(record);
      module = this.create(record, section, parts && this.counted(parts));
      this.loaded.set(record.key, module);
      this.loadedText += parts ? MODULE_TEXT : record.length / 4;
    }
    return module;
  }

  private counted({ directory, count, read, spelling }: Parts): Parts {
    const readAndCount = (part: number): readonly Declaration[] => {
      const declarations = read(part);
      for (const { start, end } of declarations) this.loadedText += end - start;
      return declarations;
    };
    return { directory, count, read: readAndCount, spelling };
  }

  create(ref: SectionRef, section: Summary, parts?: Parts): Module {
    const record = this.recordOf(ref);
    expectImports([record]);
    const module = this.moduleOf(record, section, parts, (key) => this.interfaceOf(key));
    this.keys.set(module, record.key);
    return module;
  }

  /** An empty section, to look up one folded name from. The interfaces that do not spell it are left empty too. */
  createFor(record: SectionRecord, name: string): Module {
    const spelling = new RegExp(name, 'i');
    const maySpell = ({ textKey }: SectionRecord): boolean =>
      this.store.summaryId(textKey) !== undefined || spelling.test(this.store.texts.text(textKey));
    const interfaceOf = (key: string): Module => {
      const used = this.recordOf({ key });
      if (this.loaded.has(key) || cached(this.spelled, `${used.textKey} ${name}`, () => maySpell(used)))
        return this.interfaceOf(key);
      return this.moduleOf(used, EMPTY_SECTION, undefined, interfaceOf);
    };
    return this.moduleOf(record, EMPTY_SECTION, undefined, interfaceOf);
  }

  private moduleOf(
    record: SectionRecord,
    section: Summary,
    parts: Parts | undefined,
    interfaceOf: (key: string) => Module,
  ): Module {
    const imports = record.imports.map(
      ({ name, implicit, guessed, key, missing }): Import => ({
        name,
        implicit,
        guessed,
        load: () => (key === undefined ? (missing as Cause) : interfaceOf(key)),
      }),
    );
    const gap = section.refused ? because('unit-not-parsed', record.unitName, section.refused) : record.gap;
    const continued = record.interfaceKey === undefined ? undefined : interfaceOf(record.interfaceKey);
    const { idPrefix, unitName, compiler, switches, switchChanges, partial } = record;
    const facts = { idPrefix, unitName, compiler, switches, switchChanges, partial, gap, imports };
    return new Module(facts, section, continued, parts);
  }

  private interfaceOf(key: string): Module {
    return this.loaded.get(key) ?? this.declarations(this.recordOf({ key }));
  }

  private stored(record: SectionRef): { section: Summary; parts: Parts | undefined } {
    const { textKey } = record;
    const known = this.store.summary(textKey);
    const isBorrowed = !known && record.interfaceKey === undefined && this.store.borrowSummary(textKey);
    if (!known && !isBorrowed) this.summarize(record);
    return present(known ?? this.store.summary(textKey), 'the summary of a unit');
  }

  summary(record: SectionRef): Summary {
    return this.declarations(record).section;
  }

  summarize(record: SectionText, section: Summary = this.parse(record)): void {
    const summary = summaryOf(section);
    const cut = record.interfaceKey === undefined ? cutIntoParts(summary.declarations) : undefined;
    this.store.saveSummary(record.textKey, {
      outline: cut ? { ...summary, declarations: [] } : summary,
      parts: cut?.parts ?? [],
      directory: cut?.directory,
      ...namesIn(summary),
    });
  }

  private parse({ textKey, start, length, interfaceKey }: SectionText, positions?: PositionMap): Summary {
    if (length === 0) return EMPTY_SECTION;
    const text = ' '.repeat(start) + this.store.texts.text(textKey);
    const end = text.length;
    let map = positions;
    const columnOf = (offset: number): number => {
      map ??= new PositionMap(this.store.texts.positions(textKey));
      return map.locate(offset).column;
    };
    try {
      // An interface's text is shared by all formattings of it, so columns must not affect the result.
      if (interfaceKey === undefined) return parseSection(text, 'interface', { start, end });
      return parseSection(text, 'implementation', { start, end, columnOf, defersStatements: true });
    } catch (error) {
      if (error instanceof FileRefused) return { ...EMPTY_SECTION, refused: causeOfRefusal(error) };
      throw error;
    }
  }

  /** Throws FileRefused if either section could not be parsed. */
  private bind(record: SectionRef, section: Summary, recorder: Recorder): Recorder {
    const refused = section.refused ?? (this.interfaceOf(record.interfaceKey ?? '').outline as Summary).refused;
    if (refused) throw new FileRefused('past-limit', causeText(refused));
    return bindUnit(this.create(record, section), recorder);
  }

  /** What a unit's statements declare. Only binding them shows it. Throws FileRefused. */
  blockSymbolsOf(record: SectionRef): DeclaredSymbol[] {
    return this.bind(record, this.parse(record), new Recorder()).blockSymbols;
  }

  private textOfUnit({ interfaceKey = '', textKey }: SectionRecord): string {
    const { texts } = this.store;
    return texts.text(this.recordOf({ key: interfaceKey }).textKey) + texts.text(textKey);
  }

  bindingOf(ref: SectionRef, focus?: Focus): PackedBinding {
    const record = this.recordOf(ref);
    const text = focus ? this.textOfUnit(record) : '';
    const part = focus && { focus: offsetsOf(focus, text), implied: impliedOffsetsIn(text) };
    return this.packed(record, (section, packer) =>
      this.bind(record, section, new Recorder({ sink: (occurrences) => packer.add(occurrences), ...part })),
    );
  }

  bindAndStore(ref: SectionRef, focus?: Focus): void {
    const record = this.recordOf(ref);
    const binding = this.bindingOf(record, focus);
    if (focus) this.store.bindings.save(focusedKey(record.key, focus), binding);
    else this.store.bindings.save(record.key, binding, { shape: shapeOf(record), sees: seenBy(record) });
  }

  /** The one run of the binder also gives the unit's binding, if that is not stored yet. */
  checkAndStore(ref: SectionRef, pass: Pass): void {
    const record = this.recordOf(ref);
    const { bindings } = this.store;
    const isBound = bindings.has(record.key);
    const checker = pass === 'check' ? new Checker() : new BugFinder();
    const both = this.packed(record, (section, packer) => {
      const wanting = isBound ? undefined : packer;
      const recorder =
        pass === 'check' && record.length >= LARGE_IMPLEMENTATION
          ? new RecallingRecorder(checker, wanting, record, this.store.texts.text(record.textKey), this.checkResults)
          : new Recorder({ sink: (occurrences) => wanting?.add(occurrences), observer: checker });
      return this.bind(record, section, recorder);
    });
    const [shape, sees] = [shapeOf(record), seenBy(record)];
    const ofBinder = both.findings.filter(({ endLine }) => endLine === undefined);
    // A failure may be the checker's own.
    if (!isBound && !both.failure) bindings.save(record.key, { ...both, findings: ofBinder }, { shape, sees });
    const check = { ...both, ...NO_OCCURRENCES, lateParameters: [] };
    bindings.save(asChecked(record.key, pass), check, { shape: asChecked(shape, pass), sees });
  }

  /** Checks only the routine around an offset, and stores no binding. Findings outside it mean nothing. */
  checkRoutineAt(ref: SectionRef, at: number): { routine: RoutineDeclaration; facts: PackedBinding } | undefined {
    const record = this.recordOf(ref);
    let routine: RoutineDeclaration | undefined;
    const facts = this.packed(record, (section) => {
      const node = section.declarations.find(({ start, end }) => start <= at && at < end);
      if (node?.kind !== 'routine') return new Recorder();
      routine = node;
      const focus = Array.from({ length: node.end - node.start }, (_, i) => node.start + i);
      return this.bind(
        record,
        section,
        new Recorder({ sink: () => undefined, observer: new Checker(), focus, implied: [] }),
      );
    });
    return routine && !facts.failure ? { routine, facts } : undefined;
  }

  /**
   * Whether two instances of one text give the same uses and findings, where only these names mean something else. It
   * checks the bodies that spell them, and is undefined where that cannot tell.
   */
  checksAlike(former: SectionRef, ref: SectionRef, names: Focus): boolean | undefined {
    const record = this.recordOf(ref);
    if (!canFocusOn(names)) return undefined;
    const offsets = offsetsOf(names, this.textOfUnit(record));
    if (offsets.some((at) => at < record.start)) return undefined;
    let before: PackedBinding | undefined;
    const after = this.packed(record, (section, packer) => {
      const routines = routinesAround(section, offsets, record.length);
      if (!routines) return new Recorder();
      const check = (instance: SectionRef, into: BindingPacker): Recorder => {
        const options = { sink: into.add.bind(into), observer: new Checker() };
        return this.bind(instance, section, new SomeBodiesRecorder(routines, options));
      };
      before = this.packed(this.recordOf(former), (_, into) => check(former, into), section);
      return check(record, packer);
    });
    // What a template's names mean is decided in other units.
    return before && !after.failure && after.lateParameters?.length === 0 && isDeepStrictEqual(before, after);
  }

  bindTemplateAndStore(record: SectionRef, key: string, witnesses: Witnesses): void {
    const bind = (section: Summary): Recorder =>
      bindWithWitnesses(witnesses, (recorder) => this.bind(record, section, recorder));
    this.store.bindings.save(key, this.packed(this.recordOf(record), bind));
  }

  /** Also stores the implementation's summary. */
  private packed(
    record: SectionRecord,
    bind: (section: Summary, packer: BindingPacker) => Recorder,
    parsed?: Summary,
  ): PackedBinding {
    const positions = new PositionMap(this.store.texts.positions(record.textKey));
    const packer = new BindingPacker(positions);
    try {
      const section = parsed ?? this.parse(record, positions);
      if (this.store.summaryId(record.textKey) === undefined) this.summarize(record, section);
      return packer.finish(bind(section, packer));
    } catch (error) {
      if (error instanceof CacheLost || isStoreError(error) || !(error instanceof Error)) throw error;
      if (error instanceof FileRefused) return failedBinding(causeOfRefusal(error));
      // Whatever was being resolved at the failure is left half done, so the modules are dropped.
      this.forget();
      if (process.env.PASGRAPH_DEBUG) console.error(record.unitName, error);
      return failedBinding(because('binder-failed', error.message, error instanceof RangeError));
    }
  }
}
