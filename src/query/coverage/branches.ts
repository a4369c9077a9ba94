// Where branches that are not compiled may use a symbol, or clash with its new name.

import { cached, reachableFrom, remembered } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import { Recent } from '../../base/recent.ts';
import { type Index, type IndexedUnit, occurrencesOfWord, overriddenBy } from '../../indexer/index.ts';
import { ownUnits } from '../targets/declarations.ts';
import { lastNameOf } from '../targets/instances.ts';
import type { Target } from '../targets/target.ts';
import { type InactiveName, inactiveNames } from '../uses/inactive.ts';
import { asUnitName, isMember, reachOfLocal, spellingsOf, staysInItsUnit } from '../uses/use-search.ts';
import { unreadIncludesOf } from './includes.ts';
import { inWithheldIncludes, spellingsInFiles } from './left-out.ts';
import { inactiveAt, type Review } from './review.ts';

const MACRO = /^\$DEFINE\s+\w+\s*:=/i;
const CONDITION = /^\$(?:IF|ELSEIF)\b(?!.*\bdefined\s*\(\s*$)/i;
const ROUTINE_WORDS = ['procedure', 'function', 'constructor', 'destructor', 'operator'];
const RECENT_FILES = 8;

const usersByRevision = new WeakMap<Index['revision'], Recent<readonly IndexedUnit[]>>();

/** The units with a `uses` entry for the file in any branch, even an entry that found no source. */
export function usersInAnyBranch(index: Index, file: string): readonly IndexedUnit[] {
  const known = remembered(usersByRevision, index.revision, () => new Recent<readonly IndexedUnit[]>(RECENT_FILES));
  return known.get(file, () => findUsersInAnyBranch(index, file));
}

/** Those of the units that `usersInAnyBranch` gives. Its search is spared where they all use the file themselves. */
export function usersAmong(index: Index, file: string, units: readonly IndexedUnit[]): readonly IndexedUnit[] {
  const isNear = (unit: IndexedUnit): boolean => unit.file === file || unit.uses.some((entry) => entry.file === file);
  if (units.every(isNear)) return units;
  const users = new Set(usersInAnyBranch(index, file));
  return units.filter((unit) => users.has(unit));
}

function findUsersInAnyBranch(index: Index, file: string): IndexedUnit[] {
  const own = ownUnits(index);
  const unresolved = new Map<string, IndexedUnit[]>();
  for (const unit of own)
    for (const entry of unit.uses)
      if (entry.file === undefined) cached(unresolved, lastNameOf(entry), () => []).push(unit);
  const reached = new Set<IndexedUnit>();
  const usersOf = (unit: IndexedUnit): IndexedUnit[] => {
    const users = index.units.usersOf(unit.file).concat(unresolved.get(lastNameOf(unit)) ?? []);
    return users.filter((user) => !reached.has(user) && reached.add(user));
  };
  // Searching inactive entries scans every unit, so it is done only once the compiled entries are exhausted.
  for (let start = index.units.of(file); start.length > 0; ) {
    for (const unit of start) reached.add(unit);
    const found = reachableFrom(start, usersOf);
    const others = own.filter((unit) => !reached.has(unit));
    start = index.units.spelling([...new Set(found.map(lastNameOf))], 'inactiveNames', others);
  }
  return [...reached];
}

/** The instances that may see the symbol in some configuration. */
export function possibleViewersOf(index: Index, { symbol, unit }: Target): IndexedUnit[] {
  if (staysInItsUnit(symbol)) return [...index.units.of(unit.file)];
  // Free Pascal's generics reach the members of types that their own units never see.
  const templates = isMember(symbol)
    ? ownUnits(index).filter(({ implementation }) => implementation.compiler.family === 'fpc')
    : [];
  return [...new Set([...usersInAnyBranch(index, unit.file), ...templates])].filter(
    ({ origin }) => origin !== 'builtin',
  );
}

/** The transitive imports of these units. */
export function importsOf(index: Index, units: readonly IndexedUnit[]): IndexedUnit[] {
  const used = ({ uses }: IndexedUnit): IndexedUnit[] =>
    uses.flatMap(({ file }) => (file ? index.units.of(file) : [])).filter(({ origin }) => origin === 'own');
  return reachableFrom(units, used);
}

/** Whether the name at a place is the one that a routine's header declares, as in `procedure TList<T>.Name`. */
function isRoutineName(index: Index, spot: Location): boolean {
  const before = index.files.tokensBeside(spot, -1);
  const previous = (): string => before.next().value?.key ?? ';';
  let key = previous();
  if (key === '.') while (![';', ':', '(', 'begin', ...ROUTINE_WORDS].includes(key)) key = previous();
  return ROUTINE_WORDS.includes(key);
}

/** A header in another branch declares the routine's parameters again, or starts the same body. */
function reachInAnyBranch(index: Index, target: Target): (spot: Location) => boolean {
  const { symbol, unit } = target;
  const routine = 'parent' in symbol && symbol.parent?.kind === 'routine' ? symbol.parent : undefined;
  const isInBody = reachOfLocal(index, target);
  if (!routine) return isInBody;
  const isHeader = (spot: Location): boolean => isRoutineName(index, spot);
  if (inactiveNames(index, routine.name.key, [unit]).some(isHeader)) return () => true;
  const [start, end] = [index.units.locate(unit, routine.span.start), index.units.locate(unit, routine.span.end)];
  return (spot) => isInBody(spot) || (spot.file === start.file && start.line <= spot.line && spot.line <= end.line);
}

/**
 * Where these units contain a name for the symbol in a branch that no project compiles, or in a file that one includes.
 */
export function inInactiveCode(index: Index, target: Target, key: string, units: readonly IndexedUnit[]): Review[] {
  const { symbol } = target;
  const keys = spellingsOf(symbol, key);
  const fitting = (spot: InactiveName): InactiveName[] =>
    symbol.kind === 'unit' ? asUnitName(index, spot, key) : [spot];
  const spots = keys.flatMap((one) => inactiveNames(index, one, units)).flatMap(fitting);
  const lead = key === symbol.name.key ? '' : 'the new name, ';
  const inReach = spots.length > 0 ? spots.filter(reachInAnyBranch(index, target)) : [];
  const includes = new Set(units.flatMap((unit) => unreadIncludesOf(index, unit)));
  return [
    ...inReach.map((spot) => inactiveAt(spot, `${lead}not compiled (${spot.condition})`)),
    ...spellingsInFiles(index, [...includes], new Set(keys), () => `${lead}in an include that is not compiled`),
    ...inWithheldIncludes(index, keys),
  ];
}

/** Where a condition asks about the new name, or a macro holds either name. */
export function inDirectives(index: Index, target: Target, newKey: string, units: readonly IndexedUnit[]): Review[] {
  const searches = [
    { key: target.symbol.name.key, before: MACRO, reason: 'in a macro' },
    { key: newKey, before: MACRO, reason: 'the new name, in a macro' },
    { key: newKey, before: CONDITION, reason: 'the new name, in a condition' },
  ];
  const isInReach = reachOfLocal(index, target);
  return [...new Set(units.flatMap(({ origin, scan }) => (origin === 'own' ? scan.files : [])))].flatMap((file) =>
    searches.flatMap(({ key, before, reason }) =>
      occurrencesOfWord(index.files.text(file).text, key, index.files.nestsComments(file))
        .filter(
          ({ place, line, column }) =>
            place === 'directive' && before.test(index.files.directiveBefore({ file, line, column })),
        )
        .map(({ line, column }) => ({ file, line, column, reason }))
        .filter(isInReach),
    ),
  );
}

/** A `for..in` calls an enumerator's members without spelling them. */
export function inactiveLoops(index: Index, units: readonly IndexedUnit[]): Review[] {
  const mayEnumerate = (spot: Location): boolean => {
    for (const { key, directive } of index.files.tokensBeside(spot, 1))
      if (directive || ['in', '=', ';'].includes(key)) return key !== '=';
    return true;
  };
  return inactiveNames(index, 'for', units)
    .filter(mayEnumerate)
    .map((spot) => inactiveAt(spot, `a loop that is not compiled (${spot.condition})`));
}

/** Drops each method that overrides another in the list: a unit that sees the override also sees what it overrides. */
export function widestSeen<T extends { target: Target }>(renamings: readonly T[]): T[] {
  const ids = new Set(renamings.map(({ target }) => target.id));
  return renamings.filter(({ target: { symbol } }) => {
    const upper = symbol.kind === 'routine' ? overriddenBy(symbol) : undefined;
    return !upper || !ids.has(upper.id) || upper.visibility.endsWith('private');
  });
}
