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
