// Applies a WorkspaceEdit in memory: as text to verify it on, and as bytes to write.
import { hashOfBytes } from '../base/hash.ts';
import type { Index, Overlay } from '../indexer/index.ts';
import { displayPath } from '../query/targets/files.ts';
import { type Change, changedSinceRead, type FileChange } from './change.ts';
import { encodeEdits, encodeNewFile } from './text/encode.ts';
import { decodedText, indexedBytes } from './text/open.ts';
import { type BytePatch, editedText, type FileEdit, type WorkspaceEdit } from './workspace-edit.ts';

function patchedBytes(bytes: Buffer, patches: readonly BytePatch[] = []): Buffer {
  const pieces = patches.flatMap(({ start, newBytes }, i) => [
    bytes.subarray(patches[i - 1]?.end ?? 0, start),
    newBytes,
  ]);
  return Buffer.concat([...pieces, bytes.subarray(patches.at(-1)?.end ?? 0)]);
}

/** It encodes nothing, so it also serves an edit that a file's code page cannot hold. */
export function overlayOf(index: Index, files: readonly FileEdit[]): Overlay {
  const overlay = new Map<string, string | Buffer | null>();
  for (const { file, hash, edits, patches, newFile } of files) {
    const bytes = hash === undefined ? Buffer.alloc(0) : index.files.bytes(file);
    const content =
      edits.length > 0 ? editedText(decodedText(index, file, bytes), edits) : patchedBytes(bytes, patches);
    if (newFile) overlay.set(file, null);
    overlay.set(newFile ?? file, content);
  }
  return overlay;
}

/** As bytes, so that it shows what each file's encoding makes of the new text. */
export function overlayOfChange({ files }: Change): Overlay {
  return new Map(files.map(({ file, after }) => [file, after ?? null]));
}

/** Throws QueryError for a file that has changed since the edit was planned, or that cannot hold its new text. */
export function changeOf(index: Index, edit: WorkspaceEdit): Change {
  const notes = [...edit.notes];
  const files = edit.files.flatMap(({ file, hash, edits, patches, newFile, model, heldIn }): FileChange[] => {
    if (hash === undefined && patches)
      return [{ file, before: undefined, after: patchedBytes(Buffer.alloc(0), patches) }];
    if (hash === undefined)
      return [{ file, before: undefined, after: encodeNewFile(index, file, editedText('', edits), model) }];
    const before = indexedBytes(index, file);
    if (hashOfBytes(before) !== hash) throw changedSinceRead(displayPath(index, file));
    const encoded = edits.length > 0 ? encodeEdits(index, file, before, edits, heldIn) : undefined;
    if (encoded?.note) notes.push(encoded.note);
    const after = encoded?.bytes ?? patchedBytes(before, patches);
    if (!newFile) return [{ file, before, after }];
    return [
      { file, before, after: undefined },
      { file: newFile, before: undefined, after, movedFrom: file },
    ];
  });
  return { summary: edit.summary, files, notes };
}
