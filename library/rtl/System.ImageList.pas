// Partial declarations of System.ImageList, written for pasgraph.
unit System.ImageList;

interface

uses
  System.Classes, System.UITypes;

type
  TImageLink = class;

  TBaseImageList = class(TComponent)
  protected
    procedure DoChange; virtual; abstract;
    function GetCount: Integer; virtual; abstract;
  public
    procedure BeginUpdate;
    procedure EndUpdate;
    procedure Change; virtual;
    property Count: Integer;
  end;

  TImageLink = class
  public
    constructor Create; virtual;
    destructor Destroy; override;
    procedure Change; virtual;
    property Images: TBaseImageList;
    property ImageIndex: TImageIndex;
    property IgnoreIndex: Boolean;
    property IgnoreImages: Boolean;
    property OnChange: TNotifyEvent;
  end;

implementation

end.
