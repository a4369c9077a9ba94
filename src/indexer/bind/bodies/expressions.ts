// Binds expressions in two steps. `bindOperand` finds what is named; `settle` then decides, from what the context
// wants, whether a routine is called, a property read or written, and brackets a set or an array.

import { because } from '../../../base/messages/causes.ts';
import type { BinaryExpression, Expression } from '../../syntax/tree.ts';
import { lookUpMember } from '../lookup/members.ts';
import { defaultProperties, indexProperty, settleProperty, takesIndexes } from '../lookup/properties.ts';
import { applyOperator, recordConversion, wantedOfRoutine } from '../overloads/operators.ts';
import { DEFAULT_PROPERTY_KEY, nameless, recordUnbound, recordUnknownReceiver } from '../recorder.ts';
import * as builtin from '../symbols/builtins.ts';
import type { Module } from '../symbols/module.ts';
import { COMPARISONS, nativeBinary, nativeUnary } from '../types/arithmetic.ts';
import { integerValue } from '../types/constants.ts';
import { describeType } from '../types/describe.ts';
import { lineageOf } from '../types/heritage.ts';
import { branchType, commonType } from '../types/inference.ts';
import { witnessed } from '../types/templates.ts';
import { dynamicArrayOf, instanceTypeOf, isOrdinal, type Type, unknown } from '../types/types.ts';
import { bindCall, settleArguments, settleRoutines } from './calls.ts';
import { callIntrinsic } from './intrinsics.ts';
import { bindInherited, bindMember, bindName, valueOfSearch } from './names.ts';
import { bindAnonymousRoutine } from './statements.ts';
import { type Access, markCalled, type Site, unknownValue, type Value } from './values.ts';

/** Binds an expression whose value is read, converting it to the expected type if there is one. */
export function bindValue(node: Expression, site: Site, expected?: Type): Value {
  if (expected && node.kind === 'fields') return bindRecordConstant(node, expected, site);
  if (expected?.kind === 'array' && node.kind === 'list') {
    for (const element of node.elements) bindValue(element, site, expected.element());
    return { type: expected };
  }
  const value = settle(bindOperand(node, site), site, expected);
  if (expected) recordConversion(value, expected, startOf(node), site);
  return value;
}

function bindRecordConstant(node: Expression & { kind: 'fields' }, expected: Type, site: Site): Value {
  // The parentheses of an array of one element leave no trace in the tree.
  if (expected.kind === 'array') return bindRecordConstant(node, expected.element(), site);
  for (const field of node.fields) {
    let type: Type = expected;
    if (expected.kind === 'unknown') {
      recordUnbound(site, field.name, 'write', 'members', because('record-unknown', expected.cause));
    } else {
      const search = lookUpMember(expected, field.name, site.scope);
      type = settle(valueOfSearch(search, field, site, { type: expected }), site, undefined, 'write').type;
    }
    bindValue(field.value, site, type);
  }
  return { type: expected };
}

/** Where an expression starts. */
export function startOf(node: Expression): number {
  if (node.kind === 'name') return node.name.at;
  if (node.kind === 'member' || node.kind === 'index') return startOf(node.object);
  if (node.kind === 'call') return startOf(node.callee);
  if (node.kind === 'binary') return startOf(node.left);
  if (node.kind === 'dereference') return startOf(node.operand);
  return 'at' in node ? node.at : node.start;
}

export function bindOperand(node: Expression, site: Site): Value {
  const value = witnessed(bindNode(node, site), site);
  site.recorder?.observer?.table.operands.set(node, value);
  return value;
}

export function bindOperands(nodes: readonly Expression[], site: Site): Value[] {
  return nodes.map((node) => bindOperand(node, site));
}

function bindNode(node: Expression, site: Site): Value {
  const { module } = site.scope;
  switch (node.kind) {
    case 'name':
      return bindName(node, site);
    case 'member':
      return bindMember(node, site);
    case 'inherited':
      return bindInherited(node, site);
    case 'call':
      return bindCall(node, bindOperand(node.callee, site), site);
    case 'index':
      return bindIndex(node, site);
    case 'dereference':
      return dereference(bindValue(node.operand, site));
    case 'unary':
      return node.operator === '@' ? bindAddress(node.operand, site) : bindUnary(node.operator, node, site);
    case 'binary':
      return bindBinary(node, site);
    case 'integer':
      return integerLiteral(BigInt((module.dialect.typeRules === 'delphi' && node.decimal) || node.value), module);
    case 'real':
      return { type: realLiteralType(node.value, module), constant: node.value };
    case 'string':
      return { type: textLiteralType(node, module), constant: node.value };
    case 'nil':
      return { type: builtin.NIL };
    case 'brackets':
      return { type: builtin.BRACKETS, pending: { kind: 'brackets', elements: bindOperands(node.elements, site) } };
    case 'range':
      bindValue(node.high, site);
      return { type: bindValue(node.low, site).type, isRange: true };
    case 'conditional':
      bindValue(node.condition, site);
      return { type: branchType(bindValue(node.whenTrue, site), bindValue(node.whenFalse, site), module) };
    case 'anonymous':
      return bindAnonymousRoutine(node, site);
    case 'list':
      for (const element of node.elements) bindValue(element, site, unknown(because('constant-type-unknown')));
      return unknownValue(because('untyped-list'));
    case 'fields':
      return bindRecordConstant(node, unknown(because('untyped-record')), site);
    case 'formatted':
      for (const width of node.widths) bindValue(width, site);
      return bindValue(node.value, site);
    default:
      recordUnbound(site, node.name, 'write', 'anything', because('named-argument'));
      return bindValue(node.value, site);
  }
}

/** Free Pascal reads sixteen hexadecimal digits as signed; hardly anyone writes such a number in decimal. */
function integerLiteral(value: bigint, { dialect }: Module): Value {
  return integerValue(value > builtin.INT64.max && dialect.typeRules === 'fpc' ? BigInt.asIntN(64, value) : value);
}

function realLiteralType(value: number, { dialect }: Module): Type {
  return dialect.typeRules === 'fpc' && Math.fround(value) === value ? builtin.SINGLE : builtin.EXTENDED;
}

function textLiteralType({ value, isEncoded }: Expression & { kind: 'string' }, { dialect }: Module): Type {
  if (value.length !== 1 || (isEncoded && dialect.literalsAreBytes)) return builtin.stringTypeOf(dialect);
  if (value.charCodeAt(0) <= 0xff) return builtin.charTypeOf(dialect);
  return builtin.WIDECHAR;
}

export function settle(value: Value, site: Site, expected?: Type, access: Access = 'read'): Value {
  const settled = witnessed(settlePending(value, site, expected, access), site);
  const table = site.recorder?.observer?.table;
  if (settled !== value) table?.settled.set(value, settled);
  table?.contexts?.set(value, { expected, access });
  return settled;
}

function settlePending(value: Value, site: Site, expected: Type | undefined, access: Access): Value {
  const { pending } = value;
  let settled = value;
  if (pending?.kind === 'routines')
    return settleRoutines(pending, site, expected && wantedOfRoutine(pending, expected, site.scope.module), access);
  if (pending?.kind === 'intrinsic') return callIntrinsic(pending.symbol, pending.name, [], site);
  if (pending?.kind === 'brackets') return settleBrackets(pending.elements, expected, site);
  if (pending?.kind === 'property') settled = settleProperty(value, pending, access, site);
  if (access !== 'read') markChanged(settled, access === 'address' ? 'address' : 'write');
  else if (settled.type.kind === 'procedural' && !settled.isType && !settled.isAnonymous)
    return callIfMeant(settled, settled.type, expected, site);
  return settled;
}

function markChanged(value: Value, role: 'write' | 'address'): void {
  for (let part: Value | undefined = value; part; part = part.whole) if (part.use) part.use.role = role;
}

/** A procedural value that needs no argument is called, unless the context expects the value itself. */
function callIfMeant(value: Value, type: Type & { kind: 'procedural' }, expected: Type | undefined, site: Site): Value {
  const { parameters, result } = type.signature();
  if (parameters.some(({ optional }) => !optional)) return value;
  const isStatement = expected === builtin.VOID;
  const keptKinds: readonly Type['kind'][] = ['procedural', 'unknown', 'untyped', 'typeParameter', 'nil'];
  const kept =
    !result || !site.scope.module.dialect.bareRoutineValues || (expected && keptKinds.includes(expected.kind));
  if (kept && !isStatement) return value;
  markCalled(value);
  return { type: result ?? builtin.VOID, doubt: value.doubt };
}

function settleBrackets(elements: readonly Value[], expected: Type | undefined, site: Site): Value {
  const isCollection = expected?.kind === 'set' || expected?.kind === 'array';
  const wanted =
    isCollection && !(expected.kind === 'array' && expected.flavor === 'ofConst') ? expected.element() : undefined;
  const values = elements.map((element) => {
    const value = settle(element, site, wanted ?? (expected?.kind === 'unknown' ? expected : undefined));
    if (element.use) recordConversion(value, wanted, element.use.at, site);
    return value;
  });
  if (isCollection) return { type: expected };
  if (values.length === 0) return { type: builtin.BRACKETS };
  const element = commonType(values, site.scope.module);
  if (element.kind === 'unknown') return { type: element };
  if (isOrdinal(element)) return { type: { kind: 'set', element: () => element } };
  return { type: dynamicArrayOf(element) };
}

function dereference({ type, doubt, addressOf }: Value): Value {
  if (type.kind === 'pointer') return { type: addressOf ?? type.target(), isVariable: true, doubt };
  return type.kind === 'unknown' ? { type } : unknownValue(because('not-a-pointer', describeType(type)));
}

function bindAddress(operand: Expression, site: Site): Value {
  const value = bindOperand(operand, site);
  const { pending } = value;
  const { module } = site.scope;
  // Where a function's name reads its result, `@` gives the address of that.
  if (pending?.kind === 'routines' && !(pending.enclosing && module.dialect.functionNameReadsResult))
    return { type: builtin.POINTER, pending: { ...pending, addressed: true } };
  const { type } = settle(value, site, undefined, 'address');
  const isTyped =
    module.dialect.typeRules === 'delphi' &&
    type.kind !== 'procedural' &&
    module.dialectAt(operand.start).typedAddresses;
  const rankedAs: Type | undefined = isTyped ? { kind: 'pointer', target: () => type } : undefined;
  return {
    type: builtin.POINTER,
    addressOf: type,
    isComputed: type.kind === 'procedural' ? undefined : true,
    rankedAs,
  };
}

function bindUnary(operator: '+' | '-' | 'not', node: Expression & { kind: 'unary' }, site: Site): Value {
  const operand = bindValue(node.operand, site);
  noteUnknownOperand(operator, [operand], node.at, site);
  const value = nativeUnary(operator, operand, site.scope.module) ?? applyOperator(operator, [operand], node.at, site);
  return value ?? unknownValue(because('no-operator', describeType(operand.type), operator));
}

function bindBinary({ operator, left: leftNode, right: rightNode, at }: BinaryExpression, site: Site): Value {
  const leftOperand = bindOperand(leftNode, site);
  const rightOperand = bindOperand(rightNode, site);
  const beside = (value: Value, other: Value): Type | undefined => {
    const isRoutine = value.pending?.kind === 'routines' && value.pending.addressed;
    const comparesRoutines =
      other.type.kind === 'nil' ? value.type.kind === 'procedural' : isRoutine && other.type.kind === 'procedural';
    return comparesRoutines || other.type.kind === 'set' || other.type.kind === 'array' ? other.type : undefined;
  };
  const left = settle(leftOperand, site, operator === 'in' ? undefined : beside(leftOperand, rightOperand));
  const right = settle(rightOperand, site, operator === 'in' ? undefined : beside(rightOperand, left));
  return combineOperands(operator, left, right, at, site);
}

export function combineOperands(
  operator: BinaryExpression['operator'],
  left: Value,
  right: Value,
  at: number,
  site: Site,
): Value {
  if (operator === 'is') return { type: builtin.BOOLEAN };
  if (operator === 'as') return { type: instanceTypeOf(right.type), doubt: right.doubt };
  const value =
    nativeBinary(operator, left, right, site.scope.module) ?? applyOperator(operator, [left, right], at, site);
  noteUnknownOperand(operator, [left, right], at, site);
  if (value) return value;
  return COMPARISONS.has(operator)
    ? { type: builtin.BOOLEAN }
    : unknownValue(because('no-operator', describeType(left.type), operator));
}

/** An overloaded operator needs a record operand, so it is in doubt only if no operand is known to be one. */
function noteUnknownOperand(operator: string, operands: readonly Value[], at: number, site: Site): void {
  const unseen = operands.find(({ type }) => type.kind === 'unknown')?.type;
  if (unseen?.kind === 'unknown' && !operands.some(({ type }) => ['struct', 'nil', 'enum'].includes(type.kind)))
    recordUnknownReceiver(site, operator, at, 'operator', unseen.cause);
}

function bindIndex(node: Expression & { kind: 'index' }, site: Site): Value {
  let value = bindOperand(node.object, site);
  // The names of an Automation call's arguments are its server's.
  const isLate = value.type.kind === 'variant';
  const args = node.args.map((one) => bindOperand(isLate && one.kind === 'namedArgument' ? one.value : one, site));
  const at = node.args.map(startOf);
  if (value.pending?.kind === 'property' && takesIndexes(value.pending))
    return indexProperty(value.pending, args, at, site);
  for (const [i, argument] of args.entries()) {
    value = settle(value, site);
    const type = indexedType(value.type, site);
    const element = elementOf(type);
    if (!element) return bindDefaultProperty({ type, doubt: value.doubt }, args.slice(i), at.slice(i), node.at, site);
    if (type.kind === 'unknown' && i === 0)
      recordUnknownReceiver(site, DEFAULT_PROPERTY_KEY, node.at, 'default property', type.cause);
    settle(argument, site, type.kind === 'unknown' ? type : undefined);
    const whole = value.type.kind === 'pointer' ? undefined : value;
    value = { type: element, isVariable: true, doubt: value.doubt, whole };
  }
  return value;
}

function indexedType(type: Type, site: Site): Type {
  const leadsToArray = type.kind === 'pointer' && type.target().kind === 'array';
  return leadsToArray && site.scope.module.dialect.autoDereference ? type.target() : instanceTypeOf(type);
}

/** The element type, for the types with built-in indexing. */
export function elementOf(type: Type): Type | undefined {
  if (type.kind === 'array') return type.element();
  if (type.kind === 'string')
    return type.format === 'unicode' || type.format === 'wide' ? builtin.WIDECHAR : builtin.ANSICHAR;
  if (type.kind === 'pointer') return type.target();
  return type.kind === 'variant' || type.kind === 'unknown' ? type : undefined;
}

function bindDefaultProperty(
  object: Value,
  args: readonly Value[],
  at: readonly number[],
  bracket: number,
  site: Site,
): Value {
  const candidates = defaultProperties(object.type, site, bracket);
  if (candidates.length === 0) {
    settleArguments(args, at, undefined, site);
    const root = lineageOf(object.type).at(-1);
    if (root?.kind === 'unknown')
      recordUnknownReceiver(site, DEFAULT_PROPERTY_KEY, bracket, 'default property', root.cause);
    return unknownValue(because('no-default-property', describeType(object.type)));
  }
  const access = { kind: 'property', name: nameless(bracket), candidates, doubt: object.doubt } as const;
  return indexProperty({ way: 'default property', implicit: true, ...access }, args, at, site);
}
