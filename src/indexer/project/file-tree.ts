// Walks a folder once, on first use, and finds its files by name.

import path from 'node:path';
import { lazy } from '../../base/collections.ts';
import { isFormFile, isPascalSource, isProjectOrGroup } from '../../base/file-kinds.ts';
import { byFileName, extensionOf, foldersUpFrom, isInside } from '../../base/paths.ts';
import { realPathOf } from '../../base/real-path.ts';
import type { Disk } from '../source/disk.ts';
import { isVastFolder } from './discovery.ts';
import type { Globs } from './globs.ts';
import { Ignores } from './ignore-rules.ts';
import { textOrNothing } from './reading.ts';
import type { Roots } from './roots.ts';

const VERSION_CONTROL = /^\.(git|hg|svn)$/i;
/** The IDE fills these, and no program is built from them. */
const IDE_FOLDER = /^__(history|recovery)$/i;
const PACKAGE_FOLDER = /^node_modules$/i;
const BACKUP_FOLDER = /^([._]*backups?|.*\.bak)$/i;
const SYSTEM_FOLDER = /^(\..*|AppData|Library|Windows|Program Files.*|ProgramData|proc|sys|dev|run|usr|var|etc|lib.*)$/;
const USUAL_LIMITS = { depth: 40, folders: 50_000 };
const VAST_LIMITS = { depth: 3, folders: 2_000 };

interface Visit {
  folder: string;
  real: string;
  depth: number;
  /** The ignore rules of the parent folder. */
  ignores: Ignores | undefined;
  /** At or below `node_modules`, where only what git tracks belongs to the repository. */
  isInPackages?: boolean;
}

interface Walk {
  files: string[];
  partial: boolean;
  skippedLinks: string[];
  /** Why git could not tell whether it tracks some of what its ignore files match. */
  gitFailure?: string;
}

export interface TreeOptions {
  /** Leaves out what git ignores, by the ignore files from this folder downwards. */
  ignoresFrom?: string;
  excluded?: Globs;
  /** Skips folders and projects behind a link that leads outside these roots. */
  roots?: Roots;
  /** Also includes backup folders, form files, what git tracks in `node_modules`, and files that may be tracked where git cannot tell. */
  inFull?: boolean;
}

export class FileTree {
  readonly walked = lazy(() => this.walk());
  private readonly byName = lazy(() => byFileName(this.files()));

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

  /** The links that the walk skipped, except those that a project has named since. */
  linksOut(): string[] {
    return this.walked().skippedLinks.filter((link) => this.leadsOut(link));
  }

  private leadsOut(entry: string): boolean {
    return this.options.roots?.holds(entry) === false;
  }

  private walk(): Walk {
    const vast = isVastFolder(this.top);
    const limits = vast ? VAST_LIMITS : USUAL_LIMITS;
    const realTop = realPathOf(this.top) ?? this.top;
    const queue: Visit[] = [{ folder: this.top, real: realTop, depth: 0, ignores: this.ignoresAbove() }];
    const entered = new Set([realTop]);
    const walk: Walk = { files: [], partial: vast, skippedLinks: [] };
    for (const { folder, real, depth, ignores: outer, isInPackages: isInOuter } of queue) {
      if (depth > 0 && this.isWorktree(folder)) continue;
      const ignores = outer?.in(folder);
      for (const { name, isFolder } of this.disk.list(folder)) {
        if (isFolder ? this.isSkipped(name) || (vast && SYSTEM_FOLDER.test(name)) : !this.isWanted(name)) continue;
        const entry = path.join(folder, name);
        if (this.options.excluded?.match(entry)) continue;
        const isInPackages = isInOuter || (isFolder && PACKAGE_FOLDER.test(name));
        const isIgnored = isInPackages || ignores?.match(entry, isFolder);
        const isKept = !isIgnored || ignores?.tracks(entry);
        if (typeof isKept === 'string') walk.gitFailure = isKept;
        if (typeof isKept === 'string' ? !this.options.inFull : !isKept) continue;
        // A source file that links outside the roots is refused later, when it is read.
        if (!isFolder && isProjectOrGroup(name) && this.leadsOut(entry)) walk.skippedLinks.push(entry);
        else if (!isFolder) walk.files.push(entry);
        else if (depth >= limits.depth || queue.length >= limits.folders) walk.partial = true;
        else {
          const target = realPathOf(entry) ?? entry;
          const isLink = target !== path.join(real, name);
          if (entered.has(target) || (isLink && (isInside(realTop, target) || isInside(target, realTop)))) continue;
          entered.add(target);
          if (isLink && this.leadsOut(entry)) walk.skippedLinks.push(entry);
          else queue.push({ folder: entry, real: target, depth: depth + 1, ignores, isInPackages });
        }
      }
    }
    return walk;
  }

  /** macOS leaves a `._` file of metadata beside each file that it copies to a foreign disk. */
  private isWanted(name: string): boolean {
    if (name.startsWith('._')) return false;
    // Other languages use `.p` too, so such a unit is indexed only when it is used.
    if (isFormFile(name) || extensionOf(name) === '.p') return this.options.inFull === true;
    return isPascalSource(name) || isProjectOrGroup(name);
  }

  private isSkipped(name: string): boolean {
    if (VERSION_CONTROL.test(name) || IDE_FOLDER.test(name)) return true;
    return !this.options.inFull && (BACKUP_FOLDER.test(name) || PACKAGE_FOLDER.test(name));
  }

  /** The rules of the folders above the top, unless they ignore the top itself: then the user asked for it anyway. */
  private ignoresAbove(): Ignores | undefined {
    const { ignoresFrom } = this.options;
    if (ignoresFrom === undefined) return undefined;
    const above = foldersUpFrom(this.top).filter((folder) => folder !== this.top && isInside(ignoresFrom, folder));
    const none = new Ignores(this.disk, (name) => this.isWanted(name));
    const ignores = above.reduceRight((outer, folder) => outer.in(folder), none);
    return ignores.match(this.top, true) ? ignores.withoutRules() : ignores;
  }

  /** A submodule has a `.git` file too, but belongs to the workspace. */
  private isWorktree(folder: string): boolean {
    return /[\\/]worktrees[\\/][^\\/]+\s*$/.test(textOrNothing(this.disk, this.disk.findFile(folder, '.git')));
  }
}
