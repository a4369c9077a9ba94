// Type expressions, wherever they stand: subranges, enumerations, sets, arrays, short strings, files and class references.
import { boundsOf, ordinalOf } from '../../bind/types/constants.ts';
import { describeType } from '../../bind/types/describe.ts';
import { isClass, isOrdinal, type Type } from '../../bind/types/types.ts';
import type { Expression, TypeNode } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import { checkConstantValue, checkEnumValue } from '../bodies/initial-values.ts';
import type { Check } from '../context.ts';
import type { Typed } from '../evidence.ts';
import { firmType, isManaged } from './comparisons.ts';
import { checkSignature } from './signatures.ts';

/** Undefined unless its value is certain. */
function constantOf(expression: Expression, check: Check): Typed | undefined {
  checkConstantValue(expression, undefined, check);
  const value = check.value(expression);
  return value.constant !== undefined && !isOpen(value.type, check) ? value : undefined;
}

function checkSubrange(node: TypeNode & { kind: 'subrange' }, check: Check): void {
  // A constant as a type argument is written as the subrange of that one value.
  if (node.low.start === node.high.start) return;
  const [low, high] = [constantOf(node.low, check), constantOf(node.high, check)];
  if (!low || !high) return;
  const [min, max] = [ordinalOf(low), ordinalOf(high)];
  const family = ({ type, constant }: Typed): unknown => (type.kind === 'enum' ? type.values : typeof constant);
  if (min === undefined || max === undefined)
    check.report(node, 'ordinal-type-required', describeType((min === undefined ? low : high).type), 'a bound');
  else if (family(low) !== family(high))
    check.report(node, 'bounds-differ', describeType(low.type), describeType(high.type));
  // Free Pascal reads a hexadecimal number of 64 bits as a negative one.
  else if (min > max && min < 2n ** 63n) check.report(node, 'bounds-reversed', `${low.constant}`, `${high.constant}`);
}

/** The type, if it is certain and ordinal. */
export function ordinalType(node: TypeNode, role: string, check: Check): Type | undefined {
  const type = firmType(node, check);
  if (!type || type.kind === 'typeParameter' || isOrdinal(type)) return type;
  if (node.kind !== 'subrange') check.report(node, 'ordinal-type-required', describeType(type), role);
  return undefined;
}

function checkSet({ element }: TypeNode & { kind: 'set' }, check: Check): void {
  const type = ordinalType(element, "a set's element", check);
  // `set of Char` is cut down to bytes.
  const bounds = type && type.kind !== 'char' ? boundsOf(type) : undefined;
  if (type && bounds && (bounds.min < 0n || bounds.max > 255n))
    check.report(element, 'set-too-large', describeType(type));
}

function checkIndex(index: TypeNode, check: Check): void {
  const type = ordinalType(index, 'an index', check);
  const bounds = type && boundsOf(type);
  if (!type || !bounds) return;
  const length = bounds.max - bounds.min + 1n;
  if (index.kind === 'named' && length > (check.isDelphi ? 2n ** 31n : 2n ** 63n))
    check.report(index, 'array-too-large', describeType(type));
  const hasGaps = type.kind === 'enum' && !type.bounds && length > type.values.length;
  if (hasGaps && check.dialect.isNativeMode) check.report(index, 'index-with-gaps', describeType(type));
}

function checkClassReference({ target }: TypeNode & { kind: 'classOf' }, check: Check): void {
  const found = firmType(target, check);
  if (found && !isClass(found) && found.kind !== 'typeParameter')
    check.report(target, 'class-required', describeType(found), 'what follows "class of"');
}

/** Does not descend: the checker calls it for each nested type too. */
export function checkType(node: TypeNode, check: Check): void {
  switch (node.kind) {
    case 'subrange':
      checkSubrange(node, check);
      break;
    case 'enum':
      for (const { value } of node.values) if (value) checkEnumValue(value, check);
      break;
    case 'set':
      checkSet(node, check);
      break;
    case 'array':
      for (const index of node.indexes ?? []) checkIndex(index, check);
      break;
    case 'shortString': {
      const length = constantOf(node.length, check)?.constant;
      if (typeof length === 'bigint' && (length < 1n || length > 255n)) check.report(node.length, 'string-length');
      break;
    }
    case 'file': {
      const element = node.element && firmType(node.element, check);
      if (element && isManaged(element)) check.report(node, 'managed-in-file', describeType(element));
      break;
    }
    case 'classOf':
      checkClassReference(node, check);
      break;
    case 'procedural':
      checkSignature(node, check);
  }
}
