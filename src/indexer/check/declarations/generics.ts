// Generics: where type parameters may stand, and whether type arguments fit them in number and by their constraints.

import type { Search } from '../../bind/lookup/scopes.ts';
import { isReliable } from '../../bind/symbols/completeness.ts';
import { ownersOf } from '../../bind/symbols/headers.ts';
import type { RoutineSymbol, TypeParameterSymbol, TypeSymbol } from '../../bind/symbols/symbols.ts';
import { brokenConstraint } from '../../bind/types/constraints.ts';
import { describeType } from '../../bind/types/describe.ts';
import { lineageOf, listedInterfacesOf } from '../../bind/types/heritage.ts';
import { combine, isClass, isInterface, type Substitution, substitute } from '../../bind/types/types.ts';
import type { Name, RoutineDeclaration, Span, TypeNamePart, TypeParameter } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import type { Check } from '../context.ts';
import { firmType, isFreePascalTrunk } from './comparisons.ts';
import { checkDistinct } from './duplicates.ts';

function genericText({ name, typeParameters }: TypeSymbol | RoutineSymbol): string {
  const names = typeParameters.map((parameter) => parameter.name.text);
  return names.length > 0 ? `${name.text}<${names.join(', ')}>` : name.text;
}

/** `spans` has the place of each argument that is to be judged. */
export function checkTypeArguments(
  parameters: readonly TypeParameterSymbol[],
  substitution: Substitution,
  spans: readonly (Span | undefined)[],
  check: Check,
): void {
  for (const [i, parameter] of parameters.entries()) {
    const [argument, span] = [substitute(parameter.type, substitution), spans[i]];
    const holder = parameter.parent as TypeSymbol | RoutineSymbol;
    const broken = span && isReliable(holder) && !isOpen(argument, check) && brokenConstraint(parameter, substitution);
    // In Delphi, `constructor` alone is not known to rule anything out.
    if (
      !broken ||
      (broken === 'constructor' && check.isDelphi) ||
      (typeof broken !== 'string' && broken.kind !== 'struct')
    )
      continue;
    // A package may be built against another instance of the unit that declares the constraint.
    const has = [...lineageOf(argument), ...listedInterfacesOf(argument).flatMap(lineageOf)];
    if (typeof broken !== 'string' && has.some(({ symbol }) => symbol?.id === broken.symbol?.id)) continue;
    const [given, named] = [describeType(argument), `${parameter.name.text} of ${genericText(holder)}`];
    if (typeof broken === 'string')
      check.report(span, broken === 'record' ? 'constraint-record' : 'constraint-class', given, named);
    else
      check.report(
        span,
        isClass(broken) ? 'constraint-ancestor' : 'constraint-interface',
        given,
        named,
        describeType(broken),
      );
  }
}

/** For each name of a type. */
export function checkArity(name: Name, { found, doubt, arity, from }: Search, check: Check): void {
  const symbol = found[0]?.symbol;
  if (symbol?.kind !== 'type' || symbol.typeParameters.length === arity || doubt || !isReliable(symbol)) return;
  // Inside itself, a Free Pascal generic goes by its bare name.
  const isInside = arity === 0 && !check.isDelphi && from.structs.some((struct) => struct.symbol === symbol);
  if (!isInside) check.report(name, 'type-argument-count', genericText(symbol), arity);
}

export function checkSpecialization({ name, typeArguments }: TypeNamePart, check: Check): void {
  const { found: [first] = [], doubt } = (typeArguments && check.search(name)) ?? {};
  const symbol = first?.symbol;
  if (doubt || symbol?.kind !== 'type' || symbol.typeParameters.length !== typeArguments?.length) return;
  const own = {
    parameters: symbol.typeParameters.map(({ type }) => type),
    args: typeArguments.map((one) => check.type(one)),
  };
  const spans = typeArguments.map((one) => (one.kind === 'named' && firmType(one, check) ? one : undefined));
  checkTypeArguments(symbol.typeParameters, combine(first?.owner?.generic, own), spans, check);
}

/** A method's body repeats the type parameters of its type, except in Free Pascal's own modes. */
export function checkOwnerParameters(node: RoutineDeclaration, check: Check): void {
  for (const { part, symbol } of ownersOf(node, check.module)) {
    const [written, declared] = [part.typeParameters ?? [], check.dialect.isNativeMode ? [] : symbol.typeParameters];
    const isRenamed = !check.isDelphi && written.some(({ name }) => declared.every((one) => one.name.key !== name.key));
    if (written.length !== declared.length || isRenamed)
      check.report(part.name, 'owner-differs', declared.length > 0 ? genericText(symbol) : symbol.name.text);
  }
}

function checkConstraints({ name, constraints = [] }: TypeParameter, check: Check): void {
  if (constraints.includes('class') && constraints.includes('record'))
    check.report(name, 'directives-conflict', 'class', 'record');
  for (const constraint of constraints) {
    const type = typeof constraint !== 'string' && firmType(constraint, check);
    const isRoot = type && check.isDelphi && type.symbol?.name.key === 'tobject' && type.symbol.module.isSystem();
    if (isRoot) check.report(constraint, 'root-constraint');
    if (!type || isClass(type) || isInterface(type) || type.kind === 'typeParameter' || type.kind === 'procedural')
      continue;
    // The `const N: Integer` of Free Pascal's development branch reads like a constraint.
    if (!isFreePascalTrunk(check)) check.report(constraint, 'bad-constraint', describeType(type), 'a constraint');
  }
}

export function checkTypeParameters(symbol: TypeSymbol | RoutineSymbol, check: Check): void {
  const { typeParameters } = symbol.node;
  if (!typeParameters) return;
  const { name, owner } = symbol;
  checkDistinct(
    typeParameters.map((parameter) => parameter.name),
    'a type parameter',
    check,
  );
  for (const parameter of typeParameters) checkConstraints(parameter, check);
  if (
    symbol.parent?.kind === 'type' &&
    symbol.parent.typeParameters.length > 0 &&
    !check.isDelphi &&
    !isFreePascalTrunk(check)
  ) {
    check.report(name, 'not-in-dialect', 'generics inside generics', 'Free Pascal');
  } else if (symbol.kind === 'type') {
    if (['enum', 'subrange', 'set', 'pointer', 'classOf'].includes(symbol.form)) check.report(name, 'generic-of-kind');
  } else if (owner && isInterface(owner)) {
    if (check.isDelphi || check.dialect.isNativeMode) check.report(name, 'generic-interface-method');
  } else if (symbol.isVirtual) {
    check.report(name, 'generic-virtual');
  } else if (!owner && !symbol.node.owner && check.isDelphi) {
    check.report(name, 'generic-routine');
  }
}
