// How well a value fits a parameter: what both compilers share. This only scores; `overloads.ts` chooses.

import type { RoutineGroup, Value } from '../bodies/values.ts';
import type { Found } from '../lookup/scopes.ts';
import type { Module } from '../symbols/module.ts';
import { maybeSameParameters, sameShape, sameType } from '../types/compatibility.ts';
import { lineageOf } from '../types/heritage.ts';
import {
  classReferenceTo,
  isClass,
  isGuid,
  isInterface,
  isRecord,
  isUntypedPointer,
  type OrdinalType,
  type ParameterType,
  type ProceduralType,
  type SetType,
  type Signature,
  type StructType,
  type Type,
  withoutDistinction,
} from '../types/types.ts';
import { delphiRanking } from './delphi/ranking.ts';
import { DOUBTFUL, EQUAL, EXACT, type Fit, fitAt, isAccepted, isOpen, type Ranking, UNSURE } from './fits.ts';
import { freePascalRanking } from './fpc/ranking.ts';
import { findConversionOperator } from './operators.ts';
import { signatureOfFound } from './overloads.ts';

export function rankingOf({ dialect }: Module): Ranking {
  return dialect.typeRules === 'fpc' ? freePascalRanking : delphiRanking;
}

export function fitArgument(argument: Value, { type, modifier }: ParameterType, module: Module): Fit | undefined {
  const byReference = modifier === 'var' || modifier === 'out';
  const { pending, type: from } = argument;
  const mayBeVariable = argument.isVariable || isOpen(from) || (pending?.kind === 'routines' && pending.enclosing);
  if (type.kind === 'untyped') {
    if (from.kind === 'untyped') return EXACT;
    const hasNoAddress = byReference || (argument.constant !== undefined && from.kind !== 'string');
    return hasNoAddress && !mayBeVariable ? DOUBTFUL : rankingOf(module).fitUntyped(argument);
  }
  if (!byReference) return fitValue(argument, type, module);
  if (argument.constant !== undefined) return undefined;
  const fit = from === type ? EXACT : isOpen(from) || isOpen(type) ? UNSURE : fitVariable(argument, type, module);
  // A `var` open array also takes the array that a function or a getter gives.
  const takesResult = type.kind === 'array' && type.flavor === 'open' && from.kind === 'array';
  const takesProperty = pending?.kind === 'property' && module.dialect.typeRules === 'fpc';
  return fit && !mayBeVariable && !takesResult && !takesProperty ? DOUBTFUL : fit;
}

function fitVariable(value: Value, to: Type, module: Module): Fit | undefined {
  return value.type.kind === 'untyped' ? EQUAL : rankingOf(module).fitVariable(value, to, module);
}

export function fitValue(value: Value, to: Type, module: Module): Fit | undefined {
  const direct = fitDirectly(value, to, module);
  if (isAccepted(direct)) return direct;
  const fit = findConversionOperator(value, to, module, 'implicit')?.fit ?? direct;
  return fit ?? (mayConvertUnseen(to, value.type) || mayConvertUnseen(value.type, to) ? UNSEEN_OPERATOR : undefined);
}

const UNSEEN_OPERATOR: Fit = { ...DOUBTFUL, unsure: true };

/** A library record may have operators that its built-in declaration lacks, though none for the user's records. */
function mayConvertUnseen(record: Type, other: Type): boolean {
  if (!isRecord(record) || !record.body.module.facts.partial || isGuid(record)) return false;
  return !isRecord(other) || other.body.module.facts.partial;
}

/** The fit without conversion operators. */
export function fitDirectly(value: Value, to: Type, module: Module): Fit | undefined {
  const { pending } = value;
  const { bareRoutineValues, lateGenericMembers } = module.dialect;
  const ranking = rankingOf(module);
  if (to.kind === 'unknown') return UNSURE;
  if (pending?.kind === 'brackets')
    return to.kind === 'typeParameter' ? UNSURE : ranking.fitBrackets(pending.elements, to, module);
  if (pending?.kind === 'routines' && (pending.addressed || bareRoutineValues)) {
    if (to.kind === 'typeParameter') return UNSURE;
    const routine = to.kind === 'procedural' && routineFor(pending, to);
    if (routine) {
      const fit = ranking.fitRoutine(to, pending.addressed === true, module);
      return sameModifiers(to.signature(), signatureOfFound(routine)) ? fit : DOUBTFUL;
    }
    if (pending.addressed && !bareRoutineValues) return isUntypedPointer(to) ? CONVERTED : undefined;
  }
  // An interface's name stands for its GUID.
  if (value.isType && (isInterface(value.type) || value.type.kind === 'typeParameter') && isGuid(to)) return CONVERTED;
  if (value.isType && isInterface(value.type)) return to.kind === 'string' ? DOUBTFUL : undefined;
  const from = value.isType ? classReferenceTo(value.type) : (value.rankedAs ?? value.type);
  if (from === to && !isTextConstant(value)) return EXACT;
  if (value.type.kind === 'unknown') return UNSURE;
  if (from.kind === 'typeParameter') return fitTypeParameter(from.constraints(), to, module);
  if (to.kind === 'typeParameter') return lateGenericMembers || from.kind === 'nil' ? UNSURE : undefined;
  if (from.kind === 'procedural' && to.kind !== 'procedural' && bareRoutineValues && !value.isAnonymous) {
    const { result, parameters } = from.signature();
    if (result && result.kind !== 'procedural' && parameters.every(({ optional }) => optional)) {
      const called = fitDirectly({ type: result }, to, module);
      if (called) return isAccepted(called) && !called.unsure ? ranking.fitResult(called) : called;
    }
  }
  return ranking.fit(from, to, value, module);
}

/** The cheapest conversion, in both compilers. */
const CONVERTED = fitAt(2);

function fitTypeParameter(constraints: readonly Type[], to: Type, module: Module): Fit | undefined {
  const byConstraint = constraints.map((type) => fitDirectly({ type }, to, module)).find(Boolean);
  if (byConstraint) return byConstraint.level === 0 ? EQUAL : byConstraint;
  if (to.kind === 'array' && to.flavor === 'open') return MAY_BE_ELEMENT;
  const mayBeConstrained = isClass(to) || isInterface(to) || to.kind === 'pointer' || to.kind === 'typeParameter';
  return module.dialect.lateGenericMembers || mayBeConstrained ? UNSURE : undefined;
}

/** A single value for an open array, where one of the two types is unknown. */
export const MAY_BE_ELEMENT: Fit = { ...fitAt(4), unsure: true };

/** A string literal or constant. It has no string type of its own yet. */
export function isTextConstant({ type, constant }: Value): boolean {
  return typeof constant === 'string' && type.kind === 'string';
}

export function fitsSigned({ size, max }: OrdinalType): boolean {
  return max < 1n << BigInt(size * 8 - 1);
}

export function sameBase(first: Type, second: Type): boolean {
  return sameType(withoutDistinction(first), withoutDistinction(second));
}

export function sameElement(first: Type, second: Type): boolean {
  return sameBase(first, second) || sameShape(first, second);
}

/** Sets convert if their elements are of one kind, whatever their ranges. */
export function fitSet(from: Type, to: SetType, fit: Fit): Fit | undefined {
  if (from.kind === 'brackets') return CONVERTED;
  if (from.kind !== 'set') return undefined;
  const [first, second] = [from.element(), to.element()];
  if (isOpen(first) || isOpen(second)) return UNSURE;
  const alike =
    first.kind === 'enum' && second.kind === 'enum' ? first.values === second.values : first.kind === second.kind;
  return alike ? fit : undefined;
}

/** How many steps above a type its ancestor is; -1 if it is no known ancestor. */
export function stepsUp(from: StructType, to: StructType): number {
  const lineage = lineageOf(from);
  const isRoot = lineage.at(-1)?.kind === 'unknown' && isClass(from) && to.symbol?.name.key === 'tobject';
  return isRoot ? lineage.length : lineage.findIndex((step) => sameBase(step, to));
}

/** For structs that are not known to be related: whether unknown ancestors, interfaces or type arguments may relate them. */
export function mayBeRelated(from: StructType, to: StructType, listed: readonly Type[]): boolean {
  const lineage = lineageOf(from);
  const isLost = lineage.at(-1)?.kind === 'unknown';
  if (isClass(from) && isInterface(to)) return isLost || listed.some(({ kind }) => kind === 'unknown');
  if (isLost && from.structKind === to.structKind) return true;
  const sameGeneric = lineage.some((step) => step.kind === 'struct' && step.body === to.body);
  return sameGeneric && [from, to].some((type) => type.generic?.args.some(isOpen));
}

export function acceptsSignature(to: ProceduralType, offered: Signature): boolean {
  const wanted = to.signature();
  const results = (signature: Signature): Signature => ({
    parameters: signature.result ? [{ name: '', modifier: undefined, type: signature.result, optional: false }] : [],
    result: undefined,
  });
  return maybeSameParameters(wanted, offered) && maybeSameParameters(results(wanted), results(offered));
}

export function sameModifiers(first: Signature, second: Signature): boolean {
  return first.parameters.every(({ modifier }, i) => modifier === second.parameters[i]?.modifier);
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
