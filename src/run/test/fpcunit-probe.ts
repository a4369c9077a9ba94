// The unit that is added to an FPCUnit program. It listens to every TTestResult, whichever runner makes it, and logs each
// event as it happens. FPCUnit's XML report could not serve: only one runner writes it, only at the end, with no stack.
//
// A record is a line of fields between tabs: its kind, then the test's unit, class, suites and name; for a failure also
// the exception's class, its message and the frames.

export const PROBE_UNIT = 'pasgraph_probe';
export const LINES_UNIT = 'pasgraph_lines';
export const LOG_VARIABLE = 'PASGRAPH_TEST_LOG';
export const FILTER_VARIABLE = 'PASGRAPH_TEST_FILTER';

/**
 * The installed units are built without stack frames, so a backtrace skips the very line that called an assertion. But
 * a routine's prologue tells where its callee's return address lies.
 */
const WHOLE_BACKTRACE = `
var
  CodeStart: Byte; external name '__executable_start';
  CodeEnd: Byte; external name 'etext';
  OtherRaiseProc: TExceptProc;

function IsCode(Address: PByte): Boolean;
begin
  Result := (Address > @CodeStart + 16) and (Address < @CodeEnd - 16);
end;

{ The address at which the routine goes on after its present call, if the frame is that routine's. }
function ReturnInto(Entry, Frame: PByte): PByte;
const
  PushAndMove = $E5894855;
var
  Size: Integer;
  Code: PByte;
begin
  Result := nil;
  if not IsCode(Entry) or (PDWord(Entry)^ <> PushAndMove) then Exit;
  case PDWord(Entry + 4)^ of
    $24648D48: Size := -PShortInt(Entry + 8)^;
    $24A48D48: Size := -PInteger(Entry + 8)^;
    else Size := 0;
  end;
  if (Size < 0) or (Frame - Size - 8 < PByte(get_frame)) then Exit;
  Code := PPointer(Frame - Size - 8)^;
  if not IsCode(Code) or (Code <= Entry) then Exit;
  repeat Inc(Entry) until (Entry = Code) or (PDWord(Entry)^ = PushAndMove);
  if Entry = Code then Result := Code;
end;

procedure Retrace(Obj: TObject; Addr: CodePointer; FrameCount: LongInt; Frames: PCodePointer);
const
  DirectCall = $E8;
var
  Found: array[0..63] of CodePointer;
  Count, I: Integer;
  Frame, Caller, Own: PByte;
begin
  if Assigned(OtherRaiseProc) then OtherRaiseProc(Obj, Addr, FrameCount, Frames);
  Count := 0;
  Frame := get_frame;
  while Count < High(Found) do
  begin
    Caller := PPointer(Frame + 8)^;
    Own := nil;
    if IsCode(Caller) and (Caller[-5] = DirectCall) then Own := ReturnInto(Caller + PInteger(Caller - 4)^, Frame);
    for I := Low(Steps) to High(Steps) do
      if Own = nil then Own := ReturnInto(Steps[I], Frame);
    if (Own <> nil) and ((Count = 0) or (Found[Count - 1] <> Own)) then
    begin
      Found[Count] := Own;
      Inc(Count);
    end;
    Found[Count] := Caller;
    Inc(Count);
    if (PPointer(Frame)^ <= Pointer(Frame)) or (PPointer(Frame)^ + 16 > StackTop) then Break;
    Frame := PPointer(Frame)^;
  end;
  ReallocMem(RaiseList^.Frames, Count * SizeOf(CodePointer));
  Move(Found, RaiseList^.Frames^, Count * SizeOf(CodePointer));
  RaiseList^.FrameCount := Count;
end;
`;

/**
 * Free Pascal takes every address for a return address, and so gives the line before a `raise` that nobody handles. This
 * unit uses no other, so it can come before all initializations.
 */
export const LINES_SOURCE = `unit ${LINES_UNIT};
{$mode objfpc}{$warnings off}{$notes off}{$hints off}
interface
implementation
var
  Plain: TBackTraceStrFunc;

function LineAt(Address: CodePointer): ShortString;
begin
  Result := Plain(Address + Ord((RaiseList <> nil) and (RaiseList^.Addr = Address)));
end;

initialization
  Plain := BackTraceStrFunc;
  BackTraceStrFunc := @LineAt;
end.
`;

export const PROBE_SOURCE = `unit ${PROBE_UNIT};
{$mode objfpc}{$H+}{$R-}{$Q-}{$S-}{$T-}{$B-}{$objectchecks off}{$warnings off}{$notes off}{$hints off}{$optimization off}
{$if defined(linux) and defined(cpux86_64)}{$define retraces}{$endif}
interface
implementation
uses
  {$ifdef windows}Windows,{$else}BaseUnix,{$endif} SysUtils, Classes, fpcunit, testdecorator;

const
  MaxLogSize = 256 * 1024 * 1024;
  MaxFieldLength = 20000;
  MaxFrames = 24;

type
  TOpenCase = class(TTestCase);
  TPath = {$ifdef windows}UnicodeString{$else}string{$endif};

  TProbe = class(TInterfacedPersistent, ITestListener)
    procedure AddFailure(ATest: TTest; AFailure: TTestFailure);
    procedure AddError(ATest: TTest; AError: TTestFailure);
    procedure StartTest(ATest: TTest);
    procedure EndTest(ATest: TTest);
    procedure StartTestSuite(ATestSuite: TTestSuite);
    procedure EndTestSuite(ATestSuite: TTestSuite);
  end;

var
  Log: THandle = THandle(-1);
  LogSize: Int64;
  Filter: string;
  Probe: TProbe;
  { The paths of the open suites, each with all the tests that the suite had. }
  Suites: TStringList;
  { Source lines by address. Looking one up is slow. }
  KnownLines: TStringList;

threadvar
  { Above 1, a test is running tests of its own, which are not counted. }
  Depth: Integer;
  { The running test's method, SetUp and TearDown. }
  Steps: array[0..2] of CodePointer;

procedure Emit(const Line: string);
var
  Whole: string;
begin
  Whole := Line + #10;
  if (Log <> THandle(-1)) and (LogSize < MaxLogSize) then Inc(LogSize, FileWrite(Log, Whole[1], Length(Whole)));
end;

function Field(const Text: string): string;
var
  I: Integer;
begin
  Result := Copy(Text, 1, MaxFieldLength);
  for I := 1 to Length(Result) do
    if Result[I] in [#9, #10, #13] then Result[I] := ' ';
  Result := #9 + Result;
end;

function SuitePath: string;
begin
  if Suites.Count = 0 then Result := '' else Result := Suites[Suites.Count - 1];
end;

function Fields(Test: TTest; const Path: string): string;
begin
  Result := Field(Test.UnitName) + Field(Test.ClassName) + Field(Path) + Field(Test.TestName);
end;

function Undecorated(Test: TTest): TTest;
begin
  Result := Test;
  while Result is TTestDecorator do Result := TTestDecorator(Result).Test;
end;

function Matches(Test: TTest; const Path, Name: string): Boolean;
var
  Owner: string;
begin
  Owner := Test.ClassName + '<';
  Owner := Test.UnitName + '.' + Copy(Owner, 1, Pos('<', Owner) - 1);
  Result := Pos('.' + Filter + '.', LowerCase('.' + Owner + '.' + Name + '.' + #0 + '.' + Path + '.' + Name + '.')) > 0;
end;

{ Tests that share an instance get their names only as they run, so they are chosen together. }
function IsChosen(Test, Parent: TTest; const Path: string): Boolean;
var
  Last: string;
begin
  if (Filter = '') or Matches(Test, Path, Test.TestName) then Exit(True);
  Last := Copy(Filter, LastDelimiter('.', Filter) + 1, MaxInt);
  Result := (Parent.GetChildTestCount > 1) and (Parent.GetChildTest(0) = Parent.GetChildTest(1))
    and (Test.MethodAddress(Last) <> nil) and Matches(Test, Path, Last);
end;

function CountChosen(Test, Parent: TTest; const Path: string; LogsOthers: Boolean): Integer;
var
  I: Integer;
begin
  Result := 0;
  Test := Undecorated(Test);
  if (Test is TTestSuite) or (Test.GetChildTestCount > 0) then
    for I := 0 to Test.GetChildTestCount - 1 do
      Inc(Result, CountChosen(Test.GetChildTest(I), Test, Path + '.' + Test.TestName, LogsOthers))
  else if IsChosen(Test, Parent, Path) then
    Result := 1
  else if LogsOthers then
    Emit('not-chosen' + Fields(Test, Path));
end;

function LineAt(Address: CodePointer): string;
var
  At: Integer;
begin
  if not KnownLines.Find(HexStr(Address), At) then
    At := KnownLines.AddObject(HexStr(Address), TObject(StrNew(PChar(Field(BackTraceStrFunc(Address))))));
  Result := PChar(KnownLines.Objects[At]);
end;

{ The frames of the exception that is being handled, up to the handler. }
function Backtrace: string;
var
  Outer: array[0..7] of CodePointer;
  Count, I: Integer;
  IsReturn: Boolean;
  function IsAmong(Address: CodePointer; List: PCodePointer; Length: Integer): Boolean;
  begin
    Result := False;
    while (Length > 0) and not Result do
    begin
      Dec(Length);
      Result := List[Length] = Address;
    end;
  end;
begin
  Result := '';
  if ExceptObject = nil then Exit;
  { An assertion is raised at a return address, which ${LINES_UNIT} must not move on. }
  IsReturn := (ExceptObject is EAssertionFailedError) or (ExceptObject is EAssertionFailed);
  if not IsAmong(ExceptAddr, ExceptFrames, ExceptFrameCount) then Result := LineAt(ExceptAddr - Ord(IsReturn));
  Count := CaptureBacktrace(0, Length(Outer), @Outer[0]);
  for I := 0 to ExceptFrameCount - 1 do
  begin
    if (I = MaxFrames) or IsAmong(ExceptFrames[I], @Outer[0], Count) then Break;
    Result := Result + LineAt(ExceptFrames[I] - 1);
  end;
end;

procedure EmitFailure(const Kind: string; Test: TTest; Failure: TTestFailure);
begin
  if Depth > 1 then Exit;
  if Failure.IsIgnoredTest then
    Emit('ignored' + Fields(Test, SuitePath))
  else
    Emit(Kind + Fields(Test, SuitePath) + Field(Failure.ExceptionClassName) + Field(Failure.ExceptionMessage) + Backtrace);
end;

procedure TProbe.AddFailure(ATest: TTest; AFailure: TTestFailure);
begin
  EmitFailure('failed', ATest, AFailure);
end;

procedure TProbe.AddError(ATest: TTest; AError: TTestFailure);
begin
  EmitFailure('error', ATest, AError);
end;

procedure TProbe.StartTest(ATest: TTest);
var
  Step: TRunMethod;
begin
  Inc(Depth);
  if Depth > 1 then Exit;
  Emit('start' + Fields(ATest, SuitePath));
  if not (ATest is TTestCase) then Exit;
  Steps[0] := ATest.MethodAddress(ATest.TestName);
  Step := @TOpenCase(ATest).SetUp;
  Steps[1] := TMethod(Step).Code;
  Step := @TOpenCase(ATest).TearDown;
  Steps[2] := TMethod(Step).Code;
end;

procedure TProbe.EndTest(ATest: TTest);
begin
  Dec(Depth);
  if Depth = 0 then Emit('end' + Fields(ATest, SuitePath));
end;

{ A suite counts its tests only after this event, so those outside the filter can be taken out, with their decorators. }
procedure TProbe.StartTestSuite(ATestSuite: TTestSuite);
var
  All, Kept: TFPList;
  Path: string;
  I: Integer;
begin
  if Depth > 0 then Exit;
  if Suites.Count = 0 then Emit('due' + Field(IntToStr(CountChosen(ATestSuite, nil, '', True))));
  Path := SuitePath + '.' + ATestSuite.TestName;
  All := TFPList.Create;
  All.Assign(ATestSuite.Tests);
  Kept := TFPList.Create;
  for I := 0 to All.Count - 1 do
    if (Filter = '') or (CountChosen(ATestSuite[I], ATestSuite, Path, False) > 0) then Kept.Add(All[I]);
  ATestSuite.Tests.Assign(Kept);
  Kept.Free;
  { An empty suite is never ended. }
  if ATestSuite.Tests.Count = 0 then All.Free
  else
  begin
    Suites.AddObject(Path, All);
    Emit('enter');
  end;
end;

procedure TProbe.EndTestSuite(ATestSuite: TTestSuite);
begin
  if (Depth > 0) or (Suites.Count = 0) then Exit;
  if Filter <> '' then ATestSuite.Tests.Assign(TFPList(Suites.Objects[Suites.Count - 1]));
  Suites.Delete(Suites.Count - 1);
  Emit('leave');
end;

procedure Attach(Made: TTestResult);
begin
  if (Depth > 0) or (Probe = nil) then Exit;
  Made.RemoveListener(Probe);
  Made.AddListener(Probe);
end;

procedure RunSuite(Suite: TTestSuite; Results: TTestResult);
type
  TRun = procedure(Suite: TTestSuite; Results: TTestResult);
begin
  if (Probe <> nil) and (Suites.Count = 0) then Attach(Results);
  TRun(CodePointer(@TTestSuite.Run))(Suite, Results);
end;

procedure Replace(Slot: PCodePointer; Routine: CodePointer);
var
  Old: DWord;
  Page: PtrUInt;
  PageSize: PtrUInt = 4096;
begin
  {$ifdef windows}
  if VirtualProtect(Slot, SizeOf(Slot^), PAGE_EXECUTE_READWRITE, Old) then Slot^ := Routine;
  {$else}
  while PageSize <= 65536 do
  begin
    Page := PtrUInt(Slot) and not (PageSize - 1);
    if (FpMprotect(Pointer(Page), PageSize, PROT_READ or PROT_WRITE or PROT_EXEC) = 0)
      or (FpMprotect(Pointer(Page), PageSize, PROT_READ or PROT_WRITE) = 0) then
    begin
      Slot^ := Routine;
      Exit;
    end;
    PageSize := PageSize * 4;
  end;
  {$endif}
end;

{ FPCUnit has no list of listeners for all runs, so Attach becomes TTestResult.AfterConstruction. A subclass has its own
  table of methods, and is met when it is given to a suite. }
procedure Hook;
var
  Slot: PCodePointer;
begin
  Replace(Pointer(TTestResult) + vmtAfterConstruction, @Attach);
  Slot := Pointer(TTestSuite) + vmtMethodStart;
  while (Slot^ <> nil) and (Slot^ <> CodePointer(@TTestSuite.Run)) do Inc(Slot);
  if Slot^ <> nil then Replace(Slot, @RunSuite);
end;

{$ifdef retraces}${WHOLE_BACKTRACE}{$endif}

procedure Open(const LogFile: TPath);
begin
  { A test may start this program again. }
  if (LogFile = '') or FileExists(LogFile) then Exit;
  Log := FileCreate(LogFile);
  Filter := LowerCase(SysUtils.GetEnvironmentVariable('${FILTER_VARIABLE}'));
  Suites := TStringList.Create;
  Suites.OwnsObjects := True;
  KnownLines := TStringList.Create;
  KnownLines.Sorted := True;
  Probe := TProbe.Create;
  Hook;
  {$ifdef retraces}
  OtherRaiseProc := RaiseProc;
  RaiseProc := @Retrace;
  {$endif}
end;

procedure Close;
var
  I: Integer;
begin
  if Probe = nil then Exit;
  for I := 0 to KnownLines.Count - 1 do StrDispose(PChar(KnownLines.Objects[I]));
  KnownLines.Free;
  Suites.Free;
  FreeAndNil(Probe);
end;

initialization
  Open(SysUtils.GetEnvironmentVariable(TPath('${LOG_VARIABLE}')));
finalization
  Close;
end.
`;
