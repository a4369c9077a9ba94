// Where a condition links a method to another of the same name without mentioning that name: by `override`, an
// ancestor, an interface or a bare `inherited`.

import type { Location } from '../../base/location.ts';
import { type Index, isInterface, isReservedWord, overrideChain, type RoutineSymbol } from '../../indexer/index.ts';
import { isOrDerivesFrom } from '../navigate/hierarchy.ts';
import { ownUnits } from '../targets/declarations.ts';
import { type Target, targetOf } from '../targets/target.ts';
import { inactiveNames, isCompiled } from '../uses/inactive.ts';
import { isListed } from '../uses/listings.ts';
import type { Alternatives } from './alternatives.ts';
import { inactiveAt, type Review } from './review.ts';

interface Method extends Target {
  symbol: RoutineSymbol;
}

function isMethod(target: Target): target is Method {
  return target.symbol.kind === 'routine' && target.symbol.owner !== undefined;
}

function isOfInterface({ symbol: { owner } }: Method): boolean {
  return owner !== undefined && isInterface(owner);
}

function descendsFrom({ symbol: { owner } }: Method, { symbol: upper }: Method): boolean {
  return owner !== undefined && isOrDerivesFrom(owner, upper.owner?.symbol?.id);
}

function place(spot: Location & { condition: string }, effect: string): Review {
  return inactiveAt(spot, `${spot.condition} may ${effect}`);
}

/** The choices that link the method to one of the others. */
async function tiesOf(
  index: Index,
  search: Alternatives,
  method: Method,
  others: readonly Method[],
  isAsked: boolean,
): Promise<Review[]> {
  const { symbol, unit } = method;
  const { choices } = search.dependences;
  const body = index.semantics.bodyIn(unit, symbol)?.span;
  const skippedIn = (start: number, end: number, key: string): (Location & { condition: string })[] =>
    choices
      .within(unit, start, end)
      .flatMap(({ skipped = [], condition }) =>
        skipped.filter((word) => word.key === key && !isCompiled(index, word)).map((word) => ({ ...word, condition })),
      );
  const isBare = (spot: Location): boolean => {
    const [next] = index.files.tokensBeside(spot, 1);
    return next?.kind !== 'word' || isReservedWord(next.key);
  };
  const overrides = skippedIn(symbol.span.start, symbol.span.end + 2, 'override');
  const calls = body ? skippedIn(body.start, body.end, 'inherited').filter(isBare) : [];
  const hasUpper = (overrides.length > 0 || calls.length > 0) && others.some((other) => descendsFrom(method, other));
  const places = [
    ...(hasUpper || isAsked ? overrides : []).map((spot) => place(spot, 'make it override a namesake')),
    ...(hasUpper ? calls : []).map((spot) => place(spot, 'call a namesake by a bare inherited')),
  ];
  const type = symbol.owner?.symbol;
  if (!type || !symbol.hasDirective('override')) return places;
  const root = overrideChain(symbol).at(-1)?.owner?.symbol?.id;
  for (const choice of await search.dependences.ofType(targetOf(index, type), root)) {
    if (choices.governs(choice, unit, symbol.name.at)) continue;
    let mayTie = isAsked;
    for (const other of isAsked ? [] : others.filter((one) => one.symbol.isVirtual))
      mayTie ||= await search.mayChoose(choice, other);
    const declaration = { ...index.units.locate(unit, symbol.name.at), unit };
    if (mayTie && (await search.forks.open(declaration, [choice])).length > 0)
      return [...places, place(choice, 'change which method is overridden')];
  }
  return places;
}

/** Where inactive code lists the method's interface among a class's. */
function listingsOf(index: Index, { symbol: { owner } }: Method): Review[] {
  return inactiveNames(index, owner?.symbol?.name.key ?? '', ownUnits(index))
    .filter((spot) => isListed(index, spot))
    .map((spot) => place(spot, 'make a namesake implement an interface'));
}

/** `targets` share one name, and in the compiled code are not linked to the other methods of that name. */
export async function dispatchAlternatives(
  index: Index,
  search: Alternatives,
  targets: readonly Target[],
): Promise<Review[]> {
  const asked = targets.filter(isMethod);
  const [first] = asked;
  if (!first || !search.exist) return [];
  const ids = new Set(asked.map(({ id }) => id));
  const others = (await search.named(first.symbol.name.key)).filter(isMethod).filter(({ id }) => !ids.has(id));
  const places: Review[] = [];
  for (const [methods, opposite] of [
    [asked, others],
    [others, asked],
  ] as const) {
    for (const method of methods) places.push(...(await tiesOf(index, search, method, opposite, methods === asked)));
    if (opposite.some((one) => !isOfInterface(one)))
      places.push(...methods.filter(isOfInterface).flatMap((one) => listingsOf(index, one)));
  }
  return places;
}
