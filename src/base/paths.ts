// Helpers for absolute paths that do not touch the disk.

import path from 'node:path';
import { groupBy } from './collections.ts';

const SEPARATOR = path.sep.charCodeAt(0);

export function extensionOf(file: string): string {
  return path.extname(file).toLowerCase();
}

export function stemOf(file: string): string {
  return path.basename(file, path.extname(file));
}

/** For a path that was written with either slash. */
export function withSlashes(written: string): string {
  return written.replaceAll('\\', '/');
}

/** For a real path. Only on Windows is a backslash a separator there. */
export function portablePath(file: string): string {
  return file.replaceAll(path.sep, '/');
}

/** Equal for two paths that Windows takes for one. */
export function foldedPath(written: string): string {
  return withSlashes(written).toLowerCase();
}

/** The last part of a path that was written with either slash. */
export function lastPartOf(written: string): string {
  return written.slice(Math.max(written.lastIndexOf('/'), written.lastIndexOf('\\')) + 1);
}

/** True of the folder itself too. */
export function isInside(folder: string, file: string): boolean {
  if (!file.startsWith(folder)) return false;
  return file.length === folder.length || folder.endsWith(path.sep) || file[folder.length] === path.sep;
}

/** The names that lead from a folder to a file inside it. */
export function partsBelow(folder: string, file: string): string[] {
  return file.slice(folder.length).split(path.sep).filter(Boolean);
}

/** The folder and those above it, innermost first. */
export function foldersUpFrom(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}

/** How many leading folders two paths have in common. */
function sharedDepth(first: string, second: string): number {
  let depth = 0;
  for (let at = 0; at < first.length && first.charCodeAt(at) === second.charCodeAt(at); at++)
    if (first.charCodeAt(at) === SEPARATOR) depth++;
  return depth;
}

/** The item whose file shares the most folders with `file`; of equals, the one with the best `merit`, then the shallowest. */
export function nearestTo<T>(
  file: string,
  items: readonly T[],
  fileOf: (item: T) => string,
  merit: (item: T) => number,
): T | undefined {
  if (items.length < 2) return items[0];
  const depths = items.map((item) => sharedDepth(file, fileOf(item)));
  const deepest = depths.reduce((most, depth) => Math.max(most, depth));
  const depthOf = (item: T): number => fileOf(item).split(path.sep).length;
  return items
    .filter((_, i) => depths[i] === deepest)
    .reduce((best, item) => ((merit(item) - merit(best) || depthOf(best) - depthOf(item)) > 0 ? item : best));
}

export function nearestFile(file: string, files: readonly string[]): string | undefined {
  return nearestTo(file, files, String, () => 0);
}

/** The entries of a `;` list, less blanks and surrounding quotes. */
export function splitList(list: string): string[] {
  return list
    .split(';')
    .map((entry) => entry.trim().replace(/^"(.*)"$/s, '$1'))
    .filter((entry) => entry !== '');
}

/** Orders names that hold version numbers, newest first. */
export function newestFirst(first: string, second: string): number {
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(8, '0'));
  return Number(padded(first) < padded(second)) - Number(padded(first) > padded(second));
}

/** Each file once, under its name in lower case. */
export function byFileName(files: readonly string[]): Map<string, string[]> {
  return groupBy(new Set(files), (file) => path.basename(file).toLowerCase());
}
