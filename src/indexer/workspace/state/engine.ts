// Everything that depends on one open store, and is dropped when that is closed.
import { lazy } from '../../../base/collections.ts';
import type { Interfaces } from '../../graph/section-records.ts';
import type { ProjectSettings, Widening } from '../../project/model.ts';
import { ConfinedDisk } from '../../source/confined-disk.ts';
import { Disk } from '../../source/disk.ts';
import type { Overlay } from '../../source/overlay.ts';
import type { SectionRef } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { Scheduler } from '../scheduling/scheduler.ts';
import { Throttle } from '../scheduling/throttle.ts';
import type { Bound } from '../scheduling/work.ts';
import { overlayChanges } from './changes.ts';
import { ContentMemo } from './content-memo.ts';
import { DiskFollower } from './disk-follower.ts';
import { KeptModules } from './kept-modules.ts';
import type { Snapshot } from './snapshot.ts';
import { SnapshotBuilder } from './snapshot-builder.ts';

/** Rows this new may be in use by another process with other settings. */
const PRUNE_AFTER_MS = 30 * 60 * 1000;

export class Engine {
  readonly modules: KeptModules;
  readonly scheduler: Scheduler;
  readonly memo: ContentMemo;
  readonly throttle = new Throttle();
  readonly builder = new SnapshotBuilder(this);
  readonly follower: DiskFollower;
  /** Of the implementations that are known to be bound. */
  readonly bindingStates = new WeakMap<SectionRef, Bound>();
  readonly summarized = new WeakSet<SectionRef>();
  isClosed = false;
  private readonly saved = new WeakSet<SectionRef | Interfaces>();

  constructor(
    readonly store: Store,
    readonly settings: ProjectSettings,
  ) {
    this.modules = new KeptModules(store);
    this.scheduler = new Scheduler(store, this.modules);
    this.memo = new ContentMemo(store);
    this.follower = new DiskFollower(this, this.uncheckedDisk());
  }

  /** A private disk for the caller. Files read through it are not added to the check before each call. */
  uncheckedDisk(): ConfinedDisk {
    return new ConfinedDisk(new Disk(lazy(() => this.store.stamps())));
  }

  withOverlay(base: Snapshot, overlay: Overlay): Promise<Snapshot> {
    return this.builder.apply(base, overlayChanges(base, overlay));
  }

  /** The units of every project in the repository. It serves one question, and is not kept. */
  widen(
    base: Snapshot,
    disk: ConfinedDisk,
    widening: Widening,
    onProgress: (files: number) => void,
  ): Promise<Snapshot> {
    return this.builder.load(disk, widening, base, { onProgress });
  }

  /** Workers learn from the store what a unit imports, and a later process what a binding saw. */
  saveInterfaces({ units, graph }: Snapshot): void {
    if (!graph || this.saved.has(graph.interfaces)) return;
    this.saveSections(units.map((unit) => unit.interface));
    this.saved.add(graph.interfaces);
  }

  saveSections(sections: readonly SectionRef[]): void {
    // The others came from the store.
    const unsaved = [...new Set(sections.filter((section) => 'imports' in section && !this.saved.has(section)))];
    this.store.saveSections(unsaved.map((section) => this.modules.current.recordOf(section)));
    for (const section of unsaved) this.saved.add(section);
  }

  /** Stores what lets the next process start quickly. */
  save(): void {
    this.memo.formNames.save();
    this.follower.save();
  }

  /** `bindings` are in use beside the units' own. */
  prune(bindings: Iterable<string>): void {
    const { snapshot, key: snapshotKey } = this.follower;
    const keys = snapshot?.units.flatMap((unit) => [
      ...[unit.scan, ...unit.scansByProject.values()].map(({ key }) => key),
      ...[unit.interface, unit.implementation].flatMap(({ key, textKey }) => [key, textKey]),
    ]);
    if (keys) this.store.prune(new Set([snapshotKey, ...keys, ...bindings]), Date.now() - PRUNE_AFTER_MS);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.modules.close();
    await this.scheduler.close();
    this.store.close();
  }
}
