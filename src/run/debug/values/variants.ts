// What a Variant holds, and what an element of an `array of const` does.
import type { Memory } from './memory.ts';
import {
  BOOLEAN,
  CURRENCY,
  charType,
  DATE,
  type DataType,
  DOUBLE,
  INT64,
  INTEGER,
  integerType,
  stringType,
  type Value,
} from './types.ts';

const BY_REFERENCE = 0x4000;
const QWORD = integerType('QWord', 8, false);

function variantTypes(pointerSize: number): Record<number, DataType> {
  return {
    2: integerType('SmallInt', 2, true),
    3: INTEGER,
    4: { kind: 'float', name: 'Single', size: 4 },
    5: DOUBLE,
    6: CURRENCY,
    7: DATE,
    8: { kind: 'pointer', name: 'WideString', size: pointerSize, target: charType(2) },
    11: { kind: 'boolean', name: 'WordBool', size: 2 },
    12: { kind: 'variant', name: 'Variant', size: 0 },
    13: { kind: 'interface', name: 'IUnknown', size: pointerSize },
    16: integerType('ShortInt', 1, true),
    17: integerType('Byte', 1, false),
    18: integerType('Word', 2, false),
    19: integerType('LongWord', 4, false),
    20: INT64,
    21: QWORD,
    256: stringType(1, pointerSize),
    258: stringType(2, pointerSize),
  };
}

/** The type of each tag, and whether the record holds a pointer to it. */
function argumentTypes(pointerSize: number): Record<number, [DataType, isIndirect?: true]> {
  return {
    0: [INTEGER],
    1: [BOOLEAN],
    2: [charType(1)],
    3: [
      {
        kind: 'float',
        name: 'Extended',
        size: process.arch.startsWith('arm') || process.platform === 'win32' ? 8 : 10,
      },
      true,
    ],
    4: [{ kind: 'shortString', name: 'ShortString', size: 256 }, true],
    5: [{ kind: 'pointer', name: 'Pointer', size: pointerSize }],
    6: [{ kind: 'pointer', name: 'PChar', size: pointerSize, target: charType(1) }],
    7: [{ kind: 'class', name: 'TObject', size: pointerSize }],
    9: [charType(2)],
    11: [stringType(1, pointerSize)],
    12: [CURRENCY, true],
    16: [INT64, true],
    17: [QWORD, true],
    18: [stringType(2, pointerSize)],
  };
}

/** A value without a type of its own is given as its name. */
function nameless(name: string): Value {
  return { type: { kind: 'enum', name: 'Variant', size: 0, values: [[name, 0n]] }, datum: 0n };
}

/** The value inside a Variant or a TVarRec. Any other value is given as it is. */
export async function unwrapped(memory: Memory, value: Value): Promise<Value> {
  const { type, address } = value;
  if (address === undefined) return value;
  if (type.kind === 'record' && /^TVarRec$/i.test(type.name)) {
    const [held, isIndirect] = argumentTypes(memory.pointerSize)[Number(await memory.word(address, 0))] ?? [];
    const data = isIndirect ? await memory.word(address, 1) : address + BigInt(memory.pointerSize);
    return held ? { type: held, address: data } : value;
  }
  if (type.kind !== 'variant') return value;
  const tag = Number(await memory.unsigned(address, 2));
  const held = variantTypes(memory.pointerSize)[tag & ~BY_REFERENCE];
  if (!held) return nameless(['Unassigned', 'Null'][tag] ?? `<Variant of type $${tag.toString(16).toUpperCase()}>`);
  const data = tag & BY_REFERENCE ? await memory.unsigned(address + 8n) : address + 8n;
  return held.kind === 'variant' && data === address
    ? nameless('<Variant>')
    : unwrapped(memory, { type: held, address: data });
}
