// The process's hold on a workspace, which all its clients share. It opens the workspace on first use,
// and anew whenever the settings change.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { SettingsError } from '../base/errors.ts';
import { messageOf } from '../base/json.ts';
import { depart } from '../edit/write/presence.ts';
import { Workspace } from '../indexer/index.ts';
import { type Access, CallLocks, LOCAL_ACCESS } from './gate.ts';
import { writeLog } from './log.ts';
import type { Options } from './options.ts';
import { logFileOf, resolveSettings, SETTINGS_FILE, type Settings, withSettingsKey } from './settings.ts';
import { takeTokens } from './tokens.ts';
import { VERSION } from './version.ts';

interface Opened {
  settings: Settings;
  workspace: Workspace;
  /** The calls under way, which may finish after it has been replaced. */
  users: number;
}

/** One client. */
export interface Caller {
  /** What its transport grants. The settings can take more away. */
  readonly access: Access;
}

export class Session {
  readonly flags: Options;
  /** A client is connected, and the index is kept warm for it. */
  readonly serving: boolean;
  readonly startFolder: string;
  /** The MCP root that stands in for the start folder. */
  clientRoot: string | undefined;
  /** Whoever started the process. */
  readonly owner: Caller = { access: LOCAL_ACCESS };
  readonly locks = new CallLocks();
  /** The changes that each caller has yet to be told of, from its first answer on. */
  private readonly untold = new Map<Caller, Set<string>>();
  private opened: Opened | undefined;
  private readonly replaced = new Set<Opened>();
  private changedBeforeOpening: string[] = [];
  private closed = false;

  constructor(flags: Options, startFolder: string, serving: boolean) {
    takeTokens();
    this.flags = flags;
    this.startFolder = startFolder;
    this.serving = serving;
  }

  get logFile(): string | undefined {
    return this.opened ? this.opened.settings.logFile : logFileOf(this.flags, this.startFolder);
  }

  /** Those of the open workspace. They are the same object until they change. */
  get settings(): Settings | undefined {
    return this.opened?.settings;
  }

  get isLoaded(): boolean {
    return this.opened?.workspace.isLoaded ?? false;
  }

  log(message: string): void {
    writeLog(this.logFile, message);
  }

  /** What the caller may do under the settings as they are now. */
  accessOf({ access }: Caller): Access {
    if (access.readonlyBecause !== undefined || !this.isReadonly()) return access;
    const cause = this.flags.readonly ? 'pasgraph was started with --readonly' : `${SETTINGS_FILE} sets readonly`;
    return { ...access, readonlyBecause: cause };
  }

  private isReadonly(): boolean {
    try {
      return this.flags.readonly ?? resolveSettings(this.flags, this.startFolder, this.clientRoot).readonly;
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      // No tool runs until they are mended.
      return this.opened?.settings.readonly ?? false;
    }
  }

  /** Runs work on the workspace that the settings now describe. Throws SettingsError. */
  async use<T>(work: (workspace: Workspace, settings: Settings) => Promise<T> | T, skipCheck = false): Promise<T> {
    const opened = (skipCheck ? this.opened : undefined) ?? this.open();
    opened.users++;
    try {
      return await work(opened.workspace, opened.settings);
    } catch (error) {
      throw error instanceof SettingsError ? withSettingsKey(error, opened.settings, this.flags) : error;
    } finally {
      opened.users--;
      if (this.replaced.size > 0) this.closeUnused();
    }
  }

  private open(): Opened {
    if (this.closed) throw new Error('the session was closed');
    const settings = resolveSettings(this.flags, this.startFolder, this.clientRoot);
    const before = this.opened;
    if (before && isDeepStrictEqual(before.settings, settings)) return before;
    const log = (message: string): void => writeLog(settings.logFile, message);
    const workspace = new Workspace({ ...settings.workspace, environment: process.env, log });
    log(`pasgraph ${VERSION} opened ${workspace.root}`);
    if (settings.workspace.workingFolder !== this.startFolder) {
      workspace.notes.add("The client's MCP root was taken as the working folder.");
    }
    if (before) {
      const edited =
        before.settings.root === settings.root && !isDeepStrictEqual(before.settings.stored, settings.stored);
      this.changedBeforeOpening = edited
        ? [path.join(settings.root, SETTINGS_FILE), ...before.workspace.takeChangedFiles()]
        : [];
      this.replaced.add(before);
    }
    this.opened = { settings, workspace, users: 0 };
    if (this.serving) workspace.keepWarm();
    return this.opened;
  }

  private closeUnused(): void {
    for (const opened of this.replaced) {
      if (opened.users > 0) continue;
      this.replaced.delete(opened);
      opened.workspace.close().catch((error) => this.log(`closing a workspace failed: ${messageOf(error)}`));
    }
  }

  /** The files that have changed since the caller last asked. */
  takeChangedFiles(caller: Caller): string[] {
    if (!this.opened) return [];
    const { workspace } = this.opened;
    for (const file of [...this.changedBeforeOpening.splice(0), ...workspace.takeChangedFiles()])
      for (const files of this.untold.values()) files.add(file);
    const files = this.untold.get(caller) ?? [];
    this.untold.set(caller, new Set());
    return [...files];
  }

  forget(caller: Caller): void {
    this.untold.delete(caller);
    depart(caller);
  }

  /** A write that has begun is finished first. */
  async close(): Promise<void> {
    this.closed = true;
    await this.locks.afterEffects();
    depart(this.owner);
    await Promise.all([...this.replaced, this.opened].map((opened) => opened?.workspace.close()));
  }
}
