// Partial declarations of Vcl.Imaging.GIFImg, written for pasgraph: names and signatures only.
unit Vcl.Imaging.GIFImg;

interface

uses
  Winapi.Windows, System.Classes, Vcl.Graphics;

type
  TGIFImage = class(TGraphic)
  public
    constructor Create; override;
    procedure LoadFromStream(Stream: TStream); override;
    procedure SaveToStream(Stream: TStream); override;
    procedure LoadFromClipboardFormat(AFormat: Word; AData: THandle; APalette: HPALETTE); override;
    procedure SaveToClipboardFormat(var AFormat: Word; var AData: THandle; var APalette: HPALETTE); override;
    procedure Assign(Source: TPersistent); override;
    destructor Destroy; override;
    procedure Clear;
    property Animate: Boolean;
    property AnimationSpeed: Integer;
    property Bitmap: TBitmap;
  end;

implementation

end.
