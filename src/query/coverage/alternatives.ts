// Text outside any condition can mean two things: a declaration, a `uses` entry or a type may stand in a branch, and
// another configuration then takes something else for the same name. A rename that was bound in one breaks the other.

import { cached, remembered } from '../../base/collections.ts';
import {
  type Branch,
  type Index,
  type IndexedUnit,
  isReservedWord,
  type Location,
  type Use,
  wordsIn,
} from '../../indexer/index.ts';
import { subtypesOf } from '../navigate/hierarchy.ts';
import { ownUnits, type Target } from '../targets/declarations.ts';
import { displayPath } from '../targets/files.ts';
import { lastNameOf } from '../targets/instances.ts';
import { conditionAt, type InactiveName, inactiveNames, isBefore } from '../uses/inactive.ts';
import { asUnitName, isMember, staysInItsUnit } from '../uses/use-search.ts';
import { widestSeen } from './branches.ts';
import type { UnboundPlace } from './place.ts';

/** A symbol that is to have another name, with the uses that are bound to it. */
export interface Renamed {
  target: Target;
  newKey: string;
  uses: readonly Use[];
}

/** Before a type in a declaration; a directive may stand between them. */
const BEFORE_TYPE = /(?:(?<!:)=|[:^}]|\b(?:of|class\s*\(|object\s*\())\s*(?:\w+\.)*$|^\s*$/i;
const AFTER_TYPE = /^\s*(?:[;){=,<]|$)/;

const knownBranches = new WeakMap<Index, Map<string, readonly Branch[]>>();

function branchesOf(index: Index, { scan }: IndexedUnit): readonly Branch[] {
  const byScan = remembered(knownBranches, index, () => new Map<string, readonly Branch[]>());
  return cached(byScan, scan.key, () => index.units.directivesOf(scan).branches);
}

function skipsText(index: Index, unit: IndexedUnit): boolean {
  return branchesOf(index, unit).some(({ active }) => !active);
}

function viewersOf(index: Index, { symbol, unit }: Target): readonly IndexedUnit[] {
  return staysInItsUnit(symbol) ? [unit] : index.units.dependentsOf(unit.file);
}

function holds({ from, to }: Branch, unit: IndexedUnit, spot: Location): boolean {
  return (
    unit.scan.files[from.file] === spot.file && isBefore(from, spot) && (to.file !== from.file || isBefore(spot, to))
  );
}

/** The branches around compiled text, across includes too. */
function branchesAt(index: Index, unit: IndexedUnit, offset: number | undefined): Branch[] {
  return branchesOf(index, unit).filter(({ at, end }) => offset !== undefined && at <= offset && offset < end);
}

function branchesAround(index: Index, { unit, file, line, column }: Use): Branch[] {
  const [offset] = index.units.positionsOf(unit).offsetsOf({ file: unit.scan.files.indexOf(file), line, column });
  return branchesAt(index, unit, offset);
}

/** Then the other way is bound too, and nothing need be supposed. */
function isSkippedElsewhere(index: Index, unit: IndexedUnit, { from }: Branch): boolean {
  const isSame = (other: IndexedUnit, branch: Branch): boolean =>
    other.scan.files[branch.from.file] === unit.scan.files[from.file] &&
    branch.from.line === from.line &&
    branch.from.column === from.column;
  return index.units
    .of(unit.file)
    .some((other) => branchesOf(index, other).some((branch) => !branch.active && isSame(other, branch)));
}

/** The branches that stand right beside it, with no compiled text between. */
function neighboursOf(index: Index, unit: IndexedUnit, branch: Branch): Branch[] {
  const touches = ({ at, end }: Branch): boolean => at <= branch.end + 1 && branch.at <= end + 1;
  return branchesOf(index, unit).filter(
    (other) => other !== branch && other.parent === branch.parent && touches(other),
  );
}

function conditionKey({ condition }: Branch): string {
  return condition
    .toLowerCase()
    .replace(/^else of ifdef /, 'ifndef ')
    .replace(/^else of ifndef /, 'ifdef ');
}

function isInUsesClause(index: Index, spot: Location): boolean {
  let isInside = true;
  for (const word of wordsIn(index.files.text(spot.file).text, false)) {
    if (!isBefore(word, spot)) break;
    if (word.place !== 'code' || word.key === 'in') continue;
    if (word.key === 'uses' || word.key === 'contains') isInside = true;
    else if (isReservedWord(word.key)) isInside = false;
  }
  return isInside;
}

class Alternatives {
  private readonly index: Index;
  private readonly target: Target;
  private readonly newKey: string;
  private readonly uses: readonly Use[];
  /** The ids of all that is renamed together. */
  private readonly renamed: ReadonlySet<string>;

  constructor(index: Index, { target, newKey, uses }: Renamed, renamed: ReadonlySet<string>) {
    this.index = index;
    this.target = target;
    this.newKey = newKey;
    this.uses = uses.filter(({ role }) => role !== 'declaration' && role !== 'implementation');
    this.renamed = renamed;
  }

  /** A place, if one of the uses is also compiled where one of the branches around it is not. */
  private ifOutlived(
    unit: IndexedUnit,
    offset: number,
    branches: readonly Branch[],
    uses: readonly Use[],
    what: string,
  ): UnboundPlace[] {
    const { index } = this;
    for (const branch of branches.filter((one) => !isSkippedElsewhere(index, unit, one))) {
      const isUnder = (use: Use): boolean =>
        branchesAround(index, use).some((one) => conditionKey(one) === conditionKey(branch));
      const use = uses.find((one) => !isUnder(one));
      if (!use) continue;
      const reason = `${what} only under ${branch.condition}, so ${displayPath(index, use.file)}:${use.line} may also mean another`;
      return [{ ...index.units.locate(unit, offset), reason }];
    }
    return [];
  }

  private usesIn(units: readonly IndexedUnit[]): Use[] {
    const wanted = new Set(units);
    return this.uses.filter(({ unit }) => wanted.has(unit));
  }

  /** The units whose names hang on what this one uses or declares. Members come with a type that is handed on. */
  private swayedBy(unit: IndexedUnit): readonly IndexedUnit[] {
    return isMember(this.target.symbol) ? this.index.units.dependentsOf(unit.file) : [unit];
  }

  private inactiveEntries(user: IndexedUnit, used: IndexedUnit): InactiveName[] {
    const { index } = this;
    return inactiveNames(index, lastNameOf(used), [user])
      .flatMap((spot) => asUnitName(index, spot, used.name.toLowerCase()))
      .filter((spot) => isInUsesClause(index, spot));
  }

  conditionalDeclaration(): UnboundPlace[] {
    const { symbol, unit } = this.target;
    if (!('parent' in symbol)) return [];
    const { at } = symbol.name;
    return this.ifOutlived(unit, at, branchesAt(this.index, unit, at), this.uses, 'declared');
  }

  conditionalEntries(): UnboundPlace[] {
    const { index } = this;
    const { unit: home } = this.target;
    return [...new Set(this.uses.map(({ unit }) => unit))].flatMap((user) => {
      const entry = user.uses.find(({ file, section }) => file === home.file && section !== 'implicit');
      const around = entry ? branchesAt(index, user, entry.at) : [];
      if (!entry || around.length === 0) return [];
      const twins = this.inactiveEntries(user, home);
      const hasTwin = (branch: Branch): boolean =>
        neighboursOf(index, user, branch).some((other) => twins.some((spot) => holds(other, user, spot)));
      const sole = around.filter((branch) => !hasTwin(branch));
      return this.ifOutlived(user, entry.at, sole, this.usesIn([user]), 'its unit is used');
    });
  }

  /** Inactive entries for a unit that declares one of the names, in whose sight a renamed use stands. */
  async rivalEntries(): Promise<UnboundPlace[]> {
    const { index } = this;
    const { symbol, unit: home } = this.target;
    const keys = isMember(symbol) ? [symbol.name.key] : [symbol.name.key, this.newKey];
    const allUsers = isMember(symbol)
      ? index.units.usersOf(home.file)
      : [...new Set(this.uses.map(({ unit }) => unit))];
    const users = allUsers.filter((unit) => skipsText(index, unit));
    if (users.length === 0) return [];
    const named = index.units
      .spelling(keys)
      .filter(({ file }) => file !== home.file)
      .flatMap((rival) =>
        index.units.spelling([lastNameOf(rival)], 'inactiveNames', users).map((user) => ({ rival, user })),
      );
    const places: UnboundPlace[] = [];
    for (const { rival, user } of named) {
      if (user.file === home.file || user.uses.some(({ file }) => file === rival.file)) continue;
      const key = await this.keyDeclaredBy(rival, keys);
      if (key === undefined || this.usesIn(this.swayedBy(user)).length === 0) continue;
      const which = key === symbol.name.key ? 'the name' : 'the new name';
      places.push(...this.inactiveEntries(user, rival).map((spot) => entryPlace(spot, `that declares ${which} too`)));
    }
    return places;
  }

  /** The first of the names by which the unit exports something of the symbol's kind that keeps its name. */
  private async keyDeclaredBy(unit: IndexedUnit, keys: readonly string[]): Promise<string | undefined> {
    const { index } = this;
    if (!isMember(this.target.symbol)) {
      const { table } = index.semantics.moduleOf(unit.interface);
      return keys.find((key) => table.get(key)?.some(({ id }) => !this.renamed.has(id)));
    }
    const [key = ''] = keys;
    const isRenamed = [...this.renamed].some((id) => id.startsWith(unit.interface.idPrefix));
    return !isRenamed && unit.origin === 'own' && (await index.semantics.unitsDeclaringName(key, [unit])).length > 0
      ? key
      : undefined;
  }

  /** Inactive entries for the symbol's unit, in whose sight one of the names now means something else. */
  async entriesForItsUnit(among: readonly IndexedUnit[]): Promise<UnboundPlace[]> {
    const { index } = this;
    const { symbol, unit: home } = this.target;
    const keys = isMember(symbol) ? [symbol.name.key] : [symbol.name.key, this.newKey];
    const places: UnboundPlace[] = [];
    for (const user of index.units.spelling([lastNameOf(home)], 'inactiveNames', among)) {
      if (user.file === home.file || user.uses.some(({ file }) => file === home.file)) continue;
      const entries = this.inactiveEntries(user, home);
      if (entries.length > 0 && (await this.hasOtherUse(this.swayedBy(user), keys)))
        places.push(...entries.map((spot) => entryPlace(spot, 'under which compiled code may mean it')));
    }
    return places;
  }

  private async hasOtherUse(units: readonly IndexedUnit[], keys: readonly string[]): Promise<boolean> {
    const { index } = this;
    const isOther = ({ target, role, implicit, length, file, line, column }: Use): boolean =>
      !implicit &&
      role !== 'declaration' &&
      role !== 'implementation' &&
      keys.some((key) => key.length === length && target.includes(key)) &&
      !this.renamed.has(target) &&
      keys.includes(
        index.files
          .line(file, line)
          .slice(column - 1, column - 1 + length)
          .toLowerCase(),
      );
    for (const unit of index.units.spelling(keys, 'names', units))
      if ((await index.uses.in(unit)).some(isOther)) return true;
    return false;
  }

  /** Where a condition chooses between a type that has the member and some other. */
  async conditionalTypes(): Promise<UnboundPlace[]> {
    const { index } = this;
    const { symbol } = this.target;
    const owner = 'owner' in symbol ? symbol.owner?.symbol : undefined;
    const choosing = viewersOf(index, this.target).filter((unit) => skipsText(index, unit));
    if (!owner || choosing.length === 0) return [];
    const subtypes = await subtypesOf(index, owner);
    const keys = new Set([owner, ...subtypes.map((one) => one.symbol)].map(({ name }) => name.key));
    const spelling = new Set([
      ...index.units.spelling([...keys], 'names', choosing),
      ...index.units.spelling([...keys], 'inactiveNames', choosing),
    ]);
    const places: UnboundPlace[] = [];
    for (const unit of spelling) places.push(...(await this.typeChoicesIn(unit, keys)));
    return places;
  }

  private async typeChoicesIn(unit: IndexedUnit, keys: ReadonlySet<string>): Promise<UnboundPlace[]> {
    const { index } = this;
    const branches = branchesOf(index, unit);
    const mentions = unit.scan.files.flatMap((file) =>
      [...wordsIn(index.files.text(file).text, false)]
        .filter(({ place, key }) => place === 'code' && keys.has(key))
        .filter(({ line, column, text }) => {
          const source = index.files.line(file, line);
          return (
            BEFORE_TYPE.test(source.slice(0, column - 1)) && AFTER_TYPE.test(source.slice(column - 1 + text.length))
          );
        })
        .map(({ line, column }) => ({ file, line, column })),
    );
    const byBranch = new Map(mentions.map((spot) => [branches.findLast((one) => holds(one, unit, spot)), spot]));
    const places: UnboundPlace[] = [];
    for (const [branch, spot] of byBranch) {
      if (!branch) continue;
      const others = neighboursOf(index, unit, branch).filter(({ active }) => active !== branch.active);
      if (others.every((other) => byBranch.has(other)) || !isTypeChoice(index, unit, branch, others, spot)) continue;
      const swayed = branch.at < unit.scan.implementationAt ? this.swayedBy(unit) : [unit];
      if (branch.active)
        places.push(...this.ifOutlived(unit, branch.at, [branch], this.usesIn(swayed), 'its type is chosen'));
      else if (conditionAt(index, spot) && (await this.hasOtherUse(swayed, [this.target.symbol.name.key])))
        places.push({
          ...spot,
          reason: `its type is chosen under ${branch.condition}, and compiled code may then mean it`,
        });
    }
    return places;
  }
}

/** Whether what has the type is declared in every branch: its name stands before them, or in another one too. */
function isTypeChoice(
  index: Index,
  unit: IndexedUnit,
  branch: Branch,
  others: readonly Branch[],
  spot: Location,
): boolean {
  const words = [...wordsIn(index.files.text(spot.file).text, false)].filter(({ place }) => place === 'code');
  const namesIn = (one: Branch): string[] =>
    words
      .filter((word) => !isReservedWord(word.key) && holds(one, unit, { file: spot.file, ...word }))
      .filter((word) => one !== branch || (word.line === spot.line && word.column < spot.column))
      .map(({ key }) => key);
  const declared = namesIn(branch);
  return declared.length === 0 || others.some((other) => namesIn(other).some((key) => declared.includes(key)));
}

function entryPlace({ file, line, column, condition }: InactiveName, which: string): UnboundPlace {
  return { file, line, column, reason: `a uses entry that is not compiled (${condition}), ${which}` };
}

/** The conditions under which compiled text may mean something else than it is bound to. */
export async function alternativesTo(index: Index, all: readonly Renamed[]): Promise<UnboundPlace[]> {
  const ids = new Set(all.map(({ target }) => target.id));
  const homes = [...new Set(all.map(({ target }) => lastNameOf(target.unit)))];
  const naming = index.units.spelling(homes, 'inactiveNames', ownUnits(index));
  // Whoever sees an override sees the method that it overrides.
  const seesSkippedText = widestSeen(all).some(
    ({ target }) => isMember(target.symbol) && viewersOf(index, target).some((unit) => skipsText(index, unit)),
  );
  const places: UnboundPlace[] = [];
  for (const renamed of all.filter(({ target }) => target.symbol.kind !== 'unit')) {
    const search = new Alternatives(index, renamed, ids);
    places.push(...search.conditionalDeclaration(), ...(seesSkippedText ? await search.conditionalTypes() : []));
    if (staysInItsUnit(renamed.target.symbol)) continue;
    places.push(
      ...search.conditionalEntries(),
      ...(await search.rivalEntries()),
      ...(await search.entriesForItsUnit(naming)),
    );
  }
  return places;
}
