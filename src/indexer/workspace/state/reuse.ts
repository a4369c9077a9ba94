// Reuses a unit's binding after an imported interface has changed, if the unit contains none of the changed names.

import { cached, remembered } from '../../../base/collections.ts';
import { keyOf } from '../../../base/hash.ts';
import { Recent } from '../../../base/recent.ts';
import { type ChangedNames, changedNames, type DeclarationDigest, entriesOf } from '../../graph/interface-diff.ts';
import { seenBy, shapeOf } from '../../graph/section-records.ts';
import type { IndexedUnit } from '../../graph/unit-graph.ts';
import { foldName, hashName } from '../../language/names.ts';
import type { SameBinding, SectionRecord } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import type { Yield } from '../scheduling/throttle.ts';
import type { KeptModules } from './kept-modules.ts';
import type { Snapshot } from './snapshot.ts';

const NOTHING: ReadonlySet<string> = new Set();

const hashesOfNames = new WeakMap<ReadonlySet<string>, number[]>();

/** An edit is met again by each later snapshot, until all of its unit's dependents are bound. */
const comparedByStore = new WeakMap<Store, Recent<ChangedNames>>();
const RECENT_COMPARISONS = 64;

/** Comparing an interface takes about as long as binding `perText` characters. Loading its imports costs a unit `least`. */
const COMPARISONS = { least: 200, perText: 25 };

/** The comparisons that a search for earlier bindings may still make, before new ones would have been quicker. */
interface Effort {
  left: number;
}

/** One of the two where it holds the other, so that the units that see one edit share one set. */
function union(first: ChangedNames, second: ChangedNames): ChangedNames {
  if (first === second) return first;
  if (first === 'everything' || second === 'everything') return 'everything';
  const [larger, smaller] = first.size < second.size ? [second, first] : [first, second];
  for (const name of smaller) if (!larger.has(name)) return new Set([...larger, ...smaller]);
  return larger;
}

/** Serves one snapshot. */
export class Reuse {
  /** By an interface's key, and then by that of its earlier version. */
  private readonly changes = new Map<string, Map<string | undefined, ChangedNames>>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly store: Store,
    private readonly modules: KeptModules,
  ) {}

  /**
   * Returns the units that must be rebound. The bindings of the others are still valid, and are stored under their new
   * keys too. `derived` gives the keys and shapes of another kind of binding.
   */
  async withoutEarlierBinding(
    units: readonly IndexedUnit[],
    yieldIfDue: Yield,
    derived = (key: string): string => key,
  ): Promise<IndexedUnit[]> {
    const unbound: IndexedUnit[] = [];
    const kept: SameBinding[] = [];
    const text = units.reduce((sum, { implementation }) => sum + implementation.start + implementation.length, 0);
    const effort = { left: COMPARISONS.least + Math.ceil(text / COMPARISONS.perText) };
    try {
      for (const unit of units) {
        const same = this.keptBindingOf(unit, derived, effort);
        if (same) kept.push(same);
        else unbound.push(unit);
        await yieldIfDue();
      }
    } finally {
      // Cancelled work still saves what it has found.
      this.store.bindings.saveSame(kept);
    }
    return unbound;
  }

  private keptBindingOf(unit: IndexedUnit, derived: (key: string) => string, effort: Effort): SameBinding | undefined {
    const implementation = this.modules.current.recordOf(unit.implementation);
    const earlier = this.store.bindings.latestOfShape(derived(shapeOf(implementation)));
    if (!earlier) return undefined;
    const sees = seenBy(implementation);
    const names = this.between(earlier.sees, sees, effort);
    if (names === 'everything' || this.spells(unit, names)) return undefined;
    const { impliedNames = [], failure } = this.store.bindings.facts(earlier.key);
    if (failure || impliedNames.some((name) => names.has(name))) return undefined;
    return { key: derived(implementation.key), sees, earlierKey: earlier.key };
  }

  /** `everything` too if the unit's own text differs. */
  changedSince(former: IndexedUnit, unit: IndexedUnit): ChangedNames {
    const before = this.modules.current.recordOf(former.implementation);
    const after = this.modules.current.recordOf(unit.implementation);
    if (former.scan.key !== unit.scan.key || shapeOf(before) !== shapeOf(after)) return 'everything';
    return this.between(seenBy(before), seenBy(after), { left: Number.POSITIVE_INFINITY });
  }

  spells(unit: IndexedUnit, names: ReadonlySet<string>): boolean {
    const hashes = remembered(hashesOfNames, names, () => Array.from(names, hashName));
    return this.snapshot.spellsAny(unit, hashes);
  }

  private between(before: readonly string[], after: readonly string[], effort: Effort): ChangedNames {
    let names: ChangedNames = NOTHING;
    for (let i = 0; i < after.length; i++) {
      const oldKey = before[i];
      const key = after[i] as string;
      if (key === oldKey) continue;
      const byOldKey = cached(this.changes, key, () => new Map());
      const known = byOldKey.get(oldKey);
      const changed = known ?? (effort.left-- > 0 ? this.compare(oldKey, key, effort) : 'everything');
      // Only a comparison that was seen through is remembered.
      if (!known && effort.left < 0) return 'everything';
      byOldKey.set(oldKey, changed);
      names = union(names, changed);
    }
    return names;
  }

  private compare(oldKey: string | undefined, key: string, effort: Effort): ChangedNames {
    const [unit] = this.snapshot.unitsByKey(key);
    const before = oldKey && this.modules.outdatedRecord(oldKey);
    const after = unit && this.modules.current.recordOf(unit.interface);
    if (!after || !before) return 'everything';
    if (before.stem !== after.stem && shapeOf(before) !== shapeOf(after)) return 'everything';
    // System's types are implicit ancestors and results, which code uses without naming them.
    if (foldName(after.unitName) === 'system') return 'everything';
    const imported = this.between(seenBy(before), seenBy(after), effort);
    const sameText =
      before.stem === after.stem ||
      (before.textKey === after.textKey &&
        JSON.stringify(before.switchChanges) === JSON.stringify(after.switchChanges));
    if (imported === 'everything' || (sameText && !this.spells(unit, imported))) return imported;
    const compared = remembered(comparedByStore, this.store, () => new Recent<ChangedNames>(RECENT_COMPARISONS));
    const inputs = keyOf(before.stem, after.stem, [...imported].join());
    return compared.get(inputs, () => this.compareTexts(before, after, sameText, imported));
  }

  private compareTexts(
    before: SectionRecord,
    after: SectionRecord,
    sameText: boolean,
    imported: ReadonlySet<string>,
  ): ChangedNames {
    const [old, now] = [before, after].map((record) => (record === before && sameText ? undefined : this.read(record)));
    if (!now || !(old || sameText)) return 'everything';
    const unparsed = [...(old?.skipped ?? []), ...(old ? now.skipped : [])];
    return changedNames((old ?? now).entries, now.entries, new Set([...imported, ...unparsed]));
  }

  private read(record: SectionRecord): { entries: DeclarationDigest[]; skipped: string[] } | undefined {
    const { textKey } = record;
    if (!this.store.texts.has(textKey) && this.store.summaryId(textKey) === undefined) return undefined;
    const summary = this.modules.current.summary(record);
    return summary.refused || summary.usesFault
      ? undefined
      : { entries: entriesOf(summary, record), skipped: summary.skipped.map(({ key }) => key) };
  }
}
