// Free Pascal's own units for one target: the RTL and the packages, each with the options that it is built with.

import path from 'node:path';
import { cached, firstOf, lazy } from '../../../base/collections.ts';
import type { LoadState } from '../load-state.ts';
import type { UnitSource } from '../model.ts';
import type { Target } from '../platforms.ts';
import { readProjectText } from '../reading.ts';
import { FpcContext } from './fpc-context.ts';
import { type PackageRecipe, readFpmake, usualRecipe } from './fpmake.ts';
import { type FpcVersion, systemFamily } from './symbols.ts';

/** The usual units are found without reading every recipe. `ide` is a program, whose units are not installed. */
const PACKAGE_ORDER = [/^rtl-/, /^fcl-base$/, /^fcl-/, /^httpd22$/, /^(?!ide$)/];

interface FpcPackage {
  folder: string;
  recipe: () => PackageRecipe | undefined;
  context: () => FpcContext;
}

export class Toolchain {
  private readonly units = new Map<string, UnitSource | undefined>();
  private readonly rtl = lazy(() => this.rtlContext());
  private readonly packages = lazy(() => this.listPackages());

  constructor(
    private readonly state: LoadState,
    private readonly sources: string,
    private readonly version: FpcVersion,
    private readonly target: Target,
  ) {}

  readonly unitNamed = (name: string): UnitSource | undefined => cached(this.units, name, () => this.search(name));

  private search(name: string): UnitSource | undefined {
    return (
      this.rtl().unitInFolders(name) ??
      firstOf(this.packages(), (each) => this.listedUnit(each, name)) ??
      // A unit that no recipe lists is still built and installed if a listed one uses it.
      firstOf(this.packages(), (each) => each.recipe() && each.context().unitInFolders(name))
    );
  }

  private listedUnit({ folder, recipe, context }: FpcPackage, name: string): UnitSource | undefined {
    const written = recipe()?.units.get(name);
    if (written === undefined) return undefined;
    const file = firstOf([...context().options.unitFolders, folder], (base) => this.state.disk.findFile(base, written));
    return file === undefined ? undefined : context().sourceOf(file);
  }

  private rtlContext(): FpcContext {
    const { cpu } = this.target;
    const family = systemFamily(this.target);
    const intel = cpu === 'i386' || cpu === 'x86_64' ? ['x86'] : [];
    const units = [...family.flatMap((system) => [system, `${system}/${cpu}`]), cpu, ...intel, 'inc', 'objpas'];
    const includes = [...units, 'objpas/sysutils', 'objpas/classes', 'win/wininc'];
    const usesLibc = family.includes('darwin') || family.includes('android');
    return this.contextFor(path.join(this.sources, 'rtl'), {
      sourcePaths: [...units, 'charmaps'],
      includePaths: includes,
      args: ['-Sg', ...(usesLibc ? ['-dFPC_USE_LIBC'] : [])],
    });
  }

  private listPackages(): FpcPackage[] {
    const folders = this.state.subfolders(path.join(this.sources, 'packages'));
    const named = (pattern: RegExp): string[] => folders.filter((folder) => pattern.test(path.basename(folder)));
    return [...new Set(PACKAGE_ORDER.flatMap(named))].map((folder) => {
      const recipe = lazy(() => this.readRecipe(folder));
      return { folder, recipe, context: lazy(() => this.contextFor(folder, recipe() as PackageRecipe)) };
    });
  }

  private readRecipe(folder: string): PackageRecipe | undefined {
    const { state, target } = this;
    const file = state.disk.findFile(folder, 'fpmake.pp');
    return file
      ? state.attempt(file, () => readFpmake(readProjectText(state.disk, file), target))
      : usualRecipe(target);
  }

  private contextFor(folder: string, { sourcePaths, includePaths, args }: Omit<PackageRecipe, 'units'>): FpcContext {
    const { state, version, target } = this;
    const paths = [...sourcePaths.map((each) => `-Fu${each}`), ...[...includePaths, '.'].map((each) => `-Fi${each}`)];
    return new FpcContext(state, {
      version,
      target,
      folder,
      firstFolders: [],
      args: [`-d${target.cpu}`, '-Sc', ...args, ...paths],
      origin: 'library',
      isToolchain: true,
      packages: () => [],
      toolchainUnit: this.unitNamed,
    });
  }
}
