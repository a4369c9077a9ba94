// `debug` runs, stops and steps a real program under gdb.
import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { projectFile, WAYS } from './programs.ts';
import { debuggerOf, needGdb, stateOf } from './support.ts';

test("steps stay in the user's code, and breakpoints stop where they are told to", (context) => {
  needGdb(context);
  const { debug, ask, at, expectStop, expectValues, root } = debuggerOf({ ...WAYS, '.gdbinit': 'shell touch loaded' });
  expectStop('start', { args: ['steps'], breakpoints: [{ symbol: 'steps' }] }, 'steps');
  expectStop('over', {}, 'callRing');
  expect(expectStop('into', {}, 'ring')).toContain('Self = TBell(Rung: 0)\nTimes = 3');
  expectStop('out', {}, 'add');
  expectStop('into', {}, 'callShout');
  expectStop('into', {}, 'shout');
  expectStop('continue', at('shoutEnd'), 'shoutEnd');
  expect(debug('over').text).toContain("Said = 'HEY!'");
  expectStop('continue', at('callJam'), 'callJam');
  expect(expectStop('over', {}, 'caught')).toContain(
    `Handled by the program: EJam: jam 1, raised at Paths.pas:${at('jam').line}`,
  );
  expect(expectStop('over', {}, 'last')).toMatch(/Output:\ncleared$/);
  expect(debug('inspect', { show: 'stack' }).text).toMatch(/^#0 Steps .*\n#1 Go .*\n#2 Ways Ways.lpr:6$/);
  expect(debug('inspect', { frame: 3 }).code).toBe('out-of-range');

  const counted = { ...at('loop'), condition: '(I mod 100 = 0) and (Sum > 0)', hits: 2 };
  expect(expectStop('start', { args: ['count'], breakpoints: [counted, { watch: 'Log' }] }, 'loop')).toContain(
    'I = 200\n',
  );
  const refusals: [object, string][] = [
    [{ ...at('loop'), condition: 'Summ = 1' }, 'not-found'],
    [{ ...at('loop'), condition: "Sum = 'x'" }, 'wrong-kind'],
    [{ ...at('loop'), condition: 'Sum + 1' }, 'wrong-kind'],
    [{ ...at('ring'), condition: 'Self.Rang = 1' }, 'not-found'],
    [{ ...at('loop'), condition: 'Sum := 1' }, 'bad-argument'],
    [at('inactive'), 'not-compiled'],
    [{ file: 'Paths.pas', line: 6 }, 'wrong-kind'],
    [{ file: 'Paths.pas', line: 900 }, 'out-of-range'],
    [{ symbol: 'IBell.Ring' }, 'wrong-kind'],
    [{ line: 5 }, 'bad-argument'],
  ];
  for (const [breakpoint, code] of refusals)
    expect(debug('break', { breakpoints: [at('total'), breakpoint] }), JSON.stringify(breakpoint)).toMatchObject({
      code,
    });
  expect(debug('break', { breakpoints: [{ watch: 'Sum' }] }).text).toMatch(/^3 breakpoints:/);
  expect(debug('continue').text).toContain(`Watch 3: Sum went from 19900 to 20100 at Paths.pas:${at('loop').line}.`);
  // gdb cannot judge this one, so a step is interrupted by hits that do not count.
  debug('break', { remove: [3], breakpoints: [{ ...at('loop'), condition: "IntToStr(I) = '205'" }] });
  expect(expectStop('out', {}, 'loop')).toContain('I = 205\n');
  expect(debug('break', { remove: true, breakpoints: [at('loop')] }).text).toBe('1 breakpoint:\n2 watch Log');
  expect(expectStop('continue', {}, 'append')).toContain("Log went from '' to '4501500'");
  expect(expectStop('continue', {}, 'total')).toContain("to '4501500.'");

  expect(ask('edit', { file: 'Paths.pas', old: 'implementation', new: 'implementation\n\n' }).text).toContain(
    'Written',
  );
  const changed = debug('inspect').text;
  expect(changed).toContain(`Paths.pas:${at('total').line}: Total := Sum;`);
  expect(changed).toContain('Changed since the build: Paths.pas.');
  ask('undo');
  expectValues({ Sum: '4501500' });

  const loops = [
    { ...at('while'), condition: 'Turns > 1', hits: 2 },
    { ...at('for'), condition: 'I = 9' },
  ];
  expect(expectStop('start', { args: ['spin'], breakpoints: loops }, 'while')).toMatch(/Turns = 3\n.*is hit once/s);
  expect(expectStop('continue', { remove: true, ...at('spin') }, 'spin')).toContain('Turns = 3\n');
  expect(expectStop('continue', at('while'), 'while')).toContain('Turns = 4\n');

  expect(expectStop('start', { args: ['thread'], breakpoints: [{ symbol: 'TWorker.Execute' }] }, 'worker')).toContain(
    'thread 2',
  );
  expect(debug('inspect', { show: 'threads' }).text).toMatch(
    /^Thread 1 .* Go .*\nThread 2 .*\(current\): TWorker.Execute/,
  );
  expectValues({ Way: "'thread'" }, { thread: 1 });

  const args = ['echo', 'a b', `it's "q" $HOME \`true\` >out`, '', '*', 'ü'];
  const echoed = debug('start', { args, stdin: 'one\ntwo', breakpoints: [at('orphan')] }).text;
  expect(echoed).toContain(`code 3.\nIt did not stop at:\n1 Paths.pas:${at('orphan').line}\nOutput:\n`);
  expect(echoed).toContain(
    `${args
      .slice(1)
      .map((each) => `<${each}>\n`)
      .join('')}in:one\nin:two\nenv:.\nContent-Length: 2`,
  );
  expect(debug('over').code).toBe('nothing-to-do');
  const flood = debug('start', { args: ['flood'] }).text;
  expect(flood).toMatch(/line 1\n.*bytes cut.*\nline 20000$/s);
  expect(flood.length).toBeLessThan(2200);
  expect(fs.readdirSync(root).sort()).toEqual(['.gdbinit', '.git', ...Object.keys(WAYS)].sort());
});

test('an exception stops the program unless its own code is written to handle it', (context) => {
  needGdb(context);
  const { debug, at, expectStop, expectValues } = debuggerOf(WAYS);
  const first = expectStop('start', { args: ['faults'] }, 'nil');
  expect(first).toMatch(/^Exception EAccessViolation: .*through nil.*Bell = nil/s);
  expect(first).toContain(
    `EConvertError: "x" is an invalid integer, raised at Paths.pas:${at('convert').line}, 3 times`,
  );
  expect(first).toContain('Handled by the program: EDivByZero');
  expect(expectStop('over', { expressions: ['E.ClassName'] }, 'swallowed')).toContain(
    "E.ClassName = 'EAccessViolation'",
  );
  expect(expectStop('continue', {}, 'divide')).toMatch(/^Exception EDivByZero: Division by zero/);
  expect(expectStop('continue', {}, 'range')).toMatch(/^Exception ERangeError: Range check error/);
  expect(expectStop('continue', {}, 'jam')).toMatch(/^Exception EJam: jam 2/);
  expect(debug('continue').text).toContain('gave up: jam 2');
  expect(
    expectStop(
      'start',
      { args: ['faults'], breakpoints: [{ symbol: 'EConvertError', condition: 'Zero = 1' }] },
      'convert',
    ),
  ).toContain('Zero = 1');

  expect(expectStop('start', { args: ['libraries'], breakpoints: ['sort', 'half'].map(at) }, 'sort')).toContain(
    `Paths.pas:${at('half').line} is in an inline routine`,
  );
  expectStop('into', { remove: true }, 'compare');
  const inside = expectStop('continue', at('stepInside'), 'stepInside');
  expect(inside).toContain('Pair = (Bell: TBell; Size: 2)');
  expect(inside).toContain(
    `Handled by the program: EConvertError: "?" is an invalid integer, raised at Paths.pas:${at('inside').line}`,
  );
  expect(expectStop('over', {}, 'stepBack')).toContain('As before: Lines, Pair');
  expectStop('over', {}, 'calledBack');
  expectStop('continue', at('oneLine'), 'oneLine');
  expectStop('over', {}, 'oneLineOwn');
  expectValues({ Total: '2' });
  expectStop('over', {}, 'again');
  expect(expectStop('continue', {}, 'escapes')).toMatch(/^Exception EFOpenError: .*LoadFromFile(?!.*program: EFOpen)/s);
  expectStop('over', {}, 'lastResort');
});

test('a test runner is no handler, a program without SysUtils has run-time errors, and a build can fail', (context) => {
  needGdb(context);
  const bare =
    'program Bare;\n{$R+}{$R *.res}\nvar Few: array[0..1] of Byte; I: Integer;\nbegin\n  I := 2;\n  {=past}Few[I] := 1;\nend.';
  const { debug, expectStop, write } = debuggerOf({
    'Bare.lpi': projectFile('Bare'),
    'Bare.lpr': bare,
    'Checks.lpi': projectFile('Checks'),
    'Checks.lpr': `program Checks;
{$mode objfpc}
uses SysUtils, fpcunit, testregistry, consoletestrunner;
type TSums = class(TTestCase) procedure Bad; published procedure Other; procedure Adds; end;
procedure TSums.Bad; begin StrToInt('x'); end;
procedure TSums.Other; begin Fail('not this one'); end;
procedure TSums.Adds;
begin
  {=expects}AssertException(EConvertError, @Bad);
  {=fails}AssertEquals(5, 2 + 2);
end;
begin
  RegisterTest(TSums);
  TTestRunner.Create(nil).Run;
end.`,
  });
  expect(debug('start').code).toBe('ambiguous');
  expectStop('start', { member: 'Checks', args: ['--suite=TSums.Adds'], breakpoints: [{ symbol: 'Adds' }] }, 'expects');
  expectStop('over', {}, 'fails');
  expect(expectStop('continue', {}, 'fails')).toMatch(/^Exception EAssertionFailedError: expected: <5> but was: <4>/);
  expectStop('start', { member: 'Bare', breakpoints: [{ file: 'Bare.lpr', line: 6, condition: 'I = 2' }] }, 'past');
  expect(expectStop('continue', {}, 'past')).toMatch(/Runtime error 201: Range check error.*I = 2/s);
  write({ 'Bare.lpr': bare.replace('I := 2', 'J := 2') });
  expect(debug('start', { member: 'Bare' }).rows[0]).toMatchObject({ role: 'error', file: 'Bare.lpr', line: 5 });
  expect(debug('continue').code).toBe('nothing-to-do');
});

test("the user's own build is started from launch.json, or attached to", (context) => {
  needGdb(context);
  const launch = `\ufeff{ // Comments and a last comma are allowed.\r
  "configurations": [
    { "name": "Echo", "type": "gdb", "request": "launch", "program": "$\{workspaceFolder}/out/Ways", "args": ["echo", "x y"],
      "environment": [{ "name": "FLAVOUR", "value": "mint" }], "stopAtEntry": true },
    { "name": "Open file", "program": "$\{file}" },
  ] }`;
  const { debug, at, expectStop, expectValues, root } = debuggerOf({
    ...WAYS,
    '.vscode/launch.json': launch,
    'out/.keep': '',
  });
  expect(spawnSync('fpc', ['-gw3', '-O-', '-FEout', 'Ways.lpr'], { cwd: root }).status).toBe(0);
  expect(debug('start', { launch: 'Echo' }).text).toMatch(/ in Ways\nWays.lpr:[56]:/);
  expect(expectStop('continue', at('echoed'), 'echoed')).toContain('<x y>\nenv:mint.');
  expect(debug('start', { launch: 'Open file' }).code).toBe('bad-argument');
  expect(debug('start', { launch: 'Nowhere' }).code).toBe('not-found');

  const { pid } = spawn(path.join(root, 'out', 'Ways'), ['spin'], { stdio: 'ignore' });
  onTestFinished(() => void (stateOf(pid) !== 'ended' && process.kill(pid, 'SIGKILL')));
  const attached = debug('start', { pid, breakpoints: [at('spin')] });
  context.skip(/Operation not permitted/.test(attached.text), 'this system lets no debugger attach');
  expect(attached.rows).toMatchObject([at('spin')]);
  expectValues({ Way: "'spin'" }, { frame: 1 });
  expect(debug('continue', { remove: true, breakpoints: [at('spin')], timeout: 0.1 }).text).toMatch(/^Still running/);
  expect(debug('stop').text).toBe('Detached; the program runs on.');
  expect(stateOf(pid)).toBe('alive');
  expect(debug('start', { pid }).text).toMatch(/^Attached, and paused in .*Spin/);
  expect(debug('stop', { detach: false }).text).toBe('Stopped; the program was ended.');
  expect(stateOf(pid)).toBe('ended');
  expect(debug('start', { pid: process.pid }).code).toBe('not-allowed');
});
