// --call, the index command, and what the command line refuses.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, linesOf, PROJECT_ROOT, pasgraph, workspace } from '../support/pasgraph.ts';
import { DOORBELL } from '../support/sources.ts';

test('--version and --help', () => {
  const { version } = JSON.parse(fs.readFileSync(path.join(PROJECT_ROOT, 'package.json'), 'utf8'));
  expect(pasgraph(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(pasgraph(['--help'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/--call.*--no-light/s) });
});

test('JSON and key=value words ask the same, and --json holds the same text', () => {
  const { run, root } = workspace(DOORBELL);
  const plain = run(['--call', 'references', '{"file":"Bell.pas","line":3,"name":"Ring"}']);
  expect(plain).toMatchObject({ status: 0, stdout: expect.stringContaining('Door.pas'), stderr: '' });
  const { stdout } = run(['--call', 'references', 'file=lib\\bell.pas', 'line=3', 'name=Ring', '--json']);
  const [answer] = jsonLines(stdout);
  expect(Object.keys(answer)).toEqual(['tool', 'ms', 'isError', 'text', 'total', 'rows']);
  expect(answer).toMatchObject({ tool: 'references', ms: expect.any(Number), isError: false });
  expect(`${answer.text}\n`).toBe(plain.stdout);
  expect(answer.rows[0]).toMatchObject({ file: path.join(root, 'Door.pas'), line: 5, column: 24, role: 'call' });
});

test('the bundle for questions hands on what it cannot do', () => {
  const { status, stdout } = pasgraph(['--call', 'references', '--help']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('Every use of a symbol')]);
});

test("a tool's error exits with 1", () => {
  const { status, stdout } = workspace(DOORBELL).run(['--call', 'callers', 'symbol=Nowhere']);
  expect([status, stdout]).toEqual([1, expect.stringContaining('Nowhere')]);
});

test.each([
  [['--colour'], '--colour'],
  [['--call'], '--call'],
  [['--call', 'find', '{query:Ring}'], 'not valid JSON'],
  [['--call', 'find', '["Ring"]'], 'JSON object'],
  [['--call', 'find', 'Ring'], 'key=value'],
  [['--call', 'status', '--script', '-'], 'cannot be used with'],
  [['--script', 'absent.txt'], 'absent.txt'],
  [['--json'], '--json'],
  [['indx'], 'indx'],
  [['--dry-run', '--call', 'rename'], 'dry_run=true'],
  [['init', '--json'], '--json'],
  [['index', '--fail-on', 'error'], '--fail-on'],
  [['--call', 'find', 'query=Ring', '--fail-on', 'error'], 'diagnostics'],
  [['--call', 'lint', '--fail-on', 'all'], 'error, warning, hint'],
  [['index', 'now'], 'now'],
  [['--groups', 'loose', 'index'], 'shared, strict'],
  [['--define', '--readonly', 'index'], '--define'],
  [['--platform', 'Amiga500', '--call', 'status'], 'Win64'],
  [['--project', 'Gone.dproj', 'index'], 'Gone.dproj'],
])('%j is bad usage', (words, cause) => {
  expect(workspace(DOORBELL).command(words)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

describe('arguments', () => {
  test('a list or a number may come as a string, and null is absent', () => {
    const answers = workspace(DOORBELL).askAll([
      ['definition', { targets: ['Ring', 'Knock'] }],
      ['definition', { targets: '["Ring", "Knock"]', symbol: null }],
      ['definition', { targets: 'Ring,Knock', context: '0' }],
      [
        'definition',
        {
          targets: [
            { symbol: 'Ring', kind: null },
            { file: 'App.dpr', line: '4', name: 'Knock' },
          ],
        },
      ],
    ]);
    const lines = ['lib/Bell.pas:3', 'lib/Bell.pas:5', 'Door.pas:3', 'Door.pas:5'];
    expect(answers.map(linesOf)).toEqual([lines, lines, lines, lines]);
  });

  test('a repeated word makes a list', () => {
    const { stdout } = workspace(DOORBELL).command([
      '--call',
      'definition',
      'targets=Ring',
      'targets={"symbol":"Knock"}',
    ]);
    expect(stdout).toMatch(/Bell\.pas.*Door\.pas/s);
  });

  test('a mistake is named, with what is valid', () => {
    const mistakes: [string, object, RegExp][] = [
      ['caller', {}, /Unknown tool "caller".*callers/],
      ['constructor', {}, /Unknown tool "constructor"/],
      ['callers', { symbl: 'Ring' }, /Unknown argument "symbl".*symbol/],
      ['status', JSON.parse('{"__proto__":1,"toString":2}'), /"__proto__", "toString".*status takes/],
      ['callers', { symbol: 'Ring', limit: 'many' }, /limit: expected number, got "many"/],
      ['callers', { symbol: 'Ring', limit: -1 }, /limit: expected >=0, got -1/],
      ['find', { query: 'Ring', scope: 'world' }, /scope: expected .*"project".*"all"/],
      ['related', { symbol: 'Ring' }, /relation is required/],
      ['definition', { targets: [{ symbl: 'Ring' }] }, /symbl.*targets/],
      ['definition', { targets: ['Ring', 7] }, /targets\[1\]: expected .*string/],
      ['definition', { targets: '["Ring"' }, /targets: expected Array/],
    ];
    const answers = workspace(DOORBELL).askAll(mistakes.map(([tool, input]) => [tool, input]));
    expect(answers).toMatchObject(
      mistakes.map(([, , text]) => ({ code: 'bad-argument', text: expect.stringMatching(text) })),
    );
  });
});

test('index binds the own units once, draws no bar into a pipe, and names problems', () => {
  const { run } = workspace({ ...DOORBELL, 'App.dpr': 'program App;\nuses Door, Chime;\nbegin Knock; end.\n' });
  const first = run(['index']);
  expect(first).toMatchObject({ status: 0, stderr: '' });
  expect(first.stdout).toMatch(/\d ?%.*Chime.*Bound 3 units/s);
  expect(run(['index']).stdout).toContain('up to date');
});
