// Which file a caller wants to read, and its decoded text. Any text file of the workspace will do, indexed or not.

import path from 'node:path';
import { liesWithin } from '../../base/containment.ts';
import { decode } from '../../base/encoding/decode.ts';
import { QueryError } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { splitLines } from '../../base/lines.ts';
import { foldedPath, withSlashes } from '../../base/paths.ts';
import { realPathOf } from '../../base/real-path.ts';
import { counted, printable } from '../../base/words.ts';
import type { Index } from '../../indexer/index.ts';
import { doubtAbout, type TextDoubt } from '../diagnostics/doubtful-text.ts';
import { displayPath, NamesakesOnly, resolveFormFile, resolveUnitFile } from '../targets/files.ts';
import { isHidden, unindexedFiles, WITHHELD, withheldAmong } from '../targets/withheld.ts';
import { type LineRange, parseLineRange } from './spans.ts';

export interface FileText {
  file: string;
  /** Without the empty line that follows a last line break. */
  lines: readonly string[];
  /** Undefined for a binary form. */
  format: { encoding: string; bom: boolean; lineEnds: string[]; damagedLine: number | undefined } | undefined;
}

const LINE_ENDS = { CRLF: /\r\n/, LF: /(?<!\r)\n/, CR: /\r(?!\n)/ };

/** Files that the index knows without being a unit or an include. They may lie outside the root. */
export function projectFiles(index: Index): string[] {
  return index.projects.all.flatMap(({ projectFile, foldedCopies }) => [projectFile, ...foldedCopies]);
}

/** A path from the root that leads to a file, in any letter case. */
function fileBelowRoot(index: Index, written: string): string | undefined {
  const { root } = index.projects;
  const wanted = path.resolve(root, withSlashes(written));
  const file = liesWithin(root, wanted) ? index.files.findFile(root, wanted) : undefined;
  // In another letter case, the path may have led to a link.
  if (file === undefined || !liesWithin(root, file)) return undefined;
  const real = realPathOf(file) ?? file;
  const isIndexed = (one: string): boolean => index.units.of(one).length > 0 || index.forms.candidates().has(one);
  const indexed = [file, real].find(isIndexed);
  if (indexed) return indexed;
  if (isHidden(root, file))
    throw new QueryError('withheld', `${written} is hidden, or in a hidden folder, and no project uses it.`);
  if (withheldAmong(index, [file]).size > 0) throw new QueryError('withheld', `${written} is ${WITHHELD}.`);
  return file;
}

export function fileEndingIn(written: string, files: readonly string[]): string | undefined {
  const comparable = (file: string): string => `/${foldedPath(file)}`.replace(/^\/+/, '/');
  const [only, ...others] = new Set(files.filter((file) => comparable(file).endsWith(comparable(written))));
  return others.length === 0 ? only : undefined;
}

function resolveReadable(index: Index, written: string): string {
  const direct = fileBelowRoot(index, written);
  if (direct) return direct;
  try {
    return isFormFile(written) ? resolveFormFile(index, written) : resolveUnitFile(index, written);
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    const libraryForms = isFormFile(written) ? index.units.all.flatMap((unit) => index.forms.beside(unit)) : [];
    const known = fileEndingIn(written, [...projectFiles(index), ...libraryForms]);
    const loose = known ? undefined : fileEndingIn(written, unindexedFiles(index));
    const found = known ?? (loose && fileBelowRoot(index, loose));
    if (found) return found;
    if (error.code === 'ambiguous' || error instanceof NamesakesOnly || !/[\\/.]/.test(written)) throw error;
    throw new QueryError(
      'not-found',
      `${written} is no file in the workspace or its libraries. Pass a path from the root, or a unique end of one.`,
    );
  }
}

function formatOf(index: Index, file: string): FileText['format'] {
  const form = isFormFile(file) ? index.forms.source(file) : undefined;
  const { text, encoding, bom, damagedAt } = form ? decode(form.bytes, form.encoding) : index.files.text(file);
  if (form && text !== index.forms.text(file)) return undefined;
  return {
    encoding,
    bom,
    lineEnds: Object.entries(LINE_ENDS).flatMap(([name, pattern]) => (pattern.test(text) ? name : [])),
    damagedLine: damagedAt === undefined ? undefined : splitLines(text.slice(0, damagedAt)).length,
  };
}

/** Throws QueryError, or FileRefused for a binary or unreadable file. */
export function readFile(index: Index, written: string): FileText {
  const file = resolveReadable(index, written.trim());
  const lines = index.files.lines(file);
  return { file, lines: lines.at(-1) === '' ? lines.slice(0, -1) : lines, format: formatOf(index, file) };
}

export interface FileExcerpt extends FileText {
  /** The lines that were asked for. It may go on past the last. */
  range: LineRange;
  doubt: TextDoubt | undefined;
}

/** Throws QueryError. */
export function readLines(index: Index, input: { file: string; lines?: string }): FileExcerpt {
  const range = parseLineRange(input.lines ?? '1-');
  const text = readFile(index, input.file);
  const { file, lines, format } = text;
  if (range.first > Math.max(lines.length, 1)) throw pastTheEnd(index, file, lines.length);
  return { ...text, range, doubt: format && doubtAbout(index, file) };
}

export function pastTheEnd(index: Index, file: string, lineCount: number): QueryError {
  return new QueryError(
    'out-of-range',
    `${printable(displayPath(index, file))} has only ${counted(lineCount, 'line')}.`,
  );
}
