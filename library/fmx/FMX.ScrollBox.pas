// Partial declarations of FMX.ScrollBox, written for pasgraph: names and signatures only.
unit FMX.ScrollBox;

interface

uses
  System.Types, FMX.Controls.Presentation;

type
  TCustomPresentedScrollBox = class(TPresentedControl)
  public
    procedure ScrollBy(const AX, AY: Single; const AAnimated: Boolean = True);
    procedure ScrollTo(const AX, AY: Single; const AAnimated: Boolean = True);
    procedure ScrollToCenter(const AAnimated: Boolean = True);
    procedure ScrollToTop(const AAnimated: Boolean = True);
    property AutoHide: Boolean;
    property DisableMouseWheel: Boolean;
    property EnabledScroll: Boolean;
    property ShowScrollBars: Boolean;
    property ShowSizeGrip: Boolean;
    property ContentBounds: TRectF;
    property ViewportPosition: TPointF;
    property ViewportSize: TSizeF;
  end;

  TPresentedScrollBox = class(TCustomPresentedScrollBox);

implementation

end.
