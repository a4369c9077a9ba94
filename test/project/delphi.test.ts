import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { SettingsError } from '../../src/base/errors.ts';
import { Disk } from '../../src/indexer/source/disk.ts';
import { dproj, groupproj, workspace } from './workspace.ts';

const builtin = (unit) => `${unit.origin} ${path.basename(unit.file)}`;

const CONFIGURED = dproj(
  'App.dpr',
  { ProjectVersion: '20.1', FrameworkType: 'VCL', DCC_Define: 'BASE;$(DCC_Define)' },
  `<PropertyGroup>
     <Config Condition="'$(Config)'==''">Debug</Config><Platform Condition="'$(Platform)'==''">Win32</Platform>
   </PropertyGroup>
   <PropertyGroup Condition="'$(Config)'=='Debug'">
     <DCC_Define>SLOW;$(DCC_Define)</DCC_Define><DCC_RangeChecking>true</DCC_RangeChecking>
   </PropertyGroup>
   <PropertyGroup Condition="'$(Config)'=='Release' and '$(Platform)'=='Win64'">
     <DCC_Define>FAST;$(DCC_Define)</DCC_Define><DCC_UnitSearchPath>lib\\$(Platform)</DCC_UnitSearchPath>
   </PropertyGroup>`,
);

describe('options', () => {
  const configured = () => workspace({ 'App.dproj': CONFIGURED }, 'App.dpr Tool.dpr lib/win64/Gear.pas');

  test('come from the default configuration and platform', () => {
    const app = configured()
      .load({ project: 'App.dproj', environment: { PLATFORM: 'MCD' } })
      .member();
    expect(app).toMatchObject({ platform: 'Win32', configuration: 'Debug', compilerName: 'Delphi 12' });
    expect(app.defined('BASE SLOW FAST WIN32 WIN64 VER360 FRAMEWORK_VCL CONSOLE')).toBe(
      'BASE SLOW WIN32 VER360 FRAMEWORK_VCL',
    );
    expect(app.context.switches).toMatchObject({ r: 'on', q: 'off' });
  });

  test('follow the settings, in any letter case', () => {
    const settings = { project: 'app.dpr', config: 'release', platform: 'win64', defines: ['Extra'], studio: '21.0' };
    const app = configured().load(settings).member();
    expect(app).toMatchObject({ platform: 'Win64', configuration: 'Release', compilerName: 'Delphi 10.4' });
    expect(app.defined('SLOW FAST CPUX64 CPUX86 EXTRA VER340')).toBe('FAST CPUX64 EXTRA VER340');
    expect(app.context.compiler).toMatchObject({ pointerSize: 8, extendedSize: 8 });
    expect(app.file('Gear')).toBe('lib/win64/Gear.pas');
  });

  test.each([
    [{ platform: 'Amiga' }, /Amiga.*Win64.*x86_64-linux/],
    [{ config: 'Turbo' }, /Turbo.*Debug, Release/],
    [{ studio: '13.0' }, /13\.0.*23\.0/],
    [{ encoding: 'klingon' }, /klingon.*windows-1250/],
    [{ project: 'Gone.dproj' }, /--project Gone.dproj/],
    [{ project: 'lib/win64/Gear.pas' }, /no project file/],
    [{ also: ['Gone.dpr'] }, /--also Gone.dpr/],
    [{ libraries: ['gone'] }, /--library gone/],
    [{ light: ['gone'] }, /--light gone/],
  ])('%j is refused', (settings, message) => {
    const load = () => configured().load(settings);
    expect(load).toThrow(SettingsError);
    expect(load).toThrow(message);
  });

  test('a configuration that only some members know applies to those', () => {
    const { member, problems } = configured().load({ config: 'Release' });
    expect(member('App').configuration).toBe('Release');
    expect(problems).toEqual(['ignored-setting --config Release']);
  });

  test('Delphi 2007 selects by Configuration and AnyCPU', () => {
    const groups = `<PropertyGroup><Configuration Condition=" '$(Configuration)' == '' ">Debug</Configuration></PropertyGroup>
      <PropertyGroup Condition=" '$(Configuration)|$(Platform)' == 'Release|AnyCPU' "><DCC_Define>LIVE</DCC_Define></PropertyGroup>
      <Import Project="$(MSBuildBinPath)\\Borland.Delphi.Targets"/>`;
    const files = { 'Old.dproj': dproj('Old.dpr', { Platform: 'AnyCPU' }, groups) };
    const { member, problems } = workspace(files, 'Old.dpr').load({ config: 'Release', platform: 'Win32' });
    expect(member().defined('LIVE VER185 VER180 UNICODE')).toBe('LIVE VER185 VER180');
    expect(builtin(member().unit('SysUtils'))).toBe('builtin System.SysUtils.pas');
    expect(problems).toEqual([]);
  });

  test.each([
    [
      'App.dof',
      '[Compiler]\r\nR=1\r\nUnitAliases=Old=New;\r\n[Directories]\r\nSearchPath=$(DELPHI)\\x;my lib\r\nConditionals=A;B',
      '7',
    ],
    ['App.cfg', '-$R+\n-AOld=New\n-U"c:\\gone;my lib" -DA;B', '13'],
    [
      'App.bdsproj',
      `<BorlandProject><Delphi.Personality><Source><Source Name="MainSource">App.dpr</Source></Source>
        <Compiler><Compiler Name="R">1</Compiler><Compiler Name="UnitAliases">Old=New</Compiler></Compiler>
        <Directories><Directories Name="SearchPath">my lib</Directories><Directories Name="Conditionals">A;B</Directories></Directories>
       </Delphi.Personality></BorlandProject>`,
      '2006',
    ],
  ])('come from %s', (name, text, product) => {
    const { member, names, problems } = workspace({ [name]: text, 'my lib/New.pas': '' }, 'App.dpr').load();
    expect([names, problems]).toEqual([['App'], []]);
    expect(member().compilerName).toBe(`Delphi ${product}`);
    expect([member().defined('A B'), member().context.switches.r, member().file('Old')]).toEqual([
      'A B',
      'on',
      'my lib/New.pas',
    ]);
  });

  test('of a .cfg are not split inside quotes, and may have several blanks between them', () => {
    const files = { 'App.cfg': '-CC  -U"lib -old"\t -DA', 'lib -old/Gear.pas': '' };
    const app = workspace(files, 'App.dpr').load().member();
    expect([app.defined('A CONSOLE'), app.file('Gear')]).toEqual(['A CONSOLE', 'lib -old/Gear.pas']);
  });

  test("the code page is the project's, unless the settings give one", () => {
    const { load } = workspace({ 'App.dproj': dproj('App.dpr', { DCC_CodePage: '1251' }) }, 'App.dpr');
    expect(load().member().context.encoding.name).toBe('windows-1251');
    expect(load({ encoding: '1250' }).member().context.encoding.name).toBe('windows-1250');
  });

  test.each([
    ['App', '20.3', '12'],
    ['d37/App', '20.3', '13'],
    ['App_D11Alexandria', '12.0', '11'],
    ['RAD Studio 10.4+/App', '20.1', '12'],
    ['Demo7', '', '13'],
  ])('%s with ProjectVersion %j is for Delphi %s', (name, ProjectVersion, product) => {
    const { load } = workspace({
      [`${name}.dproj`]: dproj('Main.dpr', { ProjectVersion }),
      [`${path.dirname(name)}/Main.dpr`]: '',
    });
    expect(load().member().compilerName).toBe(`Delphi ${product}`);
  });
});

describe('unit lookup', () => {
  test('tries the pinned path, an alias, the name, then each scope', () => {
    const properties = { DCC_UnitSearchPath: 'D:\\x;;FIRST\\;second', DCC_Namespace: 'Acme', DCC_UnitAlias: 'Was=Now' };
    const { load, at } = workspace(
      {
        'App.dproj': dproj('App.dpr', properties, '<ItemGroup><DCCReference Include="far\\LISTED.pas"/></ItemGroup>'),
        'App.dpr':
          "program App; uses {$IFDEF NEVER}Pin in 'second\\Pin.pas',{$ENDIF} Pin in 'far\\pin.pas'; begin end.",
      },
      `far/Pin.pas far/Listed.pas first/Pin.pas second/Pin.pas first/Twice.pas second/Twice.pas first/Now.pas first/Was.pas
       first/Acme.Plain.pas second/Plain.pas first/Acme.Net.Http.pas Beside.pas first/Beside.pas far/Stray.pas second/x.inc`,
    );
    const app = load({ project: 'App.dproj' }).member();
    expect('Pin Listed twice Was Plain Net.Http Beside Stray constructor'.split(' ').map(app.file)).toEqual([
      ...'far/Pin.pas far/Listed.pas first/Twice.pas first/Now.pas second/Plain.pas first/Acme.Net.Http.pas Beside.pas'.split(
        ' ',
      ),
      undefined,
      undefined,
    ]);
    expect(app.context.findUnit('PIN', at('first/Now.pas'))).toBe(
      app.context.findUnit('Pin', at('App.dpr'), 'far\\pin.pas'),
    );
    expect(app.include('X.INC')).toBe('second/x.inc');
  });

  const packages = () =>
    workspace(
      {
        'All.groupproj': groupproj(
          'p\\Core.dproj',
          'p\\Mid.dpk',
          'p\\Top.dpk',
          'a\\Plain.dproj',
          'a\\Linked.dproj',
          'a\\Lean.dpr',
        ),
        'p/Core.dproj': dproj('Core.dpk', { DCC_Define: 'CORE' }),
        'p/Core.dpk': "package Core; requires rtl, Top; contains Nut in '..\\src\\Nut.pas'; end.",
        'p/Mid.dpk': 'package Mid; requires Core; end.',
        'p/Top.dpk': 'package Top; requires Mid; end.',
        'a/Plain.dproj': dproj('Plain.dpr', { DCC_UnitSearchPath: '..\\src', DCC_UsePackage: 'Core' }),
        'a/Linked.dproj': dproj('Linked.dpr', {
          DCC_UnitSearchPath: '..\\src',
          DCC_UsePackage: 'Core',
          UsePackages: true,
        }),
      },
      'src/Nut.pas a/Plain.dpr a/Linked.dpr a/Lean.dpr',
    ).load({ project: 'All.groupproj' });

  test.each([
    ['Top', 'Core', undefined],
    ['Linked', 'Core', undefined],
    ['Plain', 'Plain', undefined],
    ['Lean', 'Core', true],
  ])("%s gets a package's unit as %s compiles it", (user, compiler, guessed) => {
    const { member } = packages();
    expect(member(user).unit('Nut').context).toBe(member(compiler).context);
    expect(member(user).unit('Nut').guessed).toBe(guessed);
  });

  test("prefers a package's unit to an equally near one, but keeps an older compiler's options", () => {
    const files = { 'p/Kit.dpk': "package Kit; contains Bolt in '..\\run\\Bolt.pas'; end." };
    const app = workspace(files, 'demo/App.dpr demo/App.dof archive/Bolt.pas run/Bolt.pas').load().member('App');
    expect(app.file('Bolt')).toBe('run/Bolt.pas');
    expect(app.unit('Bolt').context).toBe(app.context);
  });

  test('takes what is on no path from the workspace, nearest first, and says so', () => {
    const { load, at } = workspace(
      {},
      'new/app/App.dpr new/src/Bolt.pas old/Bolt.pas new/inc/opts.inc old/opts.inc old/SysUtils.pas',
    );
    const { member, projects } = load();
    expect(member().unit('Bolt')).toMatchObject({ file: at('new/src/Bolt.pas'), guessed: true, origin: 'own' });
    expect(member().include('opts.inc')).toBe('new/inc/opts.inc');
    expect([...projects.guessedIncludes]).toEqual([at('new/inc/opts.inc')]);
    expect(member().unit('SysUtils').origin).toBe('builtin');
  });
});

describe('libraries', () => {
  const roots = ({ projects }) => projects.libraryRoots.map((unit) => path.basename(unit.file));

  test("the workspace's sources replace the built-in declarations of a third party, and not those of the RTL", () => {
    const strays = 'old/Classes.pas old/Types.pas old/Vcl.Forms.pas';
    const loaded = workspace({}, `app/App.dpr kit/DUnitX.TestFramework.pas kit/IdHTTP.pas ${strays}`).load();
    const { unit } = loaded.member();
    for (const name of ['DUnitX.TestFramework', 'IdHTTP']) {
      expect(unit(name)).toMatchObject({ origin: 'own', guessed: true });
      expect(roots(loaded)).not.toContain(`${name}.pas`);
    }
    for (const name of ['Classes', 'Types', 'Vcl.Forms', 'IdURI']) expect(unit(name).origin).toBe('builtin');
  });

  test("RAD Studio's sources replace the built-in declarations and set the version", () => {
    const { load, at } = workspace(
      { 'w/App.dproj': dproj('App.dpr', { ProjectVersion: '20.1' }) },
      'w/App.dpr 21.0/source/rtl/sys/System.SysUtils.pas 21.0/source/rtl/inc/Deep.inc',
    );
    const loaded = load({ workingFolder: at('w'), environment: { BDS: at('21.0') } });
    const { file, origin, context } = loaded.member().unit('SysUtils');
    expect([file, origin]).toEqual([at('21.0/source/rtl/sys/System.SysUtils.pas'), 'library']);
    expect(context.findInclude('deep.inc', file)).toBe(at('21.0/source/rtl/inc/Deep.inc'));
    expect(loaded.member().compilerName).toBe('Delphi 10.4');
    expect(loaded.member().unit('Classes').context.findUnit('System.SysUtils', '').file).toBe(file);
    expect(roots(loaded)).toContain('System.Classes.pas');
    expect(roots(loaded)).not.toContain('System.SysUtils.pas');
  });

  test("an installed RAD Studio adds the IDE's library path", () => {
    const options = `<Project><PropertyGroup Condition="'$(Platform)'=='Win32'">
      <DelphiLibraryPath>$(BDS)\\extras</DelphiLibraryPath></PropertyGroup></Project>`;
    const { load, at } = workspace(
      { 'data/Embarcadero/BDS/22.0/EnvOptions.proj': options },
      'w/App.dpr pf/Embarcadero/Studio/22.0/source/System.pas pf/Embarcadero/Studio/22.0/extras/Kit.pas pf/Embarcadero/Studio/23.0/left',
    );
    const app = load({
      workingFolder: at('w'),
      environment: { 'ProgramFiles(x86)': at('pf'), APPDATA: at('data') },
    }).member();
    expect([app.file('System'), app.unit('Kit').origin]).toEqual([
      'pf/Embarcadero/Studio/22.0/source/System.pas',
      'library',
    ]);
  });

  test('a library from before unit scopes also serves the built-in units', () => {
    const { load, at } = workspace({}, 'App.dpr rtl/SysUtils.pas');
    expect(
      load({ libraries: ['rtl'] })
        .member()
        .unit('System.SysUtils').file,
    ).toBe(at('rtl/SysUtils.pas'));
  });

  test('files under --light and --library are library however they are reached', () => {
    const { load } = workspace(
      { 'App.dproj': dproj('App.dpr', { DCC_UnitSearchPath: 'vendor;kit' }) },
      'App.dpr vendor/V.pas kit/K.pas kit/deep/D.pas',
    );
    const app = load({ light: ['vendor'], libraries: ['kit'] }).member();
    expect(['V', 'K', 'D'].map((name) => app.unit(name).origin)).toEqual(['library', 'library', 'library']);
  });

  test('members share the built-in units', () => {
    const { member } = workspace({ 'A.dproj': dproj('A.dpr', { DCC_Define: 'X' }) }, 'A.dpr B.dpr').load();
    expect(member('A').unit('SysUtils')).toBe(member('B').unit('System.SysUtils'));
  });

  test('with no project, those of --library are indexed too', () => {
    const loaded = workspace({}, 'kit/K.pas').load({ libraries: ['kit'] });
    expect(roots(loaded)).toEqual(expect.arrayContaining(['K.pas', 'System.pas']));
  });
});

test('faults in project files are reported, and the rest loads', () => {
  const imports = '<Import Project="loop.optset"/><Import Project="gone.optset"/><Import Project="$(BDS)\\x.proj"/>';
  const { member, names, problems, projects } = workspace(
    {
      'All.groupproj': groupproj(
        'Torn.dproj',
        'Gone.dproj',
        'Cpp.cbproj',
        'Empty.dproj',
        'Vague.dproj',
        'All.groupproj',
      ),
      'Torn.dproj': '<Project><PropertyGroup>',
      'Empty.dproj': dproj('Nothing.dpr'),
      'Vague.dproj': dproj(
        'Vague.dpr',
        { DCC_UnitSearchPath: '$(KIT)\\a;$(BDSLIB);stale;src;$(DCC_UnitSearchPath)' },
        imports,
      ),
      'loop.optset': '<Project><Import Project="Vague.dproj"/></Project>',
    },
    'Torn.dpr Vague.dpr src/Here.pas',
  ).load({ project: 'All.groupproj' });
  expect(names).toEqual(['Torn', 'Vague']);
  expect(member('Vague').file('Here')).toBe('src/Here.pas');
  expect(problems.sort()).toEqual([
    'malformed-project Torn.dproj',
    'malformed-project loop.optset',
    'missing-file Gone.dproj',
    'missing-file Nothing.dpr',
    'missing-file gone.optset',
    'unset-variable KIT',
  ]);
  expect(projects.problems.filter(({ remedy }) => !remedy)).toEqual([]);
});

test('a later load sees what changed in project and ignore files', () => {
  const { load, write } = workspace(
    { 'App.dproj': dproj('App.dpr', { DCC_Define: 'OLD' }), '.gitignore': 'x' },
    'App.dpr Tool.dpr',
  );
  const disk = new Disk();
  expect(load({}, disk).names).toEqual(['App', 'Tool']);
  write('App.dproj', dproj('App.dpr', { DCC_Define: 'NEWER' }));
  write('.gitignore', 'Tool.dpr');
  disk.check();
  const { names, member } = load({}, disk);
  expect([names, member().defined('OLD NEWER')]).toEqual([['App'], 'NEWER']);
});
