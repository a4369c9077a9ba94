// Which variants judge a change: all that the projects declare, and those that compile the changed lines or code that
// spells what has changed. The changed units are first compared in them, since a branch may hold the whole change.
import { distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { type Location, placeKey } from '../../base/location.ts';
import type { Index, IndexedUnit, VariantRequest } from '../../indexer/index.ts';
import { usersAmong, usersInAnyBranch } from '../coverage/branches.ts';
import type { Review } from '../coverage/review.ts';
import { ownUnits } from '../targets/declarations.ts';
import { isVariant } from '../targets/instances.ts';
import { withScreenedVariants } from '../targets/withheld.ts';
import { isCompiled } from '../uses/inactive.ts';
import { isFirm } from '../uses/mentions.ts';
import { declaredVariantsOf } from '../variants/declared.ts';
import { inVariants } from '../variants/needs.ts';
import { requestsFor, spotsAt } from '../variants/places.ts';
import { isShapedBy, roleOfFile } from './change-set.ts';
import type { DeclarationChange } from './compare-declarations.ts';
import { compareUnits, keyOfChange, type States, type UnitChange } from './compare-units.ts';
import { isMetByName } from './left-behind.ts';
import { LineMap } from './line-map.ts';
import { unjudgedPlaces } from './unjudged.ts';

export interface ChangeInVariants {
  /** They hold the variants in which the changed units were compared. */
  states: States;
  /** In those, and in the chosen configuration. */
  changes: UnitChange[];
  /** All that must be checked. */
  requests: VariantRequest[];
  /** The places that no variant judges, in the index that was given. */
  unjudged: Review[];
}

/** One of the two states, with the changed code that its chosen configuration leaves out. */
interface Side {
  index: Index;
  leftOut: Location[];
}

function sideOf(map: LineMap, files: readonly string[]): Side {
  const { from: index } = map;
  const sources = files.filter((file) => index.units.of(file).length > 0);
  const changed = sources.flatMap((file) => index.files.codeOnLines(file, (line) => !map.keepsLine(file, line)));
  return { index, leftOut: changed.filter((place) => !isCompiled(index, place)) };
}

/** Whether the change to a file may come out otherwise in a variant. */
function mayDiffer(index: Index, file: string): boolean {
  const isPlain = ({ standing, scan }: IndexedUnit): boolean =>
    standing === 'chosen' && index.units.directivesOf(scan).branches.length === 0;
  return index.units.of(file).length === 0 || !index.units.of(file).every(isPlain);
}

/** The variants of the units that the changed files are part of, or that changed project files give options. */
function requestsToCompare({ index, leftOut }: Side, files: readonly string[]): VariantRequest[] {
  const sources = files.filter((file) => roleOfFile(index, file) === 'source' && mayDiffer(index, file));
  const projectFiles = files.filter((file) => roleOfFile(index, file) === 'project');
  const isShaped = (project: { projectFile: string }): boolean => isShapedBy(project, projectFiles);
  const shapedProjects = new Set(index.projects.all.filter(isShaped));
  const units = ownUnits(index).filter(({ projects }) => projects.some((project) => shapedProjects.has(project)));
  const shaped = index.variants.declaredFor(units);
  return [
    ...declaredVariantsOf(index, sources).map((variant) => ({ ...variant, among: { files } })),
    ...shaped.filter(({ owner }) => 'projectFile' in owner && isShaped(owner)),
    ...requestsFor(index, leftOut),
  ];
}

function exportedBy({ declarations }: UnitChange): DeclarationChange[] {
  return declarations.filter(
    ({ kind, before, after }) => kind !== 'body' && [before, after].some((one) => one && !one.module.interface),
  );
}

function namesOf(changes: readonly UnitChange[]): string[] {
  return [...new Set(changes.flatMap(exportedBy).flatMap(({ before, after }) => (before ?? after)?.name.key ?? []))];
}

/** Code can depend on these without spelling them, as on the type of a variable. */
function reachesUnnamed({ kind, before, after }: DeclarationChange): boolean {
  return [before, after].some((one) => one && (!isMetByName(one) || (kind === 'declaration' && one.kind === 'type')));
}

/** The own units that may see a change: those that spell what differs, and those that may depend on it without that. */
function usersOf(index: Index, changes: readonly UnitChange[]): { naming: IndexedUnit[]; others: IndexedUnit[] } {
  const isOwn = ({ origin }: IndexedUnit): boolean => origin === 'own';
  const filesWith = (holds: (declaration: DeclarationChange) => boolean): string[] => [
    ...new Set(changes.flatMap((change) => (exportedBy(change).some(holds) ? [change.file, change.oldFile] : []))),
  ];
  const names = namesOf(changes);
  const spellers = names.length > 0 ? index.units.spelling(names).filter(isOwn) : [];
  return {
    naming: [...new Set(filesWith(() => true).flatMap((file) => usersAmong(index, file, spellers)))],
    others: [...new Set(filesWith(reachesUnnamed).flatMap((file) => usersInAnyBranch(index, file)))].filter(isOwn),
  };
}

function isInInterface(index: Index, unit: IndexedUnit, { file, line }: Location): boolean {
  const end = index.units.locate(unit, unit.implementation.start);
  return unit.kind === 'unit' && (file !== end.file || line < end.line);
}

/** `hidden` are the changes that the chosen configuration does not show. */
function requestsToCheck(
  { index, leftOut }: Side,
  edited: readonly string[],
  chosen: readonly UnitChange[],
  hidden: readonly UnitChange[],
): VariantRequest[] {
  const [ofChosen, ofHidden] = [usersOf(index, chosen), usersOf(index, hidden)];
  const branching = ofChosen.others.filter((unit) => index.units.inactiveCodeIn(unit).length > 0);
  const filesOf = (units: readonly IndexedUnit[]): string[] => units.map(({ file }) => file);
  const files = [...new Set([...edited, ...filesOf([...branching, ...ofHidden.others])])];
  const declared = declaredVariantsOf(index, [...files, ...filesOf([...ofChosen.naming, ...ofHidden.naming])]);
  const exported = leftOut.flatMap((one) => spotsAt(index, one)).filter((one) => isInInterface(index, one.unit, one));
  const users = [...new Set([...ofHidden.naming, ...ofHidden.others])];
  const forUsers = distinctBy(exported, (spot) => index.variants.branchKeyOf(spot))
    .flatMap((spot) => users.map((user) => index.variants.reaching(spot, user)))
    .filter((request) => typeof request !== 'string');
  return [
    ...declared.map((one) => ({ ...one, among: { files, names: namesOf([...chosen, ...hidden]) } })),
    ...forUsers,
  ];
}

/** The places that spell what changed, less those that a variant binds; and the variants that do. */
async function unjudgedIn(
  index: Index,
  compared: readonly [States, readonly UnitChange[]][],
): Promise<Pick<ChangeInVariants, 'requests' | 'unjudged'>> {
  const inactive = new Map<string, Review>();
  const { index: varied, answer: unjudged } = await inVariants(index, async (one) => {
    const places = await flatMapInTurn(compared, ([states, changes]) => unjudgedPlaces(one, states, changes));
    for (const place of places) if (place.isInactive) inactive.set(placeKey(place), place);
    return places;
  });
  // A variant has not judged a name that it could not bind, as in text that does not parse.
  const open = await flatMapInTurn(inactive.values(), async (place) => {
    const units = varied.units.of(place.file).filter(isVariant);
    const uses = await flatMapInTurn(units, (unit) => varied.uses.onLine(unit, place.file, place.line));
    const here = uses.filter(({ column }) => column === place.column);
    return here.length > 0 && !here.some(isFirm) ? [place] : [];
  });
  return { requests: [...varied.variants.requests], unjudged: distinctBy([...unjudged, ...open], placeKey) };
}

/** What the changes in all configurations have beyond those in the chosen one. */
function beyond(all: readonly UnitChange[], chosen: readonly UnitChange[]): UnitChange[] {
  const shown = new Set(chosen.flatMap(({ declarations }) => declarations.map(keyOfChange)));
  return all
    .map((change) => ({ ...change, declarations: change.declarations.filter((one) => !shown.has(keyOfChange(one))) }))
    .filter(({ declarations }) => declarations.length > 0)
    .map((change) => ({ ...change, usesChanged: false }));
}

/** `chosen` are the changes between the two states, which hold no variants. */
export async function variantsForChange(
  index: Index,
  plain: States,
  chosen: readonly UnitChange[],
): Promise<ChangeInVariants> {
  const { before, after, renamed } = plain;
  const files = [...plain.changedFiles];
  const map = new LineMap(before, after, renamed);
  const sides = [sideOf(map, files), sideOf(map.reversed(), files)];
  const compared = sides.flatMap((side) => requestsToCompare(side, files));
  const states = {
    ...plain,
    before: await withScreenedVariants(before, compared),
    after: await withScreenedVariants(after, compared),
  };
  const changes = compared.length > 0 ? await compareUnits(states) : [...chosen];
  const hidden = beyond(changes, chosen);
  const { requests, unjudged } = await unjudgedIn(index, [
    [plain, chosen],
    [states, hidden],
  ]);
  const isOnlyInVariant = ({ file }: Location): boolean =>
    plain.changedFiles.has(file) && after.units.of(file).length === 0 && states.after.units.of(file).length > 0;
  const checked = sides.flatMap((side) => requestsToCheck(side, files, chosen, hidden));
  return {
    states,
    changes,
    requests: [...requests, ...compared, ...checked],
    unjudged: unjudged.filter((one) => one.isInactive || !isOnlyInVariant(one)),
  };
}
