// Partial declarations of Vcl.Forms, written for pasgraph: names and signatures only.
unit Vcl.Forms;

interface

uses
  Winapi.Windows, Winapi.Messages, System.SysUtils, System.Classes, System.Types, System.UITypes, System.Actions,
  Vcl.Graphics, Vcl.Menus, Vcl.ActnList, Vcl.Controls, Vcl.Themes;

type
  TWindowState = System.UITypes.TWindowState;

const
  wsNormal = System.UITypes.TWindowState.wsNormal; wsMinimized = System.UITypes.TWindowState.wsMinimized;
  wsMaximized = System.UITypes.TWindowState.wsMaximized;

type
  TCloseAction = System.UITypes.TCloseAction;

const
  caNone = System.UITypes.TCloseAction.caNone; caHide = System.UITypes.TCloseAction.caHide;
  caFree = System.UITypes.TCloseAction.caFree; caMinimize = System.UITypes.TCloseAction.caMinimize;

type
  TBorderIcon = System.UITypes.TBorderIcon;
  TBorderIcons = System.UITypes.TBorderIcons;

const
  biSystemMenu = System.UITypes.TBorderIcon.biSystemMenu; biMinimize = System.UITypes.TBorderIcon.biMinimize;
  biMaximize = System.UITypes.TBorderIcon.biMaximize; biHelp = System.UITypes.TBorderIcon.biHelp;

type
  TScrollingWinControl = class; TCustomForm = class; TForm = class; TMonitor = class; TCustomFrame = class;
  TCustomFormClass = class of TCustomForm;
  TFormClass = class of TForm;
  TCustomFrameClass = class of TCustomFrame;
  TScrollBarKind = (sbHorizontal, sbVertical);
  TScrollBarStyle = (ssRegular, ssFlat, ssHotTrack);
  TFormStyle = (fsNormal, fsMDIChild, fsMDIForm, fsStayOnTop);
  TFormBorderStyle = (bsNone, bsSingle, bsSizeable, bsDialog, bsToolWindow, bsSizeToolWin);
  TPosition = (poDesigned, poDefault, poDefaultPosOnly, poDefaultSizeOnly, poScreenCenter, poDesktopCenter,
    poMainFormCenter, poOwnerFormCenter);
  TDefaultMonitor = (dmDesktop, dmPrimary, dmMainForm, dmActiveForm);
  TPrintScale = (poNone, poProportional, poPrintToFit);
  TShowAction = (saIgnore, saRestore, saMinimize, saMaximize);
  TTileMode = (tbHorizontal, tbVertical);
  TPopupMode = (pmNone, pmAuto, pmExplicit);
  TMonitorDefaultTo = (mdNearest, mdNull, mdPrimary);
  TRoundedCornerType = (rcDefault, rcOff, rcOn, rcSmall);
  TScrollBarInc = 1..32767;
  TBorderStyle = bsNone..bsSingle;
  TFormState = set of (fsCreating, fsVisible, fsShowing, fsModal, fsCreatedMDIChild, fsActivated);
  TFocusState = type Pointer;
  TTaskWindowList = Pointer;
  THintInfo = Vcl.Controls.THintInfo; PHintInfo = Vcl.Controls.PHintInfo; TCMHintShow = Vcl.Controls.TCMHintShow;
  TCMHintShowPause = Vcl.Controls.TCMHintShowPause;
  TCloseEvent = procedure(Sender: TObject; var Action: TCloseAction) of object;
  TCloseQueryEvent = procedure(Sender: TObject; var CanClose: Boolean) of object;
  TShortCutEvent = procedure(var Msg: TWMKey; var Handled: Boolean) of object;
  THelpEvent = function(Command: Word; Data: NativeInt; var CallHelp: Boolean): Boolean of object;
  TMonitorDpiChangedEvent = procedure(Sender: TObject; OldDPI, NewDPI: Integer) of object;
  TMessageEvent = procedure(var Msg: TMsg; var Handled: Boolean) of object;
  TExceptionEvent = procedure(Sender: TObject; E: Exception) of object;
  TIdleEvent = procedure(Sender: TObject; var Done: Boolean) of object;
  TShowHintEvent = procedure(var HintStr: string; var CanShow: Boolean; var HintInfo: THintInfo) of object;
  TWindowHook = function(var Message: TMessage): Boolean of object;
  TSettingChangeEvent = procedure(Sender: TObject; Flag: Integer; const Section: string; var Result: Longint) of object;
  TGetHandleEvent = procedure(var Handle: HWND) of object;

  TControlScrollBar = class(TPersistent)
  public
    procedure Assign(Source: TPersistent); override;
    procedure ChangeBiDiPosition;
    function IsScrollBarVisible: Boolean;
    property Kind: TScrollBarKind;
    property ScrollPos: Integer;
  published
    property ButtonSize: Integer;
    property Position: Integer;
    property Range: Integer;
    property Size: Integer;
    property ThumbSize: Integer;
    property Color: TColor;
    property Increment: TScrollBarInc;
    property Margin: Word;
    property ParentColor: Boolean;
    property Smooth: Boolean;
    property Tracking: Boolean;
    property Visible: Boolean;
    property Style: TScrollBarStyle;
  end;

  TScrollingWinControl = class(TWinControl)
  protected
    procedure AdjustClientRect(var Rect: TRect); override;
    procedure AlignControls(AControl: TControl; var ARect: TRect); override;
    function AutoScrollEnabled: Boolean; virtual;
    procedure AutoScrollInView(AControl: TControl); virtual;
    procedure ChangeScale(M, D: Integer; isDpiChange: Boolean); overload; override;
    procedure CreateParams(var Params: TCreateParams); override;
    procedure CreateWnd; override;
    procedure Resizing(State: TWindowState); virtual;
    property AutoScroll: Boolean;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure DisableAutoRange;
    procedure EnableAutoRange;
    procedure ScrollInView(AControl: TControl);
  published
    property HorzScrollBar: TControlScrollBar;
    property VertScrollBar: TControlScrollBar;
  end;

  TScrollBox = class(TScrollingWinControl)
  public
    constructor Create(AOwner: TComponent); override;
  published
    property AutoScroll; property AutoSize; property BevelEdges; property BevelInner; property BevelKind;
    property BevelOuter; property BevelWidth; property Color; property Ctl3D; property DragCursor; property DragKind;
    property DragMode; property Font; property ParentBackground; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu;
    property OnAlignInsertBefore; property OnAlignPosition; property OnCanResize; property OnClick;
    property OnConstrainedResize; property OnContextPopup; property OnDblClick; property OnDockDrop;
    property OnDockOver; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnMouseWheel;
    property OnMouseWheelDown; property OnMouseWheelUp; property OnResize; property OnStartDock; property OnStartDrag;
    property OnUnDock;
    property BorderStyle: TBorderStyle;
    property UseWheelForScrolling: Boolean;
  end;

  TCustomFrame = class(TScrollingWinControl)
  protected
    procedure CreateParams(var Params: TCreateParams); override;
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
    procedure SetParent(AParent: TWinControl); override;
  public
    constructor Create(AOwner: TComponent); override;
  end;

  TFrame = class(TCustomFrame)
  published
    property AutoScroll; property AutoSize; property Color; property Ctl3D; property DragCursor; property DragKind;
    property DragMode; property Font; property ParentBackground; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu;
    property OnAlignInsertBefore; property OnAlignPosition; property OnCanResize; property OnClick;
    property OnConstrainedResize; property OnContextPopup; property OnDblClick; property OnDockDrop;
    property OnDockOver; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnMouseWheel;
    property OnMouseWheelDown; property OnMouseWheelUp; property OnResize; property OnStartDock; property OnStartDrag;
    property OnUnDock;
  end;

  IDesignerHook = interface(IDesignerNotify)
    function IsDesignMsg(Sender: TControl; var Message: TMessage): Boolean;
    procedure PaintGrid;
    function UniqueName(const BaseName: string): string;
    function GetRoot: TComponent;
    property Form: TCustomForm;
    property IsControl: Boolean;
  end;

  TGlassFrame = class(TPersistent)
  public
    function FrameExtended: Boolean;
    function IntersectsControl(Control: TControl): Boolean;
  published
    property Enabled: Boolean;
    property SheetOfGlass: Boolean;
    property Left: Integer;
    property Top: Integer;
    property Right: Integer;
    property Bottom: Integer;
  end;

  TCustomForm = class(TScrollingWinControl)
  protected
    FFormState: TFormState;
    procedure Activate; dynamic;
    procedure ActiveChanged; dynamic;
    procedure Deactivate; dynamic;
    procedure DoHide; dynamic;
    procedure DoShow; dynamic;
    procedure Paint; dynamic;
    procedure InitializeNewForm; dynamic;
    procedure DoCreate; virtual;
    procedure DoDestroy; virtual;
    procedure UpdateActions; virtual;
    procedure AdjustClientRect(var Rect: TRect); override;
    procedure AlignControls(AControl: TControl; var Rect: TRect); override;
    procedure ChangeScale(M, D: Integer; isDpiChange: Boolean); overload; override;
    procedure ClientWndProc(var Message: TMessage); virtual;
    procedure CreateParams(var Params: TCreateParams); override;
    procedure CreateWindowHandle(const Params: TCreateParams); override;
    procedure CreateWnd; override;
    procedure DestroyHandle; override;
    procedure DestroyWindowHandle; override;
    procedure Loaded; override;
    procedure VisibleChanging; override;
    procedure DefineProperties(Filer: TFiler); override;
    procedure DoClose(var Action: TCloseAction); dynamic;
    procedure DoBeforeMonitorDpiChanged(OldDPI, NewDPI: Integer); virtual;
    procedure DoAfterMonitorDpiChanged(OldDPI, NewDPI: Integer); virtual;
    function GetClientRect: TRect; override;
    function HandleCreateException: Boolean; dynamic;
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
    procedure PaintWindow(DC: HDC); override;
    procedure ReadState(Reader: TReader); override;
    procedure Resizing(State: TWindowState); override;
    procedure SetParent(AParent: TWinControl); override;
    procedure UpdateWindowState;
    procedure WndProc(var Message: TMessage); override;
    property ActiveMDIChild: TForm;
    property AlphaBlend: Boolean;
    property TransparentColor: Boolean;
    property Scaled: Boolean;
    property AlphaBlendValue: Byte;
    property BorderIcons: TBorderIcons;
    property ClientHandle: HWND;
    property DefaultMonitor: TDefaultMonitor;
    property FormStyle: TFormStyle;
    property Icon: TIcon;
    property MDIChildCount: Integer;
    property MDIChildren[I: Integer]: TForm;
    property ObjectMenuItem: TMenuItem;
    property WindowMenu: TMenuItem;
    property Position: TPosition;
    property PrintScale: TPrintScale;
    property TileMode: TTileMode;
    property TransparentColorValue: TColor;
    property OnActivate: TNotifyEvent;
    property OnCreate: TNotifyEvent;
    property OnDestroy: TNotifyEvent;
    property OnDeactivate: TNotifyEvent;
    property OnHide: TNotifyEvent;
    property OnPaint: TNotifyEvent;
    property OnShow: TNotifyEvent;
    property OnClose: TCloseEvent;
    property OnCloseQuery: TCloseQueryEvent;
    property OnHelp: THelpEvent;
    property OnShortCut: TShortCutEvent;
    property OnBeforeMonitorDpiChanged: TMonitorDpiChangedEvent;
    property OnAfterMonitorDpiChanged: TMonitorDpiChangedEvent;
  public
    property Action; property Caption; property Color; property Font;
    constructor Create(AOwner: TComponent); override;
    constructor CreateNew(AOwner: TComponent; Dummy: Integer = 0); virtual;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    procedure SetFocus; override;
    procedure Close;
    procedure Hide;
    procedure Print;
    procedure Release;
    procedure Show;
    procedure RecreateAsPopup(AWindowHandle: HWND);
    function CloseQuery: Boolean; virtual;
    procedure DefaultHandler(var Message); override;
    procedure DefocusControl(Control: TWinControl; Removing: Boolean);
    procedure Dock(NewDockSite: TWinControl; ARect: TRect); override;
    procedure FocusControl(Control: TWinControl);
    function GetFormImage: TBitmap;
    function IsShortCut(var Message: TWMKey): Boolean; dynamic;
    procedure MakeFullyVisible(AMonitor: TMonitor = nil);
    procedure MouseWheelHandler(var Message: TMessage); override;
    procedure ScaleForCurrentDpi; virtual;
    procedure ScaleForPPI(NewPPI: Integer); override;
    procedure SendCancelMode(Sender: TControl);
    procedure SetBounds(ALeft, ATop, AWidth, AHeight: Integer); override;
    function SetFocusedControl(Control: TWinControl): Boolean; virtual;
    function ShowModal: Integer; virtual;
    function WantChildKey(Child: TControl; var Message: TMessage): Boolean; virtual;
    property Active: Boolean;
    property DropTarget: Boolean;
    property KeyPreview: Boolean;
    property ScreenSnap: Boolean;
    property ShowInTaskBar: Boolean;
    property ActiveControl: TWinControl;
    property ActiveOleControl: TWinControl;
    property BorderStyle: TFormBorderStyle;
    property Canvas: TCanvas;
    property Designer: IDesignerHook;
    property FormState: TFormState;
    property GlassFrame: TGlassFrame;
    property HelpFile: string;
    property Menu: TMainMenu;
    property ModalResult: TModalResult;
    property Monitor: TMonitor;
    property PopupMode: TPopupMode;
    property PopupParent: TCustomForm;
    property RoundedCorners: TRoundedCornerType;
    property SnapBuffer: Integer;
    property WindowState: TWindowState;
  end;

  TForm = class(TCustomForm)
  public
    property ActiveMDIChild; property ClientHandle; property MDIChildCount; property MDIChildren; property TileMode;
    procedure ArrangeIcons;
    procedure Cascade;
    procedure Next;
    procedure Previous;
    procedure Tile;
  published
    property AlphaBlend; property AlphaBlendValue; property AutoScroll; property AutoSize; property BorderIcons;
    property BorderWidth; property Ctl3D; property DefaultMonitor; property DragKind; property DragMode;
    property FormStyle; property Icon; property ObjectMenuItem; property ParentBiDiMode; property ParentFont;
    property PopupMenu; property Position; property PrintScale; property Scaled; property TransparentColor;
    property TransparentColorValue; property WindowMenu; property OnActivate; property OnAfterMonitorDpiChanged;
    property OnAlignInsertBefore; property OnAlignPosition; property OnBeforeMonitorDpiChanged; property OnCanResize;
    property OnClick; property OnClose; property OnCloseQuery; property OnConstrainedResize; property OnContextPopup;
    property OnCreate; property OnDblClick; property OnDeactivate; property OnDestroy; property OnDockDrop;
    property OnDockOver; property OnDragDrop; property OnDragOver; property OnEndDock; property OnGetSiteInfo;
    property OnHelp; property OnHide; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnMouseWheel; property OnMouseWheelDown; property OnMouseWheelUp; property OnPaint;
    property OnResize; property OnShortCut; property OnShow; property OnStartDock; property OnUnDock;
  end;

  TCustomDockForm = class(TCustomForm);
  TCustomActiveForm = class(TCustomForm);

  TMonitor = class(TObject)
  public
    property Handle: THandle;
    property MonitorNum: Integer;
    property Left: Integer;
    property Top: Integer;
    property Width: Integer;
    property Height: Integer;
    property PixelsPerInch: Integer;
    property BoundsRect: TRect;
    property WorkareaRect: TRect;
    property Primary: Boolean;
  end;

  TScreen = class(TComponent)
  public
    procedure DisableAlign;
    procedure EnableAlign;
    procedure Realign;
    procedure ResetFonts;
    function MonitorFromPoint(const Point: TPoint; MonitorDefault: TMonitorDefaultTo = mdNearest): TMonitor;
    function MonitorFromRect(const Rect: TRect; MonitorDefault: TMonitorDefaultTo = mdNearest): TMonitor;
    function MonitorFromWindow(const Handle: THandle; MonitorDefault: TMonitorDefaultTo = mdNearest): TMonitor;
    property ActiveControl: TWinControl;
    property ActiveCustomForm: TCustomForm;
    property FocusedForm: TCustomForm;
    property ActiveForm: TForm;
    property CustomFormCount: Integer;
    property CursorCount: Integer;
    property DataModuleCount: Integer;
    property DesktopHeight: Integer;
    property DesktopLeft: Integer;
    property DesktopTop: Integer;
    property DesktopWidth: Integer;
    property FormCount: Integer;
    property Height: Integer;
    property MonitorCount: Integer;
    property PixelsPerInch: Integer;
    property DefaultPixelsPerInch: Integer;
    property Width: Integer;
    property WorkAreaHeight: Integer;
    property WorkAreaLeft: Integer;
    property WorkAreaTop: Integer;
    property WorkAreaWidth: Integer;
    property CustomForms[Index: Integer]: TCustomForm;
    property Cursor: TCursor;
    property Cursors[Index: Integer]: HCURSOR;
    property DataModules[Index: Integer]: TDataModule;
    property DefaultIme: string;
    property DefaultKbLayout: HKL;
    property DesktopRect: TRect;
    property WorkAreaRect: TRect;
    property Fonts: TStrings;
    property Imes: TStrings;
    property Forms[Index: Integer]: TForm;
    property CaptionFont: TFont;
    property HintFont: TFont;
    property IconFont: TFont;
    property MenuFont: TFont;
    property MessageFont: TFont;
    property Monitors[Index: Integer]: TMonitor;
    property PrimaryMonitor: TMonitor;
    property SaveFocusedList: TList;
    property OnActiveControlChange: TNotifyEvent;
    property OnActiveFormChange: TNotifyEvent;
  end;

  TApplication = class(TComponent)
  public
    procedure ActivateHint(CursorPos: TPoint);
    function AddPopupForm(APopupForm: TCustomForm): Integer;
    procedure BringToFront;
    procedure CancelHint;
    procedure CreateHandle;
    procedure DoApplicationIdle;
    procedure HandleMessage;
    procedure HideHint;
    procedure Initialize;
    procedure Minimize;
    procedure ModalStarted;
    procedure ModalFinished;
    procedure NormalizeAllTopMosts;
    procedure NormalizeTopMosts;
    procedure ProcessMessages;
    procedure Restore;
    procedure RestoreTopMosts;
    procedure Run;
    procedure Terminate;
    procedure ControlDestroyed(Control: TControl);
    procedure CreateForm(InstanceClass: TComponentClass; var Reference);
    function ExecuteAction(Action: TBasicAction): Boolean; reintroduce;
    function UpdateAction(Action: TBasicAction): Boolean; reintroduce;
    procedure HandleException(Sender: TObject);
    function HelpCommand(Command: Integer; Data: NativeInt): Boolean;
    function HelpContext(Context: THelpContext): Boolean;
    function HelpJump(const Keyword: string): Boolean;
    function HelpKeyword(const Keyword: string): Boolean;
    function HelpShowTableOfContents: Boolean;
    function IsRightToLeft: Boolean;
    function UseRightToLeftAlignment: Boolean;
    function UseRightToLeftReading: Boolean;
    function UseRightToLeftScrollBar: Boolean;
    procedure HintMouseMessage(Control: TControl; var Message: TMessage);
    procedure HookMainWindow(Hook: TWindowHook);
    procedure UnhookMainWindow(Hook: TWindowHook);
    function MessageBox(const Text, Caption: PChar; Flags: Longint = MB_OK): Integer;
    procedure RemovePopupForm(APopupForm: TCustomForm);
    procedure ShowException(E: Exception);
    property Active: Boolean;
    property AllowTesting: Boolean;
    property AutoDragDocking: Boolean;
    property HintShortCuts: Boolean;
    property MainFormOnTaskBar: Boolean;
    property ShowHint: Boolean;
    property ShowMainForm: Boolean;
    property Terminated: Boolean;
    property UpdateFormatSettings: Boolean;
    property UpdateMetricSettings: Boolean;
    property ActionUpdateDelay: Integer;
    property HintHidePause: Integer;
    property HintPause: Integer;
    property HintShortPause: Integer;
    property ModalLevel: Integer;
    property ActiveFormHandle: HWND;
    property DialogHandle: HWND;
    property Handle: HWND;
    property MainFormHandle: HWND;
    property BiDiKeyboard: string;
    property CurrentHelpFile: string;
    property ExeName: string;
    property HelpFile: string;
    property Hint: string;
    property NonBiDiKeyboard: string;
    property Title: string;
    property BiDiMode: TBiDiMode;
    property DefaultFont: TFont;
    property HintColor: TColor;
    property Icon: TIcon;
    property MainForm: TForm;
    property ModalPopupMode: TPopupMode;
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
    property OnGetActiveFormHandle: TGetHandleEvent;
    property OnGetMainFormHandle: TGetHandleEvent;
  end;

  TScrollingStyleHook = class(TMouseTrackControlStyleHook)
  protected
    procedure DrawBorder; virtual;
    procedure PaintScroll; virtual;
    procedure UpdateScroll; virtual;
    procedure DrawHorzScroll(DC: HDC); virtual;
    procedure DrawVertScroll(DC: HDC); virtual;
    procedure WndProc(var Message: TMessage); override;
    property HorzDownButtonRect: TRect;
    property HorzScrollRect: TRect;
    property HorzSliderRect: TRect;
    property HorzTrackRect: TRect;
    property HorzUpButtonRect: TRect;
    property VertDownButtonRect: TRect;
    property VertScrollRect: TRect;
    property VertSliderRect: TRect;
    property VertTrackRect: TRect;
    property VertUpButtonRect: TRect;
    property HorzDownState: TThemedScrollBar;
    property HorzSliderState: TThemedScrollBar;
    property HorzUpState: TThemedScrollBar;
    property VertDownState: TThemedScrollBar;
    property VertSliderState: TThemedScrollBar;
    property VertUpState: TThemedScrollBar;
    property LeftButtonDown: Boolean;
    property ListPos: Integer;
    property PrevScrollPos: Integer;
    property ScrollPos: Single;
  public
    constructor Create(AControl: TWinControl); override;
    destructor Destroy; override;
  end;

  TFormStyleHook = class(TMouseTrackControlStyleHook)
  protected
    procedure PaintBackground(Canvas: TCanvas); override;
    procedure PaintNC(Canvas: TCanvas); override;
    procedure WndProc(var Message: TMessage); override;
    property Form: TCustomForm;
  public
    constructor Create(AControl: TWinControl); override;
    destructor Destroy; override;
  end;

  TScrollBoxStyleHook = class(TScrollingStyleHook);

var
  Application: TApplication;
  Screen: TScreen;
  HintWindowClass: THintWindowClass;

function GetParentForm(Control: TControl; TopForm: Boolean = True): TCustomForm;
function ValidParentForm(Control: TControl; TopForm: Boolean = True): TCustomForm;
function DisableTaskWindows(ActiveWindow: HWND): TTaskWindowList;
procedure EnableTaskWindows(WindowList: TTaskWindowList);
function IsAccel(VK: Word; const Str: string): Boolean;
function KeysToShiftState(Keys: Word): TShiftState;
function KeyDataToShiftState(KeyData: Longint): TShiftState;
function KeyboardStateToShiftState(const KeyboardState: TKeyboardState): TShiftState; overload;
function KeyboardStateToShiftState: TShiftState; overload;
function ForegroundTask: Boolean;
function SaveFocusState: TFocusState;
procedure RestoreFocusState(FocusState: TFocusState);

implementation

end.
