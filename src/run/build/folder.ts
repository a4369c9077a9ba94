// The folder in which one member is built for one configuration, and the lock that gives it to one build at a time.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stemOf } from '../../base/paths.ts';
import { hashOfBytes, type Project } from '../../indexer/index.ts';

const RETRY_MS = 150;
const HEARTBEAT_MS = 5_000;
/** The id of a process that was killed may be given to another. */
const ABANDONED_AFTER_MS = 120_000;

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function emptyFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  mkdirSync(folder, { recursive: true });
}

/** A name that means nothing to a compiler, a linker or a shell, and that differs where the identities do. */
export function plainName(name: string, identity: string): string {
  const hash = Buffer.from(hashOfBytes(Buffer.from(identity)), 'base64url').toString('hex', 0, 4);
  return `${name.replace(/[^\w.-]+/g, '').slice(0, 32)}-${hash}`;
}

export class BuildFolder {
  readonly top: string;
  /** Compiled units. They are kept from one build to the next. */
  readonly units: string;
  /** What packages compile to: a folder of units for each of Lazarus's, and Delphi's `.dcp` files. */
  readonly packages: string;
  /** What is linked. */
  readonly bin: string;
  /** Sources, projects and option files that are written for one build. */
  readonly source: string;

  /** Code that is built alone has its own, so that it leaves the member's build as it is. */
  constructor(buildFolder: string, { projectFile, platform, configuration, compilerName }: Project, isAlone = false) {
    const variant = `${configuration}-${platform}`;
    this.top = path.join(
      buildFolder,
      plainName(stemOf(projectFile), projectFile),
      plainName(`${isAlone ? 'alone-' : ''}${variant}`, `${isAlone} ${variant} ${compilerName}`),
    );
    this.units = path.join(this.top, 'units');
    this.packages = path.join(this.top, 'packages');
    this.bin = path.join(this.top, 'bin');
    this.source = path.join(this.top, 'source');
  }

  /** Waits until no other build, of any process, has it. Returns what releases it. */
  async lock(signal: AbortSignal): Promise<() => void> {
    const tickets = path.join(this.top, 'lock');
    const ticket = path.join(tickets, `${process.pid}-${randomUUID()}`);
    makeIgnoredFolder(path.dirname(this.top));
    // Whoever sees no ticket but its own has the folder. Two that come together both step back, for different times.
    for (;;) {
      mkdirSync(tickets, { recursive: true });
      writeFileSync(ticket, '');
      const others = namesIn(tickets).filter((name) => name !== path.basename(ticket));
      if (others.every((name) => removeIfAbandoned(path.join(tickets, name)))) break;
      giveUp(ticket);
      await sleep(RETRY_MS * (0.5 + Math.random()));
      signal.throwIfAborted();
    }
    const heartbeat = setInterval(() => touch(ticket), HEARTBEAT_MS).unref();
    return () => {
      clearInterval(heartbeat);
      giveUp(ticket);
    };
  }
}

/** Where the build folder lies in the repository, neither git nor the index must take its files for the user's. */
export function makeIgnoredFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  writeOnce(path.join(folder, '.gitignore'), '*\n');
}

export function writeOnce(file: string, text: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.size !== Buffer.byteLength(text)) writeFileSync(file, text);
}

function touch(file: string, time = new Date()): void {
  try {
    utimesSync(file, time, time);
  } catch {
    // The folder was deleted under the build, which will say so.
  }
}

/** Windows refuses while a virus scanner has the file open. An old date then marks it as abandoned. */
function giveUp(ticket: string): void {
  try {
    rmSync(ticket, { force: true });
  } catch {
    touch(ticket, new Date(0));
  }
}

function removeIfAbandoned(ticket: string): boolean {
  try {
    const stats = statSync(ticket, { throwIfNoEntry: false });
    // Its owner has stepped back and may be writing it again just now, so it must not be removed.
    if (!stats) return true;
    if (Date.now() - stats.mtimeMs < ABANDONED_AFTER_MS && isAlive(Number.parseInt(path.basename(ticket), 10)))
      return false;
    rmSync(ticket, { force: true });
    return true;
  } catch (error) {
    // On Windows, a file that is being deleted cannot be looked at. The next round tells.
    if (['EPERM', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
