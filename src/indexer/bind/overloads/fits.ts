// A "fit" says how well one argument suits one parameter. Each compiler has its own fits, and its own way to compare them.
import type { Value } from '../bodies/values.ts';
import type { Module } from '../symbols/module.ts';
import type { PascalSymbol } from '../symbols/symbols.ts';
import type { ProceduralType, Type } from '../types/types.ts';

/** Compared in this order, the smaller first. */
export interface Fit {
  /** 0 is the identical type, 1 one that needs no conversion; from 2 on, ever costlier conversions. */
  level: number;
  /** Fits of one level cannot be compared if their scales differ. */
  scale?: string | undefined;
  /** The kind of target, within the level. */
  family: number;
  /** The gap in range, precision or class depth. */
  distance: number;
  /** Delphi: the conversion within this one, to an array's element or through `operator`. */
  inner?: Fit;
  operator?: PascalSymbol;
  /** Prefers the ordinary type to its variants. For Delphi it only tells the likelier of two. */
  oddity: number;
  /** The result depends on an unknown type. */
  unsure?: true | undefined;
}

/** One compiler's conversions. Each gives undefined where there is none. */
export interface Ranking {
  /** Between two known types that are not identical. */
  fit(from: Type, to: Type, value: Value, module: Module): Fit | undefined;
  /** To a `var` or `out` parameter of a known type that is not identical. */
  fitVariable(value: Value, to: Type, module: Module): Fit | undefined;
  fitUntyped(value: Value): Fit;
  fitBrackets(elements: readonly Value[], to: Type, module: Module): Fit | undefined;
  /** A routine, as a value of a type with its signature. */
  fitRoutine(to: ProceduralType, isAddressed: boolean, module: Module): Fit;
  /** A procedural value that is called, given the fit of its result. */
  fitResult(result: Fit): Fit;
  /** Through a conversion operator, given the fits to its parameter and from its result. */
  fitOperator(input: Fit, output: Fit, operator: PascalSymbol): Fit;
  /** Of the fits of two routines: negative if the first is better, 0 for a tie, undefined if it is not known. */
  compare(first: readonly Fit[], second: readonly Fit[]): number | undefined;
}

export function fitAt(level: number, family = 0, distance = 0, oddity = 0): Fit {
  return { level, family, distance, oddity };
}

export const OPERATOR_LEVEL = 10;
export const EXACT = fitAt(0);
export const EQUAL = fitAt(1);
export const UNSURE: Fit = { ...EQUAL, unsure: true };
/** Worse than any conversion. For what a compiler probably rejects: rejecting it wrongly would report a false error. */
export const DOUBTFUL = fitAt(OPERATOR_LEVEL + 3);

export function isAccepted(fit: Fit | undefined): fit is Fit {
  return fit !== undefined && fit.level < DOUBTFUL.level;
}

export function countAt(fits: readonly Fit[], level: number): number {
  let count = 0;
  for (const fit of fits) if (fit.level === level) count++;
  return count;
}

/** Fewer of the costliest conversions first; then the smaller sum of each further field. */
export function compareTotals(first: readonly Fit[], second: readonly Fit[]): number {
  for (let level = DOUBTFUL.level; level > 0; level--) {
    const difference = countAt(first, level) - countAt(second, level);
    if (difference !== 0) return difference;
  }
  const gap = (field: 'family' | 'distance' | 'oddity'): number =>
    first.reduce((sum, fit, i) => sum + (fit[field] - (second[i]?.[field] ?? 0)), 0);
  return gap('family') || gap('distance') || gap('oddity');
}

/** An unknown type or a type parameter, which could be any type. */
export function isOpen(type: Type): boolean {
  return type.kind === 'unknown' || type.kind === 'typeParameter';
}

/** Free Pascal's conversion of a given cost, from 1 to 8; one of cost 0 counts as equal. */
export function converts(cost: number, distance = 0, oddity = 0): Fit {
  return fitAt(cost + 1, 0, distance, oddity);
}
