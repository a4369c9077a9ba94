// How Free Pascal ranks conversions: the fewest of the costliest win, and then the smallest sum of distances.
//
// The levels and distances in this folder equal that compiler's. The models that wrote it know Free Pascal's published
// source, and overloads-by-compiler.test.ts compares them with what version 3.2.2 chooses in generated calls.
import type { Value } from '../../bodies/values.ts';
import { UNTYPED } from '../../symbols/builtins.ts';
import type { Module } from '../../symbols/module.ts';
import { isClass, isDynamicArray, isInterface, isOpenArray, isUntypedPointer, type Type } from '../../types/types.ts';
import { fitSet, isTextConstant, sameElement } from '../conversions.ts';
import {
  compareTotals,
  converts,
  DOUBTFUL,
  EQUAL,
  EXACT,
  type Fit,
  fitAt,
  OPERATOR_LEVEL,
  type Ranking,
} from '../fits.ts';
import { fitArray, fitBrackets, fitOpenArray } from './collections.ts';
import { fitClassReference, fitPointer, fitProcedural, fitReference, fitStruct } from './references.ts';
import {
  fitBoolean,
  fitCharacter,
  fitFloat,
  fitFromVariant,
  fitInteger,
  fitString,
  fitTextConstant,
  fitToVariant,
  onVariantScale,
  VARIANT_SCALE,
} from './scalars.ts';

export const freePascalRanking: Ranking = {
  fit,
  fitVariable,
  fitUntyped,
  fitBrackets: (elements, to, module) => fitBrackets(elements, to, module),
  fitRoutine: (to, isAddressed, { dialect }) => {
    if (to.flavor === 'reference') return converts(1);
    return isAddressed && !dialect.bareRoutineValues ? EXACT : EQUAL;
  },
  // It is called for a result that needs converting only if nothing else fits.
  fitResult: ({ level, distance }) =>
    level <= EQUAL.level && distance === 0 ? EQUAL : fitAt(OPERATOR_LEVEL, level, distance),
  fitOperator: (input, output) => fitAt(OPERATOR_LEVEL, output.level, input.level),
  compare,
};

function compare(first: readonly Fit[], second: readonly Fit[]): number {
  const [own, other] = [first[0], second[0]];
  const isLoneVariant = first.length === 1 && own?.scale === VARIANT_SCALE && other?.scale === VARIANT_SCALE;
  return (isLoneVariant && own.family - other.family) || compareTotals(first, second);
}

function fitUntyped({ type, pending }: Value): Fit {
  if (type.kind === 'variant') return onVariantScale(converts(6), UNTYPED);
  return pending?.kind === 'brackets' ? converts(0, 0, 1) : converts(6);
}

function fit(from: Type, to: Type, value: Value, module: Module): Fit | undefined {
  if (isOpenArray(to)) return fitOpenArray(from, to, value);
  if (from.kind === 'string' && isTextConstant(value)) return fitTextConstant(from, to, module);
  if (from.kind === 'variant') return fitFromVariant(to);
  switch (to.kind) {
    case 'integer':
      return from.kind === 'integer' ? fitInteger(from, to) : undefined;
    case 'boolean':
      return from.kind === 'boolean' ? fitBoolean(from, to) : undefined;
    case 'char':
      return from.kind === 'char' ? fitCharacter(from, to) : undefined;
    case 'enum':
      return from.kind === 'enum' && from.values === to.values ? converts(1) : undefined;
    case 'float':
      return fitFloat(from, to);
    case 'string':
      return fitString(from, to);
    case 'pointer':
      return fitPointer(from, to, value, module);
    case 'array':
      return fitArray(from, to);
    case 'set':
      return fitSet(from, to, EQUAL);
    case 'procedural':
      return fitProcedural(from, to, module);
    case 'struct':
      if (from.kind === 'struct') return fitStruct(from, to, 1);
      if (from.kind === 'procedural' && from.flavor === 'reference' && isInterface(to)) return converts(2);
      return isClass(to) || isInterface(to) ? fitReference(from, module) : undefined;
    case 'classReference':
      if (from.kind === 'classReference') return fitClassReference(from.target(), to.target(), module);
      return fitReference(from, module);
    case 'variant':
      return fitToVariant(from, to);
    case 'file':
      return from.kind === 'file' ? (from.flavor === to.flavor ? EQUAL : converts(1)) : undefined;
    default:
      return undefined;
  }
}

function fitVariable({ type: from }: Value, to: Type, module: Module): Fit | undefined {
  if (from.kind === 'string' && to.kind === 'string') {
    if (from.format !== to.format) return undefined;
    return from.detail === to.detail ? EQUAL : DOUBTFUL;
  }
  if (sameElement(from, to)) return EQUAL;
  if (to.kind === 'array' && to.flavor === 'open') return fitOpenArray(from, to, { type: from });
  if (isDynamicArray(from) && isUntypedPointer(to)) return DOUBTFUL;
  if (from.kind !== to.kind) return undefined;
  if (from.kind === 'integer' && to.kind === 'integer') {
    if (from.min === to.min && from.max === to.max) return EQUAL;
    return from.size === to.size ? DOUBTFUL : undefined;
  }
  if (from.kind === 'struct' && to.kind === 'struct') return fitStruct(from, to, 2);
  if (from.kind === 'array' || from.kind === 'set' || from.kind === 'procedural')
    return fit(from, to, { type: from }, module);
  return from.kind === 'pointer' || from.kind === 'file' || from.kind === 'variant' ? converts(1) : undefined;
}
