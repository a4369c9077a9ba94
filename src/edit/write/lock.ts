// Lets one process at a time write a workspace. Each makes a lock file of its own and goes ahead only if it then sees
// no other, so a dead process's file can be removed by anyone without a race.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { QueryError } from '../../base/errors.ts';
import { hasEnded, newTag, tagIn } from './processes.ts';

const PREFIX = 'lock-';
/** For a holder on another machine, or one whose process number has been given out again. */
const ABANDONED_AFTER_MS = 20_000;
const MAX_WAIT_MS = 30_000;
const MAX_PAUSE_MS = 40;

/** The holder stood still for so long that another process has taken over, and cleans up after it. */
export class LockLost extends QueryError {}

/** Windows refuses to touch a file that is being deleted, or that a virus scanner has open. The next round tells. */
function mayBeHeld(file: string): boolean {
  try {
    return isHeld(file);
  } catch (error) {
    if (['EPERM', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) return true;
    throw error;
  }
}

/** Removes the file if it is abandoned. */
function isHeld(file: string): boolean {
  const tag = tagIn(path.basename(file), PREFIX);
  const stats = tag && fs.statSync(file, { throwIfNoEntry: false });
  if (!tag || !stats) return false;
  // The work is synchronous, so this process never meets a lock that it holds itself.
  if (!hasEnded(tag) && Math.abs(Date.now() - stats.mtimeMs) < ABANDONED_AFTER_MS) return true;
  fs.rmSync(file, { force: true });
  return false;
}

/** `work` must be synchronous, and call `keep` before each step. */
export async function withLock<T>(folder: string, work: (keep: () => void) => T): Promise<T> {
  const own = PREFIX + newTag();
  const file = path.join(folder, own);
  const keep = (): void => {
    if (!fs.existsSync(file))
      throw new LockLost('busy', 'This change took so long that another process has taken it back.');
    fs.utimesSync(file, new Date(), new Date());
  };
  for (const giveUpAt = Date.now() + MAX_WAIT_MS; Date.now() < giveUpAt; await sleep(Math.random() * MAX_PAUSE_MS)) {
    fs.closeSync(fs.openSync(file, 'w'));
    try {
      const others = fs.readdirSync(folder).filter((name) => name !== own);
      if (!others.some((name) => mayBeHeld(path.join(folder, name)))) return work(keep);
    } finally {
      try {
        fs.unlinkSync(file);
      } catch {
        // It then counts as abandoned, and the work's own result matters more.
      }
    }
  }
  throw new QueryError('busy', 'Another pasgraph is still writing this workspace. Try again.');
}
