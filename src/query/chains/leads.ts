// The search from the goal's end. Few routines lead to most goals, while one routine often reaches the whole program, so
// this is the quick way to show that there is no chain. It gives up wherever a caller could escape it.
import { flatMapInTurn } from '../../base/collections.ts';
import { placeKey } from '../../base/location.ts';
import type { Index, Use } from '../../indexer/index.ts';
import { type FormUse, formBindingsIn } from '../forms/queries.ts';
import { subtypesOf } from '../navigate/hierarchy.ts';
import { distinctTargets, originalOf, type Target, targetOf, targetsIn, targetWithId } from '../targets/target.ts';
import { callsOf } from '../uses/callers.ts';
import { inactiveMatches, type UseSearch, unseenBy } from '../uses/use-search.ts';
import { inVariants } from '../variants/needs.ts';
import type { BlindSpots } from './blind-spots.ts';
import { isRunByLifetime, methodsFiring } from './library.ts';
import type { Reach } from './reach.ts';
import { StepFinder } from './steps.ts';

/** `open`: a chain may exist, or callers alone cannot tell. `wide`: more routines lead there than were allowed. */
type Outcome = BlindSpots | 'open' | 'wide';

/** A call of a library's method is quicker to look at than a routine's callers. */
const FIRING_CALLS_TO_A_LEAD = 10;

class LeadSearch {
  private readonly finder: StepFinder;

  constructor(
    private readonly index: Index,
    private readonly reach: Reach,
    private readonly most: number,
  ) {
    this.finder = new StepFinder(index, reach);
  }

  private holderOf({ containerId, unit }: Use): Target | undefined {
    const holder = targetWithId(this.index, containerId ?? unit.interface.idPrefix, unit);
    return holder && ['routine', 'unit'].includes(holder.symbol.kind) ? holder : undefined;
  }

  private async usesSpelling(keys: readonly string[]): Promise<Use[]> {
    const { index } = this;
    const units = index.units.spelling(keys, 'names', index.units.all.filter(this.reach.reads));
    await index.uses.bind(units);
    return flatMapInTurn(units, async (unit) => {
      const spots = unit.files.flatMap((file) =>
        index.files.tokens(file).flatMap(({ key, line, column }) => (keys.includes(key) ? { file, line, column } : [])),
      );
      const places = new Set(spots.map(placeKey));
      return (await index.uses.in(unit)).filter((use) => places.has(placeKey(use)));
    });
  }

  /** Of the form that has the method, and of its descendants. */
  private async creationsOf({ symbol }: Target): Promise<Use[]> {
    const { index } = this;
    const form = symbol.kind === 'routine' ? symbol.owner?.symbol : undefined;
    if (form?.kind !== 'type') return [];
    const ids = [form, ...(await subtypesOf(index, form)).map((one) => one.type.symbol ?? form)].map(({ id }) => id);
    const units = index.units.dependentsOf(index.semantics.unitOf(form).file).filter(this.reach.reads);
    return (await index.uses.of(ids, units)).filter(({ role }) => role === 'creation');
  }

  /** The uses that may fire an event which a form sets. Undefined if own code can get hold of the handler. */
  private async firing(set: FormUse, lead: Target): Promise<Use[] | undefined> {
    const { index } = this;
    const key = set.property?.split('.').at(-1)?.toLowerCase() ?? '';
    const { target } =
      formBindingsIn(index, set.file).findLast(({ as, line }) => as === 'property' && line === set.line) ?? {};
    const event = target && originalOf(index, targetOf(index, target));
    if (event && this.reach.enters(event)) return undefined;
    const uses = await this.usesSpelling(methodsFiring(key));
    if (uses.some((use) => use.target === event?.id && (use.role === 'read' || use.role === 'address')))
      return undefined;
    const calls = uses.filter(({ role }) => role === 'call' || role === 'read');
    return key === 'oncreate' ? [...calls, ...(await this.creationsOf(lead))] : calls;
  }

  /** Those of the uses whose routines do have a step to the lead. */
  private async steppingTo(lead: Target, uses: readonly Use[]): Promise<Use[]> {
    const holders = distinctTargets(uses.flatMap((use) => this.holderOf(use) ?? []));
    return flatMapInTurn(holders, async (target) => {
      const { steps } = await this.finder.exitsOf({ target }, lead.symbol);
      return steps.filter(({ to }) => to.target.id === lead.id).map(({ use }) => use);
    });
  }

  async run(goals: readonly Target[], isReached: (id: string) => boolean): Promise<Outcome> {
    const { index, reach, most } = this;
    const leads = new Map(goals.map((goal) => [goal.id, goal]));
    const [named, searches, entries] = [[] as Target[], [] as UseSearch[], [] as Target[]];
    for (const lead of leads.values()) {
      const calls = lead.symbol.kind === 'unit' ? undefined : await callsOf(index, lead, reach.reads);
      if (calls && (lead.symbol.kind !== 'routine' || isRunByLifetime(lead.symbol) || calls.addressed.length > 0))
        return 'open';
      const uses = calls?.mentions.flatMap(({ use }) => use ?? []) ?? [];
      for (const set of calls?.search.forms.uses.filter(({ as }) => as === 'handler') ?? []) {
        const firing = await this.firing(set, lead);
        if (!firing) return 'open';
        if (firing.length > most * FIRING_CALLS_TO_A_LEAD) return 'wide';
        uses.push(...(await this.steppingTo(lead, firing)));
      }
      if (uses.some((use) => this.finder.values.code(use.file).isInAnonymousMethod(use))) return 'open';
      const callers = uses.flatMap((use) => this.holderOf(use) ?? []);
      if (callers.some(({ id }) => isReached(id))) return 'open';
      for (const caller of callers) if (!leads.has(caller.id)) leads.set(caller.id, caller);
      if (leads.size > most) return 'wide';
      if (callers.length === 0 && !goals.includes(lead)) entries.push(lead);
      named.push(...(calls?.named ?? []));
      searches.push(...(calls?.searches ?? []));
    }
    // A name that is not bound counts as a call here, so only code that is not compiled can hide one.
    return {
      searched: { from: 'goal', routines: leads.size - goals.length },
      isCutOff: false,
      unset: [],
      unbound: [],
      inactive: inactiveMatches(index, distinctTargets(named)),
      knowsAllLeads: true,
      broken: [],
      entries,
      dispatchedInBranches: [],
      gaps: unseenBy(index, searches).gaps,
    };
  }
}

/** Follows the callers of the goals, in all configurations, through at most `most` routines. */
export async function searchBackwards(
  index: Index,
  reach: Reach,
  goals: readonly Target[],
  isReached: (id: string) => boolean,
  most: number,
): Promise<Outcome> {
  const { answer } = await inVariants(index, (one) =>
    new LeadSearch(one, reach.in(one), most).run(targetsIn(one, goals), isReached),
  );
  return answer;
}
