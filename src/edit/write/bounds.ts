// Which files may be written: those of the workspace that are neither library code, nor hidden, nor pasgraph's own.

import fs from 'node:fs';
import path from 'node:path';
import { isReadOnly, liesWithin, writablePath } from '../../base/containment.ts';
import { SETTINGS_FILE } from '../../base/file-kinds.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { foldersUpFrom, withSlashes } from '../../base/paths.ts';
import type { Index, Workspace } from '../../indexer/index.ts';
import { type FileChange, libraryRefusal, refused } from '../change.ts';

/** A workspace, and where its journal is kept. */
export interface Site {
  workspace: Pick<Workspace, 'root' | 'settings'>;
  dataFolder: string;
  /** Its signal ends the wait for another process's change. */
  call?: { signal?: AbortSignal | undefined };
}

/** Windows cannot store these, or reads them as a device or a stream. */
const UNPORTABLE_NAME = /[<>:"|?*\\\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** From the root, with forward slashes. */
export function shownPath(root: string, file: string): string {
  return path.relative(root, file).replaceAll(path.sep, '/');
}

function isLink(file: string): boolean {
  return ifPossible(() => fs.lstatSync(file).isSymbolicLink()) ?? false;
}

function libraryFolders({ workspace: { settings } }: Site, index: Index | undefined): string[] {
  return [...settings.libraries, ...settings.light].map(
    (written) =>
      index?.files.findFolder(settings.workingFolder, written) ??
      path.resolve(settings.workingFolder, withSlashes(written)),
  );
}

/** The path to write to, below the root as the workspace spells it, with links resolved. Throws QueryError. */
export function placeToWrite(site: Site, file: string, index?: Index): string {
  const { root, settings } = site.workspace;
  const resolved = writablePath(root, file);
  // Where the file system ignores letter case, resolving the last name would undo a change of its case.
  const real = isLink(file) ? resolved : path.join(writablePath(root, path.dirname(file)), path.basename(file));
  const place = path.join(root, path.relative(fs.realpathSync.native(root), real));
  const shown = shownPath(root, file);
  const names = shownPath(root, place).toLowerCase().split('/');
  if (names.some((name) => name.startsWith('.')))
    throw refused('protected-file', `${shown} is hidden, or in a hidden folder, and such files are never written.`);
  const ownFolders = [site.dataFolder, settings.cacheFolder].filter((folder) => !liesWithin(folder, root));
  if (names.at(-1) === SETTINGS_FILE || ownFolders.some((folder) => liesWithin(folder, real)))
    throw refused('protected-file', `${shown} is one of pasgraph's own files, which its tools never write.`);
  const isLibrary = (one: string): boolean => (index?.units.of(one)[0]?.origin ?? 'own') !== 'own';
  if ([file, place].some(isLibrary) || libraryFolders(site, index).some((folder) => liesWithin(folder, real)))
    throw libraryRefusal(shown);
  return place;
}

function checkFile(root: string, { file, before, after }: FileChange): void {
  const shown = shownPath(root, file);
  const unportable =
    before || fs.existsSync(file) ? undefined : newNames(file).find((name) => UNPORTABLE_NAME.test(name));
  if (unportable)
    throw refused('bad-name', `Windows cannot have a file or folder called ${JSON.stringify(unportable)}.`);
  const holder = foldersUpFrom(file)[Math.max(newNames(file).length, 1)] ?? root;
  if (!fs.statSync(holder).isDirectory())
    throw refused('wrong-kind', `${shownPath(root, holder)} is a file, not a folder.`);
  if (isLink(file) && !(before && after))
    throw refused('protected-file', `${shown} is a link, which pasgraph neither moves nor makes.`);
  if (before && fs.existsSync(file) && isReadOnly(file))
    throw refused('read-only', `${shown} is read-only. Check it out, or make it writable.`);
}

/** The parts of its path that do not exist yet, innermost first. */
export function newNames(file: string): string[] {
  return fs.existsSync(file) || path.dirname(file) === file
    ? []
    : [path.basename(file), ...newNames(path.dirname(file))];
}

/** The same changes with resolved paths, each once. Throws QueryError if one of them is not allowed. */
export function withinBounds(site: Site, changes: readonly FileChange[], index?: Index): FileChange[] {
  const { root } = site.workspace;
  const byPlace = new Map<string, FileChange>();
  for (const change of changes) {
    const file = placeToWrite(site, change.file, index);
    checkFile(root, change);
    const twin = byPlace.get(file);
    if (twin && !(twin.after && change.after?.equals(twin.after)))
      throw refused(
        'ambiguous',
        `${shownPath(root, file)} is reached by two paths, which would change it in different ways.`,
      );
    byPlace.set(file, { ...change, file, movedFrom: change.movedFrom && placeToWrite(site, change.movedFrom, index) });
  }
  return [...byPlace.values()];
}
