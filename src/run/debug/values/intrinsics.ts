// Casts, and the library's functions that conditions often need.
import { QueryError } from '../../../base/errors.ts';
import { rowOf } from './elements.ts';
import { operandOf } from './evaluate.ts';
import { decodeText } from './memory.ts';
import { ordinalOf } from './operators.ts';
import type { Scope } from './scope.ts';
import {
  boundsOf,
  charType,
  type DataType,
  INT64,
  isOrdinal,
  isReal,
  isReference,
  isText,
  literal,
  nounOf,
  stringType,
  truth,
  type Value,
  whole,
} from './types.ts';

type Intrinsic = [arity: number, compute: (scope: Scope, first: Value, second: Value, third: Value) => Promise<Value>];

function needs(what: string, { type }: Value): QueryError {
  return new QueryError('wrong-kind', `${what} is needed, not ${nounOf(type)}`);
}

async function ordinal(scope: Scope, value: Value): Promise<bigint> {
  const found = ordinalOf(await operandOf(scope, value));
  if (found === undefined) throw needs('an ordinal', value);
  return found;
}

function real({ program }: Scope, value: Value): Promise<number> {
  if (value.type.kind !== 'integer' && !isReal(value.type)) throw needs('a number', value);
  return program.memory.real(value);
}

async function rounded(scope: Scope, value: Value, round: (number: number) => number): Promise<Value> {
  const number = await real(scope, value);
  if (!Number.isFinite(number)) throw new QueryError('out-of-range', `${number} is no whole number`);
  return whole(round(number));
}

function text({ program }: Scope, value: Value): Promise<string> {
  if (!isText(value.type)) throw needs('a string', value);
  return program.memory.text(value);
}

function encoded({ program }: Scope, value: Value): ReturnType<Scope['program']['memory']['encoded']> {
  if (!isText(value.type)) throw needs('a string', value);
  return program.memory.encoded(value);
}

export async function lengthOf(value: Value, scope: Scope): Promise<Value> {
  const length = (await rowOf(value, scope))?.length;
  if (length !== undefined) return whole(length);
  const { bytes, unit } = await encoded(scope, value);
  return whole(bytes.length / unit);
}

async function bound(scope: Scope, value: Value, isHigh: boolean): Promise<Value> {
  const { type } = value;
  const bounds = boundsOf(type);
  if (bounds) return { type, datum: bounds[Number(isHigh)], isConstant: true };
  const row = await rowOf(value, scope);
  if (row?.length === undefined) throw needs('an array, a string or an ordinal', value);
  return { type: type.kind === 'array' ? type.index : INT64, datum: row.low + (isHigh ? BigInt(row.length - 1) : 0n) };
}

const upper = (written: string): string => written.replace(/[a-z]+/g, (run) => run.toUpperCase());
const computed = (datum: string): Value => ({ type: stringType(1), datum });

const INTRINSICS: Record<string, Intrinsic> = {
  length: [1, (scope, value) => lengthOf(value, scope)],
  low: [1, (scope, value) => bound(scope, value, false)],
  high: [1, (scope, value) => bound(scope, value, true)],
  sizeof: [1, async (_, { type }) => whole(type.size)],
  ord: [1, async (scope, value) => whole(await ordinal(scope, value))],
  chr: [1, async (scope, value) => ({ type: charType(1), datum: await ordinal(scope, value) })],
  succ: [1, async (scope, value) => ({ type: value.type, datum: (await ordinal(scope, value)) + 1n })],
  pred: [1, async (scope, value) => ({ type: value.type, datum: (await ordinal(scope, value)) - 1n })],
  odd: [1, async (scope, value) => truth((await ordinal(scope, value)) % 2n !== 0n)],
  trunc: [1, (scope, value) => rounded(scope, value, Math.trunc)],
  // Halves go to the even neighbour.
  round: [
    1,
    (scope, value) => rounded(scope, value, (x) => (Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x))),
  ],
  abs: [
    1,
    async (scope, value) => {
      if (value.type.kind !== 'integer') return { type: value.type, datum: Math.abs(await real(scope, value)) };
      const number = await ordinal(scope, value);
      return whole(number < 0n ? -number : number);
    },
  ],
  assigned: [
    1,
    async ({ program }, value) => {
      // A method pointer is a record that starts with the code's address.
      if (value.type.kind === 'record') return truth((await program.memory.word(value.address ?? 0n, 0)) !== 0n);
      if (!isReference(value.type)) throw needs('an object or a pointer', value);
      return truth((await program.memory.number(value)) !== 0n);
    },
  ],
  uppercase: [1, async (scope, value) => computed(upper(await text(scope, value)))],
  lowercase: [
    1,
    async (scope, value) => computed((await text(scope, value)).replace(/[A-Z]+/g, (run) => run.toLowerCase())),
  ],
  trim: [1, async (scope, value) => computed((await text(scope, value)).replace(/^[\0- ]+|[\0- ]+$/g, ''))],
  inttostr: [1, async (scope, value) => computed(String(await ordinal(scope, value)))],
  sametext: [
    2,
    async (scope, first, second) => truth(upper(await text(scope, first)) === upper(await text(scope, second))),
  ],
  pos: [
    2,
    async (scope, part, value) => {
      const [sought, all, { bytes, unit }] = [
        await text(scope, part),
        await text(scope, value),
        await encoded(scope, value),
      ];
      const at = sought ? all.indexOf(sought) : -1;
      const countsBytes = unit === 1 && bytes.length !== all.length;
      return whole(at < 0 ? 0 : 1 + (countsBytes ? Buffer.byteLength(all.slice(0, at)) : at));
    },
  ],
  copy: [
    3,
    async (scope, value, from, count) => {
      const all = await encoded(scope, value);
      const start = Math.max(0, Number(await ordinal(scope, from)) - 1);
      const end = start + Math.max(0, Number(await ordinal(scope, count)));
      return {
        type: stringType(all.unit),
        datum: decodeText(all.bytes.subarray(start * all.unit, end * all.unit), all),
      };
    },
  ],
};

/** Undefined for another name, and for one that the user's code declares itself. */
export function intrinsicNamed(key: string, scope: Scope): ((args: Value[]) => Promise<Value>) | undefined {
  const [arity, compute] = Object.hasOwn(INTRINSICS, key) ? (INTRINSICS[key] ?? []) : [];
  const symbol = compute && scope.site?.lookUp(key);
  if (!compute || (symbol?.kind === 'routine' && scope.program.code.isOwnSymbol(symbol))) return undefined;
  return (args) => {
    if (args.length !== arity)
      throw new QueryError('bad-argument', `${key} takes ${arity} here, not ${args.length} arguments`);
    const [first = literal(null), second = first, third = first] = args;
    return compute(scope, first, second, third);
  };
}

/** Throws QueryError. */
export async function castTo(type: DataType, value: Value, scope: Scope): Promise<Value> {
  const { memory } = scope.program;
  const from = value.type;
  if (type.kind === 'string' && isText(from)) return { type, datum: await memory.text(value) };
  if (isReal(type) && (isReal(from) || from.kind === 'integer')) return { type, datum: await memory.real(value) };
  const isSameSize = from.size === type.size || from.kind === 'opaque';
  if (value.address !== undefined && isSameSize && !value.bits)
    return { type, address: value.address, code: value.code };
  const isScalar = (each: DataType): boolean => isOrdinal(each) || isReference(each);
  if (!isScalar(type) || !(isScalar(from) || typeof value.datum === 'string'))
    throw new QueryError('wrong-kind', `${nounOf(from)} cannot be cast to ${scope.program.code.spelled(type.name)}`);
  const number = isReference(from) ? await memory.number(value) : await ordinal(scope, value);
  const cut = (type.kind === 'integer' && type.signed ? BigInt.asIntN : BigInt.asUintN)(type.size * 8, number);
  return { type, datum: type.kind === 'boolean' ? BigInt(cut !== 0n) : cut, isConstant: value.isConstant };
}
