// MSBuild's wildcards in imports and items: `*`, `?`, and `**` for any folders.
import path from 'node:path';
import { reachableFrom } from '../../../base/collections.ts';
import { partsBelow } from '../../../base/paths.ts';
import type { Disk } from '../../source/disk.ts';
import { isVastFolder } from '../discovery.ts';
import { globMatcher } from '../globs.ts';

/** Links can lead in a circle. */
const MAX_DEPTH = 20;
const MAX_FOLDERS = 5000;

export function hasWildcard(written: string): boolean {
  return /[*?]/.test(written);
}

/** The matching files, sorted, each relative to the same base as the pattern. */
export function filesMatching(disk: Disk, base: string, pattern: string): string[] {
  const parts = pattern.split(/[\\/]/);
  const start = parts.slice(0, parts.findIndex(hasWildcard));
  const rest = parts.slice(start.length);
  const top = disk.findFolder(base, [...start, '.'].join('/'));
  // An unset property before `\**` would mean the whole drive.
  if (!top || (rest.length > 1 && isVastFolder(top))) return [];
  const depth = rest.includes('**') ? MAX_DEPTH : rest.length - 1;
  const entriesOf = (folder: string, wantsFolders: boolean): string[] =>
    disk.list(folder).flatMap(({ name, isFolder }) => (isFolder === wantsFolders ? path.join(folder, name) : []));
  let entered = 0;
  const folders = reachableFrom([top], (folder) =>
    partsBelow(top, folder).length < depth && entered++ < MAX_FOLDERS ? entriesOf(folder, true) : [],
  );
  const matches = globMatcher(rest.join('/').replace(/\*\.\*$/, '*'));
  const found = folders.flatMap((folder) => entriesOf(folder, false)).map((file) => partsBelow(top, file).join('/'));
  const sorted = found.filter(matches).sort((first, second) => (first.toLowerCase() < second.toLowerCase() ? -1 : 1));
  return sorted.map((below) => [...start, below].join('/'));
}
