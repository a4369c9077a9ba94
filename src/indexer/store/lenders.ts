// An interface's summary depends on its text alone, so one that another index holds need not be parsed again. Those of the
// built-in library come with the package, as do its scans. A new worktree or clone finds its own in an earlier one's index.
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type Database from 'better-sqlite3';
import { firstOf, lazy } from '../../base/collections.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { sqlite } from '../../base/sqlite.ts';
import { hashesIn } from './connection.ts';
import type { ScanContent, ScanOptions } from './scan.ts';
import type { Postings } from './scans.ts';

/** The indexes that were written last are the likeliest to be of the same code. */
const MOST_NEIGHBOURS = 4;

/** A summary as it is stored. */
export interface SummaryRows {
  /** The columns `parts`, `directory`, `shapes`, `constants` and `tree`. */
  values: unknown[];
  parts: [constants: string, tree: Uint8Array][];
  /** Sorted lists, as JSON. */
  declared: string;
  bases: string;
}

interface LentScan {
  content: ScanContent;
  options: ScanOptions;
  postings: Postings;
}

interface Lender {
  summary(textKey: string): SummaryRows | undefined;
  scans(file: string, hash: string | undefined): LentScan[] | undefined;
  close(): void;
}

/** The other indexes of the same version of pasgraph, which ends their names. */
function neighboursOf(file: string): string[] {
  const [folder, own] = [path.dirname(file), path.basename(file)];
  const ending = own.slice(own.lastIndexOf('-'));
  return readdirSync(folder)
    .filter((name) => name !== own && name.startsWith('index-') && name.endsWith(ending))
    .map((name) => ({ file: path.join(folder, name), written: statSync(path.join(folder, name)).mtimeMs }))
    .sort((first, second) => second.written - first.written)
    .slice(0, MOST_NEIGHBOURS)
    .map((neighbour) => neighbour.file);
}

function lenderOf(database: Database.Database): Lender {
  const summary = database
    .prepare<[string], [number, string, string, ...unknown[]]>(
      `SELECT id, (SELECT json_group_array(name) FROM symbols WHERE summary = id),
        (SELECT json_group_array(base) FROM edges WHERE summary = id), parts, directory, shapes, constants, tree
        FROM summaries WHERE key = ?`,
    )
    .raw();
  const parts = database
    .prepare<[number], SummaryRows['parts'][number]>('SELECT constants, tree FROM parts WHERE summary = ? ORDER BY id')
    .raw();
  // Its owner may prune it between two reads.
  const lend = database.transaction((textKey: string): SummaryRows | undefined => {
    const [id, declared = '', bases = '', ...values] = summary.get(textKey) ?? [];
    const rows = id === undefined ? undefined : { values, parts: parts.all(id), declared, bases };
    return rows?.parts.length === values[0] ? rows : undefined;
  });
  return { summary: lend, scans: scanLenderOf(database), close: () => database.close() };
}

/** The package may lie anywhere, so its own index knows a unit by the file's name alone. */
function scanLenderOf(database: Database.Database): Lender['scans'] {
  const select = lazy(() =>
    database
      .prepare<unknown[], [string, string, Buffer, Buffer]>(
        `SELECT s.scan, i.value, names, inactive_names FROM scans AS s
          JOIN postings AS p ON p.scan = s.key JOIN scan_inputs AS i ON i.key = s.scan ->> '$.options'
          WHERE file IN (?, ?) AND hash = ?`,
      )
      .raw(),
  );
  return (file, hash) => {
    const scans = select()
      .all(file, path.basename(file), hash)
      .flatMap(([scan, options, names, inactiveNames]): LentScan | [] => {
        const content: ScanContent = JSON.parse(scan);
        const [reads, ...more] = content.reads;
        // An `{$IF}` ties a scan to one compiler, and to the keys of its index.
        if (reads?.includeLookups.length !== 0 || more.length + reads.answers.length > 0) return [];
        reads.files = [file];
        const postings = { names: hashesIn(names), inactiveNames: hashesIn(inactiveNames) };
        return { content, options: JSON.parse(options), postings };
      });
    return scans.length > 0 ? scans : undefined;
  };
}

/** One that is missing, locked or damaged lends nothing. */
export class Lenders {
  private readonly opened: Lender[] = [];
  private readonly all = lazy(() => {
    // The build puts it beside the file that holds this code.
    const builtin = fileURLToPath(new URL('library.sqlite', import.meta.url));
    for (const file of [builtin, ...(ifPossible(() => neighboursOf(this.file)) ?? [])]) {
      const database = ifPossible(() => new (sqlite())(file, { readonly: true, timeout: 0 }));
      const lender = database && ifPossible(() => lenderOf(database));
      if (lender) this.opened.push(lender);
      else database?.close();
    }
    return this.opened;
  });

  constructor(private readonly file: string) {}

  summary(textKey: string): SummaryRows | undefined {
    return firstOf(this.all(), (lender) => ifPossible(() => lender.summary(textKey)));
  }

  /** Of a built-in unit. */
  scans(file: string, hash: string | undefined): LentScan[] | undefined {
    return firstOf(this.all(), (lender) => ifPossible(() => lender.scans(file, hash)));
  }

  close(): void {
    for (const lender of this.opened.splice(0)) lender.close();
  }
}
