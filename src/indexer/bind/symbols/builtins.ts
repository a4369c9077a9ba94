// The compiler's own types and constants, which no unit declares.
import type { Compiler, Dialect } from '../../language/dialect.ts';
import { intrinsicKeys, intrinsicNamed } from '../bodies/intrinsic-table.ts';
import type { Value } from '../bodies/values.ts';
import type { FloatType, OrdinalType, PointerType, SpecialType, StringType, Type } from '../types/types.ts';
import type { Module } from './module.ts';
import { BUILTIN_ID_PREFIX, type BuiltinSymbol } from './symbols.ts';

function integer(name: string, size: number, signed: boolean): OrdinalType {
  const count = 1n << BigInt(size * 8);
  return { kind: 'integer', name, size, min: signed ? -count / 2n : 0n, max: (signed ? count / 2n : count) - 1n };
}

function boolean(name: string, size: number): OrdinalType {
  return { kind: 'boolean', name, size, min: 0n, max: 1n };
}

function float(name: string, format: FloatType['format'], size: number): FloatType {
  return { kind: 'float', name, format, size };
}

function pointer(name: string, target: Type): PointerType {
  return { kind: 'pointer', name, target: () => target };
}

/** The code page of RawByteString, which accepts any other without conversion. */
export const RAW_BYTES = 65535;
export const UTF8 = 65001;

export const SHORTINT = integer('ShortInt', 1, true);
export const BYTE = integer('Byte', 1, false);
export const SMALLINT = integer('SmallInt', 2, true);
export const WORD = integer('Word', 2, false);
export const INTEGER = integer('Integer', 4, true);
export const CARDINAL = integer('Cardinal', 4, false);
export const INT64 = integer('Int64', 8, true);
export const UINT64 = integer('UInt64', 8, false);
export const BOOLEAN = boolean('Boolean', 1);
export const ANSICHAR: OrdinalType = { ...BYTE, kind: 'char', name: 'AnsiChar' };
export const WIDECHAR: OrdinalType = { ...WORD, kind: 'char', name: 'WideChar' };
export const SINGLE = float('Single', 'single', 4);
export const DOUBLE = float('Double', 'double', 8);
export const EXTENDED = float('Extended', 'extended', 10);
export const CURRENCY = float('Currency', 'currency', 8);
export const SHORTSTRING: StringType = { kind: 'string', name: 'ShortString', format: 'short', detail: 255 };
export const ANSISTRING: StringType = { kind: 'string', name: 'AnsiString', format: 'ansi', detail: 0 };
export const UNICODESTRING: StringType = { kind: 'string', name: 'UnicodeString', format: 'unicode', detail: 0 };
export const WIDESTRING: StringType = { kind: 'string', name: 'WideString', format: 'wide', detail: 0 };
export const UNTYPED: SpecialType = { kind: 'untyped', name: 'untyped' };
export const VOID: SpecialType = { kind: 'void', name: 'no value' };
export const NIL: SpecialType = { kind: 'nil', name: 'nil' };
export const BRACKETS: SpecialType = { kind: 'brackets', name: '[...]' };
export const VARIANT: SpecialType = { kind: 'variant', name: 'Variant' };
export const POINTER = pointer('Pointer', UNTYPED);
export const UNTYPED_FILE: Type = { kind: 'file', name: 'file', flavor: 'untyped' };

const TEXT: Type = { kind: 'file', name: 'Text', flavor: 'text' };
const PANSICHAR = pointer('PAnsiChar', ANSICHAR);
const PWIDECHAR = pointer('PWideChar', WIDECHAR);
const NATIVE_INTEGERS = {
  4: [integer('NativeInt', 4, true), integer('NativeUInt', 4, false)],
  8: [integer('NativeInt', 8, true), integer('NativeUInt', 8, false)],
} as const;
/** From Delphi 12 on, NativeInt is only another name for the integer of its size. */
const WEAK_NATIVE_INTEGERS = 36;

/** Smallest first, the order in which a literal's type is chosen. */
export const INTEGER_TYPES: readonly OrdinalType[] = [SHORTINT, BYTE, SMALLINT, WORD, INTEGER, CARDINAL, INT64, UINT64];

/** The smallest one. */
export function integerTypeHolding(min: bigint, max: bigint): OrdinalType | undefined {
  return INTEGER_TYPES.find((type) => type.min <= min && max <= type.max);
}

export function stringTypeOf({ stringType }: Dialect): StringType {
  if (stringType === 'unicodestring') return UNICODESTRING;
  return stringType === 'ansistring' ? ANSISTRING : SHORTSTRING;
}

export function charTypeOf({ charType }: Dialect): OrdinalType {
  return charType === 'widechar' ? WIDECHAR : ANSICHAR;
}

export function nativeInteger({ family, version, pointerSize }: Compiler, signed = true): OrdinalType {
  if (family === 'delphi' && version < WEAK_NATIVE_INTEGERS) return NATIVE_INTEGERS[pointerSize][signed ? 0 : 1];
  if (pointerSize === 8) return signed ? INT64 : UINT64;
  return signed ? INTEGER : CARDINAL;
}

function hasLongLongInt({ family, pointerSize, windows }: Compiler): boolean {
  return family === 'delphi' && pointerSize === 8 && !windows;
}

type ByTarget<T> = (compiler: Compiler, dialect: Dialect) => T | undefined;

function onlyIn<T>(family: Compiler['family'], value: T): ByTarget<T> {
  return (compiler) => (compiler.family === family ? value : undefined);
}

const FIXED_TYPES: readonly Type[] = [
  ...INTEGER_TYPES,
  ...[BOOLEAN, boolean('ByteBool', 1), boolean('WordBool', 2), boolean('LongBool', 4), ANSICHAR, WIDECHAR],
  ...[SINGLE, DOUBLE, CURRENCY, float('Comp', 'comp', 8), float('Real48', 'double', 6)],
  ...[SHORTSTRING, ANSISTRING, UNICODESTRING, POINTER, PANSICHAR, PWIDECHAR, TEXT, UNTYPED_FILE],
  ...[VARIANT, { kind: 'variant', name: 'OleVariant' } as const],
];

const VARYING_TYPES: Record<string, ByTarget<Type>> = {
  string: (_, dialect) => stringTypeOf(dialect),
  Char: (_, dialect) => charTypeOf(dialect),
  PChar: (_, dialect) => (charTypeOf(dialect) === WIDECHAR ? PWIDECHAR : PANSICHAR),
  LongInt: (compiler) => (hasLongLongInt(compiler) ? INT64 : INTEGER),
  LongWord: (compiler) => (hasLongLongInt(compiler) ? UINT64 : CARDINAL),
  NativeInt: (compiler) => nativeInteger(compiler),
  NativeUInt: (compiler) => nativeInteger(compiler, false),
  Extended: ({ family, extendedSize }) => (family === 'fpc' && extendedSize === 8 ? DOUBLE : EXTENDED),
  Real: () => DOUBLE,
  WideString: ({ family, windows }) => (family === 'fpc' && !windows ? UNICODESTRING : WIDESTRING),
  TextFile: () => TEXT,
  OpenString: () => SHORTSTRING,
  QWord: onlyIn('fpc', UINT64),
  CExtended: onlyIn('fpc', float('CExtended', 'extended', 16)),
  QWordBool: onlyIn('fpc', boolean('QWordBool', 8)),
  Boolean8: onlyIn('fpc', boolean('Boolean8', 1)),
  Boolean16: onlyIn('fpc', boolean('Boolean16', 2)),
  Boolean32: onlyIn('fpc', boolean('Boolean32', 4)),
  Boolean64: onlyIn('fpc', boolean('Boolean64', 8)),
  TypedFile: onlyIn<Type>('fpc', { kind: 'file', name: 'TypedFile', flavor: 'typed' }),
};

const delphiVersion: ByTarget<Value> = ({ family, version }) =>
  family === 'delphi' ? { type: EXTENDED, constant: version } : undefined;

const CONSTANTS: Record<string, ByTarget<Value>> = {
  True: () => ({ type: BOOLEAN, constant: true }),
  False: () => ({ type: BOOLEAN, constant: false }),
  MaxInt: () => ({ type: INTEGER, constant: INTEGER.max }),
  MaxLongInt: () => ({ type: INTEGER, constant: INTEGER.max }),
  CompilerVersion: delphiVersion,
  RTLVersion: delphiVersion,
};

const VALUES = new Map<string, { text: string; valueFor: ByTarget<Value> }>();

function define(text: string, valueFor: ByTarget<Value>): void {
  VALUES.set(text.toLowerCase(), { text, valueFor });
}

for (const type of FIXED_TYPES) define(type.name ?? '', () => ({ type, isType: true }));
for (const [text, valueFor] of Object.entries(CONSTANTS)) define(text, valueFor);
for (const [text, typeFor] of Object.entries(VARYING_TYPES)) {
  define(text, (compiler, dialect) => {
    const type = typeFor(compiler, dialect);
    return type && { type, isType: true };
  });
}

export function builtinFor(key: string, compiler: Compiler, dialect: Dialect): BuiltinSymbol | undefined {
  const entry = VALUES.get(key);
  const value = entry?.valueFor(compiler, dialect);
  const text = value ? entry?.text : intrinsicNamed(key)?.name;
  if (text === undefined) return undefined;
  return { kind: 'builtin', id: BUILTIN_ID_PREFIX + key, name: { text, key, at: 0 }, value };
}

export function builtinNamed(key: string, module: Module, at: number): BuiltinSymbol | undefined {
  return builtinFor(key, module.facts.compiler, key === 'string' ? module.dialectAt(at) : module.dialect);
}

/** The built-in names of all compilers; `builtinNamed` says which a module has. */
export function builtinKeys(): string[] {
  return [...VALUES.keys(), ...intrinsicKeys()];
}
