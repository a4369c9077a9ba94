// The `;` lists of defines, paths and packages in project files, and the changes that a caller asks of them.
import path from 'node:path';
import { foldedPath, withSlashes } from '../../base/paths.ts';
import { type TextFile, withLineFeeds } from '../../edit/text/text-file.ts';
import type { TextEdit } from '../../edit/workspace-edit.ts';

export type ListKind = 'define' | 'path' | 'package';

export interface ListChange {
  kind: ListKind;
  isAdded: boolean;
  /** A path is absolute, unless it starts with a variable or a drive that this machine lacks. */
  item: string;
}

/** Undefined stands for all. */
export interface Scope {
  config: string | undefined;
  platform: string | undefined;
}

export const ONLY_WITH_PACKAGES = 'A program uses its list of packages only where it links with runtime packages.';

/** A Windows drive or share, on a system that has none. */
export function isOfOtherSystem(written: string): boolean {
  return path.sep === '/' && /^([a-z]:|\\\\)/i.test(written);
}

/** It starts with a variable, or is absolute on another system. */
export function isForeignPath(written: string): boolean {
  return written.startsWith('$') || isOfOtherSystem(written);
}

/** As a project file in this folder would have it. */
export function pathFrom(folder: string, item: string, slash: string): string {
  const written = isForeignPath(item) ? item : path.relative(folder, item) || '.';
  return written.startsWith('\\\\') ? written : written.replace(/[\\/]/g, slash);
}

/** Equal for two entries that mean the same in a project file of this folder. */
export function entryKey(kind: ListKind, folder: string, entry: string): string {
  const plain = entry.trim().replace(/^"(.*)"$/s, '$1');
  if (kind !== 'path' || plain === '') return plain.toLowerCase();
  const whole = isForeignPath(plain) ? plain : path.resolve(folder, withSlashes(plain));
  return foldedPath(whole).replace(/\/+$/, '');
}

/** The `;` that ends an XML entity divides nothing. */
export function splitEntries(list: string, isXml: boolean): string[] {
  return list === '' ? [] : list.split(isXml ? /(?<!&#?\w+);/ : ';');
}

/** After the list's own entries: above the one that `isInherited`, or else at the end. */
export function withListEntry(entries: readonly string[], entry: string, isInherited = (_: string) => false): string {
  const inherited = entries.findIndex(isInherited);
  const end = entries.findLastIndex((one) => one.trim() !== '') + 1;
  return entries.toSpliced(inherited > 0 || (inherited === 0 && end === 1) ? inherited : end, 0, entry).join(';');
}

/** Replaces only what differs, so that the rest keeps its bytes. */
export function replacement(
  { text: whole }: TextFile,
  { start, end }: { start: number; end: number },
  text: string,
): TextEdit {
  let [head, tail] = [0, 0];
  const most = Math.min(end - start, text.length);
  while (head < most && whole[start + head] === text[head]) head++;
  while (head + tail < most && whole[end - 1 - tail] === text.at(-1 - tail)) tail++;
  return { start: start + head, end: end - tail, text: withLineFeeds(text.slice(head, text.length - tail)) };
}

/** With the line break above it, if it has its line to itself. */
export function removalOf(source: TextFile, { start, end }: { start: number; end: number }): TextEdit {
  const lead = /(\r\n|\n|\r)[ \t]*$/.exec(source.text.slice(Math.max(0, start - 200), start))?.[0] ?? '';
  const isAlone = source.text.slice(end, source.lineEnd(end)).trim() === '';
  return { start: isAlone ? start - lead.length : start, end, text: '' };
}
