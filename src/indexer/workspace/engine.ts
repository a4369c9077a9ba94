// Everything that hangs on one open store: the view of the disk, the projects, and the current snapshot of units.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { Modules } from '../graph/modules.ts';
import { Nodes } from '../graph/nodes.ts';
import { createOracle } from '../graph/oracle.ts';
import { mainSourceReader, Scans } from '../graph/scans.ts';
import { SectionRecords } from '../graph/section-records.ts';
import { buildUnitGraph, type UnitGraph } from '../graph/unit-graph.ts';
import { loadProjects } from '../project/load.ts';
import type { ProjectSettings, Projects } from '../project/model.ts';
import { Disk, type DiskChanges } from '../source/disk.ts';
import { type Overlay, OverlayDisk } from '../source/overlay.ts';
import type { SectionRecord } from '../store/records.ts';
import { present, type Store } from '../store/store.ts';
import { isFormFile } from './forms.ts';
import { Scheduler } from './scheduler.ts';
import { Snapshot, type SnapshotParts } from './snapshot.ts';

/** How long loading may keep this thread from answering the client. */
const BREATH_MS = 30;
const SOURCE_FILE = /\.(pas|pp|p|inc)$/i;
/** What compilers and editors leave beside the sources. */
const BYPRODUCT = /(\.(dcu|dcp|bpl|o|obj|ppu|rsj|exe|dll|map|rsm|drc|identcache|local|stat|tmp|bak|log|sw.)|~)$/i;
/** The source whose declarations stay in memory between two calls, and once the calls have stopped. */
const KEPT_TEXT = { busy: 16_000_000, idle: 4_000_000 };
const IDLE_AFTER_MS = 30_000;
/** Rows this new may be in use by another process with other settings. */
const PRUNE_AFTER_MS = 30 * 60 * 1000;

/** Whether a change of the file's content can change what the members are, or where their units are found. */
function shapesProjects(file: string, snapshot: Snapshot | undefined): boolean {
  if (isFormFile(file)) return false;
  if (!SOURCE_FILE.test(file) || !snapshot) return true;
  return snapshot.unitsOf(file).some(({ scan }) => scan.header?.kind !== 'unit');
}

export class Engine {
  readonly store: Store;
  readonly disk: Disk;
  readonly modules: Modules;
  readonly scheduler: Scheduler;
  readonly scans: Scans;
  snapshot: Snapshot | undefined;
  private readonly settings: ProjectSettings;
  private readonly idPrefixes = new Map<string, string>();
  /** Those of the snapshot being built, and of each that a call may still be using. */
  private records: SectionRecords[] = [];
  private projects: Projects | undefined;
  private patch: UnitGraph['patch'] | undefined;
  private readonly edited = new Set<string>();
  private readonly savedInterfaces = new WeakSet<SectionRecord>();
  private idleTimer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(store: Store, settings: ProjectSettings) {
    this.store = store;
    this.settings = settings;
    this.disk = new Disk(store.stamps());
    this.modules = new Modules(store, (key) => this.interfaceRecord(key));
    this.scheduler = new Scheduler(store, this.modules);
    this.scans = new Scans(store, this.disk);
  }

  interfaceRecord(key: string): SectionRecord {
    for (const records of this.records) {
      const record = records.get(key);
      if (record) return record;
    }
    return present(this.store.interfaceRecord(key), 'the imports of a unit');
  }

  /** Looks at the disk, and marks what has to be loaded again. */
  check(): DiskChanges {
    const changes = this.disk.check();
    const { files, added, removed } = changes;
    const cameOrWent = [...added, ...removed].some((file) => !BYPRODUCT.test(file));
    if (cameOrWent || files.some((file) => shapesProjects(file, this.snapshot))) this.projects = undefined;
    for (const file of files) this.edited.add(file);
    return changes;
  }

  private get isCurrent(): boolean {
    return this.snapshot !== undefined && this.projects === this.snapshot.projects && this.edited.size === 0;
  }

  async load(onProgress: (files: number) => void): Promise<Snapshot> {
    const { snapshot, store, disk } = this;
    if (snapshot && this.isCurrent) return snapshot;
    this.projects ??= this.projectsOn(disk);
    const edited = [...this.edited].filter((file) => !isFormFile(file));
    const patched = snapshot?.projects === this.projects && this.patch?.(edited);
    if (!patched) this.patch = undefined;
    const parts = patched
      ? { ...snapshot.parts, ...patched }
      : await this.build(this.projects, disk, this.scans, onProgress);
    this.patch = parts.patch;
    this.snapshot = new Snapshot(parts, store, snapshot);
    this.edited.clear();
    store.saveStamps(disk.takeNewStamps());
    return this.snapshot;
  }

  /** Workers learn from the store what a unit imports, and a later process what a binding saw. */
  saveInterfaces({ units }: Snapshot): void {
    const unsaved = [...new Set(units.map((unit) => unit.interface))].filter(
      (record) => !this.savedInterfaces.has(record),
    );
    this.store.saveInterfaces(unsaved);
    for (const record of unsaved) this.savedInterfaces.add(record);
  }

  /** The units as they would be with other files. What it has in common with the real ones is not worked out again. */
  async suppose(base: Snapshot, overlay: Overlay): Promise<Snapshot> {
    const disk = new OverlayDisk(base.disk, overlay);
    const reshapes = ([file, content]: [string, unknown]): boolean =>
      content === null || base.disk.hashOf(file) === undefined || shapesProjects(file, base);
    const projects = [...overlay].some(reshapes) ? this.projectsOn(disk) : base.projects;
    return new Snapshot(await this.build(projects, disk, this.scans.on(disk), () => undefined), this.store, base);
  }

  private projectsOn(disk: Disk): Projects {
    return loadProjects(
      this.settings,
      disk,
      mainSourceReader(disk, ({ compiler }) => createOracle(compiler)),
    );
  }

  private async build(
    projects: Projects,
    disk: Disk,
    scans: Scans,
    onProgress: (files: number) => void,
  ): Promise<SnapshotParts> {
    const { store, modules } = this;
    const records = new SectionRecords();
    this.records.unshift(records);
    const nodes = new Nodes({ store, scans, modules, records, idPrefixOf: (file) => this.idPrefixOf(file) });
    let lastBreath = performance.now();
    const pause = async (): Promise<void> => {
      await nextTurn();
      if (this.closed) throw new Error('the workspace was closed');
      lastBreath = performance.now();
    };
    const graph = await buildUnitGraph(projects, nodes, (files) => {
      if (performance.now() - lastBreath < BREATH_MS) return undefined;
      onProgress(files);
      return pause();
    });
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

  /** Lets go of what only a call under way could need. */
  trim(isIdle: () => boolean): void {
    if (this.snapshot && this.isCurrent) this.records = [this.snapshot.parts.records];
    this.snapshot?.parts.records.forgetContents();
    this.modules.trim(KEPT_TEXT.busy);
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => isIdle() && this.modules.trim(KEPT_TEXT.idle), IDLE_AFTER_MS).unref();
  }

  /** `bindings` are in use beside the units' own. */
  prune(bindings: Iterable<string>): void {
    const keys = this.snapshot?.units.flatMap((unit) => [
      ...[unit.scan, ...unit.scansByMember.values()].map(({ key }) => key),
      ...[unit.interface, unit.implementation].flatMap(({ key, textKey }) => [key, textKey]),
    ]);
    if (keys) this.store.prune(new Set([...keys, ...bindings]), Date.now() - PRUNE_AFTER_MS);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.idleTimer);
    await this.scheduler.close();
    this.store.close();
  }
}
