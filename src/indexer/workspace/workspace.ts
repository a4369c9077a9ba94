// One workspace: hands each question an index that matches the disk, and keeps that index warm in between.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FileRefused } from '../../base/errors.ts';
import { isInside } from '../../base/paths.ts';
import { Index } from '../api/index.ts';
import { findWorkspaceRoot } from '../project/load.ts';
import type { ProjectSettings, Projects } from '../project/model.ts';
import {
  isLackOfRoom,
  nowhereToWrite,
  type OpenedStore,
  openStore,
  removeAbandonedIndexes,
  reopenStore,
  replaceStore,
} from '../store/cache-file.ts';
import { CacheLost, damage, isStoreError } from '../store/faults.ts';
import type { Progress } from './scheduling/work.ts';
import { Engine } from './state/engine.ts';
import type { Snapshot } from './state/snapshot.ts';
import { Watcher } from './state/watcher.ts';

export interface WorkspaceSettings extends ProjectSettings {
  cacheFolder: string;
  /** Bind library bodies up front too. */
  noLight: boolean;
  log?: (message: string) => void;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Answer from the disk as it was last seen. */
  skipCheck?: boolean;
  /** The question starts programs, and so is not run again for a file that vanishes under it. */
  runsPrograms?: boolean;
  /** Turns the index into the one that the caller may see. */
  view?: ((index: Index) => Promise<Index>) | undefined;
}

const SOURCE_OR_PROJECT = /\.(pas|pp|inc|dpr|dpk|lpr|dproj|groupproj|bdsproj|lpi|lpk|lpg|dfm|fmx|lfm)$/i;
/** Once for a lost row, once for a damaged file, and once for a cache that cannot be written. */
const MAX_RECOVERIES = 3;
/** The pauses before a question is asked again because a file vanished, which give a checkout time to end. */
const RETRY_AFTER_MS = [20, 100, 400, 1000];
/** An agent that has just edited or started will soon ask, and upkeep would be in its way. */
const UPKEEP_AFTER_MS = 3000;

/** A file went while a question was under way, so its answer may rest on parts of two states. */
class FileVanished extends FileRefused {
  constructor(file: string) {
    super(
      'busy',
      `Files kept vanishing during this call, last ${file}. Try again once the checkout or build has ended.`,
    );
  }
}

/** Stops the waiting, not the work: others may be waiting for it too. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export class Workspace {
  readonly root: string;
  readonly settings: WorkspaceSettings;
  /** What went wrong with the cache or the watcher. Neither makes an answer wrong. */
  readonly notes = new Set<string>();
  /** What loading or the background is doing, if anything. */
  progress: Progress | undefined;
  private opened: OpenedStore;
  private engine: Engine;
  private loading: Promise<unknown> = Promise.resolve();
  private readonly loadListeners = new Set<(progress: Progress) => void>();
  private readonly changed = new Set<string>();
  private watcher: Watcher | undefined;
  private warming: AbortController | undefined;
  /** The snapshot that the background has been started on. */
  private warmed: Snapshot | undefined;
  private background: Promise<void> = Promise.resolve();
  private watched: Projects | undefined;
  /** What the engine was closed for, until another has started. */
  private unrecovered: unknown;
  private closed = false;

  /** It reads no project yet. Throws SettingsError. */
  constructor(settings: WorkspaceSettings) {
    this.settings = settings;
    this.root = findWorkspaceRoot(settings);
    this.opened = openStore(settings.cacheFolder, this.root);
    this.engine = this.startEngine();
  }

  private startEngine(): Engine {
    if (this.opened.note) this.notes.add(this.opened.note);
    try {
      return new Engine(this.opened.store, this.settings);
    } catch (error) {
      if (!isStoreError(error) || this.opened.temporaryFolder) throw error;
      this.opened.store.close();
      this.opened = replaceStore(this.opened.store.file, error);
      return this.startEngine();
    }
  }

  get cacheFile(): string {
    return this.opened.store.file;
  }

  /** Whether the units are known, so that a question need not wait for more than its own work. */
  get isLoaded(): boolean {
    return this.engine.snapshot !== undefined;
  }

  /** How much work this process has done: graphs built, units preprocessed, sections summarized on their own, units bound. */
  get work(): { graphs: number; preprocessed: number; summarized: number; bound: number } {
    const { summarize, bind } = this.engine.scheduler.counts;
    return { graphs: this.engine.graphs, preprocessed: this.engine.scans.count, summarized: summarize, bound: bind };
  }

  /** The files that have changed, come or gone since this was last called. */
  takeChangedFiles(): string[] {
    const files = [...this.changed].sort();
    this.changed.clear();
    return files;
  }

  /**
   * The question may be run again, if the cache fails or a file vanishes under it. Throws SettingsError for settings
   * that are wrong, and FileRefused if files do not stop vanishing.
   */
  async ask<T>(question: (index: Index) => Promise<T> | T, options: CallOptions = {}, background = false): Promise<T> {
    for (let retries = 0; ; retries++) {
      try {
        return await this.askRecovering(question, retries > 0 ? { ...options, skipCheck: false } : options, background);
      } catch (error) {
        if (!(error instanceof FileVanished) || retries === RETRY_AFTER_MS.length) throw error;
        await sleep(RETRY_AFTER_MS[retries], undefined, { signal: options.signal });
      }
    }
  }

  /** Throws FileVanished. */
  private async askOnce<T>(
    engine: Engine,
    question: (index: Index) => Promise<T> | T,
    options: CallOptions,
    background: boolean,
  ): Promise<T> {
    const disk = engine.disk.unconfined();
    let { missed } = disk;
    const snapshot = await this.current(engine, options);
    // A file may also be missing for good, as behind a broken link. Then the disk is as it was.
    const checkMisses = async (): Promise<void> => {
      const last = disk.missed;
      if (background || !last || last === missed) return;
      if ((await this.current(engine, { ...options, skipCheck: false })) !== snapshot)
        throw new FileVanished(last.file);
      missed = last;
    };
    await checkMisses();
    try {
      const index = new Index(engine, snapshot, { ...options, background });
      return await question((await options.view?.(index)) ?? index);
    } finally {
      if (!options.runsPrograms) await checkMisses();
    }
  }

  private async askRecovering<T>(
    question: (index: Index) => Promise<T> | T,
    options: CallOptions,
    background: boolean,
  ): Promise<T> {
    for (let recoveries = 0; ; recoveries++) {
      if (this.unrecovered && !this.closed) await this.recover(this.engine, this.unrecovered);
      const { engine } = this;
      const endCall = background ? undefined : engine.throttle.startCall();
      try {
        return await this.askOnce(engine, question, options, background);
      } catch (error) {
        const failedUnderIt = error instanceof CacheLost || isStoreError(error) || engine !== this.engine;
        if (!failedUnderIt || this.closed || options.signal?.aborted) throw error;
        if (recoveries === MAX_RECOVERIES) throw isLackOfRoom(error) ? nowhereToWrite(error) : error;
        // Loading again mends a row that was collected. One that stays lost shows damage.
        await this.recover(engine, error instanceof CacheLost && recoveries > 0 ? damage(error.message) : error);
      } finally {
        endCall?.();
        engine.trim();
        if (this.watcher && this.engine.snapshot !== this.warmed) setImmediate(() => this.warmUp());
      }
    }
  }

  private async current(engine: Engine, { signal, onProgress, skipCheck }: CallOptions): Promise<Snapshot> {
    const load = this.loading.then(() => this.refresh(engine, skipCheck === true));
    this.loading = load.catch(() => undefined);
    if (onProgress) this.loadListeners.add(onProgress);
    try {
      return await unlessAborted(load, signal);
    } finally {
      if (onProgress) this.loadListeners.delete(onProgress);
    }
  }

  private async refresh(engine: Engine, skipCheck: boolean): Promise<Snapshot> {
    const before = engine.snapshot;
    let mayBeNewFolders: string[] = [];
    if (!skipCheck) {
      const { files, added, removed } = engine.check();
      const cameOrWent = [...added, ...removed].filter((file) => SOURCE_OR_PROJECT.test(file));
      if (before) for (const file of [...files, ...cameOrWent]) this.changed.add(file);
      if (before) mayBeNewFolders = added.filter((entry) => !SOURCE_OR_PROJECT.test(entry));
    }
    const snapshot = await engine.load((files) => {
      this.progress = { phase: 'reading', done: files };
      for (const listener of this.loadListeners) listener(this.progress);
    });
    if (this.progress?.phase === 'reading') this.progress = undefined;
    for (const file of mayBeNewFolders.length > 0 ? snapshot.files() : []) {
      const isNew = before?.unitsOf(file).length === 0;
      if (isNew && mayBeNewFolders.some((folder) => isInside(folder, file))) this.changed.add(file);
    }
    return snapshot;
  }

  private async recover(failed: Engine, error: unknown): Promise<void> {
    const recovery = this.loading.then(async () => {
      if (this.engine !== failed) return;
      this.settings.log?.(`starting over with the index: ${String(error)}`);
      this.unrecovered = error;
      await failed.close();
      const { file } = failed.store;
      const reopened = error instanceof CacheLost ? reopenStore(this.opened) : replaceStore(file, error);
      if (reopened.temporaryFolder !== this.opened.temporaryFolder) this.removeTemporaryFolder();
      this.opened = reopened;
      // It may be what leads to the rows that are lost.
      if (error instanceof CacheLost) reopened.store.dropSnapshots();
      this.engine = this.startEngine();
      this.unrecovered = undefined;
    });
    this.loading = recovery.catch(() => undefined);
    await recovery;
  }

  /** Loads now, binds the own units while nobody is asking, and starts again whenever a file changes. */
  keepWarm(): void {
    const onError = (error: unknown): void => {
      this.notes.add(
        `Watching files failed (${String(error)}). Answers stay current, but may take longer after an edit.`,
      );
    };
    this.watcher ??= new Watcher(() => this.inBackground(this.ask(() => undefined)), onError);
    this.inBackground(this.ask(() => undefined));
  }

  private warmUp(): void {
    if (this.closed || this.engine.snapshot === this.warmed) return;
    this.warmed = this.engine.snapshot;
    this.warming?.abort();
    this.warming = new AbortController();
    const { signal } = this.warming;
    const onProgress = (progress: Progress): void => {
      if (!signal.aborted) this.progress = progress.done === progress.total ? undefined : progress;
    };
    const options = { signal, onProgress, skipCheck: true };
    const earlier = this.background;
    const warm = async (): Promise<void> => {
      // Two rounds at once would do the same work.
      await earlier.catch(() => undefined);
      await this.ask((index) => this.watchFoldersOf(index), options, true);
      await this.engine.throttle.untilQuiet();
      await this.ask((index) => this.bindOwnUnits(index), options, true);
      await sleep(UPKEEP_AFTER_MS, undefined, { signal, ref: false });
      await this.ask((index) => this.keepUp(index, signal), options, true);
    };
    this.progress = undefined;
    this.background = warm();
    this.inBackground(this.background, signal);
  }

  private watchFoldersOf({ projects, units }: Index): void {
    if (this.watched === projects) return;
    this.watched = projects;
    const own = units.all.flatMap(({ origin, scan }) => (origin === 'own' ? scan.files : []));
    const projectFiles = projects.all.map(({ projectFile }) => projectFile);
    this.watcher?.watch(this.root, [...new Set([...own, ...projectFiles].map((file) => path.dirname(file)))]);
  }

  private bindOwnUnits(index: Index): Promise<void> {
    return index.uses.bind(
      index.units.all.filter(({ origin }) => origin === 'own' || (origin === 'library' && this.settings.noLight)),
    );
  }

  private async keepUp(index: Index, signal: AbortSignal): Promise<void> {
    await this.bindEverything(index);
    if (this.closed) return;
    this.engine.save();
    await this.engine.prepareForEdits(signal);
  }

  /** Binds every own unit, and the libraries' under `--no-light`; then drops what the cache no longer needs. */
  async bindEverything(index: Index): Promise<void> {
    await this.bindOwnUnits(index);
    if (this.closed) return;
    this.engine.prune(index.uses.bindingKeys());
    removeAbandonedIndexes(this.cacheFile);
  }

  private inBackground(work: Promise<unknown>, signal?: AbortSignal): void {
    // The next call meets the same failure, and has someone to tell.
    work.catch((error) => {
      if (!this.closed && !signal?.aborted) this.settings.log?.(`background work failed: ${String(error)}`);
    });
  }

  private saveForNextProcess(): void {
    if (this.unrecovered || this.opened.temporaryFolder) return;
    try {
      this.engine.save();
    } catch (error) {
      if (!isStoreError(error)) throw error;
      this.settings.log?.(`the units were not stored: ${String(error)}`);
    }
  }

  private removeTemporaryFolder(): void {
    if (this.opened.temporaryFolder) rmSync(this.opened.temporaryFolder, { recursive: true, force: true });
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    this.warming?.abort();
    this.watcher?.close();
    this.saveForNextProcess();
    await this.engine.close();
    this.removeTemporaryFolder();
  }
}
