// Partial declarations of Vcl.CheckLst, written for pasgraph: names and signatures only.
unit Vcl.CheckLst;

interface

uses
  Winapi.Windows, System.Classes, System.Types, Vcl.Graphics, Vcl.Controls, Vcl.StdCtrls;

type
  TCustomCheckListBox = class(TCustomListBox)
  protected
    procedure ClickCheck; dynamic;
    procedure DrawItem(Index: Integer; Rect: TRect; State: TOwnerDrawState); override;
    function GetCheckWidth: Integer;
  public
    constructor Create(AOwner: TComponent); override;
    procedure CheckAll(AState: TCheckBoxState; AllowGrayed: Boolean = True; AllowDisabled: Boolean = True);
    property AllowGrayed: Boolean;
    property Flat: Boolean;
    property Checked[Index: Integer]: Boolean;
    property Header[Index: Integer]: Boolean;
    property ItemEnabled[Index: Integer]: Boolean;
    property HeaderBackgroundColor: TColor;
    property HeaderColor: TColor;
    property State[Index: Integer]: TCheckBoxState;
    property OnClickCheck: TNotifyEvent;
  end;

  TCheckListBox = class(TCustomCheckListBox)
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property BevelWidth;
    property BorderStyle; property Color; property Columns; property Ctl3D; property DragCursor; property DragKind;
    property DragMode; property Font; property ImeMode; property ImeName; property IntegralHeight; property ItemHeight;
    property ParentBiDiMode; property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint;
    property PopupMenu; property Sorted; property Style; property TabWidth; property OnClick; property OnContextPopup;
    property OnData; property OnDataFind; property OnDataObject; property OnDblClick; property OnDragDrop;
    property OnDragOver; property OnDrawItem; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnKeyDown; property OnKeyPress; property OnKeyUp; property OnMeasureItem; property OnMouseActivate;
    property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp;
    property OnStartDock; property OnStartDrag;
  end;

implementation

end.
