// Free Pascal's conversions among numbers, characters, strings and Variants.
import { RAW_BYTES, stringTypeOf, UTF8, VARIANT } from '../../symbols/builtins.ts';
import type { Module } from '../../symbols/module.ts';
import {
  characterOf,
  type FloatType,
  isDynamicArray,
  isGuid,
  isInterface,
  isUntypedPointer,
  type OrdinalType,
  type StringType,
  type Type,
  withoutDistinction,
} from '../../types/types.ts';
import { fitsSigned } from '../conversions.ts';
import { converts, DOUBTFUL, EQUAL, type Fit, fitAt, OPERATOR_LEVEL } from '../fits.ts';

export function fitInteger(from: OrdinalType, to: OrdinalType): Fit {
  if (from.min < to.min || from.max > to.max) return converts(storedAlike(from, to) ? 1 : 3);
  const changesSign = from.min < 0n !== to.min < 0n;
  return converts(0, Number(from.min - to.min + to.max - from.max), Number(changesSign));
}

export function fitBoolean(from: OrdinalType, to: OrdinalType): Fit {
  if (withoutDistinction(from) === withoutDistinction(to)) return EQUAL;
  return converts(withoutDistinction(to).name === 'Boolean' ? 3 : 1);
}

export function fitCharacter(from: OrdinalType, to: OrdinalType): Fit {
  if (from.size > to.size) return converts(3);
  return from.size === to.size && from.min >= to.min && from.max <= to.max ? EQUAL : converts(1);
}

export function isSubrangeOf(part: Type, whole: Type): boolean {
  if ((part.kind !== 'integer' && part.kind !== 'char') || whole.kind !== part.kind || part.name) return false;
  if (part.distinctFrom || whole.distinctFrom || part.min < whole.min || part.max > whole.max) return false;
  return part.kind === 'char' ? part.size === whole.size : storedAlike(part, whole);
}

function storedAlike(first: OrdinalType, second: OrdinalType): boolean {
  return first.size === second.size && fitsSigned(first) === fitsSigned(second);
}

const PRECISIONS: Record<FloatType['format'], number> = { single: 1, currency: 1, comp: 1, double: 2, extended: 4 };
const PRECISION_LOSS_WEIGHT = 16;

/** The costs to and from the two formats that are stored as integers. */
const FIXED_POINT_COSTS: Record<FloatType['format'], Partial<Record<FloatType['format'], number>>> = {
  single: { currency: 1, comp: 1 },
  double: { currency: 1, comp: 1 },
  extended: { currency: 2, comp: 2 },
  currency: { extended: 1, comp: 1, double: 2, single: 3 },
  comp: { extended: 1, double: 1, currency: 1, single: 2 },
};

export function fitFloat(from: Type, to: FloatType): Fit | undefined {
  if (from.kind === 'integer') return converts(to.format === 'single' ? 3 : 4);
  if (from.kind !== 'float') return undefined;
  const fixedPointCost = FIXED_POINT_COSTS[from.format][to.format];
  if (fixedPointCost) return converts(fixedPointCost);
  const gain = PRECISIONS[to.format] - PRECISIONS[from.format];
  return converts(0, gain >= 0 ? gain : -gain * PRECISION_LOSS_WEIGHT);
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

/** Among equals, the ordinary string type of each width is preferred. */
function toText(cost: number, { format, detail, distinctFrom }: StringType): Fit {
  return converts(
    cost,
    0,
    Number(format === 'wide' || distinctFrom !== undefined || (format === 'ansi' && detail !== 0)),
  );
}

export function fitString(from: Type, to: StringType): Fit | undefined {
  if (from.kind === 'string') {
    const cost = FROM_STRING[from.format][to.format];
    if (to.format !== 'ansi' || from.format === 'unicode' || from.format === 'wide') return toText(cost, to);
    const keepsBytes = from.detail === to.detail || from.detail === RAW_BYTES || to.detail === RAW_BYTES;
    if (from.format === 'ansi' && keepsBytes) return toText(0, to);
    return converts(cost + (to.detail === UTF8 ? 0 : to.detail === 0 && !to.distinctFrom ? 1 : 2));
  }
  if (from.kind !== 'char' && from.kind !== 'pointer' && from.kind !== 'array') return undefined;
  const character = from.kind === 'char' ? from : characterOf(from);
  return character && toText(FROM_CHARACTERS[from.kind][character.size === 1 ? 0 : 1][to.format], to);
}

/** A literal has no string type yet: it matches the type that `string` means, and converts to the others. */
export function fitTextConstant(from: StringType, to: Type, { dialect }: Module): Fit | undefined {
  const natural = stringTypeOf(dialect);
  const isWide = from.format === 'unicode';
  if (to.kind === 'string') {
    if (from !== natural || isWide) return from === to ? EQUAL : fitString(from, to);
    if (to.format === natural.format) return toText(0, to);
    return toText(to.format === 'ansi' || to.format === 'short' ? 1 : 3, to);
  }
  const character = characterOf(to);
  if (character && to.kind === 'array') return converts(1);
  if (character) return converts((character.size === 2) === isWide ? 2 : 3, isWide ? -1 : 0);
  if (isGuid(to) || isUntypedPointer(to)) return DOUBTFUL;
  return to.kind === 'variant' ? fitAt(OPERATOR_LEVEL) : undefined;
}

export function fitToVariant(from: Type, to: Type): Fit | undefined {
  const oddity = Number(to !== VARIANT);
  const isDirect = from.kind === 'enum' || isInterface(from) || isDynamicArray(from);
  if (isDirect) return converts(1, 0, oddity);
  const isScalar = ['integer', 'boolean', 'char', 'float', 'string', 'nil'].includes(from.kind);
  return isScalar || isUntypedPointer(from) || characterOf(from) ? fitAt(OPERATOR_LEVEL, 0, 0, oddity) : undefined;
}

/** Where a Variant is the only argument, the order of the types that it converts to. */
const VARIANT_TARGETS = [
  ...['integer 1', 'unsigned 1', 'unsigned 2', 'integer 2', 'unsigned 4', 'integer 4'],
  ...['single', 'double', 'currency', 'comp', 'extended', 'boolean', 'untyped', 'unicode', 'wide', 'ansi', 'short'],
  ...['integer 8', 'unsigned 8', 'char', 'enum', 'array', 'struct'],
];
export const VARIANT_SCALE = 'variant';

export function fitFromVariant(to: Type): Fit | undefined {
  if (to.kind === 'variant') return to === VARIANT ? converts(1) : fitAt(OPERATOR_LEVEL, -1);
  const isDirect = to.kind === 'enum' || isInterface(to) || isDynamicArray(to);
  if (!isDirect && !['integer', 'boolean', 'char', 'float', 'string'].includes(to.kind)) return undefined;
  return onVariantScale(isDirect ? converts(1) : fitAt(OPERATOR_LEVEL), to);
}

export function onVariantScale(fit: Fit, to: Type): Fit {
  let name: string = to.kind === 'float' || to.kind === 'string' ? to.format : to.kind;
  if (to.kind === 'integer') name = `${fitsSigned(to) ? 'integer' : 'unsigned'} ${to.size}`;
  return { ...fit, scale: VARIANT_SCALE, family: VARIANT_TARGETS.indexOf(name), oddity: Number(!!to.distinctFrom) };
}
