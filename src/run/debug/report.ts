// What a call of `debug` has found, as plain data.

import type { Outcome } from '../build/batch.ts';
import type { Output } from '../build/output.ts';
import type { Named, Place } from './model.ts';

export type Reason =
  | { kind: 'step' | 'line' | 'pause' | 'attach' }
  | { kind: 'breakpoint'; id: number }
  | { kind: 'failed-condition'; id: number; message: string }
  | { kind: 'watch'; id: number; name: string; before: string; now: string; writtenAt: Place | undefined }
  | { kind: 'exception'; className: string; message: string }
  /** In the adapter's words. */
  | { kind: 'other'; text: string };

export interface FrameFact {
  /** As `frame` counts. */
  number: number;
  routine: string;
  place: Place | undefined;
  foreignPlace: string | undefined;
}

export interface ThreadFact {
  id: number;
  name: string;
  isCurrent: boolean;
  top: FrameFact | undefined;
}

export interface Position {
  /** The library routine that the innermost frame has called, and that the program is in. */
  within: string | undefined;
  frames: FrameFact[];
  /** There are more frames than these. */
  isCut: boolean;
  /** The text of the innermost frame's line, as it was compiled. */
  compiledLine: string | undefined;
  /** Undefined in a program's first thread. */
  thread: number | undefined;
}

export type Halt =
  | { kind: 'stopped'; reason: Reason }
  | { kind: 'running'; seconds: number }
  | { kind: 'exited'; exitCode: number | undefined; signal: string | undefined }
  | { kind: 'ended'; isDetached: boolean };

export interface BreakpointFact {
  id: number;
  place: Place | undefined;
  /** Of a variable or an exception's class. */
  name: string | undefined;
  isWatch: boolean;
  /** The debugger has not found its code yet. */
  isPending: boolean;
  condition: string | undefined;
  hits: number | undefined;
}

/** An exception that the program has handled itself. */
export interface Handled {
  className: string;
  message: string;
  place: Place | undefined;
  count: number;
}

export interface Report {
  failedBuild?: Outcome[];
  halt?: Halt | undefined;
  position?: Position | undefined;
  locals?: Named[] | undefined;
  /** The names of the locals that a step leaves out, as they read as in the answer before. */
  repeatedLocals?: string[];
  values?: Named[] | undefined;
  /** Of `set`. */
  change?: { name: string; before: string; now: string };
  stack?: Position | undefined;
  threads?: ThreadFact[] | undefined;
  /** The ids of those past the limit. */
  moreThreads?: number[];
  registers?: Named[] | undefined;
  instructions?: { address: string; text: string; line: number | undefined }[] | undefined;
  breakpoints?: BreakpointFact[] | undefined;
  handled?: Handled[];
  output?: Output | undefined;
  /** The sources that are not as the program was built from them. */
  changedFiles?: string[];
  notes?: string[];
}
