// One continue or step, from its start to its end. The debugger forgets a step when anything interrupts it, and would end
// one in any library or wrapper. So each time the program stops, its next move is decided from where it is.
import { type Adapter, isWrapper } from './adapter.ts';
import type { Landing } from './handlers.ts';
import type { Line, Lines } from './lines.ts';
import type { Backend, Frame, Place, StopEvent } from './model.ts';
import { firstStatementOf, isBeforeStatements } from './places.ts';

export type MotionKind = 'continue' | 'over' | 'into' | 'out';

type Move = 'continue' | 'next' | 'stepIn' | 'stepOut';

const MOVES: Record<MotionKind, Move> = { continue: 'continue', over: 'next', into: 'stepIn', out: 'stepOut' };

export class Motion {
  /** The user's innermost frame at the start of a step. */
  private origin: { depth: number; place: Place | undefined } | undefined;
  /** A line that the program must reach first. */
  private goal: { line: Line; isFinal: boolean } | undefined;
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
    if (destination) this.goal = { line: await this.lines.add(destination), isFinal: true };
    if (from && this.kind !== 'continue') this.origin = { depth: await this.backend.depthOf(from), place: from.place };
  }

  /** An exception leaves frames without returning, so a step goes on where it lands. `top` is the raising frame. */
  async followException(landings: readonly Landing[], top: Frame): Promise<void> {
    const { origin } = this;
    if (!origin || this.kind === 'continue' || top.thread !== this.thread) return;
    const depth = await this.backend.depthOf(top);
    const landing = landings.find(
      ({ level, handler }, at) =>
        depth - level <= origin.depth || (handler !== undefined && at === landings.length - 1),
    );
    await this.end();
    const line = landing && (await this.lines.add(landing.place).catch(() => undefined));
    if (line) this.goal = { line, isFinal: false };
    else this.kind = 'continue';
  }

  isAtGoal(event: StopEvent, top: Frame): boolean {
    return this.goal !== undefined && this.lines.isHit(this.goal.line, event, top);
  }

  /** Undefined once it has arrived. `isAtGoal` is of the stop that the program is in. */
  async nextMove(isAtGoal: boolean): Promise<Move | undefined> {
    const { goal, kind, origin, adapter } = this;
    if (goal && !isAtGoal) return 'continue';
    await this.end();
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
      this.goal = { line: await this.lines.add(firstStatementOf(adapter.code, site)), isFinal: false };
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

  async end(): Promise<void> {
    const { goal } = this;
    this.goal = undefined;
    if (goal) await this.lines.remove(goal.line);
  }
}
