// Partial declarations of System, written for pasgraph.
unit System;

interface

type
  Int8 = ShortInt;
  Int16 = SmallInt;
  Int32 = Integer;
  FixedInt = Integer;
  UInt8 = Byte;
  UInt16 = Word;
  UInt32 = Cardinal;
  FixedUInt = Cardinal;
  IntPtr = NativeInt;
  UIntPtr = NativeUInt;
  Float32 = Single;
  Float64 = Double;
  Extended80 = type Extended;
  UTF8Char = AnsiChar;
  UCS2Char = WideChar;
  UCS4Char = type Cardinal;
  UCS4String = array of UCS4Char;
  UTF8String = type AnsiString(65001);
  RawByteString = type AnsiString($FFFF);
  OpenString = ShortString;
  TDateTime = type Double;
  TDate = type TDateTime;
  TTime = type TDateTime;
  HRESULT = type Int32;
  THandle = NativeUInt;
  HINST = THandle;
  HGLOBAL = THandle;
  HRSRC = THandle;
  TResourceHandle = THandle;
  HMODULE = HINST;
  TThreadID = Cardinal;
  TArray<T> = array of T;
  TBoundArray = array of NativeInt;
{$POINTERMATH ON}
  PByte = ^Byte;
{$POINTERMATH OFF}
  PShortInt = ^ShortInt;
  PSmallInt = ^SmallInt;
  PInteger = ^Integer;
  PLongInt = ^LongInt;
  PInt64 = ^Int64;
  PWord = ^Word;
  PCardinal = ^Cardinal;
  PLongWord = ^LongWord;
  PUInt32 = ^UInt32;
  PUInt64 = ^UInt64;
  PNativeInt = ^NativeInt;
  PNativeUInt = ^NativeUInt;
  PFixedInt = ^FixedInt;
  PFixedUInt = ^FixedUInt;
  PSingle = ^Single;
  PDouble = ^Double;
  PExtended = ^Extended;
  PComp = ^Comp;
  PCurrency = ^Currency;
  PBoolean = ^Boolean;
  PWordBool = ^WordBool;
  PLongBool = ^LongBool;
  PPointer = ^Pointer;
  PVariant = ^Variant;
  POleVariant = ^OleVariant;
  PAnsiString = ^AnsiString;
  PUnicodeString = ^UnicodeString;
  PWideString = ^WideString;
  PShortString = ^ShortString;
  PUTF8String = ^UTF8String;
  PRawByteString = ^RawByteString;
  PUCS4Char = ^UCS4Char;
  PPChar = ^PChar;
  PPAnsiChar = ^PAnsiChar;
  PPWideChar = ^PWideChar;
  PString = PUnicodeString;
  PDateTime = ^TDateTime;
  PDate = ^Double;
  PUTF8Char = PAnsiChar;
  MarshaledAString = PAnsiChar;
  MarshaledString = PWideChar;
  IntegerArray = array[0..$EFFFFFF] of Integer;
  PIntegerArray = ^IntegerArray;
  PointerArray = array[0..$FFFFFFE] of Pointer;
  PPointerArray = ^PointerArray;
  TTypeKind = (tkUnknown, tkInteger, tkChar, tkEnumeration, tkFloat, tkString, tkSet, tkClass, tkMethod, tkWChar,
    tkLString, tkWString, tkVariant, tkArray, tkRecord, tkInterface, tkInt64, tkDynArray, tkUString, tkClassRef,
    tkPointer, tkProcedure, tkMRecord);
  TVisibilityClasses = set of (vcPrivate, vcProtected, vcPublic, vcPublished);
  TTextLineBreakStyle = (tlbsLF, tlbsCRLF);
  TRuntimeError = (reNone, reOutOfMemory, reInvalidPtr, reDivByZero, reRangeError, reIntOverflow, reInvalidOp,
    reZeroDivide, reOverflow, reUnderflow, reInvalidCast, reAccessViolation, rePrivInstruction, reControlBreak,
    reStackOverflow, reVarTypeCast, reVarInvalidOp, reVarDispatch, reVarArrayCreate, reVarNotArray, reVarArrayBounds,
    reAssertionFailed, reExternalException, reIntfCastError, reSafeCallError, reMonitorNotLocked, reNoMonitorSupport);
  TFloatSpecial = (fsZero, fsNZero, fsDenormal, fsNDenormal, fsPositive, fsNegative, fsInf, fsNInf, fsNaN);

{$IFDEF MSWINDOWS}
const
  sLineBreak = #13#10;
{$ELSE}
const
  sLineBreak = #10;
{$ENDIF}

const
  varEmpty = 0;
  varNull = 1;
  varSmallint = 2;
  varInteger = 3;
  varSingle = 4;
  varDouble = 5;
  varCurrency = 6;
  varDate = 7;
  varOleStr = 8;
  varDispatch = 9;
  varError = 10;
  varBoolean = 11;
  varVariant = 12;
  varUnknown = 13;
  varShortInt = 16;
  varByte = 17;
  varWord = 18;
  varLongWord = 19;
  varInt64 = 20;
  varUInt64 = 21;
  varUInt32 = $13;
  varRecord = $24;
  varStrArg = $48;
  varObject = $49;
  varUStrArg = $4A;
  varString = $100;
  varAny = $101;
  varUString = $102;
  varTypeMask = $FFF;
  varArray = $2000;
  varByRef = $4000;
  vtInteger = 0;
  vtBoolean = 1;
  vtChar = 2;
  vtExtended = 3;
  vtString = 4;
  vtPointer = 5;
  vtPChar = 6;
  vtObject = 7;
  vtClass = 8;
  vtWideChar = 9;
  vtPWideChar = 10;
  vtAnsiString = 11;
  vtCurrency = 12;
  vtVariant = 13;
  vtInterface = 14;
  vtWideString = 15;
  vtInt64 = 16;
  vtUnicodeString = 17;
  opAdd = 0;
  opSubtract = 1;
  opMultiply = 2;
  opDivide = 3;
  opIntDivide = 4;
  opModulus = 5;
  opShiftLeft = 6;
  opShiftRight = 7;
  opAnd = 8;
  opOr = 9;
  opXor = 10;
  opCompare = 11;
  opNegate = 12;
  opNot = 13;
  opCmpEQ = 14;
  opCmpNE = 15;
  opCmpLT = 16;
  opCmpLE = 17;
  opCmpGT = 18;
  opCmpGE = 19;
  S_OK = 0;
  S_FALSE = 1;
  E_NOINTERFACE = HRESULT($80004002);
  E_UNEXPECTED = HRESULT($8000FFFF);
  E_NOTIMPL = HRESULT($80004001);
  INFINITE = Cardinal($FFFFFFFF);
  CP_ACP = 0;
  CP_UTF7 = 65000;
  CP_UTF8 = 65001;
  fmClosed = $D7B0;
  fmInput = $D7B1;
  fmOutput = $D7B2;
  fmInOut = $D7B3;
  hfFieldSize = SizeOf(Pointer);
  hfMonitorOffset = 0;
  vmtSelfPtr = -22 * SizeOf(Pointer);
  vmtIntfTable = vmtSelfPtr + SizeOf(Pointer);
  vmtAutoTable = vmtIntfTable + SizeOf(Pointer);
  vmtInitTable = vmtAutoTable + SizeOf(Pointer);
  vmtTypeInfo = vmtInitTable + SizeOf(Pointer);
  vmtFieldTable = vmtTypeInfo + SizeOf(Pointer);
  vmtMethodTable = vmtFieldTable + SizeOf(Pointer);
  vmtDynamicTable = vmtMethodTable + SizeOf(Pointer);
  vmtClassName = vmtDynamicTable + SizeOf(Pointer);
  vmtInstanceSize = vmtClassName + SizeOf(Pointer);
  vmtParent = vmtInstanceSize + SizeOf(Pointer);

type
  PGUID = ^TGUID;

  TGUID = record
    D1: Cardinal;
    D2, D3: Word;
    D4: array[0..7] of Byte;
    class operator Equal(const Left, Right: TGUID): Boolean;
    class operator NotEqual(const Left, Right: TGUID): Boolean;
    class function Empty: TGUID; static;
    class function Create(const Data; BigEndian: Boolean = False): TGUID; overload; static;
    class function Create(const Data: array of Byte; AStartIndex: Cardinal; BigEndian: Boolean = False): TGUID;
      overload; static;
    function IsEmpty: Boolean;
  end;

  PInterfaceEntry = ^TInterfaceEntry;

  TInterfaceEntry = record
    IID: TGUID;
    VTable: Pointer;
    IOffset: Integer;
    ImplGetter: NativeUInt;
  end;

  PInterfaceTable = ^TInterfaceTable;

  TInterfaceTable = record
    EntryCount: Integer;
    Entries: array[0..9999] of TInterfaceEntry;
  end;

  PMethod = ^TMethod;

  TMethod = record
    Code, Data: Pointer;
    class operator Equal(const Left, Right: TMethod): Boolean;
    class operator NotEqual(const Left, Right: TMethod): Boolean;
    class operator GreaterThan(const Left, Right: TMethod): Boolean;
    class operator GreaterThanOrEqual(const Left, Right: TMethod): Boolean;
    class operator LessThan(const Left, Right: TMethod): Boolean;
    class operator LessThanOrEqual(const Left, Right: TMethod): Boolean;
  end;

  TDispatchMessage = record
    MsgID: Word;
  end;

  TObject = class;
  TClass = class of TObject;

  TObject = class
  protected
    function GetDisposed: Boolean;
    procedure CheckDisposed;
  public
    constructor Create;
    destructor Destroy; virtual;
    procedure Free;
    procedure DisposeOf;
    procedure CleanupInstance;
    class function InitInstance(Instance: Pointer): TObject;
    function ClassType: TClass;
    class function ClassName: string;
    class function QualifiedClassName: string;
    class function UnitName: string;
    class function UnitScope: string;
    class function ClassNameIs(const Name: string): Boolean;
    class function ClassParent: TClass;
    class function ClassInfo: Pointer;
    class function InstanceSize: Integer;
    class function InheritsFrom(AClass: TClass): Boolean;
    class function MethodAddress(const Name: ShortString): Pointer; overload;
    class function MethodAddress(const Name: string): Pointer; overload;
    class function MethodName(Address: Pointer): string;
    function FieldAddress(const Name: ShortString): Pointer; overload;
    function FieldAddress(const Name: string): Pointer; overload;
    function GetInterface(const IID: TGUID; out Obj): Boolean;
    class function GetInterfaceEntry(const IID: TGUID): PInterfaceEntry;
    class function GetInterfaceTable: PInterfaceTable;
    function Equals(Obj: TObject): Boolean; virtual;
    function GetHashCode: Integer; virtual;
    function ToString: string; virtual;
    function SafeCallException(ExceptObject: TObject; ExceptAddr: Pointer): HRESULT; virtual;
    procedure AfterConstruction; virtual;
    procedure BeforeDestruction; virtual;
    procedure FreeInstance; virtual;
    procedure Dispatch(var Message); virtual;
    procedure DefaultHandler(var Message); virtual;
    class function NewInstance: TObject; virtual;
  protected
    property Disposed: Boolean;
  end;

  IInterface = interface
    function QueryInterface(const IID: TGUID; out Obj): HRESULT; stdcall;
    function _AddRef: Integer; stdcall;
    function _Release: Integer; stdcall;
  end;

  IUnknown = IInterface;

  IInvokable = interface(IInterface)
  end;

  IEnumerator = interface(IInterface)
    function GetCurrent: TObject;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: TObject;
  end;

  IEnumerable = interface(IInterface)
    function GetEnumerator: IEnumerator;
  end;

  IEnumerator<T> = interface(IEnumerator)
    function GetCurrent: T;
    property Current: T;
  end;

  IEnumerable<T> = interface(IEnumerable)
    function GetEnumerator: IEnumerator<T>;
  end;

  IComparable = interface(IInterface)
    function CompareTo(Obj: TObject): Integer;
  end;

  IComparable<T> = interface(IComparable)
    function CompareTo(Value: T): Integer;
  end;

  IEquatable<T> = interface(IInterface)
    function Equals(Value: T): Boolean;
  end;

  IDispatch = interface(IUnknown)
    function GetTypeInfoCount(out Count: Integer): HRESULT; stdcall;
    function GetTypeInfo(Index, LocaleID: Integer; out TypeInfo): HRESULT; stdcall;
    function GetIDsOfNames(const IID: TGUID; Names: Pointer; NameCount, LocaleID: Integer; DispIDs: Pointer): HRESULT;
      stdcall;
    function Invoke(DispID: Integer; const IID: TGUID; LocaleID: Integer; Flags: Word; var Params;
      VarResult, ExcepInfo, ArgErr: Pointer): HRESULT; stdcall;
  end;

  PUnknown = ^IUnknown;
  PDispatch = ^IDispatch;

  TInterfacedObject = class(TObject, IInterface)
  protected
    FRefCount: Integer;
    function QueryInterface(const IID: TGUID; out Obj): HRESULT; stdcall;
    function _AddRef: Integer; stdcall;
    function _Release: Integer; stdcall;
  public
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    class function NewInstance: TObject; override;
    property RefCount: Integer;
  end;

  TInterfacedClass = class of TInterfacedObject;

  TNoRefCountObject = class(TObject, IInterface)
  protected
    function QueryInterface(const IID: TGUID; out Obj): HRESULT; stdcall;
    function _AddRef: Integer; stdcall;
    function _Release: Integer; stdcall;
  end;

  TAggregatedObject = class(TObject)
  protected
    function QueryInterface(const IID: TGUID; out Obj): HRESULT; stdcall;
    function _AddRef: Integer; stdcall;
    function _Release: Integer; stdcall;
  public
    constructor Create(const Controller: IInterface);
    property Controller: IInterface;
  end;

  TContainedObject = class(TAggregatedObject, IInterface)
  protected
    function QueryInterface(const IID: TGUID; out Obj): HRESULT; virtual; stdcall;
  end;

  TCustomAttribute = class(TObject);
  TCustomAttributeClass = class of TCustomAttribute;
  WeakAttribute = class(TCustomAttribute);
  UnsafeAttribute = class(TCustomAttribute);
  RefAttribute = class(TCustomAttribute);
  VolatileAttribute = class(TCustomAttribute);

  StoredAttribute = class(TCustomAttribute)
  public
    constructor Create; overload;
    constructor Create(const StorageHandler: Boolean); overload;
    constructor Create(const StorageHandlerName: string); overload;
    property Flag: Boolean;
    property Name: string;
  end;

  HPPGENAttribute = class(TCustomAttribute)
  public
    constructor Create(const ADefinition: string);
  end;

  PMonitor = ^TMonitor;

  TMonitor = record
    class procedure SetSpinCount(const AObject: TObject; ASpinCount: Integer); static;
    class procedure Enter(const AObject: TObject); overload; static;
    class procedure Exit(const AObject: TObject); static;
    class procedure Pulse(const AObject: TObject); static;
    class procedure PulseAll(const AObject: TObject); static;
    class function Enter(const AObject: TObject; Timeout: Cardinal): Boolean; overload; static;
    class function Wait(const AObject: TObject; Timeout: Cardinal): Boolean; overload; static;
    class function Wait(const AObject, ALock: TObject; Timeout: Cardinal): Boolean; overload; static;
    class function TryEnter(const AObject: TObject): Boolean; static;
    class property DefaultSpinCount: Integer;
  end;

  TVarType = Word;
  TVarOp = Integer;
  PCallDesc = ^TCallDesc;

  TCallDesc = packed record
    CallType, ArgCount, NamedArgCount: Byte;
    ArgTypes: array[0..255] of Byte;
  end;

  TVarArrayBound = record
    ElementCount, LowBound: Integer;
  end;

  PVarArray = ^TVarArray;

  TVarArray = record
    DimCount, Flags: Word;
    ElementSize, LockCount: Integer;
    Data: Pointer;
    Bounds: array[0..0] of TVarArrayBound;
  end;

  PVarData = ^TVarData;

  TVarData = record
    VType: TVarType;
    Reserved1, Reserved2, Reserved3: Word;
    case Integer of
      0: (VSmallInt: SmallInt);
      1: (VInteger: Integer);
      2: (VSingle: Single);
      3: (VDouble: Double);
      4: (VCurrency: Currency);
      5: (VDate: TDateTime);
      6: (VOleStr: PWideChar);
      7: (VDispatch: Pointer);
      8: (VError: HRESULT);
      9: (VBoolean: WordBool);
      10: (VUnknown: Pointer);
      11: (VShortInt: ShortInt);
      12: (VByte: Byte);
      13: (VWord: Word);
      14: (VLongWord: Cardinal);
      15: (VUInt32: UInt32);
      16: (VInt64: Int64);
      17: (VUInt64: UInt64);
      18: (VString: Pointer);
      19: (VAny: Pointer);
      20: (VArray: PVarArray);
      21: (VPointer: Pointer);
      22: (VUString: Pointer);
      23: (VRecord: record PRecord, RecInfo: Pointer end);
  end;

  PVarRec = ^TVarRec;

  TVarRec = record
    case Integer of
      0: (VInteger: Integer);
      1: (VBoolean: Boolean);
      2: (VChar: AnsiChar);
      3: (VExtended: PExtended);
      4: (VString: PShortString);
      5: (VPointer: Pointer);
      6: (VPChar: PAnsiChar);
      7: (VObject: TObject);
      8: (VClass: TClass);
      9: (VWideChar: WideChar);
      10: (VPWideChar: PWideChar);
      11: (VAnsiString: Pointer);
      12: (VCurrency: PCurrency);
      13: (VVariant: PVariant);
      14: (VInterface: Pointer);
      15: (VWideString: Pointer);
      16: (VInt64: PInt64);
      17: (VUnicodeString: Pointer);
      18: (_Reserved1: NativeInt; VType: Byte);
  end;

  PResStringRec = ^TResStringRec;

  TResStringRec = record
    Module: ^HMODULE;
    Identifier: NativeUInt;
  end;

  TTextRec = record
    Handle: NativeInt;
    Mode, Flags: Word;
    BufSize, BufPos, BufEnd: Cardinal;
    BufPtr: PAnsiChar;
    OpenFunc, InOutFunc, FlushFunc, CloseFunc: Pointer;
    UserData: array[1..32] of Byte;
    Name: array[0..259] of WideChar;
    Buffer: array[0..127] of AnsiChar;
    CodePage: Word;
  end;

  PLibModule = ^TLibModule;

  TLibModule = record
    Next: PLibModule;
    Instance, CodeInstance, DataInstance, ResInstance: HINST;
    TypeInfo: Pointer;
    Reserved: NativeInt;
  end;

  TMemoryManagerEx = record
    GetMem: function(Size: NativeInt): Pointer;
    FreeMem: function(P: Pointer): Integer;
    ReallocMem: function(P: Pointer; Size: NativeInt): Pointer;
    AllocMem: function(Size: NativeInt): Pointer;
    RegisterExpectedMemoryLeak, UnregisterExpectedMemoryLeak: function(P: Pointer): Boolean;
  end;

  TSmallBlockTypeState = record
    InternalBlockSize, UseableBlockSize, AllocatedBlockCount: Cardinal;
    ReservedAddressSpace: NativeUInt;
  end;

  TMemoryManagerState = record
    SmallBlockTypeStates: array[0..54] of TSmallBlockTypeState;
    AllocatedMediumBlockCount: Cardinal;
    TotalAllocatedMediumBlockSize, ReservedMediumBlockAddressSpace: NativeUInt;
    AllocatedLargeBlockCount: Cardinal;
    TotalAllocatedLargeBlockSize, ReservedLargeBlockAddressSpace: NativeUInt;
  end;

  THeapStatus = record
    TotalAddrSpace, TotalUncommitted, TotalCommitted, TotalAllocated, TotalFree, FreeSmall, FreeBig, Unused,
      Overhead: NativeUInt;
    HeapErrorCode: Cardinal;
  end;

  TPtrWrapper = record
    constructor Create(AValue: NativeInt); overload;
    constructor Create(AValue: Pointer); overload;
    function ToPointer: Pointer;
    function ToInteger: NativeInt;
    class property NilValue: TPtrWrapper;
    class operator Equal(Left, Right: TPtrWrapper): Boolean;
    class operator NotEqual(Left, Right: TPtrWrapper): Boolean;
  end;

  TThreadFunc = function(Parameter: Pointer): Integer;
  TAssertErrorProc = procedure(const Message, Filename: string; LineNumber: Integer; ErrorAddr: Pointer);

var
  Input, Output, ErrOutput: Text;
  ExitCode, RandSeed, CmdShow, CPUCount, DefaultSystemCodePage, DefaultUnicodeCodePage: Integer;
  CmdLine: PChar;
  IsConsole, IsLibrary, IsMultiThread, ReportMemoryLeaksOnShutdown, NeverSleepOnMMThreadContention, NoErrMsg: Boolean;
  FileMode, DebugHook, JITEnable: Byte;
  MainInstance: THandle;
  MainThreadID: TThreadID;
  ErrorAddr, ExitProc, InitProc, ExceptProc, ExceptObjProc, ExceptClsProc, RaiseExceptObjProc: Pointer;
  ExceptionClass: TClass;
  AssertErrorProc: TAssertErrorProc;
  AbstractErrorProc: procedure;
  DefaultTextLineBreakStyle: TTextLineBreakStyle;
  Default8087CW: Word;
  LibModuleList: PLibModule;

procedure Move(const Source; var Dest; Count: NativeInt);
procedure MoveChars(const Source; var Dest; Length: Integer);
function Pos(const SubStr, Str: UnicodeString; Offset: Integer = 1): Integer; overload;
function Pos(const SubStr, Str: WideString; Offset: Integer = 1): Integer; overload;
function Pos(const SubStr, Str: RawByteString; Offset: Integer = 1): Integer; overload;
function StringOfChar(Ch: WideChar; Count: Integer): UnicodeString; overload;
function StringOfChar(Ch: AnsiChar; Count: Integer): AnsiString; overload;
function UpCase(Ch: AnsiChar): AnsiChar; overload;
function UpCase(Ch: WideChar): WideChar; overload;
procedure UniqueString(var Str: UnicodeString); overload;
procedure UniqueString(var Str: WideString); overload;
procedure UniqueString(var Str: AnsiString); overload;
function StringCodePage(const S: UnicodeString): Word; overload;
function StringCodePage(const S: RawByteString): Word; overload;
function StringElementSize(const S: UnicodeString): Word; overload;
function StringElementSize(const S: RawByteString): Word; overload;
function StringRefCount(const S: UnicodeString): Integer; overload;
function StringRefCount(const S: RawByteString): Integer; overload;
procedure SetCodePage(var S: RawByteString; CodePage: Word; Convert: Boolean = True);
procedure SetMultiByteConversionCodePage(CodePage: Integer);
function UTF8Encode(const S: WideString): RawByteString; overload;
function UTF8Encode(const S: UnicodeString): RawByteString; overload;
function UTF8Encode(const S: RawByteString): RawByteString; overload;
function UTF8Decode(const S: RawByteString): WideString;
function UTF8ToWideString(const S: RawByteString): WideString;
function UTF8ToString(const S: RawByteString): string; overload;
function UTF8ToString(const S: PAnsiChar): string; overload;
function UTF8ToString(const S: ShortString): string; overload;
function UTF8ToUnicodeString(const S: RawByteString): string; overload;
function UTF8ToUnicodeString(const S: PAnsiChar): string; overload;
function UTF8ToUnicodeString(const S: ShortString): string; overload;
function UTF8ToString(const S: array of Byte): string; overload;
function UTF8ToString(const S: array of AnsiChar): string; overload;
function UTF8ArrayToString(const S: array of Byte): string; overload;
function UTF8ArrayToString(const S: array of AnsiChar): string; overload;
function AnsiToUtf8(const S: string): RawByteString;
function Utf8ToAnsi(const S: RawByteString): string;
function UnicodeToUtf8(Dest: PAnsiChar; MaxDestBytes: Cardinal; Source: PWideChar; SourceChars: Cardinal): Cardinal;
function Utf8ToUnicode(Dest: PWideChar; MaxDestChars: Cardinal; Source: PAnsiChar; SourceBytes: Cardinal): Cardinal;
function WideCharToString(Source: PWideChar): UnicodeString;
function OleStrToString(Source: PWideChar): UnicodeString;
function WideCharLenToString(Source: PWideChar; SourceLen: Integer): UnicodeString;
function StringToWideChar(const Source: string; Dest: PWideChar; DestSize: Integer): PWideChar;
function StringToOleStr(const Source: AnsiString): PWideChar; overload;
function StringToOleStr(const Source: UnicodeString): PWideChar; overload;
function UnicodeStringToUCS4String(const S: string): UCS4String;
function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
function LocaleCharsFromUnicode(CodePage, Flags: Cardinal; UnicodeStr: PWideChar; UnicodeStrLen: Integer;
  LocaleStr: PAnsiChar; LocaleStrLen: Integer; DefaultChar: PAnsiChar; UsedDefaultChar: PLongBool): Integer;
function UnicodeFromLocaleChars(CodePage, Flags: Cardinal; LocaleStr: PAnsiChar; LocaleStrLen: Integer;
  UnicodeStr: PWideChar; UnicodeStrLen: Integer): Integer;
function LoadResString(ResStringRec: PResStringRec): string;
function ParamCount: Integer;
function IOResult: Integer;
function GetLastError: Integer;
procedure SetLastError(ErrorCode: Integer);
function ParamStr(Index: Integer): string;
procedure Randomize;
function Random(const ARange: Integer): Integer; overload;
function Random: Extended; overload;
function Int(const X: Single): Single; overload;
function Int(const X: Double): Double; overload;
function Int(const X: Extended): Extended; overload;
function Frac(const X: Single): Single; overload;
function Frac(const X: Double): Double; overload;
function Frac(const X: Extended): Extended; overload;
function Exp(const X: Single): Single; overload;
function Exp(const X: Double): Double; overload;
function Exp(const X: Extended): Extended; overload;
function Ln(const X: Single): Single; overload;
function Ln(const X: Double): Double; overload;
function Ln(const X: Extended): Extended; overload;
function Sin(const X: Single): Single; overload;
function Sin(const X: Double): Double; overload;
function Sin(const X: Extended): Extended; overload;
function Cos(const X: Single): Single; overload;
function Cos(const X: Double): Double; overload;
function Cos(const X: Extended): Extended; overload;
function ArcTan(const X: Single): Single; overload;
function ArcTan(const X: Double): Double; overload;
function ArcTan(const X: Extended): Extended; overload;
function Sqrt(const X: Single): Single; overload;
function Sqrt(const X: Double): Double; overload;
function Sqrt(const X: Extended): Extended; overload;
function Tangent(const X: Single): Single; overload;
function Tangent(const X: Double): Double; overload;
function Tangent(const X: Extended): Extended; overload;
procedure ChDir(const S: string); overload;
procedure ChDir(P: PChar); overload;
procedure MkDir(const S: string); overload;
procedure MkDir(P: PChar); overload;
procedure RmDir(const S: string); overload;
procedure RmDir(P: PChar); overload;
function Flush(var T: Text): Integer;
procedure SetLineBreakStyle(var T: Text; Style: TTextLineBreakStyle);
procedure SetTextCodePage(var T: Text; CodePage: Word);
function AllocMem(Size: NativeInt): Pointer;
function GetMemory(Size: NativeInt): Pointer;
function SysGetMem(Size: NativeInt): Pointer;
function SysAllocMem(Size: NativeInt): Pointer;
function FreeMemory(P: Pointer): Integer;
function SysFreeMem(P: Pointer): Integer;
function ReallocMemory(P: Pointer; Size: NativeInt): Pointer;
function SysReallocMem(P: Pointer; Size: NativeInt): Pointer;
procedure GetMemoryManager(var MemMgrEx: TMemoryManagerEx);
procedure SetMemoryManager(const MemMgrEx: TMemoryManagerEx);
procedure GetMemoryManagerState(var AMemoryManagerState: TMemoryManagerState);
function GetHeapStatus: THeapStatus;
function RegisterExpectedMemoryLeak(P: Pointer): Boolean;
function UnregisterExpectedMemoryLeak(P: Pointer): Boolean;
function ExceptObject: TObject;
function AcquireExceptionObject: TObject;
function ExceptAddr: Pointer;
procedure ReleaseExceptionObject;
procedure YieldProcessor;
procedure Error(ErrorCode: TRuntimeError);
function BeginThread(SecurityAttributes: Pointer; StackSize: Cardinal; ThreadFunc: TThreadFunc; Parameter: Pointer;
  CreationFlags: Cardinal; var ThreadId: TThreadID): THandle;
procedure EndThread(ExitCode: Integer);
function MonitorEnter(const AObject: TObject; Timeout: Cardinal = INFINITE): Boolean;
function MonitorTryEnter(const AObject: TObject): Boolean;
function MonitorWait(const AObject: TObject; Timeout: Cardinal): Boolean; overload;
function MonitorWait(const AObject, ALock: TObject; Timeout: Cardinal): Boolean; overload;
procedure MonitorExit(const AObject: TObject);
procedure MonitorPulse(const AObject: TObject);
procedure MonitorPulseAll(const AObject: TObject);
function FindHInstance(Address: Pointer): HINST;
function FindClassHInstance(ClassType: TClass): HINST;
function FindResourceHInstance(Instance: HINST): HINST;
procedure Set8087CW(NewCW: Word);
function Get8087CW: Word;
procedure DynArraySetLength(var A: Pointer; TypeInfo: Pointer; DimCnt: NativeInt; LengthVec: PNativeInt);
procedure DynArrayClear(var A: Pointer; TypeInfo: Pointer);
function DynArraySize(A: Pointer): NativeInt;
procedure CopyArray(Dest, Source, TypeInfo: Pointer; Count: NativeInt);
procedure InitializeArray(P, TypeInfo: Pointer; Count: NativeUInt);
procedure FinalizeArray(P, TypeInfo: Pointer; Count: NativeUInt);
procedure InvokeRecordInitializer(P, TypeInfo: Pointer);
procedure CopyRecord(Dest, Source, TypeInfo: Pointer);
procedure FinalizeRecord(P, TypeInfo: Pointer);

type
  Int64Array = array[0..$FFFFFFE] of Int64;
  PInt64Array = ^Int64Array;
  TPCharArray = array[0..$FFFFFFE] of PChar;
  PPCharArray = ^TPCharArray;
  TUCS4CharArray = array[0..$EFFFFFF] of UCS4Char;
  PUCS4CharArray = ^TUCS4CharArray;
  PUCS2Char = PWideChar;
  PExtended80 = ^Extended80;
  PText = ^Text;
  PMarshaledString = ^MarshaledString;
  PMarshaledAString = ^MarshaledAString;
  CppLongInt = type LongInt;
  CppULongInt = type LongWord;
  TVarArrayBoundArray = array[0..0] of TVarArrayBound;
  TVarArrayCoorArray = array[0..0] of Integer;
  PVarArrayBound = ^TVarArrayBound;
  PVarArrayBoundArray = ^TVarArrayBoundArray;
  PVarArrayCoorArray = ^TVarArrayCoorArray;

  TVarRecord = record
    PRecord, RecInfo: Pointer;
  end;

  PDispDesc = ^TDispDesc;

  TDispDesc = packed record
    DispID: Integer;
    ResType: Byte;
    CallDesc: TCallDesc;
  end;

  TTextBuf = array[0..127] of AnsiChar;
  PTextBuf = ^TTextBuf;
  TTextIOFunc = function(var F: TTextRec): Integer;

  TFileRec = record
    Handle: NativeInt;
    Mode, Flags: Word;
    RecSize: Cardinal;
    UserData: array[1..32] of Byte;
    Name: array[0..259] of WideChar;
  end;

  PSingleRec = ^TSingleRec;

  TSingleRec = packed record
    function Exponent: Integer;
    function Fraction: Extended;
    function Mantissa: UInt64;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(const SignFlag: Boolean; const Mantissa: UInt64; const Exponent: Integer);
    class operator Explicit(A: Extended): TSingleRec;
    class operator Explicit(A: TSingleRec): Extended;
    property Sign: Boolean;
    property Exp: UInt64;
    property Frac: UInt64;
    property Bytes[Index: Cardinal]: Byte;
    property Words[Index: Cardinal]: Word;
  end;

  PDoubleRec = ^TDoubleRec;

  TDoubleRec = packed record
    function Exponent: Integer;
    function Fraction: Extended;
    function Mantissa: UInt64;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(const SignFlag: Boolean; const Mantissa: UInt64; const Exponent: Integer);
    class operator Explicit(A: Extended): TDoubleRec;
    class operator Explicit(A: TDoubleRec): Extended;
    property Sign: Boolean;
    property Exp: UInt64;
    property Frac: UInt64;
    property Bytes[Index: Cardinal]: Byte;
    property Words[Index: Cardinal]: Word;
  end;

  PExtended80Rec = ^TExtended80Rec;

  TExtended80Rec = packed record
    function Exponent: Integer;
    function Fraction: Extended;
    function Mantissa: UInt64;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(const SignFlag: Boolean; const Mantissa: UInt64; const Exponent: Integer);
    class operator Explicit(A: Extended): TExtended80Rec;
    class operator Explicit(A: TExtended80Rec): Extended;
    property Sign: Boolean;
    property Exp: UInt64;
    property Frac: UInt64;
    property Bytes[Index: Cardinal]: Byte;
    property Words[Index: Cardinal]: Word;
  end;

  TExtendedRec = TExtended80Rec;
  PMemoryManager = ^TMemoryManager;
  PMemoryManagerEx = ^TMemoryManagerEx;

  TMemoryManager = record
    GetMem: function(Size: NativeInt): Pointer;
    FreeMem: function(P: Pointer): Integer;
    ReallocMem: function(P: Pointer; Size: NativeInt): Pointer;
  end;

  TChunkStatus = (csUnallocated, csAllocated, csReserved, csSysAllocated, csSysReserved);
  TMemoryMap = array[0..65535] of TChunkStatus;
  TMinimumBlockAlignment = (mba8Byte, mba16Byte);
  PDynArrayTypeInfo = ^TDynArrayTypeInfo;

  TDynArrayTypeInfo = packed record
    kind: TTypeKind;
    name: Byte;
    elSize: Integer;
    elType: ^PDynArrayTypeInfo;
    varType: Integer;
  end;

  PPackageTypeInfo = ^TPackageTypeInfo;

  TPackageTypeInfo = record
    TypeCount: Integer;
    TypeTable: Pointer;
    UnitCount: Integer;
    UnitNames: PShortString;
  end;

  TEnumModuleFunc = function(HInstance: NativeInt; Data: Pointer): Boolean;
  TEnumModuleFuncLW = function(HInstance: NativeInt; Data: Pointer): Boolean;
  TModuleUnloadProc = procedure(HInstance: NativeInt);
  TModuleUnloadProcLW = procedure(HInstance: NativeInt);
  TDLLProc = procedure(Reason: Integer);
  TDLLProcEx = procedure(Reason: Integer; Reserved: Pointer);
  TSystemThreadFuncProc = function(ThreadFunc: TThreadFunc; Parameter: Pointer): Pointer;
  TSystemThreadEndProc = procedure(ExitCode: Integer);
  PMonitorSupport = ^TMonitorSupport;

  TMonitorSupport = record
    NewSyncObject, NewWaitObject: function: Pointer;
    FreeSyncObject, FreeWaitObject: procedure(Handle: Pointer);
  end;

const
  vmtEquals = vmtParent + SizeOf(Pointer);
  vmtGetHashCode = vmtEquals + SizeOf(Pointer);
  vmtToString = vmtGetHashCode + SizeOf(Pointer);
  vmtSafeCallException = vmtToString + SizeOf(Pointer);
  vmtAfterConstruction = vmtSafeCallException + SizeOf(Pointer);
  vmtBeforeDestruction = vmtAfterConstruction + SizeOf(Pointer);
  vmtDispatch = vmtBeforeDestruction + SizeOf(Pointer);
  vmtDefaultHandler = vmtDispatch + SizeOf(Pointer);
  vmtNewInstance = vmtDefaultHandler + SizeOf(Pointer);
  vmtFreeInstance = vmtNewInstance + SizeOf(Pointer);
  vmtDestroy = vmtFreeInstance + SizeOf(Pointer);
  vmtQueryInterface = 0;
  vmtAddRef = SizeOf(Pointer);
  vmtRelease = 2 * SizeOf(Pointer);
  vmtCreateObject = 3 * SizeOf(Pointer);
  tfCRLF = 1;
  DefaultMethodRttiVisibility = [vcPublic, vcPublished];
  DefaultPropertyRttiVisibility = [vcPublic, vcPublished];
  DefaultFieldRttiVisibility = [vcPrivate..vcPublished];

var
  ErrorProc: procedure(ErrorCode: Byte; ErrorAddr: Pointer);
  SafeCallErrorProc: procedure(ErrorCode: HRESULT; ErrorAddr: Pointer);
  ExitProcessProc: procedure;
  RaiseExceptionProc, RTLUnwindProc, ExceptionAcquired, DispCallByIDProc, VarDispProc: Pointer;
  VarClearProc, VarAddRefProc: procedure(var V: TVarData);
  VarCopyProc: procedure(var Dest: TVarData; const Source: TVarData);
  SystemThreadFuncProc: TSystemThreadFuncProc;
  SystemThreadEndProc: TSystemThreadEndProc;
  MonitorSupport: PMonitorSupport;
  Test8086, Test8087: Byte;
  TestFDIV: ShortInt;
  TestSSE, DefaultMXCSR: Cardinal;
  AllocMemCount, AllocMemSize, UTF8CompareLocale: Integer;
  HeapAllocFlags: Word;
  RandomizeProc: procedure(NewSeed: UInt64);
  Random32Proc: function: UInt32;

function IsMemoryManagerSet: Boolean;
procedure GetMemoryMap(var AMemoryMap: TMemoryMap);
function GetMinimumBlockAlignment: TMinimumBlockAlignment;
procedure SetMinimumBlockAlignment(AMinimumBlockAlignment: TMinimumBlockAlignment);
function AttemptToUseSharedMemoryManager: Boolean;
function ShareMemoryManager: Boolean;
function SysRegisterExpectedMemoryLeak(P: Pointer): Boolean;
function SysUnregisterExpectedMemoryLeak(P: Pointer): Boolean;
procedure EnumModules(Func: TEnumModuleFunc; Data: Pointer);
procedure EnumResourceModules(Func: TEnumModuleFunc; Data: Pointer);
procedure AddModuleUnloadProc(Proc: TModuleUnloadProc);
procedure RemoveModuleUnloadProc(Proc: TModuleUnloadProc);
procedure RegisterModule(LibModule: PLibModule);
procedure UnregisterModule(LibModule: PLibModule);
function LoadResourceModule(ModuleName: PChar; CheckOwner: Boolean = True): HMODULE;
function GetUILanguages(const LANGID: Word): string;
function GetLocaleOverride(const AppName: string): string;
procedure SetLocaleOverride(const NewPreferredLanguages: string);
function RaiseList: Pointer;
function SetRaiseList(NewPtr: Pointer): Pointer;
procedure SetInOutRes(NewValue: Integer);
function GetTextCodePage(const T: Text): Word;
procedure Reset8087CW;
procedure ResetMXCSR;
procedure TextStart;
function GetMXCSR: Cardinal;
procedure SetMXCSR(NewMXCSR: Cardinal);
function CompToDouble(Value: Comp): Double;
function CompToCurrency(Value: Comp): Currency;
procedure DoubleToComp(Value: Double; var Result: Comp);
procedure CurrencyToComp(Value: Currency; var Result: Comp);
function Sine(const X: Single): Single; overload;
function Sine(const X: Double): Double; overload;
function Sine(const X: Extended): Extended; overload;
function Cosine(const X: Single): Single; overload;
function Cosine(const X: Double): Double; overload;
function Cosine(const X: Extended): Extended; overload;
function ExpMinus1(const X: Single): Single; overload;
function ExpMinus1(const X: Double): Double; overload;
function ExpMinus1(const X: Extended): Extended; overload;
function LnXPlus1(const X: Single): Single; overload;
function LnXPlus1(const X: Double): Double; overload;
function LnXPlus1(const X: Extended): Extended; overload;
procedure SineCosine(const X: Single; var Sin, Cos: Single); overload;
procedure SineCosine(const X: Double; var Sin, Cos: Double); overload;
procedure SineCosine(const X: Extended; var Sin, Cos: Extended); overload;
procedure WideCharToStrVar(Source: PWideChar; var Dest: UnicodeString); overload;
procedure WideCharToStrVar(Source: PWideChar; var Dest: AnsiString); overload;
procedure OleStrToStrVar(Source: PWideChar; var Dest: UnicodeString); overload;
procedure OleStrToStrVar(Source: PWideChar; var Dest: AnsiString); overload;
procedure WideCharLenToStrVar(Source: PWideChar; SourceLen: Integer; var Dest: UnicodeString); overload;
procedure WideCharLenToStrVar(Source: PWideChar; SourceLen: Integer; var Dest: AnsiString); overload;
function WideStringToUCS4String(const S: WideString): UCS4String;
function UCS4StringToWideString(const S: UCS4String): WideString;
function PUCS4Chars(const S: UCS4String): PUCS4Char;
function UTF8EncodeToShortString(const S: string): ShortString;
function UTF8IdentToString(const Ident: PShortString): string;
function DynArrayDim(TypeInfo: Pointer): Integer;
function DynArrayBounds(const DynArray: Pointer; TypeInfo: Pointer): TBoundArray;
function DynArrayIndex(P: Pointer; const Indices: array of NativeInt; TypeInfo: Pointer): Pointer;
function IsDynArrayRectangular(const DynArray: Pointer; TypeInfo: Pointer): Boolean;
procedure DynArrayUnique(var A: Pointer; TypeInfo: Pointer);
function GetDynaMethod(Vmt: TClass; Selector: SmallInt): Pointer;

type
  PBoundArray = ^TBoundArray;
  PPDispatch = ^PDispatch;
  PPUnknown = ^PUnknown;
  PError = ^LongWord;
  TVarArgList = Pointer;
  AlignAttribute = class(TCustomAttribute);
  HFAAttribute = class(TCustomAttribute);
  TClassHelperBase = class(TInterfacedObject, IInterface)
  protected
    FInstance: TObject;
  end;
  TClassHelperBaseClass = class of TClassHelperBase;
  TCPUIDRec = record
    EAX, EBX, ECX, EDX: UInt32;
  end;
  PackageUnitEntry = packed record
    Init, FInit: Pointer;
  end;
  PackageInfo = ^PackageInfoTable;
  PackageInfoTable = record
    UnitCount: Integer;
  end;
  PExceptionRecord = ^TExceptionRecord;
  TExceptionRecord = record
    ExceptionCode, ExceptionFlags, NumberParameters: Cardinal;
    ExceptionRecord: PExceptionRecord;
    ExceptionAddress, ExceptAddr, ExceptObject: Pointer;
    ExceptionInformation: array[0..14] of NativeUInt;
  end;
  TMarshal = class
  public
    class function AllocMem(Size: NativeInt): TPtrWrapper; static;
    class procedure FreeMem(Ptr: TPtrWrapper); static;
    class function ReadStringAsUtf8(Ptr: TPtrWrapper; Len: Integer = -1): string; static;
    class function ReadStringAsUnicode(Ptr: TPtrWrapper; Len: Integer = -1): string; static;
  end;

const
  vmtArcOffset = 0;
  CPP_ABI_ADJUST = 0;

var
  CPUIDTable: array[0..7] of TCPUIDRec;
  HPrevInst: HINST;
  LoadResStringFunc: function(ResStringRec: PResStringRec): string;

function DefaultRandom32: UInt32;
function GetCPUID(FunctionID: UInt32; SubFunctionID: UInt32 = 0): TCPUIDRec;
function Power10(Value: Extended; Power: Integer): Extended;
procedure SetMXCSRExceptionFlag(NewExceptionFlag: UInt32);
procedure ClearMXCSRStatus(ExceptionFlag: UInt32);
procedure SetAnsiString(Dest: PAnsiString; Source: PAnsiChar; Length: Integer; CodePage: Word); overload;
procedure SetAnsiString(Dest: PAnsiString; Source: PWideChar; Length: Integer; CodePage: Word); overload;
function UTF8IdentLength(const Ident: PShortString): Integer;
function UTF8IdentStringCompare(const Ident: PShortString; const Str: string): Boolean;
function WideCharToUCS4String(S: PWideChar; Len: Integer = MaxInt): UCS4String;
function FindResource(Module: HMODULE; ResourceName, ResourceType: PChar): TResourceHandle;
function LoadResource(Module: HMODULE; Resource: TResourceHandle): HGLOBAL;
function SizeofResource(Module: HMODULE; Resource: TResourceHandle): Integer;
function LockResource(Data: HGLOBAL): Pointer;
function UnlockResource(Data: HGLOBAL): LongBool;
function FreeResource(Data: HGLOBAL): LongBool;

implementation

end.
