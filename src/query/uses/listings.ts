// A left-out branch can give a class another interface or ancestor without spelling the name of any method. Calls through
// that interface, or of that ancestor's virtual method, may then run the method.
import { isBefore, type Location, placeOf } from '../../base/location.ts';
import { heritageOf, type Index, isClass, type StructType, type TypeSymbol } from '../../indexer/index.ts';
import { mayImplement, structsFrom, subtypesOf } from '../navigate/hierarchy.ts';
import { ownUnits } from '../targets/declarations.ts';
import type { Target } from '../targets/target.ts';
import { takesNeeds } from '../variants/needs.ts';
import { needPlaces } from '../variants/places.ts';
import { needUsersAt } from '../variants/users.ts';
import { inactiveCodeBetween, inactiveNames } from './inactive.ts';

const DISPATCH = ['virtual', 'dynamic', 'override'];

/** Whether the name at a place may be an entry in a list of ancestors and interfaces. */
export function isListed(index: Index, place: Location): boolean {
  const [[before], [after]] = [index.files.tokensBeside(place, -1), index.files.tokensBeside(place, 1)];
  return (
    (before?.key === ',' || before?.key === '(' || !!before?.directive) &&
    (!after || !!after.directive || [',', ')', '<'].includes(after.key))
  );
}

/** The inactive code between a type's name and its first member, and its headings in other branches. */
function otherHeadingsOf(index: Index, symbol: TypeSymbol, { body }: StructType): Location[] {
  const unit = index.semantics.unitOf(symbol);
  if (unit.origin !== 'own') return [];
  const heading = { start: symbol.name.at, end: body.members[0]?.span.start ?? symbol.span.end };
  const isDeclared = (place: Location): boolean => {
    const [next] = index.files.tokensBeside(place, 1);
    return next?.key === '=' || next?.key === '<';
  };
  return [
    ...inactiveCodeBetween(index, unit, heading),
    ...inactiveNames(index, symbol.name.key, [unit]).filter(isDeclared),
  ];
}

/** Asks for the variants in which a branch makes the method, or one of its name in an ancestor, virtual or an override. */
function needDispatch(index: Index, { symbol, unit }: Target, owner: StructType): void {
  for (const { body, symbol: type } of structsFrom(owner)) {
    const methods = body.named(symbol.name.key);
    const home = type && methods.length > 0 ? index.semantics.unitOf(type) : undefined;
    if (!type || home?.origin !== 'own') continue;
    const words = DISPATCH.flatMap((word) => inactiveNames(index, word, [home]));
    for (const { name } of words.length > 0 ? methods : []) {
      const next = body.members.find(({ span }) => span.start > name.at)?.span.start ?? type.span.end;
      const [start, end] = [index.units.locate(home, name.at), index.units.locate(home, next)];
      for (const word of words.filter((one) => one.file === start.file && isBefore(start, one) && isBefore(one, end)))
        needUsersAt(index, { ...placeOf(word), unit: home }, [unit]);
    }
  }
}

/** Asks for the variants in which a method's class, an ancestor or a descendant may have other interfaces or ancestors. */
export async function needListings(index: Index, target: Target): Promise<void> {
  const { symbol, unit } = target;
  if (symbol.kind !== 'routine') return;
  const { owner } = symbol;
  if (!takesNeeds(index) || unit.origin !== 'own' || !owner?.symbol || !isClass(owner)) return;
  needDispatch(index, target, owner);
  const mayBeListed = await mayImplement(index, symbol);
  if (!mayBeListed && !symbol.isVirtual) return;
  const own = ownUnits(index);
  const below = mayBeListed ? await subtypesOf(index, owner.symbol) : [];
  for (const heir of [{ symbol: owner.symbol, type: owner }, ...below]) {
    const classes = heir.type === owner ? structsFrom(owner) : [heir.type];
    const interfaces = mayBeListed ? classes.flatMap((type) => heritageOf(type).interfaces).flatMap(structsFrom) : [];
    for (const type of [...classes, ...interfaces]) {
      if (!type.symbol) continue;
      const [home, user] = [index.semantics.unitOf(type.symbol), index.semantics.unitOf(heir.symbol)];
      for (const place of otherHeadingsOf(index, type.symbol, type))
        needUsersAt(index, { ...place, unit: home }, [user]);
    }
    // A class that descends from it only in a branch.
    const mentions = inactiveNames(index, heir.symbol.name.key, own);
    needPlaces(
      index,
      mentions.filter((place) => isListed(index, place)),
    );
  }
}
