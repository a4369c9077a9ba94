// Reads `.lpi`, `.lpk` and `.lpg` files into plain data. Macros stay as they are written.

import { sameName } from '../../../base/collections.ts';
import { unlessRefused } from '../../../base/errors.ts';
import { isKind } from '../../../base/file-kinds.ts';
import type { Disk } from '../../source/disk.ts';
import { isDirective, tokensOf } from '../../tokens/tokens.ts';
import { textOrNothing } from '../reading.ts';
import { childAt, descendantsNamed, readXml, type XmlElement } from '../xml.ts';
import { splitArguments } from './arguments.ts';

export interface Requirement {
  name: string;
  defaultFile?: string;
  prefersDefault: boolean;
}

/** One `CompilerOptions` element. */
export interface CompilerSettings {
  cpu?: string;
  os?: string;
  /** The settings as Free Pascal's options. */
  args: string[];
  conditionals: string;
  /** Where Lazarus puts the compiled units. */
  unitOutput: string;
  /** The path of the program. */
  product: string;
  /** The names of the commands that Lazarus runs around the compiler. */
  events: string[];
}

/** What "Additions and Overrides" gives one build mode. */
export interface Overrides {
  macros: [name: string, value: string][];
  /** `targets` holds package names, `#project` or `*`. */
  options: { targets: string[]; line: string }[];
}

export interface BuildMode extends Overrides {
  name: string;
  settings: CompilerSettings;
}

export interface ProjectDescription {
  mainSource: string;
  /** The default first. */
  modes: BuildMode[];
  requires: Requirement[];
  /** The working directory of its run parameters. */
  runFolder?: string | undefined;
}

export interface PackageDescription {
  name: string;
  settings: CompilerSettings;
  /** The options that it passes to the projects and packages that require it. */
  usageArgs: string[];
  requires: Requirement[];
}

/** Each with the flag that it sets, and whether it is on where the file does not say. */
const FLAGS: [path: string, flag: string, byDefault: boolean][] = [
  ['Parsing/SyntaxOptions/CStyleOperator', '-Sc', true],
  ['Parsing/SyntaxOptions/AllowLabel', '-Sg', true],
  ['Parsing/SyntaxOptions/UseAnsiStrings', '-Sh', true],
  ['Parsing/SyntaxOptions/CPPInline', '-Si', true],
  ['Parsing/SyntaxOptions/CStyleMacros', '-Sm', false],
  ['Parsing/SyntaxOptions/IncludeAssertionCode', '-Sa', false],
  ['Parsing/SyntaxOptions/TypedAddress', '-Sy', false],
  ['Parsing/SyntaxOptions/InitConstructor', '-Ss', false],
  ['CodeGeneration/VerifyObjMethodCallValidity', '-CR', false],
  ['CodeGeneration/Checks/RangeChecks', '-Cr', false],
  ['CodeGeneration/Checks/OverflowChecks', '-Co', false],
  ['CodeGeneration/Checks/StackChecks', '-Ct', false],
  ['Linking/Options/Win32/GraphicApplication', '-WG', false],
  ['Linking/Debugging/UseHeaptrc', '-gh', false],
  ['Linking/Debugging/TrashVariables', '-gt', false],
  ['Linking/LinkSmart', '-XX', false],
];
const ASSEMBLER_STYLES = ['', '-Rintel', '-Ratt'];
const VERBOSITIES = Object.entries({ ShowWarn: '-vw-', ShowNotes: '-vn-', ShowHints: '-vh-' });
const USAGE_PATHS = {
  'UsageOptions/UnitPath': '-Fu',
  'UsageOptions/IncludePath': '-Fi',
  'UsageOptions/LibraryPath': '-Fl',
  'UsageOptions/ObjectPath': '-Fo',
};

export const DEFAULT_SETTINGS = readSettings(undefined);

/** Throws FileRefused. */
export function readLpi(disk: Disk, file: string): ProjectDescription {
  const config = readXml(disk, file, 'CONFIG');
  const project = childAt(config, 'ProjectOptions');
  const modeList = childAt(project, 'BuildModes');
  const matrix = childAt(modeList, 'SharedMatrixOptions')?.children ?? [];
  const items = modeList?.children.filter((child) => /^Item\d*$/.test(child.name)) ?? [];
  const modes = (items.length > 0 ? items : [undefined]).map((item): BuildMode => {
    const name = item?.attributes.get('Name') ?? 'Default';
    const isShared = item === items[0] && !childAt(item, 'CompilerOptions');
    const settings = readSettings(childAt(isShared ? config : item, 'CompilerOptions'));
    return { name, settings, ...readOverrides(matrix, name) };
  });
  const units = childAt(project, 'Units')?.children ?? [];
  const mainUnit = units[Number(valueAt(project, 'General/MainUnit') ?? 0)];
  const requires = readRequirements(childAt(project, 'RequiredPackages'));
  const run = childAt(project, 'RunParams/Modes')?.children[0] ?? childAt(project, 'RunParams');
  const runFolder = valueAt(run, 'local/WorkingDirectory');
  return { mainSource: valueAt(mainUnit, 'Filename') ?? '', modes, requires, runFolder };
}

/** The project that Lazarus makes for a program without one. If the program is in a Delphi mode, so are its units. */
export function bareProject(disk: Disk, mainSource: string): ProjectDescription {
  const directives = tokensOf(textOrNothing(disk, mainSource), false, ['directive']);
  const mode = directives.find((token) => isDirective(token, 'mode'))?.directive?.operand?.value ?? '';
  const args = /^delphi(unicode)?$/i.test(mode) ? [...DEFAULT_SETTINGS.args, `-M${mode}`] : DEFAULT_SETTINGS.args;
  return {
    mainSource,
    modes: [{ name: 'Default', settings: { ...DEFAULT_SETTINGS, args }, macros: [], options: [] }],
    requires: [],
  };
}

/** `isListed` if `readLpkUnits` is going to read it too. Throws FileRefused. */
export function readLpk(disk: Disk, file: string, isListed = false): PackageDescription {
  const whole = isListed ? unlessRefused(() => readXml(disk, file, 'CONFIG')) : undefined;
  // The list of files is most of it, and is not needed of a package that is only required.
  const lpk = childAt(whole ?? readXml(disk, file, 'CONFIG', 'Files'), 'Package');
  return {
    name: valueAt(lpk, 'Name') ?? '',
    settings: readSettings(childAt(lpk, 'CompilerOptions')),
    usageArgs: [
      ...pathArguments(lpk, USAGE_PATHS),
      ...linkerArguments(valueAt(lpk, 'UsageOptions/LinkerOptions')),
      ...splitArguments(valueAt(lpk, 'UsageOptions/CustomOptions') ?? ''),
    ],
    requires: readRequirements(childAt(lpk, 'RequiredPkgs')),
  };
}

/** The units that are built whether or not another uses them. Throws FileRefused. */
export function readLpkUnits(disk: Disk, file: string): string[] {
  const built = (childAt(readXml(disk, file, 'CONFIG'), 'Package/Files')?.children ?? []).filter(
    (item) => isOn(item, 'AddToUsesPkgSection', true) && /^(main )?unit$/i.test(valueAt(item, 'Type') ?? 'Unit'),
  );
  return built.flatMap((item) => valueAt(item, 'Filename') ?? []).filter((name) => isKind(name, 'unit'));
}

/** The paths of the group's projects, as written. Throws FileRefused. */
export function readLpg(disk: Disk, file: string): string[] {
  const targets = childAt(readXml(disk, file, 'CONFIG'), 'ProjectGroup/Targets')?.children ?? [];
  return targets.flatMap((target) => target.attributes.get('FileName') ?? []);
}

/** The packages in the IDE's `packagefiles.xml`. Throws FileRefused. */
export function readPackageLinks(disk: Disk, file: string): { name: string; file: string }[] {
  return descendantsNamed(readXml(disk, file, 'CONFIG'), 'UserPkgLinks')
    .flatMap((links) => links.children)
    .map((link) => ({ name: valueAt(link, 'Name') ?? '', file: valueAt(link, 'Filename') ?? '' }));
}

function readSettings(options: XmlElement | undefined): CompilerSettings {
  const paths = {
    'SearchPaths/OtherUnitFiles': '-Fu',
    'SearchPaths/IncludeFiles': '-Fi',
    'SearchPaths/Namespaces': '-FN',
    'SearchPaths/Libraries': '-Fl',
    'SearchPaths/ObjectPath': '-Fo',
  };
  return {
    cpu: valueAt(options, 'CodeGeneration/TargetCPU')?.toLowerCase(),
    os: valueAt(options, 'CodeGeneration/TargetOS')?.toLowerCase(),
    args: [
      `-M${valueAt(options, 'Parsing/SyntaxOptions/SyntaxMode') ?? 'ObjFPC'}`,
      ...FLAGS.flatMap(([names, flag, byDefault]) => (isOn(options, names, byDefault) ? flag : [])),
      ...pathArguments(options, paths),
      ...buildArguments(options),
      ...splitArguments(valueAt(options, 'Other/CustomOptions') ?? ''),
    ],
    conditionals: valueAt(options, 'Conditionals') ?? '',
    unitOutput: valueAt(options, 'SearchPaths/UnitOutputDirectory') ?? '',
    product: valueAt(options, 'Target/Filename') ?? '',
    events: ['ExecuteBefore', 'ExecuteAfter'].filter((name) => valueAt(options, `Other/${name}/Command`)),
  };
}

/** The options that matter to a build, and not to the index. */
function buildArguments(options: XmlElement | undefined): string[] {
  const ignored = childAt(options, 'Other/CompilerMessages/IgnoredMessages')?.attributes ?? [];
  const numbers = [...ignored].flatMap(([name, value]) =>
    value === 'True' ? (/^idx(\d+)$/.exec(name)?.[1] ?? []) : [],
  );
  const configFile = valueAt(options, 'Other/ConfigFile/ConfigFilePath') ?? 'extrafpc.cfg';
  const passesLinker = isOn(options, 'Linking/Options/PassLinkerOptions');
  return [
    `-O${valueAt(options, 'CodeGeneration/Optimizations/OptimizationLevel') ?? 1}`.replace('-O0', '-O-'),
    isOn(options, 'Linking/Debugging/GenerateDebugInfo', true) ? '-gl' : '',
    ASSEMBLER_STYLES[Number(valueAt(options, 'Parsing/Style') ?? 0)] ?? '',
    ...VERBOSITIES.map(([name, flag]) => (isOn(options, `Other/Verbosity/${name}`, true) ? '' : flag)),
    numbers.length > 0 ? `-vm${numbers.join()}` : '',
    isOn(options, 'Other/ConfigFile/CustomConfigFile') ? `@${configFile}` : '',
    ...(passesLinker ? linkerArguments(valueAt(options, 'Linking/Options/LinkerOptions')) : []),
  ].filter(Boolean);
}

export function linkerArguments(line = ''): string[] {
  return splitArguments(line).map((word) => `-k${word}`);
}

/** One argument for each entry, so that an unset macro drops only its own entry. */
function pathArguments(element: XmlElement | undefined, options: Record<string, string>): string[] {
  return Object.entries(options).flatMap(([names, option]) =>
    (valueAt(element, names)?.split(';') ?? []).map((entry) => option + entry),
  );
}

function readOverrides(matrix: XmlElement[], mode: string): Overrides {
  const overrides: Overrides = { macros: [], options: [] };
  for (const { attributes } of matrix) {
    const modes = attributes.get('Modes')?.split(',') ?? [];
    if (!modes.some((name) => sameName(name, mode))) continue;
    const [type = 'Custom', value = '', macro = '', targets = '*'] = ['Type', 'Value', 'MacroName', 'Targets'].map(
      (name) => attributes.get(name),
    );
    if (type === 'IDEMacro') overrides.macros.push([macro.toLowerCase(), value]);
    else if (type === 'Custom') overrides.options.push({ targets: targets.toLowerCase().split(','), line: value });
  }
  return overrides;
}

/** Requirements of type FPMake are Free Pascal's own packages, which are always available. */
function readRequirements(list: XmlElement | undefined): Requirement[] {
  return (list?.children ?? [])
    .filter((item) => valueAt(item, 'PackageName') && valueAt(item, 'DependencyType') !== 'FPMake')
    .map((item) => ({
      name: valueAt(item, 'PackageName') ?? '',
      defaultFile: valueAt(item, 'DefaultFilename'),
      prefersDefault: childAt(item, 'DefaultFilename')?.attributes.get('Prefer') === 'True',
    }));
}

function valueAt(element: XmlElement | undefined, names: string): string | undefined {
  return childAt(element, names)?.attributes.get('Value') || undefined;
}

function isOn(element: XmlElement | undefined, names: string, byDefault = false): boolean {
  return sameName(valueAt(element, names) ?? String(byDefault), 'true');
}
