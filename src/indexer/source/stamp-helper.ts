// A second thread for the check of the disk, which is most of a server's time for an answer. It only saves time: the main
// thread looks at every file that the helper has not found unchanged since the check began.
import os from 'node:os';
import type { Worker } from 'node:worker_threads';
import { ifPossible } from '../../base/if-possible.ts';
import { SharedStamps } from './shared-stamps.ts';

export interface StampTask {
  /** The files that have joined the list since the last task. */
  added: string[];
  memory: SharedArrayBuffer;
}

/** With fewer, a check takes about two milliseconds. */
const LEAST_FILES = 500;
/** A process that makes one call checks the disk up to so many times. */
const CHECKS_ALONE = 3;
const IDLE_MS = 120_000;

interface Running {
  worker: Worker;
  idle: NodeJS.Timeout;
  /** How many files it knows. */
  told: number;
  /** Used again and again: V8 does not count shared memory, so it lets thousands of dead buffers pile up. */
  stamps: SharedStamps;
}

export class StampHelper {
  private checks = 0;
  private running: Running | undefined;

  /** Sets it going on the files, if that pays. Until `stop`, the map may only gain keys. */
  start(files: ReadonlyMap<string, unknown>): SharedStamps | undefined {
    if (files.size < LEAST_FILES || ++this.checks <= CHECKS_ALONE) return undefined;
    this.running ??= os.availableParallelism() > 1 ? ifPossible(() => this.startThread()) : undefined;
    const { running } = this;
    if (!running || running.stamps.isBusy) return undefined;
    if (running.stamps.room < files.size) running.stamps = SharedStamps.forFiles(2 * files.size);
    const { stamps } = running;
    stamps.begin(files.size);
    const added = running.told < files.size ? [...files.keys()].slice(running.told) : [];
    running.worker.postMessage({ added, memory: stamps.memory } satisfies StampTask);
    running.told = files.size;
    running.idle.refresh();
    return stamps;
  }

  stop(): void {
    clearTimeout(this.running?.idle);
    void this.running?.worker.terminate();
    this.running = undefined;
  }

  private startThread(): Running {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    // The build puts its entry beside the file that holds this code.
    const worker = new Worker(new URL('stamp-worker.js', import.meta.url), {
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    // A helper that has failed confirms nothing.
    worker.on('error', () => undefined).unref();
    const idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    return { worker, idle, told: 0, stamps: SharedStamps.forFiles(0) };
  }
}
