// New `uses` entries can change which units a program initializes, and in which order.

import { cached, reachableFrom } from '../../base/collections.ts';
import { someOf } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import { isFreePascal } from '../../edit/text/open.ts';
import type { Index, IndexedUnit } from '../../indexer/index.ts';
import { type Review, reviewAt } from '../../query/coverage/review.ts';
import { startupCodeOf } from '../../query/lint/linking.ts';
import { startupMethodsOf } from '../../query/lint/unnamed-uses.ts';
import { merged } from '../../query/targets/instances.ts';
import type { Cargo } from './cargo.ts';
import { instancesOf } from './source.ts';

const PROJECTS_NAMED = 2;
const UNITS_NAMED = 8;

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

/** What a unit reaches only by way of a circle that it is in came before it by chance, so it cannot rely on that. */
function reliedOnBy(unit: IndexedUnit, importsOf: (unit: IndexedUnit) => IndexedUnit[]): IndexedUnit[] {
  const leadsBack = (one: IndexedUnit): boolean => reachableFrom([one], importsOf).includes(unit);
  return reachableFrom(importsOf(unit), (one) => (leadsBack(one) ? [] : importsOf(one)));
}

/** Without the units at both ends that keep their places, and so overtake none. */
function reordered(old: readonly IndexedUnit[], next: readonly IndexedUnit[]): IndexedUnit[] {
  const first = next.findIndex(({ file }, i) => file !== old[i]?.file);
  const last = next.findLastIndex(({ file }, i) => file !== old[i + old.length - next.length]?.file);
  return first < 0 ? [] : next.slice(first, last + 1);
}

/** Unless `force` is set, throws QueryError if a unit would be initialized before one that it relies on. */
export async function initializationReviews(before: Index, after: Index, force: boolean): Promise<Review[]> {
  const found: { file: string; name: string; what: string; project: string }[] = [];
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
    const formers = new Map(old.map((unit) => [unit.file, unit]));
    const imports = new Map<IndexedUnit, IndexedUnit[]>();
    const importsOf = (unit: IndexedUnit): IndexedUnit[] =>
      cached(imports, unit, () => importsIn(before, projectFile)(unit));
    const active: IndexedUnit[] = [];
    await after.semantics.parse(moved.filter((unit) => !startups.has(textKeyOf(unit))));
    for (const unit of moved)
      if (await cached(startups, textKeyOf(unit), () => startupCodeOf(after, unit))) active.push(unit);
    for (const [i, { file, name }] of active.entries()) {
      const former = formers.get(file);
      if (!former) {
        found.push({ file, name, what: 'is now linked, and so initialized', project });
        continue;
      }
      const earlier = old.slice(0, old.indexOf(former));
      const overtaken = active.slice(i + 1).flatMap((later) => earlier.filter((one) => one.file === later.file));
      const relied = overtaken.length > 0 ? reliedOnBy(former, importsOf) : [];
      const needed = overtaken.find((other) => relied.includes(other));
      if (needed && !force)
        throw refused(
          'changes-meaning',
          `In ${project}, ${former.name} would be initialized before ${needed.name}, which it uses. ` +
            'Choose another unit; force: true makes it anyway.',
        );
      const other = needed ?? overtaken[0];
      if (other)
        found.push({ file, name, what: `now before ${other.name}${needed ? ', which it uses' : ''}`, project });
    }
  }
  // A shared unit fares alike in many programs, and takes the units that it uses along.
  return merged(found, ({ what }) => what).map(([{ file, what }, alike]) => {
    const projects = [...new Set(alike.map(({ project }) => project))];
    const others = [...new Set(alike.flatMap((one) => (one.file === file ? [] : one.name)))];
    const text = `${what}, in ${someOf(projects, PROJECTS_NAMED)}${others.length > 0 ? `; also ${someOf(others, UNITS_NAMED)}` : ''}`;
    return { ...reviewAt({ file, line: 1, column: 1 }, 'its initialization changes'), text };
  });
}

/** A class constructor or destructor runs with its unit, in Free Pascal even if nothing uses the class. */
export function movedStartupCode(
  { source, leaving }: Cargo,
  to: IndexedUnit,
  after: Index,
): { reviews: Review[]; lost: Review[] } {
  const places = leaving
    .flatMap(({ symbol }) => (symbol.kind === 'type' ? startupMethodsOf(symbol) : []))
    .map((method) => source.index.semantics.declarationOf(method));
  const kept = new Set(instancesOf(after, to.file).flatMap(({ projects }) => projects.map((one) => one.projectFile)));
  const lacking = source.instances
    .filter(isFreePascal)
    .flatMap(({ projects }) => projects)
    .find(({ projectFile }) => !kept.has(projectFile));
  if (!lacking) return { reviews: places.map((at) => reviewAt(at, `it now runs with ${to.name}`)), lost: [] };
  const reason = `it would no longer run in ${lacking.name}, which does not use ${to.name}`;
  return { reviews: [], lost: places.map((at) => reviewAt(at, reason)) };
}
