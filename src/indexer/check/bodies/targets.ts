// What may be assigned to, passed as a `var` argument, or have its address taken.

import type { Found } from '../../bind/lookup/scopes.ts';
import type { ConstantSymbol, PascalSymbol } from '../../bind/symbols/symbols.ts';
import {
  isClass,
  isDynamicArray,
  isInterface,
  isRecordOrObject,
  isUntypedPointer,
  type ParameterType,
  type Type,
} from '../../bind/types/types.ts';
import type { Expression } from '../../syntax/tree.ts';
import { type Answer, isOpen, sameTypes, unless } from '../answers.ts';
import { descends } from '../assignability.ts';
import type { Typed } from '../evidence.ts';
import { changesSize } from './casts.ts';
import type { Walk } from './walk.ts';

export function checkTarget(node: Expression, walk: Walk): void {
  const { property, type } = walk.value(node);

  if (property || checkCounter(node, walk)) return;
  const what = immutable(node, walk);
  if (what) walk.report(node, 'cannot-assign', what);
  else if (type.kind === 'untyped') walk.report(node, 'cannot-assign', 'an untyped variable');
}

/** For a `var` or `out` argument. Delphi only warns of a loop's variable there. */
export function checkVarArgument(node: Expression, routine: string, walk: Walk): void {
  const what = immutable(node, walk);
  if (what) walk.report(node, 'not-a-variable', routine, what);
  else if (!walk.isDelphi) checkCounter(node, walk);
}

/** Declared in the current unit, so that its offset identifies it. */
export function isOwn(symbol: PascalSymbol, { module }: Walk): boolean {
  return symbol.kind !== 'builtin' && symbol.module.facts.idPrefix === module.facts.idPrefix;
}

/** Reports a change of the variable of a loop around it. */
export function checkCounter(node: Expression, walk: Walk): boolean {
  const symbol = walk.region && node.kind === 'name' ? walk.value(node).found?.symbol : undefined;
  if (!symbol || !isOwn(symbol, walk) || !walk.regionWhere(({ counter }) => counter === symbol.name.at)) return false;
  walk.report(node, 'loop-variable-assigned', symbol.name.text);
  return true;
}

export function checkAddress(node: Expression, walk: Walk): void {
  const { constant, found, type, isType } = walk.value(node);
  // A resource string has an address, and is declared as any constant is.
  const isLiteral =
    constant !== undefined && typeof constant !== 'string' && !(node.kind === 'call' && walk.value(node.callee).isType);
  if (isLiteral || (isType && type.kind !== 'struct' && found))
    walk.report(node, 'without-address', isType ? 'a type' : 'a constant');
}

function isWriteable({ isTyped, module, name }: ConstantSymbol): boolean {
  const { j } = module.switchesAt(name.at);
  return isTyped && (j === undefined ? module.facts.compiler.family === 'fpc' : j === 'on');
}

function isStoredInPlace(type: Type): boolean {
  return isRecordOrObject(type) || type.kind === 'string' || (type.kind === 'array' && type.flavor !== 'dynamic');
}

/** Describes the expression if it certainly cannot be changed. With `asWhole`, the target is a part of it. */
function immutable(node: Expression, walk: Walk, asWhole = false): string | undefined {
  const value = walk.value(node);
  const { type, found, property, isType } = value;
  if (type.kind === 'unknown') return undefined;
  if (property) return asWhole && !isCopied(value, walk) ? undefined : `the property ${property.name.text || '[...]'}`;
  if (isType) return asWhole ? undefined : 'a type';
  const partOf = (whole: Expression): string | undefined =>
    isStoredInPlace(walk.value(whole).type) ? immutable(whole, walk, true) : undefined;
  switch (node.kind) {
    case 'name':
      return found && (immutableSymbol(found, value, walk, asWhole) ?? immutableWithTarget(found, walk));
    case 'inherited':
      return found && immutableSymbol(found, value, walk, asWhole);
    case 'member':
      if (found?.symbol.kind === 'field' && !found.symbol.isClass) return partOf(node.object);
      return found && immutableSymbol(found, value, walk, asWhole);
    case 'index':
      return node.args.length === 1 || walk.value(node.object).type.kind === 'string' ? partOf(node.object) : undefined;
    case 'dereference':
      return undefined;
    case 'call':
      return immutableCall(node.callee, node.args, walk, asWhole);
    case 'binary':
      return (node.operator === 'as' && walk.isDelphi) || asWhole ? undefined : 'an expression';
    case 'unary':
      return node.operator === '@' && mayBeProcedural(walk.value(node.operand)) ? undefined : 'an expression';
    default:
      return node.kind === 'anonymous' || node.kind === 'conditional' ? 'an expression' : 'a constant';
  }
}

/** `@P` is the variable itself, if P is procedural. */
function mayBeProcedural({ type }: Typed): boolean {
  return type.kind === 'procedural' || type.kind === 'unknown' || type.kind === 'typeParameter';
}

/** Whether no part of a property's value can be changed. Delphi lets an array's be, and before 2009 a record's. */
function isCopied({ type }: Typed, walk: Walk): boolean {
  return !walk.isDelphi || (type.kind === 'struct' && walk.module.facts.compiler.version > 20);
}

function immutableCall(
  callee: Expression,
  args: readonly Expression[],
  walk: Walk,
  asWhole: boolean,
): string | undefined {
  const { type, isType, routines } = walk.value(callee);
  const [operand] = args;
  if (!isType) return routines && !(asWhole && walk.isDelphi) ? 'the result of a call' : undefined;
  if (operand && walk.mode !== 'tp' && changesSize(walk.value(operand).type, type, walk))
    return 'a cast to another size';
  const kind = operand && walk.value(operand).found?.symbol.kind;
  return operand && (kind === 'parameter' || kind === 'constant') ? immutable(operand, walk, asWhole) : undefined;
}

function immutableSymbol({ symbol }: Found, { routines }: Typed, walk: Walk, asWhole: boolean): string | undefined {
  const name = symbol.name.text;
  switch (symbol.kind) {
    case 'constant':
      return isWriteable(symbol) ? undefined : `the constant ${name}`;
    case 'enumValue':
    case 'builtin':
      return `the constant ${name}`;
    case 'parameter':
      return symbol.modifier === 'const' || symbol.modifier === 'constref' ? `the const parameter ${name}` : undefined;
    case 'variable':
      return symbol.inline && walk.inlineConstants.has(symbol.name.at) ? `the constant ${name}` : undefined;
    case 'routine':
      return routines && !(asWhole && walk.isDelphi) && !isInside(symbol.name.key, walk)
        ? `the routine ${name}`
        : undefined;
    default:
      return undefined;
  }
}

/** Free Pascal keeps a const parameter constant inside `with`. */
function immutableWithTarget({ symbol, receiver }: Found, walk: Walk): string | undefined {
  if (walk.isDelphi || symbol.kind !== 'field' || symbol.isClass || !receiver || !isStoredInPlace(receiver))
    return undefined;
  const target = walk.withTargets.findLast(
    (node) => walk.value(node).type === receiver || walk.value(node).type.kind === 'unknown',
  );
  const isParameter = target && walk.value(target).found?.symbol.kind === 'parameter';
  return isParameter ? immutable(target, walk, true) : undefined;
}

function isInside(routineKey: string, { scope }: Walk): boolean {
  for (let context = scope.routine; context; context = context.outer)
    if (context.symbol.name.key === routineKey) return true;
  return false;
}

/** A `var` parameter takes a variable of its very type. */
export function fitsByReference(
  { type: from, uncalled, routines }: Typed,
  { type: to }: ParameterType,
  walk: Walk,
): Answer {
  if (to.kind === 'untyped' || from.kind === 'untyped' || uncalled || routines || isOpen(from, walk)) return 'unknown';
  const same = sameTypes(from, to);
  if (same !== 'no') return same;
  if (to.kind === 'array' && (to.flavor === 'open' || (to.flavor === 'ofConst' && walk.isDelphi))) {
    const element = to.element();
    return unless(
      sameTypes(from, element) === 'no' && !(from.kind === 'array' && sameTypes(from.element(), element) !== 'no'),
    );
  }
  if (from.kind === to.kind && (from.kind === 'file' || (from.kind === 'string' && !walk.isDelphi && !walk.hasOwnMode)))
    return 'unknown';
  if (from.kind === 'pointer' && from.generic && !walk.isDelphi) return 'unknown';
  if (isDynamicArray(from) && isUntypedPointer(to)) return unless(!walk.dialect.pointersAreReferences);
  if (from.kind === 'pointer' && to.kind === 'pointer')
    return unless(
      !isUntypedPointer(from) && !isUntypedPointer(to) && descends(from.target(), to.target(), walk) === 'no',
    );
  if (from.kind === 'integer' && to.kind === 'integer') return unless(walk.mode !== 'tp' || from.size !== to.size);
  if (from.kind !== 'struct' || to.kind !== 'struct') return 'no';
  return isClass(to) || isInterface(to) ? 'no' : descends(from, to, walk);
}
