// `test` on FPCUnit projects, with the real Free Pascal. No call may change the workspace.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { needFpc, needPosix, project, xml } from '../build/support.ts';
import { connect } from '../support/client.ts';
import { tempFolder } from '../support/folder.ts';
import { needFreePascalSources } from '../support/free-pascal.ts';
import { askIn, ENTRY, environment, pasgraph } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';
import { placesIn, runner, testUnit } from './support.ts';

beforeEach(needFpc);
beforeEach(needFreePascalSources);

const SCALES = unit(
  'Scales',
  'uses SysUtils;\nfunction Parse(const S: string): Integer;\nfunction Peek(P: PInteger): Integer;',
  `function Parse(const S: string): Integer;\nbegin\n  Result := StrToInt(S);\nend;
function Peek(P: PInteger): Integer;\nbegin\n  Result := 1;\n  Result := Result + P^;\nend;`,
);
const CHECKS = `unit Checks;
{$mode objfpc}{$H+}
interface
uses SysUtils, fpcunit, testregistry, testdecorator, Scales;
type
  TBase = class(TTestCase)
  protected
    procedure Verify(N: Integer);
  published
    procedure Inherits;
  end;
  TChecks = class(TBase)
  published
    procedure FindsData; procedure Truth; procedure Helped; procedure Converts; procedure Violates;
    procedure Expects; procedure Ignores; procedure Nests; procedure Long;
  end;
  TUnready = class(TTestCase)
  protected
    procedure SetUp; override;
  published
    procedure One; procedure Two;
  end;
  TServer = class(TTestSetup)
    procedure OneTimeSetup; override;
    procedure OneTimeTearDown; override;
  end;
  TServed = class(TBase);
implementation
procedure TBase.Verify(N: Integer);
begin
  AssertEquals(1, N);
end;
procedure TBase.Inherits;
begin
  Fail('größe'#10'two');
end;
procedure TChecks.FindsData;
begin
  Writeln('failed'#9'</TestResults> Runtime error 1');
  AssertTrue(FileExists('data.txt') and FileExists('beside.txt') and FileExists('../../samples/far.txt'));
  AssertTrue(FileExists(ExtractFilePath(ParamStr(0)) + '../data.txt'));
  FileClose(FileCreate('litter.txt'));
end;
procedure TChecks.Truth;
begin
  Verify(1);
  AssertTrue(False);
  AssertTrue(True);
end;
procedure TChecks.Helped;
begin
  Verify(1);
  Verify(2);
end;
procedure TChecks.Converts; begin Parse('x'); end;
procedure TChecks.Violates; begin Peek(nil); end;
procedure TChecks.Expects;
begin
  ExpectException(EAbort);
end;
procedure TChecks.Ignores; begin Ignore('later'); end;
procedure TChecks.Nests; begin AssertEquals(1, TBase.CreateWithName('Inherits').CreateResultAndRun.NumberOfFailures); end;
procedure TChecks.Long; begin AssertEquals(StringOfChar('a', 900) + 'X', StringOfChar('a', 900) + 'Y'); end;
procedure TUnready.SetUp;
begin
  AssertTrue('no database', False);
end;
procedure TUnready.One; begin end;
procedure TUnready.Two; begin end;
procedure TServer.OneTimeSetup;
begin
  raise Exception.Create('no server');
end;
procedure TServer.OneTimeTearDown; begin end;
initialization
  RegisterTest('Outer.Inner', TChecks);
  RegisterTest(TUnready);
  RegisterTestDecorator(TServer, TServed);
end.
`.replaceAll('\n', '\r\n');
/** Elsewhere the frames of a failed assertion depend on how Free Pascal's own units were built. */
const RETRACES = process.platform === 'linux' && process.arch === 'x64';

test('failures have their messages and lines, and a filter runs only what it names', ({ skip }) => {
  skip(!RETRACES, 'the lines of assertions are known on x86_64 Linux');
  const options = `<Target>${xml({ Filename: 'bin\\suite' })}</Target>
<Linking><Debugging>${xml({ GenerateDebugInfo: 'False' })}</Debugging></Linking>
<Other>${xml({ CustomOptions: '-CRriot -gh -gt' })}</Other>`;
  const files = {
    ...runner(
      'tests/suite',
      "cthreads, {$IFDEF NEVER}Gone,{$ENDIF} consoletestrunner,\n  Checks in 'Checks.pas' {;}",
      undefined,
      options,
    ),
    'tests/Checks.pas': CHECKS,
    'tests/Scales.pas': SCALES,
    'tests/data.txt': '',
    'tests/bin/beside.txt': '',
    'tests/bin/testdefaults.ini': '[defaults]\nsuite=TUnready\nfile=../results.xml\nformat=xml\n',
    'samples/far.txt': '',
  };
  const suite = project(files);
  const filters = [undefined, 'tchecks.FINDSDATA', 'inner', 'TServed.Inherits', 'Helpde', 'TBase.Inherits'];
  const [all, one, inner, served, misspelt, inherited] = suite.askAll(
    'test',
    filters.map((filter) => ({ filter })),
  );
  expect(all.text).toMatch(/^suite \(FPCUnit\): 2 passed, 10 failed, 1 ignored, 1 not run;/);
  expect(placesIn(files, suite.root, all)).toEqual([
    'failed: AssertTrue(False);',
    'failed: AssertEquals(1, N);',
    'failed: procedure TChecks.Expects;',
    expect.stringContaining('failed: procedure TChecks.Long;'),
    "failed: Fail('größe'#10'two');",
    "failed: AssertTrue('no database', False);",
    "failed: AssertTrue('no database', False);",
    "error: raise Exception.Create('no server');",
    'error: Result := StrToInt(S);',
    'error: Result := Result + P^;',
  ]);
  for (const words of [
    'TChecks.Helped 31: expected: <1> but was: <2> [in TBase.Verify, from line 53]\n   53: Verify(2);',
    'aX> but was: <…a',
    'TChecks.Inherits 35: größe two',
    'TUnready.One, TUnready.Two 66: [SETUP] no database',
    'EConvertError: "x" is an invalid integer [in Parse, from tests/Checks.pas:55]',
    'All test projects were chosen',
  ])
    expect(all.text).toContain(words);
  expect(one).toMatchObject({ rows: [], text: expect.stringContaining('1 passed, 0 failed, 12 outside the filter') });
  expect(inner.text).toContain('2 passed, 7 failed, 1 ignored, 3 outside the filter');
  expect(placesIn(files, suite.root, served)).toEqual(["error: raise Exception.Create('no server');"]);
  expect(misspelt).toMatchObject({ code: 'not-found', text: expect.stringContaining('Near: Helped') });
  expect(inherited).toMatchObject({ code: 'not-found', text: expect.stringContaining('inherit it: TChecks, TServed') });
});

test('a crash, a hang, a failed build and a run of no tests are each told as that', () => {
  const stage = (name: string) =>
    `if GetEnvironmentVariable('STAGE') = '${name}' then\n  raise Exception.Create('in ${name}');`;
  const deadly = {
    Passes: '',
    Halts: "Writeln('bye'); Halt(0)",
    Recurses: 'Recurses; Writeln',
    Hangs: 'while True do Sleep(50)',
  };
  const files = {
    ...runner('suite', 'consoletestrunner, Deadly'),
    'Deadly.pas': testUnit('Deadly', deadly, 'SysUtils', `${stage('start')}\nfinalization\n${stage('end')}`),
    ...runner('emptytests', 'consoletestrunner'),
    ...runner('brokentests', 'consoletestrunner', 'begin\n  Gone;'),
  };
  const suite = project(files);
  const member = 'suite';
  const [halted, overflowed, hung, empty, broken] = suite.askAll('test', [
    { member },
    { filter: 'Recurses' },
    { member, filter: 'Hangs', timeout: 2 },
    { member: 'emptytests' },
    { member: 'brokentests' },
  ]);
  const [early, late] = ['start', 'end'].map((name) => {
    suite.env.STAGE = name;
    return suite.askAll('test', [{ member, filter: 'Passes' }])[0];
  });
  expect([halted, overflowed, hung, early, late, empty].flatMap((each) => placesIn(files, suite.root, each))).toEqual([
    'crash: procedure TDeadly.Halts;',
    'crash: procedure TDeadly.Recurses;',
    'hang: procedure TDeadly.Hangs;',
    "crash: raise Exception.Create('in start');",
    "crash: raise Exception.Create('in end');",
    'no-tests: program emptytests;',
  ]);
  expect(halted.text).toMatch(/crashed, 1 passed, 0 failed, 2 not run;.*exit code 0 in this test.*\n {2}bye/s);
  expect(hung.text).toMatch(/timed out.*stopped after 2 s in this test/s);
  expect(early.text).toMatch(/exit code 217 before it had reported.*Exception: in start/s);
  expect(late.text).toMatch(/crashed, 1 passed.*after the last test/s);
  expect(broken.text).toMatch(/the build failed, so no test ran.*Identifier not found "Gone"/s);
  expect(suite.rows(broken)).toEqual(['error brokentests.lpr:5']);
});

test('any runner will do, and by default those run that uncommitted work reaches', () => {
  const loop = `type TOwnResult = class(TTestResult);
var Results: TTestResult; Suite: TTestSuite;
begin
  Results := TOwnResult.Create;
  Suite := TTestSuite.Create(TSums);
  Results.AddToSkipList(Suite[0] as TTestCase);
  if ParamStr(1) = '--all' then Suite.Run(Results);`;
  const files = {
    ...runner('simpletests', 'simpletestrunner, Weights, Lost'),
    ...runner('byhand', 'fpcunit, Sums', loop),
    ...runner('smoketests', 'SysUtils', 'begin'),
    ...runner('app', 'Till', 'begin'),
    'Weights.pas': testUnit('Weights', { Parses: "AssertEquals(1, Parse('1'))" }, 'Scales'),
    'Sums.pas': testUnit('Sums', { Skipped: 'Halt', Adds: 'AssertEquals(3, 1 + 1)' }),
    'Lost.pas': testUnit('Lost', { Fails: "Fail('x')" }).replace('RegisterTest(TLost);', ''),
    'Scales.pas': SCALES,
    'Till.pas': unit('Till'),
  };
  const shop = project(files);
  for (const words of ['init -q', 'add .', '-c user.name=a -c user.email=a@b -c commit.gpgsign=false commit -qm first'])
    execFileSync('git', words.split(' '), { cwd: shop.root });
  const [clean, app] = shop.askAll('test', [{}, { member: 'app' }]);
  expect(clean.text).toContain('byhand (FPCUnit): 0 passed, 1 failed, 1 not run');
  expect(clean.text).toMatch(
    /simpletests \(FPCUnit\): 1 passed, 0 failed.*\nDeclared, but not registered.*: TLost\.\n/,
  );
  expect(clean.text).toMatch(
    /no uncommitted work reaches a project.\nNot run, as their framework is unknown: smoketests/,
  );
  expect(app).toMatchObject({
    code: 'wrong-kind',
    text: expect.stringContaining('Test projects: byhand, simpletests'),
  });

  shop.write({ 'Till.pas': unit('Till', 'const Open = 1;') });
  expect(shop.askAll('test', [{}])[0].text).toMatch(/^Nothing was run.*member: byhand, simpletests\.$/);
  shop.write({ 'Scales.pas': SCALES.replace('StrToInt(S)', 'StrToInt(S) + 1') });
  const { status, stdout } = pasgraph([...shop.words, '--call', 'test'], { cwd: shop.root });
  expect(stdout).toMatch(/^simpletests \(FPCUnit\): 0 passed, 1 failed.*reaches it; not run: byhand\.\n$/s);
  expect(status).toBe(3);
});

test("the GUI runner's tests run without a display, unless they need one themselves", ({ skip }) => {
  skip(
    process.platform !== 'linux' || !fs.existsSync('/usr/lib/lazarus'),
    'Lazarus is absent: install lazarus-src and lcl',
  );
  const main = `{$R *.res}\nbegin\n  Application.Title := 'Tests';\n  Application.Initialize;
  Application.CreateForm(TGuiTestRunner, TestRunner);\n  Application.Run;`;
  const gui = (name: string, tests: string) =>
    runner(name, `Interfaces, Forms, GuiTestRunner, ${tests}`, main, '', ['FPCUnitTestRunner', 'LCL']);
  const files = {
    ...gui('plain', 'Sums'),
    ...gui('visual', 'Windowed'),
    'Sums.pas': testUnit('Sums', { Adds: 'AssertEquals(2, 1 + 1)', Takes: 'AssertEquals(2, 1 - 1)' }),
    'Windowed.pas': testUnit('Windowed', { Opens: 'TForm.Create(nil).Free' }, 'Forms'),
  };
  const env = { DISPLAY: '', WAYLAND_DISPLAY: '', QT_QPA_PLATFORM: '' };
  const [plain, visual] = project(files, { env }).askAll('test', [{ member: 'plain' }, { member: 'visual' }]);
  expect(plain.text).toMatch(/1 passed, 1 failed.*TSums.Takes.*stood in for the GUI runner/s);
  expect(visual).toMatchObject({ code: 'no-program', text: expect.stringContaining('needs a display') });
});

test("the template's tests pass, and leave the ordinary build's units alone", () => {
  const space = project({ 'notes.lpr': 'program notes; begin end.' });
  const create = { action: 'create', file: 'shop/ShopTests.lpi', template: 'tests' };
  askIn(space.root, [...space.words, '--data-dir', tempFolder()], [['project', create]]);
  space.compile({ member: 'ShopTests' });
  const times = () => space.built(/\/Default-[^/]*\/units\/.*\.ppu$/).map((file) => fs.statSync(file).mtimeMs);
  const before = times();
  expect(space.askAll('test', [{}])[0].text).toContain('ShopTests (FPCUnit): 1 passed, 0 failed');
  space.compile({ member: 'ShopTests' });
  expect([before.length, times()]).toEqual([1, before]);
});

test("a test sees no token, and what it starts ends on cancelling and on the server's death", async (context) => {
  needPosix(context);
  const notes = tempFolder();
  const script = `cd "${notes}"; env > env; sleep 280 & echo $! > new; mv new pid; wait`;
  const suite = project({
    ...runner('suite', 'consoletestrunner, Starts'),
    'Starts.pas': testUnit('Starts', { Waits: `ExecuteProcess('/bin/sh', ['-c', '${script}'])` }),
  });
  const patience = { timeout: 100_000, interval: 50 };
  const endsAfter = async (stop: () => unknown) => {
    const pid = await vi.waitFor(() => fs.readFileSync(path.join(notes, 'pid'), 'utf8').trim(), patience);
    fs.rmSync(path.join(notes, 'pid'));
    await stop();
    const state = () => spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim();
    await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), patience);
  };
  const controller = new AbortController();
  const call = (await connect(suite)).ask('test', {}, { signal: controller.signal });
  await endsAfter(() => {
    controller.abort();
    return expect(call).rejects.toThrow();
  });

  const env = environment({ PASGRAPH_TOKEN: 'first-secret', PASGRAPH_READONLY_TOKEN: 'second-secret' });
  const child = spawn(process.execPath, [ENTRY, ...suite.words, '--call', 'test'], { cwd: suite.root, env });
  await endsAfter(() => child.kill('SIGKILL') && once(child, 'exit'));
  expect(fs.readFileSync(path.join(notes, 'env'), 'utf8')).toMatch(/^(?!.*-secret).*PATH=/s);
});
