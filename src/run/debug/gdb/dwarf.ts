// From the types that gdb reads out of Free Pascal's DWARF 2 or 3 to Pascal's own.
import type { Type } from '../../../indexer/index.ts';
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

export interface Context {
  pointerSize: number;
  /** An own type as the source declares it. The debug information does not tell what `A = type B` was made from. */
  declaredAs(name: string): Type | undefined;
}

const DATE = /^T(Date|Time|DateTime)$/i;
const SHORT_STRING_SIZE = 256;

/** DWARF 2 has the same type for a string and a PChar, so only the name tells. */
function isStringName(name: string, { declaredAs }: Context): boolean {
  if (/^(Ansi|Unicode|Wide|UTF8|RawByte)String$/i.test(name)) return true;
  const kind = name ? declaredAs(name)?.kind : undefined;
  return kind === 'string' || (kind !== 'pointer' && (/string$/i.test(name) || /^(?!P|LP)./i.test(name)));
}

/** Currency is an integer in the debug information. */
function isCurrencyName(name: string, { declaredAs }: Context): boolean {
  const declared = /^(Currency|Int64|QWord|)$/i.test(name) ? undefined : declaredAs(name);
  return declared ? declared.kind === 'float' && declared.format === 'currency' : /^Currency$/i.test(name);
}

function isDateName(name: string, { declaredAs }: Context): boolean {
  const isDate = (type: Type | undefined): boolean =>
    type !== undefined && (DATE.test(type.symbol?.name.text ?? type.name ?? '') || isDate(type.distinctFrom));
  return DATE.test(name) || (!/^(Double|Real|)$/i.test(name) && isDate(declaredAs(name)));
}

function pointerOf(target: GdbType, name: string, context: Context): DataType {
  const common = { name, size: context.pointerSize };
  // A typed pointer leads to a type's name, but a class or an interface straight to its structure.
  if (target.code === 'struct' && target.name && !/^ShortString$/i.test(target.name))
    return target.size > 0
      ? { ...common, name: target.name, kind: 'class', layout: target.layout }
      : { ...common, kind: 'interface' };
  if (target.code === 'array' && target.index === null) return dataTypeOf(target, context, name);
  if (target.name?.endsWith('__vtbl_ptr_type')) return { ...common, kind: 'classReference' };
  const pointed = dataTypeOf(target, context);
  if (pointed.kind === 'char' && isStringName(name, context)) return { ...common, kind: 'string', unit: pointed.size };
  return { ...common, kind: 'pointer', target: pointed.kind === 'opaque' ? undefined : pointed };
}

function arrayOf({ name: own, index, target, size, low: first }: GdbType, name: string, context: Context): DataType {
  const element = dataTypeOf(target as GdbType, context);
  if (index) {
    const indexType = dataTypeOf(index, context);
    const [low, high] = [BigInt(index.low ?? 0), BigInt(index.high ?? -1)];
    const length = Number(high - low + 1n);
    const isBitPacked = size > 0 && size < length * element.size;
    if (isBitPacked) return { kind: 'opaque', name, size };
    return { kind: 'array', name, size: length * element.size, element, index: indexType, low, length };
  }
  // These are DWARF 3's strings. It does not give the capacity of a short one.
  if (own === 'ShortString') return { kind: 'shortString', name, size: name === own ? SHORT_STRING_SIZE : 0 };
  if (own === 'AnsiString' || own === 'UnicodeString')
    return { kind: 'string', name, size: context.pointerSize, unit: element.size };
  return first === 1
    ? { kind: 'shortString', name, size: 0 }
    : { kind: 'dynamicArray', name, size: context.pointerSize, element };
}

function structOf({ name: own, size, layout }: GdbType, name: string, context: Context): DataType {
  if (own === 'ShortString') return { kind: 'shortString', name, size };
  if (own === 'Variant') return { kind: 'variant', name, size };
  if (/^(TEXT|FILE)$/i.test(own ?? '')) return { kind: 'opaque', name, size };
  return size === 0 ? { kind: 'interface', name, size: context.pointerSize } : { kind: 'record', name, size, layout };
}

/** `alias` is the name that leads to it. */
export function dataTypeOf(type: GdbType, context: Context, alias?: string): DataType {
  const { code, size, target = { code: 'void', size: 0 } } = type;
  const name = alias || (type.name ?? '');
  const names = [name, type.name ?? ''];
  switch (code) {
    case 'typedef':
      return dataTypeOf(target, context, name);
    case 'int':
      // An untyped parameter.
      if (size === 0) return { kind: 'opaque', name: '', size };
      return size === 8 && names.some((each) => isCurrencyName(each, context))
        ? { kind: 'currency', name, size }
        : integerType(name, size, type.signed === true);
    case 'range': {
      const base = dataTypeOf(target, context);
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
      return { kind: size === 8 && names.some((each) => isDateName(each, context)) ? 'date' : 'float', name, size };
    case 'set':
      return {
        kind: 'set',
        name,
        size,
        low: BigInt(type.low ?? 0),
        element: type.target ? dataTypeOf(target, context) : INTEGER,
      };
    case 'ptr':
      return pointerOf(target, name, context);
    case 'func':
      return { kind: 'routine', name, size: context.pointerSize };
    case 'array':
      return arrayOf(type, name, context);
    case 'struct':
      return structOf(type, name, context);
    default:
      return { kind: 'opaque', name, size };
  }
}
