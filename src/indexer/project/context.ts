// What all build contexts share: cached lookups, `in` paths, and the search order for includes.
import path from 'node:path';
import { cached, firstOf, lazy } from '../../base/collections.ts';
import type { Encoding } from '../../base/encoding/encoding.ts';
import { isPascalSource } from '../../base/file-kinds.ts';
import { isInside, nearestTo, withSlashes } from '../../base/paths.ts';
import type { Compiler, Switches } from '../language/dialect.ts';
import { foldName } from '../language/names.ts';
import type { FileTree } from './file-tree.ts';
import type { LoadState } from './load-state.ts';
import type { BuildContext, Origin, Project, UnitSource, Variant } from './model.ts';
import type { Target } from './platforms.ts';

const UNIT_EXTENSIONS = { delphi: ['.pas'], fpc: ['.pp', '.pas', '.p'] };

export interface ContextOptions extends Pick<BuildContext, 'compiler' | 'defines' | 'switches' | 'encoding'> {
  target: Target;
  /** The folder that the compiler runs in comes first. */
  unitFolders: readonly string[];
  includeFolders: readonly string[];
  /** The default origin of its units, where their location does not decide it. */
  origin: Origin;
}

/** A project that has been read, before it gets its name in the workspace. */
export interface LoadedProject extends Omit<Project, 'name' | 'roots' | 'foldedCopies'> {
  context: Context;
  isPackage: boolean;
  /** The main source first. */
  rootFiles: readonly string[];
  declaredVariants(): Variant[];
}

/** A unit that a name on no search path may refer to. Among equally near ones, the highest merit wins. */
export interface Candidate {
  source: UnitSource;
  merit: number;
}

export abstract class Context implements BuildContext {
  readonly compiler: Compiler;
  readonly defines: ReadonlyMap<string, string>;
  readonly switches: Switches;
  readonly encoding: Encoding;

  private readonly sources = new Map<string, UnitSource>();
  private readonly guessedSources = new Map<string, UnitSource>();
  private readonly units = new Map<string, UnitSource | undefined>();
  private readonly candidates = new Map<string, readonly Candidate[]>();
  private readonly includes = new Map<string, Map<string, string | undefined>>();
  /** The first link by which each file was reached. */
  private readonly links = new Map<string, string>();

  constructor(
    protected readonly state: LoadState,
    readonly options: ContextOptions,
    isFromProject = true,
  ) {
    this.compiler = options.compiler;
    this.defines = options.defines;
    this.switches = options.switches;
    this.encoding = options.encoding;
    if (isFromProject) state.roots.add([...options.unitFolders, ...options.includeFolders]);
  }

  readonly findUnit = (name: string, usingFile: string, inPath?: string): UnitSource | undefined => {
    const file = inPath === undefined ? undefined : this.fileAt(inPath, usingFile);
    if (file && this.state.mainSources.has(this.links.get(usingFile) ?? usingFile))
      this.state.roots.add([path.dirname(file)]);
    if (file) return this.sourceOf(file);
    const onPath = this.unitOnPath(name);
    return onPath && !this.state.isThirdPartyBuiltin(onPath) ? onPath : (this.guess(name, usingFile) ?? onPath);
  };

  readonly findInclude = (written: string, includingFile: string): string | undefined => {
    // The answer is the same for all files of a folder, but for those that a link led to.
    const place = this.links.has(includingFile) ? includingFile : path.dirname(includingFile);
    return cached(
      cached(this.includes, written, () => new Map()),
      place,
      () => {
        const folders = [...this.foldersOf(includingFile), ...this.options.includeFolders];
        return this.includeIn(folders, written, () => this.includeOffPath(written, includingFile));
      },
    );
  };

  readonly findIncludeIn = (folder: string, written: string): string | undefined => this.includeIn([folder], written);

  private includeIn(
    folders: readonly string[],
    written: string,
    otherwise?: () => string | undefined,
  ): string | undefined {
    const found = firstOf(folders, (folder) => this.state.disk.findFile(folder, written)) ?? otherwise?.();
    // Asking for the missing file makes the disk track it. A new file with such an extension is otherwise ignored.
    if (!found && path.extname(written) && !isPascalSource(written))
      for (const folder of folders) this.state.disk.hashOf(path.resolve(folder, withSlashes(written)));
    return found && this.withoutLinks(found);
  }

  readonly isApart = lazy((): boolean => {
    const { options, state } = this;
    const isOwn = (folder: string): boolean => state.originOf(path.join(folder, '*'), 'library') === 'own';
    const folders = [this, ...this.required()].flatMap((context) => context.options.unitFolders);
    return options.origin === 'library' && !state.isInToolchain && !folders.some(isOwn);
  });

  unitsMeantBy(name: string, usingFile: string, inPath?: string): readonly UnitSource[] {
    const isPinned = inPath !== undefined && this.fileAt(inPath, usingFile) !== undefined;
    const near = isPinned || this.state.isInToolchain ? undefined : this.nearUnits(name);
    if (near?.length) return near;
    const found = near ? this.guess(name, usingFile) : this.findUnit(name, usingFile, inPath);
    return found ? [found] : [];
  }

  /** What a search may find outside the toolchain. Undefined where searching that too costs little. */
  nearUnits(_name: string): readonly UnitSource[] | undefined {
    return undefined;
  }

  /** The other contexts whose folders it searches, the toolchain's apart. */
  protected required(): readonly Context[] {
    return [];
  }

  /** The unit as the compiler would find it, without guessing. */
  unitOnPath(name: string): UnitSource | undefined {
    return this.units.get(name) ?? cached(this.units, name, () => this.search(foldName(name)));
  }

  /** The file as a unit that is compiled with these options. */
  sourceOf(reached: string): UnitSource {
    const file = this.withoutLinks(reached);
    return cached(this.sources, file, () => ({
      file,
      origin: this.state.originOf(file, this.options.origin),
      context: this,
    }));
  }

  guessedSourceOf(file: string): UnitSource {
    return cached(this.guessedSources, file, () => ({ ...this.sourceOf(file), guessed: true }));
  }

  /** The unit of this folded name in the first tree that has one. */
  protected unitInTrees(trees: readonly FileTree[], name: string): UnitSource | undefined {
    const file = firstOf(trees, (tree) => firstOf(this.fileNamesOf(name), (each) => tree.named(each)[0]));
    return file === undefined ? undefined : this.sourceOf(file);
  }

  /** The unit of this folded name in the context's own folders. */
  unitInFolders(name: string): UnitSource | undefined {
    const file = this.state.findIn(this.options.unitFolders, this.fileNamesOf(name));
    return file === undefined ? undefined : this.sourceOf(file);
  }

  candidatesFor(name: string): readonly Candidate[] {
    return this.candidates.get(name) ?? cached(this.candidates, name, () => this.searchWorkspace(foldName(name)));
  }

  /** An include file that is in none of the include folders. */
  includeOffPath(written: string, includingFile: string): string | undefined {
    const { state } = this;
    return state.includeInTrees(state.libraries, written, includingFile) ?? state.guessInclude(written, includingFile);
  }

  protected abstract search(name: string): UnitSource | undefined;

  protected searchWorkspace(_name: string): readonly Candidate[] {
    return [];
  }

  protected fileNamesOf(name: string): string[] {
    return UNIT_EXTENSIONS[this.compiler.family].map((extension) => name + extension);
  }

  protected fileAt(inPath: string, usingFile: string): string | undefined {
    const folders = [...this.foldersOf(usingFile), ...this.options.unitFolders];
    return firstOf(folders, (folder) => this.state.disk.findFile(folder, inPath));
  }

  private withoutLinks(reached: string): string {
    if (isInside(this.state.builtins.top, reached)) return reached;
    const file = this.state.links.canonical(reached);
    if (file !== reached && !this.links.has(file)) this.links.set(file, reached);
    return file;
  }

  /** A compiler looks beside the link by which it reached a file. */
  private foldersOf(file: string): string[] {
    return [this.links.get(file) ?? [], file].flat().map((one) => path.dirname(one));
  }

  private guess(name: string, usingFile: string): UnitSource | undefined {
    const others = this.candidatesFor(name).filter(({ source }) => source.file !== usingFile);
    return nearestTo(
      usingFile,
      others,
      ({ source }) => source.file,
      ({ merit }) => merit,
    )?.source;
  }
}

/** For the files of one folder that no project uses: that folder first, then whatever the nearest project finds. */
export class LooseContext extends Context {
  constructor(
    state: LoadState,
    folder: string,
    private readonly project: Context,
  ) {
    super(state, { ...project.options, unitFolders: [folder], origin: 'own' }, false);
  }

  override includeOffPath(written: string, includingFile: string): string | undefined {
    return this.project.includeOffPath(written, includingFile);
  }

  override nearUnits(name: string): readonly UnitSource[] | undefined {
    return this.project.nearUnits(name)?.concat(this.unitInFolders(foldName(name)) ?? []);
  }

  protected search(name: string): UnitSource | undefined {
    const beside = this.unitInFolders(name);
    const inProject = this.project.unitOnPath(name);
    return beside && beside.file !== inProject?.file ? beside : inProject;
  }

  protected override searchWorkspace(name: string): readonly Candidate[] {
    return this.project.candidatesFor(name);
  }
}

/** Symbols without values, as a context holds them. */
export function definesOf(names: readonly string[]): Map<string, string> {
  return new Map(names.map((name) => [name.toUpperCase(), '']));
}
