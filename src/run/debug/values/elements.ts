// Indexing: of arrays, strings, pointers, lists and dictionaries.
import { QueryError } from '../../../base/errors.ts';
import type { Instance } from './classes.ts';
import { operandOf } from './evaluate.ts';
import { type Entry, type List, listOf } from './lists.ts';
import { defaultPropertyOf, memberOf, needingArguments } from './members.ts';
import { decodeText } from './memory.ts';
import { operate, ordinalOf } from './operators.ts';
import type { Scope } from './scope.ts';
import {
  charType,
  type DataType,
  INT64,
  isText,
  literal,
  nounOf,
  stringType,
  truth,
  UNKNOWN,
  type Value,
  whole,
} from './types.ts';

/** Elements that lie side by side. `length` is undefined behind a pointer. */
interface Row {
  address: bigint;
  element: DataType;
  low: bigint;
  length: number | undefined;
}

/** A dictionary is searched entry by entry. */
const MAX_SEARCHED = 100_000;
const MAX_SLICE = 100_000n;

/** Undefined for what has no such elements. */
export async function rowOf(value: Value, { program: { memory } }: Scope): Promise<Row | undefined> {
  const { type, address = 0n } = value;
  if (type.kind === 'array') return { address, element: type.element, low: type.low, length: type.length };
  if (type.kind === 'pointer')
    return type.target && { address: await memory.number(value), element: type.target, low: 0n, length: undefined };
  if (type.kind === 'dynamicArray') return { ...(await memory.elementsOf(value)), element: type.element, low: 0n };
  if ((type.kind !== 'string' && type.kind !== 'shortString') || value.address === undefined) return undefined;
  const characters = await memory.charactersOf(value);
  return { address: characters.address, element: charType(characters.unit), low: 1n, length: characters.length };
}

async function positionOf(
  index: Value | undefined,
  low: bigint,
  length: number | undefined,
  scope: Scope,
): Promise<bigint> {
  const ordinal = index && ordinalOf(await operandOf(scope, index));
  if (ordinal === undefined) throw new QueryError('wrong-kind', 'an index must be an ordinal');
  if (length === undefined || scope.isTrial || (ordinal >= low && ordinal < low + BigInt(length))) return ordinal - low;
  throw new QueryError(
    'out-of-range',
    `index ${ordinal} is out of range: ${length === 0 ? 'it is empty' : `${low}..${low + BigInt(length - 1)}`}`,
  );
}

function elementAt({ address, element }: Row, position: bigint): Value {
  if (element.size === 0 && position !== 0n) throw new QueryError('wrong-kind', 'the size of its elements is unknown');
  return { type: element, address: address + position * BigInt(element.size) };
}

/** `A[i, j]`. Throws QueryError. */
export async function elementOf(owner: Value, indexes: Value[], text: string, scope: Scope): Promise<Value> {
  const [first, ...rest] = indexes;
  if (!first) return owner;
  if (owner.apply) return owner.apply(indexes);
  const row = await rowOf(owner, scope);
  if (row) return elementOf(elementAt(row, await positionOf(first, row.low, row.length, scope)), rest, text, scope);
  if (typeof owner.datum === 'string')
    return literal(owner.datum.charAt(Number(await positionOf(first, 1n, owner.datum.length, scope))));
  if (['class', 'interface', 'record', 'pointer'].includes(owner.type.kind)) {
    const own = await defaultPropertyOf(owner, scope);
    if (scope.isTrial && !own && owner.type.kind !== 'record') return UNKNOWN;
    const property = await memberOf(owner, own ?? 'items', text, scope);
    if (property) return property.apply ? property.apply(indexes) : UNKNOWN;
  }
  throw new QueryError('wrong-kind', `${text} is ${nounOf(owner.type)}, which has no elements`);
}

/** `A[i..j]`. Throws QueryError. */
export async function sliceOf(owner: Value, [low, high]: Value[], text: string, scope: Scope): Promise<Value> {
  const row = await rowOf(owner, scope);
  if (!row) throw new QueryError('wrong-kind', `${text} is no array or string`);
  const first = await positionOf(low, row.low, row.length, scope);
  const count = (await positionOf(high, row.low, row.length, scope)) - first + 1n;
  if (count < 0n || count > MAX_SLICE) throw new QueryError('out-of-range', `a range has 0 to ${MAX_SLICE} elements`);
  const [{ address = 0n }, length, { element }] = [elementAt(row, first), Number(count), row];
  if (!isText(owner.type))
    return {
      type: { kind: 'array', name: '', size: length * element.size, element, index: INT64, low: 0n, length },
      address,
    };
  const bytes = await scope.program.memory.bytes(address, length * element.size);
  return { type: stringType(element.size), datum: decodeText(bytes, { unit: element.size }, true) };
}

async function find(list: List, wanted: Value | undefined, scope: Scope): Promise<[position: number, Entry?]> {
  if (!wanted) throw new QueryError('bad-argument', 'an argument is missing');
  if (list.count > MAX_SEARCHED) throw new QueryError('past-limit', `only ${MAX_SEARCHED} entries can be searched`);
  const sought = await operandOf(scope, wanted, true);
  for (let position = 0; position < list.count; position++) {
    const entry = await list.at(position);
    if (operate('=', await operandOf(scope, entry.key ?? entry.value, true), sought).datum === 1n)
      return [position, entry];
  }
  return [-1];
}

/** What the run-time library's lists offer under this name. Undefined for another object, or another name. */
export async function listMember(instance: Instance, key: string, scope: Scope): Promise<Value | undefined> {
  const list = await listOf(scope.program, instance);
  if (!list) return undefined;
  const entryAt = async (index: Value | undefined): Promise<Entry> =>
    list.at(Number(await positionOf(index, 0n, list.count, scope)));
  const byPosition = (part: keyof Entry): Value =>
    needingArguments(
      key,
      async ([index]) =>
        (await entryAt(index))[part] ?? Promise.reject(new QueryError('not-found', `its items have no ${part}`)),
    );
  const byKey = needingArguments(
    key,
    async ([wanted]) =>
      (await find(list, wanted, scope))[1]?.value ??
      Promise.reject(new QueryError('out-of-range', 'it has no such key')),
  );
  const indexed: Record<string, Value> = {
    items: list.isKeyed ? byKey : byPosition('value'),
    strings: byPosition('value'),
    data: byPosition('value'),
    objects: byPosition('object'),
    keys: byPosition('key'),
    keydata: byKey,
    [list.isKeyed ? 'containskey' : 'contains']: needingArguments(key, async ([wanted]) =>
      truth((await find(list, wanted, scope))[0] >= 0),
    ),
  };
  if (key === 'count') return whole(list.count);
  if (key === 'first' || key === 'last') return (await entryAt(whole(key === 'first' ? 0 : list.count - 1))).value;
  if (!Object.hasOwn(indexed, key)) return undefined;
  // Without an index, it shows the whole list.
  return {
    type: { kind: 'class', name: '', size: 0 },
    datum: instance.address,
    apply: indexed[key]?.apply as NonNullable<Value['apply']>,
  };
}
