// Which entries of its `uses` clauses one instance of a unit looks names up in, and from which section.
import { isBefore, type Location } from '../../base/location.ts';
import { extensionOf } from '../../base/paths.ts';
import {
  foldName,
  type Index,
  type IndexedUnit,
  isUnboundId,
  lineageOf,
  type Module,
  type StructType,
  type UnitUse,
  type Use,
} from '../../indexer/index.ts';
import { foldedWithoutExtension } from '../targets/files.ts';
import { writtenUses } from '../targets/instances.ts';
import { followsDot } from '../targets/position.ts';
import { targetWithId } from '../targets/target.ts';

/** The first section that needs an entry. `unknown`: an unbound name may come from a unit that is incomplete. */
export type Need = 'interface' | 'implementation' | 'none' | 'unknown';

export type Change = 'remove' | 'move';

export interface UsesEntry extends Location {
  use: UnitUse;
  /** The used unit's interface, if it has source. */
  module: Module | undefined;
  /** All of its top-level names and helpers are known. */
  isWhole: boolean;
  need: Need;
}

interface UnboundName {
  key: string;
  /** It follows a dot, so a unit could only supply it through a helper. */
  isMember: boolean;
  inInterface: boolean;
}

export interface Usage {
  unit: IndexedUnit;
  /** Without the entries that only list a project's files. */
  entries: UsesEntry[];
  unbound: UnboundName[];
  /** By id, what other units declare and this one uses. True if its implementation does. */
  foreign: Map<string, boolean>;
}

/** A unit's helpers, with those that they inherit from. */
export function helpersOf(module: Module): StructType[] {
  return module.helpers.flatMap(lineageOf).filter((type) => type.kind === 'struct');
}

/** Those of the ids that are only reachable by using the unit. Members of its types are reachable without that. */
function offeredBy(index: Index, module: Module, ids: readonly string[]): string[] {
  const helped = new Set(helpersOf(module).flatMap(({ body }) => body.members.map(({ id }) => id)));
  const [declaring] = index.semantics.instancesOf(module);
  const isNamed = (id: string): boolean => {
    const symbol = id.startsWith(module.facts.idPrefix) ? targetWithId(index, id, declaring)?.symbol : undefined;
    return symbol !== undefined && module.named(symbol.name.key).some((named) => named.id === id);
  };
  return ids.filter((id) => id === module.unitSymbol.id || helped.has(id) || isNamed(id));
}

/** A package's `contains`, the unit that Lazarus generates for a package, and a program's `in` entries. */
function listsProjectFile(unit: IndexedUnit, use: UnitUse): boolean {
  if (unit.kind === 'package') return true;
  if (unit.kind !== 'unit')
    return unit.scan.implementationUses.some(({ at, path }) => at === use.at && path !== undefined);
  const isItsPackage = (file: string): boolean =>
    extensionOf(file) === '.lpk' && foldedWithoutExtension(file) === foldedWithoutExtension(unit.file);
  return unit.projects.some(({ projectFile }) => isItsPackage(projectFile));
}

/** `boundary` is where the implementation starts. */
function isInInterface(index: Index, use: Use, boundary: Location): boolean {
  const { unit, file } = use;
  if (file === unit.file && file === boundary.file) return isBefore(use, boundary);
  const offsets = index.units.offsetsOf(unit, use);
  return offsets.length === 0 || offsets.some((at) => at < unit.implementation.start);
}

/** `hits` tells for each symbol that is taken from the entry's unit whether the interface uses it. */
function needOf(
  { use: entry, module, isWhole }: Pick<UsesEntry, 'use' | 'module' | 'isWhole'>,
  hits: boolean[],
  unbound: UnboundName[],
): Need {
  const sees = (inInterface: boolean): boolean => entry.section === 'interface' || !inInterface;
  const qualifiers = module ? [] : unbound.filter(({ key }) => key === foldName(entry.name));
  if (hits.includes(true) || qualifiers.some(({ inInterface }) => inInterface)) return 'interface';
  const open = isWhole ? [] : unbound.filter(({ isMember, inInterface }) => sees(inInterface) && !(module && isMember));
  if (open.some(({ inInterface }) => inInterface)) return 'unknown';
  if (hits.length + qualifiers.length > 0) return 'implementation';
  return open.length > 0 ? 'unknown' : 'none';
}

/** Undefined if the unit could not be bound. */
export async function usageOf(index: Index, unit: IndexedUnit): Promise<Usage | undefined> {
  if ((await index.uses.bind([unit])).some(({ failure }) => failure !== undefined)) return undefined;
  const uses = await index.uses.in(unit);
  const boundary = index.units.locate(unit, unit.implementation.start);
  const usedInInterface = new Map<string, boolean>();
  const foreign = new Map<string, boolean>();
  const unbound: UnboundName[] = [];
  for (const use of uses) {
    const { target, role } = use;
    if (role === 'uses' || role === 'creation' || role === 'destruction' || role === 'reflection') continue;
    if (target.startsWith(unit.interface.idPrefix)) continue;
    const inInterface = isInInterface(index, use, boundary);
    if (isUnboundId(target)) {
      unbound.push({ key: target.slice(1), isMember: followsDot(index, use), inInterface });
    } else {
      usedInInterface.set(target, inInterface || usedInInterface.get(target) === true);
      foreign.set(target, !inInterface || foreign.get(target) === true);
    }
  }
  const implementation = index.semantics.moduleOf(unit.implementation);
  const usedIds = [...usedInInterface.keys()];
  const entries = writtenUses(unit)
    .filter((use) => !listsProjectFile(unit, use))
    .map((use): UsesEntry => {
      const module = implementation.used(use.name);
      const hits = (module ? offeredBy(index, module, usedIds) : []).map((id) => usedInInterface.get(id) === true);
      const entry = { use, module, isWhole: module !== undefined && index.semantics.isReliable(module.unitSymbol) };
      return { ...entry, need: needOf(entry, hits, unbound), ...index.units.locate(unit, use.at) };
    });
  return { unit, entries, unbound, foreign };
}
