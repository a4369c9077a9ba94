// Runs jobs: small batches on this thread, where starting a worker would cost more, and the rest on all threads.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { lazy } from '../../../base/collections.ts';
import { because } from '../../../base/messages/causes.ts';
import { Modules } from '../../graph/modules.ts';
import { CacheLost, isStoreError } from '../../store/faults.ts';
import type { Store } from '../../store/store.ts';
import type { KeptModules } from '../state/kept-modules.ts';
import { type Budget, budgetFor } from './budget.ts';
import { Claims } from './claims.ts';
import { giveUp, isSameJob, type Job, runJob } from './jobs.ts';
import { Pool } from './pool.ts';
import { tuneIfLarge } from './v8-flags.ts';

/** In characters of source: about what this thread gets through while workers would be starting. */
export const INLINE_TEXT = 600_000;
/** Each worker gets a copy of a round's jobs. */
const ROUND_JOBS = 256;
const PROGRESS_EVERY_MS = 200;
const THIS_LANE = 1;

export interface RunOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
  /** Low priority: it yields to every other batch, and if large runs only on the workers. */
  background?: boolean;
  /** With `background`: a question is likely to need it soon. The workers take it however small, and yield only if needed. */
  isAhead?: boolean;
  /** Called if workers are to take part, which see only what is in the store. */
  beforeWorkers?: () => void;
}

interface Round {
  jobs: readonly Job[];
  claims: Claims;
  /** What this thread does its next job with, if it takes part. */
  modules: (() => Modules) | undefined;
  usesWorkers: boolean;
  dropsModules: boolean;
  report(): void;
}

export class Scheduler {
  /** How many jobs of each kind have been run. */
  readonly counts = { summarize: 0, bind: 0, check: 0, bugs: 0 };
  /** How many units the graph in memory has. */
  unitCount = 0;
  private readonly pool = new Pool();
  private readonly foreground = new Set<Promise<unknown>>();
  private readonly inBackground = new Map<Round, RunOptions>();
  private closed = false;

  constructor(
    private readonly store: Store,
    private readonly kept: KeptModules,
  ) {}

  private get budget(): Budget {
    return budgetFor(this.unitCount, this.pool.cores);
  }

  /** For work that will soon come: a worker takes as long to start as to parse a large unit. */
  startWorkers(): void {
    const claims = Claims.forJobs(0).shared;
    const task = {
      jobs: [],
      claims,
      lane: THIS_LANE + 1,
      storeFile: this.store.file,
      keptText: 0,
      dropsModules: false,
    };
    // Whatever fails here fails again with the first job, which reports it.
    if (!this.closed) this.pool.run(task).catch(() => undefined);
  }

  /** Jobs start in the order given. */
  async run(jobs: readonly Job[], options: RunOptions): Promise<void> {
    if (jobs.length === 0) return;
    tuneIfLarge(this.unitCount);
    const length = jobs.reduce((sum, { record }) => sum + record.length, 0);
    const usesWorkers = options.isAhead || length >= INLINE_TEXT || jobs.some((job) => this.isUnderWay(job));
    if (usesWorkers) options.beforeWorkers?.();
    const batch = this.runBatch(jobs, usesWorkers, options);
    if (options.background) return batch;
    for (const [{ claims }, { isAhead }] of this.inBackground) if (usesWorkers || !isAhead) claims.holdUp(true);
    this.foreground.add(batch);
    return batch.finally(() => this.foreground.delete(batch));
  }

  /** Whether a worker has started on it ahead of time. */
  private isUnderWay(job: Job): boolean {
    for (const [{ jobs, claims }, { isAhead }] of this.inBackground)
      if (isAhead && claims.held.some((held) => isSameJob(jobs[held] as Job, job))) return true;
    return false;
  }

  /** The queries' modules cannot be dropped between two jobs, so a large batch has its own. Focused jobs load little. */
  private modulesFor(usesWorkers: boolean, isFocused: boolean): () => Modules {
    const kept = this.kept.current;
    const own = lazy(() => new Modules(this.store));
    return () => {
      const { keptText } = this.budget;
      if (!usesWorkers || (isFocused && kept.loadedText < keptText / 2)) return kept;
      own().trim(keptText);
      return own();
    };
  }

  private async runBatch(all: readonly Job[], usesWorkers: boolean, options: RunOptions): Promise<void> {
    const isFocused = all.some((job) => job.kind === 'bind' && job.focus);
    const modules = usesWorkers && options.background ? undefined : this.modulesFor(usesWorkers, isFocused);
    for (let first = 0; first < all.length; first += ROUND_JOBS) {
      const jobs = all.slice(first, first + ROUND_JOBS);
      const claims = Claims.forJobs(jobs.length);
      const report = (): void => options.onProgress?.(first + claims.finished, all.length);
      const dropsModules = first === 0 && !isFocused;
      await this.runRound({ jobs, claims, modules, usesWorkers, dropsModules, report }, options);
    }
  }

  private async runRound(round: Round, options: RunOptions): Promise<void> {
    const { signal, background } = options;
    const { jobs, claims, report } = round;
    const holdUp = (): void => claims.holdUp(true);
    const timer = setInterval(report, PROGRESS_EVERY_MS);
    signal?.addEventListener('abort', holdUp);
    if (background) this.inBackground.set(round, options);
    try {
      while (claims.finished < jobs.length && !this.closed) {
        while (background && this.foreground.size > 0) await Promise.allSettled(this.foreground);
        signal?.throwIfAborted();
        claims.holdUp(false);
        await this.runLanes(round);
      }
      report();
    } finally {
      holdUp();
      clearInterval(timer);
      signal?.removeEventListener('abort', holdUp);
      this.inBackground.delete(round);
      for (const job of claims.worked) this.counts[(jobs[job] as Job).kind]++;
    }
  }

  /** Until nothing is left to claim. A worker that is still starting by then is not waited for. */
  private async runLanes(round: Round): Promise<void> {
    const lanes = Array.from({ length: round.usesWorkers ? this.budget.workers : 0 }, (_, i) => THIS_LANE + 1 + i);
    const workers = Promise.all(lanes.map((lane) => this.runInWorker(round, lane)));
    workers.catch(() => round.claims.holdUp(true));
    if (round.modules) await this.runHere(round, round.modules);
    if (round.claims.finished < round.jobs.length) await workers;
  }

  private async runHere({ jobs, claims, usesWorkers }: Round, nextModules: () => Modules): Promise<void> {
    // A job on this thread cannot be interrupted, and clients wait while it runs.
    const fits = (job: Job): boolean => job.record.length < INLINE_TEXT && !(usesWorkers && this.isUnderWay(job));
    for (;;) {
      await nextTurn();
      const job = this.closed ? undefined : claims.claim(THIS_LANE, (free) => fits(jobs[free] as Job));
      if (job === undefined) return;
      const modules = nextModules();
      try {
        claims.finish(job, runJob(jobs[job] as Job, this.store, modules));
      } catch (error) {
        if (error instanceof CacheLost || isStoreError(error)) throw error;
        giveUp(jobs[job] as Job, because('binder-failed', String(error), false), this.store, modules);
        claims.finish(job, true);
      }
    }
  }

  private async runInWorker({ jobs, claims, dropsModules }: Round, lane: number): Promise<void> {
    const { store } = this;
    const { keptText } = this.budget;
    const task = { jobs, claims: claims.shared, lane, storeFile: store.file, keptText, dropsModules };
    for (let reason = await this.pool.run(task); reason !== undefined; reason = await this.pool.run(task)) {
      // A worker that cannot even start fails a job too, or the batch would never end.
      const job = this.closed ? undefined : (claims.heldBy(lane) ?? claims.claim(lane));
      if (job === undefined) return;
      giveUp(jobs[job] as Job, reason, this.store, this.kept.current);
      claims.finish(job, true);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool.close();
  }
}
