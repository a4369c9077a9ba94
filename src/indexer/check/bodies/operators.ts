// Whether an operator applies to its operands: by the language's own rules, or as a record or a unit declares it.

import { declaredOperators } from '../../bind/overloads/operators.ts';
import { signatureOfFound } from '../../bind/overloads/overloads.ts';
import { isNumber, isText } from '../../bind/types/arithmetic.ts';
import {
  characterOf,
  instanceTypeOf,
  isClass,
  isDynamicArray,
  isInterface,
  isOrdinal,
  isRecord,
  isReference,
  isUntypedPointer,
  type Type,
} from '../../bind/types/types.ts';
import type { BinaryOperator, Span } from '../../syntax/tree.ts';
import { isOpen, sameTypes } from '../answers.ts';
import { assignable, descends, mayHaveUnseenOperator } from '../assignability.ts';
import type { Typed } from '../evidence.ts';
import { isPlain } from './assignments.ts';
import type { ExpressionOf } from './expressions.ts';
import { lacksPointerMath } from './indexing.ts';
import { checkRepeatedElements } from './sets.ts';
import { shown, type Walk } from './walk.ts';

const among = (signs: string): ReadonlySet<string> => new Set(signs.split(' '));
const EQUALITY = among('= <>');
const ORDER = among('= <> < > <= >=');
const FOR_REALS = among('+ - * / = <> < > <= >=');
const FOR_BOOLEANS = among('and or xor = <> < > <= >=');
const FOR_SETS = among('+ - * >< = <> <= >=');

function isDeclared(operator: string, operands: readonly Typed[], walk: Walk): boolean {
  const types = operands.map(({ type }) => type);
  if (mayHaveUnseenOperator(types, walk)) return true;
  const takesAll = (parameters: readonly { type: Type }[]): boolean =>
    parameters.length === operands.length &&
    operands.every((operand, i) => assignable(operand, parameters[i]?.type ?? operand.type, walk) !== 'no');
  const declared = declaredOperators(operator, operands, walk.module);
  return (
    declared.some((found) => takesAll(signatureOfFound(found).parameters)) ||
    (operator === '<>' && isDeclared('=', operands, walk))
  );
}

export function checkUnary(node: ExpressionOf<'unary'>, walk: Walk): void {
  const value = walk.value(node.operand);
  const kinds =
    node.operator === 'not'
      ? ['integer', 'boolean', ...(value.constant === undefined ? [] : ['char'])]
      : ['integer', 'float'];
  if ((kinds.includes(value.type.kind) && !value.isType) || !isPlain(value, walk)) return;
  if (!isDeclared(node.operator, [value], walk))
    walk.report(node, 'inapplicable-operator', node.operator, [shown(value)]);
}

export function checkBinary(node: ExpressionOf<'binary'>, walk: Walk): void {
  const { operator } = node;
  const [left, right] = [walk.value(node.left), walk.value(node.right)];
  if (operator === 'in') checkRepeatedElements(node.right, walk);
  if (operator === 'is' || operator === 'as') checkTypeTest(node, left, right, walk);
  else if (!checkOperands(operator, left, right, { start: node.at, end: node.at + operator.length }, walk))
    walk.evidence.distrust(node);
  else if ((operator === 'div' || operator === 'mod') && right.constant === 0n && left.type.kind === 'integer')
    walk.report(node.right, 'division-by-zero');
}

/** Returns whether the binder's result type is right. It tries declared operators only if no built-in one applies. */
export function checkOperands(operator: BinaryOperator, left: Typed, right: Typed, sign: Span, walk: Walk): boolean {
  if (isOpen(left.type, walk) || isOpen(right.type, walk)) return false;
  if (applies(operator, left, right, sign.start, walk)) return true;
  if (!isPlain(left, walk) || !isPlain(right, walk) || isDeclared(operator, [left, right], walk))
    return [left, right].some(({ type }) => isRecord(type) || type.kind === 'variant');
  walk.report(sign, 'inapplicable-operator', operator, [shown(left), shown(right)]);
  return false;
}

const isSet = ({ kind }: Type): boolean => kind === 'set' || kind === 'brackets';
const isAddress = (type: Type): boolean =>
  isReference(type) || type.kind === 'pointer' || type.kind === 'nil' || isDynamicArray(type);

function applies(operator: BinaryOperator, left: Typed, right: Typed, at: number, walk: Walk): boolean {
  const [a, b] = [left.type, right.type];
  const eitherFits = (): boolean => assignable(left, b, walk) !== 'no' || assignable(right, a, walk) !== 'no';
  if (left.isType || right.isType)
    return (
      EQUALITY.has(operator) &&
      [left, right].every(({ type, isType }) => (isType ? type.kind === 'struct' : !isOrdinal(type)))
    );
  if (operator === 'in') return isSet(b) && holds(right, left, walk);
  if (a.kind === 'procedural' || b.kind === 'procedural')
    return ORDER.has(operator) && [a, b].every((type) => type.kind === 'procedural' || isAddress(type));
  if (a.kind === 'integer' && b.kind === 'integer') return operator !== '**' && operator !== '><';
  if (isNumber(a) && isNumber(b)) return FOR_REALS.has(operator);
  if (a.kind === 'boolean' && b.kind === 'boolean') return FOR_BOOLEANS.has(operator);
  if (a.kind === 'enum' && b.kind === 'enum') return ORDER.has(operator) && eitherFits();
  if (isText(a) && isText(b) && (operator === '+' || ORDER.has(operator))) return true;
  if (isSet(a) && isSet(b))
    return FOR_SETS.has(operator) && (a.kind === b.kind && a.kind === 'brackets' ? true : eitherFits());
  const isList = (type: Type): boolean =>
    type.kind === 'array' || isSet(type) || type.kind === 'nil' || isUntypedPointer(type);
  if (operator === '+' && [a, b].every(isList) && [a, b].some(({ kind }) => kind === 'array')) return true;
  if (operator === '+' || operator === '-') return isPointerMath(operator, a, b, at, walk);
  if (!isAddress(a) || !isAddress(b)) return ORDER.has(operator) && isLooseComparison(left, right, walk);
  if (!EQUALITY.has(operator))
    return ORDER.has(operator) && [a, b].every(({ kind }) => kind === 'pointer' || kind === 'nil');
  return (
    walk.isDelphi ||
    [a, b].some(({ kind }) => kind === 'nil') ||
    (a.kind === 'array' && b.kind === 'array') ||
    eitherFits()
  );
}

/** A pointer may be compared with a character buffer, a string literal, or in Free Pascal's Delphi mode a zero. */
function isLooseComparison(left: Typed, right: Typed, walk: Walk): boolean {
  const fitsPointer = (value: Typed, { type }: Typed): boolean =>
    (type.kind === 'pointer' || type.kind === 'array') && assignable(value, type, walk) !== 'no' && value.type !== type;
  const isBufferAndNil =
    [left, right].some(({ type }) => type.kind === 'nil') && [left, right].some(({ type }) => characterOf(type));
  return isBufferAndNil || fitsPointer(left, right) || fitsPointer(right, left);
}

function isPointerMath(operator: '+' | '-', a: Type, b: Type, at: number, walk: Walk): boolean {
  const counts = (type: Type): boolean =>
    type.kind === 'pointer'
      ? !lacksPointerMath(type, at, walk)
      : type.kind === 'nil' || characterOf(type) !== undefined;
  if (b.kind === 'integer') return counts(a);
  return operator === '+'
    ? a.kind === 'integer' && counts(b)
    : [a, b].every((type) => type.kind === 'pointer' || counts(type));
}

function holds(set: Typed, element: Typed, walk: Walk): boolean {
  if (!isOrdinal(element.type) && typeof element.constant !== 'string') return false;
  // Free Pascal tests a 64-bit integer against any set.
  if (!walk.isDelphi && element.type.kind === 'integer' && element.type.size === 8) return true;
  if (set.type.kind === 'set') return assignable(element, set.type.element(), walk) !== 'no';
  return assignable(set, { kind: 'set', element: () => element.type }, walk) !== 'no';
}

function checkTypeTest(node: ExpressionOf<'binary'>, left: Typed, right: Typed, walk: Walk): void {
  const target = instanceTypeOf(right.type);
  if (!isPlain(right, walk) || isOpen(target, walk) || target.kind === 'typeParameter') return;
  const namesClass = right.isType
    ? target.kind === 'struct' && isReference(target)
    : right.type.kind === 'classReference' || (!walk.isDelphi && isInterface(right.type));
  if (!namesClass) {
    walk.report(node.right, 'not-a-class', shown(right));
    return;
  }
  if (!isPlain(left, walk)) return;
  const { type } = left;
  const isObject =
    isInterface(type) || (!left.isType && (isClass(type) || (walk.isDelphi && ['nil', 'pointer'].includes(type.kind))));
  const areUnrelated =
    isClass(type) && isClass(target) && descends(type, target, walk) === 'no' && descends(target, type, walk) === 'no';
  const testsInterfaces = walk.isDelphi && node.operator === 'is' && isInterface(type) && isInterface(target);
  if (!isObject || areUnrelated || testsInterfaces)
    walk.report(node, 'inapplicable-operator', node.operator, [shown(left), shown(right)]);
  else if (walk.isDelphi && node.operator === 'as' && lacksGuid(target) && sameTypes(type, target) === 'no')
    walk.report(node.right, 'without-guid', shown({ type: target }));
}

function lacksGuid(type: Type): boolean {
  return (
    type.kind === 'struct' && isInterface(type) && !type.body.node.operands?.length && !type.body.module.facts.partial
  );
}
