// The tree-sitter parser in grammar/pascal.wasm, loaded on first use. grammar/bridge.c is the other side.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { FileRefused } from '../../base/errors.ts';
import { packageRoot } from '../../package-root.ts';
import { KINDS } from './tokens.ts';

interface Bridge {
  memory: { buffer: ArrayBuffer };
  start(): void;
  reserve(count: number): number;
  advance(limit: number): number;
  rewind_to(position: number): void;
  last_start(): number;
  flatten(): number;
  parse_sound(count: number): number;
  symbol_name(symbol: number): number;
}

// Node has this global, but only the DOM's typings describe it.
declare const WebAssembly: {
  Module: { new (bytes: Uint8Array): object; imports(module: object): { name: string }[] };
  Instance: new (module: object, imports: object) => { exports: Bridge };
};

/** A module's memory never shrinks, so an instance that grew past this is not kept. */
const KEPT_MEMORY_BYTES = 32 << 20;
const FIRST_TOKEN_CHARACTER = 0x100;

let compiled: object | undefined;
let idle: Bridge | undefined;
let symbolNames: string[] | undefined;

function refuse(): never {
  throw new FileRefused('past-limit', 'Parsing needs more memory than there is');
}

function instantiate(): Bridge {
  compiled ??= new WebAssembly.Module(readFileSync(path.join(packageRoot, 'grammar', 'pascal.wasm')));
  // The C runtime imports system calls for its debugging output, and never calls them.
  const stubs = Object.fromEntries(WebAssembly.Module.imports(compiled).map(({ name }) => [name, () => 0]));
  return new WebAssembly.Instance(compiled, { wasi_snapshot_preview1: stubs, host: { out_of_memory: refuse } }).exports;
}

function readSymbolNames(bridge: Bridge): string[] {
  const memory = Buffer.from(bridge.memory.buffer);
  const names: string[] = [];
  for (let at = bridge.symbol_name(0); at !== 0; at = bridge.symbol_name(names.length)) {
    const name = memory.toString('utf8', at, memory.indexOf(0, at));
    // Interns the string: one that has been a property key compares with a literal by address.
    names.push(KINDS[name.charCodeAt(0) - FIRST_TOKEN_CHARACTER] ?? (Object.keys({ [name]: 0 })[0] as string));
  }
  return names;
}

export interface FlatTree {
  /** Four words per node, in preorder: symbol, first token, end token, and the index past its descendants. */
  nodes: Uint32Array;
  symbolNames: readonly string[];
}

/** One parse. It accepts tokens as long as they fit the grammar, and can backtrack. */
export class Parser {
  private readonly bridge: Bridge = idle ?? instantiate();
  /** How many tokens it holds. */
  position = 0;

  constructor() {
    // Marks the instance as in use, so that it is discarded if the parse is abandoned.
    idle = undefined;
    this.bridge.start();
  }

  /** Gives the number of tokens that fitted. */
  feed(codes: ArrayLike<number>): number {
    const { bridge, position } = this;
    this.write(codes);
    this.position = bridge.advance(position + codes.length);
    return this.position - position;
  }

  private write(codes: ArrayLike<number>): void {
    const { bridge, position } = this;
    const input = bridge.reserve(position + codes.length) >>> 0;
    new Uint8Array(bridge.memory.buffer, input + position, codes.length).set(codes);
  }

  /** Instead of `feed` and `finish`, and far quicker. Undefined if a token does not fit. It ends the parse either way. */
  parseErrorFree(codes: ArrayLike<number>): FlatTree | undefined {
    this.write(codes);
    const root = this.bridge.parse_sound(codes.length);
    this.release();
    return root === 0 ? undefined : this.treeAt(root);
  }

  rewind(position: number): void {
    this.bridge.rewind_to(position);
    this.position = position;
  }

  /** Where the last token, or the finished construct that ends with it, starts. */
  lastStart(): number {
    return this.bridge.last_start();
  }

  /** The tree lies in the module's memory, and holds until the next parse starts. */
  finish(): FlatTree {
    const root = this.bridge.flatten();
    this.release();
    return this.treeAt(root);
  }

  private release(): void {
    if (this.bridge.memory.buffer.byteLength <= KEPT_MEMORY_BYTES) idle = this.bridge;
  }

  private treeAt(address: number): FlatTree {
    const [{ buffer }, root] = [this.bridge.memory, address >>> 0];
    symbolNames ??= readSymbolNames(this.bridge);
    return { nodes: new Uint32Array(buffer, root, new Uint32Array(buffer, root, 4)[3]), symbolNames };
  }
}
