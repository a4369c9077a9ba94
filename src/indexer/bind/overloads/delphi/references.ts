// Delphi's conversions among pointers, objects, interfaces, classes and procedural values. None of them loses anything.
import type { Value } from '../../bodies/values.ts';
import type { Module } from '../../symbols/module.ts';
import { sameType } from '../../types/compatibility.ts';
import { lineageOf, listedInterfacesOf } from '../../types/heritage.ts';
import {
  characterOf,
  isClass,
  isGuid,
  isInterface,
  isUntypedPointer,
  type PointerType,
  type ProceduralType,
  type StructType,
  type Type,
} from '../../types/types.ts';
import { acceptsSignature, fitDirectly, mayBeRelated, sameBase, sameModifiers, stepsUp } from '../conversions.ts';
import { DOUBTFUL, EQUAL, EXACT, type Fit, isOpen, UNSURE } from '../fits.ts';
import { lossless } from './levels.ts';

/** The families of targets for `nil` and for an untyped pointer, best first. */
export const FROM_POINTER = { pointer: 0, element: 1, routine: 2, descendant: 3, class: 4, object: 5 };
export const FROM_NIL = { pointer: 0, routine: 1, object: 2, interface: 3, class: 4, array: 5 };
/** A routine as a value comes before any conversion of its result, which start at 0. */
const FROM_ROUTINE = { sameKind: -3, reference: -2 };
const FROM_OBJECT = { ancestor: 0, interface: 1, pointer: 2 };

export function fitReference(from: Type, to: Type, value: Value, module: Module): Fit | undefined {
  if (from.kind === 'nil') return fitNil(to);
  if (isUntypedPointer(from)) return fitUntypedPointer(to);
  if (to.kind === 'pointer') return fitPointer(from, to, module);
  if (from.kind === 'procedural') return fitProcedural(from, to, value);
  if (from.kind === 'struct' && to.kind === 'struct') return fitStruct(from, to);
  // A `reference to` type is an interface, from which others may derive and which a class may implement.
  if (from.kind === 'struct' && to.kind === 'procedural' && to.flavor === 'reference')
    return isInterface(from) || listedInterfacesOf(from).some((type) => sameType(type, to)) ? UNSURE : undefined;
  if (from.kind !== 'classReference' || to.kind !== 'classReference' || isInterface(to.target())) return undefined;
  const fit = fitDirectly({ type: from.target() }, to.target(), module);
  return fit === EXACT ? EQUAL : fit;
}

/** Among classes and among interfaces, the most derived is best. */
function deepest(family: number, type: Type): Fit {
  const lineage = lineageOf(type);
  const fit = lossless(family, isInterface(type) && type.generic ? -1 : -lineage.length);
  return lineage.at(-1)?.kind === 'unknown' ? { ...fit, unsure: true } : fit;
}

function fitNil(to: Type): Fit | undefined {
  if (to.kind === 'pointer') return isUntypedPointer(to) ? EQUAL : lossless(FROM_NIL.pointer);
  if (to.kind === 'procedural')
    return to.flavor === 'reference' ? lossless(FROM_NIL.interface, to.generic ? -1 : -2) : lossless(FROM_NIL.routine);
  if (to.kind === 'classReference') return lossless(FROM_NIL.class);
  if (isInterface(to)) return deepest(FROM_NIL.interface, to);
  return isClass(to) ? deepest(FROM_NIL.object, to) : undefined;
}

function fitUntypedPointer(to: Type): Fit | undefined {
  if (to.kind === 'pointer') return isUntypedPointer(to) ? EQUAL : lossless(FROM_POINTER.pointer);
  if (to.kind === 'procedural') return to.flavor === 'plain' ? lossless(FROM_POINTER.routine) : DOUBTFUL;
  if (to.kind === 'classReference') return lossless(FROM_POINTER.class);
  if (isClass(to)) return deepest(lineageOf(to).length > 1 ? FROM_POINTER.descendant : FROM_POINTER.object, to);
  return isInterface(to) ? DOUBTFUL : undefined;
}

function fitPointer(from: Type, to: PointerType, { dialect }: Module): Fit | undefined {
  const target = to.target();
  if (target.kind === 'untyped') {
    // From a character pointer, Pointer ties with the plain string of that width.
    if (from.kind === 'pointer') return lossless(0, Number(characterOf(from)?.size === 1));
    if (isClass(from) || from.kind === 'classReference') return lossless(FROM_OBJECT.pointer);
    if (from.kind === 'array') return from.flavor === 'dynamic' ? lossless() : DOUBTFUL;
    return isInterface(from) || from.kind === 'procedural' ? DOUBTFUL : undefined;
  }
  if (from.kind === 'array')
    return target.kind === 'char' && characterOf(from)?.size === target.size ? lossless(3) : undefined;
  if (from.kind !== 'pointer') return undefined;
  const source = from.target();
  if (isOpen(source) || isOpen(target)) return UNSURE;
  // Two pointer types with one target are compatible under `{$T+}` only.
  const isComputed = !from.symbol && !from.name;
  if (sameBase(source, target)) return dialect.typedAddresses || isComputed ? EQUAL : DOUBTFUL;
  return source.kind === target.kind ? DOUBTFUL : undefined;
}

function fitStruct(from: StructType, to: StructType): Fit | undefined {
  if (isInterface(from) && isGuid(to)) return DOUBTFUL;
  const steps = stepsUp(from, to);
  if (steps >= 0) return steps === 0 ? EQUAL : lossless(FROM_OBJECT.ancestor, steps);
  const listed = isClass(from) && isInterface(to) ? listedInterfacesOf(from) : [];
  if (listed.some((type) => sameType(type, to))) return deepest(FROM_OBJECT.interface, to);
  if (mayBeRelated(from, to, listed)) return UNSURE;
  // A class is compatible with the interfaces that it lists, but not with their ancestors.
  return listed.some((type) => lineageOf(type).some((step) => sameType(step, to))) ? DOUBTFUL : undefined;
}

/** `@Routine` is an untyped pointer. */
export function fitRoutine(to: ProceduralType, isAddressed: boolean): Fit {
  if (isAddressed) return fitUntypedPointer(to) ?? DOUBTFUL;
  return lossless(to.flavor === 'reference' ? FROM_ROUTINE.reference : FROM_ROUTINE.sameKind);
}

function fitProcedural(from: ProceduralType, to: Type, { isAnonymous }: Value): Fit | undefined {
  if (to.kind !== 'procedural') return from.flavor === 'reference' && isInterface(to) ? lossless() : undefined;
  if (!acceptsSignature(to, from.signature()) || (to.flavor !== from.flavor && to.flavor !== 'reference'))
    return undefined;
  if (!sameModifiers(to.signature(), from.signature())) return DOUBTFUL;
  if (from.flavor !== 'reference') return fitRoutine(to, false);
  // Among overloads, a variable reaches only its own `reference to` type.
  return isAnonymous || sameType(from, to) ? EQUAL : DOUBTFUL;
}
