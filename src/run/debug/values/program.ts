// What values are read from: the program's memory, its debug information and its source.
import type { Code } from '../code.ts';
import type { Frame } from '../model.ts';
import type { Classes } from './classes.ts';
import type { Memory } from './memory.ts';
import type { Layout, Value } from './types.ts';

export interface Variable {
  /** As the debug information spells it. */
  name: string;
  /** A type has no address. */
  value: Value;
  /** The compiler made it. */
  isHidden: boolean;
}

export interface DebugInformation {
  variablesOf(frame: Frame): Promise<Variable[]>;
  /** A global variable or a type under one of its spellings. `files` are the names of its unit, if that is known. */
  declared(names: string[], files: string[]): Promise<Variable | undefined>;
  layoutOf(layout: number): Promise<Layout>;
  /** The linker's name of exactly this address. */
  symbolAt(address: bigint): Promise<string | undefined>;
  instructionAt(address: bigint): Promise<string>;
  /** Whether threadvars have left the place that the debug information gives. */
  hasThreadStorage(): Promise<boolean>;
  /** Gives the empty string at `slot` a length. It runs code of the program. */
  allocateString(slot: bigint, length: number, unit: number, codePage: number): Promise<void>;
}

export interface Program {
  memory: Memory;
  information: DebugInformation;
  classes: Classes;
  code: Code;
}
