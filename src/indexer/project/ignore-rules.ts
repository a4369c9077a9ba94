// What git ignores: whatever its ignore files match, unless it tracks it.

import { createRequire } from 'node:module';
import type { Ignore } from 'ignore';
import { lazy } from '../../base/collections.ts';
import { partsBelow } from '../../base/paths.ts';
import type { Disk } from '../source/disk.ts';
import { ParseCache, textOrNothing } from './reading.ts';

const newIgnore = lazy(() => createRequire(import.meta.url)('ignore') as (options: object) => Ignore);
/** Cached, since each rule set memoizes its results. */
const ignoreRules = new ParseCache<Ignore>();

interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

interface Checkout {
  folder: string;
  /** The wanted files that git tracks and the folders above them, in lower case; or why git could not tell. */
  tracked: () => ReadonlySet<string> | string;
}

function trackedIn(disk: Disk, folder: string, isWanted: (name: string) => boolean): Set<string> | string {
  const answer = disk.trackedIn(folder);
  if ('failure' in answer) return answer.failure;
  const entries = new Set<string>();
  for (const file of answer.paths) {
    const name = file.slice(file.lastIndexOf('/') + 1);
    // A submodule is listed as a file, mostly without an extension.
    if (name.includes('.') && !isWanted(name)) continue;
    for (let end = file.length; end > 0; end = file.lastIndexOf('/', end - 1))
      entries.add(file.slice(0, end).toLowerCase());
  }
  return entries;
}

/** The rules that hold in one folder. */
export class Ignores {
  constructor(
    private readonly disk: Disk,
    private readonly isWanted: (name: string) => boolean,
    /** Innermost first. */
    private readonly files: readonly IgnoreFile[] = [],
    private readonly checkout?: Checkout,
  ) {}

  /** The rules of a direct subfolder. */
  in(folder: string): Ignores {
    const { disk, isWanted } = this;
    const isCheckout = (disk.findFolder(folder, '.git') ?? disk.findFile(folder, '.git')) !== undefined;
    const checkout = isCheckout ? { folder, tracked: lazy(() => trackedIn(disk, folder, isWanted)) } : this.checkout;
    const textOf = (name: string): string => textOrNothing(disk, disk.findFile(folder, name));
    const patterns = ['.git/info/exclude', '.gitignore'].map(textOf).join('\n');
    const make = (): Ignore => newIgnore()({ allowRelativePaths: true }).add(patterns);
    const own = /^[^#\s]/m.test(patterns) ? [{ folder, rules: ignoreRules.get(disk, folder, patterns, make) }] : [];
    return new Ignores(disk, isWanted, [...own, ...this.files], checkout);
  }

  /** The same repository, with none of the rules so far. */
  withoutRules(): Ignores {
    return new Ignores(this.disk, this.isWanted, [], this.checkout);
  }

  match(entry: string, isFolder: boolean): boolean {
    for (const { folder, rules } of this.files) {
      const { ignored, unignored } = rules.test(partsBelow(folder, entry).join('/') + (isFolder ? '/' : ''));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /** Whether git tracks the file, or a wanted one in the folder; or why it could not tell. */
  tracks(entry: string): boolean | string {
    if (!this.checkout) return false;
    const tracked = this.checkout.tracked();
    const relative = partsBelow(this.checkout.folder, entry).join('/');
    return typeof tracked === 'string' ? tracked : tracked.has(relative.toLowerCase());
  }
}
