// Plans that reach into form files.
import { expect, test } from 'vitest';
import { linesOf, workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';
import { applied, appliedText } from './apply.ts';

const USES = 'uses System.Classes, Vcl.Forms, Vcl.StdCtrls';
const HANDLER = '(Sender: TObject); virtual; abstract;';

const desk = ({ form = 'TDesk', edit = 'Card', click = 'Stamp', name = 'Desks' } = {}) => ({
  [`${name}.pas`]: unit(
    name,
    `${USES}; type ${form} = class(TForm) ${edit}: TEdit;
      procedure ${edit}Change${HANDLER} procedure ${click}${HANDLER} end;`,
    '{$R *.dfm}',
  ),
  [`${name}.dfm`]: `object Desk: ${form}\n  object ${edit}: TEdit\n    OnChange = ${edit}Change\n    OnClick = ${click}\n  end\nend\n`,
  'Annex.pas': unit(
    'Annex',
    `${USES}, ${name}; type TAnnex = class(${form}) procedure ${click}${HANDLER} end;`,
    '{$R *.dfm}',
  ),
  'Annex.dfm': `inherited AnnexForm: TAnnex\n  inherited ${edit}: TEdit\n  end\n  object Note: TLabel\n    FocusControl = ${edit}\n  end\nend\n`,
  'App.dpr': `program App; uses ${name}, Annex; begin end.`,
});

test.each([
  ['a component, in a descendant form too', 'TDesk.Card', 'Badge', { edit: 'Badge' }],
  ["a handler, with the descendant's namesake that the loader takes", 'TAnnex.Stamp', 'Seal', { click: 'Seal' }],
  ['a form class', 'TDesk', 'TCounter', { form: 'TCounter' }],
])('%s', (_, symbol, newName, after) => {
  const space = workspace(desk());
  const changed = appliedText(space, space.ask('rename_plan', { symbol, new_name: newName }));
  expect({ ...desk(), ...changed }).toEqual(desk(after));
});

test('a unit takes its form file along', () => {
  const space = workspace(desk());
  const changed = appliedText(space, space.ask('rename_plan', { symbol: 'Desks', new_name: 'Tables' }));
  expect({ ...changed, 'Annex.dfm': desk()['Annex.dfm'] }).toEqual(desk({ name: 'Tables' }));
});

test('a component may not take the name of one that has no field', () => {
  const answer = workspace(desk()).ask('rename_plan', { symbol: 'TDesk.Card', new_name: 'Note' });
  expect(answer).toMatchObject({ code: 'changes-meaning', text: expect.stringContaining('Annex.dfm:4') });
});

test('a binary form gets patches', () => {
  const short = (text: string) => [text.length, ...Buffer.from(text)];
  const binary = (edit: string) =>
    Buffer.from([
      ...[...Buffer.from('TPF0'), ...short('TDesk'), ...short('Desk'), 0],
      ...[...short('TEdit'), ...short(edit), ...short('OnChange'), 7, ...short(`${edit}Change`), 0, 0, 0],
    ]);
  const space = workspace({ ...desk(), 'Desks.dfm': binary('Card') });
  const answer = space.ask('rename_plan', { symbol: 'TDesk.Card', new_name: 'Passport' });
  expect(applied(space, answer)['Desks.dfm']).toEqual(binary('Passport'));
});

test('a damaged form and an event binding are for review', () => {
  const space = workspace({ ...desk(), 'Annex.dfm': 'inherited AnnexForm: TAnnex\n  OnShow = CardChange\n' });
  const [renamed, changed] = space.askAll([
    ['rename_plan', { symbol: 'CardChange', new_name: 'Typed' }],
    ['change_plan', { symbol: 'CardChange' }],
  ]);
  const reviews = ({ rows }: typeof renamed) => linesOf({ rows: rows.filter(({ role }) => role === 'review') });
  expect(reviews(renamed)).toEqual(['Annex.dfm:1']);
  expect(reviews(changed)).toEqual(['Annex.dfm:1', 'Desks.dfm:3']);
});
