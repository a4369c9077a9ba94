import { groupBy, lazy, remembered } from '../../base/collections.ts';
import { Recent } from '../../base/recent.ts';
import type { Focus } from '../graph/focus.ts';
import type { IndexedUnit } from '../graph/unit-graph.ts';
import type { Cause } from '../messages/causes.ts';
import { present } from '../store/faults.ts';
import { type StoredUse, type UseSource, unpackUses } from '../store/occurrences.ts';
import type { BindingFacts, StoredOccurrences } from '../store/records.ts';
import type { Bound, Work } from '../workspace/scheduling/work.ts';
import type { Engine } from '../workspace/state/engine.ts';
import type { Snapshot } from '../workspace/state/snapshot.ts';
import type { Index } from './index.ts';

export type Use = StoredUse<IndexedUnit>;

const usesByLine = new WeakMap<Snapshot, Recent<Map<string, Use[]>>>();

export class Uses {
  constructor(
    private readonly engine: Engine,
    private readonly snapshot: Snapshot,
    private readonly work: Work,
    private readonly index: Index,
  ) {}

  bind(units: readonly IndexedUnit[]): Promise<void> {
    return this.work.bind(units, this.index);
  }

  private bindingKeyOf(unit: IndexedUnit): string {
    return this.work.boundOf(unit)?.key ?? unit.implementation.key;
  }

  /** Those in use beside the units' own. */
  bindingKeys(): Iterable<string> {
    return this.work.templateKeys();
  }

  /** The same in two indexes for a unit whose text and binding a change left alone. The unit must have been bound. */
  bindingIdOf(unit: IndexedUnit): string {
    return `${unit.scan.key} ${this.boundOf(unit).id}`;
  }

  isBound(unit: IndexedUnit): boolean {
    const { bindingStates, store } = this.engine;
    return bindingStates.has(unit.implementation) || store.bindings.has(unit.implementation.key);
  }

  private boundOf(unit: IndexedUnit): Bound {
    return present(this.work.boundOf(unit), 'the binding of a unit');
  }

  occursIn(unit: IndexedUnit, id: string): boolean {
    const { bindings } = this.engine.store;
    const binding = bindings.states([unit.implementation.key])[0] ?? this.work.focusedOf(unit);
    return binding !== undefined && bindings.occurrencesOf([id], [binding]).length > 0;
  }

  /** Every occurrence of these ids in these units, in the units' order. Instances of one file repeat each other. */
  of(ids: readonly string[], units: readonly IndexedUnit[]): Promise<Use[]> {
    return this.around([], ids, units);
  }

  /** The same, but it may leave out those in declarations and blocks that spell none of the names, if any are given. */
  async around(names: Focus, ids: readonly string[], units: readonly IndexedUnit[]): Promise<Use[]> {
    if (units.length === 0) return [];
    const bindings = await this.work.bindAround(units, names, this.index);
    return this.unpacked(this.engine.store.bindings.occurrencesOf(ids, bindings), units, bindings);
  }

  /** Says that `around` this folded name will be asked for, so that one parse can serve that and the declarations. */
  expect(key: string | undefined): void {
    this.work.expected = key;
  }

  /** Every occurrence on one line of the unit's file or of an include, in no order. */
  async onLine(unit: IndexedUnit, file: string, line: number): Promise<readonly Use[]> {
    if (!this.work.boundOf(unit)) await this.bind([unit]);
    const byLine = (): Map<string, Use[]> => groupBy(this.allUsesIn(unit), (use) => `${use.line}:${use.file}`);
    return (
      remembered(usesByLine, this.snapshot, () => new Recent<Map<string, Use[]>>(8))
        .get(this.bindingKeyOf(unit), byLine)
        .get(`${line}:${file}`) ?? []
    );
  }

  /** Every occurrence in a unit, in no order. */
  async in(unit: IndexedUnit): Promise<Use[]> {
    await this.bind([unit]);
    return this.allUsesIn(unit);
  }

  private allUsesIn(unit: IndexedUnit): Use[] {
    const binding = this.boundOf(unit);
    return this.unpacked(this.engine.store.bindings.occurrencesIn(binding), [unit], [binding]);
  }

  private unpacked(stored: StoredOccurrences[], units: readonly IndexedUnit[], bindings: readonly Bound[]): Use[] {
    const uses: Use[] = [];
    let source: UseSource<IndexedUnit> | undefined;
    for (const { place, symbol, numbers } of stored) {
      const unit = units[place] as IndexedUnit;
      if (source?.unit !== unit) {
        const strings = lazy(() => this.engine.memo.strings(bindings[place] as Bound));
        source = { unit, files: unit.scan.files, string: (index) => strings()(index) };
      }
      unpackUses(symbol, numbers, source, uses);
    }
    return uses;
  }

  /** Why it could not be bound, if so. The unit must have been bound. */
  failureOf(unit: IndexedUnit): Cause | undefined {
    return (this.work.boundOf(unit) ?? this.work.focusedOf(unit) ?? this.factsOf(unit)).failure;
  }

  /** Its errors, its count of identifiers, and why it could not be bound if so. The unit must have been bound. */
  factsOf(unit: IndexedUnit): BindingFacts {
    return this.engine.store.bindings.facts(this.bindingKeyOf(unit));
  }
}
