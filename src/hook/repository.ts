// A quick look at the repository that the agent works in. It lists few folders, and takes what it has not seen as absent.

import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import {
  isLazarusFile,
  isPascalSource,
  isProjectOrGroup,
  marksWorkspace,
  REPOSITORY_MARKS,
} from '../base/file-kinds.ts';
import { ifPossible } from '../base/if-possible.ts';
import { foldersUpFrom } from '../base/paths.ts';

const NOT_INDEXED = /^(\.git|\.hg|\.svn|node_modules|__history|__recovery|[._]*backups?|.*\.bak)$/i;
const MAX_LISTED_FOLDERS = 150;

/** Undefined if `target` is outside `top`. */
function stepsDown(top: string, target: string): string[] | undefined {
  const way = relative(top, target);
  const steps = way.split(sep).filter(Boolean);
  return steps[0] === '..' || isAbsolute(way) ? undefined : steps;
}

/** Looks in these folders, and then below them, the shallowest first. */
function hasFile(starts: string[], isWanted: (name: string) => boolean): boolean {
  const folders = new Set(starts);
  for (const folder of folders) {
    for (const entry of ifPossible(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      if (!entry.isDirectory()) {
        if (isWanted(entry.name)) return true;
      } else if (folders.size < MAX_LISTED_FOLDERS && entry.name[0] !== '.' && !NOT_INDEXED.test(entry.name)) {
        folders.add(folder + sep + entry.name);
      }
    }
  }
  return false;
}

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
    return hasFile(this.way, marksWorkspace);
  }

  hasDelphiProject(): boolean {
    return hasFile(this.way, (name) => isProjectOrGroup(name) && !isLazarusFile(name));
  }

  /** Its real path, if it is a Pascal file that pasgraph would read. */
  sourceFile(file: string): string | undefined {
    return isPascalSource(file) ? this.inside(file, false) : undefined;
  }

  /** Its real path, if pasgraph would read Pascal files in it. */
  sourceFolder(folder: string): string | undefined {
    const real = this.inside(folder, true);
    return real === this.root || (real && hasFile([real], isPascalSource)) ? real : undefined;
  }

  private inside(written: string, isFolder: boolean): string | undefined {
    if (!existsSync(written) || statSync(written).isDirectory() !== isFolder) return undefined;
    const real = realpathSync.native(written);
    return stepsDown(this.root, real)?.every((step) => !NOT_INDEXED.test(step)) ? real : undefined;
  }
}
