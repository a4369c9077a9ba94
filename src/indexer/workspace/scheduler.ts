// Runs jobs: small batches on this thread, where starting a worker would cost more, and the rest in a piscina pool.
import os from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import type { Modules } from '../graph/modules.ts';
import { CacheLost } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { tuneForLongWork } from './engine-tuning.ts';
import { giveUp, type Job, type JobFailure, keyOfJob, runJob, type Task } from './jobs.ts';

/** In characters of source: about what this thread gets through while workers would be starting. */
const INLINE_TEXT = 600_000;
const MAX_WORKERS = 4;
/** The source whose declarations the workers together keep in memory between jobs. */
const KEPT_TEXT = 3_000_000;
const JOB_TIME_LIMIT_MS = 120_000;
const WORKER_IDLE_MS = 20_000;
const WORKER_STACK_MB = 16;
/** Of all workers together. A unit's tree outlives many collections of a small one, and is copied in each. */
const YOUNG_HEAP_MB = 96;

export interface RunOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
  /** It steps aside for every other batch. */
  background?: boolean;
}

export class Scheduler {
  /** How many jobs of each kind have been run. */
  readonly counts = { summarize: 0, bind: 0 };
  private readonly store: Store;
  private readonly modules: Modules;
  private readonly workers = Math.min(MAX_WORKERS, os.availableParallelism());
  private readonly running = new Map<string, Promise<void>>();
  private readonly foreground = new Set<Promise<unknown>>();
  private pool: Promise<Piscina> | undefined;
  private closed = false;

  constructor(store: Store, modules: Modules) {
    this.store = store;
    this.modules = modules;
  }

  /** Jobs start in the order given. */
  async run(jobs: readonly Job[], options: RunOptions): Promise<void> {
    if (jobs.length === 0) return;
    const inline = jobs.reduce((sum, { record }) => sum + record.length, 0) < INLINE_TEXT;
    let next = 0;
    let done = 0;
    const lane = async (): Promise<void> => {
      while (next < jobs.length && !this.closed) {
        while (options.background && this.foreground.size > 0) await Promise.allSettled(this.foreground);
        options.signal?.throwIfAborted();
        const job = jobs[next++];
        if (job) await this.runOnce(job, inline);
        if (job) options.onProgress?.(++done, jobs.length);
      }
    };
    // With a job in waiting, a worker need not idle while this thread gets round to sending the next.
    const lanes = inline ? 1 : options.background ? this.workers : 2 * this.workers;
    const all = Promise.all(Array.from({ length: lanes }, lane));
    if (!options.background) this.foreground.add(all);
    try {
      await all;
    } finally {
      next = jobs.length;
      this.foreground.delete(all);
    }
  }

  private runOnce(job: Job, inline: boolean): Promise<void> {
    const key = keyOfJob(job);
    let running = this.running.get(key);
    if (!running) {
      running = (inline ? this.runHere(job) : this.runInWorker(job)).finally(() => this.running.delete(key));
      this.running.set(key, running);
      this.counts[job.kind]++;
    }
    return running;
  }

  private async runHere(job: Job): Promise<void> {
    await nextTurn();
    if (!this.closed) runJob(job, this.store, this.modules);
  }

  private async runInWorker(job: Job): Promise<void> {
    this.pool ??= this.startPool();
    const pool = await this.pool;
    let failure: JobFailure | undefined;
    try {
      const task: Task = { job, storeFile: this.store.file, keptText: KEPT_TEXT / this.workers };
      failure = await pool.run(task, { signal: AbortSignal.timeout(JOB_TIME_LIMIT_MS) });
    } catch (error) {
      if (this.closed) return;
      const stuck = error instanceof Error && error.name === 'AbortError';
      const reason = stuck
        ? `it took more than ${JOB_TIME_LIMIT_MS / 1000} s`
        : `a worker failed on it: ${String(error)}`;
      giveUp(job, reason, this.store, this.modules);
    }
    if (failure)
      throw failure.code ? Object.assign(new Error(failure.message), failure) : new CacheLost(failure.message);
  }

  private async startPool(): Promise<Piscina> {
    tuneForLongWork();
    const { Piscina } = await import('piscina');
    const pool = new Piscina({
      // The build puts the worker's entry beside the file that holds this code.
      filename: new URL('worker.js', import.meta.url).href,
      name: 'work',
      minThreads: 0,
      maxThreads: this.workers,
      idleTimeout: WORKER_IDLE_MS,
      resourceLimits: { stackSizeMb: WORKER_STACK_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB / this.workers },
    });
    // A worker that dies without a job has cost nothing.
    return pool.on('error', () => undefined);
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.pool)?.destroy();
  }
}
