// Keeps the paths that callers name inside the workspace, whatever `..` and links they pass through.
import { accessSync, constants, statSync } from 'node:fs';

import { QueryError } from './errors.ts';
import { isInside } from './paths.ts';
import { realPathOf } from './real-path.ts';

/** Version control folders, whose hooks and settings can run programs. */
const VERSION_CONTROL = /(^|[\\/])\.(git|hg|svn)([\\/]|$)/i;

/** Whether an absolute path really lies in a folder, or is that folder. Neither need exist. */
export function liesWithin(folder: string, file: string): boolean {
  const [realFolder, real] = [realPathOf(folder), realPathOf(file)];
  return realFolder !== undefined && real !== undefined && isInside(realFolder, real);
}

/** The resolved path of a file that is to be written, created or removed. Throws QueryError. */
export function writablePath(root: string, file: string): string {
  const [realRoot, real] = [realPathOf(root), realPathOf(file)];
  if (realRoot === undefined || real === undefined || !isInside(realRoot, real)) {
    const how = isInside(root, file) ? 'leads through a link to a place' : 'is';
    throw new QueryError(
      'outside-workspace',
      `${file} ${how} outside the workspace ${root}, so it is not written. ` +
        'To widen the workspace, start pasgraph with --project and a folder that holds both.',
    );
  }
  if (VERSION_CONTROL.test(real.slice(realRoot.length)))
    throw new QueryError('protected-file', `${file} belongs to version control, so it is not written.`);
  return real;
}

export function isReadOnly(file: string): boolean {
  try {
    accessSync(file, constants.W_OK);
    // An administrator may write anything, but the read-only flag still means that the file is not to be changed.
    return (statSync(file).mode & 0o222) === 0;
  } catch {
    return true;
  }
}
