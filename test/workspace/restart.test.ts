// A new process takes the units over from the last one, but only while all that they were made from still holds.
import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import type { WorkspaceSettings } from '../../src/indexer/index.ts';
import { type Call, coldWorkspace, type TestWorkspace, workspace } from '../support/pasgraph.ts';
import { DOORBELL, dproj, unit } from '../support/sources.ts';
import { callsOf, open } from './open.ts';

async function run(files: TestWorkspace, settings: Partial<WorkspaceSettings> = {}) {
  const opened = open(files, settings);
  const calls = (await callsOf(opened, 'Ring')).sort();
  const { graphs } = opened.work;
  await opened.close();
  return { calls, graphs };
}

const QUIET = ['Door.pas:5'];
const LOUD = ['App.dpr:5', 'Door.pas:5'];

test('every tool answers from stored units as it does from new ones', () => {
  const files = coldWorkspace({
    ...DOORBELL,
    'Loud.dproj': dproj('Loud.dpr', { DCC_UnitSearchPath: 'lib;$(Nowhere)', DCC_Define: 'LOUD' }),
    'Loud.dpr': 'program Loud;\nuses Bell, Missing;\nbegin Ring; end.\n',
    'lib/Bell.pas': unit(
      'Bell',
      'procedure Ring; {$IFDEF LOUD}const Volume = 9;{$ENDIF}',
      'procedure Ring; begin end;',
    ),
    'spare/Mat.pas': unit('Mat', 'uses Bell; {$I Gone.inc}', '{$IFDEF NEVER}initialization Ring;{$ENDIF}'),
    'Binary.pas': Buffer.alloc(200, 1),
  });
  const calls: Call[] = [
    ['references', { symbol: 'Ring' }],
    ['unit_deps', { unit: 'Bell' }],
    ['defines', { file: 'Bell.pas', line: 3 }],
    ['find', { query: 'Nothing' }],
    ['rename_plan', { symbol: 'Bell', new_name: 'Gong' }],
    ['lint'],
    ['diagnostics'],
    ['status'],
  ];
  const answers = () => files.askAll(calls).map(({ text }) => text.replace(/pid \d+/, ''));
  expect(answers()).toEqual(answers());
});

test('stored variants follow a file that only they read', () => {
  const files = workspace({
    ...DOORBELL,
    'App.dpr': 'program App;\nuses Bell {$IFDEF LOUD}, Horn{$ENDIF};\nbegin\n  {$IFDEF LOUD}Ring;{$ENDIF}\nend.\n',
    'lib/Horn.pas': unit('Horn', '{$IFDEF LOUD}{$I Tones.inc}{$ENDIF}'),
    'lib/Tones.inc': 'const Tone = 1;',
  });
  const ask = () => files.ask('references', { symbol: 'Bell.Ring' }).text;
  const first = ask();
  expect([first, ask()]).toEqual([expect.stringMatching(/other configurations.*App\.dpr/s), first]);
  files.write({ 'lib/Tones.inc': 'procedure Ring;' });
  expect([ask(), ask()]).toEqual([expect.not.stringContaining('App.dpr'), expect.not.stringContaining('App.dpr')]);
});

test('the variants that a name needs are sought again once a file has changed', () => {
  const app = (branches: string) => `program App;\nuses Bell;\nbegin\n${branches}end.\n`;
  const [loud, late] = ['LOUD', 'LATE'].map((name) => `  {$IFDEF ${name}}Ring;{$ENDIF}\n`);
  const files = workspace({ ...DOORBELL, 'App.dpr': app(loud) });
  const ask = () => /\d+ more in other configurations/.exec(files.ask('references', { symbol: 'Bell.Ring' }).text)?.[0];
  expect([ask(), ask(), ask()]).toEqual(Array(3).fill('1 more in other configurations'));
  files.write({ 'App.dpr': app(loud + late) });
  expect([ask(), ask()]).toEqual(Array(2).fill('2 more in other configurations'));
});

test('what a compiler leaves beside the sources does not make it load again', async () => {
  const files = workspace(DOORBELL);
  expect(await run(files)).toEqual({ calls: QUIET, graphs: 1 });
  files.write({ 'lib/Bell.dcu': 'compiled', 'Door.pas': DOORBELL['Door.pas'] });
  expect(await run(files)).toEqual({ calls: QUIET, graphs: 0 });
});

test('a variable that a project reads does, and no other', async () => {
  const files = workspace({
    ...DOORBELL,
    'App.dproj': dproj('App.dpr', { DCC_UnitSearchPath: 'lib', DCC_Define: '$(BellMode)' }),
  });
  expect(await run(files, { environment: { OTHER: '1' } })).toEqual({ calls: QUIET, graphs: 1 });
  expect(await run(files, { environment: { OTHER: '2' } })).toEqual({ calls: QUIET, graphs: 0 });
  expect(await run(files, { environment: { BELLMODE: 'LOUD' } })).toEqual({ calls: LOUD, graphs: 1 });
  expect(await run(files, { environment: { BELLMODE: 'LOUD' } })).toEqual({ calls: LOUD, graphs: 0 });
  expect(await run(files)).toEqual({ calls: QUIET, graphs: 1 });
});

test('each set of options has its own stored units', async () => {
  const files = workspace(DOORBELL);
  await run(files);
  expect(await run(files, { defines: ['LOUD'] })).toEqual({ calls: LOUD, graphs: 1 });
  expect(await run(files)).toEqual({ calls: QUIET, graphs: 0 });
});

test.each([
  ['a new unit', { 'deep/er/Mat.pas': unit('Mat', 'uses Bell;', 'initialization Ring;') }, [...QUIET, 'Mat.pas:5']],
  ['a project file', { 'App.dproj': dproj('App.dpr', { DCC_UnitSearchPath: 'lib', DCC_Define: 'LOUD' }) }, LOUD],
  ['a write of the same size', { 'Door.pas': DOORBELL['Door.pas'].replace('Ring;', 'Exit;') }, []],
])('%s is seen, before the start or after it', async (_, change, calls) => {
  const [before, after] = [workspace(DOORBELL), workspace(DOORBELL)];
  await run(before);
  before.write(change);
  expect((await run(before)).calls).toEqual(calls);

  await run(after);
  const opened = open(after);
  await callsOf(opened, 'Ring');
  expect(opened.work.graphs).toBe(0);
  after.write(change);
  expect((await callsOf(opened, 'Ring')).sort()).toEqual(calls);
  expect(opened.takeChangedFiles()).toEqual(Object.keys(change).map((name) => path.join(after.root, name)));
});

test('stored units whose other rows are gone are loaded again', async () => {
  const files = workspace(DOORBELL);
  await run(files);
  const name = fs.readdirSync(files.cache).find((one) => one.endsWith('.sqlite')) as string;
  new Database(path.join(files.cache, name)).exec('DELETE FROM scans').close();
  expect(await run(files)).toEqual({ calls: QUIET, graphs: 1 });
});

test('a server builds the graph behind stored units unasked, so that a body edit needs no other', async () => {
  const files = workspace(DOORBELL);
  await run(files);
  const opened = open(files);
  opened.keepWarm();
  const first = await opened.ask(({ units }) => units);
  await expect.poll(async () => (await opened.ask(({ units }) => units)) !== first, { timeout: 100_000 }).toBe(true);
  files.write({ 'Door.pas': DOORBELL['Door.pas'].replace('begin Ring;', 'begin\nRing;') });
  expect([await callsOf(opened, 'Ring'), opened.work.graphs]).toEqual([['Door.pas:6'], 1]);
});
