// A request that is turned away, answered in the form that the SDK gives its own refusals.
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';

const JSON_RPC_SERVER_ERROR = -32000;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    private readonly headers: OutgoingHttpHeaders = {},
    private readonly code = JSON_RPC_SERVER_ERROR,
  ) {
    super(message);
  }

  send(response: ServerResponse): void {
    const error = { code: this.code, message: this.message };
    response.writeHead(this.status, { 'Content-Type': 'application/json', ...this.headers });
    response.end(JSON.stringify({ jsonrpc: '2.0', error, id: null }));
  }
}
