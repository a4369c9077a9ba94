// A change as the contents of files before and after it, whether it came from git or from a diff.
import path from 'node:path';
import { isFormFile, isKind, isPascalSource } from '../../base/file-kinds.ts';
import { extensionOf } from '../../base/paths.ts';
import type { Index } from '../../indexer/index.ts';
import type { FileRange } from '../navigate/spans.ts';
import { foldedWithoutExtension } from '../targets/files.ts';
import { withScreenedOverlay } from '../targets/withheld.ts';

export interface FileState {
  file: string;
  /** Unset where it is what the disk holds. */
  content?: string | Buffer;
}

/** A new file has no `before`, a deleted one no `after`. */
export interface FileChange {
  before: FileState | undefined;
  after: FileState | undefined;
}

export interface ChangeSet {
  /** For people: `uncommitted work`. */
  title: string;
  files: FileChange[];
  /** The change is not yet fully applied on the disk. */
  isPending: boolean;
  /** Changed files that are neither Pascal, forms nor projects. */
  others: string[];
  /** For a diff that does not apply to the disk: the line ranges that its hunks claim to change. */
  guessed: FileRange[];
  /** Files whose change could not be read, and why. */
  unread: { file: string; reason: string }[];
}

export function emptyChangeSet(title: string): ChangeSet {
  return { title, files: [], isPending: false, others: [], guessed: [], unread: [] };
}

export function roleOfFile(index: Index, file: string): 'source' | 'form' | 'project' | undefined {
  if (isPascalSource(file) || index.units.of(file).length > 0) return 'source';
  if (isFormFile(file)) return 'form';
  return isKind(file, 'project', 'group', 'options') ? 'project' : undefined;
}

/** Whether one of these project files may give the project its options. Any project may import an option set file. */
export function isShapedBy({ projectFile }: { projectFile: string }, projectFiles: readonly string[]): boolean {
  const stems = [projectFile, path.join(path.dirname(projectFile), 'dcc32.cfg')].map(foldedWithoutExtension);
  return projectFiles.some((file) => stems.includes(foldedWithoutExtension(file)) || extensionOf(file) === '.optset');
}

/** Its name after the change, if it has one. */
export function fileOf({ before, after }: FileChange): string {
  return (after ?? (before as FileState)).file;
}

/** From each old name to the new one, which may be the same. */
export function renamesIn(files: readonly FileChange[]): Map<string, string> {
  return new Map(files.flatMap(({ before, after }) => (before && after ? [[before.file, after.file]] : [])));
}

export function existsIn(index: Index, file: string): boolean {
  return index.files.hashOf(file) !== undefined;
}

/** The index with the files of one side of the change; the index itself if the disk already matches that side. */
export async function indexAt(index: Index, files: readonly FileChange[], side: keyof FileChange): Promise<Index> {
  const overlay = new Map<string, string | Buffer | null>();
  for (const { before, after } of files)
    for (const state of [before, after]) if (state && existsIn(index, state.file)) overlay.set(state.file, null);
  for (const state of files.flatMap((change) => change[side] ?? [])) {
    if (state.content === undefined) overlay.delete(state.file);
    else overlay.set(state.file, state.content);
  }
  return overlay.size === 0 ? index : withScreenedOverlay(index, overlay);
}
