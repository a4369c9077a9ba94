// A debug run belongs to one client, holds nothing up, and leaves no process behind however it ends.
import { expect, test } from 'vitest';
import { FULL, keepingHandle, READONLY, serve, TOKENS } from '../mcp/http-server.ts';
import { environment, workspace } from '../support/pasgraph.ts';
import { WAYS } from './programs.ts';
import { needGdb, stateOf } from './support.ts';

type Ask = (tool: string, input: Record<string, unknown>) => Promise<{ text: string }>;

/** The program's, the debugger's, and that of a child in a session of its own. */
function pidsIn(text: string) {
  const [program, gdb, child] = (/pids (\d+) (\d+) (\d+)/.exec(text) ?? expect.fail(text)).slice(1).map(Number);
  return { program, gdb, all: [program, gdb, child] };
}

const FORK = { action: 'start', args: ['fork'], breakpoints: [{ file: 'Paths.pas', line: 90 }] };
const startForking = async (ask: Ask) => pidsIn((await ask('debug', FORK)).text);
const expectEnded = ({ all }: { all: number[] }) =>
  expect.poll(() => all.map(stateOf), { timeout: 20_000 }).toEqual(all.map(() => 'ended'));

test('a run is one client’s, lets other calls go on, and ends with all its processes', async (context) => {
  needGdb(context);
  const server = await serve(workspace(WAYS), ['--allow-run'], TOKENS);
  const [{ ask, transport }, other, reader] = await Promise.all(
    [FULL, FULL, READONLY].map((token) => server.connect({ token })),
  );
  expect((await ask('debug', { action: 'start', args: ['echo'] })).text).toContain('env:.');

  let pids = await startForking(ask);
  expect((await other.ask('debug', { action: 'inspect' })).text).toMatch(/^No program is being debugged/);
  expect(await reader.ask('debug', { action: 'inspect' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('runs code'),
  });
  const sample = await ask('debug', { action: 'continue', remove: true, timeout: 0.1 });
  expect(sample.text).toMatch(/^Still running after 0.1 s, just now in .*Spin.*\nPaths.pas:(89|90):.*\nTurns = \d+/s);
  const cancel = new AbortController();
  const cancelled = ask('debug', { action: 'continue', timeout: 600 }, { signal: cancel.signal }).catch(
    () => 'cancelled',
  );
  const waiting = ask('debug', { action: 'continue', timeout: 600 });
  expect((await other.ask('edit', { file: 'Paths.pas', old: "'cleared'", new: "'freed'" })).text).toContain('Written');
  cancel.abort();
  expect(await cancelled).toBe('cancelled');
  for (const { text } of await Promise.all([ask('debug', { action: 'pause' }), waiting]))
    expect(text).toMatch(/^Paused in .*Spin/m);

  const replaced = pids;
  pids = await startForking(ask);
  await expectEnded(replaced);
  process.kill(pids.program, 'SIGKILL');
  expect((await ask('debug', { action: 'over' })).text).toContain('The program was killed');
  await expectEnded(pids);

  pids = await startForking(ask);
  await ask('debug', { action: 'continue', remove: true, timeout: 0 });
  process.kill(pids.program, 'SIGKILL');
  expect((await ask('debug', { action: 'continue' })).text).toContain('The program was killed');
  await expectEnded(pids);

  pids = await startForking(ask);
  process.kill(pids.gdb, 'SIGKILL');
  await expectEnded(pids);
  expect(await ask('debug', { action: 'over' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('gdb has ended (SIGKILL)'),
  });

  pids = await startForking(ask);
  await transport.terminateSession();
  await expectEnded(pids);

  pids = await startForking(other.ask);
  await other.ask('debug', { action: 'continue', remove: true, timeout: 0 });
  server.child.kill('SIGKILL');
  await expectEnded(pids);
});

test('a run ends with its script, unless the program was let go', async (context) => {
  needGdb(context);
  const { run } = workspace(WAYS);
  const calls = [{ ...FORK, args: ['spin'] }, { action: 'stop', detach: true }, FORK];
  const { stdout } = run(['--script', '-'], {
    input: calls.map((call) => `debug ${JSON.stringify(call)}`).join('\n'),
    env: environment(),
  });
  const [freed, last] = stdout.split('Detached').map(pidsIn);
  const state = stateOf(freed.program);
  process.kill(freed.program, 'SIGKILL');
  expect(state).toBe('alive');
  expect([freed.gdb, ...last.all].map(stateOf)).toEqual(['ended', 'ended', 'ended', 'ended']);
});

test('without a session, only its handle drives a run, which ends when the handle expires', async (context) => {
  needGdb(context);
  const server = await serve(workspace(WAYS), ['--allow-run', '--session-timeout', '5']);
  const [owner, other] = await Promise.all([1, 2].map(() => server.connect({ kind: '2026-07-28' })));
  const ask = keepingHandle(owner.ask);
  const pids = await startForking(ask);
  expect((await other.ask('debug', { action: 'stop' })).text).toMatch(/^No program is being debugged.*\n.*pass it.$/);
  expect((await ask('debug', { action: 'continue' })).text).toContain('Paths.pas:90');
  await expectEnded(pids);
});
