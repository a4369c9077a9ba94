// Makes snapshots: from the projects, or from an earlier snapshot and what has changed since.
import { cached, remembered } from '../../../base/collections.ts';
import { isFormFile } from '../../../base/file-kinds.ts';
import { createConditionResolver } from '../../graph/condition-resolver.ts';
import { NodeBuilder, type NodeServices } from '../../graph/nodes.ts';
import { mainSourceReader, Scans } from '../../graph/scans.ts';
import type { Scope } from '../../graph/scope.ts';
import { SectionRecords } from '../../graph/section-records.ts';
import { type Pause, type UnitGraph, walkGraph } from '../../graph/unit-graph.ts';
import { updateGraph } from '../../graph/update.ts';
import { type VariantGraph, type VariantRequest, varyGraph } from '../../graph/variant-graph.ts';
import { type LoadOptions, loadProjects } from '../../project/load.ts';
import type { Projects, Widening } from '../../project/model.ts';
import { ConfinedDisk } from '../../source/confined-disk.ts';
import type { Disk } from '../../source/disk.ts';
import type { Scan } from '../../store/records.ts';
import { tuneIfLong } from '../scheduling/v8-flags.ts';
import { type Changes, reshapesProjects } from './changes.ts';
import type { Engine } from './engine.ts';
import { Snapshot } from './snapshot.ts';

export interface BuildOptions {
  /** It may throw, to end the work. */
  onProgress?: (filesRead: number) => void;
  background?: boolean;
  /** Gets each scan that the preprocessor makes. */
  onScan?: (scan: Scan) => void;
  /** Awaited at each pause. */
  giveWay?: () => Promise<unknown> | undefined;
}

type Place = Pick<Snapshot, 'projects' | 'disk' | 'widening'> & { scope?: Scope };

/** Restored units hold only a part of their scans. */
function scansIn(snapshot: Snapshot | undefined, file: string): Scan[] {
  const units = snapshot?.unitsOf(file).filter((unit) => unit.file === file) ?? [];
  const scans = new Set(units.flatMap(({ scan, scansByProject }) => [scan, ...scansByProject.values()]));
  return [...scans].filter((scan): scan is Scan => 'profile' in scan);
}

export class SnapshotBuilder {
  /** How many graphs have been built from the projects, and how many times the preprocessor has run. */
  readonly counts = { graphs: 0, preprocessed: 0 };
  private readonly variantBuilders = new WeakMap<Snapshot, NodeServices & { builder: NodeBuilder }>();
  private readonly idPrefixes = new Map<string, string>();

  constructor(private readonly engine: Engine) {}

  /** The snapshot after an edit on the disk or in an overlay. The earlier one stays as it is. */
  async apply(snapshot: Snapshot, changes: Changes, options: BuildOptions = {}): Promise<Snapshot> {
    snapshot.scope?.leave();
    const { disk, widening } = changes;
    const { projects, graph } = snapshot;
    if (reshapesProjects(snapshot, changes)) return this.load(disk, options, snapshot, widening);
    const place = { projects, disk, widening };
    const files = changes.files.filter((file) => !isFormFile(file));
    if (files.length === 0) return new Snapshot({ ...place, graph: graph ?? snapshot }, this.engine.memo, snapshot);
    if (!graph) return this.load(disk, options, snapshot, widening);
    return this.make(place, snapshot, options, (services, pause) =>
      updateGraph(graph, projects, files, services, pause),
    );
  }

  /** Reads the projects and builds their graph. It shares with `earlier` the scans and records that still hold. */
  load(disk: Disk, options: BuildOptions, earlier?: Snapshot, widening?: Widening): Promise<Snapshot> {
    const projects = this.projectsOn(disk, { widening });
    // An overlay keeps the roots of the real projects, whatever its own project files name.
    if (disk instanceof ConfinedDisk) disk.confineTo(projects.roots);
    return this.build({ projects, disk, widening }, earlier, options);
  }

  projectsOn(confined: Disk, options?: LoadOptions): Projects {
    const disk = confined.unconfined();
    const readMainSource = mainSourceReader(disk, ({ compiler }) => createConditionResolver(compiler));
    return loadProjects(this.engine.settings, disk, readMainSource, options);
  }

  build(place: Place, earlier: Snapshot | undefined, options: BuildOptions): Promise<Snapshot> {
    this.counts.graphs++;
    return this.make(place, earlier, options, (services, pause) =>
      walkGraph(place.projects, new NodeBuilder(services), pause, undefined, place.scope?.depthOf),
    );
  }

  /** `chosen` has no variants. */
  vary(chosen: Snapshot, requests: readonly VariantRequest[], options: BuildOptions): Promise<Snapshot> {
    const { engine } = this;
    const { projects, disk, widening, scope } = chosen;
    const over = (variants: VariantGraph): Snapshot =>
      new Snapshot({ projects, disk, widening, scope, graph: chosen, variants }, engine.memo);
    return engine.variants.get(chosen, requests, () => this.buildVariants(chosen, requests, options), over);
  }

  /** The nodes of `chosen` in each variant are kept for the next question. */
  private async buildVariants(
    chosen: Snapshot,
    requests: readonly VariantRequest[],
    options: BuildOptions,
  ): Promise<VariantGraph> {
    const { engine } = this;
    const { builder, scans } = remembered(this.variantBuilders, chosen, () => {
      const services = this.servicesFor(chosen.disk, chosen);
      return { ...services, builder: new NodeBuilder(services) };
    });
    const before = scans.runs;
    const variants = await varyGraph(chosen, requests, builder, this.pauseFor(options), (names, among) => {
      engine.store.flush();
      return chosen.unitsSpelling(names, 'names', among);
    });
    this.counts.preprocessed += scans.runs - before;
    engine.saveImportsOf([...variants.units, ...variants.imported].map((unit) => unit.implementation));
    engine.store.flush();
    return variants;
  }

  private servicesFor(disk: Disk, earlier: Snapshot | undefined): NodeServices {
    const { store, modules } = this.engine;
    const scans = new Scans(store, disk, (file) => scansIn(earlier, file));
    const records = new SectionRecords(earlier?.graph?.interfaces);
    modules.addInterfaces(records);
    const idPrefixOf = (file: string): string =>
      cached(this.idPrefixes, file, () => `${store.fileId(file).toString(36)}:`);
    return { store, scans, modules: () => modules.current, records, idPrefixOf };
  }

  private async make(
    place: Place,
    earlier: Snapshot | undefined,
    options: BuildOptions,
    graphFrom: (services: NodeServices, pause: Pause) => Promise<UnitGraph>,
  ): Promise<Snapshot> {
    const { store, modules } = this.engine;
    const services = this.servicesFor(place.disk, earlier);
    services.scans.onRun = options.onScan;
    const graph = await graphFrom(services, this.pauseFor(options));
    this.counts.preprocessed += services.scans.runs;
    if (graph.interfaces !== earlier?.graph?.interfaces) modules.addInterfaces(graph.interfaces);
    store.flush();
    return new Snapshot({ ...place, graph }, this.engine.memo, earlier);
  }

  pauseFor({ onProgress, background = false, giveWay }: BuildOptions): Pause {
    const start = performance.now();
    let filesRead = 0;
    const yieldIfDue = this.engine.throttle.yielder(background, () => {
      if (this.engine.isClosed) throw new Error('the workspace was closed');
      tuneIfLong(start);
      onProgress?.(filesRead);
    });
    return (files) => {
      filesRead = files;
      return yieldIfDue()?.then(async () => void (await giveWay?.()));
    };
  }
}
