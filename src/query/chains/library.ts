// The own code that a library runs for a call, though a chain does not enter it: a destructor, a thread, an event.
import { flatMapInTurn } from '../../base/collections.ts';
import type { DeclaredSymbol, Index, RoutineSymbol, Type, Use } from '../../indexer/index.ts';
import { classKeysOf, membersNamed } from '../forms/published.ts';
import { subtypesOf } from '../navigate/hierarchy.ts';
import { typeBehind } from '../targets/declarations.ts';
import { distinctTargets, originalOf, type Target, targetOf } from '../targets/target.ts';
import { handlersInForms } from './form-handlers.ts';
import type { Runnable } from './model.ts';
import type { Values } from './values.ts';

/** The events that a method fires, beside those that are named after it. */
const OTHER_EVENTS = new Map([
  ['showmodal', 'onshow'],
  ['close', 'onclosequery'],
  ['createform', 'oncreate'],
  ['release', 'ondestroy'],
  ['free', 'ondestroy'],
]);

/** By the libraries' convention `Click` fires `OnClick`, and `Post` fires `BeforePost` and `AfterPost`. */
export function eventsFiredBy(key: string): string[] {
  return [`on${key}`, `before${key}`, `after${key}`, OTHER_EVENTS.get(key) ?? []].flat();
}

/** The folded names whose call may fire an event. A form's `OnCreate` follows from its creation instead of `Create`. */
export function methodsFiring(event: string): string[] {
  const others = [...OTHER_EVENTS].flatMap(([key, fired]) => (fired === event ? key : []));
  return [event, event.replace(/^(on|before|after)/, ''), ...others].filter((key) => key !== 'create');
}

/** Those of its form, and those that code assigns. */
export async function handlersOfComponent(
  index: Index,
  values: Values,
  component: Target,
  events: readonly string[],
): Promise<Runnable[]> {
  const { symbol } = component;
  const [type, owner] = [typeBehind(symbol), 'owner' in symbol ? symbol.owner : undefined];
  const properties = events.flatMap((key) => (type ? membersNamed(type, key, 'property').slice(0, 1) : []));
  return [
    ...(owner ? handlersInForms(index, owner, events, symbol.name.key) : []),
    ...(await flatMapInTurn(properties, (one) =>
      values.assignedTo(originalOf(index, targetOf(index, one)), component),
    )),
  ];
}

const isThread = (type: Type): boolean => classKeysOf(type).includes('tthread');
const isInstanceMethod = (symbol: DeclaredSymbol): boolean => symbol.kind === 'routine' && !symbol.isClass;

/** Whether `lifetimeMethodsOf` may give it. */
export function isRunByLifetime({ name, owner }: RoutineSymbol): boolean {
  if (name.key === 'execute') return owner !== undefined && isThread(owner);
  return ['afterconstruction', 'beforedestruction', 'destroy'].includes(name.key);
}

/** What runs when an object of an own class is created, besides its constructor, or when it is freed. */
export async function lifetimeMethodsOf(index: Index, { role }: Use, type: Type): Promise<Runnable[]> {
  const keys =
    role === 'creation'
      ? ['afterconstruction', ...(isThread(type) ? ['execute'] : [])]
      : ['beforedestruction', 'destroy'];
  const below = type.symbol?.kind === 'type' && role === 'destruction' ? await subtypesOf(index, type.symbol) : [];
  const methods = [type, ...below.map((subtype) => subtype.type)].flatMap((one) =>
    keys.flatMap((key) => membersNamed(one, key, 'routine').filter(isInstanceMethod).slice(0, 1)),
  );
  return distinctTargets(methods).map((one) => ({ target: targetOf(index, one) }));
}
