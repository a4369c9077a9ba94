// missing-inherited: a destructor, a constructor or one of a few other methods leaves out the one that it replaces.

import { sameName } from '../../../base/collections.ts';
import { overriddenBy } from '../../bind/lookup/dispatch.ts';
import { isReliable } from '../../bind/symbols/completeness.ts';
import { type DeclaredSymbol, qualifiedName, type RoutineSymbol } from '../../bind/symbols/symbols.ts';
import { lineageOf } from '../../bind/types/heritage.ts';
import { signatureOf } from '../../bind/types/resolve-types.ts';
import { isClass, type StructType } from '../../bind/types/types.ts';
import { type Code, lastKeyOf } from '../../syntax/children.ts';
import type { Step } from '../flow/graph.ts';
import { type Arrival, feasibleArrivalsOf } from '../flow/paths.ts';
import type { Body } from './body.ts';
import { callsInherited, namesSetUpBy } from './callees.ts';
import { descendsFrom, isOfLibrary } from './classes.ts';

/** The library's own versions of these keep its books, so that an override must call them. */
const CHAINED = new Set([
  'afterconstruction',
  'beforedestruction',
  'notification',
  'loaded',
  'createparams',
  'createwnd',
]);

const isOfTObject = ({ owner }: RoutineSymbol): boolean => owner?.symbol?.name.key === 'tobject';

const isConstructor = (one: DeclaredSymbol): one is RoutineSymbol =>
  one.kind === 'routine' && one.routineKind === 'constructor' && !one.isClass;

/** The constructor that does the work of the nearest ancestor which has one. */
function inheritedConstructorOf(owner: StructType): RoutineSymbol | undefined {
  const members = lineageOf(owner).flatMap((step) =>
    step.kind === 'struct' && step !== owner ? step.body.members : [],
  );
  return members.find(isConstructor);
}

/** The method that should be called; `unknown` where an ancestor without source has it. */
function replacedBy(method: RoutineSymbol, owner: StructType): RoutineSymbol | 'unknown' | undefined {
  const { routineKind, name } = method;
  const base = overriddenBy(method);
  const isOverride = method.hasDirective('override');
  if (routineKind === 'destructor') return isOverride ? (base ?? 'unknown') : undefined;
  if (routineKind !== 'constructor') {
    const isChained = CHAINED.has(name.key) && base && !isOfTObject(base);
    return isChained && (isOfLibrary(base) || descendsFrom(owner, 'tcomponent')) ? base : undefined;
  }
  // The constructors of Exception only set the message.
  if (descendsFrom(owner, 'exception')) return undefined;
  const nearest = base ?? inheritedConstructorOf(owner);
  if (isOverride && !base) return 'unknown';
  if (!nearest || isOfTObject(nearest)) return undefined;
  if (isOfLibrary(nearest)) return nearest;
  // Without fields there is nothing to set up, and with unrelated parameters the constructor is a replacement.
  const hasFields = nearest.owner?.body.members.some(({ kind }) => kind === 'field');
  const [first] = signatureOf(nearest).parameters;
  const isRelated = !first || signatureOf(method).parameters.some(({ name: own }) => sameName(own, first.name));
  return (hasFields || descendsFrom(owner, 'tcomponent')) && (base || isRelated) ? nearest : undefined;
}

function restsOnLibrary({ owner }: RoutineSymbol): boolean {
  return (owner ? lineageOf(owner) : []).some(
    (step) =>
      step.kind === 'struct' &&
      step.body.members.some((one) => isConstructor(one) && isOfLibrary(one) && !isOfTObject(one)),
  );
}

/**
 * A constructor often stands in for an own ancestor's on purpose. So that one must be seen to set something up which
 * this one neither names nor could leave to a method.
 */
function missesWorkOf(base: RoutineSymbol, body: Body): boolean {
  if (restsOnLibrary(base)) return true;
  const code = [...body.parents().keys()];
  const callsMethod = body.nodesOf('expression').some(({ expression }) => {
    const { routine, callee } = body.meanings.call(expression) ?? {};
    return routine?.owner && (callee?.kind !== 'member' || lastKeyOf(callee.object) === 'self');
  });
  const keys = new Set(code.map(lastKeyOf));
  return !callsMethod && namesSetUpBy(base, body.module).some((key) => !keys.has(key));
}

function checkExits(body: Body, isCall: (node: Code) => boolean, base: string): void {
  const transfer = (state: true, step: Step): true | undefined =>
    step.kind === 'exception' || (step.kind === 'invocation' && isCall(step.node)) ? undefined : state;
  const isWrong = ({ node }: Arrival<true>): boolean => node.step.kind === 'end';
  const exit = body.nodesOf('name').find(({ name }) => name.key === 'exit');
  if (exit && feasibleArrivalsOf<true>(body.graph(), true, transfer, isWrong).some(isWrong))
    body.report(body.blame(exit, 'inherited'), 'inherited-skipped', base);
}

export function checkInherited(body: Body): void {
  const { routine, declaration, meanings } = body;
  const owner = routine?.owner;
  if (!routine || !owner || !isClass(owner) || routine.isClass || declaration?.kind !== 'routine') return;
  const base = replacedBy(routine, owner);
  if (!base || (base !== 'unknown' && base.hasDirective('abstract'))) return;
  const isCall = (node: Code): boolean => {
    const named = node.kind === 'call' ? node.callee : node;
    if (named.kind === 'inherited') return true;
    const isOwn = named.kind === 'name' || (named.kind === 'member' && lastKeyOf(named.object) === 'self');
    const symbol = isOwn ? meanings.found(named)?.symbol : undefined;
    const wanted = base === 'unknown' ? routine.name.key : base.name.key;
    if (symbol?.kind === 'routine' && symbol !== routine && callsInherited(symbol, wanted, body.module)) return true;
    if (routine.routineKind !== 'constructor' || !isOwn) return false;
    return symbol
      ? symbol.kind === 'routine' && symbol.routineKind === 'constructor'
      : named.name.key.startsWith('create');
  };
  const name = base === 'unknown' ? routine.name.text : qualifiedName(base);
  const isHarmless = base !== 'unknown' && isOfTObject(base);
  if ([body, ...body.inner].some((one) => [...one.parents().keys()].some(isCall))) {
    // With a FreeInstance of its own, an object can outlive its destructor.
    const mayLiveOn = owner.body.declares('freeinstance');
    if (routine.routineKind === 'destructor' && !isHarmless && !mayLiveOn) checkExits(body, isCall, name);
    return;
  }
  if (base !== 'unknown' && routine.routineKind === 'constructor' && !missesWorkOf(base, body)) return;
  const isEnd = ({ node }: Arrival<true>): boolean => node.step.kind === 'end';
  if (!feasibleArrivalsOf<true>(body.graph(), true, (state) => state, isEnd).some(isEnd)) return;
  // Partial built-in declarations leave out overrides, so their TObject may not be the nearest.
  const isDirect =
    isHarmless && lineageOf(owner).every(({ symbol }) => symbol && (isReliable(symbol) || symbol.module.isSystem()));
  const code = isDirect ? 'empty-inherited-not-called' : 'inherited-not-called';
  body.report(body.blame(declaration.name, 'inherited', 'create'), code, isHarmless ? routine.name.text : name);
}
