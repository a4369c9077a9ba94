// The project layer's entry point: from settings to projects, each with the context that its units are compiled in.

import path from 'node:path';
import { groupBy, lazy, sameName } from '../../base/collections.ts';
import { SettingsError } from '../../base/errors.ts';
import { isKind, isPascalSource } from '../../base/file-kinds.ts';
import { extensionOf, isInside } from '../../base/paths.ts';
import { someOf } from '../../base/words.ts';
import type { Disk } from '../source/disk.ts';
import { Compilers } from './compilers.ts';
import type { LoadedProject } from './context.ts';
import { DelphiProjects } from './delphi/projects.ts';
import { describeInstallation, describeStudio, type Studio } from './delphi/studio.ts';
import { chooseRoot, topOf } from './discovery.ts';
import { FileTree } from './file-tree.ts';
import { Installation } from './lazarus/installation.ts';
import { readLpg } from './lazarus/lazarus-files.ts';
import { LazarusProjects, type LazarusSetup } from './lazarus/projects.ts';
import { LoadState } from './load-state.ts';
import type { MainSourceReader, Project, ProjectSettings, Projects, Variant, Widening } from './model.ts';
import { choosePlatform, delphiPlatformNamed, targetName, WIN32 } from './platforms.ts';
import { withoutExtension } from './project-files.ts';
import type { Roots } from './roots.ts';
import { reportSearch } from './search-gaps.ts';
import { type Selection, selectProjects, withAllProjects } from './selection.ts';
import { variantSpaces } from './variants.ts';

/** The files of one lower-case name. */
type FileFinder = (fileName: string) => readonly string[];

export interface LoadOptions {
  widening?: Widening | undefined;
  /** Told the sources that were found below the root, before any project file is read. */
  onSources?: (files: readonly string[], roots: Roots) => void;
}

/** Throws SettingsError for a setting that is wrong. Whatever is wrong in a file becomes one of `problems`. */
export function loadProjects(
  given: ProjectSettings,
  disk: Disk,
  readMainSource: MainSourceReader,
  { widening, onSources }: LoadOptions = {},
): Projects {
  const { root, reason, repository, workingFolder } = chooseRoot(given);
  const settings = { ...given, workingFolder };
  const state = new LoadState(settings, disk, root, repository);
  const platform = settings.platform === undefined ? undefined : choosePlatform(settings.platform);
  const delphi = new DelphiProjects(state, platform?.delphi, readMainSource);
  const selected = selectProjects(state, (file) =>
    extensionOf(file) === '.lpg' ? readLpg(disk, file) : delphi.readGroup(file),
  );
  onSources?.(selected.tree.files().filter(isPascalSource), state.roots);
  const selection = widening ? withAllProjects(state, selected, widening) : selected;
  const anywhere = groupBy(widening?.files ?? [], (file) => path.basename(file).toLowerCase());
  const orAnywhere =
    (find: FileFinder): FileFinder =>
    (fileName) =>
      find(fileName).length > 0 ? find(fileName) : (anywhere.get(fileName) ?? []);
  const setup: LazarusSetup = {
    target: platform?.fpc,
    projectFiles: [...selection.projects.keys()],
    workspaceFiles: orAnywhere((fileName) => selection.tree.named(fileName)),
    builtinUnit: (name, target) =>
      delphi.newestLibrary(delphiPlatformNamed(targetName(target)) ?? WIN32).unitOnPath(name),
  };
  const lazarus = new LazarusProjects(state, setup);
  const compilers = new Compilers(state, delphi, lazarus);
  const compilersFor = (variant: Variant): Compilers => {
    const other = state.forVariant(variant.configuration);
    const choice = variant.platform === undefined ? platform : choosePlatform(variant.platform);
    return new Compilers(
      other,
      new DelphiProjects(other, choice?.delphi ?? platform?.delphi, readMainSource, delphi),
      new LazarusProjects(other, { ...setup, target: choice?.fpc, chosen: lazarus }),
    );
  };

  const projects = loadSelected(selection, compilers);
  for (const { projectFile, rootFiles, context } of projects) {
    for (const folder of context.options.unitFolders) state.ownFolders.add(folder);
    state.roots.add([projectFile, ...rootFiles].map((file) => path.dirname(file)));
    if (rootFiles[0]) state.mainSources.add(rootFiles[0]);
  }
  const usesFpc = projects.some(({ context }) => context.compiler.family === 'fpc');
  const delphiProjects = projects.filter(({ context }) => context.compiler.family === 'delphi');
  const usesDelphi = delphiProjects.length > 0 || !usesFpc;
  const toolchains = [
    ...state.libraries.map((tree) => `Library: ${tree.top}`),
    ...(usesDelphi ? [describeStudio(delphi.studio)] : []),
    ...(usesFpc ? lazarus.describeToolchains() : []),
    ...unusedToolchains(state, delphi.studio, { usesDelphi, usesFpc }),
  ];
  state.namesakes = orAnywhere(namesakeFinder(state, selection, projects));
  checkConfiguration(state, projects);
  if (platform && !platform.delphi) reportIgnored(state, `--platform ${settings.platform}`, delphiProjects);
  reportSearch(state, selection, projects.length);

  const sourcesAmong = (files: readonly string[]): string[] => [
    ...new Set(files.filter((file) => isKind(file, 'unit', 'include')).map((file) => state.links.canonical(file))),
  ];
  const looseFiles = (): string[] => {
    if (widening)
      return [...widening.files.filter((file) => state.originOf(file, 'own') === 'own'), ...widening.needed];
    return selection.named === undefined ? selection.tree.files().filter((file) => state.admits(file)) : [];
  };
  const libraryRoots = lazy(() => [
    ...(usesDelphi ? delphi.builtinUnits() : []),
    ...(projects.length === 0 ? delphi.mainLibrary().givenUnits() : []),
  ]);
  return {
    root,
    chosenBecause: `The root is ${reason}; ${describeProjects(state, selection)}.`,
    all: namedProjects(state, selection, projects),
    roots: state.roots,
    pascalFiles: () => sourcesAmong(selection.tree.files()),
    indexesLooseFiles: selection.named === undefined,
    looseFiles: () => sourcesAmong(looseFiles()),
    isNarrowed: state.isNarrowed,
    looseUnit: (file) =>
      (isInside(state.builtins.top, file) ? delphi.mainLibrary() : compilers.looseContext(file, projects)).sourceOf(
        file,
      ),
    variantsOf: variantSpaces(compilers, projects, compilersFor),
    get libraryRoots() {
      return libraryRoots();
    },
    toolchains,
    problems: state.problems,
    guessedIncludes: state.guessedIncludes,
  };
}

/** A main source that a project file names is no project of its own, so the project files are read first. */
function loadSelected({ projects, required }: Selection, compilers: Compilers): LoadedProject[] {
  const files = [...projects.keys()];
  const load = (file: string): LoadedProject | [] => compilers.load(file) ?? [];
  const described = files.filter((file) => !isKind(file, 'main')).flatMap(load);
  const claimed = new Set(described.map((project) => project.rootFiles[0]));
  const bare = files.filter((file) => isKind(file, 'main') && (required.has(file) || !claimed.has(file))).flatMap(load);
  const loaded = new Map([...described, ...bare].map((project) => [project.projectFile, project]));
  return files.flatMap((file) => loaded.get(file) ?? []);
}

function namedProjects(state: LoadState, selection: Selection, projects: LoadedProject[]): Project[] {
  const names = uniqueNames(projects.map(({ projectFile }) => state.shown(projectFile)));
  return projects.map(({ context, isPackage, rootFiles, declaredVariants, ...project }, index) => ({
    name: names[index] as string,
    roots: rootFiles.map((file) => context.sourceOf(file)),
    foldedCopies: selection.projects.get(project.projectFile) ?? [],
    ...project,
  }));
}

/** The shortest of `Demo`, `Demo.lpi`, `basic/Demo`, `basic/Demo.lpi` and so on that matches no other file. */
function uniqueNames(files: string[]): string[] {
  const choices = files.map((file) => {
    const parts = file.split(/[\\/]/);
    return parts.map((_, index) => parts.slice(-index - 1).join('/')).flatMap((name) => [withoutExtension(name), name]);
  });
  const users = groupBy(choices.flat(), (name) => name.toLowerCase());
  return files.map(
    (file, index) => choices[index]?.find((name) => users.get(name.toLowerCase())?.length === 1) ?? file,
  );
}

/** Where a unit or include that is on no search path may be taken from. */
function namesakeFinder(state: LoadState, { named, tree }: Selection, projects: LoadedProject[]): FileFinder {
  if (named === undefined) {
    const { disk, excluded, roots } = state;
    const top = topOf({ root: tree.top, repository: state.repository });
    const whole = top === tree.top ? tree : new FileTree(disk, top, { ignoresFrom: top, excluded, roots });
    return (fileName) => (tree.named(fileName).length > 0 ? tree : whole).named(fileName);
  }
  if (!isKind(named, 'group') && projects.length < 2) return () => [];
  const folders = new Set(
    projects.flatMap(({ context: { options } }) => [...options.unitFolders, ...options.includeFolders]),
  );
  return (fileName) => [...folders].flatMap((folder) => state.findIn([folder], [fileName]) ?? []);
}

/** One line, or none. */
function unusedToolchains(state: LoadState, studio: Studio, uses: { usesDelphi: boolean; usesFpc: boolean }): string[] {
  const studios = [...(studio.installation && !uses.usesDelphi ? [studio.installation] : []), ...studio.others];
  const free = uses.usesFpc ? undefined : new Installation(state);
  const found = [
    ...studios.map(describeInstallation),
    free?.fpc() && `Free Pascal ${free.version().join('.')} in ${free.fpc()}`,
    free?.lazarus() && `Lazarus in ${free.lazarus()}`,
  ].filter(Boolean);
  const hint = uses.usesDelphi && studios.length > 0 ? ' (--studio chooses)' : '';
  return found.length > 0 ? [`Also installed${hint}: ${found.join('; ')}`] : [];
}

function checkConfiguration(state: LoadState, projects: LoadedProject[]): void {
  const { config } = state.settings;
  if (config === undefined || projects.length === 0) return;
  const unaware = projects.filter(({ settings }) => !settings.configurations.some((name) => sameName(name, config)));
  if (unaware.length === projects.length) {
    const known = [...new Set(projects.flatMap(({ settings }) => settings.configurations))];
    throw new SettingsError(`Unknown configuration ${config}. Known: ${known.join(', ') || 'none'}.`, config);
  }
  reportIgnored(state, `--config ${config}`, unaware);
}

function reportIgnored(state: LoadState, setting: string, projects: LoadedProject[]): void {
  if (projects.length === 0) return;
  const names = projects.map(({ projectFile }) => path.basename(projectFile));
  state.report({
    kind: 'ignored-setting',
    subject: setting,
    message: `${setting} is not known to ${someOf(names, 3)}; their own defaults apply.`,
    remedy: 'Name the members that it is meant for with --project and --also.',
  });
}

function describeProjects(state: LoadState, { named, tree, projects }: Selection): string {
  const globs = Object.entries({ include: state.included.written, exclude: state.excluded.written })
    .filter(([, written]) => written.length > 0)
    .map(([key, written]) => `${key} ${written.join(', ')}`);
  const narrowed = globs.length > 0 ? `, narrowed by ${globs.join(' and ')}` : '';
  const also = narrowed + (state.settings.also.length > 0 ? ', and from --also' : '');
  if (named) return `the members come from ${state.shown(named)}${also}`;
  const folded = [...projects.values()].reduce((count, copies) => count + copies.length, 0);
  const copies = folded > 0 ? ', with copies for other Delphi versions folded into the newest' : '';
  return `the members come from the projects below ${tree.top === state.root ? 'it' : state.shown(tree.top)}${copies}${also}`;
}
