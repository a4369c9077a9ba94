// The branches that no instance in the index compiles. Their names are matched by spelling alone.
import { isBefore, type Location, placeKey } from '../../base/location.ts';
import type { Branch, InactiveCode, Index, IndexedUnit } from '../../indexer/index.ts';
import { isVariant } from '../targets/instances.ts';

export interface InactiveName extends Location {
  condition: string;
}

function conditionAround(index: Index, unit: IndexedUnit, { file, line, column }: Location): string | undefined {
  const point = { file: unit.files.indexOf(file), line, column };
  const { branches } = index.units.directivesOf(unit.scan);
  const around = branches.filter(
    ({ active, from, to }) =>
      !active && from.file === point.file && isBefore(from, point) && (to.file !== point.file || isBefore(point, to)),
  );
  return [...new Set(around.map(({ condition }) => condition))].join(', ') || undefined;
}

/** The instances that read a file and can be bound. `inChosen` leaves the index's variants out of account. */
function instancesReading(index: Index, file: string, inChosen: boolean): IndexedUnit[] {
  return index.units.of(file).filter((unit) => !(inChosen ? isVariant(unit) : index.variants.isAlone(unit)));
}

export function isCompiled(index: Index, spot: Location, inChosen = false): boolean {
  return instancesReading(index, spot.file, inChosen).some((unit) => index.units.offsetsOf(unit, spot).length > 0);
}

/** It also holds for a comment or a directive, of which no instance has the text. */
export function isInCompiledBranch(index: Index, unit: IndexedUnit, spot: Location): boolean {
  return unit.files.includes(spot.file) && conditionAround(index, unit, spot) === undefined;
}

/** What would have to hold for a spot to be compiled, if no instance does compile it. */
export function conditionAt(index: Index, spot: Location, inChosen = false): string | undefined {
  return isCompiled(index, spot, inChosen) ? undefined : conditionInAll(index, spot, inChosen);
}

function conditionInAll(index: Index, spot: Location, inChosen: boolean): string | undefined {
  const conditions = instancesReading(index, spot.file, inChosen).map((unit) => conditionAround(index, unit, spot));
  return conditions.includes(undefined) ? undefined : conditions[0];
}

/** For a place in a variant's instance: the condition around it, or else the variant's name. */
export function whenCompiled(index: Index, spot: Location, unit: IndexedUnit): string {
  const [variant] = index.variants.of(unit);
  // Only an include can be read twice, and so be compiled although a branch around it is inactive.
  const isReadOnce = index.units.of(spot.file).every(({ file }) => file === spot.file);
  return (
    (isReadOnce ? conditionInAll : conditionAt)(index, spot, true) ?? (variant ? index.variants.nameOf(variant) : '')
  );
}

/** Where these units' files spell a folded name in code that no instance compiles. */
export function inactiveNames(
  index: Index,
  key: string,
  among: readonly IndexedUnit[],
  inChosen = false,
): InactiveName[] {
  const seen = new Set<string>();
  const isNew = (spot: Location): boolean => !seen.has(placeKey(spot)) && Boolean(seen.add(placeKey(spot)));
  return index.units.spelling([key], 'inactiveNames', among).flatMap((unit) => {
    // Only an include can be read twice, and so be compiled by the very instance that leaves it out.
    const isCompiledElsewhere = (spot: Location): boolean =>
      instancesReading(index, spot.file, inChosen).some(
        (other) => (other !== unit || spot.file !== unit.file) && index.units.offsetsOf(other, spot).length > 0,
      );
    return index.units.inactiveWordsIn(unit, key).filter((spot) => isNew(spot) && !isCompiledElsewhere(spot));
  });
}

/** The code between two offsets of a unit that no instance compiles. */
export function inactiveCodeBetween(
  index: Index,
  unit: IndexedUnit,
  { start, end }: { start: number; end: number },
): InactiveCode[] {
  const all = index.units.inactiveCodeIn(unit);
  if (all.length === 0) return [];
  const { branches } = index.units.directivesOf(unit.scan);
  const within = branches.filter(({ active, at }) => !active && start < at && at < end);
  const holds = ({ from, to }: Branch, code: InactiveCode): boolean =>
    unit.files[from.file] === code.file && isBefore(from, code) && isBefore(code, to);
  return all.filter((code) => within.some((branch) => holds(branch, code)) && !isCompiled(index, code));
}
