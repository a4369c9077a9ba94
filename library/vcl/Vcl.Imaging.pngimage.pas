// Partial declarations of Vcl.Imaging.pngimage, written for pasgraph: names and signatures only.
unit Vcl.Imaging.pngimage;

interface

uses
  Winapi.Windows, System.SysUtils, System.Classes, System.Types, Vcl.Graphics;

const
  COLOR_GRAYSCALE = 0; COLOR_RGB = 2; COLOR_PALETTE = 3; COLOR_GRAYSCALEALPHA = 4; COLOR_RGBALPHA = 6;

type
  TByteArray = array[Word] of Byte;
  pByteArray = ^TByteArray;
  TRGBLine = array[Word] of TRGBTriple;
  pRGBLine = ^TRGBLine;
  TCompressionLevel = 0..9;
  TPNGTransparencyMode = (ptmNone, ptmBit, ptmPartial);
  EPngError = class(Exception);

  TChunkIHDR = class
  public
    property BitDepth: Byte;
    property ColorType: Byte;
    property Height: Cardinal;
    property Width: Cardinal;
  end;

  TPngImage = class(TGraphic)
  public
    constructor Create; override;
    constructor CreateBlank(ColorType, BitDepth: Cardinal; cx, cy: Integer);
    procedure LoadFromStream(Stream: TStream); override;
    procedure SaveToStream(Stream: TStream); override;
    procedure LoadFromClipboardFormat(AFormat: Word; AData: THandle; APalette: HPALETTE); override;
    procedure SaveToClipboardFormat(var AFormat: Word; var AData: THandle; var APalette: HPALETTE); override;
    procedure Assign(Source: TPersistent); override;
    destructor Destroy; override;
    procedure AssignHandle(Handle: HBITMAP; Transparent: Boolean; TransparentColor: COLORREF);
    procedure AssignTo(Dest: TPersistent); override;
    procedure CreateAlpha;
    procedure RemoveTransparency;
    procedure Draw(ACanvas: TCanvas; const Rect: TRect); override;
    procedure LoadFromResourceName(Instance: HINST; const Name: string);
    procedure LoadFromResourceID(Instance: HINST; ResID: Integer);
    procedure Resize(const CX, CY: Integer);
    property AlphaScanline[const Index: Integer]: pByteArray;
    property Canvas: TCanvas;
    property CompressionLevel: TCompressionLevel;
    property Header: TChunkIHDR;
    property Pixels[const X, Y: Integer]: TColor;
    property Scanline[const Index: Integer]: Pointer;
    property TransparencyMode: TPNGTransparencyMode;
    property TransparentColor: TColor;
  end;

  TPNGObject = TPngImage;

implementation

end.
