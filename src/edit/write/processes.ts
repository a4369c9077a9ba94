// Names this process in the files that it leaves beside a journal, and tells whether another one has ended.
import { createHash, randomBytes } from 'node:crypto';
import os from 'node:os';

const TAG = /^(\w+)-(\d+)-\w+$/;

function thisMachine(): string {
  return createHash('sha256').update(os.hostname()).digest('hex').slice(0, 8);
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The machine, the process and a random part. */
export function newTag(): string {
  return `${thisMachine()}-${process.pid}-${randomBytes(4).toString('hex')}`;
}

/** The tag in a file's name, if it has one after the prefix. */
export function tagIn(name: string, prefix: string): string | undefined {
  const tag = name.slice(prefix.length);
  return name.startsWith(prefix) && TAG.test(tag) ? tag : undefined;
}

/** For a tag that this process does not hold. Whether one on another machine has ended cannot be told. */
export function hasEnded(tag: string): boolean {
  const [, machine, pid] = TAG.exec(tag) ?? [];
  return machine === thisMachine() && (Number(pid) === process.pid || !isRunning(Number(pid)));
}
