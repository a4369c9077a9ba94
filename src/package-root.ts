// Finds the files that ship beside the code, from the sources and from the bundle alike.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(path.join(folder, 'package.json'))) return folder;
  if (path.dirname(folder) === folder) throw new Error('pasgraph is installed without its package.json');
  return findRoot(path.dirname(folder));
}

export const packageRoot: string = findRoot(path.dirname(fileURLToPath(import.meta.url)));
