// Partial declarations of Vcl.DBGrids, written for pasgraph: names and signatures only.
unit Vcl.DBGrids;

interface

uses
  System.Classes, System.Types, Data.DB, Vcl.Graphics, Vcl.Menus, Vcl.Controls, Vcl.Grids;

type
  TCustomDBGrid = class; TColumn = class;
  TColumnClass = class of TColumn;
  TDBGridOption = (dgEditing, dgAlwaysShowEditor, dgTitles, dgIndicator, dgColumnResize, dgColLines, dgRowLines, dgTabs,
    dgRowSelect, dgAlwaysShowSelection, dgConfirmDelete, dgCancelOnExit, dgMultiSelect, dgTitleClick, dgTitleHotTrack,
    dgThumbTracking);
  TDBGridOptions = set of TDBGridOption;
  TColumnButtonStyle = (cbsAuto, cbsEllipsis, cbsNone);
  TDBGridColumnsState = (csDefault, csCustomized);

  TGridDataLink = class(TDataLink)
  public
    property DefaultFields: Boolean;
    property FieldCount: Integer;
    property Fields[I: Integer]: TField;
    property Grid: TCustomDBGrid;
  end;

  TColumnTitle = class(TPersistent)
  public
    property Column: TColumn;
  published
    property Alignment: TAlignment;
    property Caption: string;
    property Color: TColor;
    property Font: TFont;
  end;

  TColumn = class(TCollectionItem)
  public
    function DefaultWidth: Integer;
    procedure RestoreDefaults; virtual;
    property Field: TField;
    property Grid: TCustomDBGrid;
    property Showing: Boolean;
  published
    property Alignment: TAlignment;
    property ButtonStyle: TColumnButtonStyle;
    property Color: TColor;
    property DropDownRows: Cardinal;
    property Expanded: Boolean;
    property ReadOnly: Boolean;
    property Visible: Boolean;
    property FieldName: string;
    property Font: TFont;
    property PickList: TStrings;
    property PopupMenu: TPopupMenu;
    property Title: TColumnTitle;
    property Width: Integer;
  end;

  TDBGridColumns = class(TCollection)
  public
    function Add: TColumn;
    procedure LoadFromFile(const Filename: string);
    procedure SaveToFile(const Filename: string);
    procedure LoadFromStream(S: TStream);
    procedure SaveToStream(S: TStream);
    procedure RebuildColumns;
    procedure RestoreDefaults;
    property Grid: TCustomDBGrid;
    property Items[Index: Integer]: TColumn; default;
    property State: TDBGridColumnsState;
  end;

  TBookmarkList = class
  public
    procedure Clear;
    procedure Delete;
    function Find(const Item: TBookmark; var Index: Integer): Boolean;
    function IndexOf(const Item: TBookmark): Integer;
    function Refresh: Boolean;
    property Count: Integer;
    property CurrentRowSelected: Boolean;
    property Items[Index: Integer]: TBookmark; default;
  end;

  TDrawDataCellEvent = procedure(Sender: TObject; const Rect: TRect; Field: TField; State: TGridDrawState) of object;
  TDrawColumnCellEvent = procedure(Sender: TObject; const Rect: TRect; DataCol: Integer; Column: TColumn;
    State: TGridDrawState) of object;
  TDBGridClickEvent = procedure(Column: TColumn) of object;

  TCustomDBGrid = class(TCustomGrid)
  protected
    function AcquireLayoutLock: Boolean;
    procedure BeginLayout;
    procedure BeginUpdate;
    procedure EndLayout;
    procedure EndUpdate;
    procedure CellClick(Column: TColumn); dynamic;
    procedure TitleClick(Column: TColumn); dynamic;
    procedure ColEnter; dynamic;
    procedure ColExit; dynamic;
    procedure EditButtonClick; dynamic;
    function CreateColumns: TDBGridColumns; dynamic;
    function DataToRawColumn(ACol: Integer): Integer;
    function RawToDataColumn(ACol: Integer): Integer;
    procedure DrawCell(ACol, ARow: Longint; ARect: TRect; AState: TGridDrawState); override;
    procedure DrawColumnCell(const Rect: TRect; DataCol: Integer; Column: TColumn; State: TGridDrawState); dynamic;
    procedure DrawDataCell(const Rect: TRect; Field: TField; State: TGridDrawState); dynamic;
    function GetColField(DataCol: Integer): TField;
    function HighlightCell(DataCol, DataRow: Integer; const Value: string; AState: TGridDrawState): Boolean; virtual;
    procedure LayoutChanged; virtual;
    procedure SetColumnAttributes; virtual;
    procedure LinkActive(Value: Boolean); virtual;
    procedure Scroll(Distance: Integer); virtual;
    function UseRightToLeftAlignmentForField(const AField: TField; Alignment: TAlignment): Boolean;
    property Columns: TDBGridColumns;
    property DataLink: TGridDataLink;
    property IndicatorOffset: Byte;
    property LayoutLock: Byte;
    property UpdateLock: Byte;
    property Options: TDBGridOptions;
    property ReadOnly: Boolean;
    property SelectedRows: TBookmarkList;
    property TitleFont: TFont;
    property OnCellClick: TDBGridClickEvent;
    property OnTitleClick: TDBGridClickEvent;
    property OnColEnter: TNotifyEvent;
    property OnColExit: TNotifyEvent;
    property OnEditButtonClick: TNotifyEvent;
    property OnColumnMoved: TMovedEvent;
    property OnDrawColumnCell: TDrawColumnCellEvent;
    property OnDrawDataCell: TDrawDataCellEvent;
  public
    property EditorMode;
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure DefaultDrawColumnCell(const Rect: TRect; DataCol: Integer; Column: TColumn; State: TGridDrawState);
    procedure DefaultDrawDataCell(const Rect: TRect; Field: TField; State: TGridDrawState);
    property DataSource: TDataSource;
    property FieldCount: Integer;
    property SelectedIndex: Integer;
    property Fields[FieldIndex: Integer]: TField;
    property SelectedField: TField;
  end;

  TDBGrid = class(TCustomDBGrid)
  public
    property Canvas; property SelectedRows;
  published
    property BorderStyle; property Color; property Columns; property Ctl3D; property DefaultDrawing;
    property DragCursor; property DragKind; property DragMode; property DrawingStyle; property FixedColor;
    property Font; property GradientEndColor; property GradientStartColor; property ImeMode; property ImeName;
    property Options; property ParentBiDiMode; property ParentColor; property ParentCtl3D; property ParentFont;
    property ParentShowHint; property PopupMenu; property ReadOnly; property TitleFont; property OnCellClick;
    property OnClick; property OnColEnter; property OnColExit; property OnColumnMoved; property OnContextPopup;
    property OnDblClick; property OnDragDrop; property OnDragOver; property OnDrawColumnCell; property OnDrawDataCell;
    property OnEditButtonClick; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnKeyDown; property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnMouseWheel;
    property OnMouseWheelDown; property OnMouseWheelUp; property OnStartDock; property OnStartDrag;
    property OnTitleClick;
  end;

implementation

end.
