// Incremental update of the graph after some files have changed. The earlier graph is untouched, and the new one shares
// with it every node, record and instance that is still valid. The projects must be the same.
import { cached, reachableFrom, remembered, sameItems } from '../../base/collections.ts';
import type { Projects, UnitSource } from '../project/model.ts';
import type { SectionRecord } from '../store/records.ts';
import { asksImports, isRefused, type Node, NodeBuilder, type NodeServices } from './nodes.ts';
import { type Pause, replaceInstances, type UnitGraph, walkGraph } from './unit-graph.ts';

const NODES_BETWEEN_PAUSES = 64;

/** Whether the units that use it can keep their records. */
function keepsInterface(before: Node, after: Node): boolean {
  // An `{$IF}` that looks into an import can close a cycle, just as using it can.
  const outcomeOf = ({ scan }: Node): string => JSON.stringify(isRefused(scan) ? scan.reason : scan.askedImports);
  if (before.isVolatile || after.isVolatile) return false;
  return before.interface === after.interface && outcomeOf(before) === outcomeOf(after);
}

/** Whether a walk would reach the same units and includes through it, and the same units would depend on it. */
function keepsEdges(before: Node, after: Node): boolean {
  const targetsOf = ({ edges }: Node): unknown[] => edges.flatMap(({ target, section }) => [target, section]);
  const traitsOf = ({ scan }: Node): string =>
    JSON.stringify(isRefused(scan) ? [] : [scan.skippedUses, asksImports(scan), scan.header === undefined]);
  return (
    traitsOf(before) === traitsOf(after) &&
    sameItems(targetsOf(before), targetsOf(after)) &&
    sameItems(before.scan.files, after.scan.files)
  );
}

/** Who uses each node, for as long as the edges stay as they are. */
interface Users {
  /** Those whose interface or scan depends on its interface. */
  above: Map<UnitSource, UnitSource[]>;
  /** Those whose implementation alone does. */
  below: Map<UnitSource, UnitSource[]>;
  volatile: UnitSource[];
}

/** By a graph's `fragments`, which only a walk makes anew. */
const usersByWalk = new WeakMap<object, Users>();

function usersIn({ nodes, fragments }: UnitGraph): Users {
  return remembered(usersByWalk, fragments, () => {
    const users: Users = { above: new Map(), below: new Map(), volatile: [] };
    for (const { source, scan, edges, isVolatile } of nodes.values()) {
      if (isVolatile) users.volatile.push(source);
      const asks = asksImports(scan);
      for (const { target, section } of edges)
        if (target)
          cached(asks || section !== 'implementation' ? users.above : users.below, target, () => []).push(source);
    }
    return users;
  });
}

/** The graph with these nodes in place of those of the same sources. They must keep their edges. */
function withNodes(graph: UnitGraph, made: readonly Node[]): UnitGraph {
  const nodes = new Map(graph.nodes);
  for (const node of made) nodes.set(node.source, node);
  return { ...graph, nodes, ...replaceInstances(graph, nodes, new Set(made.map(({ source }) => source.file))) };
}

/** Remakes the outdated nodes and their users, without a walk. Undefined where only a walk gives the right graph. */
async function relinkGraph(
  graph: UnitGraph,
  outdated: ReadonlySet<UnitSource>,
  builder: NodeBuilder,
  pause: Pause,
): Promise<UnitGraph | undefined> {
  const { below } = usersIn(graph);
  const stale = new Set(outdated);
  for (const source of outdated) for (const user of below.get(source) ?? []) stale.add(user);
  const formers = [...graph.nodes.values()].filter(({ source }) => stale.has(source));
  // As in a walk, all are preprocessed before any is linked.
  for (const { source } of formers.filter(({ scan }) => asksImports(scan))) builder.edgesOf(source);
  const made: Node[] = [];
  for (const before of formers) {
    const after = builder.nodeOf(before.source, before.projects);
    if (after.scan !== before.scan && !keepsEdges(before, after)) return undefined;
    made.push(after);
    const paused = made.length % NODES_BETWEEN_PAUSES === 0 && pause(made.length);
    if (paused) await paused;
  }
  if (builder.hasVolatileNodes) return undefined;
  const next = withNodes(graph, made);
  const interfaces = new Map<string, SectionRecord>();
  for (const node of next.nodes.values()) if (node.interface) interfaces.set(node.interface.key, node.interface);
  return { ...next, interfaces };
}

interface Relinked {
  /** See `keyOfEdit`. */
  edit: string;
  /** Weak, or each keystroke's graph would keep the next alive. */
  graph: WeakRef<UnitGraph>;
}

/** The last interface edit of each graph. A writing tool makes it twice: on an overlay, and then on the disk. */
const lastRelinked = new WeakMap<UnitGraph, Relinked>();

/** A graph's records are known to be stored and bound, so it serves only until rows are removed. */
function keyOfEdit(nodes: readonly Node[], { store }: NodeServices): string | undefined {
  const keys = nodes.map(({ scan }) => (isRefused(scan) ? undefined : scan.key));
  return keys.includes(undefined) ? undefined : [store.removals, ...keys].join();
}

export async function updateGraph(
  graph: UnitGraph,
  projects: Projects,
  files: readonly string[],
  services: NodeServices,
  pause: Pause,
): Promise<UnitGraph> {
  const changed = new Set(files);
  const isChanged = (file: string): boolean => changed.has(file);
  const readers = [...graph.nodes.values()].filter(
    ({ scan }) => scan.files.some(isChanged) || (!isRefused(scan) && scan.unreadFiles.some(isChanged)),
  );
  const edited = new Set(readers.map(({ source }) => source));
  let needsWalk = files.some((file) => graph.fragments.has(file));
  if (readers.length === 0 && !needsWalk) return graph;

  // Most edits are of a body, so each edited unit is first rebuilt against the others as they were.
  const trial = new NodeBuilder(services, { nodes: graph.nodes, edited, outdated: new Set() });
  const tried: Node[] = [];
  const withOtherInterface: UnitSource[] = [];
  for (const before of readers) {
    const after = trial.nodeOf(before.source, before.projects);
    tried.push(after);
    if (!keepsInterface(before, after)) withOtherInterface.push(before.source);
    needsWalk ||= !keepsEdges(before, after);
    await pause(tried.length);
  }
  if (withOtherInterface.length === 0 && !needsWalk) return withNodes(graph, tried);

  const [edit, last] = [keyOfEdit(tried, services), lastRelinked.get(graph)];
  const known = !needsWalk && last && last.edit === edit ? last.graph.deref() : undefined;
  if (known) return known;

  const { above, volatile } = usersIn(graph);
  const outdated = new Set(reachableFrom([...withOtherInterface, ...volatile], (source) => above.get(source) ?? []));
  const builderFor = (): NodeBuilder => new NodeBuilder(services, { nodes: graph.nodes, edited, outdated });
  const mayRelink = !needsWalk && volatile.length === 0;
  const relinked = mayRelink && (await relinkGraph(graph, new Set([...outdated, ...edited]), builderFor(), pause));
  if (relinked && edit) lastRelinked.set(graph, { edit, graph: new WeakRef(relinked) });
  // The walk meets the stale nodes in the order of a full build, so cycles are broken at the same places.
  return relinked || walkGraph(projects, builderFor(), pause, graph);
}
