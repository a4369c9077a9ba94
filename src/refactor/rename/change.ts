// Turns a rename's plan into the bytes of its files.

import { lineStartsOf } from '../../base/lines.ts';
import { type Change, changedSinceRead, type FileChange, refused } from '../../edit/change.ts';
import { changeOf, indexedBytes, openText } from '../../edit/text/open.ts';
import { LackingCharacter, type TextFile } from '../../edit/text/text-file.ts';
import { hashOfBytes, type Index, qualifiedName } from '../../indexer/index.ts';
import { displayPath } from '../../query/targets/files.ts';
import { type FilePlan, offsetOf, patchedBytes } from '../plan.ts';
import type { RenamePlan } from './rename.ts';

function editedText(source: TextFile, { edits }: FilePlan): TextFile {
  const starts = lineStartsOf(source.text);
  const splices = edits.map((edit) => {
    const start = offsetOf(starts, edit);
    if (!source.text.startsWith(edit.oldText, start)) throw changedSinceRead(source.facts.shown);
    return { start, end: start + edit.oldText.length, text: edit.newText };
  });
  try {
    return source.spliced(splices);
  } catch (error) {
    // A name has no #nnn.
    if (!(error instanceof LackingCharacter)) throw error;
    throw refused(
      'cannot-encode',
      `${source.facts.shown} is read as ${source.encoding}, which cannot hold the new name. ` +
        'Choose another, or save the file as UTF-8 with a BOM first.',
    );
  }
}

/** Throws QueryError. */
export function renameChange(index: Index, { renamings: [first], files }: RenamePlan): Change {
  const texts: [TextFile, TextFile][] = [];
  const changes = files.flatMap((plan): FileChange[] => {
    const { file, newFile, edits, patches } = plan;
    const before = indexedBytes(index, file);
    if (hashOfBytes(before) !== plan.hash) throw changedSinceRead(displayPath(index, file));
    let after = patchedBytes(before, patches ?? []);
    if (!patches && edits.length > 0) {
      const source = openText(index, file);
      const edited = editedText(source, plan);
      texts.push([source, edited]);
      after = edited.bytes;
    }
    if (!newFile) return [{ file, before, after }];
    return [
      { file, before, after: undefined },
      { file: newFile, before: undefined, after, movedFrom: file },
    ];
  });
  const summary = first ? `rename of ${qualifiedName(first.target.symbol)} to ${first.newName}` : 'rename';
  return { ...changeOf(summary, texts), files: changes };
}
