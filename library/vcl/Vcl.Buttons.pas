// Partial declarations of Vcl.Buttons, written for pasgraph: names and signatures only.
unit Vcl.Buttons;

interface

uses
  Winapi.Windows, Winapi.Messages, System.Classes, System.Types, System.UITypes, Vcl.Graphics, Vcl.ImgList,
  Vcl.Controls, Vcl.Forms, Vcl.StdCtrls;

type
  TButtonLayout = (blGlyphLeft, blGlyphRight, blGlyphTop, blGlyphBottom);
  TButtonState = (bsUp, bsDisabled, bsDown, bsExclusive);
  TButtonStyle = (bsAutoDetect, bsWin31, bsNew);
  TBitBtnKind = (bkCustom, bkOK, bkCancel, bkHelp, bkYes, bkNo, bkClose, bkAbort, bkRetry, bkIgnore, bkAll);
  TNumGlyphs = 1..4;

  TCustomSpeedButton = class(TGraphicControl)
  protected
    FState: TButtonState;
    procedure MouseDown(Button: TMouseButton; Shift: TShiftState; X, Y: Integer); override;
    procedure MouseUp(Button: TMouseButton; Shift: TShiftState; X, Y: Integer); override;
    procedure MouseMove(Shift: TShiftState; X, Y: Integer); override;
    procedure Paint; override;
    property AllowAllUp: Boolean;
    property Down: Boolean;
    property Flat: Boolean;
    property Transparent: Boolean;
    property DisabledImageIndex: TImageIndex;
    property HotImageIndex: TImageIndex;
    property ImageIndex: TImageIndex;
    property PressedImageIndex: TImageIndex;
    property SelectedImageIndex: TImageIndex;
    property Glyph: TBitmap;
    property GroupIndex: Integer;
    property Margin: Integer;
    property Spacing: Integer;
    property ImageName: TImageName;
    property Images: TCustomImageList;
    property Layout: TButtonLayout;
    property MouseInControl: Boolean;
    property NumGlyphs: TNumGlyphs;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Click; override;
  end;

  TSpeedButton = class(TCustomSpeedButton)
  published
    property AllowAllUp; property Caption; property DisabledImageIndex; property Down; property Flat; property Font;
    property Glyph; property GroupIndex; property HotImageIndex; property ImageIndex; property ImageName;
    property Images; property Layout; property Margin; property NumGlyphs; property ParentBiDiMode; property ParentFont;
    property ParentShowHint; property PopupMenu; property PressedImageIndex; property SelectedImageIndex;
    property Spacing; property Transparent; property OnClick; property OnDblClick; property OnMouseActivate;
    property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp;
  end;

  TBitBtn = class(TCustomButton)
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Click; override;
  published
    property Caption; property DragCursor; property DragKind; property DragMode; property Font; property ParentBiDiMode;
    property ParentFont; property ParentShowHint; property PopupMenu; property WordWrap; property OnClick;
    property OnContextPopup; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnStartDock; property OnStartDrag;
    property Glyph: TBitmap;
    property Kind: TBitBtnKind;
    property Layout: TButtonLayout;
    property Margin: Integer;
    property Spacing: Integer;
    property NumGlyphs: TNumGlyphs;
    property Style: Vcl.Buttons.TButtonStyle;
  end;

function DrawButtonFace(Canvas: TCanvas; const Client: TRect; BevelWidth: Integer; Style: TButtonStyle; IsRounded,
  IsDown, IsFocused: Boolean): TRect;

implementation

end.
