// `debug` finds its adapter, and drives others than gdb. Delphi's is a mock: the real one needs Windows.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { adapterFor, lackOfAdapter } from '../../src/run/debug/adapters.ts';
import { listTools } from '../../src/service/schema/listing.ts';
import { delphiProject, MSBUILDS, project, standInStudio } from '../build/support.ts';
import { connect } from '../support/client.ts';
import { tempFolder, writeFiles } from '../support/folder.ts';
import { jsonLines, workspace } from '../support/pasgraph.ts';
import { debuggerOf, MOCK_ADAPTER, stateOf } from './support.ts';

const TILL = {
  'Till.dpr': `program Till;
uses System.SysUtils;
procedure Sell;
var
  Day, Total: Integer;
  Drawer: TObject;
begin
  {=first}Total := 40;
  for Day := 1 to 3 do
    {=loop}Inc(Total, Day);
  // A number is expected here.
  try StrToInt('x'); except on EConvertError do ; end;
  {=after}Drawer := nil;
  {=fault}Writeln(Drawer.ClassName);
end;
begin
  Sell;
end.`,
  'Win64/Till.exe': '',
  '.vscode/launch.json': JSON.stringify({
    configurations: [
      { name: 'Till', type: 'delphi-win64', request: 'launch', program: 'Win64\\Till.exe', mapFile: 'Till.map' },
      { name: 'Running', type: 'delphi-win64', request: 'attach', processName: 'Till.exe' },
    ],
  }),
};

function requestsOf(root: string, command: string) {
  return jsonLines(fs.readFileSync(path.join(root, '..', 'requests.jsonl'), 'utf8')).filter(
    (each) => each.command === command,
  );
}

test("Delphi's adapter is driven with its documented messages", () => {
  const { debug, at, expectStop, expectValues, root } = debuggerOf(TILL, ['--debugger', MOCK_ADAPTER]);
  expect(debug('start', { launch: 'Till', breakpoints: [{ ...at('loop'), condition: 'Dy = 2' }] }).code).toBe(
    'not-found',
  );
  const start = { launch: 'Till', args: ['a b', 'c"d', 'e'], breakpoints: [{ ...at('loop'), condition: 'Day = 2' }] };
  expect(expectStop('start', start, 'loop')).toContain('From: #1 Till Till.dpr:17\nDay = 2  (0x2)\nTotal = 40');
  expect(requestsOf(root, 'launch').at(-1).args).toMatchObject({
    program: path.join(root, 'Win64', 'Till.exe'),
    mapFile: 'Till.map',
    sourceRoot: root,
    args: ['"a b"', '"c\\"d"', 'e'],
  });
  expect(requestsOf(root, 'setExceptionBreakpoints')).toMatchObject([
    { args: { filters: ['delphi', 'av', 'unhandled'] } },
  ]);
  expectValues({ 'Day = 2': 'True' });
  expect(debug('inspect', { show: 'registers' }).text).toContain('RIP=4096');
  expect(debug('set', { variable: 'total', value: 7 }).text).toBe('total = 7  (0x7) (was 40  (0x28))');
  expect(debug('break', { breakpoints: [{ watch: 'Total' }] }).text).toContain('2 watch Total');
  expect(debug('stop', { detach: true }).code).toBe('bad-argument');
  expect(expectStop('continue', at('after'), 'after')).toContain('Handled by the program: EConvertError: no number');
  expect(expectStop('over', {}, 'fault')).toMatch(/^Exception EAccessViolation: Access violation at \$401000/);
  expect(debug('continue').text).toBe('The program exited with code 217.\nOutput:\ntotal=7');
  // Only for a hover does it call no getter.
  expect(new Set(requestsOf(root, 'evaluate').map(({ args }) => args.context))).toEqual(new Set(['hover']));

  expectStop('start', { launch: 'Running' }, 'loop');
  expect(debug('stop').text).toBe('Detached; the program runs on.');
  expect(requestsOf(root, 'disconnect').at(-1).args).toEqual({ terminateDebuggee: false });
});

test('a Delphi project is built with debug information, and its copy is given to the adapter', (context) => {
  const msbuild = MSBUILDS.find(({ program }) => program)?.program;
  context.skip(!msbuild, 'no MSBuild is installed');
  const settings = 'optimize=$(DCC_Optimize) symbols=$(DCC_RemoteDebug) map=$(DCC_MapFile)';
  const targets = `<WriteLinesToFile File="$(DCC_ExeOutput)/Till.exe" Lines="${settings}"/>`;
  const files = {
    'Till.dpr': TILL['Till.dpr'],
    'Till.dproj': delphiProject('Till.dpr', '<DCC_Optimize>true</DCC_Optimize>'),
  };
  const till = project(files, { env: standInStudio(context, targets, msbuild), words: ['--debugger', MOCK_ADAPTER] });
  const [stop] = till.askAll('debug', [{ action: 'start', breakpoints: [{ file: 'Till.dpr', line: 10 }] }]);
  expect(till.rows(stop), stop.text).toEqual(['stop Till.dpr:10']);
  expect(fs.readFileSync(till.built(/Till\.exe$/)[0], 'utf8').trim()).toBe('optimize=false symbols=true map=3');
  expect(requestsOf(till.root, 'launch')[0].args.program).toMatch(/debug-runs.*Till\.exe$/);
});

test('an adapter that knows no Pascal is asked only for variables, and is ended after idling', async () => {
  const adapter = path.join(tempFolder(), 'c-adapter.mjs');
  fs.symlinkSync(MOCK_ADAPTER, adapter);
  const space = workspace(TILL, ['--debugger', adapter]);
  const { ask } = await connect(space, { env: { PASGRAPH_DEBUG_IDLE: '0.3' } });
  const breakpoints = [{ file: 'Till.dpr', line: 10, condition: '(Day = 2) or (Day in [3..4])', hits: 2 }];
  const { text } = await ask('debug', {
    action: 'start',
    launch: 'Till',
    breakpoints,
    expressions: ['Total div Day = 13', 'Sell(1)'],
  });
  expect(text).toMatch(/Day = 3\n.*Total div Day = 13 = True\nError: Sell\(1\): .*might run code/s);
  const asked = requestsOf(space.root, 'evaluate');
  expect(new Set(asked.map(({ args }) => args.expression))).toEqual(new Set(['Day', 'Total']));
  await expect.poll(() => stateOf(asked[0].pid), { timeout: 20_000 }).toBe('ended');
  expect((await ask('debug', { action: 'over' })).text).toContain('was ended after 0.3 s without a call');
});

test('the first gdb that speaks the protocol is taken, and without one the error says what to install', () => {
  const folder = tempFolder();
  writeFiles(folder, {
    'old/bin/gdb': '',
    'old/share/gdb/python/gdb/types.py': '',
    'new/bin/gdb': '',
    'new/share/gdb/python/gdb/dap/io.py': '',
  });
  const [old, recent] = ['old', 'new'].map((name) => path.join(folder, name, 'bin'));
  for (const bin of [old, recent]) fs.chmodSync(path.join(bin, 'gdb'), 0o755);
  expect(adapterFor('fpc', undefined, { PATH: [old, recent].join(path.delimiter) })).toMatchObject({
    program: path.join(recent, 'gdb'),
  });
  expect(lackOfAdapter(undefined, { PATH: recent })).toBeUndefined();
  const { stdout, stderr } = workspace(TILL).run(['--call', 'debug', 'action=start'], { env: { PATH: old } });
  expect(stdout + stderr).toMatch(/old.bin.gdb does not speak.*install gdb 14.*csm101.*--debugger/);
});

test('a wrong adapter or call is refused with its cause, and a repository cannot name the adapter', () => {
  const { ask, write, root } = workspace({ ...TILL, 'broken.mjs': "console.error('no licence'); process.exit(2);" }, [
    '--debugger',
    'broken.mjs',
  ]);
  const start = { action: 'start', launch: 'Till' };
  expect(ask('debug', start)).toMatchObject({
    code: 'program-failed',
    text: expect.stringContaining('has ended (exit code 2): no licence'),
  });
  for (const input of [
    { action: 'over', pid: 5 },
    { action: 'set', variable: 'A' },
    { ...start, breakpoints: [{ file: 'Till.dpr', row: 1 }] },
  ])
    expect(ask('debug', input).code).toBe('bad-argument');
  fs.rmSync(path.join(root, 'broken.mjs'));
  expect(ask('debug', start).code).toBe('no-program');
  write({ 'pasgraph.json': '{"debugger": "Win64/Till.exe"}' });
  expect(ask('debug', start).code).toBe('bad-setting');
});

test('its entry in the list of tools stays small', () => {
  const { description, inputSchema } = listTools().find(({ name }) => name === 'debug');
  expect(Buffer.byteLength(description + JSON.stringify(inputSchema))).toBeLessThanOrEqual(1300);
});
