// Asks for the variants that compile places in inactive code, and the units that only such code names.
import { distinctBy, groupBy } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import type { Index, LeftOutUnit, Spot, Unreached, VariantRequest } from '../../indexer/index.ts';
import { ownUnits } from '../targets/declarations.ts';
import { lastNameOf } from '../targets/instances.ts';
import { inactiveNames } from '../uses/inactive.ts';
import { merged } from './merging.ts';
import { need, needsTooMany, takesNeeds } from './needs.ts';

/** The place in each own unit that reads its file. An include can mean something else in each. */
export function spotsAt(index: Index, { file, line, column }: Location): Spot[] {
  const units = index.units.of(file).filter((unit) => unit.origin === 'own' && !index.variants.isAlone(unit));
  const inOrder = units.toSorted((a, b) => Number(a.standing === 'loose') - Number(b.standing === 'loose'));
  return distinctBy(inOrder, (unit) => unit.file).map((unit) => ({ file, line, column, unit }));
}

/** The search goes by directives alone. If its variant has not compiled the place, it goes on from what that showed. */
function nearestRequest(index: Index, spot: Spot): VariantRequest | Unreached {
  const request = index.variants.reaching(spot);
  const tried = typeof request === 'string' ? undefined : index.variants.instanceFor(request);
  return tried && tried !== spot.unit ? index.variants.reaching({ ...spot, unit: tried }) : request;
}

/**
 * A variant for each place that one compiles. Places share variants where they can, since each costs a reading of all
 * that its units import.
 */
export function requestsAt(index: Index, spots: readonly Spot[]): VariantRequest[] {
  const { variants } = index;
  const solved = distinctBy(spots, (spot) => variants.branchKeyOf(spot)).flatMap((spot) => {
    const request = nearestRequest(index, spot);
    return typeof request === 'string' ? [] : { spot, request };
  });
  return [...groupBy(solved, ({ request }) => `${Object.values(request.owner)}`).values()].flatMap((group) => {
    const offered = [...groupBy(group, ({ request }) => JSON.stringify(request.variant)).values()]
      .flatMap(([first]) => (first && !first.request.variant.assumed ? first.request : []))
      .map((request) => ({
        request,
        isDeclared: variants.isDeclared(request),
        spots: new Set(group.filter(({ spot }) => variants.reaches(request.variant, spot))),
      }))
      .sort((a, b) => Number(b.isDeclared) - Number(a.isDeclared) || b.spots.size - a.spots.size);
    const shared = group.map((one) => {
      const { request } = offered.find(({ spots }) => spots.has(one)) ?? one;
      return { spot: one.spot, request: { ...request, file: one.spot.unit.file } };
    });
    return merged(index, shared);
  });
}

export function requestsFor(index: Index, places: readonly Location[]): VariantRequest[] {
  return requestsAt(
    index,
    places.flatMap((place) => spotsAt(index, place)),
  );
}

export function needPlaces(index: Index, places: readonly Location[]): void {
  if (places.length > 0 && takesNeeds(index) && !needsTooMany(index)) need(index, requestsFor(index, places));
}

/** It takes a round for each left-out unit on the way to it. */
function needLeftOutUnit(index: Index, unit: LeftOutUnit): void {
  if (index.units.of(unit.file).length > 0) return;
  const users = index.units.of(unit.usedBy);
  const outer = users.length === 0 && index.variants.leftOutUnits.find(({ file }) => file === unit.usedBy);
  if (outer) needLeftOutUnit(index, outer);
  // A variant brings along the own units that it alone uses.
  needPlaces(index, inactiveNames(index, lastNameOf(unit), users));
}

/** For the units that only inactive branches name, if they spell one of the folded names. */
export function needLeftOutUnits(index: Index, keys: readonly string[]): void {
  if (takesNeeds(index)) for (const unit of index.units.leftOutSpelling(keys)) needLeftOutUnit(index, unit);
}

/** For a file that is not in the index, if it is such a unit. */
export function needLeftOutFile(index: Index, isMeant: (file: string) => boolean): void {
  for (const unit of takesNeeds(index) ? index.variants.leftOutUnits : [])
    if (unit.scan.files.some(isMeant)) needLeftOutUnit(index, unit);
}

/** For every place where inactive own code spells one of the folded names. */
export function needSpellings(index: Index, keys: readonly string[], among = ownUnits(index)): void {
  if (!takesNeeds(index)) return;
  needPlaces(
    index,
    keys.flatMap((key) => inactiveNames(index, key, among)),
  );
  needLeftOutUnits(index, keys);
}
