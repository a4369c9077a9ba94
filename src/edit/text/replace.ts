// Narrows a replacement to what really differs, so that unchanged text keeps its bytes and its line ends.
import type { ChangeObject } from 'diff';
import { bisect, flatMapInTurn } from '../../base/collections.ts';
import type { TextEdit } from '../workspace-edit.ts';
import { type TextFile, withLineFeeds } from './text-file.ts';

/** Texts that differ by more have nothing in common that is worth the search. */
const MAX_DIFFERENCES = 400;

type Differ = (old: string, text: string, options: { maxEditLength: number }) => ChangeObject<string>[] | undefined;

/** A file's text with `\n` for every line end. */
export interface PlainText {
  text: string;
  /** Maps an offset in it to one in the file's text. */
  offsetOf(offset: number): number;
}

export function plainText(text: string): PlainText {
  const shortened = Array.from(text.matchAll(/\r\n/g), ({ index }, count) => index - count);
  return {
    text: withLineFeeds(text),
    offsetOf: (offset) => offset + bisect(shortened, (at) => at >= offset),
  };
}

/** A diff as edits of its old text, which starts at `offset`. Neighbouring changes become one. */
export function editsOfDiff(parts: readonly Omit<ChangeObject<string>, 'count'>[], offset = 0): TextEdit[] {
  const splices: TextEdit[] = [];
  let at = offset;
  for (const { value, added, removed } of parts) {
    const start = at;
    if (!added) at += value.length;
    if (!added && !removed) continue;
    const open = splices.at(-1)?.end === start ? splices.pop() : undefined;
    splices.push({ start: open?.start ?? start, end: at, text: (open?.text ?? '') + (added ? value : '') });
  }
  return splices;
}

async function splicesReplacing(source: TextFile, { start, end, text: newText }: TextEdit): Promise<TextEdit[]> {
  const { diffChars, diffLines } = await import('diff');
  const old = plainText(source.text.slice(start, end));
  const narrowed = (splice: TextEdit, diff: Differ): TextEdit[] => {
    const parts = diff(old.text.slice(splice.start, splice.end), splice.text, { maxEditLength: MAX_DIFFERENCES });
    return parts ? editsOfDiff(parts, splice.start) : [splice];
  };
  return narrowed({ start: 0, end: old.text.length, text: withLineFeeds(newText) }, diffLines)
    .flatMap((lines) => narrowed(lines, diffChars))
    .map((one) => ({ start: start + old.offsetOf(one.start), end: start + old.offsetOf(one.end), text: one.text }));
}

export function replaced(source: TextFile, start: number, end: number, text: string): Promise<TextFile> {
  return replacedAll(source, [{ start, end, text }]);
}

export async function replacedAll(source: TextFile, edits: readonly TextEdit[]): Promise<TextFile> {
  return source.spliced(await flatMapInTurn(edits, (edit) => splicesReplacing(source, edit)));
}
