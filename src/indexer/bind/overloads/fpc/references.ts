// Free Pascal's conversions among pointers, objects, classes and procedural values.
import type { Value } from '../../bodies/values.ts';
import type { Module } from '../../symbols/module.ts';
import { sameType } from '../../types/compatibility.ts';
import { lineageOf, listedInterfacesOf } from '../../types/heritage.ts';
import {
  isClass,
  isGuid,
  isInterface,
  isReference,
  isUntypedPointer,
  type PointerType,
  type ProceduralType,
  type StructType,
  type Type,
} from '../../types/types.ts';
import { acceptsSignature, fitDirectly, mayBeRelated, sameBase, stepsUp } from '../conversions.ts';
import { converts, DOUBTFUL, EQUAL, EXACT, type Fit, isOpen, UNSURE } from '../fits.ts';

/** `nil` or a Pointer as an object, an interface or a class. */
export function fitReference(from: Type, { dialect }: Module): Fit | undefined {
  const isLoose = dialect.pointersAreReferences;
  if (from.kind === 'nil') return converts(isLoose ? 2 : 1);
  return isUntypedPointer(from) ? (isLoose ? converts(2) : DOUBTFUL) : undefined;
}

export function fitPointer(from: Type, to: PointerType, value: Value, { dialect }: Module): Fit | undefined {
  const target = to.target();
  const untyped = target.kind === 'untyped';
  const fromUntyped = converts(target.kind === 'char' && target.size === 2 ? 2 : 1);
  if (from.kind === 'nil') return untyped ? EXACT : fromUntyped;
  if (from.kind === 'pointer') {
    const source = from.target();
    if (sameBase(source, target)) return EQUAL;
    if (untyped) return converts(source.kind === 'char' ? 2 : 1);
    if (source.kind === 'untyped') return fromUntyped;
    if (isOpen(source) || isOpen(target)) return UNSURE;
    if (source.kind === 'struct' && target.kind === 'struct') return fitStruct(source, target, 1);
    const isAlike = source.kind === target.kind && 'size' in source && 'size' in target && source.size === target.size;
    return isAlike ? DOUBTFUL : undefined;
  }
  if (from.kind === 'char' && value.constant !== undefined && target.kind === 'char') return fromUntyped;
  if (from.kind === 'integer') return value.constant === 0n && dialect.pointersAreReferences ? converts(5) : undefined;
  if (from.kind === 'array' && from.flavor !== 'dynamic') {
    if (untyped) return DOUBTFUL;
    return sameType(from.element(), target) ? converts(1) : undefined;
  }
  if (!untyped) return undefined;
  if (from.kind === 'array') return dialect.pointersAreReferences ? EQUAL : DOUBTFUL;
  if (from.kind === 'procedural') return from.flavor === 'plain' && !dialect.bareRoutineValues ? converts(1) : DOUBTFUL;
  return isReference(from) ? converts(2) : undefined;
}

export function fitStruct(from: StructType, to: StructType, cost: number): Fit | undefined {
  if (isInterface(from) && isGuid(to)) return converts(1);
  const steps = stepsUp(from, to);
  if (steps >= 0) return steps === 0 ? EQUAL : converts(cost, steps);
  const listed = isClass(from) && isInterface(to) ? listedInterfacesOf(from) : [];
  if (listed.some((type) => sameType(type, to))) return converts(2);
  if (listed.some((type) => lineageOf(type).some((step) => sameType(step, to)))) return converts(2, 1);
  return mayBeRelated(from, to, listed) ? UNSURE : undefined;
}

export function fitClassReference(from: Type, to: Type, module: Module): Fit | undefined {
  const fit = fitDirectly({ type: from }, to, module);
  if (!fit || isInterface(to)) return undefined;
  return fit.level === 0 ? EQUAL : { ...fit, distance: 0, oddity: fit.distance };
}

export function fitProcedural(from: Type, to: ProceduralType, { dialect }: Module): Fit | undefined {
  if (from.kind === 'nil') return converts(1);
  if (isUntypedPointer(from)) return dialect.pointersAreReferences && to.flavor === 'plain' ? converts(1) : DOUBTFUL;
  if (from.kind === 'struct' && isInterface(from) && to.flavor === 'reference') return UNSURE;
  if (from.kind !== 'procedural' || !acceptsSignature(to, from.signature())) return undefined;
  if (from.flavor === to.flavor) return EQUAL;
  return to.flavor === 'reference' || to.flavor === 'nested' ? converts(1) : undefined;
}
