// The types that the language's own operators give.
import type { BinaryOperator } from '../../syntax/tree.ts';
import type { Value } from '../bodies/values.ts';
import * as builtin from '../symbols/builtins.ts';
import type { Module } from '../symbols/module.ts';
import { foldBinary, integerValue } from './constants.ts';
import {
  characterOf,
  type FloatType,
  isRecordOrObject,
  type OrdinalType,
  type StringType,
  type Type,
} from './types.ts';

export const COMPARISONS: ReadonlySet<string> = new Set(['=', '<>', '<', '>', '<=', '>=', 'in']);

export function isText(type: Type): boolean {
  return type.kind === 'string' || type.kind === 'char' || characterOf(type) !== undefined;
}

/** The type that a single operand is promoted to. */
export function arithmeticType(type: Type, module: Module): Type {
  return type.kind === 'float' ? floatResult(type, type, module) : type;
}

export function nativeUnary(operator: '+' | '-' | 'not', operand: Value, module: Module): Value | undefined {
  const { type, constant } = operand;
  if (type.kind === 'variant' || type.kind === 'unknown') return { type };
  if (type.kind === 'boolean')
    return {
      type: module.dialect.typeRules === 'fpc' ? type : builtin.BOOLEAN,
      constant: constant === undefined ? undefined : !constant,
    };
  if (type.kind === 'float')
    return {
      type: operator === '-' && module.dialect.typeRules === 'delphi' ? arithmeticType(type, module) : type,
      constant: typeof constant === 'number' && operator === '-' ? -constant : constant,
      isComputed: true,
    };
  if (type.kind !== 'integer') return undefined;
  if (typeof constant === 'bigint') {
    if (operator === 'not' && module.dialect.typeRules === 'fpc') return { type: builtin.INT64, constant: ~constant };
    return integerValue(operator === 'not' ? ~constant : operator === '-' ? -constant : constant);
  }
  if (operator !== 'not' && type.size === 8)
    return { type: isUInt64(type) && module.dialect.typeRules === 'delphi' ? builtin.UINT64 : builtin.INT64 };
  return { type: operator === 'not' ? type : integerResult('-', builtin.SHORTINT, type, module), isComputed: true };
}

/** Undefined where the language has no such operator, so that only an overloaded one can apply. */
export function nativeBinary(operator: BinaryOperator, left: Value, right: Value, module: Module): Value | undefined {
  const first = operandType(operator, left, right, module);
  const type = binaryType(operator, first, operandType(operator, right, left, module), module);
  if (!type) return undefined;
  const constant = foldBinary(operator, shifted(operator, left, module), right.constant);
  if (typeof constant === 'bigint' && type.kind === 'integer') return integerValue(constant);
  const rankedAs = module.dialect.typeRules === 'delphi' ? rankedResult(operator, type, left, right) : undefined;
  return { type, constant, isComputed: true, rankedAs };
}

/** Delphi shifts the 32 bits of a negative Integer, not its sign. */
function shifted(operator: BinaryOperator, { type, constant }: Value, { dialect }: Module): Value['constant'] {
  const isLogical = operator === 'shr' && dialect.typeRules === 'delphi' && type.kind === 'integer';
  return isLogical && typeof constant === 'bigint' ? BigInt.asUintN(type.size < 8 ? 32 : 64, constant) : constant;
}

const NOT_NEGATIVE: OrdinalType = { ...builtin.INTEGER, min: 0n };

/** Among overloads, Delphi knows that a sum of Bytes is not negative, and takes a scaled Currency for an Extended. */
function rankedResult(operator: BinaryOperator, type: Type, left: Value, right: Value): Type | undefined {
  if (type === builtin.CURRENCY && operator === '*') return left.type === right.type ? undefined : builtin.EXTENDED;
  const isSmall = ({ type: operand }: Value): boolean =>
    operand.kind === 'integer' && isUnsigned(operand) && operand.size < 4;
  return operator === '+' && isSmall(left) && isSmall(right) ? NOT_NEGATIVE : undefined;
}

function binaryType(operator: BinaryOperator, left: Type, right: Type, module: Module): Type | undefined {
  if (isRecordOrObject(left) || isRecordOrObject(right)) return undefined;
  if (COMPARISONS.has(operator)) return builtin.BOOLEAN;
  if (left.kind === 'variant' || right.kind === 'variant') return builtin.VARIANT;
  if (left.kind === 'unknown' || right.kind === 'unknown') return besideUnknown(operator, left, right, module);
  if (left.kind === 'typeParameter' || right.kind === 'typeParameter')
    return left.kind === 'typeParameter' ? left : right;
  if (operator === '**') return undefined;
  if (left.kind === 'integer' && right.kind === 'integer') {
    if (operator !== '/') return integerResult(operator, left, right, module);
    return module.dialect.typeRules === 'fpc' ? builtin.DOUBLE : builtin.EXTENDED;
  }
  if (isNumber(left) && isNumber(right)) return floatResult(left, right, module, operator === '/');
  if (left.kind === 'boolean' && right.kind === 'boolean')
    return module.dialect.typeRules === 'fpc' ? (right.size > left.size ? right : left) : builtin.BOOLEAN;
  if (left.kind === 'pointer' && right.kind === 'integer') return left;
  if (left.kind === 'integer' && right.kind === 'pointer') return right;
  if (left.kind === 'pointer' && right.kind === 'pointer' && operator === '-')
    return builtin.nativeInteger(module.facts.compiler);
  if (isText(left) && isText(right)) {
    const joined = module.dialect.typeRules === 'fpc' ? freePascalText : delphiText;
    return operator === '+' ? joined(left, right, module) : undefined;
  }
  if (isText(left) && right.kind === 'integer' && left.kind === 'array')
    return { kind: 'pointer', target: left.element };
  const collection = [left, right].find(({ kind }) => kind === 'set' || kind === 'array');
  if (collection) return collection;
  if (left.kind === 'enum' && right.kind !== 'struct') return left;
  return left.kind === 'brackets' && right.kind === 'brackets' ? left : undefined;
}

/** Some result types do not depend on an unknown operand, unless that is a record with operators. */
function besideUnknown(operator: BinaryOperator, left: Type, right: Type, module: Module): Type {
  const [known, other] = left.kind === 'unknown' ? [right, left] : [left, right];
  if (operator === '/') return builtin.EXTENDED;
  if (known.kind === 'string' || known.kind === 'char') return builtin.stringTypeOf(module.dialect);
  return known.kind === 'boolean' || known.kind === 'set' ? known : other;
}

export function isNumber(type: Type): type is OrdinalType | FloatType {
  return type.kind === 'integer' || type.kind === 'float';
}

const isUnsigned = (type: OrdinalType): boolean => type.min >= 0n;
const isUInt64 = (type: OrdinalType): boolean => type.max > builtin.INT64.max;
const isInt64 = (type: OrdinalType): boolean => type.size === 8 && !isUInt64(type);
const isCardinal = (type: OrdinalType): boolean => type.size === 4 && type.max > builtin.INTEGER.max;
const isBitwise = (operator: BinaryOperator): boolean => operator === 'and' || operator === 'or' || operator === 'xor';

export function smallestHolding(left: OrdinalType, right: OrdinalType, among = builtin.INTEGER_TYPES): OrdinalType {
  const holdsBoth = ({ min, max }: OrdinalType): boolean =>
    min <= left.min && min <= right.min && max >= left.max && max >= right.max;
  return among.find(holdsBoth) ?? builtin.INT64;
}

function integerResult(operator: BinaryOperator, left: OrdinalType, right: OrdinalType, module: Module): Type {
  const isFreePascal = module.dialect.typeRules === 'fpc';
  if (operator === 'shl' || operator === 'shr') {
    if (left.size === 8) return isUInt64(left) ? builtin.UINT64 : builtin.INT64;
    return isCardinal(left) || (isFreePascal && isUnsigned(left)) ? builtin.CARDINAL : builtin.INTEGER;
  }
  const widened = isFreePascal ? freePascalResult(operator, left, right, module) : undefined;
  if (widened) return widened;
  if (isBitwise(operator) && (isFreePascal || Math.max(left.size, right.size) < 4)) return smallestHolding(left, right);
  if (left.size === 8 || right.size === 8) return isUInt64(left) || isUInt64(right) ? builtin.UINT64 : builtin.INT64;
  if (!isCardinal(left) && !isCardinal(right)) return builtin.INTEGER;
  return isBitwise(operator) || (isUnsigned(left) && isUnsigned(right)) ? builtin.CARDINAL : builtin.INT64;
}

/** Undefined where Free Pascal agrees with Delphi. */
function freePascalResult(
  operator: BinaryOperator,
  left: OrdinalType,
  right: OrdinalType,
  module: Module,
): Type | undefined {
  const either = (test: (type: OrdinalType) => boolean): boolean => test(left) || test(right);
  const bothUnsigned = isUnsigned(left) && isUnsigned(right);
  const divides = operator === 'div' || operator === 'mod';
  if (operator === 'and' && either(isUInt64)) return builtin.UINT64;
  if (either(isInt64)) return builtin.INT64;
  if (either(isUInt64)) return divides && !bothUnsigned ? builtin.INT64 : builtin.UINT64;
  if (isBitwise(operator) && bothUnsigned)
    return smallestHolding(left, right, builtin.INTEGER_TYPES.filter(isUnsigned));
  if (operator === 'and') return either(isCardinal) ? builtin.CARDINAL : undefined;
  if (module.facts.compiler.pointerSize === 4 || (isBitwise(operator) && !either(isUnsigned))) return undefined;
  return bothUnsigned && (operator === '+' || operator === '*') ? builtin.UINT64 : builtin.INT64;
}

/**
 * Beside an unsigned operand, a small constant does not make the result signed; in Free Pascal, only in division. In
 * Delphi, a text constant takes the string type beside it.
 */
function operandType(operator: BinaryOperator, { type, constant }: Value, beside: Value, module: Module): Type {
  const other = beside.type;
  const isBesideString = other.kind === 'string' && beside.constant === undefined;
  if (typeof constant === 'string' && isBesideString && module.dialect.typeRules === 'delphi') return other;
  if (typeof constant !== 'bigint' || constant < 0n || type.kind !== 'integer' || other.kind !== 'integer') return type;
  const adapts = module.dialect.typeRules === 'delphi' || operator === 'div' || operator === 'mod';
  return adapts && isUnsigned(other) ? { kind: 'integer', size: type.size, min: 0n, max: type.max } : type;
}

/** Where Extended is no wider than Double, Delphi computes with Currency and Comp as integers. */
export function keepsCurrency({ dialect, facts }: Module): boolean {
  return dialect.typeRules === 'delphi' && facts.compiler.extendedSize === 8;
}

function floatResult(
  left: OrdinalType | FloatType,
  right: OrdinalType | FloatType,
  module: Module,
  divides = false,
): Type {
  const floats = [left, right].filter((type) => type.kind === 'float');
  const has = (format: FloatType['format']): boolean => floats.some((type) => type.format === format);
  const mixesComp = new Set(floats.map(({ format }) => format === 'comp')).size > 1;
  if (module.dialect.typeRules === 'delphi') {
    const dividesByFixed =
      divides && right.kind === 'float' && (right.format === 'currency' || right.format === 'comp');
    if (!keepsCurrency(module) || (dividesByFixed && left.kind === 'float')) return builtin.EXTENDED;
    if (has('currency')) return builtin.CURRENCY;
    return has('comp') && !mixesComp && (!divides || dividesByFixed) ? (floats[0] as FloatType) : builtin.EXTENDED;
  }
  if (has('currency')) return builtin.CURRENCY;
  return mixesComp ? builtin.EXTENDED : floats.reduce((a, b) => (b.size > a.size ? b : a));
}

/** Delphi joins narrow text as Unicode unless both sides have one code page. */
function delphiText(left: Type, right: Type, module: Module): Type {
  const operands = [left, right];
  const isUnicode = (type: Type): boolean =>
    type.kind === 'string' ? type.format === 'unicode' : (type.kind === 'char' ? type : characterOf(type))?.size === 2;
  if (operands.some((type) => type.kind === 'string' && type.format === 'unicode')) return builtin.UNICODESTRING;
  if (operands.some((type) => type.kind === 'string' && type.format === 'wide')) return builtin.WIDESTRING;
  if (operands.some(isUnicode))
    return builtin.stringTypeOf(module.dialect).format === 'unicode' ? builtin.UNICODESTRING : builtin.WIDESTRING;
  if (operands.every(({ kind }) => kind === 'char')) return builtin.SHORTSTRING;
  const [first, second] = operands.map((type) =>
    type.kind === 'string' && type.format === 'ansi' ? type : builtin.ANSISTRING,
  ) as [StringType, StringType];
  const agree = first.detail === second.detail || [first, second].some(({ detail }) => detail === builtin.RAW_BYTES);
  return agree ? first : builtin.stringTypeOf(module.dialect);
}

function freePascalText(left: Type, right: Type, module: Module): Type {
  const operands = [left, right];
  const strings = operands.filter((type) => type.kind === 'string');
  if (strings.some(({ format }) => format === 'unicode')) return builtin.UNICODESTRING;
  if (strings.some(({ format }) => format === 'wide')) return builtin.WIDESTRING;
  if (operands.some((type) => (type.kind === 'char' ? type : characterOf(type))?.size === 2))
    return builtin.UNICODESTRING;
  const long = strings.filter(({ format }) => format === 'ansi');
  const paged = long.find(({ detail }) => detail !== 0 && detail !== builtin.RAW_BYTES);
  if (long[0]) return paged ?? (long[0] === left ? long[0] : builtin.ANSISTRING);
  return operands.every(({ kind }) => kind !== 'pointer') ? builtin.SHORTSTRING : builtin.stringTypeOf(module.dialect);
}
