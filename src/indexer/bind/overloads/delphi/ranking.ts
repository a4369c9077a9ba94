// How Delphi ranks conversions: argument by argument, each on a ranking that its own type sets.
//
// The facts in this folder are those that SkliarOleksandr/object-pascal-spec, section 6.3.1, measured with Delphi 13.
// Where it gives no order, two fits tie, and the call is left open.
import type { Value } from '../../bodies/values.ts';
import { RAW_BYTES } from '../../symbols/builtins.ts';
import type { Module } from '../../symbols/module.ts';
import type { PascalSymbol } from '../../symbols/symbols.ts';
import { sameType } from '../../types/compatibility.ts';
import {
  characterOf,
  isDynamicArray,
  isInterface,
  isOpenArray,
  isUntypedPointer,
  type Type,
} from '../../types/types.ts';
import { fitSet, sameElement } from '../conversions.ts';
import { countAt, DOUBTFUL, EQUAL, EXACT, type Fit, fitAt, type Ranking } from '../fits.ts';
import { fitArray, fitBrackets, fitOpenArray, sameArray } from './collections.ts';
import { compareFits, LEVEL, lossless, lossy, onScale, TO_VARIANT, worse } from './levels.ts';
import { fitNumber, lossyNumber } from './numbers.ts';
import { fitReference, fitRoutine } from './references.ts';
import { fitText, textFromVariant } from './text.ts';

export const delphiRanking: Ranking = {
  fit,
  fitVariable,
  fitUntyped: ({ type, isComputed }) => (isComputed || type.kind === 'nil' ? DOUBTFUL : fitAt(LEVEL.untyped)),
  fitBrackets: (elements, to, module) => fitBrackets(elements, to, module),
  fitRoutine: (to, isAddressed) => fitRoutine(to, isAddressed),
  fitResult: (result) => (result === EXACT ? EQUAL : result),
  fitOperator,
  compare,
};

function fit(from: Type, to: Type, value: Value, module: Module): Fit | undefined {
  if (isOpenArray(to)) return fitOpenArray(from, to, value);
  if (from.kind === 'variant') return fitFromVariant(to, module);
  if (from.kind === 'integer' || from.kind === 'float') return fitNumber(from, to, value, module);
  if (from.kind === 'string' || from.kind === 'char' || (to.kind === 'string' && characterOf(from)))
    return fitText(from, to, value, module);
  if (to.kind === 'variant') {
    if (from.kind === 'boolean' || from.kind === 'enum' || isInterface(from)) return TO_VARIANT;
    return isDynamicArray(from) ? TO_VARIANT : characterOf(from) && DOUBTFUL;
  }
  if (from.kind === 'boolean' && to.kind === 'boolean') return to.size < from.size ? lossy() : lossless();
  if (from.kind === 'enum' && to.kind === 'enum' && from.values === to.values) return to.bounds ? lossy() : lossless();
  if (from.kind === 'file' && to.kind === 'file') return from.flavor === to.flavor ? EQUAL : DOUBTFUL;
  if (to.kind === 'set') return fitSet(from, to, lossless());
  return to.kind === 'array' ? fitArray(from, to, value) : fitReference(from, to, value, module);
}

/** Its conversions to numbers, to strings and to the rest cannot be compared with each other. */
function fitFromVariant(to: Type, module: Module): Fit | undefined {
  if (to.kind === 'variant') return TO_VARIANT;
  if (isInterface(to)) return lossless();
  if (to.kind === 'integer' || to.kind === 'float') return onScale('number', lossyNumber(to, module));
  if (to.kind === 'string') return onScale('text', textFromVariant(to));
  return isDynamicArray(to) || ['boolean', 'char', 'enum'].includes(to.kind) ? lossy() : undefined;
}

/** Only the identical type will do. A near miss stays a last resort, as a declaration that we read may be inexact. */
function fitVariable(value: Value, to: Type): Fit | undefined {
  const { type: from } = value;
  if (isOpenArray(to)) return fitOpenArray(from, to, value);
  if (sameArray(from, to) || (from.generic && sameType(from, to))) return EXACT;
  if (from.kind === 'string' && to.kind === 'string') {
    if (from.format !== to.format) return undefined;
    // RawByteString takes any code page, and an open ShortString any length.
    return to.name === 'ShortString' || to.detail === RAW_BYTES ? lossless() : DOUBTFUL;
  }
  if (from.kind === 'file' && to.kind === 'file' && to.flavor === 'untyped' && from.flavor === 'typed')
    return lossless();
  if (sameElement(from, to) || (from.kind === 'array' && isUntypedPointer(to))) return DOUBTFUL;
  if (from.kind !== to.kind) return undefined;
  return 'size' in from && 'size' in to && from.size !== to.size ? undefined : DOUBTFUL;
}

/** Different operators are compared by the kind of their built-in part alone. */
function fitOperator(input: Fit, output: Fit, operator: PascalSymbol): Fit {
  const inner = worse(input, output);
  if (inner.level >= LEVEL.lossy) return { inner, operator, ...fitAt(LEVEL.lossyOperator) };
  const family = inner.level === LEVEL.lossless ? inner.family : 0;
  return { inner, operator, ...fitAt(LEVEL.operator, Math.max(inner.level, EQUAL.level), family) };
}

/** A routine wins if no argument fits it worse, or if it is worse only without loss and the other loses a value. */
function compare(first: readonly Fit[], second: readonly Fit[]): number | undefined {
  const doubts = countAt(first, DOUBTFUL.level) - countAt(second, DOUBTFUL.level);
  if (doubts !== 0) return doubts;
  const orders = first.map((fit, i) => compareFits(fit, second[i] ?? EXACT));
  const ownWorse = first.filter((_, i) => (orders[i] ?? 0) > 0);
  const otherWorse = second.filter((_, i) => (orders[i] ?? 0) < 0);
  if (ownWorse.length === 0 || otherWorse.length === 0) return ownWorse.length - otherWorse.length;
  const keepsAll = (fits: readonly Fit[]): boolean => fits.every(({ level }) => level <= LEVEL.variant);
  const loses = (fits: readonly Fit[]): boolean => fits.some(({ level }) => level >= LEVEL.lossy);
  if (keepsAll(ownWorse) && loses(otherWorse)) return -1;
  return keepsAll(otherWorse) && loses(ownWorse) ? 1 : undefined;
}
