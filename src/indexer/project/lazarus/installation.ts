// Finds the sources of Free Pascal and Lazarus on this machine, without starting a process.

import path from 'node:path';
import { firstOf, lazy } from '../../../base/collections.ts';
import { foldersUpFrom, newestFirst } from '../../../base/paths.ts';
import type { LoadState } from '../load-state.ts';
import { fpcTargetNamed, hostTarget, type Target, targetName } from '../platforms.ts';
import { textOrNothing } from '../reading.ts';
import type { FpcVersion } from './symbols.ts';

/** `*` stands for a version, of which the newest is taken; `~` for the home folder; `$` for Lazarus's folder. */
const LAZARUS_PLACES = {
  windows: ['C:/lazarus', 'C:/fpcupdeluxe/lazarus'],
  other: [
    '/usr/lib/lazarus/*',
    '/usr/share/lazarus/*',
    '/usr/lib/lazarus',
    '/usr/lib64/lazarus',
    '/usr/share/lazarus',
    '/usr/local/share/lazarus',
    '/Applications/Lazarus',
    '/Developer/lazarus',
    '~/fpcupdeluxe/lazarus',
    '~/lazarus',
  ],
};
const BESIDE_LAZARUS = ['$/fpc/*/source', '$/../fpcsrc'];
const FPC_PLACES = {
  windows: [...BESIDE_LAZARUS, 'C:/FPC/*/source'],
  other: [
    '/usr/share/fpcsrc/*',
    '/usr/share/fpcsrc',
    '/usr/lib/fpc/src',
    '/usr/local/share/fpcsrc/*',
    '/usr/local/share/fpcsrc',
    ...BESIDE_LAZARUS,
  ],
};
const LAZARUS_SETTINGS = [
  ['home', '.lazarus'],
  ['localappdata', 'lazarus'],
] as const;
const SYSTEM = process.platform === 'win32' ? 'windows' : 'other';
const ASSUMED_VERSION: FpcVersion = [3, 2, 2];

export class Installation {
  /** A workspace that is Lazarus's own tree is built against itself. */
  readonly lazarus = lazy(() => {
    const around = foldersUpFrom(this.state.root).slice(0, 3);
    return this.find('LAZARUSDIR', ['.'], [...around, ...LAZARUS_PLACES[SYSTEM]], 'lcl/lclbase.lpk');
  });
  readonly fpc = lazy(() => this.find('FPCDIR', ['.', 'source', '*'], FPC_PLACES[SYSTEM], 'rtl/inc/systemh.inc'));
  /** What its compiler builds for if a project does not say: a 32-bit Lazarus is common on 64-bit Windows. */
  readonly defaultTarget = lazy((): Target => {
    const host = hostTarget();
    const installed = this.programFolders().flatMap((folder) => fpcTargetNamed(path.basename(folder)) ?? []);
    return installed.find((target) => targetName(target) === targetName(host)) ?? installed[0] ?? host;
  });
  readonly version = lazy(() => this.readVersion());

  constructor(private readonly state: LoadState) {}

  /** The file in which the IDE lists the packages that the user has opened. */
  userPackageList(): string | undefined {
    return firstOf(LAZARUS_SETTINGS, ([variable, folder]) => {
      const base = this.state.environment.get(variable);
      return base && this.state.disk.findFile(base, `${folder}/packagefiles.xml`);
    });
  }

  /** Where Lazarus's installer, Free Pascal's own and fpcupdeluxe put the compiler, none of which is on the PATH. */
  programFolders(): string[] {
    const parents = [this.fpc(), this.lazarus()].flatMap((folder) =>
      folder ? ['../bin', '../fpc/bin'].flatMap((written) => this.state.disk.findFolder(folder, written) ?? []) : [],
    );
    return parents.flatMap((parent) => [parent, ...this.state.subfolders(parent)]);
  }

  /** A variable that is set is obeyed even if it leads nowhere: another version's sources would mislead. */
  private find(variable: string, below: string[], places: string[], landmark: string): string | undefined {
    const { state } = this;
    const named = state.environment.get(variable.toLowerCase());
    const patterns = named === undefined ? places : below.map((folder) => `${named}/${folder}`);
    const folder = firstOf(patterns, (pattern) =>
      this.foldersMatching(pattern).find((candidate) => state.disk.findFile(candidate, landmark)),
    );
    if (folder) state.addToolchainFolder(folder);
    return folder;
  }

  private foldersMatching(pattern: string): string[] {
    const { disk, environment, root } = this.state;
    const start = pattern.startsWith('$/') ? this.lazarus() : pattern.startsWith('~/') ? environment.get('home') : root;
    if (!start) return [];
    const [head = '', tail] = pattern.replace(/^[$~]\//, './').split('/*');
    const parent = disk.findFolder(start, head);
    if (!parent || tail === undefined) return parent ? [parent] : [];
    const versions = disk.list(parent).flatMap(({ name, isFolder }) => (isFolder && /^\d/.test(name) ? name : []));
    return versions.sort(newestFirst).flatMap((version) => disk.findFolder(parent, version + tail) ?? []);
  }

  private readVersion(): FpcVersion {
    const folder = this.fpc();
    if (!folder) return ASSUMED_VERSION;
    const { disk } = this.state;
    const text = textOrNothing(disk, disk.findFile(folder, 'compiler/version.pas'));
    const numbers =
      /version_nr\s*=\s*'(\d+)';\s*release_nr\s*=\s*'(\d+)';\s*patch_nr\s*=\s*'(\d+)'/.exec(text) ??
      /(\d+)\.(\d+)\.(\d+)/.exec(folder.split(path.sep).slice(-2).join('/'));
    return numbers ? [Number(numbers[1]), Number(numbers[2]), Number(numbers[3])] : ASSUMED_VERSION;
  }
}
