// Makes a change atomically. It is journalled first; then all new content is written to temporary files, which is where
// a full disk shows; only then are the files swapped. Any failure rolls it back.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { foldersUpFrom } from '../../base/paths.ts';
import { type Change, changedSinceRead, type FileChange, refused } from '../change.ts';
import { newNames, placeToWrite, type Site, shownPath } from './bounds.ts';
import { codeOf, flushFolder, Listing, move, permissionsOf, remove, removeIfEmpty, writeNew } from './files.ts';
import { digestOf, type Journal, type JournalEntry } from './journal.ts';

/** What the holder of a workspace's lock works with. */
export interface Hold {
  site: Site;
  journal: Journal;
}

/** The journal entry's fields besides the change. Only a redo brings an id: that of the change which it repeats. */
export type Provenance = Partial<Pick<JournalEntry, 'id' | 'client' | 'undoes' | 'redo'>>;

const CAUSES: Record<string, string> = {
  ENOSPC: 'The disk is full',
  EDQUOT: 'The disk quota is used up',
  EROFS: 'The disk is read-only',
  EBUSY: 'Another program holds a file',
  EACCES: 'Access was denied',
  EPERM: 'Access was denied, or another program holds a file',
};

/** A sentence for a failure of the file system. Undefined for any other error. */
export function diskFailure(error: unknown): string | undefined {
  if (!(error instanceof Error && 'syscall' in error)) return undefined;
  return `${CAUSES[codeOf(error)] ?? 'Writing failed'} (${error.message}).`;
}

function temporaryFor(file: string, { id }: JournalEntry, number: number): string {
  return path.join(path.dirname(file), `.pasgraph-${id}-${number}.tmp`);
}

export function isSame(first: Buffer | undefined, second: Buffer | undefined): boolean {
  return first && second ? first.equals(second) : first === second;
}

export function bytesBefore({ before }: JournalEntry['files'][number]): Buffer | undefined {
  return before === null ? undefined : Buffer.from(before, 'base64');
}

export function isAsLeft(content: Buffer | undefined, { after }: JournalEntry['files'][number]): boolean {
  return (content ? digestOf(content) : null) === after;
}

/** Throws QueryError unless every file is as the change expects it. */
export function checkUnchanged(root: string, files: readonly FileChange[]): void {
  const leaving = new Set(files.filter(({ after }) => !after).map(({ file }) => file));
  const listing = new Listing();
  for (const { file, before } of files) {
    if (before && !isSame(listing.contentOf(file), before)) throw changedSinceRead(shownPath(root, file));
    if (before) continue;
    const namesake = listing.namesakesOf(file).find((other) => !leaving.has(other));
    if (namesake) throw refused('name-collision', `${shownPath(root, namesake)} already exists.`);
  }
}

function entryOf(root: string, { summary, files }: Change, provenance: Provenance): JournalEntry {
  const folders = files.flatMap(({ file }) => foldersUpFrom(file).slice(1, newNames(file).length));
  return {
    id: randomBytes(6).toString('hex'),
    summary,
    time: new Date().toISOString(),
    files: files.map(({ file, before, after, movedFrom }) => ({
      path: shownPath(root, file),
      before: before?.toString('base64') ?? null,
      after: after ? digestOf(after) : null,
      movedFrom: movedFrom && shownPath(root, movedFrom),
      permissions: before && permissionsOf(file),
    })),
    folders: folders.map((folder) => shownPath(root, folder)),
    ...provenance,
  };
}

function swapIn({ site }: Hold, files: readonly FileChange[], entry: JournalEntry): void {
  for (const [number, { file, before, after, movedFrom }] of files.entries()) {
    if (!after) continue;
    const model = before ? file : movedFrom;
    if (!before) fs.mkdirSync(path.dirname(file), { recursive: true });
    writeNew(temporaryFor(file, entry, number), after, model === undefined ? undefined : permissionsOf(model));
  }
  // Editors take no lock, and the writing above took a while.
  checkUnchanged(site.workspace.root, files);
  // Deletions come before creations: the two names may differ only in letter case.
  const inOrder = [...files.entries()].sort(([, first], [, second]) => Number(!!first.after) - Number(!!second.after));
  for (const [number, { file, after }] of inOrder) {
    if (after) move(temporaryFor(file, entry, number), file);
    else remove(file);
  }
  for (const folder of new Set(files.map(({ file }) => path.dirname(file)))) flushFolder(folder);
}

/**
 * Rolls back the pending change, however far it got. Returns the files that were modified since, and so are left alone.
 */
export function rollBack({ site, journal }: Hold, entry: JournalEntry): string[] {
  const placeOf = (written: string): string => placeToWrite(site, path.resolve(site.workspace.root, written));
  const files = entry.files.map((record, number) => {
    const file = placeOf(record.path);
    return { record, file, before: bytesBefore(record), temporary: temporaryFor(file, entry, number) };
  });
  for (const { temporary } of files) remove(temporary);
  const left: string[] = [];
  const listing = new Listing();
  for (const { record, file, before, temporary } of files.sort((a, b) => Number(!!a.before) - Number(!!b.before))) {
    const content = listing.contentOf(file);
    if (isSame(content, before)) continue;
    // On a case-insensitive file system, a file written since may be in the way under the new name.
    if (!isAsLeft(content, record) || (!content && fs.existsSync(file))) left.push(record.path);
    else if (!before) remove(file);
    else {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      writeNew(temporary, before, record.permissions);
      move(temporary, file);
      flushFolder(path.dirname(file));
    }
  }
  for (const folder of entry.folders) removeIfEmpty(placeOf(folder));
  journal.drop();
  return left;
}

/** The files must be within bounds. Throws QueryError. */
export function transact(hold: Hold, change: Change, provenance: Provenance): void {
  const { journal, site } = hold;
  checkUnchanged(site.workspace.root, change.files);
  const entry = entryOf(site.workspace.root, change, provenance);
  try {
    journal.begin(entry);
    swapIn(hold, change.files, entry);
    journal.commit(entry);
  } catch (error) {
    try {
      rollBack(hold, entry);
    } catch (second) {
      const causes = [error, second].flatMap((one) => diskFailure(one) ?? []).join(' ');
      throw new QueryError(
        'write-failed',
        `The change failed, and may be half made until the next call takes it back. ${causes}`,
      );
    }
    throw error;
  }
  // The change is made, so the next call can tidy up instead.
  ifPossible(() => {
    journal.finish(entry);
    if (!provenance.undoes && !provenance.id) journal.dropUndos();
    journal.prune();
  });
}
