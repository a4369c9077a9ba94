// Matches the globs of `include` and `exclude`, and remembers which of them ever matched.
import { createRequire } from 'node:module';
import path from 'node:path';
import type picomatch from 'picomatch';
import { lazy } from '../../base/collections.ts';
import { isInside, partsBelow, portablePath, withSlashes } from '../../base/paths.ts';

const library = lazy(() => createRequire(import.meta.url)('picomatch') as typeof picomatch);

/** Tests a path with forward slashes, in any letter case. */
export function globMatcher(glob: string): (relative: string) => boolean {
  const matches = library()(glob, { dot: true, nocase: true, nonegate: true, windows: false });
  // Brackets are common in folder names: `Reports (old)`.
  const literal = library()(glob.replace(/[()[\]{}+@!|]/g, '\\$&'), { dot: true, nocase: true, windows: false });
  return (relative) => matches(relative) || literal(relative);
}

/** As in .gitignore: a glob without a slash matches at any depth, and any other from the root. */
function fromRoot(root: string, written: string): string {
  const glob = withSlashes(written).replace(/\/+$/, '');
  const prefix = `${portablePath(root).replace(/\/$/, '')}/`;
  if (glob.toLowerCase().startsWith(prefix.toLowerCase())) return glob.slice(prefix.length);
  if (glob === '.' || glob === '') return '**';
  return glob.includes('/') ? glob.replace(/^\.?\/+/, '') : `**/${glob}`;
}

export class Globs {
  private readonly matchers: { written: string; matches: (relative: string) => boolean }[];
  private readonly matched = new Set<string>();

  constructor(
    private readonly root: string,
    readonly written: readonly string[],
  ) {
    this.matchers = written.map((glob) => ({ written: glob, matches: globMatcher(fromRoot(root, glob)) }));
  }

  /** Whether a glob matches this very file or folder. */
  match(entry: string): boolean {
    if (this.matchers.length === 0 || entry === this.root) return false;
    const parts = isInside(this.root, entry)
      ? partsBelow(this.root, entry)
      : path.relative(this.root, entry).split(path.sep);
    const fitting = this.matchers.filter(({ matches }) => matches(parts.join('/')));
    for (const { written } of fitting) this.matched.add(written);
    return fitting.length > 0;
  }

  /** Whether a glob matches the file, or a folder between it and the root. */
  cover(file: string): boolean {
    if (this.matchers.length === 0 || isInside(file, this.root) || path.dirname(file) === file) return false;
    // No short circuit, so that every glob that matches is recorded.
    return [this.match(file), this.cover(path.dirname(file))].includes(true);
  }

  /** The globs that matched none of the files and folders tested so far. */
  unmatched(): string[] {
    return this.written.filter((glob) => !this.matched.has(glob));
  }
}
