// Everything that hangs on one open store: the view of the disk, the projects, and the current snapshot of units.

import { lazy } from '../../../base/collections.ts';
import { isFormFile } from '../../api/forms.ts';
import { createConditionResolver } from '../../graph/condition-resolver.ts';
import { Nodes } from '../../graph/nodes.ts';
import { mainSourceReader, Scans } from '../../graph/scans.ts';
import { SectionRecords } from '../../graph/section-records.ts';
import { buildUnitGraph, type UnitGraph } from '../../graph/unit-graph.ts';
import { loadProjects } from '../../project/load.ts';
import type { ProjectSettings, Projects, Widening } from '../../project/model.ts';
import { ConfinedDisk } from '../../source/confined-disk.ts';
import { Disk, type DiskChanges } from '../../source/disk.ts';
import { type Overlay, OverlayDisk } from '../../source/overlay.ts';
import type { SectionRef } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { ParseAhead } from '../scheduling/parse-ahead.ts';
import { Scheduler } from '../scheduling/scheduler.ts';
import { Throttle } from '../scheduling/throttle.ts';
import { tuneForLongWork } from '../scheduling/v8-flags.ts';
import { warmUpBinder } from '../scheduling/warm-up.ts';
import type { Bound } from '../scheduling/work.ts';
import { ContentMemo } from './content-memo.ts';
import { KeptModules } from './kept-modules.ts';
import { Snapshot, type SnapshotParts } from './snapshot.ts';
import { readSnapshot, type StoredSnapshot, saveSnapshot, snapshotKeyOf } from './stored-snapshot.ts';

const LONG_WORK_MS = 150;
const SOURCE_FILE = /\.(pas|pp|p|inc)$/i;
/** What compilers and editors leave beside the sources. */
const BYPRODUCT = /(\.(dcu|dcp|bpl|o|obj|ppu|rsj|exe|dll|map|rsm|drc|identcache|local|stat|tmp|bak|log|sw.)|~)$/i;
/** Rows this new may be in use by another process with other settings. */
const PRUNE_AFTER_MS = 30 * 60 * 1000;

/** Whether a change of the file's content can change what the members are, or where their units are found. */
function shapesProjects(file: string, snapshot: Snapshot | undefined): boolean {
  if (isFormFile(file)) return false;
  if (!SOURCE_FILE.test(file) || !snapshot) return true;
  return snapshot.unitsOf(file).some(({ scan }) => scan.header?.kind !== 'unit');
}

function overlaidWidening({ top, files, needed }: Widening, overlay: Overlay): Widening {
  const remains = (file: string): boolean => overlay.get(file) !== null;
  return { top, files: [...new Set([...files, ...overlay.keys()])].filter(remains), needed: needed.filter(remains) };
}

export class Engine {
  readonly store: Store;
  readonly disk: ConfinedDisk;
  readonly modules: KeptModules;
  readonly scheduler: Scheduler;
  readonly scans: Scans;
  /** Of the implementations that are known to be bound. */
  readonly bindingStates = new WeakMap<SectionRef, Bound>();
  readonly summarized = new WeakSet<SectionRef>();
  readonly memo: ContentMemo;
  readonly throttle = new Throttle();
  /** How many graphs of units have been built from the projects. */
  graphs = 0;
  snapshot: Snapshot | undefined;
  readonly settings: ProjectSettings;
  private readonly idPrefixes = new Map<string, string>();
  private projects: Projects | undefined;
  private patch: UnitGraph['patch'] | undefined;
  private readonly edited = new Set<string>();
  private readonly savedSections = new WeakSet<SectionRef>();
  /** A patch changes no interface, and keeps its graph's records. */
  private readonly savedGraphs = new WeakSet<SectionRecords>();
  private readonly snapshotKey: string;
  /** An earlier process's, until the first check has said whether it holds. */
  private stored: StoredSnapshot | undefined;
  /** The projects of a stored snapshot. Its units come without the graph behind them, so they cannot be patched. */
  private restored: Projects | undefined;
  /** What the store's snapshot stands for. */
  private saved: { units: Snapshot['units']; revision: number } | undefined;
  private closed = false;

  constructor(store: Store, settings: ProjectSettings) {
    this.store = store;
    this.settings = settings;
    this.disk = new ConfinedDisk(new Disk(lazy(() => store.stamps())));
    this.modules = new KeptModules(store);
    this.scheduler = new Scheduler(store, this.modules);
    this.scans = new Scans(store, this.disk);
    this.memo = new ContentMemo(store);
    this.snapshotKey = snapshotKeyOf(settings);
    this.stored = readSnapshot(store, this.snapshotKey, settings);
    if (this.stored) this.disk.unconfined().restore(this.stored.disk);
  }

  /** Looks at the disk, and marks what has to be loaded again. */
  check(): DiskChanges {
    const changes = this.disk.check();
    const { files, added, removed } = changes;
    const cameOrWent = [...added, ...removed].some((file) => !BYPRODUCT.test(file));
    const reshaped = cameOrWent || files.some((file) => shapesProjects(file, this.snapshot));
    if (this.stored) {
      this.takeStored(this.stored, !reshaped, new Set(files));
      return changes;
    }
    if (reshaped) this.projects = undefined;
    for (const file of files) this.edited.add(file);
    return changes;
  }

  private takeStored(stored: StoredSnapshot, holds: boolean, changed: ReadonlySet<string>): void {
    this.stored = undefined;
    if (!holds) {
      // What that process saw may no longer matter.
      this.disk.unconfined().forget();
      return;
    }
    const { projects, units, refused } = stored.unpack(() => this.projectsOn(this.disk.unconfined()));
    const graph: UnitGraph = { units, refused, patch: (files) => (files.length === 0 ? graph : undefined) };
    this.projects = projects;
    this.restored = projects;
    this.disk.confineTo(projects.roots);
    // Unlike project files, forms are only ever read within the roots.
    const isHeld = (file: string): boolean => isFormFile(file) && !changed.has(file) && !stored.outside.includes(file);
    this.disk.takeAsHeld(stored.disk.files.paths.filter(isHeld));
    this.saved = { units, revision: 0 };
    this.adopt({ projects, disk: this.disk, records: new SectionRecords(), ...graph });
    for (const file of stored.outside) if (this.disk.hashOf(file) !== undefined) this.edited.add(file);
  }

  private get isCurrent(): boolean {
    return this.snapshot !== undefined && this.projects === this.snapshot.projects && this.edited.size === 0;
  }

  async load(onProgress: (files: number) => void): Promise<Snapshot> {
    if (this.stored) this.check();
    const { snapshot, disk } = this;
    if (snapshot && this.isCurrent) return snapshot;
    const edited = [...this.edited].filter((file) => !isFormFile(file));
    const patched = snapshot && snapshot.projects === this.projects && this.patch?.(edited);
    if (patched) return this.adopt({ ...snapshot.parts, ...patched });
    this.patch = undefined;
    if (!this.projects || this.projects === this.restored) this.projects = this.projectsOn(disk.unconfined());
    disk.confineTo(this.projects.roots);
    return this.adopt(await this.build(this.projects, disk, this.scans, onProgress));
  }

  private adopt(parts: SnapshotParts): Snapshot {
    this.patch = parts.patch;
    this.scheduler.unitCount = parts.units.length;
    this.snapshot = new Snapshot(parts, this.store, this.snapshot);
    this.edited.clear();
    this.store.flush();
    this.store.saveStamps(this.disk.unconfined().takeNewStamps());
    return this.snapshot;
  }

  /** Builds the graph behind a stored snapshot while questions go on, so that the first edit need not. */
  async prepareForEdits(signal: AbortSignal): Promise<void> {
    const { snapshot, disk } = this;
    if (!snapshot || snapshot.projects !== this.restored) return;
    const projects = this.projectsOn(disk.unconfined());
    const parts = await this.build(projects, disk, this.scans, () => signal.throwIfAborted(), true);
    if (this.snapshot !== snapshot || !this.isCurrent) return;
    this.projects = projects;
    disk.confineTo(projects.roots);
    if (this.saved?.units === snapshot.units) this.saved.units = parts.units;
    this.adopt(parts);
    const yieldIfDue = this.throttle.yielder(true, () => signal.throwIfAborted());
    await warmUpBinder(parts.units, this.modules.current, yieldIfDue);
  }

  /** Leaves the snapshot for the next process, if that has anything to gain. */
  save(): void {
    const { snapshot, saved } = this;
    const disk = this.disk.unconfined();
    this.memo.formNames.save();
    if (!snapshot || !this.isCurrent || (saved?.units === snapshot.units && saved.revision === disk.revision)) return;
    const state = disk.state();
    if (!state) return;
    this.saveSections(snapshot.units.flatMap((unit) => [unit.interface, unit.implementation]));
    saveSnapshot(this.store, this.snapshotKey, this.settings, snapshot, state, this.disk.outside());
    this.saved = { units: snapshot.units, revision: disk.revision };
  }

  /** Workers learn from the store what a unit imports, and a later process what a binding saw. */
  saveInterfaces({ units, parts }: Snapshot): void {
    if (!this.savedGraphs.has(parts.records)) this.saveSections(units.map((unit) => unit.interface));
    this.savedGraphs.add(parts.records);
  }

  private saveSections(sections: readonly SectionRef[]): void {
    // The others came from the store.
    const unsaved = [
      ...new Set(sections.filter((section) => 'imports' in section && !this.savedSections.has(section))),
    ];
    this.store.saveSections(unsaved.map((section) => this.modules.current.recordOf(section)));
    for (const section of unsaved) this.savedSections.add(section);
  }

  /** The units as they would be with other files. What it has in common with the real ones is not worked out again. */
  async withOverlay(base: Snapshot, overlay: Overlay): Promise<Snapshot> {
    const disk = new OverlayDisk(base.disk, overlay);
    const reshapes = ([file, content]: [string, unknown]): boolean =>
      content === null || base.disk.hashOf(file) === undefined || shapesProjects(file, base);
    const widening = base.parts.widening && overlaidWidening(base.parts.widening, overlay);
    // The roots stay the real projects', whatever the supposed ones name.
    const projects = [...overlay].some(reshapes) ? this.projectsOn(disk.unconfined(), widening) : base.projects;
    const parts = await this.build(projects, disk, this.scans.on(disk), () => undefined);
    return new Snapshot({ ...parts, widening }, this.store, base);
  }

  /** What the check before each call does not cover, so that reading through it costs later calls nothing. */
  uncheckedDisk(): ConfinedDisk {
    return new ConfinedDisk(new Disk(lazy(() => this.store.stamps())));
  }

  /** The units of every project in the repository. It serves one question, and is not kept. */
  async widen(
    base: Snapshot,
    disk: ConfinedDisk,
    widening: Widening,
    onProgress: (files: number) => void,
  ): Promise<Snapshot> {
    const projects = this.projectsOn(disk.unconfined(), widening);
    disk.confineTo(projects.roots);
    const parts = await this.build(projects, disk, this.scans.on(disk), onProgress);
    return new Snapshot({ ...parts, widening }, this.store, base);
  }

  private projectsOn(disk: Disk, widening?: Widening): Projects {
    return loadProjects(
      this.settings,
      disk,
      mainSourceReader(disk, ({ compiler }) => createConditionResolver(compiler)),
      widening,
    );
  }

  private async build(
    projects: Projects,
    disk: Disk,
    scans: Scans,
    onProgress: (files: number) => void,
    background = false,
  ): Promise<SnapshotParts> {
    const { store } = this;
    const records = new SectionRecords();
    this.graphs++;
    this.modules.addRecords(records);
    const nodes = new Nodes({
      store,
      scans,
      modules: () => this.modules.current,
      records,
      idPrefixOf: (file) => this.idPrefixOf(file),
    });
    const start = performance.now();
    let filesRead = 0;
    const yieldIfDue = this.throttle.yielder(background, () => {
      if (this.closed) throw new Error('the workspace was closed');
      if (performance.now() - start > LONG_WORK_MS) tuneForLongWork();
      onProgress(filesRead);
    });
    const ahead = new ParseAhead(this.scheduler, store);
    scans.onInterface = (text, unitLength) => ahead.add(text, unitLength);
    const graph = await buildUnitGraph(projects, nodes, (files) => {
      filesRead = files;
      return yieldIfDue();
    }).finally(() => {
      scans.onInterface = undefined;
      ahead.stop();
    });
    records.forgetContents();
    store.flush();
    return { projects, disk, records, ...graph };
  }

  private idPrefixOf(file: string): string {
    let prefix = this.idPrefixes.get(file);
    if (!prefix) {
      prefix = `${this.store.fileId(file).toString(36)}:`;
      this.idPrefixes.set(file, prefix);
    }
    return prefix;
  }

  /** Lets go of what only the call that has just ended could need. */
  trim(): void {
    this.snapshot?.parts.records.forgetContents();
    this.modules.trimAfterCall();
  }

  /** `bindings` are in use beside the units' own. */
  prune(bindings: Iterable<string>): void {
    const keys = this.snapshot?.units.flatMap((unit) => [
      ...[unit.scan, ...unit.scansByProject.values()].map(({ key }) => key),
      ...[unit.interface, unit.implementation].flatMap(({ key, textKey }) => [key, textKey]),
    ]);
    if (keys) this.store.prune(new Set([this.snapshotKey, ...keys, ...bindings]), Date.now() - PRUNE_AFTER_MS);
  }

  async close(): Promise<void> {
    this.closed = true;
    this.modules.close();
    await this.scheduler.close();
    this.store.close();
  }
}
