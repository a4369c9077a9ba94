// The workspace for one folder and one set of flags. It is opened on first use, and anew whenever the settings change.
// It knows nothing of clients.

import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { SettingsError } from '../../base/errors.ts';
import { SETTINGS_FILE } from '../../base/file-kinds.ts';
import { messageOf } from '../../base/json.ts';
import { VERSION } from '../../base/version.ts';
import { type CallOptions, Workspace } from '../../indexer/index.ts';
import type { Options } from '../options.ts';
import { writeLog } from './log.ts';
import { logFileOf, resolveSettings, type Settings, withSettingsKey } from './settings.ts';

interface Opened {
  settings: Settings;
  workspace: Workspace;
  /** How many calls are using it. They may finish after it has been replaced. */
  users: number;
}

export class WorkspaceHost {
  /** The client's root folder, which stands in for the start folder. */
  clientRoot: string | undefined;
  private opened: Opened | undefined;
  private readonly replaced = new Set<Opened>();
  private changedBeforeOpening: string[] = [];
  private closed = false;

  constructor(
    readonly flags: Options,
    readonly startFolder: string,
    /** The process goes on after a call, so the index is kept warm. */
    readonly serving: boolean,
  ) {}

  get logFile(): string | undefined {
    return this.opened ? this.opened.settings.logFile : logFileOf(this.flags, this.startFolder);
  }

  /** The open workspace's settings. They are the same object until they change. */
  get settings(): Settings | undefined {
    return this.opened?.settings;
  }

  get isLoaded(): boolean {
    return this.opened?.workspace.isLoaded ?? false;
  }

  /** Why nothing may be written or built under the settings as they are now, if that is so. */
  readonlyBecause(): string | undefined {
    if (!this.isReadonly()) return undefined;
    return this.flags.readonly ? 'pasgraph was started with --readonly' : `${SETTINGS_FILE} sets readonly`;
  }

  private isReadonly(): boolean {
    return this.flags.readonly ?? this.settingsIfValid()?.readonly ?? false;
  }

  /** The settings as they are now, or else the last that were valid. No tool runs until invalid ones are fixed. */
  settingsIfValid(): Settings | undefined {
    try {
      return resolveSettings(this.flags, this.startFolder, this.clientRoot);
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      return this.opened?.settings;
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

  /** Brings the index up to date with the disk. */
  refresh(call?: CallOptions): Promise<void> {
    return this.use((workspace) => workspace.ask(() => undefined, call));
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
      opened.workspace
        .close()
        .catch((error) => writeLog(this.logFile, `closing a workspace failed: ${messageOf(error)}`));
    }
  }

  /** The files that have changed since this was last called. Undefined until a workspace is open. */
  takeChangedFiles(): string[] | undefined {
    return this.opened && [...this.changedBeforeOpening.splice(0), ...this.opened.workspace.takeChangedFiles()];
  }

  /** Opens no workspace from now on, and closes those that are open once `pending` has ended. */
  async close(pending: Promise<void>): Promise<void> {
    this.closed = true;
    await pending;
    await Promise.all([...this.replaced, this.opened].map((opened) => opened?.workspace.close()));
  }
}
