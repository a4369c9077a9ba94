import { symlinkSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { dproj, groupproj, lpi, workspace } from './workspace.ts';

describe('the root', () => {
  test.each([
    ['the only project above', 'app/App.dpr app/App.dproj other/B.dpr', 'app/src', undefined, 'app'],
    ['the only group', 'g/All.groupproj g/A.dpr g/B.dpr', 'g/src', undefined, 'g'],
    ['the repository, past several projects', 'app/A.dpr app/B.dpr', 'app', undefined, ''],
    ['the folder of pasgraph.json', 'app/pasgraph.json app/src/A.dpr', 'app/src', 'A.dpr', 'app'],
    ["a named project's repository", 'app/A.dpr', 'app', 'A.dpr', ''],
    ['a named folder', 'app/A.dpr', '', 'APP', 'app'],
  ])('is %s', (_, files, from, project, root) => {
    const { load, at, shown } = workspace({ [`${from}/readme`]: '' }, `.git/HEAD ${files}`);
    expect(shown(load({ workingFolder: at(from), project }).projects.root)).toBe(root);
  });

  test('is the working folder outside a repository', () => {
    const { load, at } = workspace({}, 'A.dpr src/U.pas');
    expect(load({ workingFolder: at('src') }).projects.root).toBe(at('src'));
  });

  test('may be a home folder, which is searched only near its top', () => {
    const { load, top } = workspace({}, 'a/Near.dpr a/b/c/d/Far.dpr');
    for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, top);
    const { names, problems } = load();
    vi.unstubAllEnvs();
    expect([names, problems]).toEqual([['Near'], [`partial-search ${top}`]]);
  });
});

describe('members', () => {
  const contains = (...units) =>
    `package P; contains ${units.map((unit) => `${unit} in '..\\${unit}.pas'`).join(', ')}; end.`;

  test.each([
    ['Delphi 2010/P|Delphi XE8/P|Delphi 10.1 Berlin/P|Delphi 10 Seattle/P', 'Delphi 10.1 Berlin/P'],
    ['RAD Studio 10.3/P|RAD Studio 10.4+/P|RAD Studio 10/P', 'RAD Studio 10.4+/P'],
    ['d100/P|d104/P|d120/P|d110/P', 'd120/P'],
    ['d7/P|d12/P|d16/P|d16_x64/P|d10per/P|c6/P', 'd16/P'],
    ['p/P_XE2|p/P_D12Athens|p/P_D11|p/P_2010|p/P_Sydney', 'p/P_D12Athens'],
    ['p/P.XE|p/P.10_2Tokyo|p/P.10Seattle|p/P.2007|p/P', 'p/P.10_2Tokyo'],
    ['p/Core70|p/Core290|p/Core120', 'p/Core290'],
    ['22.0/P|23.0/P|12.0/P', '23.0/P'],
    ['Delphi12/P|Delphi12.1/P|Delphi12.3/P|Delphi11.3/P', 'Delphi12.3/P'],
    ['Delphi12.3/P|Delphi13/P', 'Delphi13/P'],
    ['p/P_D11_1|p/P_D11_3|p/P_D11', 'p/P_D11_3'],
    ['d120/P|d121/P|d123/P', 'd123/P'],
    ['12.1/P|12.2/P', '12.2/P'],
    ['Athens/P|12.1 Athens/P|Delphi 12.2 Athens/P', 'Delphi 12.2 Athens/P'],
    ['Delphi 10.3.3/P|Delphi 10.4/P|Delphi 10.4.1/P|Delphi 10.4.2/P', 'Delphi 10.4.2/P'],
    ['Delphi12.1/P_Athens|Delphi12.3/P_Athens', 'Delphi12.3/P_Athens'],
  ])('%s fold into %s', (copies, newest) => {
    const { load, shown } = workspace(
      Object.fromEntries(copies.split('|').map((name) => [`${name}.dpk`, contains('A')])),
    );
    const { all: members } = load().projects;
    expect(members.map((member) => shown(member.projectFile))).toEqual([`${newest}.dpk`]);
    expect(members[0].foldedCopies).toHaveLength(copies.split('|').length - 1);
  });

  test.each([
    ['Demo1.dpr Demo2.dpr'],
    ['Project6.dpr Project7.dpr'],
    ['d10/Solve.dpr d11/Solve.dpr'],
    ['a/Kit.dpk b/Kit.dpk'],
    ['Delphi12/KitR.dpk Delphi11/KitD.dpk'],
    ['a_b.dpr ab.dpr'],
  ])('%s stay apart', (files) => {
    expect(workspace({}, files).load().names).toHaveLength(2);
  });

  test('numbered packages with different units stay apart', () => {
    expect(workspace({ 'p/Net6.dpk': contains('A'), 'p/Net7.dpk': contains('B') }).load().names).toEqual([
      'Net6',
      'Net7',
    ]);
  });

  test('a main source that a project file names is no member of its own', () => {
    const files = { 'build/Big.dproj': dproj('..\\Main.dpr'), 'laz.lpi': lpi('Other.dpr') };
    expect(workspace(files, 'Main.dpr Other.dpr Cpp.cbproj').load().names).toEqual(['Big', 'laz']);
  });

  test('a group does not bring back a folded copy', () => {
    const files = { 'Old.groupproj': groupproj('Delphi11\\P.dpk') };
    const { all: members } = workspace(files, 'Delphi11/P.dpk Delphi12/P.dpk').load().projects;
    expect(members.map((member) => member.compilerName)).toEqual(['Delphi 12']);
  });

  test('namesakes are told apart', () => {
    const { names } = workspace({}, 'Demo.dpr x/a/Demo.dpr x/b/Demo.dpr y/Two.dpr y/Two.lpr').load();
    expect(names).toEqual(['Demo.dpr', 'Two.dpr', 'Two.lpr', 'a/Demo', 'b/Demo']);
  });

  test('a named project comes alone, with what --also adds', () => {
    const { names, projects } = workspace({}, 'A.dpr B.dpr C.dpr').load({ project: 'A.dpr', also: ['B.dpr'] });
    expect([names, projects.indexesLooseFiles]).toEqual([['A', 'B'], false]);
  });
});

test('the walk leaves out backups, ignored files, worktrees and loops', () => {
  const { load, shown, at, top } = workspace(
    {
      '.gitignore': 'out/\n*.gen.pas\n',
      '.git/info/exclude': 'Mine.pas',
      'src/.gitignore': '!Keep.gen.pas',
      'tree/.git': 'gitdir: /x/.git/worktrees/tree\n',
      'sub/.git': 'gitdir: ../.git/modules/sub\n',
    },
    `A.pas Mine.pas out/B.pas src/C.gen.pas src/Keep.gen.pas src/d.INC src/._A.pas src/__history/A.pas Backup/A.pas
     node_modules/A.pas tree/A.pas sub/e.pp`,
  );
  symlinkSync(top, at('src/loop'), 'junction');
  symlinkSync(at('sub'), at('alias'), 'junction');
  expect(load().projects.pascalFiles().map(shown).sort()).toEqual([
    'A.pas',
    'src/Keep.gen.pas',
    'src/d.INC',
    'sub/e.pp',
  ]);
});

describe('a loose unit', () => {
  test("searches its own folder first, with the nearest project's defines", () => {
    const project = (name) => dproj(`${name}.dpr`, { DCC_Define: name });
    const files = { 'a/A.dproj': project('A'), 'b/B.dproj': project('B') };
    const { loose, member } = workspace(
      files,
      'a/A.dpr b/B.dpr b/Util.pas b/Only.pas b/x/Loose.pas b/x/Util.pas',
    ).load();
    const unit = loose('b/x/Loose.pas');
    expect([unit.defined('A B'), unit.file('Util')]).toEqual(['B', 'b/x/Util.pas']);
    expect(unit.unit('Only')).toBe(member('B').unit('Only'));
  });

  test('gets default options where there is no project', () => {
    const { load, top } = workspace({}, 'A.pas b.pp');
    const { loose, problems } = load();
    expect(problems).toEqual([`no-project ${top}`]);
    expect([loose('A.pas').defined('DCC FPC'), loose('b.pp').defined('DCC FPC')]).toEqual(['DCC', 'FPC']);
    expect(loose('A.pas').unit('Classes').origin).toBe('builtin');
  });
});
