// Partial declarations of Vcl.AppEvnts, written for pasgraph: names and signatures only.
unit Vcl.AppEvnts;

interface

uses
  System.Classes, System.Actions, Vcl.Forms;

type
  TCustomApplicationEvents = class(TComponent)
  protected
    property OnActionExecute: TActionEvent;
    property OnActionUpdate: TActionEvent;
    property OnActivate: TNotifyEvent;
    property OnDeactivate: TNotifyEvent;
    property OnHint: TNotifyEvent;
    property OnMinimize: TNotifyEvent;
    property OnModalBegin: TNotifyEvent;
    property OnModalEnd: TNotifyEvent;
    property OnRestore: TNotifyEvent;
    property OnException: TExceptionEvent;
    property OnHelp: THelpEvent;
    property OnIdle: TIdleEvent;
    property OnMessage: TMessageEvent;
    property OnSettingChange: TSettingChangeEvent;
    property OnShortCut: TShortCutEvent;
    property OnShowHint: TShowHintEvent;
  public
    procedure Activate;
    procedure CancelDispatch;
  end;

  TApplicationEvents = class(TCustomApplicationEvents)
  published
    property OnActionExecute; property OnActionUpdate; property OnActivate; property OnDeactivate; property OnException;
    property OnHelp; property OnHint; property OnIdle; property OnMessage; property OnMinimize; property OnModalBegin;
    property OnModalEnd; property OnRestore; property OnSettingChange; property OnShortCut; property OnShowHint;
  end;

implementation

end.
