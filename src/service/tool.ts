// What a tool is: a schema, and a handler that turns a question to the index into text and rows.
import type * as v from 'valibot';
import type { CallOptions, Certainty, Workspace } from '../indexer/index.ts';

/** One result, for scripts. `line` and `column` start at 1; the column counts UTF-16 units. */
export interface Row {
  /** Absolute. */
  file: string;
  line: number;
  column: number;
  role: string;
  certainty?: Certainty;
  implicit?: true;
  rule?: string;
  /** Of an edit: the text at the place, and what replaces it. */
  oldText?: string;
  newText?: string;
  /** Of the file that an edit was planned for: SHA-1, in base64url. */
  hash?: string;
  /** Where the file goes once it is edited. */
  newFile?: string;
  /** In a binary form: what to apply instead of the text. The file's first row has them all. `end` is exclusive. */
  patches?: { start: number; end: number; hex: string }[];
  /** Why acting on it could be wrong. */
  caveat?: string;
}

export interface Answer {
  text: string;
  /** Cut to `limit`. */
  rows: Row[];
  /** The rows before `limit`. */
  total: number;
}

export interface ToolContext {
  workspace: Workspace;
  /** The same object for every call of one client. */
  caller: object;
  /** To be handed to `workspace.ask`. */
  call: CallOptions;
  /** A client is connected, so `status` should not wait for the whole index. */
  serving: boolean;
  /** The caller may run programs. The gate refuses `run` otherwise; a tool must start no other command either. */
  mayRun: boolean;
  version: string;
  logFile: string | undefined;
  /** Where compilers write. It can be deleted at any time. */
  buildFolder: string;
  /** Where the undo journal is kept. */
  dataFolder: string;
}

export interface Tool<Entries extends v.ObjectEntries = v.ObjectEntries> {
  name: string;
  /** Says when to prefer it to grep. */
  description: string;
  /** The schema of each argument. Any other argument is an error. */
  parameters: Entries;
  /** What it does beyond reading: it changes the user's files, or starts a compiler. The gate goes by it. */
  effect?: 'writes' | 'builds';
  /** Throws QueryError for what the caller can fix. */
  run(input: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>, context: ToolContext): Promise<Answer>;
}

export function defineTool<Entries extends v.ObjectEntries>(tool: Tool<Entries>): Tool<Entries> {
  return tool;
}
