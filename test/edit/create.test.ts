// `edit` with `create`.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { needFreePascalSources } from '../support/free-pascal.ts';
import { workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';
import { after, before, contents, expectRefused, mapped } from './support.ts';

const crlf = (text: string) => text.replaceAll('\n', '\r\n');

test('a unit joins the main source and the project file, and undo takes it away with its folder', () => {
  const files = mapped(
    {
      'App.dpr':
        "program App;\nuses\n  A in 'A.pas' {AForm}«¦,\n  Shop.Cart in 'R&D\\new\\Shop.Cart.pas'»;\nbegin\nend.\n",
      'App.dproj': `<Project>\n  <PropertyGroup><MainSource>App.dpr</MainSource></PropertyGroup>\n  <ItemGroup>
    <DCCReference Include="A.pas">\n      <Form>AForm</Form>\n    </DCCReference>«¦\n    <DCCReference Include="R&amp;D\\new\\Shop.Cart.pas"/>»
    <!-- <DCCReference Include="Old.pas"/> -->\n  </ItemGroup>\n</Project>`,
      'A.pas': unit('A'),
      'R&D/Notes.txt': '',
    },
    crlf,
  );
  const space = workspace(mapped(files, before));
  const text = unit('Shop.Cart', "const Name = 'Καλάθι';");
  const [, found] = space.askAll([
    ['edit', { file: 'r&d\\new\\Shop.Cart.pas', create: text }],
    ['definition', { symbol: 'Shop.Cart.Name' }],
  ]);
  expect(contents(space, 'utf8')).toEqual({ ...mapped(files, after), 'R&D/new/Shop.Cart.pas': `\ufeff${crlf(text)}` });
  expect(found.total).toBe(1);
  space.ask('undo');
  expect(contents(space)).toEqual(mapped(files, before));
  expect(fs.existsSync(`${space.root}/R&D/new`)).toBe(false);
});

test('a Lazarus project and a package count their units', (context) => {
  needFreePascalSources(context);
  const files = {
    'app/app.lpr': 'program app;\nuses Classes«¦, cart»;\nbegin\nend.\n',
    'app/app.lpi': `<CONFIG><ProjectOptions>\n<Units Count="«1¦2»">
  <Unit0><Filename Value="app.lpr"/><IsPartOfProject Value="True"/></Unit0>«¦
  <Unit1>\n    <Filename Value="cart.pas"/>\n    <IsPartOfProject Value="True"/>\n    <UnitName Value="cart"/>\n  </Unit1>»
</Units></ProjectOptions></CONFIG>`,
    'kit/kit.lpk': `<CONFIG><Package><Name Value="kit"/>\n<Files>\n  <Item><Filename Value="a.pas"/><UnitName Value="a"/></Item>«¦
  <Item>\n    <Filename Value="till.pas"/>\n    <UnitName Value="Till"/>\n  </Item>»\n</Files></Package></CONFIG>`,
    'kit/a.pas': unit('a'),
  };
  const space = workspace(mapped(files, before));
  space.askAll([
    ['edit', { file: 'app/cart.pas', create: true }],
    ['edit', { file: 'kit/till.pas', create: unit('Till', "const A = 'é';") }],
  ]);
  expect(contents(space, 'utf8')).toEqual({
    ...mapped(files, after),
    'app/cart.pas': 'unit cart;\n\n{$mode objfpc}{$H+}\n\ninterface\n\nimplementation\n\nend.\n',
    'kit/till.pas': unit('Till', "const A = 'é';"),
  });
});

test('a unit joins the project that has its neighbours', () => {
  const space = workspace({
    'one/One.dpr': 'program One; begin end.',
    'two/Two.dpr': "program Two; uses A in '../src/A.pas'; begin end.",
    'src/A.pas': unit('A'),
  });
  space.ask('edit', { file: 'src/B.pas', create: true });
  expect(contents(space)['two/Two.dpr']).toContain(", B in '../src/B.pas';");
});

test('the project is chosen or asked for, and other files join none', () => {
  const program = (name: string) => `program ${name}; uses A; begin end.\n`;
  const space = workspace({ 'One.dpr': program('One'), 'Two.dpr': program('Two'), 'A.pas': unit('A') });
  const create = (file: string, more = {}) => ({ file, create: true, project: 'One', ...more });
  expectRefused(space, [
    [{ file: 'B.pas', create: true }, 'ambiguous', '2 projects could take'],
    [create('B.pas', { project: 'Three' }), 'not-found', 'not the name of one project'],
    [create('a.PAS', { project: 'none' }), 'name-collision', 'already exists'],
    [create('sub/A.pas'), 'name-collision', 'already has a unit A'],
    [create('B.pas', { create: unit('C') }), 'bad-argument', 'must start with "unit B;"'],
    [create('my-unit.pas'), 'bad-name', 'no name for a unit'],
    [create('Aux.pas'), 'bad-name', 'Windows cannot'],
    [create('A.pas/B.pas'), 'wrong-kind', 'A.pas is a file'],
    [create('../B.pas'), 'outside-workspace', 'outside the workspace'],
    [create('B.inc'), 'bad-argument', 'needs its text'],
  ]);
  space.askAll([
    ['edit', create('B', { project: 'two.dpr' })],
    ['edit', create('C.pas', { project: 'none' })],
    ['edit', { file: 'D.inc', create: '{$DEFINE D}\n' }],
  ]);
  expect(contents(space)).toMatchObject({
    'One.dpr': program('One'),
    'Two.dpr': "program Two; uses A, B in 'B.pas'; begin end.\n",
    'B.pas': expect.stringContaining('unit B;'),
    'C.pas': expect.stringContaining('unit C;'),
    'D.inc': '{$DEFINE D}\n',
  });
});
