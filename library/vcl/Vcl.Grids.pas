// Partial declarations of Vcl.Grids, written for pasgraph: names and signatures only.
unit Vcl.Grids;

interface

uses
  Winapi.Windows, Winapi.Messages, System.SysUtils, System.Classes, System.Types, System.UITypes, Vcl.Graphics,
  Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.Mask;

type
  TCustomGrid = class;
  EInvalidGridOperation = class(Exception);
  TGridOption = (goFixedVertLine, goFixedHorzLine, goVertLine, goHorzLine, goRangeSelect, goDrawFocusSelected,
    goRowSizing, goColSizing, goRowMoving, goColMoving, goEditing, goTabs, goRowSelect, goAlwaysShowEditor,
    goThumbTracking, goFixedColClick, goFixedRowClick, goFixedHotTrack, goFixedColDefAlign, goFixedRowDefAlign);
  TGridOptions = set of TGridOption;
  TGridState = (gsNormal, gsSelecting, gsRowSizing, gsColSizing, gsRowMoving, gsColMoving);
  TGridDrawingStyle = (gdsClassic, gdsThemed, gdsGradient);
  TEditStyle = (esSimple, esEllipsis, esPickList);
  TGridDrawState = set of (gdSelected, gdFocused, gdFixed, gdRowSelected, gdHotTrack, gdPressed);

  TGridCoord = record
    X, Y: Longint;
  end;

  TGridRect = record
    case Integer of 0: (Left, Top, Right, Bottom: Longint); 1: (TopLeft, BottomRight: TGridCoord);
  end;

  TGridAxisDrawInfo = record
    EffectiveLineWidth, FixedBoundary, GridBoundary, GridExtent, LastFullVisibleCell, FullVisBoundary, FixedCellCount,
    FirstGridCell, GridCellCount: Integer;
  end;

  TGridDrawInfo = record
    Horz, Vert: TGridAxisDrawInfo;
  end;

  TSelectCellEvent = procedure(Sender: TObject; ACol, ARow: Longint; var CanSelect: Boolean) of object;
  TDrawCellEvent = procedure(Sender: TObject; ACol, ARow: Longint; Rect: TRect; State: TGridDrawState) of object;
  TFixedCellClickEvent = procedure(Sender: TObject; ACol, ARow: Longint) of object;
  TGetEditEvent = procedure(Sender: TObject; ACol, ARow: Longint; var Value: string) of object;
  TSetEditEvent = procedure(Sender: TObject; ACol, ARow: Longint; const Value: string) of object;
  TMovedEvent = procedure(Sender: TObject; FromIndex, ToIndex: Longint) of object;

  TInplaceEdit = class(TCustomMaskEdit)
  protected
    procedure BoundsChanged; virtual;
    procedure UpdateContents; virtual;
    property Grid: TCustomGrid;
  public
    procedure Deselect;
    procedure Hide;
    procedure Move(const Loc: TRect);
    procedure UpdateLoc(const Loc: TRect);
    function PosEqual(const Rect: TRect): Boolean;
    function Visible: Boolean;
  end;

  TInplaceEditList = class(TInplaceEdit)
  public
    property ActiveList: TWinControl;
    property ButtonWidth: Integer;
    property DropDownRows: Integer;
    property EditStyle: TEditStyle;
    property ListVisible: Boolean;
    property Pressed: Boolean;
    property PickList: TCustomListBox;
  end;

  TCustomGrid = class(TCustomControl)
  protected
    FGridState: TGridState;
    FSaveCellExtents: Boolean;
    FInternalDrawingStyle: TGridDrawingStyle;
    function BoxRect(ALeft, ATop, ARight, ABottom: Longint): TRect;
    procedure CalcDrawInfo(var DrawInfo: TGridDrawInfo);
    procedure CalcFixedInfo(var DrawInfo: TGridDrawInfo);
    function CanEditAcceptKey(Key: Char): Boolean; dynamic;
    function CanEditModify: Boolean; dynamic;
    function CanEditShow: Boolean; virtual;
    function CellRect(ACol, ARow: Longint): TRect;
    procedure ColumnMoved(FromIndex, ToIndex: Longint); dynamic;
    procedure RowMoved(FromIndex, ToIndex: Longint); dynamic;
    procedure ColWidthsChanged; dynamic;
    procedure RowHeightsChanged; dynamic;
    procedure TopLeftChanged; dynamic;
    function CreateEditor: TInplaceEdit; virtual;
    procedure DeleteColumn(Index: Longint); virtual;
    procedure DeleteRow(Index: Longint); virtual;
    procedure DrawCell(ACol, ARow: Longint; ARect: TRect; AState: TGridDrawState); virtual; abstract;
    procedure DrawCellBackground(const ARect: TRect; AColor: TColor; AState: TGridDrawState; ACol, ARow: Longint);
      virtual;
    procedure DrawCellHighlight(const ARect: TRect; AState: TGridDrawState; ACol, ARow: Longint); virtual;
    procedure FocusCell(ACol, ARow: Longint; MoveAnchor: Boolean);
    function GetEditLimit: Integer; dynamic;
    function GetEditMask(ACol, ARow: Longint): string; dynamic;
    function GetEditText(ACol, ARow: Longint): string; dynamic;
    function GetEditStyle(ACol, ARow: Longint): TEditStyle; dynamic;
    procedure HideEditor;
    procedure ShowEditor;
    procedure InvalidateEditor;
    procedure InvalidateGrid;
    procedure InvalidateCell(ACol, ARow: Longint);
    procedure InvalidateCol(Index: Longint);
    procedure InvalidateRow(Index: Longint);
    procedure KeyDown(var Key: Word; Shift: TShiftState); override;
    procedure KeyPress(var Key: Char); override;
    procedure MouseDown(Button: TMouseButton; Shift: TShiftState; X, Y: Integer); override;
    procedure MouseUp(Button: TMouseButton; Shift: TShiftState; X, Y: Integer); override;
    procedure MouseMove(Shift: TShiftState; X, Y: Integer); override;
    procedure MoveColumn(FromIndex, ToIndex: Longint);
    procedure MoveRow(FromIndex, ToIndex: Longint);
    procedure MoveColRow(ACol, ARow: Longint; MoveAnchor, Show: Boolean);
    procedure Paint; override;
    function SelectCell(ACol, ARow: Longint): Boolean; virtual;
    procedure SetEditText(ACol, ARow: Longint; const Value: string); dynamic;
    procedure SizeChanged(OldColCount, OldRowCount: Longint); dynamic;
    function Sizing(X, Y: Integer): Boolean;
    property BorderStyle: TBorderStyle;
    property Col: Integer;
    property ColCount: Integer;
    property DefaultColWidth: Integer;
    property DefaultRowHeight: Integer;
    property FixedCols: Integer;
    property FixedRows: Integer;
    property GridHeight: Integer;
    property GridLineWidth: Integer;
    property GridWidth: Integer;
    property LeftCol: Integer;
    property Row: Integer;
    property RowCount: Integer;
    property TopRow: Integer;
    property VisibleColCount: Integer;
    property VisibleRowCount: Integer;
    property ColWidths[Index: Longint]: Integer;
    property RowHeights[Index: Longint]: Integer;
    property ColAlignments[Index: Longint]: TAlignment;
    property DefaultDrawing: Boolean;
    property EditorMode: Boolean;
    property DrawingStyle: TGridDrawingStyle;
    property FixedColor: TColor;
    property GradientEndColor: TColor;
    property GradientStartColor: TColor;
    property InplaceEditor: TInplaceEdit;
    property Options: TGridOptions;
    property ScrollBars: TScrollStyle;
    property Selection: TGridRect;
    property TabStops[Index: Longint]: Boolean;
    property OnFixedCellClick: TFixedCellClickEvent;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function MouseCoord(X, Y: Integer): TGridCoord;
    procedure BeginUpdate;
    procedure EndUpdate;
  end;

  TCustomDrawGrid = class(TCustomGrid)
  protected
    procedure DrawCell(ACol, ARow: Longint; ARect: TRect; AState: TGridDrawState); override;
    property OnColumnMoved: TMovedEvent;
    property OnRowMoved: TMovedEvent;
    property OnDrawCell: TDrawCellEvent;
    property OnGetEditMask: TGetEditEvent;
    property OnGetEditText: TGetEditEvent;
    property OnSelectCell: TSelectCellEvent;
    property OnSetEditText: TSetEditEvent;
    property OnTopLeftChanged: TNotifyEvent;
  public
    property Canvas; property Col; property ColAlignments; property ColWidths; property DrawingStyle;
    property EditorMode; property GridHeight; property GridWidth; property LeftCol; property Row; property RowHeights;
    property Selection; property TabStops; property TopRow;
    function CellRect(ACol, ARow: Longint): TRect;
    procedure MouseToCell(X, Y: Integer; var ACol, ARow: Longint);
  end;

  TDrawGrid = class(TCustomDrawGrid)
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property BorderStyle;
    property ColCount; property Color; property Ctl3D; property DefaultColWidth; property DefaultDrawing;
    property DefaultRowHeight; property DragCursor; property DragKind; property DragMode; property FixedColor;
    property FixedCols; property FixedRows; property Font; property GradientEndColor; property GradientStartColor;
    property GridLineWidth; property Options; property ParentBiDiMode; property ParentColor; property ParentCtl3D;
    property ParentFont; property ParentShowHint; property PopupMenu; property RowCount; property ScrollBars;
    property VisibleColCount; property VisibleRowCount; property OnClick; property OnColumnMoved;
    property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver; property OnDrawCell;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnFixedCellClick;
    property OnGetEditMask; property OnGetEditText; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnMouseWheel; property OnMouseWheelDown; property OnMouseWheelUp; property OnRowMoved;
    property OnSelectCell; property OnSetEditText; property OnStartDock; property OnStartDrag;
    property OnTopLeftChanged;
  end;

  TStringGrid = class(TDrawGrid)
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    property Cells[ACol, ARow: Integer]: string;
    property Cols[Index: Integer]: TStrings;
    property Rows[Index: Integer]: TStrings;
    property Objects[ACol, ARow: Integer]: TObject;
  end;

implementation

end.
