// Delphi's conversions from strings, characters, and pointers to and arrays of characters.
import type { Value } from '../../bodies/values.ts';
import { charTypeOf, RAW_BYTES, UTF8 } from '../../symbols/builtins.ts';
import type { Module } from '../../symbols/module.ts';
import {
  characterOf,
  isGuid,
  isUntypedPointer,
  type StringType,
  type Type,
  withoutDistinction,
} from '../../types/types.ts';
import { DOUBTFUL, EQUAL, type Fit, fitAt } from '../fits.ts';
import { lossless, lossy, onScale, TO_VARIANT } from './levels.ts';

/** The families of targets that keep every character, and of those that may not. */
const LOSSLESS = { sameWidth: 0, short: 1, widened: 2, pointer: 3 };
const LOSSY = { pointer: 0, ansi: 1, short: 2, array: 3 };

export function fitText(from: Type, to: Type, value: Value, module: Module): Fit | undefined {
  const isWide =
    from.kind === 'string' ? isWideString(from) : (from.kind === 'char' ? from : characterOf(from))?.size === 2;
  const isConstant = value.constant !== undefined;
  if (to.kind === 'variant') return TO_VARIANT;
  if (to.kind === 'string') {
    // A pointer type of the program's own is no string, whatever it points to.
    if (from.kind === 'pointer' && from.symbol && !withoutDistinction(from).name) return DOUBTFUL;
    const isNatural = isConstant && !to.distinctFrom && to.format === (isWide ? 'unicode' : 'ansi') && to.detail === 0;
    if (isNatural && isWide === (charTypeOf(module.dialect).size === 2))
      return fitAt(EQUAL.level, Number(from.kind === 'char'));
    return isWide ? fromWide(from, to) : fromNarrow(from, to);
  }
  if (from.kind === 'char' && to.kind === 'char') {
    if (from.size === to.size) return to.name || isConstant ? EQUAL : lossy();
    return isConstant ? lossless(LOSSLESS.pointer) : DOUBTFUL;
  }
  const character = characterOf(to);
  if (character && to.kind === 'array') return isConstant ? lossy(LOSSY.array) : DOUBTFUL;
  if (!isConstant) return undefined;
  if (!character) return from.kind === 'string' && (isGuid(to) || isUntypedPointer(to)) ? DOUBTFUL : undefined;
  if (!isWide) return onScale('narrow constant', lossless(character.size));
  return character.size === 2 ? lossless(LOSSLESS.pointer) : lossy(LOSSY.pointer);
}

function isWideString({ format }: StringType): boolean {
  return format === 'unicode' || format === 'wide';
}

function oddityOf({ distinctFrom }: StringType): number {
  return Number(distinctFrom !== undefined);
}

function fromWide(from: Type, to: StringType): Fit {
  if (!isWideString(to)) return lossy(to.format === 'short' ? LOSSY.short : LOSSY.ansi, 0, oddityOf(to));
  const isOwnFormat = to.format === (from.kind === 'string' ? from.format : 'unicode');
  return lossless(LOSSLESS.sameWidth, Number(!isOwnFormat), oddityOf(to));
}

function fromNarrow(from: Type, to: StringType): Fit {
  if (isWideString(to)) return lossless(LOSSLESS.widened, Number(to.format === 'wide'), oddityOf(to));
  if (to.format === 'short') {
    if (from.kind === 'string' && from.format === 'short' && from.detail <= to.detail) return EQUAL;
    return from.kind === 'char' ? lossless(LOSSLESS.short) : lossy(LOSSY.short);
  }
  const page = from.kind === 'string' && from.format === 'ansi' ? from.detail : undefined;
  // UTF8String and RawByteString lose no character of any code page.
  const takesAll = to.detail === UTF8 || to.detail === RAW_BYTES;
  const distance = to.detail === page ? -1 : Number(!takesAll && page !== UTF8);
  return lossless(LOSSLESS.sameWidth, distance, oddityOf(to));
}

export function textFromVariant(to: StringType): Fit {
  return lossy(['wide', 'unicode', 'ansi', 'short'].indexOf(to.format), 0, oddityOf(to));
}
