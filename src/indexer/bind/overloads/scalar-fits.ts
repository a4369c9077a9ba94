// Conversion costs among numbers, characters, strings and Variants.
//
// The weights equal Free Pascal's: they are facts about its ranking. The models that wrote this file know that compiler's
// published source, and the values were checked by probing Free Pascal 3.2.2 (overloads-by-compiler.test.ts). That test
// does not cover the branches for Delphi's rules, which are from recall.
import { RAW_BYTES, stringTypeOf, VARIANT } from '../symbols/builtins.ts';
import type { Module } from '../symbols/module.ts';
import { type FloatType, isGuid, isInterface, type OrdinalType, type StringType, type Type } from '../types/types.ts';
import { BY_OPERATOR, converts, DOUBTFUL, EQUAL, type Fit, isUntypedPointer, OPERATOR_LEVEL } from './fits.ts';

const UTF8 = 65001;

export function fitInteger(from: OrdinalType, to: OrdinalType, { dialect }: Module): Fit {
  if (from.min >= to.min && from.max <= to.max) {
    const distance = Number(from.min - to.min + to.max - from.max);
    return from.min < 0n === to.min < 0n ? { level: 1, distance } : { level: 1, distance, changesSign: true };
  }
  if (storedAlike(from, to)) return converts(1);
  // Delphi prefers the integer that loses least, and any integer to a float.
  return converts(3, dialect.typeRules === 'delphi' ? Math.abs(from.size - to.size) / 8 - 1 : 0);
}

export function isSubrangeOf(part: Type, whole: Type): boolean {
  if ((part.kind !== 'integer' && part.kind !== 'char') || whole.kind !== part.kind || part.name) return false;
  if (part.distinctFrom || whole.distinctFrom || part.min < whole.min || part.max > whole.max) return false;
  return part.kind === 'char' ? part.size === whole.size : storedAlike(part, whole);
}

function storedAlike(first: OrdinalType, second: OrdinalType): boolean {
  return first.size === second.size && fitsSigned(first) === fitsSigned(second);
}

function fitsSigned({ size, max }: OrdinalType): boolean {
  return max < 1n << BigInt(size * 8 - 1);
}

const PRECISIONS: Record<FloatType['format'], number> = { single: 1, currency: 1, comp: 1, double: 2, extended: 4 };
const PRECISION_LOSS_WEIGHT = 16;

/** Free Pascal's costs to and from the two formats that are stored as integers. */
const FIXED_POINT_COSTS: Record<FloatType['format'], Partial<Record<FloatType['format'], number>>> = {
  single: { currency: 1, comp: 1 },
  double: { currency: 1, comp: 1 },
  extended: { currency: 2, comp: 2 },
  currency: { extended: 1, comp: 1, double: 2, single: 3 },
  comp: { extended: 1, double: 1, currency: 1, single: 2 },
};

export function fitFloat(from: Type, to: FloatType, { dialect, facts }: Module): Fit | undefined {
  const isDelphi = dialect.typeRules === 'delphi';
  if (from.kind === 'integer')
    return to.format === 'single' ? converts(3) : converts(4, +(isDelphi && to.format !== 'double'));
  if (from.kind !== 'float') return undefined;
  const fixedPointCost = FIXED_POINT_COSTS[from.format][to.format];
  if (fixedPointCost && !isDelphi) return converts(fixedPointCost);
  const gain = PRECISIONS[to.format] - PRECISIONS[from.format];
  const distance = gain >= 0 ? gain : -gain * PRECISION_LOSS_WEIGHT;
  if (!isDelphi) return converts(0, distance);
  // Delphi matches floats by size, and prefers a Variant to a smaller float.
  const shrinks = to.size < Math.min(from.size, facts.compiler.extendedSize);
  return converts(shrinks ? 8 : 0, distance + (fixedPointCost ? 4 : 0) + (to.distinctFrom ? 0.5 : 0));
}

type TextCosts = Record<StringType['format'], number>;

const FROM_STRING: Record<StringType['format'], TextCosts> = {
  short: { short: 0, ansi: 2, unicode: 5, wide: 5 },
  ansi: { ansi: 1, unicode: 4, wide: 4, short: 6 },
  unicode: { unicode: 0, wide: 1, ansi: 2, short: 3 },
  wide: { wide: 0, unicode: 1, ansi: 2, short: 3 },
};

/** By the kind of source: the costs from narrow characters, and from wide ones. */
const FROM_CHARACTERS: Record<'char' | 'pointer' | 'array', [TextCosts, TextCosts]> = {
  char: [
    { short: 1, ansi: 2, unicode: 3, wide: 3 },
    { unicode: 1, wide: 1, ansi: 3, short: 4 },
  ],
  pointer: [
    { ansi: 2, unicode: 3, wide: 3, short: 4 },
    { unicode: 1, wide: 1, ansi: 3, short: 3 },
  ],
  array: [
    { short: 1, ansi: 2, unicode: 3, wide: 3 },
    { unicode: 1, wide: 1, ansi: 3, short: 3 },
  ],
};

/** A tie-breaker that prefers the ordinary string type of each width. */
function tieBreakerOf({ format, detail, distinctFrom }: StringType): number {
  return format === 'wide' || distinctFrom || (format === 'ansi' && detail !== 0) ? 1 / 1024 : 0;
}

export function fitString(from: Type, to: StringType): Fit | undefined {
  if (from.kind === 'string') {
    const cost = FROM_STRING[from.format][to.format];
    if (to.format !== 'ansi' || from.format === 'unicode' || from.format === 'wide')
      return converts(cost, tieBreakerOf(to));
    const keepsBytes = from.detail === to.detail || from.detail === RAW_BYTES || to.detail === RAW_BYTES;
    if (from.format === 'ansi' && keepsBytes) return converts(0, tieBreakerOf(to));
    return converts(cost + (to.detail === UTF8 ? 0 : to.detail === 0 && !to.distinctFrom ? 1 : 2));
  }
  if (from.kind !== 'char' && from.kind !== 'pointer' && from.kind !== 'array') return undefined;
  const character = from.kind === 'char' ? from : characterOf(from);
  return character && converts(FROM_CHARACTERS[from.kind][character.size === 1 ? 0 : 1][to.format], tieBreakerOf(to));
}

/** The character type of a PChar-like pointer, or of a character array that converts to a string. */
export function characterOf(type: Type): OrdinalType | undefined {
  const isBuffer = type.kind === 'array' && type.flavor !== 'dynamic';
  const element = type.kind === 'pointer' ? type.target() : isBuffer ? type.element() : undefined;
  return element?.kind === 'char' ? element : undefined;
}

/** A literal has no string type yet: it matches the type that `string` means, and converts to the others. */
export function fitTextConstant(from: StringType, to: Type, { dialect }: Module): Fit | undefined {
  const natural = stringTypeOf(dialect);
  const isWide = from.format === 'unicode';
  if (to.kind === 'string') {
    if (from !== natural || isWide) return from === to ? EQUAL : fitString(from, to);
    if (to.format === natural.format) return converts(0, tieBreakerOf(to));
    return converts(to.format === 'ansi' || to.format === 'short' ? 1 : 3, tieBreakerOf(to));
  }
  const character = characterOf(to);
  if (character && to.kind === 'array') return converts(dialect.typeRules === 'fpc' ? 1 : 4);
  if (character) return converts((character.size === 2) === isWide ? 2 : 3, isWide ? -1 : 0);
  if (isGuid(to) || (to.kind === 'pointer' && to.target().kind === 'untyped')) return DOUBTFUL;
  return to.kind === 'variant' ? BY_OPERATOR : undefined;
}

export function fitToVariant(from: Type, to: Type, { dialect }: Module): Fit | undefined {
  const distance = to === VARIANT ? 0 : 1 / 1024;
  const isDirect = from.kind === 'enum' || isInterface(from) || (from.kind === 'array' && from.flavor === 'dynamic');
  if (isDirect) return converts(dialect.typeRules === 'fpc' ? 1 : 7, distance);
  const isScalar = ['integer', 'boolean', 'char', 'float', 'string'].includes(from.kind);
  const isPointer = dialect.typeRules === 'fpc' && (from.kind === 'nil' || isUntypedPointer(from));
  if (!isScalar && !isPointer && !characterOf(from)) return undefined;
  return dialect.typeRules === 'fpc' ? { level: OPERATOR_LEVEL, distance } : converts(7, distance);
}

/** The target types of a conversion from Variant, cheapest first. */
const VARIANT_TARGETS = [
  ...['integer 1', 'unsigned 1', 'unsigned 2', 'integer 2', 'unsigned 4', 'integer 4'],
  ...['single', 'double', 'currency', 'comp', 'extended', 'boolean', 'unicode', 'wide', 'ansi', 'short'],
  ...['integer 8', 'unsigned 8', 'char', 'enum', 'array', 'struct'],
];

export function fitFromVariant(to: Type): Fit | undefined {
  if (to.kind === 'variant') return converts(1);
  if ((to.kind === 'struct' && !isInterface(to)) || (to.kind === 'array' && to.flavor !== 'dynamic')) return undefined;
  let name: string = to.kind === 'float' || to.kind === 'string' ? to.format : to.kind;
  if (to.kind === 'integer') name = `${fitsSigned(to) ? 'integer' : 'unsigned'} ${to.size}`;
  const order = VARIANT_TARGETS.indexOf(name);
  if (order < 0) return undefined;
  return { level: OPERATOR_LEVEL, distance: order + (to.distinctFrom ? 0.5 : 0) };
}
