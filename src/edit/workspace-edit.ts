/** Offsets count UTF-16 units in the decoded text, without a BOM. */
export interface TextEdit {
  start: number;
  /** Exclusive. */
  end: number;
  text: string;
  /** The text is an identifier, so `#nnn` cannot stand in for a character that the file's code page lacks. */
  isName?: true;
}

export interface BytePatch {
  start: number;
  /** Exclusive. */
  end: number;
  newBytes: Buffer;
}

export interface FileEdit {
  /** Absolute. */
  file: string;
  /** Of the bytes that it was planned for: SHA-1, in base64url. Undefined creates the file, from an empty text. */
  hash: string | undefined;
  /** In order, without overlap, and with line ends as they are to be written. */
  edits: readonly TextEdit[];
  /** What a binary form has in place of `edits`. */
  patches?: readonly BytePatch[] | undefined;
  /** Its text beyond ASCII is what the file held before in this encoding, so those bytes are right whatever they mean. */
  heldIn?: string | undefined;
  /** Where the file moves. */
  newFile?: string | undefined;
  /** For a file that is created: a unit whose encoding it follows. */
  model?: string | undefined;
}

export interface WorkspaceEdit {
  /** What `undo` calls it: `rename of TOrder.Save to Store`. */
  summary: string;
  /** Each file once. */
  files: readonly FileEdit[];
  /** Side effects that the caller would not expect, one sentence each. */
  notes: readonly string[];
}

/** One step of an `EditSequence`. */
export type EditStep = Omit<WorkspaceEdit, 'summary'>;

type Range = Pick<TextEdit, 'start' | 'end'>;

export function insertion(at: number, text: string): TextEdit {
  return { start: at, end: at, text };
}

/** Insertions at one offset keep their order. Undefined if two ranges overlap. */
export function inOrder<T extends Range>(ranges: readonly T[]): T[] | undefined {
  const sorted = ranges.toSorted((first, second) => first.start - second.start || first.end - second.end);
  return sorted.every(({ start }, i) => start >= (sorted[i - 1]?.end ?? 0)) ? sorted : undefined;
}

export function editedText(text: string, edits: readonly TextEdit[]): string {
  const pieces = edits.map((edit, i) => text.slice(edits[i - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join('') + text.slice(edits.at(-1)?.end ?? 0);
}

/**
 * Composes edits. `next` refers to the text after `edits`; the result does both, and refers to the text before them.
 */
export function followedBy(edits: readonly TextEdit[], next: TextEdit): TextEdit[] {
  const [before, after]: [TextEdit[], TextEdit[]] = [[], []];
  const joined = { ...next };
  let shift = 0;
  for (const edit of edits) {
    const [from, to] = [edit.start + shift, edit.start + shift + edit.text.length];
    shift = to - edit.end;
    if (from > next.end) {
      after.push(edit);
      continue;
    }
    joined.end = Math.max(next.end, to) - shift;
    if (to < next.start) {
      before.push(edit);
      joined.start = next.start - shift;
      continue;
    }
    if (from < next.start)
      [joined.start, joined.text] = [edit.start, edit.text.slice(0, next.start - from) + next.text];
    joined.text += edit.text.slice(next.end - from);
  }
  return [...before, joined, ...after];
}
