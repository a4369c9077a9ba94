// Types by their names, for casts, constants and type arguments. The index knows all of them; only the debug information
// has the layout of a record.
import { foldName, ordinalOfEnumValue, type Type, type TypeSymbol, typeOfSymbol } from '../../../indexer/index.ts';
import type { Program } from './program.ts';
import { BOOLEAN, CURRENCY, charType, DATE, type DataType, DOUBLE, integerType, stringType } from './types.ts';

const INTEGERS: [names: string, size: number, signed: boolean][] = [
  ['shortint int8', 1, true],
  ['byte uint8', 1, false],
  ['smallint int16', 2, true],
  ['word uint16', 2, false],
  ['longint integer int32', 4, true],
  ['longword cardinal dword uint32', 4, false],
  ['int64', 8, true],
  ['qword uint64', 8, false],
];

/** Those of the unit System, which is known even where the index has no source for the program. */
function systemType(name: string, pointerSize: number): DataType | undefined {
  const key = foldName(name);
  const integer = INTEGERS.find(([names]) => names.split(' ').includes(key));
  if (integer) return integerType(name, integer[1], integer[2]);
  if (/^(ptr|native|size)u?int$/.test(key)) return integerType(name, pointerSize, !key.endsWith('uint'));
  if (/^(ansi|utf8|rawbyte|unicode|wide)?string$/.test(key))
    return stringType(/^(unicode|wide)/.test(key) ? 2 : 1, pointerSize);
  const [, pointer, wide] = /^(p?)(?:ansi|(wide|unicode))?char$/.exec(key) ?? [];
  if (pointer !== undefined)
    return pointer
      ? { kind: 'pointer', name, size: pointerSize, target: charType(wide ? 2 : 1) }
      : charType(wide ? 2 : 1);
  const others = new Map<string, DataType>([
    ['boolean', BOOLEAN],
    ['single', { kind: 'float', name, size: 4 }],
    ['double', DOUBLE],
    ['currency', CURRENCY],
    ['tdatetime', DATE],
    ['pointer', { kind: 'pointer', name, size: pointerSize }],
    ['tobject', { kind: 'class', name, size: pointerSize }],
  ]);
  return others.get(key);
}

/** Undefined for a type whose layout matters. */
export function typeFromIndex(type: Type, pointerSize: number): DataType | undefined {
  const name = type.name ?? type.symbol?.name.text ?? '';
  switch (type.kind) {
    case 'integer':
      return { kind: 'integer', name, size: type.size, signed: type.min < 0n, bounds: [type.min, type.max] };
    case 'enum':
      return {
        kind: 'enum',
        name,
        size: 4,
        values: type.values.map((each) => [each.name.text, ordinalOfEnumValue(each) ?? 0n]),
      };
    case 'char':
    case 'boolean':
      return { kind: type.kind, name, size: type.size };
    case 'string':
      return type.format === 'short'
        ? { kind: 'shortString', name, size: type.detail + 1 }
        : stringType(type.format === 'ansi' ? 1 : 2, pointerSize);
    case 'struct':
      return type.structKind === 'class' || type.structKind === 'interface'
        ? { kind: type.structKind, name, size: pointerSize }
        : undefined;
    default:
      return systemType(name, pointerSize) ?? (type.distinctFrom && typeFromIndex(type.distinctFrom, pointerSize));
  }
}

export async function typeOfDeclaration(
  { code, information, memory }: Program,
  symbol: TypeSymbol,
): Promise<DataType | undefined> {
  const declared = typeOfSymbol(symbol);
  const original = declared.symbol ?? symbol;
  const unit = code.unitDeclaring(original);
  const { text } = original.name;
  const found = await information.declared(
    [text.toUpperCase(), text],
    unit?.origin === 'own' ? code.namesOf(unit.file) : [],
  );
  const isType = found && found.value.address === undefined;
  return isType ? found.value.type : typeFromIndex(declared, memory.pointerSize);
}

export async function typeNamed(program: Program, name: string, unitName?: string): Promise<DataType | undefined> {
  const symbol = program.code.typeNamed(name, unitName);
  const isSystem = unitName === undefined ? !symbol : foldName(unitName) === 'system';
  const known = isSystem ? systemType(name, program.memory.pointerSize) : undefined;
  if (known) return known;
  if (symbol) return typeOfDeclaration(program, symbol);
  const found = await program.information.declared([name.toUpperCase(), name], []);
  return found?.value.address === undefined ? found?.value.type : undefined;
}
