// Partial declarations of FMX.ListBox, written for pasgraph: names and signatures only.
unit FMX.ListBox;

interface

uses
  System.Classes, System.UITypes, System.ImageList, FMX.Types, FMX.Graphics, FMX.Controls, FMX.Layouts;

{$SCOPEDENUMS ON}

type
  TCustomListBox = class;
  TListStyle = (Vertical, Horizontal);
  TMultiSelectStyle = (None, Default, Extended);

  TListBoxItemData = class(TPersistent)
  public
    type TAccessory = (aNone, aMore, aDetail, aCheckmark);
  published
    property Accessory: TAccessory;
    property Bitmap: TBitmap;
    property Detail: string;
    property Text: string;
  end;

  TListBoxItem = class(TTextControl)
  public
    constructor Create(AOwner: TComponent); override;
    property Data: TObject;
    property ImageIndex: TImageIndex;
    property IsChecked: Boolean;
    property IsSelected: Boolean;
    property Selectable: Boolean;
    property ItemData: TListBoxItemData;
  end;

  TListBoxSeparatorItem = class(TListBoxItem);
  TListBoxGroupHeader = class(TListBoxSeparatorItem);
  TListBoxGroupFooter = class(TListBoxSeparatorItem);

  TCustomListBox = class(TScrollBox)
  public
    type TItemClickEvent = procedure(const Sender: TCustomListBox; const Item: TListBoxItem) of object;
  public
    constructor Create(AOwner: TComponent); override;
    procedure Clear; virtual;
    procedure ClearSelection;
    procedure SelectAll;
    function ItemByIndex(const Idx: Integer): TListBoxItem;
    function ItemByPoint(const X, Y: Single): TListBoxItem;
    procedure ItemsExchange(Item1, Item2: TListBoxItem);
    procedure ScrollToItem(const Item: TListBoxItem);
    property AllowDrag: Boolean;
    property AlternatingRowBackground: Boolean;
    property MultiSelect: Boolean;
    property ShowCheckboxes: Boolean;
    property Sorted: Boolean;
    property Columns: Integer;
    property Count: Integer;
    property ItemIndex: Integer;
    property Images: TBaseImageList;
    property ItemHeight: Single;
    property ItemWidth: Single;
    property Items: TStrings;
    property ListItems[Index: Integer]: TListBoxItem;
    property ListStyle: TListStyle;
    property MultiSelectStyle: TMultiSelectStyle;
    property Selected: TListBoxItem;
    property OnChange: TNotifyEvent;
    property OnChangeCheck: TNotifyEvent;
    property OnItemClick: TItemClickEvent;
  end;

  TListBox = class(TCustomListBox);
  TComboListBox = class(TCustomListBox);

  TCustomComboBox = class(TStyledControl)
  public
    constructor Create(AOwner: TComponent); override;
    procedure Clear; virtual;
    procedure DropDown; virtual;
    property Count: Integer;
    property DropDownCount: Integer;
    property ItemIndex: Integer;
    property DroppedDown: Boolean;
    property ItemHeight: Single;
    property ItemWidth: Single;
    property Items: TStrings;
    property ListBox: TComboListBox;
    property ListItems[Index: Integer]: TListBoxItem;
    property Selected: TListBoxItem;
    property Text: string;
    property OnChange: TNotifyEvent;
    property OnClosePopup: TNotifyEvent;
    property OnPopup: TNotifyEvent;
  end;

  TComboBox = class(TCustomComboBox);

implementation

end.
