// Tells from one `stat` whether a file or folder may have changed.
import { type Stats, statSync } from 'node:fs';

/** FAT keeps times in steps of two seconds, the coarsest in use. */
const CLOCK_TICK_MS = 2100;
/** A file server's clock may run this far ahead of ours. */
const CLOCK_SKEW_MS = 60_000;

/** Follows links. Undefined for whatever cannot be reached. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Includes the change time, because tools that copy files restore the modification time. Empty for a missing file. */
export type Stamp = readonly [size: number, modified: number, changed: number, inode: number] | readonly [];

export function stampOf(stats: Stats | undefined): Stamp {
  return stats ? [stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino] : [];
}

export function sameStamp(first: Stamp, second: Stamp): boolean {
  return first[2] === second[2] && first[1] === second[1] && first[0] === second[0] && first[3] === second[3];
}

/** Whether the file is so recent that another write could leave its stamp unchanged. */
export function isRacy(stats: Stats | undefined): boolean {
  if (!stats) return false;
  const now = Date.now();
  return [stats.mtimeMs, stats.ctimeMs].some((time) => now - time < CLOCK_TICK_MS && time - now < CLOCK_SKEW_MS);
}
