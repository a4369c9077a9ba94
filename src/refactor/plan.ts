// A plan is data: what to replace in which files, and what a person or an agent should look at afterwards.

import { bisect, groupBy } from '../base/collections.ts';
import { QueryError, type RefusalCode } from '../base/errors.ts';
import { isFormFile } from '../base/file-kinds.ts';
import { lineStartsOf } from '../base/lines.ts';
import { byPlace, type Location } from '../base/location.ts';
import type { Index, Overlay } from '../indexer/index.ts';
import { displayPath } from '../query/targets/files.ts';

/** It covers `oldText`, which never spans lines. In a binary form, the place is that in its rendering as text. */
export interface TextEdit extends Location {
  oldText: string;
  newText: string;
}

export interface BytePatch {
  start: number;
  /** Exclusive. */
  end: number;
  newBytes: Buffer;
}

export interface FilePlan {
  file: string;
  /** Of the bytes that the plan was made for: SHA-1, in base64url. */
  hash: string;
  /** In order, and without overlap. */
  edits: TextEdit[];
  /** Set for a binary form, to which they are applied instead of `edits`. */
  patches: BytePatch[] | undefined;
  newFile: string | undefined;
}

export interface Review extends Location {
  reason: string;
  /** The line, where it is not one of a source file. */
  text?: string;
  /** Such rows are often many, and seldom matter. */
  isUnlikely?: true;
}

export function reviewAt({ file, line, column }: Location, reason: string): Review {
  return { file, line, column, reason };
}

export function placeKey({ file, line, column }: Location): string {
  return `${line}:${column}:${file}`;
}

/** The first item at each place, in the order of the files. */
export function onePerPlace<T extends Location>(items: readonly T[]): T[] {
  return [...groupBy(items, placeKey).values()].map(([first]) => first as T).sort(byPlace);
}

export function placeText(index: Index, { file, line }: Pick<Location, 'file' | 'line'>): string {
  return `${displayPath(index, file)}:${line}`;
}

export function refusal(code: RefusalCode, cause: string): QueryError {
  return new QueryError(code, `Cannot rename: ${cause}.`);
}

export function locationAt(file: string, text: string, offset: number): Location {
  const starts = lineStartsOf(text);
  const below = bisect(starts, (start) => start > offset);
  const line = below < 0 ? starts.length : below;
  return { file, line, column: offset - (starts[line - 1] ?? 0) + 1 };
}

export function offsetOf(starts: readonly number[], { line, column }: Location): number {
  return (starts[line - 1] ?? 0) + column - 1;
}

function editedText(text: string, edits: readonly TextEdit[]): string {
  const starts = lineStartsOf(text);
  let edited = '';
  let done = 0;
  for (const edit of edits) {
    const start = offsetOf(starts, edit);
    edited += text.slice(done, start) + edit.newText;
    done = start + edit.oldText.length;
  }
  return edited + text.slice(done);
}

export function patchedBytes(bytes: Buffer, patches: readonly BytePatch[]): Buffer {
  const pieces = patches.flatMap(({ start, newBytes }, i) => [
    bytes.subarray(patches[i - 1]?.end ?? 0, start),
    newBytes,
  ]);
  return Buffer.concat([...pieces, bytes.subarray(patches.at(-1)?.end ?? 0)]);
}

/** The files as the plan would leave them. */
export function overlayOf(index: Index, files: readonly FilePlan[]): Overlay {
  const overlay = new Map<string, string | Buffer | null>();
  for (const { file, edits, patches, newFile } of files) {
    const asBytes = patches !== undefined || edits.length === 0;
    const content = asBytes
      ? patchedBytes(index.files.bytes(file), patches ?? [])
      : editedText(isFormFile(file) ? index.forms.text(file) : index.files.text(file).text, edits);
    if (newFile) overlay.set(file, null);
    overlay.set(newFile ?? file, content);
  }
  return overlay;
}

/** Maps a place in the files as the plan would leave them to where it is now. */
export function placesBefore(files: readonly FilePlan[]): (place: Location) => Location {
  const plans = new Map(
    files.map(({ file, newFile, edits }) => [
      newFile ?? file,
      { file, byLine: groupBy(edits, ({ line }) => `${line}`) },
    ]),
  );
  return (place) => {
    const plan = plans.get(place.file);
    if (!plan) return place;
    let { column } = place;
    for (const edit of plan.byLine.get(`${place.line}`) ?? []) {
      if (edit.column < column) column = Math.max(edit.column, column - edit.newText.length + edit.oldText.length);
    }
    return { file: plan.file, line: place.line, column };
  };
}
