// uninitialized: a local that the compiler does not clear is read before it has a value.

import { cached, reachableFrom } from '../../../base/collections.ts';
import { isClass, type Type } from '../../bind/types/types.ts';
import { type Code, descendantsOf } from '../../syntax/children.ts';
import type { VarDeclaration } from '../../syntax/tree.ts';
import type { FlowNode, Step } from '../flow/graph.ts';
import { type Arrival, feasibleArrivalsOf } from '../flow/paths.ts';
import { type Access, isWrite } from '../flow/steps.ts';
import type { Body } from './body.ts';
import { callsInsteadOf, isGuardedByFloat, isPlaceholder, keepsBest } from './meant-unset.ts';

const PLAIN_KINDS = new Set(['integer', 'char', 'boolean', 'enum', 'float', 'pointer', 'classReference', 'set']);

function isUncleared(type: Type): boolean {
  return PLAIN_KINDS.has(type.kind) || isClass(type) || (type.kind === 'procedural' && type.flavor !== 'reference');
}

/** A record or a static array with no code of its own that could fill it. */
function isPlainAggregate(type: Type): boolean {
  if (type.kind === 'array')
    return type.flavor === 'static' && (isUncleared(type.element()) || isPlainAggregate(type.element()));
  return type.kind === 'struct' && type.structKind === 'record' && !type.body.declares('initialize');
}

function isRead({ use, node }: Access, body: Body): boolean {
  const type = body.meanings.type(node);
  if (use.how === 'part-read') return isPlainAggregate(type) && isUncleared(use.type);
  return isUncleared(type) && (use.how === 'modified' || !isWrite(use));
}

/** The nodes from which some path gets to a write or an end without a read. */
function sparing(body: Body, reads: ReadonlySet<Step>, isWriting: (step: Step) => boolean): Set<FlowNode> {
  const { nodes } = body.graph();
  const before = new Map<FlowNode, FlowNode[]>();
  for (const node of nodes) for (const next of node.next) cached(before, next, () => []).push(node);
  const ends = nodes.filter(({ step, next }) => next.length === 0 || isWriting(step));
  const isOnWay = ({ step }: FlowNode): boolean => !reads.has(step) && step.kind !== 'exception';
  return new Set(reachableFrom(ends, (node) => before.get(node)?.filter(isOnWay) ?? []));
}

/**
 * A read that only some paths reach without a value is often guarded by a condition that tells them apart. So there must
 * be a point that no assignment leads to, and after which every path reads the variable.
 */
function checkVariable(key: string, accesses: readonly Access[], body: Body): void {
  const reads = new Set<Step>(accesses.filter((access) => isRead(access, body)));
  if (reads.size === 0 || isPlaceholder(accesses, body)) return;
  // `Sum := Sum + N` gives no value to a variable that has none.
  const readNodes = new Set<Code>(accesses.filter((one) => reads.has(one)).map(({ node }) => node));
  const isFirstValue = (access: Access): boolean => {
    const { use, node } = access;
    const value = use.how === 'assigned' ? use.value : undefined;
    // `P := Buffer` takes the address of an array of characters.
    if (use.how === 'copied' && body.meanings.type(node).kind === 'array') return true;
    return isWrite(use) && !reads.has(access) && ![...descendantsOf([value]).keys()].some((one) => readNodes.has(one));
  };
  const writes = new Set(accesses.filter(isFirstValue));
  const failures = callsInsteadOf(writes, body);
  const isWriting = (step: Step): boolean =>
    (step.kind === 'access' && writes.has(step)) ||
    (step.kind === 'declaration' && step.key === key && step.value !== undefined) ||
    (step.kind === 'return' && key === body.result?.key);
  const transfer = (state: 'unset', step: Step): 'unset' | undefined => {
    // A `case` that lacks several values is not given them.
    const isPartial = step.kind === 'no-arm' && !body.lacksOneValue(step);
    const isUnlikely = step.kind === 'empty-loop' || isPartial || body.isUnlikely(step);
    const mayFail = step.kind === 'invocation' && failures.has(step.node);
    return isWriting(step) || reads.has(step) || isUnlikely || mayFail ? undefined : state;
  };
  const isWrong = ({ node }: Arrival<'unset'>): boolean => reads.has(node.step);
  const unset = new Set(feasibleArrivalsOf(body.graph(), 'unset', transfer, isWrong).map(({ node }) => node));
  if (unset.size === 0) return;
  const written = new Set(
    reachableFrom(
      body.graph().nodes.filter(({ step }) => isWriting(step)),
      ({ next }) => next,
    ),
  );
  const spared = sparing(body, reads, isWriting);
  // The end of a loop that holds all the assignments is such a point too: it does not depend on whether one ran.
  // But a search in the program's own data often cannot fail, so it counts only for a flag or a caller's data.
  const isFlag = body.meanings.type((accesses[0] as Access).node).kind === 'boolean';
  const endsSearch = ({ step }: FlowNode): boolean =>
    step.kind === 'loop-end' &&
    [...writes].every(({ node }) => step.loop.start <= node.start && node.end <= step.loop.end) &&
    (isFlag || body.namesParameter([step.loop]));
  const starts = [...unset].filter((node) => (!written.has(node) || endsSearch(node)) && !spared.has(node));
  const doomed = reachableFrom(starts, ({ step, next }) =>
    transfer('unset', step) ? next.filter((one) => unset.has(one) && !spared.has(one)) : [],
  );
  const [first] = doomed
    .filter(({ step }) => reads.has(step))
    .sort((a, b) => (a.step as Access).node.start - (b.step as Access).node.start);
  if (!first) return;
  const { node, place } = first.step as Access;
  const isDoubtful = (): boolean =>
    body.meanings.type(node).kind === 'array' ||
    body.isShortCircuited(node) ||
    [...writes].some((write) => keepsBest(write, body) || isGuardedByFloat(write, body));
  if (written.has(first) && isDoubtful()) return;
  body.report(body.blame(node, place.name.key), written.has(first) ? 'not-always-set' : 'never-set', place.name.text);
}

export function checkUninitialized(body: Body): void {
  const declared = new Set(body.graph().nodes.flatMap(({ step }) => (step.kind === 'declaration' ? step.key : [])));
  for (const [key, accesses] of body.accesses()) {
    const { place } = accesses[0] as Access;
    const { value } = place.symbol.span as VarDeclaration;
    // Statements also declare the variables of loops and handlers, and give those a value.
    const isPlain = key.startsWith('@') ? declared.has(key) : body.owns(place) && !value;
    if (!isPlain && key !== body.result?.key) continue;
    if (!body.innerAccessesOf(key).some(({ use }) => isWrite(use)) && !body.isAliased(key))
      checkVariable(key, accesses, body);
  }
}
