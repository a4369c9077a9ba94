// Partial declarations of System.Generics.Collections, written for pasgraph.
unit System.Generics.Collections;

interface

uses
  System.Types, System.SysUtils, System.Generics.Defaults;

type
  TCollectionNotification = (cnAdding, cnAdded, cnExtracting, cnExtracted, cnDeleting, cnRemoved);
  TCollectionNotifyEvent<T> = procedure(Sender: TObject; const Item: T; Action: TCollectionNotification) of object;
  TDictionaryOwnerships = set of (doOwnsKeys, doOwnsValues);

  TArray = class
  public
    class procedure Sort<T>(var Values: array of T); overload; static;
    class procedure Sort<T>(var Values: array of T; const Comparer: IComparer<T>); overload; static;
    class procedure Sort<T>(var Values: array of T; const Comparer: IComparer<T>; Index, Count: NativeInt); overload;
      static;
    class function BinarySearch<T>(const Values: array of T; const Item: T; out FoundIndex: NativeInt): Boolean;
      overload; static;
    class function BinarySearch<T>(const Values: array of T; const Item: T; out FoundIndex: NativeInt;
      const Comparer: IComparer<T>): Boolean; overload; static;
    class function BinarySearch<T>(const Values: array of T; const Item: T; out FoundIndex: NativeInt;
      const Comparer: IComparer<T>; Index, Count: NativeInt): Boolean; overload; static;
    class procedure Copy<T>(const Source: array of T; var Destination: array of T; Count: NativeInt); overload; static;
    class procedure Copy<T>(const Source: array of T; var Destination: array of T;
      SourceIndex, DestIndex, Count: NativeInt); overload; static;
    class function Concat<T>(const Args: array of TArray<T>): TArray<T>; static;
    class function IndexOf<T>(const Values: array of T; const Item: T): NativeInt; overload; static;
    class function IndexOf<T>(const Values: array of T; const Item: T; Index: NativeInt): NativeInt; overload; static;
    class function IndexOf<T>(const Values: array of T; const Item: T; const Comparer: IComparer<T>;
      Index, Count: NativeInt): NativeInt; overload; static;
    class function LastIndexOf<T>(const Values: array of T; const Item: T): NativeInt; overload; static;
    class function LastIndexOf<T>(const Values: array of T; const Item: T; Index: NativeInt): NativeInt; overload;
      static;
    class function LastIndexOf<T>(const Values: array of T; const Item: T; const Comparer: IComparer<T>;
      Index, Count: NativeInt): NativeInt; overload; static;
    class function Contains<T>(const Values: array of T; const Item: T): Boolean; overload; static;
    class function Contains<T>(const Values: array of T; const Item: T; const Comparer: IComparer<T>): Boolean;
      overload; static;
    class procedure FreeValues<T>(const Values: array of T); overload; static;
    class procedure FreeValues<T>(var Values: TArray<T>); overload; static;
  end;

  TEnumerator<T> = class abstract
  protected
    function DoGetCurrent: T; virtual; abstract;
    function DoMoveNext: Boolean; virtual; abstract;
  public
    function MoveNext: Boolean;
    property Current: T;
  end;

  TEnumerable<T> = class abstract
  protected
    function DoGetEnumerator: TEnumerator<T>; virtual; abstract;
  public
    destructor Destroy; override;
    function GetEnumerator: TEnumerator<T>;
    function ToArray: TArray<T>; virtual;
  end;

  TList<T> = class(TEnumerable<T>)
  public
    type
      TDirection = System.Types.TDirection;
      arrayofT = array of T;
      ParrayofT = ^arrayofT;
      TEmptyFunc = reference to function(const L, R: T): Boolean;
      TEnumerator = class(TEnumerator<T>)
      protected
        function DoGetCurrent: T; override;
        function DoMoveNext: Boolean; override;
      public
        constructor Create(const AList: TList<T>);
        function MoveNext: Boolean;
        property Current: T;
      end;
  protected
    function DoGetEnumerator: TEnumerator<T>; override;
    function ItemValue(const Item: T): NativeInt;
    procedure Notify(const Item: T; Action: TCollectionNotification); virtual;
  public
    constructor Create; overload;
    constructor Create(const AComparer: IComparer<T>); overload;
    constructor Create(const Collection: TEnumerable<T>); overload;
    constructor Create(const Values: array of T); overload;
    destructor Destroy; override;
    class procedure Error(const Msg: string; Data: NativeInt); overload; virtual;
    class procedure Error(Msg: PResStringRec; Data: NativeInt); overload;
    function Add(const Value: T): NativeInt;
    procedure AddRange(const Values: array of T); overload;
    procedure AddRange(const Collection: IEnumerable<T>); overload;
    procedure AddRange(const Collection: TEnumerable<T>); overload;
    procedure Insert(Index: NativeInt; const Value: T);
    procedure InsertRange(Index: NativeInt; const Values: array of T); overload;
    procedure InsertRange(Index: NativeInt; const Values: array of T; Count: NativeInt); overload;
    procedure InsertRange(Index: NativeInt; const Collection: IEnumerable<T>); overload;
    procedure InsertRange(Index: NativeInt; const Collection: TEnumerable<T>); overload;
    procedure Pack; overload;
    procedure Pack(const IsEmpty: TEmptyFunc); overload;
    function Remove(const Value: T): NativeInt;
    function IndexOf(const Value: T): NativeInt;
    function LastIndexOf(const Value: T): NativeInt;
    function RemoveItem(const Value: T; Direction: TDirection): NativeInt;
    function IndexOfItem(const Value: T; Direction: TDirection): NativeInt;
    procedure Delete(Index: NativeInt);
    procedure DeleteRange(AIndex, ACount: NativeInt);
    function Extract(const Value: T): T;
    function ExtractItem(const Value: T; Direction: TDirection): T;
    function ExtractAt(Index: NativeInt): T;
    procedure Exchange(Index1, Index2: NativeInt);
    procedure Move(CurIndex, NewIndex: NativeInt);
    function First: T;
    function Last: T;
    procedure Clear;
    procedure Reverse;
    procedure TrimExcess;
    function Expand: TList<T>;
    function Contains(const Value: T): Boolean;
    procedure Sort; overload;
    procedure Sort(const AComparer: IComparer<T>); overload;
    procedure Sort(const AComparer: IComparer<T>; Index, Count: NativeInt); overload;
    function BinarySearch(const Item: T; out FoundIndex: NativeInt): Boolean; overload;
    function BinarySearch(const Item: T; out FoundIndex: NativeInt; const AComparer: IComparer<T>): Boolean; overload;
    function BinarySearch(const Item: T; out FoundIndex: NativeInt; const AComparer: IComparer<T>;
      Index, Count: NativeInt): Boolean; overload;
    function ToArray: TArray<T>; override;
    function GetEnumerator: TEnumerator; reintroduce;
    property Capacity: NativeInt;
    property Count: NativeInt;
    property IsEmpty: Boolean;
    property List: arrayofT;
    property PList: ParrayofT;
    property Comparer: IComparer<T>;
    property OnNotify: TCollectionNotifyEvent<T>;
    property Items[Index: NativeInt]: T; default;
  end;

  TThreadList<T> = class
  public
    constructor Create;
    destructor Destroy; override;
    procedure Add(const Item: T);
    procedure Remove(const Item: T);
    procedure RemoveItem(const Item: T; Direction: TDirection);
    procedure Clear;
    procedure UnlockList;
    function LockList: TList<T>;
    property Duplicates: TDuplicates;
  end;

  TQueue<T> = class(TEnumerable<T>)
  public
    type
      TEnumerator = class(TEnumerator<T>)
      public
        function MoveNext: Boolean;
        property Current: T;
      end;
  protected
    function DoGetEnumerator: TEnumerator<T>; override;
    procedure Notify(const Item: T; Action: TCollectionNotification); virtual;
  public
    constructor Create; overload;
    constructor Create(const Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    procedure Enqueue(const Value: T);
    function Dequeue: T;
    function Extract: T;
    function Peek: T;
    procedure Clear;
    procedure TrimExcess;
    function ToArray: TArray<T>; override;
    function GetEnumerator: TEnumerator; reintroduce;
    property Count: NativeInt;
    property Capacity: NativeInt;
    property IsEmpty: Boolean;
    property List: TArray<T>;
    property OnNotify: TCollectionNotifyEvent<T>;
  end;

  TObjectQueue<T: class> = class(TQueue<T>)
  protected
    procedure Notify(const Value: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(const Collection: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    procedure Dequeue;
    property OwnsObjects: Boolean;
  end;

  TStack<T> = class(TEnumerable<T>)
  public
    type
      TEnumerator = class(TEnumerator<T>)
      public
        function MoveNext: Boolean;
        property Current: T;
      end;
  protected
    function DoGetEnumerator: TEnumerator<T>; override;
    procedure Notify(const Item: T; Action: TCollectionNotification); virtual;
  public
    constructor Create; overload;
    constructor Create(const Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    procedure Push(const Value: T);
    function Pop: T;
    function Extract: T;
    function Peek: T;
    procedure Clear;
    procedure TrimExcess;
    function ToArray: TArray<T>; override;
    function GetEnumerator: TEnumerator; reintroduce;
    property Count: NativeInt;
    property Capacity: NativeInt;
    property IsEmpty: Boolean;
    property List: TArray<T>;
    property OnNotify: TCollectionNotifyEvent<T>;
  end;

  TObjectStack<T: class> = class(TStack<T>)
  protected
    procedure Notify(const Value: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(const Collection: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    procedure Pop;
    property OwnsObjects: Boolean;
  end;

  TPair<TKey, TValue> = record
    Key: TKey;
    Value: TValue;
    constructor Create(const AKey: TKey; const AValue: TValue);
  end;

  TDictionary<TKey, TValue> = class(TEnumerable<TPair<TKey, TValue>>)
  public
    type
      TPairEnumerator = class(TEnumerator<TPair<TKey, TValue>>)
      public
        function MoveNext: Boolean;
        property Current: TPair<TKey, TValue>;
      end;
      TKeyEnumerator = class(TEnumerator<TKey>)
      public
        function MoveNext: Boolean;
        property Current: TKey;
      end;
      TKeyCollection = class(TEnumerable<TKey>)
      public
        function GetEnumerator: TKeyEnumerator; reintroduce;
        function ToArray: TArray<TKey>; override;
        property Count: NativeInt;
      end;
      TValueEnumerator = class(TEnumerator<TValue>)
      public
        function MoveNext: Boolean;
        property Current: TValue;
      end;
      TValueCollection = class(TEnumerable<TValue>)
      public
        function GetEnumerator: TValueEnumerator; reintroduce;
        function ToArray: TArray<TValue>; override;
        property Count: NativeInt;
      end;
  protected
    function DoGetEnumerator: TEnumerator<TPair<TKey, TValue>>; override;
    procedure KeyNotify(const Key: TKey; Action: TCollectionNotification); virtual;
    procedure ValueNotify(const Value: TValue; Action: TCollectionNotification); virtual;
  public
    constructor Create; overload;
    constructor Create(ACapacity: NativeInt); overload;
    constructor Create(const AComparer: IEqualityComparer<TKey>); overload;
    constructor Create(ACapacity: NativeInt; const AComparer: IEqualityComparer<TKey>); overload;
    constructor Create(const Collection: TEnumerable<TPair<TKey, TValue>>); overload;
    constructor Create(const Collection: TEnumerable<TPair<TKey, TValue>>; const AComparer: IEqualityComparer<TKey>);
      overload;
    constructor Create(const AItems: array of TPair<TKey, TValue>); overload;
    constructor Create(const AItems: array of TPair<TKey, TValue>; const AComparer: IEqualityComparer<TKey>); overload;
    destructor Destroy; override;
    procedure Add(const Key: TKey; const Value: TValue);
    procedure AddOrSetValue(const Key: TKey; const Value: TValue);
    function TryAdd(const Key: TKey; const Value: TValue): Boolean;
    procedure Remove(const Key: TKey);
    function ExtractPair(const Key: TKey): TPair<TKey, TValue>;
    procedure Clear;
    procedure TrimExcess;
    function TryGetValue(const Key: TKey; var Value: TValue): Boolean;
    function ContainsKey(const Key: TKey): Boolean;
    function ContainsValue(const Value: TValue): Boolean;
    function ToArray: TArray<TPair<TKey, TValue>>; override;
    function GetEnumerator: TPairEnumerator; reintroduce;
    property Items[const Key: TKey]: TValue; default;
    property Capacity: NativeInt;
    property Count: NativeInt;
    property GrowThreshold: NativeInt;
    property Collisions: NativeInt;
    property IsEmpty: Boolean;
    property Keys: TKeyCollection;
    property Values: TValueCollection;
    property Comparer: IEqualityComparer<TKey>;
    property OnKeyNotify: TCollectionNotifyEvent<TKey>;
    property OnValueNotify: TCollectionNotifyEvent<TValue>;
  end;

  THashSet<T> = class(TEnumerable<T>)
  public
    constructor Create; overload;
    constructor Create(ACapacity: NativeInt); overload;
    constructor Create(const AComparer: IEqualityComparer<T>); overload;
    constructor Create(const Collection: TEnumerable<T>); overload;
    constructor Create(const AItems: array of T); overload;
    destructor Destroy; override;
    function Add(const Value: T): Boolean;
    function Remove(const Value: T): Boolean;
    function Contains(const Value: T): Boolean;
    function AddRange(const Values: array of T): Boolean; overload;
    function AddRange(const Collection: TEnumerable<T>): Boolean; overload;
    procedure Clear;
    procedure TrimExcess;
    function ToArray: TArray<T>; override;
    property Capacity: NativeInt;
    property Count: NativeInt;
    property IsEmpty: Boolean;
    property OnNotify: TCollectionNotifyEvent<T>;
  end;

  TObjectList<T: class> = class(TList<T>)
  protected
    procedure Notify(const Value: T; Action: TCollectionNotification); override;
  public
    constructor Create; overload;
    constructor Create(AOwnsObjects: Boolean); overload;
    constructor Create(const AComparer: IComparer<T>; AOwnsObjects: Boolean = True); overload;
    constructor Create(const Collection: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    destructor Destroy; override;
    property OwnsObjects: Boolean;
  end;

  TObjectDictionary<TKey, TValue> = class(TDictionary<TKey, TValue>)
  protected
    procedure KeyNotify(const Key: TKey; Action: TCollectionNotification); override;
    procedure ValueNotify(const Value: TValue; Action: TCollectionNotification); override;
  public
    constructor Create(Ownerships: TDictionaryOwnerships; ACapacity: NativeInt = 0); overload;
    constructor Create(Ownerships: TDictionaryOwnerships; const AComparer: IEqualityComparer<TKey>); overload;
    constructor Create(Ownerships: TDictionaryOwnerships; ACapacity: NativeInt;
      const AComparer: IEqualityComparer<TKey>); overload;
    property Ownerships: TDictionaryOwnerships;
  end;

  TThreadedQueue<T> = class
  public
    constructor Create(AQueueDepth: NativeInt = 10; PushTimeout: Cardinal = INFINITE; PopTimeout: Cardinal = INFINITE);
    destructor Destroy; override;
    procedure Grow(ADelta: NativeInt);
    function PushItem(const AItem: T): TWaitResult; overload;
    function PushItem(const AItem: T; var AQueueSize: NativeInt): TWaitResult; overload;
    function PopItem: T; overload;
    function PopItem(var AQueueSize: NativeInt): T; overload;
    function PopItem(var AItem: T): TWaitResult; overload;
    function PopItem(var AQueueSize: NativeInt; var AItem: T): TWaitResult; overload;
    procedure DoShutDown;
    property QueueSize: NativeInt;
    property ShutDown: Boolean;
    property TotalItemsPushed: UInt64;
    property TotalItemsPopped: UInt64;
  end;

implementation

end.
