// Partial declarations of Vcl.Imaging.jpeg, written for pasgraph: names and signatures only.
unit Vcl.Imaging.jpeg;

interface

uses
  Winapi.Windows, System.Classes, Vcl.Graphics;

type
  TJPEGQualityRange = 1..100;
  TJPEGPerformance = (jpBestQuality, jpBestSpeed);
  TJPEGScale = (jsFullSize, jsHalf, jsQuarter, jsEighth);
  TJPEGPixelFormat = (jf24Bit, jf8Bit);

  TJPEGImage = class(TGraphic)
  public
    constructor Create; override;
    procedure LoadFromStream(Stream: TStream); override;
    procedure SaveToStream(Stream: TStream); override;
    procedure LoadFromClipboardFormat(AFormat: Word; AData: THandle; APalette: HPALETTE); override;
    procedure SaveToClipboardFormat(var AFormat: Word; var AData: THandle; var APalette: HPALETTE); override;
    procedure Assign(Source: TPersistent); override;
    destructor Destroy; override;
    procedure Compress;
    procedure DIBNeeded;
    procedure JPEGNeeded;
    property Canvas: TCanvas;
    property CompressionQuality: TJPEGQualityRange;
    property Grayscale: Boolean;
    property ProgressiveDisplay: Boolean;
    property ProgressiveEncoding: Boolean;
    property Smoothing: Boolean;
    property Performance: TJPEGPerformance;
    property PixelFormat: TJPEGPixelFormat;
    property Scale: TJPEGScale;
  end;

implementation

end.
