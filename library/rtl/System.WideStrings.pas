// Partial declarations of System.WideStrings, written for pasgraph.
unit System.WideStrings;

interface

uses
  System.Classes;

type
  TWideStrings = class(TPersistent)
  public
    function Add(const S: WideString): Integer; virtual;
    function IndexOf(const S: WideString): Integer; virtual;
    function IndexOfName(const S: WideString): Integer; virtual;
    function AddObject(const S: WideString; AObject: TObject): Integer; virtual;
    procedure AddStrings(Strings: TStrings); overload; virtual;
    procedure AddStrings(Strings: TWideStrings); overload; virtual;
    procedure BeginUpdate;
    procedure EndUpdate;
    procedure Clear; virtual; abstract;
    procedure Delete(Index: Integer); virtual; abstract;
    procedure Insert(Index: Integer; const S: WideString); virtual; abstract;
    procedure LoadFromFile(const FileName: WideString); virtual;
    procedure SaveToFile(const FileName: WideString); virtual;
    procedure LoadFromStream(Stream: TStream); virtual;
    procedure SaveToStream(Stream: TStream); virtual;
    property Count: Integer;
    property Text: WideString;
    property CommaText: WideString;
    property Objects[Index: Integer]: TObject;
    property Strings[Index: Integer]: WideString; default;
  end;

  TWideStringList = class(TWideStrings)
  public
    procedure Sort; virtual;
    property Duplicates: TDuplicates;
    property Sorted: Boolean;
    property CaseSensitive: Boolean;
    property OwnsObjects: Boolean;
  end;

implementation

end.
