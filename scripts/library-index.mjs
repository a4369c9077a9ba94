// Parses the built-in library once, for every new index to take its scans and summaries from (src/indexer/store/lenders.ts).
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import Database from 'better-sqlite3';

/** The library's text differs between these platforms, and between Delphi 12, 11 and those before. */
const OPTIONS = [[], ['--platform', 'Win64']];
const PROJECT_VERSIONS = ['20.1', '19.5', '18.8'];
const VERSIONED_UNITS = 'System.Classes, System.Generics.Collections, System.IOUtils, System.SysUtils, System.Types';
const KEPT_TABLES = ['summaries', 'parts', 'symbols', 'edges', 'scans', 'scan_inputs', 'postings'];
const LIBRARY = fileURLToPath(new URL('../library', import.meta.url));

/**
 * Tells whether it could. A global install from git builds before SQLite's addon is there. The file only saves time, so that
 * goes without it.
 */
export function writeLibraryIndex(outdir) {
  try {
    new Database(':memory:').close();
  } catch {
    console.warn(
      "dist/library.sqlite is left out, as SQLite's addon is not installed. First answers take a little longer.",
    );
    return false;
  }
  write(outdir);
  return true;
}

function write(outdir) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pasgraph-library-'));
  try {
    const [project, cache] = ['project', 'cache'].map((name) => path.join(folder, name));
    fs.mkdirSync(project);
    for (const [i, version] of PROJECT_VERSIONS.entries()) {
      const properties = `<MainSource>P${i}.dpr</MainSource><ProjectVersion>${version}</ProjectVersion>`;
      fs.writeFileSync(
        path.join(project, `P${i}.dproj`),
        `<Project><PropertyGroup>${properties}</PropertyGroup></Project>`,
      );
      fs.writeFileSync(path.join(project, `P${i}.dpr`), `program P${i}; uses ${VERSIONED_UNITS}; begin end.`);
    }
    const words = [path.join(outdir, 'pasgraph.js'), '--project', project, '--cache-dir', cache, '--data-dir', cache];
    // An installed RAD Studio's own sources would take the library's place.
    words.push('--studio', 'none');
    // A wildcard has every unit parsed.
    const call = ['--call', 'find', 'query=TObjec*', 'scope=all'];
    for (const options of OPTIONS) execFileSync(process.execPath, [...words, ...options, ...call]);
    keepLibraryOf(cache, outdir);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Makes the file from the one index in a cache folder. */
export function keepLibraryOf(cache, outdir) {
  const name = fs.readdirSync(cache).find((entry) => /^index.*sqlite$/.test(entry));
  const database = new Database(path.join(cache, name));
  database.function('basename', (file) => path.basename(file));
  database.prepare('DELETE FROM scans WHERE instr(file, ?) <> 1').run(LIBRARY);
  database.exec("UPDATE scans SET file = basename(file), scan = json_set(scan, '$.reads[0].files[0]', basename(file))");
  database.pragma('foreign_keys = OFF');
  const tables = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
  for (const table of tables.pluck().all()) if (!KEPT_TABLES.includes(table)) database.exec(`DROP TABLE ${table}`);
  database.prepare('VACUUM INTO ?').run(path.join(outdir, 'library.sqlite'));
  database.close();
}
