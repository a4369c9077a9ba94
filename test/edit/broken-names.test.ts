// What `edit` says of names that were bound before it, where an unknown name could be the library's.
import { expect, test } from 'vitest';
import { workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

const FILES = {
  'App.dpr': 'program App; uses Vcl.Forms, Main; begin end.',
  'Tools.pas': unit('Tools', 'const Fee = 1;\ntype TTill = class Sum: Byte; end;\nvar Till: TTill;'),
  'Main.pas': `unit Main;
interface
uses Vcl.Forms, Vcl.StdCtrls, Missing, Tools;
type
  TMain = class(TForm)
    Pay: TButton;
    procedure PayClick(Sender: TObject);
  end;
implementation
{$R *.dfm}
procedure TMain.PayClick(Sender: TObject);
var Coins: Byte;
begin
  Coins := 1;
  Tag := Fee;
  Tag := Till.Sum;
end;
end.`,
  'Main.dfm': 'object Main: TMain\n  object Pay: TButton\n    OnClick = PayClick\n  end\nend\n',
};

test('each is a row, in the edited file and in the units and forms that see the change', () => {
  const edits: [file: string, old: string, text: string, row: string][] = [
    ['Main.pas', 'var Coins: Byte;', '', 'error Main.pas:14'],
    ['Tools.pas', 'Fee', 'Fare', 'error Main.pas:15'],
    ['Tools.pas', 'Sum: Byte;', 'private Sum: Byte;', 'error Main.pas:16'],
    ['Tools.pas', 'Till: TTill', 'Till: TElsewhere', 'warning Main.pas:16'],
    ['Main.pas', 'Pay: TButton;', '', 'warning Main.dfm:2'],
  ];
  const files = { ...FILES, 'Tools.pas': FILES['Tools.pas'].replace('const', 'uses Missing; const') };
  const answers = workspace(files).askAll(
    edits.map(([file, old, text]) => ['edit', { file, old, new: text, dry_run: true }]),
  );
  const problems = answers.map(({ rows }) => rows.filter(({ role }) => role !== 'edit'));
  expect(problems.map((rows) => rows.map(({ role, file, line }) => `${role} ${file}:${line}`))).toEqual(
    edits.map(([, , , row]) => [row]),
  );
});

test('every unit that sees the change is checked, however many there are', () => {
  const names = Array.from({ length: 130 }, (_, i) => `U${i}`);
  const space = workspace({
    'App.dpr': `program App; uses ${names.join(', ')}; begin end.`,
    'Base.pas': unit('Base', 'const Fee = 1;'),
    ...Object.fromEntries(names.map((name) => [`${name}.pas`, unit(name, 'uses Missing, Base; const Own = Fee;')])),
  });
  const { text } = space.ask('edit', { file: 'Base.pas', old: 'Fee', new: 'Fare' });
  expect(text).toContain('130 new errors');
});

test('an undeclared name is new even if it replaces one that differs only in a digit', () => {
  const { rows } = workspace({ 'App.dpr': 'program App;\nbegin\n  Edit1;\nend.' }).ask('edit', {
    file: 'App.dpr',
    old: 'Edit1',
    new: 'Edit2',
    dry_run: true,
  });
  expect(rows.filter(({ role }) => role === 'error')).toMatchObject([{ line: 3, rule: 'undeclared-name' }]);
});
