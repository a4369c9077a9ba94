// Partial declarations of System.Contnrs, written for pasgraph.
unit System.Contnrs;

interface

uses
  System.SysUtils, System.Types, System.Classes;

type
  TObjectList = class(TList)
  protected
    procedure Notify(Ptr: Pointer; Action: TListNotification); override;
    function GetItem(Index: NativeInt): TObject;
    procedure SetItem(Index: NativeInt; AObject: TObject);
  public
    constructor Create; overload;
    constructor Create(AOwnsObjects: Boolean); overload;
    function Add(AObject: TObject): NativeInt;
    function IndexOf(AObject: TObject): NativeInt;
    function Remove(AObject: TObject): NativeInt; overload;
    function Extract(Item: TObject): TObject;
    procedure Insert(Index: NativeInt; AObject: TObject);
    function First: TObject;
    function Last: TObject;
    function FindInstanceOf(AClass: TClass; AExact: Boolean = True; AStartAt: NativeInt = 0): NativeInt;
    property OwnsObjects: Boolean;
    property Items[Index: NativeInt]: TObject; default;
  end;

  TComponentList = class(TObjectList)
  protected
    procedure Notify(Ptr: Pointer; Action: TListNotification); override;
    function GetItems(Index: NativeInt): TComponent;
    procedure SetItems(Index: NativeInt; AComponent: TComponent);
  public
    function Add(AComponent: TComponent): NativeInt;
    function IndexOf(AComponent: TComponent): NativeInt;
    function Remove(AComponent: TComponent): NativeInt; overload;
    function Extract(Item: TComponent): TComponent;
    procedure Insert(Index: NativeInt; AComponent: TComponent);
    function First: TComponent;
    function Last: TComponent;
    property Items[Index: NativeInt]: TComponent; default;
  end;

  TClassList = class(TList)
  protected
    function GetItems(Index: NativeInt): TClass;
    procedure SetItems(Index: NativeInt; AClass: TClass);
  public
    function Add(AClass: TClass): NativeInt;
    function IndexOf(AClass: TClass): NativeInt;
    function Remove(AClass: TClass): NativeInt; overload;
    function Extract(Item: TClass): TClass;
    procedure Insert(Index: NativeInt; AClass: TClass);
    function First: TClass;
    function Last: TClass;
    property Items[Index: NativeInt]: TClass; default;
  end;

  TOrderedList = class(TObject)
  protected
    procedure PushItem(AItem: Pointer); virtual; abstract;
    function PopItem: Pointer; virtual;
    function PeekItem: Pointer; virtual;
    property List: TList;
  public
    constructor Create;
    destructor Destroy; override;
    function Count: Integer;
    function AtLeast(ACount: Integer): Boolean;
    function Push(AItem: Pointer): Pointer;
    function Pop: Pointer;
    function Peek: Pointer;
  end;

  TStack = class(TOrderedList)
  protected
    procedure PushItem(AItem: Pointer); override;
  end;

  TObjectStack = class(TStack)
  public
    function Push(AObject: TObject): TObject;
    function Pop: TObject;
    function Peek: TObject;
  end;

  TQueue = class(TOrderedList)
  protected
    procedure PushItem(AItem: Pointer); override;
  end;

  TObjectQueue = class(TQueue)
  public
    function Push(AObject: TObject): TObject;
    function Pop: TObject;
    function Peek: TObject;
  end;

implementation

end.
