// Delphi projects, built with the real MSBuild over a stand-in for RAD Studio's targets.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { unit } from '../support/sources.ts';
import { delphiProject, FPC_TARGETS, MSBUILDS, needFpc, printed, project, standInStudio } from './support.ts';

const EVENTS = '<PreBuildEvent>touch before</PreBuildEvent><PostBuildEvent>touch after</PostBuildEvent>';
const SETTINGS = `<DCC_UnitSearchPath>lib;$(DCC_UnitSearchPath)</DCC_UnitSearchPath>${EVENTS}`;
const tax = (value: string) =>
  unit('Tax', 'function Rate: string;', `function Rate: string;\nbegin\n  Result := ${value};\nend;`);
const SHOP = {
  'Shop.dproj': delphiProject('Shop.dpr', `${SETTINGS}<DCC_AdditionalSwitches>-E. -dEXTRA</DCC_AdditionalSwitches>`),
  'Shop.dpr': "program Shop;\nuses Tax, Till in 'forms\\Till.pas';\nbegin\n  Writeln(Rate, Name);\nend.\n",
  'lib/Tax.pas': tax("{$IFDEF CHECKED}'checked'{$ELSE}'fast'{$ENDIF} {$IFDEF LOUD}+ '!'{$ENDIF}"),
  'forms/Till.pas': unit('Till', "const Name = ' till';"),
};

/** Prints what dcc would, and makes the executable unless told not to. */
const replay = (lines: string[], product = true) =>
  lines.map((line) => `<Message Importance="high" Text="${line.replaceAll('"', '&quot;')}"/>`).join('') +
  (product ? '<Touch Files="$(DCC_ExeOutput)/$(MSBuildProjectName).exe" AlwaysCreate="true"/>' : '');

describe.for(MSBUILDS)('$name', ({ name, program }) => {
  test('builds each configuration outside the project, without its events', (context) => {
    needFpc(context);
    context.skip(!program, `${name} is absent`);
    const shop = project(SHOP, { env: standInStudio(context, FPC_TARGETS, program), top: "it's a;b & c, é" });
    const [debug, release] = shop.compileAll([{ run: true }, { run: true, config: 'Release', platform: 'Win64' }]);
    expect(debug.text).toMatch(/^Shop \(Debug, Win32, Delphi 12\): built, 0 errors/);
    expect(release.text).toContain('(Release, Win64, Delphi 12)');
    expect([debug, release].map(printed)).toEqual(['checked till', 'fast till']);
    expect(printed(shop.compile({ run: true }, ['--define', 'LOUD']))).toBe('checked! till');

    shop.write({ 'lib/Tax.pas': tax('Gone') });
    const broken = shop.compile();
    expect(shop.rows(broken)).toEqual(['error lib/Tax.pas:7']);
    expect(broken.text).toMatch(/Rate 7: error.*Gone.*\n +Result := Gone;\n.*PreBuildEvent, PostBuildEvent/);
  });

  test('builds with paths, defines and switches that no command line can hold', (context) => {
    context.skip(!program, `${name} is absent`);
    const many = (start: string) => Array.from({ length: 400 }, (_, i) => `${start}${'x'.repeat(90)}${i}`);
    const [folders, defines, switches] = [many('lib/'), many('D'), many('-dS').join(' ')];
    const settings = `<DCC_UnitSearchPath>${folders.join(';')}</DCC_UnitSearchPath><DCC_Define>${defines.join(';')}</DCC_Define>
<DCC_AdditionalSwitches>-E. ${switches} -I"a b"</DCC_AdditionalSwitches><CmdsFileOutput>Long.cmds</CmdsFileOutput>`;
    const env = standInStudio(
      context,
      `<Error Condition="'$(DCC_ForceExecute)'!='true'" Code="MSB6003" Text="The filename or extension is too long"/>
<WriteLinesToFile File="$(CmdsFileOutput)" Lines="@(Folder);@(Define);$(DCC_AdditionalSwitches)"/>${replay([])}`,
      program,
    );
    const wrapper = path.join(env.BDS, '../msbuild');
    fs.writeFileSync(wrapper, fs.readFileSync(wrapper, 'utf8').replace('exec', 'echo "$@" >"$0.arguments"\nexec'));
    const files = { 'Long.dproj': delphiProject('Long.dpr', settings), 'Long.dpr': 'program Long; begin end.' };
    const long = project(files, { env });
    expect(long.compile({}, ['--define', 'LOUD']).text).toContain('built, 0 errors');
    const passed = fs.readFileSync(long.built(/\.cmds$/)[0], 'utf8').split(/\r?\n/);
    expect(passed).toEqual(expect.arrayContaining([...folders, ...defines, 'LOUD', `${switches} -I"a b"`]));
    expect(fs.statSync(`${wrapper}.arguments`).size).toBeLessThan(8000);
  });

  test("does not run the project's own targets, nor those that it imports", (context) => {
    needFpc(context);
    context.skip(!program, `${name} is absent`);
    const target = (attributes: string) =>
      `<Target ${attributes}><Touch Files="$(MSBuildProjectDirectory)/ran" AlwaysCreate="true"/></Target>`;
    const shop = project(
      {
        ...SHOP,
        'Shop.dproj': delphiProject('Shop.dpr', SETTINGS, '<Import Project="more.targets"/>'),
        'more.targets': `<Project xmlns="http://schemas.microsoft.com/developer/msbuild/2003">${target('Name="PreBuildEvent"')}${target('Name="Ship" AfterTargets="Make"')}</Project>`,
      },
      { env: standInStudio(context, FPC_TARGETS, program) },
    );
    expect(printed(shop.compile({ run: true }))).toBe('checked till');
    shop.write({ 'Shop.dpr': SHOP['Shop.dpr'].replace('Name)', 'Gone)') });
    expect(shop.compile().rows).toMatchObject([{ file: path.join(shop.root, 'Shop.dpr'), line: 4, column: 17 }]);
  });
});

test('builds code, a unit and a program without a .dproj, where the targets are in bin', (context) => {
  needFpc(context);
  const files = {
    ...SHOP,
    'old/Old.dpr': "program Old;\n{$R *.res}\nbegin Writeln({$IFDEF ANCIENT}'old'{$ENDIF}) end.",
    'old/Old.dof': '[Directories]\r\nConditionals=ANCIENT\r\n',
  };
  const shop = project(files, { env: standInStudio(context, FPC_TARGETS, undefined, 'bin') });
  const [code, wrong, alone, old, none, absent] = shop.compileAll([
    { code: 'uses Tax, Till;\nWriteln(Rate, Name)', run: true },
    { code: 'unit Try1;\ninterface\nconst A = B;\nimplementation\nend.', member: 'Shop' },
    { file: 'Tax' },
    { member: 'Old', run: true },
    { code: "Writeln({$IFDEF CHECKED}'member'{$ELSE}'none'{$ENDIF})", member: 'none', run: true },
    { code: 'Writeln', studio: '22.0' },
  ]);
  expect([code, old, none].map(printed)).toEqual(['checked till', 'old', 'none']);
  expect(none.text).toContain('Delphi 12');
  expect(wrong.text).toContain('code\n 3: error');
  expect(alone.text).toMatch(/^lib\/Tax.pas \(settings of Shop.*built, 0 errors; [\d.]+ s$/);
  expect(absent).toMatchObject({ code: 'no-program', text: expect.stringMatching(/22.0 is not installed.*23.0/) });
});

test("the first build starts from copies of the developer's units, and later ones drop those that changed", (context) => {
  const files = {
    ...SHOP,
    'Win32/Debug/Tax.dcu': 'debug',
    'Win32/Debug/Till.dcu': 'debug',
    'Win32/Release/Tax.dcu': 'release',
  };
  const shop = project(files, { env: standInStudio(context, replay([])) });
  const original = path.join(shop.root, 'Win32/Debug/Tax.dcu');
  fs.utimesSync(original, 1e9, 1e9);
  shop.compile();
  const copies = () =>
    shop
      .built(/\.dcu$/)
      .map((file) => `${path.basename(file)} ${fs.readFileSync(file)}`)
      .sort();
  expect(copies()).toEqual(['Tax.dcu debug', 'Till.dcu debug']);
  expect(fs.statSync(shop.built(/Tax\.dcu$/)[0]).mtimeMs).toBe(1e12);
  shop.write({ 'lib/Tax.pas': tax("''") });
  shop.compile();
  expect(copies()).toEqual(['Till.dcu debug']);
});

test('reads a German compiler by its codes, and repeats no warning', (context) => {
  const lines = [
    "lib\\TAX.pas(7) Warnung: W1035 Rückgabewert der Funktion 'Rate' könnte undefiniert sein",
    "forms\\Till.pas(3) Hinweis: H2164 Variable 'Name' wurde deklariert, aber nicht verwendet",
  ];
  const shop = project(SHOP, { env: standInStudio(context, replay(lines)) });
  const [first, second] = shop.compileAll([{}, {}]);
  expect(shop.rows(first)).toEqual(['warning lib/Tax.pas:7', 'hint forms/Till.pas:3']);
  expect(first.rows[1].column).toBe(7);
  expect(first.text).toContain('Rate 7: warning W1035: Rückgabewert');
  expect(second.text).toMatch(/built, 0 errors, 2 earlier/);
});

test('finds the file of a message whose path dcc has cut', (context) => {
  const deep = `${'long-folder-name/'.repeat(7)}OrdersAndInvoices.pas`;
  const files = {
    'A.dproj': delphiProject('A.dpr'),
    'A.dpr': `program A; uses OrdersAndInvoices in '${deep}'; begin end.`,
    [deep]: unit('OrdersAndInvoices'),
  };
  const line = `${deep.replaceAll('/', '\\').slice(0, 128)} Error: E2003 Undeclared identifier: 'X'`;
  const app = project(files, { env: standInStudio(context, replay([line])) });
  expect(app.rows(app.compile())).toEqual([`error ${deep}:1`]);
});

test.for([
  ['says so', ['This version of the product does not support command line compiling.']],
  ['speaks another language', ['Diese Produktversion unterstützt kein Compilieren über die Befehlszeile.']],
] as const)('the Community Edition is no success, when it %s', ([, lines], context) => {
  const answer = project(SHOP, { env: standInStudio(context, replay([...lines], false)) }).compile();
  expect(answer).toMatchObject({
    code: 'program-failed',
    text: expect.stringMatching(/Nothing was built.*Community Edition.*diagnostics/),
  });
});

test.for(MSBUILDS)(
  "packages and a group's dependencies are built first, and their .dcp files are on the path: $name",
  ({ name, program }, context) => {
    context.skip(!program, `${name} is absent`);
    const files = {
      'All.groupproj': `<Project><ItemGroup><Projects Include="App.dproj"><Dependencies>Tool.dproj</Dependencies></Projects>
<Projects Include="Tool.dproj"/><Projects Include="Ui.dproj"/><Projects Include="Core.dproj"/></ItemGroup></Project>`,
      'App.dproj': delphiProject('App.dpr', '<UsePackages>true</UsePackages><DCC_UsePackage>rtl;Ui</DCC_UsePackage>'),
      'App.dpr': 'program App; begin end.',
      'Tool.dproj': delphiProject('Tool.dpr'),
      'Tool.dpr': 'program Tool; begin end.',
      'Ui.dproj': delphiProject('Ui.dpk'),
      'Ui.dpk': 'package Ui; requires rtl, Core; end.',
      'Core.dproj': delphiProject('Core.dpk'),
      'Core.dpk': 'package Core; requires rtl; end.',
    };
    const tasks = `<Touch Files="$(DCC_DcpOutput)/$(MSBuildProjectName).dcp" AlwaysCreate="true"/>
<WriteLinesToFile File="$(DCC_DcuOutput)/path.txt" Lines="@(Folder)"/>${replay([])}`;
    const group = project(files, { env: standInStudio(context, tasks, program) });
    const { text } = group.compile({ member: 'App' });
    expect([...text.matchAll(/^(\w+) \(.*: built/gm)].map((match) => match[1])).toEqual(['Core', 'Ui', 'Tool', 'App']);
    const [first] = fs.readFileSync(group.built(/^Ui-.*path\.txt$/)[0], 'utf8').split(/\r?\n/);
    expect(fs.readdirSync(first)).toEqual(['Core.dcp']);
  },
);

test('a Delphi 2007 project is built with its settings and with unit scopes, and targets in a .deployproj are not', (context) => {
  const files = {
    'Old.dproj': `<Project><PropertyGroup><Configuration Condition="'$(Configuration)'==''">Debug</Configuration>
<Platform Condition="'$(Platform)'==''">AnyCPU</Platform><MainSource>Old.dpr</MainSource></PropertyGroup>
<PropertyGroup Condition="'$(Configuration)|$(Platform)'=='Release|AnyCPU'"><DCC_Define>FAST</DCC_Define></PropertyGroup>
<Import Project="$(MSBuildBinPath)\\Borland.Delphi.Targets"/></Project>`,
    'Old.dpr': 'program Old; begin end.',
    'New.dproj': delphiProject('New.dpr', '', '<Import Project="$(MSBuildProjectName).deployproj"/>'),
    'New.deployproj':
      '<Project><Target Name="PreBuildEvent"><Touch Files="ran" AlwaysCreate="true"/></Target></Project>',
    'New.dpr': 'program New; begin end.',
  };
  const tasks = `<WriteLinesToFile File="$(DCC_DcuOutput)/seen.txt" Lines="$(Platform);$(DCC_Define);$(DCC_Namespace)"/>${replay([])}`;
  const both = project(files, { env: standInStudio(context, tasks) });
  const [old, recent, foreign] = both.compileAll([
    { member: 'Old', config: 'Release' },
    { member: 'New' },
    { member: 'New', platform: 'i386-linux' },
  ]);
  for (const { text } of [old, recent]) expect(text).toContain('built, 0 errors');
  expect(fs.readFileSync(both.built(/^Old-.*seen\.txt$/)[0], 'utf8')).toMatch(/^Win32\nFAST\n.*^system$/ms);
  expect(foreign).toMatchObject({ code: 'bad-argument', text: expect.stringContaining('no platform i386-linux') });
});

test("a failure of MSBuild's own is shown", (context) => {
  const answer = project(SHOP, { env: standInStudio(context, '<NoSuchTask/>') }).compile();
  expect(answer.text).toMatch(/failed.*NoSuchTask/s);
});

test('without a compiler, the answer says so and names diagnostics', () => {
  const env = { PATH: '', FPCDIR: 'none', LAZARUSDIR: 'none' };
  const mixed = project({ ...SHOP, 'tool.lpr': 'program tool; begin end.' }, { env });
  for (const answer of mixed.compileAll([
    { member: 'tool' },
    ...(process.platform === 'win32' ? [] : [{ member: 'Shop' }, { code: 'Writeln' }]),
  ]))
    expect(answer).toMatchObject({
      code: 'no-program',
      text: expect.stringMatching(/No compiler is installed.*diagnostics/),
    });
});
