// Code outside any condition can use a symbol in another configuration only: where a branch declares it, adds its unit
// to a `uses` clause, or chooses its class. This asks for the variants in which it may.
import type { Location } from '../../base/location.ts';
import { type Index, type IndexedUnit, isLocal, type Spot, signatureOf } from '../../indexer/index.ts';
import { declarationsMatching, ownUnits } from '../targets/declarations.ts';
import { isVariant, lastNameOf } from '../targets/instances.ts';
import type { Target } from '../targets/target.ts';
import { inactiveNames } from '../uses/inactive.ts';
import { need, takesNeeds } from './needs.ts';
import { spotsAt } from './places.ts';
import { twinsOf } from './twins.ts';

/** The own units that see a unit and spell one of the folded names. */
function usersOf(index: Index, { file }: IndexedUnit, keys: readonly string[]): IndexedUnit[] {
  const seeing = index.units.dependentsOf(file).filter(({ origin }) => origin === 'own');
  return index.units.spelling(keys, 'names', seeing);
}

/** Returns whether the index lacks one of those variants. */
export function needUsersAt(index: Index, spot: Spot, users: readonly IndexedUnit[]): boolean {
  const requests = users.map((user) => index.variants.reaching(spot, user));
  return need(
    index,
    requests.filter((request) => typeof request !== 'string'),
  );
}

/** For each unit that spells one of the folded names, and is compiled without the symbol: a variant that has both. */
export function needUsersOfDeclared(index: Index, target: Target, keys: readonly string[]): void {
  const { id, symbol, unit } = target;
  if (!takesNeeds(index) || index.variants.requests.length === 0 || !('parent' in symbol)) return;
  const ids = [id, ...twinsOf(index, target).map((twin) => twin.id)];
  const declares = (home: IndexedUnit): boolean => ids.some((one) => index.semantics.symbolIn(home, one));
  const users = symbol.module.interface ? index.units.declaring(id) : usersOf(index, unit, keys);
  const without = users.filter(
    (user) => (isVariant(user) || isVariant(unit)) && !declares(index.semantics.instancesSeenFrom(user, id)[0] ?? unit),
  );
  needUsersAt(index, { ...index.units.locate(unit, symbol.name.at), unit }, without);
}

/**
 * Which overload takes a number depends on the platform, with no condition in the source: `NativeInt` has its size.
 * Returns whether the index lacks such a platform.
 */
export function needOtherNumberSizes(index: Index, { symbol, unit }: Target): boolean {
  if (symbol.kind !== 'routine' || !symbol.hasDirective('overload')) return false;
  if (!signatureOf(symbol).parameters.some(({ type }) => type.kind === 'integer' || type.kind === 'float'))
    return false;
  const users = usersOf(index, unit, [symbol.name.key]).filter((user) => !isVariant(user));
  return need(
    index,
    users.flatMap((user) => index.variants.withOtherSizes(user)),
  );
}

/** Whether a type's name stands where it decides the type of something, and not as a qualifier or in a cast. */
function isChosenAsType(index: Index, place: Location): boolean {
  const [[before], [after]] = [index.files.tokensBeside(place, -1), index.files.tokensBeside(place, 1)];
  return (
    !['.', '(', '='].includes(after?.key ?? '') &&
    (!!before?.directive || ['=', ':', '(', '.'].includes(before?.key ?? ''))
  );
}

/** Where units that do not use this one name it in an inactive branch. */
function inactiveEntriesFor(index: Index, unit: IndexedUnit, among: readonly IndexedUnit[]): Location[] {
  const lacksIt = ({ file, standing, uses }: IndexedUnit): boolean =>
    standing !== 'variant' && file !== unit.file && !uses.some((entry) => entry.file === unit.file);
  const key = lastNameOf(unit);
  return inactiveNames(index, key, index.units.spelling([key], 'inactiveNames', among).filter(lacksIt), true);
}

/** Where one branch spells a name and another has the `uses` entry for its unit: the variants that compile both. */
function needEntriesBesideBranches(index: Index, unit: IndexedUnit, keys: readonly string[]): void {
  const key = lastNameOf(unit);
  const lacking = ownUnits(index).filter(
    (user) => isVariant(user) && user.file !== unit.file && !user.uses.some(({ file }) => file === unit.file),
  );
  for (const user of index.units.spelling(keys, 'names', index.units.spelling([key], 'inactiveNames', lacking))) {
    const chosen = index.units.of(user.file).filter((one) => !isVariant(one));
    if (index.units.spelling(keys, 'inactiveNames', chosen).length === 0) continue;
    for (const place of index.units.inactiveWordsIn(user, key)) needUsersAt(index, { ...place, unit: user }, [user]);
  }
}

/** `keys` are the folded words by which code names the target. */
export async function needUsersOf(index: Index, target: Target, keys: readonly string[]): Promise<void> {
  const { symbol, unit } = target;
  if (!takesNeeds(index) || unit.origin !== 'own' || !('parent' in symbol)) return;
  needUsersOfDeclared(index, target, keys);
  if (symbol.module.interface || isLocal(symbol)) return;
  needEntriesBesideBranches(index, unit, keys);
  const own = ownUnits(index);
  const owner = symbol.owner?.symbol;
  const places = owner
    ? [
        ...inactiveEntriesFor(index, unit, own),
        ...inactiveNames(index, owner.name.key, own, true).filter((place) => isChosenAsType(index, place)),
      ]
    : inactiveEntriesFor(index, unit, index.units.spelling(keys, 'names', own));
  // Without a namesake, code that names a member means this one in every configuration.
  if (places.length === 0 || (owner && (await declarationsMatching(index, symbol.name.key, { among: own })).length < 2))
    return;
  for (const spot of places.flatMap((place) => spotsAt(index, place))) {
    const isReached = (user: IndexedUnit): boolean =>
      !isVariant(user) && (user.file === spot.unit.file || !index.variants.isInImplementation(spot));
    const users = owner ? usersOf(index, spot.unit, keys).filter(isReached) : index.units.of(spot.unit.file);
    needUsersAt(index, spot, users);
  }
}
