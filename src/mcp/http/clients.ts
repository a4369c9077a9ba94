// The clients of an HTTP server, all on the same workspace. Up to MCP 2025-11-25 each has a session; from 2026-07-28 on,
// every request stands alone.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { cached } from '../../base/collections.ts';
import { type Access, Handles, type Level, type Session } from '../../service/index.ts';
import { classifyInboundRequest, createMcpHandler, loadHttpAdapter, type McpHttpHandler } from '../sdk.ts';
import { PasgraphServer } from '../server.ts';
import { jsonOf } from './body.ts';
import { Sessions } from './sessions.ts';

export interface ClientRules {
  allowRun: boolean;
  idleMs: number;
}

/** Serves all the clients of one token that have no session. */
interface Sessionless {
  server: PasgraphServer;
  handler: McpHttpHandler;
}

/** False for a malformed request, which the newer handler then refuses. */
function belongsToSession({ method = '', headers }: IncomingMessage, body: unknown): boolean {
  const { kind } = classifyInboundRequest({
    httpMethod: method,
    protocolVersionHeader: headers['mcp-protocol-version']?.toString(),
    mcpMethodHeader: headers['mcp-method']?.toString(),
    mcpNameHeader: headers['mcp-name']?.toString(),
    body,
  });
  return kind === 'legacy';
}

export class Clients {
  private readonly sessions: Sessions;
  private readonly sessionless = new Map<Level, Sessionless>();

  constructor(
    private readonly session: Session,
    private readonly rules: ClientRules,
  ) {
    this.sessions = new Sessions(session, rules.idleMs, (level) => this.accessOf(level));
  }

  /** Throws Refusal. */
  async serve(level: Level, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = request.method === 'POST' ? await jsonOf(request) : undefined;
    if (belongsToSession(request, body)) return this.sessions.serve(level, request, response, body);
    const { toNodeHandler } = await loadHttpAdapter();
    const { handler } = cached(this.sessionless, level, () => this.newSessionless(level));
    await toNodeHandler(handler, { onerror: this.logError })(request, response, body);
  }

  private accessOf(level: Level): Access {
    return {
      readonlyBecause: level === 'readonly' ? 'your token is the read-only one' : undefined,
      mayRun: this.rules.allowRun,
    };
  }

  private readonly logError = (error: Error): void => this.session.log(`protocol error: ${error.message}`);

  private newSessionless(level: Level): Sessionless {
    const peers = { access: this.accessOf(level), idleMs: this.rules.idleMs };
    const server = new PasgraphServer(this.session, peers, new Handles(this.session, peers));
    // A stream has keep-alive lines, without which a proxy or a client would give a long call up.
    const handler = createMcpHandler(() => server.open(), {
      legacy: 'reject',
      responseMode: 'sse',
      onerror: this.logError,
    });
    server.onToolsChanged = () => handler.notify.toolsChanged();
    return { server, handler };
  }

  async finishCalls(): Promise<void> {
    const servers = [...this.sessionless.values()].map(({ server }) => server);
    await Promise.all([this.sessions, ...servers].map((one) => one.finishCalls()));
  }

  /** Cancels the calls under way. */
  async close(): Promise<void> {
    const handlers = [...this.sessionless.values()].map(({ handler }) => handler);
    await Promise.all([this.sessions, ...handlers].map((one) => one.close()));
  }
}
