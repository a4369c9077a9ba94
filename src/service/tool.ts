// What a tool is: a schema, a query that gives a typed result, and a renderer that makes text and rows of that.
import type * as v from 'valibot';
import type { Change } from '../edit/change.ts';
import type { WorkspaceEdit } from '../edit/workspace-edit.ts';
import type { CallOptions, Index, Workspace } from '../indexer/index.ts';
import { inVariants } from '../query/variants/needs.ts';
import type { AnswerWriter } from './answer/writer.ts';
import type { Kept } from './clients/kept.ts';
import type { Settings } from './workspace/settings.ts';

/** It changes the user's files, starts a compiler, or runs the user's code. */
export type Effect = 'writes' | 'builds' | 'runs';

/** What a piece of work does, which decides the locks that it takes. */
export type LockKind = 'asks' | 'builds' | 'writes';

export interface ToolContext {
  workspace: Workspace;
  /** The same object for every call of one client. */
  caller: object;
  /** What tools keep for this client between its calls. */
  kept: Kept;
  settings: Settings;
  /** The client may run code on this machine. */
  mayRun: boolean;
  /**
   * For a tool that `locksItself`: runs the work under that lock. Only `asks` may be taken inside another, and only inside
   * `builds`. For any other tool the call holds its lock already, and the work just runs.
   */
  withLock<T>(kind: LockKind, work: () => Promise<T>): Promise<T>;
  /** To be handed to `workspace.ask`. */
  call: CallOptions;
  /** A client is connected, so `status` should not wait for the whole index. */
  serving: boolean;
  logFile: string | undefined;
  /** Where compilers write. It can be deleted at any time. */
  buildFolder: string;
  /** Where the undo journal is kept. */
  dataFolder: string;
  /** For what the caller must know of the call itself, such as a repair of the journal. They follow the answer. */
  notes: string[];
  /** For an editor, which makes a part of a change in its buffers: gives the part that is left to write. */
  divide?: (index: Index, edit: WorkspaceEdit, change: Change) => Change;
  /** The files that this call has changed. */
  written: Set<string>;
  /** Whether the index has caught up with what the call wrote, so that the disk need not be checked once more. */
  disk: { isChecked: boolean };
}

export type Input<Entries extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<Entries, undefined>>;

/** Receives a result while its index still matches the disk. It may be called more than once. */
export type Deliver<Result, T> = (result: Result, index?: Index) => T;

export interface Tool<Entries extends v.ObjectEntries = v.ObjectEntries, Result = unknown> {
  name: string;
  /** Says when to prefer it to grep. */
  description: string;
  /** The schema of each argument. Any other argument is an error. */
  parameters: Entries;
  /** Access control and locking depend on this. A call that `runs` holds the lock of a build. */
  effect?: Effect;
  /** It waits for a program or the network, so a call holds no lock. It must use the index only through `withLock`. */
  locksItself?: true;
  /** The values of `action` that have no effect, and how the tool is listed for a client that may call only those. */
  reading?: { actions: readonly string[]; description: string; parameters: readonly string[] };
  /** It stands in for a shell, so only a client over HTTP gets it. */
  remoteOnly?: true;
  /** An action with an effect may reach another machine. */
  usesNetwork?: true;
  /**
   * The program that it needs and this machine lacks, as a sentence that says what to install. The tool is then not
   * listed, and a call is refused with that. Asked for each listing and call, so it should start no process.
   */
  lacks?(settings: Settings): string | undefined;
  /** Throws QueryError for what the caller can fix. Only a tool that does more than ask the index writes its own. */
  run<T>(input: Input<Entries>, context: ToolContext, deliver: Deliver<Result, T>): Promise<T>;
  render(writer: AnswerWriter, result: Result, input: Input<Entries>): void;
}

interface Question<Entries extends v.ObjectEntries, Result> extends Omit<Tool<Entries, Result>, 'run'> {
  /** Throws QueryError for what the caller can fix. */
  query(index: Index, input: Input<Entries>, call: CallOptions): Promise<Result> | Result;
  /** It runs again with each variant that it says it needs. See `query/variants/needs.ts`. */
  seesVariants?: true;
  /** The name whose uses are all that the call is about, if so. A first answer then reads only what can hold one. */
  about?(input: Input<Entries>): string | undefined;
  /** For a result that reaches into other projects: the index that holds its files. */
  indexOf?(result: Result): Index;
}

export function defineTool<Entries extends v.ObjectEntries, Result>(
  tool: Question<Entries, Result> | Tool<Entries, Result>,
): Tool<Entries, Result> {
  if ('run' in tool) return tool;
  return {
    ...tool,
    run: (input, { workspace, call }, deliver) =>
      workspace.ask(
        async (index) => {
          const ask = (one: Index): Promise<Result> | Result => tool.query(one, input, call);
          const asked = tool.seesVariants ? await inVariants(index, ask) : { index, answer: await ask(index) };
          return deliver(asked.answer, tool.indexOf?.(asked.answer) ?? asked.index);
        },
        { ...call, about: tool.about?.(input) },
      ),
  };
}
