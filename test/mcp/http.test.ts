// The HTTP server, as the SDK's client sees it on loopback.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { environment, workspace } from '../support/pasgraph.ts';
import { DOORBELL, largeProject, unit } from '../support/sources.ts';
import { FULL, READONLY, serve, TOKENS } from './http-server.ts';

const RING = { symbol: 'Ring' };

/** The HTTP status that the client fails with, or 200. */
const statusOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => 200,
    (error) => error.status ?? error,
  );

test("on loopback it needs no token, and gives the command line's answers", async () => {
  const doorbell = workspace(DOORBELL);
  const { url, connect } = await serve(doorbell);
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await connect()).ask('callers', RING)).toEqual({
    text: doorbell.ask('callers', RING).text,
    isError: false,
  });
  expect((await fetch(new URL('/', url))).status).toBe(404);
  expect(await statusOf(connect({ headers: { 'X-Forwarded-For': '127.0.0.1' } }))).toBe(403);
});

test('a missing or wrong token gets 401, on every request, and no token is ever shown', async () => {
  const doorbell = workspace(DOORBELL);
  const { url, connect, output } = await serve(doorbell, [], TOKENS);
  for (const token of [undefined, 'guess', FULL.slice(0, -1), `${FULL}0`, FULL.toUpperCase()])
    expect(await statusOf(connect({ token }))).toBe(401);
  expect(await statusOf(connect({ headers: { Authorization: `Basic ${FULL}` } }))).toBe(401);
  expect((await fetch(`${url}?access_token=${FULL}`)).headers.get('WWW-Authenticate')).toBe('Bearer');

  const { ask, transport } = await connect({ token: FULL });
  const borrower = await connect({ sessionId: transport.sessionId });
  expect(await statusOf(borrower.ask('status'))).toBe(401);
  expect(await statusOf(borrower.transport.terminateSession())).toBe(401);
  await ask('find', { query: `${FULL} ${READONLY}` });
  const log = fs.readFileSync(path.join(doorbell.cache, 'pasgraph.log'), 'utf8');
  expect(log).toMatch(/HTTP 401.*"query":"\*\*\* \*\*\*"/s);
  expect(log + output()).not.toMatch(new RegExp(`${FULL.slice(0, -1)}|${READONLY}`, 'i'));
});

test('with only the read-only token set, there is no way in without it', async () => {
  const { connect } = await serve(workspace(DOORBELL), [], { PASGRAPH_READONLY_TOKEN: READONLY });
  expect([await statusOf(connect()), await statusOf(connect({ token: READONLY }))]).toEqual([401, 200]);
});

test("a foreign Origin or Host gets 403, and a tunnel's port or a proxy's name does not", async () => {
  const { connect } = await serve(workspace(DOORBELL), ['--allow-host', 'Pas.Example'], TOKENS);
  const statusWith = (headers: Record<string, string>) => statusOf(connect({ token: FULL, headers }));
  for (const Host of ['other.example', 'localhost.other.example', 'xpas.example', 'other.example@localhost'])
    expect([Host, await statusWith({ Host })]).toEqual([Host, 403]);
  for (const Origin of ['https://other.example', 'http://127.0.0.1.other.example', 'null', 'file://localhost'])
    expect([Origin, await statusWith({ Origin })]).toEqual([Origin, 403]);
  expect(await statusWith({ Host: 'localhost:9000', Origin: 'http://[::1]:9000' })).toBe(200);
  expect(await statusWith({ Host: 'pas.example', Origin: 'https://pas.example', 'X-Forwarded-Proto': 'https' })).toBe(
    200,
  );
});

test("an unknown or ended session gets 404, and so does another token's", async () => {
  const { connect } = await serve(workspace(DOORBELL), [], TOKENS);
  const statusIn = async (sessionId: string | undefined, token: string) =>
    statusOf((await connect({ token, sessionId })).ask('callers', RING));
  const { transport } = await connect({ token: FULL });
  const { sessionId } = transport;
  expect(await statusIn('made-up', FULL)).toBe(404);
  expect(await statusIn(sessionId, READONLY)).toBe(404);
  expect(await statusIn(sessionId, FULL)).toBe(200);
  await transport.terminateSession();
  expect(await statusIn(sessionId, FULL)).toBe(404);
});

test('an oversized body gets 413, with or without a stated length, and the session goes on', async () => {
  const { url, connect } = await serve(workspace(DOORBELL));
  const { ask } = await connect();
  const diff = 'x'.repeat(5 << 20);
  expect(await statusOf(ask('impact', { diff }))).toBe(413);
  const headers = { Accept: 'application/json, text/event-stream', 'Content-Type': 'application/json' };
  const post = async (body: RequestInit['body']) =>
    (await fetch(url, { method: 'POST', headers, body, duplex: 'half' })).status;
  expect(await post(new Blob([diff]).stream())).toBe(413);
  expect(await post('{"half')).toBe(400);
  expect(await post('{"jsonrpc":"2.0","id":1,"method":"tools/list"}')).toBe(400);
  expect((await ask('callers', RING)).text).toContain('Door.pas');
});

test('a session expires once its client has gone, but not while it listens', async () => {
  const { connect } = await serve(workspace(DOORBELL), ['--session-timeout', '1']);
  const [staying, leaving] = [await connect(), await connect()];
  const { sessionId } = leaving.transport;
  await leaving.client.close();
  const returning = await connect({ sessionId });
  // Each try starts the idle time anew.
  do await sleep(1500);
  while ((await statusOf(returning.client.ping())) === 200);
  expect(await statusOf(returning.client.ping())).toBe(404);
  expect((await staying.ask('callers', RING)).isError).toBe(false);
});

test('a cancelled call leaves no stream open', async () => {
  const { url, connect } = await serve(workspace(largeProject(60)));
  const { transport } = await connect();
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      Accept: 'application/json, text/event-stream',
      'Content-Type': 'application/json',
      'Mcp-Session-Id': transport.sessionId ?? '',
    },
    body: JSON.stringify([
      { jsonrpc: '2.0', id: 7, method: 'tools/call', params: { name: 'callers', arguments: { symbol: 'Ping' } } },
      { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 7 } },
    ]),
  });
  expect([response.status, await response.text()]).toEqual([200, '']);
});

test('each client is told of the changes since its own last call', async () => {
  const doorbell = workspace(DOORBELL);
  const { connect } = await serve(doorbell);
  const [eager, slow] = [await connect(), await connect()];
  const toldTo = async ({ ask }: typeof eager) => /^Changed: (.*)/.exec((await ask('callers', RING)).text)?.[1];
  expect([await toldTo(eager), await toldTo(slow)]).toEqual([undefined, undefined]);
  doorbell.write({ 'One.pas': unit('One') });
  expect(await toldTo(eager)).toBe('One.pas');
  doorbell.write({ 'Two.pas': unit('Two') });
  expect(await toldTo(await connect())).toBe(undefined);
  expect([await toldTo(eager), await toldTo(slow)]).toEqual(['Two.pas', 'One.pas, Two.pas']);
  expect([await toldTo(eager), await toldTo(slow)]).toEqual([undefined, undefined]);
});

test("a client's roots do not move the server", async () => {
  const doorbell = workspace(DOORBELL);
  const elsewhere = tempFolder({ 'Other.dpr': 'program Other; begin end.' });
  const { client, ask } = await (await serve(doorbell)).connect({ capabilities: { roots: { listChanged: true } } });
  let wasAsked = false;
  client.setRequestHandler('roots/list', () => {
    wasAsked = true;
    return { roots: [{ uri: pathToFileURL(elsewhere).href }] };
  });
  await ask('callers', RING);
  await client.sendRootsListChanged();
  expect((await ask('status')).text).toContain(`Root: ${doorbell.root}\n`);
  expect(wasAsked).toBe(false);
});

test('what it cannot serve is refused at the start, with the cause', async () => {
  const doorbell = workspace(DOORBELL);
  const { url } = await serve(doorbell);
  // 192.0.2.1 is reserved for examples, so no machine can listen there.
  const refusals: [string, string, Record<string, string>?][] = [
    [`--http ${url.port}`, `port ${url.port} on 127.0.0.1 is in use`],
    ['--http 65536', 'from 0 to 65535'],
    ['--http eighty', 'from 0 to 65535'],
    ['--http 0 --host 192.0.2.1', 'needs a token'],
    ['--http 0 --host 192.0.2.1', 'no address of this machine', TOKENS],
    ['--http 0 --allow-host pas.example', 'needs a token'],
    ['--http 0 --allow-host https://pas.example', 'one name or address', TOKENS],
    ['--http 0', 'must differ', { PASGRAPH_TOKEN: FULL, PASGRAPH_READONLY_TOKEN: FULL }],
    ['--http 0', 'PASGRAPH_TOKEN is empty', { PASGRAPH_TOKEN: '' }],
    ['--http 0', 'PASGRAPH_READONLY_TOKEN is empty', { PASGRAPH_TOKEN: FULL, PASGRAPH_READONLY_TOKEN: ' \t' }],
    ['--http 0', 'Use ASCII', { PASGRAPH_TOKEN: 'Schlüssel' }],
    ['--http 0 --platform Amiga500', 'Amiga500'],
    ['--http 0 --call status', 'cannot be used with'],
    ['--allow-run', 'goes with --http'],
  ];
  for (const [words, cause, env] of refusals) {
    const { status, stderr } = doorbell.run(words.split(' '), { env: environment(env) });
    expect([words, status, stderr]).toEqual([words, 2, expect.stringContaining(cause)]);
  }
});

// Windows has no signals that a process could answer.
test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'] as const)(
  '%s ends it cleanly while clients listen',
  async (signal) => {
    const { child, exited, connect, output } = await serve(workspace(DOORBELL));
    await (await connect()).ask('callers', RING);
    child.kill(signal);
    expect(await exited).toEqual([0, null]);
    expect(output()).toMatch(/^pasgraph: serving .*\n$/);
  },
);
