// Starts the built program as an HTTP server on a free loopback port, and connects the SDK's client to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { type Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { onTestFinished } from 'vitest';
import { type ClientSetup, newClient } from '../support/client.ts';
import { ENTRY, environment, type TestWorkspace } from '../support/pasgraph.ts';

export const FULL = 'full-7f3a9c';
export const READONLY = 'readonly-41d2be';
export const TOKENS = { PASGRAPH_TOKEN: FULL, PASGRAPH_READONLY_TOKEN: READONLY };

interface ClientOptions extends ClientSetup {
  token?: string;
  headers?: Record<string, string>;
  sessionId?: string;
}

type Ask = Awaited<ReturnType<typeof newClient>>['ask'];

export const handleIn = (text: string) => /^Pass client: "(\w+)"/m.exec(text)?.[1];

/** Does as an agent is told to: once an answer has given it a handle, it passes that. */
export function keepingHandle(ask: Ask): Ask {
  let client: string | undefined;
  return async (name, input, request) => {
    const answer = await ask(name, { ...input, client }, request);
    client = handleIn(answer.text) ?? client;
    return answer;
  };
}

/** fetch will not send another Host, so this stands in for it where a test names one. It does not stream. */
function fetchWithHost(url: string | URL, init: RequestInit = {}) {
  return new Promise<Response>((resolve, reject) => {
    const headers = Object.fromEntries(new Headers(init.headers));
    if (init.method === 'GET') return resolve(new Response(null, { status: 405 }));
    const sent = request(url, { method: init.method, headers, agent: false }, async (response) => {
      const body = Buffer.concat(await response.toArray());
      resolve(new Response(body, { status: response.statusCode, headers: response.headers as Record<string, string> }));
    });
    sent.on('error', reject).end(init.body);
  });
}

/** Call it inside a test. */
export async function serve({ root, words }: TestWorkspace, flags: string[] = [], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [ENTRY, ...words, '--http', '0', ...flags], {
    cwd: root,
    env: environment(env),
  });
  const exited = once(child, 'close');
  const clients: Client[] = [];
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.close()));
    child.kill();
    await exited;
  });
  let output = '';
  const url = await new Promise<URL>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => {
        output += data;
        const printed = /http:\S+\/mcp/.exec(output)?.[0];
        if (printed) resolve(new URL(printed));
      });
    }
    exited.then(() => reject(new Error(`the server ended: ${output}`)));
  });

  const connect = async ({ token, headers = {}, sessionId, ...setup }: ClientOptions = {}) => {
    const Transport =
      setup.kind === 'SDK 1'
        ? (await import('@modelcontextprotocol/sdk/client/streamableHttp.js')).StreamableHTTPClientTransport
        : StreamableHTTPClientTransport;
    const transport = new Transport(url, {
      sessionId,
      requestInit: { headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers } },
      fetch: headers.Host ? fetchWithHost : fetch,
    });
    const { client, ask } = await newClient(setup);
    clients.push(client);
    await client.connect(transport);
    return { client, transport, ask };
  };
  return { url, child, exited, connect, output: () => output };
}
