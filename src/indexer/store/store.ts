// The SQLite symbol graph. Every thread and process opens the same file for itself.
import { lazy } from '../../base/collections.ts';
import type { Parts } from '../bind/symbols/parts.ts';
import type { FileStamp } from '../source/disk.ts';
import type { Declaration, Section } from '../syntax/tree.ts';
import { Bindings } from './bindings.ts';
import { type PackedText, packText, unpackText } from './bytes.ts';
import { bytesOf, Connection, hashesIn, numbersIn } from './connection.ts';
import { parseStored, present } from './faults.ts';
import { Lenders, type SummaryRows } from './lenders.ts';
import type { SectionRecord, SummaryRecord } from './records.ts';
import { StoredScans } from './scans.ts';
import { Texts } from './texts.ts';
import { Shapes, TreePacker } from './trees.ts';

const PRUNED_TABLES = ['scans', 'texts', 'sections', 'binding_keys', 'snapshots'] as const;
/** Nothing tells which results are in use, so they go by their age alone. */
const RESULTS_KEPT_MS = 7 * 24 * 3600 * 1000;

const NO_BORROWING = 'no borrowing';
const SUMMARY = 'the summary of a unit';
/** No section has that many parts. */
const PARTS_PER_SUMMARY = 2 ** 22;

function partId(summary: number, part: number): number {
  return summary * PARTS_PER_SUMMARY + part;
}

export interface FormNames {
  hash: string;
  names: Uint32Array;
}

// Lists of keys are passed as JSON. An outer join from such a list keeps its order, and reveals the missing rows.
export class Store {
  readonly bindings: Bindings;
  readonly scans: StoredScans;
  readonly texts: Texts;
  /** How many times this process has dropped or pruned rows. */
  removals = 0;
  private readonly db: Connection;
  private readonly lenders: Lenders;
  private readonly mayBorrow = lazy(() => !this.result(NO_BORROWING));
  private readonly queuedResults = new Map<string, PackedText>();

  constructor(readonly file: string) {
    this.db = new Connection(file);
    this.lenders = new Lenders(file);
    this.bindings = new Bindings(this.db);
    this.texts = new Texts(this.db, (key) => this.scans.restoreText(key));
    this.scans = new StoredScans(this.db, this.texts);
  }

  close(): void {
    this.lenders.close();
    this.db.close();
  }

  /** Lets other threads see all that has been saved. */
  flush(): void {
    this.db.flush();
  }

  stamps(): Map<string, FileStamp> {
    const rows = this.db.rows<[string, string, string]>('SELECT path, stamp, hash FROM files WHERE stamp IS NOT NULL');
    return new Map(rows.map(([path, stamp, hash]) => [path, { stamp: parseStored(stamp), hash }]));
  }

  saveStamps(stamps: ReadonlyMap<string, FileStamp>): void {
    const sql =
      'INSERT INTO files (path, stamp, hash) VALUES (?, ?, ?) ON CONFLICT (path) DO UPDATE SET stamp = excluded.stamp, hash = excluded.hash';
    const rows = [...stamps].map(([path, { stamp, hash }]) => [path, JSON.stringify(stamp), hash]);
    this.db.writeAll(sql, rows);
  }

  /** Makes `fileId` quick for these, as it would take a transaction for each. */
  enterFiles(paths: readonly string[]): void {
    this.db.run('INSERT OR IGNORE INTO files (path) SELECT value FROM json_each(?)', JSON.stringify(paths));
  }

  /** A short number for a path, the same in every process. */
  fileId(path: string): number {
    const select = (): number | undefined => this.db.one<number>('SELECT id FROM files WHERE path = ?', path);
    return this.db.apartFromWaiting(() => {
      if (select() === undefined) this.db.run('INSERT OR IGNORE INTO files (path) VALUES (?)', path);
      return present(select(), path);
    });
  }

  /** The names in each form file when it was last read. */
  formNames(): Map<string, FormNames> {
    const rows = this.db.rows<[string, string, Buffer]>('SELECT file, hash, names FROM form_names');
    return new Map(rows.map((row) => [row[0], { hash: row[1], names: hashesIn(row[2]) }]));
  }

  /** Queued, as a question reads many forms in a row. */
  saveFormNames(file: string, { hash, names }: FormNames): void {
    const sql = 'INSERT OR REPLACE INTO form_names VALUES (?, ?, ?)';
    this.db.writeLater(0, () => this.db.run(sql, file, hash, bytesOf(names)));
  }

  summaryId(textKey: string): number | undefined {
    return this.db.one('SELECT id FROM summaries WHERE key = ?', textKey);
  }

  /** An interface's declarations are in `parts`. */
  summary(textKey: string): { section: Section; parts: Parts | undefined } | undefined {
    const sql = 'SELECT id, parts, directory, shapes, constants, tree FROM summaries WHERE key = ?';
    const [row] = this.db.rows<[number, number, Buffer | null, string, PackedText, Buffer]>(sql, textKey);
    if (!row) return undefined;
    const [id, count, directory] = row;
    const shapes = new Shapes(row[3]);
    const read = (part: number): Declaration[] => {
      const found = this.db.rows<[string, Buffer]>('SELECT constants, tree FROM parts WHERE id = ?', partId(id, part));
      return shapes.unpack(...present(found[0], SUMMARY));
    };
    const spelling = (key: string): number[] =>
      this.db
        .rows<[number]>('SELECT id FROM parts WHERE summary = ? AND instr(constants, ?)', id, JSON.stringify(key))
        .map((found) => found[0] - partId(id, 0));
    const parts = directory ? { directory: numbersIn(directory), count, read, spelling } : undefined;
    return { section: shapes.unpack(unpackText(row[4]), row[5]), parts };
  }

  saveSummary(textKey: string, { outline, parts, directory, declared, bases }: SummaryRecord): void {
    const packer = new TreePacker();
    const { constants, tree } = packer.pack(outline);
    const packedParts = parts.map((part) => packer.pack(part));
    const values = [parts.length, directory && bytesOf(directory), packer.shapes(), packText(constants), tree];
    const rows: SummaryRows = {
      values,
      parts: packedParts.map((part) => [part.constants, part.tree]),
      declared: JSON.stringify([...declared].sort()),
      bases: JSON.stringify([...bases].sort()),
    };
    this.db.write(() => this.insertSummary(textKey, rows));
  }

  /** Copies an interface's summary from another index. Tells whether one held it. */
  borrowSummary(textKey: string): boolean {
    const rows = this.mayBorrow() ? this.lenders.summary(textKey) : undefined;
    if (rows) this.db.writeLater(rows.declared.length, () => this.insertSummary(textKey, rows));
    return rows !== undefined;
  }

  /** Copies from another index the scans of those built-in units that this one has never seen. */
  borrowScans(units: readonly { file: string; hash: string | undefined }[]): void {
    if (units.length === 0 || !this.mayBorrow()) return;
    const seen = units.map(({ file, hash }) =>
      this.db.one('SELECT 1 FROM scans WHERE file = ? AND hash = ?', file, hash),
    );
    for (const { file, hash } of units.filter((_, i) => !seen[i])) {
      for (const { content, options, postings } of this.lenders.scans(file, hash) ?? []) {
        this.scans.share(options);
        this.scans.save(content, postings);
      }
    }
    this.flush();
  }

  /** For an index that replaces a damaged one, whose damage may have been borrowed. It holds for every thread. */
  stopBorrowing(): void {
    this.saveResult(NO_BORROWING, true);
    this.flush();
  }

  private insertSummary(textKey: string, { values, parts, declared, bases }: SummaryRows): void {
    this.texts.enter(textKey);
    const sql =
      'INSERT OR IGNORE INTO summaries (key, parts, directory, shapes, constants, tree) VALUES (?, ?, ?, ?, ?, ?)';
    const { changes, lastInsertRowid } = this.db.run(sql, textKey, ...values);
    if (changes === 0) return;
    const id = Number(lastInsertRowid);
    for (const [i, part] of parts.entries())
      this.db.run('INSERT INTO parts VALUES (?, ?, ?, ?)', partId(id, i), id, ...part);
    this.db.run('INSERT INTO symbols SELECT ?, value FROM json_each(?)', id, declared);
    this.db.run('INSERT INTO edges SELECT ?, value FROM json_each(?)', id, bases);
  }

  /** Whether each text has a summary. */
  areSummarized(textKeys: readonly string[]): boolean[] {
    const sql = 'SELECT s.id FROM json_each(?) LEFT JOIN summaries AS s ON s.key = value';
    return this.db.rows<[number | null]>(sql, JSON.stringify(textKeys)).map((row) => row[0] !== null);
  }

  /** `pattern` is a folded name in which `*` stands for anything. */
  declare(textKeys: readonly string[], pattern: string): boolean[] {
    return pattern.includes('*')
      ? this.summariesWith(textKeys, 'symbols', 'name GLOB ?', pattern.replace(/[?[]/g, '[$&]'))
      : this.summariesWith(textKeys, 'symbols', 'name = ?', pattern);
  }

  haveBase(textKeys: readonly string[], name: string): boolean[] {
    return this.summariesWith(textKeys, 'edges', 'base = ?', name);
  }

  private summariesWith(textKeys: readonly string[], table: string, test: string, value: string): boolean[] {
    const sql = `SELECT s.id, EXISTS (SELECT 1 FROM ${table} WHERE summary = s.id AND ${test})
      FROM json_each(?) LEFT JOIN summaries AS s ON s.key = value`;
    return this.db.rows<[number | null, number]>(sql, value, JSON.stringify(textKeys)).map((row) => {
      present(row[0] ?? undefined, SUMMARY);
      return row[1] === 1;
    });
  }

  declaredNames(textKey: string): string[] {
    const id = present(this.summaryId(textKey), SUMMARY);
    return this.db.rows<[string]>('SELECT name FROM symbols WHERE summary = ?', id).flat();
  }

  saveSections(records: readonly SectionRecord[]): void {
    const rows = records.map((record) => [record.key, Date.now(), JSON.stringify(record)]);
    this.db.writeAll('INSERT OR REPLACE INTO sections VALUES (?, ?, ?)', rows);
  }

  sectionRecord(key: string): SectionRecord | undefined {
    const record = this.db.one<string>('SELECT record FROM sections WHERE key = ?', key);
    return record === undefined ? undefined : parseStored(record);
  }

  result<T>(key: string): T | undefined {
    const select = (): PackedText | undefined => this.db.one('SELECT value FROM results WHERE key = ?', key);
    const value = this.queuedResults.get(key) ?? this.db.apartFromWaiting(select);
    return value === undefined ? undefined : parseStored(unpackText(value));
  }

  /** Queued, as a question saves many in a row. */
  saveResult(key: string, value: unknown): void {
    const packed = packText(JSON.stringify(value));
    this.queuedResults.set(key, packed);
    this.db.writeLater(packed.length, () => {
      this.db.run('INSERT OR REPLACE INTO results VALUES (?, ?, ?)', key, Date.now(), packed);
      this.queuedResults.delete(key);
    });
  }

  snapshot(key: string): { content: string; uses: Int32Array } | undefined {
    const [row] = this.db.rows<[string, Buffer]>('SELECT content, uses FROM snapshots WHERE key = ?', key);
    return row && { content: row[0], uses: numbersIn(row[1]) };
  }

  saveSnapshot(key: string, content: string, uses: Int32Array): void {
    this.db.run('INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)', key, Date.now(), bytesOf(uses), content);
  }

  dropSnapshots(): void {
    this.db.run('DELETE FROM snapshots');
  }

  /** Drops the scans, texts and bindings of these keys, however new they are. */
  drop(keys: readonly string[]): void {
    const [list, isListed] = [JSON.stringify(keys), 'key IN (SELECT value FROM json_each(?))'];
    this.removals++;
    this.texts.drop(keys);
    this.flush();
    this.db.write(() => {
      for (const table of PRUNED_TABLES) this.db.run(`DELETE FROM ${table} WHERE ${isListed}`, list);
      this.db.run('DELETE FROM bindings WHERE id NOT IN (SELECT binding FROM binding_keys)');
    });
  }

  /**
   * Drops what is not in use here and was written before `olderThan`; newer rows may be another process's. Tells whether
   * there was any.
   */
  prune(inUse: ReadonlySet<string>, olderThan: number): boolean {
    const unused = (table: string): string[] =>
      this.db
        .rows<[string]>(`SELECT key FROM ${table} WHERE written < ?`, olderThan)
        .flat()
        .filter((key) => !inUse.has(key));
    this.db.run('DELETE FROM results WHERE written < ?', olderThan - RESULTS_KEPT_MS);
    const doomed = PRUNED_TABLES.map((table) => ({ table, keys: unused(table) }));
    if (doomed.every(({ keys }) => keys.length === 0)) return false;
    this.removals++;
    this.db.write(() => {
      for (const { table, keys } of doomed)
        for (const key of keys) this.db.run(`DELETE FROM ${table} WHERE key = ?`, key);
      this.db.run('DELETE FROM bindings WHERE id NOT IN (SELECT binding FROM binding_keys)');
      const sql = `DELETE FROM scan_inputs WHERE written < ? AND key NOT IN (SELECT scan ->> '$.options' FROM scans
        UNION SELECT value FROM scans, json_each(scan, '$.reads') WHERE type = 'text')`;
      this.db.run(sql, olderThan);
    });
    return true;
  }
}
