// The only way to users' files: making a change, undoing the last one, and cleaning up after a process that died.
import fs from 'node:fs';
import path from 'node:path';
import type { Index } from '../../indexer/index.ts';
import { QueryError } from '../../query/errors.ts';
import { type Change, type FileChange, refused } from '../change.ts';
import { placeToWrite, type Site, shownPath, withinBounds } from './bounds.ts';
import { contentOf, removeIfEmpty } from './files.ts';
import { type Entry, Journal, JournalDamaged } from './journal.ts';
import { withLock } from './lock.ts';
import {
  bytesBefore,
  checkUnchanged,
  diskFailure,
  type Hold,
  isAsLeft,
  isSame,
  rollBack,
  transact,
} from './transaction.ts';

export interface Undoing extends Change {
  /** How many earlier changes the journal holds. */
  earlier: number;
}

const DISCARD_HINT = 'To leave that change standing and reach the one before, call undo with discard: true.';

const journals = new WeakMap<Site['workspace'], Journal>();

function journalOf({ workspace, dataFolder }: Site): Journal {
  const journal = journals.get(workspace) ?? new Journal(dataFolder, workspace.root);
  journals.set(workspace, journal);
  return journal;
}

/** Deals with the pending entry of a process that died. Returns what the caller should know of it. */
function settle(hold: Hold): string[] {
  const { journal } = hold;
  if (!journal.hasPending) return [];
  let entry: Entry;
  try {
    entry = journal.read();
  } catch (error) {
    if (!(error instanceof JournalDamaged)) throw error;
    journal.drop();
    return [`A change was cut off, and may be half made. ${error.message} Check the files with version control.`];
  }
  if (entry.undoes && !journal.entryNames().includes(entry.undoes)) {
    journal.drop();
    return [];
  }
  const left = rollBack(hold, entry);
  const except = ` Changed since, and so left alone, perhaps with their part of it: ${left.join(', ')}.`;
  const note = `The ${entry.summary} was cut off, and has been taken back.${left.length > 0 ? except : ''}`;
  return [note.replace(/\p{Cc}/gu, '?')];
}

function explained({ dataFolder }: Site, error: unknown): unknown {
  const cause = diskFailure(error);
  const remedy = cause?.includes(dataFolder) ? ' That is the undo journal, which --data-dir can move.' : '';
  return cause ? refused(cause + remedy) : error;
}

async function holding<T>(site: Site, work: (hold: Hold) => T): Promise<T> {
  const journal = journalOf(site);
  try {
    journal.checkFormat();
    // It holds copies of source code.
    fs.mkdirSync(journal.folder, { recursive: true, mode: 0o700 });
    return await withLock(journal.folder, (keep) => work({ site, journal, keep }));
  } catch (error) {
    throw explained(site, error);
  }
}

/**
 * To be called before any answer. It waits for a change that another process is making, and takes back one that was
 * cut off. Nearly always there is none, which costs one `stat`. Returns lines for the start of the answer.
 */
export async function recoverWorkspace(site: Site, mayWrite: boolean): Promise<string[]> {
  if (!journalOf(site).hasPending) return [];
  const warning = 'Warning: a change was cut off, and may be half made.';
  try {
    return await holding(site, (hold) => {
      if (mayWrite) return settle(hold);
      return hold.journal.hasPending ? [`${warning} A pasgraph that may write will take it back.`] : [];
    });
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    return [`${warning} ${error.message}`];
  }
}

function hardLinkNotes(root: string, files: readonly FileChange[]): string[] {
  return files
    .filter(({ file, before }) => before && (fs.statSync(file, { throwIfNoEntry: false })?.nlink ?? 1) > 1)
    .map(({ file }) => `The other hard links to ${shownPath(root, file)} keep the old content.`);
}

/** A change that is known to lie within bounds. Only `checkChange` makes one. */
export type CheckedChange = Change & { readonly isChecked: true };

/** Meets every refusal that can be foreseen, and writes nothing. Throws QueryError. */
export function checkChange(site: Site, index: Index, change: Change): CheckedChange {
  const { root } = site.workspace;
  try {
    const files = withinBounds(site, change.files, index);
    journalOf(site).checkFormat();
    checkUnchanged(root, files);
    return { ...change, files, notes: [...change.notes, ...hardLinkNotes(root, files)], isChecked: true };
  } catch (error) {
    throw explained(site, error);
  }
}

/** Returns what it had to clean up first. Throws QueryError. */
export function writeChange(site: Site, change: CheckedChange): Promise<string[]> {
  return holding(site, (hold) => {
    const settled = settle(hold);
    // A folder may have become a link since the change was checked.
    transact(hold, { ...change, files: withinBounds(site, change.files) });
    return settled;
  });
}

/** A file that is already as it was, say through version control, needs nothing. */
function inverseOf(site: Site, entry: Entry): FileChange[] {
  const pathOf = (written: string): string => path.resolve(site.workspace.root, written);
  const states = entry.files
    .map((record) => ({ record, content: contentOf(placeToWrite(site, pathOf(record.path))) }))
    .filter(({ record, content }) => !isSame(content, bytesBefore(record)));
  const later = states.filter(({ record, content }) => !isAsLeft(content, record)).map(({ record }) => record.path);
  if (later.length > 0)
    throw refused(`Undoing the ${entry.summary} would overwrite later work in ${later.join(', ')}. ${DISCARD_HINT}`);
  const changes = states.map(({ record, content }) => {
    const moved = states.find((other) => other.record.movedFrom === record.path)?.record;
    const movedFrom = moved && pathOf(moved.path);
    return { file: pathOf(record.path), before: content, after: bytesBefore(record), movedFrom };
  });
  return withinBounds(site, changes);
}

function lastEntry(journal: Journal): { name: string; earlier: number; entry: Entry | JournalDamaged } {
  journal.checkFormat();
  const names = journal.entryNames();
  const name = names.pop();
  if (!name) throw new QueryError('There is nothing to undo: the journal holds no edit or rename of this workspace.');
  try {
    return { name, earlier: names.length, entry: journal.read(name) };
  } catch (error) {
    if (error instanceof JournalDamaged) return { name, earlier: names.length, entry: error };
    throw error;
  }
}

/** Takes back the last change; with `discard`, only forgets it. Throws QueryError. */
export async function undoLast(site: Site, { dryRun = false, discard = false }): Promise<Undoing> {
  const journal = journalOf(site);
  const undo = (hold?: Hold): Undoing => {
    const notes = hold ? settle(hold) : [];
    const { name, earlier, entry } = lastEntry(journal);
    if (discard) {
      if (hold) journal.drop(name);
      return { summary: entry instanceof JournalDamaged ? 'damaged entry' : entry.summary, files: [], notes, earlier };
    }
    if (entry instanceof JournalDamaged) throw refused(`${entry.message} ${DISCARD_HINT}`);
    const files = inverseOf(site, entry);
    if (hold) {
      const folders = entry.folders.map((folder) => placeToWrite(site, path.resolve(site.workspace.root, folder)));
      transact(hold, { summary: `undo of the ${entry.summary}`, files, notes }, name);
      for (const folder of folders) removeIfEmpty(folder);
    }
    return { summary: entry.summary, files, notes, earlier };
  };
  return dryRun || !fs.existsSync(journal.folder) ? undo() : holding(site, undo);
}
