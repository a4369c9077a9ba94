// The piscina pool. If a worker dies or hangs, only the job that it held fails.
import { createRequire } from 'node:module';
import os from 'node:os';
import type { Piscina } from 'piscina';
import { because, type Cause } from '../../../base/messages/causes.ts';
import { CacheLost } from '../../store/faults.ts';
import { budgetFor } from './budget.ts';
import { Claims } from './claims.ts';
import type { JobFailure, Task } from './jobs.ts';
import { tuneForWorkers } from './v8-flags.ts';

const JOB_TIME_LIMIT_MS = 120_000;
const WATCH_EVERY_MS = 1000;
const WORKER_IDLE_MS = 20_000;
const WORKER_STACK_MB = 16;
const YOUNG_HEAP_MB = 48;

export class Pool {
  readonly cores = os.availableParallelism();
  private piscina: Piscina | undefined;

  /** Resolves with the reason if the worker was lost. Throws what went wrong with the store. */
  async run(task: Task): Promise<Cause | undefined> {
    this.piscina ??= this.start();
    const watch = watchOver(task);
    let failure: JobFailure | undefined;
    try {
      failure = await this.piscina.run(task, { signal: watch.signal });
    } catch (error) {
      if (watch.signal.aborted) return because('worker-timed-out', JOB_TIME_LIMIT_MS / 1000);
      return because('worker-failed', String(error));
    } finally {
      watch.end();
    }
    if (!failure) return undefined;
    throw failure.code ? Object.assign(new Error(failure.message), failure) : new CacheLost(failure.message);
  }

  private start(): Piscina {
    tuneForWorkers();
    // Not imported, so that a worker starts even while this thread does not yield.
    const library = createRequire(import.meta.url)('piscina') as { Piscina: typeof Piscina };
    const piscina = new library.Piscina({
      // The build puts the worker's entry beside the file that holds this code.
      filename: new URL('worker.js', import.meta.url).href,
      name: 'work',
      minThreads: 0,
      maxThreads: budgetFor(0, this.cores).workers,
      idleTimeout: WORKER_IDLE_MS,
      resourceLimits: { stackSizeMb: WORKER_STACK_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    // A worker that dies while idle fails no job.
    return piscina.on('error', () => undefined);
  }

  async close(): Promise<void> {
    await this.piscina?.destroy();
  }
}

/** The signal fires when the task's lane has held one job for too long. */
function watchOver({ claims, lane }: Task): { signal: AbortSignal; end(): void } {
  const stuck = new AbortController();
  let held: number | undefined;
  let heldMs = 0;
  const timer = setInterval(() => {
    const job = new Claims(claims).heldBy(lane);
    heldMs = job !== undefined && job === held ? heldMs + WATCH_EVERY_MS : 0;
    held = job;
    if (heldMs >= JOB_TIME_LIMIT_MS) stuck.abort();
  }, WATCH_EVERY_MS);
  return { signal: stuck.signal, end: () => clearInterval(timer) };
}
