// Resolves a file or unit as a caller writes it to a file of the index, and formats paths for display.

import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { cached, remembered } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { isPascalSource } from '../../base/file-kinds.ts';
import type { Location } from '../../base/location.ts';
import { causeText } from '../../base/messages/causes.ts';
import { foldedPath, withSlashes } from '../../base/paths.ts';
import { foldName, type Index, type IndexedUnit, type Origin, OUTSIDE_ROOTS } from '../../indexer/index.ts';
import { needDeclaredVariantsOf } from '../variants/declared.ts';
import { needLeftOutFile } from '../variants/places.ts';
import { wildcardTest } from './declarations.ts';

const MAX_CANDIDATES = 20;
const resolvedFiles = new WeakMap<object, Map<string, string>>();

export function originOf(index: Index, file: string): Origin {
  return index.units.of(file)[0]?.origin ?? 'own';
}

/** The short form of a path, which `resolveFile` takes back: relative to the root, with forward slashes. */
export function displayPath(index: Index, file: string): string {
  if (originOf(index, file) === 'builtin') return `built-in/${path.basename(file)}`;
  const relative = path.relative(index.projects.root, file);
  return withSlashes(relative.length < file.length ? relative : file);
}

/** Equal for the files that belong together by name, such as a unit and its form, in any letter case. */
export function foldedWithoutExtension(file: string): string {
  return foldedPath(file.slice(0, file.length - path.extname(file).length));
}

/** `Orders.pas:12` */
export function placeText(index: Index, { file, line }: Pick<Location, 'file' | 'line'>): string {
  return `${displayPath(index, file)}:${line}`;
}

/** One to a line, for an error message. */
export function listCandidates(candidates: readonly string[]): string {
  const more = candidates.length - MAX_CANDIDATES;
  const lines = [...candidates.slice(0, MAX_CANDIDATES), ...(more > 0 ? [`and ${more} more`] : [])];
  return lines.map((line) => `\n ${line}`).join('');
}

/** No file has the path, and the message lists those of its name in other folders. */
export class NamesakesOnly extends QueryError {}

function onlyFile(index: Index, written: string, files: readonly string[]): string | undefined {
  const own = files.filter((file) => originOf(index, file) === 'own');
  const best = own.length > 0 ? own : files;
  if (best.length <= 1) return best[0];
  const candidates = listCandidates(best.map((file) => displayPath(index, file)));
  throw new QueryError('ambiguous', `${written} matches ${best.length} files. Pass one of:${candidates}`);
}

function filesMatching(index: Index, written: string, files: readonly string[]): string[] {
  const normal = path.posix.normalize(withSlashes(written.trim()));
  const absolute = [index.projects.root, process.cwd()].map((base) => path.resolve(base, normal));
  for (const wanted of absolute.flatMap((file) => (existsSync(file) ? [file, realpathSync(file)] : [file]))) {
    if (files.includes(wanted)) return [wanted];
    const folded = foldedPath(wanted);
    const sameButForCase = files.filter((file) => foldedPath(file) === folded);
    if (sameButForCase.length > 0) return sameButForCase;
  }
  const builtinName = /^built-in(\/.+)$/i.exec(normal)?.[1];
  const suffix = foldedPath(builtinName ?? `/${normal}`);
  return files.filter(
    (file) => foldedPath(file).endsWith(suffix) && (!builtinName || originOf(index, file) === 'builtin'),
  );
}

function findFile(index: Index, written: string): string {
  const file = onlyFile(index, written, filesMatching(index, written, [...index.files.all(), ...refusedFiles(index)]));
  const refusal = index.units.of(file ?? '').length === 0 && index.units.refused.find((one) => one.file === file);
  if (refusal) throw new QueryError('not-indexed', `${written} is not indexed: ${causeText(refusal.reason)}`);
  if (file) return file;
  needLeftOutFile(index, (other) => filesMatching(index, written, [other]).length > 0);
  const { root, roots } = index.projects;
  const wanted = path.resolve(root, withSlashes(written));
  // The answer must not reveal whether a file exists outside the roots.
  const isHeld = roots.holds(wanted);
  if (isHeld && existsSync(wanted)) {
    // Another platform's search path may lead to it.
    if (isPascalSource(wanted)) needDeclaredVariantsOf(index, wanted);
    throw new QueryError(
      'not-indexed',
      `${written} is no unit or include of an indexed project; status lists the projects.`,
    );
  }
  const namesakes = filesMatching(index, path.posix.basename(withSlashes(written)), index.files.all());
  const hint =
    namesakes.length > 0
      ? `Of that name:${listCandidates(namesakes.map((one) => displayPath(index, one)))}`
      : 'Pass a path relative to the workspace root, or a unique end of one.';
  throw new (namesakes.length > 0 ? NamesakesOnly : QueryError)(
    'not-found',
    `No indexed file matches ${written}${isHeld ? '' : `, which is ${OUTSIDE_ROOTS}`}. ${hint}`,
  );
}

function refusedFiles(index: Index): string[] {
  return index.units.refused.map(({ file }) => file).filter((file) => index.units.of(file).length === 0);
}

/** Absolute, relative or a unique suffix, with either slash and in any case. Own files win over a library's. */
export function resolveFile(index: Index, written: string): string {
  const known = remembered(resolvedFiles, index.revision, () => new Map());
  return cached(known, written, () => findFile(index, written));
}

/** A form file beside an own unit, written as for `resolveFile`. */
export function resolveFormFile(index: Index, written: string): string {
  const file = onlyFile(index, written, filesMatching(index, written, [...index.forms.candidates().keys()]));
  if (!file)
    throw new QueryError('not-found', `No form file beside an own unit matches ${written}. Pass its class or unit.`);
  return file;
}

export function looksLikeFile(written: string): boolean {
  return /[\\/]/.test(written) || isPascalSource(written);
}

/** The instances with this name; failing that, those that have it after a scope prefix, as `SysUtils` does. */
export function unitsNamed(name: string, among: readonly IndexedUnit[]): IndexedUnit[] {
  const key = foldName(name.trim());
  const exact = among.filter((unit) => foldName(unit.name) === key);
  return exact.length > 0 ? exact : among.filter((unit) => foldName(unit.name).endsWith(`.${key}`));
}

export function resolveUnitFile(index: Index, nameOrFile: string): string {
  const files = [...new Set(unitsNamed(nameOrFile, index.units.all).map(({ file }) => file))];
  const file = onlyFile(index, nameOrFile, files);
  if (file) return file;
  if (looksLikeFile(nameOrFile)) return resolveFile(index, nameOrFile);
  const key = foldName(nameOrFile);
  const byFileName = [...index.units.all, ...index.units.refused].find(
    (unit) => foldName(path.parse(unit.file).name) === key,
  );
  if (byFileName) return resolveFile(index, path.basename(byFileName.file));
  needLeftOutFile(index, (other) => foldName(path.parse(other).name) === key);
  const isUsed = index.units.all.some(({ uses }) => uses.some((use) => !use.file && foldName(use.name) === key));
  throw new QueryError(
    'not-found',
    isUsed
      ? `Unit ${nameOrFile} is used, but its source was not found; status gives the remedy.`
      : `No unit ${nameOrFile} is indexed. Pass its file, or search with find.`,
  );
}

/**
 * Tests files against a filter: a file, folder or unit, or a path pattern with `*`. Throws if it fits no indexed file,
 * and none of `more`.
 */
export function fileFilter(index: Index, written: string, more: readonly string[] = []): (file: string) => boolean {
  const normal = path.posix.normalize(foldedPath(written.trim())).replace(/\/$/, '');
  const fromRoot = foldedPath(path.resolve(index.projects.root, normal));
  const files = [...index.files.all(), ...index.forms.candidates().keys(), ...more];
  const below = files.filter((file) => `${foldedPath(file)}/`.startsWith(`${fromRoot}/`));
  const matches = wildcardTest(`*/${normal.replaceAll('*/', '*')}/*`);
  const matching =
    below.length > 0 ? below : files.filter((file) => matches(foldedPath(`/${displayPath(index, file)}/`)));
  const chosen = new Set(
    matching.length > 0 ? matching : unitsNamed(written, index.units.all).flatMap((unit) => unit.files),
  );
  if (chosen.size === 0) throw new QueryError('not-found', `No indexed file, folder or unit matches ${written}.`);
  return (file) => chosen.has(file);
}
