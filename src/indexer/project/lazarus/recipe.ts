// Puts a Lazarus project and its packages in the order, and the form, in which Free Pascal can build them.
import path from 'node:path';
import { reachableFrom } from '../../../base/collections.ts';
import { extensionOf, isInside, withSlashes } from '../../../base/paths.ts';
import type { LoadState } from '../load-state.ts';
import type { FpcPackage, FpcRecipe, FpcStep } from '../recipe.ts';
import type { FpcContext } from './fpc-context.ts';
import type { Installation } from './installation.ts';
import { type PackageDescription, readLpkUnits } from './lazarus-files.ts';

/** A package as it is built for one variant. */
export interface BuiltPackage {
  file: string;
  description: PackageDescription;
  requires: () => BuiltPackage[];
  context: () => FpcContext;
  /** With absolute paths. */
  usageArgs: string[];
  /** The package is the user's own code, or the project gives it other defines. */
  isAltered: boolean;
  /** Where Lazarus compiles it to. */
  unitOutput: () => string | undefined;
}

export interface LazarusProject {
  file: string;
  context: FpcContext;
  events: string[];
  /** The packages that the project requires, or the package itself if the project is one. */
  packages: BuiltPackage[];
  /** These two are as written, with their macros expanded. */
  product?: string | undefined;
  runFolder?: string | undefined;
}

export function fpcRecipe(
  state: LoadState,
  installation: Installation,
  project: LazarusProject,
  missing: ReadonlyMap<string, ReadonlySet<string>>,
): FpcRecipe {
  const ordered = requiredFirst(project.packages);
  const packages = ordered.map((each): FpcPackage => {
    const required = reachableFrom(each.requires(), (other) => other.requires());
    // Installed units fit only the packages that they were compiled against.
    const fits = [each, ...required].every((other) => isShipped(installation, other));
    return {
      ...stepOf(each.context()),
      name: each.description.name,
      file: each.file,
      units: readLpkUnits(state.disk, each.file).flatMap(
        (unit) => state.disk.findFile(path.dirname(each.file), unit) ?? [],
      ),
      requires: required.map(({ file }) => file),
      installedIn: fits ? installedUnits(state, each) : undefined,
    };
  });
  const files = packages.map(({ file }) => file);
  const compiled = ordered.filter((_, index) => !packages[index]?.installedIn);
  const folder = path.dirname(project.file);
  return {
    compiler: 'fpc',
    outputFolder: path.resolve(folder, path.dirname(withSlashes(project.product ?? ''))),
    runFolder: project.runFolder ? state.disk.findFolder(folder, project.runFolder) : undefined,
    ...stepOf(project.context),
    target: project.context.build.target,
    packages,
    dependencies: files.filter((file) => file !== project.file),
    events: [...new Set([...project.events, ...compiled.flatMap(({ description }) => description.settings.events)])],
    missingPackages: [...new Set([project.file, ...files].flatMap((file) => [...(missing.get(file) ?? [])]))],
    programFolders: installation.programFolders(),
  };
}

function stepOf({ build: { folder, args }, options: { unitFolders, includeFolders } }: FpcContext): FpcStep {
  return { folder, args, unitFolders, includeFolders };
}

function requiredFirst(packages: readonly BuiltPackage[], seen = new Set<BuiltPackage>()): BuiltPackage[] {
  return packages.flatMap((each) => (seen.has(each) ? [] : [...requiredFirst(each.requires(), seen.add(each)), each]));
}

/** Outside the installation, compiled units may be older than their sources. */
function isShipped(installation: Installation, { file, isAltered }: BuiltPackage): boolean {
  const lazarus = installation.lazarus();
  return !isAltered && lazarus !== undefined && isInside(lazarus, file);
}

function installedUnits({ disk }: LoadState, { file, unitOutput }: BuiltPackage): string | undefined {
  const written = unitOutput();
  const folder = written ? disk.findFolder(path.dirname(file), written) : undefined;
  return folder && disk.list(folder).some(({ name }) => extensionOf(name) === '.ppu') ? folder : undefined;
}
