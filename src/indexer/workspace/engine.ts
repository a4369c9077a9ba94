// Everything that hangs on one open store: the view of the disk, the projects, and the current snapshot of units.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Modules } from '../graph/modules.ts';
import { Nodes } from '../graph/nodes.ts';
import { createOracle } from '../graph/oracle.ts';
import { mainSourceReader, Scans } from '../graph/scans.ts';
import { SectionRecords } from '../graph/section-records.ts';
import { buildUnitGraph } from '../graph/unit-graph.ts';
import { loadProjects } from '../project/load.ts';
import type { ProjectSettings, Projects } from '../project/model.ts';
import { Disk, type DiskChanges } from '../source/disk.ts';
import type { SectionRecord } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { Scheduler } from './scheduler.ts';
import { Snapshot } from './snapshot.ts';

/** How long loading may keep this thread from answering the client. */
const BREATH_MS = 30;
const SOURCE_FILE = /\.(pas|pp|p|inc)$/i;
/** Rows this new may be in use by another process with other settings. */
const PRUNE_AFTER_MS = 30 * 60 * 1000;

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
  private outdated = true;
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
    return this.store.interfaceRecord(key);
  }

  /** Looks at the disk, and marks what has to be loaded again. */
  check(): DiskChanges {
    const changes = this.disk.check();
    const { files, added, removed } = changes;
    if (added.length + removed.length > 0 || files.some((file) => this.shapesProjects(file))) this.projects = undefined;
    this.outdated ||= this.projects === undefined || files.length > 0;
    return changes;
  }

  private shapesProjects(file: string): boolean {
    const isMainSource = ({ scan }: { scan: { header?: { kind: string } } }): boolean => scan.header?.kind !== 'unit';
    return !SOURCE_FILE.test(file) || !this.snapshot || this.snapshot.unitsOf(file).some(isMainSource);
  }

  async load(onProgress: (files: number) => void): Promise<Snapshot> {
    if (this.snapshot && !this.outdated) return this.snapshot;
    const { store, scans, modules, disk } = this;
    this.projects ??= loadProjects(
      this.settings,
      disk,
      mainSourceReader(disk, ({ compiler }) => createOracle(compiler)),
    );
    const records = new SectionRecords();
    this.records.unshift(records);
    const nodes = new Nodes({ store, scans, modules, records, idPrefixOf: (file) => this.idPrefixOf(file) });
    let lastBreath = performance.now();
    const pause = async (): Promise<void> => {
      await nextTurn();
      if (this.closed) throw new Error('the workspace was closed');
      lastBreath = performance.now();
    };
    const graph = await buildUnitGraph(this.projects, nodes, (files) => {
      if (performance.now() - lastBreath < BREATH_MS) return undefined;
      onProgress(files);
      return pause();
    });
    this.snapshot = new Snapshot(this.projects, graph, store, this.snapshot);
    this.outdated = false;
    store.saveStamps(disk.takeNewStamps());
    return this.snapshot;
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
  trim(): void {
    this.records = this.records.slice(0, 1);
    this.modules.trim();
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
    await this.scheduler.close();
    this.store.close();
  }
}
