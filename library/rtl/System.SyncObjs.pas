// Partial declarations of System.SyncObjs, written for pasgraph.
unit System.SyncObjs;

interface

uses
  System.SysUtils, System.Types, System.TimeSpan;

type
  ESyncObjectException = class(Exception);
  ELockException = class(Exception);
  ELockRecursionException = class(Exception);
  TWaitResult = System.Types.TWaitResult;

const
  wrSignaled = System.Types.wrSignaled;
  wrTimeout = System.Types.wrTimeout;
  wrAbandoned = System.Types.wrAbandoned;
  wrError = System.Types.wrError;
  wrIOCompletion = System.Types.wrIOCompletion;

type
  TSynchroObject = class(TObject)
  public
    procedure Acquire; virtual;
    procedure Release; virtual;
    function WaitFor(Timeout: Cardinal = INFINITE): TWaitResult; overload; virtual;
    function WaitFor(const Timeout: TTimeSpan): TWaitResult; overload;
  end;

  THandleObject = class;
  THandleObjectArray = array of THandleObject;

  THandleObject = class(TSynchroObject)
  protected
    FHandle: THandle;
  public
    constructor Create(UseCOMWait: Boolean = False);
    destructor Destroy; override;
    function WaitFor(Timeout: Cardinal = INFINITE): TWaitResult; overload; override;
    class function WaitForMultiple(const HandleObjs: THandleObjectArray; Timeout: Cardinal; AAll: Boolean;
      out SignaledObj: THandleObject; UseCOMWait: Boolean = False; Len: Integer = 0): TWaitResult;
    property LastError: Integer;
    property Handle: THandle;
  end;

  TEvent = class(THandleObject)
  public
    constructor Create(UseCOMWait: Boolean = False); overload;
    constructor Create(EventAttributes: Pointer; ManualReset, InitialState: Boolean; const Name: string;
      UseCOMWait: Boolean = False); overload;
    procedure SetEvent;
    procedure ResetEvent;
  end;

  TSimpleEvent = class(TEvent);

  TMutex = class(THandleObject)
  public
    constructor Create(UseCOMWait: Boolean = False); overload;
    constructor Create(MutexAttributes: Pointer; InitialOwner: Boolean; const Name: string;
      UseCOMWait: Boolean = False); overload;
    constructor Create(DesiredAccess: Cardinal; InheritHandle: Boolean; const Name: string;
      UseCOMWait: Boolean = False); overload;
    procedure Acquire; override;
    procedure Release; override;
  end;

  TSemaphore = class(THandleObject)
  public
    constructor Create(UseCOMWait: Boolean = False); overload;
    constructor Create(SemaphoreAttributes: Pointer; AInitialCount, AMaximumCount: Integer; const Name: string;
      UseCOMWait: Boolean = False); overload;
    procedure Acquire; override;
    procedure Release; overload; override;
    function Release(AReleaseCount: Integer): Integer; reintroduce; overload;
  end;

  TCriticalSection = class(TSynchroObject)
  public
    constructor Create;
    destructor Destroy; override;
    procedure Acquire; override;
    procedure Release; override;
    function TryEnter: Boolean;
    procedure Enter;
    procedure Leave;
  end;

  TConditionVariableCS = class(TSynchroObject)
  public
    procedure Release; override;
    procedure ReleaseAll;
    function WaitFor(CriticalSection: TCriticalSection; TimeOut: Cardinal = INFINITE): TWaitResult; reintroduce;
      overload;
  end;

  TLightweightEvent = class(TSynchroObject)
  public
    constructor Create; overload;
    constructor Create(InitialState: Boolean); overload;
    constructor Create(InitialState: Boolean; SpinCount: Integer); overload;
    procedure SetEvent;
    procedure ResetEvent;
    property IsSet: Boolean;
    property SpinCount: Integer;
    property BlockedCount: Integer;
  end;

  TLightweightSemaphore = class(TSynchroObject)
  public
    constructor Create(AInitialCount: Integer; AMaxCount: Integer = MaxInt);
    function Release(AReleaseCount: Integer = 1): Integer; reintroduce;
    property CurrentCount: Integer;
  end;

  TCountdownEvent = class(TSynchroObject)
  public
    constructor Create; overload;
    constructor Create(Count: Integer); overload;
    constructor Create(Count, SpinCount: Integer); overload;
    function Signal(Count: Integer = 1): Boolean;
    function TryAddCount(Count: Integer = 1): Boolean;
    procedure AddCount(Count: Integer = 1);
    procedure Reset; overload;
    procedure Reset(Count: Integer); overload;
    property CurrentCount: Integer;
    property InitialCount: Integer;
    property IsSet: Boolean;
  end;

  TLightweightMREW = record
    procedure BeginRead;
    procedure BeginWrite;
    procedure EndRead;
    procedure EndWrite;
    function TryBeginRead: Boolean;
    function TryBeginWrite: Boolean;
  end;

  TSpinWait = record
    procedure Reset;
    procedure SpinCycle;
    class procedure SpinUntil(const ACondition: TFunc<Boolean>); overload; static;
    class function SpinUntil(const ACondition: TFunc<Boolean>; Timeout: Cardinal): Boolean; overload; static;
    property Count: Integer;
    property NextSpinCycleWillYield: Boolean;
  end;

  TSpinLock = record
    constructor Create(EnableThreadTracking: Boolean);
    procedure Enter;
    procedure Exit(PublishNow: Boolean = True);
    function TryEnter: Boolean; overload;
    function TryEnter(Timeout: Cardinal): Boolean; overload;
    property IsLocked: Boolean;
    property IsLockedByCurrentThread: Boolean;
    property IsThreadTrackingEnabled: Boolean;
  end;

  TInterlocked = class sealed
  public
    class function Increment(var Target: Integer): Integer; overload; static;
    class function Increment(var Target: Cardinal): Cardinal; overload; static;
    class function Increment(var Target: Int64): Int64; overload; static;
    class function Increment(var Target: UInt64): UInt64; overload; static;
    class function Decrement(var Target: Integer): Integer; overload; static;
    class function Decrement(var Target: Cardinal): Cardinal; overload; static;
    class function Decrement(var Target: Int64): Int64; overload; static;
    class function Decrement(var Target: UInt64): UInt64; overload; static;
    class function Add(var Target: Integer; Increment: Integer): Integer; overload; static;
    class function Add(var Target: Cardinal; Increment: Cardinal): Cardinal; overload; static;
    class function Add(var Target: Int64; Increment: Int64): Int64; overload; static;
    class function Add(var Target: UInt64; Increment: UInt64): UInt64; overload; static;
    class function BitTestAndSet(var Target: Integer; BitOffset: Byte): Boolean; static;
    class function BitTestAndClear(var Target: Integer; BitOffset: Byte): Boolean; static;
    class function Exchange(var Target: Pointer; Value: Pointer): Pointer; overload; static;
    class function Exchange(var Target: Integer; Value: Integer): Integer; overload; static;
    class function Exchange(var Target: Cardinal; Value: Cardinal): Cardinal; overload; static;
    class function Exchange(var Target: Int64; Value: Int64): Int64; overload; static;
    class function Exchange(var Target: UInt64; Value: UInt64): UInt64; overload; static;
    class function Exchange(var Target: Boolean; Value: Boolean): Boolean; overload; static;
    class function Exchange(var Target: TObject; Value: TObject): TObject; overload; static;
    class function Exchange(var Target: Double; Value: Double): Double; overload; static;
    class function Exchange(var Target: Single; Value: Single): Single; overload; static;
    class function Exchange<T: class>(var Target: T; Value: T): T; overload; static;
    class function CompareExchange(var Target: Pointer; Value, Comparand: Pointer): Pointer; overload; static;
    class function CompareExchange(var Target: Integer; Value, Comparand: Integer): Integer; overload; static;
    class function CompareExchange(var Target: Cardinal; Value, Comparand: Cardinal): Cardinal; overload; static;
    class function CompareExchange(var Target: Int64; Value, Comparand: Int64): Int64; overload; static;
    class function CompareExchange(var Target: UInt64; Value, Comparand: UInt64): UInt64; overload; static;
    class function CompareExchange(var Target: TObject; Value, Comparand: TObject): TObject; overload; static;
    class function CompareExchange(var Target: Double; Value, Comparand: Double): Double; overload; static;
    class function CompareExchange(var Target: Single; Value, Comparand: Single): Single; overload; static;
    class function CompareExchange(var Target: Integer; Value, Comparand: Integer; out Succeeded: Boolean): Integer;
      overload; static;
    class function CompareExchange<T: class>(var Target: T; Value, Comparand: T): T; overload; static;
    class function Read(var Target: Int64): Int64; overload; static;
    class function Read(var Target: UInt64): UInt64; overload; static;
  end;

implementation

end.
