// The units that are not a project's own: `--library`, the IDE's library path, RAD Studio's sources, and last the built-in declarations.

import path from 'node:path';
import { cached, firstOf, lazy } from '../../../base/collections.ts';
import { extensionOf, stemOf } from '../../../base/paths.ts';
import { Context, definesOf } from '../context.ts';
import type { FileTree } from '../file-tree.ts';
import type { LoadState } from '../load-state.ts';
import type { UnitSource } from '../model.ts';
import type { DelphiPlatform } from '../platforms.ts';
import { libraryPathOf, type Studio } from './studio.ts';
import { compilerFor, DEFAULT_SWITCHES, predefinedSymbols, templateNamespaces } from './symbols.ts';
import type { Release } from './versions.ts';

/** The scopes that Delphi XE2 put before the names of older units. */
const UNIT_SCOPE = /^(system\.win|vcl\.imaging|system|winapi|vcl|data|xml)\./;

interface Scoped {
  names: readonly string[];
  /** The library's unit for the first of the names that has one. */
  unit: UnitSource | undefined;
}

/** One for each release and platform, shared by all projects: libraries are built without a project's options. */
export class LibraryContext extends Context {
  private readonly trees: readonly FileTree[];
  private readonly namespaces: readonly string[];
  private readonly byName = new Map<string, UnitSource | undefined>();
  private readonly scoped = new Map<string, Map<string, Scoped>>();
  private readonly hasUnscopedRtl = lazy(() => this.realUnit('sysutils') !== undefined);

  constructor(state: LoadState, release: Release, platform: DelphiPlatform, studio: Studio) {
    const folders = libraryPathOf(state, studio, platform);
    super(state, {
      compiler: compilerFor(release, platform),
      target: platform,
      defines: definesOf([...predefinedSymbols(release, platform), ...state.settings.defines]),
      switches: DEFAULT_SWITCHES,
      encoding: state.encodingFor('delphi'),
      unitFolders: folders,
      includeFolders: folders,
      origin: 'library',
    });
    this.trees = studio.sources;
    this.namespaces = templateNamespaces(platform, undefined);
  }

  /** The unit of exactly this folded name. Real source replaces a built-in unit, even without its unit scope. */
  unitNamed(name: string): UnitSource | undefined {
    return cached(this.byName, name, () => this.searchNamed(name));
  }

  private searchNamed(name: string): UnitSource | undefined {
    const real = this.realUnit(name);
    const builtin = real ? undefined : this.state.builtins.named(`${name}.pas`)[0];
    if (!builtin) return real;
    return (this.hasUnscopedRtl() && this.realUnit(name.replace(UNIT_SCOPE, ''))) || this.sourceOf(builtin);
  }

  /** Tries a folded name under each of these unit scopes. Projects share that, as hundreds ask for the same names. */
  scoper(scopes: readonly string[]): (name: string) => Scoped {
    const known = cached(this.scoped, scopes.join(), () => new Map());
    const search = (name: string): Scoped => {
      const names = scopes.map((scope) => `${scope}.${name}`);
      return { names, unit: firstOf(names, (each) => this.unitNamed(each)) };
    };
    return (name) => known.get(name) ?? cached(known, name, () => search(name));
  }

  /** The built-in units that no real one replaces. */
  builtinUnits(): UnitSource[] {
    const units = unitFilesOf(this.state.builtins).map((file) => this.unitNamed(stemOf(file).toLowerCase()));
    const isInWorkspace = (unit: UnitSource): boolean =>
      this.state.isThirdPartyBuiltin(unit) && this.state.namesakes(path.basename(unit.file).toLowerCase()).length > 0;
    return units.flatMap((unit) => (unit?.origin === 'builtin' && !isInWorkspace(unit) ? unit : []));
  }

  /** The units of `--library`. */
  givenUnits(): UnitSource[] {
    return this.state.libraries.flatMap(unitFilesOf).map((file) => this.sourceOf(file));
  }

  override includeOffPath(written: string, includingFile: string): string | undefined {
    const { state } = this;
    return state.includeInTrees([...state.libraries, ...this.trees, state.builtins], written, includingFile);
  }

  protected search(name: string): UnitSource | undefined {
    return firstOf([name, ...this.namespaces.map((scope) => `${scope}.${name}`)], (each) => this.unitNamed(each));
  }

  private realUnit(name: string): UnitSource | undefined {
    return (
      this.unitInTrees(this.state.libraries, name) ?? this.unitInFolders(name) ?? this.unitInTrees(this.trees, name)
    );
  }
}

function unitFilesOf(tree: FileTree): string[] {
  return tree.files().filter((file) => extensionOf(file) === '.pas');
}
