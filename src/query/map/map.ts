// A map of the workspace, for a reader who is new to it. Each list is cut, so its size does not grow with the
// workspace's. It goes by projects, `uses` clauses and a few declarations, and binds nothing.
import path from 'node:path';
import { cached, flatMapInTurn } from '../../base/collections.ts';
import { foldersUpFrom, isInside } from '../../base/paths.ts';
import type { Index, IndexedUnit, Project } from '../../indexer/index.ts';
import { type TestProject, testProjectsAmong } from '../impact/tests.ts';
import { ownUnits } from '../targets/declarations.ts';
import { displayPath } from '../targets/files.ts';
import { isVariant, merged } from '../targets/instances.ts';
import { isPackage } from '../targets/project-choice.ts';
import { type EntryPoint, entryPointOf } from './entry-point.ts';
import { type Folder, foldersOf, type MappedFile, roleByName } from './folders.ts';

const MOST_PROGRAMS = 8;
const MOST_HUBS = 16;
const MOST_FOLDERS = 20;
const OWN_PAPERS = /^(readme|licen[cs]e|copying)\b/i;

export interface MappedProject {
  project: Project;
  /** Undefined if its main source could not be read. */
  main: IndexedUnit | undefined;
  units: number;
  forms: number;
}

export interface WorkspaceMap {
  units: number;
  forms: number;
  /** The largest programs and libraries, those that are no samples first. */
  programs: (MappedProject & { entry: EntryPoint | undefined })[];
  otherPrograms: MappedProject[];
  packages: MappedProject[];
  samples: MappedProject[];
  tests: TestProject[];
  /** The units that most others use, with how many do. */
  hubs: { file: string; name: string; users: number }[];
  folders: Folder[];
  /** How many own files could not be indexed. */
  refused: number;
}

/** The folders above packages that have a readme or licence of their own, and hold none of the main program. */
function bundledFolders(
  index: Index,
  packages: readonly MappedProject[],
  program: MappedProject | undefined,
): string[] {
  if (!program) return [];
  const above = new Set(packages.flatMap(({ project }) => foldersUpFrom(path.dirname(project.projectFile))));
  return [...above]
    .filter((folder) => isInside(index.projects.root, folder) && !isInside(folder, program.project.projectFile))
    .filter((folder) => index.files.list(folder).some(({ name }) => OWN_PAPERS.test(name)));
}

/** Samples, tests and bundled libraries count only where there is nothing else, since they would outvote the product. */
function hubsAmong(
  units: readonly IndexedUnit[],
  files: ReadonlyMap<string, MappedFile>,
  bundled: readonly string[],
): WorkspaceMap['hubs'] {
  const isCore = ({ file }: IndexedUnit): boolean => {
    const mapped = files.get(file);
    const isBundled = bundled.some((folder) => isInside(folder, file));
    return mapped !== undefined && !mapped.isTest && !roleByName(mapped.shown) && !isBundled;
  };
  const users = new Map<string, Set<string>>();
  for (const unit of units.some(isCore) ? units.filter(isCore) : units) {
    for (const { file } of unit.kind === 'package' ? [] : unit.uses)
      if (file && files.has(file)) cached(users, file, () => new Set()).add(unit.file);
  }
  const names = new Map(units.map(({ file, name }) => [file, name]));
  const ranked = [...users].map(([file, { size }]) => ({ file, name: names.get(file) ?? '', users: size }));
  return ranked.sort((a, b) => b.users - a.users).slice(0, MOST_HUBS);
}

export async function mapOf(index: Index): Promise<WorkspaceMap> {
  const units = ownUnits(index).filter((unit) => !isVariant(unit));
  const withForm = new Set([...index.forms.candidates().values()].flat().map(({ file }) => file));
  const tests = testProjectsAmong(index, index.projects.all);
  const testProjects = new Set(tests.map(({ project }) => project));
  const all = new Map<Project, MappedProject>(
    index.projects.all.map((project) => [project, { project, main: undefined, units: 0, forms: 0 }]),
  );
  const files = new Map<string, MappedFile>();
  for (const [{ file, kind }, instances] of merged(units, (unit) => unit.file)) {
    const projects = [...new Set(instances.flatMap((unit) => unit.projects))];
    const hasForm = withForm.has(file);
    const isInProject = projects.length > 0;
    const isTest = isInProject && projects.every((project) => testProjects.has(project));
    if (kind === 'unit') files.set(file, { shown: displayPath(index, file), hasForm, isInProject, isTest });
    for (const mapped of projects.flatMap((project) => all.get(project) ?? [])) {
      if (file === mapped.project.roots[0]?.file)
        mapped.main = instances.find((unit) => unit.projects.includes(mapped.project));
      mapped.units += Number(kind === 'unit');
      mapped.forms += Number(hasForm);
    }
  }
  const others = [...all.values()]
    .filter(({ project }) => !testProjects.has(project))
    .sort((a, b) => b.units - a.units);
  const isSample = ({ project }: MappedProject): boolean =>
    roleByName(displayPath(index, project.projectFile)) !== undefined;
  const packages = others.filter(({ project }) => isPackage(project));
  const runnable = others.filter(({ project }) => !isPackage(project));
  const products = runnable.every(isSample) ? runnable : runnable.filter((one) => !isSample(one));
  const product = products.find((one) => !isSample(one));
  return {
    units: files.size,
    forms: withForm.size,
    programs: await flatMapInTurn(products.slice(0, MOST_PROGRAMS), async (program) => [
      { ...program, entry: program.main && (await entryPointOf(index, program.main)) },
    ]),
    otherPrograms: products.slice(MOST_PROGRAMS),
    packages,
    samples: products === runnable ? [] : runnable.filter(isSample),
    tests: tests.toSorted((a, b) => Number(!a.framework) - Number(!b.framework)),
    hubs: hubsAmong(units, files, bundledFolders(index, packages, product)),
    folders: foldersOf([...files.values()], MOST_FOLDERS),
    refused: index.units.refused.filter(({ origin }) => origin === 'own').length,
  };
}
