// The folder of one debug run, which holds its copy of the program. The next build would replace the original.

import { mkdtempSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { ifPossible } from '../../base/if-possible.ts';
import { explainWriteFailure, makeIgnoredFolder, namesIn } from '../build/folder.ts';

/** Those of a server that was killed, and of programs that were let go. */
const ABANDONED_AFTER_MS = 7 * 24 * 3600 * 1000;

/** What cannot be removed, such as a program that Windows still holds, is left for another time. */
export function removeRunFolder(folder: string): void {
  ifPossible(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/** Throws QueryError. */
export function makeRunFolder(buildFolder: string): string {
  const runs = path.join(buildFolder, 'debug-runs');
  try {
    makeIgnoredFolder(runs);
    for (const folder of namesIn(runs).flatMap((name) => (/^run-\w{6}$/.test(name) ? path.join(runs, name) : [])))
      if (Date.now() - (ifPossible(() => statSync(folder).mtimeMs) ?? Date.now()) > ABANDONED_AFTER_MS)
        removeRunFolder(folder);
    return mkdtempSync(path.join(runs, 'run-'));
  } catch (error) {
    throw explainWriteFailure(error, buildFolder);
  }
}
