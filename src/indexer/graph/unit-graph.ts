// The units of a workspace at one moment. Projects whose options give a unit the same meaning share one instance of it.
import path from 'node:path';
import { groupBy, remembered, sameItems } from '../../base/collections.ts';
import type { Encoding } from '../../base/encoding/encoding.ts';
import type { Cause } from '../../base/messages/causes.ts';
import type { Origin, Project, Projects, UnitSource } from '../project/model.ts';
import type { Scan, SectionRecord, SectionRef, UnitScan } from '../store/records.ts';
import { Depth, type Depths, depthBelow, TooShallow } from './depth.ts';
import { findLeftOutUnits, type LeftOutUnit } from './left-out-units.ts';
import { canonicalSource, type Edge, isRefused, type Node, type NodeBuilder } from './nodes.ts';
import { encodingOfSource } from './scans.ts';
import type { Interfaces } from './section-records.ts';

/** One instance of a unit or main source. A file has several if projects compile it differently. */
export interface IndexedUnit {
  file: string;
  name: string;
  /** A file without a header counts as a program. */
  kind: NonNullable<Scan['header']>['kind'];
  /** Its own file, then its includes; for own code, those of inactive branches too. */
  files: readonly string[];
  origin: Origin;
  /** `chosen`: a project compiles it so. `variant`: only another configuration does. `loose`: no project uses it. */
  standing: 'chosen' | 'variant' | 'loose';
  /** The projects that compile it this way; none for a file that no project uses, or a library unit that none does. */
  projects: Project[];
  /** Its project's, which also holds for its form. */
  encoding: Encoding;
  /** What its `{$codepage}` names instead, for itself and its includes. */
  codePage: string | undefined;
  /** One of the scans that gave it. They differ only in directives that changed nothing. */
  scan: UnitScan;
  /** The scan behind each project. */
  scansByProject: Map<Project, UnitScan>;
  interface: SectionRef;
  implementation: SectionRef;
  uses: UnitUse[];
}

export interface UnitUse {
  /** As written. */
  name: string;
  /** Its offset in the unit's text. */
  at: number;
  section: Edge['section'];
  /** Undefined for a unit without source. */
  file: string | undefined;
  guessed: boolean;
}

export interface RefusedFile {
  file: string;
  origin: Origin;
  reason: Cause;
}

export interface Instances {
  /** Own units first, then libraries, then the built-in declarations; each by file. */
  readonly units: readonly IndexedUnit[];
  readonly refused: readonly RefusedFile[];
}

/** What is kept of a graph for the next process. */
export interface StoredGraph extends Instances {
  readonly leftOut: readonly LeftOutUnit[];
}

/** It never changes. `updateGraph` makes the next one from it. */
export interface UnitGraph extends StoredGraph {
  /** Those that a project, a loose unit or a library reaches, in the order of the walk. */
  readonly nodes: ReadonlyMap<UnitSource, Node>;
  readonly interfaces: Interfaces;
  /** The unused built-in units that came from the store, and have no nodes. */
  readonly unwalked: ReadonlySet<IndexedUnit>;
  /** What was read for those, for left-out units, and for loose files without a header. An edit there takes a new walk. */
  readonly fragments: ReadonlySet<string>;
}

/** Awaited between units, so that the caller can report progress and yield to the event loop. */
export type Pause = (filesRead: number) => Promise<void> | undefined;

const ORIGINS: readonly Origin[] = ['own', 'library', 'builtin'];
export const UNIT_FILE = /\.(pas|pp)$/i;

export function byOriginAndFile(first: Pick<IndexedUnit, 'origin' | 'file'>, second: typeof first): number {
  if (first.origin !== second.origin) return ORIGINS.indexOf(first.origin) - ORIGINS.indexOf(second.origin);
  return first.file < second.file ? -1 : Number(first.file !== second.file);
}

/** What a walk knows of a unit. */
interface Reached {
  projects: Project[];
  depth: Depth;
}

/**
 * Follows the uses clauses from every root; with `depthOf`, only as far as that asks for. The instances of `earlier` are
 * reused for each file whose nodes are.
 */
export async function walkGraph(
  projects: Projects,
  builder: NodeBuilder,
  pause: Pause,
  earlier?: UnitGraph,
  depthOf?: Depths,
): Promise<UnitGraph> {
  const reached = new Map<UnitSource, Reached>();
  const seenFiles = new Set<string>();
  const fragments = new Set<string>();

  const walk = async (roots: readonly UnitSource[], project?: Project): Promise<void> => {
    const depths = new Map<UnitSource, Depth>();
    // A unit comes again if it turns out to be needed in more depth.
    const queue: UnitSource[] = [];
    const need = (source: UnitSource, least: Depth): void => {
      const depth = depthOf ? Math.max(least, depthOf(source)) : Depth.Full;
      if (depth <= (depths.get(source) ?? Depth.None)) return;
      depths.set(source, depth);
      queue.push(source);
    };
    for (const root of roots) need(canonicalSource(root), Depth.None);
    for (const source of queue) {
      const [known, depth] = [reached.get(source), depths.get(source) as Depth];
      if (known && !project && known.depth >= depth) continue;
      const unit = known ?? { projects: [], depth };
      unit.depth = Math.max(unit.depth, depth);
      if (project && unit.projects.at(-1) !== project) unit.projects = unit.projects.concat(project);
      for (const edge of builder.edgesOf(source)) if (edge.target) need(edge.target, depthBelow(depth, edge));
      if (known) continue;
      reached.set(source, unit);
      const scan = builder.scanOf(source);
      for (const file of isRefused(scan) ? [source.file] : scan.files) seenFiles.add(file);
      const paused = pause(seenFiles.size);
      if (paused) await paused;
    }
  };

  for (const project of projects.all) await walk(project.roots, project);
  for (const file of projects.looseFiles()) {
    if (seenFiles.has(file) || !UNIT_FILE.test(file)) continue;
    const source = canonicalSource(projects.looseUnit(file));
    if (depthOf?.(source) === Depth.None) continue;
    const scan = builder.scanOf(source);
    if (isRefused(scan) || scan.header) await walk([source]);
    else for (const read of [...scan.files, ...scan.unreadFiles]) fragments.add(read);
  }
  const unused = depthOf ? [] : projects.libraryRoots.filter(({ file }) => !seenFiles.has(file));
  const unusedBuiltins = unused.filter(({ origin }) => origin === 'builtin');
  const stored = builder.storedBuiltins(unusedBuiltins);
  if (!stored && !earlier) builder.borrowScans(unusedBuiltins);
  await walk(stored ? unused.filter(({ origin }) => origin !== 'builtin') : unused);
  for (const { file } of stored ?? []) fragments.add(file);

  const mayMatter = (source: UnitSource, user: UnitSource): boolean =>
    depthOf?.(source) !== Depth.None || (reached.get(user)?.depth ?? Depth.Full) === Depth.Full;
  const leftOut = findLeftOutUnits(reached.keys(), seenFiles, builder, fragments, mayMatter);

  builder.expect([...new Set([...reached.keys()].map(({ file }) => file))]);
  const nodes = new Map<UnitSource, Node>();
  const interfaces = new Map<string, SectionRecord>();
  for (const [source, { projects: reaching, depth }] of reached) {
    const node =
      depth >= Depth.Bindable ? builder.nodeOf(source, reaching) : builder.shallowNodeOf(source, reaching, depth);
    nodes.set(source, node);
    if (node.interface) interfaces.set(node.interface.key, node.interface);
  }
  // Where a circle of interfaces is broken depends on the order of the walk.
  if (depthOf && builder.hasVolatileNodes && [...reached.values()].some(({ depth }) => depth < Depth.Full))
    throw new TooShallow([]);
  const builtins = [...nodes.values()].filter(({ source }) => source.origin === 'builtin');
  const walked = new Set(builtins.map(({ implementation }) => implementation?.key));
  const unwalked = new Set(stored?.filter(({ implementation }) => !walked.has(implementation.key)));
  const instances = earlier
    ? replaceInstances(earlier, nodes, filesWithOtherNodes(earlier.nodes, nodes), unwalked)
    : instancesOf(nodes.values(), 'chosen', unwalked);
  return { nodes, interfaces, unwalked, fragments, leftOut, ...instances };
}

function filesWithOtherNodes(earlier: UnitGraph['nodes'], nodes: UnitGraph['nodes']): Set<string> {
  const fileOf = ({ source }: Node): string => source.file;
  const [before, after] = [groupBy(earlier.values(), fileOf), groupBy(nodes.values(), fileOf)];
  const files = new Set([...before.keys()].filter((file) => !after.has(file)));
  for (const [file, now] of after) if (!sameItems(now, before.get(file) ?? [])) files.add(file);
  return files;
}

/** The instances of these files are made again from their nodes. */
export function replaceInstances(
  earlier: UnitGraph,
  nodes: UnitGraph['nodes'],
  files: ReadonlySet<string>,
  unwalked = earlier.unwalked,
): Instances {
  const stale = [...nodes.values()].filter(({ source }) => files.has(source.file));
  const again = instancesOf(stale, 'chosen', unwalked);
  const walked = earlier.units.filter((unit) => !earlier.unwalked.has(unit));
  const merged = <T extends IndexedUnit | RefusedFile>(before: readonly T[], made: readonly T[]): T[] =>
    [...before.filter(({ file }) => !files.has(file)), ...made].sort(byOriginAndFile);
  return { units: merged(walked, again.units), refused: merged(earlier.refused, again.refused) };
}

const usesByEdges = new WeakMap<Node['edges'], UnitUse[]>();

function usesOf({ edges }: Node): UnitUse[] {
  return remembered(usesByEdges, edges, () =>
    edges.map(({ entry: { name, at }, section, target, guessed }) => ({
      name,
      at,
      section,
      file: target?.file,
      guessed,
    })),
  );
}

export function instancesOf(
  nodes: Iterable<Node>,
  standing: 'chosen' | 'variant' = 'chosen',
  others: Iterable<IndexedUnit> = [],
): Instances {
  const units = new Map<string, IndexedUnit>();
  const refused = new Map<string, RefusedFile>();
  for (const node of nodes) {
    const { scan, projects } = node;
    const { file, origin } = node.source;
    if (isRefused(scan)) {
      refused.set(file, { file, origin, reason: scan.reason });
      continue;
    }
    const implementation = node.implementation as SectionRecord;
    const unit: IndexedUnit = units.get(implementation.key) ?? {
      file,
      name: scan.header?.name ?? path.parse(file).name,
      kind: scan.header?.kind ?? 'program',
      files: scan.files,
      origin,
      standing: standing === 'chosen' ? 'loose' : standing,
      projects: [],
      encoding: encodingOfSource(node.source),
      codePage: scan.codePage,
      scan,
      scansByProject: new Map(),
      interface: node.interface as SectionRecord,
      implementation,
      uses: usesOf(node),
    };
    units.set(implementation.key, unit);
    for (const project of projects.filter((one) => !unit.scansByProject.has(one))) {
      unit.standing = standing;
      unit.projects.push(project);
      unit.scansByProject.set(project, scan);
    }
  }
  return {
    units: [...units.values(), ...others].sort(byOriginAndFile),
    refused: [...refused.values()].sort(byOriginAndFile),
  };
}
