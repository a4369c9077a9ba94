// New `uses` entries can change which units a program initializes, and in which order.

import { cached, reachableFrom } from '../../base/collections.ts';
import { someOf } from '../../base/words.ts';
import { isFreePascal } from '../../edit/text/open.ts';
import type { Index, IndexedUnit } from '../../indexer/index.ts';
import { type Review, reviewAt } from '../../query/coverage/review.ts';
import { startupCodeOf } from '../../query/lint/linking.ts';
import { startupMethodsOf } from '../../query/lint/unnamed-uses.ts';
import type { Cargo } from './cargo.ts';
import { instancesOf } from './source.ts';

const PROJECTS_NAMED = 1;
const UNITS_NAMED = 5;
/** Of those that only pass units which they do not use. */
const UNRELATED_NAMED = 2;

/** A unit whose initialization runs earlier in a project, or that did not run there. */
interface Shift {
  file: string;
  name: string;
  project: string;
  /** A unit that came before it. Undefined if it was not linked. */
  overtakes?: string;
  /** It uses that unit. */
  isRelied?: boolean;
}

export interface StartupChanges {
  objections: Review[];
  reviews: Review[];
}

function importsIn(index: Index, projectFile: string): (unit: Pick<IndexedUnit, 'uses'>) => IndexedUnit[] {
  const isOwn = ({ origin, projects }: IndexedUnit): boolean =>
    origin === 'own' && projects.some((one) => one.projectFile === projectFile);
  return ({ uses }) =>
    uses.flatMap(({ file = '' }) => index.units.of(file).find((unit) => unit.file === file && isOwn(unit)) ?? []);
}

/** A unit comes after those that it uses, as far as circles allow. */
function orderIn(index: Index, projectFile: string, main: string): IndexedUnit[] {
  const importsOf = importsIn(index, projectFile);
  const [order, entered] = [[] as IndexedUnit[], new Set<IndexedUnit>()];
  const enter = (unit: IndexedUnit): void => {
    if (entered.has(unit)) return;
    entered.add(unit);
    importsOf(unit).forEach(enter);
    order.push(unit);
  };
  for (const root of index.units.of(main)) importsOf(root).forEach(enter);
  return order;
}

interface UsesGraph {
  imports: Map<IndexedUnit, IndexedUnit[]>;
  users: Map<IndexedUnit, IndexedUnit[]>;
}

function graphOf(units: readonly IndexedUnit[], importsOf: (unit: IndexedUnit) => IndexedUnit[]): UsesGraph {
  const graph: UsesGraph = { imports: new Map(units.map((unit) => [unit, importsOf(unit)])), users: new Map() };
  for (const [user, imports] of graph.imports)
    for (const unit of imports) cached(graph.users, unit, () => []).push(user);
  return graph;
}

/** What a unit reaches only by way of a circle that it is in came before it by chance, so it cannot rely on that. */
function reliedOnBy(unit: IndexedUnit, { imports, users }: UsesGraph): Set<IndexedUnit> {
  const leadingBack = new Set(reachableFrom([unit], (one) => users.get(one) ?? []));
  const importsOf = (one: IndexedUnit): IndexedUnit[] => imports.get(one) ?? [];
  return new Set(reachableFrom(importsOf(unit), (one) => (leadingBack.has(one) ? [] : importsOf(one))));
}

/** Without the units at both ends that keep their places, and so overtake none. */
function reordered(old: readonly IndexedUnit[], next: readonly IndexedUnit[]): IndexedUnit[] {
  const first = next.findIndex(({ file }, i) => file !== old[i]?.file);
  const last = next.findLastIndex(({ file }, i) => file !== old[i + old.length - next.length]?.file);
  return first < 0 ? [] : next.slice(first, last + 1);
}

/** One row for all shifts, since a shared unit shifts alike in many programs, together with the units that it uses. */
function foldedRow(shifts: readonly Shift[]): Review[] {
  const [first] = shifts;
  if (!first) return [];
  const { file, overtakes, isRelied } = first;
  const listOf = (names: readonly string[], most: number): string => someOf([...new Set(names)], most);
  const also = (title: string, isLinked: boolean): string[] => {
    const some = shifts.filter((one) => !one.overtakes === isLinked && !(one.file === file && !overtakes === isLinked));
    const names = some.map((one) => (one.isRelied ? `${one.name} before ${one.overtakes}` : one.name));
    return names.length > 0 ? [`${title}: ${listOf(names, isLinked || isRelied ? UNITS_NAMED : UNRELATED_NAMED)}`] : [];
  };
  const what = overtakes
    ? `now before ${overtakes}${isRelied ? ', which it uses' : ''}`
    : 'is now linked, and so initialized';
  const projects = listOf(
    shifts.map(({ project }) => project),
    PROJECTS_NAMED,
  );
  const text = `${[what, ...also('also linked', true), ...also('also earlier', false)].join('; ')}, in ${projects}`;
  return [{ ...reviewAt({ file, line: 1, column: 1 }, 'its initialization changes'), text }];
}

/** It is an objection if a unit would be initialized before one that it relies on. */
export async function initializationChanges(before: Index, after: Index): Promise<StartupChanges> {
  const found: Shift[] = [];
  // Projects have many instances of one text.
  const startups = new Map<string, ReturnType<typeof startupCodeOf>>();
  const textKeyOf = (unit: IndexedUnit): string => `${unit.scan.key} ${unit.implementation.compiler.family}`;
  for (const { projectFile, roots, name: project } of before.projects.all) {
    const [old, next] = [before, after].map((index) => orderIn(index, projectFile, roots[0]?.file ?? '')) as [
      IndexedUnit[],
      IndexedUnit[],
    ];
    const moved = reordered(old, next);
    if (moved.length === 0) continue;
    const formers = new Map(old.map((unit, rank) => [unit.file, { unit, rank }]));
    const graph = graphOf(old, importsIn(before, projectFile));
    const active: IndexedUnit[] = [];
    await after.semantics.parse(moved.filter((unit) => !startups.has(textKeyOf(unit))));
    for (const unit of moved)
      if (await cached(startups, textKeyOf(unit), () => startupCodeOf(after, unit))) active.push(unit);
    for (const [i, { file, name }] of active.entries()) {
      const former = formers.get(file);
      if (!former) {
        found.push({ file, name, project });
        continue;
      }
      const later = active.slice(i + 1).flatMap((one) => formers.get(one.file) ?? []);
      const overtaken = later.filter(({ rank }) => rank < former.rank).map(({ unit }) => unit);
      if (!overtaken[0]) continue;
      const relied = reliedOnBy(former.unit, graph);
      const needed = overtaken.find((other) => relied.has(other));
      found.push({ file, name, project, overtakes: (needed ?? overtaken[0]).name, isRelied: !!needed });
    }
  }
  const [early, others] = [found.filter(({ isRelied }) => isRelied), found.filter(({ isRelied }) => !isRelied)];
  return { objections: foldedRow(early), reviews: foldedRow(others) };
}

export async function initializationReviews(before: Index, after: Index): Promise<Review[]> {
  const { objections, reviews } = await initializationChanges(before, after);
  return [...objections, ...reviews];
}

/** A class constructor or destructor runs with its unit, in Free Pascal even if nothing uses the class. */
export function movedStartupCode({ source, leaving }: Cargo, to: IndexedUnit, after: Index): StartupChanges {
  const places = leaving
    .flatMap(({ symbol }) => (symbol.kind === 'type' ? startupMethodsOf(symbol) : []))
    .map((method) => source.index.semantics.declarationOf(method));
  const kept = new Set(instancesOf(after, to.file).flatMap(({ projects }) => projects.map((one) => one.projectFile)));
  const lacking = source.instances
    .filter(isFreePascal)
    .flatMap(({ projects }) => projects)
    .find(({ projectFile }) => !kept.has(projectFile));
  if (!lacking) return { reviews: places.map((at) => reviewAt(at, `it now runs with ${to.name}`)), objections: [] };
  const reason = `it would no longer run in ${lacking.name}, which does not use ${to.name}`;
  return { reviews: [], objections: places.map((at) => reviewAt(at, reason)) };
}
