// The types that the language's own operators give.
import type { BinaryOperator } from '../syntax/tree.ts';
import * as builtin from './builtins.ts';
import { foldBinary, integerValue } from './constants.ts';
import type { Module } from './module.ts';
import { type FloatType, type OrdinalType, type Type, withoutDistinction } from './types.ts';
import type { Value } from './values.ts';

export const COMPARISONS: ReadonlySet<string> = new Set(['=', '<>', '<', '>', '<=', '>=', 'in']);

export function isText(type: Type): boolean {
  if (type.kind === 'string' || type.kind === 'char') return true;
  if (type.kind === 'pointer') return type.target().kind === 'char';
  return type.kind === 'array' && type.flavor === 'static' && type.element().kind === 'char';
}

/** What a number is worked on as, on its own. */
export function arithmeticType(type: Type, module: Module): Type {
  return type.kind === 'float' ? floatResult(type, type, module) : type;
}

export function nativeUnary(operator: '+' | '-' | 'not', operand: Value, module: Module): Value | undefined {
  const { type, constant } = operand;
  if (type.kind === 'variant' || type.kind === 'unknown') return { type };
  if (type.kind === 'boolean') return { type, constant: constant === undefined ? undefined : !constant };
  if (type.kind === 'float')
    return { type, constant: typeof constant === 'number' && operator === '-' ? -constant : constant };
  if (type.kind !== 'integer') return undefined;
  if (operator === '+') return { type, constant };
  if (typeof constant === 'bigint') return integerValue(operator === '-' ? -constant : ~constant);
  return { type: operator === 'not' ? type : integerResult('-', builtin.SHORTINT, type, module) };
}

/** Undefined where the language has no such operator, so that only a declared one can serve. */
export function nativeBinary(operator: BinaryOperator, left: Value, right: Value, module: Module): Value | undefined {
  const type = binaryType(operator, left.type, right.type, module);
  if (!type) return undefined;
  const constant = foldBinary(operator, left.constant, right.constant);
  if (typeof constant === 'bigint' && type.kind === 'integer') return integerValue(constant);
  return { type, constant };
}

function isComposite(type: Type): boolean {
  return type.kind === 'struct' && (type.structKind === 'record' || type.structKind === 'object');
}

function binaryType(operator: BinaryOperator, left: Type, right: Type, module: Module): Type | undefined {
  if (isComposite(left) || isComposite(right)) return undefined;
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
  if (isNumber(left) && isNumber(right)) return floatResult(left, right, module);
  if (left.kind === 'boolean' && right.kind === 'boolean') return builtin.BOOLEAN;
  if (left.kind === 'pointer' && right.kind === 'integer') return left;
  if (left.kind === 'integer' && right.kind === 'pointer') return right;
  if (left.kind === 'pointer' && right.kind === 'pointer' && operator === '-')
    return builtin.nativeInteger(module.facts.compiler);
  if (isText(left) && isText(right)) return operator === '+' ? joinedText(left, right, module) : undefined;
  if (isText(left) && right.kind === 'integer' && left.kind === 'array')
    return { kind: 'pointer', target: left.element };
  const collection = [left, right].find(({ kind }) => kind === 'set' || kind === 'array');
  if (collection) return collection;
  if (left.kind === 'enum' && right.kind !== 'struct') return left;
  return left.kind === 'brackets' && right.kind === 'brackets' ? left : undefined;
}

/** Some results are certain whatever the other operand is, short of a record with operators. */
function besideUnknown(operator: BinaryOperator, left: Type, right: Type, module: Module): Type {
  const [known, other] = left.kind === 'unknown' ? [right, left] : [left, right];
  if (operator === '/') return builtin.EXTENDED;
  if (known.kind === 'string' || known.kind === 'char') return builtin.stringTypeOf(module.dialect);
  return known.kind === 'boolean' || known.kind === 'set' ? known : other;
}

function isNumber(type: Type): type is OrdinalType | FloatType {
  return type.kind === 'integer' || type.kind === 'float';
}

function integerResult(operator: BinaryOperator, left: OrdinalType, right: OrdinalType, module: Module): Type {
  const unsigned = (type: OrdinalType): boolean => type.min >= 0n;
  const isUInt64 = (type: OrdinalType): boolean => type.max > builtin.INT64.max;
  const isCardinal = (type: OrdinalType): boolean => type.size === 4 && type.max > builtin.INTEGER.max;
  const freePascal = module.dialect.typeRules === 'fpc';
  if (operator === 'shl' || operator === 'shr') {
    if (left.size === 8) return isUInt64(left) ? builtin.UINT64 : builtin.INT64;
    return isCardinal(left) || (freePascal && unsigned(left)) ? builtin.CARDINAL : builtin.INTEGER;
  }
  const bothUnsigned = unsigned(left) && unsigned(right);
  if (operator === 'and' || operator === 'or' || operator === 'xor') {
    const holdsBoth = (type: OrdinalType): boolean =>
      [left, right].every(({ min, max }) => type.min <= min && max <= type.max);
    return builtin.INTEGER_TYPES.find(holdsBoth) ?? builtin.INT64;
  }
  if (left.size === 8 || right.size === 8) {
    const signedWide = [left, right].some((type) => type.size === 8 && !isUInt64(type));
    return signedWide && freePascal
      ? builtin.INT64
      : isUInt64(left) || isUInt64(right)
        ? builtin.UINT64
        : builtin.INT64;
  }
  if (freePascal && module.facts.compiler.pointerSize === 8) {
    return bothUnsigned && operator !== '-' ? builtin.UINT64 : builtin.INT64;
  }
  if (isCardinal(left) || isCardinal(right)) return bothUnsigned ? builtin.CARDINAL : builtin.INT64;
  return builtin.INTEGER;
}

function floatResult(left: OrdinalType | FloatType, right: OrdinalType | FloatType, module: Module): Type {
  const floats = [left, right].filter((type) => type.kind === 'float');
  if (floats.some(({ format }) => format === 'currency')) return builtin.CURRENCY;
  if (module.dialect.typeRules === 'delphi') return builtin.EXTENDED;
  return withoutDistinction(floats.reduce((a, b) => (b.size > a.size ? b : a)));
}

function joinedText(left: Type, right: Type, module: Module): Type {
  const strings = [left, right].filter((type) => type.kind === 'string');
  const byDefault = builtin.stringTypeOf(module.dialect);
  if (strings.some(({ format }) => format === 'unicode')) return builtin.UNICODESTRING;
  if (strings.some(({ format }) => format === 'wide')) return builtin.WIDESTRING;
  if (left === builtin.WIDECHAR || right === builtin.WIDECHAR) return strings[0] ?? builtin.UNICODESTRING;
  return strings.find(({ format }) => format === 'ansi') ?? byDefault;
}
