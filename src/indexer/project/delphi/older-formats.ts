// Reads the option files from before MSBuild: `.bdsproj`, `.bdsgroup`, and the `.dof` or `.cfg` beside a main source.

import path from 'node:path';
import { splitLines } from '../../../base/lines.ts';
import { extensionOf, splitList } from '../../../base/paths.ts';
import { isDirective, type Token, tokensOf } from '../../tokens/tokens.ts';
import { fileBeside } from '../project-files.ts';
import { readProjectText, textOrNothing } from '../reading.ts';
import { childAt, descendantsNamed, readXml } from '../xml.ts';
import { SWITCH_PROPERTIES } from './dproj.ts';
import {
  type DelphiOptions,
  type DelphiReading,
  emptyOptions,
  isOff,
  reportUnsetVariables,
  switchValue,
} from './options.ts';
import { DELPHI_7, DELPHI_2006, releaseOfProduct } from './versions.ts';

/** By lower-case `section/key`. */
type Entries = ReadonlyMap<string, string>;

const DOF_SECTION = /^[ \t]*\[(FileVersion|Compiler|Linker|Directories)\]([\s\S]*?)(?=^[ \t]*\[|(?![\s\S]))/gim;
const DOF_ENTRY =
  /^[ \t]*(\w|Version|UnitAliases|NamespacePrefix|ConsoleApp|SearchPath|Conditionals|(?:Use)?Packages)[ \t]*=(.*)/gim;
/** One option of a `.cfg` line. It ends before a blank and a hyphen, but not inside quotes. */
const CFG_OPTION = /(?:"[^"]*"|\S|\s(?!-[$a-z-]))+/gi;

/** Undefined for a project in another language. Throws FileRefused. */
export function readBdsproj(reading: DelphiReading, file: string): DelphiOptions | undefined {
  const root = readXml(reading.state.disk, file, 'BorlandProject');
  const personality = childAt(root, 'Delphi.Personality');
  if (!personality) return undefined;
  const elements = personality.children.flatMap((section) => section.children);
  const entries = new Map(
    elements.map((entry) => [`${entry.name}/${entry.attributes.get('Name')}`.toLowerCase(), entry.text.trim()]),
  );
  const mainSource = entries.get('source/mainsource') ?? '';
  return { ...optionsOfEntries(reading, file, entries, mainSource), releases: [DELPHI_2006] };
}

/** The paths of the group's projects, as written. Throws FileRefused. */
export function readBdsgroup({ state }: DelphiReading, file: string): string[] {
  const entries = descendantsNamed(readXml(state.disk, file, 'BorlandProject'), 'Projects');
  const projects = entries.filter(({ attributes }) => attributes.has('Name') && attributes.get('Name') !== 'Targets');
  return projects.map((entry) => entry.text.trim());
}

/** The options of a `.dpr` or `.dpk` that has no project file. */
export function readBareSource(reading: DelphiReading, mainSource: string): DelphiOptions {
  const { state } = reading;
  const { disk } = state;
  const file = fileBeside(disk, mainSource, ['.dof', '.cfg']) ?? disk.findFile(path.dirname(mainSource), 'dcc32.cfg');
  const text = file && state.attempt(file, () => readProjectText(disk, file, state.encodingFor('delphi')));
  const read = file && extensionOf(file) === '.dof' ? readDof : readCfg;
  const options = file && text !== undefined ? read(reading, file, text, mainSource) : emptyOptions(mainSource);
  const source = textOrNothing(disk, mainSource);
  const defines =
    extensionOf(mainSource) === '.dpk' ? [...options.defines, ...packageDefines(source)] : options.defines;
  return { ...options, defines, isConsole: options.isConsole || asksForConsole(source) };
}

/** The IDE keeps a package's defines in its source, and makes a missing project file from them. */
function packageDefines(text: string): string[] {
  const isOption = ({ branch }: Token): boolean =>
    !branch?.parent &&
    branch?.directives.length === 1 &&
    /\$ifdef\s+implicitbuilding\b/i.test(branch.directives[0] ?? '');
  return tokensOf(text, false, ['directive'])
    .filter((token) => isDirective(token, 'define') && isOption(token))
    .flatMap(({ directive }) => directive?.operand?.value ?? []);
}

/** An `{$APPTYPE CONSOLE}` above the uses clause defines CONSOLE for the units. One under a condition is not judged. */
function asksForConsole(text: string): boolean {
  const tokens = /apptype/i.test(text) ? tokensOf(text, false) : [];
  const end = tokens.findIndex(({ key }) => key === 'uses');
  const last = tokens.slice(0, Math.max(end, 0)).findLast(({ directive }) => directive?.name === 'apptype');
  return last !== undefined && !last.branch && /^\s*console/i.test(last.directive?.argument ?? '');
}

function readDof(reading: DelphiReading, file: string, text: string, mainSource: string): DelphiOptions {
  const entries = new Map<string, string>();
  for (const [, section, body = ''] of text.matchAll(DOF_SECTION)) {
    for (const [, key, value = ''] of body.matchAll(DOF_ENTRY))
      entries.set(`${section}/${key}`.toLowerCase(), value.trim());
  }
  // Before Delphi 6 the file names no version, and its `A=1` means aligned, not aligned to one byte.
  if (!entries.has('fileversion/version') && entries.get('compiler/a') === '1') entries.delete('compiler/a');
  const savedBy = releaseOfProduct(String(Number.parseInt(entries.get('fileversion/version') ?? '', 10)));
  return { ...optionsOfEntries(reading, file, entries, mainSource), releases: [savedBy ?? DELPHI_7] };
}

function optionsOfEntries(reading: DelphiReading, file: string, entries: Entries, mainSource: string): DelphiOptions {
  const list = (key: string): string[] => expandList(reading, file, entries.get(key) ?? '');
  const switches = SWITCH_PROPERTIES.flatMap(([letter]) => {
    const written = entries.get(`compiler/${letter}`);
    return written === undefined ? [] : [[letter, switchValue(letter, written)]];
  });
  return {
    ...emptyOptions(mainSource),
    // ConsoleApp is stored inverted: 1 is a windowed program.
    isConsole: entries.get('linker/consoleapp') === '0',
    defines: list('directories/conditionals'),
    switches: Object.fromEntries(switches),
    unitPaths: list('directories/searchpath'),
    namespaces: list('compiler/namespaceprefix'),
    aliases: list('compiler/unitaliases'),
    runtimePackages: isOff(entries.get('directories/usepackages') ?? '') ? [] : list('directories/packages'),
  };
}

function readCfg(reading: DelphiReading, file: string, text: string, mainSource: string): DelphiOptions {
  const options = emptyOptions(mainSource);
  const lists = new Map([
    ['NS', options.namespaces],
    ['LU', options.runtimePackages],
    ['U', options.unitPaths],
    ['I', options.includePaths],
    ['D', options.defines],
    ['A', options.aliases],
  ]);
  const args = splitLines(text).flatMap((line) => line.match(CFG_OPTION) ?? []);
  for (const argument of args.map((each) => each.trim())) {
    const [, letter, state = ''] = /^[-/]\$([a-z])([+-]|(?<=[az])\d+)/.exec(argument.toLowerCase()) ?? [];
    const [, name = '', value = ''] = /^[-/](NS|LU|[UIDA])(.*)/i.exec(argument) ?? [];
    if (letter) options.switches[letter] = switchValue(letter, state);
    if (/^[-/]CC$/i.test(argument)) options.isConsole = true;
    options.codePage ??= /^--codepage:(\d+)/i.exec(argument)?.[1];
    lists.get(name.toUpperCase())?.push(...expandList(reading, file, value.replaceAll('"', '')));
  }
  // The IDE wrote these files until Delphi 2007, always with the alias for WinTypes and never with unit scopes.
  const byOldIde = options.namespaces.length === 0 && options.aliases.includes('WinTypes=Windows');
  return { ...options, releases: byOldIde ? [DELPHI_7] : [] };
}

/** Entries that hold an unset variable are left out. */
function expandList({ state, variables }: DelphiReading, file: string, list: string): string[] {
  return splitList(list).flatMap((entry) => {
    const unset: string[] = [];
    const expanded = entry.replace(/\$\(([^()]*)\)/g, (_, name: string) => {
      const value = variables.get(name.toLowerCase());
      if (value === undefined) unset.push(name);
      return value ?? '';
    });
    reportUnsetVariables(state, file, unset);
    return unset.length > 0 ? [] : splitList(expanded);
  });
}
