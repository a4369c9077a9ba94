// From the types that gdb reads out of Free Pascal's DWARF 2 or 3 to Pascal's own.
import { boundsOf, type DataType, INTEGER, integerType } from '../values/types.ts';

/** As integrations/gdb/bridge.py describes a `gdb.Type`. */
export interface GdbType {
  code: string;
  name?: string | null;
  size: number;
  target?: GdbType;
  /** Null for an array whose bounds are not static. */
  index?: GdbType | null;
  low?: number;
  high?: number;
  signed?: boolean;
  values?: [name: string, ordinal: number][];
  layout?: number;
}

const DATE = /^T(Date|Time|DateTime)$/i;
const SHORT_STRING_SIZE = 256;

/** DWARF 2 has the same type for a string and a PChar, so only the name tells. */
function isStringName(name: string): boolean {
  return /string$/i.test(name) || /^(?!P|LP)./i.test(name);
}

function pointerOf(target: GdbType, name: string, pointerSize: number): DataType {
  const common = { name, size: pointerSize };
  // A typed pointer leads to a type's name, but a class or an interface straight to its structure.
  if (target.code === 'struct' && target.name && !/^ShortString$/i.test(target.name))
    return target.size > 0
      ? { ...common, name: target.name, kind: 'class', layout: target.layout }
      : { ...common, kind: 'interface' };
  if (target.code === 'array' && target.index === null) return dataTypeOf(target, pointerSize, name);
  if (target.name?.endsWith('__vtbl_ptr_type')) return { ...common, kind: 'classReference' };
  const pointed = dataTypeOf(target, pointerSize);
  if (pointed.kind === 'char' && isStringName(name)) return { ...common, kind: 'string', unit: pointed.size };
  return { ...common, kind: 'pointer', target: pointed.kind === 'opaque' ? undefined : pointed };
}

function arrayOf({ name: own, index, target, size, low: first }: GdbType, name: string, pointerSize: number): DataType {
  const element = dataTypeOf(target as GdbType, pointerSize);
  if (index) {
    const indexType = dataTypeOf(index, pointerSize);
    const [low, high] = [BigInt(index.low ?? 0), BigInt(index.high ?? -1)];
    const length = Number(high - low + 1n);
    const isBitPacked = size > 0 && size < length * element.size;
    if (isBitPacked) return { kind: 'opaque', name, size };
    return { kind: 'array', name, size: length * element.size, element, index: indexType, low, length };
  }
  // These are DWARF 3's strings. It does not give the capacity of a short one.
  if (own === 'ShortString') return { kind: 'shortString', name, size: name === own ? SHORT_STRING_SIZE : 0 };
  if (own === 'AnsiString' || own === 'UnicodeString')
    return { kind: 'string', name, size: pointerSize, unit: element.size };
  return first === 1
    ? { kind: 'shortString', name, size: 0 }
    : { kind: 'dynamicArray', name, size: pointerSize, element };
}

function structOf({ name: own, size, layout }: GdbType, name: string, pointerSize: number): DataType {
  if (own === 'ShortString') return { kind: 'shortString', name, size };
  if (own === 'Variant') return { kind: 'variant', name, size };
  if (/^(TEXT|FILE)$/i.test(own ?? '')) return { kind: 'opaque', name, size };
  return size === 0 ? { kind: 'interface', name, size: pointerSize } : { kind: 'record', name, size, layout };
}

/** `alias` is the name that leads to it. */
export function dataTypeOf(type: GdbType, pointerSize: number, alias?: string): DataType {
  const { code, size, target = { code: 'void', size: 0 } } = type;
  const name = alias || (type.name ?? '');
  switch (code) {
    case 'typedef':
      return dataTypeOf(target, pointerSize, name);
    case 'int':
      return /^Currency$/i.test(type.name ?? '') || /^Currency$/i.test(name)
        ? { kind: 'currency', name, size }
        : integerType(name, size, type.signed === true);
    case 'range': {
      const base = dataTypeOf(target, pointerSize);
      const bounds: [bigint, bigint] = [BigInt(type.low ?? 0), BigInt(type.high ?? 0)];
      const isExact = Number.isSafeInteger(type.high) && bounds[0] <= bounds[1];
      return base.kind === 'integer' ? { ...base, name, size, bounds: isExact ? bounds : boundsOf(base) } : base;
    }
    case 'enum':
      return {
        kind: 'enum',
        name,
        size,
        values: (type.values ?? []).map(([each, ordinal]) => [each, BigInt(ordinal)]),
      };
    case 'char':
      return { kind: 'char', name, size };
    case 'bool':
      return { kind: 'boolean', name, size };
    case 'flt':
      return { kind: DATE.test(name) || DATE.test(type.name ?? '') ? 'date' : 'float', name, size };
    case 'set':
      return {
        kind: 'set',
        name,
        size,
        low: BigInt(type.low ?? 0),
        element: type.target ? dataTypeOf(target, pointerSize) : INTEGER,
      };
    case 'ptr':
      return pointerOf(target, name, pointerSize);
    case 'func':
      return { kind: 'routine', name, size: pointerSize };
    case 'array':
      return arrayOf(type, name, pointerSize);
    case 'struct':
      return structOf(type, name, pointerSize);
    default:
      return { kind: 'opaque', name, size };
  }
}
