// What a worker thread does. It needs nothing but the store: texts and imports come from there, and results go there.
import { Modules } from '../../graph/modules.ts';
import { CacheLost, isStoreError } from '../../store/faults.ts';
import { Store } from '../../store/store.ts';
import { Claims } from './claims.ts';
import { type Job, type JobFailure, runJob, type Task } from './jobs.ts';

let opened: { store: Store; modules: Modules } | undefined;

export function work({ storeFile, jobs, claims: shared, lane, keptText, dropsModules }: Task): JobFailure | undefined {
  if (dropsModules) opened?.modules.trim(0);
  const claims = new Claims(shared);
  try {
    for (let job = claims.claim(lane); job !== undefined; job = claims.claim(lane)) {
      if (!opened) {
        const store = new Store(storeFile);
        opened = { store, modules: new Modules(store) };
      }
      opened.modules.trim(keptText);
      claims.finish(job, runJob(jobs[job] as Job, opened.store, opened.modules));
    }
    return undefined;
  } catch (error) {
    // An error loses its class and its code on the way between threads.
    if (error instanceof CacheLost) return { message: error.message };
    if (isStoreError(error)) return { message: error.message, code: error.code };
    throw error;
  }
}
