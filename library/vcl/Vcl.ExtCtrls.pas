// Partial declarations of Vcl.ExtCtrls, written for pasgraph: names and signatures only.
unit Vcl.ExtCtrls;

interface

uses
  Winapi.Windows, Winapi.Messages, System.SysUtils, System.Classes, System.Types, System.UITypes, Vcl.Graphics,
  Vcl.Menus, Vcl.ImgList, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.Mask;

type
  TShapeType = (stRectangle, stSquare, stRoundRect, stRoundSquare, stEllipse, stCircle);
  TBevelStyle = (bsLowered, bsRaised);
  TBevelShape = (bsBox, bsFrame, bsTopLine, bsBottomLine, bsLeftLine, bsRightLine, bsSpacer);
  TResizeStyle = (rsNone, rsLine, rsUpdate, rsPattern);
  TLabelPosition = (lpAbove, lpBelow, lpLeft, lpRight);
  TBalloonFlags = (bfNone, bfInfo, bfWarning, bfError);
  TSysLinkType = (sltURL, sltID);
  TColorBoxStyles = (cbStandardColors, cbExtendedColors, cbSystemColors, cbIncludeNone, cbIncludeDefault, cbCustomColor,
    cbPrettyNames, cbCustomColors);
  TColorBoxStyle = set of TColorBoxStyles;
  TFlowStyle = (fsLeftRightTopBottom, fsRightLeftTopBottom, fsLeftRightBottomTop, fsRightLeftBottomTop,
    fsTopBottomLeftRight, fsBottomTopLeftRight, fsTopBottomRightLeft, fsBottomTopRightLeft);
  TSizeStyle = (ssAbsolute, ssPercent, ssAuto);
  TPanelBevel = TBevelCut;
  NaturalNumber = 1..MaxInt;

  TShape = class(TGraphicControl)
  protected
    procedure Paint; override;
  published
    property DragCursor; property DragKind; property DragMode; property ParentShowHint; property PopupMenu;
    property OnClick; property OnContextPopup; property OnDragDrop; property OnDragOver; property OnEndDock;
    property OnEndDrag; property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave;
    property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property Brush: TBrush;
    property Pen: TPen;
    property Shape: TShapeType;
  end;

  TPaintBox = class(TGraphicControl)
  protected
    procedure Paint; override;
  public
    property Canvas;
  published
    property Color; property DragCursor; property DragKind; property DragMode; property Font; property ParentBiDiMode;
    property ParentColor; property ParentFont; property ParentShowHint; property PopupMenu; property OnClick;
    property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver; property OnEndDock;
    property OnEndDrag; property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave;
    property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property OnPaint: TNotifyEvent;
  end;

  TImage = class(TGraphicControl)
  protected
    function DestRect: TRect;
    procedure Paint; override;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    property Canvas: TCanvas;
  published
    property AutoSize; property DragCursor; property DragKind; property DragMode; property ParentShowHint;
    property PopupMenu; property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock;
    property OnStartDrag;
    property Center: Boolean;
    property IncrementalDisplay: Boolean;
    property Proportional: Boolean;
    property Stretch: Boolean;
    property Transparent: Boolean;
    property Picture: TPicture;
    property OnProgress: TProgressEvent;
  end;

  TBevel = class(TGraphicControl)
  published
    property ParentShowHint;
    property Shape: TBevelShape;
    property Style: TBevelStyle;
  end;

  TTimer = class(TComponent)
  protected
    procedure Timer; dynamic;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
  published
    property Enabled: Boolean;
    property Interval: Cardinal;
    property OnTimer: TNotifyEvent;
  end;

  TCustomPanel = class(TCustomControl)
  protected
    procedure AdjustClientRect(var Rect: TRect); override;
    procedure CreateParams(var Params: TCreateParams); override;
    procedure Paint; override;
    property Alignment: TAlignment;
    property BevelInner: TPanelBevel;
    property BevelOuter: TPanelBevel;
    property BevelWidth: TBevelWidth;
    property BorderWidth: TBorderWidth;
    property BorderStyle: TBorderStyle;
    property FullRepaint: Boolean;
    property Locked: Boolean;
    property ShowCaption: Boolean;
    property VerticalAlignment: TVerticalAlignment;
  public
    property ParentBackground;
    constructor Create(AOwner: TComponent); override;
  end;

  TPanel = class(TCustomPanel)
  published
    property Alignment; property AutoSize; property BevelEdges; property BevelInner; property BevelKind;
    property BevelOuter; property BevelWidth; property BorderStyle; property BorderWidth; property Caption;
    property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode; property Font;
    property FullRepaint; property Locked; property ParentBackground; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu; property ShowCaption;
    property VerticalAlignment; property OnAlignInsertBefore; property OnAlignPosition; property OnCanResize;
    property OnClick; property OnConstrainedResize; property OnContextPopup; property OnDblClick; property OnDockDrop;
    property OnDockOver; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnResize;
    property OnStartDock; property OnStartDrag; property OnUnDock;
  end;

  TCustomFlowPanel = class(TCustomPanel)
  public
    function GetControlIndex(AControl: TControl): Integer;
    procedure SetControlIndex(AControl: TControl; Index: Integer);
    property AutoWrap: Boolean;
    property FlowStyle: TFlowStyle;
  end;

  TFlowPanel = class(TCustomFlowPanel)
  published
    property Alignment; property AutoSize; property BevelEdges; property BevelInner; property BevelKind;
    property BevelOuter; property BevelWidth; property BorderStyle; property BorderWidth; property Caption;
    property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode; property Font;
    property FullRepaint; property Locked; property ParentBackground; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu; property ShowCaption;
    property VerticalAlignment; property OnAlignInsertBefore; property OnAlignPosition; property OnCanResize;
    property OnClick; property OnConstrainedResize; property OnContextPopup; property OnDblClick; property OnDockDrop;
    property OnDockOver; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnResize;
    property OnStartDock; property OnStartDrag; property OnUnDock;
  end;

  TCellItem = class(TCollectionItem)
  published
    property SizeStyle: TSizeStyle;
    property Value: Double;
  end;

  TRowItem = class(TCellItem);
  TColumnItem = class(TCellItem);

  TCellCollection = class(TOwnedCollection)
  public
    property Items[Index: Integer]: TCellItem; default;
  end;

  TRowCollection = class(TCellCollection)
  public
    function Add: TRowItem;
  end;

  TColumnCollection = class(TCellCollection)
  public
    function Add: TColumnItem;
  end;

  TControlItem = class(TCollectionItem)
  published
    property Column: Integer;
    property ColumnSpan: Integer;
    property Row: Integer;
    property RowSpan: Integer;
    property Control: TControl;
  end;

  TControlCollection = class(TOwnedCollection)
  public
    function Add: TControlItem;
    procedure AddControl(AControl: TControl; AColumn: Integer = -1; ARow: Integer = -1);
    function IndexOf(AControl: TControl): Integer;
    procedure RemoveControl(AControl: TControl);
    property Controls[AColumn, ARow: Integer]: TControl;
    property Items[Index: Integer]: TControlItem; default;
  end;

  TCustomGridPanel = class(TCustomPanel)
  protected
    property ColumnCollection: TColumnCollection;
    property ControlCollection: TControlCollection;
    property RowCollection: TRowCollection;
  end;

  TGridPanel = class(TCustomGridPanel)
  published
    property Alignment; property AutoSize; property BevelEdges; property BevelInner; property BevelKind;
    property BevelOuter; property BevelWidth; property BorderStyle; property BorderWidth; property Caption;
    property Color; property ColumnCollection; property ControlCollection; property Ctl3D; property DragCursor;
    property DragKind; property DragMode; property Font; property FullRepaint; property Locked;
    property ParentBackground; property ParentBiDiMode; property ParentColor; property ParentCtl3D; property ParentFont;
    property ParentShowHint; property PopupMenu; property RowCollection; property ShowCaption;
    property VerticalAlignment; property OnAlignInsertBefore; property OnAlignPosition; property OnCanResize;
    property OnClick; property OnConstrainedResize; property OnContextPopup; property OnDblClick; property OnDockDrop;
    property OnDockOver; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnResize;
    property OnStartDock; property OnStartDrag; property OnUnDock;
  end;

  TNotebook = class(TCustomControl)
  published
    property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode; property Font;
    property ParentBackground; property ParentBiDiMode; property ParentColor; property ParentCtl3D; property ParentFont;
    property ParentShowHint; property PopupMenu; property OnAlignInsertBefore; property OnAlignPosition;
    property OnClick; property OnContextPopup; property OnDblClick; property OnDockDrop; property OnDockOver;
    property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property OnUnDock;
    property ActivePage: string;
    property PageIndex: Integer;
    property Pages: TStrings;
    property OnPageChanged: TNotifyEvent;
  end;

  TCustomRadioGroup = class(TCustomGroupBox)
  protected
    function CanModify: Boolean; virtual;
    property Columns: Integer;
    property ItemIndex: Integer;
    property Items: TStrings;
    property WordWrap: Boolean;
  public
    constructor Create(AOwner: TComponent); override;
    property Buttons[Index: Integer]: TRadioButton;
  end;

  TRadioGroup = class(TCustomRadioGroup)
  published
    property Caption; property Color; property Columns; property Ctl3D; property DragCursor; property DragKind;
    property DragMode; property Font; property ItemIndex; property Items; property ParentBackground;
    property ParentBiDiMode; property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint;
    property PopupMenu; property WordWrap; property OnAlignInsertBefore; property OnAlignPosition; property OnClick;
    property OnContextPopup; property OnDblClick; property OnDockDrop; property OnDockOver; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property OnUnDock;
  end;

  TSplitterCanResizeEvent = procedure(Sender: TObject; var NewSize: Integer; var Accept: Boolean) of object;

  TSplitter = class(TGraphicControl)
  protected
    function DoCanResize(var NewSize: Integer): Boolean; virtual;
    procedure MouseDown(Button: TMouseButton; Shift: TShiftState; X, Y: Integer); override;
    procedure MouseUp(Button: TMouseButton; Shift: TShiftState; X, Y: Integer); override;
    procedure MouseMove(Shift: TShiftState; X, Y: Integer); override;
    procedure Paint; override;
    procedure StopSizing; dynamic;
  public
    property Canvas;
    constructor Create(AOwner: TComponent); override;
  published
    property Color; property ParentColor;
    property AutoSnap: Boolean;
    property Beveled: Boolean;
    property MinSize: NaturalNumber;
    property ResizeStyle: TResizeStyle;
    property OnCanResize: TSplitterCanResizeEvent;
    property OnMoved: TNotifyEvent;
    property OnPaint: TNotifyEvent;
  end;

  TCustomControlBar = class(TCustomControl)
  public
    procedure StickControls; virtual;
    property Picture: TPicture;
  end;

  TControlBar = class(TCustomControlBar)
  published
    property AutoSize; property BevelEdges; property BevelInner; property BevelKind; property BevelOuter;
    property BorderWidth; property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode;
    property Font; property ParentBackground; property ParentBiDiMode; property ParentColor; property ParentCtl3D;
    property ParentFont; property ParentShowHint; property PopupMenu; property OnAlignInsertBefore;
    property OnAlignPosition; property OnCanResize; property OnClick; property OnConstrainedResize;
    property OnContextPopup; property OnDblClick; property OnDockDrop; property OnDockOver; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnResize; property OnStartDock;
    property OnStartDrag; property OnUnDock;
    property AutoDock: Boolean;
    property AutoDrag: Boolean;
    property RowSnap: Boolean;
    property RowSize: Integer;
  end;

  TBoundLabel = class(TCustomLabel)
  published
    property Color; property DragCursor; property DragKind; property DragMode; property Font; property Layout;
    property ParentBiDiMode; property ParentColor; property ParentFont; property ParentShowHint; property PopupMenu;
    property ShowAccelChar; property Transparent; property WordWrap; property OnClick; property OnContextPopup;
    property OnDblClick; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnStartDock; property OnStartDrag;
  end;

  TCustomLabeledEdit = class(TCustomMaskEdit)
  public
    property EditLabel: TBoundLabel;
    property LabelPosition: TLabelPosition;
    property LabelSpacing: Integer;
  end;

  TLabeledEdit = class(TCustomLabeledEdit)
  published
    property AutoSelect; property AutoSize; property BevelEdges; property BevelInner; property BevelKind;
    property BevelOuter; property BorderStyle; property CharCase; property Color; property Ctl3D; property DragCursor;
    property DragKind; property DragMode; property EditMask; property Font; property HideSelection; property ImeMode;
    property ImeName; property MaxLength; property NumbersOnly; property OEMConvert; property ParentBiDiMode;
    property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint; property PasswordChar;
    property PopupMenu; property OnChange; property OnClick; property OnContextPopup; property OnDblClick;
    property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnKeyDown; property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock;
    property OnStartDrag;
  end;

  TCustomColorBox = class;
  TGetColorsEvent = procedure(Sender: TCustomColorBox; Items: TStrings) of object;

  TCustomColorBox = class(TCustomComboBox)
  public
    property ColorNames[Index: Integer]: string;
    property Colors[Index: Integer]: TColor;
    property DefaultColorColor: TColor;
    property NoneColorColor: TColor;
    property Selected: TColor;
    property Style: TColorBoxStyle;
    property OnGetColors: TGetColorsEvent;
  end;

  TColorBox = class(TCustomColorBox)
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property Color; property Ctl3D;
    property DragCursor; property DragKind; property DragMode; property DropDownCount; property Font; property ImeMode;
    property ImeName; property ItemHeight; property ParentBiDiMode; property ParentColor; property ParentCtl3D;
    property ParentFont; property ParentShowHint; property PopupMenu; property OnChange; property OnClick;
    property OnCloseUp; property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver;
    property OnDropDown; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown;
    property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnSelect; property OnStartDock;
    property OnStartDrag;
  end;

  TCustomTrayIcon = class(TComponent)
  public
    procedure Refresh;
    procedure SetDefaultIcon;
    procedure ShowBalloonHint;
    property Animate: Boolean;
    property Visible: Boolean;
    property AnimateInterval: Cardinal;
    property BalloonFlags: TBalloonFlags;
    property BalloonHint: string;
    property BalloonTitle: string;
    property Hint: string;
    property BalloonTimeout: Integer;
    property IconIndex: Integer;
    property Icon: TIcon;
    property Icons: TCustomImageList;
    property PopupMenu: TPopupMenu;
    property OnBalloonClick: TNotifyEvent;
    property OnClick: TNotifyEvent;
    property OnDblClick: TNotifyEvent;
    property OnMouseDown: TMouseEvent;
    property OnMouseUp: TMouseEvent;
    property OnMouseMove: TMouseMoveEvent;
  end;

  TTrayIcon = class(TCustomTrayIcon);

  TEditButton = class(TPersistent)
  public
    property Images: TCustomImageList;
  published
    property DisabledImageIndex: TImageIndex;
    property HotImageIndex: TImageIndex;
    property ImageIndex: TImageIndex;
    property PressedImageIndex: TImageIndex;
    property DisabledImageName: TImageName;
    property HotImageName: TImageName;
    property ImageName: TImageName;
    property PressedImageName: TImageName;
    property DropDownMenu: TPopupMenu;
    property Enabled: Boolean;
    property Visible: Boolean;
    property Hint: string;
  end;

  TCustomButtonedEdit = class(TCustomEdit)
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    property Images: TCustomImageList;
    property LeftButton: TEditButton;
    property RightButton: TEditButton;
    property OnLeftButtonClick: TNotifyEvent;
    property OnRightButtonClick: TNotifyEvent;
  end;

  TButtonedEdit = class(TCustomButtonedEdit)
  published
    property AutoSelect; property AutoSize; property BevelEdges; property BevelInner; property BevelKind;
    property BevelOuter; property BorderStyle; property CharCase; property Color; property Ctl3D; property DragCursor;
    property DragKind; property DragMode; property Font; property HideSelection; property ImeMode; property ImeName;
    property MaxLength; property NumbersOnly; property OEMConvert; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PasswordChar; property PopupMenu;
    property OnChange; property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown;
    property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
  end;

  TSysLinkEvent = procedure(Sender: TObject; const Link: string; LinkType: TSysLinkType) of object;

  TCustomLinkLabel = class(TWinControl)
  public
    property AutoSize; property Caption;
    property Alignment: TAlignment;
    property UseVisualStyle: Boolean;
    property OnLinkClick: TSysLinkEvent;
  end;

  TLinkLabel = class(TCustomLinkLabel)
  published
    property Color; property DragCursor; property DragKind; property DragMode; property Font; property ParentBiDiMode;
    property ParentColor; property ParentFont; property ParentShowHint; property PopupMenu; property OnClick;
    property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver; property OnEndDock;
    property OnEndDrag; property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave;
    property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
  end;

procedure Frame3D(Canvas: TCanvas; var Rect: TRect; TopColor, BottomColor: TColor; Width: Integer);

implementation

end.
