// Chooses which of a client's roots to index.

import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { marksWorkspace } from '../../base/file-kinds.ts';
import { hasFileBelow } from '../../base/folder-search.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { foldersUpFrom, isInside } from '../../base/paths.ts';

const MAX_SEARCHED_FOLDERS = 2000;

/** `homes` are the folders that the server was started for. Undefined if no root is a folder on this machine. */
export function chooseAmongRoots(uris: readonly string[], homes: readonly string[]): string | undefined {
  const roots = uris.flatMap((uri) => ifPossible(() => realFolder(fileURLToPath(uri))) ?? []);
  if (roots.length < 2) return roots[0];
  const realHomes = homes.flatMap((home) => ifPossible(() => realFolder(home)) ?? []);
  const holders = roots
    .filter((root) => realHomes.some((home) => holds(root, home)))
    .sort((first, second) => second.length - first.length);
  // A client that has moved into a worktree lists it first, while the server still stands in the main checkout.
  const entered = roots.slice(0, 1).filter((root) => realHomes.some((home) => isWorktreeOf(root, home)));
  const candidates = [...new Set([...entered, ...holders, ...roots])];
  return candidates.find((root) => hasFileBelow([root], marksWorkspace, MAX_SEARCHED_FOLDERS)) ?? candidates[0];
}

function realFolder(written: string): string {
  const real = realpathSync.native(written);
  return statSync(real).isDirectory() ? real : path.dirname(real);
}

/** A worktree inside a root's folder is no part of that root. */
function holds(root: string, folder: string): boolean {
  const between = foldersUpFrom(folder).filter((above) => above !== root && isInside(root, above));
  return isInside(root, folder) && !between.some(mainCheckoutOf);
}

function isWorktreeOf(root: string, folder: string): boolean {
  const checkout = foldersUpFrom(folder).find((above) => existsSync(path.join(above, '.git')));
  return checkout !== undefined && mainCheckoutOf(root) === checkout;
}

/** Undefined unless the folder is the top of a linked git worktree. */
function mainCheckoutOf(folder: string): string | undefined {
  const link = ifPossible(() => readFileSync(path.join(folder, '.git'), 'utf8')) ?? '';
  const gitFolder = /^gitdir: (.+)[\\/]worktrees[\\/][^\\/]+$/m.exec(link.trim())?.[1];
  return gitFolder && ifPossible(() => path.dirname(realFolder(path.resolve(folder, gitFolder))));
}
