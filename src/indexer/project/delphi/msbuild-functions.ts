// MSBuild's property functions, as far as they are used to make paths and defines: `$(Platform.ToLower())`,
// `$([System.IO.Path]::Combine($(Root), 'lib'))`.
import path from 'node:path';
import { firstOf } from '../../../base/collections.ts';
import { foldersUpFrom, lastPartOf, withSlashes } from '../../../base/paths.ts';
import type { Disk } from '../../source/disk.ts';

export interface FunctionScope {
  disk: Disk;
  /** What relative paths start from. */
  folder: string;
  /** The folder of the file that is being read. */
  thisFolder: string;
  environment: ReadonlyMap<string, string>;
  /** Expands properties and undoes `%XX` escapes. */
  expand(text: string): string;
}

type Value = string | number | boolean;
type Implementation = (scope: FunctionScope, ...args: string[]) => Value | undefined;

const QUOTES = '\'"`';
const RECEIVER = /^\s*(?:\[([\w.]+)\]\s*::|([\w-]+)\s*(?=\.))/;
const MEMBER = /^\s*\.?\s*(\w+)\s*/;
const MAX_LENGTH = 1_000_000;

const isRooted = (written: string): boolean => /^([\\/]|[a-z]:)/i.test(written);
const withSlash = (folder: string): string => (/(^|[\\/])$/.test(folder) ? folder : folder + path.sep);
const combined = (parts: string[]): string =>
  parts.reduce((whole, part) => (isRooted(part) ? part : part ? withSlash(whole) + part : whole), '');
const withoutEnd = (text: string, isDropped: (character: string) => boolean): string =>
  text.slice(0, [...text].findLastIndex((character) => !isDropped(character)) + 1);

function fullPath({ folder }: FunctionScope, ...parts: string[]): string {
  const written = withSlashes(combined(parts));
  const full = path.resolve(folder, written);
  return written.endsWith('/') ? withSlash(full) : full;
}

function fileAbove(scope: FunctionScope, start: string, name: string): string | undefined {
  return firstOf(foldersUpFrom(path.resolve(scope.folder, withSlashes(start))), (each) =>
    scope.disk.findFile(each, name),
  );
}

function trimmed(text: string, characters: string[], ends: { start?: true; end?: true }): string {
  const set = characters.join('');
  const isDropped = (character: string): boolean => (set ? set.includes(character) : /\s/.test(character));
  const rest = ends.end ? withoutEnd(text, isDropped) : text;
  return ends.start ? [...withoutEnd([...rest].reverse().join(''), isDropped)].reverse().join('') : rest;
}

/** By lower-case name. A string method gets the string as its first argument. */
const FUNCTIONS: Record<string, Implementation> = {
  tolower: (_, text = '') => text.toLowerCase(),
  toupper: (_, text = '') => text.toUpperCase(),
  tostring: (_, text) => text,
  length: (_, text = '') => text.length,
  trim: (_, text = '', ...set) => trimmed(text, set, { start: true, end: true }),
  trimstart: (_, text = '', ...set) => trimmed(text, set, { start: true }),
  trimend: (_, text = '', ...set) => trimmed(text, set, { end: true }),
  replace: (_, text = '', old, now = '') =>
    old && text.length * now.length < MAX_LENGTH ? text.replaceAll(old, () => now) : undefined,
  substring: (_, text = '', start, count) => text.slice(Number(start)).slice(0, count ? Number(count) : undefined),
  indexof: (_, text = '', part = '') => text.indexOf(part),
  lastindexof: (_, text = '', part = '') => text.lastIndexOf(part),
  // A further argument chooses another way to compare.
  contains: (_, text = '', part = '', how) => (how ? undefined : text.includes(part)),
  startswith: (_, text = '', part = '', how) => (how ? undefined : text.startsWith(part)),
  endswith: (_, text = '', part = '', how) => (how ? undefined : text.endsWith(part)),
  equals: (_, text, other, how) => (how ? undefined : text === other),
  'system.string::copy': (_, text) => text,
  'system.string::concat': (_, ...parts) => parts.join(''),
  'system.string::isnullorempty': (_, text) => !text,
  'system.string::isnullorwhitespace': (_, text = '') => !text.trim(),
  'system.environment::getenvironmentvariable': ({ environment }, name = '') =>
    environment.get(name.toLowerCase()) ?? '',
  'system.io.path::combine': (_, ...parts) => combined(parts),
  'system.io.path::getfullpath': fullPath,
  'system.io.path::getdirectoryname': (_, file = '') => file.replace(/[\\/]?[^\\/]*$/, ''),
  'system.io.path::getfilename': (_, file = '') => lastPartOf(file),
  'system.io.path::getfilenamewithoutextension': (_, file = '') => lastPartOf(file).replace(/\.[^.]*$/, ''),
  'system.io.file::exists': ({ disk, folder }, file = '') => disk.findFile(folder, file) !== undefined,
  'system.io.directory::exists': ({ disk, folder }, name) => Boolean(name && disk.findFolder(folder, name)),
  'msbuild::normalizepath': fullPath,
  'msbuild::normalizedirectory': (scope, ...parts) => withSlash(fullPath(scope, ...parts)),
  'msbuild::ensuretrailingslash': (_, folder = '') => withSlash(folder),
  'msbuild::valueordefault': (_, value, fallback) => value || fallback,
  'msbuild::add': (_, first, second) => Number(first) + Number(second),
  'msbuild::subtract': (_, first, second) => Number(first) - Number(second),
  'msbuild::multiply': (_, first, second) => Number(first) * Number(second),
  'msbuild::getpathoffileabove': (scope, name = '', start = scope.thisFolder) => fileAbove(scope, start, name) ?? '',
  'msbuild::getdirectorynameoffileabove': (scope, start = '', name = '') => {
    const file = fileAbove(scope, start, name);
    return file === undefined ? '' : path.dirname(file);
  },
};

/** The offset of the first of these characters that is outside quotes and inner parentheses; -1 if there is none. */
export function endOf(text: string, from: number, ends: string): number {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    if (depth === 0 && ends.includes(character)) return at;
    if (QUOTES.includes(character)) at = text.indexOf(character, at + 1);
    if (at < 0) break;
    depth += Number(character === '(') - Number(character === ')');
  }
  return -1;
}

/** Evaluates the text between `$(` and `)`. Undefined if it is unsupported or malformed. */
export function callFunctions(written: string, scope: FunctionScope): string | undefined {
  const [receiver, type, property] = RECEIVER.exec(written) ?? [];
  if (receiver === undefined) return undefined;
  let rest = written.slice(receiver.length);
  let value = property === undefined ? undefined : scope.expand(`$(${property})`);
  do {
    const [member, name = ''] = MEMBER.exec(rest) ?? [];
    const call = member === undefined ? undefined : argumentsAt(rest, member.length);
    const key = (value === undefined ? `${type}::${name}` : name.replace(/invariant$/i, '')).toLowerCase();
    if (!call || !Object.hasOwn(FUNCTIONS, key)) return undefined;
    const result = FUNCTIONS[key]?.(scope, ...(value === undefined ? [] : [value]), ...call.args.map(scope.expand));
    if (result === undefined || Number.isNaN(result)) return undefined;
    value = typeof result === 'boolean' ? (result ? 'True' : 'False') : String(result);
    rest = rest.slice(call.end);
  } while (rest.trim() !== '');
  return value;
}

function argumentsAt(text: string, start: number): { args: string[]; end: number } | undefined {
  if (text[start] !== '(') return { args: [], end: start };
  const args: string[] = [];
  let at = start;
  while (text[at] !== ')') {
    const end = endOf(text, at + 1, ',)');
    if (end < 0) return undefined;
    args.push(text.slice(at + 1, end).trim());
    at = end;
  }
  const unquoted = args.map((each) => each.replace(/^(['"`])(.*)\1$/s, '$2'));
  return { args: args.join() === '' ? [] : unquoted, end: at + 1 };
}
