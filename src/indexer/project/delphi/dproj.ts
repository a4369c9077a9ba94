// Reads `.dproj` and `.groupproj` files, of Delphi 2007 and later.
import { sameName } from '../../../base/collections.ts';
import { extensionOf, splitList } from '../../../base/paths.ts';
import type { Disk } from '../../source/disk.ts';
import { delphiPlatformNamed } from '../platforms.ts';
import { descendantsNamed, readXml } from '../xml.ts';
import { MsbuildProject } from './msbuild.ts';
import { type DelphiOptions, type DelphiReading, reportUnsetVariables, switchValue } from './options.ts';
import { DELPHI_2007, releasesOfProjectVersion } from './versions.ts';

/** What the vendor's targets add is modelled in code, and the IDE's other files set no compiler option. */
const VENDOR_IMPORT = /(CodeGear|Borland)\.\w+\.Targets$|UserTools\.proj$|\.deployproj$/i;
const CONFIGURATION_TEST = /'\$\(Config(?:uration)?\)(?:\|\$\(Platform\))?'\s*==\s*'([^'|]+)/gi;
const LISTS = ['DCC_Define', 'DCC_UnitSearchPath', 'DCC_IncludePath', 'DCC_Namespace', 'DCC_UnitAlias'];
const FIRST_WITH_FRAMEWORK_SYMBOL = 35;

export const SWITCH_PROPERTIES = Object.entries({
  a: 'DCC_Alignment',
  b: 'DCC_FullBooleanEvaluations',
  c: 'DCC_AssertionsAtRuntime',
  d: 'DCC_DebugInformation',
  g: 'DCC_ImportedDataReferences',
  h: 'DCC_LongStrings',
  i: 'DCC_IOChecking',
  j: 'DCC_WriteableConstants',
  l: 'DCC_LocalDebugSymbols',
  m: 'DCC_RunTimeTypeInfo',
  o: 'DCC_Optimize',
  p: 'DCC_OpenStringParams',
  q: 'DCC_IntegerOverflowCheck',
  r: 'DCC_RangeChecking',
  t: 'DCC_TypedAtParameter',
  u: 'DCC_PentiumSafeDivide',
  v: 'DCC_StrictVarStrings',
  w: 'DCC_GenerateStackFrames',
  x: 'DCC_ExtendedSyntax',
  y: 'DCC_SymbolReferenceInfo',
  z: 'DCC_MinimumEnumSize',
});

/** Throws FileRefused. */
export function readDproj(reading: DelphiReading, file: string): DelphiOptions {
  const { state } = reading;
  const asSaved = evaluate(reading, file);
  const configurations = configurationsOf(asSaved);
  const is2007 = sameName(asSaved.property('Platform'), 'AnyCPU');
  const wanted = configurations.find((name) => sameName(name, state.settings.config ?? ''));
  const globals = new Map<string, string>();
  if (wanted) globals.set('config', wanted).set('configuration', wanted);
  if (reading.platform && !is2007) globals.set('platform', reading.platform.name);
  const project = globals.size > 0 ? evaluate(reading, file, globals) : asSaved;
  reportFaults(reading, project);
  for (const name of LISTS) reportUnsetVariables(state, file, project.unsetIn(name));

  const text = (name: string): string => project.property(name).trim();
  const isOn = (name: string): boolean => sameName(text(name), 'true');
  const switches = SWITCH_PROPERTIES.filter(([, name]) => text(name) !== '');
  const isConsole = isOn('DCC_ConsoleTarget') || (sameName(text('AppType'), 'Console') && !text('DCC_ConsoleTarget'));
  return {
    mainSource: text('MainSource') || (project.includes('DelphiCompile')[0] ?? ''),
    releases: is2007 && !text('ProjectVersion') ? [DELPHI_2007] : releasesOfProjectVersion(text('ProjectVersion')),
    platform: delphiPlatformNamed(text('Platform')),
    configuration: text('Config') || text('Configuration') || 'default',
    configurations,
    defines: project.list('DCC_Define'),
    isConsole,
    switches: Object.fromEntries(switches.map(([key, name]) => [key, switchValue(key, text(name))])),
    unitPaths: project.list('DCC_UnitSearchPath'),
    includePaths: project.list('DCC_IncludePath'),
    brokenPaths: ['DCC_UnitSearchPath', 'DCC_IncludePath'].flatMap((name) => project.brokenPaths(name)),
    namespaces: project.list('DCC_Namespace'),
    aliases: project.list('DCC_UnitAlias'),
    references: project.includes('DCCReference').filter((written) => extensionOf(written) === '.pas'),
    runtimePackages: isOn('UsePackages') || isOn('DCC_EnabledPackages') ? project.list('DCC_UsePackage') : [],
    framework: (['VCL', 'FMX'] as const).find((name) => sameName(name, text('FrameworkType'))),
    codePage: text('DCC_CodePage') || undefined,
  };
}

/** The symbol that the vendor's targets derive from FrameworkType. */
export function frameworkSymbols({ framework }: DelphiOptions, compilerVersion: number): string[] {
  return framework && compilerVersion >= FIRST_WITH_FRAMEWORK_SYMBOL ? [`FRAMEWORK_${framework}`] : [];
}

/** The paths of the group's projects, as written. Throws FileRefused. */
export function readGroupproj(reading: DelphiReading, file: string): string[] {
  const group = evaluate(reading, file);
  reportFaults(reading, group);
  return groupedProjects(reading.state.disk, file, group);
}

export function groupedProjects(disk: Disk, file: string, group: MsbuildProject): string[] {
  const listed = group.includes('Projects');
  if (listed.length > 0) return listed;
  // Delphi 2007 may name the projects only in the targets that build them.
  const tasks = descendantsNamed(readXml(disk, file, 'Project'), 'MSBuild');
  return [...new Set(tasks.flatMap((task) => splitList(task.attributes.get('Projects') ?? '')))];
}

export function isVendorImport(written: string): boolean {
  return VENDOR_IMPORT.test(written.trim());
}

export function evaluate(reading: DelphiReading, file: string, globals = new Map<string, string>()): MsbuildProject {
  const { state, variables } = reading;
  return new MsbuildProject(file, { disk: state.disk, globals, environment: variables, skipsImport: isVendorImport });
}

export function configurationsOf(project: MsbuildProject): string[] {
  const declared = project.includes('BuildConfiguration');
  const tested = project.conditions.flatMap((condition) => [...condition.matchAll(CONFIGURATION_TEST)]);
  const names = [...declared, ...tested.map((match) => match[1] as string), project.property('Config').trim()];
  return [...new Set(names)].filter((name) => name !== '');
}

function reportFaults({ state }: DelphiReading, project: MsbuildProject): void {
  for (const fault of project.faults) {
    if ('cause' in fault) state.reportMalformed(fault.file, fault.cause);
    else if (fault.unset.length > 0) reportUnsetVariables(state, fault.file, fault.unset);
    else state.reportMissing(fault.file, 'import', fault.missingImport);
  }
}
