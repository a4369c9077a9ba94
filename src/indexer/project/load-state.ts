// What the readers of all project files share during one load: settings, folders, origins and problems.
import path from 'node:path';
import { cached, firstOf } from '../../base/collections.ts';
import { encodingNamed } from '../../base/encoding/decode.ts';
import { DEFAULT_ENCODING, declaredEncoding, type Encoding } from '../../base/encoding/encoding.ts';
import { byLowerCaseName } from '../../base/environment.ts';
import { FileRefused, orRefusal, SettingsError } from '../../base/errors.ts';
import { isInside, lastPartOf, nearestFile, partsBelow, portablePath, withSlashes } from '../../base/paths.ts';
import { realPathOf } from '../../base/real-path.ts';
import { packageRoot } from '../../package-root.ts';
import type { Disk, FolderEntry } from '../source/disk.ts';
import { topOf } from './discovery.ts';
import { FileTree } from './file-tree.ts';
import { Globs } from './globs.ts';
import { Links } from './links.ts';
import type { Origin, ProjectProblem, ProjectSettings, UnitSource } from './model.ts';
import { Roots } from './roots.ts';

export const BUILTIN_FOLDER = path.join(packageRoot, 'library');
const THIRD_PARTY_FOLDER = path.join(BUILTIN_FOLDER, 'third-party');

interface Listing {
  /** The files, by lower-case name. */
  names: Map<string, string>;
  hasDottedUnit: boolean;
}

function listingOf(entries: readonly FolderEntry[]): Listing {
  const files = entries.flatMap(({ name, isFolder }) => (isFolder ? [] : name));
  return {
    names: new Map(files.map((name) => [name.toLowerCase(), name])),
    hasDottedUnit: files.some((name) => /\..*\.pas$/i.test(name)),
  };
}

export class LoadState {
  readonly problems: ProjectProblem[] = [];
  /** By lower-case name, as Windows and MSBuild compare them. */
  readonly environment: ReadonlyMap<string, string>;
  readonly libraries: readonly FileTree[];
  readonly builtins: FileTree;
  readonly roots: Roots;
  readonly links: Links;
  /** From `--encoding`. */
  private readonly encoding: string | undefined;
  readonly included: Globs;
  readonly excluded: Globs;
  /** The projects' main sources. Their `in` paths are trusted like a project file's paths. */
  readonly mainSources = new Set<string>();
  readonly guessedIncludes = new Set<string>();
  /** The folders on the projects' search paths. */
  readonly ownFolders = new Set<string>();
  /** The workspace's files of one lower-case name, for units and includes that are on no search path. */
  namesakes: (fileName: string) => readonly string[] = () => [];

  private readonly libraryFolders: readonly string[];
  private readonly toolchainFolders: string[] = [];
  private readonly origins = new Map<string, Origin>();
  private readonly listings = new Map<string, Listing>();
  private readonly reported = new Set<string>();

  constructor(
    readonly settings: ProjectSettings,
    readonly disk: Disk,
    readonly root: string,
    readonly repository: string | undefined,
  ) {
    const top = topOf({ root, repository });
    this.roots = new Roots([...new Set([root, top])].flatMap((folder) => realPathOf(folder) ?? []));
    this.links = new Links(top);
    this.environment = byLowerCaseName(settings.environment);
    const libraries = settings.libraries.map((written) => this.settingFolder('--library', written));
    this.libraries = libraries.map((folder) => new FileTree(disk, folder));
    const folders = [...libraries, ...settings.light.map((written) => this.settingFolder('--light', written))];
    this.libraryFolders = [...new Set([...folders, ...folders.map((folder) => this.links.canonical(folder))])];
    this.included = new Globs(root, settings.include ?? []);
    this.excluded = new Globs(root, settings.exclude ?? []);
    this.builtins = new FileTree(disk, BUILTIN_FOLDER);
    this.roots.add([...this.libraryFolders, this.builtins.top]);
    this.encoding = settings.encoding === undefined ? undefined : settingEncoding(settings.encoding);
  }

  /** For reading the projects again. What that reports, or would add to the roots, is dropped with it. */
  forVariant(config = this.settings.config): LoadState {
    const state = new LoadState({ ...this.settings, config }, this.disk, this.root, this.repository);
    const { libraries, builtins, links, mainSources, ownFolders, namesakes, toolchainFolders, listings } = this;
    const shared = { libraries, builtins, links, mainSources, ownFolders, namesakes, toolchainFolders, listings };
    return Object.assign(state, shared);
  }

  /** `codePage` is what the project file declares. */
  encodingFor(family: 'delphi' | 'fpc', codePage?: string): Encoding {
    const declared = declaredEncoding(this.encoding ?? (codePage && encodingNamed(codePage)));
    const { ansiCodePage } = this.settings;
    const system = family === 'delphi' && ansiCodePage && encodingNamed(ansiCodePage);
    return declared ?? (system ? { name: system, basis: 'system' } : DEFAULT_ENCODING);
  }

  get isNarrowed(): boolean {
    return this.included.written.length + this.excluded.written.length > 0;
  }

  /** Whether `include` and `exclude` allow the file as a project or a loose unit. */
  admits(file: string): boolean {
    return !this.excluded.cover(file) && (this.included.written.length === 0 || this.included.cover(file));
  }

  /** Keeps one problem for each kind and subject. */
  report(problem: ProjectProblem): void {
    const key = `${problem.kind} ${problem.subject.toLowerCase()}`;
    if (!this.reported.has(key)) this.problems.push(problem);
    this.reported.add(key);
  }

  /** The file at a path that a project file gives. A missing one is reported. */
  namedFile(projectFile: string, what: string, written: string): string | undefined {
    const file = this.disk.findFile(path.dirname(projectFile), written);
    if (!file) this.reportMissing(projectFile, what, written);
    return file;
  }

  reportMissing(file: string, what: string, written: string): void {
    this.report({
      kind: 'missing-file',
      file,
      subject: written,
      message: `${this.shown(file)} names the ${what} ${written}, which does not exist.`,
      remedy: 'Restore the file, or correct the path.',
    });
  }

  reportUnset(file: string, variable: string): void {
    this.report({
      kind: 'unset-variable',
      file,
      subject: variable,
      message: `$(${variable}) in ${this.shown(file)} is not set.`,
      remedy: `Set the environment variable ${variable}, or pass the sources that it leads to with --library.`,
    });
  }

  reportMalformed(file: string, cause: string): void {
    this.report({
      kind: 'malformed-project',
      file,
      subject: this.shown(file),
      message: `${this.shown(file)} cannot be read in full: ${cause}.`,
      remedy: 'Correct the file; until then the options that it sets may be missing.',
    });
  }

  /** Runs a reader of the file, and turns its refusal into a problem. */
  attempt<T>(file: string, read: () => T): T | undefined {
    const result = orRefusal(read);
    if (!(result instanceof FileRefused)) return result;
    this.reportMalformed(file, result.message);
    return undefined;
  }

  shown(file: string): string {
    return isInside(this.root, file) ? partsBelow(this.root, file).join('/') || '.' : file;
  }

  /** The folders of a search path that exist, each once. */
  folders(base: string, written: readonly string[]): string[] {
    return [...new Set(written.flatMap((entry) => this.disk.findFolder(base, entry) ?? []))];
  }

  subfolders(parent: string): string[] {
    return this.disk.list(parent).flatMap(({ name, isFolder }) => (isFolder ? path.join(parent, name) : []));
  }

  /** The first file in the folders that has one of the lower-case names. */
  findIn(folders: readonly string[], fileNames: readonly string[]): string | undefined {
    return firstOf(folders, (folder) => {
      const { names } = this.listingOf(folder);
      const name = firstOf(fileNames, (fileName) => names.get(fileName));
      return name && path.join(folder, name);
    });
  }

  hasDottedUnitIn(folder: string): boolean {
    return this.listingOf(folder).hasDottedUnit;
  }

  /** Among files of the right name, the nearest; one whose path ends as written comes first. */
  private includeAmong(files: readonly string[], written: string, includingFile: string): string | undefined {
    const ending = `/${withSlashes(written).replace(/^(\.*\/)+/, '')}`.toLowerCase();
    const fitting = files.filter((file) => portablePath(file).toLowerCase().endsWith(ending));
    return nearestFile(includingFile, fitting.length > 0 ? fitting : files);
  }

  includeInTrees(trees: readonly FileTree[], written: string, includingFile: string): string | undefined {
    const name = lastPartOf(written).toLowerCase();
    return firstOf(trees, (tree) => this.includeAmong(tree.named(name), written, includingFile));
  }

  guessInclude(written: string, includingFile: string): string | undefined {
    const file = this.includeAmong(this.namesakes(lastPartOf(written).toLowerCase()), written, includingFile);
    if (file) this.guessedIncludes.add(file);
    return file;
  }

  /** The workspace may hold the real source of such a unit. A stray `Classes.pas` is not the RTL's. */
  isThirdPartyBuiltin({ file, origin }: UnitSource): boolean {
    return origin === 'builtin' && isInside(THIRD_PARTY_FOLDER, file);
  }

  /** The workspace is a part of a compiler's own sources. */
  get isInToolchain(): boolean {
    return this.toolchainFolders.some((folder) => isInside(folder, this.root));
  }

  addToolchainFolder(folder: string): void {
    this.toolchainFolders.push(folder);
    this.roots.add([folder]);
  }

  /**
   * Call only once every project's folders and every toolchain are known. `elsewhere` is for a file that is in neither
   * the workspace nor a toolchain.
   */
  originOf(file: string, elsewhere: Origin): Origin {
    return cached(this.origins, file, () => {
      if (isInside(this.builtins.top, file)) return 'builtin';
      if (this.libraryFolders.some((folder) => isInside(folder, file))) return 'library';
      if (this.ownFolders.has(path.dirname(file))) return 'own';
      const toolchain = this.toolchainFolders.find((folder) => isInside(folder, file));
      if (!isInside(this.root, file)) return toolchain ? 'library' : elsewhere;
      return toolchain && !isInside(toolchain, this.root) ? 'library' : 'own';
    });
  }

  private listingOf(folder: string): Listing {
    return this.listings.get(folder) ?? cached(this.listings, folder, () => listingOf(this.disk.list(folder)));
  }

  private settingFolder(option: string, written: string): string {
    const folder = this.disk.findFolder(this.settings.workingFolder, written);
    if (!folder)
      throw new SettingsError(`${option} ${written}: no such folder in ${this.settings.workingFolder}.`, written);
    return folder;
  }
}

function settingEncoding(name: string): string {
  const encoding = encodingNamed(name);
  if (encoding) return encoding;
  const known =
    'windows-1250 to windows-1258, iso-8859-1 to iso-8859-16, cp437, cp850, cp866, koi8-r, shift_jis, gbk, big5, euc-kr, utf-8';
  throw new SettingsError(`Unknown encoding ${name}. Known ones include ${known}, and code page numbers.`, name);
}
