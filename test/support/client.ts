// Connects the SDK's own client to the built server.
import { pathToFileURL } from 'node:url';
import { Client, type ClientOptions, type RequestOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { ENTRY, environment, type TestWorkspace } from './pasgraph.ts';

/** The current SDK in each version of MCP, and the SDK that released clients are built on. */
export const CLIENT_KINDS = ['2025-11-25', '2026-07-28', 'SDK 1'] as const;

export interface ClientSetup extends Pick<ClientOptions, 'capabilities' | 'listChanged' | 'versionNegotiation'> {
  /** Default: 2025-11-25. */
  kind?: (typeof CLIENT_KINDS)[number];
}

interface ConnectOptions extends ClientSetup {
  /** The folders that the client offers as roots. Without it, the client has no such capability. */
  roots?: () => string[] | Promise<string[]>;
  env?: Record<string, string>;
}

export async function newClient({ kind, capabilities, listChanged, versionNegotiation }: ClientSetup) {
  const isOld = kind === 'SDK 1';
  const Made = isOld ? (await import('@modelcontextprotocol/sdk/client/index.js')).Client : Client;
  versionNegotiation ??= { mode: kind === '2026-07-28' ? { pin: kind } : 'legacy' };
  const client = new Made({ name: 'test', version: '1' }, { capabilities, listChanged, versionNegotiation }) as Client;
  const ask = async (name: string, input?: Record<string, unknown>, request?: RequestOptions) => {
    const options = isOld ? [undefined, request] : [request];
    const { content, isError = false } = await client.callTool({ name, arguments: input }, ...options);
    return { text: (content as { text: string }[]).map(({ text }) => text).join('\n'), isError };
  };
  return { client, ask };
}

/** Call it inside a test, which then fails if the server writes anything but protocol. */
export async function connect({ root, words }: Pick<TestWorkspace, 'root' | 'words'>, options: ConnectOptions = {}) {
  const { roots, env, kind } = options;
  const { client, ask } = await newClient({ ...options, capabilities: roots ? { roots: { listChanged: true } } : {} });
  const old = kind === 'SDK 1' && {
    ...(await import('@modelcontextprotocol/sdk/client/stdio.js')),
    ...(await import('@modelcontextprotocol/sdk/types.js')),
  };
  if (roots) {
    client.setRequestHandler(old ? old.ListRootsRequestSchema : 'roots/list', async () => ({
      roots: (await roots()).map((folder) => ({ uri: pathToFileURL(folder).href })),
    }));
  }
  const errors: string[] = [];
  client.onerror = ({ message }) => {
    // The client handles a result before the notifications that came with it, and then knows their token no more.
    if (!message.includes('progress notification for an unknown token')) errors.push(message);
  };
  onTestFinished(async () => {
    await client.close();
    expect(errors).toEqual([]);
  });
  const Transport = old ? old.StdioClientTransport : StdioClientTransport;
  await client.connect(
    new Transport({ command: process.execPath, args: [ENTRY, ...words], cwd: root, env: environment(env) }),
  );
  return { client, ask };
}
