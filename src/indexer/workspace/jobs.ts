// The two kinds of work that any thread can do.
import { EMPTY_SECTION, failedBinding, type Modules } from '../graph/modules.ts';
import type { SectionRef } from '../store/records.ts';
import type { Store } from '../store/store.ts';

export interface Job {
  kind: 'summarize' | 'bind';
  record: SectionRef;
}

/** What a worker is sent. */
export interface Task {
  job: Job;
  storeFile: string;
  keptText: number;
}

/** A failure of the store, not of the unit. */
export interface JobFailure {
  message: string;
  code?: string;
}

export function keyOfJob({ kind, record }: Job): string {
  return kind === 'bind' ? record.key : record.textKey;
}

function isDone({ kind, record }: Job, store: Store): boolean {
  return kind === 'bind' ? store.hasBinding(record.key) : store.summaryId(record.textKey) !== undefined;
}

export function runJob(job: Job, store: Store, modules: Modules): void {
  if (isDone(job, store)) return;
  if (job.kind === 'bind') modules.bindAndStore(job.record);
  else modules.summarize(job.record);
}

/** Stores why a unit cost a worker its life, so that it costs no other. Any edit of the unit tries again. */
export function giveUp({ kind, record }: Job, reason: string, store: Store, modules: Modules): void {
  if (kind === 'bind') store.saveBinding(record.key, failedBinding(reason));
  else modules.summarize(record, { ...EMPTY_SECTION, refused: reason });
}
