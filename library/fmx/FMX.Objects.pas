// Partial declarations of FMX.Objects, written for pasgraph: names and signatures only.
unit FMX.Objects;

interface

uses
  System.Classes, System.Types, System.UITypes, FMX.Types, FMX.Graphics, FMX.Controls;

{$SCOPEDENUMS ON}

type
  TLineType = (Diagonal, Top, Left, Bottom, Right);
  TImageWrapMode = (Original, Fit, Stretch, Tile, Center, Place);
  TPathWrapMode = (Original, Fit, Stretch, Tile);

  TShape = class(TControl)
  protected
    procedure FillChanged(Sender: TObject); virtual;
    procedure StrokeChanged(Sender: TObject); virtual;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    property Fill: TBrush;
    property ShapeRect: TRectF;
    property Stroke: TStrokeBrush;
  end;

  TLine = class(TShape)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property LineType: TLineType;
  end;

  TRectangle = class(TShape)
  protected
    procedure Paint; override;
  public
    constructor Create(AOwner: TComponent); override;
  published
    property RotationAngle; property RotationCenter; property Scale;
    property Corners: TCorners;
    property CornerType: TCornerType;
    property Sides: TSides;
    property XRadius: Single;
    property YRadius: Single;
  end;

  TCalloutRectangle = class(TRectangle);

  TRoundRect = class(TShape)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property Corners: TCorners;
  end;

  TEllipse = class(TShape)
  published
    property RotationAngle; property RotationCenter; property Scale;
  end;

  TCircle = class(TEllipse);

  TPie = class(TEllipse)
  published
    property EndAngle: Single;
    property StartAngle: Single;
  end;

  TArc = class(TEllipse)
  published
    property EndAngle: Single;
    property StartAngle: Single;
  end;

  TCustomPath = class(TShape)
  public
    property Data: TPathData;
    property WrapMode: TPathWrapMode;
  end;

  TPath = class(TCustomPath)
  published
    property RotationAngle; property RotationCenter; property Scale;
  end;

  TText = class(TControl, ITextSettings)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property AutoSize: Boolean;
    property Stretch: Boolean;
    property WordWrap: Boolean;
    property Color: TAlphaColor;
    property Font: TFont;
    property HorzTextAlign: TTextAlign;
    property VertTextAlign: TTextAlign;
    property Text: string;
    property TextSettings: TTextSettings;
    property Trimming: TTextTrimming;
  end;

  TImage = class(TControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property Bitmap: TBitmap;
    property DisableInterpolation: Boolean;
    property MarginWrapMode: TImageWrapMode;
    property WrapMode: TImageWrapMode;
  end;

  TPaintEvent = procedure(Sender: TObject; Canvas: TCanvas) of object;

  TPaintBox = class(TControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property OnPaint: TPaintEvent;
  end;

implementation

end.
