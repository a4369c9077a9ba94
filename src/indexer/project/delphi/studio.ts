// Finds an installed RAD Studio: its version, its sources, its variables and the IDE's library path.
import path from 'node:path';
import { firstOf } from '../../collections.ts';
import type { LoadState } from '../load-state.ts';
import type { DelphiPlatform } from '../platforms.ts';
import { textOrNothing } from '../xml.ts';
import { MsbuildProject } from './msbuild.ts';
import { RELEASES, type Release, releaseOfSetting, releaseOfStudio } from './versions.ts';

export interface Studio {
  /** The release that `--studio` or `$BDS` makes every member use. */
  chosen?: Release;
  /** The release in `folder`, where that can be told. */
  installed?: Release;
  folder?: string;
  sources?: string;
  /** The environment as a RAD Studio command prompt has it, by lower-case name. */
  variables: ReadonlyMap<string, string>;
}

const VENDOR_FOLDERS = ['Embarcadero/Studio', 'Embarcadero/RAD Studio', 'CodeGear/RAD Studio', 'Borland/BDS'];

export function findStudio(state: LoadState): Studio {
  const { disk, environment, settings } = state;
  const asked = settings.studio === undefined ? undefined : releaseOfSetting(settings.studio);
  const bds = environment.get('bds');
  const named = bds === undefined ? undefined : disk.findFolder(state.root, bds);
  const namedRelease = named === undefined ? undefined : releaseOfStudio(path.basename(named));
  const namedFits = !asked || !namedRelease || asked === namedRelease;
  const folder =
    (namedFits ? named : undefined) ??
    firstOf(asked ? [asked] : RELEASES.toReversed(), (release) => folderOf(state, release));
  const sources = folder === undefined ? undefined : disk.findFolder(folder, 'source');
  if (sources) state.addToolchainFolder(sources);
  if (bds !== undefined && !named) {
    state.report({
      kind: 'no-toolchain',
      subject: 'BDS',
      message: `$BDS is ${bds}, which is no folder.`,
      remedy: 'Set BDS to the folder of RAD Studio, or unset it.',
    });
  }
  const installed = folder === undefined ? undefined : releaseOfStudio(path.basename(folder));
  return {
    chosen: asked ?? namedRelease,
    installed,
    folder,
    sources,
    variables: variablesOf(state, folder, installed),
  };
}

/** The folders of the IDE's library path, which it adds to every project's search path. */
export function libraryPathOf(state: LoadState, studio: Studio, platform: DelphiPlatform): string[] {
  const file = userFile(state, studio.installed, 'EnvOptions.proj');
  const globals = new Map([['platform', platform.name]]);
  const input = { disk: state.disk, globals, environment: studio.variables };
  const options = file === undefined ? undefined : state.attempt(file, () => new MsbuildProject(file, input));
  const written = ['DelphiLibraryPath', 'DelphiBrowsingPath'].flatMap((name) => options?.list(name) ?? []);
  return state.folders(studio.folder ?? state.root, written);
}

function folderOf({ disk, environment }: LoadState, { studio }: Release): string | undefined {
  const programs = environment.get('programfiles(x86)') ?? environment.get('programfiles');
  if (!programs || !studio) return undefined;
  const folders = VENDOR_FOLDERS.flatMap((vendor) => disk.findFolder(programs, `${vendor}/${studio}`) ?? []);
  // Uninstalling leaves the folder behind.
  return folders.find((folder) => disk.findFolder(folder, 'source'));
}

function userFile({ disk, environment }: LoadState, release: Release | undefined, name: string): string | undefined {
  const appData = environment.get('appdata');
  return appData && release && disk.findFile(appData, `Embarcadero/BDS/${release.studio}/${name}`);
}

function variablesOf(state: LoadState, folder: string | undefined, release: Release | undefined): Map<string, string> {
  const variables = new Map(state.environment);
  // Some PCs come with a variable of this name, which RAD Studio's own command prompt clears too.
  variables.delete('platform');
  if (!folder) return variables;
  const text = textOrNothing(state.disk, state.disk.findFile(folder, 'bin/rsvars.bat'));
  for (const [, name = '', value = ''] of text.matchAll(/^@?SET (BDS\w+)=(.+)/gim)) {
    variables.set(name.toLowerCase(), value.trim());
  }
  variables.set('bds', folder).set('delphi', folder);
  for (const name of ['lib', 'bin', 'include']) variables.set(`bds${name}`, path.join(folder, name));
  if (release?.studio) variables.set('productversion', release.studio);
  return variables;
}
