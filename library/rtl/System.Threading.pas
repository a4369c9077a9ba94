// Partial declarations of System.Threading, written for pasgraph.
unit System.Threading;

interface

uses
  System.SysUtils, System.Classes, System.TimeSpan;

{$SCOPEDENUMS ON}

type
  TTaskStatus = (Created, WaitingToRun, Running, Completed, WaitingForChildren, Canceled, Exception);
{$SCOPEDENUMS OFF}

  EAggregateException = class(Exception)
  public
    property Count: Integer;
    property InnerExceptions[Index: Integer]: Exception; default;
  end;

  TThreadPool = class
  public
    constructor Create;
    procedure QueueWorkItem(const WorkerEvent: TProc); overload;
    function SetMaxWorkerThreads(Value: Integer): Boolean;
    function SetMinWorkerThreads(Value: Integer): Boolean;
    property MaxWorkerThreads: Integer;
    property MinWorkerThreads: Integer;
    class property Default: TThreadPool;
    class property Current: TThreadPool;
  end;

  ITask = interface
    function Wait(Timeout: Cardinal = INFINITE): Boolean; overload;
    function Wait(const Timeout: TTimeSpan): Boolean; overload;
    procedure Cancel;
    procedure CheckCanceled;
    function Start: ITask;
    function GetStatus: TTaskStatus;
    function GetId: Integer;
    property Id: Integer;
    property Status: TTaskStatus;
  end;

  IFuture<T> = interface(ITask)
    function Start: IFuture<T>;
    function GetValue: T;
    property Value: T;
  end;

  TTask = class(TInterfacedObject)
  public
    class function Create(const Proc: TProc): ITask; overload; static;
    class function Create(const Proc: TProc; APool: TThreadPool): ITask; overload; static;
    class function Create(Sender: TObject; Event: TNotifyEvent): ITask; overload; static;
    class function Create(Sender: TObject; Event: TNotifyEvent; APool: TThreadPool): ITask; overload; static;
    class function Run(const Proc: TProc): ITask; overload; static;
    class function Run(const Proc: TProc; APool: TThreadPool): ITask; overload; static;
    class function Run(Sender: TObject; Event: TNotifyEvent): ITask; overload; static;
    class function Run(Sender: TObject; Event: TNotifyEvent; APool: TThreadPool): ITask; overload; static;
    class function Future<T>(const Func: TFunc<T>): IFuture<T>; overload; static;
    class function Future<T>(const Func: TFunc<T>; APool: TThreadPool): IFuture<T>; overload; static;
    class function CurrentTask: ITask; static;
    class function WaitForAll(const Tasks: array of ITask): Boolean; overload; static;
    class function WaitForAll(const Tasks: array of ITask; Timeout: Cardinal): Boolean; overload; static;
    class function WaitForAll(const Tasks: array of ITask; const Timeout: TTimeSpan): Boolean; overload; static;
    class function WaitForAny(const Tasks: array of ITask): Integer; overload; static;
    class function WaitForAny(const Tasks: array of ITask; Timeout: Cardinal): Integer; overload; static;
    class function WaitForAny(const Tasks: array of ITask; const Timeout: TTimeSpan): Integer; overload; static;
  end;

  TParallel = class sealed
  public
    type
      TLoopState = class
      public
        procedure Break;
        procedure Stop;
        function ShouldExit: Boolean;
        property Faulted: Boolean;
        property Stopped: Boolean;
        property LowestBreakIteration: Variant;
      end;
      TLoopResult = record
        property Completed: Boolean;
        property LowestBreakIteration: Variant;
      end;
    class function &For(ALowInclusive, AHighInclusive: Integer; const AIteratorEvent: TProc<Integer>): TLoopResult;
      overload; static;
    class function &For(ALowInclusive, AHighInclusive: Integer; const AIteratorEvent: TProc<Integer>;
      APool: TThreadPool): TLoopResult; overload; static;
    class function &For(ALowInclusive, AHighInclusive: Integer;
      const AIteratorEvent: TProc<Integer, TLoopState>): TLoopResult; overload; static;
    class function &For(ALowInclusive, AHighInclusive: Integer; const AIteratorEvent: TProc<Integer, TLoopState>;
      APool: TThreadPool): TLoopResult; overload; static;
    class function &For(ALowInclusive, AHighInclusive: Int64; const AIteratorEvent: TProc<Int64>): TLoopResult;
      overload; static;
    class function &For(ALowInclusive, AHighInclusive: Int64; const AIteratorEvent: TProc<Int64>;
      APool: TThreadPool): TLoopResult; overload; static;
    class function &For(ALowInclusive, AHighInclusive: Int64;
      const AIteratorEvent: TProc<Int64, TLoopState>): TLoopResult; overload; static;
    class function &For(ALowInclusive, AHighInclusive: Int64; const AIteratorEvent: TProc<Int64, TLoopState>;
      APool: TThreadPool): TLoopResult; overload; static;
    class function &For(AStride, ALowInclusive, AHighInclusive: Integer;
      const AIteratorEvent: TProc<Integer>): TLoopResult; overload; static;
    class function &For(AStride, ALowInclusive, AHighInclusive: Integer; const AIteratorEvent: TProc<Integer>;
      APool: TThreadPool): TLoopResult; overload; static;
    class function &For(AStride, ALowInclusive, AHighInclusive: Integer;
      const AIteratorEvent: TProc<Integer, TLoopState>): TLoopResult; overload; static;
    class function &For(AStride, ALowInclusive, AHighInclusive: Integer;
      const AIteratorEvent: TProc<Integer, TLoopState>; APool: TThreadPool): TLoopResult; overload; static;
    class function &For(AStride, ALowInclusive, AHighInclusive: Int64;
      const AIteratorEvent: TProc<Int64>): TLoopResult; overload; static;
    class function &For(AStride, ALowInclusive, AHighInclusive: Int64; const AIteratorEvent: TProc<Int64>;
      APool: TThreadPool): TLoopResult; overload; static;
    class function &For(AStride, ALowInclusive, AHighInclusive: Int64;
      const AIteratorEvent: TProc<Int64, TLoopState>): TLoopResult; overload; static;
    class function &For(AStride, ALowInclusive, AHighInclusive: Int64; const AIteratorEvent: TProc<Int64, TLoopState>;
      APool: TThreadPool): TLoopResult; overload; static;
    class function Join(const AProcs: array of TProc): ITask; overload; static;
    class function Join(const AProcs: array of TProc; APool: TThreadPool): ITask; overload; static;
    class function Join(const AProc1, AProc2: TProc): ITask; overload; static;
    class function Join(const AProc1, AProc2: TProc; APool: TThreadPool): ITask; overload; static;
  end;

implementation

end.
