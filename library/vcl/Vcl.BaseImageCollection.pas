// Partial declarations of Vcl.BaseImageCollection, written for pasgraph: names and signatures only.
unit Vcl.BaseImageCollection;

interface

uses
  System.Classes, System.Types, Vcl.Graphics;

type
  TCustomImageCollection = class(TComponent)
  public
    procedure Change; virtual;
    procedure Draw(ACanvas: TCanvas; ARect: TRect; AIndex: Integer; AProportional: Boolean = False); virtual;
    function GetBitmap(AIndex, AWidth, AHeight: Integer): TBitmap; virtual;
    function GetIndexByName(const AName: string): Integer; virtual;
    function GetNameByIndex(AIndex: Integer): string; virtual;
    function IsIndexAvailable(AIndex: Integer): Boolean; virtual;
    property Count: Integer;
  end;

implementation

end.
