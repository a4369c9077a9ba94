// The clients of a process: each one's access, the call locks, and the file changes that each has yet to be told of.
import { depart } from '../edit/write/presence.ts';
import { type Access, type Caller, CallLocks, LOCAL_ACCESS } from './clients/gate.ts';
import { takeTokens } from './clients/tokens.ts';
import type { Options } from './options.ts';
import { WorkspaceHost } from './workspace/host.ts';
import { writeLog } from './workspace/log.ts';

export class Session {
  readonly workspace: WorkspaceHost;
  /** Whoever started the process. */
  readonly owner: Caller = { access: LOCAL_ACCESS };
  readonly locks = new CallLocks();
  /** The changes that each caller has yet to be told of, from its first answer on. */
  private readonly untold = new Map<Caller, Set<string>>();

  constructor(flags: Options, startFolder: string, serving: boolean) {
    takeTokens();
    this.workspace = new WorkspaceHost(flags, startFolder, serving);
  }

  log(message: string): void {
    writeLog(this.workspace.logFile, message);
  }

  /** What the caller may do under the settings as they are now. */
  accessOf({ access }: Caller): Access {
    return { ...access, readonlyBecause: access.readonlyBecause ?? this.workspace.readonlyBecause() };
  }

  /** The files that have changed since the caller last asked. */
  takeChangedFiles(caller: Caller): string[] {
    const changed = this.workspace.takeChangedFiles();
    if (!changed) return [];
    for (const file of changed) for (const files of this.untold.values()) files.add(file);
    const files = this.untold.get(caller) ?? [];
    this.untold.set(caller, new Set());
    return [...files];
  }

  forget(caller: Caller): void {
    this.untold.delete(caller);
    depart(caller);
  }

  /** A write that has begun is finished first. */
  close(): Promise<void> {
    return this.workspace.close(this.locks.afterEffects().then(() => depart(this.owner)));
  }
}
