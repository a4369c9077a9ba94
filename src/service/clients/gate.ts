// Access control and locking for every call. Paths are confined elsewhere: by the disk that tools read through
// (indexer/project/roots.ts) and by `writablePath`.
import { QueryError } from '../../base/errors.ts';
import type { Tool } from '../tool.ts';
import { Lock } from './read-write-lock.ts';

export interface Access {
  /** Why tools that write or build are closed to this caller, if they are. */
  readonlyBecause: string | undefined;
  /** It may run the programs that it builds. */
  mayRun: boolean;
}

/** One client. */
export interface Caller {
  /** What its transport grants. The settings can take more away. */
  readonly access: Access;
}

/** The access of whoever started the process. */
export const LOCAL_ACCESS: Access = { readonlyBecause: undefined, mayRun: true };

export function isOffered({ effect }: Tool, { readonlyBecause }: Access): boolean {
  return effect === undefined || readonlyBecause === undefined;
}

/** Throws QueryError. */
export function admitTool(tool: Tool, access: Access): void {
  if (isOffered(tool, access)) return;
  const effect = tool.effect === 'writes' ? 'changes files' : 'starts a compiler';
  throw new QueryError('not-allowed', `${tool.name} is not available: it ${effect}, and ${access.readonlyBecause}.`);
}

/** Throws QueryError. */
export function admitArguments({ effect }: Tool, { run }: Record<string, unknown>, { mayRun }: Access): void {
  if (effect === 'builds' && run && !mayRun)
    throw new QueryError(
      'not-allowed',
      'Running programs over HTTP is off. Leave run out, or start the server with --allow-run.',
    );
}

/** Makes a write exclusive, so that no query or build sees half of it. */
export class CallLocks {
  // Two locks, so that a write that waits for a long build holds up no questions.
  private readonly builds = new Lock();
  private readonly questions = new Lock();

  /** Rejects without running the work if the signal fires while it waits. */
  take<T>(effect: Tool['effect'], work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (effect === 'writes') return this.builds.alone(() => this.questions.alone(work, signal), signal);
    return (effect === 'builds' ? this.builds : this.questions).shared(work, signal);
  }

  /** Resolves once the writes and builds that came before have ended. */
  afterEffects(): Promise<void> {
    return this.builds.alone(async () => undefined);
  }
}
