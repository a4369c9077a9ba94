import { existsSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Disk } from '../../src/indexer/source/disk.ts';
import { folderWith } from './folder.ts';

const FILES = { 'App/Main.pas': '', 'Lib Dir/Core/Größe.inc': '' };

test.each([
  ['MAIN.PAS', 'App/Main.pas'],
  ['.\\main.pas', 'App/Main.pas'],
  ['..\\lib dir\\CORE//GRÖßE.INC', 'Lib Dir/Core/Größe.inc'],
  ['stale\\..\\Main.pas', 'App/Main.pas'],
])('finds %s', (written, found) => {
  const { at } = folderWith(FILES);
  expect(new Disk().findFile(at('App'), written)).toBe(at(found));
});

test.each(['', '.', '..\\Lib Dir', 'Main.pas\\x', 'Q:\\App\\Main.pas', 'constructor', 'a\0b'])(
  '%j is no file',
  (name) => {
    expect(new Disk().findFile(folderWith(FILES).at('App'), name)).toBeUndefined();
  },
);

test('finds folders and absolute paths', () => {
  const { root, at } = folderWith(FILES);
  const disk = new Disk();
  expect(disk.findFolder(at('App'), '..\\LIB DIR\\core\\')).toBe(at('Lib Dir/Core'));
  expect(disk.findFolder(at('App'), '..')).toBe(root);
  expect(disk.findFolder(at('App'), '')).toBe(at('App'));
  expect(disk.findFolder(at('App'), 'Main.pas')).toBeUndefined();
  expect(disk.findFile(process.cwd(), at('app/MAIN.pas'))).toBe(at('App/Main.pas'));
});

test('prefers the exact spelling, and tries each folder that a name may mean', ({ skip }) => {
  const { root, at } = folderWith({ 'A.pas': '', 'a.pas': '', 'Src/x.pas': '', 'src/y.pas': '' });
  if (existsSync(at('SRC'))) skip();
  const found = ['A.pas', 'a.pas', 'Src/y.pas'].map((name) => new Disk().findFile(root, name));
  expect(found).toEqual(['A.pas', 'a.pas', 'src/y.pas'].map(at));
});

test.skipIf(process.platform === 'win32')('links count as what they lead to, and keep their own path', () => {
  const { root, at, write } = folderWith(FILES);
  symlinkSync(at('Lib Dir'), at('App/Linked'));
  symlinkSync(at('App/Main.pas'), at('App/Alias.pas'));
  symlinkSync(at('Lib Dir/Later.pas'), at('App/Dangling.pas'));
  symlinkSync(at('App/Loop'), at('App/Loop'));
  const disk = new Disk();
  expect(disk.list(at('App'))).toEqual([
    { name: 'Alias.pas', isFolder: false },
    { name: 'Linked', isFolder: true },
    { name: 'Main.pas', isFolder: false },
  ]);
  expect(disk.findFolder(root, 'app/linked/core')).toBe(at('App/Linked/Core'));
  write('Lib Dir/Later.pas', '');
  expect(disk.check().added).toEqual([at('App/Dangling.pas')]);
});
