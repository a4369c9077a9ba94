// Partial declarations of System.Actions, written for pasgraph.
unit System.Actions;

interface

uses
  System.SysUtils, System.Classes, System.UITypes;

type
  EActionError = class(Exception);
  TStatusAction = (saNone, saTrivial, saDefault, saRequiredEmpty, saRequired, saValid, saInvalid, saWaiting,
    saWarning, saUnused, saCalculated, saError);
  TActionListState = (asNormal, asSuspended, asSuspendedEnabled);
  THintEvent = procedure(var HintStr: string; var CanShow: Boolean) of object;
  TContainedActionList = class;

  TCustomShortCutList = class(TStringList)
  public
    function IndexOfShortCut(const ShortCut: TShortCut): Integer; overload;
    function IndexOfShortCut(const ShortCut: string): Integer; overload;
    property ShortCuts[Index: Integer]: TShortCut;
  end;

  TContainedAction = class(TBasicAction)
  protected
    procedure SetAutoCheck(Value: Boolean); virtual;
    procedure SetChecked(Value: Boolean); virtual;
    procedure SetEnabled(Value: Boolean); virtual;
    procedure SetVisible(Value: Boolean); virtual;
    procedure SetCaption(const Value: string); virtual;
    procedure SetHint(const Value: string); virtual;
    procedure SetImageIndex(Value: TImageIndex); virtual;
    function HandleShortCut: Boolean; virtual;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function DoHint(var HintStr: string): Boolean; dynamic;
    property ActionList: TContainedActionList;
    property Index: Integer;
    property GroupIndex: Integer;
    property DisableIfNoHandler: Boolean;
    property AutoCheck: Boolean;
    property Checked: Boolean;
    property Enabled: Boolean;
    property Visible: Boolean;
    property Caption: string;
    property HelpKeyword: string;
    property Hint: string;
    property HelpContext: THelpContext;
    property HelpType: THelpType;
    property ImageIndex: TImageIndex;
    property ShortCut: TShortCut;
    property SecondaryShortCuts: TCustomShortCutList;
    property StatusAction: TStatusAction;
    property OnHint: THintEvent;
  published
    property Category: string;
  end;

  TContainedActionLink = class(TBasicActionLink)
  protected
    function IsCaptionLinked: Boolean; virtual;
    function IsCheckedLinked: Boolean; virtual;
    function IsEnabledLinked: Boolean; virtual;
    function IsGroupIndexLinked: Boolean; virtual;
    function IsHelpContextLinked: Boolean; virtual;
    function IsHelpLinked: Boolean; virtual;
    function IsHintLinked: Boolean; virtual;
    function IsImageIndexLinked: Boolean; virtual;
    function IsShortCutLinked: Boolean; virtual;
    function IsVisibleLinked: Boolean; virtual;
    function IsStatusActionLinked: Boolean; virtual;
    procedure SetAutoCheck(Value: Boolean); virtual;
    procedure SetChecked(Value: Boolean); virtual;
    procedure SetEnabled(Value: Boolean); virtual;
    procedure SetVisible(Value: Boolean); virtual;
    procedure SetCaption(const Value: string); virtual;
    procedure SetHint(const Value: string); virtual;
    procedure SetHelpKeyword(const Value: string); virtual;
    procedure SetGroupIndex(Value: Integer); virtual;
    procedure SetImageIndex(Value: Integer); virtual;
    procedure SetHelpContext(Value: THelpContext); virtual;
    procedure SetHelpType(Value: THelpType); virtual;
    procedure SetShortCut(Value: TShortCut); virtual;
  end;

  TContainedActionClass = class of TContainedAction;
  TContainedActionLinkClass = class of TContainedActionLink;

  TActionListEnumerator = class
  public
    function MoveNext: Boolean;
    property Current: TContainedAction;
  end;

  TContainedActionList = class(TComponent)
  protected
    procedure Change; virtual;
    property OnChange: TNotifyEvent;
    property OnStateChange: TNotifyEvent;
    property OnExecute: TActionEvent;
    property OnUpdate: TActionEvent;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function ExecuteAction(Action: TBasicAction): Boolean; override;
    function UpdateAction(Action: TBasicAction): Boolean; override;
    function GetEnumerator: TActionListEnumerator;
    property Actions[Index: Integer]: TContainedAction; default;
    property ActionCount: Integer;
    property State: TActionListState;
  end;

procedure RegisterActions(const CategoryName: string; const AClasses: array of TBasicActionClass;
  Resource: TComponentClass);
procedure UnRegisterActions(const AClasses: array of TBasicActionClass);

implementation

end.
