// Which units each section must see after a move, and which entries lose their last use.

import { distinctBy, flatMapInTurn, groupBy } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import {
  type Index,
  type IndexedUnit,
  isUnboundId,
  type TokenBranch,
  tokenAt,
  type UnitUse,
  type Use,
  unboundId,
} from '../../indexer/index.ts';
import { writtenUses } from '../../query/targets/instances.ts';
import { targetWithId } from '../../query/targets/target.ts';
import { isCompiled } from '../../query/uses/inactive.ts';
import { codeBeside } from '../text/extent.ts';
import { sectionOf, type UsesSection } from '../uses/uses.ts';
import type { Cargo } from './cargo.ts';
import { instancesOf, prefixOf, topIdOf } from './source.ts';

export interface Need {
  /** The file of the unit whose clause it concerns. */
  user: string;
  section: UsesSection;
  name: string;
  file: string | undefined;
  /** The units whose names it must not hide. */
  before: string[];
  /** The entry whose place and conditions it shares, if that is in the same clause. */
  beside?: string;
  branch: TokenBranch | undefined;
  /** The place that needs it. */
  because: Location;
}

/** An entry that was in use, with the first section that still needs it. */
export interface Surplus {
  user: string;
  entry: UnitUse;
  neededIn: UsesSection | undefined;
}

function branchOf(index: Index, unit: IndexedUnit, { at }: UnitUse): TokenBranch | undefined {
  const place = index.units.locate(unit, at);
  const tokens = index.files.tokens(place.file);
  return place.file === unit.file ? tokens[tokenAt(tokens, place)]?.branch : undefined;
}

/** A member is reached through its object, but a helper's only where its unit is used. */
function needsItsUnit(index: Index, { target, unit }: Use): boolean {
  const symbol = targetWithId(index, target, unit)?.symbol;
  return !symbol || !('owner' in symbol) || !symbol.owner || symbol.owner.structKind === 'helper';
}

/** Its unit may declare names that the index does not know. */
function isOpaque(index: Index, { file }: UnitUse): boolean {
  const [unit] = index.units.of(file ?? '');
  return !unit || (unit.origin === 'builtin' && !index.semantics.isCompleteUnit(unit));
}

/** What the text needs at its new place. */
function ofPieces(cargo: Cargo, to: IndexedUnit): Need[] {
  const { source } = cargo;
  const { index, code, unit: from } = source;
  const leaving = new Set(cargo.leaving.map(({ id }) => id));
  return cargo.pieces.flatMap(({ first, last, section, staysInUnit, item }) => {
    const user = staysInUnit ? from.file : to.file;
    const uses = distinctBy(source.usesAmong(first, last), (use) => `${use.target} ${use.unit.implementation.key}`);
    return uses.flatMap((use): Need[] => {
      const { unit, target } = use;
      const need = { user, section, before: [], branch: undefined, because: use };
      if (prefixOf(target) === from.interface.idPrefix) {
        const home = leaving.has(topIdOf(target)) ? to : from;
        const isNamed = source.topOf(target) !== undefined && needsItsUnit(index, use);
        return home.file !== user && isNamed ? [{ ...need, name: home.name, file: home.file }] : [];
      }
      const isMember = code.tokens[codeBeside(code, source.placeOf(use), -1)]?.key === '.';
      const isOfObject = use.implicit || (isMember && target === unboundId(target.slice(1), 'members'));
      if (isUnboundId(target) ? isOfObject : !needsItsUnit(index, use)) return [];
      const files = new Set(isUnboundId(target) ? [] : index.units.withImported(target).map(({ file }) => file));
      const wasPublic = section === 'interface' && !item.isPrivate;
      const entries = writtenUses(unit).filter((entry) => !wasPublic || entry.section === 'interface');
      const gives = (entry: UnitUse): boolean =>
        isUnboundId(target) ? isOpaque(index, entry) : files.has(entry.file ?? '');
      return entries.flatMap((entry, i) => {
        if (!gives(entry) || entry.file === user) return [];
        const before = [...entries.slice(i + 1).map(({ name }) => name), from.name];
        return { ...need, name: entry.name, file: entry.file, before, branch: branchOf(index, unit, entry) };
      });
    });
  });
}

/** The `uses` entries that the users of the moved declarations need. `places` are their possible uses. */
function ofUsers(cargo: Cargo, to: IndexedUnit, places: readonly (Location & { unit: IndexedUnit })[]): Need[] {
  const { index, unit: from } = cargo.source;
  return places.flatMap((place): Need[] => {
    const { unit } = place;
    const entry = writtenUses(unit).find(({ file }) => file === from.file);
    const isInactive = index.units.offsetsOf(unit, place).length === 0;
    const section = isInactive && entry?.section === 'interface' ? 'interface' : sectionOf(index, unit, place);
    const need = { user: unit.file, section, name: to.name, file: to.file, because: place, branch: undefined } as const;
    if (unit.file === from.file) return cargo.stays(place) ? [{ ...need, before: [] }] : [];
    if (!entry || unit.file === to.file) return [];
    const isSameClause = entry.section === section || unit.kind !== 'unit';
    const branch = isSameClause ? undefined : branchOf(index, unit, entry);
    const later = isSameClause ? [] : writtenUses(unit).filter((one) => one.section === section);
    return [{ ...need, beside: entry.name, before: later.map(({ name }) => name), branch }];
  });
}

/** Each unit once for each user: in the first section that needs it, and under a condition only if all needs are. */
export function needsOf(cargo: Cargo, to: IndexedUnit, places: readonly (Location & { unit: IndexedUnit })[]): Need[] {
  const all = [...ofPieces(cargo, to), ...ofUsers(cargo, to, places)];
  const merged = [...groupBy(all, ({ user, name }) => `${user} ${name.toLowerCase()}`).values()].map((alike): Need => {
    const first = alike.find(({ section }) => section === 'interface') ?? (alike[0] as Need);
    const isOneCondition = alike.every(({ branch }) => branch?.directives.join() === first.branch?.directives.join());
    return { ...first, branch: isOneCondition ? first.branch : undefined };
  });
  // A conditional entry needs a clause to join.
  return merged.sort(
    (one, other) => Number(!!one.branch) - Number(!!other.branch) || other.before.length - one.before.length,
  );
}

/** The `uses` entries that only the moved text needed: those in the old unit, and those for it in other units. */
export function surplusOf(cargo: Cargo, needs: readonly Need[], users: readonly string[]): Promise<Surplus[]> {
  const { source } = cargo;
  const { index, unit: from } = source;
  const leaving = new Set(cargo.leaving.map(({ id }) => id));
  return flatMapInTurn(new Set([from.file, ...users]), async (user) => {
    const instances = instancesOf(index, user);
    const [unit] = instances;
    if (unit?.kind !== 'unit') return [];
    const isSource = user === from.file;
    const all = (await flatMapInTurn(instances, (one) => index.uses.in(one))).filter(({ role }) => role !== 'uses');
    const isGone = (use: Use): boolean => (isSource ? !cargo.stays(use) : leaving.has(topIdOf(use.target)));
    const isName = (use: Use): boolean => use.target !== prefixOf(use.target) || isSource;
    const [gone, kept] = [all.filter(isGone), all.filter((use) => !isGone(use) && isName(use))];
    const unread = index.units
      .inactiveCodeIn(unit)
      .filter((place) => !isCompiled(index, place) && (!isSource || cargo.stays(place)));
    // What is not bound may need any unit.
    const divide = index.units.locate(unit, unit.implementation.start);
    const unbound = kept.filter(({ target, implicit }) => isUnboundId(target) && !implicit);
    const doubtful: UsesSection[] = [
      ...unbound.map((use) => sectionOf(index, use.unit, use)),
      ...unread.map(({ file, line }) => (file === divide.file && line > divide.line ? 'implementation' : 'interface')),
    ];
    return writtenUses(unit).flatMap((entry): Surplus[] => {
      const prefix = index.units.of(entry.file ?? '')[0]?.interface.idPrefix;
      const isOfEntry = ({ target }: Use): boolean => prefixOf(target) === prefix;
      if (!gone.some(isOfEntry) || branchOf(index, unit, entry) || index.units.locate(unit, entry.at).file !== user)
        return [];
      const sections = [
        ...kept.filter(isOfEntry).map((use) => sectionOf(index, use.unit, use)),
        ...needs.filter((need) => need.user === user && need.file === entry.file).map(({ section }) => section),
        ...doubtful,
      ];
      const neededIn = sections.includes('interface') ? 'interface' : sections[0];
      return neededIn === entry.section || neededIn === 'interface' ? [] : [{ user, entry, neededIn }];
    });
  });
}
