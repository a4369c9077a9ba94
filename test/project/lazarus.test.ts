import { describe, expect, test } from 'vitest';
import { lpi, preprocessIn, workspace } from './workspace.ts';

const value = (names, text) =>
  names
    .split('/')
    .reduceRight((inner, name) => (inner ? `<${name}>${inner}</${name}>` : `<${name} Value="${text}"/>`), '');
const requires = (list, ...names) =>
  `<${list}>${names.map((name) => value('Item/PackageName', name)).join('')}</${list}>`;
const lpk = (name, rest) => `<CONFIG><Package>${value('Name', name)}${rest}</Package></CONFIG>`;

const RECIPE = `const Sunny = AllUnixOSes - [darwin];
  begin
    P.Options.Add('-S2h');
    if Defaults.CPU = jvm then P.OSes := [];
    P.SourcePath.Add('src/unix', Sunny); // P.SourcePath.Add('tests');
    P.SourcePath.Add('src/win', [win32, win64]);
    P.IncludePath.Add('src/$(CPU)');
    T := P.Targets.AddUnit('pipe.pp');
    P.Targets.AddUnit('extra/tap.pp');
    T.Dependencies.AddUnit('tap');
  end.`;

/** A project in `w`, beside a small Free Pascal and Lazarus. */
function withToolchain(files, empty = '') {
  const space = workspace(
    {
      'fpc/3.3.1/packages/pipes/fpmake.pp': RECIPE,
      'fpc/3.3.1/packages/dos/fpmake.pp': "P.OSes := [win32]; P.SourcePath.Add('src');",
      'laz/packager/globallinks/gui-1.0.lpl': '$(LazarusDir)/gui/gui.lpk\n',
      'laz/gui/gui.lpk': lpk(
        'GUI',
        `<CompilerOptions>${value('SearchPaths/OtherUnitFiles', '$(LCLWidgetType)')}
         ${value('Conditionals', "// by system\nif (SrcOS&lt;>'win') and undefined(Bare) then begin CustomOptions += ' -dPLAIN'; end else UnitPath := 'wide';")}
         </CompilerOptions>${value('UsageOptions/CustomOptions', '-dGUI$(LCLWidgetType)')}`,
      ),
      ...files,
    },
    `laz/lcl/lclbase.lpk laz/gui/gtk2/face.pp laz/gui/qt5/face.pp laz/gui/win32/face.pp laz/gui/wide/extra.pas ${empty}
     ${'rtl/inc/systemh.inc rtl/linux/system.pp rtl/win32/system.pp packages/dos/src/dosonly.pp packages/bare/src/unix/bare.pp'.replace(/\S+/g, 'fpc/3.3.1/$&')}
     ${'src/unix/pipe.pp src/win/pipe.pp src/x86_64/cpu.inc tests/probe.pp extra/tap.pp'.replace(/\S+/g, 'fpc/3.3.1/packages/pipes/$&')}`,
  );
  const environment = { FPCDIR: space.at('fpc'), LAZARUSDIR: space.at('laz') };
  const load = (settings = {}) =>
    space.load({ workingFolder: space.at('w'), platform: 'x86_64-linux', environment, ...settings });
  return { ...space, load };
}

describe('a project', () => {
  const modes = `<BuildModes><Item1 Name="Debug" Default="True"/>
    <Item2 Name="Ship"><CompilerOptions>
      <CodeGeneration>${value('TargetOS', 'win32')}</CodeGeneration>${value('Parsing/SyntaxOptions/SyntaxMode', 'Delphi')}
    </CompilerOptions></Item2>
    <SharedMatrixOptions><Item1 Modes="Debug" Type="IDEMacro" MacroName="LCLWidgetType" Value="qt5"/>
      <Item2 Modes="Ship" Targets="#project" Value="-dSHIP"/></SharedMatrixOptions></BuildModes>`;
  const options = `${value('SearchPaths/OtherUnitFiles', '$(ProjOutDir);$(Nowhere)/x;Units\\$(TargetOS)')}
    ${value('Other/CustomOptions', '-dA -dSIZE:=4 -Sm -Cr -uUNIX')}`;
  const project = () =>
    withToolchain(
      { 'w/app.lpi': lpi('app.lpr', modes + requires('RequiredPackages', 'gui', 'lost'), options) },
      'w/app.lpr w/units/linux/both.pas w/units/linux/both.pp w/units/linux/mac.p',
    );

  test('takes its options from the default build mode', () => {
    const { member, problems } = project().load();
    const app = member();
    expect(app).toMatchObject({ platform: 'x86_64-linux', configuration: 'Debug', compilerName: 'Free Pascal 3.3.1' });
    expect(app.context.switches).toMatchObject({ mode: 'objfpc', h: 'on', macro: 'on', r: 'on' });
    expect(app.defined('A SHIP LINUX UNIX GUIQT5 PLAIN VER3_3')).toBe('A LINUX GUIQT5 VER3_3');
    expect(['SIZE', 'FPC_FULLVERSION'].map((name) => app.context.defines.get(name))).toEqual(['4', '30301']);
    expect(['Both', 'Mac'].map(app.file)).toEqual(['w/units/linux/both.pp', 'w/units/linux/mac.p']);
    expect(problems).toEqual(['unset-variable Nowhere', 'missing-package lost']);
  });

  test('inherits nothing into another build mode', () => {
    const app = project().load({ config: 'ship', platform: undefined }).member();
    expect([app.platform, app.context.switches.mode]).toEqual(['i386-win32', 'delphi']);
    expect(app.defined('A SHIP MSWINDOWS CPU32 GUIWIN32')).toBe('SHIP MSWINDOWS CPU32 GUIWIN32');
    expect(['System', 'Face', 'Extra'].map(app.file)).toEqual([
      'fpc/3.3.1/rtl/win32/system.pp',
      'laz/gui/win32/face.pp',
      'laz/gui/wide/extra.pas',
    ]);
  });

  test("compiles a package's units with the package's options", () => {
    const app = project().load().member();
    const { origin, context } = app.unit('Face');
    expect([app.file('Face'), origin, app.file('Extra')]).toEqual(['laz/gui/qt5/face.pp', 'library', undefined]);
    expect(['PLAIN', 'A'].map((name) => context.defines.has(name))).toEqual([true, false]);
  });
});

test('a quoted custom option keeps an apostrophe', () => {
  const options = value('Other/CustomOptions', "-Fu&quot;Joe's units&quot;");
  const files = { 'w/app.lpi': lpi('app.lpr', '', options), "w/Joe's units/gear.pas": '' };
  expect(withToolchain(files, 'w/app.lpr').load().member().file('Gear')).toBe("w/Joe's units/gear.pas");
});

test('an extra config file is reported, as its options are not read', () => {
  const files = { 'w/app.lpi': lpi('app.lpr', '', value('Other/ConfigFile/CustomConfigFile', 'True')) };
  expect(withToolchain(files, 'w/app.lpr').load().problems).toEqual(['ignored-setting extrafpc.cfg']);
});

test('packages of the workspace are own, hand on what they require, and may require each other', () => {
  const files = `<Files>${value('Item/Filename', 'nut.pas')}
    <Item>${value('Filename', 'win.pas')}${value('AddToUsesPkgSection', 'False')}</Item></Files>`;
  const { load, shown } = withToolchain(
    {
      'w/all.lpg':
        '<CONFIG><ProjectGroup><Targets><Target FileName="app.lpi"/><Target FileName="k\\kit.lpk"/></Targets></ProjectGroup></CONFIG>',
      'w/app.lpi': lpi('app.lpr', requires('RequiredPackages', 'Kit')),
      'w/k/kit.lpk': lpk('Kit', files + requires('RequiredPkgs', 'ring')),
      'w/r/ring.lpk': lpk('Ring', requires('RequiredPkgs', 'kit', 'gui')),
    },
    'w/app.lpr w/k/nut.pas w/k/win.pas w/r/loop.pas',
  );
  const { member, problems } = load({ project: 'all.lpg' });
  expect(member('kit').roots.map((root) => shown(root.file))).toEqual(['w/k/nut.pas']);
  expect(member('app').unit('Nut')).toBe(member('kit').roots[0]);
  expect(['Loop', 'Face'].map((name) => member('app').unit(name).origin)).toEqual(['own', 'library']);
  expect(problems).toEqual([]);
});

describe("Free Pascal's packages", () => {
  test('are read for the target, as their recipes say', () => {
    const { load, at } = withToolchain({}, 'w/app.lpr');
    const app = load().member();
    const { file, context } = app.unit('Pipe');
    expect([file, context.switches.mode]).toEqual([at('fpc/3.3.1/packages/pipes/src/unix/pipe.pp'), 'objfpc']);
    expect(context.findInclude('cpu.inc', file)).toBe(at('fpc/3.3.1/packages/pipes/src/x86_64/cpu.inc'));
    expect(app.file('Tap')).toBe('fpc/3.3.1/packages/pipes/extra/tap.pp');
    expect(['Probe', 'DosOnly', 'Bare'].map(app.file)).toEqual([
      undefined,
      undefined,
      'fpc/3.3.1/packages/bare/src/unix/bare.pp',
    ]);
    expect(load({ platform: 'Win64' }).member().file('Pipe')).toBe('fpc/3.3.1/packages/pipes/src/win/pipe.pp');
  });

  test("are own code in every member once they are on one member's path", () => {
    const files = {
      'w/a.lpi': lpi('a.lpr', '', value('SearchPaths/OtherUnitFiles', '../fpc/3.3.1/packages/pipes/src/unix')),
    };
    const { member } = withToolchain(files, 'w/a.lpr w/b.lpr').load();
    expect(
      [member('b').unit('Pipe'), member('a').unit('Pipe'), member('a').unit('System')].map((unit) => unit.origin),
    ).toEqual(['own', 'own', 'library']);
  });

  test('give way to the built-in declarations where they are missing', () => {
    const { load, at } = workspace({ 'app.lpi': '<CONFIG><' }, 'app.lpr');
    const { member, problems } = load({ environment: { FPCDIR: at('gone') } });
    expect(member().unit('SysUtils').origin).toBe('builtin');
    expect(problems).toEqual(['malformed-project app.lpi', 'no-toolchain FPCDIR']);
  });
});

test.for([
  ['x86_64-linux', 'cthreads gtk2'],
  ['i386-win32', 'Windows ComObj'],
  ['aarch64-darwin', 'BaseUnix'],
])('the installed RTL, FCL and LCL resolve for %s', { timeout: 60_000 }, ([platform, own], { skip }) => {
  const { load } = workspace({ 'app.lpi': lpi('app.lpr', requires('RequiredPackages', 'LCL')) }, 'app.lpr');
  const { member, problems } = load({ platform, environment: process.env });
  skip(problems.length > 0, 'the sources of Free Pascal and Lazarus are not installed');
  const missing = [];
  const names = `System objpas SysUtils Classes fgl Generics.Collections Process Variants Forms Interfaces ${own}`;
  for (const { file, context } of names.split(' ').map(member().unit)) {
    const { reads, interfaceUses, implementationUses } = preprocessIn(context, file);
    missing.push(...reads.flatMap((part) => part.includeLookups).filter(({ found }) => !found));
    missing.push(...[...interfaceUses, ...implementationUses].filter(({ name }) => !context.findUnit(name, file)));
  }
  expect(missing).toEqual([]);
});
