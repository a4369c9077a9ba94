// A quick look for a kind of file, where no index is at hand.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { ifPossible } from './if-possible.ts';

export const NOT_INDEXED = /^(\.git|\.hg|\.svn|node_modules|__history|__recovery|[._]*backups?|.*\.bak)$/i;

/** Looks in these folders, and then below them, the shallowest first. What it has not seen counts as absent. */
export function hasFileBelow(
  starts: readonly string[],
  isWanted: (name: string) => boolean,
  mostFolders: number,
): boolean {
  const folders = new Set(starts);
  for (const folder of folders) {
    for (const entry of ifPossible(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      if (!entry.isDirectory()) {
        if (isWanted(entry.name)) return true;
      } else if (folders.size < mostFolders && entry.name[0] !== '.' && !NOT_INDEXED.test(entry.name)) {
        folders.add(folder + path.sep + entry.name);
      }
    }
  }
  return false;
}
