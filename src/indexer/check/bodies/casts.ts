// Which casts are certainly invalid. Most that keep the size are allowed, so the size decides where it is known.

import { sizeOfType } from '../../bind/types/layout.ts';
import { characterOf, isOrdinal, isReference, type Type } from '../../bind/types/types.ts';
import { isOpen } from '../answers.ts';
import { assignable, byOperator } from '../assignability.ts';
import type { Typed } from '../evidence.ts';
import { isPlain } from './assignments.ts';
import type { ExpressionOf } from './expressions.ts';
import { shown, type Walk } from './walk.ts';

export function checkCast(node: ExpressionOf<'call'>, walk: Walk): void {
  const { type: to } = walk.value(node.callee);
  const [operand] = node.args;
  if (isOpen(to, walk) || to.kind === 'typeParameter') return;
  if (!operand || node.args.length > 1) {
    walk.report(node, 'argument-count', shown({ type: to }), [[1, 1]], node.args.length);
    return;
  }
  const value = walk.value(operand);
  if (value.type === to || value.isType || value.uncalled || value.routines?.addressed || !isPlain(value, walk)) return;
  if (!isRefuted(value, to, walk) || assignable(value, to, walk) !== 'no') return;
  if (byOperator(value, to, ['explicit'], walk) === 'no')
    walk.report(node, 'invalid-cast', shown(value), shown({ type: to }));
}

/** A cast that is assigned to, or passed by reference, must keep the size. */
export function changesSize(from: Type, to: Type, walk: Walk): boolean {
  const [a, b] = [from, to].map((type) =>
    isOrdinal(type) && type.kind !== 'enum' && !isOpen(type, walk) ? type.size : undefined,
  );
  return a !== undefined && b !== undefined && a !== b;
}

/** It fits in a register, so a cast truncates or widens it. */
function isScalar(type: Type): boolean {
  return isOrdinal(type) || isReference(type) || type.kind === 'pointer' || type.kind === 'nil';
}

function isRefuted({ type: from, constant, routines }: Typed, to: Type, walk: Walk): boolean {
  if (routines && to.kind !== 'float' && to.kind !== 'string') return false;
  if (from.kind === 'void') return !routines;
  const isLoose = ({ kind }: Type): boolean =>
    ['untyped', 'brackets', 'variant', 'procedural', 'file', 'set'].includes(kind);
  if (isLoose(from) || isLoose(to) || (from.kind === 'array' && from.flavor !== 'static' && from.flavor !== 'dynamic'))
    return false;
  if (to.kind === 'string' && (from.kind === 'pointer' || characterOf(from))) return false;
  // A constant has no size of its own.
  if (constant !== undefined) return constantIsRefuted(from, to, walk);
  if (from.kind === 'string' && to.kind === 'pointer') return from.format === 'short';
  const [a, b] = [from, to].map((type) => sizeOfType(type, walk.module.facts.compiler));
  const sizesDiffer = a !== undefined && b !== undefined && a !== b;
  if (isScalar(from) && isScalar(to))
    return sizesDiffer && !walk.dialect.pointersAreReferences && [from, to].some((type) => type.kind === 'struct');
  if (!walk.isDelphi || [from, to].some(isAggregate)) return sizesDiffer;
  // Delphi widens an ordinal to a pointer, and so to a string, but converts no real.
  return from.kind === 'float' && from.format !== 'comp' && from.format !== 'currency';
}

function constantIsRefuted(from: Type, to: Type, walk: Walk): boolean {
  if (from.kind === 'float') return to.kind === 'string' || walk.isDelphi;
  return !walk.isDelphi && to.kind === 'string' && from.kind !== 'char';
}

function isAggregate(type: Type): boolean {
  return (type.kind === 'struct' && !isReference(type)) || (type.kind === 'array' && type.flavor === 'static');
}
