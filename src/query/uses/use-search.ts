// Finds the occurrences of one symbol, binding only the units that could hold one.

import { distinctBy } from '../../base/collections.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { isBefore, type Location, placeKey } from '../../base/location.ts';
import { causeText, refusalText } from '../../base/messages/causes.ts';
import { hidesCode } from '../../base/messages/diagnostics.ts';
import {
  ATTRIBUTE_SUFFIX,
  accessorOf,
  foldName,
  type Index,
  type IndexedUnit,
  isLocal,
  lineageOf,
  type PascalSymbol,
  type SearchedUnit,
  type Use,
  unboundIdsOf,
} from '../../indexer/index.ts';
import { type MisreadPlace, misreadPlaces } from '../diagnostics/doubtful-text.ts';
import { type FormUses, formUsesOf } from '../forms/queries.ts';
import { displayPath } from '../targets/files.ts';
import type { TargetInput } from '../targets/resolve.ts';
import { distinctTargets, originalOf, type Target, targetOf, targetWithId } from '../targets/target.ts';
import { isSearchDue, need, needAsBefore } from '../variants/needs.ts';
import { needLeftOutUnits, needPlaces } from '../variants/places.ts';
import { twinsOf } from '../variants/twins.ts';
import { needUsersOf } from '../variants/users.ts';
import { type InactiveName, inactiveNames } from './inactive.ts';
import { inFileOrder, type Unseen } from './mentions.ts';

export type FileFilter = (file: string) => boolean;

interface ServedProperty {
  /** The original, which is what uses are bound to. */
  property: Target;
  clause: 'read' | 'write';
}

export interface UseSearch {
  target: Target;
  /**
   * Repeated by each instance. All roles are included, though a class's creations and destructions may be incomplete.
   */
  uses: Use[];
  /** The unbound uses of its name that may mean it. */
  unbound: Use[];
  /** The properties that name it after `read` or `write`. */
  serves: ServedProperty[];
  searched: SearchedUnit[];
  forms: FormUses;
}

export const ENUMERATOR_NAMES = ['getenumerator', 'movenext', 'current'];

/** Such a use counts in the units that can see the symbol. That another unit spells its name elsewhere says nothing. */
const NAMELESS_WAYS: readonly Use['way'][] = ['default property', 'for..in', 'operator'];

export function isMember(symbol: PascalSymbol): boolean {
  return 'owner' in symbol && symbol.owner !== undefined;
}

function isAttributeClass(symbol: PascalSymbol | undefined): boolean {
  const type = symbol?.kind === 'type' ? symbol.struct : undefined;
  if (!type) return false;
  return lineageOf(type).some((step) => step.symbol?.name.key.endsWith(ATTRIBUTE_SUFFIX));
}

export function staysInItsUnit(symbol: PascalSymbol): boolean {
  if (!('parent' in symbol)) return false;
  // A descendant's `property P;` can raise a private property's visibility.
  const isPrivate = symbol.visibility.endsWith('private') && symbol.kind !== 'property';
  return isPrivate || isLocal(symbol) || symbol.module.interface !== undefined;
}

/** The units that can see it. */
function audienceOf(index: Index, { id, symbol, unit }: Target): readonly IndexedUnit[] {
  if (symbol.kind === 'builtin') return index.units.all;
  return staysInItsUnit(symbol) ? index.units.declaring(id) : index.units.dependentsOf(unit.file);
}

/** `audienceOf`, and the own units that may come to see it: through a unit without source, or in an inactive branch. */
function widerAudienceOf(index: Index, target: Target): readonly IndexedUnit[] {
  const audience = audienceOf(index, target);
  if (staysInItsUnit(target.symbol)) return audience;
  const seeing = new Set(audience);
  return index.units.all.filter((unit) => unit.origin === 'own' || seeing.has(unit));
}

/** The folded words that code must spell to name it, under its own name or another. */
export function spellingsOf({ name, kind }: PascalSymbol, key = name.key): string[] {
  if (kind === 'unit') return key.split('.').slice(-1);
  const isAttributeName = kind === 'type' && key.endsWith(ATTRIBUTE_SUFFIX) && key !== ATTRIBUTE_SUFFIX;
  return isAttributeName ? [key, key.slice(0, -ATTRIBUTE_SUFFIX.length)] : [key];
}

/** The units that may use it without spelling its name. */
function silentUsersOf(index: Index, { symbol, unit }: Target, spelled: readonly Use[]): readonly IndexedUnit[] {
  if (symbol.kind === 'unit') return index.units.usersOf(unit.file);
  if (!('parent' in symbol)) return [];
  const dependents = (keyword?: string): readonly IndexedUnit[] => {
    const all = index.units.dependentsOf(unit.file);
    return keyword ? index.units.spelling([keyword], 'names', [...all]) : all;
  };
  const { key } = symbol.name;
  // A numeric label is among no unit's names.
  if (symbol.kind === 'label') return index.units.declaring(symbol.id);
  if (symbol.kind === 'property' && symbol.isIndexed) {
    const isDefault = symbol.owner?.body.named(key).some((one) => one.kind === 'property' && one.isDefault);
    if (isDefault || spelled.some(({ role }) => role === 'redeclaration')) return dependents();
  }
  if (symbol.owner && (ENUMERATOR_NAMES.includes(key) || ('isEnumerator' in symbol && symbol.isEnumerator)))
    return dependents('for');
  if (symbol.kind !== 'routine') return [];
  if (symbol.handlesMessage) return dependents('inherited');
  const buildsAttributes =
    key === 'create' && (isAttributeClass(symbol.parent) || symbol.parent?.name.key === 'tobject');
  return symbol.isNameless || buildsAttributes ? dependents() : [];
}

function servedProperties(index: Index, id: string, uses: readonly Use[]): ServedProperty[] {
  const holders = uses.flatMap((use) =>
    use.way === 'clause' && use.containerId ? (targetWithId(index, use.containerId, use.unit) ?? []) : [],
  );
  return distinctTargets(holders).flatMap(({ symbol }) =>
    symbol.kind === 'property'
      ? (['read', 'write'] as const)
          .filter((clause) => accessorOf(symbol, clause)?.id === id)
          .map((clause) => ({ property: originalOf(index, targetOf(index, symbol)), clause }))
      : [],
  );
}

/** A prefetch hint, for a query that will search for the uses of what the input names. */
export function expectSearchFor(index: Index, { symbol, name }: TargetInput): void {
  index.uses.expect(
    (symbol ?? name)
      ?.replace(/<.*>|\(.*$/gs, '')
      .split('.')
      .map((part) => foldName(part.trim()))
      .at(-1),
  );
}

/** No spelling leads to the loops, indexings and operators in branches, so they are bound in the declared variants. */
function needSilentUsers(index: Index, { symbol, unit }: Target): void {
  const isSilent =
    (isMember(symbol) && ENUMERATOR_NAMES.includes(symbol.name.key)) ||
    (symbol.kind === 'property' && symbol.isDefault) ||
    (symbol.kind === 'routine' && symbol.isNameless);
  if (!isSilent || unit.origin !== 'own') return;
  const users = index.units
    .dependentsOf(unit.file)
    .filter(
      (user) => user.origin === 'own' && user.standing === 'chosen' && index.units.inactiveCodeIn(user).length > 0,
    );
  const among = { files: [...new Set(users.map(({ file }) => file))] };
  need(
    index,
    index.variants.declaredFor(users).map((variant) => ({ ...variant, among })),
  );
}

/** Asks for the variants in which other code uses the target. Gives it, and then its twins there. */
export async function needVariantsOf(index: Index, target: Target, isWanted?: FileFilter): Promise<Target[]> {
  const keys = spellingsOf(target.symbol);
  const targets = [target, ...twinsOf(index, target)];
  for (const { unit } of targets) index.units.expectUsersOf(unit, keys);
  const search = async (): Promise<void> => {
    const places = inactiveMatches(index, [target]).filter(({ file }) => isWanted?.(file) ?? true);
    needPlaces(index, places);
    if (!staysInItsUnit(target.symbol)) needLeftOutUnits(index, keys);
    needSilentUsers(index, target);
    for (const one of targets) await needUsersOf(index, one, keys);
    // A twin's own unit has its declaration and its body.
    for (const { unit } of targets.slice(1))
      need(
        index,
        index.variants
          .of(unit)
          .slice(0, 1)
          .map((one) => ({ ...one, file: unit.file })),
      );
  };
  const key = `uses ${target.unit.implementation.key} ${target.id}`;
  if (isSearchDue(index, key, isWanted)) await (isWanted ? search() : needAsBefore(index, key, search));
  return targets;
}

/** The filter only saves work: uses in other files may be among the results. `among` leaves out instances. */
export async function searchUses(
  index: Index,
  target: Target,
  isWanted?: FileFilter,
  among?: (unit: IndexedUnit) => boolean,
): Promise<UseSearch> {
  const { id, symbol } = target;
  const twins = await needVariantsOf(index, target, isWanted);
  const ids = twins.map((twin) => twin.id);
  const wanted = (unit: IndexedUnit): boolean => !isWanted || unit.files.some(isWanted);
  const hasCode = (unit: IndexedUnit): boolean => unit.origin !== 'builtin' && (among?.(unit) ?? true);
  const audience = [...new Set(twins.flatMap((one) => (isMember(symbol) ? widerAudienceOf : audienceOf)(index, one)))];
  const names = spellingsOf(symbol);
  const spelling = index.units.spelling(names, 'names', audience.filter(hasCode));
  // Wherever it is declared, a property may lead to a member from the wanted files.
  const mayLeadOn = new Set(isWanted && isMember(symbol) ? index.units.spelling(['property'], 'names', spelling) : []);
  const named = spelling.filter((unit) => wanted(unit) || mayLeadOn.has(unit));
  const { uses: spelled } = await index.uses.around(names, ids, named);
  const serves = servedProperties(index, id, spelled);

  const others = new Set(silentUsersOf(index, target, spelled).filter((unit) => hasCode(unit) && wanted(unit)));
  // These may use it anywhere, so they are bound whole.
  await index.uses.bind([...others]);
  const units = [...new Set([...named, ...others])];
  const isInReach = reachOfLocal(index, target);
  const { uses: unbound, searched } = await index.uses.around(names, unboundIdsOf(symbol), units);
  const search: UseSearch = {
    target,
    uses: others.size === 0 ? spelled : (await index.uses.around(names, ids, units)).uses,
    unbound: unbound.filter((use) => isInReach(use) && (others.has(use.unit) || !NAMELESS_WAYS.includes(use.way))),
    serves,
    searched,
    forms: await formUsesOf(index, symbol),
  };
  for (const { property } of symbol.kind === 'routine' ? serves : [])
    await addAccessorCalls(index, search, ids, await searchUses(index, property, isWanted, among));
  return search;
}

/** They stand where the property is used, so the bindings that were made for its search hold them. */
async function addAccessorCalls(index: Index, search: UseSearch, ids: string[], property: UseSearch): Promise<void> {
  const units = property.searched.map(({ unit }) => unit);
  const { uses } = await index.uses.around(spellingsOf(property.target.symbol), ids, units);
  const keyOf = (use: Use): string => `${use.unit.implementation.key} ${use.target} ${use.way} ${placeKey(use)}`;
  const known = new Set(search.uses.map(keyOf));
  search.uses = [...search.uses, ...uses.filter((use) => use.way === 'accessor' && !known.has(keyOf(use)))];
  search.searched = distinctBy([...search.searched, ...property.searched], ({ unit }) => unit);
}

/** Whether a spot is inside the routine that holds a local. Any spot is, for other symbols. */
export function reachOfLocal(index: Index, { symbol, unit }: Target): (spot: Location) => boolean {
  let holder = 'parent' in symbol ? symbol.parent : undefined;
  while (holder && holder.kind !== 'routine') holder = holder.parent;
  if (!holder) return () => true;
  const span = index.semantics.bodyIn(unit, holder)?.span ?? holder.span;
  const start = index.units.locate(unit, span.start);
  const end = index.units.locate(unit, span.end);
  return (spot) =>
    start.file !== end.file || (spot.file === start.file && isBefore(start, spot) && isBefore(spot, end));
}

/** A unit is matched by the last part of its name, so what stands before that must fit too. */
export function asUnitName<T extends Location>(index: Index, spot: T, key: string): T[] {
  const before = (index.files.lines(spot.file)[spot.line - 1] ?? '').slice(0, spot.column - 1);
  const prefix = before.slice(before.search(/(?<![\w.])[\w.]*$/));
  const fits = `.${key}`.endsWith(`.${prefix.toLowerCase()}${key.split('.').at(-1)}`);
  return fits ? [{ ...spot, column: spot.column - prefix.length }] : [];
}

/** Where their names occur in code that no instance compiles. */
export function inactiveMatches(index: Index, targets: readonly Target[]): InactiveName[] {
  const matches = targets.flatMap((target) => {
    const { symbol } = target;
    const units = widerAudienceOf(index, target).filter(({ origin }) => origin !== 'builtin');
    const spots = spellingsOf(symbol).flatMap((key) => inactiveNames(index, key, units));
    if (symbol.kind === 'unit') return spots.flatMap((spot) => asUnitName(index, spot, symbol.name.key));
    return spots.filter(reachOfLocal(index, target));
  });
  return inFileOrder(index, [...new Map(matches.map((spot) => [placeKey(spot), spot])).values()]);
}

/** Whether a file can see the targets, even through an inactive `uses` entry. Every file counts as seeing a library. */
function nearnessTo(index: Index, targets: readonly Target[]): FileFilter {
  const own = targets.filter(({ unit, symbol }) => unit.origin === 'own' && symbol.kind !== 'builtin');
  if (own.length === 0) return () => true;
  const unitKeys = new Set(own.map(({ unit }) => unit.name.toLowerCase().split('.').at(-1) ?? ''));
  const near = new Set([
    ...own.flatMap((target) => audienceOf(index, target)),
    ...index.units.spelling([...unitKeys], 'inactiveNames'),
  ]);
  return (file) => isFormFile(file) || index.units.of(file).some((unit) => near.has(unit));
}

/** Where misread files that could see the symbol spell one of these folded names. */
export function misreadPlacesOf(index: Index, { symbol, unit }: Target, keys: readonly string[]): MisreadPlace[] {
  const places = keys.flatMap((key) => misreadPlaces(index, key));
  return staysInItsUnit(symbol) ? places.filter(({ file }) => unit.files.includes(file)) : places;
}

/** What these searches could not look into. */
export function unseenBy(index: Index, searches: readonly UseSearch[]): Unseen {
  const targets = searches.map(({ target }) => target);
  return unseenFor(
    index,
    targets,
    searches.flatMap(({ searched }) => searched),
    searches.flatMap(({ forms }) => forms.unread),
  );
}

export function unseenFor(
  index: Index,
  targets: readonly Target[],
  searched: readonly SearchedUnit[],
  unread: FormUses['unread'] = [],
): Unseen {
  const gaps = new Map(unread.map(({ file, reason }) => [displayPath(index, file), reason]));
  for (const { unit, failure } of searched) {
    if (failure) gaps.set(displayPath(index, unit.file), causeText(failure));
  }
  const isOwn = targets.every(({ unit, symbol }) => unit.origin === 'own' && symbol.kind !== 'builtin');
  if (!targets.every(({ symbol }) => staysInItsUnit(symbol))) {
    for (const { file, origin, reason } of index.units.refused)
      if (origin === 'own' || !isOwn) gaps.set(displayPath(index, file), refusalText(reason));
  }
  for (const { origin, scan } of new Set(targets.flatMap((target) => audienceOf(index, target)))) {
    for (const problem of origin === 'own' ? scan.problems : [])
      if (hidesCode(problem))
        gaps.set(
          problem.subject,
          problem.code === 'include-outside' ? 'include outside the workspace' : 'include not found',
        );
  }
  for (const { file, cause } of targets.flatMap((target) => misreadPlacesOf(index, target, spellingsOf(target.symbol))))
    gaps.set(displayPath(index, file), cause);
  return {
    searched: new Set(searched.map(({ unit }) => unit.file)).size,
    isNear: nearnessTo(index, targets),
    gaps: [...gaps].map(([name, cause]) => ({ name, cause })),
  };
}
