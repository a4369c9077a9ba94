// Programs look for their data beside themselves, or a few folders up. One in the build folder would find nothing, so
// it is copied into an image of the folders that lead to the IDE's output, in which all else is a link.

import { constants, copyFileSync, linkSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { ifPossible } from '../../base/if-possible.ts';
import { isInside, partsBelow } from '../../base/paths.ts';
import type { Index, Project } from '../../indexer/index.ts';
import { emptyFolder, namesIn } from '../build/folder.ts';
import type { Launch } from '../build/run.ts';

export interface Surroundings {
  program: string;
  cwd: string;
}

const MAX_COPIED_BYTES = 64 << 20;
export const DUNITX_REPORT = 'dunitx-results.xml';

/** Windows lets few users make a symbolic link to a file, and a hard link cannot leave its volume. */
function link(target: string, made: string): void {
  const stat = statSync(target);
  if (stat.isDirectory() || process.platform !== 'win32') symlinkSync(target, made, 'junction');
  else if (path.parse(target).root === path.parse(made).root) linkSync(target, made);
  else if (stat.size <= MAX_COPIED_BYTES) copyFileSync(target, made, constants.COPYFILE_EXCL);
}

/** A name that is there already stays as it is. */
function linkAll(from: string, into: string): void {
  for (const name of namesIn(from))
    if (name !== '.git' && name.toLowerCase() !== DUNITX_REPORT)
      ifPossible(() => link(path.join(from, name), path.join(into, name)));
}

/** The build folder must be locked. `image` is emptied first. */
export function placeProgram(
  launch: Launch,
  { projects: { root } }: Index,
  { projectFile }: Project,
  image = path.join(launch.folder.top, 'run'),
): Surroundings {
  const { folder, outputFolder, runFolder } = launch;
  const projectFolder = path.dirname(projectFile);
  const top = isInside(root, outputFolder) ? root : outputFolder;
  const steps = partsBelow(top, outputFolder);
  const home = path.join(image, ...steps);
  const program = path.join(home, path.basename(launch.program));
  emptyFolder(image);
  mkdirSync(home, { recursive: true });
  copyFileSync(launch.program, program, constants.COPYFILE_FICLONE);
  linkAll(folder.bin, home);
  for (let depth = 0; depth <= steps.length; depth++)
    linkAll(path.join(top, ...steps.slice(0, depth)), path.join(image, ...steps.slice(0, depth)));
  if (outputFolder === projectFolder) return { program, cwd: runFolder ?? projectFolder };
  // The IDE starts it in the output folder, and a script often in the project's.
  linkAll(projectFolder, home);
  return { program, cwd: runFolder ?? home };
}
