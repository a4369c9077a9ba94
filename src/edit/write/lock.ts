// Lets one process at a time write a workspace. Each makes a lock file of its own and goes ahead only if it then sees
// no other, so a dead process's file can be removed by anyone without a race.
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { QueryError } from '../../query/errors.ts';

const LOCK_NAME = /^lock-(\w+)-(\d+)-\w+$/;
/** For a holder on another machine, or one whose process number has been given out again. */
const ABANDONED_AFTER_MS = 20_000;
const MAX_WAIT_MS = 30_000;
const MAX_PAUSE_MS = 40;

/** The holder stood still for so long that another process has taken over, and cleans up after it. */
export class LockLost extends QueryError {}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Windows refuses to touch a file that is being deleted, or that a virus scanner has open. The next round tells. */
function mayBeHeld(file: string, thisMachine: string): boolean {
  try {
    return isHeld(file, thisMachine);
  } catch (error) {
    if (['EPERM', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) return true;
    throw error;
  }
}

/** Removes the file if it is abandoned. */
function isHeld(file: string, thisMachine: string): boolean {
  const [, machine, pid] = LOCK_NAME.exec(path.basename(file)) ?? [];
  const stats = pid && fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return false;
  // The work is synchronous, so this process never meets a lock that it holds itself.
  const isDead = machine === thisMachine && (Number(pid) === process.pid || !isRunning(Number(pid)));
  if (!isDead && Math.abs(Date.now() - stats.mtimeMs) < ABANDONED_AFTER_MS) return true;
  fs.rmSync(file, { force: true });
  return false;
}

/** `work` must be synchronous, and call `keep` before each step. */
export async function withLock<T>(folder: string, work: (keep: () => void) => T): Promise<T> {
  const machine = createHash('sha256').update(os.hostname()).digest('hex').slice(0, 8);
  const own = `lock-${machine}-${process.pid}-${randomBytes(4).toString('hex')}`;
  const file = path.join(folder, own);
  const keep = (): void => {
    if (!fs.existsSync(file)) throw new LockLost('This change took so long that another process has taken it back.');
    fs.utimesSync(file, new Date(), new Date());
  };
  for (const giveUpAt = Date.now() + MAX_WAIT_MS; Date.now() < giveUpAt; await sleep(Math.random() * MAX_PAUSE_MS)) {
    fs.closeSync(fs.openSync(file, 'w'));
    try {
      const others = fs.readdirSync(folder).filter((name) => name !== own);
      if (!others.some((name) => mayBeHeld(path.join(folder, name), machine))) return work(keep);
    } finally {
      try {
        fs.unlinkSync(file);
      } catch {
        // It then counts as abandoned, and the work's own result matters more.
      }
    }
  }
  throw new QueryError('Another pasgraph is still writing this workspace. Try again.');
}
