// Everything that depends on one open store, and is dropped when that is closed.
import { lazy, reachableFrom } from '../../../base/collections.ts';
import { expectImports } from '../../graph/depth.ts';
import { seenBy } from '../../graph/section-records.ts';
import { BUILTINS_KEY, builtinsInStore, saveBuiltins } from '../../graph/stored-builtins.ts';
import type { ProjectSettings } from '../../project/model.ts';
import { ConfinedDisk } from '../../source/confined-disk.ts';
import { Disk } from '../../source/disk.ts';
import type { SectionRecord, SectionRef } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { Scheduler } from '../scheduling/scheduler.ts';
import { Throttle } from '../scheduling/throttle.ts';
import type { Bound } from '../scheduling/work.ts';
import { ContentMemo } from './content-memo.ts';
import { DiskFollower } from './disk-follower.ts';
import { FirstAnswer } from './first-answer.ts';
import { KeptModules } from './kept-modules.ts';
import { KeptVariants } from './kept-variants.ts';
import { SnapshotBuilder } from './snapshot-builder.ts';
import { snapshotKeyOf } from './stored-snapshot.ts';

/** Rows this new may be in use by another process with other settings. */
const PRUNE_AFTER_MS = 30 * 60 * 1000;

export class Engine {
  readonly modules: KeptModules;
  readonly scheduler: Scheduler;
  readonly memo: ContentMemo;
  readonly throttle = new Throttle();
  readonly variants = new KeptVariants(this);
  readonly builder = new SnapshotBuilder(this);
  /** The store's key for the snapshot of these settings. */
  readonly snapshotKey: string;
  readonly follower: DiskFollower;
  readonly first = new FirstAnswer(this);
  /** Of the implementations that are known to be bound. */
  readonly bindingStates = new WeakMap<SectionRef, Bound>();
  readonly summarized = new WeakSet<SectionRef>();
  isClosed = false;
  private readonly saved = new WeakSet<SectionRef>();

  constructor(
    readonly store: Store,
    readonly settings: ProjectSettings,
  ) {
    this.modules = new KeptModules(store);
    this.scheduler = new Scheduler(store, this.modules);
    this.memo = new ContentMemo(store);
    this.snapshotKey = snapshotKeyOf(settings);
    this.follower = new DiskFollower(this, this.uncheckedDisk());
  }

  /** A private disk for the caller. Files read through it are not added to the check before each call. */
  uncheckedDisk(): ConfinedDisk {
    return new ConfinedDisk(new Disk(lazy(() => this.store.stamps())));
  }

  /** Stores the interfaces that the sections see, however indirectly. Workers read them, and so does `Reuse` later. */
  saveImportsOf(sections: readonly SectionRef[]): void {
    expectImports(sections);
    const modules = this.modules.current;
    const unsavedImports = (section: SectionRef): SectionRecord[] =>
      seenBy(modules.recordOf(section)).flatMap((key) => {
        const record = modules.inMemory(key);
        return record && !this.saved.has(record) ? record : [];
      });
    // The others came from the store, with all that they see.
    const made = sections.filter((section) => 'imports' in section);
    this.saveSections(reachableFrom(made.flatMap(unsavedImports), unsavedImports));
  }

  /** All that they see must be among them, or saved already. */
  saveSections(sections: readonly SectionRef[]): void {
    // The others came from the store.
    const unsaved = [...new Set(sections.filter((section) => 'imports' in section && !this.saved.has(section)))];
    this.store.saveSections(unsaved.map((section) => this.modules.current.recordOf(section)));
    for (const section of unsaved) this.saved.add(section);
  }

  /** Stores what lets the next process start quickly. */
  save(): void {
    this.store.flush();
    this.follower.save();
    const { snapshot } = this.follower;
    if (!snapshot?.graph) return;
    this.saveSections(
      snapshot.units.flatMap((unit) => (unit.origin === 'builtin' ? [unit.interface, unit.implementation] : [])),
    );
    saveBuiltins(this.store, snapshot.disk.unconfined(), snapshot.graph, snapshot.projects.libraryRoots);
  }

  /** `bindings` are in use beside the units' own. */
  prune(bindings: Iterable<string>): void {
    const { snapshot } = this.follower;
    if (!snapshot) return;
    const keys = [...snapshot.units, ...builtinsInStore(this.store)].flatMap((unit) => [
      ...[unit.scan, ...unit.scansByProject.values()].map(({ key }) => key),
      ...[unit.interface, unit.implementation].flatMap(({ key, textKey }) => [key, textKey]),
    ]);
    const leftOut = snapshot.leftOut.map(({ scan }) => scan.key);
    const inUse = new Set([this.snapshotKey, BUILTINS_KEY, ...keys, ...leftOut, ...bindings]);
    this.memo.prune(inUse);
    if (this.store.prune(inUse, Date.now() - PRUNE_AFTER_MS)) this.variants.forget();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.modules.close();
    await this.scheduler.close();
    this.store.close();
  }
}
