// What stands in a rename's way: text that could use the old name or the new one, and that no binding has judged.

import type { Index, IndexedUnit } from '../../indexer/index.ts';
import { Alternatives } from '../../query/coverage/alternatives.ts';
import {
  importsOf,
  inactiveLoops,
  inDirectives,
  inInactiveCode,
  possibleViewersOf,
  widestSeen,
} from '../../query/coverage/branches.ts';
import { dispatchAlternatives } from '../../query/coverage/dispatch-alternatives.ts';
import { inFailedUnits, inLeftOutFiles, type Sought } from '../../query/coverage/left-out.ts';
import { inMisreadFiles } from '../../query/coverage/misread.ts';
import type { UnboundPlace } from '../../query/coverage/place.ts';
import { merged } from '../../query/targets/instances.ts';
import { ENUMERATOR_NAMES, isMember, spellingsOf, staysInItsUnit } from '../../query/uses/use-search.ts';
import type { Gathered } from './group.ts';
import { isInRoutine, newKeyOf, type Renaming } from './sites.ts';

export function soughtBy(renamings: readonly Renaming[]): Sought[] {
  return renamings.map((renaming) => {
    const { target } = renaming;
    return { target, keys: [...spellingsOf(target.symbol), ...spellingsOf(target.symbol, newKeyOf(renaming))] };
  });
}

/** Symbols of one name and reach are searched for once. */
function searchKeyOf({ target: { id, symbol, unit }, newName }: Renaming): string {
  return isInRoutine(symbol)
    ? id
    : `${symbol.name.key} ${newName} ${staysInItsUnit(symbol) ? unit.file : isMember(symbol)} ${symbol.kind}`;
}

/** `checked` are the units that spell one of the names and have been bound. */
export function unboundSpellings(
  index: Index,
  renamings: readonly Gathered[],
  checked: readonly IndexedUnit[],
): UnboundPlace[] {
  const sought = soughtBy(renamings);
  const inactive = merged(renamings, searchKeyOf).flatMap(([renaming, alike]) => {
    const { target } = renaming;
    const [key, newKey] = [target.symbol.name.key, newKeyOf(renaming)];
    const homes = merged(widestSeen(alike), (one) => one.target.unit.file);
    const viewers = [...new Set(homes.flatMap(([one]) => possibleViewersOf(index, one.target)))];
    // A declaration that they see could take the renamed uses over.
    const edited = new Set(alike.flatMap(({ certain }) => certain.map(({ unit }) => unit)));
    const seen = staysInItsUnit(target.symbol) ? [] : importsOf(index, [...edited]);
    return [
      ...inInactiveCode(index, target, key, viewers),
      ...inDirectives(index, target, newKey, viewers),
      ...(ENUMERATOR_NAMES.includes(key) && isMember(target.symbol) ? inactiveLoops(index, viewers) : []),
      ...inInactiveCode(index, target, newKey, [...new Set([...viewers, ...seen])]),
    ];
  });
  const keys = new Set(sought.flatMap((one) => one.keys));
  return [
    ...inactive,
    ...inMisreadFiles(index, sought),
    ...inLeftOutFiles(index, sought),
    ...inFailedUnits(index, checked, keys),
  ];
}

/** The conditions under which compiled text would need other edits than those planned. */
export async function conditionalMeanings(index: Index, renamings: readonly Gathered[]): Promise<UnboundPlace[]> {
  const search = new Alternatives(index);
  const named = search.exist ? renamings.filter(({ target }) => target.symbol.kind !== 'unit') : [];
  const ids = new Set(named.map(({ target }) => target.id));
  const places: UnboundPlace[] = [];
  for (const one of named) places.push(...(await search.awayFrom(one.target, one.certain, newKeyOf(one))));
  for (const one of widestSeen(named)) {
    for (const key of [one.target.symbol.name.key, newKeyOf(one)])
      places.push(...(await search.towards(one.target, key, ids)));
  }
  for (const [, namesakes] of merged(named, ({ target }) => target.symbol.name.key))
    places.push(
      ...(await dispatchAlternatives(
        index,
        search,
        namesakes.map(({ target }) => target),
      )),
    );
  return places;
}
