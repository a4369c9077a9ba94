// Narrows two bindings of a unit to the lines on which they differ. An edit leaves nearly all names alone, and a unit may
// have dozens of instances, so whatever compares them place by place should see only these.
import type { Location } from '../../base/location.ts';
import type { Use } from '../../indexer/index.ts';

/** See `uses.bySymbol`. */
type BySymbol = ReadonlyMap<string, () => Use[]>;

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
  before: BySymbol,
  after: BySymbol,
  follow: (place: Location) => Location | undefined,
  isKept: (use: Use) => boolean = () => false,
): { before: Use[]; after: Use[] } {
  const lines = new Set<number>();
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    const olds = (before.get(id)?.() ?? []).map((use): Followed => ({ use, place: follow(use) }));
    for (const line of differingLines(olds, after.get(id)?.() ?? [])) lines.add(line);
  }
  const pick = (all: BySymbol, placeOf: typeof follow): Use[] => {
    const isPicked = (use: Use): boolean => {
      const place = placeOf(use);
      return !place || lines.has(place.line) || isKept(use);
    };
    return [...all.values()].flatMap((uses) => uses().filter(isPicked));
  };
  return { before: pick(before, follow), after: pick(after, (place) => place) };
}
