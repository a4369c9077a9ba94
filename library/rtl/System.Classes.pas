// Partial declarations of System.Classes, written for pasgraph.
unit System.Classes;

interface

uses
{$IFDEF MSWINDOWS}
  Winapi.Windows, Winapi.Messages,
{$ENDIF}
  System.Types, System.SysUtils, System.Generics.Collections;

const
  MaxListSize = MaxInt div 16;
  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;
  fmCreate = $FF00;
  scShift = $2000;
  scCtrl = $4000;
  scAlt = $8000;
  scCommand = $1000;
  scNone = 0;
  toEOF = Char(0);
  toSymbol = Char(1);
  toString = Char(2);
  toInteger = Char(3);
  toFloat = Char(4);
  toWString = Char(5);
  pidWin32 = 1;
  pidWin64 = 2;
  pidWin64x = $100000;
  pidOSX32 = 4;
  pidLinux64 = $80;
  pidOSX64 = $1000;
  pidAllPlatforms = $FFFFFFFF;
  dupIgnore = System.Types.dupIgnore;
  dupAccept = System.Types.dupAccept;
  dupError = System.Types.dupError;

type
  TDuplicates = System.Types.TDuplicates;
  TSeekOrigin = (soBeginning, soCurrent, soEnd);
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TLeftRight = taLeftJustify..taRightJustify;
  TVerticalAlignment = (taAlignTop, taAlignBottom, taVerticalCenter);
  TBiDiMode = (bdLeftToRight, bdRightToLeft, bdRightToLeftNoAlign, bdRightToLeftReadingOnly);
  TShiftStateItem = (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble, ssTouch, ssPen, ssCommand,
    ssHorizontal);
  TShiftState = set of TShiftStateItem;
  THelpContext = -MaxInt..MaxInt;
  THelpType = (htKeyword, htContext);
  TShortCut = Low(Word)..High(Word);
  TNotifyEvent = procedure(Sender: TObject) of object;
  TGetStrProc = procedure(const S: string) of object;
  EStreamError = class(Exception);
  EResNotFound = class(Exception);
  EBitsError = class(Exception);
  EStringListError = class(Exception);
  EComponentError = class(Exception);
  EParserError = class(Exception);
  EInvalidOperation = class(Exception);
  EThread = class(Exception);
  EListError = System.SysUtils.EListError;
  EOutOfResources = class(EOutOfMemory);
  EThreadExternalException = class(EThread);

  EFileStreamError = class(EStreamError)
  public
    constructor Create(ResStringRec: PResStringRec; const FileName: string); overload;
  end;

  EFCreateError = class(EFileStreamError);
  EFOpenError = class(EFileStreamError);
  EFilerError = class(EStreamError);
  EReadError = class(EFilerError);
  EWriteError = class(EFilerError);
  EClassNotFound = class(EFilerError);
  EMethodNotFound = class(EFilerError);
  EInvalidImage = class(EFilerError);
  TStream = class;
  TFiler = class;
  TReader = class;
  TWriter = class;
  TComponent = class;
  TList = class;
  TCollection = class;
  TStrings = class;
  TStringList = class;
  TBasicAction = class;
  TThread = class;
  TPointerList = array of Pointer;
  PPointerList = ^TPointerList;
  TListSortCompare = function(Item1, Item2: Pointer): Integer;
  TListSortCompareFunc = reference to function(Item1, Item2: Pointer): Integer;
  TListNotification = (lnAdded, lnExtracted, lnDeleted);
  TListAssignOp = (laCopy, laAnd, laOr, laXor, laSrcUnique, laDestUnique);
  TCollectionItem = class;

  TListEnumerator = class
  public
    function GetCurrent: Pointer;
    function MoveNext: Boolean;
    property Current: Pointer;
  end;

  TInterfaceListEnumerator = class
  public
    function GetCurrent: IInterface;
    function MoveNext: Boolean;
    property Current: IInterface;
  end;

  TCollectionEnumerator = class
  public
    function GetCurrent: TCollectionItem;
    function MoveNext: Boolean;
    property Current: TCollectionItem;
  end;

  TStringsEnumerator = class
  public
    function GetCurrent: string;
    function MoveNext: Boolean;
    property Current: string;
  end;

  TComponentEnumerator = class
  public
    function GetCurrent: TComponent;
    function MoveNext: Boolean;
    property Current: TComponent;
  end;

  TList = class(TObject)
  public
    type
      TDirection = System.Types.TDirection;
  protected
    function Get(Index: NativeInt): Pointer;
    procedure Grow; virtual;
    procedure Put(Index: NativeInt; Item: Pointer);
    procedure Notify(Ptr: Pointer; Action: TListNotification); virtual;
    procedure SetCapacity(NewCapacity: NativeInt);
    procedure SetCount(NewCount: NativeInt);
  public
    destructor Destroy; override;
    function Add(Item: Pointer): NativeInt;
    function IndexOf(Item: Pointer): NativeInt;
    function Remove(Item: Pointer): NativeInt;
    function IndexOfItem(Item: Pointer; Direction: TDirection): NativeInt;
    function RemoveItem(Item: Pointer; Direction: TDirection): NativeInt;
    procedure Clear; virtual;
    procedure Delete(Index: NativeInt);
    class procedure Error(const Msg: string; Data: NativeInt); overload; virtual;
    class procedure Error(Msg: PResStringRec; Data: NativeInt); overload;
    procedure Exchange(Index1, Index2: NativeInt);
    function Expand: TList;
    function Extract(Item: Pointer): Pointer;
    function ExtractItem(Item: Pointer; Direction: TDirection): Pointer;
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TListEnumerator;
    procedure Insert(Index: NativeInt; Item: Pointer);
    procedure Move(CurIndex, NewIndex: NativeInt);
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    procedure SortList(const Compare: TListSortCompareFunc);
    procedure Assign(ListA: TList; AOperator: TListAssignOp = laCopy; ListB: TList = nil);
    property Capacity: NativeInt;
    property Count: NativeInt;
    property List: TPointerList;
    property Items[Index: NativeInt]: Pointer; default;
  end;

  TThreadList = class
  public
    constructor Create;
    destructor Destroy; override;
    procedure Add(Item: Pointer);
    procedure Remove(Item: Pointer);
    procedure Clear;
    procedure UnlockList;
    function LockList: TList;
    property Duplicates: TDuplicates;
  end;

  IInterfaceList = interface
    function Get(Index: Integer): IInterface;
    function GetCapacity: Integer;
    function GetCount: Integer;
    procedure Put(Index: Integer; const Item: IInterface);
    procedure Insert(Index: Integer; const Item: IInterface);
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
    procedure Clear;
    procedure Lock;
    procedure Unlock;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function First: IInterface;
    function Last: IInterface;
    function IndexOf(const Item: IInterface): Integer;
    function Add(const Item: IInterface): Integer;
    function Remove(const Item: IInterface): Integer;
    property Capacity: Integer;
    property Count: Integer;
    property Items[Index: Integer]: IInterface; default;
  end;

  TInterfaceList = class(TInterfacedObject, IInterfaceList)
    function Get(Index: Integer): IInterface;
    function GetCapacity: Integer;
    function GetCount: Integer;
    procedure Put(Index: Integer; const Item: IInterface);
    procedure Insert(Index: Integer; const Item: IInterface);
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
    procedure Clear;
    procedure Lock;
    procedure Unlock;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function First: IInterface;
    function Last: IInterface;
    function IndexOf(const Item: IInterface): Integer;
    function Add(const Item: IInterface): Integer;
    function Remove(const Item: IInterface): Integer;
    constructor Create;
    destructor Destroy; override;
    function GetEnumerator: TInterfaceListEnumerator;
    property Capacity: Integer;
    property Count: Integer;
    property Items[Index: Integer]: IInterface; default;
  end;

  TBits = class
  public
    destructor Destroy; override;
    function OpenBit: Integer;
    property Bits[Index: Integer]: Boolean; default;
    property Size: Integer;
  end;

  TPersistent = class(TObject)
  protected
    procedure AssignTo(Dest: TPersistent); virtual;
    procedure DefineProperties(Filer: TFiler); virtual;
    function GetOwner: TPersistent; dynamic;
  public
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); virtual;
    function GetNamePath: string; dynamic;
  end;

  TPersistentClass = class of TPersistent;

  TInterfacedPersistent = class(TPersistent, IInterface)
  protected
    function _AddRef: Integer; stdcall;
    function _Release: Integer; stdcall;
  public
    function QueryInterface(const IID: TGUID; out Obj): HRESULT; virtual; stdcall;
    procedure AfterConstruction; override;
  end;

  TCollectionItem = class(TPersistent)
  protected
    procedure Changed(AllItems: Boolean);
    function GetOwner: TPersistent; override;
    function GetDisplayName: string; virtual;
    procedure SetCollection(Value: TCollection); virtual;
    procedure SetIndex(Value: Integer); virtual;
    procedure SetDisplayName(const Value: string); virtual;
  public
    constructor Create(Collection: TCollection); virtual;
    destructor Destroy; override;
    procedure Release; virtual;
    function GetNamePath: string; override;
    property Collection: TCollection;
    property ID: Integer;
    property Index: Integer;
    property DisplayName: string;
  end;

  TCollectionItemClass = class of TCollectionItem;
  TCollectionNotification = System.Generics.Collections.TCollectionNotification;

const
  cnAdded = System.Generics.Collections.cnAdded;
  cnExtracting = System.Generics.Collections.cnExtracting;
  cnDeleting = System.Generics.Collections.cnDeleting;

type
  TCollection = class(TPersistent)
  protected
    procedure Added(var Item: TCollectionItem); virtual;
    procedure Deleting(Item: TCollectionItem); virtual;
    procedure Notify(Item: TCollectionItem; Action: TCollectionNotification); virtual;
    function GetAttrCount: Integer; dynamic;
    function GetAttr(Index: Integer): string; dynamic;
    function GetItemAttr(Index, ItemIndex: Integer): string; dynamic;
    procedure Changed;
    function GetItem(Index: Integer): TCollectionItem;
    procedure SetItem(Index: Integer; Value: TCollectionItem);
    procedure SetItemName(Item: TCollectionItem); virtual;
    procedure Update(Item: TCollectionItem); virtual;
    property NextID: Integer;
    property UpdateCount: Integer;
    property PropName: string;
  public
    constructor Create(ItemClass: TCollectionItemClass);
    destructor Destroy; override;
    function Owner: TPersistent;
    function Add: TCollectionItem;
    procedure Assign(Source: TPersistent); override;
    procedure BeginUpdate; virtual;
    procedure EndUpdate; virtual;
    procedure Clear;
    procedure ClearAndResetID;
    procedure Delete(Index: Integer);
    function FindItemID(ID: Integer): TCollectionItem;
    function GetEnumerator: TCollectionEnumerator;
    function GetNamePath: string; override;
    function Insert(Index: Integer): TCollectionItem;
    property Capacity: Integer;
    property Count: Integer;
    property ItemClass: TCollectionItemClass;
    property Items[Index: Integer]: TCollectionItem;
  end;

  TOwnedCollection = class(TCollection)
  protected
    function GetOwner: TPersistent; override;
  public
    constructor Create(AOwner: TPersistent; ItemClass: TCollectionItemClass);
  end;

  IStreamPersist = interface
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
  end;

  IStringsAdapter = interface
    procedure ReferenceStrings(S: TStrings);
    procedure ReleaseStrings;
  end;

  TStringsOption = (soStrictDelimiter, soWriteBOM, soTrailingLineBreak, soUseLocale);
  TStringsOptions = set of TStringsOption;

  TStrings = class(TPersistent)
  protected
    procedure DefineProperties(Filer: TFiler); override;
    procedure Error(const Msg: string; Data: Integer); overload;
    procedure Error(Msg: PResStringRec; Data: Integer); overload;
    function ExtractName(const S: string): string; overload;
    function ExtractName(const S: string; AllNames: Boolean): string; overload;
    function Get(Index: Integer): string; virtual; abstract;
    function GetCapacity: Integer; virtual;
    function GetCount: Integer; virtual; abstract;
    function GetObject(Index: Integer): TObject; virtual;
    function GetTextStr: string; virtual;
    procedure Put(Index: Integer; const S: string); virtual;
    procedure PutObject(Index: Integer; AObject: TObject); virtual;
    procedure SetCapacity(NewCapacity: Integer); virtual;
    procedure SetEncoding(const Value: TEncoding); virtual;
    procedure SetTextStr(const Value: string); virtual;
    procedure SetUpdateState(Updating: Boolean); virtual;
    function CompareStrings(const S1, S2: string): Integer; virtual;
    property UpdateCount: Integer;
  public
    constructor Create;
    destructor Destroy; override;
    function Add(const S: string): Integer; virtual;
    function AddPair(const Name, Value: string): TStrings; overload;
    function AddPair(const Name, Value: string; AObject: TObject): TStrings; overload;
    function AddObject(const S: string; AObject: TObject): Integer; virtual;
    procedure Append(const S: string);
    procedure AddStrings(Strings: TStrings); overload; virtual;
    procedure AddStrings(const Strings: TArray<string>); overload;
    procedure AddStrings(const Strings: TArray<string>; const Objects: TArray<TObject>); overload;
    procedure Assign(Source: TPersistent); override;
    procedure SetStrings(Source: TStrings);
    procedure BeginUpdate;
    procedure EndUpdate;
    procedure Clear; virtual; abstract;
    procedure Delete(Index: Integer); virtual; abstract;
    function Equals(Strings: TStrings): Boolean; reintroduce;
    procedure Exchange(Index1, Index2: Integer); virtual;
    function GetEnumerator: TStringsEnumerator;
    function GetText: PChar; virtual;
    function IndexOf(const S: string): Integer; virtual;
    function IndexOfName(const S: string): Integer; virtual;
    function IndexOfObject(AObject: TObject): Integer; virtual;
    function Contains(const S: string): Boolean;
    function ContainsName(const S: string): Boolean;
    function ContainsObject(const AObject: TObject): Boolean;
    procedure Insert(Index: Integer; const S: string); virtual; abstract;
    procedure InsertObject(Index: Integer; const S: string; AObject: TObject); virtual;
    procedure LoadFromFile(const FileName: string); overload; virtual;
    procedure LoadFromFile(const FileName: string; Encoding: TEncoding); overload; virtual;
    procedure SaveToFile(const FileName: string); overload; virtual;
    procedure SaveToFile(const FileName: string; Encoding: TEncoding); overload; virtual;
    procedure LoadFromStream(Stream: TStream); overload; virtual;
    procedure LoadFromStream(Stream: TStream; Encoding: TEncoding); overload; virtual;
    procedure SaveToStream(Stream: TStream); overload; virtual;
    procedure SaveToStream(Stream: TStream; Encoding: TEncoding); overload; virtual;
    procedure Move(CurIndex, NewIndex: Integer); virtual;
    procedure SetText(Text: PChar); virtual;
    function ToStringArray: TArray<string>;
    function ToObjectArray: TArray<TObject>;
    property Updating: Boolean;
    property IsEmpty: Boolean;
    property StrictDelimiter: Boolean;
    property WriteBOM: Boolean;
    property TrailingLineBreak: Boolean;
    property UseLocale: Boolean;
    property Capacity: Integer;
    property Count: Integer;
    property CommaText: string;
    property DelimitedText: string;
    property LineBreak: string;
    property Text: string;
    property DefaultEncoding: TEncoding;
    property Encoding: TEncoding;
    property Delimiter: Char;
    property QuoteChar: Char;
    property NameValueSeparator: Char;
    property StringsAdapter: IStringsAdapter;
    property Options: TStringsOptions;
    property Names[Index: Integer]: string;
    property KeyNames[Index: Integer]: string;
    property ValueFromIndex[Index: Integer]: string;
    property Objects[Index: Integer]: TObject;
    property Values[const Name: string]: string;
    property Strings[Index: Integer]: string; default;
  end;

  TStringListSortCompare = function(List: TStringList; Index1, Index2: Integer): Integer;

  TStringList = class(TStrings)
  protected
    procedure Changed; virtual;
    procedure Changing; virtual;
    function Get(Index: Integer): string; override;
    function GetCapacity: Integer; override;
    function GetCount: Integer; override;
    function GetObject(Index: Integer): TObject; override;
    procedure Put(Index: Integer; const S: string); override;
    procedure PutObject(Index: Integer; AObject: TObject); override;
    procedure SetCapacity(NewCapacity: Integer); override;
    procedure SetUpdateState(Updating: Boolean); override;
    function CompareStrings(const S1, S2: string): Integer; override;
    procedure InsertItem(Index: Integer; const S: string; AObject: TObject); virtual;
  public
    constructor Create; overload;
    constructor Create(OwnsObjects: Boolean); overload;
    constructor Create(QuoteChar, Delimiter: Char); overload;
    constructor Create(QuoteChar, Delimiter: Char; Options: TStringsOptions); overload;
    constructor Create(Duplicates: TDuplicates; Sorted, CaseSensitive: Boolean); overload;
    destructor Destroy; override;
    function Add(const S: string): Integer; override;
    function AddObject(const S: string; AObject: TObject): Integer; override;
    procedure Assign(Source: TPersistent); override;
    procedure Clear; override;
    procedure Delete(Index: Integer); override;
    procedure Exchange(Index1, Index2: Integer); override;
    function Find(const S: string; var Index: Integer): Boolean; virtual;
    function IndexOf(const S: string): Integer; override;
    procedure Insert(Index: Integer; const S: string); override;
    procedure InsertObject(Index: Integer; const S: string; AObject: TObject); override;
    procedure Sort; virtual;
    procedure CustomSort(Compare: TStringListSortCompare); virtual;
    property Duplicates: TDuplicates;
    property Sorted: Boolean;
    property CaseSensitive: Boolean;
    property OwnsObjects: Boolean;
    property OnChange: TNotifyEvent;
    property OnChanging: TNotifyEvent;
  end;

  TStream = class(TObject)
  protected
    function GetSize: Int64; virtual;
    procedure SetSize(NewSize: LongInt); overload; virtual;
    procedure SetSize(const NewSize: Int64); overload; virtual;
  public
    function Read(var Buffer; Count: LongInt): LongInt; overload; virtual;
    function Write(const Buffer; Count: LongInt): LongInt; overload; virtual;
    function Read(Buffer: TBytes; Offset, Count: LongInt): LongInt; overload; virtual;
    function Write(const Buffer: TBytes; Offset, Count: LongInt): LongInt; overload; virtual;
    function Read(var Buffer: TBytes; Count: LongInt): LongInt; overload;
    function Write(const Buffer: TBytes; Count: LongInt): LongInt; overload;
    function Read64(Buffer: TBytes; Offset, Count: Int64): Int64; virtual;
    function Write64(const Buffer: TBytes; Offset, Count: Int64): Int64; virtual;
    function ReadData(const Buffer: Pointer; Count: NativeInt): NativeInt; overload;
    function ReadData(const Buffer: TBytes; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: Pointer; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: TBytes; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: Boolean): NativeInt; overload;
    function ReadData(var Buffer: Boolean; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: AnsiChar): NativeInt; overload;
    function ReadData(var Buffer: AnsiChar; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: Char): NativeInt; overload;
    function ReadData(var Buffer: Char; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: Int8): NativeInt; overload;
    function ReadData(var Buffer: Int8; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: UInt8): NativeInt; overload;
    function ReadData(var Buffer: UInt8; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: Int16): NativeInt; overload;
    function ReadData(var Buffer: Int16; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: UInt16): NativeInt; overload;
    function ReadData(var Buffer: UInt16; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: Int32): NativeInt; overload;
    function ReadData(var Buffer: Int32; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: UInt32): NativeInt; overload;
    function ReadData(var Buffer: UInt32; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: Int64): NativeInt; overload;
    function ReadData(var Buffer: Int64; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: UInt64): NativeInt; overload;
    function ReadData(var Buffer: UInt64; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: Single): NativeInt; overload;
    function ReadData(var Buffer: Single; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: Double): NativeInt; overload;
    function ReadData(var Buffer: Double; Count: NativeInt): NativeInt; overload;
    function ReadData(var Buffer: Extended): NativeInt; overload;
    function ReadData(var Buffer: Extended; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: Boolean): NativeInt; overload;
    function WriteData(const Buffer: Boolean; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: AnsiChar): NativeInt; overload;
    function WriteData(const Buffer: AnsiChar; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: Char): NativeInt; overload;
    function WriteData(const Buffer: Char; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: Int8): NativeInt; overload;
    function WriteData(const Buffer: Int8; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: UInt8): NativeInt; overload;
    function WriteData(const Buffer: UInt8; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: Int16): NativeInt; overload;
    function WriteData(const Buffer: Int16; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: UInt16): NativeInt; overload;
    function WriteData(const Buffer: UInt16; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: Int32): NativeInt; overload;
    function WriteData(const Buffer: Int32; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: UInt32): NativeInt; overload;
    function WriteData(const Buffer: UInt32; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: Int64): NativeInt; overload;
    function WriteData(const Buffer: Int64; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: UInt64): NativeInt; overload;
    function WriteData(const Buffer: UInt64; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: Single): NativeInt; overload;
    function WriteData(const Buffer: Single; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: Double): NativeInt; overload;
    function WriteData(const Buffer: Double; Count: NativeInt): NativeInt; overload;
    function WriteData(const Buffer: Extended): NativeInt; overload;
    function WriteData(const Buffer: Extended; Count: NativeInt): NativeInt; overload;
    function Seek(Offset: LongInt; Origin: Word): LongInt; overload; virtual;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; overload; virtual;
    function Seek(const Offset: Int64; Origin: Word): Int64; overload;
    procedure ReadBuffer(var Buffer; Count: NativeInt); overload;
    procedure ReadBuffer(var Buffer: TBytes; Count: NativeInt); overload;
    procedure ReadBuffer(var Buffer: TBytes; Offset, Count: NativeInt); overload;
    procedure WriteBuffer(const Buffer; Count: NativeInt); overload;
    procedure WriteBuffer(const Buffer: TBytes; Count: NativeInt); overload;
    procedure WriteBuffer(const Buffer: TBytes; Offset, Count: NativeInt); overload;
    function CopyFrom(const Source: TStream; Count: Int64 = 0; BufferSize: Integer = $100000): Int64;
    function ReadComponent(const Instance: TComponent): TComponent;
    function ReadComponentRes(const Instance: TComponent): TComponent;
    procedure WriteComponent(const Instance: TComponent);
    procedure WriteComponentRes(const ResName: string; const Instance: TComponent);
    procedure WriteDescendent(const Instance, Ancestor: TComponent);
    procedure ReadResHeader;
    property Position: Int64;
    property Size: Int64;
  end;

  THandleStream = class(TStream)
  protected
    FHandle: THandle;
    procedure SetSize(NewSize: LongInt); overload; override;
    procedure SetSize(const NewSize: Int64); overload; override;
  public
    constructor Create(AHandle: THandle);
    function Read(var Buffer; Count: LongInt): LongInt; overload; override;
    function Write(const Buffer; Count: LongInt): LongInt; overload; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; overload; override;
    property Handle: THandle;
  end;

  TFileStream = class(THandleStream)
  public
    constructor Create(const AFileName: string; Mode: Word); overload;
    constructor Create(const AFileName: string; Mode: Word; Rights: Cardinal); overload;
    destructor Destroy; override;
    property FileName: string;
  end;

  TBufferedFileStream = class(TFileStream)
  public
    constructor Create(const AFileName: string; Mode: Word; BufferSize: Integer = 32768); overload;
    constructor Create(const AFileName: string; Mode: Word; Rights: Cardinal; BufferSize: Integer = 32768); overload;
    procedure FlushBuffer;
  end;

  TCustomMemoryStream = class(TStream)
  protected
    procedure SetPointer(Ptr: Pointer; const Size: NativeInt);
  public
    function Read(var Buffer; Count: LongInt): LongInt; overload; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; overload; override;
    procedure SaveToStream(Stream: TStream); virtual;
    procedure SaveToFile(const FileName: string);
    property Memory: Pointer;
  end;

  TMemoryStream = class(TCustomMemoryStream)
  protected
    procedure SetCapacity(NewCapacity: NativeInt); virtual;
    function Realloc(var NewCapacity: NativeInt): Pointer; virtual;
    property Capacity: NativeInt;
  public
    destructor Destroy; override;
    procedure Clear;
    procedure LoadFromStream(Stream: TStream);
    procedure LoadFromFile(const FileName: string);
    procedure SetSize(NewSize: LongInt); overload; override;
    procedure SetSize(const NewSize: Int64); overload; override;
    function Write(const Buffer; Count: LongInt): LongInt; overload; override;
  end;

  TBytesStream = class(TMemoryStream)
  public
    constructor Create(const ABytes: TBytes); overload;
    property Bytes: TBytes;
  end;

  TStringStream = class(TBytesStream)
  public
    constructor Create; overload;
    constructor Create(const AString: string); overload;
    constructor Create(const AString: RawByteString); overload;
    constructor Create(const AString: string; AEncoding: TEncoding; AOwnsEncoding: Boolean = True); overload;
    constructor Create(const AString: string; ACodePage: Integer); overload;
    constructor Create(const ABytes: TBytes); overload;
    destructor Destroy; override;
    function ReadString(Count: Integer): string;
    procedure WriteString(const AString: string);
    property DataString: string;
    property Encoding: TEncoding;
  end;

  TResourceStream = class(TCustomMemoryStream)
  public
    constructor Create(Instance: THandle; const ResName: string; ResType: PChar);
    constructor CreateFromID(Instance: THandle; ResID: Integer; ResType: PChar);
    destructor Destroy; override;
  end;

  TPointerStream = class(TCustomMemoryStream)
  public
    constructor Create(Ptr: Pointer; const Size: NativeInt; ReadOnly: Boolean = False);
  end;

  TStreamOriginalFormat = (sofUnknown, sofBinary, sofText, sofUTF8Text);
  TStreamOwnership = (soReference, soOwned);

  TStreamAdapter = class(TInterfacedObject)
  public
    constructor Create(Stream: TStream; Ownership: TStreamOwnership = soReference);
    property Stream: TStream;
    property StreamOwnership: TStreamOwnership;
  end;

  TValueType = (vaNull, vaList, vaInt8, vaInt16, vaInt32, vaExtended, vaString, vaIdent, vaFalse, vaTrue, vaBinary,
    vaSet, vaLString, vaNil, vaCollection, vaSingle, vaCurrency, vaDate, vaWString, vaInt64, vaUTF8String, vaDouble);
  TReaderProc = procedure(Reader: TReader) of object;
  TWriterProc = procedure(Writer: TWriter) of object;
  TStreamProc = procedure(Stream: TStream) of object;

  TFiler = class(TObject)
  public
    constructor Create(Stream: TStream; BufSize: Integer);
    procedure DefineProperty(const Name: string; ReadData: TReaderProc; WriteData: TWriterProc; HasData: Boolean);
      virtual; abstract;
    procedure DefineBinaryProperty(const Name: string; ReadData, WriteData: TStreamProc; HasData: Boolean); virtual;
      abstract;
    procedure FlushBuffer; virtual; abstract;
    property Root: TComponent;
    property LookupRoot: TComponent;
    property Ancestor: TPersistent;
    property IgnoreChildren: Boolean;
  end;

  TReader = class(TFiler)
  protected
    procedure ReadProperty(AInstance: TPersistent);
  public
    function EndOfList: Boolean;
    function NextValue: TValueType;
    function ReadValue: TValueType;
    procedure CheckValue(Value: TValueType);
    procedure Read(var Buf; Count: NativeInt);
    function ReadBoolean: Boolean;
    function ReadChar: Char;
    function ReadSingle: Single;
    function ReadDouble: Double;
    function ReadCurrency: Currency;
    function ReadInteger: Integer;
    function ReadInt64: Int64;
    function ReadVariant: Variant;
    function ReadFloat: Extended;
    function ReadDate: TDateTime;
    function ReadIdent: string;
    function ReadStr: string;
    function ReadString: string;
    function ReadWideString: string;
    procedure ReadCollection(const Collection: TCollection);
    function ReadComponent(Component: TComponent): TComponent;
    function ReadRootComponent(Component: TComponent): TComponent;
    procedure ReadListBegin;
    procedure ReadListEnd;
    procedure ReadSignature;
    procedure SkipValue;
    property Owner: TComponent;
    property Parent: TComponent;
    property Position: NativeInt;
  end;

  TWriter = class(TFiler)
  protected
    procedure WriteValue(Value: TValueType);
  public
    procedure Write(const Buf; Count: NativeInt);
    procedure WriteBoolean(const Value: Boolean);
    procedure WriteChar(const Value: Char);
    procedure WriteSingle(const Value: Single);
    procedure WriteDouble(const Value: Double);
    procedure WriteCurrency(const Value: Currency);
    procedure WriteInteger(const Value: Integer); overload;
    procedure WriteVariant(const Value: Variant);
    procedure WriteInteger(Value: Int64); overload;
    procedure WriteFloat(const Value: Extended);
    procedure WriteDate(const Value: TDateTime);
    procedure WriteIdent(const Value: string);
    procedure WriteString(const Value: string);
    procedure WriteWideString(const Value: string);
    procedure WriteStr(const Value: AnsiString);
    procedure WriteUTF8Str(const Value: AnsiString);
    procedure WriteCollection(const Value: TCollection);
    procedure WriteComponent(Component: TComponent);
    procedure WriteRootComponent(Component: TComponent);
    procedure WriteProperties(const Instance: TPersistent);
    procedure WriteListBegin;
    procedure WriteListEnd;
    procedure WriteSignature;
    property Position: NativeInt;
    property RootAncestor: TComponent;
  end;

  TThreadMethod = procedure of object;
  TThreadProcedure = reference to procedure;
  TThreadPriority = (tpIdle, tpLowest, tpLower, tpNormal, tpHigher, tpHighest, tpTimeCritical);

  TThread = class
  public
    type
      TSystemTimes = record
        IdleTime, UserTime, KernelTime, NiceTime: UInt64;
      end;
  protected
    procedure CheckThreadError(ErrCode: Integer); overload;
    procedure CheckThreadError(Success: Boolean); overload;
    procedure DoTerminate; virtual;
    procedure TerminatedSet; virtual;
    procedure Execute; virtual; abstract;
    procedure Queue(AMethod: TThreadMethod); overload;
    procedure Queue(AThreadProc: TThreadProcedure); overload;
    procedure Synchronize(AMethod: TThreadMethod); overload;
    procedure Synchronize(AThreadProc: TThreadProcedure); overload;
    procedure SetFreeOnTerminate(Value: Boolean);
    property ReturnValue: Integer;
    property Terminated: Boolean;
  public
    constructor Create; overload;
    constructor Create(CreateSuspended: Boolean); overload;
    constructor Create(CreateSuspended: Boolean; ReservedStackSize: NativeUInt); overload;
    destructor Destroy; override;
    class function CreateAnonymousThread(const ThreadProc: TProc): TThread; static;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    procedure Resume;
    procedure Start;
    procedure Suspend;
    procedure Terminate;
    function WaitFor: LongWord;
    class function CheckTerminated: Boolean; static;
    class procedure SetReturnValue(Value: Integer); static;
    class procedure Queue(const AThread: TThread; AMethod: TThreadMethod); overload; static;
    class procedure Queue(const AThread: TThread; AThreadProc: TThreadProcedure); overload; static;
    class procedure Synchronize(const AThread: TThread; AMethod: TThreadMethod); overload; static;
    class procedure Synchronize(const AThread: TThread; AThreadProc: TThreadProcedure); overload; static;
    class procedure ForceQueue(const AThread: TThread; const AMethod: TThreadMethod; ADelay: Integer = 0); overload;
      static;
    class procedure ForceQueue(const AThread: TThread; const AThreadProc: TThreadProcedure; ADelay: Integer = 0);
      overload; static;
    class procedure RemoveQueuedEvents(const AThread: TThread); overload; static;
    class procedure RemoveQueuedEvents(AMethod: TThreadMethod); overload; static;
    class procedure RemoveQueuedEvents(const AThread: TThread; AMethod: TThreadMethod); overload; static;
    class procedure StaticQueue(const AThread: TThread; AMethod: TThreadMethod); static;
    class procedure StaticSynchronize(const AThread: TThread; AMethod: TThreadMethod); static;
    class procedure NameThreadForDebugging(AThreadName: string; AThreadID: TThreadID = TThreadID(-1)); overload; static;
    class procedure NameThreadForDebugging(AThreadName: AnsiString; AThreadID: TThreadID = TThreadID(-1)); overload;
      static;
    class procedure SpinWait(Iterations: Integer); static;
    class procedure Sleep(Timeout: Integer); static;
    class procedure Yield; static;
    class function GetSystemTimes(out SystemTimes: TSystemTimes): Boolean; static;
    class function GetCPUUsage(var PrevSystemTimes: TSystemTimes): Integer; static;
    class function GetTickCount: Cardinal; static;
    class function GetTickCount64: UInt64; static;
    property ExternalThread: Boolean;
    property FreeOnTerminate: Boolean;
    property Finished: Boolean;
    property Started: Boolean;
    property Suspended: Boolean;
    property FatalException: TObject;
    property Handle: THandle;
    property Priority: TThreadPriority;
    property ThreadID: TThreadID;
    property OnTerminate: TNotifyEvent;
    class property Current: TThread;
    class property CurrentThread: TThread;
    class property ProcessorCount: Integer;
    class property IsSingleProcessor: Boolean;
  end;

  TOperation = (opInsert, opRemove);
  TComponentState = set of (csLoading, csReading, csWriting, csDestroying, csDesigning, csAncestor, csUpdating,
    csFixups, csFreeNotification, csInline, csDesignInstance);
  TComponentStyle = set of (csInheritable, csCheckPropAvail, csSubComponent, csTransient);
  TGetChildProc = procedure(Child: TComponent) of object;
  TComponentName = type string;

  IInterfaceComponentReference = interface
    function GetComponent: TComponent;
  end;

  IDesignerNotify = interface
    procedure Modified;
    procedure Notification(AnObject: TPersistent; Operation: TOperation);
  end;

  TComponent = class(TPersistent, IInterface, IInterfaceComponentReference)
  protected
    FComponentStyle: TComponentStyle;
    procedure ChangeName(const NewName: TComponentName);
    procedure DefineProperties(Filer: TFiler); override;
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); dynamic;
    function GetChildOwner: TComponent; dynamic;
    function GetChildParent: TComponent; dynamic;
    function GetOwner: TPersistent; override;
    procedure Loaded; virtual;
    procedure Notification(AComponent: TComponent; Operation: TOperation); virtual;
    procedure PaletteCreated; dynamic;
    procedure Updating; dynamic;
    procedure Updated; dynamic;
    procedure ReadState(Reader: TReader); virtual;
    procedure WriteState(Writer: TWriter); virtual;
    function CanObserve(const ID: Integer): Boolean; virtual;
    procedure RemoveFreeNotifications;
    procedure SetAncestor(Value: Boolean);
    procedure SetInline(Value: Boolean);
    procedure SetDesignInstance(Value: Boolean);
    procedure SetDesigning(Value: Boolean; SetChildren: Boolean = True);
    procedure SetName(const NewName: TComponentName); virtual;
    procedure SetChildOrder(Child: TComponent; Order: Integer); dynamic;
    procedure SetParentComponent(Value: TComponent); dynamic;
    class procedure UpdateRegistry(Register: Boolean; const ClassID, ProgID: string); virtual;
    procedure ValidateRename(AComponent: TComponent; const CurName, NewName: string); virtual;
    procedure ValidateContainer(AComponent: TComponent); dynamic;
    procedure ValidateInsert(AComponent: TComponent); dynamic;
    function QueryInterface(const IID: TGUID; out Obj): HRESULT; virtual; stdcall;
    function _AddRef: Integer; stdcall;
    function _Release: Integer; stdcall;
  public
    constructor Create(AOwner: TComponent); virtual;
    destructor Destroy; override;
    procedure BeforeDestruction; override;
    procedure DestroyComponents;
    procedure Destroying;
    procedure FreeOnRelease;
    function ExecuteAction(Action: TBasicAction): Boolean; dynamic;
    function UpdateAction(Action: TBasicAction): Boolean; virtual;
    function FindComponent(const AName: string): TComponent;
    procedure FreeNotification(const AComponent: TComponent);
    procedure RemoveFreeNotification(const AComponent: TComponent);
    procedure InsertComponent(const AComponent: TComponent);
    procedure RemoveComponent(const AComponent: TComponent);
    function GetEnumerator: TComponentEnumerator;
    function GetParentComponent: TComponent; dynamic;
    function GetNamePath: string; override;
    function HasParent: Boolean; dynamic;
    procedure SetSubComponent(IsSubComponent: Boolean);
    function SafeCallException(ExceptObject: TObject; ExceptAddr: Pointer): HRESULT; override;
    function IsImplementorOf(const I: IInterface): Boolean;
    function ReferenceInterface(const I: IInterface; Operation: TOperation): Boolean;
    property Components[Index: Integer]: TComponent;
    property ComObject: IUnknown;
    property ComponentCount: Integer;
    property ComponentIndex: Integer;
    property DesignInfo: Integer;
    property ComponentState: TComponentState;
    property ComponentStyle: TComponentStyle;
    property Owner: TComponent;
    property VCLComObject: Pointer;
  published
    property Name: TComponentName;
    property Tag: NativeInt;
  end;

  TComponentClass = class of TComponent;

  TBasicActionLink = class(TObject)
  protected
    procedure AssignClient(AClient: TObject); virtual;
    procedure Change; virtual;
    function IsOnExecuteLinked: Boolean; virtual;
    procedure SetAction(Value: TBasicAction); virtual;
    procedure SetOnExecute(Value: TNotifyEvent); virtual;
  public
    constructor Create(AClient: TObject); virtual;
    destructor Destroy; override;
    function Execute(AComponent: TComponent = nil): Boolean; virtual;
    function Update: Boolean; virtual;
    property Action: TBasicAction;
    property OnChange: TNotifyEvent;
  end;

  TBasicAction = class(TComponent)
  protected
    procedure Change; virtual;
    procedure SetOnExecute(Value: TNotifyEvent); virtual;
    property OnChange: TNotifyEvent;
    property ClientCount: Integer;
    property Clients[Index: Integer]: TBasicActionLink;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function HandlesTarget(Target: TObject): Boolean; virtual;
    procedure UpdateTarget(Target: TObject); virtual;
    procedure ExecuteTarget(Target: TObject); virtual;
    function Execute: Boolean; dynamic;
    function Update: Boolean; virtual;
    function Suspended: Boolean; virtual;
    procedure RegisterChanges(const Value: TBasicActionLink);
    procedure UnRegisterChanges(const Value: TBasicActionLink);
    property ActionComponent: TComponent;
    property OnExecute: TNotifyEvent;
    property OnUpdate: TNotifyEvent;
  end;

  TBasicActionClass = class of TBasicAction;
  TActionEvent = procedure(Action: TBasicAction; var Handled: Boolean) of object;
  TBasicActionLinkClass = class of TBasicActionLink;

  TDataModule = class(TComponent)
  protected
    procedure DoCreate; virtual;
    procedure DoDestroy; virtual;
    function HandleCreateException: Boolean; dynamic;
  public
    constructor Create(AOwner: TComponent); override;
    constructor CreateNew(AOwner: TComponent; Dummy: Integer = 0); virtual;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    property DesignOffset: TPoint;
    property DesignSize: TPoint;
  published
    property PixelsPerInch: Integer;
    property OnCreate: TNotifyEvent;
    property OnDestroy: TNotifyEvent;
  end;

  TTextReader = class
  public
    procedure Close; virtual; abstract;
    procedure Rewind; virtual; abstract;
    function Peek: Integer; virtual; abstract;
    function Read: Integer; overload; virtual; abstract;
    function Read(var Buffer: TCharArray; Index, Count: Integer): Integer; overload; virtual; abstract;
    function ReadBlock(var Buffer: TCharArray; Index, Count: Integer): Integer; virtual; abstract;
    function ReadLine: string; virtual; abstract;
    function ReadToEnd: string; virtual; abstract;
    property EndOfStream: Boolean;
  end;

  TStreamReader = class(TTextReader)
  protected
    type
      TBufferedData = class(TStringBuilder);
    var
      FBufferedData: TBufferedData;
      FNoDataInStream: Boolean;
    procedure FillBuffer(var Encoding: TEncoding);
  public
    constructor Create(Stream: TStream); overload;
    constructor Create(Stream: TStream; DetectBOM: Boolean); overload;
    constructor Create(Stream: TStream; Encoding: TEncoding; DetectBOM: Boolean = False; BufferSize: Integer = 4096);
      overload;
    constructor Create(const Filename: string); overload;
    constructor Create(const Filename: string; DetectBOM: Boolean); overload;
    constructor Create(const Filename: string; Encoding: TEncoding; DetectBOM: Boolean = False;
      BufferSize: Integer = 4096); overload;
    procedure Close; override;
    procedure Rewind; override;
    function Peek: Integer; override;
    function Read: Integer; overload; override;
    function Read(var Buffer: TCharArray; Index, Count: Integer): Integer; overload; override;
    function ReadBlock(var Buffer: TCharArray; Index, Count: Integer): Integer; override;
    function ReadLine: string; override;
    function ReadToEnd: string; override;
    procedure DiscardBufferedData;
    procedure OwnStream;
    property BaseStream: TStream;
    property CurrentEncoding: TEncoding;
  end;

  TStringReader = class(TTextReader)
  public
    constructor Create(S: string);
    procedure Close; override;
    procedure Rewind; override;
    function Peek: Integer; override;
    function Read: Integer; overload; override;
    function Read(var Buffer: TCharArray; Index, Count: Integer): Integer; overload; override;
    function ReadBlock(var Buffer: TCharArray; Index, Count: Integer): Integer; override;
    function ReadLine: string; override;
    function ReadToEnd: string; override;
  end;

  TTextWriter = class
  public
    procedure Close; virtual; abstract;
    procedure Flush; virtual; abstract;
    procedure WriteLine; overload; virtual; abstract;
    procedure Write(Value: Boolean); overload; virtual; abstract;
    procedure Write(Value: Char); overload; virtual; abstract;
    procedure Write(const Value: TCharArray); overload; virtual; abstract;
    procedure Write(Value: Double); overload; virtual; abstract;
    procedure Write(Value: Integer); overload; virtual; abstract;
    procedure Write(Value: Int64); overload; virtual; abstract;
    procedure Write(Value: TObject); overload; virtual; abstract;
    procedure Write(Value: Single); overload; virtual; abstract;
    procedure Write(const Value: string); overload; virtual; abstract;
    procedure Write(Value: Cardinal); overload; virtual; abstract;
    procedure Write(Value: UInt64); overload; virtual; abstract;
    procedure Write(const Format: string; Args: array of const); overload; virtual; abstract;
    procedure Write(const Value: TCharArray; Index, Count: Integer); overload; virtual; abstract;
    procedure WriteLine(Value: Boolean); overload; virtual; abstract;
    procedure WriteLine(Value: Char); overload; virtual; abstract;
    procedure WriteLine(const Value: TCharArray); overload; virtual; abstract;
    procedure WriteLine(Value: Double); overload; virtual; abstract;
    procedure WriteLine(Value: Integer); overload; virtual; abstract;
    procedure WriteLine(Value: Int64); overload; virtual; abstract;
    procedure WriteLine(Value: TObject); overload; virtual; abstract;
    procedure WriteLine(Value: Single); overload; virtual; abstract;
    procedure WriteLine(const Value: string); overload; virtual; abstract;
    procedure WriteLine(Value: Cardinal); overload; virtual; abstract;
    procedure WriteLine(Value: UInt64); overload; virtual; abstract;
    procedure WriteLine(const Format: string; Args: array of const); overload; virtual; abstract;
    procedure WriteLine(const Value: TCharArray; Index, Count: Integer); overload; virtual; abstract;
  end;

  TStreamWriter = class(TTextWriter)
  public
    constructor Create(Stream: TStream); overload;
    constructor Create(Stream: TStream; Encoding: TEncoding; BufferSize: Integer = 4096); overload;
    constructor Create(const Filename: string; Append: Boolean = False); overload;
    constructor Create(const Filename: string; Append: Boolean; Encoding: TEncoding; BufferSize: Integer = 4096);
      overload;
    procedure Close; override;
    procedure Flush; override;
    procedure WriteLine; overload; override;
    procedure Write(Value: Boolean); overload; override;
    procedure Write(Value: Char); overload; override;
    procedure Write(const Value: TCharArray); overload; override;
    procedure Write(Value: Double); overload; override;
    procedure Write(Value: Integer); overload; override;
    procedure Write(Value: Int64); overload; override;
    procedure Write(Value: TObject); overload; override;
    procedure Write(Value: Single); overload; override;
    procedure Write(const Value: string); overload; override;
    procedure Write(Value: Cardinal); overload; override;
    procedure Write(Value: UInt64); overload; override;
    procedure Write(const Format: string; Args: array of const); overload; override;
    procedure Write(const Value: TCharArray; Index, Count: Integer); overload; override;
    procedure WriteLine(Value: Boolean); overload; override;
    procedure WriteLine(Value: Char); overload; override;
    procedure WriteLine(const Value: TCharArray); overload; override;
    procedure WriteLine(Value: Double); overload; override;
    procedure WriteLine(Value: Integer); overload; override;
    procedure WriteLine(Value: Int64); overload; override;
    procedure WriteLine(Value: TObject); overload; override;
    procedure WriteLine(Value: Single); overload; override;
    procedure WriteLine(const Value: string); overload; override;
    procedure WriteLine(Value: Cardinal); overload; override;
    procedure WriteLine(Value: UInt64); overload; override;
    procedure WriteLine(const Format: string; Args: array of const); overload; override;
    procedure WriteLine(const Value: TCharArray; Index, Count: Integer); overload; override;
    procedure OwnStream;
    property AutoFlush: Boolean;
    property NewLine: string;
    property Encoding: TEncoding;
    property BaseStream: TStream;
  end;

  TStringWriter = class(TTextWriter)
  public
    constructor Create; overload;
    constructor Create(Builder: TStringBuilder); overload;
    procedure Close; override;
    procedure Flush; override;
    procedure WriteLine; overload; override;
    procedure Write(Value: Boolean); overload; override;
    procedure Write(Value: Char); overload; override;
    procedure Write(const Value: TCharArray); overload; override;
    procedure Write(Value: Double); overload; override;
    procedure Write(Value: Integer); overload; override;
    procedure Write(Value: Int64); overload; override;
    procedure Write(Value: TObject); overload; override;
    procedure Write(Value: Single); overload; override;
    procedure Write(const Value: string); overload; override;
    procedure Write(Value: Cardinal); overload; override;
    procedure Write(Value: UInt64); overload; override;
    procedure Write(const Format: string; Args: array of const); overload; override;
    procedure Write(const Value: TCharArray; Index, Count: Integer); overload; override;
    procedure WriteLine(Value: Boolean); overload; override;
    procedure WriteLine(Value: Char); overload; override;
    procedure WriteLine(const Value: TCharArray); overload; override;
    procedure WriteLine(Value: Double); overload; override;
    procedure WriteLine(Value: Integer); overload; override;
    procedure WriteLine(Value: Int64); overload; override;
    procedure WriteLine(Value: TObject); overload; override;
    procedure WriteLine(Value: Single); overload; override;
    procedure WriteLine(const Value: string); overload; override;
    procedure WriteLine(Value: Cardinal); overload; override;
    procedure WriteLine(Value: UInt64); overload; override;
    procedure WriteLine(const Format: string; Args: array of const); overload; override;
    procedure WriteLine(const Value: TCharArray; Index, Count: Integer); overload; override;
    function ToString: string; override;
  end;

  TBinaryReader = class
  public
    constructor Create(Stream: TStream; AEncoding: TEncoding = nil; AOwnsStream: Boolean = False); overload;
    constructor Create(const Filename: string; Encoding: TEncoding = nil); overload;
    procedure Close; virtual;
    function PeekChar: Integer; virtual;
    function Read: Integer; overload; virtual;
    function Read(var Buffer: TCharArray; Index, Count: Integer): Integer; overload; virtual;
    function Read(var Buffer: TBytes; Index, Count: Integer): Integer; overload; virtual;
    function ReadBoolean: Boolean; virtual;
    function ReadByte: Byte; virtual;
    function ReadChar: Char; virtual;
    function ReadDouble: Double; virtual;
    function ReadShortInt: ShortInt; virtual;
    function ReadSmallInt: SmallInt; virtual;
    function ReadInt16: Int16; virtual;
    function ReadInteger: Integer; virtual;
    function ReadInt32: Int32; virtual;
    function ReadInt64: Int64; virtual;
    function ReadSingle: Single; virtual;
    function ReadWord: Word; virtual;
    function ReadUInt16: UInt16; virtual;
    function ReadCardinal: Cardinal; virtual;
    function ReadUInt32: UInt32; virtual;
    function ReadUInt64: UInt64; virtual;
    function ReadString: string; virtual;
    function ReadBytes(Count: Integer): TBytes; virtual;
    function ReadChars(Count: Integer): TCharArray; virtual;
    property BaseStream: TStream;
  end;

  TBinaryWriter = class
  public
    constructor Create(Stream: TStream); overload;
    constructor Create(Stream: TStream; Encoding: TEncoding; AOwnsStream: Boolean = False); overload;
    constructor Create(const Filename: string; Append: Boolean = False); overload;
    procedure Close; virtual;
    procedure Write(const Value: Byte); overload; virtual;
    procedure Write(const Value: Boolean); overload; virtual;
    procedure Write(const Value: Char); overload; virtual;
    procedure Write(const Value: TCharArray); overload; virtual;
    procedure Write(const Value: TBytes); overload; virtual;
    procedure Write(const Value: Double); overload; virtual;
    procedure Write(const Value: Integer); overload; virtual;
    procedure Write(const Value: SmallInt); overload; virtual;
    procedure Write(const Value: ShortInt); overload; virtual;
    procedure Write(const Value: Word); overload; virtual;
    procedure Write(const Value: Cardinal); overload; virtual;
    procedure Write(const Value: Int64); overload; virtual;
    procedure Write(const Value: Single); overload; virtual;
    procedure Write(const Value: string); overload; virtual;
    procedure Write(const Value: UInt64); overload; virtual;
    procedure Write(const Value: TBytes; Index, Count: Integer); overload; virtual;
    property BaseStream: TStream;
  end;

  DefaultAttribute = class(TCustomAttribute)
  public
    constructor Create(const DefaultValue: Boolean); overload;
    constructor Create(const DefaultValue: Integer); overload;
    constructor Create(const DefaultValue: Cardinal); overload;
    constructor Create(const DefaultValue: Int64); overload;
    constructor Create(const DefaultValue: UInt64); overload;
    constructor Create(const DefaultValue: string); overload;
    constructor Create(const DefaultValue: Extended); overload;
    property Value: Variant;
  end;

  NoDefaultAttribute = class(DefaultAttribute)
  public
    constructor Create;
  end;

  ComponentPlatformsAttribute = class(TCustomAttribute)
  public
    constructor Create(const Platforms: UInt32);
  end;

  TIdentMapEntry = record
    Value: Integer;
    Name: string;
  end;

  TIdentToInt = function(const Ident: string; var Int: Integer): Boolean;
  TIntToIdent = function(Int: Integer; var Ident: string): Boolean;

var
  WakeMainThread, ApplicationHandleException: TNotifyEvent;
  SyncEvent: THandle;
  GlobalNameSpace: IReadWriteSync;

function Point(AX, AY: Integer): TPoint;
function SmallPoint(AX, AY: SmallInt): TSmallPoint;
function Rect(ALeft, ATop, ARight, ABottom: Integer): TRect; overload;
function Rect(const ATopLeft, ABottomRight: TPoint): TRect; overload;
function Bounds(ALeft, ATop, AWidth, AHeight: Integer): TRect;
function PointsEqual(const P1, P2: TPoint): Boolean;
function InvalidPoint(X, Y: Integer): Boolean; overload;
function InvalidPoint(const At: TPoint): Boolean; overload;
procedure RegisterClass(AClass: TPersistentClass);
procedure UnRegisterClass(AClass: TPersistentClass);
procedure RegisterClasses(const AClasses: array of TPersistentClass);
procedure UnRegisterClasses(const AClasses: array of TPersistentClass);
procedure RegisterClassAlias(AClass: TPersistentClass; const Alias: string);
function FindClass(const ClassName: string): TPersistentClass;
function GetClass(const ClassName: string): TPersistentClass;
procedure StartClassGroup(AClass: TPersistentClass);
procedure ActivateClassGroup(AClass: TPersistentClass);
procedure GroupDescendentsWith(AClass, AClassGroup: TPersistentClass);
procedure RegisterComponents(const Page: string; const ComponentClasses: array of TComponentClass);
procedure RegisterNoIcon(const ComponentClasses: array of TComponentClass);
procedure RegisterIntegerConsts(AIntegerType: Pointer; AIdentToInt: TIdentToInt; AIntToIdent: TIntToIdent);
procedure UnregisterIntegerConsts(AIntegerType: Pointer; AIdentToInt: TIdentToInt; AIntToIdent: TIntToIdent);
function IdentToInt(const Ident: string; var Int: Integer; const Map: array of TIdentMapEntry): Boolean;
function IntToIdent(Int: Integer; var Ident: string; const Map: array of TIdentMapEntry): Boolean;
function FindGlobalComponent(const Name: string): TComponent;
function InitInheritedComponent(Instance: TComponent; RootAncestor: TClass): Boolean;
function CollectionsEqual(const C1, C2: TCollection; const Owner1, Owner2: TComponent): Boolean;
procedure ObjectBinaryToText(const Input, Output: TStream); overload;
procedure ObjectTextToBinary(const Input, Output: TStream); overload;
procedure ObjectResourceToText(const Input, Output: TStream); overload;
procedure ObjectTextToResource(const Input, Output: TStream); overload;
function TestStreamFormat(const Stream: TStream): TStreamOriginalFormat;
function CheckSynchronize(Timeout: Integer = 0): Boolean;
function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PChar; Strings: TStrings): Integer;
procedure BinToHex(Buffer: PAnsiChar; Text: PWideChar; BufSize: Integer); overload;
procedure BinToHex(Buffer: PAnsiChar; Text: PAnsiChar; BufSize: Integer); overload;
procedure BinToHex(Buffer: Pointer; Text: PWideChar; BufSize: Integer); overload;
procedure BinToHex(Buffer: Pointer; Text: PAnsiChar; BufSize: Integer); overload;
procedure BinToHex(const Buffer; Text: PWideChar; BufSize: Integer); overload;
procedure BinToHex(const Buffer; Text: PAnsiChar; BufSize: Integer); overload;
procedure BinToHex(const Buffer: TBytes; BufOffset: Integer; var Text: TBytes; TextOffset, Count: Integer); overload;
function HexToBin(Text: PWideChar; Buffer: PAnsiChar; BufSize: Integer): Integer; overload;
function HexToBin(Text: PWideChar; Buffer: Pointer; BufSize: Integer): Integer; overload;
function HexToBin(Text: PWideChar; var Buffer; BufSize: Integer): Integer; overload;
function HexToBin(Text: PAnsiChar; Buffer: PAnsiChar; BufSize: Integer): Integer; overload;
function HexToBin(Text: PAnsiChar; Buffer: Pointer; BufSize: Integer): Integer; overload;
function HexToBin(Text: PAnsiChar; var Buffer; BufSize: Integer): Integer; overload;
function HexToBin(const Text: PChar; TextOffset: Integer; var Buffer: TBytes; BufOffset, Count: Integer): Integer;
  overload;
function HexToBin(const Text: TBytes; TextOffset: Integer; var Buffer: TBytes; BufOffset, Count: Integer): Integer;
  overload;

{$IFDEF MSWINDOWS}
type
  TWndMethod = procedure(var Message: TMessage) of object;

function MakeObjectInstance(const AMethod: TWndMethod): Pointer;
procedure FreeObjectInstance(ObjectInstance: Pointer);
function AllocateHWnd(const AMethod: TWndMethod): HWND;
procedure DeallocateHWnd(Wnd: HWND);
{$ENDIF}

implementation

end.
