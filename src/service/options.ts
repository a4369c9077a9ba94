// The one table of options, shared by the command line and pasgraph.json. It loads nothing, so that --help is quick.

/** Paths are absolute, or relative to the working folder. */
export interface Options {
  project?: string;
  also?: string[];
  include?: string[];
  exclude?: string[];
  platform?: string;
  config?: string;
  define?: string[];
  studio?: string;
  library?: string[];
  light?: string[];
  noLight?: boolean;
  groups?: string;
  encoding?: string;
  cacheDir?: string;
  buildDir?: string;
  dataDir?: string;
  log?: string;
  debugger?: string;
  readonly?: boolean;
}

/** Only flags can set these. */
export interface HttpOptions {
  /** 0 picks a free one. */
  port: number;
  host: string;
  allowedHosts: string[];
  allowRun: boolean;
  /** In seconds. */
  sessionTimeout: number;
}

export interface OptionSpec {
  key: keyof Options;
  /** Without its dashes. */
  flag: string;
  /** What the value is called in the help. An option without one is a switch. */
  value?: string;
  help: string;
  repeats?: true;
  isPath?: true;
  /** It names a program to run, which a repository's pasgraph.json must not choose. */
  isFlagOnly?: true;
  choices?: string[];
  /** Another name for it in pasgraph.json. */
  plural?: string;
}

export const NO_LOG = 'none';

const SPECS: Record<keyof Options, Omit<OptionSpec, 'key' | 'flag'>> = {
  project: {
    value: 'path',
    isPath: true,
    help: 'a .groupproj, .dproj, .dpr, .dpk, .bdsproj, .lpg, .lpi, .lpk, .lpr or folder (default: discovered)',
  },
  also: { value: 'file', isPath: true, repeats: true, help: 'another project, as a member' },
  include: { value: 'glob', repeats: true, help: 'index only these projects and files, and the units that they use' },
  exclude: {
    value: 'glob',
    repeats: true,
    help: 'leave out these projects, files and folders, unless a member uses them',
  },
  platform: { value: 'name', help: "override every member's platform" },
  config: { value: 'name', help: "override every member's configuration" },
  define: { value: 'name', repeats: true, plural: 'defines', help: 'add a define' },
  studio: {
    value: 'version',
    help: 'RAD Studio version, such as 23.0, or none (default: $BDS, the newest installed, or built-in declarations)',
  },
  library: {
    value: 'dir',
    isPath: true,
    repeats: true,
    plural: 'libraries',
    help: 'library sources to resolve against',
  },
  light: {
    value: 'dir',
    isPath: true,
    repeats: true,
    help: 'treat a tree as library: its bodies are bound only when a question needs them',
  },
  noLight: { help: 'bind library bodies up front' },
  groups: {
    value: 'mode',
    choices: ['shared', 'strict'],
    help: "either way, answers are exact for each member's own defines",
  },
  encoding: {
    value: 'name',
    help: "code page of source files without a BOM (default: the project's, else Windows's for Delphi, else a guess)",
  },
  cacheDir: { value: 'dir', isPath: true, help: "where the index is kept (default: the user's cache folder)" },
  buildDir: { value: 'dir', isPath: true, help: "where a compiler's output goes" },
  dataDir: { value: 'dir', isPath: true, help: "where the undo journal is kept (default: the user's data folder)" },
  log: { value: 'file', isPath: true, help: `the log file, or "${NO_LOG}" (default: pasgraph.log beside the index)` },
  debugger: {
    value: 'path',
    isPath: true,
    isFlagOnly: true,
    help: 'a debug adapter (default: gdb 14 or later on the PATH)',
  },
  readonly: { help: 'offer no tool that writes or runs anything' },
};

export const OPTIONS: readonly OptionSpec[] = (Object.keys(SPECS) as (keyof Options)[]).map((key) => {
  return { key, flag: key.replace(/[A-Z]/g, '-$&').toLowerCase(), ...SPECS[key] };
});
