// From a name in an expression to a value: plain names, members, and `inherited`.

import { because, type Cause } from '../../../base/messages/causes.ts';
import type { Expression, MemberExpression, Name, NameExpression } from '../../syntax/tree.ts';
import { inheritedByBareWord } from '../lookup/dispatch.ts';
import { activeHelper, invokedType, lookUpMember } from '../lookup/members.ts';
import { propertyValue } from '../lookup/properties.ts';
import { lookUpInUnit, mayNameUnit, unitQualifier, unresolved } from '../lookup/qualifiers.ts';
import { type Found, lookUp, type RoutineContext, type Scope, type Search } from '../lookup/scopes.ts';
import { firstWithoutArguments, instantiate, signatureOfFound } from '../overloads/overloads.ts';
import { type Doubt, describeUse, graver, record, recordUnbound, recordUnknownReceiver } from '../recorder.ts';
import { POINTER, VARIANT, VOID } from '../symbols/builtins.ts';
import { isRecalled, isReliable } from '../symbols/completeness.ts';
import type { RoutineSymbol } from '../symbols/symbols.ts';
import { ordinalOfEnumValue, valueOfConstant } from '../types/constants.ts';
import { heritageOf, lineageOf } from '../types/heritage.ts';
import { inferredType } from '../types/inference.ts';
import { resolveTypeArguments, signatureOf, typeOfFound, typeOfSymbol } from '../types/resolve-types.ts';
import { classReferenceTo, isRecordOrObject, substitute, type Type, unknown } from '../types/types.ts';
import { bindOperand, settle } from './expressions.ts';
import { bareResultOf } from './intrinsics.ts';
import { quietSite, type RoutineGroup, type Site, unknownValue, type Value } from './values.ts';

type Named = Pick<NameExpression, 'name' | 'typeArguments'>;

export function bindName(node: NameExpression, site: Site): Value {
  const search = lookUp(node.name, site.scope, node.typeArguments && { arity: node.typeArguments.length });
  const value = valueOfSearch(search, node, site, undefined);
  if (value.pending?.kind !== 'routines') return value;
  const enclosing = enclosingFunction(search, site);
  value.pending.enclosing = enclosing;
  // As an argument, it must rank the overloads as the function's result.
  if (enclosing && site.scope.module.dialect.functionNameReadsResult)
    value.type = signatureOf(enclosing).result ?? VOID;
  return value;
}

function enclosingFunction(search: Search, site: Site): RoutineSymbol | undefined {
  for (let context = site.scope.routine; context; context = context.outer) {
    const { symbol } = context;
    if (symbol.node.result && symbol.name.key === search.key && search.found.some((found) => found.symbol === symbol))
      return symbol;
  }
  return undefined;
}

/** Records the use that a lookup found. Routines and properties are recorded later, by `settle`. */
export function valueOfSearch(search: Search, node: Named, site: Site, object: Value | undefined): Value {
  const { name, typeArguments } = node;
  const [found] = search.found;
  site.recorder?.observer?.table.searches.set(name, search);
  if (!found) {
    resolveTypeArguments(node, site);
    return unresolved(search, name, site, 'read', object?.type);
  }
  const { symbol, owner } = found;
  const doubt = graver(object?.doubt, search.doubt);
  switch (symbol.kind) {
    case 'routine':
      return groupValue({ kind: 'routines', name, candidates: search.found, typeArguments, doubt, object }, site);
    case 'property':
      return propertyValue({ kind: 'property', name, candidates: search.found, doubt });
    case 'type':
    case 'typeParameter':
      record(site, symbol, name, 'type', doubt);
      return { type: typeOfFound(found, resolveTypeArguments(node, site), typeArguments, site), isType: true, doubt };
    case 'builtin': {
      const { value } = symbol;
      record(site, symbol, name, value ? (value.isType ? 'type' : 'read') : 'call', doubt);
      return value ?? { type: bareResultOf(symbol), pending: { kind: 'intrinsic', symbol, name } };
    }
    case 'constant': {
      const { type, constant, isVariable, rankedAs } = valueOfConstant(symbol);
      const use = record(site, symbol, name, 'read', doubt);
      return { type: substitute(type, owner?.generic), constant, isVariable, rankedAs, doubt, use };
    }
    case 'enumValue':
      record(site, symbol, name, 'read', doubt);
      return { type: symbol.type, constant: ordinalOfEnumValue(symbol), doubt };
    case 'label':
    case 'unit':
      record(site, symbol, name, 'read', doubt);
      return { type: VOID };
    default: {
      const type = substitute(typeOfSymbol(symbol), owner?.generic);
      const whole = owner && isRecordOrObject(owner) && object?.type.kind === 'struct' ? object : undefined;
      // A built-in declaration may say Pointer for a pointer to something that it leaves out.
      const isStandIn = type === POINTER && !isReliable(symbol);
      const standIn: Doubt | undefined = isStandIn
        ? { certainty: 'assumed', cause: because('partly-declared', name.text) }
        : undefined;
      return {
        type,
        isVariable: true,
        doubt: doubt ?? standIn,
        use: record(site, symbol, name, 'read', doubt),
        whole,
        typedBy: symbol,
      };
    }
  }
}

/** The value's type is the result of a call without arguments, for overload resolution. */
function groupValue(group: RoutineGroup, site: Site): Value {
  const callable = firstWithoutArguments(group.candidates);
  const type = callable && (constructedType(callable, group) ?? bareResult(callable, group, site));
  return { type: type ?? VOID, pending: group };
}

function bareResult(found: Found, group: RoutineGroup, { scope }: Site): Type | undefined {
  if (!group.typeArguments) return signatureOfFound(found).result;
  return instantiate(found, [], scope.module, resolveTypeArguments(group, quietSite(scope))).signature.result;
}

/** A constructor gives the class that it was called through. */
export function constructedType({ symbol, receiver }: Found, group: RoutineGroup): Type | undefined {
  if (symbol.kind !== 'routine' || symbol.node.routineKind !== 'constructor') return undefined;
  const through = group.object?.type;
  return through?.kind === 'classReference' ? through.target() : (receiver ?? through);
}

export function bindMember(node: MemberExpression, site: Site): Value {
  // Iterates instead of recursing, as a fluent call chain can be thousands long.
  const chain: MemberExpression[] = [];
  let head: Expression = node;
  for (; head.kind === 'member'; head = head.object) chain.push(head);
  chain.reverse();
  const mayQualify = head.kind === 'name' && !head.typeArguments && mayNameUnit(head.name, site.scope.module);
  const qualifier =
    head.kind === 'name' && mayQualify
      ? unitQualifier([head.name, ...chain.map(({ name }) => name)], site, false)
      : undefined;
  const first = qualifier && chain[qualifier.length - 1];
  let value: Value;
  if (qualifier && first) {
    const search = lookUpInUnit(qualifier.unit, first.name, site.scope, { arity: first.typeArguments?.length });
    value = valueOfSearch(search, first, site, undefined);
    site.recorder?.observer?.table.operands.set(first, value);
  } else {
    value = bindOperand(head, site);
  }
  for (const link of chain.slice(qualifier?.length ?? 0)) {
    value = memberOf(settle(value, site), link, site);
    site.recorder?.observer?.table.operands.set(link, value);
  }
  return value;
}

function unknownMember(node: Named, site: Site, cause: Cause, type: Type, reach: 'members' | 'nothing'): Value {
  resolveTypeArguments(node, site);
  return { type, use: recordUnbound(site, node.name, 'read', reach, cause) };
}

function memberOf(object: Value, node: Named, site: Site): Value {
  const { scope } = site;
  const { name } = node;
  const type = searchedType(object, name, site);
  if (type.kind === 'unknown')
    return unknownMember(node, site, because('receiver-unknown', type.cause), type, 'members');
  const search = lookUpMember(type, name, scope, { arity: node.typeArguments?.length });
  if (!search.found[0] && object.doubt && (type === POINTER || type.kind === 'untyped'))
    return unknownMember(node, site, object.doubt.cause, unknown(object.doubt.cause), 'members');
  // In a generic, the actual type argument may hide a member that every object has.
  const isLate =
    type.kind === 'typeParameter' && scope.module.dialect.lateGenericMembers && type.constraints().length === 0;
  if (!search.found[0] || isLate) {
    if (object.isType && type.kind === 'array' && name.key === 'create')
      return { type, pending: { kind: 'arrayConstructor' } };
    const invoked = name.key === 'invoke' && invokedType(type);
    if (invoked) return { type: invoked };
    if (type.kind === 'variant') return unknownMember(node, site, because('variant-members'), VARIANT, 'nothing');
    if (object.typedBy && isRecalled(object.typedBy) && !search.doubt && isBuiltInType(type)) {
      const cause = because('type-recalled', object.typedBy.name.text);
      return unknownMember(node, site, cause, unknown(cause), 'nothing');
    }
    if (type.kind === 'typeParameter' && scope.module.dialect.lateGenericMembers) {
      const cause = because('receiver-is-type-parameter', type.declaration.name.text);
      return unknownMember(node, site, cause, unknown(cause), 'members');
    }
  }
  const value = valueOfSearch(search, node, site, object);
  if (object.doubt?.certainty === 'possible' && !object.isType) {
    // If the receiver is really something else, this may be any member of that name.
    recordUnbound(site, name, 'read', 'members', object.doubt.cause);
  }
  return value;
}

/** A type of the user's can come out of a built-in declaration only as a type argument, which is certain. */
function isBuiltInType(type: Type): boolean {
  return type.kind !== 'typeParameter' && type.symbol?.module.facts.partial !== false;
}

export function searchedType({ type, constant, rankedAs }: Value, name: Name, site: Site): Type {
  const { module } = site.scope;
  if (rankedAs && constant !== undefined && activeHelper(rankedAs, module, name.at)) return rankedAs;
  if (type.kind === 'classReference') return type.target();
  if (type.kind === 'pointer') {
    const helper = activeHelper(type, module, name.at);
    return helper?.body.table.has(name.key) || type.target().kind === 'untyped' ? type : type.target();
  }
  return constant === undefined || activeHelper(type, module, name.at)
    ? type
    : inferredType({ type, constant }, module);
}

/** The method that a scope is in, through any nested routines; else the outermost routine. */
export function methodAround(scope: Scope): RoutineContext | undefined {
  let context = scope.routine;
  while (context && !context.symbol.owner && context.outer) context = context.outer;
  return context;
}

export function bindInherited(node: Expression & { kind: 'inherited' }, site: Site): Value {
  const context = methodAround(site.scope);
  const method = context?.symbol;
  const owner = method?.owner;
  const { name, typeArguments } = node;
  if (!context?.self || !method || !owner) {
    const cause = because('method-not-declared');
    return name ? unknownMember({ name, typeArguments }, site, cause, unknown(cause), 'members') : unknownValue(cause);
  }
  if (!name) return bindBareInherited(method, node.at, site);
  const { ancestor, helperFor } = heritageOf(owner);
  const start = helperFor ?? ancestor ?? VOID;
  const options = { arity: typeArguments?.length, skipFirstHelper: helperFor !== undefined, receiver: context.self };
  const search = lookUpMember(start, name, site.scope, options);
  const self = method.node.isClass ? classReferenceTo(context.self) : context.self;
  const value = valueOfSearch(search, { name, typeArguments }, site, { type: search.found[0] ? self : start });
  if (value.pending?.kind === 'routines') value.pending.way = 'inherited';
  return value;
}

function bindBareInherited(method: RoutineSymbol, at: number, site: Site): Value {
  const { found, doubt } = inheritedByBareWord(method);
  const name = { text: 'inherited', key: '', at };
  if (!found) {
    if (!doubt) return { type: VOID };
    // The method may be in an ancestor without source, but a built-in declaration has no ancestor in the workspace.
    const root = method.owner && lineageOf(method.owner).at(-1);
    if (root?.kind === 'unknown') recordUnknownReceiver(site, method.name.key, at, 'inherited', root.cause);
    return unknownValue(doubt.cause);
  }
  describeUse(record(site, found.symbol, name, 'call', doubt), { way: 'inherited', implicit: true });
  const type = method.node.routineKind === 'constructor' ? site.scope.routine?.self : signatureOfFound(found).result;
  return { type: type ?? VOID };
}
