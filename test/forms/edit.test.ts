// `form_edit` on Delphi's forms. «old¦new» marks what must change; all else must stay.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { contents, expectEdited, expectRefused } from '../edit/support.ts';
import { type Call, workspace } from '../support/pasgraph.ts';
import { dproj } from '../support/sources.ts';
import { change, formUnit, handler, program, usingToo } from './fixtures.ts';

const bounds = (indent: string, ...[left, top, width, height]: number[]) =>
  [`Left = ${left}`, `Top = ${top}`, `Width = ${width}`, `Height = ${height}`].map((line) => indent + line).join('\n');

test('new components get a free place, a tab order, a field, their unit and handlers, as the designer writes them', () => {
  const { answers } = expectEdited(
    {
      'App.dpr': program('Shop'),
      'Shop.pas': formUnit(
        'Shop',
        `    Pay: TButton;
«¦    Gift: TCheckBox;
    Foot: TPanel;
    Note: TLabel;
    Clock: TTimer;
    Bar: TMainMenu;
    Quit: TMenuItem;
    procedure GiftKey(Sender: TObject; var Key: Char);
    procedure Shut(Sender: TObject; var Action: TCloseAction);
»`,
        {
          uses: 'Controls, Forms, StdCtrls«¦, ExtCtrls, Menus»',
          bodies: `«¦${handler('TShopForm.GiftKey(Sender: TObject; var Key: Char)')}${handler('TShopForm.Shut(Sender: TObject; var Action: TCloseAction)')}»`,
        },
      ),
      'Shop.dfm': `object ShopForm: TShopForm
  ClientHeight = 200
  ClientWidth = 300
«¦  Menu = Bar
  OnClose = Shut
»  TextHeight = 15
  object Pay: TButton
${bounds('    ', 8, 8, 75, 25)}
«¦    Cursor = crHandPoint
    Caption = 'Zahl'#39's sch'#246'n'
    ModalResult = 1
»    TabOrder = 0
  end
«¦  object Gift: TCheckBox
${bounds('    ', 8, 41, 97, 17)}
    Caption = 'Gift'
    Checked = True
    TabOrder = 1
    OnKeyPress = GiftKey
  end
  object Foot: TPanel
${bounds('    ', 0, 159, 300, 41)}
    Align = alBottom
    TabOrder = 2
    object Note: TLabel
${bounds('      ', 8, 8, 65, 15)}
      Caption = 'Note'
    end
  end
  object Clock: TTimer
    Interval = 50
    Left = 24
    Top = 8
  end
  object Bar: TMainMenu
    Left = 24
    Top = 64
    object Quit: TMenuItem
      Caption = 'Quit'
    end
  end
»end
`,
    },
    [
      change(
        'Shop',
        { add: 'Gift', class: 'tcheckbox', properties: { checked: true }, events: { OnKeyPress: 'GiftKey' } },
        { add: 'Foot', class: 'TPanel', properties: { Align: 'albottom' } },
        { add: 'Note', class: 'TLabel', parent: 'Foot' },
        { add: 'Clock', class: 'TTimer', properties: { Interval: 50 } },
        { add: 'Bar', class: 'TMainMenu' },
        { add: 'Quit', class: 'TMenuItem', parent: 'Bar' },
        { set: 'Pay', properties: { ModalResult: 'mrOk', Caption: "'Zahl''s schön'", Cursor: 'crHandPoint' } },
        { set: 'ShopForm', events: { OnClose: 'Shut' } },
      ),
    ],
  );
  expect(answers[0].text).toMatch(/^Written; no new diagnostics/);
  expect(answers[0].text).not.toMatch(/Warning|Not checked/);
});

test('moving and removing keep the tab order without gaps, and take fields and the active page along', () => {
  const { answers } = expectEdited(
    {
      'App.dpr': program('Shop'),
      'Shop.pas': formUnit(
        'Shop',
        `    «A, ¦»B: TButton;
    Box: TPanel;
    Name1: «TEdit¦TMemo»;
    Tabs: TPageControl;
«    One: TTabSheet;
    Inner: TEdit;
¦»    Two: TTabSheet;
    procedure AClick(Sender: TObject);
`,
        { bodies: 'procedure TShopForm.AClick(Sender: TObject);\nbegin\n  Name1.Clear;\nend;' },
      ),
      'Shop.dfm': `object ShopForm: TShopForm
«\tobject A: TButton
\t\tTabOrder = 0
\t\tOnClick = AClick
\tend
\tobject B: TButton
\t\tLeft = 500
\t\tTabOrder = 1
\tend
¦»\tobject Box: TPanel
\t\tTabOrder = «2¦0»
«¦\t\tobject B: TButton
\t\t\tLeft = 8
\t\t\tTop = 8
\t\t\tTabOrder = 0
\t\tend
»\tend
«\tobject Name1: TEdit
\tend
¦»\tobject Tabs: TPageControl
\t\tActivePage = «One¦Two»
«\t\tobject One: TTabSheet
\t\t\tobject Inner: TEdit
\t\t\tend
\t\tend
¦»\t\tobject Two: TTabSheet
\t\tend
\tend
«¦\tobject Name1: TMemo
${bounds('\t\t', 8, 201, 185, 89)}
\t\tTabOrder = 1
\tend
»end`,
    },
    [
      change(
        'Shop',
        { remove: 'A' },
        { move: 'B', parent: 'Box' },
        { remove: 'One' },
        { remove: 'Name1' },
        { add: 'Name1', class: 'TMemo' },
      ),
    ],
  );
  expect(answers[0].text).toContain('No event in Shop.dfm leads to AClick now');
});

const BASE = {
  'Base.pas': formUnit(
    'Base',
    '    Bar: TStatusBar;\n    Pop: TPopupMenu;\n    Cut: TMenuItem;\n    Paste: TMenuItem;\n    procedure CutClick(Sender: TObject);\n',
    { bodies: handler('TBaseForm.CutClick(Sender: TObject)') },
  ),
  'Base.dfm': `object BaseForm: TBaseForm
  object Bar: TStatusBar
    Hint = 'Base'
    Panels = <
      item
        Width = 50
      end>
  end
  object Pop: TPopupMenu
    object Cut: TMenuItem
      OnClick = CutClick
    end
    object Paste: TMenuItem
    end
  end
end
`,
  'Card.pas': formUnit('Card', '    Town: TEdit;\n', { ancestor: 'TFrame' }),
  'Card.dfm':
    'object CardForm: TCardForm\n  Width = 200\n  Height = 60\n  TabOrder = 0\n  object Town: TEdit\n  end\nend\n',
};

test('an inherited form and a frame get only what differs, and a position where the order needs one', () => {
  const { space } = expectEdited(
    {
      ...BASE,
      'App.dpr': program('Base', 'Card', 'Shop'),
      'Shop.pas': formUnit(
        'Shop',
        '«¦    Copy1: TMenuItem;\n    Home: TCardForm;\n    procedure TownChange(Sender: TObject);\n»',
        {
          ancestor: 'TBaseForm',
          uses: usingToo('Base«¦,\n  Card»'),
          bodies: `«¦${handler('TShopForm.TownChange(Sender: TObject)')}»`,
        },
      ),
      'Shop.dfm': `inherited ShopForm: TShopForm
«¦  inherited Bar: TStatusBar
    Panels = <
      item
        Width = 50
      end
      item
        Text = 'Ready'
      end>
  end
  inherited Pop: TPopupMenu
    inherited Cut: TMenuItem
      OnClick = nil
    end
    object Copy1: TMenuItem [1]
      Caption = 'Copy1'
    end
  end
  inline Home: TCardForm
${bounds('    ', 8, 27, 200, 60)}
    TabOrder = 0
    inherited Town: TEdit
      OnChange = TownChange
    end
  end
»end
`,
    },
    [
      change(
        'Shop',
        { add: 'Copy1', class: 'TMenuItem', after: 'Cut' },
        { set: 'Cut', events: { OnClick: null } },
        { set: 'Bar', properties: { 'Panels[1].Text': "'Ready'" } },
        { add: 'Home', class: 'TCardForm' },
        { set: 'Home.Town', events: { OnChange: 'TownChange' } },
      ),
      change('Shop', { set: 'Paste', properties: { Enabled: 'False' } }),
      change('Shop', { set: 'Paste', properties: { Enabled: null } }),
    ],
  );
  const [menu, values] = space.askAll([
    ['form', { symbol: 'TShopForm', component: 'Pop' }],
    ['form', { symbol: 'TShopForm', component: 'Bar', properties: true }],
  ]);
  expect(menu.text).toMatch(/Cut:.*Copy1:.*Paste:/s);
  expect(values.text).toContain("Panels=<item Width=50 end item Text='Ready' end>; from Base.dfm: Hint='Base'");
  const refusal = (unit: string, one: object, code: string, words: string) =>
    [change(unit, one)[1], code, words, 'form_edit'] as [object, string, string, string];
  expectRefused(space, [
    refusal('Shop', { remove: 'Cut' }, 'wrong-kind', 'comes from Base.dfm'),
    refusal('Shop', { move: 'Home.Town', parent: '' }, 'wrong-kind', 'comes from Card.dfm'),
    refusal('Shop', { set: 'Bar', properties: { Hint: null } }, 'wrong-kind', 'is set in Base.dfm'),
    refusal('Base', { remove: 'Cut' }, 'still-used', 'Shop.dfm:12: inherited Cut'),
    refusal('Base', { move: 'Cut', parent: 'Paste' }, 'still-used', 'would move it back'),
    refusal('Base', { add: 'Home', class: 'TButton' }, 'name-collision', 'TShopForm.Home'),
    refusal('Card', { add: 'Again', class: 'TCardForm' }, 'wrong-kind', 'would hold itself'),
  ]);
});

test("a frame's component that a form has written out again is changed there", () => {
  expectEdited(
    {
      ...BASE,
      'App.dpr': program('Card', 'Shop'),
      'Shop.pas': formUnit('Shop', '    Home: TCardForm;\n', { uses: usingToo('Card') }),
      'Shop.dfm':
        'object ShopForm: TShopForm\n  inline Home: TCardForm\n    object Town: TEdit\n      Tag = «1¦2»\n    end\n  end\nend\n',
    },
    [change('Shop', { set: 'Home.Town', properties: { Tag: 2 } })],
  );
});

const SHOP = {
  'App.dpr': program('Shop'),
  'Shop.pas': formUnit(
    'Shop',
    `    Pay: TButton;
    Gift: TCheckBox;
    Bar: TStatusBar;
    Rare: TEdit;
    Lines: TMemo;
    Chart: TVendorChart;
    procedure Wrong(A, B: Integer);
    procedure Ask(Sender: TObject; var CanClose: Boolean); virtual; abstract;
`,
    {
      uses: usingToo('Vendor'),
      bodies:
        'procedure TShopForm.Wrong(A, B: Integer);\nbegin\n  Pay.Click;\n  {$IFDEF RARE}Rare.Clear;{$ENDIF}\nend;',
    },
  ),
  'Shop.dfm': `object ShopForm: TShopForm
  ClientHeight = 200
  ClientWidth = 300
  object Pay: TButton
${bounds('    ', 8, 8, 75, 25)}
    Hint = 
      '${'Long. '.repeat(10)}Last' +
      ' line'#13#10
    Caption = 'Caf'#233
    TabOrder = 0
  end
  object Gift: TCheckBox
${bounds('    ', 8, 40, 75, 17)}
    Checked = True
    State = cbChecked
    TabOrder = 1
  end
  object Bar: TStatusBar
    Top = 181
    Panels = <>
  end
  object Rare: TEdit
    Left = 170
  end
  object Lines: TMemo
    Top = 70
    Lines.Strings = (
      'One'
      'Two')
  end
  object Chart: TVendorChart
  end
end
`,
};

test('bad input is refused with its cause, and changes nothing', () => {
  const set = (name: string, properties: object) => ({ set: name, properties });
  const add = (className: string, more = {}) => ({ add: 'Fresh', class: className, ...more });
  const rows: [object, string, string][] = [
    [{}, 'bad-argument', 'needs one of add, set, move, remove'],
    [{ add: 'Fresh' }, 'bad-argument', 'class is missing'],
    [{ remove: 'Pay', parent: 'Bar' }, 'bad-argument', 'parent does not go with remove'],
    [set('Pay', { Font: { Size: 9 } }), 'bad-argument', 'properties.Font cannot be'],
    [set('Pai', { Tag: '1' }), 'not-found', 'Did you mean Pay?'],
    [set('Pay', { Captoin: "'x'" }), 'not-found', 'Did you mean Caption?'],
    [set('Pay', { Sparkle: '1' }), 'not-found', 'publishes no property Sparkle'],
    [set('Rare', { Caption: "'x'" }), 'not-found', 'Did you mean Text?'],
    [set('Pay', { 'Font.Colour': 'clRed' }), 'not-found', 'TFont publishes no property Colour'],
    [set('Pay', { 'Tag.X': '1' }), 'not-found', 'Tag is a plain value'],
    [set('Pay', { 'Tag =': '1' }), 'bad-name', 'is no property'],
    [set('Pay', { Name: "'X'" }), 'bad-argument', 'Use rename'],
    [set('Pay', { Caption: 'OK' }), 'bad-argument', 'takes text in quotes'],
    [set('Chart', { Title: "'x'\n  end\n  object Y: TButton" }), 'bad-argument', 'is no value of a form file'],
    [set('Pay', { Width: "'wide'" }), 'bad-argument', 'takes an integer'],
    [set('Pay', { TabOrder: '40000' }), 'bad-argument', '-1 to 32767'],
    [set('Pay', { 'Font.Color': 'clRedd' }), 'bad-argument', 'such as clRed'],
    [set('Pay', { Enabled: '1' }), 'bad-argument', 'True or False'],
    [set('Pay', { Align: 'alMiddle' }), 'bad-argument', 'alNone, alTop'],
    [set('Pay', { Anchors: '[akUp]' }), 'bad-argument', 'has no value akUp'],
    [set('Pay', { PopupMenu: 'Gift' }), 'wrong-kind', 'takes a TPopupMenu'],
    [set('Pay', { PopupMenu: 'Nothing' }), 'causes-errors', 'Nothing'],
    [set('Pay', { Caption: "'Café'" }), 'nothing-to-do', 'has these values already'],
    [set('Bar', { 'Panels[1].Text': "'x'" }), 'out-of-range', 'the next is Panels[0]'],
    [set('Bar', { 'Panels[0].Txt': "'x'" }), 'not-found', 'TStatusPanel publishes no property Txt'],
    [set('Lines', { Lines: "'x'" }), 'bad-argument', 'takes a list of texts'],
    [set('', { Width: '400' }), 'bad-argument', 'stores its size as ClientWidth'],
    [{ set: 'Pay', events: { Caption: 'Go' } }, 'wrong-kind', 'is no event'],
    [
      { set: 'Pay', events: { OnClick: 'Wrong' } },
      'wrong-kind',
      'Wrong does not fit OnClick, which takes (Sender: TObject)',
    ],
    [{ set: '', events: { OnClose: 'Ask' } }, 'wrong-kind', 'Ask does not fit OnClose'],
    [{ set: 'Pay', events: { OnClick: 'Go', OnKeyUp: 'Go' } }, 'wrong-kind', 'cannot serve both OnClick and OnKeyUp'],
    [{ set: 'Pay', events: { OnClick: 'Gift' } }, 'name-collision', 'TShopForm.Gift'],
    [{ set: 'Chart', events: { OnZoom: 'Zoom' } }, 'no-source', 'First declare Zoom'],
    [add('TButon'), 'not-found', 'Did you mean TButton?'],
    [add('TLabel', { add: 'TButton' }), 'name-collision', 'would hide the class'],
    [add('TStringList'), 'wrong-kind', 'is no TComponent'],
    [add('TMenuItem'), 'wrong-kind', 'must be a menu'],
    [add('TLabel', { parent: 'Pay' }), 'wrong-kind', 'must be a form, panel'],
    [add('TButton', { add: 'begin' }), 'bad-name', 'reserved word'],
    [add('TButton', { add: 'Caption' }), 'name-collision', 'Caption'],
    [{ move: 'Pay', parent: 'Pay' }, 'bad-argument', 'onto or after itself'],
    [{ remove: 'ShopForm' }, 'wrong-kind', 'the form itself'],
    [{ remove: 'Pay' }, 'still-used', 'Pay.Click'],
    [{ remove: 'Rare' }, 'still-used', 'Rare.Clear'],
  ];
  expectRefused(
    workspace(SHOP),
    rows.map(([one, code, words]) => [change('Shop', one)[1], code, words, 'form_edit']),
  );
});

test('the answer warns of overlap, of leaving the parent, and of what it could not check', () => {
  const dry = (...changes: object[]): Call => ['form_edit', { symbol: 'TShopForm', changes, dry_run: true }];
  const space = workspace(SHOP);
  const answers = space.askAll([
    dry({ set: 'Gift', properties: { Top: '20', TabOrder: '0', Checked: 'False' } }),
    dry({ add: 'Wide', class: 'TPanel', properties: { Width: '400' } }),
    dry({ set: 'Chart', properties: { Depth: '3' }, events: { OnClick: 'ChartClick' } }),
    dry({ add: 'Dial', class: 'Gauges2.TDial' }, { set: 'Lines', properties: { 'Lines[2]': "'Three'" } }),
  ]);
  expect(answers.map(({ text }) => text)).toEqual([
    expect.stringMatching(
      /\+ +State = cbUnchecked.*Gift \(8,20 75×17\) overlaps Pay.*Gift and Pay both have TabOrder 0/s,
    ),
    expect.stringMatching(/Wide \(.*\) leaves its parent ShopForm \(300×200\)/),
    expect.stringMatching(/assumed to take only a Sender.*Not checked, for lack of source: Chart.Depth/s),
    expect.stringMatching(/\+ +'Three'\).*Gauges2.*Dial: TDial;/s),
  ]);
  expect(contents(space)).toEqual(SHOP);
});

const THERE_AND_BACK = [
  [
    { Caption: "'x'", Hint: "'y'" },
    { Caption: "'Café'", Hint: `'${'Long. '.repeat(10)}Last line'#13#10` },
  ],
  [
    { Caption: null, Left: null },
    { Caption: "'Caf'#233", Left: '8' },
  ],
  [{ 'Font.Style': '[fsBold]', 'Font.Name': "'日本'" }, { Font: null }],
].flatMap((pair) => pair.map((properties) => change('Shop', { set: 'Pay', properties })));
const ITEM_AND_BACK = [
  change(
    'Shop',
    { set: 'Bar', properties: { 'Panels[0].Width': '5' } },
    { set: 'Lines', properties: { Lines: ['x'] } },
  ),
  change(
    'Shop',
    { set: 'Bar', properties: { 'Panels[0]': null } },
    { set: 'Lines', properties: { Lines: ['One', 'Two'] } },
  ),
];

test.for([
  ['CRLF', (text: string) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['UTF-16', (text: string) => Buffer.from(`\ufeff${text.trimEnd()}`, 'utf16le')],
] as const)('setting values and setting them back leaves a form with %s as it was', ([, saved]) => {
  const space = workspace({ ...SHOP, 'Shop.dfm': saved(SHOP['Shop.dfm']) });
  const original = contents(space);
  const answers = space.askAll([...THERE_AND_BACK, ...ITEM_AND_BACK]);
  expect(answers.filter(({ isError }) => isError)).toEqual([]);
  expect(contents(space)).toEqual(original);
});

test('a binary form stays binary, keeps the bytes of what did not change, and is restored by undo', () => {
  const short = (text: string) => [text.length, ...Buffer.from(text, 'latin1')];
  const resource = (...parts: number[]) => {
    const body = [...Buffer.from('TPF0'), ...short('TShopForm'), ...short('ShopForm'), ...parts];
    return Buffer.from([0xff, 10, 0, ...Buffer.from('TSHOPFORM\0'), 0x30, 0x10, body.length, 0, 0, 0, ...body, 0x1a]);
  };
  // An ANSI string, and an integer that is wider than it need be.
  const kept = [...short('Caption'), 6, ...short('Café'), ...short('Tag'), 4, 1, 0, 0, 0];
  const space = workspace({
    'App.dpr': program('Shop'),
    'Shop.pas': formUnit('Shop', ''),
    'Shop.dfm': resource(...kept, 0, 0),
  });
  const original = contents(space);
  const session = space.session();
  const properties = { Enabled: 'False', Interval: '300', Left: '1', Top: '2' };
  expect(session.ask(...change('Shop', { add: 'Clock', class: 'TTimer', properties })).text).toContain('Interval=300');
  const clock = [...short('TTimer'), ...short('Clock'), ...short('Enabled'), 8, ...short('Interval'), 3, 44, 1];
  const place = [...short('Left'), 2, 1, ...short('Top'), 2, 2];
  expect(fs.readFileSync(path.join(space.root, 'Shop.dfm'))).toEqual(resource(...kept, 0, ...clock, ...place, 0, 0, 0));
  session.ask('undo');
  for (const Caption of ["'Thé'", "'Café'"])
    expect(session.ask(...change('Shop', { set: '', properties: { Caption } })).isError).toBe(false);
  expect(contents(space)).toEqual(original);
});

test('a form without a Pascal class can have its values set, and nothing more', () => {
  const form = 'object Old: TOld\n  object Pay: TButton\n    Tag = «1¦2»\n  end\nend\n';
  const call = (one: object) => ({ file: 'cpp/Old.dfm', changes: [one] });
  const { space, answers } = expectEdited({ 'App.dpr': 'program App; begin end.', 'cpp/Old.dfm': form }, [
    ['form_edit', call({ set: 'Pay', properties: { Tag: 2 } })],
  ]);
  expect(answers[0].text).toContain('Not checked, for lack of source: Pay.Tag');
  expectRefused(space, [[call({ remove: 'Pay' }), 'no-source', 'only its properties can be set', 'form_edit']]);
});

test('a FireMonkey control gets its own kind of bounds, and its own unit', () => {
  const float = (value: number) => `${value}.000000000000000000`;
  expectEdited(
    {
      'App.dpr': program('Shop'),
      'Shop.pas': formUnit('Shop', '«¦    Pay: TButton;\n»', { uses: 'FMX.Forms«¦, FMX.StdCtrls»', format: 'fmx' }),
      'Shop.fmx': `object ShopForm: TShopForm
«¦  object Pay: TButton
    Position.X = ${float(30)}
    Position.Y = ${float(8)}
    Size.Width = ${float(90)}
    Size.Height = ${float(25)}
    Size.PlatformDefault = False
    TabOrder = 0
    Text = 'Pay'
  end
»end
`,
    },
    [change('Shop', { add: 'Pay', class: 'TButton', properties: { Left: '30', Width: '90' } })],
  );
});

test('a new form, frame and data module join the project, which creates them as it does its others', () => {
  const space = workspace({
    'App.dpr': 'program App;\nuses\n  Vcl.Forms;\nbegin\n  Application.Initialize;\n  Application.Run;\nend.\n',
  });
  const create = (kind: string, file: string, symbol: string, more = {}): Call => [
    'form_edit',
    { create: kind, file, symbol, ...more },
  ];
  const answers = space.askAll([
    create('frame', 'Card.pas', 'TCardFrame'),
    create('form', 'ui/About.dfm', 'TAbout', { changes: [{ add: 'Card1', class: 'TCardFrame' }] }),
    create('datamodule', 'Store', 'StoreData'),
    ['diagnostics', {}],
  ]);
  expect(answers.map(({ text }) => /^Written; no new|0 errors, 0 warnings/m.test(text) || text)).toEqual(
    Array(4).fill(true),
  );
  const files = contents(space);
  expect(files['App.dpr']).toBe(`program App;
uses
  Vcl.Forms,
  Card in 'Card.pas' {CardFrame: TFrame},
  About in 'ui\\About.pas' {AboutForm},
  Store in 'Store.pas' {StoreData: TDataModule};
begin
  Application.Initialize;
  Application.CreateForm(TAbout, AboutForm);
  Application.CreateForm(TStoreData, StoreData);
  Application.Run;
end.
`);
  expect(files['ui/About.dfm']).toMatch(/^object AboutForm: TAbout\n.*inline Card1: TCardFrame/s);
  expect(files['Card.pas']).not.toContain('var');
  const refusal = ([, input]: Call, code: string, words: string) =>
    [input, code, words, 'form_edit'] as [object, string, string, string];
  expectRefused(space, [
    refusal(create('form', 'card.pas', 'TOther'), 'name-collision', 'Card.pas already exists'),
    refusal(create('form', 'Other.pas', 'TCardFrame'), 'name-collision', 'declares TCardFrame already'),
    refusal(
      create('form', 'Other.pas', 'TOther', { ancestor: 'TCardFrame' }),
      'wrong-kind',
      'does not descend from TForm',
    ),
    refusal(create('form', 'Other.pas', 'TOther', { changes: [{ remove: 'X' }] }), 'not-found', 'no component X'),
  ]);
});

test("renaming a form's variable takes its name along, in links and project files, and a frame needs no variable", () => {
  const name = '«StoreForm¦Depot»';
  const dproj = (frame: string) => `<Project><PropertyGroup><MainSource>App.dpr</MainSource></PropertyGroup><ItemGroup>
<DCCReference Include="Store.pas"><Form>${name}</Form></DCCReference>
<DCCReference Include="Card.pas"><Form>${frame}</Form></DCCReference></ItemGroup></Project>`;
  const { space } = expectEdited(
    {
      'App.dproj': dproj('«CardForm¦Address»'),
      'App.dpr': `program App;\nuses Store in 'Store.pas' {${name}: TDataModule}, Card in 'Card.pas' {«CardForm¦Address»: TFrame};\nbegin\n  ${name} := nil;\nend.\n`,
      'Store.pas': formUnit('Store', '    Pop: TPopupMenu;\n', {
        ancestor: 'TDataModule',
        declarations: `var ${name}: TStoreForm;\n`,
      }),
      'Store.dfm': `object ${name}: TStoreForm\n  object Pop: TPopupMenu\n  end\nend\n`,
      'Card.pas': formUnit('Card', '', { ancestor: 'TFrame', uses: usingToo('Store') }),
      'Card.dfm': `object «CardForm¦Address»: TCardForm\n  Hint = 'StoreForm'\n  PopupMenu = ${name}.Pop\nend\n`,
    },
    [
      ['rename', { file: 'Store.dfm', line: 1, name: 'StoreForm', new_name: 'Depot' }],
      ['rename', { symbol: 'CardForm', new_name: 'Address' }],
    ],
  );
  expectRefused(space, [
    [{ symbol: 'Depot', new_name: 'Address' }, 'name-collision', 'Card.dfm is called Address already', 'rename'],
    [{ symbol: 'Depot', new_name: 'Pop' }, 'name-collision', 'has a component Pop', 'rename'],
  ]);
});

test('a value that is stored twice changes in both places, and a shortcut may be given by its keys', () => {
  const { space } = expectEdited(
    {
      'App.dpr': program('Shop', 'Till'),
      'Shop.pas': formUnit('Shop', '    Gift: TCheckBox;\n    Pop: TPopupMenu;\n    Save: TMenuItem;\n'),
      'Shop.dfm': `object ShopForm: TShopForm
«¦  Font.Height = -20
»  ParentFont = «True¦False»
  object Gift: TCheckBox
«    Checked = True
¦»    State = «cbChecked¦cbUnchecked»
  end
  object Pop: TPopupMenu
    object Save: TMenuItem
      ShortCut = «116¦24659»
    end
  end
end
`,
      'Till.pas': formUnit('Till', '', { format: 'lfm' }),
      'Till.lfm':
        'object TillForm: TTillForm\n  Height = «220¦320»\n  Width = «300¦400»\n  ClientHeight = «200¦300»\n  ClientWidth = «300¦400»\nend\n',
    },
    [
      change(
        'Shop',
        { set: '', properties: { 'Font.Height': -20 } },
        { set: 'Gift', properties: { Checked: null } },
        { set: 'Save', properties: { ShortCut: 'Ctrl+Shift+S' } },
      ),
      change('Till', { set: '', properties: { Width: 400, ClientHeight: 300 } }),
    ],
  );
  const [, input] = change('Shop', { set: 'Save', properties: { ShortCut: 'Ctrl+Foo' } });
  expectRefused(space, [[input as object, 'bad-argument', 'takes keys such as', 'form_edit']]);
});

test('a name that two objects of the file have is refused', () => {
  const space = workspace({
    ...BASE,
    'App.dpr': program('Card', 'Shop'),
    'Shop.pas': formUnit('Shop', '    Home: TCardForm;\n', { uses: usingToo('Card') }),
    'Shop.dfm':
      'object ShopForm: TShopForm\n  inline Home: TCardForm\n    object Town: TEdit\n    end\n  end\n  object Town: TEdit\n  end\nend\n',
    'cpp/Old.dfm': `inherited Old: TOld\n${['A', 'B'].map((frame) => `inherited ${frame}: TCard\ninherited Town: TEdit\nend\nend\n`).join('')}end\n`,
  });
  const set = (file: string, name: string) => ({ file, changes: [{ set: name, properties: { Tag: 2 } }] });
  expectRefused(space, [
    [set('Shop.pas', 'Home.Town'), 'ambiguous', 'has Town at lines 3 and 6', 'form_edit'],
    [set('Shop.pas', 'Town'), 'ambiguous', 'has Town at lines 3 and 6', 'form_edit'],
    [set('cpp/Old.dfm', 'A.Town'), 'ambiguous', 'has Town at lines 3 and 7', 'form_edit'],
  ]);
});

test('an item is not set where that would replace the items of a form that is not indexed', () => {
  const space = workspace({
    'App.dpr': program('Shop'),
    'Shop.pas': formUnit('Shop', '', { uses: usingToo('Vendor'), ancestor: 'TVendorForm' }),
    'Shop.dfm': 'inherited ShopForm: TShopForm\n  inherited Bar: TStatusBar\n  end\nend\n',
  });
  const changes = [{ set: 'Bar', properties: { 'Panels[0].Width': 80 } }];
  expectRefused(space, [[{ file: 'Shop.pas', changes }, 'no-source', 'Set all of Panels', 'form_edit']]);
});

test('with a Delphi that the built-in declarations do not cover, only what looks like a mistake is refused', () => {
  const space = workspace({
    ...SHOP,
    'App.dproj': dproj('App.dpr'),
    'Shop.dfm': SHOP['Shop.dfm'].replace('Left = 170', 'Left = 170\n  end\n  object Other: TButton\n    Lines = 2'),
  });
  const dry = (properties: object) => ({ file: 'Shop.pas', changes: [{ set: 'Pay', properties }], dry_run: true });
  const answers = space.askAll(
    [{ Sparkle: 1 }, { Lines: 1 }, { Captoin: 1 }, { Checked: true }].map((one) => ['form_edit', dry(one)]),
  );
  expect(answers.map(({ text }) => text)).toEqual([
    expect.stringContaining('Not checked, for lack of source: Pay.Sparkle'),
    expect.stringContaining('Not checked, for lack of source: Pay.Lines'),
    expect.stringContaining('Did you mean Caption?'),
    expect.stringContaining('publishes no property Checked'),
  ]);
});

test("a new form's variable hides nothing that the program names", () => {
  const space = workspace({
    ...SHOP,
    'App.dpr': "program App;\nuses Vcl.Forms, Shop in 'Shop.pas';\nbegin\n  Application.Run;\nend.\n",
  });
  const create = (symbol: string): Call => ['form_edit', { create: 'form', file: 'Dlg.pas', symbol, dry_run: true }];
  expect(space.askAll([create('TVendor'), create('TApplication')]).map(({ text }) => text)).toEqual([
    expect.stringContaining('VendorForm: TVendor;'),
    expect.stringContaining('would clash with Application'),
  ]);
});
