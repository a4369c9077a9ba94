// Dynamic dispatch: overrides, message handlers, and the implementations of interface methods.
import { groupBy, remembered } from '../../../base/collections.ts';
import { because } from '../../../base/messages/causes.ts';
import type { MethodResolution } from '../../syntax/tree.ts';
import { bindValue } from '../bodies/expressions.ts';
import { quietSite } from '../bodies/values.ts';
import { signatureOfFound, takesCount } from '../overloads/overloads.ts';
import type { Doubt } from '../recorder.ts';
import type { DeclaredSymbol, PropertySymbol, RoutineSymbol } from '../symbols/symbols.ts';
import { maybeSameParameters, parametersKey, sameParameters, sameType } from '../types/compatibility.ts';
import { heritageOf, knownLineageOf, lineageOf } from '../types/heritage.ts';
import { resolveNamed, signatureOf } from '../types/resolve-types.ts';
import { isClass, type Signature, type StructType, type Type } from '../types/types.ts';
import { nextAncestor, type Sought } from './ancestor-search.ts';
import { MemberScope, unseenMembersOf } from './members.ts';
import { FEW, type Found, memoizeForLongLists } from './scopes.ts';

interface FoundMethod extends Found {
  symbol: RoutineSymbol;
  owner: StructType;
}

interface MethodSearch {
  found?: FoundMethod;
  /** Set if the search passed an ancestor without full source. */
  doubt?: Doubt | undefined;
}

const methodsByOwner = memoizeForLongLists((_: readonly DeclaredSymbol[]) => new WeakMap<StructType, FoundMethod[]>());

function methodsOf(type: StructType, key?: string): readonly FoundMethod[] {
  const members = key === undefined ? type.body.members : (type.body.table.get(key) ?? []);
  const collect = (): FoundMethod[] =>
    members.flatMap((symbol) =>
      symbol.kind === 'routine' && !symbol.isNameless ? { symbol, owner: type, distance: 0 } : [],
    );
  return members.length > FEW ? remembered(methodsByOwner(members), type, collect) : collect();
}

const virtualAmong = memoizeForLongLists((methods: readonly FoundMethod[]) =>
  methods.filter(({ symbol }) => symbol.isVirtual),
);

const byParameters = memoizeForLongLists((methods: readonly FoundMethod[]) => {
  const numbers = new Map<Type, number>();
  const groups = groupBy(methods, (method) => parametersKey(signatureOfFound(method), numbers));
  return (wanted: Signature): FoundMethod[] => groups.get(parametersKey(wanted, numbers)) ?? [];
});

/** The nearest method, from a type upwards, that `pick` takes. */
function findMethod(
  start: Type | undefined,
  key: string | undefined,
  pick: (methods: readonly FoundMethod[]) => FoundMethod | undefined,
): MethodSearch {
  let doubt: Doubt | undefined;
  const next = (step: StructType): Type | undefined =>
    key === undefined ? heritageOf(step).ancestor : nextAncestor(step, (): Sought[] => [key]);
  for (let step = start; step; step = next(step)) {
    if (step.kind === 'unknown')
      return { doubt: { certainty: 'assumed', cause: because('ancestor-unknown', step.cause) } };
    if (step.kind !== 'struct') break;
    const found = pick(methodsOf(step, key));
    if (found) return { found, doubt };
    doubt ??= unseenMembersOf(step, key ?? '');
  }
  return { doubt };
}

function withSignature(methods: readonly FoundMethod[], wanted: Signature): FoundMethod | undefined {
  const alike = methods.length > FEW ? byParameters(methods)(wanted) : methods;
  return (
    alike.find((method) => sameParameters(signatureOfFound(method), wanted)) ??
    methods.find((method) => maybeSameParameters(signatureOfFound(method), wanted))
  );
}

/** The method that `method` directly overrides. */
export function overriddenBy(method: RoutineSymbol): RoutineSymbol | undefined {
  if (!method.owner) return undefined;
  // In an old-style object, `virtual` is also the word for overriding.
  const overrides = method.hasDirective('override') || (method.owner.structKind === 'object' && method.isVirtual);
  if (!overrides) return undefined;
  const pick = (methods: readonly FoundMethod[]): FoundMethod | undefined =>
    withSignature(virtualAmong(methods), signatureOf(method));
  return findMethod(heritageOf(method.owner).ancestor, method.name.key, pick).found?.symbol;
}

/** The methods that it overrides, nearest first. */
export function overrideChain(method: RoutineSymbol): RoutineSymbol[] {
  const chain = new Set<RoutineSymbol>();
  for (let next = overriddenBy(method); next && !chain.has(next); next = overriddenBy(next)) chain.add(next);
  return [...chain];
}

/** Identifies a handler's message: its number or string, or else the constant's name. */
export function messageOf({ node: { message }, scope }: RoutineSymbol): string | undefined {
  if (!message) return undefined;
  const { constant } = bindValue(message, quietSite(scope));
  return constant === undefined ? ('name' in message ? message.name?.key : undefined) : String(constant);
}

export function inheritedByBareWord(method: RoutineSymbol): MethodSearch {
  const { owner } = method;
  if (!owner) return {};
  const { ancestor, helperFor } = heritageOf(owner);
  const extendedParent = helperFor?.kind === 'struct' ? heritageOf(helperFor).ancestor : undefined;
  const start =
    helperFor && method.module.dialect.helperInheritsFromExtended ? helperFor : (extendedParent ?? ancestor);
  const message = messageOf(method);
  if (message !== undefined) {
    const handler = findMethod(start, undefined, (all) => all.find(({ symbol }) => messageOf(symbol) === message));
    const fallsBack = !handler.found && !handler.doubt && method.module.dialect.typeRules === 'delphi';
    return fallsBack ? findMethod(start, 'defaulthandler', (methods) => methods[0]) : handler;
  }
  const signature = signatureOf(method);
  const same = findMethod(start, method.name.key, (methods) => withSignature(methods, signature));
  if (same.found || same.doubt) return same;
  // No ancestor's method has the same parameters: resolve as a call that passes on this method's own.
  const count = signature.parameters.length;
  return findMethod(start, method.name.key, (methods) =>
    methods.find((one) => takesCount(one, signatureOfFound(one), count)),
  );
}

export function resolutionOf(
  node: MethodResolution,
  interfaceType: Type,
  owner: StructType,
): { method?: RoutineSymbol; implementation?: RoutineSymbol } {
  const implementing = (method: FoundMethod): FoundMethod | undefined =>
    findMethod(owner, node.implementation.key, (methods) => withSignature(methods, signatureOfFound(method))).found;
  const method = findMethod(interfaceType, node.method.key, (all) => all.find(implementing) ?? all[0]).found;
  const byName = findMethod(owner, node.implementation.key, (methods) => methods[0]).found;
  return { method: method?.symbol, implementation: ((method && implementing(method)) ?? byName)?.symbol };
}

export interface InterfaceMapping {
  /** The interface as the class lists it; the method may be one that this inherits. */
  listed: StructType;
  method: RoutineSymbol;
  /** The folded name that the class must give it, after any resolution clause. */
  key: string;
  implementation?: RoutineSymbol | undefined;
  /** The property that `implements` hands the interface to. */
  delegate?: PropertySymbol | undefined;
  /** Set if no implementation was found, but an ancestor without source may have one. */
  doubt?: Doubt | undefined;
}

/** The implementation of each method of the interfaces that this class itself lists. */
export function interfaceMappings(type: StructType): InterfaceMapping[] {
  return heritageOf(type).interfaces.flatMap((listed) => {
    if (listed.kind !== 'struct') return [];
    const delegate = delegateFor(type, listed);
    const methods = knownLineageOf(listed).flatMap((step) => methodsOf(step));
    return methods.map((method): InterfaceMapping => {
      const key = resolvedName(type, listed, method) ?? method.symbol.name.key;
      const pick = (candidates: readonly FoundMethod[]): FoundMethod | undefined =>
        withSignature(candidates, signatureOfFound(method));
      const delegateType = delegate && signatureOf(delegate).result;
      if (delegateType && !isClass(delegateType)) return { listed, method: method.symbol, key, delegate };
      const inDelegate = findMethod(delegateType, key, pick);
      const { found, doubt = inDelegate.doubt } = inDelegate.found ? inDelegate : findMethod(type, key, pick);
      return { listed, method: method.symbol, key, implementation: found?.symbol, delegate, doubt };
    });
  });
}

function delegateFor(type: StructType, listed: StructType): PropertySymbol | undefined {
  const members = knownLineageOf(type).flatMap((step) => step.body.members);
  return members.find(
    (member): member is PropertySymbol =>
      member.kind === 'property' &&
      (member.node.implements ?? []).some((named) => sameBody(resolveNamed(named, quietSite(member.scope)), listed)),
  );
}

function sameBody(first: Type, second: StructType): boolean {
  return first.kind === 'struct' && first.body === second.body;
}

function resolvedName(type: StructType, listed: StructType, method: FoundMethod): string | undefined {
  for (const member of type.body.node.members) {
    if (member.kind !== 'resolution' || member.method.key !== method.symbol.name.key) continue;
    const named = resolveNamed(member.interface, quietSite(new MemberScope(type.body.outerScope, type)));
    const applies = lineageOf(listed).some((step) => sameType(step, named));
    if (applies && resolutionOf(member, named, type).method === method.symbol) return member.implementation.key;
  }
  return undefined;
}
