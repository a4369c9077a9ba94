// Delphi's conversions from numbers: the nearest type that keeps every value, or else the one that loses least.
import type { Value } from '../../bodies/values.ts';
import type { Module } from '../../symbols/module.ts';
import { type FloatType, isUntypedPointer, type OrdinalType, type Type } from '../../types/types.ts';
import { fitsSigned } from '../conversions.ts';
import { EQUAL, type Fit, fitAt } from '../fits.ts';
import { lossless, lossy, TO_VARIANT } from './levels.ts';

type NumberType = OrdinalType | FloatType;

const LOSSY = { real: 0, integer: 1, typedPointer: 2, pointer: 3 };
/** The places of the reals, after the eight integers. Currency and Comp tie with Single. */
const WIDENING: Record<FloatType['format'], number> = { single: 8, currency: 8, comp: 8, double: 9, extended: 10 };

export function fitNumber(from: NumberType, to: Type, value: Value, module: Module): Fit | undefined {
  if (to.kind === 'variant') return TO_VARIANT;
  if (to.kind === 'float') return fitReal(from, to, module);
  if (from.kind === 'float') return undefined;
  const { constant } = value;
  if (to.kind === 'pointer' && constant === 0n) return lossy(isUntypedPointer(to) ? LOSSY.pointer : LOSSY.typedPointer);
  if (to.kind !== 'integer') return undefined;
  // A constant is ranked by its value.
  const [min, max] = typeof constant === 'bigint' ? [constant, constant] : [from.min, from.max];
  const isWidened = constant === undefined && from.size < 8 && to.size === 8;
  if (!isWidened && (min < to.min || max > to.max)) return lossyNumber(to, module);
  const needsNoConversion = constant !== undefined && to.size < 8;
  return needsNoConversion ? fitAt(EQUAL.level, 0, placeOf(to), oddityOf(to)) : lossless(0, placeOf(to), oddityOf(to));
}

/** By width, and signed before unsigned: ShortInt is 0, and UInt64 is 7. */
function placeOf(type: OrdinalType): number {
  return 2 * Math.log2(type.size) + Number(type.min >= 0n && !(type.size > 1 && fitsSigned(type)));
}

function oddityOf({ distinctFrom, name }: NumberType): number {
  return Number(distinctFrom !== undefined || name === undefined);
}

function fitReal(from: NumberType, to: FloatType, module: Module): Fit {
  if (keepsValue(from, to, module)) {
    const isSame = from.kind === 'float' && from.format === to.format;
    return lossless(0, isSame ? 0 : WIDENING[to.format], oddityOf(to));
  }
  // From a binary real, Currency and Comp tie with the next narrower one.
  const narrower = from.kind === 'float' && !isFixedPoint(from) && isFixedPoint(to);
  return narrower ? lossy(LOSSY.real, from.format === 'extended' ? 2 : 3) : lossyNumber(to, module);
}

function isFixedPoint({ format }: FloatType): boolean {
  return format === 'currency' || format === 'comp';
}

function keepsValue(from: NumberType, to: FloatType, module: Module): boolean {
  if (from.kind !== 'float') return from.size < 8 || to.format === 'comp';
  if (from.format === to.format) return true;
  if (isFixedPoint(from)) return to.format === 'extended' && hasLongExtended(module);
  return !isFixedPoint(to) && WIDENING[to.format] > WIDENING[from.format];
}

function hasLongExtended({ facts }: Module): boolean {
  return facts.compiler.extendedSize > 8;
}

/** The reals before the integers, each the widest first. */
export function lossyNumber(to: NumberType, module: Module): Fit {
  if (to.kind !== 'float') return lossy(LOSSY.integer, -placeOf(to), oddityOf(to));
  const places = { extended: hasLongExtended(module) ? 0 : 1, currency: 1, comp: 1, double: 2, single: 3 };
  return lossy(LOSSY.real, places[to.format], oddityOf(to));
}
