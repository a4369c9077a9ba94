// A unit's check is made only when it is asked for, and is kept as long as it holds.
import { expect, test } from 'vitest';
import type { Workspace } from '../../src/indexer/index.ts';
import { workspace } from '../support/pasgraph.ts';
import { open, workOfBinding } from './open.ts';

const unit = (name: string, declarations: string, statements = '', uses = '') =>
  `unit ${name};\ninterface\n${uses && `uses ${uses};`}\n${declarations}\nimplementation\ninitialization\n${statements}\nend.\n`;
const sizes = (size: string, more = '') => unit('Sizes', `type TSize = ${size}; var Width: TSize; ${more}`);

const FILES = {
  'App.dpr': 'program App;\nuses Sizes, Setter, Idler;\nbegin\nend.\n',
  'Sizes.pas': sizes('Integer'),
  'Setter.pas': unit('Setter', '', 'Width := 12;', 'Sizes'),
  'Idler.pas': unit('Idler', '', '', 'Sizes'),
};

async function check(opened: Workspace) {
  const before = opened.work.checked;
  const findings = await opened.ask(async (index) => {
    const checked = await index.uses.check(index.units.all.filter(({ origin }) => origin === 'own'));
    return checked.flatMap(({ facts }) => facts().findings);
  });
  const found = findings.map(({ code, line, column, endColumn }) => `${code} ${line}:${column}-${endColumn}`);
  return { checked: opened.work.checked - before, found };
}

test('binding checks nothing, and an interface edit has only the units that it reaches checked again', async () => {
  const project = workspace(FILES);
  const opened = open(project);
  await workOfBinding(opened);
  expect(opened.work.checked).toBe(0);
  expect(await check(opened)).toEqual({ checked: 4, found: [] });
  expect(await check(opened)).toEqual({ checked: 0, found: [] });

  project.write({ 'Sizes.pas': sizes('Integer', 'Height: TSize;') });
  expect(await check(opened)).toEqual({ checked: 1, found: [] });

  // Setter does not spell TSize.
  project.write({ 'Sizes.pas': sizes('string', 'Height: TSize;') });
  expect(await check(opened)).toEqual({ checked: 2, found: ['incompatible-types 7:10-12'] });
});

test('a check leaves the binding too, without its own findings', async () => {
  const opened = open(workspace({ ...FILES, 'Sizes.pas': sizes('string') }));
  expect((await check(opened)).found).toHaveLength(1);
  expect((await workOfBinding(opened)).bound).toBe(0);
  const bound = await opened.ask(async (index) => {
    const units = await index.uses.bind(index.units.all.filter(({ name }) => name === 'Setter'));
    return units.map(({ facts }) => facts().findings);
  });
  expect(bound).toEqual([[]]);
});

test('an interface edit checks only the units that it may reach, also those that do not spell what changed', async () => {
  const base = (limit: number, ring: string) =>
    unit(
      'Base',
      `const Limit = ${limit}; type IBell = interface procedure Ring; end; TBase = class(TInterfacedObject) ${ring} end;`,
    );
  const files = workspace({
    'App.dpr': 'program App; uses Heir, Reader; begin end.',
    'Base.pas': base(1, 'procedure Ring;'),
    'Heir.pas': unit('Heir', 'uses Base; type THeir = class(TBase, IBell) end;'),
    'Reader.pas': unit('Reader', 'uses Base; const Twice = 2 * Limit;'),
  });
  const reached = await open(files).ask(async (index) => {
    const after = await index.withOverlay(
      new Map([[index.units.all[1].file, Buffer.from(base(2, 'procedure Ring;'))]]),
    );
    const rekeyed = after.units.all.filter((one) => !index.units.all.includes(one));
    const { surely, perhaps } = await after.uses.reachedSince(index, rekeyed);
    return [rekeyed, surely, perhaps].map((units) => units.map(({ name }) => name));
  });
  expect(reached).toEqual([['App', 'Base', 'Heir', 'Reader'], ['Base', 'Reader'], []]);
  const removal = { file: 'Base.pas', old: base(1, 'procedure Ring;'), new: base(1, ''), dry_run: true };
  expect(files.ask('edit', removal).text).toMatch(/Heir\.pas.*THeir.*Ring/s);
});

const IDLE = `procedure Idle; begin Writeln('${'z'.repeat(200)}'); end;`;
const baseWith = (limit: number, visibility = 'public') =>
  `unit Base; interface const Limit = ${limit}; type TBox = class ${visibility} Lid: Integer; end;
  procedure Pay(X: Byte); overload; procedure Pay(X: Int64); overload;
  implementation procedure Pay(X: Byte); begin end; procedure Pay(X: Int64); begin end; end.`;
const USERS = {
  Adds: 'procedure Run; begin Writeln(Limit + 1); end;',
  Starts: 'initialization Writeln(Limit);',
  Assigns: 'procedure Run; var B: Byte; begin B := Limit; end;',
  Chooses: 'procedure Run; begin Pay(Limit); end;',
  Derives: 'const Same = Limit; procedure Run; var B: Byte; begin B := Same; end;',
  Opens: 'procedure Run; begin Writeln(TBox.Create.Lid); end;',
};
const LIMITED = {
  'App.dpr': `program App; uses ${Object.keys(USERS)}; begin end.`,
  'Base.pas': baseWith(1),
  ...Object.fromEntries(
    Object.entries(USERS).map(([name, code]) => [
      `${name}.pas`,
      `unit ${name}; interface implementation uses Base; ${IDLE} ${code} end.`,
    ]),
  ),
};

test('a unit that spells a changed name only in bodies that come out alike is neither checked nor bound whole', async () => {
  const opened = open(workspace(LIMITED));
  await workOfBinding(opened);
  const { bound } = opened.work;
  const reached = await opened.ask(async (index) => {
    const base = index.units.all.find(({ name }) => name === 'Base');
    const after = await index.withOverlay(new Map([[base.file, baseWith(300)]]));
    const rekeyed = after.units.all.filter((one) => !index.units.all.includes(one));
    const { surely, alike } = await after.uses.reachedSince(index, rekeyed);
    await after.uses.bind(alike);
    return [surely, alike].map((units) => units.map(({ name }) => name));
  });
  expect(reached).toEqual([
    ['Assigns', 'Base', 'Chooses', 'Derives'],
    ['Adds', 'Starts'],
  ]);
  expect(opened.work).toMatchObject({ bound, checked: 0 });
});

test('edit reports what a change does to such bodies', () => {
  const files = workspace(LIMITED);
  const namedAfter = (text: string) => {
    const answer = files.ask('edit', { file: 'Base.pas', old: baseWith(1), new: text, dry_run: true }).text;
    return Object.keys(USERS).filter((name) => answer.includes(`${name}.pas`));
  };
  expect(namedAfter(baseWith(2))).toEqual([]);
  expect(namedAfter(baseWith(300))).toEqual(['Assigns', 'Chooses', 'Derives']);
  expect(namedAfter(baseWith(1, 'private'))).toEqual(['Opens']);
});
