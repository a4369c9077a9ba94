// Works out which sections a question still needs parsed or bound, and has that done.
import type { IndexedUnit } from '../graph/unit-graph.ts';
import type { SectionRecord } from '../store/records.ts';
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

interface Done {
  /** Of the units known to be bound. */
  bindingKeys: Map<IndexedUnit, string>;
  reuse: Reuse;
}

const doneBySnapshot = new WeakMap<Snapshot, Done>();

function largestFirst(records: readonly SectionRecord[]): SectionRecord[] {
  return records.toSorted((first, second) => second.length - first.length);
}

export class Work {
  readonly bindingKeys: Map<IndexedUnit, string>;
  private readonly engine: Engine;
  private readonly snapshot: Snapshot;
  private readonly options: WorkOptions;
  private readonly reuse: Reuse;

  constructor(engine: Engine, snapshot: Snapshot, options: WorkOptions) {
    const done = doneBySnapshot.get(snapshot) ?? {
      bindingKeys: new Map(),
      reuse: new Reuse(snapshot, engine.store, engine.modules),
    };
    doneBySnapshot.set(snapshot, done);
    this.engine = engine;
    this.snapshot = snapshot;
    this.options = options;
    this.bindingKeys = done.bindingKeys;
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

  private summaryJobs(records: readonly SectionRecord[]): Job[] {
    return this.engine.scheduler.pending(largestFirst(records).map((record) => ({ kind: 'summarize', record })));
  }

  async summarize(records: readonly SectionRecord[]): Promise<void> {
    await this.run(this.summaryJobs(records), 'parsing');
  }

  async bind(units: readonly IndexedUnit[], index: Index): Promise<void> {
    const unbound = units.filter((unit) => !this.bindingKeys.has(unit));
    const bindPlainly = (some: readonly IndexedUnit[]): Promise<void> => this.bindPlainly(some);
    await bindPlainly(unbound);
    for (const unit of unbound) {
      const { key, compiler } = unit.implementation;
      const mayHaveTemplates = compiler.family === 'fpc' && this.engine.store.hasLateParameters(key);
      this.bindingKeys.set(unit, mayHaveTemplates ? await bindTemplates(unit, index, this.engine, bindPlainly) : key);
    }
  }

  private async bindPlainly(units: readonly IndexedUnit[]): Promise<void> {
    const { engine } = this;
    const missing = units.filter(({ implementation }) => !engine.store.hasBinding(implementation.key));
    if (missing.length === 0) return;
    engine.saveInterfaces(this.snapshot);
    const stale = missing.filter((unit) => !this.reuse.keepsBinding(unit));
    const records = largestFirst(stale.map((unit) => unit.implementation));
    // Parsed first and once, the imports are not parsed again by each worker that meets them.
    const own = stale.map((unit) => unit.interface);
    const imported = new Set([...own, ...records].flatMap(({ imports }) => imports.flatMap(({ key }) => key ?? [])));
    const interfaces = [...own, ...[...imported].map((key) => engine.interfaceRecord(key))];
    await this.run(
      [...this.summaryJobs(interfaces), ...records.map((record): Job => ({ kind: 'bind', record }))],
      'binding',
    );
  }
}
