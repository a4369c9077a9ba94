// The shortest chains of calls from one routine to another. The search goes forwards, a level at a time, and binds only
// the units that it reaches. Before a wide level, a search from the goal may show that there is none.
import { setImmediate } from 'node:timers/promises';
import { cached, distinctBy, flatMapInTurn } from '../../base/collections.ts';
import { placeKey } from '../../base/location.ts';
import type { Index, PascalSymbol } from '../../indexer/index.ts';
import { isVariant } from '../targets/instances.ts';
import { type Target, targetWithId } from '../targets/target.ts';
import { checkHasCode } from '../uses/bodies.ts';
import { checkCallable, isCall } from '../uses/callers.ts';
import { whenCompiled } from '../uses/inactive.ts';
import { isFirm } from '../uses/mentions.ts';
import { withoutNeeds } from '../variants/needs.ts';
import { type BlindSpots, blindSpotsOf } from './blind-spots.ts';
import { BranchDispatch } from './branch-dispatch.ts';
import { searchBackwards } from './leads.ts';
import { type Frame, keyOfFrame, keyOfRunnable, type Step } from './model.ts';
import { Reach } from './reach.ts';
import { type Exits, StepFinder } from './steps.ts';

export interface Link extends Step {
  /** The call stands in an anonymous method of `from`. */
  isInAnonymous: boolean;
}

export interface Chains {
  from: Target;
  to: Target;
  /** The calls of all the shortest chains. The first `length` are one whole chain. */
  links: Link[];
  length: number;
  /** How many ways lead through different routines. */
  count: number;
  blind: BlindSpots | undefined;
}

const ROUTINES_PER_TURN = 20;
/** Finding one routine's callers costs about as much as following the calls of this many routines. */
const ROUTINES_TO_A_LEAD = 5;
const FEWEST_LEADS = 5;
const MOST_LEADS = 100;

const isCertain = (step: Step): boolean => isFirm(step) && !step.when && !isVariant(step.use.unit);

class ChainSearch {
  readonly finder: StepFinder;
  readonly exits = new Map<string, { frame: Frame; exits: Exits }>();
  isCutOff = false;
  readonly reach: Reach;
  private readonly branches: BranchDispatch;
  /** Set once the search from the goal has shown that there is no chain. */
  disproof: BlindSpots | undefined;
  /** Of the last search from the goal. */
  private leadsAllowed = 0;
  private readonly goals: ReadonlySet<string>;

  constructor(
    private readonly index: Index,
    private readonly starts: readonly Target[],
    private readonly ends: readonly Target[],
    private readonly depth: number,
  ) {
    this.goals = new Set(ends.map(({ id }) => id));
    this.reach = new Reach(index, starts);
    this.finder = new StepFinder(index, this.reach);
    this.branches = new BranchDispatch(index);
  }

  /** The goal, if a certain call of it makes this level the last. The last level is the widest and slowest. */
  private async goalCalledIn(level: readonly Frame[]): Promise<PascalSymbol | undefined> {
    const routines = level.filter(({ anonymous }) => !anonymous);
    const uses = await flatMapInTurn(routines, ({ target }) => this.finder.reader.usesIn(target));
    const call = uses.find((use) => this.goals.has(use.target) && isCall(use) && isFirm(use) && !isVariant(use.unit));
    return call && targetWithId(this.index, call.target, call.unit)?.symbol;
  }

  private async stepsOutOf(level: readonly Frame[]): Promise<Step[]> {
    const { index } = this;
    await index.uses.bind([...new Set(level.flatMap(({ target }) => this.reach.instancesOf(target.id)))]);
    const goal = await this.goalCalledIn(level);
    if (goal) return flatMapInTurn(level, async (frame) => (await this.finder.exitsOf(frame, goal)).steps);
    return flatMapInTurn(level, async (frame) => {
      // A server must still hear its other clients.
      if (this.exits.size % ROUTINES_PER_TURN === 0) await setImmediate();
      const known = this.exits.get(keyOfFrame(frame)) ?? { frame, exits: await this.finder.exitsOf(frame) };
      this.exits.set(keyOfFrame(frame), known);
      return known.exits.steps;
    });
  }

  /** Whether the search from the goal ends the question, for less than this level would cost. */
  private async isDisproved(level: readonly Frame[]): Promise<boolean> {
    const most = Math.min(MOST_LEADS, level.length / ROUTINES_TO_A_LEAD);
    if (most < Math.max(FEWEST_LEADS, 2 * this.leadsAllowed)) return false;
    const frames = [...level, ...[...this.exits.values()].map(({ frame }) => frame)];
    const reached = new Set(frames.map(({ target }) => target.id));
    const outcome = await searchBackwards(this.index, this.reach, this.ends, (id) => reached.has(id), most);
    this.leadsAllowed = outcome === 'wide' ? most : MOST_LEADS;
    if (typeof outcome === 'object') this.disproof = outcome;
    return this.disproof !== undefined;
  }

  /** The steps of the shortest chains by level, the last level first. */
  private async shortest(admits: (step: Step) => boolean): Promise<Step[][]> {
    const levels: Step[][] = [];
    let level: Frame[] = this.starts.map((target) => ({ target }));
    const seen = new Set(level.map(keyOfFrame));
    while (level.length > 0 && levels.length < this.depth) {
      if (this.disproof || (await this.isDisproved(level))) return [];
      const steps = this.branches.applyTo(await this.stepsOutOf(level)).filter(admits);
      const arriving = steps.filter(({ to }) => !to.anonymous && this.goals.has(to.target.id));
      if (arriving.length > 0) return leadingTo(arriving, levels);
      const hasCode = ({ target, anonymous }: Frame): boolean =>
        (anonymous !== undefined || target.symbol.kind === 'routine') && this.reach.enters(target);
      const onward = steps.filter(({ to }) => hasCode(to) && !seen.has(keyOfFrame(to)));
      levels.push(onward);
      level = distinctBy(
        onward.map(({ to }) => to),
        keyOfFrame,
      );
      for (const frame of level) seen.add(keyOfFrame(frame));
    }
    this.isCutOff = level.length > 0;
    return [];
  }

  /** Whether one of these steps has turned out to rest on a variant's declarations. */
  private async restsOnVariant(steps: readonly Step[]): Promise<boolean> {
    if (!this.index.units.all.some(isVariant)) return false;
    const dispatched = steps.filter(({ way, when }) => !when && (way === 'virtual' || way === 'interface'));
    const learned = await flatMapInTurn(dispatched, async ({ to, use }) => [
      await this.branches.learn(to.target, (unit) => unit === use.unit),
    ]);
    return learned.includes(true);
  }

  /** The steps of the certain chains, or else of any. `methods` are known to be called by way of a branch. */
  best(methods: readonly Target[] = []): Promise<Step[][]> {
    return withoutNeeds(this.index, async () => {
      for (const method of methods) await this.branches.learn(method, this.reach.reads);
      for (;;) {
        const certain = await this.shortest(isCertain);
        const levels = certain.length > 0 ? certain : await this.shortest(() => true);
        if (!(await this.restsOnVariant(levels.flat()))) return levels;
      }
    });
  }
}

function leadingTo(last: Step[], levels: readonly Step[][]): Step[][] {
  const kept = [last];
  for (const level of levels.toReversed()) {
    const wanted = new Set(kept.at(-1)?.map(({ from }) => keyOfFrame(from)));
    kept.push(level.filter(({ to }) => wanted.has(keyOfFrame(to))));
  }
  return kept;
}

/** Depth first, so that a cut list still starts with a whole chain; and how many chains there are. */
function inChainOrder(levels: readonly Step[][]): { steps: Step[]; count: number } {
  const steps: Step[] = [];
  const counts = new Map<string, number>();
  const visit = (key: string, depth: number): number =>
    cached(counts, `${depth} ${key}`, () => {
      const out = levels[depth]?.filter(({ from }) => keyOfFrame(from) === key) ?? [];
      const onward = new Map<string, number>();
      for (const next of new Set(out.map(({ to }) => keyOfFrame(to)))) {
        const calls = out.filter(({ to }) => keyOfFrame(to) === next);
        steps.push(...calls);
        onward.set(keyOfRunnable((calls[0] as Step).to), depth + 1 < levels.length ? visit(next, depth + 1) : 1);
      }
      return [...onward.values()].reduce((sum, one) => sum + one, 0);
    });
  const starts = [...new Set(levels[0]?.map(({ from }) => keyOfFrame(from)))];
  const count = starts.reduce((sum, key) => sum + visit(key, 0), 0);
  return { steps: distinctBy(steps, ({ use, to }) => `${placeKey(use)} ${keyOfRunnable(to)}`), count };
}

/** A chain of certain calls wins over any through a doubtful call or another configuration. Throws QueryError. */
export async function chainsBetween(
  index: Index,
  starts: readonly Target[],
  goals: readonly Target[],
  depth = Number.POSITIVE_INFINITY,
): Promise<Chains> {
  starts.forEach(checkHasCode);
  goals.forEach(checkCallable);
  const [from, to] = [starts[0] as Target, goals[0] as Target];
  const search = new ChainSearch(index, starts, goals, depth);
  let levels = await search.best();
  if (levels.length === 0) {
    const { disproof, reach, finder, exits, isCutOff } = search;
    const blind = disproof ?? (await blindSpotsOf(index, reach, finder.values, [...exits.values()], goals, isCutOff));
    if (blind.dispatchedInBranches.length > 0) levels = await search.best(blind.dispatchedInBranches);
    if (levels.length === 0) return { from, to, links: [], length: 0, count: 0, blind };
  }
  const { steps, count } = inChainOrder(levels.toReversed());
  const links = steps.map((step): Link => {
    const { use } = step;
    const { target, anonymous } = step.from;
    const { symbol, unit } = target;
    const start = symbol.kind === 'routine' ? index.semantics.bodyIn(unit, symbol)?.name.at : undefined;
    const top = index.units.locate(unit, start ?? index.semantics.moduleOf(unit.implementation).blocks[0]?.start ?? 0);
    return {
      ...step,
      when: isVariant(use.unit) ? whenCompiled(index, use, use.unit) : step.when,
      isInAnonymous: !anonymous && search.finder.values.code(use.file).isInAnonymousMethod(use, top),
    };
  });
  return { from, to, links, length: levels.length, count, blind: undefined };
}
