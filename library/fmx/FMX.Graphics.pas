// Partial declarations of FMX.Graphics, written for pasgraph: names and signatures only.
unit FMX.Graphics;

interface

uses
  System.SysUtils, System.Classes, System.Types, System.UITypes, FMX.Types;

{$SCOPEDENUMS ON}

type
  TCanvas = class; TBitmap = class;
  TBrushKind = (None, Solid, Gradient, Bitmap, Resource);
  TGradientStyle = (Linear, Radial);
  TWrapMode = (Tile, TileOriginal, TileStretch);
  TStrokeCap = (Flat, Round);
  TStrokeJoin = (Miter, Round, Bevel);
  TStrokeDash = (Solid, Dash, Dot, DashDot, DashDotDot, Custom);
  TMapAccess = (Read, Write, ReadWrite);
  TFillTextFlag = (RightToLeft);
  TFillTextFlags = set of TFillTextFlag;
  TCanvasQuality = (SystemDefault, HighPerformance, HighQuality);

  TGradientPoint = class(TCollectionItem)
  published
    property Color: TAlphaColor;
    property Offset: Single;
  end;

  TGradientPoints = class(TCollection)
  public
    property Points[Index: Integer]: TGradientPoint; default;
  end;

  TGradient = class(TPersistent)
  public
    function InterpolateColor(Offset: Single): TAlphaColor;
    property Color: TAlphaColor;
    property Color1: TAlphaColor;
    property Points: TGradientPoints;
    property StartPosition: TPosition;
    property StopPosition: TPosition;
    property Style: TGradientStyle;
  end;

  TBrushBitmap = class(TInterfacedPersistent)
  published
    property Bitmap: TBitmap;
    property WrapMode: TWrapMode;
  end;

  TBrush = class(TPersistent)
  public
    constructor Create(const ADefaultKind: TBrushKind; const ADefaultColor: TAlphaColor);
    procedure Assign(Source: TPersistent); override;
    property Bitmap: TBrushBitmap;
    property Color: TAlphaColor;
    property DefaultColor: TAlphaColor;
    property Gradient: TGradient;
    property DefaultKind: TBrushKind;
    property Kind: TBrushKind;
    property OnChanged: TNotifyEvent;
  end;

  TStrokeBrush = class(TBrush)
  public
    procedure SetCustomDash(const Dash: array of Single; Offset: Single);
  published
    property Cap: TStrokeCap;
    property Dash: TStrokeDash;
    property Join: TStrokeJoin;
    property Thickness: Single;
  end;

  TFont = class(TPersistent)
  public
    constructor Create;
    procedure Assign(Source: TPersistent); override;
    property Family: TFontName;
    property Size: Single;
    property Style: TFontStyles;
    property OnChanged: TNotifyEvent;
  end;

  TTextSettings = class(TPersistent)
  public
    constructor Create(const AOwner: TPersistent); virtual;
    procedure BeginUpdate;
    procedure EndUpdate;
    property Font: TFont;
    property FontColor: TAlphaColor;
    property HorzAlign: TTextAlign;
    property VertAlign: TTextAlign;
    property Trimming: TTextTrimming;
    property WordWrap: Boolean;
    property OnChanged: TNotifyEvent;
  end;

  ITextSettings = interface(IInterface)
    property DefaultTextSettings: TTextSettings;
    property ResultingTextSettings: TTextSettings;
    property TextSettings: TTextSettings;
    property StyledSettings: TStyledSettings;
  end;

  TBitmapData = record
    Data: Pointer;
    Pitch: Integer;
    function GetPixel(const X, Y: Integer): TAlphaColor;
    function GetPixelAddr(const I, J: Integer): Pointer;
    function GetScanline(const I: Integer): Pointer;
    procedure SetPixel(const X, Y: Integer; const AColor: TAlphaColor);
    property BytesPerLine: Integer;
    property BytesPerPixel: Integer;
    property Height: Integer;
    property Width: Integer;
    property PixelFormat: TPixelFormat;
  end;

  TBitmap = class(TInterfacedPersistent, IStreamPersist)
  public
    constructor Create; overload; virtual;
    constructor Create(const AWidth, AHeight: Integer); overload; virtual;
    constructor CreateFromFile(const AFileName: string); virtual;
    constructor CreateFromStream(const AStream: TStream); virtual;
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); override;
    procedure Clear(const AColor: TAlphaColor); virtual;
    procedure ClearRect(const ARect: TRectF; const AColor: TAlphaColor = 0); virtual;
    procedure CopyFromBitmap(const Source: TBitmap); overload;
    procedure CopyFromBitmap(const Source: TBitmap; SrcRect: TRect; DestX, DestY: Integer); overload;
    function CreateThumbnail(const AWidth, AHeight: Integer): TBitmap;
    procedure FlipHorizontal;
    procedure FlipVertical;
    function IsEmpty: Boolean;
    procedure LoadFromFile(const AFileName: string);
    procedure SaveToFile(const AFileName: string);
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
    function Map(const Access: TMapAccess; var Data: TBitmapData): Boolean;
    procedure Resize(const AWidth, AHeight: Integer);
    procedure Rotate(const Angle: Single);
    procedure SetSize(const ASize: TSize); overload;
    procedure SetSize(const AWidth, AHeight: Integer); overload;
    procedure Unmap(var Data: TBitmapData);
    property BitmapScale: Single;
    property Bounds: TRect;
    property BoundsF: TRectF;
    property BytesPerLine: Integer;
    property BytesPerPixel: Integer;
    property Height: Integer;
    property Width: Integer;
    property Canvas: TCanvas;
    property PixelFormat: TPixelFormat;
    property Size: TSize;
    property OnChange: TNotifyEvent;
  end;

  TPathData = class(TInterfacedPersistent)
  public
    constructor Create; virtual;
    procedure AddArc(const Center, Radius: TPointF; StartAngle, SweepAngle: Single);
    procedure AddEllipse(const ARect: TRectF);
    procedure AddRectangle(const ARect: TRectF; const XRadius, YRadius: Single; const ACorners: TCorners;
      const ACornerType: TCornerType = TCornerType.Round);
    procedure Clear;
    procedure ClosePath;
    procedure CurveTo(const ControlPoint1, ControlPoint2, EndPoint: TPointF);
    procedure FitToRect(const ARect: TRectF);
    function GetBounds: TRectF;
    function IsEmpty: Boolean;
    procedure LineTo(const P: TPointF);
    procedure MoveTo(const P: TPointF);
    procedure Scale(const X, Y: Single);
    procedure Translate(const X, Y: Single);
    property Count: Integer;
    property Data: string;
  end;

  TCanvasSaveState = class(TPersistent);

  TCanvas = class(TInterfacedPersistent)
  public
    function BeginScene(AClipRects: Pointer = nil; AContextHandle: THandle = 0): Boolean;
    procedure EndScene;
    procedure Flush;
    procedure Clear(const Color: TAlphaColor); virtual;
    procedure ClearRect(const ARect: TRectF; const AColor: TAlphaColor = 0); virtual;
    procedure DrawArc(const Center, Radius: TPointF; StartAngle, SweepAngle: Single; const AOpacity: Single);
    procedure FillArc(const Center, Radius: TPointF; StartAngle, SweepAngle: Single; const AOpacity: Single);
    procedure DrawBitmap(const ABitmap: TBitmap; const SrcRect, DstRect: TRectF; const AOpacity: Single;
      const HighSpeed: Boolean = False);
    procedure DrawDashRect(const ARect: TRectF; const XRadius, YRadius: Single; const ACorners: TCorners;
      const AOpacity: Single; const AColor: TAlphaColor);
    procedure DrawEllipse(const ARect: TRectF; const AOpacity: Single); overload;
    procedure FillEllipse(const ARect: TRectF; const AOpacity: Single); overload;
    procedure DrawEllipse(const ARect: TRectF; const AOpacity: Single; const ABrush: TStrokeBrush); overload;
    procedure FillEllipse(const ARect: TRectF; const AOpacity: Single; const ABrush: TBrush); overload;
    procedure DrawLine(const APt1, APt2: TPointF; const AOpacity: Single); overload;
    procedure DrawLine(const APt1, APt2: TPointF; const AOpacity: Single; const ABrush: TStrokeBrush); overload;
    procedure DrawPath(const APath: TPathData; const AOpacity: Single);
    procedure FillPath(const APath: TPathData; const AOpacity: Single);
    procedure DrawPolygon(const Points: array of TPointF; const AOpacity: Single);
    procedure FillPolygon(const Points: array of TPointF; const AOpacity: Single);
    procedure DrawRect(const ARect: TRectF; const AOpacity: Single); overload;
    procedure FillRect(const ARect: TRectF; const AOpacity: Single); overload;
    procedure DrawRect(const ARect: TRectF; const XRadius, YRadius: Single; const ACorners: TCorners;
      const AOpacity: Single; const ACornerType: TCornerType = TCornerType.Round); overload;
    procedure FillRect(const ARect: TRectF; const XRadius, YRadius: Single; const ACorners: TCorners;
      const AOpacity: Single; const ACornerType: TCornerType = TCornerType.Round); overload;
    procedure DrawRect(const ARect: TRectF; const XRadius, YRadius: Single; const ACorners: TCorners;
      const AOpacity: Single; const ABrush: TStrokeBrush; const ACornerType: TCornerType = TCornerType.Round); overload;
    procedure FillRect(const ARect: TRectF; const XRadius, YRadius: Single; const ACorners: TCorners;
      const AOpacity: Single; const ABrush: TBrush; const ACornerType: TCornerType = TCornerType.Round); overload;
    procedure ExcludeClipRect(const ARect: TRectF); virtual;
    procedure IntersectClipRect(const ARect: TRectF); virtual;
    procedure FillText(const ARect: TRectF; const AText: string; const WordWrap: Boolean; const AOpacity: Single;
      const Flags: TFillTextFlags; const ATextAlign: TTextAlign; const AVTextAlign: TTextAlign = TTextAlign.Center);
      virtual;
    procedure MeasureText(var ARect: TRectF; const AText: string; const WordWrap: Boolean; const Flags: TFillTextFlags;
      const ATextAlign: TTextAlign; const AVTextAlign: TTextAlign = TTextAlign.Center); virtual;
    procedure RestoreState(const State: TCanvasSaveState);
    function SaveState: TCanvasSaveState;
    function TextHeight(const AText: string): Single;
    function TextWidth(const AText: string): Single;
    property BeginSceneCount: Integer;
    property Height: Integer;
    property Width: Integer;
    property Bitmap: TBitmap;
    property Blending: Boolean;
    property Fill: TBrush;
    property Font: TFont;
    property Quality: TCanvasQuality;
    property Scale: Single;
    property Stroke: TStrokeBrush;
  end;

implementation

end.
