// The MCP sessions of an HTTP server: one for each client, all on the same workspace.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CancelledNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Level, Session } from '../../service/index.ts';
import { PasgraphServer } from '../server.ts';
import { jsonOf } from './body.ts';
import { Refusal } from './refusal.ts';

const MAX_CLIENTS = 1000;

export interface ClientRules {
  allowRun: boolean;
  idleMs: number;
}

interface Client {
  level: Level;
  transport: StreamableHTTPServerTransport;
  server: PasgraphServer;
  /** A stream that the client listens on counts too. */
  openRequests: number;
  expiry?: NodeJS.Timeout;
}

export class Clients {
  /** Least recently used first, by the start of the last request. */
  private readonly byId = new Map<string, Client>();

  constructor(
    private readonly session: Session,
    private readonly rules: ClientRules,
  ) {}

  /** Throws Refusal. */
  async serve(level: Level, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = request.method === 'POST' ? await jsonOf(request) : undefined;
    const id = request.headers['mcp-session-id']?.toString();
    if (id === undefined) return this.newTransport(level, response).handleRequest(request, response, body);
    const client = this.byId.get(id);
    // A session id does not grant the access level of the token that opened the session.
    if (client?.level !== level)
      throw new Refusal(404, 'Session not found: it has ended or expired. Initialize again.');
    this.track(id, client, response);
    await client.transport.handleRequest(request, response, body);
  }

  /** The transport becomes a client only if the request is `initialize`, and refuses any other. */
  private newTransport(level: Level, response: ServerResponse): StreamableHTTPServerTransport {
    if (this.byId.size >= MAX_CLIENTS && !this.longestIdle())
      throw new Refusal(503, `All ${MAX_CLIENTS} sessions are in use. Try again later.`);
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id): Promise<void> => this.join(id, level, transport, response),
    });
    transport.onmessage = (message) => {
      if (!('method' in message) || message.method !== 'notifications/cancelled') return;
      // A cancelled call gets no answer, so nothing else would end its stream.
      const id = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
      if (id !== undefined) transport.closeSSEStream(id);
    };
    return transport;
  }

  private async join(
    id: string,
    level: Level,
    transport: StreamableHTTPServerTransport,
    response: ServerResponse,
  ): Promise<void> {
    if (this.byId.size >= MAX_CLIENTS) void this.longestIdle()?.server.close();
    const access = {
      readonlyBecause: level === 'readonly' ? 'your token is the read-only one' : undefined,
      mayRun: this.rules.allowRun,
    };
    const server = new PasgraphServer(this.session, { access }, () => {
      clearTimeout(this.byId.get(id)?.expiry);
      this.byId.delete(id);
    });
    this.track(id, { level, transport, server, openRequests: 0 }, response);
    await server.connect(transport);
  }

  private longestIdle(): Client | undefined {
    return [...this.byId.values()].find(({ openRequests }) => openRequests === 0);
  }

  private track(id: string, client: Client, response: ServerResponse): void {
    this.byId.delete(id);
    this.byId.set(id, client);
    clearTimeout(client.expiry);
    client.openRequests++;
    const finish = (): void => {
      if (--client.openRequests > 0 || !this.byId.has(id)) return;
      client.expiry = setTimeout(() => void client.server.close(), this.rules.idleMs).unref();
    };
    if (response.closed) finish();
    else response.once('close', finish);
  }

  async finishCalls(): Promise<void> {
    await Promise.all([...this.byId.values()].map(({ server }) => server.finishCalls()));
  }

  /** Cancels the calls under way. */
  async close(): Promise<void> {
    await Promise.all([...this.byId.values()].map(({ server }) => server.close()));
  }
}
