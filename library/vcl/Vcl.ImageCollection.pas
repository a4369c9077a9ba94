// Partial declarations of Vcl.ImageCollection, written for pasgraph: names and signatures only.
unit Vcl.ImageCollection;

interface

uses
  System.Classes, Vcl.Graphics, Vcl.BaseImageCollection;

type
  TImageCollectionSourceItem = class(TCollectionItem)
  published
    property Image: TWICImage;
  end;

  TImageCollectionItemSources = class(TOwnedCollection)
  public
    function Add: TImageCollectionSourceItem;
    property Items[Index: Integer]: TImageCollectionSourceItem; default;
  end;

  TImageCollectionItem = class(TCollectionItem)
  published
    property Description: string;
    property Name: string;
    property SourceImages: TImageCollectionItemSources;
  end;

  TImageCollectionItems = class(TOwnedCollection)
  public
    function Add: TImageCollectionItem;
    property Items[Index: Integer]: TImageCollectionItem; default;
  end;

  TImageCollection = class(TCustomImageCollection)
  public
    function GetSourceImage(AIndex, AWidth, AHeight: Integer): TWICImage;
  published
    property Images: TImageCollectionItems;
  end;

implementation

end.
