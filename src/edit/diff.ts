// The lines in which a change makes its files differ.
import { decode, looksBinary } from '../base/encoding/decode.ts';
import { isFormFile } from '../base/file-kinds.ts';
import { formText, type Index } from '../indexer/index.ts';
import type { Change, FileChange } from './change.ts';
import { encodingFor } from './text/open.ts';
import { withLineFeeds } from './text/text-file.ts';

/** Removed lines, and the lines that replace them. Each side starts at its own line number. */
export interface Hunk {
  oldStart: number;
  removed: string[];
  newStart: number;
  added: string[];
}

export interface FileDiff extends FileChange {
  hunks: Hunk[];
}

export const MAX_DIFFERING_LINES = 5000;

/** With their ends, as line feeds. A binary form comes as text, and any other binary file has none. */
export function linesOf(index: Index, file: string, bytes: Buffer | undefined): string[] {
  if (!bytes?.length || (!isFormFile(file) && looksBinary(bytes))) return [];
  const encoding = encodingFor(index, file, bytes);
  const text = isFormFile(file) ? formText({ file, bytes, encoding }) : decode(bytes, encoding).text;
  return withLineFeeds(text).split(/(?<=\n)/);
}

async function hunksBetween(before: string[], after: string[]): Promise<Hunk[]> {
  const { diffArrays } = await import('diff');
  const parts = diffArrays(before, after, { maxEditLength: MAX_DIFFERING_LINES }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const hunks: Hunk[] = [];
  let open: Hunk | undefined;
  let [oldStart, newStart] = [1, 1];
  for (const { value, added, removed } of parts) {
    if (added || removed) {
      open ??= { oldStart, removed: [], newStart, added: [] };
      if (hunks.at(-1) !== open) hunks.push(open);
      open[added ? 'added' : 'removed'] = value.map((line) => line.replace(/\n$/, ''));
    } else open = undefined;
    if (!added) oldStart += value.length;
    if (!removed) newStart += value.length;
  }
  return hunks;
}

/** One for each file, a moved one under its new path. A binary form is compared as text. */
export async function diffsOf(index: Index, { files }: Change): Promise<FileDiff[]> {
  const diffs: FileDiff[] = [];
  const moved = new Set(files.map(({ movedFrom }) => movedFrom));
  for (const change of files.filter(({ file }) => !moved.has(file))) {
    const { file, before } = (change.movedFrom && files.find((other) => other.file === change.movedFrom)) || change;
    const hunks =
      before && change.after?.equals(before)
        ? []
        : await hunksBetween(linesOf(index, file, before), linesOf(index, file, change.after));
    diffs.push({ ...change, before, hunks });
  }
  return diffs;
}
