// How dcc finds a unit for one project: `in` paths, packages, aliases, unit scopes and the search path.
import path from 'node:path';
import { firstOf, lazy, reachableFrom } from '../../../base/collections.ts';
import { unlessRefused } from '../../../base/errors.ts';
import { stemOf } from '../../../base/paths.ts';
import { foldName } from '../../language/names.ts';
import { type Candidate, Context, type ContextOptions } from '../context.ts';
import type { LoadState } from '../load-state.ts';
import type { MainSourceReader, UnitSource } from '../model.ts';
import type { LibraryContext } from './library.ts';
import type { DelphiOptions } from './options.ts';

export type ContainedFile = { file: string; context: DelphiContext };

/** The workspace's packages. */
export interface PackageFinder {
  named(name: string, requiringFile: string): DelphiContext | undefined;
  /** The files of one lower-case name that packages contain. */
  contained(fileName: string): readonly ContainedFile[];
}

export interface DelphiLookup extends Pick<DelphiOptions, 'aliases' | 'namespaces' | 'references' | 'runtimePackages'> {
  /** Absent in the default context, which is used where there is no project. */
  mainSource: string | undefined;
  /** Tried last, and on libraries only: a project from before unit scopes says `SysUtils` for `System.SysUtils`. */
  libraryNamespaces: readonly string[];
  library: LibraryContext;
  packages: PackageFinder;
  readMainSource: MainSourceReader;
}

export class DelphiContext extends Context {
  private readonly mainSource = lazy(() => this.readMain());
  /** The files that the project names for its units, by folded name. They hold for every `uses` in the project. */
  private readonly pinned = lazy(() => this.readPins());
  private readonly aliases = lazy(() => this.readAliases());
  private readonly scoped = lazy(() =>
    this.lookup.library.scoper([...new Set(this.lookup.namespaces.map((scope) => scope.toLowerCase()))]),
  );
  private readonly scopedInLibrary = lazy(() => this.lookup.library.scoper(this.lookup.libraryNamespaces));
  /** Most older projects have none, and then no unit scope leads to one of their units. */
  private readonly hasDottedUnits = lazy((): boolean =>
    [this, ...this.linkedPackages()].some(
      (each) =>
        [...each.pinned().keys()].some((name) => name.includes('.')) ||
        each.options.unitFolders.some((folder) => this.state.hasDottedUnitIn(folder)),
    ),
  );
  readonly linkedPackages = lazy(() =>
    reachableFrom(this.requiredPackages(), (each) => each.requiredPackages()).filter((each) => each !== this),
  );

  constructor(
    state: LoadState,
    options: ContextOptions,
    readonly lookup: DelphiLookup,
  ) {
    super(state, options);
  }

  pinnedFiles(): string[] {
    return [...this.pinned().values()];
  }

  override includeOffPath(written: string, includingFile: string): string | undefined {
    return this.lookup.library.findInclude(written, includingFile) ?? this.state.guessInclude(written, includingFile);
  }

  protected search(written: string): UnitSource | undefined {
    const { library } = this.lookup;
    const name = this.aliases().get(written) ?? written;
    return (
      this.pinnedUnit(written) ??
      this.projectUnit(name) ??
      library.unitNamed(name) ??
      this.scopedUnit(name) ??
      this.scopedInLibrary()(name).unit ??
      // Aliases outlive the version that they were written for, and may lead nowhere in this one.
      (name === written ? undefined : (this.projectUnit(written) ?? library.unitOnPath(written)))
    );
  }

  /** A unit that a package of the workspace contains is most likely linked as that package built it. */
  protected override searchWorkspace(name: string): Candidate[] {
    const { packages } = this.lookup;
    const files = firstOf(this.spellingsOf(this.aliases().get(name) ?? name), (each) => {
      const found = [
        ...this.state.namesakes(`${each}.pas`),
        ...packages.contained(`${each}.pas`).map(({ file }) => file),
      ];
      return found.length > 0 ? [...new Set(found)] : undefined;
    });
    return (files ?? []).map((file) => {
      const namesakes = packages.contained(path.basename(file).toLowerCase());
      const owners = namesakes.flatMap((each) => (each.file === file ? each.context : []));
      const sameTarget = owners.find((owner) => owner.lookup.library === this.lookup.library);
      const merit = Math.max(0, ...owners.map((owner) => owner.compiler.version));
      return { source: (sameTarget ?? this).guessedSourceOf(file), merit };
    });
  }

  private scopedUnit(name: string): UnitSource | undefined {
    const { names, unit } = this.scoped()(name);
    if (!this.hasDottedUnits()) return unit;
    return firstOf(names, (each) => this.projectUnit(each) ?? this.lookup.library.unitNamed(each));
  }

  private projectUnit(name: string): UnitSource | undefined {
    return (
      this.pinnedUnit(name) ??
      firstOf(this.linkedPackages(), (each) => each.containedUnit(name)) ??
      this.unitInFolders(name)
    );
  }

  private pinnedUnit(name: string): UnitSource | undefined {
    const file = this.pinned().get(name);
    return file === undefined ? undefined : this.sourceOf(file);
  }

  private containedUnit(name: string): UnitSource | undefined {
    return this.pinnedUnit(name) ?? (this.mainSource().paths.has(name) ? this.unitInFolders(name) : undefined);
  }

  private readAliases(): Map<string, string> {
    const pairs = this.lookup.aliases.map((alias) => alias.toLowerCase().split('='));
    // Reversed, so that the first of two for one name wins.
    return new Map(pairs.flatMap(([old = '', now]) => (now ? [[old.trim(), now.trim()] as const] : [])).reverse());
  }

  private spellingsOf(name: string): string[] {
    return [name, ...this.scoped()(name).names];
  }

  private requiredPackages(): DelphiContext[] {
    const { mainSource = '', packages, runtimePackages } = this.lookup;
    return [...this.mainSource().requires, ...runtimePackages].flatMap(
      (name) => packages.named(name, mainSource) ?? [],
    );
  }

  private readPins(): Map<string, string> {
    const { mainSource = '', references } = this.lookup;
    const pins = new Map<string, string>();
    for (const written of references) {
      const file = this.state.disk.findFile(this.options.unitFolders[0] ?? path.dirname(mainSource), written);
      if (file && !pins.has(stemOf(file).toLowerCase())) pins.set(stemOf(file).toLowerCase(), file);
    }
    for (const [name, written] of this.mainSource().paths) {
      const file = written === undefined ? undefined : this.fileAt(written, mainSource);
      if (file) pins.set(name, file);
    }
    this.state.roots.add([...pins.values()].map((file) => path.dirname(file)));
    return pins;
  }

  private readMain(): { paths: Map<string, string | undefined>; requires: string[] } {
    const { mainSource, readMainSource } = this.lookup;
    // A refusal is reported where the file is indexed.
    const main = mainSource === undefined ? undefined : unlessRefused(() => readMainSource(mainSource, this));
    return {
      paths: new Map(main?.units.map((unit) => [foldName(unit.name), unit.path])),
      requires: main?.requires ?? [],
    };
  }
}
