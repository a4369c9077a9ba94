// The items of the run-time library's lists and dictionaries. Its units rarely have debug information, so the layouts of
// the old classes, which have not changed since Free Pascal 2, are known here.
import { sameName } from '../../../base/collections.ts';
import { foldName } from '../../../indexer/index.ts';
import type { Instance, RuntimeClass } from './classes.ts';
import { Unreadable } from './memory.ts';
import { typeNamed } from './named-types.ts';
import type { Program } from './program.ts';
import { type DataType, type Field, partOf, stringType, type Value } from './types.ts';

export interface Entry {
  value: Value;
  /** In a dictionary. */
  key?: Value;
  /** In a string list. */
  object?: Value;
}

export interface List {
  count: number;
  isKeyed?: boolean;
  at(position: number): Promise<Entry>;
}

type Reader = (program: Program, instance: Instance, owner: RuntimeClass) => Promise<List | undefined>;

const OCCUPIED = 0x8000_0000n;

/** A pointer in a list is mostly an object, and is shown as one where it is. */
function untypedPointer({ memory }: Program): DataType {
  return { kind: 'pointer', name: 'Pointer', size: memory.pointerSize };
}

/** The first field that a class adds. */
function firstFieldOf({ memory: { pointerSize } }: Program, { address }: Instance, { parent }: RuntimeClass): bigint {
  return address + BigInt(Math.ceil((parent?.size ?? 0) / pointerSize) * pointerSize);
}

/** A pointer to the items, and then their count. */
async function itemsAt(
  { memory }: Program,
  fields: bigint,
  stride: number,
  entryAt: (address: bigint) => Entry,
): Promise<List> {
  const items = await memory.word(fields, 0);
  const count = Number(await memory.signed(fields + BigInt(memory.pointerSize), 4));
  if (count < 0) throw new Unreadable(fields);
  return { count, at: async (position) => entryAt(items + BigInt(position * stride)) };
}

/** A class that keeps its items in another list, which is its field at this position. */
function through(position: number): Reader {
  return async (program, instance, owner) => {
    const inner = await program.memory.word(firstFieldOf(program, instance, owner), position);
    const list = await program.classes.instanceAt(inner);
    return list && listOf(program, list);
  };
}

/** `TFPGMap<System.AnsiString,Shop.TOrder>` */
async function typeArgumentsOf(program: Program, { name }: RuntimeClass): Promise<(DataType | undefined)[]> {
  const types: (DataType | undefined)[] = [];
  for (const [, unitName, written = ''] of name.matchAll(/[<,](?:([\w.]+)\.)?(\w+(?:<[^<>]*>)?)(?=[,>])/g))
    types.push(
      written.includes('<')
        ? { kind: 'class', name: written, size: program.memory.pointerSize }
        : await typeNamed(program, written, unitName),
    );
  return types;
}

const fglList: Reader = async (program, instance, owner) => {
  const [first, second] = await typeArgumentsOf(program, owner);
  const isKeyed = /^TFPGMap/i.test(owner.name);
  if (!first || (isKeyed && !second)) return undefined;
  const { memory } = program;
  const fields = instance.address + BigInt(memory.pointerSize);
  const stride = Number(await memory.signed(fields + BigInt(memory.pointerSize + 8), 4));
  const entryAt = (address: bigint): Entry =>
    isKeyed && second
      ? { key: { type: first, address }, value: { type: second, address: address + BigInt(first.size) } }
      : { value: { type: first, address } };
  return { ...(await itemsAt(program, fields, stride, entryAt)), isKeyed };
};

/** Generics.Collections is compiled into the user's unit, and so has debug information. */
async function fieldOf({ classes }: Program, instance: Instance, name: string): Promise<Value | undefined> {
  const field = named((await classes.levelsOf(instance)).flatMap(({ fields }) => fields).reverse(), name);
  return field && { type: field.type, address: instance.address + BigInt(field.offset) };
}

function named(fields: readonly Field[], name: string): Field | undefined {
  return fields.find((each) => sameName(each.name, name));
}

async function slotsOf(
  program: Program,
  instance: Instance,
): Promise<{ count: number; at(position: number): Value } | undefined> {
  const items = await fieldOf(program, instance, 'FItems');
  if (items?.type.kind !== 'dynamicArray') return undefined;
  const { element } = items.type;
  const { address: data, length: count } = await program.memory.elementsOf(items);
  return { count, at: (position) => ({ type: element, address: data + BigInt(position * element.size) }) };
}

const genericList: Reader = async (program, instance) => {
  const slots = await slotsOf(program, instance);
  const [length, low] = [await fieldOf(program, instance, 'FLength'), await fieldOf(program, instance, 'FLow')];
  if (!slots || !length) return undefined;
  // A queue leaves the slots of what it has given out.
  const first = low ? Number(await program.memory.number(low)) : 0;
  const count = Number(await program.memory.number(length)) - first;
  return { count, at: async (position) => ({ value: slots.at(first + position) }) };
};

const dictionary: Reader = async (program, instance) => {
  const { memory, classes } = program;
  const [slots, length] = [await slotsOf(program, instance), await fieldOf(program, instance, 'FItemsLength')];
  const fieldsOf = async (type: DataType | undefined): Promise<Field[]> =>
    (type && (await classes.levelsOfType(type))[0]?.fields) ?? [];
  const pair = named(await fieldsOf(slots?.at(0).type), 'Pair');
  const [key, value] = [named(await fieldsOf(pair?.type), 'Key'), named(await fieldsOf(pair?.type), 'Value')];
  if (!slots || !length || !pair || !key || !value) return undefined;
  const occupied: Value[] = [];
  let next = 0;
  const at = async (position: number): Promise<Entry> => {
    for (; occupied.length <= position && next < slots.count; next++)
      if ((await memory.unsigned(slots.at(next).address ?? 0n, 4)) & OCCUPIED) occupied.push(slots.at(next));
    const slot = occupied[position];
    if (!slot) throw new Unreadable(instance.address);
    return {
      key: partOf(slot, pair.offset + key.offset, key.type),
      value: partOf(slot, pair.offset + value.offset, value.type),
    };
  };
  return { count: Number(await memory.number(length)), isKeyed: true, at };
};

const hashSet: Reader = async (program, instance) => {
  const inner = await fieldOf(program, instance, 'FInternalDictionary');
  const holder = inner && (await program.classes.instanceOf(inner));
  const list = holder && (await listOf(program, holder));
  return list && { count: list.count, at: async (position) => ({ value: (await list.at(position)).key as Value }) };
};

/** By the folded name of the class; that of a generic ends in `<`. */
const READERS: Record<string, Reader> = {
  tfplist: (program, instance, owner) =>
    itemsAt(program, firstFieldOf(program, instance, owner), program.memory.pointerSize, (address) => ({
      value: { type: untypedPointer(program), address },
    })),
  tstringlist: (program, instance, owner) => {
    const { pointerSize } = program.memory;
    return itemsAt(program, firstFieldOf(program, instance, owner), 2 * pointerSize, (address) => ({
      value: { type: stringType(1, pointerSize), address },
      object: { type: untypedPointer(program), address: address + BigInt(pointerSize) },
    }));
  },
  tlist: through(0),
  tfpobjectlist: through(1),
  tcollection: through(1),
  'tfpglist<': fglList,
  'tfpgobjectlist<': fglList,
  'tfpginterfacedobjectlist<': fglList,
  'tfpgmap<': fglList,
  'tfpgmapobject<': fglList,
  'tfpgmapinterfacedobjectdata<': fglList,
  'tcustomlist<': genericList,
  'topenaddressing<': dictionary,
  'thashset<': hashSet,
};

/** Undefined for an object that is no such list. */
export async function listOf(program: Program, instance: Instance): Promise<List | undefined> {
  const isOwn = ({ unitName = '' }: RuntimeClass): boolean =>
    program.code.ownUnits.some(({ name }) => sameName(name, unitName));
  for (const owner of instance.lineage) {
    const key = foldName(owner.name.replace(/<.*/, '<'));
    const isLibrary = key.endsWith('<') || !isOwn(owner);
    if (Object.hasOwn(READERS, key) && isLibrary) return READERS[key]?.(program, instance, owner);
  }
  return undefined;
}
