// The types and values of a stopped program, as Pascal has them.
import { QueryError } from '../../../base/errors.ts';

/** `name` is empty for a type that has none. */
export type DataType = { name: string; size: number } & (
  | { kind: 'integer'; signed: boolean; bounds?: [low: bigint, high: bigint] }
  | { kind: 'enum'; values: [name: string, ordinal: bigint][] }
  | { kind: 'char' | 'boolean' | 'float' | 'currency' | 'date' | 'variant' }
  /** `unit` is the size of a character. */
  | { kind: 'string'; unit: number }
  | { kind: 'shortString' }
  /** `low` is the ordinal of its first bit. */
  | { kind: 'set'; element: DataType; low: bigint }
  | { kind: 'array'; element: DataType; index: DataType; low: bigint; length: number }
  | { kind: 'dynamicArray'; element: DataType }
  | { kind: 'pointer'; target?: DataType | undefined }
  /** `layout` leads to the fields, if the debug information has them. */
  | { kind: 'record' | 'class'; layout?: number | undefined }
  | { kind: 'interface' | 'classReference' | 'routine' | 'method' }
  /** `opaque` cannot be shown. `unknown` is of a value that can be told only when the program gets there. */
  | { kind: 'opaque' | 'unknown' }
);

/** Ordinals and addresses are bigints, and a set is its members' ordinals. */
export type Datum = bigint | number | string | bigint[];

export interface Value {
  type: DataType;
  /** Where it is stored. One that was computed has `datum` instead. */
  address?: bigint | undefined;
  datum?: Datum | undefined;
  /** For a field of a bit-packed record, counted from `address`. */
  bits?: { offset: number; size: number } | undefined;
  /** Its address as a C expression that gdb can evaluate at a breakpoint. */
  code?: string | undefined;
  /** It is the same wherever the program is. */
  isConstant?: boolean | undefined;
  /** It stands for its type. */
  isType?: boolean;
  /** For an array property or a function, which has a value only with its arguments. */
  apply?: (args: Value[]) => Promise<Value>;
}

export interface Field {
  name: string;
  type: DataType;
  offset: number;
  bits: Value['bits'];
}

export interface Layout {
  /** Its own, without those that it inherits. A property that reads a field may be among them, after that field. */
  fields: Field[];
  base: number | undefined;
  baseName: string | undefined;
}

export function integerType(name: string, size: number, signed: boolean): DataType {
  return { kind: 'integer', name, size, signed };
}

export const INT64 = integerType('Int64', 8, true);
export const INTEGER = integerType('Integer', 4, true);
export const BOOLEAN: DataType = { kind: 'boolean', name: 'Boolean', size: 1 };
export const DOUBLE: DataType = { kind: 'float', name: 'Double', size: 8 };
export const CURRENCY: DataType = { kind: 'currency', name: 'Currency', size: 8 };
export const DATE: DataType = { kind: 'date', name: 'TDateTime', size: 8 };
export const UNKNOWN: Value = { type: { kind: 'unknown', name: '', size: 0 } };

export function charType(size: number): DataType {
  return { kind: 'char', name: size === 1 ? 'Char' : 'WideChar', size };
}

export function stringType(unit: number, pointerSize = 0): DataType {
  return { kind: 'string', name: 'string', size: pointerSize, unit };
}

export function truth(holds: boolean): Value {
  return { type: BOOLEAN, datum: BigInt(holds) };
}

export function whole(number: bigint | number): Value {
  return { type: INT64, datum: BigInt(number) };
}

export function literal(value: bigint | number | string | null): Value {
  const type = typeof value === 'bigint' ? INT64 : typeof value === 'number' ? DOUBLE : stringType(1);
  return {
    type: value === null ? { kind: 'pointer', name: 'nil', size: 0 } : type,
    datum: value ?? 0n,
    isConstant: true,
  };
}

/** A part of a value that is stored. */
export function partOf({ address, code }: Value, offset: number, type: DataType, bits?: Value['bits']): Value {
  if (address === undefined) throw new QueryError('wrong-kind', 'its parts are not in memory');
  return { type, bits, address: address + BigInt(offset), code: code && `${code}+${offset}` };
}

export function isOrdinal({ kind }: DataType): boolean {
  return kind === 'integer' || kind === 'enum' || kind === 'char' || kind === 'boolean';
}

/** Whether its bytes are read as a signed number. */
export function isSigned(type: DataType): boolean {
  if (type.kind === 'enum') return (type.values[0]?.[1] ?? 0n) < 0n;
  return type.kind === 'integer' ? type.signed : type.kind === 'currency';
}

export function isReal({ kind }: DataType): boolean {
  return kind === 'float' || kind === 'currency' || kind === 'date';
}

export function isReference({ kind }: DataType): boolean {
  return ['pointer', 'class', 'interface', 'classReference', 'routine', 'method', 'dynamicArray'].includes(kind);
}

/** What compares as a string: a PChar and an array of characters too. */
export function isText(type: DataType): boolean {
  if (type.kind === 'pointer') return type.target?.kind === 'char';
  if (type.kind === 'array') return type.element.kind === 'char';
  return type.kind === 'string' || type.kind === 'shortString' || type.kind === 'char';
}

export function boundsOf(type: DataType): [low: bigint, high: bigint] | undefined {
  const bits = BigInt(type.size * 8);
  if (type.kind === 'integer' && type.bounds) return type.bounds;
  if (type.kind === 'integer' && type.signed) return [-(1n << (bits - 1n)), (1n << (bits - 1n)) - 1n];
  if (type.kind === 'integer' || type.kind === 'char') return [0n, (1n << bits) - 1n];
  if (type.kind === 'enum') return [type.values[0]?.[1] ?? 0n, type.values.at(-1)?.[1] ?? 0n];
  return type.kind === 'boolean' ? [0n, 1n] : undefined;
}

const NOUNS: Partial<Record<DataType['kind'], string>> = {
  boolean: 'Boolean',
  float: 'real number',
  shortString: 'string',
  dynamicArray: 'array',
  class: 'object',
  enum: 'enumeration',
  classReference: 'class',
  opaque: 'value of a type that cannot be read',
};

/** For a message: `a string`. */
export function nounOf({ kind }: DataType): string {
  const noun = NOUNS[kind] ?? kind;
  return `${/^[aeio]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function hex(address: bigint): string {
  return `$${address.toString(16).toUpperCase()}`;
}
