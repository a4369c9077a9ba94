// Hands the projects and units to the next process, which then only has to see that the disk is as it was.

import { packageRoot } from '../../package-root.ts';
import { lazy } from '../collections.ts';
import { type PackedUnits, packUnits, unpackUnits } from '../graph/packed-units.ts';
import type { IndexedUnit, RefusedFile } from '../graph/unit-graph.ts';
import { keyOf } from '../hash.ts';
import { chooseRoot } from '../project/discovery.ts';
import { variableIn, variablesAskedFor } from '../project/environment.ts';
import type { Member, ProjectSettings, Projects, UnitSource } from '../project/model.ts';
import { Roots, type RootsState } from '../project/roots.ts';
import type { DiskState } from '../source/disk.ts';
import { parseStored } from '../store/faults.ts';
import type { Store } from '../store/store.ts';
import type { Snapshot } from './snapshot.ts';

/** What is left out is asked of the real projects, which are loaded for it. */
type PackedMember = Omit<Member, 'roots' | 'recipe' | 'settings'> & { roots: string[] };

type Behaviour = 'members' | 'pascalFiles' | 'looseFiles' | 'looseUnit' | 'libraryRoots' | 'guessedIncludes' | 'roots';

interface Content {
  /** The environment variables that loading asked for, and a hash of their values. */
  variables: string[];
  valuesKey: string;
  disk: DiskState;
  outside: string[];
  projects: Omit<Projects, Behaviour>;
  members: PackedMember[];
  guessedIncludes: string[];
  roots: RootsState;
  units: PackedUnits;
  refused: RefusedFile[];
}

export interface StoredSnapshot {
  disk: DiskState;
  /** The files that were not read, as they led outside the roots. */
  outside: string[];
  /** Right only if the disk is still as it was. */
  unpack(load: () => Projects): { projects: Projects; units: IndexedUnit[]; refused: RefusedFile[] };
}

/** Covers every input of the projects but the disk and the environment. */
export function snapshotKeyOf(settings: ProjectSettings): string {
  const inputs = [
    { ...settings, environment: undefined },
    chooseRoot(settings),
    packageRoot,
    process.platform,
    process.arch,
  ];
  return keyOf(JSON.stringify(inputs));
}

function valuesKeyOf(variables: readonly string[], { environment }: ProjectSettings): string {
  const plain = { ...environment };
  return keyOf(...variables.map((name) => variableIn(plain, name) ?? ''));
}

export function saveSnapshot(
  store: Store,
  key: string,
  settings: ProjectSettings,
  snapshot: Snapshot,
  disk: DiskState,
  outside: string[],
): void {
  const { root, chosenBecause, indexesLooseFiles, isNarrowed, toolchains, problems, members, guessedIncludes, roots } =
    snapshot.projects;
  const { packed, uses } = packUnits(snapshot.units, members);
  const variables = variablesAskedFor();
  const content: Content = {
    variables,
    valuesKey: valuesKeyOf(variables, settings),
    disk,
    outside,
    projects: { root, chosenBecause, indexesLooseFiles, isNarrowed, toolchains, problems },
    members: members.map(packMember),
    guessedIncludes: [...(guessedIncludes ?? [])],
    roots: roots.state(),
    units: packed,
    refused: [...snapshot.refused],
  };
  store.saveSnapshot(key, JSON.stringify(content), uses);
}

function packMember(member: Member): PackedMember {
  const { name, projectFile, platform, configuration, compilerName, mayBeNewer, foldedCopies } = member;
  const roots = member.roots.map(({ file }) => file);
  return { name, projectFile, platform, configuration, compilerName, mayBeNewer, foldedCopies, roots };
}

export function readSnapshot(store: Store, key: string, settings: ProjectSettings): StoredSnapshot | undefined {
  const row = store.snapshot(key);
  if (!row) return undefined;
  const content: Content = parseStored(row.content);
  // Asking for them again also keeps them on the list for the next save.
  if (valuesKeyOf(content.variables, settings) !== content.valuesKey) return undefined;
  return {
    disk: content.disk,
    outside: content.outside,
    unpack: (load) => {
      const projects = unpackProjects(content, lazy(load));
      return {
        projects,
        units: unpackUnits(content.units, row.uses, projects.members, store),
        refused: content.refused,
      };
    },
  };
}

function unpackProjects({ projects, members, guessedIncludes, roots }: Content, real: () => Projects): Projects {
  return {
    members: members.map((member, i) => unpackMember(member, () => real().members[i] as Member)),
    guessedIncludes: new Set(guessedIncludes),
    roots: Roots.restored(roots),
    pascalFiles: () => real().pascalFiles(),
    looseFiles: () => real().looseFiles(),
    looseUnit: (file) => real().looseUnit(file),
    get libraryRoots() {
      return real().libraryRoots;
    },
    ...projects,
  };
}

function unpackMember({ roots, ...plain }: PackedMember, real: () => Member): Member {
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
