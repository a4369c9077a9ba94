// A running debug adapter: its process, the stops that it reports, and its frames in the index's terms.

import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import type { Environment } from '../../base/environment.ts';
import { QueryError } from '../../base/errors.ts';
import { HeadAndTail } from '../../base/head-and-tail.ts';
import { lastPartOf } from '../../base/paths.ts';
import { type Peer, startProcess } from '../../base/process.ts';
import { Watchdog } from '../../base/watchdog.ts';
import { type Output, outputOf } from '../build/output.ts';
import type { AdapterCommand } from './adapters.ts';
import type { Code } from './code.ts';
import { AdapterLost, Connection } from './connection.ts';
import { type Frame, KEPT_OF_OUTPUT, type StopEvent, type Target } from './model.ts';

/** The program has ended. An adapter need not tell its code. */
export interface Exit {
  exitCode: number | undefined;
}

const MAX_FRAMES = 200;
/** For an adapter that must take its breakpoints out of a process that lives on. */
const GRACE_SECONDS = 5;
const DISCONNECT_TIMEOUT_MS = 3000;

export class Adapter {
  readonly connection: Connection;
  /** Resolves when breakpoints can be set. */
  readonly initialized: Promise<void>;
  private readonly stops: StopEvent[] = [];
  private wake: (() => void) | undefined;
  private output = new HeadAndTail(KEPT_OF_OUTPUT);
  private exit: Exit | undefined;

  private constructor(
    private readonly peer: Peer,
    private readonly watchdog: Watchdog,
    readonly code: Code,
  ) {
    this.connection = new Connection(peer);
    this.initialized = this.connection.once('initialized');
    const add = (stop: StopEvent): void => {
      this.stops.push(stop);
      this.wake?.();
    };
    const end = (exitCode: number | undefined): void => {
      this.exit ??= { exitCode };
      this.wake?.();
    };
    this.connection.events
      .on('stopped', (event) => add({ threadId: 0, ...event }))
      .on('exited', ({ exitCode }) => end(exitCode))
      .on('terminated', () => end(undefined))
      .on('output', ({ category, output }) => {
        if (category === 'stdout' || category === 'stderr') this.output.add(Buffer.from(output));
      })
      .on('lost', () => this.wake?.());
  }

  /** `folder` is empty of files that an adapter might run. Throws QueryError. */
  static async start({ program, args }: AdapterCommand, target: Target, folder: string, code: Code): Promise<Adapter> {
    const watchdog = new Watchdog(target.isAttached ? GRACE_SECONDS : 0);
    const env = { ...target.environment, DEBUGINFOD_URLS: '' };
    const peer = await startProcess(program, args, { cwd: folder, env }, watchdog).catch(async (error) => {
      await watchdog.end();
      throw error;
    });
    return new Adapter(peer, watchdog, code);
  }

  /** Throws QueryError. */
  async initialize(): Promise<void> {
    const client = {
      clientID: 'pasgraph',
      adapterID: 'pascal',
      linesStartAt1: true,
      columnsStartAt1: true,
      pathFormat: 'path',
    };
    this.connection.capabilities = (await this.connection.request('initialize', client, 20_000)) ?? {};
  }

  /** The ids of its exception filters, which tell the adapters apart. */
  get filters(): string[] {
    return (this.connection.capabilities.exceptionBreakpointFilters ?? []).map(({ filter }) => filter);
  }

  get hasExited(): boolean {
    return this.exit !== undefined;
  }

  /** For the program: all that inherits it is ended with the run. */
  marked(environment: Environment): Environment {
    return this.watchdog.marked(environment);
  }

  /** The process and its group are ended with the run. */
  own(pid: number | undefined): void {
    this.watchdog.watchGroup(pid);
  }

  /** Rejects with AdapterLost. */
  async nextStop(): Promise<StopEvent | Exit> {
    for (;;) {
      const stop = this.stops.shift() ?? this.exit;
      if (stop)
        return 'threadId' in stop && stop.threadId === 0
          ? { ...stop, threadId: (await this.threads())[0]?.id ?? 0 }
          : stop;
      if (this.connection.lost) throw this.connection.lost;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  /** gdb reports the end of a call that it made itself as a stop. */
  forgetStops(): void {
    this.stops.length = 0;
  }

  async threads(): Promise<Dap.Thread[]> {
    return (await this.connection.request('threads', {})).threads;
  }

  /** The innermost first. */
  async frames(thread: number, levels = MAX_FRAMES): Promise<Frame[]> {
    const { stackFrames } = await this.connection.request('stackTrace', { threadId: thread, startFrame: 0, levels });
    return stackFrames.map(({ id, name, source, line, instructionPointerReference: pc }) => {
      const reported = line > 0 ? (source?.path ?? source?.name) : undefined;
      const file = reported && this.code.fileOf(reported);
      const place = file ? { file, line } : undefined;
      const foreignPlace = reported && !file ? `${lastPartOf(reported)}:${line}` : undefined;
      // The compiler's wrappers for the methods of interfaces have lines of their own.
      const isOwn = place !== undefined && this.code.isOwn(place.file) && !isWrapper(name);
      return { id, thread, name, place, foreignPlace, isOwn, pc };
    });
  }

  /** What the adapter has passed on of the program's output since this was last called. */
  takeOutput(): Output {
    const excerpt = this.output.excerpt();
    this.output = new HeadAndTail(KEPT_OF_OUTPUT);
    return outputOf(excerpt);
  }

  /** Ends the adapter, and unless `detaches` the program with all that it started. Gives the failure to let go, if any. */
  async end(detaches: boolean): Promise<QueryError | undefined> {
    const { connection, watchdog } = this;
    const failure = await connection
      .request('disconnect', { terminateDebuggee: !detaches }, DISCONNECT_TIMEOUT_MS)
      .then(
        () => undefined,
        (error) => (error instanceof QueryError ? error : Promise.reject(error)),
      );
    connection.lose('was stopped');
    if (detaches && !failure) watchdog.spare();
    // An adapter that may still hold an attached process is left to the watchdog, which gives it time to detach.
    if (!detaches || !failure || process.platform === 'win32') this.peer.kill();
    this.peer.child.stdin.end();
    await watchdog.end();
    return failure instanceof AdapterLost && this.hasExited ? undefined : failure;
  }
}

export function isWrapper(name: string): boolean {
  return name.startsWith('WRPR_');
}
