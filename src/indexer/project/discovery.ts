// Chooses the workspace root. It runs before anything is loaded, so it only lists a few folders.

import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { isKind, isProject, REPOSITORY_MARKS, SETTINGS_FILE } from '../../base/file-kinds.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { foldersUpFrom, isInside, stemOf } from '../../base/paths.ts';
import { Disk } from '../source/disk.ts';
import type { ProjectSettings } from './model.ts';

export interface RootChoice {
  root: string;
  /** Completes "The root is ...". */
  reason: string;
  repository: string | undefined;
  /** Spelled as on the disk. */
  workingFolder: string;
}

type RootSettings = Pick<ProjectSettings, 'workingFolder' | 'project'>;

export function findWorkspaceRoot(settings: RootSettings): string {
  return chooseRoot(settings).root;
}

export function chooseRoot(settings: RootSettings, disk = new Disk()): RootChoice {
  const working = spelledAsOnDisk(disk, settings.workingFolder) ?? path.resolve(settings.workingFolder);
  const choose = (root: string, reason: string): RootChoice => ({
    root,
    reason,
    repository: repositoryOf(root),
    workingFolder: working,
  });
  const repository = repositoryOf(working);
  const upwards = foldersUpFrom(working).filter((folder) => isInside(repository ?? working, folder));

  const configured = upwards.find((folder) => existsSync(path.join(folder, SETTINGS_FILE)));
  if (configured) return choose(configured, 'the folder of pasgraph.json');

  if (settings.project !== undefined) {
    const named = disk.findFolder(working, settings.project);
    if (named) return choose(named, 'the folder given as the project');
    const folder = path.dirname(disk.findFile(working, settings.project) ?? path.resolve(working, settings.project));
    const around = repositoryOf(folder);
    if (around && !isVastFolder(around)) return choose(around, "the project's repository");
    if (isInside(working, folder) && !isVastFolder(working)) return choose(working, 'the working folder');
    return choose(folder, "the project's folder");
  }

  for (const folder of upwards) {
    const only = onlyProjectAmong(disk.list(folder).map(({ name }) => name));
    if (only) return choose(folder, `the folder of ${only}`);
  }
  if (repository && !isVastFolder(repository)) return choose(repository, 'the repository root');
  return choose(working, 'the working folder');
}

/** Paths are compared as text, and Windows hands out a folder in whatever letter case it was typed: `c:\src`. */
export function spelledAsOnDisk(disk: Disk, folder: string): string | undefined {
  const written = path.resolve(folder);
  // If there is no such folder, it may still exist in another letter case.
  if (ifPossible(() => realpathSync.native(written)) === written) return disk.findFolder(written, '.');
  const { root } = path.parse(written);
  return disk.findFolder(/^[a-z]:/.test(root) ? root.toUpperCase() : root, written);
}

/** A home folder or the top of a drive: too large to search in full, and hardly meant as a workspace. */
export function isVastFolder(folder: string): boolean {
  if (path.dirname(folder) !== folder) return path.relative(folder, homedir()) === '';
  // On Windows, a project's folder often has a drive letter or a share to itself.
  return folder === '/' || ![...REPOSITORY_MARKS, SETTINGS_FILE].some((mark) => existsSync(path.join(folder, mark)));
}

/** The repository around the root, where it is one that can be searched; else the root. */
export function topOf({ root, repository }: Pick<RootChoice, 'root' | 'repository'>): string {
  return repository === undefined || isVastFolder(repository) ? root : repository;
}

function repositoryOf(folder: string): string | undefined {
  return foldersUpFrom(folder).find((above) => REPOSITORY_MARKS.some((mark) => existsSync(path.join(above, mark))));
}

function onlyProjectAmong(names: string[]): string | undefined {
  const groups = names.filter((name) => isKind(name, 'group'));
  const files = groups.length > 0 ? groups : names.filter(isProject);
  return new Set(files.map((file) => stemOf(file).toLowerCase())).size === 1 ? files.at(-1) : undefined;
}
