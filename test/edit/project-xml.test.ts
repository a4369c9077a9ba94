// Project files are edited as XML, however they are laid out, and keep every other byte.
import { expect, test } from 'vitest';
import { workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';
import { after, before, contents, mapped } from './support.ts';

test("a renamed unit's paths change in attributes, lists and the IDE's section, and not in comments", () => {
  const project = `<Project>\r\n<PropertyGroup><MainSource>App.dpr</MainSource>
    <Extra>a.txt; R&amp;D\\«Cart¦Basket».pas ;b.txt</Extra></PropertyGroup>\r
    <ItemGroup><DCCReference Condition="1 > 0" Include = 'R&amp;D\\«Cart¦Basket».pas'/>
    <None Include="Other&amp;R&amp;D\\Cart.pas"/><!-- <DCCReference Include="R&amp;D\\Cart.pas"/> --></ItemGroup>
    <ProjectExtensions><Company>A & B</Company><Source><!-- "Cart.pas" -->R&amp;D\\«Cart¦Basket».pas</Source></ProjectExtensions></Project>`;
  const space = workspace({
    'App.dpr': "program App; uses Cart in 'R&D\\Cart.pas'; begin end.",
    'App.dproj': before(project),
    'R&D/Cart.pas': unit('Cart'),
    'Other&R&D/Cart.pas': '',
  });
  expect(space.ask('rename', { file: 'R&D/Cart.pas', line: 1, name: 'Cart', new_name: 'Basket' }).text).toMatch(
    /^Renamed/,
  );
  expect(contents(space)['App.dproj']).toBe(after(project));
});

test('a new unit is listed outside conditional groups', () => {
  const files = {
    'App.dpr': "program App; uses A in 'A.pas'«¦, B in 'B.pas'»; begin end.\n",
    'App.dproj': `<Project><PropertyGroup><MainSource>App.dpr</MainSource></PropertyGroup><ItemGroup>
  <DCCReference Condition="1 > 0" Include='A.pas'/>«¦\n  <DCCReference Include="B.pas"/>»
</ItemGroup><ItemGroup Label="x" Condition="false"><DCCReference Include="B.pas"/></ItemGroup></Project>`,
    'A.pas': unit('A'),
  };
  const space = workspace(mapped(files, before));
  space.ask('edit', { file: 'B.pas', create: unit('B') });
  expect(contents(space)).toEqual({ ...mapped(files, after), 'B.pas': unit('B') });
});
