// Partial declarations of FMX.Controls, written for pasgraph: names and signatures only.
unit FMX.Controls;

interface

uses
  System.SysUtils, System.Classes, System.Types, System.UITypes, System.Generics.Collections, System.Rtti, FMX.Types,
  FMX.Graphics;

{$SCOPEDENUMS ON}

type
  TControl = class;
  TControlList = TList<TControl>;
  TControlType = (Styled, Platform);
  TOnPaintEvent = procedure(Sender: TObject; Canvas: TCanvas; const ARect: TRectF) of object;
  TPaintEvent = procedure(Sender: TObject; Canvas: TCanvas; const ARect: TRectF) of object;

  TControl = class(TFmxObject, IControl)
  protected
    procedure AfterPaint; virtual;
    procedure Click; virtual;
    procedure DblClick; virtual;
    procedure DoAbsoluteChanged; virtual;
    procedure DoBeginUpdate; virtual;
    procedure DoEndUpdate; virtual;
    procedure DoEnter; virtual;
    procedure DoExit; virtual;
    procedure DoMouseEnter; virtual;
    procedure DoMouseLeave; virtual;
    procedure DoPaint; virtual;
    procedure DoRealign; virtual;
    procedure DoResized; virtual;
    procedure DragEnd; virtual;
    procedure DragLeave; virtual;
    procedure EnabledChanged; virtual;
    procedure Move; virtual;
    procedure Paint; virtual;
    procedure PaintChildren; virtual;
    procedure Painting; virtual;
    procedure Resize; virtual;
    procedure Show; virtual;
    procedure Hide; virtual;
    procedure VisibleChanged; virtual;
    procedure DialogKey(var Key: Word; Shift: TShiftState); virtual;
    procedure DoAddObject(const AObject: TFmxObject); override;
    procedure DoRemoveObject(const AObject: TFmxObject); override;
    procedure DragDrop(const Data: TDragObject; const Point: TPointF); virtual;
    procedure DragEnter(const Data: TDragObject; const Point: TPointF); virtual;
    procedure DragOver(const Data: TDragObject; const Point: TPointF; var Operation: TDragOperation); virtual;
    function GetDefaultSize: TSizeF; virtual;
    procedure KeyDown(var Key: Word; var KeyChar: WideChar; Shift: TShiftState); virtual;
    procedure KeyUp(var Key: Word; var KeyChar: WideChar; Shift: TShiftState); virtual;
    procedure Loaded; override;
    procedure MouseClick(Button: TMouseButton; Shift: TShiftState; X, Y: Single); virtual;
    procedure MouseDown(Button: TMouseButton; Shift: TShiftState; X, Y: Single); virtual;
    procedure MouseUp(Button: TMouseButton; Shift: TShiftState; X, Y: Single); virtual;
    procedure MouseMove(Shift: TShiftState; X, Y: Single); virtual;
    procedure MouseWheel(Shift: TShiftState; WheelDelta: Integer; var Handled: Boolean); virtual;
    procedure Capture;
    procedure Realign;
    procedure ReleaseCapture;
    procedure SetAcceptsControls(const Value: Boolean);
    procedure SetEnabled(const Value: Boolean); virtual;
    procedure SetVisible(const Value: Boolean); virtual;
    procedure SetHeight(const Value: Single); virtual;
    procedure SetWidth(const Value: Single); virtual;
    procedure Tap(const Point: TPointF); virtual;
    property RotationAngle: Single;
    property RotationCenter: TPosition;
    property Scale: TPosition;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function AbsoluteToLocal(const Point: TPointF): TPointF; overload; virtual;
    function LocalToAbsolute(const Point: TPointF): TPointF; overload; virtual;
    function LocalToScreen(const Point: TPointF): TPointF; overload; virtual;
    function ScreenToLocal(const Point: TPointF): TPointF; overload; virtual;
    function AbsoluteToLocal(const Rect: TRectF): TRectF; overload;
    function LocalToAbsolute(const Rect: TRectF): TRectF; overload;
    procedure BeginUpdate; virtual;
    procedure EndUpdate; virtual;
    procedure RecalcSize; virtual;
    procedure InvalidateRect(ARect: TRectF);
    function IsUpdating: Boolean; virtual;
    function MakeScreenshot: TBitmap;
    procedure PaintTo(const ACanvas: TCanvas; const ARect: TRectF; const AParent: TFmxObject = nil);
    function PointInObject(X, Y: Single): Boolean; virtual;
    function PointInObjectLocal(X, Y: Single): Boolean; virtual;
    procedure Repaint;
    procedure ResetFocus;
    procedure SetFocus;
    procedure SetBounds(X, Y, AWidth, AHeight: Single); virtual;
    property AbsoluteEnabled: Boolean;
    property AutoCapture: Boolean;
    property CanFocus: Boolean;
    property CanParentFocus: Boolean;
    property ClipChildren: Boolean;
    property ClipParent: Boolean;
    property DisableFocusEffect: Boolean;
    property EnableDragHighlight: Boolean;
    property Enabled: Boolean;
    property HitTest: Boolean;
    property IsDragOver: Boolean;
    property IsFocused: Boolean;
    property IsMouseOver: Boolean;
    property IsVisible: Boolean;
    property Locked: Boolean;
    property ParentShowHint: Boolean;
    property Pressed: Boolean;
    property ShowHint: Boolean;
    property TabStop: Boolean;
    property Visible: Boolean;
    property AbsoluteHeight: Single;
    property AbsoluteOpacity: Single;
    property AbsoluteWidth: Single;
    property Height: Single;
    property Opacity: Single;
    property Width: Single;
    property AbsoluteRect: TRectF;
    property BoundsRect: TRectF;
    property ClipRect: TRectF;
    property LocalRect: TRectF;
    property ParentedRect: TRectF;
    property UpdateRect: TRectF;
    property Align: TAlignLayout;
    property Anchors: TAnchors;
    property Canvas: TCanvas;
    property Controls: TControlList;
    property ControlsCount: Integer;
    property Cursor: TCursor;
    property DragMode: TDragMode;
    property Hint: string;
    property Margins: TBounds;
    property Padding: TBounds;
    property TouchTargetExpansion: TBounds;
    property ParentControl: TControl;
    property PopupMenu: TCustomPopupMenu;
    property Position: TPosition;
    property Size: TControlSize;
    property TabOrder: TTabOrder;
    property OnCanFocus: TCanFocusEvent;
    property OnClick: TNotifyEvent;
    property OnDblClick: TNotifyEvent;
    property OnDragEnd: TNotifyEvent;
    property OnDragLeave: TNotifyEvent;
    property OnEnter: TNotifyEvent;
    property OnExit: TNotifyEvent;
    property OnMouseEnter: TNotifyEvent;
    property OnMouseLeave: TNotifyEvent;
    property OnResize: TNotifyEvent;
    property OnResized: TNotifyEvent;
    property OnDragDrop: TDragDropEvent;
    property OnDragEnter: TDragEnterEvent;
    property OnDragOver: TDragOverEvent;
    property OnGesture: TGestureEvent;
    property OnKeyDown: TKeyEvent;
    property OnKeyUp: TKeyEvent;
    property OnMouseDown: TMouseEvent;
    property OnMouseUp: TMouseEvent;
    property OnMouseMove: TMouseMoveEvent;
    property OnMouseWheel: TMouseWheelEvent;
    property OnPaint: TOnPaintEvent;
    property OnPainting: TOnPaintEvent;
    property OnTap: TTapEvent;
  end;

  TStyledControl = class(TControl)
  protected
    procedure ApplyStyle; virtual;
    procedure FreeStyle; virtual;
    function GetDefaultStyleLookupName: string; virtual;
    function GetStyleObject: TFmxObject; virtual;
    property ResourceLink: TFmxObject;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure ApplyStyleLookup; virtual;
    procedure NeedStyleLookup; virtual;
    property AutoTranslate: Boolean;
    property HelpContext: THelpContext;
    property HelpKeyword: string;
    property StyleLookup: string;
    property StylesData[const Index: string]: TValue;
    property OnApplyStyleLookup: TNotifyEvent;
  end;

  TTextControl = class(TStyledControl, ITextSettings)
  protected
    procedure DoChanged; virtual;
    procedure DoTextChanged; virtual;
    procedure SetText(const Value: string); virtual;
  public
    property Font: TFont;
    property FontColor: TAlphaColor;
    property StyledSettings: TStyledSettings;
    property TextAlign: TTextAlign;
    property DefaultTextSettings: TTextSettings;
    property ResultingTextSettings: TTextSettings;
    property TextSettings: TTextSettings;
    property Text: string;
    property Trimming: TTextTrimming;
    property VertTextAlign: TTextAlign;
    property WordWrap: Boolean;
  end;

  TStyleBook = class(TFmxObject)
  public
    procedure Clear;
    procedure LoadFromFile(const AFileName: string);
    procedure LoadFromStream(const AStream: TStream);
    property FileName: string;
    property Style: TFmxObject;
    property UseStyleManager: Boolean;
  end;

  TPopup = class(TStyledControl)
  public
    procedure ClosePopup; virtual;
    procedure Popup(const AShowModal: Boolean = False); virtual;
    function PopupModal: TModalResult; virtual;
    property IsOpen: Boolean;
    property HorizontalOffset: Single;
    property VerticalOffset: Single;
    property ModalResult: TModalResult;
    property Placement: TPlacement;
    property PlacementTarget: TControl;
    property OnClosePopup: TNotifyEvent;
    property OnPopup: TNotifyEvent;
  end;

  TContent = class(TControl);

implementation

end.
