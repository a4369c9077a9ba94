// The modules that queries share. They refer to each other, so they can only be evicted all at once.
import { firstOf } from '../../../base/collections.ts';
import { Modules } from '../../graph/modules.ts';
import { newCheckResults } from '../../graph/recalling-recorder.ts';
import type { Interfaces } from '../../graph/section-records.ts';
import type { SectionRecord } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';

/** In characters of source. `spare` is what is kept beyond the needs of the largest call. */
const KEPT_TEXT = { most: 16_000_000, spare: 1_000_000, idle: 4_000_000 };
const IDLE_AFTER_MS = 30_000;
/** Enough for the graphs before and after an edit, on an overlay and on the disk. */
const LATEST_INTERFACES = 4;

function recordAmong(some: readonly WeakRef<Interfaces>[], key: string): SectionRecord | undefined {
  return firstOf(some, (interfaces) => interfaces.deref()?.get(key));
}

export class KeptModules {
  /** A call keeps the modules that it started with, since symbols are compared by identity. */
  current: Modules;
  /** Of each graph of units that something still uses, the newest first. */
  private interfaces: WeakRef<Interfaces>[] = [];
  // Dereferencing each WeakRef to find the dead ones would keep them all alive under a stream of edits.
  private readonly gone = new FinalizationRegistry<WeakRef<Interfaces>>((collected) => {
    this.interfaces = this.interfaces.filter((one) => one !== collected);
  });
  /** They hold no symbol, so they outlast the modules, which typing in a large unit renews every few keystrokes. */
  private readonly checkResults = newCheckResults();
  private loadedBefore = 0;
  private largestCall = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly store: Store) {
    this.current = this.renewed();
  }

  /** Modules look for their imports here before they ask the store. */
  addInterfaces(interfaces: Interfaces): void {
    const reference = new WeakRef(interfaces);
    this.interfaces.unshift(reference);
    this.gone.register(interfaces, reference);
  }

  /** The store comes before the older graphs, since each look into one puts off its collection. */
  outdatedRecord(key: string): SectionRecord | undefined {
    const latest = this.interfaces.slice(0, LATEST_INTERFACES);
    return recordAmong(latest, key) ?? this.store.sectionRecord(key) ?? recordAmong(this.interfaces, key);
  }

  /** Edits leave outdated modules behind, which would otherwise pile up. */
  trimAfterCall(): void {
    const { loadedText } = this.current;
    this.largestCall = Math.max(this.largestCall, loadedText - this.loadedBefore);
    this.loadedBefore = loadedText;
    this.trimTo(Math.min(KEPT_TEXT.most, this.largestCall + KEPT_TEXT.spare));
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.trimTo(KEPT_TEXT.idle), IDLE_AFTER_MS).unref();
  }

  close(): void {
    clearTimeout(this.idleTimer);
  }

  private trimTo(keptText: number): void {
    if (this.current.loadedText > keptText) this.current = this.renewed();
  }

  private renewed(): Modules {
    this.loadedBefore = 0;
    this.largestCall = 0;
    return new Modules(this.store, (key) => recordAmong(this.interfaces, key), this.checkResults);
  }
}
