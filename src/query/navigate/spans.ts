// Maps a range of a unit's preprocessed text to lines of the source files, with the comment above them.

import { QueryError } from '../../base/errors.ts';
import {
  endOfToken,
  type Index,
  type IndexedUnit,
  isDirective,
  type Token,
  tokenAt,
  withoutComments,
} from '../../indexer/index.ts';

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
const BEFORE_DECLARATION = /^(\s|type|const|class|var|threadvar|resourcestring)*$/i;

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

/** The first line of the comments that fill the lines directly above this one; else this one. */
function commentAbove(index: Index, file: string, line: number): number {
  const lines = index.files.lines(file);
  const tokens = index.files.tokens(file, ['comment', 'directive']);
  let first = line;
  for (let at = tokenAt(tokens, { line, column: 0 }); at >= 0; at--) {
    const token = tokens[at] as Token;
    const end = endOfToken(token);
    // Documentation tools fold their comments in regions.
    const isComment = token.kind === 'comment' || isDirective(token, 'region', 'endregion');
    const around =
      (lines[token.line - 1] ?? '').slice(0, token.column - 1) + (lines[end.line - 1] ?? '').slice(end.column - 1);
    if (!isComment || end.line !== first - 1 || around.trim()) break;
    first = token.line;
  }
  return first;
}

/** The same, with the first range starting at the comment directly above. */
export function commentedRangesOf(index: Index, unit: IndexedUnit, span: Span): FileRange[] {
  const [head, ...rest] = rangesOf(index, unit, span);
  if (!head) return [];
  const lines = index.files.lines(head.file);
  const before = lines[head.first - 1]?.slice(0, index.units.locate(unit, span.start).column - 1) ?? '';
  if (!BEFORE_DECLARATION.test(withoutComments(before, false))) return [head, ...rest];
  let first = commentAbove(index, head.file, head.first);
  if (first === head.first && SECTION_WORD.test(lines[first - 2] ?? '')) {
    const aboveSection = commentAbove(index, head.file, first - 1);
    if (aboveSection < first - 1) first = aboveSection;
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
