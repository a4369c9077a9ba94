// The calls that may run a routine: direct ones, and those through dispatch, a property, a form or `inherited`.

import { flatMapInTurn } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { placeKey } from '../../base/location.ts';
import {
  accessorOf,
  type Index,
  type IndexedUnit,
  overrideChain,
  qualifiedName,
  type RoutineSymbol,
  type Type,
  type Use,
} from '../../indexer/index.ts';
import { homeOfSlot, interfaceRoutesTo, isOrDerivesFrom, overridersOf, slotIn } from '../navigate/hierarchy.ts';
import { typeBehind } from '../targets/declarations.ts';
import { isVariant, merged } from '../targets/instances.ts';
import { kindOf } from '../targets/kinds.ts';
import { spellingOf } from '../targets/position.ts';
import { distinctTargets, inEachInstance, type Target, targetOf, targetWithId } from '../targets/target.ts';
import { needListings } from './listings.ts';
import {
  elsewhereAmong,
  formMentionOf,
  isFirm,
  isSetInForm,
  type Mention,
  mentionOf,
  onePerSpot,
  possibleAmong,
} from './mentions.ts';
import { otherWaysTo } from './other-ways.ts';
import type { References, UsesOfTarget } from './references.ts';
import { inactiveMatches, searchUses, spellingsOf, type UseSearch, unseenBy } from './use-search.ts';

export interface Callers extends References {
  /** The calls of the callers, for depth 2 and on. */
  deeper: Mention[][];
  /** The callers whose own calls are in `deeper`. */
  followed: UsesOfTarget[];
  /** Where it is passed as a value, and so may be called from anywhere. */
  addressed: Mention[];
  /** The callers on the way that are themselves run by something other than a call. */
  indirect: UsesOfTarget[];
  /** Its overrides. Calls that are bound to one of them run that, and not the routine. */
  overriders: RoutineSymbol[];
  /** Some callers are in a library, and their own callers were not looked for. */
  stoppedAtLibrary: boolean;
}

/** A symbol whose calls may run the routine. */
interface Route {
  target: Target;
  /** Undefined for the routine itself. */
  way: string | undefined;
  /** The instances whose declarations let this call run the routine. */
  admitting(use: Use): IndexedUnit[];
}

interface Calls {
  search: UseSearch;
  mentions: Mention[];
  addressed: Mention[];
  /** Each symbol whose name a call may spell. */
  named: Target[];
  searches: UseSearch[];
}

export function isCall({ role, way }: Use): boolean {
  return role === 'call' && way !== 'result';
}

export function isDispatched({ way }: Use): boolean {
  return way !== 'inherited' && way !== 'named class';
}

export function receiverOf(index: Index, { receiverId, unit }: Use): Type | undefined {
  const receiver = receiverId === undefined ? undefined : targetWithId(index, receiverId, unit);
  return receiver && typeBehind(receiver.symbol);
}

/** Whether an object of the call's static type can have this very method in the virtual slot. */
function mayRun(index: Index, use: Use, method: RoutineSymbol): boolean {
  const { owner } = method;
  if (!owner || use.receiverId === undefined || isOrDerivesFrom(owner, use.receiverId)) return true;
  const receiver = receiverOf(index, use);
  if (!receiver) return true;
  return isOrDerivesFrom(receiver, owner.symbol?.id) && slotIn(receiver, method).id === method.id;
}

async function routesTo(index: Index, target: Target): Promise<Route[]> {
  const { symbol, unit } = target;
  const direct: Route = { target, way: undefined, admitting: () => [unit] };
  if (symbol.kind === 'property') {
    const field = accessorOf(symbol, 'read');
    if (field?.kind !== 'field') return [direct];
    return [direct, { ...direct, target: targetOf(index, field), way: `field ${field.name.text}` }];
  }
  if (symbol.kind !== 'routine') return [direct];
  const admitting = (use: Use): IndexedUnit[] => (isDispatched(use) && mayRun(index, use, symbol) ? [unit] : []);
  return [
    // A property names one method, but the receiver's class may have overridden that.
    { ...direct, admitting: (use) => (use.way === 'accessor' && symbol.isVirtual ? admitting(use) : [unit]) },
    ...overrideChain(symbol).map((method) => ({
      target: targetOf(index, method),
      way: `virtual ${qualifiedName(method)}`,
      admitting,
    })),
    ...(await interfaceRoutesTo(index, symbol)).map(({ method, receivers }) => ({
      target: targetOf(index, method),
      way: `interface ${qualifiedName(method)}`,
      admitting: ({ receiverId }: Use) => [...(receivers.get(receiverId ?? method.owner?.symbol?.id ?? '') ?? [])],
    })),
  ];
}

/** A branch can make a method an override, or have it implement an interface. */
async function routesInVariants(index: Index, target: Target): Promise<Route[]> {
  await needListings(index, target);
  const variants = index.units.declaring(target.id).filter((unit) => isVariant(unit) && !index.variants.isAlone(unit));
  const all = [target, ...inEachInstance(index, target, variants)];
  const routes = await flatMapInTurn(all, (one) => routesTo(index, one));
  return merged(routes, (route) => route.target.id).map(([first, alike]) => ({
    ...first,
    admitting: (use) => alike.flatMap((route) => route.admitting(use)),
  }));
}

/** Their names, for a call of the chosen configuration that is dispatched to the routine in variants only. */
function variantsDispatching(index: Index, use: Use, route: Route): string | undefined {
  const units = route.way && !isVariant(use.unit) ? route.admitting(use) : [];
  if (units.length === 0 || !units.every(isVariant)) return undefined;
  const names = units.flatMap((unit) => index.variants.of(unit)).map((variant) => index.variants.nameOf(variant));
  return [...new Set(names)].join(' or ');
}

function callOf(index: Index, use: Use, route: Route): Mention {
  const when = variantsDispatching(index, use, route);
  const own = use.way === 'accessor' ? `property ${spellingOf(index, use)}`.trim() : use.way;
  const parts = [use.way === 'named class' ? undefined : own, route.way, when && `only in ${when}`];
  return Object.assign(mentionOf(use, parts.filter(Boolean).join(', ') || undefined), { when });
}

/** Every call that may run it, as each instance has it. */
export async function callsOf(index: Index, target: Target, among?: (unit: IndexedUnit) => boolean): Promise<Calls> {
  const usesOf = (one: Target): Promise<UseSearch> => searchUses(index, one, undefined, among);
  const { symbol } = target;
  // A first answer that is going to need the libraries had better give up before it binds anything.
  if (symbol.kind === 'routine') index.units.expectUsersOf(homeOfSlot(index, symbol), spellingsOf(symbol));
  const search = await usesOf(target);
  const calls: Calls = { search, mentions: [], addressed: [], named: [], searches: [] };
  for (const use of search.forms.uses) if (use.as === 'handler') calls.mentions.push(formMentionOf(use, 'form event'));
  const add = (uses: readonly Use[], way: string): void => {
    for (const use of uses) calls.mentions.push(mentionOf(use, way));
  };
  for (const route of await routesInVariants(index, target)) {
    const found = route.target === target ? search : await usesOf(route.target);
    const { uses, unbound, serves } = found;
    // An unbound name that stands alone is recorded as read, and may be a call without arguments.
    const mayCall = unbound.filter(({ role, way }) => role === 'call' || (role === 'read' && way !== 'clause'));
    const inAssembler = uses.filter(({ way }) => way === 'asm');
    const isAdmitted = (use: Use): boolean => route.admitting(use).length > 0;
    const certain = uses.filter((use) => isCall(use) && isAdmitted(use));
    for (const use of [...certain, ...inAssembler, ...mayCall]) calls.mentions.push(callOf(index, use, route));
    for (const use of uses)
      if (use.role === 'address' && use.way !== 'clause' && use.way !== 'asm' && isAdmitted(use))
        calls.addressed.push(mentionOf(use, route.way));
    calls.named.push(route.target);
    calls.searches.push(found);
    for (const { property, clause } of serves) {
      const through = await usesOf(property);
      const way = `property ${property.symbol.name.text}`;
      add(
        through.unbound.filter(({ role }) => (role === 'write') === (clause === 'write')),
        way,
      );
      if (symbol.kind === 'field' && clause === 'read') add(through.uses.filter(isCall), way);
      if (symbol.kind === 'routine' && clause === 'write')
        for (const use of through.forms.uses.filter(isSetInForm)) calls.mentions.push(formMentionOf(use, way));
      calls.named.push(property);
    }
  }
  return calls;
}

/** Throws QueryError. */
export function checkCallable({ symbol }: Target): void {
  if (symbol.kind === 'routine' || (symbol.kind === 'builtin' && !symbol.value)) return;
  const type = symbol.kind === 'type' ? undefined : typeBehind(symbol);
  if (type?.kind === 'procedural' || type?.kind === 'unknown') return;
  const instead = kindOf(symbol) === 'class' ? 'references, or related with creations' : 'references';
  throw new QueryError('wrong-kind', `${kindOf(symbol)} ${qualifiedName(symbol)} cannot be called. Use ${instead}.`);
}

function routinesAround(index: Index, mentions: readonly Mention[]): Target[] {
  const holders = mentions.flatMap(({ use }) =>
    use?.containerId ? (targetWithId(index, use.containerId, use.unit) ?? []) : [],
  );
  return distinctTargets(holders).filter(({ symbol }) => symbol.kind === 'routine');
}

/** Throws QueryError for a target that cannot be called. Past depth 1 it follows confirmed calls only. */
export async function callersOf(index: Index, targets: readonly Target[], depth: number): Promise<Callers> {
  targets.forEach(checkCallable);
  const everyCall: Calls[] = [];
  const groupOf = async (target: Target): Promise<UsesOfTarget> => {
    const calls = await callsOf(index, target);
    everyCall.push(calls);
    const mentions = onePerSpot(index, calls.mentions).filter(isFirm);
    return { target, mentions, otherWays: await otherWaysTo(index, calls.search) };
  };
  const groups: UsesOfTarget[] = [];
  for (const target of targets) groups.push(await groupOf(target));

  const followsLibraries = targets.some(({ unit }) => unit.origin === 'library');
  const visited = new Set(targets.map(({ id }) => id));
  let level = groups.flatMap(({ mentions }) => mentions);
  const listed = new Set(level.map(placeKey));
  const deeper: Mention[][] = [];
  const followed: UsesOfTarget[] = [];
  let stoppedAtLibrary = false;
  while (deeper.length + 1 < depth && level.length > 0) {
    const found: UsesOfTarget[] = [];
    for (const caller of routinesAround(index, level).filter(({ id }) => !visited.has(id))) {
      visited.add(caller.id);
      if (caller.unit.origin === 'own' || followsLibraries) found.push(await groupOf(caller));
      else stoppedAtLibrary = true;
    }
    followed.push(...found);
    level = onePerSpot(
      index,
      found.flatMap(({ mentions }) => mentions),
    ).filter((call) => !listed.has(placeKey(call)));
    for (const call of level) listed.add(placeKey(call));
    deeper.push(level);
  }
  const overriders: RoutineSymbol[] = [];
  // A library's virtual method may have thousands of overrides, which are seldom what its users are asking about.
  for (const { symbol, unit } of targets)
    if (symbol.kind === 'routine' && unit.origin === 'own' && symbol.isVirtual)
      overriders.push(...(await overridersOf(index, symbol)));
  const named = distinctTargets(everyCall.flatMap((calls) => calls.named));
  return {
    groups,
    deeper,
    followed,
    indirect: followed.filter(isRunIndirectly),
    overriders,
    stoppedAtLibrary,
    addressed: onePerSpot(
      index,
      everyCall.flatMap((calls) => calls.addressed),
    ),
    possible: possibleAmong(
      index,
      everyCall.flatMap((calls) => calls.mentions),
    ),
    elsewhere: elsewhereAmong(
      index,
      everyCall.flatMap((calls) => [...calls.mentions, ...calls.addressed]),
    ),
    inactive: inactiveMatches(index, named),
    unseen: unseenBy(
      index,
      everyCall.flatMap((calls) => calls.searches),
    ),
  };
}

function isRunIndirectly({ otherWays: ways }: UsesOfTarget): boolean {
  if (!ways) return false;
  const { calledByLibrary, overridesUnseen, runsBy, attributes } = ways;
  return Boolean(calledByLibrary ?? runsBy) || overridesUnseen || attributes.length > 0;
}
