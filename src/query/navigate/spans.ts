// From a stretch of a unit's preprocessed text to the lines of the real files, with the comment above them.

import { QueryError } from '../../base/errors.ts';
import type { Index, IndexedUnit } from '../../indexer/index.ts';

export interface LineRange {
  first: number;
  last: number;
}

export interface FileRange extends LineRange {
  file: string;
}

export interface Span {
  start: number;
  end: number;
}

const SECTION_WORD = /^\s*(type|const|var|threadvar|resourcestring)\s*$/i;
const BEFORE_DECLARATION = /^(\s|\{[^}]*\}|type|const|class|var|threadvar|resourcestring)*$/i;

/** `40-80`, `40-` or `40`. */
export function parseLineRange(written: string): LineRange {
  const [, from, dash, to] = /^\s*(\d+)\s*(?:(-|\.\.|:)\s*(\d+)?)?\s*$/.exec(written) ?? [];
  const first = Number(from);
  const last = to === undefined ? (dash ? Number.POSITIVE_INFINITY : first) : Number(to);
  if (first >= 1 && last >= first) return { first, last };
  throw new QueryError('bad-argument', '`lines` takes a rising range of line numbers, such as 40-80.');
}

/** One range for each file that the span touches, in the order that it meets them. */
export function rangesOf(index: Index, unit: IndexedUnit, { start, end }: Span): FileRange[] {
  const positions = index.units.positionsOf(unit);
  const last = Math.max(start, end - 1);
  // Without includes, the two ends tell all.
  const step = unit.files.length === 1 ? Math.max(1, last - start) : 1;
  const ranges = new Map<number, FileRange>();
  for (let offset = start; offset <= last; offset += step) {
    const { file, line } = positions.locate(offset);
    const range = ranges.get(file) ?? { file: unit.files[file] ?? unit.file, first: line, last: line };
    range.first = Math.min(range.first, line);
    range.last = Math.max(range.last, line);
    ranges.set(file, range);
  }
  return [...ranges.values()];
}

/** Where the comment starts that fills this line to its end, if one does. */
function commentEndingOn(lines: readonly string[], line: number): number | undefined {
  const text = lines[line - 1]?.trim() ?? '';
  if (text.startsWith('//')) return line;
  const opener = text.endsWith('}') ? '{' : text.endsWith('*)') ? '(*' : undefined;
  if (!opener) return undefined;
  const first = lines.slice(0, line).findLastIndex((one) => one.includes(opener)) + 1;
  const opening = lines[first - 1]?.trim() ?? '';
  // Documentation tools fold their comments in regions.
  const isDirective = /^\$(?!(end)?region)/i.test(opening.slice(opener.length));
  return opening.lastIndexOf(opener) === 0 && !isDirective ? first : undefined;
}

function commentAbove(lines: readonly string[], line: number): number {
  let first = line;
  for (let above = commentEndingOn(lines, first - 1); above; above = commentEndingOn(lines, first - 1)) first = above;
  return first;
}

/** The same, with the first range starting at the comment directly above. */
export function commentedRangesOf(index: Index, unit: IndexedUnit, span: Span): FileRange[] {
  const [head, ...rest] = rangesOf(index, unit, span);
  if (!head) return [];
  const lines = index.files.lines(head.file);
  const before = lines[head.first - 1]?.slice(0, index.units.locate(unit, span.start).column - 1) ?? '';
  if (!BEFORE_DECLARATION.test(before)) return [head, ...rest];
  let first = commentAbove(lines, head.first);
  if (SECTION_WORD.test(lines[first - 2] ?? '') && first === head.first && commentEndingOn(lines, first - 2)) {
    first = commentAbove(lines, first - 1);
  }
  return [{ ...head, first }, ...rest];
}

/** The compiled text of a line; for a line without any, the nearest below it, or else above it. */
export function spanNearLine(index: Index, unit: IndexedUnit, file: string, line: number): Span | undefined {
  const positions = index.units.positionsOf(unit);
  const fileIndex = unit.files.indexOf(file);
  const lineCount = index.files.lines(file).length;
  for (const direction of [1, -1]) {
    for (let near = line; near >= 1 && near <= lineCount; near += direction) {
      const [span] = positions.offsetsOfLine(fileIndex, near);
      if (span) return span;
    }
  }
  return undefined;
}
