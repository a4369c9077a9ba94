// The kinds of work that any thread can do.

import type { Cause } from '../../../base/messages/causes.ts';
import { type Focus, focusedKey } from '../../graph/focus.ts';
import { EMPTY_SECTION, failedBinding, type Modules } from '../../graph/modules.ts';
import { asChecked, type Pass } from '../../graph/section-records.ts';
import type { SectionRef, SectionText } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';

export type Job = { kind: 'summarize'; record: SectionText } | BindingJob;

export interface BindingJob {
  kind: 'bind' | Pass;
  record: SectionRef;
  focus?: Focus | undefined;
}

/** What a worker is sent. It takes those of the jobs that it can claim. */
export interface Task {
  jobs: readonly Job[];
  claims: Int32Array;
  lane: number;
  storeFile: string;
  keptText: number;
  /** Drop the modules of earlier batches, which may be stale and would pile up. */
  dropsModules: boolean;
}

/** A failure of the store, not of the unit. */
export interface JobFailure {
  message: string;
  code?: string;
}

function bindingKeyOf({ kind, record, focus }: BindingJob): string {
  if (kind !== 'bind') return asChecked(record.key, kind);
  return focus ? focusedKey(record.key, focus) : record.key;
}

export function isSameJob(first: Job, second: Job): boolean {
  if (first.record.textKey !== second.record.textKey) return false;
  if (first.kind === 'summarize' || second.kind === 'summarize') return first.kind === second.kind;
  return bindingKeyOf(first) === bindingKeyOf(second);
}

function isDone(job: Job, store: Store): boolean {
  return job.kind !== 'summarize'
    ? store.bindings.has(bindingKeyOf(job))
    : store.summaryId(job.record.textKey) !== undefined;
}

/** Tells whether there was anything left to do. */
export function runJob(job: Job, store: Store, modules: Modules): boolean {
  if (isDone(job, store)) return false;
  if (job.kind === 'summarize') modules.summarize(job.record);
  else if (job.kind !== 'bind') modules.checkAndStore(job.record, job.kind);
  else modules.bindAndStore(job.record, job.focus);
  return true;
}

/** Stores why a unit killed a worker, so that it kills no other. It is retried after any edit of the unit. */
export function giveUp(job: Job, reason: Cause, store: Store, modules: Modules): void {
  if (job.kind !== 'summarize') store.bindings.save(bindingKeyOf(job), failedBinding(reason));
  else modules.summarize(job.record, { ...EMPTY_SECTION, refused: reason });
}
