// Partial declarations of FMX.Layouts, written for pasgraph: names and signatures only.
unit FMX.Layouts;

interface

uses
  System.Classes, System.Types, FMX.Types, FMX.Controls, FMX.StdCtrls;

{$SCOPEDENUMS ON}

type
  TFlowJustify = (Left, Right, Center, Justify);
  TFlowDirection = (LeftToRight, RightToLeft);

  TLayout = class(TControl)
  public
    constructor Create(AOwner: TComponent); override;
  published
    property RotationAngle; property RotationCenter; property Scale;
  end;

  TScaledLayout = class(TControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property OriginalHeight: Single;
    property OriginalWidth: Single;
  end;

  TScrollContent = class(TContent);
  TFlowLayoutBreak = class(TControl);
  TPositionChangeEvent = procedure(Sender: TObject; const OldViewportPosition, NewViewportPosition: TPointF;
    const ContentSizeChanged: Boolean) of object;
  TOnCalcContentBoundsEvent = procedure(Sender: TObject; var ContentBounds: TRectF) of object;

  TCustomScrollBox = class(TStyledControl)
  protected
    property HScrollBar: TScrollBar;
    property VScrollBar: TScrollBar;
  public
    constructor Create(AOwner: TComponent); override;
    procedure Center;
    procedure InvalidateContentSize;
    procedure RealignContent;
    procedure InViewRect(const Rect: TRectF);
    procedure ScrollBy(const Dx, Dy: Single);
    property AutoHide: Boolean;
    property DisableMouseWheel: Boolean;
    property ShowScrollBars: Boolean;
    property ShowSizeGrip: Boolean;
    property ClientHeight: Single;
    property ClientWidth: Single;
    property Content: TScrollContent;
    property ContentBounds: TRectF;
    property ViewportPosition: TPointF;
    property OnCalcContentBounds: TOnCalcContentBoundsEvent;
    property OnHScrollChange: TNotifyEvent;
    property OnVScrollChange: TNotifyEvent;
    property OnViewportPositionChange: TPositionChangeEvent;
  end;

  TScrollBox = class(TCustomScrollBox);
  TVertScrollBox = class(TCustomScrollBox);
  THorzScrollBox = class(TCustomScrollBox);
  TFramedScrollBox = class(TCustomScrollBox);
  TFramedVertScrollBox = class(TVertScrollBox);

  TGridLayout = class(TControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property ItemHeight: Single;
    property ItemWidth: Single;
    property Orientation: TOrientation;
  end;

  TGridPanelLayout = class(TControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
  end;

  TFlowLayout = class(TControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property FlowDirection: TFlowDirection;
    property HorizontalGap: Single;
    property VerticalGap: Single;
    property Justify: TFlowJustify;
    property JustifyLastLine: TFlowJustify;
  end;

implementation

end.
