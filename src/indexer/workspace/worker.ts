// What a worker thread does. It needs nothing but the store: texts and imports come from there, and results go there.
import { Modules } from '../graph/modules.ts';
import { CacheLost } from '../store/records.ts';
import { isStoreError, Store } from '../store/store.ts';
import { type JobFailure, runJob, type Task } from './jobs.ts';

let opened: { store: Store; modules: Modules } | undefined;

export function work({ storeFile, job, keptText }: Task): JobFailure | undefined {
  try {
    if (!opened) {
      const store = new Store(storeFile);
      opened = { store, modules: new Modules(store) };
    }
    opened.modules.trim(keptText);
    runJob(job, opened.store, opened.modules);
    return undefined;
  } catch (error) {
    // An error loses its class and its code on the way between threads.
    if (error instanceof CacheLost) return { message: error.message };
    if (isStoreError(error)) return { message: error.message, code: error.code };
    throw error;
  }
}
