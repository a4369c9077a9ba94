// The scale of conversion costs that ranks overload candidates. A "fit" is the cost of passing one argument.
//
// The levels equal Free Pascal's. They are facts about how that compiler ranks overloads, checked by probing Free
// Pascal 3.2.2: overloads-by-compiler.test.ts compiles generated calls and compares the choices.
import type { Type } from '../types/types.ts';

export interface Fit {
  /** 0 is the identical type, 1 a compatible one that needs no conversion; from 2 on, ever costlier conversions. */
  level: number;
  /** Breaks ties within a level: the gap in range, precision or class depth. */
  distance: number;
  /** Breaks what ties are left. */
  changesSign?: true;
  /** The result depends on an unknown type. */
  unsure?: true;
}

export const OPERATOR_LEVEL = 10;
export const EXACT: Fit = { level: 0, distance: 0 };
export const EQUAL: Fit = { level: 1, distance: 0 };
export const UNSURE: Fit = { level: 1, distance: 0, unsure: true };
export const BY_OPERATOR: Fit = { level: OPERATOR_LEVEL, distance: 0 };
/** Worse than any conversion. For what a compiler probably rejects: rejecting it wrongly would report a false error. */
export const DOUBTFUL: Fit = { level: OPERATOR_LEVEL + 1, distance: 0 };

/** A conversion of the given cost, from 1 to 8; one of cost 0 counts as equal. */
export function converts(cost: number, distance = 0): Fit {
  return { level: cost + 1, distance };
}

/** An unknown type or a type parameter, which could be any type. */
export function isOpen(type: Type): boolean {
  return type.kind === 'unknown' || type.kind === 'typeParameter';
}

export function isUntypedPointer(type: Type): boolean {
  return type.kind === 'pointer' && type.target().kind === 'untyped';
}
