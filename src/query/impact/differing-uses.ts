// Narrows two bindings of a unit to the lines on which they differ. An edit leaves nearly all names alone, and a unit may
// have dozens of instances, so whatever compares them place by place should see only these.
import { groupBy } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import type { Use } from '../../indexer/index.ts';

/** An earlier use, with its place in the later state if its text is still there. */
interface Followed {
  use: Use;
  place: Location | undefined;
}

function isSame({ use: old, place }: Followed, use: Use | undefined): boolean {
  if (!use || place?.line !== use.line || place.column !== use.column || place.file !== use.file) return false;
  return (
    old.role === use.role && old.certainty === use.certainty && old.implicit === use.implicit && old.way === use.way
  );
}

function keyOf({ role, certainty, implicit, way }: Use, place: Location | undefined): string {
  return place ? `${place.line} ${place.column} ${role} ${certainty} ${implicit} ${way} ${place.file}` : '';
}

/** The lines, numbered as after the change, on which one symbol has gained or lost a use. */
function differingLines(olds: readonly Followed[], uses: readonly Use[]): number[] {
  if (olds.length === uses.length && olds.every((old, i) => isSame(old, uses[i]))) return [];
  const had = new Set(olds.map(({ use, place }) => keyOf(use, place)));
  const has = new Set(uses.map((use) => keyOf(use, use)));
  return [
    ...olds.flatMap(({ use, place }) => (place && !has.has(keyOf(use, place)) ? place.line : [])),
    ...uses.flatMap((use) => (had.has(keyOf(use, use)) ? [] : use.line)),
  ];
}

/** With the uses in removed text, and those that `isKept` asks for. */
export function differingUses(
  before: readonly Use[],
  after: readonly Use[],
  follow: (place: Location) => Location | undefined,
  isKept: (use: Use) => boolean = () => false,
): { before: Use[]; after: Use[] } {
  const followed = before.map((use): Followed => ({ use, place: follow(use) }));
  const [olds, uses] = [groupBy(followed, ({ use }) => use.target), groupBy(after, ({ target }) => target)];
  const ids = [...new Set([...olds.keys(), ...uses.keys()])];
  const lines = new Set(ids.flatMap((id) => differingLines(olds.get(id) ?? [], uses.get(id) ?? [])));
  return {
    before: followed.filter(({ use, place }) => !place || lines.has(place.line) || isKept(use)).map(({ use }) => use),
    after: after.filter((use) => lines.has(use.line) || isKept(use)),
  };
}
