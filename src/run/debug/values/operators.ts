// Pascal's operators, on values that have been read.
import { QueryError } from '../../../base/errors.ts';
import { dateOf } from './dates.ts';
import {
  CURRENCY,
  type DataType,
  type Datum,
  DOUBLE,
  isOrdinal,
  isReal,
  isReference,
  nounOf,
  stringType,
  truth,
  type Value,
  whole,
} from './types.ts';

export interface Operand {
  type: DataType;
  datum: Datum;
}

type Table<T, R> = Record<string, (left: T, right: T) => R>;

const COMPARISONS: Table<bigint | number | string, boolean> = {
  '=': (a, b) => a <= b && a >= b,
  '<>': (a, b) => !(a <= b && a >= b),
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};
const ON_BITS: Table<bigint, bigint> = { and: (a, b) => a & b, or: (a, b) => a | b, xor: (a, b) => a ^ b };
const ON_INTEGERS: Table<bigint, bigint> = {
  ...ON_BITS,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  div: (a, b) => a / b,
  mod: (a, b) => a % b,
  shl: (a, b) => BigInt.asIntN(64, a << (b & 63n)),
};
const ON_REALS: Table<number, number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};
const isWithin = (a: bigint[], b: bigint[]): boolean => a.every((member) => b.includes(member));
const ON_SETS: Table<bigint[], bigint[] | boolean> = {
  '+': (a, b) => [...new Set([...a, ...b])].sort((first, second) => Number(first - second)),
  '-': (a, b) => a.filter((member) => !b.includes(member)),
  '*': (a, b) => a.filter((member) => b.includes(member)),
  '<=': isWithin,
  '>=': (a, b) => isWithin(b, a),
  '=': (a, b) => isWithin(a, b) && isWithin(b, a),
  '<>': (a, b) => !isWithin(a, b) || !isWithin(b, a),
};

function isNumber(type: DataType): boolean {
  return type.kind === 'integer' || isReal(type);
}

/** A text of one character counts as that character. Undefined for what has no ordinal. */
export function ordinalOf({ type, datum }: Operand): bigint | undefined {
  if (typeof datum === 'string') return datum.length === 1 ? BigInt(datum.charCodeAt(0)) : undefined;
  return isOrdinal(type) ? (datum as bigint) : undefined;
}

/** A date can be written as a text, as Pascal has no literal for one. */
function withDate(operand: Operand, other: Operand): Operand {
  const days = other.type.kind === 'date' && typeof operand.datum === 'string' ? dateOf(operand.datum) : undefined;
  return days === undefined ? operand : { type: other.type, datum: days };
}

function compare(operator: string, left: Operand, right: Operand): Value | undefined {
  const [a, b] = [left.type, right.type];
  const areTexts = typeof left.datum === 'string' && typeof right.datum === 'string';
  const fits =
    areTexts ||
    (isNumber(a) && isNumber(b)) ||
    (isOrdinal(a) && a.kind === b.kind) ||
    (isReference(a) && isReference(b));
  const test = fits ? COMPARISONS[operator] : undefined;
  return test && truth(test(left.datum as bigint, right.datum as bigint));
}

function calculate(operator: string, left: Operand, right: Operand): Value | undefined {
  const [a, b] = [left.datum as bigint, right.datum as bigint];
  if (['div', 'mod', '/'].includes(operator) && Number(b) === 0)
    throw new QueryError('out-of-range', 'division by zero');
  if (left.type.kind === 'integer' && right.type.kind === 'integer' && operator !== '/') {
    if (operator === 'shr') return whole(BigInt.asUintN(Math.max(32, left.type.size * 8), a) >> (b & 63n));
    const result = ON_INTEGERS[operator]?.(a, b);
    return result === undefined ? undefined : whole(result);
  }
  const datum = ON_REALS[operator]?.(Number(a), Number(b));
  const kinds = [left.type.kind, right.type.kind];
  if (datum === undefined) return undefined;
  if (kinds.includes('currency') && operator !== '/' && (!kinds.includes('float') || operator !== '*'))
    return { type: CURRENCY, datum: Number(datum.toFixed(4)) };
  const isShifted = left.type.kind === 'date' && right.type.kind !== 'date' && ['+', '-'].includes(operator);
  return { type: isShifted ? left.type : DOUBLE, datum };
}

function operateIfFitting(operator: string, left: Operand, right: Operand): Value | undefined {
  const [a, b] = [left.datum, right.datum];
  if (Array.isArray(a) && Array.isArray(b)) {
    const result = ON_SETS[operator]?.(a, b);
    return typeof result === 'boolean'
      ? truth(result)
      : result && { type: (a.length > 0 ? left : right).type, datum: result };
  }
  if (operator === 'in') {
    const ordinal = ordinalOf(left);
    return Array.isArray(b) && ordinal !== undefined ? truth(b.includes(ordinal)) : undefined;
  }
  if (operator in COMPARISONS) return compare(operator, withDate(left, right), withDate(right, left));
  if (isNumber(left.type) && isNumber(right.type)) return calculate(operator, left, right);
  if (typeof a === 'string' && typeof b === 'string' && operator === '+')
    return { type: left.type.kind === 'string' ? left.type : stringType(1), datum: a + b };
  const logic = left.type.kind === 'boolean' && right.type.kind === 'boolean' ? ON_BITS[operator] : undefined;
  if (logic) return truth(logic(a as bigint, b as bigint) !== 0n);
  if (left.type.kind !== 'pointer' || right.type.kind !== 'integer' || !['+', '-'].includes(operator)) return undefined;
  return {
    type: left.type,
    datum: ON_INTEGERS[operator]?.(a as bigint, (b as bigint) * BigInt(left.type.target?.size ?? 1)),
  };
}

/** Throws QueryError. */
export function operate(operator: string, left: Operand, right: Operand): Value {
  const result = operateIfFitting(operator, left, right);
  if (result) return result;
  const isMixed = (left.type.kind === 'boolean') !== (right.type.kind === 'boolean') || operator in ON_BITS;
  const hint = isMixed ? '; beside "and" and "or", a comparison needs parentheses' : '';
  throw new QueryError(
    'wrong-kind',
    `"${operator}" does not apply to ${nounOf(left.type)} and ${nounOf(right.type)}${hint}`,
  );
}

/** Throws QueryError. */
export function operateOnOne(operator: string, { type, datum }: Operand): Value {
  if (operator === 'not' && type.kind === 'boolean') return truth(datum === 0n);
  if (operator === 'not' && type.kind === 'integer')
    return { type, datum: (type.signed ? BigInt.asIntN : BigInt.asUintN)(type.size * 8, ~(datum as bigint)) };
  if (operator === 'not' || !isNumber(type))
    throw new QueryError('wrong-kind', `"${operator}" does not apply to ${nounOf(type)}`);
  if (operator === '+') return { type, datum };
  return typeof datum === 'bigint' ? whole(-datum) : { type, datum: -(datum as number) };
}

const MAX_SET_SIZE = 65_536n;

/** `[a, b..c]`, given the first and the last of each range. Throws QueryError. */
export function setOf(ranges: readonly [Operand, Operand][]): Value {
  const members = ranges.flatMap((range) => {
    const [low, high] = range.map(ordinalOf);
    if (low === undefined || high === undefined || high - low >= MAX_SET_SIZE)
      throw new QueryError('wrong-kind', `a set holds ordinals, at most ${MAX_SET_SIZE} in a range`);
    return Array.from({ length: Math.max(0, Number(high - low) + 1) }, (_, at) => low + BigInt(at));
  });
  const first = ranges[0]?.[0];
  const element: DataType =
    typeof first?.datum === 'string' ? { kind: 'char', name: 'Char', size: 1 } : (first?.type ?? whole(0).type);
  return { type: { kind: 'set', name: '', size: 0, element, low: 0n }, datum: members };
}
