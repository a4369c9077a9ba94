// Turns Lazarus projects and packages into build contexts.
import path from 'node:path';
import { cached, lazy, reachableFrom, sameName } from '../../../base/collections.ts';
import { extensionOf, isInside, stemOf } from '../../../base/paths.ts';
import type { Context, LoadedProject } from '../context.ts';
import type { LoadState } from '../load-state.ts';
import type { UnitSource } from '../model.ts';
import { fpcTargetNamed, type Target, targetName } from '../platforms.ts';
import { fileBeside } from '../project-files.ts';
import type { Recipe } from '../recipe.ts';
import { splitArguments } from './arguments.ts';
import { type FpcBuild, FpcContext } from './fpc-context.ts';
import { Installation } from './installation.ts';
import {
  type BuildMode,
  bareProject,
  type CompilerSettings,
  DEFAULT_SETTINGS,
  type PackageDescription,
  type Requirement,
  readLpi,
  readLpk,
  readLpkUnits,
} from './lazarus-files.ts';
import { type BuildVariant, Macros } from './macros.ts';
import { PackageLinks } from './package-links.ts';
import { type BuiltPackage, fpcRecipe, type LazarusProject } from './recipe.ts';
import { Toolchain } from './toolchain.ts';

export interface LazarusSetup {
  /** From `--platform`. */
  target: Target | undefined;
  /** The files of all the workspace's projects. */
  projectFiles: readonly string[];
  workspaceFiles: (fileName: string) => readonly string[];
  /** Given for a variant, which shares Free Pascal's own units with it. */
  chosen?: LazarusProjects | undefined;
  /** Stands in for the RTL where Free Pascal's sources are not installed. */
  builtinUnit: (name: string, target: Target) => UnitSource | undefined;
}

export class LazarusProjects {
  /** For `.pp` files with no Free Pascal project near them. */
  readonly defaultContext = lazy((): Context => {
    const { args } = DEFAULT_SETTINGS;
    return this.contextFor(this.state.root, this.targetOf(DEFAULT_SETTINGS), [], { args, firstFolders: [] });
  });

  readonly installation: Installation;
  private readonly links: PackageLinks;
  private readonly toolchains = new Map<string, Toolchain>();
  private readonly descriptions = new Map<string, PackageDescription | undefined>();
  private readonly packages = new Map<string, BuiltPackage | undefined>();
  /** The packages that were not found, by the file that requires them. */
  private readonly missing = new Map<string, Set<string>>();

  constructor(
    private readonly state: LoadState,
    private readonly setup: LazarusSetup,
  ) {
    this.installation = setup.chosen?.installation ?? new Installation(state);
    const packageFiles = setup.projectFiles.filter((file) => extensionOf(file) === '.lpk');
    this.links = new PackageLinks(state, this.installation, packageFiles, setup.workspaceFiles);
  }

  /** Undefined for a project with no source to build. */
  load(projectFile: string): LoadedProject | undefined {
    return extensionOf(projectFile) === '.lpk' ? this.loadPackage(projectFile) : this.loadProgram(projectFile);
  }

  /** Also reports what is not installed. */
  describeToolchains(): string[] {
    const [fpc, lazarus] = [this.installation.fpc(), this.installation.lazarus()];
    if (!fpc) {
      const named = this.state.environment.get('fpcdir');
      this.state.report({
        kind: 'no-toolchain',
        subject: 'FPCDIR',
        message: `Free Pascal's sources were not found${named ? ` in ${named}` : ''}; built-in declarations stand in for its RTL.`,
        remedy:
          'Install the sources (the package fpc-source or fpc-src), or set FPCDIR to the folder that holds rtl and packages.',
      });
    }
    const rtl = `${this.compilerName()}: ${fpc ? `sources in ${fpc}` : 'built-in declarations'}`;
    return lazarus ? [rtl, `Lazarus: sources in ${lazarus}`] : [rtl];
  }

  private loadProgram(projectFile: string): LoadedProject | undefined {
    const { state } = this;
    const folder = path.dirname(projectFile);
    const beside = fileBeside(state.disk, projectFile, ['.lpr', '.pas', '.pp', '.dpr']);
    const isBare = extensionOf(projectFile) !== '.lpi';
    const read = isBare ? undefined : state.attempt(projectFile, () => readLpi(state.disk, projectFile));
    const {
      modes,
      requires,
      mainSource: written,
    } = read ?? bareProject(state.disk, isBare ? projectFile : (beside ?? ''));
    const mode = modes.find(({ name }) => sameName(name, state.settings.config ?? '')) ?? (modes[0] as BuildMode);
    const variant = { target: this.targetOf(mode.settings, projectFile), macros: mode.macros, options: mode.options };
    const macros = this.macrosFor(projectFile, variant);
    const args = [...macros.compilerArguments(mode.settings, mode.name), ...addedOptions(variant, '#project')];

    for (const argument of args) if (argument.startsWith('@')) this.reportConfigFile(projectFile, argument.slice(1));
    const named = state.disk.findFile(folder, macros.expand(written) ?? '');
    if (!named && read) state.reportMissing(projectFile, 'main source', written || `${stemOf(projectFile)}.lpr`);
    const mainSource = named ?? beside;
    if (!mainSource) return undefined;
    const required = this.packagesRequired(requires, projectFile, variant);
    const firstFolders = [folder, path.dirname(mainSource)];
    const context = this.contextFor(folder, variant.target, required, { args, firstFolders });
    // Neither matters to the index, so an unset macro in them is no problem.
    const [product, runFolder] = [mode.settings.product, read?.runFolder ?? ''].map((each) =>
      macros.expand(each, false),
    );
    const project = {
      file: projectFile,
      context,
      events: mode.settings.events,
      packages: required,
      product,
      runFolder,
    };
    const loaded = this.loaded(project, [mainSource], mode.name, read ? modes.map(({ name }) => name) : []);
    const recipe = (): Recipe => {
      // The index falls back on default options for a malformed file. A build must fail instead.
      if (!isBare) readLpi(state.disk, projectFile);
      return loaded.recipe();
    };
    return { ...loaded, recipe };
  }

  private reportConfigFile(projectFile: string, written: string): void {
    this.state.report({
      kind: 'ignored-setting',
      file: projectFile,
      subject: written,
      message: `${this.state.shown(projectFile)} takes options from ${written}, which is not read for the index.`,
      remedy: 'Pass its defines with --define, and its unit folders with --library.',
    });
  }

  private loadPackage(projectFile: string): LoadedProject | undefined {
    const description = this.describe(projectFile, true);
    const listed = this.state.attempt(projectFile, () => readLpkUnits(this.state.disk, projectFile));
    if (!description || !listed) return undefined;
    const variant = { target: this.targetOf(description.settings), macros: [], options: [] };
    const built = this.packageFor(projectFile, variant) as BuiltPackage;
    const context = built.context();
    const units = listed.flatMap((unit) => this.state.namedFile(projectFile, 'unit', unit) ?? []);
    // Lazarus writes the main source when it first builds the package, so it is often not there.
    const main = this.state.disk.findFile(path.dirname(projectFile), `${description.name}.pas`);
    const rootFiles = [...new Set(main ? [main, ...units] : units)];
    if (rootFiles.length === 0) return undefined;
    return this.loaded({ file: projectFile, context, events: [], packages: [built] }, rootFiles, 'Default', []);
  }

  private loaded(
    project: LazarusProject,
    rootFiles: string[],
    configuration: string,
    configurations: string[],
  ): LoadedProject {
    const { file, context } = project;
    const { unitFolders: unitPaths, includeFolders: includePaths } = context.options;
    const folders = { unitPaths, includePaths, areResolved: true, absentPaths: [] };
    return {
      projectFile: file,
      platform: targetName(context.build.target),
      configuration,
      settings: { configurations, defines: [], namespaces: [], aliases: [], ...folders },
      compilerName: this.compilerName(),
      context,
      isPackage: extensionOf(file) === '.lpk',
      rootFiles,
      declaredVariants: () => configurations.flatMap((name) => (name === configuration ? [] : { configuration: name })),
      recipe: () => fpcRecipe(this.state, this.installation, project, this.missing),
    };
  }

  private compilerName(): string {
    return `Free Pascal ${this.installation.version().join('.')}`;
  }

  private targetOf({ cpu, os }: CompilerSettings, projectFile?: string): Target {
    const host = this.installation.defaultTarget();
    const usualCpu = os === 'win32' ? 'i386' : os === 'win64' ? 'x86_64' : host.cpu;
    const name = targetName({
      cpu: cpu ?? usualCpu,
      os: os ?? (cpu === 'i386' ? host.os.replace('64', '32') : host.os),
    });
    const target = this.setup.target ?? fpcTargetNamed(name);
    if (!target && projectFile) {
      this.state.report({
        kind: 'ignored-setting',
        file: projectFile,
        subject: name,
        message: `${this.state.shown(projectFile)} is for ${name}, which is not supported; it is indexed for ${targetName(host)}.`,
        remedy: 'Choose the nearest target with --platform, and add its symbols with --define.',
      });
    }
    return target ?? host;
  }

  private macrosFor(file: string, variant: BuildVariant): Macros {
    return new Macros(this.state, this.installation, file, variant, (name) => {
      const lpk = this.links.find({ name, prefersDefault: false }, file);
      return lpk && path.dirname(lpk);
    });
  }

  private describe(file: string, isListed = this.setup.projectFiles.includes(file)): PackageDescription | undefined {
    const { state } = this;
    return cached(this.descriptions, file, () => state.attempt(file, () => readLpk(state.disk, file, isListed)));
  }

  private packagesRequired(requires: Requirement[], requiringFile: string, variant: BuildVariant): BuiltPackage[] {
    return requires.flatMap((requirement) => {
      const file = this.links.find(requirement, requiringFile);
      if (file) return this.packageFor(file, variant) ?? [];
      cached(this.missing, requiringFile, () => new Set()).add(requirement.name);
      const install = this.installation.lazarus()
        ? 'Install the package in Lazarus'
        : 'Set LAZARUSDIR if Lazarus has it';
      this.state.report({
        kind: 'missing-package',
        file: requiringFile,
        subject: requirement.name,
        message: `${this.state.shown(requiringFile)} requires the package ${requirement.name}, which was not found.`,
        remedy: `${install}, or pass its .lpk with --also, or its sources with --library.`,
      });
      return [];
    });
  }

  private packageFor(file: string, variant: BuildVariant): BuiltPackage | undefined {
    return cached(this.packages, JSON.stringify([file, variant]), () => {
      const description = this.describe(file);
      if (!description) return undefined;
      const folder = path.dirname(file);
      const macros = this.macrosFor(file, variant);
      const added = addedOptions(variant, description.name);
      const args = [...macros.compilerArguments(description.settings, ''), ...added];
      const usageArgs = macros.usageArguments(description.usageArgs).flatMap((argument) => {
        const [, option, paths = ''] = /^(-F[uilo])(.*)/s.exec(argument) ?? [];
        return option
          ? this.state.folders(folder, paths.split(';').filter(Boolean)).map((each) => option + each)
          : argument;
      });
      const requires = lazy(() => this.packagesRequired(description.requires, file, variant));
      const isOwn = isInside(this.state.root, file) || this.setup.projectFiles.includes(file);
      const origin = isOwn ? 'own' : 'library';
      const context = lazy(() =>
        this.contextFor(folder, variant.target, requires(), { args, firstFolders: [folder], origin }),
      );
      const isAltered = isOwn || added.some((argument) => /^-[du]/.test(argument));
      const unitOutput = () => macros.expand(description.settings.unitOutput);
      return { file, description, requires, context, usageArgs, isAltered, unitOutput };
    });
  }

  private contextFor(
    folder: string,
    target: Target,
    required: BuiltPackage[],
    { args, firstFolders, origin = 'own' }: Pick<FpcBuild, 'args' | 'firstFolders'> & Partial<FpcBuild>,
  ): FpcContext {
    const packages = reachableFrom(required, (each) => each.requires());
    const usage = packages.flatMap((each) => each.usageArgs).filter((argument) => !isSourceOf(packages, argument));
    const usagePaths = usage.filter((argument) => argument.startsWith('-F'));
    const added = origin === 'own' ? this.state.settings.defines.map((name) => `-d${name}`) : [];
    return new FpcContext(this.state, {
      version: this.installation.version(),
      target,
      folder,
      firstFolders,
      args: [...usage.filter((argument) => !usagePaths.includes(argument)), ...args, ...usagePaths, ...added],
      origin,
      isToolchain: false,
      packages: lazy(() => packages.map((each) => each.context())),
      toolchainUnit: (name) => this.toolchainUnit(name, target),
    });
  }

  toolchainUnit(name: string, target: Target): UnitSource | undefined {
    if (this.setup.chosen) return this.setup.chosen.toolchainUnit(name, target);
    const sources = this.installation.fpc();
    if (!sources) return this.setup.builtinUnit(name, target);
    const make = (): Toolchain => new Toolchain(this.state, sources, this.installation.version(), target);
    return cached(this.toolchains, targetName(target), make).unitNamed(name);
  }
}

/** A package that exports its own folder as a search path still compiles the units there itself. */
function isSourceOf(packages: BuiltPackage[], argument: string): boolean {
  return packages.some(({ file }) => argument === `-Fu${path.dirname(file)}`);
}

export function addedOptions({ options }: Pick<BuildVariant, 'options'>, name: string): string[] {
  const applies = (targets: string[]): boolean =>
    targets.some((target) => target === '*' || target === name.toLowerCase()) &&
    !targets.includes(`-${name.toLowerCase()}`);
  return options.flatMap(({ targets, line }) => (applies(targets) ? splitArguments(line) : []));
}
