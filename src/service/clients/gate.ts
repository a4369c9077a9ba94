// Access control and locking for every call. Paths are confined elsewhere: by the disk that tools read through
// (indexer/project/roots.ts) and by `writablePath`.
import { QueryError } from '../../base/errors.ts';
import type { Effect, LockKind, Tool } from '../tool.ts';
import { ReadWriteLock } from './read-write-lock.ts';

export interface Access {
  /** Why tools that write or build are closed to this caller, if they are. */
  readonlyBecause: string | undefined;
  /** It may run the programs that it builds. */
  mayRun: boolean;
  /** Why a tool cannot work for it here. The session adds this to what a transport grants. */
  obstacleTo?(tool: Tool): QueryError | undefined;
}

/** One client. */
export interface Caller {
  /** What its transport grants. The settings can take more away. */
  readonly access: Access;
  /** For a client without a session. See `edit/client.ts`. */
  readonly peers?: Peers;
}

/** All the clients of one token that have no session. */
export interface Peers {
  readonly access: Access;
  /** How long one of them is remembered without a call. */
  readonly idleMs: number;
}

/** The access of whoever started the process. */
export const LOCAL_ACCESS: Access = { readonlyBecause: undefined, mayRun: true };

const DOINGS: Record<Effect, string> = { writes: 'changes files', builds: 'starts a compiler', runs: 'runs code' };

function closedBecause(effect: Effect | undefined, { readonlyBecause, mayRun }: Access): string | undefined {
  if (effect === undefined) return undefined;
  const noRun = effect === 'runs' && !mayRun ? 'over HTTP that needs a server started with --allow-run' : undefined;
  const cause = readonlyBecause ?? noRun;
  return cause && `it ${DOINGS[effect]}, and ${cause}`;
}

export function isAllowed(effect: Effect | undefined, access: Access): boolean {
  return closedBecause(effect, access) === undefined;
}

export function isOffered(tool: Tool, access: Access): boolean {
  return (tool.reading !== undefined || isAllowed(tool.effect, access)) && !access.obstacleTo?.(tool);
}

/** The effect of one call. */
export function effectOf({ effect, reading }: Tool, { action }: Record<string, unknown>): Effect | undefined {
  return reading?.actions.some((one) => one === action) ? undefined : effect;
}

/** Before the arguments are read. Throws QueryError. */
export function admitTool(tool: Tool, access: Access): void {
  const cause = tool.reading ? undefined : closedBecause(tool.effect, access);
  if (cause) throw new QueryError('not-allowed', `${tool.name} is not available: ${cause}.`);
  const obstacle = access.obstacleTo?.(tool);
  if (obstacle) throw obstacle;
}

/** Throws QueryError. */
export function admitArguments(tool: Tool, input: Record<string, unknown>, access: Access): void {
  const { name, effect, reading } = tool;
  const cause = closedBecause(effectOf(tool, input), access);
  if (cause && reading)
    throw new QueryError(
      'not-allowed',
      `${name} ${input.action} is not available: ${cause}. You may use: ${reading.actions.join(', ')}.`,
    );
  if (cause) throw new QueryError('not-allowed', `${name} is not available: ${cause}.`);
  if (effect === 'builds' && input.run && !access.mayRun)
    throw new QueryError(
      'not-allowed',
      'Running programs over HTTP is off. Leave run out, or start the server with --allow-run.',
    );
}

/** Makes a write exclusive, so that no query or build sees half of it. */
export class CallLocks {
  // Two locks, so that a write that waits for a long build holds up no questions.
  private readonly builds = new ReadWriteLock();
  private readonly questions = new ReadWriteLock();

  /** Rejects without running the work if the signal fires while it waits. */
  take<T>(kind: LockKind, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (kind === 'writes') return this.builds.exclusive(() => this.questions.exclusive(work, signal), signal);
    return (kind === 'builds' ? this.builds : this.questions).shared(work, signal);
  }

  /** Resolves once the writes and builds that came before have ended. */
  afterEffects(): Promise<void> {
    return this.builds.exclusive(async () => undefined);
  }
}
