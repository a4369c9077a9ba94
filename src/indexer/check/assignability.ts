// Whether a value can be assigned to a type, or passed by value for it. Only `no` is an error. Overload ranking
// (`bind/overloads`) cannot serve, since it admits conversions that are illegal.
//
// The rules for Free Pascal are compared with the compiler in types-by-compiler.test.ts. For Delphi, whatever
// either compiler is known to accept is not `no`.

import { callableType, unseenMembersOf } from '../bind/lookup/members.ts';
import type { Found } from '../bind/lookup/scopes.ts';
import { declaredOperators } from '../bind/overloads/operators.ts';
import { signatureOfFound } from '../bind/overloads/overloads.ts';
import { boundsOf } from '../bind/types/constants.ts';
import { lineageOf, listedInterfacesOf } from '../bind/types/heritage.ts';
import {
  type ArrayType,
  characterOf,
  classReferenceTo,
  isClass,
  isDynamicArray,
  isGuid,
  isInterface,
  isOpenArray,
  isReference,
  isUntypedPointer,
  type PointerType,
  type StructType,
  type Type,
  withoutDistinction,
} from '../bind/types/types.ts';
import type { Expression } from '../syntax/tree.ts';
import { type Answer, all, any, areCopies, isOpen, sameTypes, unless, yesOrNo } from './answers.ts';
import type { Check } from './context.ts';
import type { Typed } from './evidence.ts';
import { proceduralFits, routineFits } from './routine-values.ts';

/** A value, with as much as is known of it. */
export type Source = Pick<Typed, 'type'> & Partial<Typed>;

export function assignable(value: Source, to: Type, check: Check): Answer {
  const answer = natively(value, to, check);
  return answer === 'no' ? byOperator(value, to, ['implicit'], check) : answer;
}

/** Whether an operator in source that the index lacks may apply to these types. */
export function mayHaveUnseenOperator(types: readonly Type[], { dialect, module }: Check): boolean {
  const structs = types.filter((type) => type.kind === 'struct');
  if (structs.some((type) => type.structKind === 'record' && unseenMembersOf(type, ''))) return true;
  const isExtensible = dialect.globalOperators && types.some(({ name }) => name === undefined);
  return isExtensible && module.usesUnitWithoutSource;
}

/** Whether a declared operator could make something else of the value. */
export function convertsByOperator(value: Source, check: Check): boolean {
  const { type } = value;
  if (type.kind !== 'struct' && (type.name !== undefined || !check.dialect.globalOperators)) return false;
  const takesIt = (found: Found): boolean =>
    signatureOfFound(found).parameters.some((parameter) => natively(value, parameter.type, check) !== 'no');
  return mayHaveUnseenOperator([type], check) || declaredOperators('implicit', [{ type }], check.module).some(takesIt);
}

export function byOperator(value: Source, to: Type, names: readonly string[], check: Check): Answer {
  const types = [value.type, to];
  // Free Pascal's System converts its Real48, which is an array.
  if (mayHaveUnseenOperator(types, check) || value.type.symbol?.name.key === 'real48') return 'unknown';
  return any(
    names.flatMap((name) => declaredOperators(name, [value], check.module, to)),
    (found) => {
      const { parameters, result } = signatureOfFound(found);
      if (!parameters[0] || !result) return 'unknown';
      return all([natively(value, parameters[0].type, check), natively({ type: result }, to, check)]);
    },
  );
}

/** Without declared operators. A routine or a procedural value may be meant itself, or called. */
function natively(value: Source, to: Type, check: Check): Answer {
  const { type, routines, uncalled } = value;
  // The binder gives a routine the wanted type even if its parameters are passed otherwise.
  if (type === to && !value.isType && !routines) return 'yes';
  if (to.kind === 'untyped') return yesOrNo(type.kind !== 'void' || routines !== undefined);
  if (isOpen(to, check)) return 'unknown';
  const { bareRoutineValues } = check.dialect;
  if (routines && (routines.addressed || bareRoutineValues)) {
    const wanted = callableType(to);
    const answer = wanted ? routineFits(routines, wanted, check) : unless(!isUntypedPointer(to));
    if (answer !== 'no') return answer;
    // With bare routine values, an address is an untyped pointer.
    if (routines.addressed) return bareRoutineValues ? convertible({ type }, to, check) : 'no';
    if (!check.evidence.choices.has(routines)) return 'no';
  }
  const answer = value.isType ? typeAsValue(type, to, check) : convertible(value, to, check);
  if (answer !== 'no' || value.isType) return answer;
  if (uncalled) return convertible({ type: uncalled }, to, check);
  const result = bareRoutineValues && callableType(type)?.signature().result;
  return result && value.node?.kind !== 'anonymous' ? convertible({ type: result }, to, check) : 'no';
}

function typeAsValue(type: Type, to: Type, check: Check): Answer {
  if (isOpen(type, check) || type.kind === 'typeParameter') return 'unknown';
  // An interface's name stands for its GUID, or in Free Pascal for its string.
  if (isInterface(type)) return unless(!isGuid(to) && (check.isDelphi || to.kind !== 'string'));
  if (isClass(type)) return convertible({ type: classReferenceTo(type) }, to, check);
  return unless(type.kind !== 'classReference');
}

function convertible(value: Source, to: Type, check: Check): Answer {
  const from = value.type;
  if (from === to) return 'yes';
  if (isOpen(from, check) || areCopies(from, to)) return 'unknown';
  if (from.kind === 'typeParameter' || to.kind === 'typeParameter') return withTypeParameter(from, to);
  if (to.kind === 'array') return toArray(value, to, check);
  if (from.kind === 'variant') return fromVariant(to, check);
  switch (to.kind) {
    case 'integer':
    case 'boolean':
      return yesOrNo(from.kind === to.kind);
    case 'char':
      // How many characters a literal beyond ASCII has depends on the code page.
      return from.kind === 'char' ? 'yes' : unless(!isShortNonAscii(value));
    case 'enum':
      return yesOrNo(from.kind === 'enum' && from.values === to.values);
    case 'float':
      return yesOrNo(from.kind === 'integer' || from.kind === 'float');
    case 'string':
      if (from.kind === 'string' || from.kind === 'char' || characterOf(from)) return 'yes';
      return unless(!mayHoldCharacters(from, check));
    case 'pointer':
      return toPointer(value, to, check);
    case 'set':
      if (from.kind === 'brackets') return elementsFit(value, to.element(), check);
      return from.kind === 'set' ? convertible({ type: from.element() }, to.element(), check) : 'no';
    case 'procedural':
      return proceduralFits(value, to, check);
    case 'struct':
      return toStruct(value, to, check);
    case 'classReference':
      return from.kind === 'classReference' ? descends(from.target(), to.target(), check) : fromPointer(from, check);
    case 'variant':
      return toVariant(from, check);
    default:
      return unless(from.kind !== to.kind);
  }
}

export function isShortNonAscii({ constant }: Source): boolean {
  return typeof constant === 'string' && constant.length <= 4 && /^[^\0-\x7f]/.test(constant);
}

function mayHoldCharacters(type: Type, check: Check): boolean {
  const element = type.kind === 'pointer' ? type.target() : type.kind === 'array' ? type.element() : undefined;
  return element !== undefined && (isOpen(element, check) || (check.isDelphi && element.kind === 'char'));
}

/** In Delphi a type parameter is a type of its own, which only its constraints relate to others. */
function withTypeParameter(from: Type, to: Type): Answer {
  const other = from.kind === 'typeParameter' ? to : from;
  return unless(['integer', 'boolean', 'char', 'enum', 'float', 'string', 'set'].includes(other.kind));
}

/** `nil` or a Pointer as an object, a class or a routine. */
export function fromPointer(from: Type, { dialect }: Check): Answer {
  return yesOrNo(from.kind === 'nil' || (dialect.pointersAreReferences && isUntypedPointer(from)));
}

function fromVariant(to: Type, check: Check): Answer {
  if (to.kind === 'pointer') return unless(!check.isDelphi);
  return yesOrNo(isInterface(to) || !['struct', 'set', 'procedural', 'classReference', 'file'].includes(to.kind));
}

function toVariant(from: Type, check: Check): Answer {
  if (isClass(from))
    return check.isDelphi
      ? unless(listedInterfacesOf(from).length === 0 && !lineageOf(from).some((step) => isOpen(step, check)))
      : 'no';
  if (from.kind === 'struct') return yesOrNo(isInterface(from));
  if (from.kind === 'array')
    return unless(from.flavor === 'static' && !mayHoldCharacters(from, check) && !characterOf(from));
  return unless(['set', 'classReference', 'file', 'void', 'untyped'].includes(from.kind));
}

function toPointer(value: Source, to: PointerType, check: Check): Answer {
  const { type: from, constant } = value;
  const target = to.target();
  const isUntyped = target.kind === 'untyped';
  if (from.kind === 'nil' || isUntypedPointer(from)) return 'yes';
  // Free Pascal mixes up the pointer types that are nested in a generic.
  if (isOpen(target, check) || (!check.isDelphi && from.kind === 'pointer' && from.generic)) return 'unknown';
  if (from.kind === 'pointer') return isUntyped ? 'yes' : sameTargets(from.target(), target, check);
  if (typeof constant === 'string') return unless(target.kind !== 'char' && !(isUntyped && check.isDelphi));
  if (from.kind === 'integer') return unless(constant !== 0n || check.isDelphi || !check.dialect.pointersAreReferences);
  if (isDynamicArray(from)) return unless(!isUntyped || !check.dialect.pointersAreReferences);
  if (from.kind === 'array')
    return isUntyped ? unless(!check.isDelphi && from.flavor === 'static') : sameTypes(from.element(), target);
  return unless(!isUntyped || !(isReference(from) || from.kind === 'procedural'));
}

function sameTargets(from: Type, to: Type, check: Check): Answer {
  if (from.kind === 'struct' && to.kind === 'struct') return descends(from, to, check);
  if (from.kind === 'pointer' && to.kind === 'pointer')
    return unless(sameTypes(from, to) === 'no' && !isUntypedPointer(from) && !isUntypedPointer(to));
  return sameTypes(from, to);
}

function elementsFit({ node }: Source, to: Type, check: Check): Answer {
  if (node?.kind !== 'brackets') return 'unknown';
  return all(node.elements.map((element) => assignable(check.value(element), to, check)));
}

/** What an `array of const` can hold. */
function areVarRecs({ node }: Source, check: Check): Answer {
  const isRefused = (element: Expression): boolean => {
    const value = check.value(element);
    const { type } = value;
    if (value.isType || isOpen(type, check) || convertsByOperator(value, check)) return false;
    if (type.kind === 'struct') return !isReference(type);
    if (type.kind === 'array') return type.flavor === 'static' && !mayHoldCharacters(type, check) && !characterOf(type);
    return type.kind === 'set' || (type.kind === 'void' && !value.routines) || (type.kind === 'enum' && check.isDelphi);
  };
  return unless(node?.kind === 'brackets' && node.elements.some(isRefused));
}

function toArray(value: Source, to: ArrayType, check: Check): Answer {
  const from = value.type;
  const element = to.element();

  if (from.kind === 'brackets') {
    if (to.flavor === 'static') return 'no';
    return to.flavor === 'ofConst' ? areVarRecs(value, check) : elementsFit(value, element, check);
  }
  // A constant that was declared as `[...]`, or a `Concat` of such lists.
  const mayBeList = value.found?.symbol.kind === 'constant' || value.node?.kind === 'call';
  if ((from.kind === 'set' || from.kind === 'array') && !from.symbol && mayBeList) return 'unknown';
  // One element may stand for an open array.
  const isNumber = value.constant !== undefined && typeof value.constant !== 'string';
  if (
    isOpenArray(to) &&
    (from.kind === 'nil' || (!(isNumber && check.isDelphi) && natively(value, element, check) !== 'no'))
  )
    return 'unknown';
  if (from.kind === 'array') {
    const sameElements = sameTypes(from.element(), element);
    if (characterOf(from) && characterOf(to)) return 'unknown';
    if (sameElements === 'no' || isOpenArray(to)) return sameElements;
    if (check.isDelphi && areNamedApart(from, to)) return 'no';
    if (from.flavor !== to.flavor) return unless(check.isDelphi || to.flavor === 'static');
    const [a, b] = [from.index && boundsOf(from.index), to.index && boundsOf(to.index)];
    return unless(a !== undefined && b !== undefined && a.max - a.min !== b.max - b.min);
  }
  if (isOpen(element, check)) return 'unknown';
  if (to.flavor === 'dynamic') return yesOrNo(from.kind === 'variant' || from.kind === 'nil' || isUntypedPointer(from));
  const isText = from.kind === 'string' || from.kind === 'char';
  return unless(
    !(isText && element.kind === 'char') &&
      (from.kind !== 'pointer' || check.isDelphi || sameTypes(from.target(), element) === 'no'),
  );
}

/** Delphi tells two array types apart by their declarations, however alike they are, unless both are generic. */
function areNamedApart(first: Type, second: Type): boolean {
  const [a, b] = [withoutDistinction(first), withoutDistinction(second)];
  return a.symbol !== undefined && b.symbol !== undefined && a.symbol.id !== b.symbol.id && !(a.generic && b.generic);
}

function toStruct(value: Source, to: StructType, check: Check): Answer {
  const from = value.type;
  if (isGuid(to) && (isInterface(from) || isGuid(from) || typeof value.constant === 'string')) return 'yes';
  // A `reference to` type is an interface that derives from IInterface, and has `Invoke`.
  const mayBeReference = (): boolean =>
    lineageOf(to).length === 1 ||
    lineageOf(to).some((step) => isOpen(step, check) || step.kind !== 'struct' || step.body.named('invoke').length > 0);
  if (from.kind === 'procedural') return unless(!isInterface(to) || from.flavor !== 'reference' || !mayBeReference());
  if (from.kind !== 'struct') return isReference(to) ? fromPointer(from, check) : 'no';
  if (!isClass(from) || !isInterface(to)) return descends(from, to, check);
  // For Delphi it is not enough that a listed interface derives from it.
  const listed = any(listedInterfacesOf(from), (type) =>
    check.isDelphi ? sameTypes(type, to) : descends(type, to, check),
  );
  return listed === 'no' ? unless(!lineageOf(from).some((step) => mayLeadTo(step, to, check))) : listed;
}

/** Whether a type that is not fully known may derive from the other. No library type derives from the user's. */
function mayLeadTo(step: Type, goal: Type, check: Check): boolean {
  const isOwn = goal.kind === 'struct' && !goal.body.module.facts.partial && !areCopies(step, goal);
  return isOpen(step, check) && !(isOwn && step.kind === 'struct' && step.body.module.facts.partial);
}

/** Whether it is the other type, or derives from it. */
export function descends(type: Type, ancestor: Type, check: Check): Answer {
  if (type.kind === 'struct' && ancestor.kind === 'struct' && isClass(type) !== isClass(ancestor)) return 'no';
  if (type.kind === 'typeParameter') return 'unknown';
  return any(lineageOf(type), (step) =>
    isOpen(step, check) ? unless(!mayLeadTo(step, ancestor, check)) : sameTypes(step, ancestor),
  );
}
