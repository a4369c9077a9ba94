import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dproj, groupproj, lpi, workspace } from './workspace.ts';

const SAMPLES = {
  'a.dproj': dproj(
    'a.dpr',
    { DCC_Define: 'A;$(DCC_Define)', DCC_UnitSearchPath: '$(X)\\y;.', DCC_UnitAlias: 'U=V', DCC_CodePage: '1251' },
    `<Choose><When Condition="('$(A)'=='' or !Exists('x')) and 1 &lt; 2"><Import Project="a.dproj"/></When></Choose>
     <ItemGroup><DCCReference Include="u.pas"/></ItemGroup><ProjectExtensions><A/></ProjectExtensions>`,
  ),
  'a.groupproj': groupproj('a.dpr', 'a.groupproj'),
  'a.bdsproj':
    '<BorlandProject><Delphi.Personality><S><Source Name="MainSource">a.dpr</Source></S></Delphi.Personality></BorlandProject>',
  'a.bdsgroup': '<BorlandProject><Projects><Projects Name="a">a.dpr</Projects></Projects></BorlandProject>',
  'a.dof': '[FileVersion]\nVersion=7.0\n[Directories]\nSearchPath=$(X);.\nConditionals=A',
  'a.cfg': '-$R+ -U"a;b"\n-AU=V\n--codepage:1251',
  'a.lpi': lpi(
    'a.dpr',
    '<BuildModes><Item1 Name="A"/></BuildModes><RequiredPackages><Item><PackageName Value="a"/></Item></RequiredPackages>',
    `<Conditionals Value="if not (A = 'x') or defined(B) then begin UnitPath += '$(C)' end"/>
     <CodeGeneration><TargetOS Value="linux"/></CodeGeneration><Other><CustomOptions Value="-dA:=1 -Fu* -S2h"/></Other>`,
  ),
  'a.lpk': '<CONFIG><Package><Name Value="a"/><Files><Item><Filename Value="u.pas"/></Item></Files></Package></CONFIG>',
  'a.lpg': '<CONFIG><ProjectGroup><Targets><Target FileName="a.lpg"/></Targets></ProjectGroup></CONFIG>',
  '.gitignore': '*.x\n!y/[a-z]**\n',
};

const PIECES = [
  ...'<>"\'()[]$%;=!\\/*\n\0é',
  '',
  '$(',
  '&#x110000;',
  '<__proto__/>',
  'constructor',
  '../',
  '<![CDATA[',
  '('.repeat(3000),
];

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...PIECES)), { maxLength: 3 });

test.each(Object.entries(SAMPLES))(
  'a damaged %s never stops the load',
  (name, sample) => {
    const { load, write } = workspace({}, 'a.dpr u.pas other/Sound.dpr');
    const property = fc.property(edits, (changes) => {
      const edit = (text, [at, length, piece]) =>
        text.slice(0, at % text.length) + piece + text.slice((at % text.length) + length);
      write(name, changes.reduce(edit, sample));
      const { projects, names } = load();
      for (const { roots } of projects.all) roots[0].context.findUnit('u', roots[0].file);
      if (name !== '.gitignore') expect(names).toContain('Sound');
    });
    fc.assert(property, { seed: 7, numRuns: 30 });
  },
  60_000,
);
