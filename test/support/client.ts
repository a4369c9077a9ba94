// Connects the SDK's own client to the built server.
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished } from 'vitest';
import { ENTRY, environment, type TestWorkspace } from './pasgraph.ts';

interface ConnectOptions {
  /** The folders that the client offers as roots. Without it, the client has no such capability. */
  roots?: () => string[] | Promise<string[]>;
  env?: Record<string, string>;
}

/** Call it inside a test, which then fails if the server writes anything but protocol. */
export async function connect({ root, words }: Pick<TestWorkspace, 'root' | 'words'>, options: ConnectOptions = {}) {
  const { roots, env } = options;
  const client = new Client(
    { name: 'test', version: '1' },
    { capabilities: roots ? { roots: { listChanged: true } } : {} },
  );
  if (roots) {
    client.setRequestHandler(ListRootsRequestSchema, async () => ({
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
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [ENTRY, ...words], cwd: root, env: environment(env) }),
  );

  const ask = async (name: string, input?: Record<string, unknown>, request?: RequestOptions) => {
    const { content, isError = false } = await client.callTool({ name, arguments: input }, undefined, request);
    return { text: (content as { text: string }[]).map(({ text }) => text).join('\n'), isError };
  };
  return { client, ask };
}
