// Partial declarations of System.JSON, written for pasgraph.
unit System.JSON;

interface

uses
  System.SysUtils, System.Classes, System.Rtti, System.TypInfo, System.Generics.Collections;

type
  EJSONException = class(Exception);
  EJSONPathException = class(Exception);

  EJSONParseException = class(EJSONException)
  public
    property Path: string;
    property Offset: Integer;
    property Line: Integer;
    property Position: Integer;
  end;

  TJSONAncestor = class abstract
  public
    type
      TJSONOutputOption = (EncodeBelow32, EncodeAbove127);
      TJSONOutputOptions = set of TJSONOutputOption;
  protected
    function IsNull: Boolean; virtual;
    procedure AddDescendant(const Descendent: TJSONAncestor); virtual;
  public
    constructor Create;
    function Value: string; virtual;
    function EstimatedByteSize: Integer; virtual; abstract;
    function ToBytes(const Data: TArray<Byte>; Offset: Integer): Integer; virtual; abstract;
    procedure ToChars(Builder: TStringBuilder; Options: TJSONOutputOptions); virtual; abstract;
    function ToJSON: string; overload;
    function ToJSON(Options: TJSONOutputOptions): string; overload;
    function ToString: string; override;
    function Format(Indentation: Integer = 4): string; overload;
    function Clone: TJSONAncestor; virtual; abstract;
    function GetOwned: Boolean;
    property Null: Boolean;
    property Owned: Boolean;
  end;

  TJSONValue = class abstract(TJSONAncestor)
  public
{$SCOPEDENUMS ON}
    type
      TJSONParseOption = (IsUTF8, UseBool, RaiseExc);
{$SCOPEDENUMS OFF}
      TJSONParseOptions = set of TJSONParseOption;
    class function ParseJSONValue(const Data: string; UseBool: Boolean = False;
      RaiseExc: Boolean = False): TJSONValue; overload; static;
    class function ParseJSONValue(const Data: UTF8String; UseBool: Boolean = False;
      RaiseExc: Boolean = False): TJSONValue; overload; static;
    class function ParseJSONValue(const Data: TArray<Byte>; const Offset: Integer;
      IsUTF8: Boolean = True): TJSONValue; overload; static;
    class function ParseJSONValue(const Data: TArray<Byte>; const Offset: Integer;
      Options: TJSONParseOptions): TJSONValue; overload; static;
    class function ParseJSONValue(const Data: TArray<Byte>; const Offset, ALength: Integer;
      IsUTF8: Boolean = True): TJSONValue; overload; static;
    class function ParseJSONValue(const Data: TArray<Byte>; const Offset, ALength: Integer;
      Options: TJSONParseOptions): TJSONValue; overload; static;
    function FindValue(const APath: string): TJSONValue;
    function TryGetValue<T>(out AValue: T): Boolean; overload;
    function TryGetValue<T>(const APath: string; out AValue: T): Boolean; overload;
    function GetValue<T>(const APath: string = ''): T; overload;
    function GetValue<T>(const APath: string; ADefaultValue: T): T; overload;
    function AsType<T>: T;
    property P[const APath: string]: TJSONValue;
    property A[const AIndex: Integer]: TJSONValue;
  end;

  TJSONString = class(TJSONValue)
  public
    constructor Create; overload;
    constructor Create(const Value: string); overload;
    procedure AddChar(const Ch: Char);
    function Equals(const Value: string): Boolean; reintroduce;
    function Value: string; override;
    function Clone: TJSONAncestor; override;
  end;

  TJSONNumber = class sealed(TJSONString)
  public
    constructor Create; overload;
    constructor Create(const Value: string); overload;
    constructor Create(const Value: Double); overload;
    constructor Create(const Value: Integer); overload;
    constructor Create(const Value: Cardinal); overload;
    constructor Create(const Value: Int64); overload;
    constructor Create(const Value: UInt64); overload;
    property AsDouble: Double;
    property AsInt: Integer;
    property AsUInt: Cardinal;
    property AsInt64: Int64;
    property AsUInt64: UInt64;
  end;

  TJSONNull = class sealed(TJSONValue);

  TJSONBool = class(TJSONValue)
  public
    constructor Create(AValue: Boolean);
    property AsBoolean: Boolean;
  end;

  TJSONTrue = class sealed(TJSONBool)
  public
    constructor Create;
  end;

  TJSONFalse = class sealed(TJSONBool)
  public
    constructor Create;
  end;

  TJSONPair = class sealed(TJSONAncestor)
  public
    constructor Create; overload;
    constructor Create(const Str: TJSONString; const Value: TJSONValue); overload;
    constructor Create(const Str: string; const Value: TJSONValue); overload;
    constructor Create(const Str: string; const Value: string); overload;
    constructor Create(const Str: string; const Value: Int64); overload;
    constructor Create(const Str: string; const Value: Integer); overload;
    constructor Create(const Str: string; const Value: Double); overload;
    constructor Create(const Str: string; const Value: Boolean); overload;
    destructor Destroy; override;
    property JsonString: TJSONString;
    property JsonValue: TJSONValue;
  end;

  TJSONObject = class sealed(TJSONValue)
  public
    type
      TEnumerator = class
      public
        function GetCurrent: TJSONPair;
        function MoveNext: Boolean;
        property Current: TJSONPair;
      end;
    constructor Create; overload;
    constructor Create(const First: TJSONPair); overload;
    destructor Destroy; override;
    function GetEnumerator: TEnumerator;
    function Clone: TJSONAncestor; override;
    function Size: Integer;
    function Get(const Index: Integer): TJSONPair; overload;
    property Count: Integer;
    property IsEmpty: Boolean;
    function Get(const Name: string): TJSONPair; overload;
    function GetValue(const Name: string): TJSONValue; overload;
    function AddPair(const Pair: TJSONPair): TJSONObject; overload;
    function AddPair(const Str: TJSONString; const Val: TJSONValue): TJSONObject; overload;
    function AddPair(const Str: string; const Val: TJSONValue): TJSONObject; overload;
    function AddPair(const Str: string; const Val: string): TJSONObject; overload;
    function AddPair(const Str: string; const Val: Int64): TJSONObject; overload;
    function AddPair(const Str: string; const Val: UInt64): TJSONObject; overload;
    function AddPair(const Str: string; const Val: Integer): TJSONObject; overload;
    function AddPair(const Str: string; const Val: Cardinal): TJSONObject; overload;
    function AddPair(const Str: string; const Val: Double): TJSONObject; overload;
    function AddPair(const Str: string; const Val: Boolean): TJSONObject; overload;
    function RemovePair(const PairName: string): TJSONPair;
    function Parse(const Data: TArray<Byte>; const Pos: Integer; UseBool: Boolean = False): Integer; overload;
    function Parse(const Data: TArray<Byte>; const Pos, Count: Integer; UseBool: Boolean = False): Integer; overload;
    procedure SetPairs(const AList: TList<TJSONPair>);
    property Pairs[const Index: Integer]: TJSONPair;
    property Values[const Name: string]: TJSONValue;
  end;

  TJSONArray = class sealed(TJSONValue)
  public
    type
      TEnumerator = class
      public
        function GetCurrent: TJSONValue;
        function MoveNext: Boolean;
        property Current: TJSONValue;
      end;
    constructor Create; overload;
    constructor Create(const First: TJSONValue); overload;
    destructor Destroy; override;
    function GetEnumerator: TEnumerator;
    function Clone: TJSONAncestor; override;
    function Size: Integer;
    function Get(const Index: Integer): TJSONValue;
    property Count: Integer;
    property IsEmpty: Boolean;
    constructor Create(const FirstElem, SecondElem: TJSONValue); overload;
    constructor Create(const FirstElem, SecondElem: string); overload;
    function Remove(Index: Integer): TJSONValue;
    procedure AddElement(const Element: TJSONValue);
    function Add(const Element: string): TJSONArray; overload;
    function Add(const Element: Integer): TJSONArray; overload;
    function Add(const Element: Int64): TJSONArray; overload;
    function Add(const Element: Double): TJSONArray; overload;
    function Add(const Element: Boolean): TJSONArray; overload;
    function Add(const Element: TJSONObject): TJSONArray; overload;
    function Add(const Element: TJSONArray): TJSONArray; overload;
    procedure SetElements(const AList: TList<TJSONValue>);
    property Items[const Index: Integer]: TJSONValue; default;
  end;

  TJSONPairEnumerator = TJSONObject.TEnumerator;
  TJSONArrayEnumerator = TJSONArray.TEnumerator;

function GetJSONFormat: TFormatSettings;
function FloatToJson(const Value: Double): string;
function JsonToFloat(const DotValue: string): Double;

implementation

end.
