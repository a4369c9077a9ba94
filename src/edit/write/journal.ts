// The undo journal of one workspace: what each change overwrote. It is users' data, and docs/editing.md fixes its format.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { QueryError } from '../../base/errors.ts';
import { flushFolder, move, namesIn, remove, writeNew } from './files.ts';

const FORMAT = 1;
const HEADER = 'journal.json';
const PENDING = 'pending.json.gz';
const UNFINISHED = 'writing.tmp';
const ENTRY_NAME = /^\d{8}\.json\.gz$/;
const REDO_PREFIX = 'redo-';
/** Stands for the id of the last entry where there is none. */
const NO_ENTRY = 'none';
const MAX_ENTRIES = 100;
const MAX_BYTES = 64 * 1024 * 1024;

function entrySchema() {
  const whole = v.pipe(v.number(), v.integer());
  const id = v.pipe(v.string(), v.regex(/^\w+$/));
  const client = v.optional(v.string());
  const file = v.object({
    /** From the root, with forward slashes. */
    path: v.string(),
    /** The bytes in base64, or null where there was no file. */
    before: v.nullable(v.string()),
    /** Their SHA-256, or null where the file goes. */
    after: v.nullable(v.string()),
    movedFrom: v.optional(v.string()),
    permissions: v.optional(v.object({ mode: whole, uid: whole, gid: whole })),
  });
  return v.object({
    /** Also part of the names of its temporary files. */
    id,
    /** The tag of the client that made it. */
    client,
    summary: v.string(),
    time: v.string(),
    files: v.array(file),
    /** The folders that the change creates, innermost first. */
    folders: v.array(v.string()),
    /** In a pending `undo`: the name of the entry that it takes back. */
    undoes: v.optional(v.pipe(v.string(), v.regex(ENTRY_NAME))),
    /** In an `undo`: the change that `redo` makes again, while `follows` is the id of the last entry. */
    redo: v.optional(v.object({ id, summary: v.string(), client, follows: id })),
  });
}

export type JournalEntry = v.InferOutput<ReturnType<typeof entrySchema>>;

export class JournalDamaged extends QueryError {}

export function digestOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}

// Loading zlib would cost every start a few milliseconds.
function zlib(): typeof import('node:zlib') {
  return process.getBuiltinModule('node:zlib');
}

function redoName(follows: string): string {
  return `${REDO_PREFIX}${follows}.json.gz`;
}

export class Journal {
  readonly folder: string;
  private readonly root: string;

  constructor(dataFolder: string, root: string) {
    this.root = fs.realpathSync.native(root);
    this.folder = path.join(dataFolder, 'undo', digestOf(this.root).slice(0, 16));
  }

  /** Whether a change is under way, or was cut off. */
  get hasPending(): boolean {
    return fs.existsSync(this.pathOf(PENDING));
  }

  /** Throws QueryError for a journal that this release must leave alone. */
  checkFormat(): void {
    const header = this.pathOf(HEADER);
    if (!fs.existsSync(header)) return;
    const format = Number(/"format"\s*:\s*(\d+)/.exec(fs.readFileSync(header, 'utf8'))?.[1]);
    if (format === FORMAT) return;
    const problem =
      format > FORMAT
        ? `has format ${format}, from a newer pasgraph; this one knows format ${FORMAT}. Update pasgraph`
        : `names no format in ${HEADER}. Move that folder away`;
    throw new QueryError(
      'journal-unusable',
      `The undo journal in ${this.folder} ${problem}, or set another --data-dir.`,
    );
  }

  /** Oldest first. */
  entryNames(): string[] {
    return namesIn(this.folder)
      .filter((name) => ENTRY_NAME.test(name))
      .sort();
  }

  /** Throws JournalDamaged. */
  read(name = PENDING): JournalEntry {
    const bytes = fs.readFileSync(this.pathOf(name));
    try {
      return v.parse(entrySchema(), JSON.parse(zlib().gunzipSync(bytes).toString()));
    } catch {
      throw new JournalDamaged('journal-unusable', `The journal's entry ${this.pathOf(name)} is damaged.`);
    }
  }

  /** The id of the last entry once `gone` entries are removed. A damaged entry is identified by its number. */
  lastId(gone = 0): string {
    const name = this.entryNames().at(-1 - gone);
    try {
      return name ? this.read(name).id : NO_ENTRY;
    } catch (error) {
      if (error instanceof JournalDamaged) return `${Number.parseInt(name ?? '', 10)}`;
      throw error;
    }
  }

  /**
   * The name of the `undo` that `redo` would revert. It is filed under the entry that it left as the last, so the
   * atomic step that commits a change also clears or advances the redo stack.
   */
  lastUndo(): string | undefined {
    const name = redoName(this.lastId());
    return fs.existsSync(this.pathOf(name)) ? name : undefined;
  }

  /** From here on, a later process can roll the change back. */
  begin(entry: JournalEntry): void {
    if (!fs.existsSync(this.pathOf(HEADER)))
      this.write(HEADER, Buffer.from(`${JSON.stringify({ format: FORMAT, root: this.root })}\n`));
    this.write(PENDING, zlib().gzipSync(JSON.stringify(entry), { level: 1 }));
  }

  /** The commit point: the one atomic step by which a pending change counts as made. */
  commit({ undoes }: JournalEntry): void {
    const number = Number.parseInt(this.entryNames().at(-1) ?? '0', 10) + 1;
    if (undoes) this.drop(undoes);
    else move(this.pathOf(PENDING), this.pathOf(`${`${number}`.padStart(8, '0')}.json.gz`));
    flushFolder(this.folder);
  }

  /** Ends a pending entry that has been committed. An `undo` is kept for `redo`. */
  finish({ redo }: JournalEntry): void {
    if (redo) move(this.pathOf(PENDING), this.pathOf(redoName(redo.follows)));
    else this.drop();
  }

  /** Forgets the last entry, and keeps what can be redone. */
  discard(name: string): void {
    const [undo, next] = [this.lastUndo(), redoName(this.lastId(1))];
    if (undo) move(this.pathOf(undo), this.pathOf(next));
    else this.drop(next);
    this.drop(name);
  }

  dropUndos(): void {
    for (const name of namesIn(this.folder)) if (name.startsWith(REDO_PREFIX)) this.drop(name);
  }

  drop(name = PENDING): void {
    remove(this.pathOf(name));
  }

  /** Drops the oldest entries beyond the bounds, but never the newest. */
  prune(): void {
    let bytes = 0;
    for (const [age, name] of this.entryNames().reverse().entries()) {
      bytes += fs.statSync(this.pathOf(name)).size;
      if (age >= MAX_ENTRIES || (age > 0 && bytes > MAX_BYTES)) this.drop(name);
    }
  }

  private write(name: string, bytes: Buffer): void {
    const unfinished = this.pathOf(UNFINISHED);
    remove(unfinished);
    try {
      writeNew(unfinished, bytes);
      move(unfinished, this.pathOf(name));
    } finally {
      remove(unfinished);
    }
    flushFolder(this.folder);
  }

  private pathOf(name: string): string {
    return path.join(this.folder, name);
  }
}
