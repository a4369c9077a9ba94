// The stack of open conditionals: whether text is compiled, and the log of all branches.
import type { Branch, FilePoint } from './model.ts';

/** Called only for a branch that could be compiled. */
export type Test = () => { holds: boolean; reason: string };

interface Conditional {
  /** The index of the current branch. */
  branch: number;
  /** The directive that opened it. */
  opening: string;
  /** Whether the text around it is compiled. */
  reachable: boolean;
  /** Why no further branch can be compiled. */
  settledBy: string | undefined;
  /** Why the branches so far were not. */
  failures: string[];
  sawElse: boolean;
}

const UNREACHABLE = 'the text around it is not compiled';
/** Keeps the reason for an `{$ELSE}` short after a long chain. */
const MAX_FAILURES_SHOWN = 8;

export class Branches {
  readonly log: Branch[] = [];
  /** Whether the current text is compiled. */
  active = true;
  private stopped = false;
  private readonly open: Conditional[] = [];

  get depth(): number {
    return this.open.length;
  }

  /** The innermost conditional. */
  get innermost(): { branch: Branch; opening: string; reachable: boolean; sawElse: boolean } {
    const conditional = this.open.at(-1) as Conditional;
    return { ...conditional, branch: this.log[conditional.branch] as Branch };
  }

  begin(condition: string, from: FilePoint, at: number, test: Test): void {
    const reachable = this.active;
    const settledBy = reachable ? undefined : UNREACHABLE;
    this.open.push({ branch: -1, opening: condition, reachable, settledBy, failures: [], sawElse: false });
    this.enter(condition, from, at, test);
  }

  elseIf(condition: string, from: FilePoint, at: number, test: Test): void {
    const { opening } = this.leave(from);
    this.enter(`${condition} of ${opening}`, from, at, test);
  }

  else(from: FilePoint, at: number): void {
    const conditional = this.leave(from);
    conditional.sawElse = true;
    const test: Test = () => ({ holds: true, reason: [...new Set(conditional.failures)].join(', ') });
    this.enter(`ELSE of ${conditional.opening}`, from, at, test);
  }

  end(to: FilePoint): void {
    this.active = this.leave(to).reachable && !this.stopped;
    this.open.pop();
  }

  /** Nothing is compiled after the final `end.`. */
  stop(): void {
    this.stopped = true;
    this.active = false;
  }

  private leave(to: FilePoint): Conditional {
    const conditional = this.open.at(-1) as Conditional;
    (this.log[conditional.branch] as Branch).to = to;
    return conditional;
  }

  private enter(condition: string, from: FilePoint, at: number, test: Test): void {
    const conditional = this.open.at(-1) as Conditional;
    const { settledBy, failures } = conditional;
    const { holds, reason } = settledBy === undefined ? test() : { holds: false, reason: settledBy };
    if (holds) conditional.settledBy = reason;
    else if (failures.length < MAX_FAILURES_SHOWN) failures.push(reason);
    const branch: Branch = { from, to: from, condition, active: holds, reason, at };
    const parent = this.open.at(-2)?.branch;
    if (parent !== undefined) branch.parent = parent;
    conditional.branch = this.log.push(branch) - 1;
    this.active = holds;
  }
}
