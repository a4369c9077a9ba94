// Has workers parse the interfaces while this thread goes on preprocessing. Nearly any question needs most of them.
import { setMaxListeners } from 'node:events';
import type { SectionText } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import type { Job } from './jobs.ts';
import { INLINE_TEXT, type Scheduler } from './scheduler.ts';

/** In characters. Each batch costs a transaction. */
const BATCH_TEXT = 150_000;

export class ParseAhead {
  private readonly scheduler: Scheduler;
  private readonly store: Store;
  private readonly stopped = new AbortController();
  private jobs: Job[] = [];
  private waitingText = 0;
  private preprocessedText = 0;

  constructor(scheduler: Scheduler, store: Store) {
    this.scheduler = scheduler;
    this.store = store;
    // Each batch that is waiting listens to it.
    setMaxListeners(0, this.stopped.signal);
  }

  add(record: SectionText, unitLength: number): void {
    if (record.length > 0) this.jobs.push({ kind: 'summarize', record });
    this.waitingText += record.length;
    this.preprocessedText += unitLength;
    if (this.waitingText < BATCH_TEXT || this.preprocessedText < INLINE_TEXT) return;
    this.store.flush();
    // What fails here fails again when it is wanted, and is then dealt with.
    this.scheduler.runAside(this.jobs, this.stopped.signal).catch(() => undefined);
    this.jobs = [];
    this.waitingText = 0;
  }

  /** What has not been started by now waits until it is wanted. */
  stop(): void {
    this.stopped.abort();
  }
}
