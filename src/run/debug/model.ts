// What a debug run is given, what it knows of a stop, and what it needs from the code for one kind of adapter.

import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import type { Environment } from '../../base/environment.ts';
import type { Formula } from '../../indexer/index.ts';
import type { Output } from '../build/output.ts';

/** The program to start, or the process to attach to. */
export interface Target {
  pid?: number | undefined;
  program?: string | undefined;
  args: readonly string[];
  stdin?: string | undefined;
  cwd: string;
  environment: Environment;
  /** A configuration of launch.json. An adapter other than gdb gets all its fields. */
  configuration?: Record<string, unknown> | undefined;
  isAttached: boolean;
}

export interface Place {
  file: string;
  line: number;
}

export interface Frame {
  id: number;
  thread: number;
  /** As the debugger gives it. */
  name: string;
  /** Undefined unless the index has its source. */
  place: Place | undefined;
  /** `file:line` as the debugger gives it, for a source that the index lacks. */
  foreignPlace: string | undefined;
  /** In the user's code, as opposed to a library's, a test runner's or the compiler's. */
  isOwn: boolean;
  pc: string | undefined;
}

/** A frame, and then its callers. */
export type Stack = readonly [Frame, ...Frame[]];

export type StopEvent = Dap.StoppedEvent['body'] & { threadId: number };

export interface Raised {
  /** Its class, and then the ancestors as far as they are known. */
  classes: string[];
  message: string;
  /** No handler is going to take it, whatever the source says. */
  isFatal?: boolean;
  /** Tells the backend which handler takes it, so that the handler's variable can be read. */
  takenAt?(handler: string): void;
}

/** A value, or why there is none. */
export interface Named {
  name: string;
  text: string;
  isError?: boolean;
}

/** How much of a value to show. */
export type Detail = 'brief' | 'full';

export interface Watch {
  /** Whether the stop may be this watch's. */
  isHit(event: StopEvent): boolean;
  /** Its value now. Undefined once its variable is gone. */
  read(thread: number): Promise<string | undefined>;
  remove(): Promise<void>;
}

/**
 * What can come of a frame's present call while an exception is under way in it: the call returns, the exception is about
 * to leave the call, or it has arrived at a `try` of the frame.
 */
export type Passage = 'return' | 'escape' | 'handler';

/** A breakpoint of pasgraph's own. */
export interface Trap {
  isHit(event: StopEvent, top: Frame): boolean;
  remove(): Promise<void>;
}

/** A breakpoint's condition and count, as far as the debugger can test them without stopping. */
export interface Filter {
  condition: string;
  /** If the debugger keeps the count. */
  hits?(): Promise<number>;
}

/** In bytes, of the start and of the end of the program's output between two answers. */
export const KEPT_OF_OUTPUT = 1000;

/** All methods throw QueryError. The optional ones need more than the protocol offers. */
export interface Backend {
  /** Starts or attaches, and calls `configure` when breakpoints can be set. Gives the stop that it is in then, if any. */
  open(target: Target, configure: (thread: number | undefined) => Promise<void>): Promise<StopEvent | undefined>;
  /** Drops what it has read of the program, which is about to run. */
  forget?(): void;
  /** The exception of a stop. `reported` if it is one that was reported at an earlier stop. */
  raisedAt(event: StopEvent, top: Frame): Promise<Raised | 'reported' | undefined>;
  /** Whether to pass a stop that is neither a breakpoint's nor an exception's. */
  ignores(event: StopEvent): boolean;
  /** Undefined where the debugger cannot follow an exception. */
  trap?(frame: Frame, passage: Passage): Promise<Trap | undefined>;
  /** The number of frames from this one outwards. */
  depthOf(frame: Frame): Promise<number>;
  /** The line of the instruction before the frame's own. */
  lineBefore?(frame: Frame): Promise<Place | undefined>;
  show(formula: Formula, stack: Stack, detail: Detail): Promise<string>;
  locals(stack: Stack, detail: Detail): Promise<Named[]>;
  holds(condition: Formula, stack: Stack): Promise<boolean>;
  /** Refuses a condition that cannot be right at the place. `pc` is the breakpoint's address, if it is known. */
  filterOf(
    condition: Formula | undefined,
    hits: number | undefined,
    place: Place,
    pc?: string,
  ): Promise<Filter | undefined>;
  assign(variable: Formula, value: Formula, stack: Stack): Promise<void>;
  watch(formula: Formula, stack: Stack): Promise<Watch>;
  /** Whether the program is still there, while it is stopped. */
  isAlive(): Promise<boolean>;
  /** The signal that ended the program, if one did. */
  fatalSignal?(): Promise<string | undefined>;
  /** What the program has printed since this was last called. */
  takeOutput(): Promise<Output>;
  /** Readies a program that was started here for running on without the debugger. */
  release?(): Promise<void>;
}
