// What the syntax around a probed name tells: the call that it is an argument of, the expected type, and the type
// arguments that apply to it.

import { because, type Cause } from '../../base/messages/causes.ts';
import { ATTRIBUTE_SUFFIX } from '../bind/bodies/attributes.ts';
import { bindOperand, bindValue, settle } from '../bind/bodies/expressions.ts';
import type { Site, Value } from '../bind/bodies/values.ts';
import { callableType, lookUpMember } from '../bind/lookup/members.ts';
import { original, takesIndexes } from '../bind/lookup/properties.ts';
import { type Found, lookUp } from '../bind/lookup/scopes.ts';
import { fitArgument } from '../bind/overloads/conversions.ts';
import { instantiate, substitutionFor, withoutHidden } from '../bind/overloads/overloads.ts';
import type { DeclaredSymbol, PascalSymbol } from '../bind/symbols/symbols.ts';
import { knownLineageOf } from '../bind/types/heritage.ts';
import { resolveType, resolveTypeArguments, typeOfFound, typeOfSymbol } from '../bind/types/resolve-types.ts';
import { combine, type Signature, type Substitution, type Type } from '../bind/types/types.ts';
import type { Expression } from '../syntax/tree.ts';
import type { Spot } from './probe.ts';
import { reachAt } from './reach.ts';
import type { SyntaxNode } from './walk.ts';

const MOST_DIMENSIONS = 8;

export interface Callable {
  /** Undefined for a procedural value. */
  symbol: PascalSymbol | undefined;
  signature: Signature;
  substitution: Substitution | undefined;
  /** Whether it takes the arguments before the current one, and one more. */
  fits: boolean;
}

export interface EnclosingCall {
  name: string;
  /** From 0. */
  argument: number;
  /** Those that fit come first. */
  callables: Callable[];
  /** Why there are no callables, or why there may be more. */
  gap: Cause | undefined;
}

function callablesOf(found: readonly Found[], args: readonly Value[], site: Site, given?: Type[]): Callable[] {
  const { module } = site.scope;
  const candidates = found.map((one) => instantiate(one, args, module, given));
  const callables = withoutHidden(candidates, module).map(({ found: one, signature }): Callable => {
    const { symbol } = one;
    const { parameters } = signature;
    const hasRoom =
      parameters.length > args.length ||
      args.length + parameters.length === 0 ||
      (symbol.kind === 'routine' && symbol.hasDirective('varargs'));
    const fits = hasRoom && args.every((arg, i) => !parameters[i] || fitArgument(arg, parameters[i], module));
    return { symbol, signature, substitution: substitutionFor(one, args, module, given), fits };
  });
  return callables.sort((first, second) => Number(second.fits) - Number(first.fits));
}

function callOf(callee: Expression, before: Expression[], isIndex: boolean, site: Site): EnclosingCall | undefined {
  const value = bindOperand(callee, site);
  const { pending } = value;
  const args = before.map((argument) => bindOperand(argument, site));
  const name = ('name' in callee && callee.name?.text) || 'the call';
  const call = (callables: Callable[], gap?: Cause): EnclosingCall => ({ name, argument: args.length, callables, gap });
  if (isIndex) {
    const isProperty = pending?.kind === 'property' && takesIndexes(pending);
    return isProperty ? call(callablesOf(pending.candidates.map(original), args, site)) : undefined;
  }
  if (value.isType) return undefined;
  if (pending?.kind === 'intrinsic') return call([], because('built-into-compiler'));
  if (pending?.kind === 'routines')
    return call(callablesOf(pending.candidates, args, site, resolveTypeArguments(pending, site)));
  const { type } = settle(value, site, value.type);
  const signature = callableType(type)?.signature();
  if (!signature) return type.kind === 'unknown' ? call([], type.cause) : undefined;
  const fits = signature.parameters.length > args.length || args.length === 0;
  return call([{ symbol: undefined, signature, substitution: undefined, fits }]);
}

function attributeCallOf(holder: SyntaxNode, inner: SyntaxNode, site: Site): EnclosingCall | undefined {
  const attributes = 'attributes' in holder ? holder.attributes : undefined;
  const attribute = attributes?.find(({ args }) => args.some((argument) => argument === inner));
  const name = attribute?.type.parts.at(-1)?.name;
  if (!attribute || !name) return undefined;
  const [type] = [name.key + ATTRIBUTE_SUFFIX, name.key].flatMap((key) =>
    lookUp({ ...name, key }, site.scope, { typesOnly: true }).found.map((one) => typeOfFound(one, undefined, [], site)),
  );
  const constructors = type ? lookUpMember(type, { text: 'Create', key: 'create', at: name.at }, site.scope).found : [];
  const args = attribute.args.slice(0, -1).map((argument) => bindOperand(argument, site));
  const gap = type ? undefined : because('attribute-not-declared');
  return { name: name.text, argument: args.length, callables: callablesOf(constructors, args, site), gap };
}

/** The call that `path[depth]` is directly an argument of. */
function callAround({ path, site }: Spot, depth: number): EnclosingCall | undefined {
  const [inner, outer] = [path[depth], path[depth + 1]];
  if (!inner || !outer) return undefined;
  if (outer.kind !== 'call' && outer.kind !== 'index') return attributeCallOf(outer, inner, site);
  const position = outer.args.indexOf(inner as Expression);
  const callee = outer.kind === 'call' ? outer.callee : outer.object;
  return position < 0 ? undefined : callOf(callee, outer.args.slice(0, position), outer.kind === 'index', site);
}

/** The innermost call, not looking outside an anonymous routine. A cast is no call. */
export function enclosingCall(spot: Spot): EnclosingCall | undefined {
  for (const [depth, { kind }] of spot.path.entries()) {
    if (kind === 'anonymous') break;
    const call = callAround(spot, depth);
    if (call) return call;
  }
  return undefined;
}

/** The expected types of `path[depth]`; several where overloads differ. */
export function wantedTypes(spot: Spot, depth = 0): Type[] {
  const { path, site } = spot;
  const [inner, outer] = [path[depth], path[depth + 1]];
  const elements = (): Type[] =>
    wantedTypes(spot, depth + 1).flatMap((type) => ('element' in type ? type.element() : []));
  switch (outer?.kind) {
    case 'assign':
      return outer.value === inner ? [settle(bindOperand(outer.target, site), site, undefined, 'write').type] : [];
    case 'const':
    case 'var':
    case 'inlineVar':
      return outer.value === inner && outer.type ? [resolveType(outer.type, site)] : [];
    case 'binary': {
      if (outer.right !== inner || !['=', '<>', '<', '>', '<=', '>=', 'in'].includes(outer.operator)) return [];
      const { type } = bindValue(outer.left, site);
      return [outer.operator === 'in' ? { kind: 'set', element: () => type } : type];
    }
    case 'case':
      return outer.selector === inner || inner?.kind !== 'name' ? [] : [bindValue(outer.selector, site).type];
    case 'brackets':
    case 'list':
      return elements();
    case 'fields': {
      const field = outer.fields.find(({ value }) => value === inner);
      return recordsWantedAt(spot, depth + 1).flatMap((record) => {
        const [found] = field ? lookUpMember(record, field.name, site.scope).found : [];
        return found?.symbol.kind === 'field' ? typeOfSymbol(found.symbol) : [];
      });
    }
    default: {
      const { callables = [], argument = 0 } = callAround(spot, depth) ?? {};
      const types = callables.flatMap(({ signature, fits }) => (fits && signature.parameters[argument]?.type) || []);
      return [...new Set(types)];
    }
  }
}

/** The parentheses of an array's first element leave no trace in the tree, so an array stands for its records. */
export function recordsWantedAt(spot: Spot, depth: number): Type[] {
  return wantedTypes(spot, depth).flatMap((wanted) => {
    let type = wanted;
    for (let level = 0; type.kind === 'array' && level < MOST_DIMENSIONS; level++) type = type.element();
    return type.kind === 'struct' ? type : [];
  });
}

/** The type arguments that a member has when it is reached through a type. */
export function substitutionThrough(receiver: Type, { owner }: DeclaredSymbol): Substitution | undefined {
  return knownLineageOf(receiver).find((step) => step.body === owner?.body)?.generic;
}

/** The type arguments of the symbol with this id, as the name at the spot is written or as its call implies them. */
export function substitutionAt(spot: Spot, id: string): Substitution | undefined {
  const { name, path, site } = spot;
  const [node, outer] = path;
  const written = node?.kind === 'named' ? node.parts.find((part) => part.name === name) : node;
  const nodes = written && 'typeArguments' in written ? written.typeArguments : undefined;
  const given = resolveTypeArguments({ typeArguments: nodes }, site);
  const options = { arity: given?.length, typesOnly: node?.kind === 'named' };
  const found = reachAt(spot)
    .search(name, options)
    .found.map(original)
    .find(({ symbol }) => symbol.id === id);
  if (!found) return undefined;
  if (found.symbol.kind === 'type') {
    const parameters = found.symbol.typeParameters.map(({ type }) => type);
    return given ? combine(found.owner?.generic, { parameters, args: given }) : found.owner?.generic;
  }
  const args = outer?.kind === 'call' && outer.callee === node ? outer.args.map((one) => bindOperand(one, site)) : [];
  return substitutionFor(found, args, site.scope.module, given);
}
