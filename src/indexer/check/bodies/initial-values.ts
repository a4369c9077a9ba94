// The expressions in declarations: constants, initial values and default values.

import { BEYOND_ASCII } from '../../../base/encoding/encoding.ts';
import { isReliable } from '../../bind/symbols/completeness.ts';
import { boundsOf } from '../../bind/types/constants.ts';
import { describeType } from '../../bind/types/describe.ts';
import { typeOfSymbol } from '../../bind/types/resolve-types.ts';
import { type ArrayType, isOrdinal, substitute, type Type } from '../../bind/types/types.ts';
import type { Declaration, Expression } from '../../syntax/tree.ts';
import { isOpen } from '../answers.ts';
import type { Check } from '../context.ts';
import { checkValue } from './assignments.ts';
import { checkConstant } from './constants.ts';
import { checkExpression, type ExpressionOf } from './expressions.ts';
import { Walk } from './walk.ts';

export function checkInitialValues(node: Declaration, check: Check): void {
  const { site, evidence } = check;
  if ((node.kind === 'const' || node.kind === 'var') && node.value)
    checkInitialValue(node.value, node.type && check.type(node.type), new Walk(site, evidence));

  if (node.kind !== 'routine') return;
  for (const { value, type } of node.parameters ?? [])
    if (value) checkInitialValue(value, type && check.type(type), new Walk(site, evidence));
}

/** For an expression in a declaration, with the type that it must have if that is known. */
export function checkConstantValue(node: Expression, type: Type | undefined, { site, evidence }: Check): void {
  checkInitialValue(node, type, new Walk(site, evidence));
}

/** Here, and only here, the values of an enumeration may be added as numbers are. */
export function checkEnumValue(node: Expression, { site, evidence }: Check): void {
  checkConstant(node, new Walk(site, evidence));
}

function checkInitialValue(node: Expression, type: Type | undefined, walk: Walk): void {
  if (type && isOpen(type, walk)) return;
  if (node.kind === 'fields') {
    if (type) checkFields(node, type, walk);
    return;
  }
  if (node.kind === 'list') {
    if (type) checkElements(node, type, walk);
    return;
  }
  // The parentheses around the one element of an array leave no trace in the tree.
  const isLoneElement = type?.kind === 'array' && type.flavor !== 'open' && node.kind !== 'brackets';
  checkExpression(node, walk);
  checkConstant(node, walk);
  if (type && !isLoneElement) checkValue(node, type, walk);
  else if (type?.kind === 'array') checkLoneElement(node, type, walk);
}

function lengthOf({ index }: ArrayType, walk: Walk): number | undefined {
  const bounds = index && !isOpen(index, walk) ? boundsOf(index) : undefined;
  return bounds && Number(bounds.max - bounds.min + 1n);
}

function checkLoneElement(node: Expression, type: ArrayType, walk: Walk): void {
  const { constant } = walk.value(node);
  const length = lengthOf(type, walk);
  if (constant === undefined || length === undefined) return;
  const { kind } = type.element();
  const isText = typeof constant === 'string' && (kind === 'char' || kind === 'array' || kind === 'unknown');
  if (!isText && length > 1) walk.report(node, 'element-count', 1, length);
  else if (isText && kind === 'char' && constant.length > length && !BEYOND_ASCII.test(constant))
    walk.report(node, 'text-too-long', constant.length, length);
}

function checkElements(node: ExpressionOf<'list'>, type: Type, walk: Walk): void {
  if (type.kind !== 'array') {
    if (isOrdinal(type) || type.kind === 'string')
      walk.report(node, 'incompatible-types', 'a list', describeType(type));
    return;
  }
  const length = lengthOf(type, walk);
  // The list may be the array's one element, whose outer parentheses leave no trace.
  if ((length ?? 1) === 1 && type.element().kind === 'array') return;
  for (const element of node.elements) checkInitialValue(element, type.element(), walk);
  if (length !== undefined && length !== node.elements.length)
    walk.report(node, 'element-count', node.elements.length, length);
}

function checkFields(node: ExpressionOf<'fields'>, type: Type, walk: Walk): void {
  if (type.kind !== 'struct') return;
  let last = -1;
  for (const { name, value } of node.fields) {
    const { symbol, owner } = walk.search(name)?.found[0] ?? {};
    if (symbol?.kind !== 'field' || !owner || !isReliable(symbol)) continue;
    if (symbol.name.at <= last && owner === type && !type.body.hasVariantPart)
      walk.report(name, 'field-order', name.text);
    if (owner === type) last = symbol.name.at;
    checkInitialValue(value, substitute(typeOfSymbol(symbol), owner.generic), walk);
  }
}
