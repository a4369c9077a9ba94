// What is done again after an edit or a restart, and what is not.
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workspace } from '../support/pasgraph.ts';
import { DOORBELL, dproj, unit } from '../support/sources.ts';
import { callsOf, open, workOfBinding } from './open.ts';

const BELL = DOORBELL['lib/Bell.pas'];

async function boundDoorbell() {
  const files = workspace({ ...DOORBELL, 'Mat.pas': unit('Mat', 'const Size = 1;') });
  const opened = open(files);
  expect((await workOfBinding(opened)).bound).toBe(4);
  return { files, opened };
}

test('without a change nothing is done, nor after a restart', async () => {
  const { files, opened } = await boundDoorbell();
  expect(await workOfBinding(opened)).toEqual({ preprocessed: 0, bound: 0 });
  await opened.close();
  const restarted = open(files);
  expect(await callsOf(restarted, 'Ring')).toEqual(['Door.pas:5']);
  expect(restarted.work).toEqual({ graphs: 0, preprocessed: 0, summarized: 0, bound: 0, checked: 0 });
});

test('a file saved with the same bytes costs nothing', async () => {
  const { files, opened } = await boundDoorbell();
  files.write({ 'lib/Bell.pas': BELL });
  expect(await workOfBinding(opened)).toEqual({ preprocessed: 0, bound: 0 });
});

test('an edit of a body binds that unit alone', async () => {
  const { files, opened } = await boundDoorbell();
  files.write({ 'lib/Bell.pas': BELL.replace('begin end;', 'begin Ring; end;') });
  expect(await workOfBinding(opened)).toEqual({ preprocessed: 1, bound: 1 });
  expect(await callsOf(opened, 'Ring')).toEqual(['Door.pas:5', 'Bell.pas:5']);
});

test("a comment in an interface binds none of the unit's users", async () => {
  const { files, opened } = await boundDoorbell();
  files.write({ 'lib/Bell.pas': BELL.replace('interface', 'interface\n// Rings once.\n') });
  expect(await workOfBinding(opened)).toEqual({ preprocessed: 1, bound: 1 });
  expect(await callsOf(opened, 'Ring')).toEqual(['Door.pas:5']);
});

test('an edit of an interface binds the users that spell what changed, and no other unit', async () => {
  const { files, opened } = await boundDoorbell();
  files.write({ 'lib/Bell.pas': BELL.replaceAll('Ring', 'Chime') });
  expect(await workOfBinding(opened)).toEqual({ preprocessed: 1, bound: 2 });
  expect(await callsOf(opened, 'Chime')).toEqual([]);
});

test('projects share the binding of a unit that spells nothing in which their imports differ', async () => {
  const files = workspace({
    ...DOORBELL,
    'lib/Bell.pas': unit(
      'Bell',
      'procedure Ring; {$IFDEF LOUD}const Volume = 9;{$ENDIF}',
      'procedure Ring; begin end;',
    ),
    'Loud.dproj': dproj('Loud.dpr', { DCC_UnitSearchPath: 'lib', DCC_Define: 'LOUD' }),
    'Loud.dpr': 'program Loud; uses Door; begin end.',
  });
  const opened = open(files);
  // The two programs, Bell for each of them, and Door.
  expect((await workOfBinding(opened)).bound).toBe(5);
  expect(await callsOf(opened, 'Ring')).toEqual(['Door.pas:5', 'Door.pas:5']);
});

test('an interface edit on the disk takes over the units of an overlay that had the same text, and of no other', async () => {
  const { files, opened } = await boundDoorbell();
  const withConstant = (name: string) => BELL.replace('procedure Ring;', `const ${name} = 1; procedure Ring;`);
  const sharesUnits = async (tried: string, written: string) => {
    const overlay = new Map([[path.join(files.root, 'lib', 'Bell.pas'), withConstant(tried)]]);
    const overlaid = await opened.ask((index) => index.withOverlay(overlay));
    files.write({ 'lib/Bell.pas': withConstant(written) });
    return opened.ask((index) => index.units.all === overlaid.units.all);
  };
  expect([await sharesUnits('Low', 'Low'), await sharesUnits('Middle', 'High')]).toEqual([true, false]);
});

test('an edit made while nothing ran is seen, and costs no more', async () => {
  const { files, opened } = await boundDoorbell();
  await opened.close();
  files.write({ 'Door.pas': DOORBELL['Door.pas'].replace('begin Ring;', 'begin\nRing;') });
  const restarted = open(files);
  expect(await workOfBinding(restarted)).toEqual({ preprocessed: 1, bound: 1 });
  expect(await callsOf(restarted, 'Ring')).toEqual(['Door.pas:6']);
});

test.each(['false', 'true'])('a warm workspace binds unasked, also after edits (polling: %s)', async (polling) => {
  vi.stubEnv('CHOKIDAR_USEPOLLING', polling).stubEnv('CHOKIDAR_INTERVAL', '50');
  onTestFinished(() => void vi.unstubAllEnvs());
  const files = workspace(DOORBELL);
  const opened = open(files);
  const bound = () => opened.work.bound;
  opened.keepWarm();
  await expect.poll(bound, { timeout: 60_000 }).toBe(3);
  // The watcher starts after the first answer.
  await opened.ask(() => undefined);
  for (const [calls, count] of [
    ['Ring;', 4],
    ['Ring; Ring;', 5],
  ] as const) {
    files.write({ 'lib/Bell.pas': BELL.replace('begin end;', `begin ${calls} end;`) });
    await expect.poll(bound, { timeout: 60_000 }).toBe(count);
  }
});

test('the symbols of outdated interfaces are let go, but not under a call that holds them', async () => {
  const version = (n: number) => unit('Large', `const Text${n} = ${`'${'x'.repeat(200)}' + `.repeat(2000)}'';`);
  const files = workspace({ ...DOORBELL, 'Large.pas': version(0) });
  const opened = open(files);
  const symbolsOf = (index, name) =>
    index.semantics.moduleOf(index.units.all.find((one) => one.name === name).interface).symbols;
  const first = await opened.ask(async (index) => {
    const bell = symbolsOf(index, 'Bell');
    expect(await opened.ask((later) => symbolsOf(later, 'Bell'))).toBe(bell);
    for (let n = 1; n <= 4; n++) {
      files.write({ 'Large.pas': version(n) });
      await opened.ask((later) => symbolsOf(later, 'Large'));
    }
    expect(symbolsOf(index, 'Bell')).toBe(bell);
    return bell;
  });
  expect(Object.is(await opened.ask((index) => symbolsOf(index, 'Bell')), first)).toBe(false);
});
