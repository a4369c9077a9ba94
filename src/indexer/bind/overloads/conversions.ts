// The conversion cost of passing a value to a parameter. This only scores; `overloads.ts` chooses.

import type { RoutineGroup, Value } from '../bodies/values.ts';
import type { Found } from '../lookup/scopes.ts';
import type { Module } from '../symbols/module.ts';
import { maybeSameParameters, sameShape, sameType } from '../types/compatibility.ts';
import { lineageOf, listedInterfacesOf } from '../types/heritage.ts';
import {
  classReferenceTo,
  isClass,
  isGuid,
  isInterface,
  isRecord,
  type OrdinalType,
  type ParameterType,
  type PointerType,
  type ProceduralType,
  type Signature,
  type StructType,
  type Type,
  withoutDistinction,
} from '../types/types.ts';
import { fitArray, fitBrackets, fitOpenArray, fitSet } from './collection-fits.ts';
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
import { findConversionOperator } from './operators.ts';
import { signatureOfFound } from './overloads.ts';
import { fitFloat, fitFromVariant, fitInteger, fitString, fitTextConstant, fitToVariant } from './scalar-fits.ts';

export function fitArgument(argument: Value, { type, modifier }: ParameterType, module: Module): Fit | undefined {
  const byReference = modifier === 'var' || modifier === 'out';
  const { pending } = argument;
  const mayBeVariable =
    argument.isVariable || isOpen(argument.type) || (pending?.kind === 'routines' && pending.enclosing);
  if (type.kind === 'untyped') {
    if (argument.type.kind === 'untyped') return EXACT;
    if (pending?.kind === 'brackets' && !byReference) return converts(0, 1 / 2048);
    if (mayBeVariable) return converts(6);
    return byReference || (argument.constant !== undefined && argument.type.kind !== 'string') ? DOUBTFUL : converts(6);
  }
  if (!byReference) return fitValue(argument, type, module);
  const fit = fitVariable(argument, type, module);
  return fit && !mayBeVariable && pending?.kind !== 'property' ? DOUBTFUL : fit;
}

function fitVariable({ type: from, constant }: Value, to: Type, module: Module): Fit | undefined {
  if (constant !== undefined) return undefined;
  if (from === to) return EXACT;
  if (isOpen(from) || isOpen(to)) return UNSURE;
  if (from.kind === 'string' && to.kind === 'string') {
    if (from.format !== to.format) return undefined;
    return from.detail === to.detail ? EQUAL : DOUBTFUL;
  }
  if (from.kind === 'untyped' || sameType(withoutDistinction(from), withoutDistinction(to)) || sameShape(from, to))
    return EQUAL;
  if (to.kind === 'array' && to.flavor === 'open') return fitOpenArray({ type: from }, to, module);
  if (from.kind === 'array' && from.flavor === 'dynamic' && isUntypedPointer(to)) return DOUBTFUL;
  if (from.kind !== to.kind) return undefined;
  if (from.kind === 'integer' && to.kind === 'integer') {
    if (from.min === to.min && from.max === to.max) return EQUAL;
    return from.size === to.size ? DOUBTFUL : undefined;
  }
  if (from.kind === 'struct' && to.kind === 'struct') return fitStruct(from, to, 2);
  if (from.kind === 'array' || from.kind === 'set' || from.kind === 'procedural')
    return fitDirectly({ type: from }, to, module);
  return from.kind === 'pointer' || from.kind === 'file' || from.kind === 'variant' ? converts(1) : undefined;
}

export function fitValue(value: Value, to: Type, module: Module): Fit | undefined {
  const direct = fitDirectly(value, to, module);
  if (direct && direct.level < DOUBTFUL.level) return direct;
  const conversion = findConversionOperator(value, to, module, 'implicit');
  if (conversion) return { level: OPERATOR_LEVEL, distance: conversion.cost };
  if (direct) return direct;
  return mayConvertUnseen(to, value.type) || mayConvertUnseen(value.type, to) ? UNSEEN_OPERATOR : undefined;
}

const UNSEEN_OPERATOR: Fit = { level: DOUBTFUL.level, distance: 0, unsure: true };

/** A library record may have operators that its built-in declaration lacks, though none for the user's records. */
function mayConvertUnseen(record: Type, other: Type): boolean {
  if (!isRecord(record) || !record.body.module.facts.partial || isGuid(record)) return false;
  return !isRecord(other) || other.body.module.facts.partial;
}

/** The cost without user-defined conversion operators. */
export function fitDirectly(value: Value, to: Type, module: Module): Fit | undefined {
  const { pending } = value;
  if (to.kind === 'unknown') return UNSURE;
  if (pending?.kind === 'brackets') return fitBrackets(pending.elements, to, module);
  if (pending?.kind === 'routines') {
    const asValue = pending.addressed || module.dialect.bareRoutineValues;
    if (asValue && to.kind === 'procedural' && routineFor(pending, to)) {
      if (to.flavor === 'reference') return converts(1);
      return pending.addressed && !module.dialect.bareRoutineValues ? EXACT : EQUAL;
    }
    if (asValue && to.kind === 'typeParameter') return UNSURE;
    if (pending.addressed && module.dialect.bareRoutineValues) return fitDirectly({ type: value.type }, to, module);
    if (pending.addressed) return isUntypedPointer(to) ? converts(1) : undefined;
  }
  // An interface's name stands for its GUID.
  if (value.isType && (isInterface(value.type) || value.type.kind === 'typeParameter') && isGuid(to))
    return converts(1);
  if (value.isType && isInterface(value.type)) return to.kind === 'string' ? DOUBTFUL : undefined;
  const from = value.isType ? classReferenceTo(value.type) : value.type;
  const isLiteral = typeof value.constant === 'string' && from.kind === 'string';
  if (from === to && !isLiteral) return EXACT;
  if (from.kind === 'unknown' || value.type.kind === 'unknown') return UNSURE;
  if (from.kind === 'typeParameter') return fitTypeParameter(from.constraints(), to, module);
  if (to.kind === 'typeParameter') return module.dialect.lateGenericMembers || from.kind === 'nil' ? UNSURE : undefined;
  if (
    from.kind === 'procedural' &&
    to.kind !== 'procedural' &&
    module.dialect.bareRoutineValues &&
    !value.isAnonymous
  ) {
    const { result, parameters } = from.signature();
    if (result && result.kind !== 'procedural' && parameters.every(({ optional }) => optional)) {
      const called = fitDirectly({ type: result }, to, module);
      if (called) return called.level === 0 ? EQUAL : called;
    }
  }
  if (to.kind === 'array' && (to.flavor === 'open' || to.flavor === 'ofConst'))
    return fitOpenArray({ ...value, type: from }, to, module);
  if (isLiteral) return fitTextConstant(from, to, module);
  return from.kind === 'variant' ? fitFromVariant(to) : fitTypes(from, to, value, module);
}

function fitTypeParameter(constraints: readonly Type[], to: Type, module: Module): Fit | undefined {
  const byConstraint = constraints.map((type) => fitDirectly({ type }, to, module)).find(Boolean);
  if (byConstraint) return byConstraint.level === 0 ? EQUAL : byConstraint;
  if (to.kind === 'array' && to.flavor === 'open') return { ...converts(3), unsure: true };
  const mayBeConstrained = isClass(to) || isInterface(to) || to.kind === 'pointer' || to.kind === 'typeParameter';
  return module.dialect.lateGenericMembers || mayBeConstrained ? UNSURE : undefined;
}

function fitTypes(from: Type, to: Type, value: Value, module: Module): Fit | undefined {
  switch (to.kind) {
    case 'integer':
      return from.kind === 'integer' ? fitInteger(from, to, module) : undefined;
    case 'boolean':
      return from.kind === 'boolean' ? fitBoolean(from, to) : undefined;
    case 'char':
      return from.kind === 'char' ? fitCharacter(from, to) : undefined;
    case 'enum':
      return from.kind === 'enum' && from.values === to.values ? converts(1) : undefined;
    case 'float':
      return fitFloat(from, to, module);
    case 'string':
      return fitString(from, to);
    case 'pointer':
      return fitPointer(from, to, value, module);
    case 'array':
      return fitArray(from, to, module);
    case 'set':
      return fitSet(from, to);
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
      return fitToVariant(from, to, module);
    case 'file':
      return from.kind === 'file' ? (from.flavor === to.flavor ? EQUAL : converts(1)) : undefined;
    default:
      return undefined;
  }
}

/** `nil` or a Pointer as an object, an interface or a class. */
function fitReference(from: Type, { dialect }: Module): Fit | undefined {
  const isLoose = dialect.pointersAreReferences;
  if (from.kind === 'nil') return converts(isLoose && dialect.typeRules === 'fpc' ? 2 : 1);
  return isUntypedPointer(from) ? (isLoose ? converts(2) : DOUBTFUL) : undefined;
}

function fitBoolean(from: OrdinalType, to: OrdinalType): Fit {
  if (withoutDistinction(from) === withoutDistinction(to)) return EQUAL;
  return converts(withoutDistinction(to).name === 'Boolean' ? 3 : 1);
}

function fitCharacter(from: OrdinalType, to: OrdinalType): Fit {
  if (from.size > to.size) return converts(3);
  return from.size === to.size && from.min >= to.min && from.max <= to.max ? EQUAL : converts(1);
}

function fitPointer(from: Type, to: PointerType, value: Value, module: Module): Fit | undefined {
  const { typeRules, pointersAreReferences } = module.dialect;
  const target = to.target();
  const untyped = target.kind === 'untyped';
  const isWideText = target.kind === 'char' && target.size === 2;
  const fromUntyped = converts(isWideText && typeRules === 'fpc' ? 2 : 1);
  if (from.kind === 'nil') return untyped ? (typeRules === 'fpc' ? EXACT : EQUAL) : fromUntyped;
  if (from.kind === 'pointer') {
    const source = from.target();
    if (sameType(withoutDistinction(source), withoutDistinction(target))) return EQUAL;
    if (untyped) return converts(source.kind === 'char' ? 2 : 1);
    if (source.kind === 'untyped') return fromUntyped;
    if (isOpen(source) || isOpen(target)) return UNSURE;
    if (source.kind === 'struct' && target.kind === 'struct') return fitStruct(source, target, 1);
    return source.kind === target.kind && 'size' in source && 'size' in target && source.size === target.size
      ? DOUBTFUL
      : undefined;
  }
  if (from.kind === 'char' && value.constant !== undefined && target.kind === 'char')
    return typeRules === 'fpc' ? fromUntyped : converts(from.size === target.size ? 1 : 2, 1);
  if (from.kind === 'integer') return value.constant === 0n && pointersAreReferences ? converts(5) : undefined;
  if (from.kind === 'array' && from.flavor !== 'dynamic') {
    if (untyped) return DOUBTFUL;
    if (!sameType(from.element(), target)) return undefined;
    return typeRules === 'fpc' ? converts(1) : target.kind === 'char' ? converts(1, 1) : undefined;
  }
  if (!untyped) return undefined;
  if (from.kind === 'array') return pointersAreReferences ? converts(typeRules === 'fpc' ? 0 : 2) : DOUBTFUL;
  if (from.kind === 'procedural')
    return from.flavor === 'plain' && !module.dialect.bareRoutineValues ? converts(1) : DOUBTFUL;
  return isClass(from) || isInterface(from) || from.kind === 'classReference' ? converts(2) : undefined;
}

function fitStruct(from: StructType, to: StructType, cost: number): Fit | undefined {
  if (sameType(withoutDistinction(from), withoutDistinction(to))) return EQUAL;
  if (isInterface(from) && isGuid(to)) return converts(1);
  const lineage = lineageOf(from);
  const depth = lineage.findIndex((step) => sameType(withoutDistinction(step), withoutDistinction(to)));
  if (depth >= 0) return converts(cost, depth);
  const lost = lineage.at(-1)?.kind === 'unknown';
  if (isClass(from) && isInterface(to)) {
    const listed = listedInterfacesOf(from);
    if (listed.some((type) => sameType(type, to))) return converts(2);
    if (listed.some((type) => lineageOf(type).some((step) => sameType(step, to)))) return converts(2, 1);
    return lost || listed.some((type) => type.kind === 'unknown') ? UNSURE : undefined;
  }
  if (lost && from.structKind === to.structKind)
    return to.symbol?.name.key === 'tobject' ? converts(cost, lineage.length) : UNSURE;
  const sameGeneric = lineage.some((step) => step.kind === 'struct' && step.body === to.body);
  return sameGeneric && [from, to].some((type) => type.generic?.args.some(isOpen)) ? UNSURE : undefined;
}

function fitClassReference(from: Type, to: Type, module: Module): Fit | undefined {
  const fit = fitDirectly({ type: from }, to, module);
  if (!fit || isInterface(to)) return undefined;
  if (fit.level === 0) return EQUAL;
  return module.dialect.typeRules === 'fpc' ? { ...fit, distance: fit.distance / 1024 } : fit;
}

function fitProcedural(from: Type, to: ProceduralType, { dialect }: Module): Fit | undefined {
  if (from.kind === 'nil') return converts(1);
  if (isUntypedPointer(from)) return dialect.pointersAreReferences && to.flavor === 'plain' ? converts(1) : DOUBTFUL;
  if (from.kind === 'struct' && isInterface(from) && to.flavor === 'reference') return UNSURE;
  if (from.kind !== 'procedural' || !acceptsSignature(to, from.signature())) return undefined;
  if (from.flavor === to.flavor) return EQUAL;
  return to.flavor === 'reference' || to.flavor === 'nested' ? converts(1) : undefined;
}

function acceptsSignature(to: ProceduralType, offered: Signature): boolean {
  const wanted = to.signature();
  const results = (signature: Signature): Signature => ({
    parameters: signature.result ? [{ name: '', modifier: undefined, type: signature.result, optional: false }] : [],
    result: undefined,
  });
  return maybeSameParameters(wanted, offered) && maybeSameParameters(results(wanted), results(offered));
}

/** The overload that can be a value of this procedural type. */
export function routineFor(group: RoutineGroup, to: ProceduralType): Found | undefined {
  return group.candidates.find((found) => {
    const { symbol } = found;
    if (symbol.kind !== 'routine') return false;
    const isMethod = found.owner !== undefined && !symbol.node.directives.includes('static');
    if (to.flavor !== 'reference' && isMethod !== (to.flavor === 'method')) return false;
    return symbol.typeParameters.length > 0 || acceptsSignature(to, signatureOfFound(found));
  });
}
