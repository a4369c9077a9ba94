// A load takes the unused built-in units from the store, and must end with the units that a walk gives.
import { isAscii } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Index } from '../../src/indexer/index.ts';
import { cacheFileOf } from '../../src/indexer/store/cache-file.ts';
import type { Snapshot } from '../../src/indexer/workspace/state/snapshot.ts';
import { coldWorkspace, PROJECT_ROOT, workspace } from '../support/pasgraph.ts';
import { dproj, unit } from '../support/sources.ts';
import { open, workOfBinding } from './open.ts';

const LIBRARY = path.join(PROJECT_ROOT, 'library');
const APP = { 'App.dpr': 'program App; uses Bell; begin end.', 'Bell.pas': unit('Bell', 'uses System.Classes;') };
const VCL = { 'App.dproj': dproj('App.dpr', { FrameworkType: 'VCL' }) };
const OLDER = { 'Old.dproj': dproj('Old.dpr', { ProjectVersion: '18.8' }), 'Old.dpr': 'program Old; begin end.' };

const isFromStore = (index: Index) => (index.revision as Snapshot).graph.unwalked.size > 0;
const unitsIn = (index: Index) =>
  index.units.all.map(({ file, standing, encoding, uses, projects, implementation }) => [
    [file, standing, encoding, implementation.key],
    uses.map((use) => [use.name, use.at, use.section, use.file]),
    projects.map(({ name }) => name),
  ]);

test.each([
  ['a plain program', {}, {}, true],
  ['a VCL project', VCL, {}, true],
  ['projects of two releases', OLDER, {}, true],
  ['another code page, and a define that none consults', {}, { encoding: '1251', defines: ['LOUD'] }, true],
  ['a define that one consults', {}, { defines: ['CPU64BITS'] }, false],
  ['real source that some use', { 'rtl/System.Types.pas': unit('System.Types') }, { libraries: ['rtl'] }, false],
])('%s', async (_, more, settings, mayReuse) => {
  const files = workspace(APP);
  files.write(more);
  const load = () => open(files, settings).ask((index) => ({ units: unitsIn(index), reused: isFromStore(index) }));
  const { units, reused } = await load();
  new Database(cacheFileOf(files.cache, files.root)).exec('DELETE FROM snapshots').close();
  expect(await load()).toEqual({ units, reused: false });
  expect(reused).toBe(mayReuse);
});

test('they last through edits, and an edit of one of them is seen', async () => {
  const files = workspace(APP);
  await open(files).ask(async (index) => {
    const using = (name: string) => new Map([[path.join(files.root, 'Bell.pas'), unit('Bell', `uses ${name};`)]]);
    const filesIn = ({ units }: Index) => units.all.map(({ file }) => file);
    const edited = await index.withOverlay(using('Vcl.Forms'));
    const back = await edited.withOverlay(using('System.Classes'));
    expect([isFromStore(back), filesIn(edited), unitsIn(back)]).toEqual([true, filesIn(index), unitsIn(index)]);

    const { file } = index.units.all.find(({ name }) => name === 'Vcl.Forms');
    const typed = await index.withOverlay(new Map([[file, unit('Vcl.Forms', 'const Typed = 1;')]]));
    expect(typed.units.of(file).map((one) => typed.units.compiledText(one))).toEqual([
      expect.stringContaining('Typed'),
    ]);
  });
});

test('they are ASCII, as their scans take for granted', () => {
  const names = fs.readdirSync(LIBRARY, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.pas'));
  expect(names.filter((name) => !isAscii(fs.readFileSync(path.join(LIBRARY, name))))).toEqual([]);
});

test('a new index preprocesses only the few that it uses or that test the release, and knows the others as well', async () => {
  const [cold, seeded] = [coldWorkspace({ ...APP, ...OLDER }), workspace(APP)];
  cold.remove('App.dpr');
  const opened = open(cold);
  const formsIn = (index: Index) =>
    index.units.spelling(['tcustomform']).map((one) => [one.file, one.files, index.units.compiledText(one)]);
  const forms = await opened.ask(formsIn);
  expect(opened.work.preprocessed).toBeLessThan(20);
  expect(forms.map(([file]) => file)).toEqual((await open(seeded).ask(formsIn)).map(([file]) => file));
  expect(forms).toContainEqual([
    expect.stringContaining('Vcl.Forms'),
    [expect.stringContaining(LIBRARY)],
    expect.stringContaining('TCustomForm'),
  ]);
});

test('the cache keeps one that only a project of another release has for a while', async () => {
  const files = coldWorkspace({ ...APP, ...OLDER });
  const opened = open(files);
  await workOfBinding(opened);
  await opened.close();
  files.write({ 'Old.dpr': 'program Old; uses System.IOUtils; begin end.' });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 24 * 3600 * 1000 });
  onTestFinished(() => void vi.useRealTimers());
  const later = open(files);
  await workOfBinding(later);
  files.write(OLDER);
  const textOf = ({ units }: Index) => units.compiledText(units.all.find(({ name }) => name === 'System.IOUtils'));
  let tries = 0;
  expect(await later.ask((index) => [++tries, textOf(index)])).toEqual([1, expect.stringContaining('TPath')]);
});
