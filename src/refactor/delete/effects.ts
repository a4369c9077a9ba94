// What deleting a declaration can change although no code names it.

import { flatMapInTurn } from '../../base/collections.ts';
import type { Location } from '../../base/location.ts';
import { isFreePascal } from '../../edit/text/open.ts';
import {
  childrenOf,
  type DeclaredSymbol,
  type Index,
  isDirective,
  isInterface,
  lineageOf,
  overriddenBy,
  overrideChain,
  qualifiedName,
  type RoutineSymbol,
  signatureOf,
  type Token,
  tokensOf,
} from '../../indexer/index.ts';
import { type Review, reviewAt } from '../../query/coverage/review.ts';
import { isEntryPoint, isStartupMethod, livesWithItsType, startupMethodsOf } from '../../query/lint/unnamed-uses.ts';
import { type Target, targetOf } from '../../query/targets/target.ts';
import { isDispatched } from '../../query/uses/callers.ts';
import { inactiveCodeBetween } from '../../query/uses/inactive.ts';
import { searchUses } from '../../query/uses/use-search.ts';
import { unseenInterfaceNote } from '../family.ts';
import { continuesUnseen } from '../rename/names.ts';
import { type Extent, NAMING_DIRECTIVES } from '../text/extent.ts';
import { shapeOf } from '../text/tokens.ts';

/** These say nothing about the code below them. */
const LOCAL_DIRECTIVES = ['region', 'endregion', 'message', ...NAMING_DIRECTIVES];

function isStoredInline(symbol: DeclaredSymbol): boolean {
  return symbol.kind === 'field' && !symbol.isClass && symbol.owner?.structKind !== 'class';
}

function effectOf(symbol: DeclaredSymbol, deleted: ReadonlySet<string>): string | undefined {
  const { parent, owner } = symbol;
  if (parent && deleted.has(parent.id)) return undefined;
  if (symbol.kind === 'routine' && symbol.hasDirective('override')) {
    const inherited = overriddenBy(symbol);
    if (inherited && deleted.has(inherited.id)) return undefined;
    return `was an override, so calls now run ${inherited ? qualifiedName(inherited) : 'the inherited method'}`;
  }
  if (symbol.kind === 'routine' && owner && isInterface(owner))
    return "was in an interface, whose methods other binaries call by position; its implementers' methods stay";
  if (symbol.kind === 'enumValue') {
    const later = parent ? childrenOf(parent).filter(({ name }) => name.at > symbol.name.at) : [];
    return later.some(({ id }) => !deleted.has(id)) ? 'the values after it may get other ordinals' : undefined;
  }
  if (isStoredInline(symbol)) return "changes its record's size and layout";
  if (isEntryPoint(symbol) || livesWithItsType(symbol)) return 'could be run or found without being named';
  return symbol.kind === 'routine' ? unseenInterfaceNote(symbol) : undefined;
}

export function silentEffects(index: Index, targets: readonly Target[]): Review[] {
  const deleted = new Set(targets.map(({ id }) => id));
  return targets.flatMap(({ symbol }) => {
    const effect = 'parent' in symbol && effectOf(symbol, deleted);
    return effect ? { ...reviewAt(index.semantics.declarationOf(symbol), effect), text: qualifiedName(symbol) } : [];
  });
}

/** Its block only calls the inherited method, with its own parameters. */
function onlyHandsOn(index: Index, { unit }: Target, method: RoutineSymbol): boolean {
  const body = index.semantics.bodyIn(unit, method);
  if (!body || inactiveCodeBetween(index, unit, body.span).length > 0) return false;
  const block = shapeOf(tokensOf(index.units.compiledText(unit).slice(body.header.end, body.span.end), false));
  const names = signatureOf(method).parameters.map(({ name }) => name.toLowerCase());
  const { key } = method.name;
  // With its name and without arguments, the call passes the ancestor's default values.
  const calls = ['', ...(names.length > 0 ? [` ${key} ( ${names.join(' , ')} )`] : [` ${key}`, ` ${key} ( )`])];
  const statement = block.replace(/^begin (result : = )?|( ;)? end ;$/g, '');
  return calls.some((call) => statement === `inherited${call}`);
}

/** The calls that name an inherited method, and may run this override. */
async function dispatchedCalls(
  index: Index,
  method: RoutineSymbol,
  deleted: ReadonlySet<string>,
  stays: (place: Location) => boolean,
): Promise<Review[]> {
  const name = qualifiedName(method);
  const chain = overrideChain(method).filter(({ id }) => !deleted.has(id));
  const root = chain.at(-1) ?? method;
  if (continuesUnseen(root) || index.semantics.unitOf(root).origin !== 'own')
    return [reviewAt(index.semantics.declarationOf(method), 'library code may call this override')];
  const types = new Set((method.owner ? lineageOf(method.owner) : []).map(({ symbol }) => symbol?.id));
  const uses = await flatMapInTurn(chain, async (one) => (await searchUses(index, targetOf(index, one))).uses);
  return uses
    .filter(stays)
    .filter((use) => (use.role === 'call' || use.role === 'address') && isDispatched(use))
    .filter(({ receiverId }) => receiverId === undefined || types.has(receiverId))
    .map((use) => reviewAt(use, `a virtual call may run ${name}`));
}

/** What runs a method, or relies on a field, without naming it. */
export function unnamedUsers(
  index: Index,
  targets: readonly Target[],
  stays: (place: Location) => boolean,
): Promise<Review[]> {
  const deleted = new Set(targets.map(({ id }) => id));
  return flatMapInTurn(targets, async (target) => {
    const { symbol, unit } = target;
    if (!('parent' in symbol) || deleted.has(symbol.parent?.id ?? '')) return [];
    const place = index.semantics.declarationOf(symbol);
    if (isStoredInline(symbol) && symbol.owner?.body.isPacked)
      return [reviewAt(place, 'its record is packed, so a file or another program may rely on the layout')];
    // Delphi leaves them out with a class that nothing uses.
    if (symbol.kind === 'type' && isFreePascal(unit))
      return startupMethodsOf(symbol).map((one) =>
        reviewAt(index.semantics.declarationOf(one), 'it runs with its unit'),
      );
    if (symbol.kind !== 'routine' || onlyHandsOn(index, target, symbol)) return [];
    if (symbol.handlesMessage) return [reviewAt(place, 'a message may run this handler')];
    if (isStartupMethod(symbol)) return [reviewAt(place, 'it runs with its unit')];
    return symbol.hasDirective('override') ? dispatchedCalls(index, symbol, deleted, stays) : [];
  });
}

/** A switch or a define in the removed text held for the rest of the unit too. */
export function directiveReviews(extents: readonly Extent[]): Review[] {
  const isLasting = (token: Token): boolean => token.kind === 'directive' && !isDirective(token, ...LOCAL_DIRECTIVES);
  return extents.flatMap(({ code, first, last }) => {
    const lasting = code.tokens.slice(first, last + 1).filter(isLasting);
    const final = lasting.at(-1);
    if (!final || (isDirective(final, 'pop') && isDirective(lasting[0] ?? final, 'push'))) return [];
    const { file } = code.source.facts;
    return { ...reviewAt({ ...final, file }, 'a removed directive also held for the code below'), text: final.text };
  });
}
