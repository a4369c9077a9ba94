// Partial declarations of Vcl.Controls, written for pasgraph: names and signatures only.
unit Vcl.Controls;

interface

uses
  Winapi.Windows, Winapi.Messages, System.SysUtils, System.Classes, System.Types, System.UITypes, Vcl.Graphics,
  Vcl.Menus, Vcl.ImgList, Vcl.ActnList;

type
  TCursor = System.UITypes.TCursor; TModalResult = System.UITypes.TModalResult; TTabOrder = System.UITypes.TTabOrder;
  TMouseButton = System.UITypes.TMouseButton;

const
  mbLeft = System.UITypes.TMouseButton.mbLeft; mbRight = System.UITypes.TMouseButton.mbRight;
  mbMiddle = System.UITypes.TMouseButton.mbMiddle;

type
  TMouseActivate = System.UITypes.TMouseActivate;

const
  maDefault = System.UITypes.TMouseActivate.maDefault; maActivate = System.UITypes.TMouseActivate.maActivate;
  maActivateAndEat = System.UITypes.TMouseActivate.maActivateAndEat;
  maNoActivate = System.UITypes.TMouseActivate.maNoActivate;
  maNoActivateAndEat = System.UITypes.TMouseActivate.maNoActivateAndEat;

type
  TDragMode = System.UITypes.TDragMode;

const
  dmManual = System.UITypes.TDragMode.dmManual; dmAutomatic = System.UITypes.TDragMode.dmAutomatic;

type
  TDragState = System.UITypes.TDragState;

const
  dsDragEnter = System.UITypes.TDragState.dsDragEnter; dsDragLeave = System.UITypes.TDragState.dsDragLeave;
  dsDragMove = System.UITypes.TDragState.dsDragMove;

type
  TDragKind = System.UITypes.TDragKind;

const
  dkDrag = System.UITypes.TDragKind.dkDrag; dkDock = System.UITypes.TDragKind.dkDock;

type
  TAnchorKind = System.UITypes.TAnchorKind;
  TAnchors = System.UITypes.TAnchors;

const
  akLeft = System.UITypes.TAnchorKind.akLeft; akTop = System.UITypes.TAnchorKind.akTop;
  akRight = System.UITypes.TAnchorKind.akRight; akBottom = System.UITypes.TAnchorKind.akBottom;
  CM_BASE = $B000; CN_BASE = $BC00;
  CM_ACTIVATE = $B000; CM_DEACTIVATE = $B001; CM_GOTFOCUS = $B002; CM_LOSTFOCUS = $B003; CM_CANCELMODE = $B004;
  CM_DIALOGKEY = $B005; CM_DIALOGCHAR = $B006; CM_FOCUSCHANGED = $B007; CM_PARENTFONTCHANGED = $B008;
  CM_PARENTCOLORCHANGED = $B009; CM_HITTEST = $B00A; CM_VISIBLECHANGED = $B00B; CM_ENABLEDCHANGED = $B00C;
  CM_COLORCHANGED = $B00D; CM_FONTCHANGED = $B00E; CM_CURSORCHANGED = $B00F; CM_CTL3DCHANGED = $B010;
  CM_PARENTCTL3DCHANGED = $B011; CM_TEXTCHANGED = $B012; CM_MOUSEENTER = $B013; CM_MOUSELEAVE = $B014;
  CM_MENUCHANGED = $B015; CM_APPKEYDOWN = $B016; CM_APPSYSCOMMAND = $B017; CM_BUTTONPRESSED = $B018;
  CM_SHOWINGCHANGED = $B019; CM_ENTER = $B01A; CM_EXIT = $B01B; CM_DESIGNHITTEST = $B01C; CM_ICONCHANGED = $B01D;
  CM_WANTSPECIALKEY = $B01E; CM_INVOKEHELP = $B01F; CM_WINDOWHOOK = $B020; CM_RELEASE = $B021;
  CM_SHOWHINTCHANGED = $B022; CM_PARENTSHOWHINTCHANGED = $B023; CM_SYSCOLORCHANGE = $B024; CM_WININICHANGE = $B025;
  CM_FONTCHANGE = $B026; CM_TIMECHANGE = $B027; CM_TABSTOPCHANGED = $B028; CM_UIACTIVATE = $B029;
  CM_UIDEACTIVATE = $B02A; CM_DOCWINDOWACTIVATE = $B02B; CM_CONTROLLISTCHANGE = $B02C; CM_GETDATALINK = $B02D;
  CM_CHILDKEY = $B02E; CM_DRAG = $B02F; CM_HINTSHOW = $B030; CM_DIALOGHANDLE = $B031; CM_ISTOOLCONTROL = $B032;
  CM_RECREATEWND = $B033; CM_INVALIDATE = $B034; CM_SYSFONTCHANGED = $B035; CM_CONTROLCHANGE = $B036;
  CM_CHANGED = $B037; CM_DOCKCLIENT = $B038; CM_UNDOCKCLIENT = $B039; CM_FLOAT = $B03A; CM_BORDERCHANGED = $B03B;
  CM_BIDIMODECHANGED = $B03C; CM_PARENTBIDIMODECHANGED = $B03D; CM_ALLCHILDRENFLIPPED = $B03E; CM_ACTIONUPDATE = $B03F;
  CM_ACTIONEXECUTE = $B040; CM_HINTSHOWPAUSE = $B041; CM_DOCKNOTIFICATION = $B042; CM_MOUSEWHEEL = $B043;
  CM_ISSHORTCUT = $B044; CM_UPDATEACTIONS = $B045; CM_INVALIDATEDOCKHOST = $B046; CM_SETACTIVECONTROL = $B047;
  CM_POPUPHWNDDESTROY = $B048; CM_CREATEPOPUP = $B049; CM_DESTROYHANDLE = $B04A; CM_MOUSEACTIVATE = $B04B;
  CM_CONTROLLISTCHANGING = $B04C; CM_BUFFEREDPRINTCLIENT = $B04D; CM_UNTHEMECONTROL = $B04E;
  CM_DOUBLEBUFFEREDCHANGED = $B04F; CM_PARENTDOUBLEBUFFEREDCHANGED = $B050; CM_STYLECHANGED = $B051; CM_GESTURE = $B052;
  CM_CUSTOMGESTURESCHANGED = $B053; CM_GESTUREMANAGERCHANGED = $B054; CM_STANDARDGESTURESCHANGED = $B055;
  CM_INPUTLANGCHANGE = $B056; CM_TABLETOPTIONSCHANGED = $B057; CM_PARENTTABLETOPTIONSCHANGED = $B058;
  CM_CUSTOMSTYLECHANGED = $B059;
  CN_CHARTOITEM = CN_BASE+WM_CHARTOITEM; CN_COMMAND = CN_BASE+WM_COMMAND; CN_COMPAREITEM = CN_BASE+WM_COMPAREITEM;
  CN_CTLCOLORBTN = CN_BASE+WM_CTLCOLORBTN; CN_CTLCOLORDLG = CN_BASE+WM_CTLCOLORDLG;
  CN_CTLCOLOREDIT = CN_BASE+WM_CTLCOLOREDIT; CN_CTLCOLORLISTBOX = CN_BASE+WM_CTLCOLORLISTBOX;
  CN_CTLCOLORMSGBOX = CN_BASE+WM_CTLCOLORMSGBOX; CN_CTLCOLORSCROLLBAR = CN_BASE+WM_CTLCOLORSCROLLBAR;
  CN_CTLCOLORSTATIC = CN_BASE+WM_CTLCOLORSTATIC; CN_DELETEITEM = CN_BASE+WM_DELETEITEM;
  CN_DRAWITEM = CN_BASE+WM_DRAWITEM; CN_HSCROLL = CN_BASE+WM_HSCROLL; CN_MEASUREITEM = CN_BASE+WM_MEASUREITEM;
  CN_PARENTNOTIFY = CN_BASE+WM_PARENTNOTIFY; CN_VKEYTOITEM = CN_BASE+WM_VKEYTOITEM; CN_VSCROLL = CN_BASE+WM_VSCROLL;
  CN_KEYDOWN = CN_BASE+WM_KEYDOWN; CN_KEYUP = CN_BASE+WM_KEYUP; CN_CHAR = CN_BASE+WM_CHAR;
  CN_SYSKEYDOWN = CN_BASE+WM_SYSKEYDOWN; CN_SYSCHAR = CN_BASE+WM_SYSCHAR; CN_NOTIFY = CN_BASE+WM_NOTIFY;
  mrNone = 0; mrOk = 1; mrCancel = 2; mrAbort = 3; mrRetry = 4; mrIgnore = 5; mrYes = 6; mrNo = 7; mrClose = 8;
  mrHelp = 9; mrTryAgain = 10; mrContinue = 11; mrAll = 12; mrNoToAll = 13; mrYesToAll = 14;
  crDefault = TCursor(0); crNone = TCursor(-1); crArrow = TCursor(-2); crCross = TCursor(-3); crIBeam = TCursor(-4);
  crSizeNESW = TCursor(-6); crSizeNS = TCursor(-7); crSizeNWSE = TCursor(-8); crSizeWE = TCursor(-9);
  crUpArrow = TCursor(-10); crHourGlass = TCursor(-11); crDrag = TCursor(-12); crNoDrop = TCursor(-13);
  crHSplit = TCursor(-14); crVSplit = TCursor(-15); crMultiDrag = TCursor(-16); crSQLWait = TCursor(-17);
  crNo = TCursor(-18); crAppStart = TCursor(-19); crHelp = TCursor(-20); crHandPoint = TCursor(-21);
  crSizeAll = TCursor(-22); crSize = TCursor(-22);

type
  TControl = class; TDragDockObject = class; TWinControl = class; TDragImageList = class; TDragObject = class;
  TCustomListControl = class;
  TControlClass = class of TControl;
  TWinControlClass = class of TWinControl;
  TAlign = (alNone, alTop, alBottom, alLeft, alRight, alClient, alCustom);
  TAlignSet = set of TAlign;
  TDragMessage = (dmDragEnter, dmDragLeave, dmDragMove, dmDragDrop, dmDragCancel, dmFindTarget);
  TBevelCut = (bvNone, bvLowered, bvRaised, bvSpace);
  TBevelEdge = (beLeft, beTop, beRight, beBottom);
  TBevelEdges = set of TBevelEdge;
  TBevelKind = (bkNone, bkTile, bkSoft, bkFlat);
  TImeMode = (imDisable, imClose, imOpen, imDontCare, imSAlpha, imAlpha, imHira, imSKata, imKata, imChinese, imSHanguel,
    imHanguel);
  TDockOrientation = (doNoOrient, doHorizontal, doVertical);
  TControlState = set of (csLButtonDown, csClicked, csPalette, csReadingState, csAlignmentNeeded, csFocusing,
    csCreating, csPaintCopy, csCustomPaint, csDestroyingHandle, csDocking, csDesignerHide, csPanning, csRecreating,
    csAligning, csGlassPaint, csPrintClient);
  TControlStyle = set of (csAcceptsControls, csCaptureMouse, csDesignInteractive, csClickEvents, csFramed, csSetCaption,
    csOpaque, csDoubleClicks, csFixedWidth, csFixedHeight, csNoDesignVisible, csReplicatable, csNoStdEvents,
    csDisplayDragImage, csReflector, csActionClient, csMenuEvents, csNeedsBorderPaint, csParentBackground, csPannable,
    csAlignWithMargins, csGestures, csPaintBlackOpaqueOnGlass, csOverrideStylePaint, csNeedsDesignDisabledState);
  TStyleElements = set of (seFont, seClient, seBorder);
  TScalingFlags = set of (sfLeft, sfTop, sfWidth, sfHeight, sfFont, sfDesignSize);
  TCaption = type string;
  TImeName = type string;
  TBorderWidth = 0..MaxInt;
  TBevelWidth = 1..MaxInt;
  TConstraintSize = 0..MaxInt;
  TMarginSize = 0..MaxInt;
  TGestureID = -65535..65535;
  TInteractiveGesture = (igZoom, igPan, igRotate, igTwoFingerTap, igPressAndTap);
  TInteractiveGestures = set of TInteractiveGesture;
  TInteractiveGestureFlag = (gfBegin, gfInertia, gfEnd);
  TInteractiveGestureFlags = set of TInteractiveGestureFlag;
  TInteractiveGestureOption = (igoPanSingleFingerHorizontal, igoPanSingleFingerVertical, igoPanInertia, igoPanGutter,
    igoParentPassthrough);
  TInteractiveGestureOptions = set of TInteractiveGestureOption;

  TGestureEventInfo = record
    GestureID: TGestureID; Location: TPoint; Flags: TInteractiveGestureFlags; Angle: Double; InertiaVector: TSmallPoint;
    Distance: Integer; TapLocation: TSmallPoint;
  end;

  TCreateParams = record
    Caption: PChar; Style, ExStyle: DWORD; X, Y, Width, Height: Integer; WndParent: HWND; Param: Pointer;
    WindowClass: TWndClass; WinClassName: array[0..255] of Char;
  end;

  TAlignInfo = record
    AlignList: TList; ControlIndex: Integer; Align: TAlign; Scratch: Integer;
  end;

  PDragRec = ^TDragRec;
  TDragRec = record
    Pos: TPoint; Source: TDragObject; Target: TControl; Docking: Boolean;
  end;

  THintWindow = class;
  THintWindowClass = class of THintWindow;

  PHintInfo = ^THintInfo;
  THintInfo = record
    HintControl: TControl; HintWindowClass: THintWindowClass; HintPos: TPoint; HintMaxWidth: Integer; HintColor: TColor;
    CursorRect: TRect; CursorPos: TPoint; ReshowTimeout, HideTimeout: Integer; HintStr: string; HintData: Pointer;
  end;

  TCMActivate = TWMNoParams; TCMDeactivate = TWMNoParams; TCMGotFocus = TWMNoParams; TCMLostFocus = TWMNoParams;
  TCMEnter = TWMNoParams; TCMExit = TWMNoParams;
  TCMDialogKey = TWMKey; TCMDialogChar = TWMKey; TCMWantSpecialKey = TWMKey;
  TCMHitTest = TWMNCHitTest;
  TCMDesignHitTest = TWMMouse;

  TCMDockClient = record
    Msg: Cardinal; Result: LRESULT; DockSource: TDragDockObject; MousePos: TSmallPoint;
  end;
  TCMFloat = TCMDockClient;

  TCMUnDockClient = record
    Msg: Cardinal; Result: LRESULT; NewTarget, Client: TControl;
  end;

  TCMCancelMode = record
    Msg: Cardinal; Result: LRESULT; Sender: TControl;
  end;

  TCMFocusChanged = record
    Msg: Cardinal; Result: LRESULT; Sender: TWinControl;
  end;

  TCMControlListChange = record
    Msg: Cardinal; Result: LRESULT; Control: TControl; Inserting: LongBool;
  end;
  TCMControlChange = TCMControlListChange;

  TCMChanged = record
    Msg: Cardinal; Result: LRESULT; Child: TControl;
  end;

  TCMChildKey = record
    Msg: Cardinal; Result: LRESULT; CharCode: Word; Sender: TWinControl;
  end;

  TCMDrag = record
    Msg: Cardinal; Result: LRESULT; DragMessage: TDragMessage; DragRec: PDragRec;
  end;

  TCMMouseWheel = record
    Msg: Cardinal; Result: LRESULT; ShiftState: TShiftState; WheelDelta, XPos, YPos: SmallInt; Pos: TSmallPoint;
  end;

  TCMHintShow = record
    Msg: Cardinal; Result: LRESULT; Reserved: WPARAM; HintInfo: PHintInfo;
  end;

  TCMHintShowPause = record
    Msg: Cardinal; Result: LRESULT; WasActive: Integer; Pause: PInteger;
  end;

  TDragObject = class(TObject)
  protected
    procedure Finished(Target: TObject; X, Y: Integer; Accepted: Boolean); virtual;
    function GetDragCursor(Accepted: Boolean; X, Y: Integer): TCursor; virtual;
    function GetDragImages: TDragImageList; virtual;
    procedure WndProc(var Msg: TMessage); virtual;
  public
    procedure Assign(Source: TDragObject); virtual;
    function GetName: string; virtual;
    procedure HideDragImage; virtual;
    procedure ShowDragImage; virtual;
    function Instance: THandle; virtual;
    property AlwaysShowDragImages: Boolean;
    property Cancelling: Boolean;
    property Dropped: Boolean;
    property RightClickCancels: Boolean;
    property DragHandle: HWND;
    property DragPos: TPoint;
    property DragTargetPos: TPoint;
    property DragTarget: Pointer;
    property MouseDeltaX: Double;
    property MouseDeltaY: Double;
  end;

  TDragObjectEx = class(TDragObject);

  TBaseDragControlObject = class(TDragObject)
  protected
    procedure EndDrag(Target: TObject; X, Y: Integer); virtual;
  public
    constructor Create(AControl: TControl); virtual;
    property Control: TControl;
  end;

  TDragControlObject = class(TBaseDragControlObject);
  TDragControlObjectEx = class(TDragControlObject);

  TDragDockObject = class(TBaseDragControlObject)
  protected
    procedure AdjustDockRect(ARect: TRect); virtual;
    procedure DrawDragDockImage; virtual;
    procedure EraseDragDockImage; virtual;
  public
    property Brush: TBrush;
    property DockRect: TRect;
    property EraseDockRect: TRect;
    property DropAlign: TAlign;
    property DropOnControl: TControl;
    property Floating: Boolean;
  end;

  TControlCanvas = class(TCanvas)
  protected
    procedure CreateHandle; override;
  public
    procedure FreeHandle;
    procedure UpdateTextFlags;
    property Control: TControl;
  end;

  TCustomControlAction = class(TCustomAction)
  public
    property DropdownMenu: TPopupMenu;
    property PopupMenu: TPopupMenu;
    property EnableDropdown: Boolean;
  end;

  TControlActionLink = class(TActionLink)
  protected
    FClient: TControl;
    procedure AssignClient(AClient: TObject); override;
    function DoShowHint(var HintStr: string): Boolean; virtual;
  end;

  TWinControlActionLink = class(TControlActionLink);
  TControlActionLinkClass = class of TControlActionLink;

  TSizeConstraints = class(TPersistent)
  public
    constructor Create(Control: TControl); virtual;
    property OnChange: TNotifyEvent;
  published
    property MaxHeight: TConstraintSize;
    property MaxWidth: TConstraintSize;
    property MinHeight: TConstraintSize;
    property MinWidth: TConstraintSize;
  end;

  TMargins = class(TPersistent)
  public
    constructor Create(Control: TControl); virtual;
    procedure SetBounds(ALeft, ATop, ARight, ABottom: Integer);
    procedure SetControlBounds(ALeft, ATop, AWidth, AHeight: Integer; Aligning: Boolean = False); overload;
    procedure SetControlBounds(const ARect: TRect; Aligning: Boolean = False); overload;
    property ControlLeft: Integer;
    property ControlTop: Integer;
    property ControlWidth: Integer;
    property ControlHeight: Integer;
    property ExplicitLeft: Integer;
    property ExplicitTop: Integer;
    property ExplicitWidth: Integer;
    property ExplicitHeight: Integer;
    property OnChange: TNotifyEvent;
  published
    property Left: TMarginSize;
    property Top: TMarginSize;
    property Right: TMarginSize;
    property Bottom: TMarginSize;
  end;

  TPadding = class(TMargins);

  TCustomTouchManager = class(TPersistent)
  public
    property InteractiveGestures: TInteractiveGestures;
    property InteractiveGestureOptions: TInteractiveGestureOptions;
    property ParentTabletOptions: Boolean;
  end;

  TTouchManager = class(TCustomTouchManager);

  TCustomHint = class(TComponent)
  public
    procedure HideHint; overload;
    procedure ShowHint; overload;
    procedure HideHint(Control: TControl); overload;
    procedure ShowHint(Control: TControl); overload;
    procedure ShowHint(Point: TPoint); overload;
    procedure ShowHint(Rect: TRect); overload;
    property Title: string;
    property Description: string;
    property ImageIndex: TImageIndex;
    property ShowingHint: Boolean;
    property Images: TCustomImageList;
    property Delay: Cardinal;
    property HideAfter: Integer;
  end;

  TBalloonHint = class(TCustomHint);
  TMouseEvent = procedure(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer) of object;
  TMouseMoveEvent = procedure(Sender: TObject; Shift: TShiftState; X, Y: Integer) of object;
  TMouseActivateEvent = procedure(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer;
    HitTest: Integer; var MouseActivate: TMouseActivate) of object;
  TKeyEvent = procedure(Sender: TObject; var Key: Word; Shift: TShiftState) of object;
  TKeyPressEvent = procedure(Sender: TObject; var Key: Char) of object;
  TDragOverEvent = procedure(Sender, Source: TObject; X, Y: Integer; State: TDragState; var Accept: Boolean) of object;
  TDragDropEvent = procedure(Sender, Source: TObject; X, Y: Integer) of object;
  TStartDragEvent = procedure(Sender: TObject; var DragObject: TDragObject) of object;
  TEndDragEvent = procedure(Sender, Target: TObject; X, Y: Integer) of object;
  TDockDropEvent = procedure(Sender: TObject; Source: TDragDockObject; X, Y: Integer) of object;
  TDockOverEvent = procedure(Sender: TObject; Source: TDragDockObject; X, Y: Integer; State: TDragState;
    var Accept: Boolean) of object;
  TUnDockEvent = procedure(Sender: TObject; Client: TControl; NewTarget: TWinControl; var Allow: Boolean) of object;
  TStartDockEvent = procedure(Sender: TObject; var DragObject: TDragDockObject) of object;
  TGetSiteInfoEvent = procedure(Sender: TObject; DockClient: TControl; var InfluenceRect: TRect; MousePos: TPoint;
    var CanDock: Boolean) of object;
  TCanResizeEvent = procedure(Sender: TObject; var NewWidth, NewHeight: Integer; var Resize: Boolean) of object;
  TConstrainedResizeEvent = procedure(Sender: TObject; var MinWidth, MinHeight, MaxWidth, MaxHeight: Integer) of object;
  TMouseWheelEvent = procedure(Sender: TObject; Shift: TShiftState; WheelDelta: Integer; MousePos: TPoint;
    var Handled: Boolean) of object;
  TMouseWheelUpDownEvent = procedure(Sender: TObject; Shift: TShiftState; MousePos: TPoint;
    var Handled: Boolean) of object;
  TContextPopupEvent = procedure(Sender: TObject; MousePos: TPoint; var Handled: Boolean) of object;
  TGestureEvent = procedure(Sender: TObject; const EventInfo: TGestureEventInfo; var Handled: Boolean) of object;
  TAlignInsertBeforeEvent = function(Sender: TWinControl; C1, C2: TControl): Boolean of object;
  TAlignPositionEvent = procedure(Sender: TWinControl; Control: TControl; var NewLeft, NewTop, NewWidth,
    NewHeight: Integer; var AlignRect: TRect; AlignInfo: TAlignInfo) of object;

  TControl = class(TComponent)
  protected
    FAnchorMove: Boolean;
    FAnchorRules, FOriginalParentSize: TPoint;
    FCurrentPPI, FExplicitLeft, FExplicitTop, FExplicitWidth, FExplicitHeight: Integer;
    FScaleFactor: Single;
    procedure ActionChange(Sender: TObject; CheckDefaults: Boolean); dynamic;
    procedure AdjustSize; dynamic;
    procedure BeginAutoDrag; dynamic;
    procedure Click; dynamic;
    procedure DblClick; dynamic;
    procedure DragCanceled; dynamic;
    procedure RequestAlign; dynamic;
    procedure Resize; dynamic;
    procedure VisibleChanging; dynamic;
    procedure AssignTo(Dest: TPersistent); override;
    function CanResize(var NewWidth, NewHeight: Integer): Boolean; virtual;
    function CanAutoSize(var NewWidth, NewHeight: Integer): Boolean; virtual;
    procedure Changed;
    procedure UpdateExplicitBounds;
    procedure ChangeScale(M, D: Integer); overload; dynamic;
    procedure ChangeScale(M, D: Integer; isDpiChange: Boolean); overload; dynamic;
    procedure ConstrainedResize(var MinWidth, MinHeight, MaxWidth, MaxHeight: Integer); virtual;
    function CalcCursorPos: TPoint;
    function DesignWndProc(var Message: TMessage): Boolean; dynamic;
    procedure DefaultDockImage(DragDockObject: TDragDockObject; Erase: Boolean); dynamic;
    procedure DefineProperties(Filer: TFiler); override;
    procedure DockTrackNoTarget(Source: TDragDockObject; X, Y: Integer); dynamic;
    procedure DoContextPopup(MousePos: TPoint; var Handled: Boolean); dynamic;
    procedure DoEndDock(Target: TObject; X, Y: Integer); dynamic;
    procedure DoEndDrag(Target: TObject; X, Y: Integer); dynamic;
    procedure DoDock(NewDockSite: TWinControl; var ARect: TRect); dynamic;
    procedure DoStartDock(var DragObject: TDragObject); dynamic;
    procedure DoStartDrag(var DragObject: TDragObject); dynamic;
    procedure DoGesture(const EventInfo: TGestureEventInfo; var Handled: Boolean); virtual;
    procedure DoGetGestureOptions(var Gestures: TInteractiveGestures; var Options: TInteractiveGestureOptions); virtual;
    function DoMouseWheel(Shift: TShiftState; WheelDelta: Integer; MousePos: TPoint): Boolean; dynamic;
    function DoMouseWheelDown(Shift: TShiftState; MousePos: TPoint): Boolean; dynamic;
    function DoMouseWheelUp(Shift: TShiftState; MousePos: TPoint): Boolean; dynamic;
    procedure DragOver(Source: TObject; X, Y: Integer; State: TDragState; var Accept: Boolean); dynamic;
    procedure DrawDragDockImage(DragDockObject: TDragDockObject); dynamic;
    procedure EraseDragDockImage(DragDockObject: TDragDockObject); dynamic;
    procedure PositionDockRect(DragDockObject: TDragDockObject); dynamic;
    function GetAction: TBasicAction; virtual;
    function GetActionLinkClass: TControlActionLinkClass; dynamic;
    function GetClientOrigin: TPoint; virtual;
    function GetClientRect: TRect; virtual;
    function GetDeviceContext(var WindowHandle: HWND): HDC; virtual;
    function GetDockEdge(MousePos: TPoint): TAlign; dynamic;
    function GetDragImages: TDragImageList; virtual;
    function GetEnabled: Boolean; virtual;
    function GetFloating: Boolean; virtual;
    function GetFloatingDockSiteClass: TWinControlClass; virtual;
    function GetPalette: HPALETTE; dynamic;
    function GetPopupMenu: TPopupMenu; dynamic;
    function GetDesignDpi: Integer; virtual;
    function GetCurrentPPI: Integer; virtual;
    function GetParentCurrentDpi: Integer; virtual;
    function DefaultScalingFlags: TScalingFlags; virtual;
    procedure Loaded; override;
    function MouseActivate(Button: TMouseButton; Shift: TShiftState; X, Y: Integer; HitTest: Integer): TMouseActivate;
      dynamic;
    procedure MouseDown(Button: TMouseButton; Shift: TShiftState; X, Y: Integer); dynamic;
    procedure MouseUp(Button: TMouseButton; Shift: TShiftState; X, Y: Integer); dynamic;
    procedure MouseMove(Shift: TShiftState; X, Y: Integer); dynamic;
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
    function PaletteChanged(Foreground: Boolean): Boolean; dynamic;
    procedure ReadState(Reader: TReader); override;
    procedure ScaleConstraints(M, D: Integer); virtual;
    procedure ScaleMargins(M, D: Integer); virtual;
    procedure SendCancelMode(Sender: TControl);
    procedure SendDockNotification(Msg: Cardinal; WParam, LParam: THandle);
    procedure SetAutoSize(Value: Boolean); virtual;
    procedure SetEnabled(Value: Boolean); virtual;
    procedure SetParentBiDiMode(Value: Boolean); virtual;
    procedure SetDragMode(Value: TDragMode); virtual;
    procedure SetName(const Value: TComponentName); override;
    procedure SetParent(AParent: TWinControl); virtual;
    procedure SetBiDiMode(Value: TBiDiMode); virtual;
    procedure SetStyleElements(const Value: TStyleElements); virtual;
    procedure SetZOrder(TopMost: Boolean); dynamic;
    procedure UpdateBoundsRect(const R: TRect);
    procedure UpdateStyleElements; virtual;
    procedure WndProc(var Message: TMessage); virtual;
    property ActionLink: TControlActionLink;
    property AutoSize: Boolean;
    property DesktopFont: Boolean;
    property IsControl: Boolean;
    property MouseCapture: Boolean;
    property ParentBiDiMode: Boolean;
    property ParentColor: Boolean;
    property ParentFont: Boolean;
    property ParentShowHint: Boolean;
    property Caption: TCaption;
    property Text: TCaption;
    property Color: TColor;
    property DragKind: TDragKind;
    property DragCursor: TCursor;
    property DragMode: TDragMode;
    property Font: TFont;
    property PopupMenu: TPopupMenu;
    property ScalingFlags: TScalingFlags;
    property WheelAccumulator: Integer;
    property WindowText: PChar;
    property OnCanResize: TCanResizeEvent;
    property OnClick: TNotifyEvent;
    property OnDblClick: TNotifyEvent;
    property OnMouseEnter: TNotifyEvent;
    property OnMouseLeave: TNotifyEvent;
    property OnResize: TNotifyEvent;
    property OnConstrainedResize: TConstrainedResizeEvent;
    property OnContextPopup: TContextPopupEvent;
    property OnDragDrop: TDragDropEvent;
    property OnDragOver: TDragOverEvent;
    property OnEndDock: TEndDragEvent;
    property OnEndDrag: TEndDragEvent;
    property OnMouseActivate: TMouseActivateEvent;
    property OnMouseDown: TMouseEvent;
    property OnMouseUp: TMouseEvent;
    property OnMouseMove: TMouseMoveEvent;
    property OnMouseWheel: TMouseWheelEvent;
    property OnMouseWheelDown: TMouseWheelUpDownEvent;
    property OnMouseWheelUp: TMouseWheelUpDownEvent;
    property OnStartDock: TStartDockEvent;
    property OnStartDrag: TStartDragEvent;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure BeginDrag(Immediate: Boolean; Threshold: Integer = -1);
    procedure BringToFront;
    procedure SendToBack;
    procedure Hide;
    procedure Show;
    procedure Refresh;
    function ClientToScreen(const Point: TPoint): TPoint; overload;
    function ScreenToClient(const Point: TPoint): TPoint; overload;
    function ClientToScreen(const Rect: TRect): TRect; overload;
    function ScreenToClient(const Rect: TRect): TRect; overload;
    function ClientToParent(const Point: TPoint; AParent: TWinControl = nil): TPoint;
    function ParentToClient(const Point: TPoint; AParent: TWinControl = nil): TPoint;
    procedure Dock(NewDockSite: TWinControl; ARect: TRect); dynamic;
    procedure DefaultHandler(var Message); override;
    function Dragging: Boolean;
    function IsRightToLeft: Boolean;
    function UseRightToLeftReading: Boolean;
    function UseRightToLeftScrollBar: Boolean;
    function IsCustomStyleActive: Boolean;
    function IsLightStyleColor(Color: TColor): Boolean;
    procedure DragDrop(Source: TObject; X, Y: Integer); dynamic;
    function DrawTextBiDiModeFlags(Flags: Longint): Longint;
    function DrawTextBiDiModeFlagsReadingOnly: Longint;
    procedure EndDrag(Drop: Boolean);
    function GetControlsAlignment: TAlignment; dynamic;
    function GetParentComponent: TComponent; override;
    procedure SetParentComponent(Value: TComponent); override;
    function GetStyleName: string; virtual;
    function GetSystemMetrics(nIndex: Integer): Integer; virtual;
    function GetTextBuf(Buffer: PChar; BufSize: Integer): Integer;
    function GetTextLen: Integer;
    function HasParent: Boolean; override;
    procedure InitiateAction; virtual;
    procedure Invalidate; virtual;
    procedure Repaint; virtual;
    procedure Update; virtual;
    procedure MouseWheelHandler(var Message: TMessage); dynamic;
    function ManualDock(NewDockSite: TWinControl; DropControl: TControl = nil; ControlSide: TAlign = alNone): Boolean;
    function ManualFloat(ScreenPos: TRect): Boolean;
    function Perform(Msg: Cardinal; WParam: WPARAM; LParam: LPARAM): LRESULT; overload;
    function Perform(Msg: Cardinal; WParam: WPARAM; LParam: PChar): LRESULT; overload;
    function Perform(Msg: Cardinal; WParam: WPARAM; var LParam: TRect): LRESULT; overload;
    function ReplaceDockedControl(Control: TControl; NewDockSite: TWinControl; DropControl: TControl;
      ControlSide: TAlign): Boolean;
    procedure ScaleForPPI(NewPPI: Integer); virtual;
    function ScaleValue(const Value: Integer): Integer; overload;
    function ScaleValue(const Value: Double): Double; overload;
    function ScaleValue(const Value: TPoint): TPoint; overload;
    function ScaleValue(const Value: TRect): TRect; overload;
    function ScaleValue(const Value: TSize): TSize; overload;
    procedure SetBounds(ALeft, ATop, AWidth, AHeight: Integer); virtual;
    procedure SetDesignVisible(Value: Boolean); dynamic;
    procedure SetTextBuf(Buffer: PChar);
    function UseRightToLeftAlignment: Boolean; dynamic;
    property Action: TBasicAction;
    property Align: TAlign;
    property Anchors: TAnchors;
    property BiDiMode: TBiDiMode;
    property BoundsRect: TRect;
    property ClientRect: TRect;
    property ClientHeight: Integer;
    property ClientWidth: Integer;
    property CurrentPPI: Integer;
    property PixelsPerInch: Integer;
    property ExplicitLeft: Integer;
    property ExplicitTop: Integer;
    property ExplicitWidth: Integer;
    property ExplicitHeight: Integer;
    property LRDockWidth: Integer;
    property TBDockHeight: Integer;
    property UndockHeight: Integer;
    property UndockWidth: Integer;
    property ClientOrigin: TPoint;
    property Constraints: TSizeConstraints;
    property ControlState: TControlState;
    property ControlStyle: TControlStyle;
    property DockOrientation: TDockOrientation;
    property Enabled: Boolean;
    property Floating: Boolean;
    property ShowHint: Boolean;
    property Visible: Boolean;
    property FloatingDockSiteClass: TWinControlClass;
    property HostDockSite: TWinControl;
    property Parent: TWinControl;
    property ScaleFactor: Single;
    property StyleElements: TStyleElements;
    property StyleName: string;
    property Touch: TTouchManager;
    property WindowProc: TWndMethod;
    property OnGesture: TGestureEvent;
  published
    property AlignWithMargins: Boolean;
    property ParentCustomHint: Boolean;
    property Left: Integer;
    property Top: Integer;
    property Width: Integer;
    property Height: Integer;
    property Cursor: TCursor;
    property Hint: string;
    property HelpKeyword: string;
    property HelpType: THelpType;
    property HelpContext: THelpContext;
    property Margins: TMargins;
    property CustomHint: TCustomHint;
  end;

  IDockManager = interface(IInterface)
    procedure BeginUpdate;
    procedure EndUpdate;
    procedure GetControlBounds(Control: TControl; out CtlBounds: TRect);
    procedure InsertControl(Control: TControl; InsertAt: TAlign; DropCtl: TControl);
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
    procedure PaintSite(DC: HDC);
    procedure PositionDockRect(Client, DropCtl: TControl; DropAlign: TAlign; var DockRect: TRect);
    procedure RemoveControl(Control: TControl);
    procedure SetReplacingControl(Control: TControl);
    procedure ResetBounds(Force: Boolean);
  end;

  TWinControl = class(TControl)
  protected
    FDoubleBuffered, FInImeComposition: Boolean;
    procedure ActionChange(Sender: TObject; CheckDefaults: Boolean); override;
    procedure AddBiDiModeExStyle(var ExStyle: DWORD);
    procedure AssignTo(Dest: TPersistent); override;
    procedure AdjustClientRect(var Rect: TRect); virtual;
    procedure AdjustSize; override;
    procedure AlignControls(AControl: TControl; var Rect: TRect); virtual;
    function CanAutoSize(var NewWidth, NewHeight: Integer): Boolean; override;
    function CanResize(var NewWidth, NewHeight: Integer): Boolean; override;
    procedure ChangeScale(M, D: Integer; isDpiChange: Boolean); overload; override;
    procedure ConstrainedResize(var MinWidth, MinHeight, MaxWidth, MaxHeight: Integer); override;
    procedure ControlsAligned; dynamic;
    procedure DoEnter; dynamic;
    procedure DoExit; dynamic;
    procedure DoFlipChildren; dynamic;
    function CreateDockManager: IDockManager; dynamic;
    procedure CreateHandle; virtual;
    procedure CreateWnd; virtual;
    procedure DestroyHandle; virtual;
    procedure DestroyWindowHandle; virtual;
    procedure DestroyWnd; virtual;
    procedure CreateParams(var Params: TCreateParams); virtual;
    procedure CreateSubClass(var Params: TCreateParams; ControlClassName: PChar);
    procedure CreateWindowHandle(const Params: TCreateParams); virtual;
    function CustomAlignInsertBefore(C1, C2: TControl): Boolean; virtual;
    procedure CustomAlignPosition(Control: TControl; var NewLeft, NewTop, NewWidth, NewHeight: Integer;
      var AlignRect: TRect; AlignInfo: TAlignInfo); virtual;
    procedure DefineProperties(Filer: TFiler); override;
    procedure DoAddDockClient(Client: TControl; const ARect: TRect); dynamic;
    procedure DockOver(Source: TDragDockObject; X, Y: Integer; State: TDragState; var Accept: Boolean); dynamic;
    procedure DoDockOver(Source: TDragDockObject; X, Y: Integer; State: TDragState; var Accept: Boolean); dynamic;
    function DoKeyDown(var Message: TWMKey): Boolean;
    function DoKeyPress(var Message: TWMKey): Boolean;
    function DoKeyUp(var Message: TWMKey): Boolean;
    procedure DoRemoveDockClient(Client: TControl); dynamic;
    function DoUnDock(NewTarget: TWinControl; Client: TControl): Boolean; dynamic;
    function FindNextControl(CurControl: TWinControl; GoForward, CheckTabStop, CheckParent: Boolean): TWinControl;
    procedure FixupTabList;
    procedure RecreateWnd;
    procedure ResetIme;
    procedure SetIme;
    procedure SelectFirst;
    procedure UpdateBounds;
    function GetActionLinkClass: TControlActionLinkClass; override;
    function GetClientOrigin: TPoint; override;
    function GetClientRect: TRect; override;
    function GetControlExtents: TRect; virtual;
    function GetDeviceContext(var WindowHandle: HWND): HDC; override;
    function GetParentHandle: HWND;
    function GetTopParentHandle: HWND;
    procedure GetSiteInfo(Client: TControl; var InfluenceRect: TRect; MousePos: TPoint; var CanDock: Boolean); dynamic;
    function IsControlMouseMsg(var Message: TWMMouse): Boolean;
    procedure KeyDown(var Key: Word; Shift: TShiftState); dynamic;
    procedure KeyUp(var Key: Word; Shift: TShiftState); dynamic;
    procedure KeyPress(var Key: Char); dynamic;
    procedure MainWndProc(var Message: TMessage);
    procedure NotifyControls(Msg: Word);
    procedure PaintControls(DC: HDC; First: TControl);
    procedure PaintHandler(var Message: TWMPaint);
    procedure PaintWindow(DC: HDC); virtual;
    function PaletteChanged(Foreground: Boolean): Boolean; override;
    procedure ReadState(Reader: TReader); override;
    procedure ReloadDockedControl(const AControlName: string; var AControl: TControl); dynamic;
    procedure RemoveFocus(Removing: Boolean);
    function ResetImeComposition(Action: DWORD): Boolean;
    procedure ScaleControls(M, D: Integer);
    procedure ScaleControlsForDpi(NewPPI: Integer); virtual;
    procedure SelectNext(CurControl: TWinControl; GoForward, CheckTabStop: Boolean);
    procedure SetChildOrder(Child: TComponent; Order: Integer); override;
    function SetImeCompositionWindow(Font: TFont; XPos, YPos: Integer): Boolean;
    procedure SetParent(AParent: TWinControl); override;
    procedure SetParentBackground(Value: Boolean); virtual;
    procedure SetParentDoubleBuffered(Value: Boolean); virtual;
    procedure SetZOrder(TopMost: Boolean); override;
    procedure ShowControl(AControl: TControl); virtual;
    procedure UpdateRecreatingFlag(Recreating: Boolean);
    procedure UpdateStyleElements; override;
    procedure UpdateUIState(CharCode: Word);
    procedure WndProc(var Message: TMessage); override;
    property BevelEdges: TBevelEdges;
    property BevelInner: TBevelCut;
    property BevelOuter: TBevelCut;
    property BevelKind: TBevelKind;
    property BevelWidth: TBevelWidth;
    property BorderWidth: TBorderWidth;
    property Ctl3D: Boolean;
    property ParentBackground: Boolean;
    property ParentCtl3D: Boolean;
    property DefWndProc: Pointer;
    property ImeMode: TImeMode;
    property ImeName: TImeName;
    property WindowHandle: HWND;
    property OnAlignInsertBefore: TAlignInsertBeforeEvent;
    property OnAlignPosition: TAlignPositionEvent;
    property OnDockDrop: TDockDropEvent;
    property OnDockOver: TDockOverEvent;
    property OnEnter: TNotifyEvent;
    property OnExit: TNotifyEvent;
    property OnGetSiteInfo: TGetSiteInfoEvent;
    property OnKeyDown: TKeyEvent;
    property OnKeyUp: TKeyEvent;
    property OnKeyPress: TKeyPressEvent;
    property OnUnDock: TUnDockEvent;
  public
    constructor Create(AOwner: TComponent); override;
    constructor CreateParented(ParentWindow: HWND);
    class function CreateParentedControl(ParentWindow: HWND): TWinControl;
    destructor Destroy; override;
    procedure Invalidate; override;
    procedure Repaint; override;
    procedure Update; override;
    procedure Broadcast(var Message);
    function CanFocus: Boolean; dynamic;
    function Focused: Boolean; dynamic;
    function ContainsControl(Control: TControl): Boolean;
    function ControlAtPos(const Pos: TPoint; AllowDisabled: Boolean; AllowWinControls: Boolean = False;
      AllLevels: Boolean = False): TControl;
    procedure DefaultHandler(var Message); override;
    procedure DisableAlign;
    procedure EnableAlign;
    procedure HandleNeeded;
    procedure Realign;
    procedure UpdateControlState;
    procedure LockDrawing;
    procedure UnlockDrawing;
    procedure DockDrop(Source: TDragDockObject; X, Y: Integer); dynamic;
    function FindChildControl(const ControlName: string): TControl;
    procedure FlipChildren(AllLevels: Boolean); dynamic;
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); override;
    procedure GetTabControlList(List: TList); dynamic;
    procedure GetTabOrderList(List: TList); dynamic;
    function HandleAllocated: Boolean;
    procedure InsertControl(AControl: TControl);
    procedure RemoveControl(AControl: TControl);
    procedure PaintTo(DC: HDC; X, Y: Integer); overload;
    procedure PaintTo(Canvas: TCanvas; X, Y: Integer); overload;
    function PreProcessMessage(var Msg: TMsg): Boolean; dynamic;
    procedure ScaleBy(M, D: Integer);
    procedure ScaleForPPI(NewPPI: Integer); override;
    procedure ScrollBy(DeltaX, DeltaY: Integer);
    procedure SetBounds(ALeft, ATop, AWidth, AHeight: Integer); override;
    procedure SetFocus; virtual;
    property AlignDisabled: Boolean;
    property DockSite: Boolean;
    property DoubleBuffered: Boolean;
    property IsDrawingLocked: Boolean;
    property MouseInClient: Boolean;
    property ParentDoubleBuffered: Boolean;
    property Showing: Boolean;
    property TabStop: Boolean;
    property UseDockManager: Boolean;
    property Brush: TBrush;
    property ControlCount: Integer;
    property DockClientCount: Integer;
    property VisibleDockClientCount: Integer;
    property Controls[Index: Integer]: TControl;
    property DockClients[Index: Integer]: TControl;
    property DockManager: IDockManager;
    property Handle: HWND;
    property ParentWindow: HWND;
    property Padding: TPadding;
    property TabOrder: TTabOrder;
  end;

  TGraphicControl = class(TControl)
  protected
    procedure Paint; virtual;
    property Canvas: TCanvas;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
  end;

  TCustomControl = class(TWinControl)
  protected
    procedure Paint; virtual;
    procedure PaintWindow(DC: HDC); override;
    property Canvas: TCanvas;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
  end;

  TCustomTransparentControl = class(TCustomControl);

  THintWindow = class(TCustomControl)
  protected
    procedure CreateParams(var Params: TCreateParams); override;
    procedure NCPaint(DC: HDC); virtual;
    procedure Paint; override;
  public
    property BiDiMode; property Canvas; property Caption; property Color; property Font;
    constructor Create(AOwner: TComponent); override;
    procedure ActivateHint(Rect: TRect; const AHint: string); virtual;
    procedure ActivateHintData(Rect: TRect; const AHint: string; AData: Pointer); virtual;
    function CalcHintRect(MaxWidth: Integer; const AHint: string; AData: Pointer): TRect; virtual;
    function IsHintMsg(var Msg: TMsg): Boolean; virtual;
    function ShouldHideHint: Boolean; virtual;
    procedure ReleaseHandle;
  end;

  TDragImageList = class(TCustomImageList)
  public
    function BeginDrag(Window: HWND; X, Y: Integer): Boolean;
    function DragLock(Window: HWND; X, Y: Integer): Boolean;
    function DragMove(X, Y: Integer): Boolean;
    procedure DragUnlock;
    procedure HideDragImage;
    procedure ShowDragImage;
    function EndDrag: Boolean;
    function SetDragImage(Index, HotSpotX, HotSpotY: Integer): Boolean;
    property DragCursor: TCursor;
    property DragHotspot: TPoint;
    property Dragging: Boolean;
  end;

  TImageList = class(TDragImageList);

  TCustomListControl = class(TWinControl)
  protected
    function GetCount: Integer; virtual; abstract;
    function GetItemIndex: Integer; virtual; abstract;
    procedure SetItemIndex(const Value: Integer); virtual; abstract;
  public
    procedure AddItem(Item: string; AObject: TObject); virtual; abstract;
    procedure Clear; virtual; abstract;
    procedure ClearSelection; virtual; abstract;
    procedure DeleteSelected; virtual; abstract;
    procedure SelectAll; virtual; abstract;
    procedure CopySelection(Destination: TCustomListControl); virtual; abstract;
    procedure MoveSelection(Destination: TCustomListControl); virtual;
    property ItemIndex: Integer;
  end;

  TCustomMultiSelectListControl = class(TCustomListControl)
  protected
    FMultiSelect: Boolean;
    function GetSelCount: Integer; virtual; abstract;
    procedure SetMultiSelect(Value: Boolean); virtual; abstract;
  public
    property MultiSelect: Boolean;
    property SelCount: Integer;
  end;

  TMouse = class
  public
    property Capture: HWND;
    property CursorPos: TPoint;
    property DragImmediate: Boolean;
    property IsDragging: Boolean;
    property IsPanning: Boolean;
    property MousePresent: Boolean;
    property WheelPresent: Boolean;
    property DragThreshold: Integer;
    property WheelScrollLines: Integer;
    property RegWheelMessage: UINT;
  end;

const
  AnchorAlign: array[TAlign] of TAnchors = ([akLeft, akTop], [akLeft, akTop, akRight], [akLeft, akRight, akBottom],
    [akLeft, akTop, akBottom], [akRight, akTop, akBottom], [akLeft, akTop, akRight, akBottom], [akLeft, akTop]);

var
  Mouse: TMouse;
  NewStyleControls: Boolean;
  CreationControl: TWinControl;

function IsDragObject(Sender: TObject): Boolean;
function FindControl(Handle: HWND): TWinControl;
function FindVCLWindow(const Pos: TPoint): TWinControl;
function FindDragTarget(const Pos: TPoint; AllowDisabled: Boolean): TControl;
function GetCaptureControl: TControl;
procedure SetCaptureControl(Control: TControl);
procedure CancelDrag;
function CursorToString(Cursor: TCursor): string;
function StringToCursor(const S: string): TCursor;
procedure GetCursorValues(Proc: TGetStrProc);
function CursorToIdent(Cursor: Longint; var Ident: string): Boolean;
function IdentToCursor(const Ident: string; var Cursor: Longint): Boolean;
function GetShortHint(const Hint: string): string;
function GetLongHint(const Hint: string): string;
procedure ChangeBiDiModeAlignment(var Alignment: TAlignment);
function SendAppMessage(Msg: Cardinal; WParam: WPARAM; LParam: LPARAM): LRESULT;
procedure MoveWindowOrg(DC: HDC; DX, DY: Integer);
procedure PerformEraseBackground(Control: TControl; DC: HDC);
procedure SetImeMode(hWnd: HWND; Mode: TImeMode);
function IsPositiveResult(const AModalResult: TModalResult): Boolean;
function IsNegativeResult(const AModalResult: TModalResult): Boolean;
function IsAbortResult(const AModalResult: TModalResult): Boolean;
function IsAnAllResult(const AModalResult: TModalResult): Boolean;
function StripAllFromResult(const AModalResult: TModalResult): TModalResult;

implementation

end.
