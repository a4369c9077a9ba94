// The result of loading a workspace's project files. All paths are absolute and spelled as on the disk.

import type { Encoding } from '../../base/encoding/encoding.ts';
import type { Environment } from '../../base/environment.ts';
import type { Assumptions, Compiler, Switches } from '../language/dialect.ts';
import type { RegisteredStudio } from './delphi/registry.ts';

import type { Recipe } from './recipe.ts';
import type { Roots } from './roots.ts';

/** The options of the command line and of `pasgraph.json` that decide what is indexed. */
export interface ProjectSettings {
  /** Where discovery starts, and what relative paths are relative to. */
  workingFolder: string;
  project?: string;
  also: string[];
  /** Globs from the root, for the projects and loose files to index. None means all. */
  include?: string[];
  /** Globs from the root, for what is treated as if git ignored it. */
  exclude?: string[];
  platform?: string;
  config?: string;
  defines: string[];
  studio?: string;
  libraries: string[];
  light: string[];
  encoding?: string;
  environment: Environment;
  /** From `rememberedStudioRegistry`. Loading never reads the registry itself. */
  registry?: readonly RegisteredStudio[];
  /** From `rememberedAnsiCodePage`; absent except on Windows. */
  ansiCodePage?: string;
}

/** Loads the whole repository beside what the settings choose. */
export interface Widening {
  top: string;
  /** Its sources and project files. */
  files: readonly string[];
  /** The sources that must be indexed, even as library code or for another Delphi version. */
  needed: readonly string[];
}

/** `builtin` is one of the partial declarations in `library/`. */
export type Origin = 'own' | 'library' | 'builtin';

/** One set of compiler options. A project has one; so has each package or toolchain that it takes units from. */
export interface BuildContext {
  compiler: Compiler;
  /** By upper-case name, predefined symbols included. The value is a Free Pascal macro's text, and empty otherwise. */
  defines: ReadonlyMap<string, string>;
  switches: Switches;
  /** Only a variant has any. */
  assumed?: Assumptions | undefined;
  /** For files without a BOM. */
  encoding: Encoding;
  /** True for a library's context whose units cannot use any own unit. */
  isApart?(): boolean;
  /** A quick superset of what `findUnit` gives, which may leave out the toolchain's units. */
  unitsMeantBy?(name: string, usingFile: string, inPath?: string): readonly UnitSource[];
  /** Resolves a `uses` entry in `usingFile`. The same arguments always give the same object. */
  findUnit(name: string, usingFile: string, inPath?: string): UnitSource | undefined;
  findInclude(written: string, includingFile: string): string | undefined;
  /** Looks in one folder alone, so every context gives the same. */
  findIncludeIn(folder: string, written: string): string | undefined;
}

/** Another configuration than the chosen one, as its differences from that. It is plain data. */
export interface Variant {
  platform?: string | undefined;
  configuration?: string | undefined;
  compiler?: Pick<Compiler, 'family' | 'version'> | undefined;
  /** The defines that are given or withheld, by upper-case name. */
  defines?: Readonly<Record<string, boolean>> | undefined;
  /** See `Assumptions`. */
  assumed?: Assumptions | undefined;
  /** A unit is read without its imports. That is quick, and enough to list its declarations. */
  isAlone?: true | undefined;
}

/** The other ways to compile one project, or the loose files of one folder. */
export interface VariantSpace {
  /** Its enabled platforms times its configurations, or its build modes; less the chosen one. */
  declared(): readonly Variant[];
  optionsOf(file: string): UnitOptions;
  /** The unit, whether or not the project uses it in that variant. */
  sourceIn(file: string, variant: Variant): UnitSource;
  rootsIn(variant: Variant): UnitSource[];
}

/** The options that one unit can have, for a search among them. */
export interface UnitOptions extends Pick<VariantSpace, 'declared'> {
  /** Every other platform and compiler, nearest first. Each changes one thing, but another compiler brings a platform. */
  toolsets(): readonly Variant[];
  /** Whether some compiler defines this upper-case name by itself. */
  isPredefined(name: string): boolean;
  /** Quick, as it reads no project file for a platform that is not enabled. Undefined if there is no such compiler. */
  in(variant: Variant): Pick<BuildContext, 'compiler' | 'defines'> | undefined;
}

export interface UnitSource {
  file: string;
  origin: Origin;
  /** The options that this unit is compiled with, and in which its own `uses` resolve. */
  context: BuildContext;
  /** It is on no search path, and was taken from the workspace by its name alone. */
  guessed?: true;
}

/** What a project file asks of the compiler, for its platform and configuration. For people: lookups use the context. */
interface BuildSettings {
  configurations: readonly string[];
  defines: readonly string[];
  unitPaths: readonly string[];
  includePaths: readonly string[];
  /** Whether the paths are folders on the disk, and not the entries as evaluated. */
  areResolved: boolean;
  /** The entries of both paths that lead to no folder. */
  absentPaths: readonly string[];
  namespaces: readonly string[];
  aliases: readonly string[];
}

export interface Project {
  /** Unique in the workspace. */
  name: string;
  projectFile: string;
  platform: string;
  configuration: string;
  /** For people: `Delphi 12`, `Free Pascal 3.2.2`. */
  compilerName: string;
  /** The compiler version is only the project file's hint; a newer Delphi may well be compiling it. */
  mayBeNewer?: boolean;
  settings: BuildSettings;
  /** The main source first; then the units that the project file lists and builds even if nothing uses them. */
  roots: UnitSource[];
  /** Project files for other Delphi versions that this project stands for. */
  foldedCopies: string[];
  /** Throws FileRefused for a project file that no compiler would take. */
  recipe(): Recipe;
}

export interface ProjectProblem {
  kind:
    | 'no-project'
    | 'malformed-project'
    | 'missing-file'
    | 'unset-variable'
    | 'missing-package'
    | 'no-toolchain'
    | 'outside-link'
    | 'ignored-setting'
    | 'unmatched-glob'
    | 'empty-submodule'
    | 'partial-search';
  file?: string;
  /** The variable, package or file that the problem concerns. */
  subject: string;
  message: string;
  remedy: string;
}

export interface Projects {
  root: string;
  /** How the root and the projects were chosen, in one sentence. */
  chosenBecause: string;
  all: Project[];
  /** Where source text may be read. */
  roots: Roots;
  /** The `.pas`, `.pp` and `.inc` files below the root, less ignored and backup folders. Walks the tree on first use. */
  pascalFiles(): string[];
  /** Whether units that no project uses belong in the index: not so with `--project FILE`. */
  indexesLooseFiles: boolean;
  /** The `pascalFiles` that belong in the index even if no project uses them. */
  looseFiles(): string[];
  /** Whether `include` or `exclude` is set. */
  isNarrowed: boolean;
  /** A file that no project uses, with the options of the nearest project. */
  looseUnit(file: string): UnitSource;
  /** Of the project with this project file, or of a file that no project uses. */
  variantsOf(owner: { projectFile: string } | { looseFile: string }): VariantSpace;
  /** Library units to index even if nothing uses them, so that questions about the library work. */
  libraryRoots: UnitSource[];
  /** Where the standard library comes from, one line each, for people. */
  toolchains: string[];
  problems: ProjectProblem[];
  /** The include files that `findInclude` has so far taken from the workspace by their name alone. */
  guessedIncludes?: ReadonlySet<string>;
}

/** The `uses` or `contains` entries and the `requires` of a main source, which only the preprocessor can read. */
export type MainSourceReader = (
  file: string,
  context: Omit<BuildContext, 'findUnit'>,
) => { units: { name: string; path?: string }[]; requires: string[] };
