// A value where a type is wanted: in an assignment, a condition or an index.

import { invokedType } from '../../bind/lookup/members.ts';
import { BOOLEAN } from '../../bind/symbols/builtins.ts';
import { isLocal } from '../../bind/symbols/symbols.ts';
import { describeType } from '../../bind/types/describe.ts';
import { isOrdinal, type Type } from '../../bind/types/types.ts';
import type { Expression } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import { assignable, convertsByOperator, isShortNonAscii } from '../assignability.ts';
import type { Typed } from '../evidence.ts';
import { checkRange, type RangeUse } from './constants.ts';
import { checkExpression } from './expressions.ts';
import { checkRepeatedElements } from './sets.ts';
import { proceduralText, shown, type Walk } from './walk.ts';

/** Its type is final: it is known, and neither an implicit call nor an implicit conversion can change it. */
export function isPlain(value: Typed, walk: Walk): boolean {
  const { type } = value;
  if (isOpen(type, walk) || type.kind === 'variant' || type.kind === 'typeParameter') return false;
  if (type.kind === 'procedural') return !(walk.dialect.bareRoutineValues && type.signature().result);
  return !invokedType(type) && !convertsByOperator(value, walk);
}

/** A procedural type with its signature, which is what the value must match. */
export function wantedText(type: Type): string {
  if (type.kind !== 'procedural') return describeType(type);
  const written = proceduralText(type);
  return type.symbol ? `${describeType(type)} = ${written}` : written;
}

export function checkValue(node: Expression, to: Type, walk: Walk): void {
  const value = walk.value(node);
  if (assignable(value, to, walk) !== 'no') {
    checkFitting(value, to, walk);
    return;
  }
  walk.report(
    node,
    to.kind === 'procedural' ? 'incompatible-routine' : 'incompatible-types',
    shown(value),
    wantedText(to),
  );
}

/** What can be wrong with a value of the right type. */
export function checkFitting(value: Typed, to: Type, walk: Walk, use?: RangeUse): void {
  const { node, routines } = value;
  if (node.kind === 'brackets' && (to.kind === 'set' || to.kind === 'array') && walk.isDelphi)
    for (const element of node.elements) checkRange(walk.value(element), to.element(), walk);
  if (to.kind === 'set') checkRepeatedElements(node, walk);
  checkRange(value, to, walk, use);
  const symbol = routines?.candidates.length === 1 ? routines.candidates[0]?.symbol : undefined;
  if (symbol?.kind !== 'routine' || symbol.owner || !isLocal(symbol) || to.kind !== 'procedural') return;
  // An address is an untyped pointer, unless the mode gives it the routine's type.
  const isUntyped = routines?.addressed && walk.dialect.bareRoutineValues;
  if (value.type === to && !isUntyped && to.flavor !== 'nested' && routines && !walk.evidence.choices.has(routines))
    walk.report(node, 'nested-routine-as-value', symbol.name.text);
}

export function checkCondition(node: Expression, walk: Walk): void {
  checkExpression(node, walk);
  const value = walk.value(node);
  if (assignable(value, BOOLEAN, walk) === 'no' && isPlain(value, walk))
    walk.report(node, 'not-a-condition', shown(value));
}

export function checkOrdinal(node: Expression, walk: Walk): void {
  const value = walk.value(node);
  if ((!isOrdinal(value.type) || value.isType) && !isShortNonAscii(value) && isPlain(value, walk))
    walk.report(node, 'not-ordinal', shown(value));
}
