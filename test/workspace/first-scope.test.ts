// A first question reads only the projects that lead to its name, and must answer as the whole index does.
import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { mayHaveInterfaceMethod, mayListInterfaces } from '../../src/indexer/graph/text-signs.ts';
import { mentionsIn } from '../../src/indexer/preprocess/mentions.ts';
import { cacheFileOf } from '../../src/indexer/store/cache-file.ts';
import { callTool } from '../../src/service/call.ts';
import { Session } from '../../src/service/session.ts';
import { coldWorkspace } from '../support/pasgraph.ts';
import { seedCache } from '../support/seeded-cache.ts';
import { dproj, unit } from '../support/sources.ts';
import { callsOf, open } from './open.ts';

const program = (name: string, uses: string, body = '') => `program ${name}; uses ${uses}; begin ${body} end.`;
const CALLS = 'initialization Ring;';
const BELL = `procedure Ring;
type
  TBell = class
    function GetTone: Integer;
    function ToString: string; override;
    property Tone: Integer read GetTone;
  end;`;
const BELL_BODIES = `procedure Ring; begin end;
function TBell.GetTone: Integer; begin Result := 1; end;
function TBell.ToString: string; begin Result := inherited; end;`;

const FILES = {
  'bell/Bell.pas': unit('Bell', BELL, BELL_BODIES),
  // Each of these projects reaches the name in another way.
  'branch/Branch.dpr': program('Branch', "{$IFDEF LINUX} Posix.Knock in 'Posix.Knock.pas', {$ENDIF} Filler0"),
  'branch/Posix.Knock.pas': unit('Posix.Knock', 'uses Bell;', CALLS),
  'list/List.dpr': program('List', '{$I names.inc}'),
  'list/names.inc': 'Listed',
  'list/Listed.pas': unit('Listed', 'uses Bell;', 'initialization {$I call.inc}'),
  'list/call.inc': Buffer.from('\ufeffRING;', 'utf16le'),
  'alias/Alias.dpr': program('Alias', 'Middle'),
  'alias/Alias.dproj': dproj('Alias.dpr', { DCC_UnitAlias: 'Old=Renamed', DCC_Define: 'LOUD' }),
  'alias/Middle.pas': unit('Middle', '', 'uses Old;'),
  'alias/Renamed.pas': unit('Renamed', 'uses Bell;', 'initialization {$IFDEF LOUD} Ring; {$ENDIF}'),
  'loose/Loose.pas': unit('Loose', 'uses Bell;', CALLS),
  // It spells only the property, and sees no bell.
  'tone/Tone.dpr': program('Tone', 'Absent', 'Writeln(Unknown.Tone);'),
  'text/Text.dpr': program('Text', 'Filler1', 'Writeln(TObject.Create.ToString);'),
  'binary/Binary.pas': Buffer.alloc(200, 1),
  'other/Other.dpr': program('Other', 'Filler2'),
  ...Object.fromEntries(Array.from({ length: 24 }, (_, i) => [`other/Filler${i}.pas`, unit(`Filler${i}`, '')])),
};

function sessionIn(root: string): Session {
  const cacheDir = seedCache({ root });
  return new Session({ cacheDir, dataDir: cacheDir }, root, false);
}

test('a first answer is that of the whole index, and reads no project that cannot matter', async () => {
  const { root } = coldWorkspace(FILES);
  const whole = sessionIn(root);
  await whole.workspace.use((opened) => opened.ask((index) => opened.bindEverything(index)));
  for (const [tool, symbol, total, isEarly] of [
    ['callers', 'Ring', 3, true],
    ['callers', 'TBell.GetTone', 0, true],
    ['references', 'TBell.GetTone', 1, true],
    // These need the libraries, or every form.
    ['callers', 'TBell.ToString', 1, false],
    ['references', 'LOUD', 1, false],
    ['callers', 'Nothing', 0, false],
  ] as const) {
    const session = sessionIn(root);
    const first = await callTool(session, tool, { symbol }, {});
    const { isLoaded, work } = await session.workspace.use(async ({ isLoaded, work }) => ({ isLoaded, work }));
    // The next question has the whole workspace.
    const second = await callTool(session, tool, { symbol }, {});
    expect(session.workspace.isLoaded).toBe(true);
    await session.close();
    expect(first).toEqual(await callTool(whole, tool, { symbol }, {}));
    expect(second).toEqual(first);
    expect({ symbol, isLoaded, isEnough: first.rows.length >= total }).toEqual({
      symbol,
      isLoaded: !isEarly,
      isEnough: true,
    });
    if (isEarly) expect(work.preprocessed).toBeLessThan(20);
  }
  await whole.close();
});

/** Asks each in a session of its own, with a cache that holds nothing of the workspace. Gives the answers. */
async function expectSameAsWhole(files: Record<string, string>, symbols: string[], tool = 'references') {
  const { root } = coldWorkspace(files);
  const whole = sessionIn(root);
  await whole.workspace.use((opened) => opened.ask((index) => opened.bindEverything(index)));
  const texts: string[] = [];
  for (const symbol of symbols) {
    const session = sessionIn(root);
    const first = await callTool(session, tool, { symbol, limit: 200 }, {});
    await session.close();
    expect.soft(first.text).toEqual((await callTool(whole, tool, { symbol, limit: 200 }, {})).text);
    texts.push(first.text);
  }
  await whole.close();
  return texts;
}

const series = (count: number, entry: (i: number) => [string, string]) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i)));
const BASE = {
  'bell/Bell.pas': unit('Bell', 'procedure Ring;', 'procedure Ring; begin end;'),
  ...series(24, (i) => [`other/Filler${i}.pas`, unit(`Filler${i}`, '')]),
};

test('a first answer finds a use behind an include that follows the like of one, or behind a macro', async () => {
  const [text, ofFile] = await expectSameAsWhole(
    {
      ...BASE,
      'a/A.pas': unit('A', 'uses Bell;', '// Set $I off.\ninitialization {$I a.inc}'),
      'a/a.inc': 'Ring;',
      'b/B.pas': unit('B', 'uses Bell;', 'initialization (*$I empty.inc*) (*$I b.inc*)'),
      'b/empty.inc': '',
      'b/b.inc': 'Ring;',
      'c/C.lpr': 'program C; {$MACRO ON} {$DEFINE Space := Real} {$DEFINE LOUD} uses Space.Caller; begin end.',
      'c/real.caller.pas': unit('Real.Caller', 'uses Bell;', 'initialization {$IFDEF FPC} Ring; {$ENDIF}'),
      // A file's name can look like a member's.
      'd/D.pas': unit('D', 'type Filler3 = class end;'),
    },
    ['Ring', 'Filler3.pas'],
  );
  expect(text).toMatch(/^3 references/);
  expect(ofFile).toMatch(/^0 references to unit Filler3/);
});

test('a first answer only scans the units on the way to its name, and reads nothing else that they use', async () => {
  const fillers = Array.from({ length: 24 }, (_, i) => `Filler${i}`).join();
  const { root } = coldWorkspace({
    ...BASE,
    'App.dpr': program('App', `Middle, ${fillers}`),
    'Middle.pas': unit('Middle', `uses ${fillers};`, 'uses Caller, Bell; {$I absent.inc}'),
    'Caller.pas': unit('Caller', 'uses Bell;', CALLS),
  });
  const session = sessionIn(root);
  const { text } = await callTool(session, 'callers', { symbol: 'Ring' }, {});
  expect(text).toMatch(/^1 call of Ring\nCaller.pas\n.*\nNot searched: absent.inc/s);
  expect(await session.workspace.use(async ({ work }) => work.preprocessed)).toBeLessThan(8);
  await session.close();
});

test('a first answer looks into a unit that does not spell the name, where that leads to a call', async () => {
  const base = `uses System.Classes, Vcl.Forms;
type
  TBase = class(TInterfacedObject) procedure Play; function MoveNext: Boolean; end;
  TPart = class procedure Stop; function GetItem(I: Integer): Integer; property Items[I: Integer]: Integer read GetItem; default; end;
  TBaseForm = class(TForm) procedure Clicked(Sender: TObject); end;`;
  const texts = await expectSameAsWhole(
    {
      ...BASE,
      'Base.pas': unit('Base', base, '{$R *.dfm}'),
      'Base.dfm': 'object BaseForm: TBaseForm\nend\n',
      'Intf.pas': unit(
        'Intf',
        'type IPlayer = interface procedure Play; end; IStopper = interface procedure Stop; end;',
      ),
      'Alias.pas': unit('Alias', 'type IWalker = interface(IEnumerator) end;'),
      'Middle.pas': unit('Middle', 'uses Base; type TMiddle = class(TBase) end;'),
      'Player.pas': unit('Player', '', 'uses Middle, Intf; type TPlayer = class(TMiddle, IPlayer) end;'),
      'Walker.pas': unit('Walker', 'uses Middle, Alias; type TWalker = class(TMiddle, IWalker) end;'),
      'Holder.pas': unit(
        'Holder',
        'uses Base, Intf; type THolder = class(TInterfacedObject, IStopper) F: TPart; property P: TPart read F implements IStopper; end;',
      ),
      'User.pas': unit(
        'User',
        'uses Intf; var P: IPlayer; S: IStopper; E: IEnumerator;',
        'initialization P.Play; S.Stop; E.MoveNext;',
      ),
      'Indexer.pas': unit('Indexer', '', 'uses Base; var P: TPart; initialization Writeln(P[0]);'),
      'Stranger.pas': unit('Stranger', 'uses Absent; var Items: Integer;', 'initialization Writeln(Unknown[0]);'),
      'Heir.pas': unit('Heir', 'uses Base; type THeirForm = class(TBaseForm) end;', '{$R *.dfm}'),
      'Heir.dfm': 'inherited HeirForm: THeirForm\n  OnClick = Clicked\nend\n',
    },
    ['TBase.Play', 'TBase.MoveNext', 'TPart.Stop', 'TPart.GetItem', 'Clicked'],
    'callers',
  );
  for (const text of texts) expect(text).toMatch(/^1 call of/);
});

test('a first answer finds the calls that only a branch, or an alias of a form, leads to the method', async () => {
  const virtuals = 'class public procedure Clear; virtual; end;';
  const [dropped, cleared, shown, clicked] = await expectSameAsWhole(
    {
      ...BASE,
      // No compiled code uses the library's interface.
      'Drop.pas': unit(
        'Drop',
        `{$IFDEF OLE} uses Winapi.ActiveX; {$ENDIF}
type TDrop = class(TInterfacedObject {$IFDEF OLE}, IDropTarget {$ENDIF}) function DragLeave: HResult; stdcall; end;`,
        '{$IFDEF OLE} var D: IDropTarget; initialization D.DragLeave; {$ENDIF}',
      ),
      'Bases.pas': unit('Bases', `type TOne = ${virtuals} TTwo = ${virtuals} var T: TTwo;`, 'initialization T.Clear;'),
      'Either.pas': unit(
        'Either',
        'uses Bases; type TEither = class({$IFDEF TWO} TTwo {$ELSE} TOne {$ENDIF}) procedure Clear; override; end;',
      ),
      'Base.pas': unit('Base', 'uses Vcl.Forms; type TBaseForm = class(TForm) end;', '{$R *.dfm}'),
      'Base.dfm': 'object BaseForm: TBaseForm\n  OnClick = Clicked\n  OnShow = Shown\nend\n',
      'Names.pas': unit('Names', 'uses Base; type TOther = TBaseForm;'),
      'Far.pas': unit(
        'Far',
        'uses Base, Names; type TFar = class(TOther) procedure Shown(Sender: TObject); end; var F: TBaseForm;',
      ),
      'Near.pas': unit('Near', 'uses Names; type TNear = class(TOther) procedure Clicked(Sender: TObject); end;'),
    },
    ['TDrop.DragLeave', 'TEither.Clear', 'Shown', 'Clicked'],
    'callers',
  );
  expect(dropped).toContain('interface IDropTarget.DragLeave]');
  expect(cleared).toContain('[virtual TTwo.Clear, only in TWO defined]');
  for (const text of [shown, clicked]) expect(text).toMatch(/\.dfm\n .*: On\w+ = /);
});

test("a first answer knows of a class that delegates an interface to a library's ancestor", async () => {
  const [text] = await expectSameAsWhole(
    {
      ...BASE,
      'Heir.pas': unit('Heir', 'uses System.Classes; type THeir = class(TList) procedure Clear; override; end;'),
      'Intf.pas': unit('Intf', 'type IClears = interface procedure Clear; end;'),
      'Lists.pas': unit('Lists', 'uses System.Classes; type TItems = class(TList) end;'),
      'Holder.pas': unit(
        'Holder',
        'uses Intf, Lists; type THolder = class(TInterfacedObject, IClears) F: TItems; property P: TItems read F implements IClears; end;',
      ),
    },
    ['THeir.Clear'],
  );
  expect(text).toContain('IClears.Clear');
});

test('a first answer counts the units that see a file as the whole index does, in whichever project', async () => {
  const [text] = await expectSameAsWhole(
    {
      ...BASE,
      'b/B.dpr': program('B', "Shared, Lib in 'Lib.pas'"),
      'b/Lib.pas': unit('Lib', 'procedure Knock;'),
      'a/A.dpr': program('A', "Top, Lib in 'Lib.pas'"),
      'a/Lib.pas': unit('Lib', ''),
      'a/Top.pas': unit('Top', 'uses Shared; {$I absent.inc}'),
      'a/Shared.pas': unit('Shared', 'uses Lib;'),
    },
    ['Knock'],
  );
  expect(text).toContain('absent.inc');
});

test.each([
  [mayHaveInterfaceMethod, 'P = objcprotocol procedure Knock; end;'],
  [mayHaveInterfaceMethod, 'I = type packed interface procedure Knock; end;'],
  [mayListInterfaces, 'T = objcclass(NSObject, P) end;'],
  [mayListInterfaces, "T = objcclass external name 'T' (NSObject, P) end;"],
  [mayListInterfaces, 'T = type packed class sealed abstract(TBase, I) end;'],
])('the signs in a text allow for every heading of the grammar: %#', (sign, text) => {
  expect(sign(text, 'knock')).toBe(true);
});

test.each<[string, Record<string, string>]>([
  [
    'conditionals are nested',
    { 'x/X.pas': unit('X', `${'{$IFNDEF A}'.repeat(200)}{$I x.inc}`), 'x/x.inc': '{$IFNDEF A}'.repeat(99) },
  ],
  [
    'includes are nested',
    { 'x/X.pas': unit('X', '{$I 0.inc}'), ...series(66, (i) => [`x/${i}.inc`, `{$I ${i + 1}.inc}`]) },
  ],
  [
    'expand to more than',
    {
      'x/X.pas': unit('X', '{$I 0.inc}'),
      ...series(5, (i) => [`x/${i}.inc`, `{$I ${i + 1}.inc}`.repeat(i < 4 ? 13 : 0)]),
    },
  ],
  [
    'expand to more than',
    {
      'x/X.lpr': `program X; {$MACRO ON} {$DEFINE M3:=} ${[0, 1, 2].map((i) => `{$DEFINE M${i}:=${`M${i + 1} `.repeat(80)}}`).join('')} M0 begin end.`,
    },
  ],
])('a first answer tells of a unit that cannot hold a use and is refused: %s', async (cause, files) => {
  const [text] = await expectSameAsWhole({ ...BASE, ...files }, ['Ring']);
  expect(text).toContain(cause);
});

test('a binding that is focused on a name has every use of it', async () => {
  const declarations = `uses System.Classes;
const Code = 1; Lib = 'x';
type
  MarkAttribute = class(TCustomAttribute) constructor Create(N: Integer = 0); end;
  TBase = class
    function Size: Integer; virtual;
  end;
  [Mark]
  TItem = class(TBase)
    [Mark(Code)] FValue: Integer;
    [Mark] [Weak] class var FCount: Integer;
    [Mark] procedure Handle(var M); message Code;
    procedure Take([Mark] X: Integer = Code);
    function Size: Integer; override;
    [Mark] property Value: Integer index Code read FValue default Code;
    [Mark] type TInner = record case Tag: Byte of Code: ([Mark] A: Byte); end;
    [Mark] const Inner = 2;
  end;
  IItem = interface [Mark] procedure Go; dispid Code; end;
var Shared: Integer;`;
  const bodies = `constructor MarkAttribute.Create; begin end;
function TBase.Size: Integer;
  procedure Fill; begin Result := 1; end;
begin Fill; Result := 2; Exit(3); end;
function TItem.Size: Integer;
  function Half: Integer; begin inherited; end;
var Alias: Integer absolute Shared;
  procedure Outside; external Lib;
begin
  const Base: TBase = Self;
  var Copy := Base;
  TThread.Queue(nil, procedure begin inherited; end);
  with Copy do Alias := Size;
end;
procedure TItem.Handle; [Mark] var X: Integer; begin end;
procedure TItem.Take; begin end;`;
  const texts = await expectSameAsWhole({ 'Items.pas': unit('Items', declarations, bodies) }, [
    'MarkAttribute',
    'Code',
    'Lib',
    'Shared',
    'TBase.Size',
  ]);
  for (const text of texts) expect(text).toMatch(/^[1-9]\d* reference/);
});

test('a text that was never stored is made again, and a file that has changed since is read anew', async () => {
  const files = coldWorkspace({ 'Main.dpr': program('Main', 'Bell'), 'Bell.pas': unit('Bell', 'const Old = 1;') });
  const textOfBell = (workspace, options = {}) =>
    workspace.ask((index) => index.units.compiledText(index.units.of(path.join(files.root, 'Bell.pas'))[0]), options);
  const earlier = open(files);
  await earlier.ask(() => undefined);
  await earlier.close();
  const later = open(files);
  await later.ask(() => undefined);
  fs.writeFileSync(path.join(files.root, 'Bell.pas'), unit('Bell', 'const Newer = 2;'));
  expect(await textOfBell(later, { skipCheck: true })).toContain('Newer');
  await later.close();
  const last = open(files);
  expect(await textOfBell(last)).toContain('Newer');
  expect(last.work.preprocessed).toBe(0);
});

test.each([
  ['uses A, { B, } C; // D', ['A', 'C'], false],
  ['uses A {$IFDEF X}, B; {$ELSE}, C; {$ENDIF}', ['A', 'B', 'C'], false],
  ['uses {$IFDEF X} Vcl. {$ELSE} Fmx. {$ENDIF} Forms;', ['Vcl.Forms', 'Fmx.Forms', 'Forms'], false],
  ['{$IFDEF X} uses A {$ELSE} uses B; const C = 1; {$ENDIF}, D;', ['A', 'B', 'D'], false],
  ["uses &Type in 'a.pas', Äpfel;", ['Type', 'Äpfel'], false],
  ['// It uses nothing (at all).', [], false],
  ['uses A, {$I more.inc};', ['A'], true],
  ['uses A; B, C;', ['A'], true],
  ['uses A + B;', ['A'], true],
])('the units that a text may name: %s', (text, names, isUnsure) => {
  const found = mentionsIn(`unit U; interface\n${text}\nimplementation end.`, false);
  expect(found.units.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  expect(found.isUnsure).toBe(isUnsure);
});

test('a clone takes the interfaces that the index of another has parsed, unless they are damaged', async () => {
  const files = { 'Main.dpr': program('Main', 'Bell', 'Ring;'), 'Bell.pas': unit('Bell', BELL, BELL_BODIES) };
  const [original, clone, third] = [coldWorkspace(files), coldWorkspace(files), coldWorkspace(files)];
  const parsedIn = async (root: string) => {
    const workspace = open({ ...original, root });
    await workspace.ask((index) => workspace.bindEverything(index));
    const { summarized } = workspace.work;
    expect(await callsOf(workspace, 'Ring')).toEqual(['Main.dpr:1']);
    await workspace.close();
    return summarized;
  };
  expect(await parsedIn(original.root)).toBeGreaterThan(0);
  expect(await parsedIn(clone.root)).toBe(0);
  for (const { root } of [original, clone])
    new Database(cacheFileOf(original.cache, root)).exec("UPDATE summaries SET tree = x'80'").close();
  expect(await parsedIn(third.root)).toBeGreaterThan(0);
});
