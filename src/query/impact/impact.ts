// What a change touches and what follows from it. The change is found by comparing the states before and after it;
// who uses it, and every line number, are taken from the disk as it is.

import type { Location } from '../../base/location.ts';
import { diagnosticKey } from '../../base/messages/diagnostics.ts';
import {
  bodiesOf,
  type DeclaredSymbol,
  declarationsOf,
  type Index,
  type IndexedUnit,
  type PascalSymbol,
  type Project,
} from '../../indexer/index.ts';
import type { Review } from '../coverage/review.ts';
import { type Explanation, explained } from '../diagnostics/remedies.ts';
import { expandedWith, interfaceOf, type ProjectRecompile, recompiledBy, typeShapedBy } from '../metrics/recompile.ts';
import { headlineOf } from '../navigate/headline.ts';
import { type FileRange, rangesOf, type Span } from '../navigate/spans.ts';
import { isVariant, modulesOfUnit, projectNames } from '../targets/instances.ts';
import { distinctTargets, type Target, targetOf, targetWithId } from '../targets/target.ts';
import { withScreenedVariants } from '../targets/withheld.ts';
import { inFileOrder } from '../uses/mentions.ts';
import { inVariants } from '../variants/needs.ts';
import { type ChangeSet, fileOf, indexAt, isShapedBy, renamesIn, roleOfFile } from './change-set.ts';
import { codeOf } from './code-text.ts';
import { CHANGE_KINDS, type ChangeKind, type DeclarationChange } from './compare-declarations.ts';
import { compareForm, type FormChange } from './compare-forms.ts';
import {
  compareProjects,
  compareUnits,
  isUnchanged,
  type ProjectChange,
  type States,
  type UnitChange,
} from './compare-units.ts';
import { type Breakage, Comparison } from './left-behind.ts';
import { LineMap } from './line-map.ts';
import { type Reach, type ReachedTests, reachOf, testsReaching } from './reach.ts';
import { type TestProject, testProjectsAmong } from './tests.ts';
import { problemsInVariants, unlessReported, withOtherConfigurations } from './variant-breakages.ts';
import { type ChangeInVariants, variantsForChange } from './variants-of-change.ts';
import { type OpenNames, withNamesOfVariants, writtenNames } from './written-names.ts';

export interface Changed {
  kind: ChangeKind;
  /** As the change left it, unless it removed it. */
  symbol: PascalSymbol;
  /** The file of its unit. */
  file: string;
  /** The declaration on the disk, if there is one. */
  current: Target | undefined;
  /** Where that is: for a changed body, the body. */
  place: Location | undefined;
  /** Before and after, for a declaration that differs in them. */
  headlines?: [string, string] | undefined;
}

export interface LeftBehind extends Breakage, Explanation {
  /** False where the spot is one of a diff's new lines, which the disk lacks so far. */
  isOnDisk: boolean;
  /** Set if only some configurations have it. */
  when?: string | undefined;
}

/** All that only a comparison of two states gives. */
export interface Differences {
  units: UnitChange[];
  forms: FormChange[];
  projectFiles: string[];
  projectChanges: ProjectChange[];
  /** Changed Pascal files that no indexed unit is or includes. */
  unindexed: string[];
  /** Those in which only comments or layout changed. */
  restyled: string[];
  leftBehind: LeftBehind[];
  /** Where text that was not bound spells a declaration that is gone or differs. */
  unjudged: Review[];
  names: OpenNames;
}

export interface Impact {
  /** The most severe first. The members of an added or removed type are left out. */
  changed: Changed[];
  reach: Reach;
  /** How many declarations' uses were not looked for, because too many changed. */
  unsearched: number;
  recompiles: ProjectRecompile[];
  projects: Project[];
  testProjects: TestProject[];
  tests: ReachedTests;
}

const MAX_SEARCHED = 150;

function placeOf(index: Index, kind: ChangeKind, { symbol, unit }: Target): Location | undefined {
  const body = kind === 'body' && symbol.kind === 'routine' ? index.semantics.bodyIn(unit, symbol) : undefined;
  if (body) return index.units.locate(unit, body.name.at);
  return symbol.kind === 'builtin' ? undefined : index.semantics.declarationOf(symbol);
}

function changedOnDisk(index: Index, kind: ChangeKind, current: Target): Changed {
  return { kind, symbol: current.symbol, file: current.unit.file, current, place: placeOf(index, kind, current) };
}

/** The old and the new headline. Undefined if they are the same, as when only attributes or the field order differ. */
function headlinesOf(states: States, before: DeclaredSymbol, after: DeclaredSymbol): Changed['headlines'] {
  const write = (index: Index, symbol: DeclaredSymbol): string =>
    (before.visibility === after.visibility ? '' : `${symbol.visibility} `) + headlineOf(index, symbol);
  const [old, now] = [write(states.before, before), write(states.after, after)];
  return codeOf(old) === codeOf(now) ? undefined : [old, now];
}

/** A state's symbol in `index`. Each branch may declare one with that id, so it is looked for in the same variant. */
function counterpartOf(index: Index, state: Index, symbol: DeclaredSymbol): PascalSymbol | undefined {
  const unit = state.semantics.unitOf(symbol);
  const [variant] = isVariant(unit) ? state.variants.of(unit) : [];
  return targetWithId(index, symbol.id, variant && index.variants.instanceFor({ ...variant, file: unit.file }))?.symbol;
}

function changedIn(index: Index, states: States, { file, declarations }: UnitChange): Changed[] {
  const wholes = new Set(declarations.flatMap(({ before, after }) => (before && after ? [] : (before ?? after ?? []))));
  const isPart = ({ before, after }: DeclarationChange): boolean =>
    wholes.has((after ?? before)?.parent as DeclaredSymbol);
  return declarations
    .filter((change) => !isPart(change))
    .map(({ kind, before, after }) => {
      const now =
        (after && counterpartOf(index, states.after, after)) ?? (before && counterpartOf(index, states.before, before));
      const current = now && targetOf(index, now);
      const headlines = before && after && kind !== 'body' ? headlinesOf(states, before, after) : undefined;
      const symbol = (after ?? before) as DeclaredSymbol;
      return { kind, symbol, file, current, place: current && placeOf(index, kind, current), headlines };
    });
}

/** The innermost declarations that lie on these lines. */
function touchedBy(index: Index, ranges: readonly FileRange[]): Changed[] {
  const units = new Set(ranges.flatMap(({ file }) => index.units.of(file)));
  const touched = [...units].flatMap((unit) => {
    const modules = modulesOfUnit(index, unit);
    const isHit = (span: Span): boolean =>
      rangesOf(index, unit, span).some(({ file, first, last }) =>
        ranges.some((range) => range.file === file && range.first <= last && first <= range.last),
      );
    return [
      ...modules.flatMap(declarationsOf).filter(({ span }) => isHit(span)),
      ...modules.flatMap((module) => bodiesOf(module)).flatMap(({ node, routine }) => (isHit(node) ? routine : [])),
    ];
  });
  const innermost = touched.filter((symbol) => !touched.some(({ parent }) => parent === symbol));
  return distinctTargets(innermost.map((symbol) => targetOf(index, symbol))).map((target) =>
    changedOnDisk(index, 'touched', target),
  );
}

/** The declarations on the disk whose users must be recompiled after the change. */
function recompileSeeds(index: Index, { kind, symbol, current, file }: Changed): PascalSymbol[] {
  if (symbol.kind === 'unit') return interfaceOf(index, file);
  if (kind === 'body') return current?.symbol.kind === 'routine' ? expandedWith(current.symbol) : [];
  if (current && kind !== 'added') return [current.symbol];
  const shaped = typeShapedBy(symbol);
  return [(shaped && targetWithId(index, shaped.id)?.symbol) ?? []].flat();
}

/** New code is used only by code that changed with it, unless dispatch brings calls to it. */
function needsUses({ kind, symbol }: Changed): boolean {
  return kind !== 'added' || (symbol.kind === 'routine' && (symbol.hasDirective('override') || symbol.handlesMessage));
}

async function consequences(
  index: Index,
  all: readonly Changed[],
  affected: readonly string[],
  depth: number,
): Promise<Impact> {
  const gravityOf = ({ kind }: Changed): number => CHANGE_KINDS.indexOf(kind);
  const changed = all.toSorted(
    (a, b) =>
      gravityOf(a) - gravityOf(b) || a.file.localeCompare(b.file, 'en') || (a.place?.line ?? 0) - (b.place?.line ?? 0),
  );
  const currentOf = (some: readonly Changed[]): Target[] =>
    distinctTargets(some.flatMap(({ current }) => current ?? []));
  const targets = currentOf(changed.filter(needsUses));
  const { answer: reach } = await inVariants(index, (one) => reachOf(one, targets.slice(0, MAX_SEARCHED), depth));
  const seeds = changed.flatMap((one) => recompileSeeds(index, one));
  const projects = index.projects.all.filter(({ name }) => affected.includes(name));
  const recompiles = (await recompiledBy(index, seeds, new Set(changed.map(({ file }) => file)))).filter(
    ({ project }) => !project || projects.includes(project),
  );
  const testProjects = testProjectsAmong(index, projects);
  const tests = await testsReaching(index, currentOf(changed), reach.groups, testProjects);
  const unsearched = Math.max(0, targets.length - MAX_SEARCHED);
  return { changed, reach, unsearched, recompiles, projects, testProjects, tests };
}

function unitsDeclaring(index: Index, { id, symbol }: Target): readonly IndexedUnit[] {
  if (symbol.kind === 'builtin') return index.units.all;
  return index.units.declaring(id).filter((unit) => index.semantics.symbolIn(unit, id));
}

export function impactOfTargets(index: Index, targets: readonly Target[], depth: number): Promise<Impact> {
  const changed = distinctTargets(targets).map((target) => changedOnDisk(index, 'named', target));
  return consequences(index, changed, projectNames(targets.flatMap((target) => unitsDeclaring(index, target))), depth);
}

async function leftBehindBy(
  index: Index,
  states: States,
  { units, forms }: Pick<Differences, 'units' | 'forms'>,
  isPending: boolean,
  { changes, requests }: ChangeInVariants,
): Promise<Pick<Differences, 'leftBehind' | 'names'>> {
  const { before, after, renamed } = states;
  const formFiles = forms.map(({ file }) => file);
  const breakagesIn = async (later: Index): Promise<{ found: Omit<LeftBehind, 'isOnDisk'>[]; names: OpenNames }> => {
    const chosen = await new Comparison(new LineMap(before, later, renamed), units).breakages(formFiles);
    const others = await problemsInVariants({ before, after: later, renamed }, changes, requests);
    const { suspects, ...names } = await writtenNames({ ...states, after: later }, chosen);
    const all = withOtherConfigurations([...chosen, ...suspects], others).map((one) => ({
      container: undefined,
      ...one,
    }));
    return { found: await explained(others.after, all), names: withNamesOfVariants(names, others, all) };
  };
  const { found, names } = await breakagesIn(after);
  if (isPending) {
    const back = new LineMap(before, after, renamed).reversed(index);
    const leftBehind = found.map((one) => {
      const [start, end] = [one, { file: one.file, line: one.endLine, column: one.endColumn }].map((spot) =>
        back.follow(spot),
      );
      const ending = start && { endLine: (end ?? start).line, endColumn: (end ?? start).column };
      return { ...one, ...start, ...ending, isOnDisk: start !== undefined };
    });
    return { leftBehind, names };
  }
  // Of what a past commit broke, only what is still broken matters.
  const broken = new Set(found.map(diagnosticKey));
  const remaining = after === index || found.length === 0 ? found : (await breakagesIn(index)).found;
  const still = remaining.filter((one) => broken.has(diagnosticKey(one)));
  return { leftBehind: still.map((one) => ({ ...one, isOnDisk: true })), names };
}

function projectsShapedBy(
  index: Index,
  { forms, projectFiles, projectChanges }: Pick<Differences, 'forms' | 'projectFiles' | 'projectChanges'>,
): string[] {
  const byForm = forms
    .flatMap(({ file }) => index.forms.candidates().get(file) ?? [])
    .flatMap(({ projects }) => projects);
  const byProject = index.projects.all.filter((project) => isShapedBy(project, projectFiles));
  return [...byForm, ...byProject, ...projectChanges].map(({ name }) => name);
}

export async function impactOfChange(index: Index, changes: ChangeSet, depth: number): Promise<Impact & Differences> {
  const { files, guessed, unread, isPending } = changes;
  const states: States = {
    before: await indexAt(index, files, 'before'),
    after: await indexAt(index, files, 'after'),
    renamed: renamesIn(files),
    changedFiles: new Set(files.flatMap(({ before, after }) => [before?.file ?? [], after?.file ?? []].flat())),
  };
  const { before, after } = states;
  const inRole = (role: string): typeof files => files.filter((change) => roleOfFile(index, fileOf(change)) === role);
  const chosen = await compareUnits(states);
  const varied = await variantsForChange(index, states, chosen);
  const holdersOf = (file: string): IndexedUnit[] =>
    [varied.states.before, varied.states.after].flatMap(({ units }) => units.of(file));
  const compared = {
    units: varied.changes,
    forms: inRole('form').map((change) => compareForm(before, after, change)),
    projectFiles: inRole('project').map(fileOf),
    projectChanges: compareProjects(states),
    unindexed: inRole('source')
      .map(fileOf)
      .filter((file) => holdersOf(file).length === 0),
  };
  const inChosen = { units: chosen, forms: compared.forms };
  const { leftBehind: broken, names } = await leftBehindBy(index, states, inChosen, isPending, varied);
  const leftBehind = inFileOrder(index, broken);
  const onDisk = await withScreenedVariants(index, varied.states.after.variants.requests);
  const changed = [
    ...compared.units.flatMap((unit) => changedIn(onDisk, varied.states, unit)),
    ...touchedBy(index, guessed),
  ];
  const unreadUnits = unread.flatMap(({ file }) => index.forms.candidates().get(file) ?? index.units.of(file));
  const affected = [
    ...compared.units.flatMap((unit) => unit.projectNames),
    ...projectNames(unreadUnits),
    ...projectsShapedBy(index, compared),
  ];
  const isRestyled = (file: string): boolean => {
    const units = compared.units.filter((unit) => holdersOf(file).some((holder) => holder.file === unit.file));
    return units.length > 0 && units.every(isUnchanged);
  };
  const restyled = inRole('source').map(fileOf).filter(isRestyled);
  const unjudged = unlessReported(varied.unjudged, leftBehind);
  const impact = await consequences(onDisk, changed, affected, depth);
  return { ...compared, restyled, leftBehind, unjudged, names, ...impact };
}
