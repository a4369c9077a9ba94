// Partial declarations of Vcl.VirtualImageList, written for pasgraph: names and signatures only.
unit Vcl.VirtualImageList;

interface

uses
  System.Classes, Vcl.ImgList, Vcl.BaseImageCollection;

type
  TVirtualImageListItem = class(TCollectionItem)
  published
    property CollectionIndex: Integer;
    property CollectionName: string;
    property Name: string;
    property Disabled: Boolean;
  end;

  TVirtualImageListItems = class(TOwnedCollection)
  public
    function Add: TVirtualImageListItem;
    property Items[Index: Integer]: TVirtualImageListItem; default;
  end;

  TVirtualImageList = class(TCustomImageList)
  public
    procedure Add(AName: string; ACollectionIndex: Integer; AAddDisabled: Boolean = False); overload;
    procedure Add(AName, ACollectionName: string; AAddDisabled: Boolean = False); overload;
    procedure Add(const ACategory: string; AStartIndex, AEndIndex: Integer; AAddDisabled: Boolean = False); overload;
    procedure AddDisabled(AName: string; ACollectionIndex: Integer); overload;
    procedure AddDisabled(AName, ACollectionName: string); overload;
    procedure AddDisabled(const ACategory: string; AStartIndex, AEndIndex: Integer); overload;
    procedure Clear;
  published
    property AutoFill: Boolean;
    property DisabledGrayscale: Boolean;
    property PreserveItems: Boolean;
    property Scaled: Boolean;
    property DisabledOpacity: Byte;
    property DisabledSuffix: string;
    property ImageCollection: TCustomImageCollection;
    property Images: TVirtualImageListItems;
  end;

implementation

end.
