// One client's debugging: its run, if it has one, and what each action does with it.

import { setTimeout as sleep } from 'node:timers/promises';
import { QueryError } from '../../base/errors.ts';
import type { Index, Workspace } from '../../indexer/index.ts';
import { Adapter } from './adapter.ts';
import { type BreakpointRequest, checkRequest } from './breakpoints.ts';
import { AdapterLost } from './connection.ts';
import { formulaFrom, ifAvailable } from './formulas.ts';
import { GdbBackend } from './gdb/backend.ts';
import { type Aspect, describeStop, inspect, setVariable, stackAt, type Viewpoint, withoutRepeats } from './inspect.ts';
import type { Named } from './model.ts';
import type { MotionKind } from './motion.ts';
import { placeOfLine } from './places.ts';
import { PlainBackend } from './plain-backend.ts';
import { type Host, lastingIndex, type Prepared, prepare, type StartRequest } from './prepare.ts';
import type { Halt, Report } from './report.ts';
import { Run } from './run.ts';
import { makeRunFolder, removeRunFolder } from './run-folder.ts';

export interface Request extends StartRequest, Viewpoint {
  action: 'start' | 'break' | 'pause' | 'inspect' | 'set' | 'stop' | MotionKind;
  breakpoints?: BreakpointRequest[] | undefined;
  remove?: boolean | (number | BreakpointRequest)[] | undefined;
  file?: string | undefined;
  line?: number | undefined;
  expressions?: string[] | undefined;
  show?: Aspect[] | undefined;
  variable?: string | undefined;
  value?: string | undefined;
  detach?: boolean | undefined;
  /** In seconds. */
  timeout?: number | undefined;
}

interface Current extends Prepared {
  run: Run;
  folder: string;
  workspace: Workspace;
  /** Those of the last answer that had any. */
  lastLocals?: Named[];
}

/** Completes the report. It takes the current index, to find the sources that have changed since the build. */
export type Answer = (now: Index) => Report;

/** MCP clients give up on a call after a minute. */
const DEFAULT_TIMEOUT = 20;
/** How long `stop` waits for the program's last output. */
const LAST_OUTPUT_SECONDS = 1;
const HEARTBEAT_SECONDS = 2;
const IDLE_SECONDS = 15 * 60;

/** Waits until the work settles, but no longer than that. Rejects with the signal's reason. */
async function atMost(seconds: number, work: Promise<unknown>, signal?: AbortSignal): Promise<void> {
  const done = new AbortController();
  const timeout = sleep(seconds * 1000, undefined, { signal: AbortSignal.any([done.signal, signal ?? []].flat()) });
  await Promise.race([work, timeout]).catch(() => undefined);
  done.abort();
  signal?.throwIfAborted();
}

export class Debugging {
  private current: Current | undefined;

  private whyNoRun = 'No program is being debugged';
  private queue: Promise<unknown> = Promise.resolve();
  /** Cancels a start that is under way. */
  private starting = new AbortController();
  private calls = 0;
  private idle: NodeJS.Timeout | undefined;
  private hasEnded = false;

  /** Throws QueryError. */
  async act(request: Request, host: Host): Promise<Answer> {
    const { action, breakpoints = [], remove, expressions = [] } = request;
    for (const each of [...breakpoints, ...(Array.isArray(remove) ? remove : [])])
      if (typeof each !== 'number') checkRequest(each);
    if (action !== 'inspect') for (const each of expressions) formulaFrom(each);
    clearTimeout(this.idle);
    this.calls++;
    try {
      if (action === 'start' || action === 'stop')
        this.starting.abort(new QueryError('nothing-to-do', `The start was ended by a ${action}.`));
      if (action === 'stop') return await this.enqueue(() => this.stop(request.detach));
      const begun = await this.enqueue(() =>
        action === 'start' ? this.start(request, host) : this.onRun(request, host),
      );
      return typeof begun === 'function' ? begun : await this.wait(begun, request, host);
    } finally {
      const seconds = Number(process.env.PASGRAPH_DEBUG_IDLE) || IDLE_SECONDS;
      const expire = (): void =>
        void this.enqueue(() => this.close(`The run was ended after ${seconds} s without a call`));
      if (--this.calls === 0 && this.current) this.idle = setTimeout(expire, seconds * 1000).unref();
    }
  }

  /** For a client that has gone. */
  async end(): Promise<void> {
    this.hasEnded = true;
    clearTimeout(this.idle);
    this.starting.abort(new QueryError('not-allowed', 'The client has disconnected.'));
    await this.enqueue(() => this.close('The client has disconnected'));
  }

  /** Runs the steps one at a time. Waiting for the program is not queued, so that `pause` and `stop` get through. */
  private enqueue<T>(step: () => Promise<T>): Promise<T> {
    const result = this.queue.then(step).catch(async (error) => {
      if (error instanceof AdapterLost) await this.close(error.what);
      throw error;
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** An attached process is let go, unless the caller says otherwise. Gives the failure to do that, if any. */
  private async close(why: string, detach?: boolean): Promise<QueryError | undefined> {
    const { current } = this;
    if (!current) return undefined;
    const { run, target, folder } = current;
    const detaches = detach ?? target.isAttached;
    [this.current, this.whyNoRun] = [undefined, why];
    if (detaches && !run.adapter.connection.lost) {
      await run.pause();
      if (!target.isAttached) await run.backend.release?.().catch(() => undefined);
    }
    const failure = await run.adapter.end(detaches);
    // A program that runs on still needs its file and its folder.
    if (!detaches || target.isAttached) removeRunFolder(folder);
    return detaches || target.isAttached ? failure : undefined;
  }

  private existing(): Current {
    if (!this.current) throw new QueryError('nothing-to-do', `${this.whyNoRun}. Use the action start.`);
    return this.current;
  }

  private async stop(detach: boolean | undefined): Promise<Answer> {
    const { current } = this;
    if (!current) return () => ({ notes: [`${this.whyNoRun}.`] });
    const { target, run } = current;
    const { adapter } = run;
    const isDetached = (detach ?? target.isAttached) && !adapter.hasExited;
    if (
      isDetached !== target.isAttached &&
      !adapter.hasExited &&
      !adapter.connection.capabilities.supportTerminateDebuggee
    )
      throw new QueryError(
        'bad-argument',
        `This debugger can only ${target.isAttached ? 'let an attached process go' : 'end a program that it has started'}. Leave detach out.`,
      );
    await atMost(LAST_OUTPUT_SECONDS, run.pause());
    const ended: Report = { halt: { kind: 'ended', isDetached } };
    const answer = await this.answer(current, ended).catch((): Answer => () => ended);
    const failure = await this.close('The run has been stopped', isDetached);
    if (failure) throw failure;
    return answer;
  }

  private async start(request: Request, host: Host): Promise<Current | Answer> {
    await this.close('No program is being debugged');
    if (this.hasEnded) throw this.starting.signal.reason;
    this.starting = new AbortController();
    const signal = AbortSignal.any([this.starting.signal, host.call.signal ?? []].flat());
    const folder = makeRunFolder(host.buildFolder);
    let adapter: Adapter | undefined;
    let isAttached = false;
    const cancel = (): void => adapter?.connection.lose('was stopped');
    signal.addEventListener('abort', cancel);
    try {
      const prepared = await prepare(request, { ...host, call: { ...host.call, signal } }, folder);
      if ('failedBuild' in prepared) return () => prepared;
      isAttached = prepared.target.isAttached;
      adapter = await Adapter.start(prepared.command, prepared.target, folder, prepared.code);
      signal.throwIfAborted();
      const run = await this.open(adapter, prepared, folder, request);
      this.current = { ...prepared, run, folder, workspace: host.workspace };
      // Its processes must not outlive the adapter until the next call.
      adapter.connection.events.on(
        'lost',
        (lost) => void this.enqueue(async () => this.current?.run === run && this.close(lost.what)),
      );
      return this.current;
    } catch (error) {
      await adapter?.end(isAttached);
      throw signal.aborted ? signal.reason : error;
    } finally {
      signal.removeEventListener('abort', cancel);
      if (!this.current) removeRunFolder(folder);
    }
  }

  private async open(
    adapter: Adapter,
    { target, stopsAtEntry }: Prepared,
    folder: string,
    { breakpoints = [] }: Request,
  ): Promise<Run> {
    await adapter.initialize();
    // gdb has filters for Ada, whatever its file is called.
    const isGdb = ['assert', 'exception'].every((filter) => adapter.filters.includes(filter));
    const run = new Run(adapter, isGdb ? new GdbBackend(adapter, folder) : new PlainBackend(adapter));
    const first = await run.backend.open(target, async (thread) => {
      run.thread = thread ?? 0;
      run.lines.isLoaded = thread !== undefined;
      await run.breakpoints.add(breakpoints, thread === undefined ? undefined : await stackAt(run, {}));
    });
    const staysPaused = target.isAttached && breakpoints.length === 0;
    if (!first) run.followStart();
    else if (!staysPaused) await run.resume(stopsAtEntry ? 'over' : 'continue');
    else run.nextHalt = Promise.resolve({ kind: 'stopped', reason: { kind: 'attach' } });
    if (staysPaused) await run.pause();
    return run;
  }

  /** Gives the run if the call is to wait for it. */
  private async onRun(request: Request, host: Host): Promise<Current | Answer> {
    const current = this.existing();
    const { run, code } = current;
    const { action, expressions = [], file, line } = request;
    if (current.workspace !== host.workspace) {
      code.index = await host.withLock('asks', () => lastingIndex(host));
      current.workspace = host.workspace;
    }
    if (!run.isRunning && !run.nextHalt && !(await run.backend.isAlive())) {
      await this.close('The program was killed');
      throw new QueryError(
        'program-failed',
        'The program was killed while it was stopped. The run is over; start again.',
      );
    }
    if (action === 'break' || request.breakpoints || request.remove) {
      const change = async (): Promise<Answer | undefined> => {
        await this.changeBreakpoints(run, request);
        return action === 'break' ? this.answer(current, { breakpoints: run.breakpoints.facts }) : undefined;
      };
      const done = await run.whilePaused(change);
      if (run.adapter.hasExited && !done) return current;
      const answer = done ? done.value : await change();
      if (answer) return answer;
    }
    if (action === 'continue' && line === undefined && run.nextHalt) return current;
    const wasRunning = run.isRunning;
    await run.pause();
    // What has happened since the last answer comes first: the caller did not mean to go on from there.
    const unreported = await run.nextHalt;
    const isOwnPause = wasRunning && unreported?.kind === 'stopped' && unreported.reason.kind === 'pause';
    const onlyInspects = action === 'inspect' || action === 'set';
    if (unreported && (action === 'pause' || unreported.kind !== 'stopped' || (!onlyInspects && !isOwnPause)))
      return current;
    if (action === 'pause')
      return this.answer(current, {
        halt: { kind: 'stopped', reason: { kind: 'pause' } },
        ...(await describeStop(run, expressions, true)),
      });
    if (onlyInspects) {
      const found =
        action === 'set'
          ? await setVariable(run, request.variable ?? '', request.value ?? '', request)
          : await inspect(run, expressions, request.show ?? [], request);
      run.nextHalt = undefined;
      const stop = unreported && { halt: unreported, position: (await describeStop(run, [], false)).position };
      return this.answer(current, { ...found, ...stop });
    }
    const thread = request.thread === undefined ? undefined : (await stackAt(run, request))[0].thread;
    await run.resume(
      action as MotionKind,
      line === undefined ? undefined : placeOfLine(code, file ?? (await stackAt(run, {}))[0].place?.file ?? '', line),
      thread,
    );
    return current;
  }

  private async changeBreakpoints(run: Run, request: Request): Promise<void> {
    const { breakpoints = [], remove } = request;
    if (remove) await run.breakpoints.remove(remove === true && breakpoints.length > 0 ? breakpoints : remove);
    if (remove !== true) await run.breakpoints.add(breakpoints, await stackAt(run, request));
  }

  private async wait(
    current: Current,
    { timeout = DEFAULT_TIMEOUT, expressions = [], action }: Request,
    { call }: Host,
  ): Promise<Answer> {
    const { run } = current;
    const nextHalt = run.nextHalt as Promise<Halt>;
    // A client gives up on a long call without progress.
    let done = 0;
    const beat = (): void => {
      done += HEARTBEAT_SECONDS;
      call.onProgress?.({ phase: 'running', done, total: Math.ceil(timeout) });
    };
    const heartbeat = setInterval(beat, HEARTBEAT_SECONDS * 1000);
    await atMost(timeout, nextHalt, call.signal).finally(() => clearInterval(heartbeat));
    return this.enqueue(async () => {
      if (this.current !== current)
        throw new QueryError(
          this.whyNoRun === run.adapter.connection.lost?.what ? 'program-failed' : 'nothing-to-do',
          `${this.whyNoRun}. Use the action start.`,
        );
      const running: Halt = { kind: 'running', seconds: timeout };
      const sample = await run.whilePaused(async () =>
        this.answer(current, { halt: running, ...(await describeStop(run, expressions, true)) }),
      );
      if (sample) return sample.value;
      const halt = await (run.nextHalt ?? nextHalt);
      run.nextHalt = undefined;
      if (halt.kind === 'stopped') {
        const isInterrupted = halt.reason.kind === 'pause' || halt.reason.kind === 'attach';
        return this.answer(current, { halt, ...(await describeStop(run, expressions, isInterrupted)) });
      }
      // A breakpoint that was never reached may be on another line than the caller thinks.
      const unreached = action === 'start' && run.breakpoints.facts.length > 0;
      const answer = await this.answer(current, { halt, breakpoints: unreached ? run.breakpoints.facts : undefined });
      await this.close('The program has ended', false);
      return answer;
    });
  }

  /** Adds what has happened since the last answer. gdb tells nothing while the program runs. */
  private async answer(current: Current, report: Report): Promise<Answer> {
    const { run, notes, changedFiles, lastLocals = [] } = current;
    const { halt, locals } = report;
    const isStep = halt?.kind === 'stopped' && halt.reason.kind === 'step';
    if (locals) current.lastLocals = locals;
    const output = await ifAvailable(run.backend.takeOutput());
    const recent = {
      ...(isStep && locals && withoutRepeats(locals, lastLocals)),
      output,
      handled: run.takeHandled(),
      notes: [...notes.splice(0), ...run.breakpoints.notes.splice(0)],
    };
    return (now) => ({ ...report, ...recent, changedFiles: halt?.kind === 'ended' ? [] : changedFiles(now) });
  }
}
