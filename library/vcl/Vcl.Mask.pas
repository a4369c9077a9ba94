// Partial declarations of Vcl.Mask, written for pasgraph: names and signatures only.
unit Vcl.Mask;

interface

uses
  System.SysUtils, System.Classes, Vcl.Controls, Vcl.StdCtrls;

type
  EDBEditError = class(Exception);

  TCustomMaskEdit = class(TCustomEdit)
  protected
    function EditCanModify: Boolean; virtual;
    procedure KeyDown(var Key: Word; Shift: TShiftState); override;
    procedure KeyPress(var Key: Char); override;
    procedure Reset; virtual;
    procedure ValidateError; virtual;
    procedure ReformatText(const NewMask: string);
    procedure GetSel(var SelStart, SelStop: Integer);
    procedure SetSel(SelStart, SelStop: Integer);
    procedure SetCursor(Pos: Integer);
    procedure CheckCursor;
    function Validate(const Value: string; var Pos: Integer): Boolean; virtual;
    property EditMask: string;
    property MaxLength: Integer;
  public
    constructor Create(AOwner: TComponent); override;
    procedure Clear; override;
    function GetTextLen: Integer;
    procedure ValidateEdit; virtual;
    property EditText: string;
    property Text: string;
    property IsMasked: Boolean;
  end;

  TMaskEdit = class(TCustomMaskEdit)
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

implementation

end.
