// `move`.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needFreePascal, outputOfProgram } from '../support/free-pascal.ts';
import { type TestWorkspace, workspace } from '../support/pasgraph.ts';
import { unit } from '../support/sources.ts';

const read = (space: TestWorkspace, file: string) => fs.readFileSync(path.join(space.root, file), 'latin1');

function mover(space: TestWorkspace) {
  const session = space.session();
  const ask = (targets: string | string[], to: string) =>
    session.ask('refactor', { action: 'move', targets: [targets].flat(), to });
  const move = (targets: string | string[], to: string) => {
    const { isError, text } = ask(targets, to);
    expect(isError, text).toBe(false);
    return text;
  };
  const refusal = (targets: string | string[], to: string) => {
    const { code, text } = ask(targets, to);
    return `${code}: ${text}`;
  };
  return { move, refusal };
}

test('a class takes its forward declaration, bodies and helpers, and shared private names are exported', (context) => {
  needFreePascal(context);
  const space = workspace({
    'App.dpr': `program App;
uses
  Shop in 'Shop.pas',
  Till in 'Till.pas',
  Goods in 'Goods.pas';
begin
  Writeln(Shop.TItem.Create(Shop.skRed).Caption, Report, Receipt(nil), Twice(2), Twice('a'), Width, Height);
end.
`,
    'Shop.pas': `unit Shop;

interface

uses Classes;

type
  TItem = class;
  TShade = (skRed, skBlue);
  // One thing on a shelf.
  TItem = class(TPersistent)
  public
    Shade: TShade;
    constructor Create(AShade: TShade);
    function Caption: string;
  end;

var
  Width, Height: Integer;

function Report: string;
function Twice(N: Integer): Integer; overload;
function Twice(const S: string): string; overload;

implementation

uses SysUtils;

const
  Names: array[TShade] of string = ('red', 'blue');

type
  TCount = 0..99;

var
  Made: TCount;

function Counted(Step: Integer = 1): Integer; forward;

{ TItem }

constructor TItem.Create(AShade: TShade);
begin
  Shade := AShade;
  Made := Counted;
end;

function TItem.Caption: string;
begin
  Result := UpperCase(Shop.Names[Shade]);
end;

function Counted(Step: Integer): Integer;
begin
  Result := Made + Step;
end;

function Report: string;
begin
  Result := Chr(48 + Counted(0));
end;

function Twice(N: Integer): Integer; begin Result := 2 * N; end;
function Twice(const S: string): string; begin Result := S + S; end;

end.
`,
    'Till.pas': unit(
      'Till',
      'uses Shop;\nfunction Receipt(Item: TItem): string;',
      "function Receipt(Item: TItem): string;\nbegin\n  Result := 'r';\nend;",
    ),
    'Goods.pas': 'unit Goods;\n\ninterface\n\nimplementation\n\nend.\n',
  });
  const before = outputOfProgram(space.root, ['App.dpr']);
  const { move, refusal } = mover(space);
  expect(refusal('TItem.Caption', 'Goods')).toMatch(/^wrong-kind.*moves only with that/);
  expect(refusal('TItem', 'Shop')).toMatch(/^nothing-to-do/);
  expect(refusal('TItem', 'App')).toMatch(/^wrong-kind/);
  expect(refusal('Shop.TItem', 'Classes')).toMatch(/^library-code/);
  expect(move(['TItem', 'TShade'], 'Goods')).toMatch(/Moved along: Names/);
  move(['Twice', 'Width'], 'Goods');
  expect(read(space, 'Goods.pas')).toBe(`unit Goods;

interface

uses
  Classes;

type
  TItem = class;
  TShade = (skRed, skBlue);

  // One thing on a shelf.
  TItem = class(TPersistent)
  public
    Shade: TShade;
    constructor Create(AShade: TShade);
    function Caption: string;
  end;

var
  Width: Integer;

function Twice(N: Integer): Integer; overload;
function Twice(const S: string): string; overload;

implementation

uses
  SysUtils, Shop;

const
  Names: array[TShade] of string = ('red', 'blue');

{ TItem }

constructor TItem.Create(AShade: TShade);
begin
  Shade := AShade;
  Made := Counted;
end;

function TItem.Caption: string;
begin
  Result := UpperCase(Goods.Names[Shade]);
end;

function Twice(N: Integer): Integer; begin Result := 2 * N; end;
function Twice(const S: string): string; begin Result := S + S; end;

end.
`);
  expect(read(space, 'Shop.pas')).toContain(
    'type\n  TCount = 0..99;\n\nvar\n  Made: TCount;\n\nfunction Counted(Step: Integer = 1): Integer;\n\nimplementation',
  );
  expect(read(space, 'Till.pas')).toContain('uses Goods;');
  expect(read(space, 'App.dpr')).toContain('Goods.TItem.Create(Goods.skRed)');
  expect(outputOfProgram(space.root, ['App.dpr'])).toBe(before);
});

test('no circle arises, and initialization keeps its order', (context) => {
  needFreePascal(context);
  const space = workspace({
    'App.dpr':
      "program App;\nuses Base in 'Base.pas', Top in 'Top.pas', Early in 'Early.pas', Late in 'Late.pas';\nbegin\n  Writeln(SizeOf(TOuter), SizeOf(TUser), Level);\nend.\n",
    'Base.pas': unit(
      'Base',
      'type\n  TInner = Byte;\n  TMiddle = array[0..1] of TInner;\n  TOuter = array[0..1] of TMiddle;\n  TLone = Word;\n  TPair = array[0..1] of TLone;',
    ),
    'Top.pas': unit('Top', 'uses Base;\n\n// Its own.\ntype\n  TUser = array[0..2] of TLone;'),
    'Early.pas': unit(
      'Early',
      'var Level: Integer;\nprocedure Bump;',
      'procedure Bump; begin Inc(Level); end;\ninitialization\n  Bump;',
    ),
    'Late.pas': unit('Late', '', 'uses Early;\ninitialization\n  Level := Level * 10;'),
  });
  const before = outputOfProgram(space.root, ['App.dpr']);
  const { move, refusal } = mover(space);
  expect(refusal('TMiddle', 'Top')).toMatch(/^causes-errors.*circle.*TMiddle = array.*TOuter = array/s);
  expect(refusal('Bump', 'Late')).toMatch(/^changes-meaning.*Late.pas\n 1: now before Early, which it uses/s);
  move('TLone', 'Top');
  expect(read(space, 'Top.pas')).toMatch(/interface\s+type\s+TLone = Word;\s+\/\/ Its own.\s+type\s+TUser/);
  expect(outputOfProgram(space.root, ['App.dpr'])).toBe(before);
});

test('a new order within a circle of uses is for review, once for all programs, and force lifts the refusal', () => {
  const program = (name: string) => `program ${name};\nuses Hub, Left, Right, Store, Spare;\nbegin\nend.\n`;
  const start = 'initialization\n  Writeln;';
  const files = (ofRight: string) => ({
    'One.dpr': program('One'),
    'Two.dpr': program('Two'),
    'Hub.pas': unit('Hub', '', 'uses Store, Log, Left, Right;\nprocedure Run; begin Help; Stay; end;'),
    'Store.pas': unit(
      'Store',
      'procedure Help;\nprocedure Stay;',
      'procedure Help; begin end;\nprocedure Stay; begin end;',
    ),
    'Spare.pas': unit('Spare', '', 'uses Right;'),
    'Left.pas': unit('Left', '', `uses Hub${ofRight && ', Right'};\n${start}`),
    'Log.pas': unit('Log', '', start),
    'Right.pas': unit('Right', '', `uses Hub${ofRight};\n${start}`),
  });
  const review = 'Review 1, its initialization changes:\nRight.pas\n 1: now before Log, in One and 1 more\n';
  expect(mover(workspace(files(''))).move('Help', 'Spare')).toContain(review);
  const session = workspace(files(', Left')).session();
  const input = { action: 'move', symbol: 'Help', to: 'Spare' };
  expect(session.ask('refactor', input).text).toContain('Left.pas\n 1: now before Right, which it uses');
  expect(session.ask('refactor', { ...input, force: true }).text).toContain('now before Right, which it uses');
});

test('conditions move along, and other configurations get their units', (context) => {
  needFreePascal(context);
  const space = workspace({
    'App.dpr':
      "program App;\nuses Kit in 'Kit.pas', User in 'User.pas', Bits in 'Bits.pas';\nbegin\n  Writeln(Greeting);\n  Show;\nend.\n",
    'Kit.pas': unit(
      'Kit',
      'function Greeting: string;\n{$IFDEF LOUD}\nconst Volume = 11;\n{$ELSE}\nconst Volume = 1;\n{$ENDIF}',
      "{$IFDEF LOUD}\nuses Horn;\n{$ENDIF}\n{$IFDEF LOUD}\nfunction Greeting: string;\nbegin\n  Result := Blast;\nend;\n{$ELSE}\nfunction Greeting: string;\nbegin\n  Result := 'hi';\nend;\n{$ENDIF}",
    ),
    'Horn.pas': unit('Horn', "const Blast = 'HI';"),
    'User.pas': unit(
      'User',
      'procedure Show;',
      '{$IFDEF LOUD}\nuses Kit;\n{$ENDIF}\nprocedure Show;\nbegin\n  {$IFDEF LOUD} Writeln(Kit.Volume); {$ENDIF}\nend;',
    ),
    'Bits.pas': unit('Bits', ''),
  });
  const outputs = () => [['App.dpr'], ['-dLOUD', 'App.dpr']].map((words) => outputOfProgram(space.root, words));
  mover(space).move(['Greeting', 'Volume'], 'Bits');
  expect(read(space, 'Kit.pas')).not.toMatch(/Greeting|Volume/);
  expect(read(space, 'Bits.pas')).toMatch(/\{\$IFDEF LOUD\}\s+uses\s+Horn;\s+\{\$ENDIF\}/);
  expect(outputs(), read(space, 'Bits.pas')).toEqual(['hi', 'HI 11']);
});

test('a difference between the units is refused where it concerns the text', () => {
  const space = workspace({
    'App.dpr': 'program App;\nuses Hash, Plain, Forms, Main, Twin, Other;\nbegin\nend.\n',
    'Hash.pas': unit(
      'Hash',
      '{$DEFINE FAST}\n{$A1}\nconst Seed = 7;\ntype THead = record A: Byte; B: Integer; end;\nfunction Speed: Integer;\nfunction Both(A, B: Boolean): Boolean;\nfunction Area: Integer;\nprocedure Clear;',
      'uses Other;\nfunction Speed: Integer;\nbegin\n  Result := {$IFDEF FAST} 2 {$ELSE} 1 {$ENDIF};\nend;\nfunction Area: Integer;\nbegin\n  Result := Size;\nend;\nprocedure Clear; begin end;\n{$B+}\nfunction Both(A, B: Boolean): Boolean;\nbegin\n  Result := A and B;\nend;\n{$ZEROBASEDSTRINGS ON}\nfunction First(S: string): Char;\nbegin\n  Result := S[0];\nend;',
    ),
    'Plain.pas': unit('Plain', ''),
    'Other.pas': unit('Other', 'const Size = 1;'),
    'Twin.pas': unit('Twin', 'const Size = 2;\nprocedure Clear;', 'procedure Clear; begin end;'),
    'Main.pas': unit('Main', 'uses Forms;\ntype TMainForm = class(TForm) end;', '{$R *.dfm}'),
    'Main.dfm': 'object MainForm: TMainForm\nend\n',
  });
  const { move, refusal } = mover(space);
  expect(refusal('THead', 'Plain')).toMatch(/^changes-meaning.*\{\$A\} is 8 there/);
  expect(refusal('Both', 'Plain')).toMatch(/^changes-meaning.*\{\$B\} is off there/);
  expect(refusal('Speed', 'Plain')).toMatch(/^changes-meaning.*define FAST/);
  expect(refusal('First', 'Plain')).toMatch(/^changes-meaning.*ZEROBASEDSTRINGS\} is not set there/);
  expect(refusal('Seed', 'Absent')).toMatch(/^not-found.*create/);
  expect(refusal('Hash.Clear', 'Twin')).toMatch(/^name-collision/);
  expect(refusal('TMainForm', 'Plain')).toMatch(/^wrong-kind.*class of a form/);
  move(['Seed', 'Area'], 'Twin');
  expect(read(space, 'Twin.pas')).toContain('Result := Other.Size;');
});

test('each file keeps its encoding, and a project gets the unit that it comes to need', () => {
  const crlf = (text: string) => text.replaceAll('\n', '\r\n');
  const space = workspace({
    'App.dpr': "program App;\nuses\n  Words in 'Words.pas';\nbegin\n  Writeln(Size);\nend.\n",
    'Words.pas': Buffer.from(crlf(unit('Words', "const\n  // Größe\n  Size = 'groß';\n  Other = 1;")), 'latin1'),
    'lib/Texts.pas': `\ufeff${unit('Texts', '')}`,
    'lib/Tool.dpr': "program Tool;\nuses Texts in 'Texts.pas';\nbegin\nend.\n",
  });
  mover(space).move('Size', 'Texts');
  expect(fs.readFileSync(path.join(space.root, 'lib/Texts.pas'), 'utf8')).toMatch(
    /^\ufeff[^\r]*const\n {2}\/\/ Größe\n {2}Size = 'groß';\n[^\r]*$/,
  );
  expect(read(space, 'Words.pas')).toBe(crlf(unit('Words', 'const\n  Other = 1;')));
  expect(read(space, 'App.dpr')).toContain("uses\n  Texts in 'lib\\Texts.pas',\n  Words in 'Words.pas';");
});

test('a package lists the unit that it comes to need, and a program gives up all that is needed', () => {
  const space = workspace({
    'Kit.dpk': "package Kit;\nrequires rtl;\ncontains\n  Tools in 'Tools.pas';\nend.\n",
    'Tools.pas': unit('Tools', 'const Low1 = 1; High1 = Low1 + 1;'),
    'Spare.pas': unit('Spare', ''),
    'App.dpr':
      'program App;\nvar Count: Integer;\nprocedure Bump;\nbegin\n  Inc(Count);\nend;\nbegin\n  Bump;\n  Writeln(Count);\nend.\n',
  });
  const { move } = mover(space);
  move('Low1', 'Spare');
  expect(read(space, 'Kit.dpk')).toContain("Tools in 'Tools.pas',\n  Spare in 'Spare.pas';");
  expect(move('Bump', 'Spare')).toContain('Moved along: Count');
  expect(read(space, 'App.dpr')).toMatch(/^program App;\s+uses\s+Spare.*;\s+begin/);
  expect(read(space, 'Spare.pas')).toMatch(/var\s+Count: Integer;\s+procedure Bump;\s+implementation/);
});

test('a unit of another package is used only where that package is required', () => {
  const pack = (name: string, requires: string, contains: string) =>
    `package ${name};\nrequires ${requires};\ncontains ${contains} in '${contains}.pas';\nend.\n`;
  const declarations = 'const First = 1; Second = First + 1;';
  const space = workspace({
    'Core.dpk': pack('Core', 'rtl', 'Basics'),
    'Friend.dpk': pack('Friend', 'rtl, Core', 'Near'),
    'Loner.dpk': pack('Loner', 'rtl', 'Far'),
    'Basics.pas': unit('Basics', ''),
    'Near.pas': unit('Near', declarations),
    'Far.pas': unit('Far', declarations),
  });
  const { move, refusal } = mover(space);
  expect(refusal('Far.First', 'Basics')).toMatch(/^causes-errors.*in the package Core/);
  move('Near.First', 'Basics');
  expect(read(space, 'Friend.dpk')).toBe(pack('Friend', 'rtl, Core', 'Near'));
});
