// Divides a change between an editor and pasgraph's own writer. An editor opens a closed file as UTF-8 and saves it so,
// which would damage an ANSI file or a binary form.
import { isUtf8 } from 'node:buffer';
import { sameItems } from '../../base/collections.ts';
import { unlessRefused } from '../../base/errors.ts';
import { lineStartsOf, pointAt, splitLines } from '../../base/lines.ts';
import { someOf } from '../../base/words.ts';
import { type Change, refused } from '../../edit/change.ts';
import { decodedText } from '../../edit/text/open.ts';
import { editedText, type FileEdit, type WorkspaceEdit } from '../../edit/workspace-edit.ts';
import { type Site, withinBounds } from '../../edit/write/bounds.ts';
import type { Index } from '../../indexer/index.ts';
import type { Extent } from '../../query/editor/extents.ts';
import { displayPath } from '../../query/targets/files.ts';

export interface Replacement extends Extent {
  text: string;
}

/** What the editor is to do to one file, in this order. */
export interface FileSteps {
  file: string;
  isNew: boolean;
  replacements: Replacement[];
  newFile: string | undefined;
}

export interface EditorAbilities {
  createsFiles: boolean;
  movesFiles: boolean;
  /** It says whether it has applied an edit, so that what pasgraph wrote can be taken back if not. */
  confirms: boolean;
}

export interface Division {
  forEditor: FileSteps[];
  toWrite: Change;
}

const FILES_NAMED = 3;
const REPLACEMENT = '\ufffd';

function textBefore(index: Index, { file, hash }: FileEdit): string {
  return hash === undefined ? '' : decodedText(index, file, index.files.bytes(file));
}

export function replacementsOf(index: Index, edit: FileEdit): Replacement[] {
  const starts = lineStartsOf(textBefore(index, edit));
  return edit.edits.map(({ start, end, text }) => {
    const { line: endLine, column: endColumn } = pointAt(starts, end);
    return { file: edit.file, ...pointAt(starts, start), endLine, endColumn, text };
  });
}

/** Whether an editor that loads the file, edits it and saves it comes to the bytes that pasgraph would write. */
function suitsEditor(index: Index, edit: FileEdit, { files }: Change): boolean {
  const before = files.find(({ file }) => file === edit.file)?.before ?? Buffer.alloc(0);
  const after = files.find(({ file }) => file === (edit.newFile ?? edit.file))?.after;
  if (edit.patches || !after) return false;
  if (edit.edits.length === 0) return true;
  const text = textBefore(index, edit);
  const bom = before.toString('utf8', 0, 3) === '\ufeff' ? '\ufeff' : '';
  const lineEnds = new Set(text.match(/\r\n|\n|\r/g));
  const keepsLineEnds = lineEnds.size < 2 && !lineEnds.has('\r');
  const isReadAlike = isUtf8(before) && before.toString() === bom + text;
  return keepsLineEnds && isReadAlike && after.equals(Buffer.from(bom + editedText(text, edit.edits)));
}

/** The edit's offsets are those of the index's text, so the buffer must match it. For a binary file it does not. */
function checkBuffer(index: Index, edit: FileEdit, buffer: string): void {
  const shown = displayPath(index, edit.file);
  if (edit.patches || !sameItems(splitLines(textBefore(index, edit)), splitLines(buffer)))
    throw refused('not-text', `${shown} is open in the editor, which does not show it as it is. Close it first.`);
  const saved = buffer.includes(REPLACEMENT) ? unlessRefused(() => index.savedText(edit.file)) : undefined;
  if (saved !== undefined && !saved.includes(REPLACEMENT))
    throw refused(
      'encoding-doubt',
      `The editor has opened ${shown} in the wrong encoding, and saving it would lose characters. ` +
        `Close it without saving, or reopen it as ${index.files.encodingOf(edit.file).name}.`,
    );
}

/**
 * The editor gets the whole change if it can make it without damage. Otherwise it gets only its open files, and all the
 * others are one entry of the journal. Throws QueryError.
 */
export function divide(
  { site, buffers, can }: { site: Site; buffers: ReadonlyMap<string, string>; can: EditorAbilities },
  index: Index,
  edit: WorkspaceEdit,
  change: Change,
): Division {
  withinBounds(site, change.files, index);
  const open = edit.files.filter(({ file }) => buffers.has(file));
  const closed = edit.files.filter(({ file }) => !buffers.has(file));
  const isAble = ({ hash, newFile }: FileEdit): boolean =>
    (hash !== undefined || can.createsFiles) && (!newFile || can.movesFiles);
  for (const one of open) {
    checkBuffer(index, one, buffers.get(one.file) ?? '');
    if (!isAble(one))
      throw refused('not-allowed', `This editor cannot rename ${displayPath(index, one.file)}. Close it first.`);
  }
  const unsuited = closed.filter((one) => !isAble(one) || !suitsEditor(index, one, change));
  const forEditor = unsuited.length === 0 ? edit.files : open;
  if (unsuited.length > 0 && forEditor.length > 0 && !can.confirms) {
    const names = someOf(
      unsuited.map(({ file }) => displayPath(index, file)),
      FILES_NAMED,
    );
    throw refused(
      'not-allowed',
      `This editor cannot safely change ${names}: an ANSI file, a binary form, or one that comes or moves. ` +
        'Save your files, and make the change with pasgraph --call.',
    );
  }
  const theirs = new Set(forEditor.flatMap(({ file, newFile }) => [file, newFile]));
  return {
    forEditor: forEditor.map((one) => {
      const { file, hash, newFile } = one;
      return { file, isNew: hash === undefined, replacements: replacementsOf(index, one), newFile };
    }),
    toWrite: { ...change, files: change.files.filter(({ file }) => !theirs.has(file)) },
  };
}
