// The programs that the tests of `debug` run. A marker such as {=here} names its line.

export function projectFile(name: string) {
  return `<CONFIG><ProjectOptions><Version Value="12"/>
<Units><Unit><Filename Value="${name}.lpr"/><IsPartOfProject Value="True"/></Unit></Units>
</ProjectOptions><CompilerOptions><Version Value="11"/></CompilerOptions></CONFIG>`;
}

/** A variable of every kind. */
export const KINDS = {
  'Show.lpi': projectFile('Show'),
  'Show.lpr': `program Show;
{$mode delphi}
uses Twin, Kinds, Bare1, Bare2;
var Count: Integer; Spot: TSpot; Title: string;
begin
  Count := 4; Spot.X := 8; Spot.Tag := 'mine'; Title := 'old'; Level := 2; Twin.Level := 1; Hidden;
  Bare1.Depth := 1; Bare2.Depth := 2;
  TRushOrder.Create.Work(Count, [10, 20, 30], Spot, Title, [1, 'two', 2.5]);
  Writeln(Count, ' ', Title, ' ', Length(Title));
end.`,
  'Bare1.pas': 'unit Bare1; interface var Depth: Integer; implementation end.',
  'Bare2.pas': 'unit Bare2; interface var Depth: Int64; implementation end.',
  'Twin.pas': `unit Twin;
{$mode delphi}
interface
var Level: Integer;
procedure Hidden;
implementation
var Secret: string; RandSeed: Integer;
procedure Hidden; begin Secret := 'psst'; RandSeed := 3; end;
end.`,
  'Kinds.pas': `unit Kinds;
{$mode delphi}
interface
uses SysUtils, Classes, Contnrs, fgl, Generics.Collections, Variants;
type
  TFruit = (Quince, Medlar, Damson);
  TSpot = record X, Y: Integer; Tag: string; property Left: Integer read X; end;
  PSpot = ^TSpot; TMoney = type Currency; TDue = type TDateTime; TCursor = ^Char; PathName = type string;
  TBits = bitpacked record IsOn: Boolean; Grade: 0..7; end;
  IPriced = interface ['{11111111-1111-1111-1111-111111111111}']
    function GetPrice: Currency;
    property Price: Currency read GetPrice;
  end;
  TOrder = class(TInterfacedObject, IPriced)
  private
    FName: string; FPrice: Currency; FNext: TOrder; FSizes: array of Integer; FSpot: TSpot;
    function GetPrice: Currency;
    function GetSize(Index: Integer): Integer;
    function GetSum: Integer;
  public
    class var Made: Integer;
    function Fee: Integer; virtual;
    function Last: Byte;
    function Third: Currency;
    property Name: string read FName;
    property Price: Currency read GetPrice;
    property Sizes[Index: Integer]: Integer read GetSize; default;
    property First: Integer index 0 read GetSize;
    property Across: Integer read FSpot.X;
    property Sum: Integer read GetSum;
  end;
  TRushOrder = class(TOrder)
    FHours: Byte;
    function Fee: Integer; override;
    function Work(var Total: Integer; const Open: array of Integer; const Given: TSpot; var Caption: string; Mixed: array of const): Integer;
  end;
const Limit = 12; Greeting = 'good ' + 'day'; Stoned = [Damson]; Typed: Integer = 5;
var Level: Integer;
implementation
function TOrder.GetPrice: Currency; begin Result := FPrice; end;
function TOrder.GetSize(Index: Integer): Integer; begin Exit(FSizes[Index]); end;
function TOrder.GetSum: Integer; begin Inc(Made); Result := FSizes[0] + FSizes[1]; end;
function TOrder.Last: Byte; begin Result := FSizes[1] + 256; end;
function TOrder.Third: Currency; begin Result := FSizes[0] / 3; end;
function TOrder.Fee: Integer; begin Result := 1; end;
function TRushOrder.Fee: Integer; begin Result := FHours * 10; end;
function TRushOrder.Work(var Total: Integer; const Open: array of Integer; const Given: TSpot; var Caption: string; Mixed: array of const): Integer;
var
  Plain, Long: string; Wide: UnicodeString; Short: string[9]; Chars: PChar; Letter: Char; Yes: LongBool; Fruit: TFruit;
  Fruits: set of TFruit; Letters: set of Char; Teens: set of 10..40; Grid: array[1..2, TFruit] of Integer;
  Jagged: array of array of Integer; Spots: TArray<TSpot>; Ref: PSpot; Debt: Currency; Moment: TDateTime; Day: TDate; Noon: TTime;
  Tenth: Single; Third: Extended; Huge: QWord; Any, Nothing: Variant; Priced: IPriced; Base, Other: TOrder; Gone, Wild, None: TObject;
  Bits: TBits; Kind: TClass; Lines: TStrings; Owned: TObjectList; Raw: TFPList; Numbers: TFPGList<Integer>;
  Ages: TFPGMap<string, Integer>; Orders: TObjectList<TOrder>; Stock: TDictionary<string, Integer>; Unused: Integer;
  Cash: TMoney; Due: TDue; Cursor: TCursor; Folder: PathName;
  procedure Inner(Step: Integer; var Raw);
  type TStone = (Quince, Damson);
  var Stones: set of TStone;
  begin
    Stones := [Damson];
    {=inner}Inc(Total, Step + Length(Plain) + FHours);
  end;
begin
  FName := 'Zoë'; FPrice := 19.99; FHours := 3; FSizes := [7, 9]; FSpot.X := 6; Made := Typed;
  Plain := 'It''s'#10; Long := StringOfChar('x', 5000); Wide := UTF8Decode('Grüße €'); Short := 'brief'; Chars := 'zero';
  Letter := 'q'; Yes := True; Fruit := Medlar; Fruits := [Quince, Damson]; Letters := ['a'..'f', 'x']; Teens := [13, 19];
  FillChar(Grid, SizeOf(Grid), 0); Grid[2, Damson] := 23; Jagged := [[1], [2, 3]]; SetLength(Spots, 1); Spots[0].Tag := 'one';
  Ref := @Spots[0]; Debt := -0.05; Moment := EncodeDate(2024, 2, 29) + EncodeTime(13, 45, 0, 0); Day := EncodeDate(1999, 12, 31);
  Noon := 0.5; Tenth := 0.1; Third := 0.25; Huge := High(QWord); Any := 'held'; Nothing := Null; Priced := Self; _AddRef;
  Base := Self; Other := TOrder.Create; Other.FName := 'other'; Other.FNext := Self; FNext := Other;
  Bits.IsOn := True; Bits.Grade := 5; Kind := TRushOrder; Lines := TStringList.Create; Lines.Add('ab'); Lines.AddObject('cd', Other);
  Owned := TObjectList.Create(False); Owned.Add(Other); Raw := TFPList.Create; Raw.Add(nil);
  Numbers := TFPGList<Integer>.Create; Numbers.Add(41); Numbers.Add(42); Ages := TFPGMap<string, Integer>.Create; Ages.Add('Ida', 27);
  Orders := TObjectList<TOrder>.Create(False); Orders.Add(Other); Stock := TDictionary<string, Integer>.Create; Stock.Add('figs', 3);
  Gone := TOrder.Create; Gone.Free; Wild := TObject(12345); None := nil; Result := 77;
  Cash := 12.5; Due := Day; Cursor := Chars + 1; Folder := 'home';
  {=all}Inner(1, Total);
  with Other do
    {=with}Result := Length(FName);
  try
    StrToInt(Plain + Short);
  except
    on Trouble: EConvertError do
      {=handler}Writeln(Fruit, ' ', Debt:0:2, ' ', Third:0:2, ' ', Bits.Grade, ' ', Short, ' ', Length(Wide), ' ', Medlar in Fruits, ' ', FName);
  end;
end;
end.`,
};

/** What it does depends on its first argument. */
export const WAYS = {
  'Ways.lpi': projectFile('Ways'),
  'Ways.lpr': `program Ways;
{$mode delphi}
uses cthreads, SysUtils, Paths;
begin
  try
    {=main}Go(ParamStr(1));
  except
    on E: Exception do {=lastResort}Writeln('gave up: ', E.Message);
  end;
end.`,
  // By its name, it counts as a library's.
  'TestDecorator.pas': `unit TestDecorator;
{$mode delphi}
interface
uses SysUtils;
procedure Tolerate(Work: TProcedure);
implementation
procedure Tolerate(Work: TProcedure);
begin
  try
    try if Assigned(Work) then Work else StrToInt('?'); finally Sleep(0); end;
  except
  end;
end;
end.`,
  'Paths.pas': `unit Paths;
{$mode delphi}{$R+}
interface
uses SysUtils, Classes, fgl, BaseUnix, Unix, TestDecorator;
type
  IBell = interface procedure Ring(Times: Integer); end;
  TBell = class(TInterfacedObject, IBell) Rung: Integer; procedure Ring(Times: Integer); end;
  TWorker = class(TThread) procedure Execute; override; end;
  EJam = class(Exception);
var Total: Int64; Log: string;
procedure Go(const Way: string);
implementation
procedure TBell.Ring(Times: Integer);
begin
  {=ring}Inc(Rung, Times);
end;
procedure TWorker.Execute;
begin
  {=worker}Total := 5;
end;
function Shout(const Word: string): string; inline;
var Loud: string;
begin
  {=shout}Loud := UpperCase(Word);
  {=shouted}Result := Loud + '!';
{=shoutEnd}end;
procedure Jam(Size: Integer);
begin
  {=jam}raise EJam.CreateFmt('jam %d', [Size]);
end;
procedure Steps;
var Bell: IBell; Numbers: TFPGList<Integer>; Said: string;
begin
  {=steps}Bell := TBell.Create; Numbers := TFPGList<Integer>.Create;
  {=callRing}Bell.Ring(3);
  {=add}Numbers.Add(1);
  {=callShout}Said := Shout('hey');
  try
    {=callJam}Jam(1);
  except
    {=caught}on EJam do Writeln('cleared');
  end;
  {=last}Writeln(Said);
end;
procedure Count;
var I, Sum: Integer;
begin
  {=count}Sum := 0;
  {=for}for I := 1 to 3000 do
    {=loop}Inc(Sum, I);
  {=grow}Log := IntToStr(Sum);
  {=append}Log := Log + '.';
  {=total}Total := Sum;
  Writeln(Total);
end;
procedure Faults;
var Bell: TBell; Zero: Integer; Few: array of Integer;
begin
  Bell := nil; Zero := 0; SetLength(Few, 2);
  for Zero := 2 downto 0 do try {=convert}StrToInt('x'); except end;
  Zero := 0;
  try {=expected}Total := 1 div Zero; except on EDivByZero do Writeln('expected'); end;
  try
    {=nil}Bell.Rung := 1;
  except
    on E: Exception do {=swallowed}Writeln(E.ClassName);
  end;
  try {=divide}Total := 7 div Zero; except end;
  try {=range}Few[Zero + 2] := 1; except end;
  try Jam(2); except Total := 0; raise; end;
end;
procedure Echo;
var I: Integer; Line: string;
begin
  for I := 2 to ParamCount do Writeln('<', ParamStr(I), '>');
  while not Eof do begin Readln(Line); Writeln('in:', Line); end;
  Writeln('env:', GetEnvironmentVariable('FLAVOUR'), GetEnvironmentVariable('PASGRAPH_TOKEN'), '.');
  Write('Content-Length: 2'#13#10#13#10#255);
  {=echoed}Halt(3);
end;
procedure Spin(Forks: Boolean);
var Turns: Int64; Child: Integer;
begin
  Child := 0;
  if Forks then Child := fpFork;
  if Forks and (Child = 0) then begin fpSetsid; fpSignal(SIGHUP, SignalHandler(SIG_IGN)); Sleep(60000); Halt; end;
  Writeln('pids ', fpGetPid, ' ', fpGetPPid, ' ', Child); Flush(Output);
  Turns := 0;
  {=while}while Total = 0 do begin
    {=spin}Inc(Turns); Sleep(5);
  end;
end;
procedure Orphan;
begin
  {=orphan}Total := 1;
end;
{$define INLINE}
function Half(N: Integer): Integer; inline;
begin
  {=half}Result := N div 2;
end;
function ByLength(List: TStringList; A, B: Integer): Integer;
begin
  {=compare}Result := Length(List[A]) - Length(List[B]);
end;
procedure Fails;
begin
  {=calledBack}raise EJam.Create('back');
end;
procedure Libraries;
var Lines: TStringList; Pair: record Bell: TBell; Size: Integer; end;
begin
  Pair.Bell := TBell.Create; Pair.Size := 2; Lines := TStringList.Create; Lines.Add('bb'); Lines.Add('a');
  {=sort}Lines.CustomSort(ByLength);
  {=inside}Tolerate(nil); Total := Half(Total);
  {=stepInside}Tolerate(nil);
  {=stepBack}Tolerate(Fails);
  {=oneLine}try StrToInt('x'); except Total := 2; end;
  {=oneLineOwn}try Jam(3); except Total := 3; end;
  {=again}Tolerate(nil);
  {=escapes}Lines.LoadFromFile('absent.txt');
end;
procedure Go(const Way: string);
var I: Integer;
begin
  if Way = 'steps' then Steps;
  if Way = 'count' then Count;
  if Way = 'faults' then Faults;
  if Way = 'libraries' then Libraries;
  if Way = 'echo' then Echo;
  if (Way = 'spin') or (Way = 'fork') then Spin(Way = 'fork');
  if Way = 'thread' then TWorker.Create(False).WaitFor;
  if Way = 'flood' then for I := 1 to 20000 do Writeln('line ', I);
  {$ifdef NEVER}
  {=inactive}Orphan;
  {$endif}
end;
end.`,
};

/** The file and line of a marker. */
export function placeIn(files: Record<string, string>, marker: string) {
  const [file, text] = Object.entries(files).find(([, each]) => each.includes(`{=${marker}}`)) as [string, string];
  return { file, line: text.split('\n').findIndex((line) => line.includes(`{=${marker}}`)) + 1 };
}
