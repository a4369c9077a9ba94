// One continue or step, from its start to its end. The debugger forgets a step when anything interrupts it, and would end
// one in any library or wrapper. So each time the program stops, its next move is decided from where it is.

import { type Adapter, isWrapper } from './adapter.ts';
import { ifAvailable } from './formulas.ts';
import type { Landing } from './handlers.ts';
import type { Lines } from './lines.ts';
import type { Backend, Frame, Place, StopEvent, Trap } from './model.ts';
import { entriesNamedAt, firstStatementOf, isBeforeStatements } from './places.ts';

export type MotionKind = 'continue' | 'over' | 'into' | 'out';

type Move = 'continue' | 'next' | 'stepIn' | 'stepOut';

const MOVES: Record<MotionKind, Move> = { continue: 'continue', over: 'next', into: 'stepIn', out: 'stepOut' };

export class Motion {
  /** The user's innermost frame at the start of a step. */
  private origin: { depth: number; place: Place | undefined } | undefined;
  /** What the program must reach first. */
  private goal: (Trap & { isFinal?: true }) | undefined;
  /** A debugger steps over a library's routine, and so over those of the user's that it calls back. */
  private readonly callbacks: Trap[] = [];
  private moves = 0;
  private isInWrapper = false;
  readonly isStep: boolean;

  constructor(
    private kind: MotionKind,
    readonly thread: number,
    private readonly adapter: Adapter,
    private readonly backend: Backend,
    private readonly lines: Lines,
  ) {
    this.isStep = kind !== 'continue';
  }

  /** `from` is undefined if no frame is the user's. Throws QueryError. */
  async begin(from: Frame | undefined, destination: Place | undefined): Promise<void> {
    if (destination) this.goal = { ...(await this.trapAt(destination)), isFinal: true };
    if (from && this.kind !== 'continue') this.origin = { depth: await this.backend.depthOf(from), place: from.place };
    if (this.kind !== 'into' || !from?.place) return;
    for (const entry of entriesNamedAt(this.adapter.code, from.place)) {
      const trap = await ifAvailable(this.trapAt(entry));
      if (trap) this.callbacks.push(trap);
    }
  }

  private async trapAt(place: Place): Promise<Trap> {
    const { lines } = this;
    const line = await lines.add(place);
    return { isHit: (event, top) => lines.isHit(line, event, top), remove: () => lines.remove(line) };
  }

  stepsIn(thread: number): boolean {
    return this.origin !== undefined && this.kind !== 'continue' && thread === this.thread;
  }

  /** The step goes on from a trap that is not its own. */
  async waitFor(isHit: Trap['isHit']): Promise<void> {
    await this.dropGoal();
    this.goal = { isHit, remove: async () => undefined };
  }

  /** An exception leaves frames without returning, so a step goes on where it lands. The frames are all of its thread's. */
  async followException(landings: readonly Landing[], frames: readonly Frame[]): Promise<void> {
    const { origin, backend } = this;
    const [top] = frames;
    if (!origin || !top || !this.stepsIn(top.thread)) return;
    const depth = await backend.depthOf(top);
    const landing = landings.find(
      ({ level, handler }, at) =>
        depth - level <= origin.depth || (handler !== undefined && at === landings.length - 1),
    );
    await this.dropGoal();
    const level = landing?.level ?? depth - origin.depth;
    const frame = frames[level];
    if (landing) {
      const exact = frame && landing.sharesLine ? await backend.trap?.(frame, 'handler') : undefined;
      this.goal = exact ?? (await ifAvailable(this.trapAt(landing.place)));
    } else if (frame && frames.slice(0, level).some(({ isOwn }) => isOwn))
      // A library that has called the user's code back may handle it.
      this.goal = await backend.trap?.(frame, 'return');
    if (!this.goal) this.kind = 'continue';
  }

  isAtGoal(event: StopEvent, top: Frame): boolean {
    return this.goal?.isHit(event, top) ?? false;
  }

  /** Whether the stop is at one of its own breakpoints. */
  explains(event: StopEvent, top: Frame): boolean {
    return this.isAtGoal(event, top) || this.callbacks.some((each) => each.isHit(event, top));
  }

  /** Undefined once it has arrived. `isAtGoal` is of the stop that the program is in. */
  async nextMove(isAtGoal: boolean): Promise<Move | undefined> {
    const { goal, kind, origin, adapter } = this;
    if (goal && !isAtGoal) return 'continue';
    await this.dropGoal();
    if (goal?.isFinal) return undefined;
    if (kind === 'continue') return 'continue';
    if (!origin) return this.moves++ === 0 ? MOVES[kind] : undefined;
    const [top] = await adapter.frames(this.thread, 1);
    if (top && isWrapper(top.name) && kind === 'into') {
      this.isInWrapper = true;
      return 'stepIn';
    }
    const cameThroughWrapper = this.isInWrapper;
    this.isInWrapper = false;
    if (!top?.isOwn || !top.place) return this.leaveFrame();
    const site = cameThroughWrapper ? adapter.code.siteAt(top.place) : undefined;
    if (site?.holder) {
      // The wrapper has jumped to the routine's very start, where its parameters are not stored yet.
      this.goal = await this.trapAt(firstStatementOf(adapter.code, site));
      return 'continue';
    }
    const depth = await this.backend.depthOf(top);
    if (kind === 'out' ? depth >= origin.depth : kind === 'over' && depth > origin.depth) return this.leaveFrame();
    if (isBeforeStatements(adapter.code, top.place)) return 'next';
    const isOnSameLine =
      depth === origin.depth && top.place.line === origin.place?.line && top.place.file === origin.place.file;
    return isOnSameLine ? MOVES[kind] : undefined;
  }

  /** With no caller of the user's to come back to, the program just runs on. */
  private async leaveFrame(): Promise<Move> {
    if ((await this.adapter.frames(this.thread)).slice(1).some(({ isOwn }) => isOwn)) return 'stepOut';
    this.kind = 'continue';
    return 'continue';
  }

  private async dropGoal(): Promise<void> {
    const { goal } = this;
    this.goal = undefined;
    await goal?.remove();
  }

  async end(): Promise<void> {
    await this.dropGoal();
    for (const each of this.callbacks.splice(0)) await each.remove();
  }
}
