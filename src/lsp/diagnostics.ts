// Diagnostics of the open files. An editor that can pull them does; any other gets them after each change.
import { setTimeout as sleep } from 'node:timers/promises';
import * as lsp from 'vscode-languageserver/node';
import { messageOf } from '../base/json.ts';
import type { EditorCall, Finding, Report } from '../service/index.ts';
import type { Editor } from './editor.ts';
import type { Requests } from './requests.ts';

/** Long enough for the completion request that follows a keystroke to come first. */
const AFTER_EDIT_MS = 20;
/** The other open files wait for a pause in the typing. */
const PAUSE_MS = 300;
/** So does the whole check of a large unit, which holds up every other answer while it runs. */
const LONG_PAUSE_MS = 1000;
/** Diagnostics wait for requests, but only so long: a request may be waiting for the user's choice. */
const GIVE_WAY_MS = 2000;

const SEVERITIES: Record<Finding['severity'], lsp.DiagnosticSeverity> = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  information: lsp.DiagnosticSeverity.Information,
  hint: lsp.DiagnosticSeverity.Hint,
};

export function diagnosticOf(editor: Editor, finding: Finding): lsp.Diagnostic {
  const { severity, rule, code, message, origin } = finding;
  return {
    range: editor.rangeOf(finding),
    severity: SEVERITIES[severity],
    source: 'pasgraph',
    code: rule,
    message: code ? `${message} (${code})` : message,
    relatedInformation: origin && [{ location: editor.locationOf(origin), message: 'It is here.' }],
  };
}

export class Diagnostics {
  readonly capabilities: lsp.ServerCapabilities;
  private readonly editor: Editor;
  private readonly isPulled: boolean;
  /** The files whose own text has changed since they were last published. */
  private readonly edited = new Set<string>();
  /** What the editor shows for each file, as JSON. */
  private readonly published = new Map<string, string>();
  /** The latest of each large unit. */
  private readonly reports = new Map<string, Report>();
  /** A file was saved, closed or changed on the disk since the editor was last told to pull. */
  private hasDiskChanged = false;
  private round: lsp.CancellationTokenSource | undefined;

  constructor(private readonly requests: Requests) {
    this.editor = requests.editor;
    this.isPulled = this.editor.capabilities.textDocument?.diagnostic !== undefined;
    const options = { identifier: 'pasgraph', interFileDependencies: true, workspaceDiagnostics: false };
    this.capabilities = this.isPulled ? { diagnosticProvider: options } : {};
    requests.handle(lsp.DocumentDiagnosticRequest.type, 'Checking', async ({ textDocument }, call) => {
      const file = this.editor.fileOf(textDocument.uri);
      const isFirst = this.isPulled && this.canRefresh && this.edited.has(file);
      return { kind: 'full' as const, items: await this.of(call, file, isFirst) };
    });
  }

  private get canRefresh(): boolean {
    return this.editor.capabilities.workspace?.diagnostics?.refreshSupport === true;
  }

  /** `isFirst`: a whole check is going to follow, so a large unit need only be checked where it was typed in. */
  private async of(call: EditorCall, file: string, isFirst: boolean): Promise<lsp.Diagnostic[]> {
    if (!file) return [];
    const earlier = isFirst ? this.reports.get(file) : undefined;
    const report = (earlier && (await call.ask('findingsAfter', file, earlier))) ?? (await call.ask('findings', file));
    if (report.version && this.editor.buffers.has(file)) this.reports.set(file, report);
    else this.reports.delete(file);
    return report.findings.map((finding) => diagnosticOf(this.editor, finding));
  }

  /** After a change of that buffer, or of the disk. */
  update(file?: string): void {
    if (file) this.edited.add(file);
    else this.hasDiskChanged = true;
    this.round?.cancel();
    if (this.requests.hasEnded) return;
    this.round = new lsp.CancellationTokenSource();
    void this.catchUp(this.round.token);
  }

  /** Call it while the editor still knows the document. */
  clear(file: string): void {
    this.edited.delete(file);
    this.reports.delete(file);
    if (this.published.delete(file))
      void this.editor.connection.sendDiagnostics({ uri: this.editor.uriOf(file), diagnostics: [] });
  }

  stop(): void {
    this.round?.cancel();
  }

  private async catchUp(token: lsp.CancellationToken): Promise<void> {
    const { editor, edited } = this;
    const isLarge = (file: string): boolean => this.reports.has(file);
    const [hasLarge, done] = [[...edited].some(isLarge), new Set<string>()];
    await sleep(AFTER_EDIT_MS);
    for (const file of this.isPulled ? [] : [...edited].reverse())
      if ((await this.publish(file, token, true)) && !isLarge(file)) done.add(file);
    await sleep(hasLarge ? LONG_PAUSE_MS : PAUSE_MS);
    if (token.isCancellationRequested) return;
    if (!this.isPulled) {
      for (const file of editor.buffers.keys()) if (!done.has(file)) await this.publish(file, token, false);
      return;
    }
    // A pulling editor asks again by itself only for the file that it has changed, and only once.
    const isDue = this.hasDiskChanged || editor.buffers.size > 1 || [...edited].some(isLarge);
    edited.clear();
    this.hasDiskChanged = false;
    if (isDue && this.canRefresh)
      await editor.connection.sendRequest(lsp.DiagnosticRefreshRequest.type).catch(() => undefined);
  }

  private async publish(file: string, token: lsp.CancellationToken, isFirst: boolean): Promise<boolean> {
    const { editor, requests } = this;
    const until = performance.now() + GIVE_WAY_MS;
    while (requests.isBusy && !token.isCancellationRequested && performance.now() < until) await sleep(AFTER_EDIT_MS);
    const version = editor.versionOf(file);
    if (token.isCancellationRequested || version === null) return false;
    const failure = (error: unknown): lsp.Diagnostic[] => [
      diagnosticOf(editor, {
        ...{ file, line: 1, column: 1, endLine: 1, endColumn: 1 },
        ...{ severity: 'warning', rule: 'not-checked', message: `Not checked: ${messageOf(error)}` },
      }),
    ];
    const diagnostics = await requests
      .run('Checking', { token }, (call) => this.of(call, file, isFirst))
      .catch(failure);
    if (token.isCancellationRequested) return false;
    const json = JSON.stringify(diagnostics);
    if (this.edited.delete(file) || this.published.get(file) !== json)
      void editor.connection.sendDiagnostics({ uri: editor.uriOf(file), version, diagnostics });
    this.published.set(file, json);
    return true;
  }
}
