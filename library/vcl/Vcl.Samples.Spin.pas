// Partial declarations of Vcl.Samples.Spin, written for pasgraph: names and signatures only.
unit Vcl.Samples.Spin;

interface

uses
  System.Classes, Vcl.StdCtrls;

type
  TSpinEdit = class(TCustomEdit)
  published
    property AutoSelect; property AutoSize; property Color; property Ctl3D; property DragCursor; property DragKind;
    property DragMode; property Font; property MaxLength; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu; property OnChange;
    property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress;
    property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave;
    property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property EditorEnabled: Boolean;
    property Increment: Longint;
    property MaxValue: Longint;
    property MinValue: Longint;
    property Value: Longint;
  end;

implementation

end.
