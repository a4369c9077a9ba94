// What it takes to build a project with a real compiler. Plain data, made only when a build asks for it.
import type { StudioInstallation } from './delphi/installations.ts';
import type { Target } from './platforms.ts';

export type Recipe = FpcRecipe | DelphiRecipe;

interface Shared {
  /** The project files of what must be built before it. */
  dependencies: string[];
  /** What the IDE's build would run beside the compiler, for people. */
  events: string[];
  /** Where the IDE's build puts the program. It need not exist. */
  outputFolder: string;
  /** Where the IDE starts the program, if the project names a folder that exists. */
  runFolder: string | undefined;
}

/** One run of Free Pascal. */
export interface FpcStep {
  /** The folder of its project file, to which the paths in `args` are relative. */
  folder: string;
  args: readonly string[];
  /** The `-Fu` and `-Fi` of `args`, as spelled on the disk. */
  unitFolders: readonly string[];
  includeFolders: readonly string[];
}

export interface FpcPackage extends FpcStep {
  name: string;
  file: string;
  /** The files of the units that it lists. */
  units: string[];
  /** The `.lpk` files that it needs, directly or not. */
  requires: string[];
  /** Where the Lazarus installation has its compiled units, if it does. */
  installedIn: string | undefined;
}

export interface FpcRecipe extends Shared, FpcStep {
  compiler: 'fpc';
  target: Target;
  /** In dependency order. If the project is itself a package, it is the last. */
  packages: FpcPackage[];
  missingPackages: string[];
  /** Where the compiler of the installation may be, if it is not on the PATH. */
  programFolders: string[];
}

export interface DelphiRecipe extends Shared {
  compiler: 'delphi';
  studio: StudioInstallation | undefined;
  otherStudios: StudioInstallation[];
  /** The installation's own targets file. */
  vendorTargets: string | undefined;
  /** The properties that choose its configuration and platform. */
  selectors: Record<string, string>;
  /** The evaluated properties of its project file, or their equivalent if it has none. */
  properties: Record<string, string>;
  /** Those of the project, the framework and the command line. */
  defines: string[];
  /** Whether the command line adds defines to the project's. */
  addsDefines: boolean;
  unitFolders: readonly string[];
  includeFolders: readonly string[];
  /** The `.pas` files that the project names for its units. */
  units: string[];
  resourceScripts: string[];
  /** MSBuild can be given the project file itself: it leads to the vendor's targets, and to no others. */
  isPlain: boolean;
  /** What of the project file could not be evaluated, for people. */
  faults: string[];
  /** Where the developer's own builds leave the `.dcu` files of this configuration. */
  dcuFolders: readonly string[];
}
