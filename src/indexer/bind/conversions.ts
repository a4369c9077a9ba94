// How well a value fits a parameter. This only scores; `overloads.ts` chooses.
import { EXTENDED, stringTypeOf, VARIANT } from './builtins.ts';
import { maybeSameParameters, sameShape, sameType } from './compatibility.ts';
import { lineageOf, listedInterfacesOf } from './heritage.ts';
import type { Module } from './module.ts';
import { findConversionOperator } from './operators.ts';
import { signatureOfFound } from './overloads.ts';
import {
  type ArrayType,
  classReferenceTo,
  type FloatType,
  isClass,
  isInterface,
  type OrdinalType,
  type ParameterType,
  type PointerType,
  type ProceduralType,
  type Signature,
  type StringType,
  type StructType,
  type Type,
  withoutDistinction,
} from './types.ts';
import type { RoutineGroup, Value } from './values.ts';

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
const EQUAL: Fit = { level: 1, distance: 0 };
const UNSURE: Fit = { level: 1, distance: 0, unsure: true };
const BY_OPERATOR: Fit = { level: OPERATOR_LEVEL, distance: 0 };
const RAW_BYTES = 65535;
const UTF8 = 65001;

/** A conversion of the given cost, from 1 to 8. */
function converts(cost: number, distance = 0): Fit {
  return { level: cost + 1, distance };
}

export function fitArgument(argument: Value, { type, modifier }: ParameterType, module: Module): Fit | undefined {
  const byReference = modifier === 'var' || modifier === 'out';
  if (type.kind === 'untyped') return argument.type.kind === 'untyped' ? EXACT : converts(byReference ? 2 : 6);
  return byReference ? fitVariable(argument, type) : fitValue(argument, type, module);
}

function fitVariable({ type: from, constant }: Value, to: Type): Fit | undefined {
  if (constant !== undefined) return undefined;
  if (from === to) return EXACT;
  if (isOpen(from) || isOpen(to)) return UNSURE;
  if (from.kind === 'untyped' || sameType(withoutDistinction(from), withoutDistinction(to)) || sameShape(from, to))
    return EQUAL;
  if (to.kind === 'array' && to.flavor === 'open') return fitOpenArray({ type: from }, to);
  if (from.kind !== to.kind) return undefined;
  if (from.kind === 'string' && to.kind === 'string') return from.format === to.format ? converts(1) : undefined;
  if (from.kind === 'integer' && to.kind === 'integer')
    return from.min === to.min && from.max === to.max ? EQUAL : undefined;
  if (from.kind === 'struct' && to.kind === 'struct') return fitStruct(from, to, 2);
  return from.kind === 'pointer' || from.kind === 'file' || from.kind === 'variant' ? converts(1) : undefined;
}

function isOpen(type: Type): boolean {
  return type.kind === 'unknown' || type.kind === 'typeParameter';
}

export function fitValue(value: Value, to: Type, module: Module): Fit | undefined {
  const direct = fitDirectly(value, to, module);
  if (direct) return direct;
  if (findConversionOperator(value, to, module, 'implicit')) return BY_OPERATOR;
  const mayHaveOperators = (type: Type): boolean =>
    type.kind === 'struct' && type.structKind === 'record' && type.body.module.facts.partial;
  return mayHaveOperators(to) || mayHaveOperators(value.type) ? { ...BY_OPERATOR, unsure: true } : undefined;
}

/** Without the help of a declared operator. */
export function fitDirectly(value: Value, to: Type, module: Module): Fit | undefined {
  const { pending } = value;
  if (to.kind === 'unknown') return UNSURE;
  if (pending?.kind === 'brackets') return fitBrackets(pending.elements, to, module);
  if (pending?.kind === 'routines') {
    const asValue = pending.addressed || module.dialect.bareRoutineValues;
    if (asValue && to.kind === 'procedural' && routineFor(pending, to)) return pending.addressed ? EXACT : EQUAL;
    if (pending.addressed) return to.kind === 'pointer' ? converts(1) : undefined;
  }
  // An interface's name stands for its GUID.
  if (value.isType && isInterface(value.type)) return to.symbol?.name.key === 'tguid' ? converts(1) : undefined;
  const from = value.isType ? classReferenceTo(value.type) : value.type;
  if (from === to && typeof value.constant !== 'string') return EXACT;
  if (from.kind === 'unknown' || value.type.kind === 'unknown') return UNSURE;
  if (from.kind === 'typeParameter') return fitTypeParameter(from.constraints(), to, module);
  if (to.kind === 'typeParameter') return module.dialect.lateGenericMembers || from.kind === 'nil' ? UNSURE : undefined;
  if (from.kind === 'procedural' && to.kind !== 'procedural' && module.dialect.bareRoutineValues) {
    const { result, parameters } = from.signature();
    if (result && result !== from && parameters.every(({ optional }) => optional))
      return fitDirectly({ type: result }, to, module);
  }
  if (to.kind === 'array' && (to.flavor === 'open' || to.flavor === 'ofConst'))
    return fitOpenArray({ ...value, type: from }, to);
  if (typeof value.constant === 'string' && from.kind === 'string') return fitTextConstant(to, module);
  if (from.kind === 'variant') return fitVariant(to);
  return fitTypes(from, to, value, module);
}

function fitTypeParameter(constraints: readonly Type[], to: Type, module: Module): Fit | undefined {
  const byConstraint = constraints.map((type) => fitDirectly({ type }, to, module)).find(Boolean);
  if (byConstraint) return byConstraint.level === 0 ? EQUAL : byConstraint;
  if (to.kind === 'array' && to.flavor === 'open') return { ...converts(3), unsure: true };
  return module.dialect.lateGenericMembers || isClass(to) || isInterface(to) || to.kind === 'pointer'
    ? UNSURE
    : undefined;
}

function fitTypes(from: Type, to: Type, value: Value, module: Module): Fit | undefined {
  switch (to.kind) {
    case 'integer':
      return from.kind === 'integer' ? fitInteger(from, to) : undefined;
    case 'boolean':
      return from.kind === 'boolean'
        ? withoutDistinction(from) === withoutDistinction(to)
          ? EQUAL
          : converts(1)
        : undefined;
    case 'char':
      return from.kind === 'char' ? (from.size === to.size ? EQUAL : converts(from.size < to.size ? 1 : 3)) : undefined;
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
      if (from.kind === 'brackets') return converts(1);
      return from.kind === 'set' && sameFamily(from.element(), to.element()) ? EQUAL : undefined;
    case 'procedural':
      return fitProcedural(from, to);
    case 'struct':
      if (from.kind === 'struct') return fitStruct(from, to, 1);
      if (!isClass(to) && !isInterface(to)) return undefined;
      if (from.kind === 'procedural' && isInterface(to)) return UNSURE;
      return from.kind === 'nil' ? converts(1) : isUntypedPointer(from) ? converts(2) : undefined;
    case 'classReference':
      if (from.kind === 'classReference') return fitClassReference(from.target(), to.target(), module);
      return from.kind === 'nil' ? converts(1) : isUntypedPointer(from) ? converts(2) : undefined;
    case 'variant':
      return fitsVariant(from) ? { level: OPERATOR_LEVEL, distance: to === VARIANT ? 0 : 1 } : undefined;
    case 'file':
      return from.kind === 'file' ? (from.flavor === to.flavor ? EQUAL : converts(1)) : undefined;
    default:
      return undefined;
  }
}

function fitsVariant(from: Type): boolean {
  if (from.kind === 'struct') return isInterface(from);
  if (from.kind === 'pointer') return from.target().kind === 'char';
  return ['integer', 'boolean', 'char', 'enum', 'float', 'string', 'array'].includes(from.kind);
}

function isUntypedPointer(type: Type): boolean {
  return type.kind === 'pointer' && type.target().kind === 'untyped';
}

function sameFamily(first: Type, second: Type): boolean {
  if (isOpen(first) || isOpen(second)) return true;
  return first.kind === 'enum' && second.kind === 'enum' ? first.values === second.values : first.kind === second.kind;
}

function fitInteger(from: OrdinalType, to: OrdinalType): Fit {
  if (from.min < to.min || from.max > to.max) return converts(3);
  const distance = Number(from.min - to.min + to.max - from.max);
  return from.min < 0n === to.min < 0n ? { level: 1, distance } : { level: 1, distance, changesSign: true };
}

const PRECISIONS: Record<FloatType['format'], number> = { single: 1, currency: 1, comp: 1, double: 2, extended: 4 };
const PRECISION_LOSS_WEIGHT = 16;

function fitFloat(from: Type, to: FloatType): Fit | undefined {
  if (from.kind === 'integer') return converts(to.format === 'single' ? 3 : 4, to.format === 'double' ? 0 : 1);
  if (from.kind !== 'float') return undefined;
  const gain = PRECISIONS[to.format] - PRECISIONS[from.format];
  const isFixed = (type: FloatType): boolean => type.format === 'currency' || type.format === 'comp';
  const penalty = (isFixed(from) === isFixed(to) ? 0 : 4) + (to.distinctFrom ? 0.5 : 0);
  return { level: 1, distance: (gain >= 0 ? gain : -gain * PRECISION_LOSS_WEIGHT) + penalty };
}

/** The string formats that each source converts to, best first. */
const STRING_PREFERENCES: Record<string, readonly StringType['format'][]> = {
  short: ['short', 'ansi', 'unicode', 'wide'],
  ansi: ['ansi', 'unicode', 'wide', 'short'],
  unicode: ['unicode', 'wide', 'ansi', 'short'],
  wide: ['wide', 'unicode', 'ansi', 'short'],
  narrowChar: ['short', 'ansi', 'unicode', 'wide'],
  narrowText: ['ansi', 'short', 'unicode', 'wide'],
};

function fitString(from: Type, to: StringType): Fit | undefined {
  const rank = (source: string): number => STRING_PREFERENCES[source]?.indexOf(to.format) ?? 0;
  if (from.kind === 'string') {
    if (from.format !== to.format) return converts(rank(from.format) + (from.format === 'short' ? 1 : 0));
    if (from.detail === to.detail || from.format !== 'ansi') return from.detail === to.detail ? EQUAL : converts(1);
    const adapts = [from.detail, to.detail].some((page) => page === RAW_BYTES || page === 0);
    return adapts ? { level: 1, distance: to.detail === RAW_BYTES ? 1 : 2 } : converts(to.detail === UTF8 ? 1 : 2);
  }
  const pageCost = to.format === 'ansi' && to.detail !== 0 ? 1 : 0;
  if (from.kind === 'char') return converts(1 + rank(from.size === 1 ? 'narrowChar' : 'unicode'), pageCost);
  const element =
    from.kind === 'pointer'
      ? from.target()
      : from.kind === 'array' && from.flavor !== 'dynamic'
        ? from.element()
        : undefined;
  if (element?.kind !== 'char') return undefined;
  return converts((from.kind === 'pointer' ? 3 : 1) + rank(element.size === 1 ? 'narrowText' : 'unicode'), pageCost);
}

/** A literal has no string type yet: it takes the one that `string` means, and else converts. */
function fitTextConstant(to: Type, module: Module): Fit | undefined {
  const natural = stringTypeOf(module.dialect);
  if (to.kind === 'string') {
    if (to.format === natural.format)
      return { level: 1, distance: to === natural ? 0 : to.detail === RAW_BYTES ? 1 : 2 };
    return converts(STRING_PREFERENCES[natural.format]?.indexOf(to.format) ?? 1);
  }
  const element =
    to.kind === 'pointer' ? to.target() : to.kind === 'array' && to.flavor === 'static' ? to.element() : undefined;
  if (element?.kind === 'char') return converts(2, (element.size === 2) === (natural.format === 'unicode') ? 0 : 1);
  if (element?.kind === 'untyped') return converts(5);
  if (to.kind === 'struct' && to.symbol?.name.key === 'tguid') return converts(5);
  return to.kind === 'variant' ? BY_OPERATOR : undefined;
}

/** What a Variant would rather become, best first. */
const VARIANT_TARGETS: readonly Type['kind'][] = [
  'float',
  'integer',
  'boolean',
  'string',
  'char',
  'enum',
  'array',
  'struct',
];

function fitVariant(to: Type): Fit | undefined {
  if (to.kind === 'variant') return converts(1);
  const order = VARIANT_TARGETS.indexOf(to.kind);
  if (order < 0 || (to.kind === 'struct' && !isInterface(to))) return undefined;
  const within =
    to.kind === 'float' ? Math.abs(to.size - EXTENDED.size) : to.kind === 'integer' ? Math.abs(to.size - 4) : 0;
  return converts(8, order * 16 + within);
}

function fitPointer(from: Type, to: PointerType, value: Value, module: Module): Fit | undefined {
  const target = to.target();
  const untyped = target.kind === 'untyped';
  if (from.kind === 'nil') return untyped ? EQUAL : converts(1);
  if (from.kind === 'pointer') {
    const source = from.target();
    if (sameType(withoutDistinction(source), withoutDistinction(target))) return EQUAL;
    if (untyped) return converts(source.kind === 'char' ? 2 : 1);
    if (source.kind === 'untyped') return converts(target.kind === 'char' && target.size === 2 ? 2 : 1);
    if (isOpen(source) || isOpen(target)) return UNSURE;
    return source.kind === 'struct' && target.kind === 'struct' ? fitStruct(source, target, 1) : undefined;
  }
  if (from.kind === 'char' && value.constant !== undefined && target.kind === 'char')
    return converts(from.size === target.size ? 1 : 2, 1);
  if (from.kind === 'array' && from.flavor !== 'dynamic' && (untyped || sameType(from.element(), target))) {
    return from.element().kind === 'char' || module.dialect.typeRules === 'fpc'
      ? converts(untyped ? 3 : 1, 1)
      : undefined;
  }
  const isReference =
    isClass(from) ||
    isInterface(from) ||
    from.kind === 'classReference' ||
    from.kind === 'procedural' ||
    from.kind === 'array';
  return untyped && isReference ? converts(2) : undefined;
}

function fitArray(from: Type, to: ArrayType): Fit | undefined {
  if (to.flavor === 'dynamic' && (from.kind === 'nil' || from.kind === 'brackets' || isUntypedPointer(from)))
    return converts(1);
  if (from.kind === 'string' && to.flavor === 'static' && to.element().kind === 'char') return converts(4);
  if (from.kind !== 'array') return undefined;
  if (isOpen(from.element()) || isOpen(to.element())) return sameShape(from, to) ? EQUAL : UNSURE;
  return sameShape(from, to) ? EQUAL : undefined;
}

function fitOpenArray({ type: from, constant }: Value, to: ArrayType): Fit | undefined {
  const element = to.element();
  const same = (type: Type): boolean =>
    sameType(withoutDistinction(type), withoutDistinction(element)) || sameShape(type, element);
  if (from.kind === 'brackets') return converts(1);
  if (from.kind === 'array') {
    if (same(from.element())) return from.flavor === to.flavor ? EXACT : converts(from.flavor === 'dynamic' ? 1 : 0);
    if (isOpen(from.element()) || isOpen(element)) return UNSURE;
  }
  if (to.flavor === 'ofConst') return undefined;
  if (same(from)) return converts(3);
  if (typeof constant === 'string' && element.kind === 'char') return converts(4);
  return element.kind === 'unknown' ? { ...converts(3), unsure: true } : undefined;
}

function fitBrackets(elements: readonly Value[], to: Type, module: Module): Fit | undefined {
  if (to.kind === 'typeParameter') return UNSURE;
  if (to.kind === 'array' && to.flavor === 'ofConst') return converts(2);
  if (to.kind !== 'set' && to.kind !== 'array') return undefined;
  if (to.kind === 'array' && to.flavor === 'static') return undefined;
  const element = to.element();
  const fits = elements.map((value) => fitValue(value, element, module));
  if (!fits.every((fit) => fit !== undefined)) return undefined;
  const worst = Math.max(1, ...new Set(fits.map(({ level }) => level)));
  const distance = fits.reduce((sum, fit) => sum + fit.distance + Math.min(fit.level, 1), 0);
  const formCost = to.kind === 'set' ? 0.25 : to.flavor === 'dynamic' ? 0.5 : 0;
  return { level: worst, distance: distance + formCost, unsure: fits.find(({ unsure }) => unsure)?.unsure };
}

function fitStruct(from: StructType, to: StructType, cost: number): Fit | undefined {
  if (sameType(withoutDistinction(from), withoutDistinction(to))) return EQUAL;
  if (isInterface(from) && to.symbol?.name.key === 'tguid') return converts(1);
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
  return fit.level === 0 ? EQUAL : fit;
}

function fitProcedural(from: Type, to: ProceduralType): Fit | undefined {
  if (from.kind === 'nil') return converts(1);
  if (isUntypedPointer(from)) return converts(2);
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
export function routineFor(group: RoutineGroup, to: ProceduralType): RoutineGroup['candidates'][number] | undefined {
  return group.candidates.find((found) => {
    const { symbol } = found;
    if (symbol.kind !== 'routine') return false;
    const isMethod = found.owner !== undefined && !symbol.node.directives.includes('static');
    if (to.flavor !== 'reference' && isMethod !== (to.flavor === 'method')) return false;
    return symbol.typeParameters.length > 0 || acceptsSignature(to, signatureOfFound(found));
  });
}
