import { groupBy } from '../../base/collections.ts';
import type { BoundUnit, Index } from '../../indexer/index.ts';
import { Alternatives } from '../../query/coverage/alternatives.ts';
import {
  importsOf,
  inactiveLoops,
  inDirectives,
  inInactiveCode,
  possibleViewersOf,
  widestSeen,
} from '../../query/coverage/branches.ts';
import { declarationAlternatives } from '../../query/coverage/declaration-alternatives.ts';
import { dispatchAlternatives } from '../../query/coverage/dispatch-alternatives.ts';
import { inFailedUnits, inLeftOutFiles, type Sought } from '../../query/coverage/left-out.ts';
import { inMisreadFiles } from '../../query/coverage/misread.ts';
import type { Review } from '../../query/coverage/review.ts';
import { merged } from '../../query/targets/instances.ts';
import { ENUMERATOR_NAMES, isMember, spellingsOf, staysInItsUnit } from '../../query/uses/use-search.ts';
import { withoutEdited } from './edit.ts';
import { possibleInForms } from './form-sites.ts';
import type { Gathered } from './group.ts';
import type { Family } from './rename.ts';
import { importReviews, possibleReview, unboundReviews } from './review.ts';
import { isInRoutine, newKeyOf, type RenameSite, type Renaming } from './sites.ts';

export function soughtBy(renamings: readonly Renaming[]): Sought[] {
  return renamings.map((renaming) => {
    const { target } = renaming;
    return { target, keys: [...spellingsOf(target.symbol), ...spellingsOf(target.symbol, newKeyOf(renaming))] };
  });
}

/** Symbols with the same name and visibility share one search. */
function searchKeyOf({ target: { id, symbol, unit }, newName }: Renaming): string {
  return isInRoutine(symbol)
    ? id
    : `${symbol.name.key} ${newName} ${staysInItsUnit(symbol) ? unit.file : isMember(symbol)} ${symbol.kind}`;
}

function unboundSpellings(index: Index, renamings: readonly Gathered[], checked: readonly BoundUnit[]): Review[] {
  const sought = soughtBy(renamings);
  const inactive = merged(renamings, searchKeyOf).flatMap(([renaming, alike]) => {
    const { target } = renaming;
    const [key, newKey] = [target.symbol.name.key, newKeyOf(renaming)];
    const homes = merged(widestSeen(alike), (one) => one.target.unit.file);
    const viewers = [...new Set(homes.flatMap(([one]) => possibleViewersOf(index, one.target)))];
    // A declaration that the edited units see could capture the renamed uses.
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
async function conditionalMeanings(index: Index, renamings: readonly Gathered[]): Promise<Review[]> {
  const search = new Alternatives(index);
  const named = search.exist ? renamings.filter(({ target }) => target.symbol.kind !== 'unit') : [];
  const ids = new Set(named.map(({ target }) => target.id));
  const places: Review[] = [];
  for (const one of named) {
    places.push(...(await search.awayFrom(one.target, one.certain, newKeyOf(one))));
    places.push(...(await declarationAlternatives(index, search, one.target, one.certain, newKeyOf(one))));
  }
  for (const one of widestSeen(named)) {
    for (const key of [one.target.symbol.name.key, newKeyOf(one)])
      places.push(...(await search.towards(one.target, key, ids)));
  }
  const targets = named.map(({ target }) => target);
  for (const namesakes of groupBy(targets, ({ symbol }) => symbol.name.key).values())
    places.push(...(await dispatchAlternatives(index, search, namesakes)));
  return places;
}

/** The names in compiled code and in forms that may mean a renamed symbol. */
export async function possibleUses({ index, renamings, names }: Family): Promise<Review[]> {
  const reviews = renamings.flatMap(({ possible, forms }) => [possible.map(possibleReview), possibleInForms(forms)]);
  for (const { targets, mentions } of names) {
    reviews.push(mentions.skipped);
    for (const target of targets) reviews.push(await unboundReviews(index, target));
  }
  return reviews.flat();
}

/** All other places that stop a rename. `checked` are the units that spell one of the names, and must be bound. */
export async function unboundPlaces(
  { index, changed }: Family,
  sites: readonly RenameSite[],
  checked: readonly BoundUnit[],
): Promise<Review[]> {
  return [
    ...withoutEdited(unboundSpellings(index, changed, checked), sites),
    ...(await conditionalMeanings(index, changed)),
    ...changed.flatMap(({ target }) => importReviews(index, target)),
  ];
}
