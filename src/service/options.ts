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
  choices?: string[];
  /** Another name for it in pasgraph.json. */
  plural?: string;
}

export const NO_LOG = 'none';

export const OPTIONS: readonly OptionSpec[] = [
  {
    key: 'project',
    flag: 'project',
    value: 'path',
    isPath: true,
    help: 'a .groupproj, .dproj, .dpr, .dpk, .bdsproj, .lpg, .lpi, .lpk, .lpr or folder (default: discovered)',
  },
  { key: 'also', flag: 'also', value: 'file', isPath: true, repeats: true, help: 'another project, as a member' },
  {
    key: 'include',
    flag: 'include',
    value: 'glob',
    repeats: true,
    help: 'index only these projects and files, and the units that they use',
  },
  {
    key: 'exclude',
    flag: 'exclude',
    value: 'glob',
    repeats: true,
    help: 'leave out these projects, files and folders, unless a member uses them',
  },
  { key: 'platform', flag: 'platform', value: 'name', help: "override every member's platform" },
  { key: 'config', flag: 'config', value: 'name', help: "override every member's configuration" },
  { key: 'define', flag: 'define', value: 'name', repeats: true, plural: 'defines', help: 'add a define' },
  {
    key: 'studio',
    flag: 'studio',
    value: 'version',
    help: 'RAD Studio version, such as 23.0, or none (default: $BDS, the newest installed, or built-in declarations)',
  },
  {
    key: 'library',
    flag: 'library',
    value: 'dir',
    isPath: true,
    repeats: true,
    plural: 'libraries',
    help: 'library sources to resolve against',
  },
  {
    key: 'light',
    flag: 'light',
    value: 'dir',
    isPath: true,
    repeats: true,
    help: 'treat a tree as library: its bodies are bound only when a question needs them',
  },
  { key: 'noLight', flag: 'no-light', help: 'bind library bodies up front' },
  {
    key: 'groups',
    flag: 'groups',
    value: 'mode',
    choices: ['shared', 'strict'],
    help: "either way, answers are exact for each member's own defines",
  },
  {
    key: 'encoding',
    flag: 'encoding',
    value: 'name',
    help: "code page of source files without a BOM (default: the project's, else Windows's for Delphi, else a guess)",
  },
  {
    key: 'cacheDir',
    flag: 'cache-dir',
    value: 'dir',
    isPath: true,
    help: "where the index is kept (default: the user's cache folder)",
  },
  { key: 'buildDir', flag: 'build-dir', value: 'dir', isPath: true, help: "where a compiler's output goes" },
  {
    key: 'dataDir',
    flag: 'data-dir',
    value: 'dir',
    isPath: true,
    help: "where the undo journal is kept (default: the user's data folder)",
  },
  {
    key: 'log',
    flag: 'log',
    value: 'file',
    isPath: true,
    help: `the log file, or "${NO_LOG}" (default: pasgraph.log beside the index)`,
  },
  { key: 'readonly', flag: 'readonly', help: 'offer no tool that writes or runs anything' },
];
