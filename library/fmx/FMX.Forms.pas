// Partial declarations of FMX.Forms, written for pasgraph: names and signatures only.
unit FMX.Forms;

interface

uses
  System.SysUtils, System.Classes, System.Types, System.UITypes, FMX.Types, FMX.Graphics, FMX.Controls;

{$SCOPEDENUMS ON}

type
  TCommonCustomForm = class;
  TFmxFormBorderStyle = (None, Single, Sizeable, ToolWindow, SizeToolWin);
  TFormPosition = (Designed, Default, DefaultPosOnly, DefaultSizeOnly, ScreenCenter, DesktopCenter, MainFormCenter,
    OwnerFormCenter);
  TFmxFormState = (Recreating, Modal, Released, InDesigner, WasNotShown, Showing, UpdateBorder, Activation, Closing,
    Engaged);
  TFmxFormStates = set of TFmxFormState;
  TCloseEvent = procedure(Sender: TObject; var Action: TCloseAction) of object;
  TCloseQueryEvent = procedure(Sender: TObject; var CanClose: Boolean) of object;
  TExceptionEvent = procedure(Sender: TObject; E: Exception) of object;
  TIdleEvent = procedure(Sender: TObject; var Done: Boolean) of object;

  TApplication = class(TComponent)
  public
    procedure CreateForm(const InstanceClass: TComponentClass; var Reference);
    procedure HandleException(Sender: TObject);
    function HandleMessage: Boolean;
    procedure Initialize;
    procedure ProcessMessages;
    procedure RealCreateForms;
    procedure Run;
    function Terminate: Boolean;
    procedure ShowException(E: Exception);
    property DefaultTitle: string;
    property Hint: string;
    property Title: string;
    property MainForm: TCommonCustomForm;
    property ShowHint: Boolean;
    property Terminated: Boolean;
    property OnException: TExceptionEvent;
    property OnHint: TNotifyEvent;
    property OnIdle: TIdleEvent;
  end;

  TCommonCustomForm = class(TFmxObject)
  protected
    procedure CreateHandle; virtual;
    procedure DestroyHandle; virtual;
    procedure DoHide; virtual;
    procedure DoShow; virtual;
    procedure Realign; virtual;
    procedure Resize; virtual;
    procedure DoClose(var CloseAction: TCloseAction); virtual;
    procedure Loaded; override;
  public
    constructor Create(AOwner: TComponent); override;
    constructor CreateNew(AOwner: TComponent; Dummy: NativeInt = 0); virtual;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    procedure Activate;
    procedure Deactivate;
    procedure Hide;
    procedure Invalidate;
    procedure Show;
    procedure BeginUpdate; virtual;
    procedure EndUpdate; virtual;
    function ClientToScreen(const Point: TPointF): TPointF;
    function ScreenToClient(const Point: TPointF): TPointF;
    function Close: TCloseAction;
    function CloseQuery: Boolean; virtual;
    procedure KeyDown(var Key: Word; var KeyChar: WideChar; Shift: TShiftState); virtual;
    procedure KeyUp(var Key: Word; var KeyChar: WideChar; Shift: TShiftState); virtual;
    procedure MouseDown(Button: TMouseButton; Shift: TShiftState; X, Y: Single); virtual;
    procedure MouseUp(Button: TMouseButton; Shift: TShiftState; X, Y: Single); virtual;
    procedure MouseMove(Shift: TShiftState; X, Y: Single); virtual;
    procedure SetBounds(ALeft, ATop, AWidth, AHeight: Integer); overload; virtual;
    procedure SetBounds(const ARect: TRect); overload;
    function ShowModal: TModalResult; overload;
    procedure ShowModal(const ResultProc: TProc<TModalResult>); overload;
    procedure StartWindowDrag; virtual;
    procedure StartWindowResize; virtual;
    property Active: Boolean;
    property FullScreen: Boolean;
    property ShowFullScreenIcon: Boolean;
    property ShowHint: Boolean;
    property Transparency: Boolean;
    property Visible: Boolean;
    property ActiveControl: TControl;
    property BiDiMode: TBiDiMode;
    property BorderIcons: TBorderIcons;
    property BorderStyle: TFmxFormBorderStyle;
    property Bounds: TRect;
    property Caption: string;
    property ClientHeight: Integer;
    property ClientWidth: Integer;
    property Height: Integer;
    property Left: Integer;
    property Top: Integer;
    property Width: Integer;
    property ClientRect: TRectF;
    property Cursor: TCursor;
    property Captured: IControl;
    property Focused: IControl;
    property Hovered: IControl;
    property FormState: TFmxFormStates;
    property FormStyle: TFormStyle;
    property ModalResult: TModalResult;
    property Padding: TBounds;
    property Position: TFormPosition;
    property StyleBook: TStyleBook;
    property WindowState: TWindowState;
    property OnActivate: TNotifyEvent;
    property OnCreate: TNotifyEvent;
    property OnDeactivate: TNotifyEvent;
    property OnDestroy: TNotifyEvent;
    property OnFocusChanged: TNotifyEvent;
    property OnHide: TNotifyEvent;
    property OnResize: TNotifyEvent;
    property OnSaveState: TNotifyEvent;
    property OnShow: TNotifyEvent;
    property OnClose: TCloseEvent;
    property OnCloseQuery: TCloseQueryEvent;
    property OnGesture: TGestureEvent;
    property OnKeyDown: TKeyEvent;
    property OnKeyUp: TKeyEvent;
    property OnMouseDown: TMouseEvent;
    property OnMouseUp: TMouseEvent;
    property OnMouseMove: TMouseMoveEvent;
    property OnMouseWheel: TMouseWheelEvent;
    property OnTap: TTapEvent;
    property OnVirtualKeyboardHidden: TVirtualKeyboardEvent;
    property OnVirtualKeyboardShown: TVirtualKeyboardEvent;
  end;

  TCustomForm = class(TCommonCustomForm)
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure PaintTo(const Canvas: TCanvas);
    property Canvas: TCanvas;
    property Fill: TBrush;
    property Quality: TCanvasQuality;
    property StyleLookup: string;
    property OnPaint: TOnPaintEvent;
  end;

  TForm = class(TCustomForm);

  TFrame = class(TControl)
  public
    constructor Create(AOwner: TComponent); override;
  published
    property RotationAngle; property RotationCenter; property Scale;
  end;

  TScreen = class(TComponent)
  public
    function MousePos: TPointF;
    function Size: TSizeF;
    property ActiveForm: TCommonCustomForm;
    property DesktopRect: TRectF;
    property WorkAreaRect: TRectF;
    property DisplayCount: Integer;
    property FormCount: Integer;
    property FocusControl: IControl;
    property Forms[Index: Integer]: TCommonCustomForm;
    property Height: Single;
    property Width: Single;
  end;

var
  Application: TApplication;
  Screen: TScreen;

implementation

end.
