// Finds a text that differs from an anchor only in its blanks, and changes it without disturbing the file's own blanks.
import { bisect } from '../../base/collections.ts';
import { editsOfDiff } from '../../edit/text/replace.ts';
import { editedText } from '../../edit/workspace-edit.ts';

/** Blanks, a word, or another character. */
const PIECE = /\s+|[\p{L}\p{N}_]+|./gsu;
/** A blank matters only where it keeps two words apart. */
const KEPT = /\S|(?<=[\p{L}\p{N}_])\s+(?=[\p{L}\p{N}_])/gu;
const MAX_DIFFERENCES = 2000;

export interface Range {
  start: number;
  end: number;
}

/** The text without the blanks that do not matter, and the offset of each character that is left. */
function squeezed(text: string): { text: string; offsets: number[] } {
  const [kept, offsets]: [string[], number[]] = [[], []];
  for (const { 0: written, index } of text.matchAll(KEPT)) {
    const character = written.trim() || ' ';
    kept.push(character);
    for (let unit = 0; unit < character.length; unit++) offsets.push(index + unit);
  }
  return { text: kept.join(''), offsets };
}

/** Includes overlapping matches. */
export function offsetsOf(text: string, anchor: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(anchor); at >= 0; at = text.indexOf(anchor, at + 1)) offsets.push(at);
  return offsets;
}

/** Extends a match over the blanks that correspond to those at the anchor's edge. Undefined if it would cut a word. */
function edgeOf(text: string, from: number, step: 1 | -1, blanks: string): number | undefined {
  const beside = (at: number): string => text[step > 0 ? at : at - 1] ?? '';
  let breaks = blanks.split('\n').length - 1;
  const endsAtBreak = blanks.at(step > 0 ? -1 : 0) === '\n';
  let at = from;
  while (blanks && /\s/.test(beside(at)) && (breaks > 0 || (!endsAtBreak && beside(at) !== '\n'))) {
    if (beside(at) === '\n') breaks--;
    at += step;
  }
  // With a blank beside it, the anchor's word was a whole word.
  const cutsWord = blanks && /^[\p{L}\p{N}_]{2}$/u.test(text.slice(Math.max(0, from - 1), from + 1));
  return cutsWord ? undefined : at;
}

/** Both texts have `\n` for every line end. */
export function looseMatches(text: string, anchor: string): Range[] {
  const [whole, wanted] = [squeezed(text), squeezed(anchor).text];
  const [lead, trail] = [anchor.slice(0, anchor.search(/\S/)), anchor.slice(anchor.trimEnd().length)];
  return (wanted ? offsetsOf(whole.text, wanted) : []).flatMap((at) => {
    const start = edgeOf(text, whole.offsets[at] as number, -1, lead);
    const end = edgeOf(text, (whole.offsets[at + wanted.length - 1] as number) + 1, 1, trail);
    return start === undefined || end === undefined ? [] : { start, end };
  });
}

function visibleOffsets(text: string): number[] {
  return Array.from(text.matchAll(/\S/g), ({ index }) => index);
}

/** What `found` becomes when the differences between `old` and `next` are made in it. */
export async function looseReplacement(found: string, old: string, next: string): Promise<string> {
  const { diffArrays } = await import('diff');
  const parts = diffArrays(old.match(PIECE) ?? [], next.match(PIECE) ?? [], { maxEditLength: MAX_DIFFERENCES });
  if (!parts) return next;
  const [inOld, inFound] = [visibleOffsets(old), visibleOffsets(found)];
  const countBefore = (offset: number): number => bisect(inOld, (at) => at >= offset);
  /** Next to the visible character on one side of the offset; to the preferred one, if it touches both. */
  const placeOf = (offset: number, prefers: 'before' | 'after'): number => {
    const count = countBefore(offset);
    const [left, right] = [inOld[count - 1] === offset - 1, inOld[count] === offset];
    if (left && (prefers === 'before' || !right)) return (inFound[count - 1] as number) + 1;
    return right ? (inFound[count] as number) : offset === 0 ? 0 : found.length;
  };
  const indents = new Map<string, string>();
  for (const { 0: indent, index } of old.matchAll(/(?<=\n)[ \t]*(?=\S)|^[ \t]+(?=\S)/g)) {
    const lead = found.slice(0, placeOf(index + indent.length, 'after'));
    const own = lead.slice(lead.lastIndexOf('\n') + 1);
    if (own.trim() === '' && !indents.has(indent)) indents.set(indent, own);
  }
  const known = [...indents.keys()].sort((first, second) => second.length - first.length);
  const reindented = (_: string, indent: string): string => {
    const like = known.find((one) => indent.startsWith(one));
    return `\n${like === undefined ? indent : indents.get(like) + indent.slice(like.length)}`;
  };
  const changes = editsOfDiff(parts.map((part) => ({ ...part, value: part.value.join('') })));
  const edits = changes.map(({ start, end, text }) => {
    const to = placeOf(end, 'before');
    const isIndentOfNext = end < old.length || !text.endsWith('\n');
    const written = text.replace(isIndentOfNext ? /\n([ \t]*)(?!\s)/g : /\n([ \t]*)(?=\S)/g, reindented);
    return { start: start === end ? to : placeOf(start, 'after'), end: to, text: written };
  });
  return editedText(found, edits);
}
