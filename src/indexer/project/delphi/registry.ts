// What Windows's registry says about RAD Studio and the ANSI code page, as plain data: the projects' only input that is no file.
// `reg export` is used because it writes UTF-16, where `reg query` loses characters in the console's code page.

import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Environment, variableIn } from '../../../base/environment.ts';
import { ifPossible } from '../../../base/if-possible.ts';
import { runProcessSync } from '../../../base/process.ts';
import { stampOf, statOf } from '../../source/stamps.ts';

export interface RegisteredStudio {
  /** Such as `23.0`. */
  version: string;
  /** The user's before the machine's. */
  roots: string[];
  edition?: string;
  /** The IDE's own environment variables, unexpanded. */
  macros: Record<string, string>;
  /** Unexpanded, by lower-case platform. */
  libraries: Record<string, { search?: string; browsing?: string }>;
}

export const VENDORS = ['Embarcadero', 'CodeGear', 'Borland'];

const HIVES = ['HKCU', 'HKLM'];
const TIME_LIMIT_MS = 10_000;
const REMEMBERED_MS = 10 * 60 * 1000;
const STUDIOS_FILE = 'studio-registry-2.json';
const CODE_PAGE_FILE = 'ansi-code-page-1.json';
const CODE_PAGE_KEY = String.raw`HKLM\SYSTEM\CurrentControlSet\Control\Nls\CodePage`;
const STUDIO_KEY = /^\[HKEY_\w+\\Software\\(?:WOW6432Node\\)?\w+\\BDS\\(\d+\.\d+)(?:\\(.*))?\]$/i;
const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"`;
/** A key, or a value that is a string or an expandable string. The latter is written as UTF-16 bytes. */
const ENTRY = new RegExp(String.raw`^(\[.*\])$|^${QUOTED}=(?:${QUOTED}|hex\(2\):((?:[\da-f, ]|\\\r?\n)*))`, 'gim');

/** False keeps the registry and Program Files out. Windows gives every process the variables that lead to them. */
export function asksWindows(environment: Environment): boolean {
  return variableIn(environment, 'PASGRAPH_NO_SYSTEM_DELPHI') === undefined;
}

/** Starts `reg.exe` a few times. Empty where there is none, or where a policy forbids it. */
export function readStudioRegistry(environment: Environment): RegisteredStudio[] {
  const keys = HIVES.flatMap((hive) => VENDORS.map((vendor) => `${hive}\\Software\\${vendor}\\BDS`));
  return studiosIn(exportedKeys(environment, keys));
}

/** Cached until the IDE saves its options, and for some minutes at most, as installers save none. */
export function rememberedStudioRegistry(environment: Environment, cacheFolder: string): RegisteredStudio[] {
  if (!regProgram(environment)) return [];
  const file = path.join(cacheFolder, STUDIOS_FILE);
  return rememberedIn(file, optionStamps(environment), () => readStudioRegistry(environment));
}

/** The number of the code page in which Delphi reads a file without a BOM. Undefined where there is no registry. */
export function rememberedAnsiCodePage(environment: Environment, cacheFolder: string): string | undefined {
  if (!regProgram(environment)) return undefined;
  const read = (): string | undefined => /^"ACP"="(\d+)"/im.exec(exportedKeys(environment, [CODE_PAGE_KEY]))?.[1];
  return rememberedIn(path.join(cacheFolder, CODE_PAGE_FILE), '', read);
}

function rememberedIn<T>(file: string, stamps: string, read: () => T): T {
  // The cache file may be missing or half written. One that cannot be written only costs time.
  const known = ifPossible(() => JSON.parse(readFileSync(file, 'utf8')));
  if (known?.stamps === stamps && Math.abs(Date.now() - known.time) < REMEMBERED_MS) return known.value;
  const value = read();
  ifPossible(() => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify({ stamps, time: Date.now(), value }));
  });
  return value;
}

function exportedKeys(environment: Environment, keys: readonly string[]): string {
  const program = regProgram(environment);
  if (!program) return '';
  const folder = mkdtempSync(path.join(tmpdir(), 'pasgraph-registry-'));
  try {
    return keys.map((key, i) => exported(program, key, path.join(folder, `${i}.reg`))).join('\n');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** By its full path, since Windows would look in the working folder first. */
function regProgram(environment: Environment): string | undefined {
  const windows = variableIn(environment, 'SystemRoot');
  const program = windows && asksWindows(environment) && path.join(windows, 'System32', 'reg.exe');
  return program && existsSync(program) ? program : undefined;
}

function exported(program: string, key: string, file: string): string {
  try {
    const { exitCode } = runProcessSync(program, ['export', key, file, '/y', '/reg:32'], { limitMs: TIME_LIMIT_MS });
    return exitCode === 0 ? readFileSync(file, 'utf16le') : '';
  } catch {
    // Most of the keys do not exist, and reg.exe says so in the user's language only.
    return '';
  }
}

function optionStamps(environment: Environment): string {
  const appData = variableIn(environment, 'APPDATA');
  const parents = appData ? VENDORS.map((vendor) => path.join(appData, vendor, 'BDS')) : [];
  const folders = parents
    .filter((parent) => statOf(parent)?.isDirectory())
    .flatMap((parent) => readdirSync(parent).map((version) => path.join(parent, version)));
  const files = folders.flatMap((folder) =>
    ['EnvOptions.proj', 'environment.proj'].map((name) => path.join(folder, name)),
  );
  return JSON.stringify(files.map((file) => stampOf(statOf(file))));
}

/** Parses the text of `.reg` files. Of two values for one setting, the earlier wins. */
function studiosIn(text: string): RegisteredStudio[] {
  const studios = new Map<string, RegisteredStudio>();
  let studio: RegisteredStudio | undefined;
  let subkey = '';
  for (const [, key, name = '', plain, bytes = ''] of text.matchAll(ENTRY)) {
    if (key === undefined) {
      if (studio) noteValue(studio, subkey, unescaped(name), plain === undefined ? textOf(bytes) : unescaped(plain));
      continue;
    }
    const [, version, below = ''] = STUDIO_KEY.exec(key) ?? [];
    if (version && !studios.has(version)) studios.set(version, { version, roots: [], macros: {}, libraries: {} });
    studio = version ? studios.get(version) : undefined;
    subkey = below.toLowerCase();
    // From Delphi 10.2 on, the edition shows only in the name of what was installed.
    const edition = /^CatalogRepository\\Elements\\Core_Common_Files_([a-z]+)-[^\\_]*$/i.exec(below)?.[1];
    if (studio && edition) studio.edition ??= edition;
  }
  return [...studios.values()];
}

function noteValue(studio: RegisteredStudio, subkey: string, name: string, value: string): void {
  const folded = name.toLowerCase();
  if (subkey === '' && folded === 'rootdir' && value) studio.roots.push(value);
  if (subkey === '' && folded === 'edition' && value) studio.edition ??= value;
  if (subkey === 'environment variables') studio.macros[name] ??= value;
  const library = /^library(?:\\(\w+))?$/.exec(subkey);
  const kind = (['search', 'browsing'] as const).find((each) => folded === `${each} path`);
  if (!library || !kind) return;
  // Before Delphi XE2 there was one platform, and no key for it.
  const platform = library[1] ?? 'win32';
  studio.libraries[platform] = { [kind]: value, ...studio.libraries[platform] };
}

function unescaped(quoted: string): string {
  return quoted.replace(/\\(.)/g, '$1');
}

function textOf(bytes: string): string {
  const text = Buffer.from(bytes.replace(/[^\da-f]/gi, ''), 'hex').toString('utf16le');
  return text.replace(/\0.*/s, '');
}
