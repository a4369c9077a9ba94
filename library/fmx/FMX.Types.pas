// Partial declarations of FMX.Types, written for pasgraph: names and signatures only.
unit FMX.Types;

interface

uses
  System.SysUtils, System.Classes, System.Types, System.UITypes, System.Generics.Collections, System.Rtti;

{$SCOPEDENUMS ON}

type
  TFmxObject = class;
  TFmxObjectClass = class of TFmxObject;
  TAlignLayout = (None, Top, Left, Right, Bottom, MostTop, MostBottom, MostLeft, MostRight, Client, Contents, Center,
    VertCenter, HorzCenter, Horizontal, Vertical, Scale, Fit, FitLeft, FitRight);
  TTextAlign = (Center, Leading, Trailing);
  TTextTrimming = (None, Character, Word);
  TOrientation = (Horizontal, Vertical);
  TCorner = (TopLeft, TopRight, BottomLeft, BottomRight);
  TCorners = set of TCorner;
  TCornerType = (Round, Bevel, InnerRound, InnerLine);
  TSide = (Top, Left, Bottom, Right);
  TSides = set of TSide;
  TStyledSetting = (Family, Size, Style, FontColor, Other);
  TStyledSettings = set of TStyledSetting;
  TAnimationType = (&In, &Out, InOut);
  TInterpolationType = (Linear, Quadratic, Cubic, Quartic, Quintic, Sinusoidal, Exponential, Circular, Elastic, Back,
    Bounce);
  TVirtualKeyboardType = (Default, NumbersAndPunctuation, NumberPad, PhonePad, Alphabet, URL, NamePhonePad,
    EmailAddress, DecimalNumberPad);
  TReturnKeyType = (Default, Done, Go, Next, Search, Send);
  TDragOperation = (None, Move, Copy, Link);
  TFormStyle = (Normal, Popup, StayOnTop);
  TScreenOrientation = (Portrait, Landscape, InvertedPortrait, InvertedLandscape);
  TScreenOrientations = set of TScreenOrientation;
  TInteractiveGesture = (Zoom, Pan, Rotate, TwoFingerTap, PressAndTap, LongTap, DoubleTap);
  TInteractiveGestures = set of TInteractiveGesture;
  TInteractiveGestureFlag = (gfBegin, gfInertia, gfEnd);
  TInteractiveGestureFlags = set of TInteractiveGestureFlag;
  TPixelFormat = (None, RGB, RGBA, BGR, BGRA, RGBA16, BGR_565, BGRA4, BGR4, BGR5_A1, BGR5, BGR10_A2, RGB10_A2, L, LA,
    LA4, L16, A, R16F, RG16F, RGBA16F, R32F, RG32F, RGBA32F);
  TPlacement = (Bottom, Top, Left, Right, Center, BottomCenter, TopCenter, LeftCenter, RightCenter, &Absolute, Mouse,
    MouseCenter);

const
  AllCorners: TCorners = [TCorner.TopLeft, TCorner.TopRight, TCorner.BottomLeft, TCorner.BottomRight];
  AllSides: TSides = [TSide.Top, TSide.Left, TSide.Bottom, TSide.Right];
  sgiNoGesture = 0; sgiLeft = 1; sgiRight = 2; sgiUp = 3; sgiDown = 4;

type
  TGestureID = -65535..65535;

  TDragObject = record
    Source: TObject; Files: array of string;
  end;

  TGestureEventInfo = record
    GestureID: TGestureID; Location, InertiaVector, TapLocation: TPointF; Flags: TInteractiveGestureFlags;
    Angle: Double; Distance: Integer;
  end;

  TMouseEvent = procedure(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Single) of object;
  TMouseMoveEvent = procedure(Sender: TObject; Shift: TShiftState; X, Y: Single) of object;
  TMouseWheelEvent = procedure(Sender: TObject; Shift: TShiftState; WheelDelta: Integer;
    var Handled: Boolean) of object;
  TKeyEvent = procedure(Sender: TObject; var Key: Word; var KeyChar: WideChar; Shift: TShiftState) of object;
  TDragEnterEvent = procedure(Sender: TObject; const Data: TDragObject; const Point: TPointF) of object;
  TDragDropEvent = procedure(Sender: TObject; const Data: TDragObject; const Point: TPointF) of object;
  TDragOverEvent = procedure(Sender: TObject; const Data: TDragObject; const Point: TPointF;
    var Operation: TDragOperation) of object;
  TCanFocusEvent = procedure(Sender: TObject; var ACanFocus: Boolean) of object;
  TGestureEvent = procedure(Sender: TObject; const EventInfo: TGestureEventInfo; var Handled: Boolean) of object;
  TTapEvent = procedure(Sender: TObject; const Point: TPointF) of object;
  TVirtualKeyboardEvent = procedure(Sender: TObject; KeyboardVisible: Boolean; const Bounds: TRect) of object;

  TBounds = class(TPersistent)
  public
    constructor Create(const ADefaultValue: TRectF); virtual;
    function Empty: Boolean;
    function Height: Single;
    function Width: Single;
    function MarginRect(const R: TRectF): TRectF;
    function PaddingRect(const R: TRectF): TRectF;
    property DefaultValue: TRectF;
    property Rect: TRectF;
    property OnChange: TNotifyEvent;
  published
    property Bottom: Single;
    property Left: Single;
    property Right: Single;
    property Top: Single;
  end;

  TPosition = class(TPersistent)
  public
    constructor Create(const ADefaultValue: TPointF); virtual;
    function Empty: Boolean;
    procedure SetPointNoChange(const P: TPointF);
    property DefaultValue: TPointF;
    property Point: TPointF;
    property OnChange: TNotifyEvent;
  published
    property X: Single;
    property Y: Single;
  end;

  TControlSize = class(TPersistent)
  public
    property Size: TSizeF;
    property Height: Single;
    property Width: Single;
    property PlatformDefault: Boolean;
    property OnChange: TNotifyEvent;
  end;

  IFreeNotification = interface(IInterface)
    procedure FreeNotification(AObject: TObject);
  end;

  IControl = interface(IFreeNotification)
    function GetObject: TFmxObject;
    procedure Repaint;
    procedure SetFocus;
  end;

  TFmxChildrenList = TList<TFmxObject>;
  TFmxObjectSortCompare = reference to function(Left, Right: TFmxObject): Integer;

  TFmxObject = class(TComponent, IFreeNotification)
  protected
    procedure DoAddObject(const AObject: TFmxObject); virtual;
    procedure DoRemoveObject(const AObject: TFmxObject); virtual;
    procedure DoInsertObject(Index: Integer; const AObject: TFmxObject); virtual;
    procedure ChangeChildren; virtual;
    procedure ChangeOrder; virtual;
    procedure ChangeParent; virtual;
    procedure DoDeleteChildren; virtual;
    procedure ParentChanged; virtual;
    procedure ActionChange(Sender: TBasicAction; CheckDefaults: Boolean); virtual;
    procedure FreeNotification(AObject: TObject); virtual;
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
    procedure SetParent(const Value: TFmxObject); virtual;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure AddFreeNotify(const AObject: IFreeNotification);
    procedure RemoveFreeNotify(const AObject: IFreeNotification);
    procedure AddObject(const AObject: TFmxObject);
    procedure BringToFront; virtual;
    procedure SendToBack; virtual;
    procedure Release; virtual;
    function Clone(const AOwner: TComponent): TFmxObject;
    function ContainsObject(AObject: TFmxObject): Boolean; virtual;
    function IsChild(AObject: TFmxObject): Boolean; virtual;
    procedure DeleteChildren;
    procedure Exchange(const AObject1, AObject2: TFmxObject); virtual;
    function FindStyleResource(const AStyleLookup: string; const AClone: Boolean = False): TFmxObject; virtual;
    procedure InsertObject(Index: Integer; const AObject: TFmxObject);
    procedure RemoveObject(const AObject: TFmxObject); overload;
    procedure RemoveObject(Index: Integer); overload;
    procedure Sort(Compare: TFmxObjectSortCompare); virtual;
    property Action: TBasicAction;
    property Children: TFmxChildrenList;
    property ChildrenCount: Integer;
    property Index: Integer;
    property Data: TValue;
    property Parent: TFmxObject;
    property Stored: Boolean;
    property TagFloat: Single;
    property TagObject: TObject;
    property TagString: string;
  published
    property StyleName: string;
  end;

  TCustomPopupMenu = class(TFmxObject)
  public
    procedure Popup(X, Y: Single); virtual; abstract;
    property PopupComponent: TComponent;
  end;

  TTimer = class(TFmxObject)
  protected
    procedure DoOnTimer; virtual;
  published
    property Enabled: Boolean;
    property Interval: Cardinal;
    property OnTimer: TNotifyEvent;
  end;

  Log = class
  public
    class procedure d(const Msg: string); overload;
    class procedure d(const Fmt: string; const Args: array of const); overload;
    class procedure TimeStamp(const Msg: string);
  end;

var
  GlobalUseDirect2D, GlobalUseDX, GlobalUseGPUCanvas, GlobalUseMetal: Boolean;

procedure RegisterFmxClasses(const RegClasses: array of TPersistentClass);

implementation

end.
