// One program under one adapter. It runs the program until there is a stop to report, also between calls.
import { cached, lazy } from '../../base/collections.ts';
import type { Adapter, Exit } from './adapter.ts';
import { Breakpoints } from './breakpoints.ts';
import { RequestFailed } from './connection.ts';
import { courseOf, type Landing } from './handlers.ts';
import { LibraryExceptions } from './library-exceptions.ts';
import { Lines } from './lines.ts';
import type { Backend, Frame, Place, Raised, Stack, StopEvent } from './model.ts';
import { Motion, type MotionKind } from './motion.ts';
import type { Halt, Handled, Reason } from './report.ts';

/** A request to pause is lost if it comes while the program stands still for a moment. */
const PAUSE_AGAIN_MS = 200;
const PAUSE_TIMEOUT_MS = 15_000;
const MAX_HANDLED = 50;

export class Run {
  readonly lines: Lines;
  readonly breakpoints: Breakpoints;
  /** The one that has stopped last. */
  thread = 0;
  /** Set while the program runs, and until an answer has reported the halt. It rejects with AdapterLost. */
  nextHalt: Promise<Halt> | undefined;
  isRunning = false;
  private readonly handled = new Map<string, Handled>();
  private readonly inLibraries: LibraryExceptions;
  /** Where the exception of the present stop is going to land. */
  private landings: Landing[] | undefined;
  /** Run at the next stop, of whatever kind. */
  private readonly queuedWork: (() => Promise<void>)[] = [];
  private wantsPause = false;

  constructor(
    readonly adapter: Adapter,
    readonly backend: Backend,
  ) {
    this.lines = new Lines(adapter);
    this.inLibraries = new LibraryExceptions(backend);
    this.breakpoints = new Breakpoints(adapter, backend, this.lines);
  }

  /** The frames as the caller counts them: from the user's innermost on, if there is one. */
  async stackOf(thread: number, levels?: number): Promise<{ stack: Frame[]; hidden: Frame[] }> {
    const frames = await this.adapter.frames(thread, levels);
    const firstOwn = frames.findIndex(({ isOwn }) => isOwn);
    const first = Math.max(0, firstOwn);
    // Above a thread's start, a debugger finds only noise.
    const lastKnown = frames.findLastIndex(({ place }) => place);
    const noise = frames.findIndex(({ name }, at) => at > lastKnown && name.startsWith('??'));
    return {
      stack: frames.slice(first, lastKnown >= 0 && noise >= 0 ? noise : undefined),
      hidden: frames.slice(0, first),
    };
  }

  takeHandled(): Handled[] {
    const all = [...this.handled.values()].filter(({ count }) => count > 0);
    this.handled.clear();
    return all;
  }

  /** Lets the stopped program go. Throws QueryError. */
  async resume(kind: MotionKind, destination?: Place, thread = this.thread): Promise<void> {
    const motion = new Motion(kind, thread, this.adapter, this.backend, this.lines);
    const frames = kind === 'continue' ? [] : await this.adapter.frames(thread);
    const innermostOwn = frames.find(({ isOwn }) => isOwn);
    await motion.begin(innermostOwn, destination);
    if (this.landings && thread === this.thread) await motion.followException(this.landings, frames);
    this.follow(motion, false);
  }

  /** For a program that the adapter has set going itself. */
  followStart(): void {
    this.follow(new Motion('continue', 0, this.adapter, this.backend, this.lines), true);
  }

  private follow(motion: Motion, isUnderWay: boolean): void {
    this.isRunning = true;
    this.landings = undefined;
    this.nextHalt = this.drive(motion, isUnderWay).finally(() => {
      this.isRunning = false;
      this.wantsPause = false;
    });
    // The next call gets the failure.
    this.nextHalt.catch(() => undefined);
  }

  private async drive(motion: Motion, isUnderWay: boolean): Promise<Halt> {
    const { adapter, backend, breakpoints } = this;
    let isAtGoal = false;
    try {
      for (let mustMove = !isUnderWay; ; mustMove = true) {
        if (mustMove) {
          const { isWatchPending } = breakpoints;
          const move = isWatchPending ? 'stepOut' : await motion.nextMove(isAtGoal);
          if (!move) {
            this.thread = motion.isStep ? motion.thread : this.thread;
            return { kind: 'stopped', reason: { kind: motion.isStep ? 'step' : 'line' } };
          }
          backend.forget?.();
          await adapter.connection.request(move, {
            threadId: move === 'continue' || isWatchPending ? this.thread : motion.thread,
          });
        }
        const event = await adapter.nextStop();
        if (!('threadId' in event)) return await this.exitOf(event);
        this.thread = event.threadId;
        const [top] = await adapter.frames(event.threadId, 1);
        const reason = top ? await this.judge(event, top, motion) : { kind: 'other' as const, text: event.reason };
        if (reason) return { kind: 'stopped', reason };
        for (const work of this.queuedWork.splice(0)) await work();
        if (this.wantsPause) return { kind: 'stopped', reason: { kind: 'pause' } };
        isAtGoal = top !== undefined && motion.isAtGoal(event, top);
      }
    } catch (error) {
      if (!(error instanceof RequestFailed)) throw error;
      // A request fails once the program has been killed.
      if (adapter.hasExited || !(await backend.isAlive()))
        return { kind: 'exited', exitCode: undefined, signal: 'a signal' };
      return { kind: 'stopped', reason: { kind: 'other', text: error.message } };
    } finally {
      if (!adapter.hasExited) await motion.end().catch(() => undefined);
    }
  }

  private async exitOf({ exitCode }: Exit): Promise<Halt> {
    const signal = await this.backend.fatalSignal?.().catch(() => undefined);
    return { kind: 'exited', exitCode: signal ? undefined : exitCode, signal };
  }

  /** Undefined for a stop that the caller need not hear of. */
  private async judge(event: StopEvent, top: Frame, motion: Motion): Promise<Reason | undefined> {
    const { backend, breakpoints } = this;
    const frames = lazy(() => this.adapter.frames(top.thread));
    const fromOwn = async (): Promise<Stack> => {
      const all = await frames();
      return [all.find(({ isOwn }) => isOwn) ?? top, ...all.slice(all.findIndex(({ isOwn }) => isOwn) + 1)];
    };
    const raised = await backend.raisedAt(event, top);
    if (raised === 'reported') return undefined;
    if (raised) await this.inLibraries.forget(top.thread);
    const exception = raised ?? (await this.inLibraries.escapingAt(event, top));
    if (exception) return this.judgeException(exception, !raised, await frames(), fromOwn, motion);
    // Only a nested routine's condition needs the frames of its callers.
    const holder = this.adapter.code.siteAt(top.place)?.holder;
    const isNested = typeof holder === 'object' && holder.parent?.kind === 'routine';
    const reason = await breakpoints.atLine(event, top, isNested ? fromOwn : async () => [top]);
    const isExplained = breakpoints.explain(event, top) || motion.explains(event, top);
    const mayWait = !top.isOwn && (isExplained || breakpoints.isWatchPending) && (await fromOwn())[0].isOwn;
    const watched = await breakpoints.atWatch(event, top, mayWait, fromOwn);
    if (reason ?? watched) return reason ?? watched;
    return isExplained || backend.ignores(event)
      ? undefined
      : { kind: 'other', text: event.description ?? event.reason };
  }

  /** `hasEscaped`: this is its second stop. A library raised it earlier, and has not handled it. */
  private async judgeException(
    raised: Raised,
    hasEscaped: boolean,
    frames: Frame[],
    stack: () => Promise<Stack>,
    motion: Motion,
  ): Promise<Reason | undefined> {
    const { landings, isHandled, caller } = courseOf(this.adapter.code, raised, frames);
    const [className = ''] = raised.classes;
    const { message } = raised;
    for (const { handler } of landings) if (handler) raised.takenAt?.(handler);
    const { place, isOwn, thread } = (await stack())[0];
    const count = (step: number): void => {
      const key = `${className} ${place?.line} ${place?.file}`;
      if (!isOwn || !(this.handled.has(key) || (step > 0 && this.handled.size < MAX_HANDLED))) return;
      cached(this.handled, key, () => ({ className, message, place, count: 0 })).count += step;
    };
    // A message loop handles one and never returns, so it counts as handled until it escapes.
    if (hasEscaped) count(-1);
    const asked = hasEscaped ? undefined : await this.breakpoints.atException(raised, stack);
    const mustKnow = !hasEscaped && !asked && (!isHandled || motion.stepsIn(thread));
    const isSettled = caller && mustKnow ? await this.inLibraries.follow(raised, caller) : undefined;
    if (asked || !(isHandled || isSettled)) {
      this.landings = landings;
      return asked ?? { kind: 'exception', className, message };
    }
    count(1);
    if (!isSettled) await motion.followException(landings, frames);
    else if (motion.stepsIn(thread)) await motion.waitFor(isSettled);
    return undefined;
  }

  /** Asks for a stop until `done` settles. */
  private async interruptUntil(done: Promise<unknown>): Promise<void> {
    const { connection } = this.adapter;
    const ask = async (): Promise<void> => {
      const threadId = this.thread || (await this.adapter.threads())[0]?.id || 0;
      await connection.request('pause', { threadId });
    };
    // If it fails, the program has just stopped or ended.
    const interrupt = (): void => void ask().catch(() => undefined);
    const again = setInterval(interrupt, PAUSE_AGAIN_MS);
    const limit = setTimeout(() => connection.lose('cannot stop the program'), PAUSE_TIMEOUT_MS);
    interrupt();
    await done.catch(() => undefined);
    clearInterval(again);
    clearTimeout(limit);
  }

  /** `nextHalt` then tells where it has stopped. */
  async pause(): Promise<void> {
    if (!this.isRunning || !this.nextHalt) return;
    this.wantsPause = true;
    await this.interruptUntil(this.nextHalt);
  }

  /** Stops the running program for the work, and lets it go on. Undefined, and nothing is done, if it halts first. */
  async whilePaused<T>(work: () => Promise<T>): Promise<{ value: T } | undefined> {
    if (!this.isRunning || !this.nextHalt) return undefined;
    let result: Promise<T> | undefined;
    const begun = new Promise<void>((resolve) => {
      this.queuedWork.push(async () => {
        resolve();
        result = work();
        await result.catch(() => undefined);
      });
    });
    await this.interruptUntil(Promise.race([begun, this.nextHalt]));
    this.queuedWork.length = 0;
    return result && { value: await result };
  }
}
