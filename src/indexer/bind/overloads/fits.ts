// The scale on which conversions are ranked. Free Pascal's costs are measured; see overloads-by-compiler.test.ts.
import type { Type } from '../types/types.ts';

export interface Fit {
  /** 0 is the very type, 1 an equal one; from 2 on, ever costlier conversions. */
  level: number;
  /** Breaks ties within a level: the gap in range, precision or class depth. */
  distance: number;
  /** Breaks what ties are left. */
  changesSign?: true;
  /** Something unknown decides whether it fits. */
  unsure?: true;
}

export const OPERATOR_LEVEL = 10;
export const EXACT: Fit = { level: 0, distance: 0 };
export const EQUAL: Fit = { level: 1, distance: 0 };
export const UNSURE: Fit = { level: 1, distance: 0, unsure: true };
export const BY_OPERATOR: Fit = { level: OPERATOR_LEVEL, distance: 0 };
/** Worse than any conversion, for what a compiler should refuse: a wrong refusal would be a false error. */
export const DOUBTFUL: Fit = { level: OPERATOR_LEVEL + 1, distance: 0 };

/** A conversion of the given cost, from 1 to 8; one of cost 0 counts as equal. */
export function converts(cost: number, distance = 0): Fit {
  return { level: cost + 1, distance };
}

/** It could turn out to be any type. */
export function isOpen(type: Type): boolean {
  return type.kind === 'unknown' || type.kind === 'typeParameter';
}

export function isUntypedPointer(type: Type): boolean {
  return type.kind === 'pointer' && type.target().kind === 'untyped';
}
