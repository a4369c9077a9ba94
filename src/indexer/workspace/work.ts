// Works out which sections a question still needs parsed or bound, and has that done.
import { seenBy } from '../graph/section-records.ts';
import type { IndexedUnit } from '../graph/unit-graph.ts';
import type { SectionRef } from '../store/records.ts';
import type { Engine } from './engine.ts';
import type { Index } from './index-view.ts';
import type { Job } from './jobs.ts';
import { Reuse } from './reuse.ts';
import type { Snapshot } from './snapshot.ts';
import { bindTemplates } from './template-bindings.ts';

export interface Progress {
  /** Files are read and preprocessed; then sections are parsed and units bound. */
  phase: 'reading' | 'parsing' | 'binding' | 'building';
  done: number;
  total?: number;
}

export interface WorkOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  background: boolean;
}

/** The binding to read for a unit. */
export interface Bound {
  key: string;
  failure: string | undefined;
}

interface Done {
  /** What a template's binding rests on can change with any edit. */
  templates: Map<IndexedUnit, Bound>;
  reuse: Reuse;
}

const doneBySnapshot = new WeakMap<Snapshot, Done>();

/** In characters. Smaller sections do not keep one worker busy long after the others are done. */
const LARGE_SECTION = 100_000;

/** The others keep their order, since neighbours mostly use the same units. */
function largestFirst(records: readonly SectionRef[]): SectionRef[] {
  const weightOf = ({ length }: SectionRef): number => (length < LARGE_SECTION ? 0 : length);
  return records.toSorted((first, second) => weightOf(second) - weightOf(first));
}

export class Work {
  private readonly engine: Engine;
  private readonly snapshot: Snapshot;
  private readonly options: WorkOptions;
  private readonly reuse: Reuse;
  private readonly templates: Done['templates'];

  constructor(engine: Engine, snapshot: Snapshot, options: WorkOptions) {
    const done = doneBySnapshot.get(snapshot) ?? {
      templates: new Map(),
      reuse: new Reuse(snapshot, engine.store, engine.modules),
    };
    doneBySnapshot.set(snapshot, done);
    this.engine = engine;
    this.snapshot = snapshot;
    this.options = options;
    this.templates = done.templates;
    this.reuse = done.reuse;
  }

  private async run(jobs: readonly Job[], phase: Progress['phase']): Promise<void> {
    const { signal, background, onProgress } = this.options;
    await this.engine.scheduler.run(jobs, {
      signal,
      background,
      onProgress: (done, total) => onProgress?.({ phase, done, total }),
    });
    signal?.throwIfAborted();
  }

  private summaryJobs(records: readonly SectionRef[]): Job[] {
    const { summarized, store } = this.engine;
    const unknown = records.filter((record) => !summarized.has(record));
    const areDone = unknown.length > 0 ? store.areSummarized(unknown.map(({ textKey }) => textKey)) : [];
    for (const record of unknown.filter((_, i) => areDone[i])) summarized.add(record);
    const byText = new Map(unknown.filter((_, i) => !areDone[i]).map((record) => [record.textKey, record]));
    return largestFirst([...byText.values()]).map((record) => ({ kind: 'summarize', record }));
  }

  async summarize(records: readonly SectionRef[]): Promise<void> {
    await this.run(this.summaryJobs(records), 'parsing');
  }

  /** Undefined until `bind` has been through the unit. */
  boundOf(unit: IndexedUnit): Bound | undefined {
    const { implementation } = unit;
    const state = this.engine.bindingStates.get(implementation);
    return state?.isTemplate ? this.templates.get(unit) : state && { key: implementation.key, failure: state.failure };
  }

  templateKeys(): string[] {
    return [...this.templates.values()].map(({ key }) => key);
  }

  async bind(units: readonly IndexedUnit[], index: Index): Promise<void> {
    const { engine, templates } = this;
    const bindPlainly = (some: readonly IndexedUnit[]): Promise<void> => this.bindPlainly(some);
    await bindPlainly(units);
    for (const unit of units) {
      if (!engine.bindingStates.get(unit.implementation)?.isTemplate || templates.has(unit)) continue;
      const key = await bindTemplates(unit, index, engine, bindPlainly);
      templates.set(unit, { key, failure: engine.store.bindingFacts(key).failure });
    }
  }

  /** Notes the bindings that the store has, and gives the units that it has none for. */
  private withoutBinding(units: readonly IndexedUnit[]): IndexedUnit[] {
    const { bindingStates, store } = this.engine;
    const unknown = units.filter(({ implementation }) => !bindingStates.has(implementation));
    if (unknown.length === 0) return unknown;
    const states = store.bindingStates(unknown.map(({ implementation }) => implementation.key));
    return unknown.filter(({ implementation }, i) => {
      const state = states[i];
      if (state) bindingStates.set(implementation, state);
      return !state;
    });
  }

  private async bindPlainly(units: readonly IndexedUnit[]): Promise<void> {
    const { engine } = this;
    const missing = this.withoutBinding(units);
    if (missing.length === 0) return;
    engine.saveSections(this.snapshot.units.map((unit) => unit.interface));
    const stale = missing.filter((unit) => !this.reuse.keepsBinding(unit));
    const records = largestFirst(stale.map((unit) => unit.implementation));
    // Parsed first and once, the imports are not parsed again by each worker that meets them.
    const own = stale.map((unit) => unit.interface);
    const importsOf = (section: SectionRef): string[] => seenBy(engine.modules.recordOf(section));
    const imported = new Set([...own, ...records].flatMap(importsOf));
    const interfaces = [...imported].map((key) =>
      engine.modules.recordOf(this.snapshot.unitsByKey(key)[0]?.interface ?? { key }),
    );
    await this.run(
      [...this.summaryJobs(interfaces), ...records.map((record): Job => ({ kind: 'bind', record }))],
      'binding',
    );
    this.withoutBinding(missing);
  }
}
