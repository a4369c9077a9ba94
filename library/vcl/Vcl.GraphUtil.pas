// Partial declarations of Vcl.GraphUtil, written for pasgraph: names and signatures only.
unit Vcl.GraphUtil;

interface

uses
  Winapi.Windows, System.Types, Vcl.Graphics;

type
  TGradientDirection = (gdHorizontal, gdVertical);
  TScrollDirection = (sdLeft, sdRight, sdUp, sdDown);
  TArrowType = (atSolid, atArrows);

function ColorAdjustLuma(clrRGB: TColor; n: Integer; fScale: BOOL): TColor;
function ColorHLSToRGB(Hue, Luminance, Saturation: Word): TColorRef;
procedure ColorRGBToHLS(clrRGB: TColorRef; var Hue, Luminance, Saturation: Word);
function ColorBlendRGB(const Color1, Color2: TColor; const Ratio: Single): TColor;
function ColorIsBright(AColor: TColor): Boolean;
function ColorToWebColorName(Color: TColor): string;
function ColorToWebColorStr(Color: TColor): string;
function RGBToWebColorName(RGB: Integer): string;
function RGBToWebColorStr(RGB: Integer): string;
function WebColorNameToColor(WebColor: string): TColor;
function WebColorStrToColor(WebColor: string): TColor;
function WebColorToRGB(WebColor: Integer): Integer;
function GetHighLightColor(const Color: TColor; Luminance: Integer = 19): TColor;
function GetShadowColor(const Color: TColor; Luminance: Integer = -50): TColor;
procedure DrawArrow(ACanvas: TCanvas; Direction: TScrollDirection; Location: TPoint; Size: Integer);
procedure DrawCheck(ACanvas: TCanvas; Location: TPoint; Size: Integer; Shadow: Boolean = True);
procedure DrawChevron(ACanvas: TCanvas; Direction: TScrollDirection; Location: TPoint; Size: Integer);
procedure GradientFillCanvas(const ACanvas: TCanvas; const AStartColor, AEndColor: TColor; const ARect: TRect;
  const Direction: TGradientDirection);
procedure ScaleImage(const SourceBitmap, ResizedBitmap: TBitmap; const ScaleAmount: Double);
procedure DrawTransparentBitmap(Source: TBitmap; Destination: TCanvas; DestRect: TRect; Opacity: Byte); overload;
procedure DrawTransparentBitmap(Source: TBitmap; SourceRect: TRect; Destination: TCanvas; DestRect: TRect;
  Opacity: Byte); overload;

implementation

end.
