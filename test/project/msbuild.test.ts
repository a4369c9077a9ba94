import { expect, test } from 'vitest';
import { MsbuildProject } from '../../src/indexer/project/delphi/msbuild.ts';
import { Disk } from '../../src/indexer/source/disk.ts';
import { workspace } from './workspace.ts';

function evaluate(body, { files = {}, globals = {}, environment = {} } = {}) {
  const { at } = workspace({ 'My App.dproj': `<?xml version="1.0"?>\n<Project>${body}</Project>`, ...files });
  const mapOf = (values) => new Map(Object.entries(values));
  return new MsbuildProject(at('My App.dproj'), {
    disk: new Disk(),
    globals: mapOf(globals),
    environment: mapOf(environment),
  });
}

const group = (properties) => `<PropertyGroup>${properties}</PropertyGroup>`;

test.each([
  ["'$(A)'=='ONE'", true],
  ["'$(none)'!=''", false],
  ["'a'=='a' or 'a'=='b' and 'a'=='c'", true],
  ["('a'=='a' Or 'a'=='b') AND 'a'=='c'", false],
  ["!Exists('gone') and Exists('my app.DPROJ') and !Exists('$(none)')", true],
  ["'10' &gt; 9.5 and 0x10 == '16' and 2 &lt;= 2", true],
  ["'on' == true", true],
  ["HasTrailingSlash('$(MSBuildThisFileDirectory)')", true],
  ["'$(none)'!='' and $(none) > 3", false],
  ['$(A) == one', true],
  ['', true],
])('the condition %s is %s', (condition, holds) => {
  const project = evaluate(group(`<A>one</A><B Condition="${condition}">set</B>`));
  expect([project.property('B') === 'set', project.faults]).toEqual([holds, []]);
});

test.each(["'a'==", "('a'=='a'", "'a'", "'a' > 'b'", "Frob('a')", "'a'=='a' 'b'"])(
  'the condition %s is a fault',
  (condition) => {
    const project = evaluate(group(`<B Condition="${condition}">set</B>`));
    expect([project.property('B'), project.faults.length]).toEqual(['', 1]);
  },
);

test('global properties beat the file, which beats the environment', () => {
  const body = group('<G>file</G><E>file;$(e)</E><Early>$(Late)</Early><Late>x</Late>');
  const project = evaluate(body, { globals: { g: 'global' }, environment: { e: 'env', g: 'env' } });
  expect(['G', 'E', 'Early'].map((name) => project.property(name))).toEqual(['global', 'file;env', '']);
  expect(project.unsetIn('Early')).toEqual(['Late']);
});

test('escapes, entities and CDATA are text', () => {
  const project = evaluate(
    group('<L>a%3Bb;%24(X);R&amp;D&#x21;<!-- no --><![CDATA[;&lt;]]>;$(MSBuildProjectName)</L>'),
  );
  expect(project.list('L')).toEqual(['a;b', '$(X)', 'R&D!', '&lt', 'My App']);
});

test('Choose takes the first branch that holds', () => {
  const when = (condition, value) => `<When Condition="${condition}">${group(`<V>${value}</V>`)}</When>`;
  const otherwise = `<Otherwise>${group('<V>else</V>')}</Otherwise>`;
  expect(evaluate(`<Choose>${when(false, 1)}${when(true, 2)}${when(true, 3)}${otherwise}</Choose>`).property('V')).toBe(
    '2',
  );
  expect(evaluate(`<Choose>${when(false, 1)}${otherwise}</Choose>`).property('V')).toBe('else');
});

test('an import applies once, in its place', () => {
  const files = { 'sets/a.optset': `<Project>${group('<V>$(V);$(MSBuildThisFileName)</V>')}</Project>` };
  const body = `${group('<V>first</V>')}${'<Import Project="SETS\\a.optset"/>'.repeat(2)}${group('<V>$(V);last</V>')}`;
  expect(evaluate(body, { files }).property('V')).toBe('first;a;last');
});

test('items see the final properties', () => {
  const items = '<ItemGroup><I Include="$(V);b;c" Exclude="c"><Form>F$(V)</Form></I><I Remove="b"/><I/></ItemGroup>';
  expect(evaluate(items + group('<V>a</V>')).items('i')).toEqual([
    { include: 'a', metadata: new Map([['form', 'Fa']]) },
  ]);
});

test('a property that keeps doubling is refused', () => {
  expect(() => evaluate(group(`<V>xx</V>${'<V>$(V)$(V)</V>'.repeat(60)}`))).toThrow(/grows past/);
});

test.each([
  ['$(P.ToUpper())', 'WIN32'],
  ["$(V.Trim().Replace('.', '_').ToLowerInvariant())", 'x_y_z'],
  ['$(P.Substring(3)) $(P.Substring(0,3)) $(P.Length)', '32 Win 5'],
  ['$(P.TrimEnd(\'2346\')) $(P.TrimStart("Wi"))', 'Win n32'],
  ["$([System.String]::Copy('$(P)').EndsWith('32')) $(P.Contains('64'))", 'True False'],
  ["$([MSBuild]::ValueOrDefault('$(No)', `a,)b`)) $([MSBuild]::Add(11, 1))", 'a,)b 12'],
  ["$([System.IO.Path]::GetFileNameWithoutExtension('a\\b.c.d'))", 'b.c'],
  ["$([System.IO.File]::Exists('$(MSBuildThisFileDirectory)My App.dproj'))", 'True'],
  ['$(P', '$(P'],
])('%s is %s', (expression, value) => {
  const project = evaluate(group(`<P>Win32</P><V> x.Y.z </V><R>${expression}</R>`));
  expect(project.property('R')).toBe(value);
});

test('functions make paths, and stand in conditions', () => {
  const above = "$([MSBuild]::GetDirectoryNameOfFileAbove($(MSBuildThisFileDirectory), 'my app.dproj'))";
  const condition = "$(MSBuildThisFileName.StartsWith('a')) and '$(MSBuildThisFileName.Replace('a', `b`))' == 'b'";
  const path = `<R Condition="${condition}">$([MSBuild]::NormalizePath(${above}, 'sets\\..', 'My App.dproj'))</R>`;
  const project = evaluate('<Import Project="sets/a.props"/>', {
    files: { 'sets/a.props': `<Project>${group(path)}</Project>` },
  });
  expect(project.property('R')).toBe(project.property('MSBuildProjectFullPath'));
});

test('a function that is not evaluated is reported where it counts', () => {
  const project = (body) => `<Project>${group(`<MainSource>A.dpr</MainSource>${body}`)}</Project>`;
  const problems = (body) =>
    workspace({ 'A.dproj': project(body) }, 'A.dpr')
      .load()
      .projects.problems.map(({ message }) => message);
  const told = [expect.stringContaining('does not evaluate $([System.DateTime]::Now)')];
  expect(problems('<Stamp>$([System.DateTime]::Now)</Stamp>')).toEqual([]);
  expect(problems('<DCC_Define>$([System.DateTime]::Now)</DCC_Define>')).toEqual(told);
  expect(problems(`<DCC_Define Condition="'$([System.DateTime]::Now)'==''">A</DCC_Define>`)).toEqual(told);
});

test('wildcards find imports and items', () => {
  const set = `<Project>${group('<V>$(V);$(MSBuildThisFileName)</V>')}</Project>`;
  const files = { 'sets/b.optset': set, 'sets/A.optset': set, 'sets/deep/c.optset': set };
  const items = '<ItemGroup><I Include="SETS\\?.optset;none\\*" Exclude=".\\sets\\a.*"/></ItemGroup>';
  const project = evaluate(`<Import Project="sets\\**\\*.optset"/><Import Project="none\\*.props"/>${items}`, {
    files,
  });
  expect([project.list('V'), project.faults]).toEqual([['A', 'b', 'c'], []]);
  expect(project.items('I').map(({ include }) => include)).toEqual(['SETS/b.optset']);
});
