// The MCP server, on any transport and in either version: for one client, or for all that share a token and have no session.
// It uses the SDK's plain Server, because McpServer checks arguments itself and drops unknown ones in silence.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '../base/json.ts';
import { VERSION } from '../base/version.ts';
import {
  type Access,
  type Caller,
  callTool,
  describeProgress,
  type Handles,
  type Progress,
  type Session,
  type Settings,
  throttled,
} from '../service/index.ts';
import { instructionsFor, toolsFor, withHandle } from './listing.ts';
import { ClientRoots } from './roots.ts';
import {
  type CallToolRequestParams,
  type CallToolResult,
  type InputRequiredResult,
  Server,
  type ServerContext,
} from './sdk.ts';

export class PasgraphServer {
  /** Tells the client that its tools have changed. */
  onToolsChanged: (() => void) | undefined;
  /** The access that the client was last told of. */
  private told: Access;
  private settingsSeen: Settings | undefined;
  private readonly calls = new Set<Promise<unknown>>();
  private readonly ending = new AbortController();
  private readonly roots: ClientRoots | undefined;

  /** With `handles`, the caller stands for many clients, and each call says which one it is from. */
  constructor(
    private readonly session: Session,
    private readonly caller: Caller,
    private readonly handles?: Handles,
  ) {
    this.told = session.accessOf(caller);
    // Only the owner's roots count: another client's folders are on another machine, and the workspace is shared.
    if (caller === session.owner) this.roots = new ClientRoots(session, this.ending.signal, () => void this.warmUp());
  }

  /** The SDK's end of one connection, or without a session of one request. */
  open(): Server {
    const { session, caller, handles, roots } = this;
    const server = new Server(
      { name: 'pasgraph', version: VERSION },
      { capabilities: { tools: { listChanged: true } }, instructions: instructionsFor(session.accessOf(caller)) },
    );
    server.onerror = (error) => session.log(`protocol error: ${error.message}`);
    if (!handles) this.onToolsChanged = () => void server.sendToolListChanged().catch(() => undefined);
    roots?.follow(server);
    server.setRequestHandler('tools/list', (_, context) => {
      roots?.noteListing(context);
      // Other clients may still hold the old list.
      if (handles) this.announceAccess();
      this.told = session.accessOf(caller);
      return { tools: handles ? withHandle(toolsFor(this.told)) : toolsFor(this.told) };
    });
    server.setRequestHandler('tools/call', ({ params }, context) => {
      const call = this.answer(params, context).finally(() => this.calls.delete(call));
      this.calls.add(call);
      return call;
    });
    return server;
  }

  private async warmUp(): Promise<void> {
    // Lets pending messages be sent first.
    await nextTurn();
    if (this.ending.signal.aborted) return;
    // A failure recurs on the first call, which can report it to the client.
    await this.session.workspace.use(() => undefined).catch((error) => this.session.log(messageOf(error)));
    this.announceTools();
  }

  /** The tool list can change: pasgraph.json may be edited, and a client's root may have its own. */
  private announceTools(): void {
    if (this.settingsSeen === this.session.workspace.settings) return;
    this.settingsSeen = this.session.workspace.settings;
    this.announceAccess();
  }

  private announceAccess(): void {
    const wasReadonly = this.told.readonlyBecause !== undefined;
    this.told = this.session.accessOf(this.caller);
    if (wasReadonly !== (this.told.readonlyBecause !== undefined)) this.onToolsChanged?.();
  }

  private async answer(
    { name, arguments: input }: CallToolRequestParams,
    context: ServerContext,
  ): Promise<CallToolResult | InputRequiredResult> {
    const start = performance.now();
    const question = await this.roots?.questionBefore(context);
    if (question) return question;
    let answered = false;
    const { signal, notify, _meta: { progressToken } = {} } = context.mcpReq;
    const report = (progress: Progress, steps: number): void => {
      if (answered || progressToken === undefined) return;
      const params = { progressToken, progress: steps, message: describeProgress(progress) };
      notify({ method: 'notifications/progress', params }).catch(() => undefined);
    };
    let result = 'cancelled';
    try {
      const call = { signal, onProgress: throttled(report) };
      const { text, failure } = await (this.handles?.call(name, input, call) ??
        callTool(this.session, name, input, call, this.caller));
      this.announceTools();
      result = failure ? 'error' : `${text.length} characters`;
      return { content: [{ type: 'text', text }], ...(failure && { isError: true }) };
    } finally {
      answered = true;
      this.session.log(`${JSON.stringify([name, input])}: ${result}, ${Math.round(performance.now() - start)} ms`);
    }
  }

  /** Starts no more work of its own, and waits for no more answers of the client. */
  stop(): void {
    this.ending.abort();
  }

  /** Resolves once every call received so far has been answered. */
  async finishCalls(): Promise<void> {
    this.stop();
    // The SDK starts a handler, and sends its result, on a later tick.
    await nextTurn();
    await Promise.allSettled(this.calls);
    await nextTurn();
  }
}
