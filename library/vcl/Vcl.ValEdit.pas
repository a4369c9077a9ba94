// Partial declarations of Vcl.ValEdit, written for pasgraph: names and signatures only.
unit Vcl.ValEdit;

interface

uses
  System.Classes, Vcl.Grids;

type
  TKeyOption = (keyEdit, keyAdd, keyDelete, keyUnique);
  TKeyOptions = set of TKeyOption;
  TDisplayOption = (doColumnTitles, doAutoColResize, doKeyColFixed);
  TDisplayOptions = set of TDisplayOption;

  TItemProp = class(TPersistent)
  published
    property EditMask: string;
    property KeyDesc: string;
    property EditStyle: TEditStyle;
    property MaxLength: Integer;
    property PickList: TStrings;
    property ReadOnly: Boolean;
  end;

  TValueListEditor = class(TCustomDrawGrid)
  public
    property ColCount; property RowCount;
    procedure DeleteRow(ARow: Longint); override;
    function FindRow(const KeyName: string; var Row: Integer): Boolean;
    function InsertRow(const KeyName, Value: string; Append: Boolean): Integer;
    property Cells[ACol, ARow: Integer]: string;
    property ItemProps[const KeyOrIndex: Variant]: TItemProp;
    property Keys[Index: Integer]: string;
    property Values[const Key: string]: string;
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property BorderStyle;
    property Color; property Ctl3D; property DefaultColWidth; property DefaultDrawing; property DefaultRowHeight;
    property DragCursor; property DragKind; property DragMode; property FixedColor; property FixedCols; property Font;
    property GradientEndColor; property GradientStartColor; property GridLineWidth; property Options;
    property ParentBiDiMode; property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint;
    property PopupMenu; property ScrollBars; property VisibleColCount; property VisibleRowCount; property OnClick;
    property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver; property OnDrawCell;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnFixedCellClick;
    property OnGetEditMask; property OnGetEditText; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnMouseWheel; property OnMouseWheelDown; property OnMouseWheelUp; property OnRowMoved;
    property OnSelectCell; property OnSetEditText; property OnStartDock; property OnStartDrag;
    property OnTopLeftChanged;
    property DisplayOptions: TDisplayOptions;
    property KeyOptions: TKeyOptions;
    property Strings: TStrings;
    property TitleCaptions: TStrings;
    property OnEditButtonClick: TNotifyEvent;
    property OnStringsChange: TNotifyEvent;
  end;

implementation

end.
