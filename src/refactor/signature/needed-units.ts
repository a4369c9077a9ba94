// Adds the units that the new headers and arguments need to the `uses` clauses, where only one unit can be meant.

import { distinctBy, flatMapInTurn, groupBy } from '../../base/collections.ts';
import { placeKey } from '../../base/location.ts';
import { overlayOf } from '../../edit/apply.ts';
import type { EditSequence } from '../../edit/sequence.ts';
import { isFreePascal } from '../../edit/text/open.ts';
import {
  foldName,
  type Index,
  type IndexedUnit,
  isUnboundId,
  type PascalSymbol,
  type Token,
  type Use,
} from '../../indexer/index.ts';
import type { Review } from '../../query/coverage/review.ts';
import { problemsIn } from '../../query/diagnostics/diagnostics.ts';
import { unitsOffering } from '../../query/diagnostics/remedies.ts';
import { instancesOfFile, isVariant, modulesOfUnit } from '../../query/targets/instances.ts';
import { followsDot, spellingOf } from '../../query/targets/position.ts';
import { requiring } from '../fix/missing-uses.ts';
import { type ClauseChange, changeClauses } from '../fix/uses-entries.ts';
import { initializationReviews } from '../move/initialization.ts';
import { fileOfUnit, unindexedUnitsWith } from '../uses/unindexed-units.ts';
import { sectionOf, type UsesEditor } from '../uses/uses.ts';
import { EditMap } from '../verify/edit-map.ts';

/** Free Pascal's everyday units. They lie in many folders, and most declare their names in includes. */
const USUAL_UNITS = 'SysUtils Classes Types Math DateUtils StrUtils Variants TypInfo Contnrs SyncObjs IniFiles'.split(
  ' ',
);

/** Whether the checker calls one of the uses undeclared. If not, source that is not indexed may declare the name. */
async function isUndeclared(index: Index, uses: readonly Use[]): Promise<boolean> {
  const problems = await problemsIn(index, [...new Set(uses.map(({ unit }) => unit))]);
  const places = new Set(problems.filter(({ rule }) => rule === 'undeclared-name').map(placeKey));
  return uses.some((use) => places.has(placeKey(use)));
}

/** A name that starts a declaration, or is a value of an enumeration. */
function mayDeclare(code: readonly Token[], at: number): boolean {
  const [before, after] = [code[at - 1]?.key ?? '', code[at + 1]?.key ?? ''];
  const isListed = /^[(,]$/.test(before) && /^[,)]$/.test(after);
  const isPublic = !code.slice(0, at).some(({ key }) => key === 'implementation');
  return isPublic && (/^(function|generic)$/.test(before) || after === '=' || isListed);
}

/** The index with the unindexed units that may declare a name, as if the user had them in front of its own. */
async function withUnindexedUnits(index: Index, user: IndexedUnit, key: string): Promise<Index> {
  const usual = isFreePascal(user) ? USUAL_UNITS.filter((name) => fileOfUnit(user.projects[0], name, user.file)) : [];
  const names = distinctBy([...usual, ...unindexedUnitsWith(index, user, key, mayDeclare)], foldName);
  const before = user.uses.map(({ name }) => name);
  const apply = (editor: UsesEditor): void => {
    for (const name of names) editor.require(name, 'implementation', { before });
  };
  const { files } = changeClauses(index, [{ file: user.file, line: 1, column: 1, user: user.file, name: key, apply }]);
  return files.length > 0 ? index.withOverlay(overlayOf(index, files)) : index;
}

/** Whether the name must come from another unit. One that its own unit declares further down does not. */
async function isForeign(index: Index, key: string, lacking: readonly Use[]): Promise<boolean> {
  const isBelow = ({ unit }: Use): boolean => modulesOfUnit(index, unit).some((module) => module.declares(key));
  return !lacking.some(isBelow) && (await isUndeclared(index, lacking));
}

/**
 * The unit to add for a name: the one that declares the `meant` ids, if it is bound elsewhere in the new text; else
 * the only own unit that declares it, or the only unit at all.
 */
async function homeOf(
  index: Index,
  key: string,
  meant: readonly string[],
  user: IndexedUnit,
): Promise<IndexedUnit | undefined> {
  const offering = await unitsOffering(index, user, key);
  const symbolsOf = (unit: IndexedUnit): readonly PascalSymbol[] => index.semantics.moduleOf(unit.interface).named(key);
  const declares = (unit: IndexedUnit, id: string): boolean => symbolsOf(unit).some((symbol) => symbol.id === id);
  if (meant.length > 0) return offering.find((unit) => meant.every((id) => declares(unit, id)));
  // `TFormat = Base.TFormat` only hands a type on.
  const isAlias = (unit: IndexedUnit): boolean =>
    symbolsOf(unit).every((one) => one.kind === 'type' && one.aliasedName?.key === key);
  const originals = offering.every(isAlias) ? offering : offering.filter((unit) => !isAlias(unit));
  const own = originals.filter((unit) => unit.origin === 'own' && isCompiledWith(index, unit, user.file));
  const [home, other] = own.length > 0 ? own : originals;
  return other ? undefined : home;
}

/** Whether every project of the user has the unit. */
function isCompiledWith(index: Index, unit: IndexedUnit, user: string): boolean {
  const projectsOf = (file: string): string[] =>
    instancesOfFile(index, file).flatMap(({ projects }) => projects.map(({ projectFile }) => projectFile));
  const having = new Set(projectsOf(unit.file));
  return projectsOf(user).every((project) => having.has(project));
}

/** A library's unit that only other configurations need may exist on one platform only. */
function mayUse(index: Index, user: string, home: IndexedUnit, uses: readonly Use[]): boolean {
  return home.origin === 'own' ? isCompiledWith(index, home, user) : uses.some(({ unit }) => !isVariant(unit));
}

/**
 * `names` are those that the sequence has written, with the ids that they must mean. What is left undeclared is for the
 * verifier to refuse. Gives the units that are now initialized, or at another time.
 */
export async function addNeededUnits(
  before: Index,
  sequence: EditSequence,
  names: ReadonlyMap<string, string | undefined>,
): Promise<Review[]> {
  if (names.size === 0) return [];
  const { files } = sequence.edit('');
  const [index, back] = [await sequence.index(), EditMap.of(before, files).reversed()];
  const units = new Set(
    files.flatMap(({ file }) => instancesOfFile(index, file)).filter((unit) => !index.variants.isAlone(unit)),
  );
  // Mostly nothing is added, and then the verifier needs just these checks, which leave the bindings too.
  await index.uses.check([...units]);
  const isWritten = (use: Use): boolean =>
    !use.implicit && use.length > 0 && !back.follow(use) && !followsDot(index, use);
  const written = await flatMapInTurn(units, async (unit) => (await index.uses.in(unit)).filter(isWritten));
  const changes: ClauseChange[] = [];
  const needs: { holder: Index; home: IndexedUnit; use: Use }[] = [];
  for (const [key, uses] of groupBy(written, (use) => foldName(spellingOf(index, use)))) {
    const lacking = uses.filter(({ target }) => isUnboundId(target));
    if (!names.has(key) || lacking.length === 0) continue;
    const bound = uses.flatMap(({ target }) => (isUnboundId(target) ? [] : target));
    const [meant, [{ unit: user }]] = [[...new Set(bound.concat(names.get(key) ?? []))], lacking as [Use]];
    if (meant.length === 0 && !(await isForeign(index, key, lacking))) continue;
    const isOffered = meant.length > 0 || (await unitsOffering(index, user, key)).length > 0;
    const holder = isOffered ? index : await withUnindexedUnits(index, user, key);
    const home = await homeOf(holder, key, meant, user);
    if (home) for (const use of lacking) needs.push({ holder, home, use });
  }
  for (const alike of groupBy(needs, ({ home, use }) => `${home.file}\n${use.unit.file}`).values()) {
    const [{ holder, home, use }] = alike as [(typeof needs)[number]];
    const [user, uses] = [use.unit.file, alike.map((one) => one.use)];
    if (user === home.file || !mayUse(holder, user, home, uses)) continue;
    const isPublic = uses.some((one) => sectionOf(index, one.unit, one) === 'interface');
    const apply = await requiring(holder, user, home.name, isPublic ? 'interface' : 'implementation');
    changes.push({ ...use, user, name: home.name, apply });
  }
  if (changes.length === 0) return [];
  await sequence.add((now) => changeClauses(now, changes));
  return initializationReviews(before, await sequence.index());
}
