// Calls of the compiler's own routines, whose result types follow their arguments.

import { because } from '../../../base/messages/causes.ts';
import type { Expression, Name } from '../../syntax/tree.ts';
import { lookUpMember } from '../lookup/members.ts';
import { applyOperator } from '../overloads/operators.ts';
import * as builtin from '../symbols/builtins.ts';
import type { Module } from '../symbols/module.ts';
import type { BuiltinSymbol } from '../symbols/symbols.ts';
import { arithmeticType, nativeBinary } from '../types/arithmetic.ts';
import { boundsOf, foldRoutine, fromOrdinal, integerValue, mayBeCut, ordinalOf } from '../types/constants.ts';
import { sizeOfType } from '../types/layout.ts';
import { systemType } from '../types/resolve-types.ts';
import { characterOf, isOrdinal, type Type } from '../types/types.ts';
import { callProcedural } from './calls.ts';
import { bindOperand, bindValue, settle } from './expressions.ts';
import { type Intrinsic, intrinsicNamed } from './intrinsic-table.ts';
import { valueOfSearch } from './names.ts';
import { recordReflection } from './reflection.ts';
import { type Site, unknownValue, type Value } from './values.ts';

/** These take a routine or a procedural value as it is, without calling it. */
const TAKE_ROUTINES = new Set(['assigned', 'addr', 'sizeof', 'typeinfo', 'nameof', 'objcselector']);
/** A record may define these as operators. */
const OPERATORS = new Set(['inc', 'dec', 'round', 'trunc']);
/** These give access to the names of an enumeration's values, or read and write them as text. */
const SHOW_NAMES = new Set('typeinfo typehandle str val write writeln writestr read readln readstr'.split(' '));
const CONVERT_VARIANTS = new Set(['Abs', 'Sqr', 'Concat', 'Succ', 'Pred', 'Swap']);
const FIXED_RESULTS: Partial<Record<Intrinsic['result'], Type>> = {
  nothing: builtin.VOID,
  Boolean: builtin.BOOLEAN,
  Integer: builtin.INTEGER,
  Int64: builtin.INT64,
  Extended: builtin.EXTENDED,
  Pointer: builtin.POINTER,
  half: builtin.BYTE,
};

/** The result type of an intrinsic named without parentheses, such as `Pi`, for overload resolution. */
export function bareResultOf({ name }: BuiltinSymbol): Type {
  const result = intrinsicNamed(name.key)?.result;
  const needsNoArgument = result === 'Extended' || result === 'Pointer' || result === 'Boolean';
  return (needsNoArgument && FIXED_RESULTS[result]) || builtin.VOID;
}

export function callIntrinsic(symbol: BuiltinSymbol, name: Name, args: readonly Expression[], site: Site): Value {
  const { key } = symbol.name;
  const intrinsic = intrinsicNamed(key);
  if (!intrinsic) return unknownValue(because('not-a-routine', name.text));
  const values: Value[] = [];
  for (const [i, argument] of args.entries()) {
    const [first] = values;
    if (i === 1 && first && (key === 'new' || key === 'dispose')) bindObjectRoutine(first.type, argument, site);
    else if (key === 'exit') values.push(bindValue(argument, site, site.scope.resultType));
    else values.push(bindArgument(intrinsic, i, argument, site));
  }
  if (SHOW_NAMES.has(key)) for (const { type } of values) recordReflection(type, name.at, site);
  const [first] = values;
  const overloaded = first?.type.kind === 'struct' && OPERATORS.has(key) && applyOperator(key, [first], name.at, site);
  const result = overloaded || resultOf(intrinsic, values, site.scope.module);
  const constant = first?.constant === undefined ? undefined : foldRoutine(key, first.constant);
  return constant === undefined ? result : { type: result.type, constant };
}

function bindArgument({ name, writes }: Intrinsic, index: number, argument: Expression, site: Site): Value {
  const value = bindOperand(argument, site);
  const key = name.toLowerCase();
  const kept = value.type.kind === 'procedural' ? value.type : undefined;
  if (TAKE_ROUTINES.has(key))
    return settle(value, site, kept, key === 'addr' || key === 'objcselector' ? 'address' : 'read');
  const written = writes === 'rest' ? value.type.kind !== 'file' : writes.includes(index);
  return settle(value, site, undefined, written ? 'modify' : 'read');
}

/** The constructor in `New(P, Init(1))`, which is looked up in what P points to. */
function bindObjectRoutine(pointer: Type, argument: Expression, site: Site): void {
  const callee = argument.kind === 'call' ? argument.callee : argument;
  if (callee.kind !== 'name' || pointer.kind !== 'pointer') {
    bindValue(argument, site);
    return;
  }
  const search = lookUpMember(pointer.target(), callee.name, site.scope);
  const routine = valueOfSearch(search, callee, site, { type: pointer.target() });
  callProcedural(routine, argument.kind === 'call' ? argument.args : [], site);
}

function resultOf({ result, name }: Intrinsic, args: readonly Value[], module: Module): Value {
  const first = args[0] ?? unknownValue(because('no-argument', name));
  const { type } = first;
  const { dialect, facts } = module;
  const ordinal = ordinalOf(first);
  const sizeType = dialect.typeRules === 'fpc' ? builtin.nativeInteger(facts.compiler) : builtin.INTEGER;
  const indexType = type.kind === 'array' ? builtin.nativeInteger(facts.compiler) : sizeType;
  const counted = (value: Value): Value =>
    dialect.typeRules === 'fpc' && value.constant !== undefined ? { type: sizeType, constant: value.constant } : value;
  const converted = args.some((argument) => argument.type.kind === 'variant') && resultForVariant(name, first, module);
  if (converted) return converted;
  const narrowed = dialect.typeRules === 'delphi' && first.constant === undefined && delphiResultOf(name, type);
  if (narrowed) return { type: narrowed };
  const fixed = FIXED_RESULTS[result];
  if (fixed) return { type: fixed };
  switch (result) {
    case 'string':
      return { type: builtin.stringTypeOf(dialect) };
    case 'foreign':
      return unknownValue(because('no-source', 'objc'));
    case 'TTypeKind':
      return { type: systemType(result, module) };
    case 'first argument':
      return { type };
    case 'arithmetic':
      return { type: type.kind === 'integer' && type.size < 4 ? builtin.INTEGER : arithmeticType(type, module) };
    case 'text':
      return { type: textType(first, module) };
    case 'joined':
      return args
        .slice(1)
        .reduce((left, right) => nativeBinary('+', left, right, module) ?? left, { type, constant: first.constant });
    case 'length':
      return counted(lengthOf(first, indexType));
    case 'size': {
      const size = sizeOfType(type, facts.compiler);
      return size === undefined ? { type: sizeType } : counted(integerValue(BigInt(size)));
    }
    case 'low':
    case 'high':
      return boundOf(type, result === 'low' ? 'min' : 'max', indexType);
    case 'ordinal':
      if (ordinal !== undefined && dialect.typeRules === 'delphi') return integerValue(ordinal);
      return { type: ordinalType(type), constant: ordinal };
    case 'character':
      return fromOrdinal(ordinal, builtin.charTypeOf(dialect));
    default:
      return fromOrdinal(ordinal === undefined ? undefined : ordinal + (result === 'next' ? 1n : -1n), type);
  }
}

/**
 * These intrinsics convert a Variant argument first, so the result is no Variant. It is unknown where the compilers'
 * choice is.
 */
function resultForVariant(name: string, { type }: Value, { dialect }: Module): Value | undefined {
  const isFpc = dialect.typeRules === 'fpc';
  if (type.kind !== 'variant' && name !== 'Concat') return undefined;
  if (name === 'Copy') return { type: isFpc ? builtin.SHORTSTRING : builtin.stringTypeOf(dialect) };
  if (isFpc && (name === 'Abs' || name === 'Sqr')) return { type: builtin.EXTENDED };
  return CONVERT_VARIANTS.has(name) ? unknownValue(because('variant-result', name)) : undefined;
}

function textType({ type, constant }: Value, module: Module): Type {
  const character = type.kind === 'char' ? type : characterOf(type);
  if (!character && typeof constant !== 'string') return type;
  if (module.dialect.typeRules === 'delphi') return builtin.stringTypeOf(module.dialect);
  if (character?.size === 2) return builtin.UNICODESTRING;
  return type.kind === 'pointer' ? builtin.ANSISTRING : builtin.SHORTSTRING;
}

export function lengthOf({ type, constant }: Value, lengthType: Type): Value {
  if (typeof constant === 'string' && !mayBeCut(constant)) return integerValue(BigInt(constant.length));
  const bounds = type.kind === 'array' && type.index && boundsOf(type.index);
  if (bounds) return integerValue(bounds.max - bounds.min + 1n);
  return { type: type.kind === 'string' && type.format === 'short' ? builtin.BYTE : lengthType };
}

export function boundOf(type: Type, end: 'min' | 'max', indexType: Type): Value {
  if (type.kind === 'unknown' || type.kind === 'typeParameter') return { type };
  const range = type.kind === 'set' ? type.element() : type.kind === 'array' && type.index;
  if (range)
    return isOrdinal(range) ? fromOrdinal(boundsOf(range)?.[end], range) : unknownValue(because('bounds-unknown'));
  if (type.kind === 'string' && type.format === 'short')
    return { type: builtin.BYTE, constant: end === 'min' ? 0n : BigInt(type.detail) };
  if (isOrdinal(type)) return fromOrdinal(boundsOf(type)?.[end], type);
  return end === 'min' && type.kind === 'array' ? integerValue(0n) : { type: indexType };
}

function ordinalType(type: Type): Type {
  if (type.kind === 'integer') return type;
  if ((type.kind === 'char' || type.kind === 'boolean') && type.size < 4)
    return type.size === 1 ? builtin.BYTE : builtin.WORD;
  return builtin.INTEGER;
}

/** Where Delphi's result for a variable is not what both compilers share. */
function delphiResultOf(name: string, type: Type): Type | undefined {
  if (name === 'Hi' || name === 'Lo') return builtin.WORD;
  if (name === 'Length') return type.kind === 'string' ? builtin.INTEGER : undefined;
  if (name === 'Sqr' && type.kind === 'float') return builtin.EXTENDED;
  if (name === 'Ord' && isOrdinal(type)) {
    if (type === builtin.BOOLEAN) return builtin.SHORTINT;
    if (type.name) return type.kind !== 'enum' && type.size === 8 ? builtin.INTEGER : undefined;
    const bounds = boundsOf(type);
    return bounds && builtin.integerTypeHolding(bounds.min, bounds.max);
  }
  if (type.kind !== 'integer') return undefined;
  if (name === 'Abs') return type.size === 8 ? builtin.INT64 : builtin.INTEGER;
  if (name === 'Swap') return type.size === 1 ? builtin.SMALLINT : type.size === 8 ? builtin.INTEGER : undefined;
  return (name === 'Succ' || name === 'Pred') && type.size < 4 ? builtin.INTEGER : undefined;
}
