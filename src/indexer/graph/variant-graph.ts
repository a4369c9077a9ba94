// The instances that variants add to a graph. A variant is built only for the units that a question asks for, and for
// what they import.
import { cached, groupBy, remembered } from '../../base/collections.ts';
import type { Project, Projects, UnitSource, Variant } from '../project/model.ts';
import { variantKey } from '../project/variants.ts';
import type { Scan } from '../store/records.ts';
import { canonicalSource, type Edge, isRefused, type NodeBuilder } from './nodes.ts';
import { byOriginAndFile, type IndexedUnit, type Instances, instancesOf, type Pause } from './unit-graph.ts';
import { type UserTable, userTableOf } from './user-table.ts';

/** A variant of a project, or of the options that a loose file has. */
export interface VariantOf {
  owner: { projectFile: string } | { looseFile: string };
  variant: Variant;
}

/** Which units to have in a variant. */
export interface VariantRequest extends VariantOf {
  /** This unit, whether or not the project uses it there. Without it: the own units that the project then compiles. */
  file?: string | undefined;
  /** Narrows the latter to those that read one of the files, or spell one of the folded names. */
  among?: { files?: readonly string[]; names?: readonly string[] } | undefined;
}

export interface VariantGraph {
  requests: readonly VariantRequest[];
  /** The instances that were asked for, and the own units that only they use. */
  units: IndexedUnit[];
  /** The other instances that those see, less those that are read as a chosen one is. They are not searched. */
  imported: IndexedUnit[];
  /** By an instance's key, the variants that compile it. That may be an instance of the chosen configuration. */
  variantsByKey: Map<string, VariantOf[]>;
  /** Of `units`, and then `imported`. */
  users: UserTable;
}

/** Under this, `variantsByKey` has the variants that only import a chosen instance, and read it the same. */
function asImport({ implementation }: IndexedUnit): string {
  return `import ${implementation.key}`;
}

/** The variants that compile a unit as this instance has it, or import it so. */
export function variantsReading(graph: VariantGraph | undefined, unit: IndexedUnit): VariantOf[] {
  return [unit.implementation.key, asImport(unit)].flatMap((key) => graph?.variantsByKey.get(key) ?? []);
}

const requestKeys = new WeakMap<VariantRequest, string>();
const listKeys = new WeakMap<readonly VariantRequest[], ReadonlySet<string>>();

export function keyOfVariant({ owner, variant }: VariantOf): string {
  return `${'projectFile' in owner ? owner.projectFile : owner.looseFile}\n${variantKey(variant)}`;
}

export function keyOfRequest(request: VariantRequest): string {
  return remembered(requestKeys, request, () => JSON.stringify([keyOfVariant(request), request.file, request.among]));
}

export function keysOfRequests(requests: readonly VariantRequest[]): ReadonlySet<string> {
  return remembered(listKeys, requests, () => new Set(requests.map(keyOfRequest)));
}

export function projectOf(projects: Projects, { owner }: VariantOf): Project | undefined {
  return projects.all.find(({ projectFile }) => 'projectFile' in owner && projectFile === owner.projectFile);
}

type Spelling = (names: readonly string[], among: readonly Scanned[]) => Scanned[];

interface Scanned {
  source: UnitSource;
  scan: Scan;
}

class VariantWalk {
  private count = 0;

  constructor(
    private readonly builder: NodeBuilder,
    private readonly pause: Pause,
    private readonly spelling: Spelling,
  ) {}

  /** The roots, and all that the edges lead to that `follows` accepts. */
  async reach(
    roots: readonly UnitSource[],
    follows: (source: UnitSource, edge: Edge) => boolean,
  ): Promise<UnitSource[]> {
    const reached = new Set(roots.map(canonicalSource));
    for (const source of reached) {
      for (const edge of this.builder.edgesOf(source))
        if (edge.target && follows(source, edge)) reached.add(edge.target);
      await this.pause(++this.count);
    }
    return [...reached];
  }

  /** The own units that a project compiles, as far as the requests want them or `isNew` holds. */
  async compiled(
    roots: readonly UnitSource[],
    requests: readonly VariantRequest[],
    isNew: (source: UnitSource) => boolean,
  ): Promise<UnitSource[]> {
    const own = await this.reach(roots, (_, { target }) => target?.origin === 'own');
    if (requests.some(({ among }) => !among)) return own;
    const files = new Set(requests.flatMap(({ among }) => among?.files ?? []));
    const scanned = own.flatMap((source) => {
      const scan = this.builder.scanOf(source);
      return isRefused(scan) ? [] : { source, scan };
    });
    const spelling = new Set(
      this.spelling(
        requests.flatMap(({ among }) => among?.names ?? []),
        scanned,
      ),
    );
    return scanned.flatMap((one) =>
      spelling.has(one) || isNew(one.source) || one.scan.files.some((file) => files.has(file)) ? one.source : [],
    );
  }
}

export async function varyGraph(
  base: Instances & { projects: Projects },
  requests: readonly VariantRequest[],
  builder: NodeBuilder,
  pause: Pause,
  spelling: Spelling,
): Promise<VariantGraph> {
  const walk = new VariantWalk(builder, pause, spelling);
  const chosenKeys = new Set(base.units.map(({ implementation }) => implementation.key));
  const indexedFiles = new Set(base.units.map(({ file }) => file));
  const compiledFiles = new Set(base.units.flatMap(({ file, standing }) => (standing === 'chosen' ? file : [])));
  const chosenByInterface = groupBy(base.units, (unit) => unit.interface.key);
  const instances = new Map<string, IndexedUnit>();
  const wantedKeys = new Set<string>();
  const variantsByKey = new Map<string, VariantOf[]>();

  for (const group of groupBy(requests, keyOfVariant).values()) {
    const { owner, variant } = group[0] as VariantRequest;
    const walked = { owner, variant };
    const project = projectOf(base.projects, walked);
    // An overlay may have removed the project.
    if (!project && 'projectFile' in owner) continue;
    const space = base.projects.variantsOf(owner);
    const isNew = ({ file, origin }: Pick<UnitSource, 'file' | 'origin'>): boolean =>
      origin === 'own' && !(project ? compiledFiles : indexedFiles).has(file);
    const wholes = group.filter(({ file }) => file === undefined);
    const asked = new Set([
      ...group.flatMap(({ file }) => (file === undefined ? [] : canonicalSource(space.sourceIn(file, variant)))),
      ...(wholes.length > 0 ? await walk.compiled(space.rootsIn(variant), wholes, isNew) : []),
    ]);
    const isWanted = (source: UnitSource): boolean => asked.has(source) || isNew(source);
    // Only the interface of an import matters, and what its implementation uses is often most of the project.
    const sources = await walk.reach(
      [...asked],
      (source, { section }) => section !== 'implementation' || isWanted(source),
    );
    const projects = project ? [project] : [];
    const nodes = sources.map((source) =>
      isWanted(source) ? builder.nodeOf(source, projects) : builder.interfaceNodeOf(source, projects),
    );
    for (const { source, implementation } of nodes)
      if (implementation && isWanted(source)) wantedKeys.add(implementation.key);
    const chosenAs = (unit: IndexedUnit): IndexedUnit | undefined =>
      chosenByInterface
        .get(unit.interface.key)
        ?.find((one) => (project ? one.scansByProject.get(project) : one.scan)?.key === unit.scan.key);
    for (const unit of instancesOf(nodes, 'variant').units) {
      const { key } = unit.implementation;
      const same = wantedKeys.has(key) || chosenKeys.has(key) ? undefined : chosenAs(unit);
      if (same) {
        cached(variantsByKey, asImport(same), () => []).push(walked);
        continue;
      }
      cached(variantsByKey, key, () => []).push(walked);
      const known = chosenKeys.has(key) && !isNew(unit) ? unit : cached(instances, key, () => unit);
      if (project && !known.scansByProject.has(project)) {
        known.projects.push(project);
        known.scansByProject.set(project, unit.scan);
      }
    }
  }
  const all = [...instances.values()].sort(byOriginAndFile);
  const isSearched = ({ implementation }: IndexedUnit): boolean => wantedKeys.has(implementation.key);
  const [units, imported] = [all.filter(isSearched), all.filter((unit) => !isSearched(unit))];
  return { requests, units, imported, variantsByKey, users: userTableOf([...units, ...imported]) };
}
