// Each kind of client, on each transport, goes through the same story.
import fs from 'node:fs';
import path from 'node:path';
import type { Progress } from '@modelcontextprotocol/client';
import { expect, test, vi } from 'vitest';
import { CLIENT_KINDS, type ClientSetup, connect } from '../support/client.ts';
import { type TestWorkspace, workspace } from '../support/pasgraph.ts';
import { DOORBELL, largeProject, unit } from '../support/sources.ts';
import { FULL, keepingHandle, READONLY, serve, TOKENS } from './http-server.ts';

/** On stdio, each client starts a server of its own. */
const TRANSPORTS = {
  stdio: async (space: TestWorkspace) => ({
    join: (setup: ClientSetup) => connect(space, setup),
    joinToRead: (setup: ClientSetup) => connect({ ...space, words: [...space.words, '--readonly'] }, setup),
  }),
  HTTP: async (space: TestWorkspace) => {
    const server = await serve(space, [], TOKENS);
    return {
      join: (setup: ClientSetup) => server.connect({ ...setup, token: FULL }),
      joinToRead: (setup: ClientSetup) => server.connect({ ...setup, token: READONLY }),
    };
  },
};
const ROWS = CLIENT_KINDS.flatMap((kind) => (['stdio', 'HTTP'] as const).map((transport) => ({ kind, transport })));
const PARTS = 12;
const PING = { symbol: 'Ping' };
const refusal = (cause: string) => ({ isError: true, text: expect.stringContaining(cause) });

test.each(ROWS)('a client of $kind on $transport', async ({ kind, transport }) => {
  const space = workspace(largeProject(PARTS));
  const textOf = (file: string) => fs.readFileSync(file, 'utf8');
  const hub = () => textOf(path.join(space.root, 'Hub.pas'));
  const { join, joinToRead } = await TRANSPORTS[transport](space);
  const onChanged = vi.fn();
  const first = await join({ kind, listChanged: { tools: { onChanged, debounceMs: 0 } } });
  const { client } = first;
  const ask = keepingHandle(first.ask);
  if (kind !== 'SDK 1') expect(client.getNegotiatedProtocolVersion()).toBe(kind);

  // A cancelled call gets no answer. The next one is whole, and reports increasing progress.
  const stop = new AbortController();
  const cancelled = ask('diagnostics', {}, { signal: stop.signal, onprogress: () => stop.abort('enough') });
  await expect(cancelled).rejects.toThrow('enough');
  const log = () => textOf(path.join(space.cache, 'pasgraph.log'));
  await expect.poll(log, { timeout: 60_000 }).toMatch(/"diagnostics".*: cancelled/);
  space.write({ 'Hub.pas': unit('Hub', 'procedure Ping(Times: Byte = 1);', 'procedure Ping; begin end;') });
  const reports: Progress[] = [];
  const { text } = await ask('callers', PING, { onprogress: (report) => reports.push(report) });
  expect(text).toMatch(new RegExp(`^${PARTS} calls`, 'm'));
  expect(reports[0]?.message).toMatch(/^(reading|parsing|binding) \d+/);
  const steps = reports.map(({ progress }) => progress);
  expect(steps).toEqual([...new Set(steps)].sort((one, other) => one - other));

  // What it is told. Only a client without a session pays for the handle.
  const { tools } = await client.listTools();
  expect(client.getServerVersion()?.name).toBe('pasgraph');
  expect(client.getInstructions()).toContain('- edit:');
  const edit = tools.find(({ name }) => name === 'edit');
  expect(edit?.annotations).toEqual({ readOnlyHint: false, destructiveHint: true, openWorldHint: false });
  expect('client' in edit.inputSchema.properties).toBe(kind === '2026-07-28' && transport === 'HTTP');
  expect(await ask('callers', { symbl: 'Ping' })).toEqual(refusal('symbl'));
  expect(await ask('grep')).toEqual(refusal('callers'));

  // Two clients that look alike keep their own notes, looks and changes.
  const other = keepingHandle((await join({ kind })).ask);
  const original = hub();
  await Promise.all([ask('source', PING), other('source', PING)]);
  expect((await ask('edit', { ...PING, body: 'Halt;' })).isError).toBe(false);
  const blocked = await other('edit', { ...PING, body: 'Exit;' });
  expect(blocked).toEqual(refusal('changed since it was read'));
  expect(blocked.text).toMatch(/^Changed: Hub.pas\n/);
  expect(await other('undo')).toEqual(refusal('force: true'));
  expect(hub()).toContain('Halt;');
  expect((await other('undo', { force: true })).isError).toBe(false);
  expect(hub()).toBe(original);
  expect((await ask('undo', { redo: true })).text).toMatch(/^Redid /m);
  expect(hub()).toContain('Halt;');
  expect((await ask('undo')).isError).toBe(false);
  expect(hub()).toBe(original);
  space.write({ 'One.pas': unit('One') });
  for (const one of [ask, other]) expect((await one('source', PING)).text).toMatch(/^Changed: .*One.pas/);
  for (const one of [ask, other]) expect((await one('source', PING)).text).not.toContain('Changed');

  // A client that may only read.
  const reader = await joinToRead({ kind });
  expect((await reader.client.listTools()).tools.filter(({ annotations }) => !annotations?.readOnlyHint)).toEqual([]);
  expect(reader.client.getInstructions()).not.toContain('- edit:');
  expect(await reader.ask('edit', { ...PING, body: 'Exit;' })).toEqual(refusal('not available'));
  expect((await reader.ask('source', PING)).text).toContain('procedure Ping');

  // It hears that its tools have changed.
  expect(onChanged).not.toHaveBeenCalled();
  space.write({ 'pasgraph.json': '{"readonly":true}' });
  await ask('source', PING);
  await vi.waitUntil(() => onChanged.mock.calls.length > 0, { timeout: 60_000 });
  const names = onChanged.mock.calls[0][1].map(({ name }) => name);
  expect([names.includes('source'), names.includes('edit')]).toEqual([true, false]);
});

test.each(['stdio', 'HTTP'] as const)(
  'on %s the newest version wins, and an unknown one is refused',
  async (transport) => {
    const { join } = await TRANSPORTS[transport](workspace(DOORBELL));
    const { client } = await join({ versionNegotiation: { mode: 'auto' } });
    expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
    await expect(join({ versionNegotiation: { mode: { pin: '2099-01-01' } } })).rejects.toMatchObject({
      data: { supported: ['2026-07-28'], requested: '2099-01-01' },
    });
  },
);
