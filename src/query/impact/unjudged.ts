// Where a change may have broken text that was not bound, and so not checked.

import { distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { placeKey } from '../../base/location.ts';
import { type Index, isInterface, type PascalSymbol } from '../../indexer/index.ts';
import { Alternatives } from '../coverage/alternatives.ts';
import { inInactiveCode, possibleViewersOf } from '../coverage/branches.ts';
import { inFailedUnits, inLeftOutFiles, soughtFor } from '../coverage/left-out.ts';
import { inMisreadFiles } from '../coverage/misread.ts';
import { inactiveAt, type Review } from '../coverage/review.ts';
import { stillUnboundWordsOf } from '../lint/unbound-text.ts';
import { ownUnits } from '../targets/declarations.ts';
import { merged } from '../targets/instances.ts';
import { targetOf, targetWithId } from '../targets/target.ts';
import { inFileOrder } from '../uses/mentions.ts';
import { isMember, staysInItsUnit } from '../uses/use-search.ts';
import { needLeftOutUnits, needPlaces } from '../variants/places.ts';
import { idInUnit } from './compare-declarations.ts';
import { alteredIn, type States, type UnitChange } from './compare-units.ts';

/** The old declarations that are gone, or differ in more than their bodies. */
function alteredBy(before: Index, change: UnitChange): PascalSymbol[] {
  const { oldFile, file, state, declarations } = change;
  const [unit] = state === 'deleted' || file !== oldFile ? before.units.of(oldFile) : [];
  // Whatever lists an interface must implement what it gains.
  const extended = declarations.flatMap(({ kind, after }) => {
    const type = kind === 'added' && after?.owner && isInterface(after.owner) ? after.parent : undefined;
    return (type && targetWithId(before, type.id)?.symbol) || [];
  });
  return [...(unit ? [before.semantics.moduleOf(unit.interface).unitSymbol] : []), ...alteredIn(change), ...extended];
}

/** Whoever has an object of a type that went to another unit finds its members as before. */
function withoutMovedMembers(symbols: readonly PascalSymbol[], changes: readonly UnitChange[]): PascalSymbol[] {
  const declarations = changes.flatMap((change) => change.declarations);
  const added = new Set(declarations.flatMap(({ before, after }) => (after && !before ? idInUnit(after.id) : [])));
  const isMoved = (symbol: PascalSymbol): boolean =>
    'owner' in symbol && !!symbol.owner && symbol.owner.structKind !== 'helper' && added.has(idInUnit(symbol.id));
  return symbols.filter((symbol) => !isMoved(symbol));
}

/** Where a unit's inactive code spells what a unit that it no longer uses exports. */
function cutOffBy(index: Index, { before, after }: States, { file, oldFile }: UnitChange): Review[] {
  const kept = new Set(after.units.of(file).flatMap(({ uses }) => uses.map((entry) => entry.file)));
  const entries = before.units.of(oldFile).flatMap(({ uses }) => uses);
  const dropped = entries.flatMap((entry) => (entry.file && !kept.has(entry.file) ? before.units.of(entry.file) : []));
  const modules = dropped.map((unit) => before.semantics.moduleOf(unit.interface));
  return (modules.length > 0 ? index.units.of(file) : [])
    .flatMap((unit) => stillUnboundWordsOf(index, unit))
    .filter(({ key, place }) => place === 'inactive' && modules.some((module) => module.declares(key)))
    .map((word) => inactiveAt(word, `not compiled (${word.branch.condition})`));
}

/** The places are those in `index`. */
export async function unjudgedPlaces(index: Index, states: States, changes: readonly UnitChange[]): Promise<Review[]> {
  const { before } = states;
  const altered = changes.flatMap((change) => alteredBy(before, change));
  const targets = withoutMovedMembers(altered, changes).map((symbol) => targetOf(before, symbol));
  const inactive = merged(
    targets,
    ({ symbol, unit }) => `${staysInItsUnit(symbol)} ${isMember(symbol)} ${unit.file}`,
  ).flatMap(([first, alike]) => {
    const files = new Set(possibleViewersOf(before, first).map(({ file }) => file));
    const viewers = index.units.all.filter(({ file }) => files.has(file));
    return alike.flatMap((target) => inInactiveCode(index, target, target.symbol.name.key, viewers));
  });
  const sought = targets.map(soughtFor);
  const keys = new Set(sought.flatMap((one) => one.keys));
  const spellers = index.units.spelling([...keys], 'names', ownUnits(index));
  const spelling = await index.uses.bind(spellers.filter((unit) => !states.alike?.has(unit)));
  const search = new Alternatives(index);
  const gone = targets.filter(({ id }) => !targetWithId(states.after, id));
  const conditional = await flatMapInTurn(gone, (target) => search.towards(target, target.symbol.name.key, new Set()));
  const all = [
    ...inactive,
    ...changes.filter(({ usesChanged }) => usesChanged).flatMap((change) => cutOffBy(index, states, change)),
    ...conditional,
    ...inMisreadFiles(index, sought),
    ...inLeftOutFiles(index, sought),
    ...inFailedUnits(index, spelling, keys),
  ];
  needPlaces(
    index,
    all.filter(({ isInactive }) => isInactive),
  );
  needLeftOutUnits(index, [...keys]);
  return inFileOrder(index, distinctBy(all, placeKey));
}
