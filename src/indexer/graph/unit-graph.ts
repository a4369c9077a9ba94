// The units of a workspace at one moment. Members whose options give a unit the same meaning share one instance of it.
import path from 'node:path';
import type { Origin, Project, Projects, UnitSource } from '../project/model.ts';
import type { Encoding } from '../source/encoding.ts';
import type { Scan, SectionRecord, SectionRef, UnitScan } from '../store/records.ts';
import type { Edge, Node, Nodes } from './nodes.ts';
import { encodingOfSource } from './scans.ts';

/** One instance of a unit or main source. A file has several if members compile it differently. */
export interface IndexedUnit {
  file: string;
  name: string;
  /** A file without a header counts as a program. */
  kind: NonNullable<Scan['header']>['kind'];
  /** Its own file, then the includes that it takes in. */
  files: readonly string[];
  origin: Origin;
  /** The members that compile it this way; none for a file that no project uses, or a library unit that none does. */
  projects: Project[];
  /** Its project's, which also holds for its form. */
  encoding: Encoding;
  /** What its `{$codepage}` names instead, for itself and its includes. */
  codePage: string | undefined;
  /** One of the scans that gave it. They differ only in directives that changed nothing. */
  scan: UnitScan;
  /** The scan behind each member. */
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
  reason: string;
}

export interface UnitGraph {
  /** Own units first, then libraries, then the built-in declarations; each by file. */
  units: IndexedUnit[];
  refused: RefusedFile[];
  /**
   * The units after edits of these files, if no interface and no uses clause changed. Whether or not it succeeds, it
   * moves on from this graph: call the result's, or build anew.
   */
  patch(files: readonly string[]): UnitGraph | undefined;
}

const ORIGINS: readonly Origin[] = ['own', 'library', 'builtin'];
const UNIT_FILE = /\.(pas|pp)$/i;

export function byOriginAndFile(first: Pick<IndexedUnit, 'origin' | 'file'>, second: typeof first): number {
  const byOrigin = ORIGINS.indexOf(first.origin) - ORIGINS.indexOf(second.origin);
  return byOrigin || (first.file < second.file ? -1 : Number(first.file > second.file));
}

/** `breathe` is awaited for each unit, so that the caller can report progress and let other work in. */
export async function buildUnitGraph(
  projects: Projects,
  nodes: Nodes,
  yieldIfDue: (done: number) => Promise<void> | undefined,
): Promise<UnitGraph> {
  const projectsOf = new Map<Node, Project[]>();
  const seenFiles = new Set<string>();

  const walk = async (roots: readonly UnitSource[], project?: Project): Promise<void> => {
    const reached = new Set(roots.map((source) => nodes.nodeOf(source)));
    for (const node of reached) {
      const projects = projectsOf.get(node);
      if (projects && !project) continue;
      projectsOf.set(node, project ? [...(projects ?? []), project] : []);
      for (const { target } of nodes.edgesOf(node)) if (target) reached.add(target);
      if (projects) continue;
      for (const file of typeof node.scan === 'object' ? node.scan.files : [node.source.file]) seenFiles.add(file);
      const pause = yieldIfDue(seenFiles.size);
      if (pause) await pause;
    }
  };

  for (const project of projects.all) await walk(project.roots, project);
  for (const file of projects.looseFiles()) {
    if (seenFiles.has(file) || !UNIT_FILE.test(file)) continue;
    const source = projects.looseUnit(file);
    const scan = nodes.scanOf(nodes.nodeOf(source));
    // A file without a header is a piece of some other file.
    if (typeof scan === 'string' || scan.header) await walk([source]);
  }
  await walk(projects.libraryRoots.filter(({ file }) => !seenFiles.has(file)));
  return graphOf(collectInstances(projectsOf, nodes), projectsOf, nodes);
}

type Instances = Omit<UnitGraph, 'patch'>;

function graphOf({ units, refused }: Instances, projectsOf: ReadonlyMap<Node, Project[]>, nodes: Nodes): UnitGraph {
  const patch = (files: readonly string[]): UnitGraph | undefined => {
    const changed = new Set(files);
    const reads = (scan: Scan): boolean => scan.files.some((file) => changed.has(file));
    const all = [...projectsOf.keys()];
    const touched = all.filter(({ scan }) => typeof scan === 'object' && reads(scan));
    const unitFiles = new Set(touched.map(({ source }) => source.file));
    const read = new Set(touched.flatMap(({ scan }) => (typeof scan === 'object' ? scan.files : [])));
    const areAllRead = files.every((file) => read.has(file));
    // Which includes a refused file reads is not known.
    const mayMendRefusal = refused.some(({ file: refusedFile }) =>
      files.some((file) => file === refusedFile || !unitFiles.has(file)),
    );
    if (!areAllRead || mayMendRefusal) return undefined;
    if (!touched.every((node) => nodes.rescanKeepsInterface(node))) return undefined;
    const ofUnitFiles = all.filter(({ source }) => unitFiles.has(source.file));
    const again = collectInstances(new Map(ofUnitFiles.map((node) => [node, projectsOf.get(node) ?? []])), nodes);
    const merged = [...units.filter(({ file }) => !unitFiles.has(file)), ...again.units].sort(byOriginAndFile);
    return graphOf({ units: merged, refused }, projectsOf, nodes);
  };
  return { units, refused, patch };
}

function collectInstances(projectsOf: ReadonlyMap<Node, Project[]>, nodes: Nodes): Instances {
  const units = new Map<string, IndexedUnit>();
  const refused = new Map<string, RefusedFile>();
  for (const [node, projects] of projectsOf) {
    const { file, origin } = node.source;
    const scan = nodes.scanOf(node);
    if (typeof scan === 'string') {
      refused.set(file, { file, origin, reason: scan });
      continue;
    }
    const implementation = nodes.implementationOf(node, scan);
    const unit: IndexedUnit = units.get(implementation.key) ?? {
      file,
      name: scan.header?.name ?? path.parse(file).name,
      kind: scan.header?.kind ?? 'program',
      files: scan.files,
      origin,
      projects: [],
      encoding: encodingOfSource(node.source),
      codePage: scan.codePage,
      scan,
      scansByProject: new Map(),
      interface: node.interface as SectionRecord,
      implementation,
      uses: nodes.edgesOf(node).map(({ entry: { name, at }, section, target, guessed }) => ({
        name,
        at,
        section,
        file: target?.source.file,
        guessed,
      })),
    };
    units.set(implementation.key, unit);
    for (const project of projects.filter((one) => !unit.scansByProject.has(one))) {
      unit.projects.push(project);
      unit.scansByProject.set(project, scan);
    }
  }
  return { units: [...units.values()].sort(byOriginAndFile), refused: [...refused.values()].sort(byOriginAndFile) };
}
