// Why "no chain" may be wrong. A "lead" is a routine from which calls lead to the goal.
// A search reaches thousands of doubtful places, so it keeps only those that spell a lead.
import { distinctBy } from '../../base/collections.ts';
import { type Location, placeKey, placeOf } from '../../base/location.ts';
import type { Index, Use } from '../../indexer/index.ts';
import { spellingOf } from '../targets/position.ts';
import { distinctTargets, type Target, targetsIn, targetWithId } from '../targets/target.ts';
import { inactiveIn } from '../uses/bodies.ts';
import { callsOf } from '../uses/callers.ts';
import { type InactiveName, inactiveNames } from '../uses/inactive.ts';
import type { Unseen } from '../uses/mentions.ts';
import { unseenFor } from '../uses/use-search.ts';
import { inVariants, need, restartIfNeeded } from '../variants/needs.ts';
import { needPlaces } from '../variants/places.ts';
import type { Frame } from './model.ts';
import type { Reach } from './reach.ts';
import type { Exits } from './steps.ts';
import type { Values } from './values.ts';

/** Past so many routines that lead to the goal, every doubtful place counts. */
const MOST_LEADS = 100;

type NamedPlace = Location & { name: string };

export interface BlindSpots {
  /** How many routines the start reaches, or how many lead to the goal. */
  searched: { from: 'start' | 'goal'; routines: number };
  /** It stopped at the depth that was asked for. */
  isCutOff: boolean;
  /** The calls of procedural values for which no routine was found. */
  unset: NamedPlace[];
  unbound: NamedPlace[];
  inactive: InactiveName[];
  /** If not, `inactive` has only the names of those that were found. */
  knowsAllLeads: boolean;
  /** The routines that have a syntax error. */
  broken: Target[];
  /** Where the calls that do lead to the goal start. */
  entries: Target[];
  /** The leads that some call is dispatched to only in a variant. A search that knows them may find a chain. */
  dispatchedInBranches: Target[];
  gaps: Unseen['gaps'];
}

interface Leads {
  /** The folded names by which code can call them. */
  keys: Set<string>;
  entries: Target[];
  ids: Set<string>;
  dispatchedInBranches: Target[];
  /** A procedural value may hold one of them, or an anonymous method that calls one. */
  areHandedOn: boolean;
  areAll: boolean;
}

/** The goals, and their callers over all levels. */
async function leadsTo(index: Index, reach: Reach, values: Values, goals: readonly Target[]): Promise<Leads> {
  const leads: Leads = {
    keys: new Set(),
    entries: [],
    ids: new Set(),
    dispatchedInBranches: [],
    areHandedOn: false,
    areAll: true,
  };
  const found = new Map(goals.map((goal) => [goal.id, goal]));
  for (const lead of found.values()) {
    leads.keys.add(lead.symbol.name.key);
    leads.ids.add(lead.id);
    const calls = lead.symbol.kind === 'unit' || !leads.areAll ? undefined : await callsOf(index, lead, reach.reads);
    for (const { symbol } of calls?.named ?? []) leads.keys.add(symbol.name.key);
    if (calls?.mentions.some(({ when }) => when)) leads.dispatchedInBranches.push(lead);
    const uses = calls?.mentions.flatMap(({ use }) => (use?.unit.origin === 'own' ? use : [])) ?? [];
    leads.areHandedOn ||= calls !== undefined && (calls.addressed.length > 0 || uses.length < calls.mentions.length);
    leads.areHandedOn ||= uses.some((use) => values.code(use.file).isInAnonymousMethod(use));
    if (uses.length === 0 && leads.areAll && !goals.includes(lead)) leads.entries.push(lead);
    for (const { containerId, unit } of uses) {
      const caller = targetWithId(index, containerId ?? unit.interface.idPrefix, unit);
      if (caller && ['routine', 'unit'].includes(caller.symbol.kind) && !found.has(caller.id))
        found.set(caller.id, caller);
    }
    leads.areAll = found.size <= MOST_LEADS;
  }
  return leads;
}

function hasSyntaxError(index: Index, { symbol, unit }: Target): boolean {
  const { errorOffsets, blocks } = index.semantics.moduleOf(unit.implementation);
  if (errorOffsets.length === 0) return false;
  const spans = symbol.kind === 'routine' ? [index.semantics.bodyIn(unit, symbol)?.span] : blocks;
  return spans.some((span) => !span || errorOffsets.some((at) => span.start <= at && at <= span.end));
}

/** It may first ask for the variants that compile such places, in which a chain may then be found. */
export async function blindSpotsOf(
  index: Index,
  reach: Reach,
  values: Values,
  visited: readonly { frame: Frame; exits: Exits }[],
  goals: readonly Target[],
  isCutOff: boolean,
): Promise<BlindSpots> {
  const reached = distinctTargets(visited.map(({ frame }) => frame.target));
  // A call in a left-out branch makes its routine a lead too. The variants for that concern no other question.
  const { answer, index: widened } = await inVariants(index, (one) =>
    leadsTo(one, reach.in(one), values, targetsIn(one, goals)),
  );
  const { keys, entries, areHandedOn, areAll } = answer;
  const dispatched = reached.some(({ id }) => answer.ids.has(id)) ? answer.dispatchedInBranches : [];
  if (dispatched.length > 0) need(index, widened.variants.requests);
  const units = [...new Set(reached.flatMap(({ id }) => reach.instancesOf(id)))];
  const spelled = [...keys].flatMap((key) => inactiveNames(index, key, units));
  const files = new Set(spelled.map(({ file }) => file));
  const stretches = reached.flatMap((one) =>
    one.unit.files.some((file) => files.has(file)) ? inactiveIn(index, one) : [],
  );
  const inactive = spelled.filter(({ file, line }) =>
    stretches.some((code) => code.file === file && code.line <= line && line <= code.lastLine),
  );
  needPlaces(index, inactive);
  restartIfNeeded(index);

  const named = (uses: readonly Use[]): NamedPlace[] =>
    distinctBy(uses, placeKey).map((use) => ({ ...placeOf(use), name: spellingOf(index, use) }));
  const unbound = named(visited.flatMap(({ exits }) => exits.unbound));
  const [leading, others] = [true, false].map((is) =>
    unbound.filter(({ name }) => name && keys.has(name.toLowerCase()) === is),
  );
  return {
    searched: { from: 'start', routines: reached.length },
    isCutOff,
    unset: areHandedOn || !areAll ? named(visited.flatMap(({ exits }) => exits.unset)) : [],
    unbound: [...(leading ?? []), ...(areAll ? [] : (others ?? []))],
    inactive,
    knowsAllLeads: areAll,
    broken: reached.filter((target) => hasSyntaxError(index, target)),
    entries,
    dispatchedInBranches: targetsIn(index, dispatched),
    gaps: unseenFor(index, goals, await index.uses.bind(units)).gaps,
  };
}
