// A file has one instance for each way that projects compile it. These functions choose among them and merge them.
import { groupBy } from '../../base/collections.ts';
import type { Cause } from '../../base/messages/causes.ts';
import {
  foldName,
  type Index,
  type IndexedUnit,
  type Module,
  type Project,
  type UnitUse,
} from '../../indexer/index.ts';

type InProjects = { projects: readonly Project[] };

/** One run of the preprocessor, with the projects that it stands for. */
export interface ProjectScan {
  unit: IndexedUnit;
  scan: IndexedUnit['scan'];
  projects: readonly Project[];
}

/** Drops the loose instances of each file that some project compiles. */
export function preferCompiled(units: readonly IndexedUnit[]): IndexedUnit[] {
  const compiled = new Set(units.filter(({ projects }) => projects.length > 0).map(({ file }) => file));
  return units.filter(({ file, standing }) => standing !== 'loose' || !compiled.has(file));
}

/** The instances of a unit's file; for an include, those of the units that take it in. */
export function instancesOfFile(index: Index, file: string): IndexedUnit[] {
  const units = index.units.of(file);
  const itself = units.filter((unit) => unit.file === file);
  const candidates = itself.length > 0 ? itself : units;
  const isCompiled = candidates.some(({ projects }) => projects.length > 0);
  return candidates.filter(({ standing }) => !isCompiled || standing !== 'loose');
}

/** The instances that declare an id and can be bound: a variant that was read without its imports cannot. */
export function bindableInstances(index: Index, id: string): IndexedUnit[] {
  return index.units.declaring(id).filter((unit) => !index.variants.isAlone(unit));
}

/** The declarations of its interface, and of its implementation. */
export function modulesOfUnit(index: Index, unit: IndexedUnit): [Module, Module] {
  return [index.semantics.moduleOf(unit.interface), index.semantics.moduleOf(unit.implementation)];
}

/** Without the units that the compiler adds by itself, such as System. */
export function writtenUses({ uses }: IndexedUnit): UnitUse[] {
  return uses.filter(({ section }) => section !== 'implicit');
}

/** Why a part of its text is missing, such as an include that was not found. */
export function gapIn(unit: IndexedUnit): Cause | undefined {
  return unit.interface.gap ?? unit.implementation.gap;
}

export function shareProject(first: InProjects, second: InProjects): boolean {
  return first.projects.some((project) => second.projects.includes(project));
}

/** Own code that no project compiles. */
export function isLoose(index: Index, file: string): boolean {
  return index.units.of(file).every(({ origin, projects }) => origin === 'own' && projects.length === 0);
}

export function isVariant({ standing }: IndexedUnit): boolean {
  return standing === 'variant';
}

/** The instances of the chosen configuration; all of them for a unit that only variants have. */
export function withoutVariants(units: readonly IndexedUnit[]): IndexedUnit[] {
  return units.every(isVariant) ? [...units] : units.filter((unit) => !isVariant(unit));
}

/** The folded end of a unit's dotted name, which every `uses` entry for it spells. */
export function lastNameOf({ name }: Pick<IndexedUnit, 'name'>): string {
  return foldName(name.slice(name.lastIndexOf('.') + 1));
}

export function scansOf(unit: IndexedUnit): ProjectScan[] {
  if (unit.projects.length === 0) return [{ unit, scan: unit.scan, projects: [] }];
  return [...groupBy(unit.scansByProject, ([, scan]) => scan.key).values()].map((pairs) => ({
    unit,
    scan: pairs[0]?.[1] ?? unit.scan,
    projects: pairs.map(([project]) => project),
  }));
}

export function projectNames(holders: readonly InProjects[]): string[] {
  return [...new Set(holders.flatMap(({ projects }) => projects.map(({ name }) => name)))];
}

/** The projects in which something holds; undefined if it holds in all that compile the file. */
export function onlyIn(
  index: Index,
  file: string,
  holders: readonly (InProjects | { unit: InProjects })[],
): string[] | undefined {
  const names = projectNames(holders.map((one) => ('projects' in one ? one : one.unit)));
  return names.length > 0 && names.length < projectNames(instancesOfFile(index, file)).length ? names : undefined;
}

/** Groups items by key: the first of each group, with the whole group. */
export function merged<T>(items: Iterable<T>, keyOf: (item: T) => string): [first: T, all: T[]][] {
  return [...groupBy(items, keyOf).values()].map((all) => [all[0] as T, all]);
}
