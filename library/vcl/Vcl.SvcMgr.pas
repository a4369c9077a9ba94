// Partial declarations of Vcl.SvcMgr, written for pasgraph: names and signatures only.
unit Vcl.SvcMgr;

interface

uses
  Winapi.Windows, System.SysUtils, System.Classes;

type
  TService = class;
  TServiceController = procedure(CtrlCode: DWORD) stdcall;
  TCurrentStatus = (csStopped, csStartPending, csStopPending, csRunning, csContinuePending, csPausePending, csPaused);
  TStartType = (stBoot, stSystem, stAuto, stManual, stDisabled);
  TServiceEvent = procedure(Sender: TService) of object;
  TContinueEvent = procedure(Sender: TService; var Continued: Boolean) of object;
  TPauseEvent = procedure(Sender: TService; var Paused: Boolean) of object;
  TStartEvent = procedure(Sender: TService; var Started: Boolean) of object;
  TStopEvent = procedure(Sender: TService; var Stopped: Boolean) of object;

  TServiceThread = class(TThread)
  public
    procedure ProcessRequests(WaitForMessage: Boolean);
  end;

  TService = class(TDataModule)
  protected
    procedure Controller(CtrlCode: DWORD);
    function DoContinue: Boolean; virtual;
    function DoPause: Boolean; virtual;
    function DoStop: Boolean; virtual;
    procedure DoInterrogate; virtual;
    procedure DoShutdown; virtual;
    procedure DoStart; virtual;
  public
    function GetServiceController: TServiceController; virtual; abstract;
    procedure LogMessage(Message: string; EventType: DWORD = 1; Category: Integer = 0; ID: Integer = 0);
    procedure ReportStatus;
    property ErrCode: DWORD;
    property Win32ErrCode: DWORD;
    property Param[Index: Integer]: string;
    property ParamCount: Integer;
    property ServiceThread: TServiceThread;
    property Status: TCurrentStatus;
    property Terminated: Boolean;
  published
    property AllowPause: Boolean;
    property AllowStop: Boolean;
    property Interactive: Boolean;
    property DisplayName: string;
    property Password: string;
    property ServiceStartName: string;
    property StartType: TStartType;
    property WaitHint: Integer;
    property AfterInstall: TServiceEvent;
    property AfterUninstall: TServiceEvent;
    property BeforeInstall: TServiceEvent;
    property BeforeUninstall: TServiceEvent;
    property OnExecute: TServiceEvent;
    property OnShutdown: TServiceEvent;
    property OnContinue: TContinueEvent;
    property OnPause: TPauseEvent;
    property OnStart: TStartEvent;
    property OnStop: TStopEvent;
  end;

  TServiceApplication = class(TComponent)
  public
    procedure CreateForm(InstanceClass: TComponentClass; var Reference); virtual;
    procedure Initialize; virtual;
    procedure Run; virtual;
    function Installing: Boolean;
    property DelayInitialize: Boolean;
    property ServiceCount: Integer;
    property Title: string;
  end;

var
  Application: TServiceApplication;

implementation

end.
