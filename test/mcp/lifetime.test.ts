// How the server's process ends. The SDK's client would hide that, so these tests write the protocol themselves.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { ENTRY, environment, jsonLines, workspace } from '../support/pasgraph.ts';
import { DOORBELL, largeProject } from '../support/sources.ts';

const message = (fields: object) => `${JSON.stringify({ jsonrpc: '2.0', ...fields })}\n`;
const call = (id: number, name: string, input: object) =>
  message({ id, method: 'tools/call', params: { name, arguments: input } });

function handshake(capabilities: object = {}) {
  const params = { protocolVersion: '2025-06-18', capabilities, clientInfo: { name: 'test', version: '1' } };
  return message({ id: 0, method: 'initialize', params }) + message({ method: 'notifications/initialized' });
}

test('it exits without a word when stdin is empty', () => {
  expect(workspace(DOORBELL).run([], { input: '' })).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('calls received before stdin ends are answered, past a line that is no protocol', () => {
  const input = `${handshake()}${call(1, 'callers', { symbol: 'Ping' })}nonsense\n${call(2, 'find', { query: 'Ping' })}`;
  const { status, stdout, stderr } = workspace(largeProject(20)).run([], { input });
  const replies = jsonLines(stdout).sort((first, second) => first.id - second.id);
  expect(replies.map(({ id }) => id)).toEqual([0, 1, 2]);
  expect(replies[1].result.content[0].text).toContain('Part19.pas');
  expect([status, stderr]).toEqual([0, '']);
});

test('so is a call of 2026-07-28, which needs nothing before it', () => {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const input = message({
    id: 1,
    method: 'tools/call',
    params: { name: 'callers', arguments: { symbol: 'Ring' }, _meta },
  });
  const { status, stdout } = workspace(DOORBELL).run([], { input });
  expect(jsonLines(stdout)).toMatchObject([
    { result: { resultType: 'complete', content: [{ text: expect.stringContaining('Door.pas') }] } },
  ]);
  expect(status).toBe(0);
});

test('a question about roots that can no longer be answered holds nothing up', () => {
  const input = handshake({ roots: {} }) + call(1, 'callers', { symbol: 'Ring' });
  const { status, stdout } = workspace(DOORBELL).run([], { input, timeout: 50_000 });
  expect(jsonLines(stdout).at(-1).result.content[0].text).toContain('Door.pas');
  expect(status).toBe(0);
});

test.skipIf(process.platform === 'win32').each(['SIGTERM', 'SIGINT', 'SIGHUP'] as const)(
  '%s ends it cleanly in the middle of its work',
  async (signal) => {
    const { root, words } = workspace(largeProject(20));
    const child = spawn(process.execPath, [ENTRY, ...words], { cwd: root, env: environment() });
    onTestFinished(() => void child.kill('SIGKILL'));
    child.stdin.write(handshake() + call(1, 'callers', { symbol: 'Ping' }));
    await once(child.stdout, 'data');
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([0, null]);
  },
);
