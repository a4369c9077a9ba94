import { distinctBy } from '../../base/collections.ts';
import { isKind } from '../../base/file-kinds.ts';
import { keyOfRequest, type VariantRequest } from '../graph/variant-graph.ts';
import type { Projects } from '../project/model.ts';
import { ConfinedDisk } from '../source/confined-disk.ts';
import { type Overlay, OverlayDisk } from '../source/overlay.ts';
import type { Store } from '../store/store.ts';
import { Work, type WorkOptions } from '../workspace/scheduling/work.ts';
import { overlayChanges } from '../workspace/state/changes.ts';
import type { Engine } from '../workspace/state/engine.ts';
import type { Snapshot } from '../workspace/state/snapshot.ts';
import type { BuildOptions } from '../workspace/state/snapshot-builder.ts';
import { Files } from './files.ts';
import { Forms } from './forms.ts';
import { ProjectFiles } from './project-files.ts';
import { Repository } from './repository.ts';
import { Semantics } from './semantics.ts';
import { Units } from './units.ts';
import { Uses } from './uses.ts';
import { Variants } from './variants.ts';

export class Index {
  readonly projects: Projects;
  readonly files: Files;
  readonly forms: Forms;
  readonly units: Units;
  readonly semantics: Semantics;
  readonly uses: Uses;
  readonly variants: Variants;
  private listed: Repository | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly snapshot: Snapshot,
    private readonly options: WorkOptions & { unsaved?: Overlay },
    private readonly modules = engine.modules.current,
  ) {
    const work = new Work(engine, snapshot, options, modules);
    this.projects = snapshot.projects;
    this.units = new Units(engine, snapshot);
    this.forms = new Forms(this, snapshot.disk, engine);
    this.files = new Files(engine, snapshot, this.forms);
    this.semantics = new Semantics(engine, snapshot, modules, work, this.units);
    this.uses = new Uses(engine, snapshot, work, this);
    this.variants = new Variants(snapshot, this.units, engine.variants);
  }

  /** The same object until a file changes. As a WeakMap key, it lets a cache outlive a query. */
  get revision(): object {
    return this.snapshot;
  }

  /**
   * The same object until a file changes or the symbols are dropped. As a WeakMap key, it lets a cache outlive a query.
   */
  get epoch(): object {
    return this.modules.epochOf(this.snapshot);
  }

  /** Listed anew for each question that asks. */
  get repository(): Repository {
    const isUnit = (file: string): boolean => this.snapshot.unitsOf(file)[0]?.file === file;
    this.listed ??= new Repository(this.privateDisk(), this.engine.settings, this.projects, isUnit);
    return this.listed;
  }

  private privateDisk(): ConfinedDisk {
    const [disk, { unsaved }] = [this.engine.uncheckedDisk(), this.options];
    return unsaved?.size ? new ConfinedDisk(new OverlayDisk(disk.unconfined(), unsaved)) : disk;
  }

  /** The text on the disk, whatever an editor's buffer holds. Throws FileRefused. */
  savedText(file: string): string {
    return this.engine.follower.disk.readText(file, this.files.encodingOf(file)).text;
  }

  /** Whether an editor's buffer stands in for the file, and differs from it. */
  isUnsaved(file: string): boolean {
    return this.options.unsaved?.has(file) ?? false;
  }

  get projectFiles(): ProjectFiles {
    return new ProjectFiles(this.snapshot.disk, this.engine.settings);
  }

  /** What queries keep for later processes, as JSON. A key must hash all that its value rests on. */
  get results(): Pick<Store, 'result' | 'saveResult'> {
    return this.engine.store;
  }

  /** The same index, with work that is aborted when the signal fires. */
  until(signal: AbortSignal): Index {
    const outer = this.options.signal;
    const options = { ...this.options, signal: outer ? AbortSignal.any([outer, signal]) : signal };
    return new Index(this.engine, this.snapshot, options, this.modules);
  }

  /** The index as it would be with these files, in the same variants. Nothing is written, and symbols keep their ids. */
  async withOverlay(overlay: Overlay): Promise<Index> {
    const { chosen } = this.snapshot;
    const snapshot = await this.engine.builder.apply(chosen, overlayChanges(chosen, overlay));
    // A file that goes while others come is taken to be moved.
    const added = [...overlay.keys()].filter((file) => isKind(file, 'unit') && chosen.disk.hashOf(file) === undefined);
    const requests = this.variants.requests.flatMap((request) => {
      const { file, among } = request;
      if (among) return { ...request, among: { ...among, files: [...(among.files ?? []), ...added] } };
      return file && overlay.get(file) === null ? added.map((moved) => ({ ...request, file: moved })) : request;
    });
    return new Index(this.engine, snapshot, this.options, this.modules).withVariants(requests);
  }

  /** The index with the units of these variants too, as further instances. It is itself if they add nothing new. */
  async withVariants(more: readonly VariantRequest[]): Promise<Index> {
    const added = more.filter((request) => !this.variants.has(request));
    if (added.length === 0) return this;
    const requests = [...this.variants.requests, ...distinctBy(added, keyOfRequest)];
    return this.over(await this.engine.builder.vary(this.snapshot.chosen, requests, this.reading()));
  }

  withoutVariants(): Index {
    return this.snapshot.variants ? this.over(this.snapshot.chosen) : this;
  }

  private over(snapshot: Snapshot): Index {
    const index = new Index(this.engine, snapshot, this.options, this.modules);
    index.listed = this.listed;
    return index;
  }

  private reading(): BuildOptions {
    const { signal, onProgress } = this.options;
    return {
      onProgress: (done) => {
        signal?.throwIfAborted();
        onProgress?.({ phase: 'reading', done });
      },
    };
  }

  /** The index with every project of the repository, and with these files of it whatever the settings say. */
  async widen(wanted: readonly string[], leftOut: ReadonlySet<string>): Promise<Index> {
    const { repository } = this;
    const { top, disk } = repository;
    const files = repository.files.filter((file) => !leftOut.has(file));
    const needed = wanted.filter((file) => !leftOut.has(file));
    const wide = await this.engine.builder.load(disk, this.reading(), this.snapshot.chosen, { top, files, needed });
    return this.over(wide).withVariants(this.variants.requests);
  }
}
