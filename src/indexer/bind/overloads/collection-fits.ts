// Conversion costs for arrays, sets and `[...]`.

import type { Value } from '../bodies/values.ts';
import type { Module } from '../symbols/module.ts';
import { sameShape, sameType } from '../types/compatibility.ts';
import { type ArrayType, type SetType, type Type, withoutDistinction } from '../types/types.ts';
import { fitValue } from './conversions.ts';
import {
  converts,
  DOUBTFUL,
  EQUAL,
  EXACT,
  type Fit,
  isOpen,
  isUntypedPointer,
  OPERATOR_LEVEL,
  UNSURE,
} from './fits.ts';
import { characterOf } from './scalar-fits.ts';

export function fitSet(from: Type, to: SetType): Fit | undefined {
  if (from.kind === 'brackets') return converts(1);
  if (from.kind !== 'set') return undefined;
  const [first, second] = [from.element(), to.element()];
  if (isOpen(first) || isOpen(second)) return UNSURE;
  const alike =
    first.kind === 'enum' && second.kind === 'enum' ? first.values === second.values : first.kind === second.kind;
  return alike ? EQUAL : undefined;
}

export function fitArray(from: Type, to: ArrayType, { dialect }: Module): Fit | undefined {
  const isDynamic = to.flavor === 'dynamic';
  if (isDynamic && (from.kind === 'nil' || from.kind === 'brackets' || isUntypedPointer(from))) return converts(1);
  const isFreePascal = dialect.typeRules === 'fpc';
  if (from.kind === 'string' && characterOf(to)) return converts(isFreePascal ? 1 : 6);
  if (isFreePascal && (from.kind === 'char' || from.kind === 'pointer')) {
    if (from.kind === 'pointer' && to.flavor === 'static' && sameType(from.target(), to.element())) return converts(1);
    const size = from.kind === 'char' && from.size;
    return size && size === characterOf(to)?.size ? converts(2) : undefined;
  }
  if (from.kind !== 'array') return undefined;
  if (sameShape(from, to)) return EQUAL;
  if (isOpen(from.element()) || isOpen(to.element())) return UNSURE;
  return isFreePascal && isDynamic && sameType(from.element(), to.element()) ? converts(2) : undefined;
}

function sameText(first: Type, second: Type): boolean {
  return first.kind === 'string' && second.kind === 'string' && first.format === 'ansi' && second.format === 'ansi';
}

export function fitOpenArray({ type: from, constant }: Value, to: ArrayType, module: Module): Fit | undefined {
  const element = to.element();
  const same = (type: Type): boolean =>
    sameType(withoutDistinction(type), withoutDistinction(element)) || sameShape(type, element);
  if (from.kind === 'brackets') return converts(1);
  if (from.kind === 'array') {
    const dynamicCost = module.dialect.typeRules === 'fpc' ? 2 : 1;
    if (same(from.element()))
      return from.flavor === to.flavor ? EXACT : converts(from.flavor === 'dynamic' ? dynamicCost : 0);
    if (sameText(from.element(), element)) return converts(dynamicCost);
    if (isOpen(from.element()) || isOpen(element)) return UNSURE;
  }
  if (to.flavor === 'ofConst') return undefined;
  if (typeof constant === 'string' && from.kind === 'string')
    return element.kind === 'char' ? converts(module.dialect.typeRules === 'fpc' ? 1 : 4) : undefined;
  if (same(from) || (from.kind === 'char' && element.kind === 'char' && from.size === element.size))
    return converts(module.dialect.typeRules === 'fpc' ? 3 : 6);
  return element.kind === 'unknown' ? { ...converts(3), unsure: true } : undefined;
}

export function fitBrackets(elements: readonly Value[], to: Type, module: Module): Fit | undefined {
  if (to.kind === 'typeParameter') return UNSURE;
  if (to.kind === 'variant') return DOUBTFUL;
  if (to.kind !== 'set' && (to.kind !== 'array' || to.flavor === 'static')) return undefined;
  if (to.kind === 'array' && elements.some(({ isRange }) => isRange)) return undefined;
  const isFreePascal = module.dialect.typeRules === 'fpc';
  if (to.kind === 'array' && to.flavor === 'ofConst') return isFreePascal ? EQUAL : converts(2);
  const element = to.element();
  const fits = elements.map((value) => fitValue(value, element, module));
  if (!fits.every((fit) => fit !== undefined)) return undefined;
  const unsure = fits.find((fit) => fit.unsure)?.unsure;
  const worst = fits.reduce((level, fit) => Math.max(level, fit.level), 0);
  if (!isFreePascal) {
    const distance = fits.reduce((sum, fit) => sum + fit.distance + Math.min(fit.level, 1), 0);
    const formCost = to.kind === 'set' ? 0.25 : to.flavor === 'dynamic' ? 0.5 : 0;
    return { level: Math.max(1, worst), distance: distance + formCost, unsure };
  }
  if (to.kind === 'set') return { level: elements.length > 0 ? 1 : 2, distance: 1 / 1024, unsure };
  // Building the array is one more step than converting its elements, and a dynamic one is two.
  const steps = to.flavor === 'dynamic' ? 2 : 1;
  const hasText = elements.some(({ type, constant }) => type.kind === 'string' && constant !== undefined);
  const level = Math.max(worst, worst > 0 ? 2 : 1, hasText ? 3 : 0) + steps;
  return { level: Math.min(level, OPERATOR_LEVEL), distance: 0, unsure };
}
