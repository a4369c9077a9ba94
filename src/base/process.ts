// Runs one program without a shell, and sees to it that nothing it started outlives it.

import type { ChildProcess, ChildProcessWithoutNullStreams } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { type Environment, variableIn } from './environment.ts';
import { QueryError } from './errors.ts';
import { type Excerpt, HeadAndTail } from './head-and-tail.ts';
import { ifPossible } from './if-possible.ts';
import { Watchdog } from './watchdog.ts';

export interface ProcessOptions {
  cwd?: string;
  env?: Environment;
  /** Ends the process and all that it started, and rejects with its reason. */
  signal?: AbortSignal | undefined;
  /** Default: none. */
  input?: string;
  /** Keeps the error stream out of the output. */
  splitsErrors?: boolean;
  /** A timeout. It kills the process as `signal` does, but the result is returned. */
  limitMs?: number;
  /** It is left to finish when pasgraph is told to stop, as killing it would leave files half changed. */
  finishes?: boolean;
  /** How many bytes are kept of the start of the output, and as many again of its end. */
  keptBytes?: number;
  /** For a user's program: all that it starts is ended, also outside its process group, and if pasgraph is killed. */
  isWatched?: boolean;
}

/** Its excerpt has both streams, as they came. */
export interface ProcessResult extends Excerpt<Buffer> {
  /** Undefined if a signal ended it. */
  exitCode: number | undefined;
  endedBy: string | undefined;
  timedOut: boolean;

  /** Empty, unless it was split off. */
  errors: Buffer;
}

const IS_WINDOWS = process.platform === 'win32';
const DEFAULT_KEPT_BYTES = 32 << 20;
/** A process that has left the tree may hold the pipes open for ever. */
const PIPE_TIMEOUT_MS = 1000;
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What ends each running child. */
const running = new Set<() => void>();

/** Most runs of pasgraph start no process, and the module takes a while to load. */
function childProcess(): typeof import('node:child_process') {
  return process.getBuiltinModule('node:child_process');
}

function notStarted(program: string, { code, message }: NodeJS.ErrnoException): QueryError {
  return new QueryError('no-program', `${program} could not be started (${code ?? message}).`);
}

function endTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    // Once the process has exited, its id may have been reused.
    if (exitCode !== null) return;
    const taskkill = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    childProcess().spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true, stdio: 'ignore' });
    return;
  }
  // It throws if the whole group has ended.
  ifPossible(() => process.kill(-pid, 'SIGKILL'));
}

function endAll(): void {
  for (const end of running) end();
}

/** A child in its own process group gets no Ctrl+C, so it is ended here. Then the signal takes its usual course. */
function onFatalSignal(name: NodeJS.Signals): void {
  endAll();
  if (process.listenerCount(name) > 1) return;
  process.off(name, onFatalSignal);
  process.kill(process.pid, IS_WINDOWS ? 'SIGTERM' : name);
}

/** For a server: resolves when it is told to stop, which then no longer ends the process. */
export function untilStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const name of FATAL_SIGNALS) process.once(name, () => resolve());
  });
}

function track(end: () => void): () => void {
  if (running.size === 0) {
    process.on('exit', endAll);
    for (const name of FATAL_SIGNALS) process.prependListener(name, onFatalSignal);
  }
  running.add(end);
  return () => {
    if (!running.delete(end) || running.size > 0) return;
    process.off('exit', endAll);
    for (const name of FATAL_SIGNALS) process.off(name, onFatalSignal);
  };
}

/** Throws QueryError if it cannot be started. */
export function runProcess(program: string, args: readonly string[], options: ProcessOptions): Promise<ProcessResult> {
  if (!options.isWatched) return runToEnd(program, args, options);
  options.signal?.throwIfAborted();
  const watchdog = new Watchdog();
  const env = watchdog.marked(options.env ?? process.env);
  return runToEnd(program, args, { ...options, env }, watchdog).finally(() => watchdog.end());
}

function runToEnd(
  program: string,
  args: readonly string[],
  options: ProcessOptions,
  watchdog?: Watchdog,
): Promise<ProcessResult> {
  const { cwd, env, signal, limitMs, input, splitsErrors, keptBytes = DEFAULT_KEPT_BYTES } = options;
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const refuse = (error: Error): void => reject(notStarted(program, error));
    let child: ChildProcess;
    const end = (): void => endTree(child);
    // Before the start, as a signal that came just after it would otherwise leave the child running.
    const untrack = options.finishes ? () => undefined : track(end);
    try {
      const stdio = [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'] satisfies ('ignore' | 'pipe')[];
      child = childProcess().spawn(program, args, { cwd, env, stdio, detached: !IS_WINDOWS, windowsHide: true });
    } catch (error) {
      untrack();
      return refuse(error as Error);
    }
    watchdog?.watchGroup(child.pid);
    const output = new HeadAndTail(keptBytes);
    const errors = new HeadAndTail(keptBytes);
    const streams = [child.stdout, child.stderr];
    let timedOut = false;
    const runOut = (): void => {
      timedOut = true;
      end();
    };
    let timer = limitMs === undefined ? undefined : setTimeout(runOut, limitMs);
    signal?.addEventListener('abort', end);
    child.stdout?.on('data', output.add);
    child.stderr?.on('data', (splitsErrors ? errors : output).add);
    // The exit code tells why it stopped reading.
    child.stdin?.on('error', () => undefined).end(input);
    child.on('error', refuse);
    child.on('exit', () => {
      end();
      clearTimeout(timer);
      timer = setTimeout(() => streams.map((stream) => stream?.destroy()), PIPE_TIMEOUT_MS);
    });
    child.on('close', (exitCode, endedBy) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      untrack();
      if (signal?.aborted) return reject(signal.reason);
      const ending = { exitCode: exitCode ?? undefined, endedBy: endedBy ?? undefined, timedOut };
      resolve({ ...ending, errors: errors.excerpt().head, ...output.excerpt() });
    });
  });
}

/** A program that is talked to over its standard streams. */
export interface Peer {
  child: ChildProcessWithoutNullStreams;
  /** Kills it and its process group. */
  kill(): void;
}

/** The watchdog ends it if pasgraph does not. Rejects with QueryError if it cannot be started. */
export function startProcess(
  program: string,
  args: readonly string[],
  { cwd, env = process.env }: Pick<ProcessOptions, 'cwd' | 'env'>,
  watchdog: Watchdog,
): Promise<Peer> {
  return new Promise<Peer>((resolve, reject) => {
    const options = { cwd, env: watchdog.marked(env), detached: !IS_WINDOWS, windowsHide: true };
    const child = childProcess().spawn(program, args, options);
    watchdog.watchGroup(child.pid);
    child.on('error', reject).on('spawn', () => resolve({ child, kill: () => endTree(child) }));
  }).catch((error) => Promise.reject(notStarted(program, error)));
}

/** Synchronous, for a short program that starts no other. Its error stream is kept separate. Throws QueryError. */
export function runProcessSync(
  program: string,
  args: readonly string[],
  { cwd, env, input, limitMs, keptBytes = DEFAULT_KEPT_BYTES }: ProcessOptions,
): Pick<ProcessResult, 'exitCode' | 'head' | 'errors'> {
  const options = { cwd, env, input, timeout: limitMs, maxBuffer: keptBytes, windowsHide: true };
  const { pid, error, status, stdout, stderr } = childProcess().spawnSync(program, args, options);
  if (error && !pid) throw notStarted(program, error);
  return { exitCode: status ?? undefined, head: stdout, errors: stderr };
}

/** On the PATH, and then in the other folders. Never in the working folder, which is the project's. */
export function findProgram(
  name: string,
  env: Environment,
  otherFolders: readonly string[] = [],
  fits: (file: string) => boolean = () => true,
): string | undefined {
  const folders = (variableIn(env, 'PATH') ?? '').split(path.delimiter).map((entry) => entry.replace(/^"(.*)"$/, '$1'));
  return [...folders, ...otherFolders]
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, IS_WINDOWS ? `${name}.exe` : name))
    .find((file) => isProgram(file) && fits(file));
}

function isProgram(file: string): boolean {
  try {
    // Most candidates do not exist, and an exception for each is slow.
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
