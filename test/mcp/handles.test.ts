// Agents without a session that share a token. Whether or not they pass their handles, none loses another's work.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Handles } from '../../src/service/clients/handles.ts';
import { Session } from '../../src/service/session.ts';
import { workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';
import { FULL, handleIn, READONLY, serve, TOKENS } from './http-server.ts';

const P = { symbol: 'P' };
const FILES = { 'A.pas': unit('A', '', 'procedure P;\nbegin\n  Exit;\nend;\nprocedure Q;\nbegin\nend;') };

function agents(idleMs = 3_600_000) {
  const space = workspace(FILES);
  const session = new Session({ cacheDir: space.cache, dataDir: space.data }, space.root, false);
  onTestFinished(() => session.close());
  const handles = new Handles(session, { access: { readonlyBecause: undefined, mayRun: false }, idleMs });
  const ask = (name: string, input: Record<string, unknown> = {}) => handles.call(name, input, {});
  const look = async (input: Record<string, unknown> = P) => handleIn((await ask('source', input)).text);
  const replace = async (body: string, client?: string, symbol = 'P') =>
    (await ask('edit', { symbol, body, client })).code ?? 'written';
  const text = () => fs.readFileSync(path.join(space.root, 'A.pas'), 'utf8');
  return { space, ask, look, replace, text };
}

test('without any handle, a body is replaced only while nobody can hold an older look at it', async () => {
  const { ask, look, replace, text } = agents();
  await look();
  await look();
  expect(await replace('{ first }')).toBe('written');
  const refused = await ask('edit', { ...P, body: '{ second }' });
  expect([refused.code, handleIn(refused.text)]).toEqual(['changed-since-read', undefined]);
  expect(refused.text).toContain('no client handle');
  // This look may be the first agent's.
  const client = await look();
  expect(await replace('{ second }')).toBe('changed-since-read');
  expect((await ask('edit', { edits: [{ ...P, body: '{ second }' }] })).code).toBe('changed-since-read');
  expect(text()).toContain('{ first }');
  expect([await replace('{ second }', client), await replace('{ third }', client)]).toEqual(['written', 'written']);
  expect(await replace('{ unseen }', undefined, 'Q')).toBe('written');
});

test('a look counts although it was taken under another handle, and a part of the body does not renew it', async () => {
  const { space, ask, look, replace, text } = agents();
  const client = await look({ symbol: 'Q' });
  await look();
  space.write({ 'A.pas': text().replace('Exit;', '{ theirs }') });
  expect(await replace('Halt;', client)).toBe('changed-since-read');
  await ask('edit', { ...P, body: 'Halt;', dry_run: true, client });
  await ask('read', { file: 'A.pas', lines: '5-6', client });
  expect(await replace('Halt;', client)).toBe('changed-since-read');
  await ask('read', { file: 'A.pas', lines: '7-8', client });
  expect(await replace('Halt;', client)).toBe('written');
});

test('a look at a version that was undone since is stale too', async () => {
  const { ask, look, replace } = agents();
  const client = await look();
  await replace('Halt;', client);
  await look();
  await ask('undo', { client });
  expect(await replace('Break;')).toBe('changed-since-read');
});

test("undo needs the maker's handle or force, also in another process", async () => {
  const { space, ask, text } = agents();
  const client = handleIn((await ask('edit', { ...P, body: 'Halt;' })).text);
  const refused = await ask('undo');
  expect([refused.code, refused.text]).toEqual(['other-client', expect.stringContaining('no client handle')]);
  expect([(await ask('undo', { discard: true })).code, space.ask('undo').code]).toEqual([
    'other-client',
    'other-client',
  ]);
  expect((await ask('undo', { client })).code).toBe(undefined);
  await ask('undo', { redo: true });
  expect([(await ask('undo')).code, text()]).toEqual(['other-client', expect.stringContaining('Halt;')]);
  await ask('undo', { force: true });
  expect(text()).toBe(FILES['A.pas']);
});

const changedIn = ({ text }: { text: string }) => /^Changed: (.*?)( \(|$)/m.exec(text)?.[1];

test("no call uses up another agent's note of changed files, and a handle hears of each change once", async () => {
  const { space, ask, look } = agents();
  const told = async (client?: string) => changedIn(await ask('find', { query: 'P', client }));
  const client = await look();
  space.write({ 'B.pas': unit('B') });
  expect([await told(), await told(), await told(client), await told(client)]).toEqual([
    'B.pas',
    'B.pas',
    'B.pas',
    undefined,
  ]);
  const writer = handleIn((await ask('edit', { ...P, body: 'Halt;' })).text);
  expect([await told(), await told(writer)]).toEqual(['A.pas, B.pas', undefined]);
});

test('a change is named to calls without a handle until a session would have expired', async () => {
  const { space, ask } = agents(1);
  await ask('find', { query: 'P' });
  space.write({ 'B.pas': unit('B') });
  await ask('find', { query: 'P' });
  await sleep(5);
  await ask('find', { query: 'P' });
  expect(changedIn(await ask('find', { query: 'P' }))).toBe(undefined);
});

test('a transfer or a refused argument neither needs nor gives a handle', async () => {
  const { ask } = agents();
  expect((await ask('files', { action: 'download', file: 'A.pas' })).text).not.toContain('client');
  expect((await ask('files', { action: 'list', client: 'expired' })).text).toContain('A.pas');
  expect((await ask('edit', { symbol: 'Missing', body: 'Halt;' })).text).not.toContain('client');
});

test('an idle handle expires: a write says so and does nothing, and its looks and changes stay guarded', async () => {
  const { space, ask, look, replace, text } = agents(1);
  await ask('edit', { symbol: 'Q', body: 'Halt;' });
  const client = await look();
  await sleep(5);
  expect((await ask('undo')).code).toBe('other-client');
  space.write({ 'A.pas': text().replace('Exit;', '{ theirs }') });
  const refused = await ask('edit', { ...P, body: 'Halt;', client });
  expect([refused.code, refused.text]).toEqual(['not-found', expect.stringContaining('expired')]);
  expect(handleIn(refused.text)).toMatch(/^c/);
  expect([await replace('Halt;'), text()]).toEqual(['changed-since-read', expect.stringContaining('{ theirs }')]);
  expect((await ask('source', { ...P, client })).text).toMatch(/\{ theirs \}.*expired/s);
});

test('past 1,000 handles the one that was idle longest goes, but unused ones displace no used one', async () => {
  const { ask, look } = agents();
  const [used, unused] = [await look(), await look()];
  const isKnown = async (client?: string) => !(await ask('nothing', { client })).text.includes('expired');
  // A write with a made-up handle is the cheapest way to a new one.
  const mint = async () => handleIn((await ask('undo', { client: 'made-up' })).text);
  await isKnown(used);
  for (let count = 0; count < 1000; count++) await mint();
  expect([await isKnown(used), await isKnown(unused)]).toEqual([true, false]);
  const busy = await mint();
  await isKnown(busy);
  for (let count = 2; count <= 1000; count++) await isKnown(await mint());
  expect([await isKnown(busy), await isKnown(used)]).toEqual([true, false]);
});

test("a handle is no way round the guard or to the other token's rights", async () => {
  const { connect } = await serve(workspace(FILES), [], TOKENS);
  const kind = '2026-07-28';
  const statusOf = (options: object) => connect({ kind, ...options }).catch((error) => error.status);
  expect(await statusOf({ token: 'guess' })).toBe(401);
  expect(await statusOf({ token: FULL, headers: { Origin: 'https://other.example' } })).toBe(403);
  const [full, reader] = [await connect({ kind, token: FULL }), await connect({ kind, token: READONLY })];
  const client = handleIn((await full.ask('source', P)).text);
  expect((await reader.ask('source', { ...P, client })).text).toContain('unknown');
  expect((await reader.ask('edit', { ...P, body: 'Halt;', client })).text).toContain('edit is not available');
  await expect(full.ask('impact', { diff: 'x'.repeat(5 << 20) })).rejects.toMatchObject({ status: 413 });
  expect((await full.ask('edit', { ...P, body: 'Halt;', client })).isError).toBe(false);
});
