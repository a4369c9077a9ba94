// A file has one instance for each way that members compile it. These functions choose among them and merge them.
import { foldName, groupBy, type Index, type IndexedUnit, type Member } from '../indexer/index.ts';

type Scan = IndexedUnit['scan'];

/** One run of the preprocessor, with the members that it stands for. */
export interface MemberScan {
  unit: IndexedUnit;
  scan: Scan;
  members: readonly Member[];
}

/** Drops the instances that no member compiles, of each file that some member does. */
export function preferCompiled(units: readonly IndexedUnit[]): IndexedUnit[] {
  const compiled = new Set(units.filter(({ members }) => members.length > 0).map(({ file }) => file));
  return units.filter(({ file, members }) => members.length > 0 || !compiled.has(file));
}

/** The instances of a unit's file; for an include, those of the units that take it in. */
export function instancesOfFile(index: Index, file: string): IndexedUnit[] {
  const units = index.unitsOf(file);
  const itself = units.filter((unit) => unit.file === file);
  const candidates = itself.length > 0 ? itself : [...units];
  const compiled = candidates.filter(({ members }) => members.length > 0);
  return compiled.length > 0 ? compiled : candidates;
}

/** Own code that no project compiles. */
export function isLoose(index: Index, file: string): boolean {
  return index.unitsOf(file).every(({ origin, members }) => origin === 'own' && members.length === 0);
}

/** The folded end of a unit's dotted name, which every `uses` entry for it spells. */
export function lastNameOf({ name }: Pick<IndexedUnit, 'name'>): string {
  return foldName(name.slice(name.lastIndexOf('.') + 1));
}

export function scansOf(unit: IndexedUnit): MemberScan[] {
  if (unit.members.length === 0) return [{ unit, scan: unit.scan, members: [] }];
  return [...groupBy(unit.scansByMember, ([, scan]) => scan.key).values()].map((pairs) => ({
    unit,
    scan: pairs[0]?.[1] ?? unit.scan,
    members: pairs.map(([member]) => member),
  }));
}

export function memberNames(holders: readonly { members: readonly Member[] }[]): string[] {
  return [...new Set(holders.flatMap(({ members }) => members.map(({ name }) => name)))];
}

/** The members that something holds in, unless it holds in all that compile the file. */
export function onlyIn(
  index: Index,
  file: string,
  holders: readonly { members: readonly Member[] }[],
): string[] | undefined {
  const names = memberNames(holders);
  return names.length > 0 && names.length < memberNames(instancesOfFile(index, file)).length ? names : undefined;
}

/** The first of each run of items with one key, together with the whole run. */
export function merged<T>(items: Iterable<T>, keyOf: (item: T) => string): [first: T, all: T[]][] {
  return [...groupBy(items, keyOf).values()].map((all) => [all[0] as T, all]);
}
