// Lists the installations of RAD Studio, each with the environment that its command prompt and its IDE have.

import path from 'node:path';
import { firstOf } from '../../../base/collections.ts';
import { byLowerCaseName, type Environment, setVariable, variableIn } from '../../../base/environment.ts';
import { unlessRefused } from '../../../base/errors.ts';
import { lastPartOf, newestFirst, withSlashes } from '../../../base/paths.ts';
import { Disk } from '../../source/disk.ts';
import { spelledAsOnDisk } from '../discovery.ts';
import { textOrNothing } from '../reading.ts';
import { MsbuildProject } from './msbuild.ts';
import { asksWindows, type RegisteredStudio, readStudioRegistry, VENDORS } from './registry.ts';
import { releaseOfStudio } from './versions.ts';

export interface StudioInstallation {
  /** Such as `23.0`. Absent for a `$BDS` whose files do not tell. */
  version: string | undefined;
  /** For people: `RAD Studio 23.0 (Delphi 12)`. */
  name: string;
  root: string;
  /** From the registry, which often has none. */
  edition: string | undefined;
  /** Whether `$BDS` names it. */
  isNamed: boolean;
  /** The whole environment for a build: the given one, after `rsvars.bat` and the IDE's own variables. */
  environment: Environment;
  /** The MSBuild.exe that `rsvars.bat` leads to, if it exists. */
  msbuild: string | undefined;
}

/** The value of `--studio` that uses no installation: each project then gets the version that its file suggests. */
export const NO_STUDIO = 'none';

const SETTINGS_FOLDERS = VENDORS.map((vendor) => `${vendor}/BDS`);
const PROGRAM_FOLDERS = ['Embarcadero/Studio', 'Embarcadero/RAD Studio', 'CodeGear/RAD Studio', 'Borland/BDS'];
/** Uninstalling leaves the folder and the user's keys behind, but none of these. */
const LANDMARKS = ['bin/dcc32.exe', 'bin/bds.exe', 'bin/CodeGear.Delphi.Targets'];
const VERSION = /^\d+\.0$/;
const ASSIGNMENT = /^[ \t]*@?[ \t]*set[ \t]+(?:"(\w+)=(.*)"|(\w+)=(.*))/gim;
/** The IDE sets them for each build. In the environment they would replace every project's default. */
const PER_BUILD = /^(platform|config|configuration)$/i;
const MAX_MACRO_DEPTH = 10;

/** The installation that `$BDS` names comes first, then the others from newest to oldest. */
export function findStudios(
  environment: Environment,
  registry: readonly RegisteredStudio[] = readStudioRegistry(environment),
  disk: Disk = new Disk(),
): StudioInstallation[] {
  const folderAt = (written: string | undefined): string | undefined =>
    written ? spelledAsOnDisk(disk, withSlashes(written)) : undefined;
  const named = folderAt(variableIn(environment, 'BDS'));
  const versions = new Map<string, string | undefined>();
  for (const [version, written] of candidateRoots(environment, registry, disk)) {
    const root = folderAt(written);
    if (!root || versions.has(root) || [...versions.values()].includes(version)) continue;
    if (disk.findFolder(root, 'source') ?? firstOf(LANDMARKS, (name) => disk.findFile(root, name))) {
      versions.set(root, version);
    }
  }
  if (named && !versions.has(named)) versions.set(named, versionIn(disk, named));

  const studios = [...versions].map(([root, version]): StudioInstallation => {
    const registered = registry.find((each) => each.version === version);
    const own = environmentOf({ root, version }, environment, registered?.macros ?? {}, disk);
    const framework = folderAt(variableIn(own, 'FrameworkDir'));
    // Delphi 2007 names the folder that holds all versions of the framework.
    const places = ['MSBuild.exe', `${variableIn(own, 'FrameworkVersion')}/MSBuild.exe`];
    const product = version && releaseOfStudio(version)?.product;
    return {
      version,
      name: ['RAD Studio', version, product && `(Delphi ${product})`].filter(Boolean).join(' '),
      root,
      edition: registered?.edition,
      isNamed: root === named,
      environment: own,
      msbuild: framework && firstOf(places, (place) => disk.findFile(framework, place)),
    };
  });
  return studios.sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || newestFirst(a.version ?? '', b.version ?? ''));
}

/** The one for `--studio`, or the default. A `$BDS` of unknown version is taken to be the one asked for. */
export function chooseStudio(
  studios: readonly StudioInstallation[],
  asked: string | undefined,
): StudioInstallation | undefined {
  if (asked === undefined) return studios[0];
  if (asked === NO_STUDIO) return undefined;
  const exact = studios.find(({ version }) => version === asked || version === `${asked}.0`);
  return exact ?? studios.find(({ version }) => version === undefined);
}

/** One of the files in which the IDE hands its options to MSBuild. */
export function ideFile(
  disk: Disk,
  environment: Environment,
  version: string | undefined,
  name: string,
): string | undefined {
  const appData = variableIn(environment, 'APPDATA');
  if (!appData || !version) return undefined;
  return firstOf(SETTINGS_FOLDERS, (folder) => disk.findFile(appData, `${folder}/${version}/${name}`));
}

/** Expands `$(Name)` as the IDE does: in the values too. Unknown names stay. */
export function expandMacros(text: string, valueOfName: (name: string) => string | undefined, depth = 0): string {
  return text.replace(/\$\((\w+(?:\(x86\))?)\)/gi, (whole, name: string) => {
    const value = depth < MAX_MACRO_DEPTH ? valueOfName(name) : undefined;
    const others = (other: string): string | undefined => (other === name ? undefined : valueOfName(other));
    return value === undefined ? whole : expandMacros(value, others, depth + 1);
  });
}

/** Pairs of version and folder, most reliable first. Files are the fallback where the registry cannot be read. */
function candidateRoots(
  environment: Environment,
  registry: readonly RegisteredStudio[],
  disk: Disk,
): [version: string, root: string | undefined][] {
  const versionFolders = (variable: string, below: string[]): string[] => {
    const base = variableIn(environment, variable);
    const parents = base ? below.flatMap((written) => disk.findFolder(base, written) ?? []) : [];
    return parents.flatMap((parent) =>
      disk.list(parent).flatMap(({ name }) => (VERSION.test(name) ? path.join(parent, name) : [])),
    );
  };
  const used = versionFolders('APPDATA', SETTINGS_FOLDERS);
  const programFolders = asksWindows(environment) ? ['ProgramFiles(x86)', 'ProgramFiles'] : [];
  const usual = programFolders.flatMap((name) => versionFolders(name, PROGRAM_FOLDERS));
  const savedRoot = (folder: string): string | undefined =>
    variableIn(propertiesIn(disk, disk.findFile(folder, 'environment.proj'), {}), 'BDS');
  return [
    ...registry.flatMap(({ version, roots }) => roots.map((root): [string, string] => [version, root])),
    ...used.map((folder): [string, string | undefined] => [path.basename(folder), savedRoot(folder)]),
    ...usual.map((folder): [string, string] => [path.basename(folder), folder]),
  ];
}

/** From the folder's name, or from where `rsvars.bat` says that it was installed. */
function versionIn(disk: Disk, root: string): string | undefined {
  const folders = rsvarsIn(disk, root).flatMap(([name, value]) => (/^BDS(COMMONDIR)?$/i.test(name) ? value : []));
  return [root, ...folders]
    .map((folder) => lastPartOf(folder.replace(/[\\/]+$/, '')))
    .find((name) => VERSION.test(name));
}

/** The file is read and never run. */
function rsvarsIn(disk: Disk, root: string): [name: string, value: string][] {
  const assignments = textOrNothing(disk, disk.findFile(root, 'bin/rsvars.bat')).matchAll(ASSIGNMENT);
  return [...assignments].map((match) => [match[1] ?? match[3] ?? '', (match[2] ?? match[4] ?? '').trim()]);
}

function propertiesIn(disk: Disk, file: string | undefined, environment: Environment): Environment {
  if (!file) return {};
  const input = { disk, globals: new Map(), environment: byLowerCaseName(environment) };
  return unlessRefused(() => new MsbuildProject(file, input).assigned()) ?? {};
}

function environmentOf(
  { root, version }: Pick<StudioInstallation, 'root' | 'version'>,
  given: Environment,
  macros: Environment,
  disk: Disk,
): Environment {
  const own = { ...given };
  const get = (name: string): string | undefined => variableIn(own, name);
  const set = (name: string, value: string): void => {
    // The folder may have been moved or copied, and a Windows PATH means nothing to another system.
    const isFixed = /^bds$/i.test(name) || (/^path$/i.test(name) && path.delimiter !== ';');
    if (!isFixed) setVariable(own, name, value);
  };
  const setDefault = (name: string, base: string | undefined, ...below: string[]): void => {
    if (base && !get(name)) set(name, path.join(base, ...below));
  };

  // A command prompt of another version leaves its folders in the environment.
  const named = get('BDS');
  if (named && disk.findFolder(root, named) !== root)
    for (const name of Object.keys(own)) if (/^bds/i.test(name)) set(name, '');
  setVariable(own, 'BDS', root);
  const percentValue = (_: string, name: string): string => (name ? (get(name) ?? '') : '%');
  for (const [name, value] of rsvarsIn(disk, root)) set(name, value.replace(/%([^%]*)%/g, percentValue));
  for (const name of ['lib', 'bin', 'include']) set(`BDS${name.toUpperCase()}`, path.join(root, name));
  set('DELPHI', root);
  const saved = propertiesIn(disk, ideFile(disk, given, version, 'environment.proj'), own);
  for (const [name, value = ''] of Object.entries(saved)) if (!get(name)) set(name, value);
  if (version) setDefault('BDSUSERDIR', get('USERPROFILE'), 'Documents', 'Embarcadero', 'Studio', version);
  setDefault('BDSPROJECTSDIR', get('BDSUSERDIR'), '..', 'Projects');
  setDefault('BDSCatalogRepository', get('BDSUSERDIR'), 'CatalogRepository');
  setDefault('BDSCatalogRepositoryAllUsers', get('BDSCOMMONDIR'), 'CatalogRepository');
  if (version) set('ProductVersion', version);
  for (const name of Object.keys(own)) if (/^platform$/i.test(name)) set(name, '');

  // A macro may name a later one, or the variable that it overrides.
  const before = { ...own };
  for (const [name, value = ''] of Object.entries(macros)) {
    const valueOfName = (other: string): string | undefined =>
      (other.toLowerCase() === name.toLowerCase() ? undefined : variableIn(macros, other)) ?? variableIn(before, other);
    if (!PER_BUILD.test(name)) set(name, expandMacros(value, valueOfName));
  }
  return own;
}
