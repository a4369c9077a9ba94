// Partial declarations of Vcl.Tabs, written for pasgraph: names and signatures only.
unit Vcl.Tabs;

interface

uses
  System.Classes, System.Types, Vcl.Graphics, Vcl.ImgList, Vcl.Controls, Vcl.ComCtrls;

type
  TTabChangeEvent = procedure(Sender: TObject; NewTab: Integer; var AllowChange: Boolean) of object;
  TTabStyle = (tsStandard, tsOwnerDraw, tsSoftTabs, tsModernTabs, tsModernPopout);

  TTabSet = class(TCustomControl)
  public
    property Canvas;
    function ItemAtPos(Pos: TPoint): Integer;
    function ItemRect(Item: Integer): TRect;
    function ItemWidth(Index: Integer): Integer;
    procedure SelectNext(Direction: Boolean);
    property FirstIndex: Integer;
    property VisibleTabs: Integer;
  published
    property DragCursor; property DragKind; property DragMode; property Font; property ParentBackground;
    property ParentShowHint; property PopupMenu; property OnClick; property OnContextPopup; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnStartDock; property OnStartDrag;
    property AutoScroll: Boolean;
    property DitherBackground: Boolean;
    property ShrinkToFit: Boolean;
    property SoftTop: Boolean;
    property BackgroundColor: TColor;
    property SelectedColor: TColor;
    property UnselectedColor: TColor;
    property EndMargin: Integer;
    property StartMargin: Integer;
    property TabHeight: Integer;
    property TabIndex: Integer;
    property Images: TCustomImageList;
    property Style: TTabStyle;
    property TabPosition: TTabPosition;
    property Tabs: TStrings;
    property OnGetImageIndex: TTabGetImageEvent;
    property OnChange: TTabChangeEvent;
  end;

implementation

end.
