// The lines that a change has touched, as they now read. What is moved or repeated is quoted once.
import { groupBy } from '../../base/collections.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { clipped, counted, someOf } from '../../base/words.ts';
import type { FileDiff, Hunk } from '../../edit/diff.ts';
import { MAX_LINE_LENGTH, rowOf, writeHunks } from './changes.ts';
import type { AnswerWriter } from './writer.ts';

/** A longer hunk is abridged: the caller wrote its lines, and needs only their place. */
const LINES_OF_A_HUNK = 12;
const LINES_OF_A_START = 5;
const REMOVED_LINES_OF_A_HUNK = 5;
const REMOVED_LINE_LENGTH = 80;
const FORM_HUNK_LENGTH = 300;
/** A shorter line may stand in both places by chance. */
const SHORTEST_MOVED_LINE = 20;
const FEWEST_ALIKE = 3;
const FILES_NAMED = 12;
const LINES_NAMED = 20;

interface Placed {
  file: string;
  hunk: Hunk;
}

const isFilled = (line: string): boolean => line.trim() !== '';
const textOf = (lines: readonly string[]): string => lines.filter(isFilled).join('\n');

/** The texts that the change takes from one place and puts in another. */
function movedTexts(hunks: readonly Hunk[]): Set<string> {
  const removed = new Set(hunks.filter(({ added }) => added.length === 0).map((hunk) => textOf(hunk.removed)));
  const isTelling = (text: string): boolean => text.includes('\n') || text.trim().length >= SHORTEST_MOVED_LINE;
  return new Set(hunks.map(({ added }) => textOf(added)).filter((text) => isTelling(text) && removed.has(text)));
}

/** The words that go and those that come, less what both sides start and end with. Empty for a change of layout. */
function differenceOf({ removed, added }: Hunk): string {
  const wordsOf = (lines: string[]): string[] => lines.join('\n').match(/'[^'\n]*'|[\p{L}\p{N}_]+|\S/gu) ?? [];
  const [old, next] = [wordsOf(removed), wordsOf(added)];
  const shortest = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === next[start]) start++;
  while (start + end < shortest && old.at(-1 - end) === next.at(-1 - end)) end++;
  const sides = [old, next].map((words) => words.slice(start, words.length - end).join(' '));
  return sides.join('\n').trimEnd();
}

/** For the first hunk of each change that is made many times, the others. */
function repeatsAmong(all: readonly Placed[]): Map<Hunk, Placed[]> {
  const alike = [...groupBy(all, ({ hunk }) => differenceOf(hunk))].flatMap(([difference, [first, ...others]]) =>
    difference && first && others.length + 1 >= FEWEST_ALIKE ? [[first.hunk, others] as const] : [],
  );
  return new Map(alike);
}

function repeatsLine(writer: AnswerWriter, home: string, repeats: readonly Placed[]): string {
  const places = [...groupBy(repeats, ({ file }) => file)].map(([file, inFile]) => {
    const lines = inFile.map(({ hunk }) => `${hunk.newStart}`);
    return `${file === home ? '' : `${writer.path(file)}:`}${someOf(lines, LINES_NAMED).replaceAll(', ', ',')}`;
  });
  return ` same change at ${someOf(places, FILES_NAMED)}`;
}

function addedLines({ file, hunk: { newStart, added } }: Placed, isMoved: boolean): string[] {
  const [from, to] = added.some(isFilled) ? [added.findIndex(isFilled), added.findLastIndex(isFilled) + 1] : [0];
  const [kept, first] = [added.slice(from, to), newStart + from];
  const range = `${first}-${first + kept.length - 1}`;
  if (kept.length > 1 && isMoved)
    return [`${range} moved unchanged: ${clipped(kept[0]?.trim() ?? '', REMOVED_LINE_LENGTH)}`];
  // A form's lines are short, and their layout is the designer's.
  if (kept.length > 2 && isFormFile(file))
    return [
      `${range} ${clipped(kept.map((line) => line.trim().replace(/^([\w.]+) = /, '$1=')).join(', '), FORM_HUNK_LENGTH)}`,
    ];
  const lines = kept.map((line, i) => `${first + i} ${clipped(line, MAX_LINE_LENGTH)}`.trimEnd());
  return lines.length <= LINES_OF_A_HUNK ? lines : [...lines.slice(0, LINES_OF_A_START), '…', ...lines.slice(-1)];
}

function removedLines({ newStart, removed }: Hunk, isMoved: boolean): string[] {
  if (isMoved) return [`${counted(removed.length, 'line')} moved from above ${newStart}`];
  const gone = removed.filter(isFilled).map((line) => `- ${clipped(line.trim(), REMOVED_LINE_LENGTH)}`);
  const shown = gone.length <= REMOVED_LINES_OF_A_HUNK ? gone : [...gone.slice(0, 1), '…'];
  return [`${counted(removed.length, 'line')} removed above ${newStart}`, ...shown];
}

/** A hunk of one blank line says nothing: a diff may split it off the insertion that it belongs to. */
function withoutStrayBlanks(diff: FileDiff): FileDiff {
  const hunks = diff.hunks.filter(
    ({ added, removed }) => added.length + removed.length > 1 || [...added, ...removed][0] !== '',
  );
  return hunks.length > 0 ? { ...diff, hunks } : diff;
}

export function writeChangedLines(writer: AnswerWriter, given: readonly FileDiff[]): void {
  const diffs = given.map(withoutStrayBlanks);
  const all = diffs.flatMap(({ file, hunks, before }) => (before ? hunks.map((hunk) => ({ file, hunk })) : []));
  const moved = movedTexts(all.map(({ hunk }) => hunk));
  const repeats = repeatsAmong(writer.limit === undefined ? all : []);
  const folded = new Set([...repeats.values()].flat().map(({ hunk }) => hunk));
  const linesOf = (file: string, hunk: Hunk): string[] => {
    if (folded.has(hunk)) return [];
    const others = repeats.get(hunk);
    const lines =
      hunk.added.length > 0
        ? addedLines({ file, hunk }, moved.has(textOf(hunk.added)))
        : removedLines(hunk, moved.has(textOf(hunk.removed)));
    return others ? [...lines, repeatsLine(writer, file, others)] : lines;
  };
  for (const diff of diffs) {
    const { file, hunks } = diff;
    const name = writer.path(file);
    const isToldAbove = hunks.length > 0 && hunks.every((hunk) => folded.has(hunk));
    if (diff.before) writeHunks(writer, diff, isToldAbove ? [] : [name], (hunk) => linesOf(file, hunk));
    else writer.row(rowOf(diff, hunks[0]), `${name}: new, ${counted(hunks[0]?.added.length ?? 0, 'line')}`);
  }
}
