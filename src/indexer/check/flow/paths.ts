// Follows a small state, such as "assigned" or "freed", along the paths of a body. Paths that reach a node in the same
// state are merged, and keep only the facts that they share. So `if A then X := 1; if A then Use(X)` is understood,
// and the cost does not grow with the number of paths.

import { cached, groupBy, remembered } from '../../../base/collections.ts';
import { type Fact, intersection, union } from './conditions.ts';
import { type FlowGraph, type FlowNode, type Step, TooComplex } from './graph.ts';
import { isWrite } from './steps.ts';

type Facts = ReadonlyMap<string, Fact>;

/** The state after a step. Undefined ends the path. */
type Transfer<State> = (state: State, step: Step) => State | undefined;

export interface Arrival<State> {
  node: FlowNode;
  /** Before the node's step. */
  state: State;
}

const MOST_VISITS = 1_000_000;
const NO_FACTS: Facts = new Map();

const repeatedSubjects = new WeakMap<FlowGraph, Set<string>>();

/** The subjects that are tested more than once. A single test, which is two assumptions, can contradict nothing. */
function worthKeeping(graph: FlowGraph): Set<string> {
  return remembered(repeatedSubjects, graph, () => {
    const keys = graph.nodes.flatMap(({ step }) => (step.kind === 'assumption' ? step.subject.key : []));
    return new Set([...groupBy(keys, (key) => key)].flatMap(([key, all]) => (all.length > 2 ? key : [])));
  });
}

function without(facts: Facts, isStale: (fact: Fact) => boolean): Facts {
  for (const fact of facts.values()) if (isStale(fact)) return new Map([...facts].filter(([, one]) => !isStale(one)));
  return facts;
}

/** Undefined if the step contradicts them. */
function factsAfter(facts: Facts, step: Step, kept: ReadonlySet<string>): Facts | undefined {
  if (step.kind === 'repeat') return without(facts, ({ subject }) => !subject.isStable);
  if (step.kind === 'declaration') return without(facts, ({ subject }) => subject.places.includes(step.key));
  if (step.kind === 'access' && (isWrite(step.use) || (step.use.how === 'freed' && step.use.isCleared)))
    return without(facts, ({ subject }) => subject.places.includes(step.place.key));
  if (step.kind !== 'assumption') return facts;
  const { subject } = step;
  const ranges = intersection(facts.get(subject.key)?.ranges ?? subject.domain, step.ranges);
  if (ranges.length === 0) return undefined;
  return kept.has(subject.key) ? new Map(facts).set(subject.key, { subject, ranges }) : facts;
}

/** `known` itself if it covers the others. */
function merged(known: Facts, others: Facts): Facts {
  let result: Map<string, Fact> | undefined;
  for (const [key, fact] of known) {
    const other = others.get(key);
    const ranges = other && (other === fact ? fact.ranges : union(fact.ranges, other.ranges));
    if (ranges && (ranges === fact.ranges || `${ranges}` === `${fact.ranges}`)) continue;
    result ??= new Map(known);
    if (ranges) result.set(key, { subject: fact.subject, ranges });
    else result.delete(key);
  }
  return result ?? known;
}

function follow<State>(graph: FlowGraph, start: State, transfer: Transfer<State>, hasFacts: boolean): Arrival<State>[] {
  const kept = hasFacts ? worthKeeping(graph) : undefined;
  const reached = new Map<FlowNode, Map<State, Arrival<State> & { facts: Facts }>>();
  const pending = new Set<Arrival<State> & { facts: Facts }>();
  const arrive = (node: FlowNode, state: State, facts: Facts): void => {
    const states = cached(reached, node, () => new Map());
    const arrival = states.get(state) ?? { node, state, facts };
    const joined = merged(arrival.facts, facts);
    if (states.has(state) && joined === arrival.facts) return;
    arrival.facts = joined;
    states.set(state, arrival);
    pending.add(arrival);
  };
  arrive(graph.entry, start, NO_FACTS);
  let visits = 0;
  for (const arrival of pending) {
    pending.delete(arrival);
    if (++visits > MOST_VISITS) throw new TooComplex();
    const { step, next } = arrival.node;
    const state = transfer(arrival.state, step);
    const facts = state !== undefined && (kept ? factsAfter(arrival.facts, step, kept) : NO_FACTS);
    if (facts) for (const node of next) arrive(node, state, facts);
  }
  return [...reached.values()].flatMap((states) => [...states.values()]);
}

/** Each node with each state in which some path reaches it, whatever the conditions say. Throws TooComplex. */
export function arrivalsOf<State>(graph: FlowGraph, start: State, transfer: Transfer<State>): Arrival<State>[] {
  return follow(graph, start, transfer, false);
}

/**
 * The arrivals by paths that contradict no condition; none if not even the other paths have one that `isWrong`, which
 * is much quicker to find out. Throws TooComplex.
 */
export function feasibleArrivalsOf<State>(
  graph: FlowGraph,
  start: State,
  transfer: Transfer<State>,
  isWrong: (arrival: Arrival<State>) => boolean,
): Arrival<State>[] {
  return arrivalsOf(graph, start, transfer).some(isWrong) ? follow(graph, start, transfer, true) : [];
}
