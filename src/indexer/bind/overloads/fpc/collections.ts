// Free Pascal's conversions to arrays, and those of `[...]`.

import type { Value } from '../../bodies/values.ts';
import { RAW_BYTES } from '../../symbols/builtins.ts';
import type { Module } from '../../symbols/module.ts';
import { sameShape, sameType } from '../../types/compatibility.ts';
import { type ArrayType, characterOf, isUntypedPointer, type Type } from '../../types/types.ts';
import { fitValue, isTextConstant, MAY_BE_ELEMENT, sameElement } from '../conversions.ts';
import { converts, DOUBTFUL, EQUAL, EXACT, type Fit, fitAt, isOpen, OPERATOR_LEVEL, UNSURE } from '../fits.ts';
import { onVariantScale } from './scalars.ts';

export function fitArray(from: Type, to: ArrayType): Fit | undefined {
  const isDynamic = to.flavor === 'dynamic';
  if (isDynamic && (from.kind === 'nil' || from.kind === 'brackets' || isUntypedPointer(from))) return converts(1);
  if (from.kind === 'string' && characterOf(to)) return converts(1);
  if (from.kind === 'pointer' && to.flavor === 'static' && sameType(from.target(), to.element())) return converts(1);
  if (from.kind === 'char') return from.size === characterOf(to)?.size ? converts(2) : undefined;
  if (from.kind !== 'array') return undefined;
  if (sameShape(from, to)) return EQUAL;
  if (isOpen(from.element()) || isOpen(to.element())) return UNSURE;
  return isDynamic && sameType(from.element(), to.element()) ? converts(2) : undefined;
}

function sameText(first: Type, second: Type): boolean {
  return first.kind === 'string' && second.kind === 'string' && first.format === 'ansi' && second.format === 'ansi';
}

export function fitOpenArray(from: Type, to: ArrayType, value: Value): Fit | undefined {
  const element = to.element();
  if (from.kind === 'brackets') return converts(1);
  if (from.kind === 'array') {
    if (sameElement(from.element(), element))
      return from.flavor === to.flavor ? EXACT : converts(from.flavor === 'dynamic' ? 2 : 0);
    if (sameText(from.element(), element)) return converts(2);
    if (isOpen(from.element()) || isOpen(element)) return UNSURE;
  }
  if (to.flavor === 'ofConst') return undefined;
  if (isTextConstant(value)) return element.kind === 'char' ? converts(1) : undefined;
  if (from.kind === 'variant' && sameElement(from, element)) return onVariantScale(converts(3), to);
  const isRaw = [from, element].some((type) => type.kind === 'string' && type.detail === RAW_BYTES);
  if (isRaw && sameText(from, element)) return converts(3);
  if (sameElement(from, element) || (from.kind === 'char' && element.kind === 'char' && from.size === element.size))
    return converts(3);
  return element.kind === 'unknown' ? MAY_BE_ELEMENT : undefined;
}

export function fitBrackets(elements: readonly Value[], to: Type, module: Module): Fit | undefined {
  if (to.kind === 'variant') return DOUBTFUL;
  if (to.kind !== 'set' && (to.kind !== 'array' || to.flavor === 'static')) return undefined;
  if (to.kind === 'array' && elements.some(({ isRange }) => isRange)) return undefined;
  if (to.kind === 'array' && to.flavor === 'ofConst') return EQUAL;
  const fits = elements.map((value) => fitValue(value, to.element(), module));
  if (!fits.every((fit) => fit !== undefined)) return undefined;
  const unsure = fits.find((fit) => fit.unsure)?.unsure;
  if (to.kind === 'set') return { unsure, ...converts(elements.length > 0 ? 0 : 1, 0, 2) };
  const worst = fits.reduce((level, fit) => Math.max(level, fit.level), 0);
  // Building the array is one more step than converting its elements, and a dynamic one is two.
  const steps = to.flavor === 'dynamic' ? 2 : 1;
  const level = Math.max(worst, worst > 0 ? 2 : 1, elements.some(isTextConstant) ? 3 : 0) + steps;
  return { unsure, ...fitAt(Math.min(level, OPERATOR_LEVEL)) };
}
