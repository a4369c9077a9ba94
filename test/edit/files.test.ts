// Which files may be written, and what stays of them beside their bytes.
import fs from 'node:fs';
import path from 'node:path';
import { expect, type TestContext, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';
import { contents, expectRefused } from './support.ts';

const touch = (file: string) => ({ file, old: 'interface', new: 'interface // touched' });
const needPosix = ({ skip }: TestContext) => skip(process.platform === 'win32', 'needs links and file modes');

test('library, hidden, read-only and outside files are refused, in a dry run too', () => {
  const outside = tempFolder({ 'Far.pas': unit('Far') });
  const space = workspace(
    {
      'App.dpr': `program App; uses Lib, Locked, Far in '${outside}/Far.pas'; begin end.`,
      'lib/Lib.pas': unit('Lib'),
      'lib/Notes.txt': 'interface',
      'Locked.pas': unit('Locked'),
      '.git/config': 'interface',
      'pasgraph.json': '{"$schema": "interface"}',
    },
    ['--light', 'lib'],
  );
  fs.chmodSync(path.join(space.root, 'Locked.pas'), 0o444);
  expectRefused(space, [
    [touch('Lib'), 'library-code', 'library code'],
    [{ ...touch('lib/Notes.txt'), dry_run: true }, 'library-code', 'library code'],
    [{ file: 'lib/New.pas', create: true }, 'library-code', 'library code'],
    [touch('System.SysUtils'), 'library-code', 'library code'],
    [touch('Locked'), 'read-only', 'read-only'],
    [touch('.git/config'), 'withheld', 'hidden'],
    [{ file: '.git/hooks/pre-commit', create: 'text' }, 'protected-file', 'version control'],
    [{ file: '.mcp.json', create: '{}' }, 'protected-file', 'hidden'],
    [touch('pasgraph.json'), 'protected-file', "pasgraph's own"],
    [touch(`${outside}/Far.pas`), 'outside-workspace', 'workspace'],
    [{ file: `${space.root}-2/New.inc`, create: 'text' }, 'outside-workspace', 'outside the workspace'],
  ]);
  expect(contents({ root: outside })).toEqual({ 'Far.pas': unit('Far') });
});

test('a link is followed and stays a link, unless it leads out', (context) => {
  needPosix(context);
  const outside = tempFolder();
  const space = workspace({ 'real/A.txt': 'interface', 'App.dpr': 'program App; begin end.' });
  const at = (name: string) => path.join(space.root, name);
  fs.symlinkSync('real/A.txt', at('Link.txt'));
  fs.linkSync(at('real/A.txt'), at('Hard.txt'));
  fs.symlinkSync(outside, at('out'));
  const [linked, out] = space.askAll([
    ['edit', touch('Link.txt')],
    ['edit', { file: 'out/New.inc', create: 'text' }],
  ]);
  expect(linked.text).toContain('other hard links');
  expect(out.text).toContain('through a link');
  expect(fs.readdirSync(outside)).toEqual([]);
  expect(fs.lstatSync(at('Link.txt')).isSymbolicLink()).toBe(true);
  expect(contents(space)).toMatchObject({ 'real/A.txt': 'interface // touched', 'Hard.txt': 'interface' });

  fs.renameSync(at('real'), path.join(outside, 'real'));
  fs.symlinkSync(path.join(outside, 'real'), at('real'));
  expect(space.ask('undo').text).toContain('outside the workspace');
  expect(contents({ root: outside })).toEqual({ 'real/A.txt': 'interface // touched' });
});

test('a mode goes with its file through an edit, a move and their undo', (context) => {
  needPosix(context);
  const space = workspace({ 'A.pas': unit('A') });
  const modeOf = (name: string) => fs.statSync(path.join(space.root, name)).mode & 0o777;
  fs.chmodSync(path.join(space.root, 'A.pas'), 0o762);
  space.askAll([
    ['edit', touch('A')],
    ['rename', { symbol: 'A', new_name: 'B' }],
  ]);
  expect(modeOf('B.pas')).toBe(0o762);
  space.askAll([['undo'], ['undo']]);
  expect(modeOf('A.pas')).toBe(0o762);
});
