// Works out which sections a query still needs parsed or bound, and schedules that.
import { cached, distinctBy, reachableFrom, remembered } from '../../../base/collections.ts';
import type { Index } from '../../api/index.ts';
import { isShallow } from '../../graph/depth.ts';
import { canFocusOn, type Focus, focusedKey } from '../../graph/focus.ts';
import type { ChangedNames } from '../../graph/interface-diff.ts';
import type { Modules } from '../../graph/modules.ts';
import { asChecked, type Pass, seenBy, shapeOf } from '../../graph/section-records.ts';
import { mayDeclare } from '../../graph/text-signs.ts';
import type { IndexedUnit } from '../../graph/unit-graph.ts';
import { present } from '../../store/faults.ts';
import type { BindingState, SectionRef } from '../../store/records.ts';
import type { Engine } from '../state/engine.ts';
import { Reuse } from '../state/reuse.ts';
import type { Snapshot } from '../state/snapshot.ts';
import { bindTemplates } from '../state/template-bindings.ts';
import type { BindingJob, Job } from './jobs.ts';
import { INLINE_TEXT } from './scheduler.ts';
import { tuneIfLong } from './v8-flags.ts';

export interface Progress {
  /** Files are read and preprocessed; then sections are parsed and units bound. */
  phase: 'reading' | 'parsing' | 'binding' | 'building' | 'running';
  done: number;
  total?: number;
}

export interface WorkOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  background: boolean;
}

/** The binding to read for a unit. */
export interface Bound extends BindingState {
  key: string;
}

/** A unit with its instance in an earlier snapshot, and the names that mean something else to it now. */
export interface Successor {
  former: IndexedUnit;
  unit: IndexedUnit;
  names: ReadonlySet<string>;
}

interface Done {
  /** A template's binding can be invalidated by any edit. */
  templates: Map<IndexedUnit, Bound>;
  /** The focused bindings of each unit, by their keys. */
  focused: Map<IndexedUnit, Map<string, Bound>>;
  reuse: Reuse;
}

const doneBySnapshot = new WeakMap<object, Done>();
const unparsedByQuestion = new WeakMap<WorkOptions, Map<string, Set<string>>>();

/** Each focused binding parses the unit anew, so a question that needs more binds it whole. */
const MOST_FOCI = 3;

/** A change that alters some of its users mostly alters them all, and whole checks can go to the workers. */
const MOST_IN_VAIN = 2;

/** About as many as a worker binds while a first question finds out what its name means. */
const UNITS_AHEAD = 2;

/** In characters. Smaller sections do not keep one worker busy long after the others are done. */
const LARGE_SECTION = 100_000;

/** The others keep their order, since neighbours mostly use the same units. */
function largestFirst(records: readonly SectionRef[]): SectionRef[] {
  const weightOf = ({ length }: SectionRef): number => (length < LARGE_SECTION ? 0 : length);
  return records.toSorted((first, second) => weightOf(second) - weightOf(first));
}

/** The bindings of templates, which are in use beside the units' own. */
export function templateKeysIn(snapshot: object): string[] {
  return [...(doneBySnapshot.get(snapshot)?.templates.values() ?? [])].map(({ key }) => key);
}

export class Work {
  /** The name whose uses the query is going to ask for, if it has given that hint. */
  private expected: string | undefined;
  private readonly done: Done;
  /** The texts that this question was the first to parse, each with the names that it was bound for. */
  private readonly unparsed: Map<string, Set<string>>;
  private readonly start = performance.now();

  constructor(
    private readonly engine: Engine,
    private readonly snapshot: Snapshot,
    private readonly options: WorkOptions,
    private readonly modules: Modules,
  ) {
    this.unparsed = remembered(unparsedByQuestion, options, () => new Map());
    this.done = remembered(doneBySnapshot, snapshot, () => ({
      templates: new Map(),
      focused: new Map(),
      reuse: new Reuse(snapshot, engine.store, engine.modules),
    }));
  }

  /** In a first answer, the workers start on the largest units that spell the name, as those would be the last to end. */
  expect(name: string | undefined): void {
    const { engine, snapshot } = this;
    this.expected = name;
    if (!snapshot.scope || name === undefined || !canFocusOn([name])) return;
    const own = snapshot.units.filter(({ origin, implementation }) => origin === 'own' && !isShallow(implementation));
    const spelling = snapshot.unitsSpelling([name], 'names', own).map(({ implementation }) => implementation);
    const records = this.withoutSummary(spelling)
      .sort((first, second) => second.length - first.length)
      .slice(0, UNITS_AHEAD);
    engine.saveImportsOf(records);
    const jobs = records.map((record): Job => ({ kind: 'bind', record, focus: [name] }));
    const beforeWorkers = (): void => this.writeTextsFor(jobs);
    // The question does again whatever fails here, and reports it.
    engine.scheduler.run(jobs, { background: true, isAhead: true, beforeWorkers }).catch(() => undefined);
  }

  private async run(jobs: readonly Job[], phase: Progress['phase']): Promise<void> {
    const { signal, background, onProgress } = this.options;
    const report = (done: number, total: number): void => onProgress?.({ phase, done, total });
    const beforeWorkers = (): void => this.writeTextsFor(jobs);
    await this.engine.scheduler.run(jobs, { signal, background, onProgress: report, beforeWorkers });
    signal?.throwIfAborted();
  }

  /** Saves the workers from preprocessing again: the jobs' texts, and those that binding may come to parse. */
  private writeTextsFor(jobs: readonly Job[]): void {
    if (this.engine.store.texts.areWritten) return;
    const { modules } = this;
    const bound = jobs.flatMap((job) => (job.kind === 'summarize' ? [] : modules.recordOf(job.record)));
    const seen = reachableFrom(bound.flatMap(seenBy), (key) => seenBy(modules.recordOf({ key })));
    const interfaces = [
      ...bound.map(({ interfaceKey = '' }) => modules.recordOf({ key: interfaceKey })),
      ...this.withoutSummary(seen.map((key) => modules.recordOf({ key }))),
    ];
    this.engine.store.texts.write([...jobs.map(({ record }) => record), ...interfaces].map(({ textKey }) => textKey));
    this.engine.store.flush();
  }

  private withoutSummary(records: readonly SectionRef[]): SectionRef[] {
    const { summarized, store } = this.engine;
    const unknown = records.filter((record) => !summarized.has(record));
    const areDone = unknown.length > 0 ? store.areSummarized(unknown.map(({ textKey }) => textKey)) : [];
    for (const [i, { textKey, interfaceKey }] of unknown.entries())
      if (!areDone[i] && interfaceKey === undefined) areDone[i] = store.borrowSummary(textKey);
    for (const record of unknown.filter((_, i) => areDone[i])) summarized.add(record);
    const missing = unknown.filter((_, i) => !areDone[i]);
    for (const { textKey } of missing) cached(this.unparsed, textKey, () => new Set());
    return missing;
  }

  private summaryJobs(records: readonly SectionRef[]): Job[] {
    const byText = new Map(this.withoutSummary(records).map((record) => [record.textKey, record]));
    return largestFirst([...byText.values()]).map((record) => ({ kind: 'summarize', record }));
  }

  async summarize(records: readonly SectionRef[]): Promise<void> {
    const missing = this.withoutSummary(records);
    if (missing.length === 0) return;
    const focus = this.expected === undefined ? [] : [this.expected];
    if (canFocusOn(focus)) {
      // Binding leaves a summary too, so that these are not parsed twice.
      const units = missing.flatMap(({ key, interfaceKey }) => (interfaceKey ? this.snapshot.unitsByKey(key) : []));
      const withCode = units.filter(({ origin }) => origin !== 'builtin');
      await this.runBinding(this.snapshot.unitsSpelling(focus, 'names', withCode), focus);
    }
    await this.run(this.summaryJobs(missing), 'parsing');
  }

  /** Leaves out sections that have not been parsed, and whose text shows that they do not declare the folded name. */
  mayDeclare(records: readonly SectionRef[], key: string): SectionRef[] {
    const { texts } = this.engine.store;
    const unparsed = canFocusOn([key]) ? this.withoutSummary(records) : [];
    const lacking = new Set(
      unparsed.filter(({ textKey }) => texts.has(textKey) && !mayDeclare(texts.text(textKey), key)),
    );
    return records.filter((record) => !lacking.has(record));
  }

  /** Undefined until `bind` has been through the unit. */
  boundOf(unit: IndexedUnit): Bound | undefined {
    const bound = this.engine.bindingStates.get(unit.implementation);
    return bound?.isTemplate ? this.done.templates.get(unit) : bound;
  }

  /** None until `bindAround` has bound only a part of the unit. */
  focusedOf(unit: IndexedUnit): Bound[] {
    return [...(this.done.focused.get(unit)?.values() ?? [])];
  }

  async bind(units: readonly IndexedUnit[], index: Index): Promise<void> {
    const { engine } = this;
    const { templates } = this.done;
    tuneIfLong(this.start);
    const bindPlainly = (some: readonly IndexedUnit[]): Promise<void> => this.bindPlainly(some);
    await bindPlainly(units);
    for (const unit of units) {
      if (!engine.bindingStates.get(unit.implementation)?.isTemplate || templates.has(unit)) continue;
      const key = await bindTemplates(unit, index, { store: engine.store, modules: this.modules }, bindPlainly);
      templates.set(unit, { key, ...engine.store.bindings.state(key) });
    }
  }

  /**
   * For each unit, a binding that covers at least the declarations that spell one of the names. Only a unit's first
   * question is focused: one that is asked about twice will be asked about again. That does not go for a variant.
   */
  async bindAround(units: readonly IndexedUnit[], focus: Focus, index: Index): Promise<Bound[]> {
    const unbound = canFocusOn(focus) ? this.withoutBinding(units) : [];
    this.withoutSummary(unbound.map(({ implementation }) => implementation));
    const firstParses = unbound.filter(({ implementation: { key, textKey }, standing }) => {
      const foci = standing === 'variant' ? cached(this.unparsed, key, () => new Set()) : this.unparsed.get(textKey);
      return foci !== undefined && foci.add(focus.join()).size <= MOST_FOCI;
    });
    const keyOf = ({ implementation }: IndexedUnit): string => focusedKey(implementation.key, focus);
    const stored = firstParses.length > 0 ? this.engine.store.bindings.states(firstParses.map(keyOf)) : [];
    const lacking = firstParses.filter((_, i) => !stored[i]);
    const isVariant = ({ standing }: IndexedUnit): boolean => standing === 'variant';
    const variants = await this.withoutReusable(lacking.filter(isVariant), 'bind');
    await this.runBinding([...lacking.filter((unit) => !isVariant(unit)), ...variants], focus);
    const keys = unbound.map(keyOf);
    const focused = new Map<IndexedUnit, Bound>();
    for (const [i, state] of this.engine.store.bindings.states(keys).entries())
      if (state && !state.isTemplate) focused.set(unbound[i] as IndexedUnit, { key: keys[i] as string, ...state });
    for (const [unit, bound] of focused) cached(this.done.focused, unit, () => new Map()).set(bound.key, bound);
    const others = units.filter((unit) => !focused.has(unit));
    await this.bind(others, index);
    return units.map((unit) => focused.get(unit) ?? present(this.boundOf(unit), 'the binding of a unit'));
  }

  /** Loads the stored bindings, and returns the units that have none. */
  private withoutBinding(units: readonly IndexedUnit[]): IndexedUnit[] {
    const { bindingStates, store } = this.engine;
    const unknown = units.filter(({ implementation }) => !bindingStates.has(implementation));
    const states = store.bindings.states(unknown.map(({ implementation }) => implementation.key));
    return unknown.filter(({ implementation }, i) => {
      const state = states[i];
      if (state) bindingStates.set(implementation, { key: implementation.key, ...state });
      return !state;
    });
  }

  private async bindPlainly(units: readonly IndexedUnit[]): Promise<void> {
    const missing = this.withoutBinding(units);
    if (missing.length === 0) return;
    await this.runUnlessReusable(missing, 'bind');
    this.withoutBinding(missing);
  }

  /** The names that mean something else to a unit than to its instance in another snapshot. */
  changedSince(former: IndexedUnit, unit: IndexedUnit): { names: ChangedNames; isSpelled: boolean } {
    const { reuse } = this.done;
    const names = reuse.changedSince(former, unit);
    return { names, isSpelled: names === 'everything' || reuse.spells(unit, names) };
  }

  /** Those whose bodies come out as before, although they spell changed names. They keep their bindings, if they had any. */
  async checkingAlike(changed: readonly Successor[]): Promise<Successor[]> {
    const { engine, modules } = this;
    const yieldIfDue = engine.throttle.yielder(this.options.background, () => this.options.signal?.throwIfAborted());
    const alike: Successor[] = [];
    let unlike = 0;
    for (const one of changed) {
      const outcome = modules.checksAlike(one.former.implementation, one.unit.implementation, [...one.names]);
      if (outcome) alike.push(one);
      else if (outcome === false && ++unlike > alike.length + MOST_IN_VAIN) break;
      await yieldIfDue();
    }
    const states = engine.store.bindings.states(alike.map(({ former }) => former.implementation.key));
    const sound = alike.filter((_, i) => states[i] && !states[i].failure);
    engine.saveImportsOf(sound.map(({ unit }) => unit.implementation));
    engine.store.bindings.saveSame(
      sound.map(({ former, unit: { implementation } }) => ({
        key: implementation.key,
        sees: seenBy(modules.recordOf(implementation)),
        earlierKey: former.implementation.key,
      })),
    );
    return alike.filter((_, i) => !states[i]?.failure);
  }

  /** In the units' order. */
  async check(units: readonly IndexedUnit[], pass: Pass): Promise<Bound[]> {
    const { bindings } = this.engine.store;
    const keys = units.map(({ implementation }) => asChecked(implementation.key, pass));
    const stored = bindings.states(keys);
    const missing = units.filter((_, i) => !stored[i]);
    if (missing.length > 0) await this.runUnlessReusable(missing, pass);
    return keys.map((key, i) => ({ key, ...(stored[i] ?? bindings.state(key)) }));
  }

  private async runUnlessReusable(units: readonly IndexedUnit[], kind: BindingJob['kind']): Promise<void> {
    const lacking = await this.withoutReusable(units, kind);
    // Instances that differ only in what they import can mostly take the first one's result.
    const firsts = new Set(distinctBy(lacking, ({ implementation }) => shapeOf(this.modules.recordOf(implementation))));
    await this.runBinding([...firsts], undefined, kind);
    const others = lacking.filter((unit) => !firsts.has(unit));
    await this.runBinding(await this.withoutReusable(others, kind), undefined, kind);
  }

  private async withoutReusable(units: readonly IndexedUnit[], kind: BindingJob['kind']): Promise<IndexedUnit[]> {
    if (units.length === 0) return [];
    this.engine.saveImportsOf(units.map((unit) => unit.implementation));
    const { background, signal } = this.options;
    const yieldIfDue = this.engine.throttle.yielder(background, () => signal?.throwIfAborted());
    const derived = kind === 'bind' ? undefined : (key: string): string => asChecked(key, kind);
    return this.done.reuse.withoutEarlierBinding(units, yieldIfDue, derived);
  }

  private async runBinding(
    units: readonly IndexedUnit[],
    focus?: Focus,
    kind: BindingJob['kind'] = 'bind',
  ): Promise<void> {
    if (units.length === 0) return;
    const { engine, snapshot } = this;
    const records = largestFirst(units.map((unit) => unit.implementation));
    engine.saveImportsOf(records);
    // Parsed first and once, the imports are not parsed again by each thread that meets them.
    const own = units.map((unit) => unit.interface);
    const imported = new Set([...own, ...records].flatMap((section) => seenBy(this.modules.recordOf(section))));
    const interfaces = [...imported].map(
      (key) => snapshot.unitsByKey(key)[0]?.interface ?? this.modules.recordOf({ key }),
    );
    const bindings = records.map((record): Job => ({ kind, record, focus }));
    // Only workers take the largest, so the main thread would end up waiting for them.
    const largest = bindings.filter(({ record }) => focus && record.length >= INLINE_TEXT);
    await this.run([...largest, ...this.summaryJobs(interfaces), ...bindings.slice(largest.length)], 'binding');
  }
}
