// The lines that a change touches: as a diff, or as they now read.
import { clipped, counted } from '../../base/words.ts';
import type { FileDiff, Hunk } from '../../edit/diff.ts';
import type { Row } from './answer.ts';
import type { AnswerWriter } from './writer.ts';

/** The caller wrote these lines, and needs only their place. */
const LINES_OF_A_HUNK = 12;
const LINES_OF_A_START = 5;
const REMOVED_LINES_OF_A_HUNK = 5;
const REMOVED_LINE_LENGTH = 100;
const LINES_OF_A_DIFF = 60;
const MAX_LINE_LENGTH = 200;

function rowOf({ file }: FileDiff, hunk?: Hunk): Row {
  return { file, line: hunk?.newStart ?? 1, column: 1, role: hunk ? 'edit' : 'move' };
}

/** Writes the heading with the first hunk that there is room for. */
function writeHunks(writer: AnswerWriter, diff: FileDiff, heading: string[], linesOf: (hunk: Hunk) => string[]): void {
  if (diff.hunks.length === 0) writer.row(rowOf(diff), ...heading);
  for (const [i, hunk] of diff.hunks.entries()) {
    if (writer.row(rowOf(diff, hunk), ...(i === 0 ? heading : []))) for (const line of linesOf(hunk)) writer.line(line);
  }
}

/** A unified diff without context. Long hunks and lines are cut, unless the caller set a limit. */
export function writeDiffs(writer: AnswerWriter, diffs: readonly FileDiff[]): void {
  const side = (sign: string, lines: string[]): string[] =>
    writer.limit !== undefined
      ? lines.map((line) => sign + line)
      : [
          ...lines.slice(0, LINES_OF_A_DIFF).map((line) => sign + clipped(line, MAX_LINE_LENGTH)),
          ...(lines.length > LINES_OF_A_DIFF ? [`… ${lines.length - LINES_OF_A_DIFF} more; pass limit for all`] : []),
        ];
  const range = (start: number, { length }: string[]): string =>
    length === 1 ? `${start}` : `${length === 0 ? start - 1 : start},${length}`;
  for (const diff of diffs) {
    const from = diff.before ? writer.path(diff.movedFrom ?? diff.file) : '/dev/null';
    const to = diff.after ? writer.path(diff.file) : '/dev/null';
    writeHunks(writer, diff, [`--- ${from}`, `+++ ${to}`], ({ oldStart, removed, newStart, added }) => [
      `@@ -${range(oldStart, removed)} +${range(newStart, added)} @@`,
      ...side('-', removed),
      ...side('+', added),
    ]);
  }
}

const isFilled = (line: string): boolean => line.trim() !== '';
const textOf = (lines: readonly string[]): string => lines.filter(isFilled).join('\n');

/** The texts that the change takes from one place and puts in another. */
function movedTexts(diffs: readonly FileDiff[]): Set<string> {
  const hunks = diffs.flatMap((diff) => diff.hunks);
  const removed = new Set(hunks.filter(({ added }) => added.length === 0).map((hunk) => textOf(hunk.removed)));
  return new Set(hunks.map(({ added }) => textOf(added)).filter((text) => text.includes('\n') && removed.has(text)));
}

function addedLines({ newStart, added }: Hunk, isMoved: boolean): string[] {
  const all = added.map((line, i) => `${newStart + i} ${clipped(line, MAX_LINE_LENGTH)}`.trimEnd());
  const lines = added.some(isFilled) ? all.slice(added.findIndex(isFilled), added.findLastIndex(isFilled) + 1) : all;
  if (isMoved) return [...lines.slice(0, 1), `… ${counted(lines.length, 'line')}, moved unchanged`];
  return lines.length <= LINES_OF_A_HUNK ? lines : [...lines.slice(0, LINES_OF_A_START), '…', ...lines.slice(-1)];
}

function removedLines({ newStart, removed }: Hunk, isMoved: boolean): string[] {
  const gone = removed.filter(isFilled).map((line) => `- ${clipped(line.trim(), REMOVED_LINE_LENGTH)}`);
  const shown = gone.length <= REMOVED_LINES_OF_A_HUNK && !isMoved ? gone : [...gone.slice(0, 1), '…'];
  return [`${counted(removed.length, 'line')} removed above ${newStart}`, ...shown];
}

export function writeChangedLines(writer: AnswerWriter, diffs: readonly FileDiff[]): void {
  const moved = movedTexts(diffs);
  const numberedLines = (hunk: Hunk): string[] =>
    hunk.added.length > 0
      ? addedLines(hunk, moved.has(textOf(hunk.added)))
      : removedLines(hunk, moved.has(textOf(hunk.removed)));
  for (const diff of diffs) {
    const name = writer.path(diff.file);
    // Among blank lines, a diff may put one of an insertion's own far from it.
    const telling = diff.hunks.filter(
      ({ added, removed }) => added.length + removed.length > 1 || [...added, ...removed][0] !== '',
    );
    if (diff.before) writeHunks(writer, telling.length > 0 ? { ...diff, hunks: telling } : diff, [name], numberedLines);
    else writer.row(rowOf(diff, diff.hunks[0]), `${name}: new, ${counted(diff.hunks[0]?.added.length ?? 0, 'line')}`);
  }
}
