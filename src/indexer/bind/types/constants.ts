// The values of constant expressions.
import type { BinaryOperator } from '../../syntax/tree.ts';
import { bindValue } from '../bodies/expressions.ts';
import { type Constant, quietSite, type Value } from '../bodies/values.ts';
import { CURRENCY, INT64, integerTypeHolding, stringTypeOf } from '../symbols/builtins.ts';
import type { ConstantSymbol, EnumValueSymbol } from '../symbols/symbols.ts';
import { resolveType } from './resolve-types.ts';
import { CIRCULAR, type Type } from './types.ts';

/** An integer constant has the smallest type that holds it. */
export function integerValue(constant: bigint): Value {
  const type = integerTypeHolding(constant, constant);
  return type ? { type, constant } : { type: INT64, constant: BigInt.asIntN(64, constant) };
}

export function ordinalOf({ constant }: Value): bigint | undefined {
  if (typeof constant === 'bigint') return constant;
  if (typeof constant === 'boolean') return constant ? 1n : 0n;
  return typeof constant === 'string' && constant.length === 1 ? BigInt(constant.charCodeAt(0)) : undefined;
}

/** The value of an ordinal type that has this ordinal, cut to the type's size as a cast does. */
export function fromOrdinal(ordinal: bigint | undefined, type: Type): Value {
  if (ordinal === undefined) return { type };
  if (type.kind === 'boolean') return { type, constant: ordinal !== 0n };
  if (type.kind === 'char') return { type, constant: String.fromCharCode(Number(BigInt.asUintN(16, ordinal))) };
  if (type.kind === 'enum') return { type, constant: ordinal };
  if (type.kind !== 'integer') return { type };
  return { type, constant: (type.min < 0n ? BigInt.asIntN : BigInt.asUintN)(type.size * 8, ordinal) };
}

export function valueOfConstant(symbol: ConstantSymbol): Value {
  if (symbol.value) return symbol.value;
  symbol.value = { type: CIRCULAR };
  const site = quietSite(symbol.scope);
  const { type: typeNode, value } = symbol.node;
  const { type, constant } = typeNode
    ? { type: resolveType(typeNode, site), constant: undefined }
    : bindValue(value, site);
  // Delphi ranks a real constant as a Currency if it is one exactly, though not the literal that it stands for.
  const isMoney = symbol.module.dialect.typeRules === 'delphi' && typeof constant === 'number' && isCurrency(constant);
  // A resource string of one character is no Char.
  if (symbol.node.isResource) symbol.value = { type: stringTypeOf(symbol.module.dialect), constant };
  else
    symbol.value = typeNode ? { type, isVariable: true } : { type, constant, rankedAs: isMoney ? CURRENCY : undefined };
  return symbol.value;
}

export function isCurrency(real: number): boolean {
  return Math.abs(real) * 10_000 < INT64.max && Number(real.toFixed(4)) === real;
}

export function ordinalOfEnumValue(symbol: EnumValueSymbol): bigint | undefined {
  if (symbol.ordinal === undefined) {
    let next: bigint | undefined = 0n;
    // Marked first to stop cycles, as one value's expression may name another.
    for (const value of symbol.type.values) value.ordinal = null;
    for (const value of symbol.type.values) {
      if (value.node.value) next = ordinalOf(bindValue(value.node.value, quietSite(value.scope)));
      value.ordinal = next ?? null;
      next = next === undefined ? undefined : next + 1n;
    }
  }
  return symbol.ordinal ?? undefined;
}

type Bounds = { min: bigint; max: bigint };

const enumBounds = new WeakMap<readonly EnumValueSymbol[], Bounds>();

export function boundsOf(type: Type): Bounds | undefined {
  if (type.kind === 'integer' || type.kind === 'char' || type.kind === 'boolean') return type;
  if (type.kind !== 'enum') return undefined;
  const known = type.bounds ?? enumBounds.get(type.values);
  if (known) return known;
  const ordinals = type.values.map(ordinalOfEnumValue);
  if (!ordinals.every((ordinal) => ordinal !== undefined)) return undefined;
  ordinals.sort((first, second) => Number(first - second));
  const [min, max] = [ordinals[0], ordinals.at(-1)];
  if (min !== undefined && max !== undefined) enumBounds.set(type.values, { min, max });
  return enumBounds.get(type.values);
}

/** Longer concatenations are truncated: it only matters that they are constant. */
const MAX_FOLDED_LENGTH = 512;

/** Whether a folded string may have been truncated, so that its length and its ordering are unknown. */
export function mayBeCut(constant: Constant | undefined): boolean {
  return typeof constant === 'string' && constant.length === MAX_FOLDED_LENGTH;
}

type Operations<T> = Partial<Record<BinaryOperator, (a: T, b: T) => Constant | undefined>>;

const ON_ANY: Operations<Constant> = {
  '=': (a, b) => !(a < b || a > b),
  '<>': (a, b) => a < b || a > b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};
const ON_BOOLEANS: Operations<boolean> = { and: (a, b) => a && b, or: (a, b) => a || b, xor: (a, b) => a !== b };
const ON_REALS: Operations<number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};
const ON_INTEGERS: Operations<bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  div: (a, b) => (b === 0n ? undefined : a / b),
  mod: (a, b) => (b === 0n ? undefined : a % b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a << (b & 63n),
  shr: (a, b) => a >> (b & 63n),
};

export function foldBinary(operator: BinaryOperator, left?: Constant, right?: Constant): Constant | undefined {
  if (left === undefined || right === undefined) return undefined;
  if (operator !== '+' && (mayBeCut(left) || mayBeCut(right))) return undefined;
  const compare = ON_ANY[operator];
  if (compare) return compare(left, right);
  if (typeof left === 'string' || typeof right === 'string')
    return operator === '+' ? `${left}${right}`.slice(0, MAX_FOLDED_LENGTH) : undefined;
  if (typeof left === 'boolean' || typeof right === 'boolean') return ON_BOOLEANS[operator]?.(!!left, !!right);
  if (typeof left === 'bigint' && typeof right === 'bigint' && operator !== '/')
    return ON_INTEGERS[operator]?.(left, right);
  return ON_REALS[operator]?.(Number(left), Number(right));
}

/** The routines of System that a constant expression may call, by folded name. */
export function foldRoutine(key: string, argument: Constant): Constant | undefined {
  if (typeof argument === 'bigint') {
    if (key === 'odd') return argument % 2n !== 0n;
    if (key === 'abs') return argument < 0n ? -argument : argument;
    if (key === 'sqr') return BigInt.asIntN(64, argument * argument);
    return key === 'trunc' || key === 'round' ? argument : undefined;
  }
  if (typeof argument !== 'number' || !Number.isFinite(argument)) return undefined;
  if (key === 'trunc') return BigInt(Math.trunc(argument));
  // Halves go to the even neighbour.
  if (key === 'round')
    return BigInt(Math.abs(argument % 1) === 0.5 ? 2 * Math.round(argument / 2) : Math.round(argument));
  return key === 'abs' ? Math.abs(argument) : undefined;
}
