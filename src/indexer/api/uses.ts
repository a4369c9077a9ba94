import { groupBy, lazy, remembered, sameItems } from '../../base/collections.ts';
import { Recent } from '../../base/recent.ts';
import { type ProceduralFlow, proceduralFlowsIn } from '../assist/procedural-flows.ts';
import type { Focus } from '../graph/focus.ts';
import type { IndexedUnit } from '../graph/unit-graph.ts';
import { present } from '../store/faults.ts';
import { type StoredUse, type UseSource, unpackUses } from '../store/occurrences.ts';
import type { BindingFacts, StoredOccurrences } from '../store/records.ts';
import { parseSection } from '../syntax/parse.ts';
import type { Span } from '../syntax/tree.ts';
import type { Bound, Successor, Work } from '../workspace/scheduling/work.ts';
import type { Engine } from '../workspace/state/engine.ts';
import type { Snapshot } from '../workspace/state/snapshot.ts';
import type { Index } from './index.ts';

export type Use = StoredUse<IndexedUnit>;

/** A unit that the binder has been through, if perhaps only in part. */
export interface SearchedUnit {
  unit: IndexedUnit;
  /** Why it could not be bound, if so. */
  failure: Bound['failure'];
}

/** A unit with its whole binding. */
export interface BoundUnit extends SearchedUnit {
  /** The same in two indexes for a unit whose text and binding a change left alone. */
  id: string;
  /** Its errors and its count of identifiers. */
  facts(): BindingFacts;
}

const usesByLine = new WeakMap<Snapshot, Recent<Map<string, Use[]>>>();

export class Uses {
  constructor(
    private readonly engine: Engine,
    private readonly snapshot: Snapshot,
    private readonly work: Work,
    private readonly index: Index,
  ) {}

  /** In the units' order. Only what has no stored binding is bound. */
  async bind(units: readonly IndexedUnit[]): Promise<BoundUnit[]> {
    await this.work.bind(units, this.index);
    return units.map((unit) => this.boundUnit(unit, this.boundOf(unit)));
  }

  /**
   * Like `bind`, but the findings are the checker's as well as the binder's, and `id` is the check's. Only what has no
   * stored check is checked.
   */
  async check(units: readonly IndexedUnit[]): Promise<BoundUnit[]> {
    const checks = await this.work.check(units, 'check');
    return units.map((unit, i) => this.boundUnit(unit, checks[i] as Bound));
  }

  /** Like `check`, for the routine around an offset, if there is one. Only the findings inside it count. */
  checkRoutineAt(
    unit: IndexedUnit,
    at: number,
  ): { routine: Span & { headerEnd: number }; bound: BoundUnit } | undefined {
    const checked = this.engine.modules.current.checkRoutineAt(unit.implementation, at);
    if (!checked) return undefined;
    const { start, headerEnd, end } = checked.routine;
    const bound = { unit, failure: undefined, id: `${unit.scan.key} at ${start}`, facts: () => checked.facts };
    return { routine: { start, headerEnd, end }, bound };
  }

  /** What a unit does with values of named procedural types; with `focus`, in the statements at those offsets. */
  proceduralFlows(unit: IndexedUnit, focus?: readonly number[]): ProceduralFlow[] {
    const { implementation: record } = unit;
    const { units } = this.index;
    const columnOf = (offset: number): number => units.locate(unit, offset).column;
    const bounds = { start: record.start, end: record.start + record.length, columnOf, defersStatements: true };
    const section = parseSection(units.compiledText(unit), 'implementation', bounds);
    return proceduralFlowsIn(this.engine.modules.current.create(record, section), focus);
  }

  /** Like `check`, with the rules of `lint`'s `bugs` in the checker's place. */
  async findBugs(units: readonly IndexedUnit[]): Promise<BoundUnit[]> {
    const results = await this.work.check(units, 'bugs');
    return units.map((unit, i) => this.boundUnit(unit, results[i] as Bound));
  }

  /**
   * Those of the units that must be checked anew since an earlier index, and those for which only their earlier check can
   * tell. `alike` spell a changed name, but only in bodies that give the same uses and findings as before.
   */
  async reachedSince(
    earlier: Index,
    units: readonly IndexedUnit[],
  ): Promise<Record<'surely' | 'perhaps' | 'alike', IndexedUnit[]>> {
    const [spelling, silent]: [Successor[], Successor[]] = [[], []];
    for (const unit of units) {
      const isSame = ({ file, projects }: IndexedUnit): boolean =>
        file === unit.file && sameItems(projects, unit.projects);
      const former = earlier.units.of(unit.file).find(isSame);
      if (!former) continue;
      const { names, isSpelled } = this.work.changedSince(former, unit);
      if (names !== 'everything') (isSpelled ? spelling : silent).push({ former, unit, names });
    }
    const alike = await this.work.checkingAlike(spelling);
    const owed = await this.holdingOwed(new Set([...silent, ...alike].map(({ names }) => names)));
    const unitsOf = (some: readonly Successor[]): IndexedUnit[] => some.map(({ unit }) => unit);
    const cleared = unitsOf(alike.filter(({ names }) => !owed.has(names)));
    const spared = new Set([...unitsOf(silent), ...cleared]);
    return {
      surely: units.filter((unit) => !spared.has(unit)),
      perhaps: unitsOf(silent.filter(({ names }) => owed.has(names))),
      alike: cleared,
    };
  }

  /** The sets with the name of a method that a class may owe. */
  private async holdingOwed(sets: Iterable<ReadonlySet<string>>): Promise<Set<ReadonlySet<string>>> {
    const owed = new Map<string, boolean>();
    const holding = new Set<ReadonlySet<string>>();
    for (const names of sets) {
      for (const name of names) {
        if (!owed.has(name)) owed.set(name, await this.index.semantics.mayBeOwed(name));
        if (owed.get(name) && holding.add(names)) break;
      }
    }
    return holding;
  }

  /** Binds nothing: undefined for a unit that no question has needed yet. */
  boundSoFar(unit: IndexedUnit): BoundUnit | undefined {
    const { key } = unit.implementation;
    const { bindingStates, store } = this.engine;
    const state = this.work.boundOf(unit) ?? bindingStates.get(unit.implementation) ?? store.bindings.states([key])[0];
    return state && this.boundUnit(unit, { key, ...state });
  }

  private boundUnit(unit: IndexedUnit, { key, id, failure }: Bound): BoundUnit {
    return { unit, failure, id: `${unit.scan.key} ${id}`, facts: () => this.engine.store.bindings.facts(key) };
  }

  private boundOf(unit: IndexedUnit): Bound {
    return present(this.work.boundOf(unit), 'the binding of a unit');
  }

  /** Every occurrence of these ids in these units, in the units' order. Instances of one file repeat each other. */
  async of(ids: readonly string[], units: readonly IndexedUnit[]): Promise<Use[]> {
    return (await this.around([], ids, units)).uses;
  }

  /** Like `of`, but if names are given it may skip the declarations and blocks that contain none of them. */
  async around(
    names: Focus,
    ids: readonly string[],
    units: readonly IndexedUnit[],
  ): Promise<{ uses: Use[]; searched: SearchedUnit[] }> {
    if (units.length === 0) return { uses: [], searched: [] };
    const bindings = await this.work.bindAround(units, names, this.index);
    return {
      uses: this.unpacked(this.engine.store.bindings.occurrencesOf(ids, bindings), units, bindings),
      searched: units.map((unit, i) => ({ unit, failure: bindings[i]?.failure })),
    };
  }

  /** Only a hint: from now on, a unit that contains this folded name gets a focused binding when it is first parsed. */
  expect(key: string | undefined): void {
    this.work.expect(key);
  }

  /** Every occurrence on one line of the unit's file or of an include, in no order. */
  async onLine(unit: IndexedUnit, file: string, line: number): Promise<readonly Use[]> {
    if (!this.work.boundOf(unit)) await this.bind([unit]);
    const byLine = (): Map<string, Use[]> => groupBy(this.allUsesIn(unit), (use) => `${use.line}:${use.file}`);
    return (
      remembered(usesByLine, this.snapshot, () => new Recent<Map<string, Use[]>>(8))
        .get(this.boundOf(unit).key, byLine)
        .get(`${line}:${file}`) ?? []
    );
  }

  /** Every occurrence in a unit, or those that `isKept` accepts, in no order. */
  async in(unit: IndexedUnit, isKept?: (use: Use) => boolean): Promise<Use[]> {
    if (isKept) return [...(await this.bySymbol(unit)).values()].flatMap((uses) => uses().filter(isKept));
    await this.bind([unit]);
    return this.allUsesIn(unit);
  }

  /** The same by their targets. Each list is made anew on request, as all of a large unit's take tens of megabytes. */
  async bySymbol(unit: IndexedUnit): Promise<Map<string, () => Use[]>> {
    await this.bind([unit]);
    const binding = this.boundOf(unit);
    const source = this.sourceOf(unit, binding);
    const usesOf = (stored: StoredOccurrences): Use[] => {
      const uses: Use[] = [];
      unpackUses(stored, source, uses);
      return uses;
    };
    return new Map(this.engine.store.bindings.occurrencesIn(binding).map((one) => [one.symbol, () => usesOf(one)]));
  }

  private sourceOf(unit: IndexedUnit, binding: Bound): UseSource<IndexedUnit> {
    const strings = lazy(() => this.engine.memo.strings(binding));
    return { unit, files: unit.scan.files, string: (index) => strings()(index) };
  }

  private allUsesIn(unit: IndexedUnit): Use[] {
    const binding = this.boundOf(unit);
    return this.unpacked(this.engine.store.bindings.occurrencesIn(binding), [unit], [binding]);
  }

  private unpacked(stored: StoredOccurrences[], units: readonly IndexedUnit[], bindings: readonly Bound[]): Use[] {
    const uses: Use[] = [];
    let source: UseSource<IndexedUnit> | undefined;
    for (const occurrences of stored) {
      const unit = units[occurrences.place] as IndexedUnit;
      if (source?.unit !== unit) source = this.sourceOf(unit, bindings[occurrences.place] as Bound);
      unpackUses(occurrences, source, uses);
    }
    return uses;
  }
}
