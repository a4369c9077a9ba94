// Persists the projects and units for the next process, which then only has to check that the disk is unchanged.

import { lazy } from '../../../base/collections.ts';
import { variableIn, variablesAskedFor } from '../../../base/environment.ts';
import { keyOf } from '../../../base/hash.ts';
import { packageRoot } from '../../../package-root.ts';
import { type PackedUnits, packUnits, unpackUnits } from '../../graph/packed-units.ts';
import type { RefusedFile, StoredGraph } from '../../graph/unit-graph.ts';
import type { Users, UserTable } from '../../graph/user-table.ts';
import { chooseRoot } from '../../project/discovery.ts';
import type { Project, ProjectSettings, Projects, UnitSource } from '../../project/model.ts';
import { Roots, type RootsState } from '../../project/roots.ts';
import type { DiskState } from '../../source/disk.ts';
import { parseStored } from '../../store/faults.ts';
import { tuneForShortWork } from '../scheduling/v8-flags.ts';
import type { Engine } from './engine.ts';
import type { StoredVariants } from './kept-variants.ts';
import type { Snapshot } from './snapshot.ts';

/** The omitted fields are taken from the real projects, which are loaded on demand. */
type PackedProject = Omit<Project, 'roots' | 'recipe' | 'settings'> & { roots: string[] };

type Behaviour =
  'all' | 'pascalFiles' | 'looseFiles' | 'looseUnit' | 'variantsOf' | 'libraryRoots' | 'guessedIncludes' | 'roots';

interface Content {
  /** The environment variables that loading asked for, and a hash of their values. */
  variables: string[];
  valuesKey: string;
  disk: DiskState;
  outside: string[];
  facts: Omit<Projects, Behaviour>;
  projects: PackedProject[];
  guessedIncludes: string[];
  roots: RootsState;
  units: PackedUnits;
  users: [string, Users][];
  refused: RefusedFile[];
  leftOut: StoredGraph['leftOut'];
  variants: StoredVariants;
}

export interface StoredSnapshot {
  disk: DiskState;
  /** The files that were not read, as they led outside the roots. */
  outside: string[];
  variants: StoredVariants;
  /** Valid only if the disk is unchanged. */
  unpack(load: () => Projects): { projects: Projects; graph: StoredGraph; users: UserTable };
}

/** Covers every input of the projects but the disk and the environment. */
export function snapshotKeyOf(settings: ProjectSettings): string {
  const { platform, arch } = process;
  const inputs = [{ ...settings, environment: undefined }, chooseRoot(settings), packageRoot, platform, arch];
  return keyOf(JSON.stringify(inputs));
}

function valuesKeyOf(variables: readonly string[], { environment }: ProjectSettings): string {
  const plain = { ...environment };
  return keyOf(...variables.map((name) => variableIn(plain, name) ?? ''));
}

export function saveSnapshot(engine: Engine, snapshot: Snapshot, disk: DiskState, outside: string[]): void {
  const { all: projects, guessedIncludes, roots } = snapshot.projects;
  const { root, chosenBecause, indexesLooseFiles, isNarrowed, toolchains, problems } = snapshot.projects;
  const { packed, uses } = packUnits(snapshot.units, projects);
  const variables = variablesAskedFor();
  const content: Content = {
    variables,
    valuesKey: valuesKeyOf(variables, engine.settings),
    disk,
    outside,
    facts: { root, chosenBecause, indexesLooseFiles, isNarrowed, toolchains, problems },
    projects: projects.map(packProject),
    guessedIncludes: [...(guessedIncludes ?? [])],
    roots: roots.state(),
    units: packed,
    users: [...snapshot.usingUnits().table],
    refused: [...snapshot.refused],
    leftOut: snapshot.leftOut,
    variants: engine.variants.save(snapshot),
  };
  engine.store.saveSnapshot(engine.snapshotKey, JSON.stringify(content), uses);
}

function packProject(project: Project): PackedProject {
  const { name, projectFile, platform, configuration, compilerName, mayBeNewer, foldedCopies } = project;
  const roots = project.roots.map(({ file }) => file);
  return { name, projectFile, platform, configuration, compilerName, mayBeNewer, foldedCopies, roots };
}

export function readSnapshot({ store, settings, snapshotKey }: Engine): StoredSnapshot | undefined {
  const row = store.snapshot(snapshotKey);
  if (!row) return undefined;
  tuneForShortWork();
  const content: Content = parseStored(row.content);
  // Reading the variables again also keeps them on the list for the next save.
  if (valuesKeyOf(content.variables, settings) !== content.valuesKey) return undefined;
  return {
    disk: content.disk,
    outside: content.outside,
    variants: content.variants,
    unpack: (load) => {
      const projects = unpackProjects(content, lazy(load));
      const units = unpackUnits(content.units, row.uses, projects.all, store);
      const graph = { units, refused: content.refused, leftOut: content.leftOut };
      return { projects, graph, users: new Map(content.users) };
    },
  };
}

function unpackProjects({ facts, projects, guessedIncludes, roots }: Content, real: () => Projects): Projects {
  return {
    all: projects.map((project, i) => unpackProject(project, () => real().all[i] as Project)),
    guessedIncludes: new Set(guessedIncludes),
    roots: Roots.restored(roots),
    pascalFiles: () => real().pascalFiles(),
    looseFiles: () => real().looseFiles(),
    looseUnit: (file) => real().looseUnit(file),
    variantsOf: (owner) => real().variantsOf(owner),
    get libraryRoots() {
      return real().libraryRoots;
    },
    ...facts,
  };
}

function unpackProject({ roots, ...plain }: PackedProject, real: () => Project): Project {
  const sources = lazy(() =>
    roots.map(
      (file, i): UnitSource => ({
        file,
        get origin() {
          return (real().roots[i] as UnitSource).origin;
        },
        get context() {
          return (real().roots[i] as UnitSource).context;
        },
      }),
    ),
  );
  return {
    get roots() {
      return sources();
    },
    get settings() {
      return real().settings;
    },
    recipe: () => real().recipe(),
    ...plain,
  };
}
