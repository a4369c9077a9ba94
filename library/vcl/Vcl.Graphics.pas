// Partial declarations of Vcl.Graphics, written for pasgraph: names and signatures only.
unit Vcl.Graphics;

interface

uses
  Winapi.Windows, System.SysUtils, System.Classes, System.Types, System.UITypes;

type
  TColor = System.UITypes.TColor; PColor = System.UITypes.PColor; TFontCharset = System.UITypes.TFontCharset;
  TFontName = System.UITypes.TFontName; TFontStylesBase = System.UITypes.TFontStylesBase;
  TFontStyle = System.UITypes.TFontStyle;
  TFontStyles = System.UITypes.TFontStyles;

const
  fsBold = System.UITypes.TFontStyle.fsBold; fsItalic = System.UITypes.TFontStyle.fsItalic;
  fsUnderline = System.UITypes.TFontStyle.fsUnderline; fsStrikeOut = System.UITypes.TFontStyle.fsStrikeOut;

type
  TFontPitch = System.UITypes.TFontPitch;

const
  fpDefault = System.UITypes.TFontPitch.fpDefault; fpVariable = System.UITypes.TFontPitch.fpVariable;
  fpFixed = System.UITypes.TFontPitch.fpFixed;

type
  TFontQuality = System.UITypes.TFontQuality;

const
  fqDefault = System.UITypes.TFontQuality.fqDefault; fqDraft = System.UITypes.TFontQuality.fqDraft;
  fqProof = System.UITypes.TFontQuality.fqProof; fqNonAntialiased = System.UITypes.TFontQuality.fqNonAntialiased;
  fqAntialiased = System.UITypes.TFontQuality.fqAntialiased; fqClearType = System.UITypes.TFontQuality.fqClearType;
  fqClearTypeNatural = System.UITypes.TFontQuality.fqClearTypeNatural;
  clSystemColor = $FF000000; clScrollBar = TColor($FF000000); clBackground = TColor($FF000001);
  clActiveCaption = TColor($FF000002); clInactiveCaption = TColor($FF000003); clMenu = TColor($FF000004);
  clWindow = TColor($FF000005); clWindowFrame = TColor($FF000006); clMenuText = TColor($FF000007);
  clWindowText = TColor($FF000008); clCaptionText = TColor($FF000009); clActiveBorder = TColor($FF00000A);
  clInactiveBorder = TColor($FF00000B); clAppWorkSpace = TColor($FF00000C); clHighlight = TColor($FF00000D);
  clHighlightText = TColor($FF00000E); clBtnFace = TColor($FF00000F); clBtnShadow = TColor($FF000010);
  clGrayText = TColor($FF000011); clBtnText = TColor($FF000012); clInactiveCaptionText = TColor($FF000013);
  clBtnHighlight = TColor($FF000014); cl3DDkShadow = TColor($FF000015); cl3DLight = TColor($FF000016);
  clInfoText = TColor($FF000017); clInfoBk = TColor($FF000018); clHotLight = TColor($FF00001A);
  clGradientActiveCaption = TColor($FF00001B); clGradientInactiveCaption = TColor($FF00001C);
  clMenuHighlight = TColor($FF00001D); clMenuBar = TColor($FF00001E);
  clBlack = TColor($000000); clMaroon = TColor($000080); clGreen = TColor($008000); clOlive = TColor($008080);
  clNavy = TColor($800000); clPurple = TColor($800080); clTeal = TColor($808000); clGray = TColor($808080);
  clSilver = TColor($C0C0C0); clRed = TColor($0000FF); clLime = TColor($00FF00); clYellow = TColor($00FFFF);
  clBlue = TColor($FF0000); clFuchsia = TColor($FF00FF); clAqua = TColor($FFFF00); clLtGray = TColor($C0C0C0);
  clDkGray = TColor($808080); clWhite = TColor($FFFFFF); clMoneyGreen = TColor($C0DCC0); clSkyBlue = TColor($F0CAA6);
  clCream = TColor($F0FBFF); clMedGray = TColor($A4A0A0); clNone = TColor($1FFFFFFF); clDefault = TColor($20000000);
  clWebBlack = TColor($000000); clWebWhite = TColor($FFFFFF); clWebRed = TColor($0000FF); clWebBlue = TColor($FF0000);
  clWebGreen = TColor($008000); clWebYellow = TColor($00FFFF); clWebOrange = TColor($00A5FF);
  clWebOrangeRed = TColor($0045FF); clWebDarkOrange = TColor($008CFF); clWebGold = TColor($00D7FF);
  clWebLightBlue = TColor($E6D8AD); clWebLightYellow = TColor($E0FFFF); clWebLightGreen = TColor($90EE90);
  clWebLightgrey = TColor($D3D3D3); clWebDarkGray = TColor($A9A9A9); clWebWhiteSmoke = TColor($F5F5F5);
  clWebGainsboro = TColor($DCDCDC); clWebDarkRed = TColor($00008B); clWebDarkGreen = TColor($006400);
  clWebDarkBlue = TColor($8B0000); clWebSteelBlue = TColor($B48246); clWebCrimson = TColor($3C14DC);
  clWebBlanchedAlmond = TColor($CDEBFF); clWebPink = TColor($CBC0FF);
  cmBlackness = BLACKNESS; cmDstInvert = DSTINVERT; cmMergeCopy = MERGECOPY; cmMergePaint = MERGEPAINT;
  cmNotSrcCopy = NOTSRCCOPY; cmNotSrcErase = NOTSRCERASE; cmPatCopy = PATCOPY; cmPatInvert = PATINVERT;
  cmPatPaint = PATPAINT; cmSrcAnd = SRCAND; cmSrcCopy = SRCCOPY; cmSrcErase = SRCERASE; cmSrcInvert = SRCINVERT;
  cmSrcPaint = SRCPAINT; cmWhiteness = WHITENESS; rc3_StockIcon = 0; rc3_Icon = 1; rc3_Cursor = 2;
  StandardColorsCount = 16; ExtendedColorsCount = 4;

type
  TGraphic = class; TBitmap = class; TIcon = class; TMetafile = class; TCanvas = class;
  TGraphicClass = class of TGraphic;
  EInvalidGraphic = class(Exception);
  EInvalidGraphicOperation = class(Exception);
  TPenStyle = (psSolid, psDash, psDot, psDashDot, psDashDotDot, psClear, psInsideFrame, psUserStyle, psAlternate);
  TPenMode = (pmBlack, pmWhite, pmNop, pmNot, pmCopy, pmNotCopy, pmMergePenNot, pmMaskPenNot, pmMergeNotPen,
    pmMaskNotPen, pmMerge, pmNotMerge, pmMask, pmNotMask, pmXor, pmNotXor);
  TBrushStyle = (bsSolid, bsClear, bsHorizontal, bsVertical, bsFDiagonal, bsBDiagonal, bsCross, bsDiagCross);
  TFillStyle = (fsSurface, fsBorder);
  TFillMode = (fmAlternate, fmWinding);
  TCanvasStates = (csHandleValid, csFontValid, csPenValid, csBrushValid);
  TCanvasState = set of TCanvasStates;
  TCanvasOrientation = (coLeftToRight, coRightToLeft);
  TProgressStage = (psStarting, psRunning, psEnding);
  TBitmapHandleType = (bmDIB, bmDDB);
  TPixelFormat = (pfDevice, pf1bit, pf4bit, pf8bit, pf15bit, pf16bit, pf24bit, pf32bit, pfCustom);
  TTransparentMode = (tmAuto, tmFixed);
  TAlphaFormat = (afIgnored, afDefined, afPremultiplied);
  TTextFormats = (tfBottom, tfCalcRect, tfCenter, tfEditControl, tfEndEllipsis, tfPathEllipsis, tfExpandTabs,
    tfExternalLeading, tfLeft, tfModifyString, tfNoClip, tfNoPrefix, tfRight, tfRtlReading, tfSingleLine, tfTop,
    tfVerticalCenter, tfWordBreak, tfHidePrefix, tfNoFullWidthCharBreak, tfPrefixOnly, tfTabStop, tfWordEllipsis,
    tfComposited);
  TTextFormat = set of TTextFormats;
  TCopyMode = Longint;
  HMETAFILE = THandle;
  HENHMETAFILE = THandle;
  TProgressEvent = procedure(Sender: TObject; Stage: TProgressStage; PercentDone: Byte; RedrawNow: Boolean;
    const R: TRect; const Msg: string) of object;

  TFontData = record
    Handle: HFONT; Height, Orientation: Integer; Pitch: TFontPitch; Style: TFontStylesBase; Charset: TFontCharset;
    Name: ShortString; Quality: TFontQuality;
  end;

  IChangeNotifier = interface(IInterface)
    procedure Changed;
  end;

  TGraphicsObject = class(TPersistent)
  protected
    procedure Changed; dynamic;
    procedure Lock;
    procedure Unlock;
  public
    function HandleAllocated: Boolean;
    property OnChange: TNotifyEvent;
    property OwnerCriticalSection: PRTLCriticalSection;
  end;

  TFont = class(TGraphicsObject)
  protected
    procedure Changed; override;
  public
    constructor Create;
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); override;
    procedure ChangeScale(M, D: Integer; isDpiChange: Boolean);
    procedure ScaleForDPI(DPI: Integer);
    property FontAdapter: IChangeNotifier;
    property Handle: HFONT;
    property PixelsPerInch: Integer;
    property IsDPIRelated: Boolean;
    property IsScreenFont: Boolean;
  published
    property Charset: TFontCharset;
    property Color: TColor;
    property Height: Integer;
    property Orientation: Integer;
    property Size: Integer;
    property Name: TFontName;
    property Pitch: TFontPitch;
    property Style: TFontStyles;
    property Quality: TFontQuality;
  end;

  TPen = class(TGraphicsObject)
  public
    constructor Create;
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); override;
    property Handle: HPEN;
  published
    property Color: TColor;
    property Mode: TPenMode;
    property Style: TPenStyle;
    property Width: Integer;
  end;

  TBrush = class(TGraphicsObject)
  public
    constructor Create;
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); override;
    property Bitmap: TBitmap;
    property Handle: HBRUSH;
  published
    property Color: TColor;
    property Style: TBrushStyle;
  end;

  TCustomCanvas = class(TPersistent)
  protected
    procedure Changed; virtual;
    procedure Changing; virtual;
    procedure RequiredState(ReqState: TCanvasState); virtual; abstract;
  public
    procedure Arc(X1, Y1, X2, Y2, X3, Y3, X4, Y4: Integer); virtual; abstract;
    procedure ArcTo(X1, Y1, X2, Y2, X3, Y3, X4, Y4: Integer); virtual; abstract;
    procedure Chord(X1, Y1, X2, Y2, X3, Y3, X4, Y4: Integer); virtual; abstract;
    procedure Pie(X1, Y1, X2, Y2, X3, Y3, X4, Y4: Integer); virtual; abstract;
    procedure AngleArc(X, Y: Integer; Radius: Cardinal; StartAngle, SweepAngle: Single); virtual; abstract;
    procedure BrushCopy(const Dest: TRect; Bitmap: TBitmap; const Source: TRect; Color: TColor); virtual; abstract;
    procedure Draw(X, Y: Integer; Graphic: TGraphic); overload; virtual; abstract;
    procedure Draw(X, Y: Integer; Graphic: TGraphic; Opacity: Byte); overload; virtual; abstract;
    procedure DrawFocusRect(const Rect: TRect); virtual; abstract;
    procedure FillRect(const Rect: TRect); virtual; abstract;
    procedure FrameRect(const Rect: TRect); virtual; abstract;
    procedure Ellipse(X1, Y1, X2, Y2: Integer); overload; virtual; abstract;
    procedure Rectangle(X1, Y1, X2, Y2: Integer); overload; virtual; abstract;
    procedure FloodFill(X, Y: Integer; Color: TColor; FillStyle: TFillStyle); virtual; abstract;
    procedure LineTo(X, Y: Integer); virtual; abstract;
    procedure MoveTo(X, Y: Integer); virtual; abstract;
    procedure Polygon(const Points: array of TPoint); virtual; abstract;
    procedure Polyline(const Points: array of TPoint); virtual; abstract;
    procedure PolyBezier(const Points: array of TPoint); virtual; abstract;
    procedure PolyBezierTo(const Points: array of TPoint); virtual; abstract;
    procedure Refresh; virtual; abstract;
    procedure RoundRect(X1, Y1, X2, Y2, X3, Y3: Integer); overload; virtual; abstract;
    procedure StretchDraw(const Rect: TRect; Graphic: TGraphic); virtual; abstract;
    function TextExtent(const Text: string): TSize; virtual; abstract;
    procedure TextOut(X, Y: Integer; const Text: string); virtual; abstract;
    procedure TextRect(var Rect: TRect; var Text: string; TextFormat: TTextFormat = []); overload; virtual; abstract;
    procedure TextRect(Rect: TRect; X, Y: Integer; const Text: string); overload; virtual; abstract;
    procedure Ellipse(const Rect: TRect); overload;
    procedure Rectangle(const Rect: TRect); overload;
    procedure RoundRect(const Rect: TRect; CX, CY: Integer); overload;
    procedure Lock;
    procedure Unlock;
    function TryLock: Boolean;
    function TextHeight(const Text: string): Integer;
    function TextWidth(const Text: string): Integer;
    property ClipRect: TRect;
    property CopyMode: TCopyMode;
    property LockCount: Integer;
    property CanvasOrientation: TCanvasOrientation;
    property PenPos: TPoint;
    property Pixels[X, Y: Integer]: TColor;
    property TextFlags: Longint;
    property OnChange: TNotifyEvent;
    property OnChanging: TNotifyEvent;
  end;

  TCanvas = class(TCustomCanvas)
  protected
    procedure CreateHandle; virtual;
    procedure RequiredState(ReqState: TCanvasState); override;
  public
    constructor Create;
    destructor Destroy; override;
    procedure Arc(X1, Y1, X2, Y2, X3, Y3, X4, Y4: Integer); override;
    procedure ArcTo(X1, Y1, X2, Y2, X3, Y3, X4, Y4: Integer); override;
    procedure Chord(X1, Y1, X2, Y2, X3, Y3, X4, Y4: Integer); override;
    procedure Pie(X1, Y1, X2, Y2, X3, Y3, X4, Y4: Integer); override;
    procedure AngleArc(X, Y: Integer; Radius: Cardinal; StartAngle, SweepAngle: Single); override;
    procedure BrushCopy(const Dest: TRect; Bitmap: TBitmap; const Source: TRect; Color: TColor); override;
    procedure Draw(X, Y: Integer; Graphic: TGraphic); overload; override;
    procedure Draw(X, Y: Integer; Graphic: TGraphic; Opacity: Byte); overload; override;
    procedure DrawFocusRect(const Rect: TRect); override;
    procedure FillRect(const Rect: TRect); override;
    procedure FrameRect(const Rect: TRect); override;
    procedure Ellipse(X1, Y1, X2, Y2: Integer); overload; override;
    procedure Rectangle(X1, Y1, X2, Y2: Integer); overload; override;
    procedure FloodFill(X, Y: Integer; Color: TColor; FillStyle: TFillStyle); override;
    procedure LineTo(X, Y: Integer); override;
    procedure MoveTo(X, Y: Integer); override;
    procedure Polygon(const Points: array of TPoint); override;
    procedure Polyline(const Points: array of TPoint); override;
    procedure PolyBezier(const Points: array of TPoint); override;
    procedure PolyBezierTo(const Points: array of TPoint); override;
    procedure Refresh; override;
    procedure RoundRect(X1, Y1, X2, Y2, X3, Y3: Integer); overload; override;
    procedure StretchDraw(const Rect: TRect; Graphic: TGraphic); override;
    function TextExtent(const Text: string): TSize; override;
    procedure TextOut(X, Y: Integer; const Text: string); override;
    procedure TextRect(var Rect: TRect; var Text: string; TextFormat: TTextFormat = []); overload; override;
    procedure TextRect(Rect: TRect; X, Y: Integer; const Text: string); overload; override;
    procedure CopyRect(const Dest: TRect; Canvas: TCanvas; const Source: TRect);
    function HandleAllocated: Boolean;
    property Handle: HDC;
  published
    property Brush: TBrush;
    property Font: TFont;
    property Pen: TPen;
  end;

  TGraphic = class(TInterfacedPersistent, IStreamPersist)
  protected
    procedure Changed(Sender: TObject); virtual;
    procedure DefineProperties(Filer: TFiler); override;
    procedure Draw(ACanvas: TCanvas; const Rect: TRect); virtual; abstract;
    procedure DrawTransparent(ACanvas: TCanvas; const Rect: TRect; Opacity: Byte); virtual;
    function GetEmpty: Boolean; virtual; abstract;
    function GetHeight: Integer; virtual; abstract;
    function GetWidth: Integer; virtual; abstract;
    function GetPalette: HPALETTE; virtual;
    function GetTransparent: Boolean; virtual;
    function GetSupportsPartialTransparency: Boolean; virtual;
    procedure Progress(Sender: TObject; Stage: TProgressStage; PercentDone: Byte; RedrawNow: Boolean; const R: TRect;
      const Msg: string); dynamic;
    procedure ReadData(Stream: TStream); virtual;
    procedure WriteData(Stream: TStream); virtual;
    procedure SetHeight(Value: Integer); virtual; abstract;
    procedure SetWidth(Value: Integer); virtual; abstract;
    procedure SetPalette(Value: HPALETTE); virtual;
    procedure SetTransparent(Value: Boolean); virtual;
    function Equals(Graphic: TGraphic): Boolean; reintroduce; overload; virtual;
  public
    constructor Create; virtual;
    class function CanLoadFromStream(Stream: TStream): Boolean; virtual;
    function Equals(Obj: TObject): Boolean; overload; override;
    procedure LoadFromFile(const Filename: string); virtual;
    procedure SaveToFile(const Filename: string); virtual;
    procedure LoadFromStream(Stream: TStream); virtual; abstract;
    procedure SaveToStream(Stream: TStream); virtual; abstract;
    procedure LoadFromClipboardFormat(AFormat: Word; AData: THandle; APalette: HPALETTE); virtual; abstract;
    procedure SaveToClipboardFormat(var AFormat: Word; var AData: THandle; var APalette: HPALETTE); virtual; abstract;
    procedure SetSize(AWidth, AHeight: Integer); virtual;
    property Empty: Boolean;
    property Modified: Boolean;
    property PaletteModified: Boolean;
    property Transparent: Boolean;
    property SupportsPartialTransparency: Boolean;
    property Height: Integer;
    property Width: Integer;
    property Palette: HPALETTE;
    property OnChange: TNotifyEvent;
    property OnProgress: TProgressEvent;
  end;

  TMetafileCanvas = class(TCanvas)
  public
    constructor Create(AMetafile: TMetafile; ReferenceDevice: HDC);
    constructor CreateWithComment(AMetafile: TMetafile; ReferenceDevice: HDC; const CreatedBy, Description: string);
  end;

  TMetafile = class(TGraphic)
  public
    constructor Create; override;
    procedure LoadFromStream(Stream: TStream); override;
    procedure SaveToStream(Stream: TStream); override;
    procedure LoadFromClipboardFormat(AFormat: Word; AData: THandle; APalette: HPALETTE); override;
    procedure SaveToClipboardFormat(var AFormat: Word; var AData: THandle; var APalette: HPALETTE); override;
    procedure Assign(Source: TPersistent); override;
    destructor Destroy; override;
    procedure Clear;
    function HandleAllocated: Boolean;
    function ReleaseHandle: HENHMETAFILE;
    property CreatedBy: string;
    property Description: string;
    property Enhanced: Boolean;
    property Handle: HENHMETAFILE;
    property MMWidth: Integer;
    property MMHeight: Integer;
    property Inch: Word;
  end;

  TBitmap = class(TGraphic)
  protected
    procedure Draw(ACanvas: TCanvas; const Rect: TRect); override;
    function GetEmpty: Boolean; override;
    function GetHeight: Integer; override;
    function GetWidth: Integer; override;
    procedure SetHeight(Value: Integer); override;
    procedure SetWidth(Value: Integer); override;
    procedure Changed(Sender: TObject); override;
    function GetHandle: HBITMAP; virtual;
    function GetMaskHandle: HBITMAP; virtual;
    function GetPalette: HPALETTE; override;
    procedure HandleNeeded;
    procedure MaskHandleNeeded;
    procedure PaletteNeeded;
  public
    constructor Create; overload; override;
    constructor Create(AWidth, AHeight: Integer); reintroduce; overload;
    procedure LoadFromStream(Stream: TStream); override;
    procedure SaveToStream(Stream: TStream); override;
    procedure LoadFromClipboardFormat(AFormat: Word; AData: THandle; APalette: HPALETTE); override;
    procedure SaveToClipboardFormat(var AFormat: Word; var AData: THandle; var APalette: HPALETTE); override;
    procedure Assign(Source: TPersistent); override;
    destructor Destroy; override;
    procedure Dormant;
    procedure FreeImage;
    function HandleAllocated: Boolean;
    procedure LoadFromResourceName(Instance: THandle; const ResName: string);
    procedure LoadFromResourceID(Instance: THandle; ResID: Integer);
    procedure Mask(TransparentColor: TColor);
    function ReleaseHandle: HBITMAP;
    function ReleaseMaskHandle: HBITMAP;
    function ReleasePalette: HPALETTE;
    procedure SetSize(AWidth, AHeight: Integer); override;
    property Canvas: TCanvas;
    property Handle: HBITMAP;
    property MaskHandle: HBITMAP;
    property HandleType: TBitmapHandleType;
    property AlphaFormat: TAlphaFormat;
    property IgnorePalette: Boolean;
    property Monochrome: Boolean;
    property PixelFormat: TPixelFormat;
    property ScanLine[Row: Integer]: Pointer;
    property TransparentColor: TColor;
    property TransparentMode: TTransparentMode;
  end;

  TIcon = class(TGraphic)
  protected
    procedure Draw(ACanvas: TCanvas; const Rect: TRect); override;
    function GetEmpty: Boolean; override;
    function GetHeight: Integer; override;
    function GetWidth: Integer; override;
    procedure SetHeight(Value: Integer); override;
    procedure SetWidth(Value: Integer); override;
  public
    constructor Create; override;
    procedure LoadFromStream(Stream: TStream); override;
    procedure SaveToStream(Stream: TStream); override;
    procedure LoadFromClipboardFormat(AFormat: Word; AData: THandle; APalette: HPALETTE); override;
    procedure SaveToClipboardFormat(var AFormat: Word; var AData: THandle; var APalette: HPALETTE); override;
    procedure Assign(Source: TPersistent); override;
    destructor Destroy; override;
    function HandleAllocated: Boolean;
    function ReleaseHandle: HICON;
    procedure LoadFromResourceName(Instance: THandle; const ResName: string);
    procedure LoadFromResourceID(Instance: THandle; ResID: Integer);
    property Handle: HICON;
  end;

  TWICImageFormat = (wifBmp, wifPng, wifJpeg, wifGif, wifTiff, wifWMPhoto, wifOther);

  TWICImage = class(TGraphic)
  public
    constructor Create; override;
    procedure LoadFromStream(Stream: TStream); override;
    procedure SaveToStream(Stream: TStream); override;
    procedure LoadFromClipboardFormat(AFormat: Word; AData: THandle; APalette: HPALETTE); override;
    procedure SaveToClipboardFormat(var AFormat: Word; var AData: THandle; var APalette: HPALETTE); override;
    procedure Assign(Source: TPersistent); override;
    destructor Destroy; override;
    property ImageFormat: TWICImageFormat;
    property EncoderContainerFormat: TGUID;
  end;

  TPicture = class(TInterfacedPersistent, IStreamPersist)
  protected
    procedure AssignTo(Dest: TPersistent); override;
    procedure Changed(Sender: TObject); dynamic;
    procedure DefineProperties(Filer: TFiler); override;
  public
    constructor Create;
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); override;
    procedure LoadFromFile(const Filename: string);
    procedure SaveToFile(const Filename: string);
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
    procedure LoadFromClipboardFormat(AFormat: Word; AData: THandle; APalette: HPALETTE);
    procedure SaveToClipboardFormat(var AFormat: Word; var AData: THandle; var APalette: HPALETTE);
    class function SupportsClipboardFormat(AFormat: Word): Boolean;
    class procedure RegisterFileFormat(const AExtension, ADescription: string; AGraphicClass: TGraphicClass);
    class procedure RegisterClipboardFormat(AFormat: Word; AGraphicClass: TGraphicClass);
    class procedure UnregisterGraphicClass(AClass: TGraphicClass);
    property Bitmap: TBitmap;
    property Graphic: TGraphic;
    property Icon: TIcon;
    property Metafile: TMetafile;
    property WICImage: TWICImage;
    property Height: Integer;
    property Width: Integer;
    property PictureAdapter: IChangeNotifier;
    property OnChange: TNotifyEvent;
    property OnProgress: TProgressEvent;
  end;

var
  DefFontData: TFontData;
  SystemPalette16: HPALETTE;

function ColorToRGB(Color: TColor): Longint;
function ColorToString(Color: TColor): string;
function StringToColor(const S: string): TColor;
procedure GetColorValues(Proc: TGetStrProc);
procedure GetCharsetValues(Proc: TGetStrProc);
function ColorToIdent(Value: Longint; var Ident: string): Boolean;
function CharsetToIdent(Value: Longint; var Ident: string): Boolean;
function IdentToColor(const Ident: string; var Value: Longint): Boolean;
function IdentToCharset(const Ident: string; var Value: Longint): Boolean;
function GraphicFilter(GraphicClass: TGraphicClass): string;
function GraphicExtension(GraphicClass: TGraphicClass): string;
function GraphicFileMask(GraphicClass: TGraphicClass): string;
function CopyPalette(Palette: HPALETTE): HPALETTE;
procedure GetDIBSizes(Bitmap: HBITMAP; var InfoHeaderSize, ImageSize: DWORD);
function GetDIB(Bitmap: HBITMAP; Palette: HPALETTE; var BitmapInfo; var Bits): Boolean;
function AllocPatternBitmap(BkColor, FgColor: TColor): TBitmap;
function BytesPerScanline(PixelsPerScanline, BitsPerPixel, Alignment: Longint): Longint;
function CreateMappedBmp(Handle: HBITMAP; const OldColors, NewColors: array of TColor): HBITMAP;
function GetDefFontCharSet: TFontCharset;
function TransparentStretchBlt(DstDC: HDC; DstX, DstY, DstW, DstH: Integer; SrcDC: HDC; SrcX, SrcY, SrcW, SrcH: Integer;
  MaskDC: HDC; MaskX, MaskY: Integer): Boolean;

implementation

end.
