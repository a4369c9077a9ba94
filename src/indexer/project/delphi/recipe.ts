// Gathers what MSBuild needs to build a Delphi project, and tells whether its project file is safe to hand over.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { sameName } from '../../../base/collections.ts';
import { extensionOf, lastPartOf, splitList, stemOf, withSlashes } from '../../../base/paths.ts';
import type { DelphiPlatform } from '../platforms.ts';
import { textOrNothing } from '../reading.ts';
import type { DelphiRecipe } from '../recipe.ts';
import { descendantsNamed, readXml } from '../xml.ts';
import { evaluate, frameworkSymbols, SWITCH_PROPERTIES } from './dproj.ts';
import type { MsbuildProject } from './msbuild.ts';
import type { DelphiOptions, DelphiReading } from './options.ts';
import type { DelphiContext } from './project-context.ts';
import type { Studio } from './studio.ts';

export interface DelphiProject {
  projectFile: string;
  options: DelphiOptions;
  platform: DelphiPlatform;
  context: DelphiContext;
  /** The project files of the workspace's packages that it is linked against. */
  packages: string[];
}

const EVENTS = ['PreBuildEvent', 'PreLinkEvent', 'PostBuildEvent'];
const VENDOR_FOLDER = /^\$\((BDS|APPDATA|MSBuildBinPath)\)/i;

/** Throws FileRefused for a `.dproj` that is malformed. */
export function delphiRecipe(reading: DelphiReading, studio: Studio, project: DelphiProject): DelphiRecipe {
  const { disk, settings } = reading.state;
  const { projectFile, options, platform, context } = project;
  const folder = path.dirname(projectFile);
  const asSaved = extensionOf(projectFile) === '.dproj' ? evaluate(reading, projectFile) : undefined;
  const selectors = selectorsOf(asSaved, options, platform);
  const globals = new Map(Object.entries(selectors).map(([name, value]) => [name.toLowerCase(), value]));
  const dproj = asSaved && evaluate(reading, projectFile, globals);
  const vendorTargets = vendorTargetsOf(reading, studio);
  const isPlain = dproj !== undefined && leadsOnlyTo(vendorTargets, reading, projectFile, dproj);
  const properties = dproj?.assigned() ?? propertiesOf(options);
  // A project from before unit scopes gets them when a later IDE opens it.
  if (!isPlain) properties.DCC_Namespace ||= context.lookup.libraryNamespaces.join(';');
  const faults = (dproj?.faults ?? []).map((fault) =>
    'cause' in fault ? fault.cause : `the import ${fault.missingImport} was not found`,
  );
  const runFolder = dproj?.property('Debugger_CWD').trim();
  return {
    compiler: 'delphi',
    outputFolder: path.resolve(folder, withSlashes(dproj?.property('DCC_ExeOutput').trim() ?? '')),
    runFolder: runFolder ? disk.findFolder(folder, runFolder) : undefined,
    dependencies: [...project.packages, ...groupDependencies(reading, projectFile)],
    events: [...new Set([...EVENTS.filter((name) => dproj?.property(name).trim()), ...(dproj?.targets ?? [])])],
    studio: studio.installation,
    otherStudios: studio.others,
    vendorTargets,
    selectors: /Borland[^\\/]*$/.test(vendorTargets ?? '') ? selectors : { ...selectors, Platform: platform.name },
    properties,
    defines: [
      ...(dproj?.list('DCC_Define') ?? options.defines),
      ...frameworkSymbols(options, context.compiler.version),
      ...settings.defines,
    ],
    addsDefines: settings.defines.length > 0,
    unitFolders: context.options.unitFolders,
    includeFolders: context.options.includeFolders,
    units: context.pinnedFiles(),
    resourceScripts: dproj?.includes('RcCompile').flatMap((written) => disk.findFile(folder, written) ?? []) ?? [],
    isPlain,
    faults,
    dcuFolders: dcuFoldersOf(reading, project, asSaved, dproj),
  };
}

function selectorsOf(
  asSaved: MsbuildProject | undefined,
  { configuration, configurations }: DelphiOptions,
  platform: DelphiPlatform,
): Record<string, string> {
  if (sameName(asSaved?.property('Platform') ?? '', 'AnyCPU'))
    return { Configuration: configuration, Platform: 'AnyCPU' };
  return { ...(configurations.length > 0 && { Config: configuration }), Platform: platform.name };
}

/** The options of a project from before MSBuild. */
function propertiesOf(options: DelphiOptions): Record<string, string> {
  const switches = SWITCH_PROPERTIES.filter(([letter]) => letter in options.switches);
  const propertyOf = (value: string): string => (/^\d/.test(value) ? value : String(value === 'on'));
  return {
    ...Object.fromEntries(switches.map(([letter, name]) => [name, propertyOf(options.switches[letter] ?? '')])),
    DCC_Namespace: options.namespaces.join(';'),
    DCC_UnitAlias: options.aliases.join(';'),
    DCC_ConsoleTarget: String(options.isConsole ?? false),
    DCC_CodePage: options.codePage ?? '',
    UsePackages: String(options.runtimePackages.length > 0),
    DCC_UsePackage: options.runtimePackages.join(';'),
  };
}

/** Delphi 2007 keeps its targets beside MSBuild. */
function vendorTargetsOf({ state: { disk } }: DelphiReading, { installation }: Studio): string | undefined {
  if (!installation) return undefined;
  const { root, msbuild = path.join(root, 'bin', 'MSBuild.exe') } = installation;
  return (
    disk.findFile(root, 'bin/CodeGear.Delphi.Targets') ?? disk.findFile(path.dirname(msbuild), 'Borland.Delphi.Targets')
  );
}

/** Whether MSBuild, given this file, would run the vendor's targets and no others, and obey the command line. */
function leadsOnlyTo(
  vendorTargets: string | undefined,
  { state: { disk }, variables }: DelphiReading,
  file: string,
  dproj: MsbuildProject,
): boolean {
  const root = readXml(disk, file, 'Project');
  const imports = descendantsNamed(root, 'Import').map((each) => each.attributes.get('Project')?.trim() ?? '');
  // Off Windows, MSBuild minds letter case.
  const isVendors = (written: string): boolean =>
    sameName(lastPartOf(written), path.basename(vendorTargets ?? '')) &&
    (/^\$\(MSBuildBinPath\)/i.test(written) ||
      existsSync(withSlashes(written).replace(/^\$\(BDS\)/i, () => variables.get('bds') ?? '')));
  // Evaluation skips a `.deployproj` and whatever is named like the vendor's files, so these could hide targets.
  const hidesTargets = (written: string): boolean => {
    const named = written.replace(/\$\(MSBuildProjectName\)/i, () => stemOf(file));
    return (
      !VENDOR_FOLDER.test(written) && /<Target\s/.test(textOrNothing(disk, disk.findFile(path.dirname(file), named)))
    );
  };
  const overrules =
    root.attributes.has('TreatAsLocalProperty') || Object.keys(dproj.assigned()).some((name) => sameName(name, 'BDS'));
  return (
    dproj.targets.length + dproj.faults.length === 0 &&
    imports.some(isVendors) &&
    !imports.some(hidesTargets) &&
    !overrules
  );
}

/** A folder that all configurations share holds whichever was built last, which is taken to be the saved one. */
function dcuFoldersOf(
  { state }: DelphiReading,
  { projectFile, context }: DelphiProject,
  asSaved: MsbuildProject | undefined,
  dproj: MsbuildProject | undefined,
): readonly string[] {
  const isSame = (name: string): boolean => sameName(asSaved?.property(name) ?? '', dproj?.property(name) ?? '');
  const isSavedChoice = ['Config', 'Configuration', 'Platform'].every(isSame);
  if (state.settings.defines.length > 0 || (!isSavedChoice && isSame('DCC_DcuOutput'))) return [];
  const written = dproj?.list('DCC_DcuOutput') ?? [];
  if (written.length > 0) return state.folders(path.dirname(projectFile), written);
  return [...new Set([...context.options.unitFolders, ...context.pinnedFiles().map((file) => path.dirname(file))])];
}

/** The project's dependencies according to the groups at the top of the workspace and the group given by name. */
function groupDependencies(reading: DelphiReading, projectFile: string): string[] {
  const { disk, settings, root } = reading.state;
  const named = settings.project && disk.findFile(settings.workingFolder, settings.project);
  const files = [...(named ? [named] : []), ...disk.list(root).map(({ name }) => path.join(root, name))];
  return [...new Set(files.filter((file) => extensionOf(file) === '.groupproj'))].flatMap((group) => {
    const find = (written: string): string[] => [disk.findFile(path.dirname(group), written) ?? []].flat();
    const items = reading.state.attempt(group, () => evaluate(reading, group).items('Projects')) ?? [];
    return items
      .filter(({ include }) => find(include).includes(projectFile))
      .flatMap(({ metadata }) => splitList(metadata.get('dependencies') ?? '').flatMap(find));
  });
}
