// Hands a change to the editor. Where pasgraph has written a part of it, that part is taken back unless the editor
// makes its own.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as lsp from 'vscode-languageserver/node';
import { messageOf } from '../base/json.ts';
import { counted, someOf } from '../base/words.ts';
import type { EditorAbilities, EditorChange, FileSteps, Replacement } from '../service/index.ts';
import type { Editor } from './editor.ts';
import type { Requests } from './requests.ts';

/** An editor that blocks while it waits for a rename can only apply an edit once it has the answer. */
const CONFIRMATION_MS = 3000;
const FILES_NAMED = 4;
const NOTES_SHOWN = 5;

type Buffers = Editor['buffers'];

export function abilitiesOf({ capabilities: { workspace } }: Editor): EditorAbilities {
  const operations = (workspace?.workspaceEdit?.documentChanges && workspace.workspaceEdit.resourceOperations) || [];
  return {
    createsFiles: operations.includes('create'),
    movesFiles: operations.includes('rename'),
    confirms: workspace?.applyEdit === true,
  };
}

export function textEditsOf(editor: Editor, replacements: readonly Replacement[]): lsp.TextEdit[] {
  return replacements.map((one) => ({ range: editor.rangeOf(one), newText: one.text }));
}

/** Throws if one of its files has been typed in, opened or closed since the change was planned. */
export function checkCurrent(editor: Editor, steps: readonly { file: string }[], plannedOn: Buffers): void {
  if (steps.some(({ file }) => editor.buffers.get(file) !== plannedOn.get(file)))
    throw new lsp.ResponseError(lsp.LSPErrorCodes.ContentModified, 'A file changed meanwhile. Try again.');
}

export function workspaceEditOf(editor: Editor, steps: readonly FileSteps[]): lsp.WorkspaceEdit {
  if (!editor.capabilities.workspace?.workspaceEdit?.documentChanges)
    return {
      changes: Object.fromEntries(steps.map((one) => [editor.uriOf(one.file), textEditsOf(editor, one.replacements)])),
    };
  const texts = steps.flatMap(({ file, isNew, replacements }) => {
    const uri = editor.uriOf(file);
    const edit = { textDocument: { uri, version: editor.versionOf(file) }, edits: textEditsOf(editor, replacements) };
    return [...(isNew ? [lsp.CreateFile.create(uri)] : []), ...(replacements.length > 0 ? [edit] : [])];
  });
  const moves = steps.flatMap(({ file, newFile }) =>
    newFile ? lsp.RenameFile.create(editor.uriOf(file), editor.uriOf(newFile)) : [],
  );
  return { documentChanges: [...texts, ...moves] };
}

export function tellOf(editor: Editor, { written, notes }: EditorChange): void {
  const names = someOf(
    written.map((file) => path.basename(file)),
    FILES_NAMED,
  );
  const saved = written.length > 0 ? [`Written to disk: ${names}. pasgraph --call undo takes that back.`] : [];
  const more = notes.length > NOTES_SHOWN ? [`${counted(notes.length - NOTES_SHOWN, 'more note')} in the log.`] : [];
  if (more.length > 0) editor.connection.console.info(notes.join('\n'));
  const lines = [...saved, ...notes.slice(0, NOTES_SHOWN), ...more];
  if (lines.length > 0) editor.show(lines.join('\n'));
}

async function applyOrTakeBack(requests: Requests, change: EditorChange, plannedOn: Buffers): Promise<void> {
  const { editor } = requests;
  const { summary, forEditor, written } = change;
  try {
    checkCurrent(editor, [...forEditor, ...written.map((file) => ({ file }))], plannedOn);
    const { applied, failureReason = 'it gave no cause' } =
      forEditor.length === 0
        ? { applied: true }
        : await editor.connection.workspace.applyEdit({ label: summary, edit: workspaceEditOf(editor, forEditor) });
    if (!applied)
      throw new lsp.ResponseError(
        lsp.LSPErrorCodes.RequestFailed,
        `The editor did not apply the ${summary}: ${failureReason}.`,
      );
  } catch (error) {
    if (written.length > 0) await requests.lasting().takeBack(change);
    throw error;
  }
  tellOf(editor, change);
}

/** Has the editor make its part now. */
export async function apply(requests: Requests, change: EditorChange, plannedOn: Buffers): Promise<void> {
  const applying = applyOrTakeBack(requests, change, plannedOn);
  const isLate = await Promise.race([applying.then(() => false), sleep(CONFIRMATION_MS, true, { ref: false })]);
  if (isLate) applying.catch((error) => requests.editor.show(messageOf(error), lsp.MessageType.Error));
}
