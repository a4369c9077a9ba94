// The folders that source text may be read from: the workspace, and what flags and project files name beside it. Source
// text cannot add to them, so no `{$I}`, link or overlay leads anywhere else.

import path from 'node:path';
import { isKind } from '../../base/file-kinds.ts';
import { foldersUpFrom, isInside } from '../../base/paths.ts';
import { realPathOf } from '../../base/real-path.ts';
import { isVastFolder } from './discovery.ts';

export interface RootsState {
  workspace: string[];
  named: string[];
  files: string[];
}

export class Roots {
  private readonly named = new Set<string>();
  /** Named folders that are resolved into `trees` or `flat` lazily, as most files are in the workspace. */
  private readonly unresolved: string[] = [];
  /** Folders that are allowed with all their subfolders. */
  private readonly trees = new Set<string>();
  /** Folders that are allowed without their subfolders. */
  private readonly flat = new Set<string>();
  private readonly files = new Set<string>();

  /** `workspace` holds the root and the repository around it, with links resolved. */
  constructor(private readonly workspace: string[]) {}

  static restored({ workspace, named, files }: RootsState): Roots {
    const roots = new Roots(workspace);
    roots.add(named);
    for (const file of files) roots.files.add(file);
    return roots;
  }

  /** The state in a form that can be stored as JSON. */
  state(): RootsState {
    return { workspace: this.workspace, named: [...this.named], files: [...this.files] };
  }

  add(folders: Iterable<string>): void {
    for (const folder of folders) {
      if (!this.named.has(folder)) this.unresolved.push(folder);
      this.named.add(folder);
    }
  }

  /** Libraries often keep an include above their units. No client can write there, so their `{$I}` is trusted. */
  addInclude(includingFile: string, file: string): void {
    if (this.holds(file)) return;
    const [from, real] = [realPathOf(includingFile), realPathOf(file)];
    if (from && real && !this.isInWorkspace(from) && isKind(real, 'unit', 'include')) this.files.add(real);
  }

  /** Decided by the real path, with links resolved. The file need not exist. */
  holds(file: string): boolean {
    const real = realPathOf(file);
    if (real === undefined) return false;
    if (this.isInWorkspace(real) || this.isInNamed(real)) return true;
    // A named folder may be a link whose target has changed since.
    const above = foldersUpFrom(file).filter((folder) => this.named.has(folder));
    this.resolve(above);
    if (this.isInNamed(real)) return true;
    this.resolve(this.unresolved.splice(0));
    return this.isInNamed(real);
  }

  private resolve(folders: readonly string[]): void {
    for (const folder of folders) {
      const target = realPathOf(folder);
      // A search path with `C:\` or a home folder on it does not mean all that is below.
      if (target !== undefined) (isVastFolder(target) ? this.flat : this.trees).add(target);
    }
  }

  private isInWorkspace(real: string): boolean {
    return this.workspace.some((folder) => isInside(folder, real));
  }

  private isInNamed(real: string): boolean {
    if (this.files.has(real) || this.flat.has(path.dirname(real))) return true;
    return foldersUpFrom(real).some((folder) => this.trees.has(folder));
  }
}
