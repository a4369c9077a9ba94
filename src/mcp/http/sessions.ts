// The sessions of an HTTP server: one for each client of MCP 2025-11-25 or earlier.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Access, Level, Session } from '../../service/index.ts';
import { loadHttpAdapter, type NodeStreamableHTTPServerTransport as Transport } from '../sdk.ts';
import { PasgraphServer } from '../server.ts';
import { Refusal } from './refusal.ts';

const MAX_CLIENTS = 1000;

interface Client {
  level: Level;
  transport: Transport;
  server: PasgraphServer;
  /** A stream that the client listens on counts too. */
  openRequests: number;
  expiry?: NodeJS.Timeout;
}

export class Sessions {
  /** Least recently used first, by the start of the last request. */
  private readonly byId = new Map<string, Client>();

  constructor(
    private readonly session: Session,
    private readonly idleMs: number,
    private readonly accessOf: (level: Level) => Access,
  ) {}

  /** Throws Refusal. */
  async serve(level: Level, request: IncomingMessage, response: ServerResponse, body: unknown): Promise<void> {
    const id = request.headers['mcp-session-id']?.toString();
    if (id === undefined) return (await this.newTransport(level, response)).handleRequest(request, response, body);
    const client = this.byId.get(id);
    // A session id does not grant the access level of the token that opened the session.
    if (client?.level !== level)
      throw new Refusal(404, 'Session not found: it has ended or expired. Initialize again.');
    this.track(id, client, response);
    await client.transport.handleRequest(request, response, body);
  }

  /** The transport becomes a client only if the request is `initialize`, and refuses any other. */
  private async newTransport(level: Level, response: ServerResponse): Promise<Transport> {
    const { NodeStreamableHTTPServerTransport } = await loadHttpAdapter();
    if (this.byId.size >= MAX_CLIENTS && !this.longestIdle())
      throw new Refusal(503, `All ${MAX_CLIENTS} sessions are in use. Try again later.`);
    const transport: Transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id): Promise<void> => this.join(id, level, transport, response),
    });
    transport.onmessage = (message) => {
      if (!('method' in message) || message.method !== 'notifications/cancelled') return;
      // A cancelled call gets no answer, so nothing else would end its stream.
      const id = message.params?.requestId;
      if (typeof id === 'string' || typeof id === 'number') transport.closeSSEStream(id);
    };
    return transport;
  }

  private async join(id: string, level: Level, transport: Transport, response: ServerResponse): Promise<void> {
    if (this.byId.size >= MAX_CLIENTS) void this.longestIdle()?.transport.close();
    const caller = { access: this.accessOf(level) };
    const server = new PasgraphServer(this.session, caller);
    transport.onclose = () => {
      this.session.forget(caller);
      clearTimeout(this.byId.get(id)?.expiry);
      this.byId.delete(id);
    };
    this.track(id, { level, transport, server, openRequests: 0 }, response);
    await server.open().connect(transport);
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
      client.expiry = setTimeout(() => void client.transport.close(), this.idleMs).unref();
    };
    if (response.closed) finish();
    else response.once('close', finish);
  }

  async finishCalls(): Promise<void> {
    await Promise.all([...this.byId.values()].map(({ server }) => server.finishCalls()));
  }

  /** Cancels the calls under way. */
  async close(): Promise<void> {
    await Promise.all([...this.byId.values()].map(({ transport }) => transport.close()));
  }
}
