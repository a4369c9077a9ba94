// Where a change may have broken text that no binding judged.
import type { Index, PascalSymbol } from '../../indexer/index.ts';
import { inInactiveCode, possibleViewersOf } from '../coverage/branches.ts';
import { inFailedUnits, inLeftOutFiles, soughtFor } from '../coverage/left-out.ts';
import { inMisreadFiles } from '../coverage/misread.ts';
import type { UnboundPlace } from '../coverage/place.ts';
import { ownUnits, targetOf } from '../targets/declarations.ts';
import { merged } from '../targets/instances.ts';
import { inFileOrder, spotKey } from '../uses/mentions.ts';
import { isMember, staysInItsUnit } from '../uses/use-search.ts';
import type { UnitChange } from './compare-units.ts';

/** The old declarations that are gone, or differ in more than their bodies. */
function alteredBy(before: Index, { oldFile, file, state, declarations }: UnitChange): PascalSymbol[] {
  const [unit] = state === 'deleted' || file !== oldFile ? before.units.of(oldFile) : [];
  const altered = declarations.flatMap((change) => (change.kind !== 'body' && change.before) || []);
  return unit ? [before.semantics.moduleOf(unit.interface).unitSymbol, ...altered] : altered;
}

/** The places are those on the disk. */
export async function unjudgedPlaces(
  index: Index,
  before: Index,
  changes: readonly UnitChange[],
): Promise<UnboundPlace[]> {
  const targets = changes.flatMap((change) => alteredBy(before, change)).map((symbol) => targetOf(before, symbol));
  const inactive = merged(
    targets,
    ({ symbol, unit }) => `${staysInItsUnit(symbol)} ${isMember(symbol)} ${unit.file}`,
  ).flatMap(([first, alike]) => {
    const files = new Set(possibleViewersOf(before, first).map(({ file }) => file));
    const viewers = index.units.all.filter(({ file }) => files.has(file));
    return alike.flatMap((target) => inInactiveCode(index, target, target.symbol.name.key, viewers));
  });
  const sought = targets.map(soughtFor);
  const keys = new Set(targets.flatMap((target) => soughtFor(target).keys));
  const spelling = index.units.spelling([...keys], 'names', ownUnits(index));
  await index.uses.bind(spelling);
  const all = [
    ...inactive,
    ...inMisreadFiles(index, sought),
    ...inLeftOutFiles(index, sought),
    ...inFailedUnits(index, spelling, keys),
  ];
  return inFileOrder(
    index,
    merged(all, spotKey).map(([first]) => first),
  );
}
