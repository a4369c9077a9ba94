// The values of constant expressions, and the sizes of types.
import type { Compiler } from '../language/dialect.ts';
import type { BinaryOperator } from '../syntax/tree.ts';
import { EXTENDED, INT64, INTEGER_TYPES } from './builtins.ts';
import { bindValue } from './expressions.ts';
import { resolveType, typeOfSymbol } from './resolve-types.ts';
import type { ConstantSymbol, EnumValueSymbol } from './symbols.ts';
import { CIRCULAR, type StructType, substitute, type Type } from './types.ts';
import { type Constant, quietSite, type Value } from './values.ts';

/** An integer constant has the smallest type that holds it. */
export function integerValue(constant: bigint): Value {
  const type = INTEGER_TYPES.find(({ min, max }) => min <= constant && constant <= max);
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
  symbol.value = typeNode ? { type, isVariable: true } : { type, constant };
  return symbol.value;
}

export function ordinalOfEnumValue(symbol: EnumValueSymbol): bigint | undefined {
  if (symbol.ordinal === undefined) {
    let next: bigint | undefined = 0n;
    // Marked first, as one value's expression may name another.
    for (const value of symbol.type.values) value.ordinal = null;
    for (const value of symbol.type.values) {
      if (value.node.value) next = ordinalOf(bindValue(value.node.value, quietSite(value.scope)));
      value.ordinal = next ?? null;
      next = next === undefined ? undefined : next + 1n;
    }
  }
  return symbol.ordinal ?? undefined;
}

export function boundsOf(type: Type): { min: bigint; max: bigint } | undefined {
  if (type.kind === 'integer' || type.kind === 'char' || type.kind === 'boolean') return type;
  if (type.kind !== 'enum') return undefined;
  if (type.bounds) return type.bounds;
  const ordinals = type.values.map(ordinalOfEnumValue);
  if (!ordinals.every((ordinal) => ordinal !== undefined)) return undefined;
  ordinals.sort((first, second) => Number(first - second));
  const [min, max] = [ordinals[0], ordinals.at(-1)];
  return min === undefined || max === undefined ? undefined : { min, max };
}

/** Longer joined strings are not worth keeping: only their being constant matters. */
const MAX_FOLDED_LENGTH = 512;

export function foldBinary(operator: BinaryOperator, left?: Constant, right?: Constant): Constant | undefined {
  if (left === undefined || right === undefined) return undefined;
  const compared = compare(operator, left, right);
  if (compared !== undefined) return compared;
  if (typeof left === 'string' || typeof right === 'string') {
    return operator === '+' ? `${left}${right}`.slice(0, MAX_FOLDED_LENGTH) : undefined;
  }
  if (typeof left === 'boolean' || typeof right === 'boolean') {
    const results: Partial<Record<BinaryOperator, boolean>> = {
      and: Boolean(left && right),
      or: Boolean(left || right),
      xor: left !== right,
    };
    return results[operator];
  }
  if (typeof left === 'bigint' && typeof right === 'bigint' && operator !== '/')
    return foldIntegers(operator, left, right);
  const [a, b] = [Number(left), Number(right)];
  const results: Partial<Record<BinaryOperator, number>> = { '+': a + b, '-': a - b, '*': a * b, '/': a / b };
  return results[operator];
}

function compare(operator: BinaryOperator, left: Constant, right: Constant): boolean | undefined {
  switch (operator) {
    case '=':
      return !(left < right || left > right);
    case '<>':
      return left < right || left > right;
    case '<':
      return left < right;
    case '>':
      return left > right;
    case '<=':
      return left <= right;
    case '>=':
      return left >= right;
    default:
      return undefined;
  }
}

function foldIntegers(operator: BinaryOperator, left: bigint, right: bigint): bigint | undefined {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case 'div':
      return right === 0n ? undefined : left / right;
    case 'mod':
      return right === 0n ? undefined : left % right;
    case 'and':
      return left & right;
    case 'or':
      return left | right;
    case 'xor':
      return left ^ right;
    case 'shl':
      return left << (right & 63n);
    case 'shr':
      return left >> (right & 63n);
    default:
      return undefined;
  }
}

interface Layout {
  size: number;
  alignment: number;
}

/** Deeper than real data nests; it ends a record that holds itself. */
const MAX_LAYOUT_DEPTH = 32;

/** Undefined where it hangs on something unknown, or on the layout of a variant record. */
export function sizeOfType(type: Type, compiler: Compiler): number | undefined {
  return layoutOf(type, compiler, 0)?.size;
}

function layoutOf(type: Type, compiler: Compiler, depth: number): Layout | undefined {
  if (depth > MAX_LAYOUT_DEPTH) return undefined;
  const { pointerSize } = compiler;
  const scalar = (size: number): Layout => ({ size, alignment: Math.min(8, 2 ** Math.ceil(Math.log2(size))) });
  switch (type.kind) {
    case 'integer':
    case 'char':
    case 'boolean':
      return scalar(type.size);
    case 'float':
      return scalar(type === EXTENDED ? compiler.extendedSize : type.size);
    case 'enum':
      return enumLayout(type, compiler);
    case 'string':
      return type.format === 'short' ? { size: type.detail + 1, alignment: 1 } : scalar(pointerSize);
    case 'pointer':
    case 'classReference':
      return scalar(pointerSize);
    case 'procedural':
      return { size: type.flavor === 'method' ? 2 * pointerSize : pointerSize, alignment: pointerSize };
    case 'variant':
      return { size: 8 + 2 * pointerSize, alignment: 8 };
    case 'array': {
      if (!type.index) return type.flavor === 'dynamic' ? scalar(pointerSize) : undefined;
      const bounds = boundsOf(type.index);
      const element = layoutOf(type.element(), compiler, depth + 1);
      return bounds && element && { ...element, size: Number(bounds.max - bounds.min + 1n) * element.size };
    }
    case 'struct':
      if (type.structKind === 'object') return undefined;
      return type.structKind === 'record' ? recordLayout(type, compiler, depth) : scalar(pointerSize);
    default:
      return undefined;
  }
}

function enumLayout(type: Type & { kind: 'enum' }, compiler: Compiler): Layout | undefined {
  const bounds = boundsOf(type);
  const [first] = type.values;
  if (!bounds || !first) return undefined;
  const { z, mode } = first.module.switchesAt(first.name.at);
  const byDefault = compiler.family === 'fpc' && !mode?.startsWith('delphi') && mode !== 'tp' ? 4 : 1;
  const least = z === 'on' ? 4 : Number(z) || byDefault;
  const needed = INTEGER_TYPES.find(({ min, max }) => min <= bounds.min && bounds.max <= max)?.size ?? 4;
  const size = Math.max(least, needed);
  return { size, alignment: size };
}

function recordLayout(type: StructType, compiler: Compiler, depth: number): Layout | undefined {
  const { node, members, module } = type.body;
  if (node.variantParts || module.facts.partial) return undefined;
  const { a } = module.switchesAt(type.symbol?.name.at ?? members[0]?.name.at ?? 0);
  const limit = node.packed || a === 'off' ? 1 : Number(a) || 8;
  const roundUp = (offset: number, step: number): number => Math.ceil(offset / step) * step;
  let size = 0;
  let alignment = 1;
  for (const member of members) {
    if (member.kind !== 'field' || member.isClass) continue;
    const field = layoutOf(substitute(typeOfSymbol(member), type.generic), compiler, depth + 1);
    if (!field) return undefined;
    const step = Math.min(limit, field.alignment);
    size = roundUp(size, step) + field.size;
    alignment = Math.max(alignment, step);
  }
  return { size: roundUp(size, alignment), alignment };
}
