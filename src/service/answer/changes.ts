// The lines that a change touches, as a diff.
import { clipped } from '../../base/words.ts';
import type { FileDiff, Hunk } from '../../edit/diff.ts';
import type { Row } from './answer.ts';
import type { AnswerWriter } from './writer.ts';

const LINES_OF_A_DIFF = 60;
export const MAX_LINE_LENGTH = 200;

export function rowOf({ file }: FileDiff, hunk?: Hunk): Row {
  return { file, line: hunk?.newStart ?? 1, column: 1, role: hunk ? 'edit' : 'move' };
}

/** Writes the heading with the first hunk that there is room for. */
export function writeHunks(
  writer: AnswerWriter,
  diff: FileDiff,
  heading: string[],
  linesOf: (hunk: Hunk) => string[],
): void {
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
