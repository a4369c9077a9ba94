// The real class of an object, from Free Pascal's virtual method tables, and the fields of each of its ancestors.

import { cached, sameName } from '../../../base/collections.ts';
import { QueryError } from '../../../base/errors.ts';
import { foldName, type TypeSymbol } from '../../../indexer/index.ts';
import type { Code } from '../code.ts';
import { ifReadable, type Memory } from './memory.ts';
import type { DebugInformation } from './program.ts';
import { type DataType, type Field, hex, stringType, type Value } from './types.ts';

export interface RuntimeClass {
  /** What ClassName gives. */
  name: string;
  /** Its name in the debug information. That of a generic's specialization is a hash. */
  linkName: string;
  unitName: string | undefined;
  size: number;
  parent: RuntimeClass | undefined;
}

/** A class or record without what it inherits. */
export interface Level {
  name: string;
  /** With the properties that read a field, as far as the debug information has them. */
  fields: Field[];
  /** Its declaration, if the index has it. */
  symbol: TypeSymbol | undefined;
}

export interface Instance {
  address: bigint;
  /** Its class, and then the ancestors. */
  lineage: [RuntimeClass, ...RuntimeClass[]];
}

/** The positions of words in a virtual method table. */
const [SIZE, NEGATED_SIZE, PARENT, NAME] = [0, 1, 2, 3];
const MAX_SIZE = 1n << 31n;
const TABLE_SYMBOL = /^VMT_\$(?:P\$)?([\w.]+?)(?:\$_\$.*)?_\$\$_(.+)$/;

export class InvalidObject extends QueryError {
  constructor(address: bigint) {
    super('out-of-range', `freed or invalid object at ${hex(address)}`);
  }
}

/** Whether the object is of that class, or of a descendant. */
export function isInstanceOf({ lineage }: Instance, className: string): boolean {
  return lineage.some(({ name, linkName }) => sameName(name, className) || sameName(linkName, className));
}

function lineageOfClass(first: RuntimeClass): Instance['lineage'] {
  return first.parent ? [first, ...lineageOfClass(first.parent)] : [first];
}

export class Classes {
  private readonly known = new Map<bigint, RuntimeClass>();
  private readonly levels = new Map<RuntimeClass, Promise<Level[]>>();

  constructor(
    private readonly memory: Memory,
    private readonly information: DebugInformation,
    private readonly code: Code,
  ) {}

  /** Undefined if no class has its table there. */
  async classAt(table: bigint): Promise<RuntimeClass | undefined> {
    const found = this.known.get(table) ?? (await ifReadable(this.readClass(table)));
    if (found) this.known.set(table, found);
    return found;
  }

  private async readClass(table: bigint): Promise<RuntimeClass | undefined> {
    const { memory } = this;
    const size = await memory.word(table, SIZE);
    const negated = BigInt.asIntN(memory.pointerSize * 8, await memory.word(table, NEGATED_SIZE));
    if (size === 0n || size > MAX_SIZE || size !== -negated) return undefined;
    const name = await memory.text({
      type: { kind: 'shortString', name: '', size: 256 },
      address: await memory.word(table, NAME),
    });
    const [, unitName, linkName = name] = TABLE_SYMBOL.exec((await this.information.symbolAt(table)) ?? '') ?? [];
    // Since Free Pascal 3.2, the parent is reached through one more pointer.
    const link = await memory.word(table, PARENT);
    const parent =
      link === 0n ? undefined : ((await this.classAt(await memory.word(link, 0))) ?? (await this.classAt(link)));
    return { name, linkName, unitName, size: Number(size), parent };
  }

  /** Undefined unless an object lives there. Freeing one overwrites its first word. */
  async instanceAt(address: bigint): Promise<Instance | undefined> {
    const table = await ifReadable(this.memory.word(address, 0));
    const found = table ? await this.classAt(table) : undefined;
    return found && { address, lineage: lineageOfClass(found) };
  }

  /** The object of a reference or an interface. Undefined for nil. Throws InvalidObject. */
  async instanceOf(value: Value): Promise<Instance | undefined> {
    const address = await this.memory.number(value);
    if (address === 0n) return undefined;
    const offset = value.type.kind === 'interface' ? await ifReadable(this.offsetOfInterface(address)) : 0n;
    const instance = offset === undefined ? undefined : await this.instanceAt(address - offset);
    if (!instance) throw new InvalidObject(address);
    return instance;
  }

  /** Each method of an interface starts by subtracting the interface's offset in the object. */
  private async offsetOfInterface(address: bigint): Promise<bigint | undefined> {
    const method = await this.memory.word(await this.memory.word(address, 0), 0);
    await this.memory.bytes(method, 1);
    const offset = /^sub\w*\s.*?[$#](0x[\da-f]+)/.exec(await this.information.instructionAt(method))?.[1];
    return offset === undefined ? undefined : BigInt(offset);
  }

  /** The levels of a type as it is declared, itself first. */
  async levelsOfType(type: DataType & { layout?: number | undefined }): Promise<Level[]> {
    const levels: Level[] = [];
    let { name, layout } = type;
    while (layout !== undefined) {
      const { fields, base, baseName = '' } = await this.information.layoutOf(layout);
      levels.push({ name, fields, symbol: name ? this.code.typeNamed(name) : undefined });
      [name, layout] = [baseName, base];
    }
    return levels;
  }

  /** One for each class of the lineage. */
  levelsOf({ lineage }: Instance): Promise<Level[]> {
    return cached(this.levels, lineage[0], async () => {
      const levels: Level[] = [];
      let layout: number | undefined;
      for (const each of lineage) {
        layout ??= await this.layoutOfClass(each);
        const found = layout === undefined ? undefined : await this.information.layoutOf(layout);
        const fields = found?.fields ?? this.knownFields(each);
        levels.push({ name: each.name, fields, symbol: this.code.typeNamed(each.name, each.unitName) });
        layout = found?.base;
      }
      return levels;
    });
  }

  private async layoutOfClass({ name, linkName, unitName }: RuntimeClass): Promise<number | undefined> {
    const unit = this.code.ownUnits.find((each) => sameName(each.name, unitName ?? ''));
    const found = await this.information.declared([linkName, name], unit ? this.code.namesOf(unit.file) : []);
    return found?.value.type.kind === 'class' ? found.value.type.layout : undefined;
  }

  /** The debug information lacks a library's class of which the program declares no variable. */
  private knownFields({ name }: RuntimeClass): Field[] {
    const { pointerSize } = this.memory;
    const names = foldName(name) === 'exception' ? ['FMessage', 'Message'] : [];
    return names.map((each) => ({
      name: each,
      type: stringType(1, pointerSize),
      offset: pointerSize,
      bits: undefined,
    }));
  }
}
