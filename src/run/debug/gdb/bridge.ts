// Asks integrations/gdb/bridge.py, inside gdb, for what the protocol leaves out. A request is data: no text of a user's
// becomes a command.
import path from 'node:path';
import { cached, distinctBy } from '../../../base/collections.ts';
import { foldName, type Type, typeOfSymbol } from '../../../indexer/index.ts';
import { packageRoot } from '../../../package-root.ts';
import type { Code } from '../code.ts';
import { type Connection, RequestFailed } from '../connection.ts';
import type { Frame } from '../model.ts';
import type { Memory } from '../values/memory.ts';
import type { DebugInformation, Variable } from '../values/program.ts';
import { type DataType, INT64, type Layout } from '../values/types.ts';
import { dataTypeOf, type GdbType } from './dwarf.ts';

/** Numbers that may pass 2^53 are decimal text. */
interface GdbVariable {
  name: string;
  type: GdbType;
  address?: string;
  inRegister?: string;
}

interface GdbField extends GdbVariable {
  bit: number;
  bits: number;
  isBase: boolean;
}

/** The arguments and the answer of each operation. */
interface Operations {
  prepare: [{ stdin: string | null; kept: number }, boolean];
  output: [object, { head: string; tail: string; total: number }];
  release: [object, null];
  machine: [object, { pointerSize: number; architecture: string; pid: number }];
  signal: [object, { name: string | null; code: number | null; address: string | 0 | null; sp: string }];
  number: [{ expression: string }, string | null];
  alive: [object, boolean];
  depth: [object, number];
  variables: [{ pc?: string }, GdbVariable[]];
  declared: [{ files: string[]; names: string[] }, GdbVariable | null];
  fields: [{ layout: number }, GdbField[]];
  symbol: [{ address: string }, string | null];
  line: [{ address: string }, { file: string; line: number } | null];
  watch: [{ address: string; size: number; reads: boolean }, number];
  trap: [{ address: string; condition: string }, number];
  delete: [{ ids: number[] }, null];
  bounds: [object, [start: string, end: string]];
  call: [{ expression: string }, null];
}

const SCRIPTS = ['bridge.py', 'unwinder.py'].map((name) => path.join(packageRoot, 'integrations', 'gdb', name));
const HIDDEN = ['parentfp', 'vmt'];

function hexOf(text: string): string {
  return Buffer.from(text).toString('hex');
}

export class Bridge implements DebugInformation {
  private readonly layouts = new Map<number, Promise<Layout>>();
  private readonly declarations = new Map<string, Promise<Variable | undefined>>();
  private readonly frames = new Map<number, Promise<Variable[]>>();

  constructor(
    private readonly connection: Connection,
    private readonly memory: Memory,
    private readonly code: Code,
  ) {}

  async load(): Promise<void> {
    for (const script of SCRIPTS) {
      const expression = `python exec(open(bytes.fromhex('${hexOf(script)}').decode(), 'rb').read(), {})`;
      await this.connection.request('evaluate', { expression, context: 'repl' });
    }
  }

  /** Rejects with RequestFailed or AdapterLost. */
  async ask<Name extends keyof Operations>(
    operation: Name,
    args: Operations[Name][0],
    frame?: Frame,
  ): Promise<Operations[Name][1]> {
    const expression = `pasgraph ${hexOf(JSON.stringify({ operation, ...args }))}`;
    const { result } = await this.connection.request('evaluate', { expression, context: 'repl', frameId: frame?.id });
    const { value, error } = JSON.parse(/^pasgraph:(.*)$/m.exec(result)?.[1] ?? '{"error":"no answer"}');
    if (error !== undefined) throw new RequestFailed('program-failed', `gdb says: ${error}`);
    return value;
  }

  /** The value of one of pasgraph's own C expressions. Undefined if gdb cannot tell it. */
  async number(expression: string, frame?: Frame): Promise<bigint | undefined> {
    const text = await this.ask('number', { expression }, frame);
    return text === null ? undefined : BigInt(text);
  }

  forget(): void {
    this.frames.clear();
  }

  private typeOf(type: GdbType): DataType {
    const declaredAs = (name: string): Type | undefined => {
      const symbol = this.code.typeNamed(name);
      return symbol && typeOfSymbol(symbol);
    };
    return dataTypeOf(type, { pointerSize: this.memory.pointerSize, declaredAs });
  }

  private variableOf({ name, type, address, inRegister }: GdbVariable): Variable {
    const value = {
      type: this.typeOf(type),
      address: address === undefined ? undefined : BigInt(address),
      datum: inRegister === undefined ? undefined : BigInt(inRegister),
    };
    const bare = name.replace(/^\$/, '');
    return { name: { this: 'Self', result: 'Result' }[bare] ?? bare, value, isHidden: HIDDEN.includes(bare) };
  }

  variablesOf(frame: Frame): Promise<Variable[]> {
    return cached(this.frames, frame.id, async () => this.locals(await this.ask('variables', {}, frame), frame.name));
  }

  /** Their addresses are made up. */
  async variablesAt(pc: string): Promise<Variable[]> {
    const found = await this.ask('variables', { pc });
    const variables = await this.locals(found, '');
    return variables.map((each) => ({ ...each, value: { ...each.value, address: 0n } }));
  }

  private async locals(found: readonly GdbVariable[], routine: string): Promise<Variable[]> {
    const highOf = (name: string): GdbVariable | undefined =>
      found.find((each) => each.name.replace(/^\$/, '') === `high${name.toUpperCase()}`);
    const highs = found.flatMap(({ name }) => highOf(name) ?? []);
    const variables: Variable[] = [];
    for (const each of found.filter((one) => !highs.includes(one))) {
      const variable = this.variableOf(each);
      const { value } = variable;
      const high = highOf(each.name);
      if (high && value.type.kind === 'dynamicArray') {
        // An open array: its last index is a hidden parameter.
        const last = await this.memory.number(this.variableOf(high).value).catch(() => -1n);
        const length = Number(last) + 1;
        const { element } = value.type;
        value.type = { kind: 'array', name: '', size: length * element.size, element, index: INT64, low: 0n, length };
      } else if (/^\w+$/.test(each.name)) value.code = `(char*)&${each.name}`;
      // A function's result is also listed under the function's name.
      if (foldName(each.name) === foldName(routine) && found.some(({ name }) => /^\$?result$/.test(name)))
        variable.isHidden = true;
      variables.push(variable);
    }
    return distinctBy(variables, ({ name }) => foldName(name));
  }

  declared(names: string[], files: string[]): Promise<Variable | undefined> {
    return cached(this.declarations, JSON.stringify([names, files]), async () => {
      const found = await this.ask('declared', { names, files });
      if (!found) return undefined;
      const variable = this.variableOf(found);
      if (found.address) variable.value.code = `(char*)${found.address}`;
      return variable;
    });
  }

  layoutOf(layout: number): Promise<Layout> {
    return cached(this.layouts, layout, async () => {
      const all = await this.ask('fields', { layout });
      const base = all.find(({ isBase }) => isBase)?.type;
      const struct = base?.layout === undefined ? base?.target : base;
      const fields = all
        .filter(({ isBase, name }) => !isBase && !name.includes('$'))
        .map(({ name, type, bit, bits }) => ({
          name,
          type: this.typeOf(type),
          offset: Math.floor(bit / 8),
          bits: bits > 0 ? { offset: bit % 8, size: bits } : undefined,
        }));
      return { fields, base: struct?.layout, baseName: base?.name ?? undefined };
    });
  }

  async symbolAt(address: bigint): Promise<string | undefined> {
    return (await this.ask('symbol', { address: String(address) })) ?? undefined;
  }

  async instructionAt(address: bigint): Promise<string> {
    const body = await this.connection.request('disassemble', {
      memoryReference: `0x${address.toString(16)}`,
      instructionCount: 1,
    });
    return body?.instructions[0]?.instruction ?? '';
  }

  async hasThreadStorage(): Promise<boolean> {
    return Boolean(await this.number('(unsigned long long) *(char**)&FPC_THREADVAR_RELOCATE'));
  }

  /** The run-time library allocates it, so that it can free it too. */
  async allocateString(slot: bigint, length: number, unit: number, codePage: number): Promise<void> {
    const routine = unit === 1 ? 'fpc_ansistr_setlength' : 'fpc_unicodestr_setlength';
    const call = `((void(*)(void*,void*,int))${routine})((void*)${slot},(void*)${length},${codePage})`;
    this.forget();
    await this.ask('call', { expression: call });
  }
}
