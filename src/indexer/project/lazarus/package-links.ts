// Finds the `.lpk` file of a required package.

import path from 'node:path';
import { firstOf, lazy, sameName } from '../../../base/collections.ts';
import { isInside, nearestFile, newestFirst, stemOf } from '../../../base/paths.ts';
import type { LoadState } from '../load-state.ts';
import { readProjectText } from '../reading.ts';
import type { Installation } from './installation.ts';
import { type Requirement, readPackageLinks } from './lazarus-files.ts';

export class PackageLinks {
  private readonly userLinks = lazy(() => {
    const { state } = this;
    const list = this.installation.userPackageList();
    return (list === undefined ? undefined : state.attempt(list, () => readPackageLinks(state.disk, list))) ?? [];
  });

  constructor(
    private readonly state: LoadState,
    private readonly installation: Installation,
    /** The `.lpk` files that are projects of the workspace. */
    private readonly workspacePackages: readonly string[],
    /** The workspace's files of one lower-case name. */
    private readonly workspaceFiles: (fileName: string) => readonly string[],
  ) {}

  /** Unlike the IDE, this prefers the workspace's copy to an installed one: that is the code being worked on. */
  find({ name, defaultFile, prefersDefault }: Requirement, requiringFile: string): string | undefined {
    const { disk, root } = this.state;
    const named = defaultFile === undefined ? undefined : disk.findFile(path.dirname(requiringFile), defaultFile);
    if (named && (prefersDefault || isInside(root, named))) return named;
    const inWorkspace = this.workspacePackages.filter((file) => sameName(stemOf(file), name));
    return (
      nearestFile(requiringFile, inWorkspace) ??
      this.globalLink(name) ??
      firstOf(this.userLinks(), (link) => (sameName(link.name, name) ? this.linkedFile(link.file) : undefined)) ??
      named ??
      nearestFile(requiringFile, this.workspaceFiles(`${name.toLowerCase()}.lpk`))
    );
  }

  private globalLink(name: string): string | undefined {
    const { state } = this;
    const lazarus = this.installation.lazarus();
    const folder = lazarus && state.disk.findFolder(lazarus, 'packager/globallinks');
    if (!folder) return undefined;
    const links = state.disk.list(folder).map((entry) => entry.name);
    const [newest] = links.filter((link) => sameName(link.replace(/-[\d.]*\.lpl$/, ''), name)).sort(newestFirst);
    if (!newest) return undefined;
    const link = path.join(folder, newest);
    return state.attempt(link, () => this.linkedFile(readProjectText(state.disk, link).trim()));
  }

  private linkedFile(written: string): string | undefined {
    const { disk, root } = this.state;
    return disk.findFile(this.installation.lazarus() ?? root, written.replace(/^\$\(LazarusDir\)/i, '.'));
  }
}
