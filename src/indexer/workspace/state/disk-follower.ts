// Keeps one snapshot in sync with the disk, and persists it for the next process. `check` marks a current snapshot
// stale, and `load` makes it current again.
import { isFormFile } from '../../../base/file-kinds.ts';
import type { ConfinedDisk } from '../../source/confined-disk.ts';
import type { DiskChanges } from '../../source/disk.ts';
import { tuneIfLarge } from '../scheduling/v8-flags.ts';
import type { Changes } from './changes.ts';
import type { Engine } from './engine.ts';
import { Snapshot } from './snapshot.ts';
import type { BuildOptions } from './snapshot-builder.ts';
import { readSnapshot, type StoredSnapshot, saveSnapshot } from './stored-snapshot.ts';

/** What compilers and editors leave beside the sources. */
const BYPRODUCT = /(\.(dcu|dcp|bpl|o|obj|ppu|rsj|exe|dll|map|rsm|drc|identcache|local|stat|tmp|bak|log|sw.)|~)$/i;

type State =
  | { kind: 'unloaded' }
  /** An earlier process left a snapshot, which has not been validated yet. */
  | { kind: 'stored'; stored: StoredSnapshot }
  /** As of the last check. */
  | { kind: 'current'; snapshot: Snapshot }
  | { kind: 'outdated'; snapshot: Snapshot; changes: Changes };

export class DiskFollower {
  /** Neither this process nor an earlier one has loaded the workspace. */
  isCold: boolean;
  private state: State;
  /** The state that the stored snapshot was saved from. */
  private saved: { units: Snapshot['units']; revision: number } | undefined;

  constructor(
    private readonly engine: Engine,
    readonly disk: ConfinedDisk,
  ) {
    const stored = readSnapshot(engine);
    if (stored) disk.unconfined().restore(stored.disk);
    this.state = stored ? { kind: 'stored', stored } : { kind: 'unloaded' };
    this.isCold = !stored;
  }

  /** The latest, even if it is outdated. */
  get snapshot(): Snapshot | undefined {
    return 'snapshot' in this.state ? this.state.snapshot : undefined;
  }

  /** Looks at the disk, and notes what `load` has to catch up with. */
  check(): DiskChanges {
    const changes = this.disk.check();
    const { files, added, removed } = changes;
    const hasOtherFiles = [...added, ...removed].some((file) => !BYPRODUCT.test(file));
    if (this.state.kind !== 'stored') this.note(files, hasOtherFiles);
    else if (!hasOtherFiles && files.every(isFormFile)) this.restore(this.state.stored, new Set(files));
    else {
      // What that process saw may no longer matter.
      this.disk.unconfined().forget();
      this.state = { kind: 'unloaded' };
    }
    return changes;
  }

  private note(files: readonly string[], hasOtherFiles: boolean): void {
    const { state, snapshot, disk } = this;
    if (!snapshot || (files.length === 0 && !hasOtherFiles)) return;
    const pending = state.kind === 'outdated' ? state.changes : { files: [], hasOtherFiles: false };
    const changes = {
      disk,
      files: [...pending.files, ...files],
      hasOtherFiles: pending.hasOtherFiles || hasOtherFiles,
    };
    this.state = { kind: 'outdated', snapshot, changes };
  }

  private restore(stored: StoredSnapshot, changed: ReadonlySet<string>): void {
    const { disk, engine } = this;
    const { projects, graph, users } = stored.unpack(() => engine.builder.projectsOn(disk));
    engine.variants.restore(this.adopt(new Snapshot({ projects, disk, graph, users }, engine.memo)), stored.variants);
    this.saved = { units: graph.units, revision: 0 };
    // Unlike project files, forms are only ever read within the roots.
    const isHeld = (file: string): boolean => isFormFile(file) && !changed.has(file) && !stored.outside.includes(file);
    disk.takeAsHeld(stored.disk.files.paths.filter(isHeld));
    const nowInside = stored.outside.filter((file) => disk.hashOf(file) !== undefined);
    this.note(nowInside, false);
  }

  /** The snapshot as of the last check. No check and no other load may start before it ends. */
  async load(options: BuildOptions): Promise<Snapshot> {
    if (this.state.kind === 'stored') this.check();
    const { state, engine } = this;
    if (state.kind === 'current') return state.snapshot;
    return this.adopt(
      state.kind === 'outdated'
        ? await engine.builder.apply(state.snapshot, state.changes, options)
        : await engine.builder.load(this.disk, options),
    );
  }

  private adopt(snapshot: Snapshot): Snapshot {
    const { scheduler, store } = this.engine;
    this.state = { kind: 'current', snapshot };
    this.isCold = false;
    this.disk.confineTo(snapshot.projects.roots);
    scheduler.unitCount = snapshot.units.length;
    store.saveStamps(this.disk.unconfined().takeNewStamps());
    return snapshot;
  }

  /** Builds the graph behind a restored snapshot while questions go on, so that the first edit need not. */
  async addGraph(signal: AbortSignal): Promise<Snapshot | undefined> {
    const { state, disk } = this;
    if (state.kind !== 'current' || state.snapshot.graph) return undefined;
    const { builder } = this.engine;
    tuneIfLarge(state.snapshot.units.length);
    const place = { projects: builder.projectsOn(disk), disk, widening: undefined };
    const options = { background: true, onProgress: () => signal.throwIfAborted() };
    const snapshot = await builder.build(place, state.snapshot, options);
    if (this.state !== state) return undefined;
    if (this.saved?.units === state.snapshot.units) this.saved.units = snapshot.units;
    this.engine.variants.restore(snapshot, this.engine.variants.save(state.snapshot));
    return this.adopt(snapshot);
  }

  /** Saves the snapshot for the next process, unless the stored one is as good. */
  save(): void {
    const { state, saved, engine } = this;
    if (state.kind !== 'current') return;
    const { units } = state.snapshot;
    const disk = this.disk.unconfined();
    const revision = disk.revision + engine.variants.revision;
    const seen = saved?.units === units && saved.revision === revision ? undefined : disk.state();
    if (!seen) return;
    engine.saveSections(units.flatMap((unit) => [unit.interface, unit.implementation]));
    saveSnapshot(engine, state.snapshot, seen, this.disk.outside());
    this.saved = { units, revision };
  }
}
