// Forms through the tools: what they bind, what is out of step, and what only looks so.
import { expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { linesOf, workspace } from '../support/pasgraph.ts';

const PARTS = `unit Parts;
interface
uses System.Classes;
type
  TTone = (toSoft, toLoud);
  TTones = set of TTone;
  TLamp = class(TComponent)
  published
    property OnTone: TTone read FTone;
    property Tones: TTones read FTones;
    property Blink: TNotifyEvent read FBlink;
    property Next: TLamp read FNext;
  end;
  TRack = class(TComponent)
    procedure DefineProperties(Filer: TFiler); override;
    function GetChildOwner: TComponent; override;
  end;
implementation
end.`;

function formUnit(name: string, ancestor: string, members: string, rest = '{$R *.dfm}', uses = '') {
  return `unit ${name};
interface
uses Vcl.Forms, Vcl.StdCtrls, Parts${uses};
type T${name}Form = class(${ancestor})
${members}
end;
implementation
${rest}
end.`;
}

function shop(files: Record<string, string>) {
  const units = Object.keys(files).flatMap((name) => /^(.*)\.pas$/.exec(name)?.[1] ?? []);
  return workspace({ 'App.dpr': `program App; uses ${units.join(', ')}; begin end.`, 'Parts.pas': PARTS, ...files });
}

const problemsOf = ({ rows }) => linesOf({ rows: rows.filter(({ role }) => role === 'problem') });
const formLines = ({ rows }) => linesOf({ rows: rows.filter(({ role }) => role === 'form') });
const handler = (name: string) => `procedure ${name}(Sender: TObject);`;

test('a working form raises no alarm, and its names are references', () => {
  const members = `Lamp: TLamp; Rack: TRack; Grid: TForeignGrid; ${handler('Flash')}`;
  const [form, flash, loud, tones, lamp, type] = shop({
    'Main.pas': formUnit('Main', 'TForm', members, '{$R *.dfm} initialization RegisterClass(TLabel);', ', Foreign'),
    'MAIN.DFM': `object MainForm: TMainForm
  Color = clRed
  TextHeight = 13
  object Lamp: TLamp
    OnTone = toLoud
    Tones = [toSoft, toLoud]
    Blink = Flash
    Next = Elsewhere.Lamp
    Left = 8
  end
  object Rack: TRack
    Layout = Flat
    object Slot: TLamp
      Next = MainForm.Lamp
    end
  end
  object Grid: TForeignGrid
    OnColor = clGlow
    Fetch = Flash
    object Column: TForeignColumn
    end
  end
  object Hint1: TLabel
  end
  object TButton
  end
end`,
  }).askAll([
    ['form', { file: 'Main.pas' }],
    ...['Flash', 'toLoud', 'TLamp.Tones', 'TMainForm.Lamp', 'TLamp'].map((symbol) => ['references', { symbol }]),
  ]);
  expect([form.total, problemsOf(form)]).toEqual([8, []]);
  expect(form.text).toMatch(/Not checked.*Elsewhere\.Lamp/);
  const lines = [flash, loud, tones, lamp, type].map((answer) => formLines(answer).join().replaceAll('MAIN.DFM:', ''));
  expect(lines).toEqual(['7,19', '5,6', '6', '4,14', '4,13']);
});

test('each kind of drift is a problem on its line', () => {
  const members = `Lamp: TLamp; Edit: TEdit; Grid: TForeignGrid; private Kept: TButton; ${handler('Hidden')}`;
  const [form, diagnosis] = shop({
    'Main.pas': formUnit('Main', 'TForm', members),
    'Main.dfm': `object MainForm: TMainForm
  OnShow = Hidden
  object Lamp: TLamp
    OnTone = toShrill
    Blink = Gone
    Next = Nobody
    Wattage = 40
  end
  object Edit: TButton
  end
  object Kept: TButton
  end
  inherited Lost: TButton
  end
  object Grid: TForeignGrid
    OnSort = GridSort
  end
end`,
  }).askAll([
    ['form', { symbol: 'TMainForm' }],
    ['diagnostics', { file: 'Main.dfm' }],
  ]);
  const expected = [2, 4, 5, 6, 7, 9, 11, 13, 16].map((line) => `Main.dfm:${line}`);
  expect(problemsOf(form)).toEqual(expected);
  expect(form.text).toContain('TMainForm.Hidden is not published');
  expect(linesOf(diagnosis).sort()).toEqual(expected.sort());
});

test("an ancestor's form binds a descendant's namesake, unless the descendant's form sets the event", () => {
  const heir = (name: string) => formUnit(name, 'TBaseForm', handler('Shown') + handler('Closed'), undefined, ', Base');
  const [kept, cleared, base, closed] = shop({
    'Base.pas': formUnit('Base', 'TForm', handler('Shown')),
    'Base.dfm': 'object BaseForm: TBaseForm\n  OnShow = Shown\n  OnHide = Closed\nend',
    'Keep.pas': heir('Keep'),
    'Keep.dfm': 'inherited KeepForm: TKeepForm\nend',
    'Clear.pas': heir('Clear'),
    'Clear.dfm': 'inherited ClearForm: TClearForm\n  OnShow = nil\nend',
  }).askAll([
    ['callers', { symbol: 'TKeepForm.Shown' }],
    ['callers', { symbol: 'TClearForm.Shown' }],
    ['form', { symbol: 'TBaseForm' }],
    ['references', { symbol: 'TClearForm.Closed' }],
  ]);
  expect([linesOf(kept), linesOf(cleared), problemsOf(base), linesOf(closed)]).toEqual([
    ['Base.dfm:2'],
    [],
    [],
    ['Base.dfm:3'],
  ]);
});

test('an ancestor without source hides handlers and components, and the answer says so', () => {
  const form = shop({
    'Main.pas': formUnit('Main', 'TForeignForm', '', undefined, ', Foreign'),
    'Main.dfm': 'inherited MainForm: TMainForm\n  inherited Ok: TButton\n    OnClick = OkClick\n  end\nend',
  }).ask('form', { symbol: 'TMainForm' });
  expect(problemsOf(form)).toEqual([]);
  expect(form.text).toContain('TForeignForm has no source');
});

test('a unit that looks components up needs one field for each class, not for each component', () => {
  const form = shop({
    'Main.pas': formUnit(
      'Main',
      'TForm',
      'Red: TLamp;',
      "{$R *.dfm} procedure P(F: TForm); begin F.FindComponent('Blue') end;",
    ),
    'Main.dfm':
      'object MainForm: TMainForm\nobject Red: TLamp end\nobject Blue: TLamp end\nobject Rack: TRack end\nend',
  }).ask('form', { file: 'Main.dfm' });
  expect(problemsOf(form)).toEqual(['Main.dfm:4']);
});

test("a frame's component that is written out again needs no field of the form", () => {
  const form = shop({
    'Pane.pas': formUnit('Pane', 'TFrame', 'Lamp: TLamp;'),
    'Pane.dfm': 'object PaneForm: TPaneForm\nobject Lamp: TLamp end\nend',
    'Main.pas': formUnit('Main', 'TForm', 'Box: TPaneForm;', undefined, ', Pane'),
    'Main.dfm':
      'object MainForm: TMainForm\ninline Box: TPaneForm\nobject Lamp: TLamp end\nobject Extra: TLamp end\nend\nend',
  }).ask('form', { file: 'Main.dfm' });
  expect(problemsOf(form)).toEqual(['Main.dfm:4']);
});

test('only the form files that a compiled directive links are in use', () => {
  const form = 'object MainForm: TMainForm\n  OnShow = Shown\nend';
  const directives = '{$IFDEF FPC}{$R *.lfm}{$ELSE}{$R *.fmx}{$R *.iPad.fmx IOS}{$ENDIF} // {$R *.dfm}';
  const [uses, unused] = shop({
    'Main.pas': formUnit('Main', 'TForm', handler('Shown'), directives),
    'Main.dfm': form,
    'Main.lfm': form,
    'Main.fmx': form,
    'Main.iPad.fmx': 'inherited MainForm_iPad: TMainForm_iPad\n  OnHide = Shown\nend',
  }).askAll([
    ['references', { symbol: 'Shown' }],
    ['form', { file: 'Main.dfm' }],
  ]);
  expect(linesOf(uses)).toEqual(['Main.fmx:2', 'Main.iPad.fmx:2']);
  expect([unused.code, unused.text]).toEqual(['not-compiled', expect.stringContaining('{$R *.dfm}')]);
});

test('a damaged form is named and stops nothing else', () => {
  const [form, uses, diagnosis, status, other] = shop({
    'Main.pas': formUnit('Main', 'TForm', handler('Shown')),
    'Main.dfm': 'object MainForm: TMainForm\n  OnShow = Shown\n',
    'Other.pas': formUnit('Other', 'TForm', ''),
    'Other.dfm': 'object OtherForm: TOtherForm\nend',
  }).askAll([
    ['form', { symbol: 'TMainForm' }],
    ['references', { symbol: 'Shown' }],
    ['diagnostics'],
    ['status'],
    ['form', { file: 'Other.dfm' }],
  ]);
  for (const { text } of [form, uses, diagnosis, status]) expect(text).toMatch(/Main\.dfm.*damaged at line 3/s);
  expect([form.code, uses.isError, other.total]).toEqual(['malformed-file', false, 1]);
});

test('a position in a form file is a target', () => {
  const [definition, uses, nothing] = shop({
    'Main.pas': formUnit('Main', 'TForm', handler('Shown')),
    'Main.dfm': 'object MainForm: TMainForm\n  OnShow = Shown\n  OnHide = Gone\nend',
  }).askAll([
    ['definition', { file: 'Main.dfm', line: 2, name: 'Shown' }],
    ['references', { file: 'Main.dfm', line: 2, column: 13, in: 'Main.dfm' }],
    ['definition', { file: 'Main.dfm', line: 3, name: 'Gone' }],
  ]);
  expect([linesOf(definition), linesOf(uses), nothing.code]).toEqual([['Main.pas:5'], ['Main.dfm:2'], 'not-bound']);
});

test('a form of thousands of components shows its upper levels, and any part on request', () => {
  const range = (count: number) => Array.from({ length: count }, (_, i) => i);
  const lamps = (rack: number) => range(100).map((i) => `object Lamp${rack}x${i}: TLamp\nend\n`);
  const racks = range(30).map((i) => `object Rack${i}: TRack\n${lamps(i).join('')}end\n`);
  const [whole, part] = shop({
    'Main.pas': formUnit('Main', 'TForm', `${range(30).map((i) => `Rack${i}`)}: TRack;`),
    'Main.dfm': `object MainForm: TMainForm\n${racks.join('')}end`,
  }).askAll([
    ['form', { file: 'Main.dfm' }],
    ['form', { file: 'Main.dfm', component: 'rack29' }],
  ]);
  expect([whole.total, part.total]).toEqual([3031, 101]);
  expect(whole.text).toContain('Rack29: TRack [+100]');
  expect(whole.text.length).toBeLessThan(24_000);
});

test('a running server sees a form that is edited, and one that is new', async () => {
  const app = shop({ 'Main.pas': formUnit('Main', 'TForm', handler('Shown')) });
  const { ask } = await connect(app);
  const uses = async () => (await ask('references', { symbol: 'Shown' })).text;
  expect(await uses()).toContain('0 references');
  app.write({ 'Main.dfm': 'object MainForm: TMainForm\n  OnShow = Shown\nend' });
  expect(await uses()).toContain('2: OnShow = Shown');
  app.write({ 'Main.dfm': 'object MainForm: TMainForm\n  OnShow = Other\nend' });
  expect(await uses()).toContain('0 references');
});
