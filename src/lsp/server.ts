// Serves one editor on stdin and stdout, until it says exit, stdin ends or a signal comes.

import * as lsp from 'vscode-languageserver/node';
import { extensionsOf, SETTINGS_FILE } from '../base/file-kinds.ts';
import { messageOf } from '../base/json.ts';
import { untilStopSignal } from '../base/process.ts';
import { VERSION } from '../base/version.ts';
import { chooseAmongRoots, type Session } from '../service/index.ts';
import { Diagnostics } from './diagnostics.ts';
import { Editor } from './editor.ts';
import { serveNavigation } from './navigation.ts';
import { serveRefactoring } from './refactoring.ts';
import { Requests } from './requests.ts';
import { serveTyping } from './typing.ts';
import { Uris } from './uris.ts';

const WATCHED = extensionsOf('unit', 'include', 'main', 'form', 'project', 'group', 'options');

function followDocuments(editor: Editor, diagnostics: Diagnostics): void {
  const { connection } = editor;
  connection.onDidOpenTextDocument(({ textDocument }) => {
    editor.open(textDocument);
    diagnostics.update(editor.fileOf(textDocument.uri));
  });
  connection.onDidChangeTextDocument((params) => {
    editor.change(params);
    diagnostics.update(editor.fileOf(params.textDocument.uri));
  });
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    diagnostics.clear(editor.fileOf(uri));
    editor.close(uri);
    diagnostics.update();
  });
  const afterDiskChange = (): void => {
    diagnostics.update();
    if (editor.capabilities.workspace?.semanticTokens?.refreshSupport)
      connection.sendRequest(lsp.SemanticTokensRefreshRequest.type).catch(() => undefined);
  };
  connection.onDidSaveTextDocument(afterDiskChange);
  connection.onDidChangeWatchedFiles(afterDiskChange);
}

/** Only triggers new diagnostics. Answers are right without it, as each request checks the disk. */
function watchFiles({ connection, capabilities }: Editor): void {
  if (!capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
  const endings = WATCHED.flatMap((ending) => [ending.slice(1), ending.slice(1).toUpperCase()]);
  const watchers = [{ globPattern: `**/*.{${endings.join(',')}}` }, { globPattern: `**/${SETTINGS_FILE}` }];
  connection.client.register(lsp.DidChangeWatchedFilesNotification.type, { watchers }).catch(() => undefined);
}

function initialize(session: Session, connection: lsp.Connection, params: lsp.InitializeParams): lsp.InitializeResult {
  const roots = params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []);
  session.workspace.clientRoot = chooseAmongRoots(roots, [session.workspace.startFolder]);
  const editor = new Editor(connection, params.capabilities, new Uris(roots));
  const requests = new Requests(session, editor);
  const diagnostics = new Diagnostics(requests);
  followDocuments(editor, diagnostics);
  connection.onInitialized(() => {
    watchFiles(editor);
    requests
      .run('Indexing', {}, (call) => call.ask('load'))
      .catch(
        (error) =>
          error.code === lsp.LSPErrorCodes.RequestCancelled || editor.show(messageOf(error), lsp.MessageType.Error),
      );
  });
  connection.onShutdown(async () => {
    diagnostics.stop();
    requests.end();
    await session.close();
  });
  const capabilities: lsp.ServerCapabilities = {
    positionEncoding: 'utf-16',
    textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
    ...diagnostics.capabilities,
    ...serveNavigation(requests),
    ...serveTyping(requests),
    ...serveRefactoring(requests, () => session.accessOf(session.owner).readonlyBecause !== undefined),
  };
  return { capabilities, serverInfo: { name: 'pasgraph', version: VERSION } };
}

/** After `exit`, the library ends the process. */
export async function serveLsp(session: Session): Promise<never> {
  // Given the streams themselves, the library would exit at the end of the input, before the index is stored.
  const reader = new lsp.StreamMessageReader(process.stdin);
  const connection = lsp.createConnection(reader, new lsp.StreamMessageWriter(process.stdout));
  connection.onInitialize((params) => initialize(session, connection, params));
  connection.listen();
  await Promise.race([untilStopSignal(), new Promise((resolve) => reader.onClose(resolve))]);
  await session.close();
  // The library's watch on the editor's process would keep this one alive.
  process.exit(0);
}
