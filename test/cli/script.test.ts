// --script: many calls against one load.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { ENTRY, environment, jsonLines, workspace } from '../support/pasgraph.ts';
import { DOORBELL, unit } from '../support/sources.ts';

const SCRIPT = '# café\r\n\r\nfind {"query":"Crème"}\r\n  callers symbol=Ring';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(SCRIPT)],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${SCRIPT}`)],
  ['ANSI', Buffer.from(SCRIPT, 'latin1')],
  ['UTF-16', utf16(`\uFEFF${SCRIPT}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${SCRIPT}`).swap16()],
])('a script saved as %s', (_, bytes) => {
  const { command } = workspace({ ...DOORBELL, 'Milk.pas': unit('Milk', 'const Crème = 1;'), 'calls.txt': bytes });
  expect(jsonLines(command(['--json', '--script', 'calls.txt']).stdout)).toMatchObject([
    { tool: 'find', rows: [{ line: 3, column: 7 }] },
    { tool: 'callers', isError: false },
  ]);
});

test('a script in UTF-16 without a BOM is refused', () => {
  const { status, stderr } = workspace({ ...DOORBELL, 'calls.txt': utf16(SCRIPT) }).command(['--script', 'calls.txt']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('UTF-16 without a BOM')]);
});

test('a malformed line or a failed call is an answer, and the script goes on', () => {
  const input =
    'find {"query":\n{"query":"Ring"}\nfind Ring\ncallers {"symbol":"Nowhere"}\nfind{"query":"Ring"}\nstatus\n';
  const { status, stdout } = workspace(DOORBELL).command(['--json', '--script', '-'], { input });
  expect(jsonLines(stdout).map(({ isError }) => isError)).toEqual([true, true, true, true, false, false]);
  expect(status).toBe(0);
});

test('each answer follows its call, and is followed by its cost', () => {
  const { command } = workspace({ 'Old Bell.pas': DOORBELL['lib/Bell.pas'] });
  const { stdout } = command(['--script', '-'], { input: 'outline file="Old Bell.pas"' });
  expect(stdout).toMatch(/^> outline file="Old Bell.pas"\n.*Ring.*\n\([\d.]+ ms, ~\d+ tokens\)\n\n$/s);
});

test('with wrong settings every line is answered, and the exit code is 2', () => {
  const { run } = workspace(DOORBELL, ['--encoding', 'runes']);
  const { status, stdout } = run(['--json', '--script', '-'], { input: 'status\nfind query=Ring\n' });
  const refusal = { isError: true, text: expect.stringContaining('runes') };
  expect(jsonLines(stdout)).toMatchObject([refusal, refusal]);
  expect(status).toBe(2);
});

test('far more output than a pipe holds arrives whole', () => {
  const input = 'definition {"symbol":"Ring"}\n'.repeat(1000);
  const answers = jsonLines(workspace(DOORBELL).run(['--json', '--script', '-'], { input }).stdout);
  expect(answers.filter(({ rows }) => rows.length === 2)).toHaveLength(1000);
});

test('stdin is answered line by line, from the disk as it was at the start', async () => {
  const { root, words, write } = workspace(DOORBELL);
  const child = spawn(process.execPath, [ENTRY, ...words, '--json', '--script', '-'], {
    cwd: root,
    env: environment(),
  });
  onTestFinished(() => void child.kill());
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const countOf = async (query: string) => {
    child.stdin.write(`find query=${query}\n`);
    return JSON.parse((await answers.next()).value).total;
  };
  expect(await countOf('Ring')).toBe(1);
  write({ 'Late.pas': unit('Late', 'procedure Ring;') });
  expect(await countOf('Ring')).toBe(1);
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('the disk is checked again after a tool with an effect', () => {
  const { root, command } = workspace(DOORBELL);
  const input =
    'find query=TapDoor\nrename symbol=Knock new_name=TapDoor\nfind query=TapDoor\nundo\nfind query=TapDoor\n';
  const answers = jsonLines(command(['--data-dir', `${root}-data`, '--json', '--script', '-'], { input }).stdout);
  expect(answers.filter(({ tool }) => tool === 'find').map(({ total }) => total)).toEqual([0, 1, 0]);
});
