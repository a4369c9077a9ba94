// What a name means, against where and how it is used: visibility, the need for an instance, a property's accessors,
// and what an anonymous method captures.

import { methodAround } from '../../bind/bodies/names.ts';
import { isAccessible, WithScope } from '../../bind/lookup/members.ts';
import { accessorOf, original, redeclarationChain } from '../../bind/lookup/properties.ts';
import type { Found, Scope } from '../../bind/lookup/scopes.ts';
import { signatureOfFound, takesCount } from '../../bind/overloads/overloads.ts';
import { isReliable } from '../../bind/symbols/completeness.ts';
import { type DeclaredSymbol, isInstanceMember } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { lineageOf } from '../../bind/types/heritage.ts';
import { typeOfSymbol } from '../../bind/types/resolve-types.ts';
import { isOpenArray, type StructType } from '../../bind/types/types.ts';
import type { Name } from '../../syntax/tree.ts';
import { areCopies } from '../answers.ts';
import { descends } from '../assignability.ts';
import type { Typed } from '../evidence.ts';
import type { ExpressionOf } from './expressions.ts';
import type { Use, Walk } from './walk.ts';

type Named = ExpressionOf<'name' | 'member' | 'inherited'>;
type Member = Found & { symbol: DeclaredSymbol; owner: StructType };

export function checkNamed(node: Named, walk: Walk, use: Use): void {
  if (node.kind === 'inherited') checkInherited(node, walk);
  const value = walk.value(node);
  const { found, routines } = value;
  if (!found || !node.name || found.symbol.kind === 'builtin' || found.symbol.kind === 'unit') return;
  if (!found.owner) {
    if (walk.anonymous && use !== 'inspected') checkCapture(found.symbol, node.name, walk);
    return;
  }
  // Free Pascal gives the address of any method that is named through its class.
  const isMethodAddress = use === 'inspected' && routines && node.kind === 'member' && walk.value(node.object).isType;
  if (walk.isDelphi || !isMethodAddress) checkVisibility(node, node.name, found as Member, walk);
  if (node.kind === 'member') checkDereferenced(node, found as Member, walk);
  const choice = routines && walk.evidence.choices.get(routines);
  const meant = routines ? (choice?.candidates ?? []).map((one) => one.found) : [found];
  const isCalledOrRead = use !== 'inspected' && meant.length > 0 && !walk.evidence.isResultVariable(node);
  if (
    isCalledOrRead &&
    meant.every(({ symbol }) => needsInstance(symbol)) &&
    lacksInstance(node, found as Member, walk)
  )
    walk.report(
      node.name,
      routines ? 'method-needs-instance' : 'needs-instance',
      node.name.text,
      describeType(found.owner),
    );
  checkAccessors(value, walk, use);
  const { property } = value;
  const needsIndex = (one: Found): boolean => !takesCount(one, signatureOfFound(original(one)), 0);
  if (property && !property.indexed && use !== 'inspected' && property.candidates.every(needsIndex))
    walk.report(node, 'index-missing', node.name.text);
}

function checkDereferenced({ object }: ExpressionOf<'member'>, { owner }: Member, walk: Walk): void {
  const { type, isType } = walk.value(object);
  if (
    type.kind === 'pointer' &&
    !isType &&
    owner.structKind !== 'helper' &&
    !walk.dialect.autoDereference &&
    walk.hasOwnMode
  )
    walk.report(object, 'dereference-missing', describeType(type));
}

function checkVisibility(node: Named, name: Name, member: Member, walk: Walk): void {
  const { symbol, owner, receiver = owner } = member;
  const from = walk.search(name)?.from;
  // Helpers could reach private members in earlier Delphis, and still can through `with`.
  if (!from || receiver.kind === 'typeParameter' || (walk.isDelphi && from.structs[0]?.structKind === 'helper')) return;
  // Delphi lets any method reach the protected members of a generic class.
  if (walk.isDelphi && symbol.visibility === 'protected' && owner.generic && from.structs.length > 0) return;
  if (isAccessible(symbol, owner, receiver, from) && !isThroughForeignClass(node, member, from, walk)) return;
  if (from.structs.flatMap(lineageOf).some((step) => areCopies(step, owner))) return;
  const code = symbol.visibility.endsWith('private') ? 'private-member' : 'protected-member';
  walk.report(name, code, name.text, symbol.visibility, describeType(owner));
}

/** A descendant in another unit reaches a protected member only through the classes of its own unit. */
function isThroughForeignClass(node: Named, { symbol, receiver }: Member, from: Scope, walk: Walk): boolean {
  if (symbol.visibility !== 'protected' || node.kind !== 'member' || receiver?.kind !== 'struct') return false;
  if (
    !needsInstance(symbol) ||
    walk.value(node.object).isType ||
    from.structs.some(({ structKind }) => structKind !== 'class')
  )
    return false;
  const { idPrefix } = walk.module.facts;
  const isForeign = lineageOf(receiver).every(
    (step) => step.kind === 'struct' && step.body.module.facts.idPrefix !== idPrefix,
  );
  // In Free Pascal, a specialization belongs to the unit that makes it.
  return isForeign && (walk.isDelphi || !(receiver.generic || from.typeParameters.length > 0));
}

function needsInstance(symbol: Found['symbol']): boolean {
  if (!isInstanceMember(symbol)) return false;
  if (symbol.kind === 'routine') return symbol.routineKind !== 'constructor' && !symbol.hasDirective('static');
  if (symbol.kind !== 'property') return true;
  const accessor = accessorOf(symbol, 'read') ?? accessorOf(symbol, 'write');
  return accessor ? needsInstance(accessor) : symbol.module.facts.partial;
}

function lacksInstance(node: Named, { receiver }: Member, walk: Walk): boolean {
  const context = methodAround(walk.scope);
  const isInClassMethod = context !== undefined && (context.symbol.isClass || context.symbol.hasDirective('static'));
  if (node.kind !== 'member') {
    for (let scope = node.name && walk.search(node.name)?.from; scope; scope = scope.parent)
      if (scope instanceof WithScope) return false;
    // A nested type sees the members of the type around it, and has no instance of that.
    const isOfOuter = node.kind === 'name' && walk.scope.structs.slice(1).some((outer) => outer === receiver);
    if (isOfOuter && context) return true;
    // Delphi gives the operators of a managed record a Self.
    return isInClassMethod && context.symbol.routineKind !== 'operator';
  }
  const { isType, type } = walk.value(node.object);
  if (!isType) return type.kind === 'classReference';
  // Inside a method, an ancestor's name may qualify a member.
  const mayMeanSelf = context?.self && !isInClassMethod && descends(context.self, type, walk) !== 'no';
  return !mayMeanSelf && type.kind !== 'typeParameter';
}

export function checkAccessors({ property, node }: Typed, walk: Walk, use: Use): void {
  if (!property || use === 'inspected') return;
  const clause = use === 'written' ? 'write' : 'read';
  const lacksClause = ({ symbol, owner }: Found): boolean => {
    if (symbol.kind !== 'property') return false;
    const chain = redeclarationChain(symbol, owner).map((found) => found.symbol);
    const isWhole = chain.every(isReliable) && !chain.at(-1)?.isRedeclaration;
    // Without any clause, it is a dispinterface's, or a built-in one whose access is not known.
    return isWhole && chain.every((one) => !one.node[clause]) && chain.some((one) => one.node.read ?? one.node.write);
  };
  const name = property.candidates[0]?.symbol.name.text ?? '';
  if (property.candidates.every(lacksClause))
    walk.report(node, clause === 'write' ? 'read-only-property' : 'write-only-property', name);
}

function checkInherited(node: ExpressionOf<'inherited'>, walk: Walk): void {
  const method = methodAround(walk.scope)?.symbol;
  if (!method?.owner && !method?.qualifiers.length) {
    walk.report(node, 'inherited-outside-method');
    return;
  }
  // Delphi lets the call fail at run time.
  const { routines } = walk.value(node);
  const called = (routines && walk.evidence.choices.get(routines)?.candidates) ?? [];
  const isAbstract = ({ symbol }: Found): boolean => symbol.kind === 'routine' && symbol.hasDirective('abstract');
  if (!walk.isDelphi && called.length > 0 && called.every(({ found }) => isAbstract(found)) && !method.owner?.generic)
    walk.report(node, 'abstract-inherited', node.name?.text ?? '');
}

/** What lives on the stack of the routine around an anonymous method cannot be moved to the heap. */
function checkCapture(symbol: DeclaredSymbol, name: Name, walk: Walk): void {
  if (!walk.isDelphi || !walk.isOfOuterRoutine(symbol)) return;
  const report = (what: string): void => walk.report(name, 'cannot-capture', `${what} ${name.text}`);
  if (symbol.kind === 'routine') report('the nested routine');
  else if (symbol.kind === 'variable' && symbol.implied && symbol.name.key === 'result') report('the outer');
  else if (symbol.kind === 'parameter') {
    const type = typeOfSymbol(symbol);
    if (symbol.modifier === 'var' || symbol.modifier === 'out') report(`the ${symbol.modifier} parameter`);
    else if (isOpenArray(type)) report('the open array');
  }
}
