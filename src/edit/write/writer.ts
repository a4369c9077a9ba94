// The only way to users' files: making a change, undoing or redoing one, and cleaning up after a process that died.
import fs from 'node:fs';
import path from 'node:path';
import { remembered } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { LockTimeout, lock } from '../../base/lock.ts';
import type { Index } from '../../indexer/index.ts';
import { type Change, type FileChange, refused } from '../change.ts';
import { placeToWrite, type Site, shownPath, withinBounds } from './bounds.ts';
import { Listing, removeIfEmpty } from './files.ts';
import { Journal, JournalDamaged, type JournalEntry } from './journal.ts';
import { announce, isConnected, isSessionless, tagOf } from './presence.ts';
import {
  bytesBefore,
  checkUnchanged,
  diskFailure,
  type Hold,
  isAsLeft,
  isSame,
  type Provenance,
  rollBack,
  transact,
} from './transaction.ts';

export interface Undoing extends Change {
  /** How many earlier changes the journal holds. */
  earlier: number;
  /** It is the change of another client, which is not known to have gone. */
  isForeign: boolean;
}

const MAX_WAIT_MS = 30_000;
const DISCARD_HINT = 'To leave that change standing and reach the one before, call undo with discard: true.';

const journals = new WeakMap<Site['workspace'], Journal>();

function journalOf({ workspace, dataFolder }: Site): Journal {
  return remembered(journals, workspace, () => new Journal(dataFolder, workspace.root));
}

/** Recovers the pending entry of a process that died. Returns notes for the caller. */
function settle(hold: Hold): string[] {
  const { journal } = hold;
  if (!journal.hasPending) return [];
  let entry: JournalEntry;
  try {
    entry = journal.read();
  } catch (error) {
    if (!(error instanceof JournalDamaged)) throw error;
    journal.drop();
    return [`A change was cut off, and may be half made. ${error.message} Check the files with version control.`];
  }
  if (entry.undoes && !journal.entryNames().includes(entry.undoes)) {
    journal.finish(entry);
    return [];
  }
  const left = rollBack(hold, entry);
  const except = ` Changed since, and so left alone, perhaps with their part of it: ${left.join(', ')}.`;
  const note = `The ${entry.summary} was cut off, and has been taken back.${left.length > 0 ? except : ''}`;
  return [note.replace(/\p{Cc}/gu, '?')];
}

function explained({ dataFolder }: Site, error: unknown): unknown {
  if (error instanceof LockTimeout)
    return new QueryError('busy', 'Another pasgraph is still writing this workspace. Try again.');
  const cause = diskFailure(error);
  const isInJournal = (error as NodeJS.ErrnoException | undefined)?.path?.startsWith(dataFolder);
  const remedy = isInJournal ? ' That is the undo journal, which --data-dir can move.' : '';
  return cause ? refused('write-failed', cause + remedy) : error;
}

async function holding<T>(site: Site, work: (hold: Hold) => T | Promise<T>): Promise<T> {
  const journal = journalOf(site);
  try {
    journal.checkFormat();
    // Private, since it holds copies of source code.
    fs.mkdirSync(journal.folder, { recursive: true, mode: 0o700 });
    const release = await lock(path.join(journal.folder, 'lock'), site.call?.signal, MAX_WAIT_MS);
    try {
      return await work({ site, journal });
    } finally {
      release();
    }
  } catch (error) {
    throw explained(site, error);
  }
}

/**
 * Call before any answer. It waits for a change that another process is making, and rolls back one that was
 * interrupted. Nearly always there is none, which costs one `stat`. Returns lines for the start of the answer.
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

/** For git, which changes files itself and enters nothing in the journal. What had to be recovered goes into `notes`. */
export function asOnlyWriter<T>(site: Site, notes: string[], work: () => Promise<T>): Promise<T> {
  return holding(site, (hold) => {
    notes.push(...settle(hold));
    return work();
  });
}

function hardLinkNotes(root: string, files: readonly FileChange[]): string[] {
  return files
    .filter(({ file, before }) => before && (fs.statSync(file, { throwIfNoEntry: false })?.nlink ?? 1) > 1)
    .map(({ file }) => `The other hard links to ${shownPath(root, file)} keep the old content.`);
}

/** A change that is known to lie within bounds. Only `checkChange` makes one. */
export type CheckedChange = Change & { readonly isChecked: true };

/** Throws QueryError for every failure that can be foreseen, and writes nothing. */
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

/** Returns notes on what it had to recover first. Throws QueryError. */
export function writeChange(site: Site, client: object, change: CheckedChange): Promise<string[]> {
  return holding(site, (hold) => {
    const settled = settle(hold);
    // A folder may have become a link since the change was checked.
    const files = withinBounds(site, change.files);
    transact(hold, { ...change, files }, { client: announce(hold.journal.folder, client) });
    return settled;
  });
}

/** A file that is already as it was, say through version control, needs nothing. */
function inverseOf(site: Site, entry: JournalEntry, action: string, hint: string): FileChange[] {
  const pathOf = (written: string): string => path.resolve(site.workspace.root, written);
  const listing = new Listing();
  const states = entry.files
    .map((record) => ({ record, content: listing.contentOf(placeToWrite(site, pathOf(record.path))) }))
    .filter(({ record, content }) => !isSame(content, bytesBefore(record)));
  const later = states.filter(({ record, content }) => !isAsLeft(content, record)).map(({ record }) => record.path);
  if (later.length > 0)
    throw refused('changed-since-read', `${action} would overwrite later work in ${later.join(', ')}. ${hint}`);
  const moves = new Map(states.map(({ record }) => [record.movedFrom, record]));
  const changes = states.map(({ record, content }) => {
    const moved = moves.get(record.path);
    const movedFrom = moved && pathOf(moved.path);
    return { file: pathOf(record.path), before: content, after: bytesBefore(record), movedFrom };
  });
  return withinBounds(site, changes);
}

function lastEntry(journal: Journal): { name: string; earlier: number; entry: JournalEntry | JournalDamaged } {
  journal.checkFormat();
  const names = journal.entryNames();
  const name = names.pop();
  if (!name)
    throw new QueryError('nothing-to-do', 'There is nothing to undo: the journal holds no change of this workspace.');
  try {
    return { name, earlier: names.length, entry: journal.read(name) };
  } catch (error) {
    if (error instanceof JournalDamaged) return { name, earlier: names.length, entry: error };
    throw error;
  }
}

/** Makes the inverse of an entry, and removes the folders that the entry made. */
function reverse(hold: Hold, { folders }: JournalEntry, inverse: Change, provenance: Provenance): void {
  const { site } = hold;
  const made = folders.map((folder) => placeToWrite(site, path.resolve(site.workspace.root, folder)));
  transact(hold, inverse, provenance);
  for (const folder of made) removeIfEmpty(folder);
}

/** In a dry run, `work` gets no `Hold`, and so cannot write. */
async function onJournal<T>(site: Site, dryRun: boolean, work: (hold?: Hold) => T): Promise<T> {
  return dryRun || !fs.existsSync(journalOf(site).folder) ? work() : holding(site, work);
}

/** Reverts the last change; with `discard`, only drops its entry. Throws QueryError. */
export function undoLast(
  site: Site,
  client: object,
  { dryRun = false, discard = false, force = false },
): Promise<Undoing> {
  const journal = journalOf(site);
  return onJournal(site, dryRun, (hold) => {
    const notes = hold ? settle(hold) : [];
    const { name, earlier, entry } = lastEntry(journal);
    const { summary, client: maker } =
      entry instanceof JournalDamaged ? { summary: 'damaged entry', client: undefined } : entry;
    const isForeign = maker !== undefined && maker !== tagOf(client) && isConnected(journal.folder, maker);
    if (isForeign && !force && !dryRun)
      throw refused(
        'other-client',
        `The last change, the ${summary}, was made by another client that ` +
          `${isSessionless(maker) ? 'may still be at work' : 'is still connected'}. ` +
          `To ${discard ? 'forget it' : 'take it back'} anyway, pass force: true.`,
      );
    if (discard) {
      if (hold) journal.discard(name);
      return { summary, files: [], notes, earlier, isForeign };
    }
    if (entry instanceof JournalDamaged) throw refused('journal-unusable', `${entry.message} ${DISCARD_HINT}`);
    const files = inverseOf(site, entry, `Undoing the ${summary}`, DISCARD_HINT);
    if (hold) {
      const redo = { id: entry.id, summary, client: maker, follows: journal.lastId(1) };
      reverse(hold, entry, { summary: `undo of the ${summary}`, files, notes }, { undoes: name, redo });
    }
    return { summary, files, notes, earlier, isForeign };
  });
}

/** Reapplies the change that the last `undo` reverted. Throws QueryError. */
export function redoLast(site: Site, client: object, dryRun: boolean): Promise<Undoing> {
  const journal = journalOf(site);
  return onJournal(site, dryRun, (hold) => {
    const notes = hold ? settle(hold) : [];
    journal.checkFormat();
    const name = journal.lastUndo();
    const undo = name === undefined ? undefined : journal.read(name);
    if (!name || !undo?.redo)
      throw new QueryError('nothing-to-do', 'There is nothing to redo: nothing was undone since the last change.');
    const { id, summary, client: maker } = undo.redo;
    const files = inverseOf(site, undo, `Redoing the ${summary}`, 'Make that change anew.');
    const earlier = journal.entryNames().length;
    if (hold) {
      // The change still belongs to its original client while that is connected.
      const owner = maker && isConnected(journal.folder, maker) ? maker : announce(journal.folder, client);
      reverse(hold, undo, { summary, files, notes }, { id, client: owner });
      // The change is made, and nothing refers to this journal file any more.
      ifPossible(() => journal.drop(name));
    }
    return { summary, files, notes, earlier, isForeign: false };
  });
}
