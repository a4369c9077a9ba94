// Walks a folder once, on first use, and finds its files by name.
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Ignore } from 'ignore';
import { groupBy, lazy } from '../collections.ts';
import type { Disk } from '../source/disk.ts';
import { realPathOf } from '../source/real-path.ts';
import { isVastFolder } from './discovery.ts';
import type { Globs } from './globs.ts';
import { extensionOf, foldersUpFrom, isInside, partsBelow } from './paths.ts';
import { PROJECT_EXTENSIONS } from './project-files.ts';
import { Remembered } from './remembered.ts';
import type { Roots } from './roots.ts';
import { textOrNothing } from './xml.ts';

export const PASCAL_EXTENSIONS: readonly string[] = ['.pas', '.pp', '.inc'];

const WANTED = new Set([...PASCAL_EXTENSIONS, ...PROJECT_EXTENSIONS]);
const SKIPPED_FOLDER = /^(\.git|\.hg|\.svn|node_modules|__history|__recovery|[._]*backups?|.*\.bak)$/i;
const SYSTEM_FOLDER = /^(\..*|AppData|Library|Windows|Program Files.*|ProgramData|proc|sys|dev|run|usr|var|etc|lib.*)$/;
const USUAL_LIMITS = { depth: 40, folders: 50_000 };
const VAST_LIMITS = { depth: 3, folders: 2_000 };

const newIgnore = lazy(() => createRequire(import.meta.url)('ignore') as (options: object) => Ignore);
/** Each set of rules remembers its verdicts. */
const ignoreRules = new Remembered<Ignore>();

interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

interface Visit {
  folder: string;
  real: string;
  depth: number;
  /** Innermost first. */
  ignores: IgnoreFile[];
}

export interface TreeOptions {
  /** Leaves out what git ignores, by the ignore files from this folder downwards. */
  ignoresFrom?: string;
  excluded?: Globs;
  /** Takes no folder and no project from a link that leads out of these. */
  roots?: Roots;
}

export class FileTree {
  private readonly walked = lazy(() => this.walk());
  private readonly skippedLinks: string[] = [];
  private readonly byName = lazy(() => groupBy(this.files(), (file) => path.basename(file).toLowerCase()));

  constructor(
    private readonly disk: Disk,
    readonly top: string,
    private readonly options: TreeOptions = {},
  ) {}

  /** Pascal and project files, shallowest first. */
  files(): readonly string[] {
    return this.walked().files;
  }

  named(lowerCaseName: string): readonly string[] {
    return this.byName().get(lowerCaseName) ?? [];
  }

  /** Whether the walk stopped at a limit, so that files may be missing. */
  isPartial(): boolean {
    return this.walked().partial;
  }

  /** The links that the walk passed over, less those that a project has named since. */
  linksOut(): string[] {
    this.walked();
    return this.skippedLinks.filter((link) => this.leadsOut(link));
  }

  private leadsOut(entry: string): boolean {
    return this.options.roots?.holds(entry) === false;
  }

  private walk(): { files: string[]; partial: boolean } {
    const vast = isVastFolder(this.top);
    const limits = vast ? VAST_LIMITS : USUAL_LIMITS;
    const realTop = realPathOf(this.top) ?? this.top;
    const queue: Visit[] = [{ folder: this.top, real: realTop, depth: 0, ignores: this.ignoresAbove() }];
    const entered = new Set([realTop]);
    const files: string[] = [];
    let partial = vast;
    for (const { folder, real, depth, ignores: outer } of queue) {
      if (depth > 0 && this.isWorktree(folder)) continue;
      const ignores = [...this.ignoresIn(folder), ...outer];
      for (const { name, isFolder } of this.disk.list(folder)) {
        if (isFolder ? SKIPPED_FOLDER.test(name) || (vast && SYSTEM_FOLDER.test(name)) : !isWanted(name)) continue;
        const entry = path.join(folder, name);
        if (this.options.excluded?.match(entry) || isIgnored(ignores, entry, isFolder)) continue;
        // A source file that is such a link is refused when it is read.
        if (!isFolder && PROJECT_EXTENSIONS.includes(extensionOf(name)) && this.leadsOut(entry))
          this.skippedLinks.push(entry);
        else if (!isFolder) files.push(entry);
        else if (depth >= limits.depth || queue.length >= limits.folders) partial = true;
        else {
          const target = realPathOf(entry) ?? entry;
          const isLink = target !== path.join(real, name);
          if (entered.has(target) || (isLink && (isInside(realTop, target) || isInside(target, realTop)))) continue;
          entered.add(target);
          if (isLink && this.leadsOut(entry)) this.skippedLinks.push(entry);
          else queue.push({ folder: entry, real: target, depth: depth + 1, ignores });
        }
      }
    }
    return { files, partial };
  }

  /** The rules of the folders above the top, unless they ignore the top itself: then the user asked for it anyway. */
  private ignoresAbove(): IgnoreFile[] {
    const { ignoresFrom } = this.options;
    if (ignoresFrom === undefined) return [];
    const above = foldersUpFrom(this.top).filter((folder) => folder !== this.top && isInside(ignoresFrom, folder));
    const ignores = above.flatMap((folder) => this.ignoresIn(folder));
    return isIgnored(ignores, this.top, true) ? [] : ignores;
  }

  private ignoresIn(folder: string): IgnoreFile[] {
    if (this.options.ignoresFrom === undefined) return [];
    const patterns = ['.git/info/exclude', '.gitignore'].map((name) => this.textOf(folder, name)).join('\n');
    if (!/^[^#\s]/m.test(patterns)) return [];
    const make = (): Ignore => newIgnore()({ allowRelativePaths: true }).add(patterns);
    return [{ folder, rules: ignoreRules.get(this.disk, folder, patterns, make) }];
  }

  /** A submodule has a `.git` file too, but belongs to the workspace. */
  private isWorktree(folder: string): boolean {
    return /[\\/]worktrees[\\/][^\\/]+\s*$/.test(this.textOf(folder, '.git'));
  }

  private textOf(folder: string, name: string): string {
    return textOrNothing(this.disk, this.disk.findFile(folder, name));
  }
}

/** macOS leaves a `._` file of metadata beside each file that it copies to a foreign disk. */
function isWanted(name: string): boolean {
  return WANTED.has(extensionOf(name)) && !name.startsWith('._');
}

function isIgnored(ignores: IgnoreFile[], entry: string, isFolder: boolean): boolean {
  for (const { folder, rules } of ignores) {
    const { ignored, unignored } = rules.test(partsBelow(folder, entry).join('/') + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}
