// Serves MCP over Streamable HTTP, until a signal comes.

import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SettingsError } from '../../base/errors.ts';
import { messageOf } from '../../base/json.ts';
import { untilStopSignal } from '../../base/process.ts';
import { type Session, TOKEN_VARIABLES, takeTokens } from '../../service/index.ts';
import type { HttpOptions } from '../../service/options.ts';
import { Clients } from './clients.ts';
import { Guard, inUrl, isLoopback } from './guard.ts';
import { Refusal } from './refusal.ts';

const ENDPOINT = '/mcp';
/** How long the calls under way may take once a signal has come. */
const GRACE_MS = 3000;
/** Longer than proxies keep an idle connection, so that none sends on one that is being closed. */
const KEEP_ALIVE_MS = 130_000;

/** `tell` is for the person who started it. Throws SettingsError if it cannot serve as asked. */
export async function serveHttp(session: Session, options: HttpOptions, tell: (line: string) => void): Promise<void> {
  const { host, port, allowedHosts, allowRun, sessionTimeout } = options;
  const guard = new Guard(host, allowedHosts, takeTokens());
  const address = await addressOf(options);
  const clients = new Clients(session, { allowRun, idleMs: sessionTimeout * 1000 });
  let isStopping = false;

  const route = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const level = guard.admit(request);
    if (request.url?.replace(/\/?(\?.*)?$/, '') !== ENDPOINT) throw new Refusal(404, `MCP is served at ${ENDPOINT}.`);
    if (isStopping) throw new Refusal(503, 'The server is stopping.', { Connection: 'close' });
    await clients.serve(level, request, response);
  };
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    route(request, response).catch((error) => refuse(session, request, response, error));
  });

  const signalled = untilStopSignal();
  try {
    const bound = await listen(server, address, port);
    server.on('error', (error) => session.log(`accepting a connection failed: ${error.message}`));
    const root = await session.workspace.use(({ root }) => root);
    const greeting = `serving ${root} at http://${inUrl(host)}:${bound}${ENDPOINT}`;
    session.log(greeting);
    tell(greeting);
    if (!isLoopback(address)) tell('tokens and sources cross the network unencrypted. For TLS, use a reverse proxy.');
    await Promise.race([signalled, firstLoad(session).then(() => signalled)]);
  } finally {
    isStopping = true;
    server.close();
    await Promise.race([clients.finishCalls(), sleep(GRACE_MS, undefined, { ref: false })]);
    await clients.close();
    server.closeAllConnections();
  }
}

/** Settings that are invalid from the start are reported to whoever started the server, who can fix them. */
async function firstLoad(session: Session): Promise<void> {
  try {
    await session.workspace.refresh();
  } catch (error) {
    // Any other failure recurs on the first call, which reports it.
    if (error instanceof SettingsError) throw error;
  }
}

async function addressOf({ host, allowedHosts }: HttpOptions): Promise<string> {
  const { address } = await lookup(host).catch((error) => {
    throw new SettingsError(`--host ${host}: no such name or address (${messageOf(error)}).`);
  });
  const opener = !isLoopback(address) ? `--host ${host}` : allowedHosts.length > 0 ? '--allow-host' : undefined;
  if (opener && takeTokens().size === 0) {
    const variables = Object.values(TOKEN_VARIABLES).join(' or ');
    throw new SettingsError(`${opener} lets other machines in, so it needs a token. Set ${variables}.`);
  }
  return address;
}

/** Gives the port. */
async function listen(server: Server, address: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, address), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const another = 'Pass another to --http, or 0 for a free one.';
    const causes: Record<string, string> = {
      EADDRINUSE: `port ${port} on ${address} is in use. ${another}`,
      EACCES: `port ${port} is reserved, or needs more rights. ${another}`,
      EADDRNOTAVAIL: `--host ${address} is no address of this machine.`,
    };
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new SettingsError(causes[code] ?? `cannot listen on ${address}, port ${port}: ${messageOf(error)}`);
  }
}

function refuse(session: Session, { socket }: IncomingMessage, response: ServerResponse, error: unknown): void {
  const isRefusal = error instanceof Refusal;
  const refusal = isRefusal ? error : new Refusal(500, 'A fault in pasgraph. The details are in its log.');
  const cause = isRefusal ? error.message : ((error as Error).stack ?? messageOf(error));
  session.log(`HTTP ${refusal.status} to ${socket.remoteAddress}: ${cause}`);
  if (response.headersSent) response.destroy();
  else refusal.send(response);
}
