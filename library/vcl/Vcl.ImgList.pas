// Partial declarations of Vcl.ImgList, written for pasgraph: names and signatures only.
unit Vcl.ImgList;

interface

uses
  Winapi.Windows, System.Classes, System.UITypes, System.ImageList, Vcl.Graphics;

type
  TImageIndex = System.UITypes.TImageIndex; TImageName = System.UITypes.TImageName;
  TCustomImageList = class;
  TDrawingStyle = (dsFocus, dsSelected, dsNormal, dsTransparent);
  TImageType = (itImage, itMask);
  TResType = (rtBitmap, rtCursor, rtIcon);
  TLoadResource = (lrDefaultColor, lrDefaultSize, lrFromFile, lrMap3DColors, lrTransparent, lrMonoChrome);
  TLoadResources = set of TLoadResource;
  TColorDepth = (cdDefault, cdDeviceDependent, cd4Bit, cd8Bit, cd16Bit, cd24Bit, cd32Bit);
  TOverlay = 0..14;

  TChangeLink = class(TImageLink)
  public
    constructor Create; override;
    destructor Destroy; override;
    procedure Change; override;
    property Sender: TCustomImageList;
  end;

  TCustomImageList = class(TBaseImageList)
  protected
    procedure DoDraw(Index: Integer; Canvas: TCanvas; X, Y: Integer; Style: Cardinal; Enabled: Boolean = True); virtual;
    procedure GetImages(Index: Integer; Image, Mask: TBitmap);
    procedure HandleNeeded;
    procedure Initialize; virtual;
    procedure ReadData(Stream: TStream); virtual;
    procedure WriteData(Stream: TStream); virtual;
  public
    constructor Create(AOwner: TComponent); override;
    constructor CreateSize(AWidth, AHeight: Integer);
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); override;
    function Add(Image, Mask: TBitmap): Integer;
    function AddIcon(Image: TIcon): Integer;
    function AddImage(Value: TCustomImageList; Index: Integer): Integer;
    procedure AddImages(Value: TCustomImageList);
    function AddMasked(Image: TBitmap; MaskColor: TColor): Integer;
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Draw(Canvas: TCanvas; X, Y, Index: Integer; Enabled: Boolean = True); overload;
    procedure Draw(Canvas: TCanvas; X, Y, Index: Integer; ADrawingStyle: TDrawingStyle; AImageType: TImageType;
      Enabled: Boolean = True); overload;
    procedure DrawOverlay(Canvas: TCanvas; X, Y, ImageIndex: Integer; Overlay: TOverlay; Enabled: Boolean = True);
    function FileLoad(ResType: TResType; const Name: string; MaskColor: TColor): Boolean;
    function ResourceLoad(ResType: TResType; const Name: string; MaskColor: TColor): Boolean;
    function GetBitmap(Index: Integer; Image: TBitmap): Boolean;
    function GetHotSpot: TPoint; virtual;
    procedure GetIcon(Index: Integer; Image: TIcon); overload;
    procedure GetIcon(Index: Integer; Image: TIcon; ADrawingStyle: TDrawingStyle; AImageType: TImageType); overload;
    function GetImageBitmap: HBITMAP;
    function GetMaskBitmap: HBITMAP;
    function GetIndexByName(const AName: TImageName): TImageIndex; virtual;
    function GetNameByIndex(AIndex: TImageIndex): TImageName; virtual;
    function IsImageNameAvailable: Boolean; virtual;
    function IsScaled: Boolean; virtual;
    function HandleAllocated: Boolean;
    procedure Insert(Index: Integer; Image, Mask: TBitmap);
    procedure Replace(Index: Integer; Image, Mask: TBitmap);
    procedure InsertIcon(Index: Integer; Image: TIcon);
    procedure ReplaceIcon(Index: Integer; Image: TIcon);
    procedure InsertMasked(Index: Integer; Image: TBitmap; MaskColor: TColor);
    procedure ReplaceMasked(Index: Integer; Image: TBitmap; MaskColor: TColor);
    procedure Move(CurIndex, NewIndex: Integer);
    function Overlay(ImageIndex: Integer; Overlay: TOverlay): Boolean;
    procedure RegisterChanges(Value: TChangeLink);
    procedure UnRegisterChanges(Value: TChangeLink);
    function ResInstLoad(Instance: THandle; ResType: TResType; const Name: string; MaskColor: TColor): Boolean;
    procedure SetSize(AWidth, AHeight: Integer);
    property Handle: THandle;
    property AllocBy: Integer;
    property Height: Integer;
    property Width: Integer;
    property BlendColor: TColor;
    property BkColor: TColor;
    property ColorDepth: TColorDepth;
    property DrawingStyle: TDrawingStyle;
    property ImageType: TImageType;
    property Masked: Boolean;
    property ShareImages: Boolean;
    property GrayscaleFactor: Byte;
    property OnChange: TNotifyEvent;
  end;

implementation

end.
