// What the hook remembers of a session: one small file, only ever appended to, as hooks run side by side.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';

const MINUTE_MS = 60_000;
const QUIET_AFTER_DENIAL_MS = 10 * MINUTE_MS;
const QUIET_AFTER_CALL_MS = 5 * MINUTE_MS;
const KEPT_MS = 7 * 24 * 60 * MINUTE_MS;
const EXTENSION = '.session';

export class SessionMemory {
  /** Each line has a time. A denial's line goes on with a space and the command, which holds no line break. */
  private readonly file: string;

  constructor(session: string, cacheFolder = envPaths('pasgraph', { suffix: '' }).cache) {
    const name = session.replace(/[^a-z\d-]/g, (other) => `_${other.charCodeAt(0).toString(16)}_`);
    this.file = resolve(cacheFolder, 'hook', `id-${name}${EXTENSION}`);
  }

  letsThrough(command: string): boolean {
    if (!existsSync(this.file)) return false;
    const now = Date.now();
    return readFileSync(this.file, 'utf8')
      .split('\n')
      .some((line) => {
        const [, time, denied] = /^(\d+)(?: (.*))?$/s.exec(line) ?? [];
        // The clock may have been set back since.
        const elapsed = Math.abs(now - Number(time));
        return denied === command || elapsed < (denied === undefined ? QUIET_AFTER_CALL_MS : QUIET_AFTER_DENIAL_MS);
      });
  }

  noteCall(): void {
    this.append(`${Date.now()}`);
    forgetOldSessions(dirname(this.file));
  }

  noteDenial(command: string): void {
    this.append(`${Date.now()} ${command}`);
  }

  private append(line: string): void {
    if (!existsSync(this.file)) mkdirSync(dirname(this.file), { recursive: true });
    appendFileSync(this.file, `\n${line}`, { mode: 0o600 });
  }
}

/** Deletes only a few at a time, and never on a denial, which has the least time to spare. */
function forgetOldSessions(folder: string): void {
  const names = readdirSync(folder).filter((name) => name.endsWith(EXTENSION));
  const start = Math.floor(Math.random() * names.length);
  for (const name of [...names.slice(start), ...names.slice(0, start)].slice(0, 8)) {
    const file = join(folder, name);
    const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > KEPT_MS) rmSync(file, { force: true });
  }
}
