// `A[I]` and `P^`.

import { elementOf } from '../../bind/bodies/expressions.ts';
import { activeHelper, unseenMembersOf } from '../../bind/lookup/members.ts';
import { defaultProperties } from '../../bind/lookup/properties.ts';
import { INT64 } from '../../bind/symbols/builtins.ts';
import { lineageOf } from '../../bind/types/heritage.ts';
import { instanceTypeOf, type PointerType, type Type } from '../../bind/types/types.ts';
import type { Expression } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import { assignable } from '../assignability.ts';
import { checkValue, isPlain } from './assignments.ts';
import { checkArguments } from './calls.ts';
import { checkRange } from './constants.ts';
import { checkDesignator, checkExpression, checkExpressions, type ExpressionOf } from './expressions.ts';
import { checkAccessors } from './members.ts';
import { shown, type Use, type Walk } from './walk.ts';

export function checkDereference({ operand }: ExpressionOf<'dereference'>, walk: Walk): void {
  const value = walk.value(operand);
  const { kind } = value.type;
  // Free Pascal reads `@Routine^` as `(@Routine)^`.
  if (!['pointer', 'nil', 'void', 'procedural'].includes(kind) && isPlain(value, walk))
    walk.report(operand, 'cannot-dereference', shown(value));
}

/** Delphi lets a pointer be indexed or added to only under `{$POINTERMATH ON}`, where it is declared or used. */
export function lacksPointerMath(type: PointerType, at: number, walk: Walk): boolean {
  const { symbol } = type;
  const target = type.target();
  if (!walk.isDelphi || target.kind === 'char' || isOpen(target, walk) || type.distinctFrom) return false;
  if (walk.module.switchesAt(at).pointermath === 'on') return false;
  if (!symbol) return type.name !== undefined;
  return !symbol.module.facts.partial && symbol.module.switchesAt(symbol.name.at).pointermath !== 'on';
}

export function checkIndex(node: ExpressionOf<'index'>, walk: Walk, use: Use): void {
  const { object, args } = node;
  const access = walk.evidence.operands.get(node)?.pending;
  const namesProperty = access !== undefined && access === walk.evidence.operands.get(object)?.pending;
  if (namesProperty) checkDesignator(object, walk, 'inspected');
  else checkExpression(object, walk, use === 'inspected' ? use : 'read');
  checkExpressions(args, walk);
  const value = walk.value(object);
  if (access?.kind !== 'property') {
    checkElements(node, walk, use);
    return;
  }
  if (isOpen(value.type, walk) || (!namesProperty && !isWhollyKnown(value.type, walk))) return;
  const choice = walk.evidence.choices.get(access);
  // The first indexes may have gone to an array that holds the objects.
  if (choice && (namesProperty || !elementOf(value.type))) checkArguments(choice, choice.candidates, node, args, walk);
  checkAccessors(walk.value(node), walk, use);
}

function isWhollyKnown(type: Type, walk: Walk): boolean {
  return lineageOf(instanceTypeOf(type)).every(
    (step) => !isOpen(step, walk) && !(step.kind === 'struct' && unseenMembersOf(step, '')),
  );
}

function checkElements(node: ExpressionOf<'index'>, walk: Walk, use: Use): void {
  const value = walk.value(node.object);
  if (!isPlain(value, walk) || value.isType || value.type.kind === 'brackets') return;
  let { type } = value;
  for (const index of node.args) {
    if (type.kind === 'pointer' && type.target().kind === 'array' && walk.dialect.autoDereference) {
      if (!walk.isDelphi || !lacksPointerMath(type, node.at, walk)) return;
      type = type.target();
    }
    if (isOpen(type, walk) || ['variant', 'typeParameter', 'procedural'].includes(type.kind)) return;
    const element = type.kind === 'pointer' && lacksPointerMath(type, node.at, walk) ? undefined : elementOf(type);
    if (!element) {
      reportUnindexable(type, node, walk);
      return;
    }
    checkIndexValue(index, type, walk, use);
    type = element;
  }
}

function reportUnindexable(type: Type, node: ExpressionOf<'index'>, walk: Walk): void {
  if (type.kind !== 'struct' && type.kind !== 'classReference') {
    // A literal of one character is a string too.
    if (type.kind !== 'char' || walk.value(node.object).constant === undefined)
      walk.report(node, 'not-an-array', shown({ type }));
    return;
  }
  const mayHaveHelper = activeHelper(type, walk.module, node.at) || walk.module.usesUnitWithoutSource;
  if (!mayHaveHelper && isWhollyKnown(type, walk) && !defaultProperties(instanceTypeOf(type), walk.site, node.at)[0])
    walk.report(node, 'without-default-property', shown({ type }));
}

function checkIndexValue(node: Expression, holder: Type, walk: Walk, use: Use): void {
  const value = walk.value(node);
  const wanted = (holder.kind === 'array' && holder.index) || INT64;
  if (assignable(value, wanted, walk) === 'no') checkValue(node, wanted, walk);
  else if (use !== 'inspected' && holder.kind === 'array' && holder.index) checkRange(value, wanted, walk, 'index');
}
