// `include` and `exclude`, and what `status` says of the workspace and of one member.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { linesOf, workspace } from '../support/pasgraph.ts';
import { dproj, unit } from '../support/sources.ts';
import { workspace as folder, groupproj } from './workspace.ts';

describe('globs', () => {
  const load = (settings: object) =>
    folder(
      { 'All.groupproj': groupproj('app\\App.dproj', 'tests\\Test.dpr'), 'app/App.dproj': dproj('App.dpr') },
      'app/App.dpr tests/Test.dpr demos/a/DemoA.dpr demos/b/tests/DemoB.dpr x/Old(1)/[v2]/Kept.dpr',
    ).load(settings);

  test.each([
    [{ include: ['app'] }, 'App'],
    [{ include: ['.\\APP\\', 'demos/*/Demo?.dpr'] }, 'App DemoA'],
    [{ include: ['App.dpr'] }, 'App'],
    [{ include: ['*.groupproj'] }, 'App Test'],
    [{ include: ['{app,tests}/**'] }, 'App Test'],
    [{ include: ['x/Old(1)/[v2]'] }, 'Kept'],
    [{ include: ['.'], exclude: ['tests', 'x'] }, 'App DemoA'],
    [{ exclude: ['/tests', 'x/**'] }, 'App DemoA DemoB'],
    [{ include: ['demos'], exclude: ['b'] }, 'DemoA'],
    [{ exclude: ['*.dproj', 'demos'] }, 'Kept Test'],
    [{ exclude: ['App.dpr', 'demos'] }, 'Kept Test'],
    [{ project: 'All.groupproj', exclude: ['tests'] }, 'App'],
    [{ include: ['app'], exclude: ['tests'], also: ['tests/Test.dpr'] }, 'App Test'],
  ])('%j leave %s', (settings, members) => {
    const { names, problems, member } = load(settings);
    expect([names.join(' '), problems]).toEqual([members, []]);
    if (names.includes('App')) expect(path.extname(member('App').projectFile)).toBe('.dproj');
  });

  test('they choose among the copies for Delphi versions before those are folded', () => {
    const { load } = folder({}, 'Delphi11/P.dpk Delphi12/P.dpk');
    expect(load({ include: ['Delphi11'] }).member().compilerName).toBe('Delphi 11');
  });
});

const calls = (name: string) => unit(name, 'uses Bell;', 'initialization Ring;');
const TREE = {
  'app/App.dpr': 'program App; uses Bell; begin Ring; end.',
  'app/Spare.pas': calls('Spare'),
  'app/old/Bell.pas': unit('Bell', 'procedure Ring;'),
  'lib/Bell.pas': unit('Bell', 'procedure Ring; procedure Mute;'),
  'other/Other.pas': calls('Other'),
  'other/Tool.dpr': 'program Tool; uses Bell; begin Ring; end.',
};

test('a narrowed index holds what is included and what that uses, and says so', () => {
  const { askAll } = workspace({ ...TREE, 'pasgraph.json': '{"include":"app","exclude":["old","gone/*"]}' });
  const [definition, references, none, plan, status] = askAll([
    ['definition', { symbol: 'Ring' }],
    ['references', { symbol: 'Ring' }],
    ['references', { symbol: 'Mute' }],
    ['rename_plan', { symbol: 'Ring', new_name: 'Chime' }],
    ['status'],
  ]);
  expect(linesOf(definition)).toEqual(['lib/Bell.pas:3']);
  expect(linesOf(references).sort()).toEqual(['app/App.dpr:1', 'app/Spare.pas:5']);
  expect(none.text).toContain('are not indexed');
  expect(plan.rows.filter(({ role }) => role === 'edit').map(({ file }) => file)).toContain('other/Other.pas');
  expect(status.text).toContain('narrowed by include app and exclude old, gone/*');
  expect(status.text).toMatch(/exclude gone\/\*: it matches no .*\n.*key "exclude" of pasgraph\.json/);
});

test('an include that matches nothing is an error, which names where it was given', () => {
  const { command } = workspace({ ...TREE, 'pasgraph.json': '{"include":["app","ap/*"]}' });
  const [stored, flag] = [command(['--call', 'status']), command(['--include', 'nope', '--call', 'status'])];
  expect([stored.status, flag.status]).toEqual([2, 2]);
  expect(stored.stderr).toMatch(/pasgraph\.json, key "include": .*ap\/\*: it matches no/);
  expect(flag.stderr).toContain('--include nope: it matches no');
  expect(flag.stderr).not.toContain('pasgraph.json');
});

test('a submodule that is not checked out is named', () => {
  const modules = ['empty', 'full'].map((name) => `[submodule "${name}"]\r\n\tpath = lib/${name}\r\n`).join('');
  const { load, at } = folder({ '.gitmodules': modules }, '.git/HEAD App.dpr lib/full/A.pas');
  fs.mkdirSync(at('lib/empty'));
  expect(load().problems).toEqual(['empty-submodule lib/empty']);
});

test('a working folder in another letter case gives every file one spelling', () => {
  const { load, at, write } = folder({}, 'Shop/App.dpr Shop/Lib/Bell.pas');
  write('Shop/App.dproj', dproj('App.dpr', { DCC_UnitSearchPath: at('SHOP/lib') }));
  const { projects, member } = load({ workingFolder: at('shop'), project: 'app.dproj' });
  expect([projects.root, member().unit('Bell').file]).toEqual([at('Shop'), at('Shop/Lib/Bell.pas')]);
});

test("status gives one member's settings, and helps with a wrong name", () => {
  const settings = {
    DCC_Define: 'A;;B;$(DCC_Define)',
    DCC_UnitSearchPath: '..\\LIB;gone;$(NOPE)\\tmp',
    DCC_UnitAlias: 'X=Y',
  };
  const { askAll } = workspace({
    ...TREE,
    'app/App.dproj': dproj('App.dpr', settings),
    'a/Twin.dpr': '',
    'b/Twin.dpr': '',
    'Delphi11/P.dpk': '',
    'Delphi12/P.dpk': '',
  });
  const [byName, byFile, cut, ...refused] = askAll([
    ['status', { member: 'app' }],
    ['status', { member: 'APP\\app.dpr' }],
    ['status', { member: 'App', limit: 1 }],
    ...['Twin', 'Toll', 'Delphi11/P.dpk'].map((member) => ['status', { member }]),
  ]);
  expect(byName.text).toContain(
    'Defines: A;B\nSearch path: ..\\LIB;gone;\\tmp\nFolders not found: gone;\\tmp\nUnit aliases: X=Y',
  );
  expect(byFile.text).toBe(byName.text);
  expect(cut.text).toContain('Defines: A (1 more');
  expect(refused.map(({ code }) => code)).toEqual(['ambiguous', 'not-found', 'not-indexed']);
  expect(refused.map(({ text }) => text)).toEqual([
    expect.stringMatching(/a\/Twin\n b\/Twin/),
    expect.stringMatching(/Near:\n Tool$/),
    expect.stringContaining('--also Delphi11/P.dpk'),
  ]);
});

test('status points at copies of whole trees, until they are excluded', () => {
  const tree = (top: string) => Array.from({ length: 50 }, (_, i) => [`${top}/U${i}.pas`, unit(`U${i}`)]);
  const { ask, write } = workspace(Object.fromEntries([...tree('src'), ...tree('attic/2009/src')]));
  expect(ask('status').text).toMatch(/ambiguous \(2\): attic\/2009 ×50, src ×50\n.*"exclude"/);
  write({ 'pasgraph.json': '{"exclude":"attic"}' });
  const { text } = ask('status');
  expect(text).toContain('Units: 50 own');
  expect(text).not.toContain('ambiguous');
});
