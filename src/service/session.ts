// The clients of a process: each one's access, the call locks, and the file changes that each has yet to be told of.
import { remembered } from '../base/collections.ts';
import { QueryError } from '../base/errors.ts';
import { messageOf } from '../base/json.ts';
import { depart } from '../edit/write/presence.ts';
import { type Unreported, UnreportedChanges } from './clients/changes.ts';
import { type Access, type Caller, CallLocks, LOCAL_ACCESS } from './clients/gate.ts';
import { Kept } from './clients/kept.ts';
import { takeTokens } from './clients/tokens.ts';
import type { Options } from './options.ts';
import type { Tool } from './tool.ts';
import { WorkspaceHost } from './workspace/host.ts';
import { writeLog } from './workspace/log.ts';

export class Session {
  readonly workspace: WorkspaceHost;
  /** Whoever started the process. */
  readonly owner: Caller = { access: LOCAL_ACCESS };
  readonly locks = new CallLocks();
  private readonly unreported = new UnreportedChanges();
  private readonly kept = new WeakMap<Caller, Kept>();
  /** Those who have called and not yet gone. */
  private readonly callers = new Set<Caller>();
  private readonly endings = new Set<Promise<void>>();

  constructor(flags: Options, startFolder: string, serving: boolean) {
    takeTokens();
    this.workspace = new WorkspaceHost(flags, startFolder, serving);
  }

  log(message: string): void {
    writeLog(this.workspace.logFile, message);
  }

  /** What the caller may do under the settings as they are now. */
  accessOf(caller: Caller): Access {
    const { access } = caller;
    const readonlyBecause = access.readonlyBecause ?? this.workspace.readonlyBecause();
    return { ...access, readonlyBecause, obstacleTo: (tool) => this.obstacleTo(tool, caller) };
  }

  /** Only HTTP has other callers than the owner. */
  private obstacleTo(tool: Tool, caller: Caller): QueryError | undefined {
    if (tool.remoteOnly && caller === this.owner)
      return new QueryError('not-allowed', `${tool.name} is only for clients over HTTP. Here, use your shell.`);
    const settings = tool.lacks && this.workspace.settingsIfValid();
    const lack = settings && tool.lacks?.(settings);
    return lack ? new QueryError('no-program', lack) : undefined;
  }

  keptFor(caller: Caller): Kept {
    return remembered(this.kept, caller, () => {
      this.callers.add(caller);
      return new Kept();
    });
  }

  /** The files that have changed since the caller last asked. */
  takeChangedFiles(caller: Caller): Unreported {
    const changed = this.workspace.takeChangedFiles();
    if (!changed) return { files: [], mayRepeat: false };
    this.unreported.add(changed);
    return this.unreported.take(caller);
  }

  /** For a client that has gone. What was kept for it is ended, and `close` waits for that. */
  forget(caller: Caller): void {
    this.unreported.forget(caller);
    depart(caller);
    this.endKept(caller);
  }

  private endKept(caller: Caller): void {
    const ending = this.keptFor(caller)
      .end()
      .then((failures) => {
        for (const failure of failures) this.log(`ending a client's work failed: ${messageOf(failure)}`);
        this.endings.delete(ending);
      });
    this.endings.add(ending);
    this.callers.delete(caller);
  }

  /** A write that has begun is finished first. */
  close(): Promise<void> {
    for (const caller of this.callers) this.endKept(caller);
    const pending = Promise.all([this.locks.afterEffects(), ...this.endings]);
    return this.workspace.close(pending.then(() => depart(this.owner)));
  }
}
