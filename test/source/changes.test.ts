import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_ENCODING } from '../../src/base/encoding/encoding.ts';
import { Disk } from '../../src/indexer/source/disk.ts';
import { folderWith } from './folder.ts';

beforeEach(() => {
  vi.spyOn(fs, 'statSync');
  vi.spyOn(fs, 'readFileSync');
  // The sources import these by name.
  syncBuiltinESMExports();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

const NOTHING = { files: [], added: [], removed: [] };
const letStampsAge = () => vi.setSystemTime(Date.now() + 10_000);
const reads = () => vi.mocked(fs.readFileSync).mock.calls.length;

test('a file is reported once, and only when its content differs', () => {
  const { at, write } = folderWith({ 'a.pas': 'one', 'b.pas': 'same', 'c.pas': 'doomed' });
  const disk = new Disk();
  const [before] = ['a.pas', 'b.pas', 'c.pas'].map((name) => disk.hashOf(at(name)));
  write('a.pas', 'two');
  write('b.pas', 'same');
  fs.rmSync(at('c.pas'));
  expect(disk.check().files).toEqual([at('a.pas'), at('c.pas')]);
  expect(disk.check()).toEqual(NOTHING);
  expect(disk.hashOf(at('a.pas'))).not.toBe(before);
  expect(disk.readText(at('a.pas'), DEFAULT_ENCODING).text).toBe('two');
  expect(disk.hashOf(at('c.pas'))).toBeUndefined();
});

test('changes within one clock tick are caught', () => {
  const { root, at, write } = folderWith({ 'a.pas': 'one' });
  const frozen = new Map([root, at('a.pas')].map((path) => [path, fs.statSync(path)]));
  vi.mocked(fs.statSync).mockImplementation((path) => frozen.get(path));
  const disk = new Disk();
  disk.hashOf(at('a.pas'));
  disk.list(root);
  write('a.pas', 'two');
  write('b.pas', '');
  letStampsAge();
  expect(disk.check()).toEqual({ files: [at('a.pas')], added: [at('b.pas')], removed: [] });
});

test('a read that finds other content than was hashed is reported, even if the old content comes back', () => {
  const { at, write } = folderWith({ 'a.pas': 'one' });
  const disk = new Disk();
  disk.hashOf(at('a.pas'));
  write('a.pas', 'longer');
  expect(disk.readText(at('a.pas'), DEFAULT_ENCODING).text).toBe('longer');
  write('a.pas', 'one');
  expect(disk.check().files).toEqual([at('a.pas')]);
});

test('what was missed is reported when it appears', () => {
  const { root, at, write } = folderWith();
  const disk = new Disk();
  expect(disk.findFile(root, 'inc\\opts.inc')).toBeUndefined();
  expect(disk.list(at('deep/er'))).toEqual([]);
  expect(disk.hashOf(at('cfg/x.cfg'))).toBeUndefined();
  for (const name of ['Inc/Opts.inc', 'deep/er/a.pas', 'cfg/x.cfg']) write(name, '');
  expect(disk.check().added.sort()).toEqual(['Inc', 'cfg/x.cfg', 'deep/er', 'deep/er/a.pas'].map(at));
  expect(disk.findFile(root, 'inc\\opts.inc')).toBe(at('Inc/Opts.inc'));
});

test('entries are reported when they come or go, not when they are replaced or lie beside a path', () => {
  const { root, at, write } = folderWith({ 'src/a.pas': '', 'src/b.pas': '' });
  const disk = new Disk();
  disk.findFile(root, 'src/a.pas');
  write('src/a.tmp', '');
  fs.renameSync(at('src/a.tmp'), at('src/a.pas'));
  fs.renameSync(at('src/b.pas'), at('src/c.pas'));
  write('unrelated.txt', '');
  expect(disk.check()).toEqual({ files: [], added: [at('src/c.pas')], removed: [at('src/b.pas')] });
});

test('only stamps that have aged are handed on, and they spare a later process the read', () => {
  const { at, write } = folderWith({ 'a.pas': 'one' });
  const file = at('a.pas');
  const first = new Disk();
  const hash = first.hashOf(file);
  first.readText(file, DEFAULT_ENCODING);
  expect(reads()).toBe(1);
  expect(first.takeNewStamps().size).toBe(0);
  letStampsAge();
  first.check();
  const stamps = first.takeNewStamps();
  expect(first.takeNewStamps().size).toBe(0);

  const before = reads();
  const second = new Disk(() => stamps);
  expect(second.hashOf(file)).toBe(hash);
  expect([first.check(), second.check()]).toEqual([NOTHING, NOTHING]);
  expect(reads()).toBe(before);

  write('a.pas', 'other');
  expect(new Disk(() => stamps).hashOf(file)).not.toBe(hash);
});

test('a file that was locked is tried again although its stamp stays', () => {
  const file = folderWith({ 'a.pas': 'one' }).at('a.pas');
  letStampsAge();
  vi.mocked(fs.readFileSync).mockImplementationOnce(() => {
    throw new Error('EBUSY');
  });
  const disk = new Disk();
  expect(() => disk.readText(file, DEFAULT_ENCODING)).toThrow(/cannot be read: EBUSY/);
  expect(disk.check().files).toEqual([file]);
});

test.skipIf(os.availableParallelism() < 2)(
  'a second thread shares repeated checks, and no change is missed',
  async () => {
    const names = Array.from({ length: 600 }, (_, i) => `${i}.pas`);
    const { at, write } = folderWith(Object.fromEntries(names.map((name) => [name, 'one'])));
    const disk = new Disk();
    onTestFinished(() => disk.forget());
    letStampsAge();
    for (const name of names) disk.hashOf(at(name));
    const pause = new Int32Array(new SharedArrayBuffer(4));
    const stats = vi.mocked(fs.statSync);
    /** Whether the other thread has looked at most of the files. It gets a head start. */
    const isShared = (expected: object) => {
      stats.mockClear().mockImplementationOnce((file) => {
        Atomics.wait(pause, 0, 0, 30);
        return fs.lstatSync(file);
      });
      expect(disk.check()).toEqual({ ...NOTHING, ...expected });
      return stats.mock.calls.length < names.length / 2;
    };
    for (let round = 1, shared = 0; shared < 2; round++) {
      expect(round).toBeLessThan(250);
      const [edited, removed, added] = [names[600 - 2 * round], names[601 - 2 * round], `new${round}.pas`];
      write(edited, 'longer');
      fs.rmSync(at(removed));
      disk.hashOf(at(added));
      write(added, 'new');
      letStampsAge();
      if (isShared({ files: [edited, removed, added].map(at), added: [at(added)] })) shared++;
    }
    // V8 does not count shared memory, so buffers that each check left behind would pile up.
    const made = vi.spyOn(globalThis, 'SharedArrayBuffer');
    for (let round = 1, shared = 0; shared < 5; round++) {
      expect(round).toBeLessThan(250);
      if (isShared({})) shared++;
    }
    expect(made).not.toHaveBeenCalled();
  },
);
