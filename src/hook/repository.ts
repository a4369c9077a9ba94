// A quick look at the repository that the agent works in. It lists few folders, and takes what it has not seen as absent.

import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import {
  isLazarusFile,
  isPascalSource,
  isProjectOrGroup,
  marksWorkspace,
  REPOSITORY_MARKS,
} from '../base/file-kinds.ts';
import { hasFileBelow, NOT_INDEXED } from '../base/folder-search.ts';
import { foldersUpFrom, isInside, partsBelow } from '../base/paths.ts';

const MAX_LISTED_FOLDERS = 150;

export class Repository {
  readonly root: string;
  /** From the working folder up to the root. */
  private readonly way: string[];

  constructor(workingFolder: string) {
    const upwards = foldersUpFrom(realpathSync.native(workingFolder));
    const isTop = (folder: string): boolean => REPOSITORY_MARKS.some((mark) => existsSync(join(folder, mark)));
    const project = process.env.CLAUDE_PROJECT_DIR;
    const top = upwards.find(isTop) ?? upwards.find((folder) => project && relative(folder, project) === '');
    this.way = upwards.slice(0, top ? upwards.indexOf(top) + 1 : 1);
    this.root = top ?? upwards[0] ?? workingFolder;
  }

  hasPascalProject(): boolean {
    return hasFileBelow(this.way, marksWorkspace, MAX_LISTED_FOLDERS);
  }

  hasDelphiProject(): boolean {
    return hasFileBelow(this.way, (name) => isProjectOrGroup(name) && !isLazarusFile(name), MAX_LISTED_FOLDERS);
  }

  /** Its real path, if it is a Pascal file that pasgraph would read. */
  sourceFile(file: string): string | undefined {
    return isPascalSource(file) ? this.inside(file, false) : undefined;
  }

  /** Its real path, if pasgraph would read Pascal files in it. */
  sourceFolder(folder: string): string | undefined {
    const real = this.inside(folder, true);
    return real === this.root || (real && hasFileBelow([real], isPascalSource, MAX_LISTED_FOLDERS)) ? real : undefined;
  }

  private inside(written: string, isFolder: boolean): string | undefined {
    if (!existsSync(written) || statSync(written).isDirectory() !== isFolder) return undefined;
    const real = realpathSync.native(written);
    return isInside(this.root, real) && !partsBelow(this.root, real).some((name) => NOT_INDEXED.test(name))
      ? real
      : undefined;
  }
}
