// The requests that change code: rename, code actions and formatting.
import * as lsp from 'vscode-languageserver/node';
import { Refused } from '../base/errors.ts';
import { isJsonObject } from '../base/json.ts';
import type { Location } from '../base/location.ts';
import { type EditorCall, type Extent, type Offer, selectedLines } from '../service/index.ts';
import { diagnosticOf } from './diagnostics.ts';
import { abilitiesOf, apply, checkCurrent, tellOf, textEditsOf, workspaceEditOf } from './edits.ts';
import { type Requests, unlessNothing } from './requests.ts';

const REFACTOR = 'pasgraph.refactor';
const RENAME = 'pasgraph.rename';

const KINDS: Record<string, string> = {
  extract: 'refactor.extract',
  move: 'refactor.move',
  signature: 'refactor.rewrite',
  complete: 'refactor.rewrite',
  delete: 'refactor.rewrite',
  'missing-uses': 'source.organizeImports',
  'uses-to-implementation': 'source.moveUses',
  'dead-code': 'source.removeUnused',
};

function invalid(message: string): lsp.ResponseError {
  return new lsp.ResponseError(lsp.ErrorCodes.InvalidParams, message);
}

async function actionsFor(
  requests: Requests,
  params: lsp.CodeActionParams,
  call: EditorCall,
): Promise<lsp.CodeAction[]> {
  const { editor } = requests;
  const { only, triggerKind, diagnostics: shown } = params.context;
  // Editors ask at each move of the cursor, which must not cost a check.
  const isIdle = triggerKind === lsp.CodeActionTriggerKind.Automatic && shown.length === 0;
  const selection = editor.extentOf(params);
  const isWanted = (kind: string): boolean =>
    !only || only.some((one) => `${kind}.`.startsWith(`${one}.`) || one === '');
  const wantsSome = (family: string): boolean =>
    abilitiesOf(editor).confirms && Object.values(KINDS).some((kind) => kind.startsWith(family) && isWanted(kind));
  const listed = async <T>(isAsked: boolean, ask: () => Promise<T[]>): Promise<T[]> =>
    (isAsked && (await unlessNothing(ask()))) || [];
  const { buffers } = editor;

  const fixes = await listed(isWanted('quickfix') && !isIdle, () => call.ask('quickFixes', selection));
  const offers = [
    ...(await listed(wantsSome('refactor'), () => call.ask('offersForSelection', selection))),
    ...(await listed(wantsSome('refactor'), () => call.ask('offersForName', selection))),
    ...(await listed(wantsSome('source'), () => call.ask('offersForFile', selection.file))),
  ];
  const quickFixes = fixes.map(({ title, finding, replacements, isOnlyOne }) => {
    const steps = [{ file: finding.file, isNew: false, replacements, newFile: undefined }];
    checkCurrent(editor, steps, buffers);
    const diagnostics = [diagnosticOf(editor, finding)];
    return { title, kind: 'quickfix', diagnostics, isPreferred: isOnlyOne, edit: workspaceEditOf(editor, steps) };
  });
  const refactorings = offers.flatMap(({ title, input }) => {
    const kind = KINDS[input.rules?.[0] ?? input.action] ?? 'refactor';
    return isWanted(kind) ? { title, kind, command: { title, command: REFACTOR, arguments: [input] } } : [];
  });
  // An editor would open a closed file as UTF-8.
  return [...(buffers.has(selection.file) ? quickFixes : []), ...refactorings];
}

/** The protocol cannot ask for a text, only for a choice. Undefined if the user makes none. */
async function withDestination(
  requests: Requests,
  input: Offer['input'],
  call: EditorCall,
): Promise<Offer['input'] | undefined> {
  const units = input.action === 'move' && !input.to ? await call.ask('unitsToMoveTo', input.file ?? '') : [];
  if (units.length === 0) return input;
  const choices = units.map((title) => ({ title }));
  const choice = await requests.editor.connection.window.showInformationMessage('Move it to which unit?', ...choices);
  return choice ? { ...input, to: choice.title } : undefined;
}

function serveCommands(requests: Requests): void {
  const { editor } = requests;
  requests.handle(lsp.ExecuteCommandRequest.type, 'Refactoring', async ({ command, arguments: given }, call) => {
    const [input] = given ?? [];
    const [can, { buffers }] = [abilitiesOf(editor), editor];
    if (![REFACTOR, RENAME].includes(command) || !isJsonObject(input))
      throw invalid(`The commands are ${REFACTOR} and ${RENAME}. Each takes one object.`);
    if (!can.confirms) throw invalid('A command needs an editor that takes workspace/applyEdit.');
    if (command === RENAME) {
      const params = input as unknown as Partial<lsp.RenameParams>;
      const { textDocument, position, newName } = params;
      if (!textDocument || !position || !newName) throw invalid(`${RENAME} takes textDocument, position and newName.`);
      const place = editor.placeOf({ textDocument, position });
      await apply(requests, await call.rename(place, newName, input.force === true, can), buffers);
      return null;
    }
    const chosen = await withDestination(requests, input as Offer['input'], call);
    if (chosen) await apply(requests, await call.refactor(chosen, can), buffers);
    return null;
  });
}

async function rename(
  requests: Requests,
  place: Location,
  newName: string,
  call: EditorCall,
): Promise<lsp.WorkspaceEdit> {
  const { editor } = requests;
  const { buffers } = editor;
  const change = await call.rename(place, newName, false, abilitiesOf(editor));
  if (change.written.length > 0) {
    // An editor may drop an edit that it gets as an answer, and would not say so.
    await apply(requests, change, buffers);
    return workspaceEditOf(editor, []);
  }
  checkCurrent(editor, change.forEditor, buffers);
  tellOf(editor, change);
  return workspaceEditOf(editor, change.forEditor);
}

async function format(
  requests: Requests,
  file: string,
  part: Extent | undefined,
  call: EditorCall,
): Promise<lsp.TextEdit[]> {
  const { editor } = requests;
  const { buffers } = editor;
  if (!buffers.has(file)) throw invalid('Only an open file can be formatted.');
  try {
    const input = { action: 'format', file, ...(part && { lines: selectedLines(part) }) } as const;
    const { forEditor } = await call.refactor(input, { createsFiles: false, movesFiles: false, confirms: false });
    checkCurrent(editor, forEditor, buffers);
    return textEditsOf(editor, forEditor[0]?.replacements ?? []);
  } catch (error) {
    if (error instanceof Refused && error.code === 'nothing-to-do') return [];
    throw error;
  }
}

/** The gate refuses these to a read-only session too, so one that becomes read-only later is safe. */
export function serveRefactoring(requests: Requests, isReadonly: () => boolean): lsp.ServerCapabilities {
  const { editor } = requests;
  requests.answer(lsp.PrepareRenameRequest.type, 'Finding the name', async (params, call) =>
    isReadonly() ? null : editor.rangeOf(await call.ask('renamable', editor.placeOf(params))),
  );
  requests.handle(lsp.RenameRequest.type, 'Renaming', (params, call) =>
    rename(requests, editor.placeOf(params), params.newName, call),
  );
  requests.handle(lsp.CodeActionRequest.type, 'Finding actions', async (params, call) =>
    isReadonly() ? [] : actionsFor(requests, params, call),
  );
  requests.handle(lsp.DocumentFormattingRequest.type, 'Formatting', ({ textDocument }, call) =>
    format(requests, editor.fileOf(textDocument.uri), undefined, call),
  );
  requests.handle(lsp.DocumentRangeFormattingRequest.type, 'Formatting', (params, call) =>
    format(requests, editor.fileOf(params.textDocument.uri), editor.extentOf(params), call),
  );
  serveCommands(requests);
  if (isReadonly()) return {};
  const canPrepare = editor.capabilities.textDocument?.rename?.prepareSupport;
  return {
    renameProvider: canPrepare ? { prepareProvider: true, workDoneProgress: true } : true,
    codeActionProvider: { codeActionKinds: ['quickfix', ...new Set(Object.values(KINDS))] },
    executeCommandProvider: { commands: [REFACTOR, RENAME] },
    documentFormattingProvider: true,
    documentRangeFormattingProvider: true,
  };
}
