// Partial declarations of FMX.TreeView, written for pasgraph: names and signatures only.
unit FMX.TreeView;

interface

uses
  System.Classes, FMX.Controls, FMX.Layouts;

type
  TTreeViewItem = class(TTextControl)
  public
    procedure Collapse;
    procedure CollapseAll;
    procedure Expand;
    procedure ExpandAll;
    procedure Select;
    procedure Deselect;
    function ItemByIndex(const Idx: Integer): TTreeViewItem;
    function Level: Integer;
    function ParentItem: TTreeViewItem;
    property Count: Integer;
    property GlobalIndex: Integer;
    property ImageIndex: Integer;
    property IsChecked: Boolean;
    property IsExpanded: Boolean;
    property IsSelected: Boolean;
    property Items[Index: Integer]: TTreeViewItem; default;
  end;

  TCustomTreeView = class(TScrollBox)
  public
    procedure Clear;
    procedure CollapseAll;
    procedure ExpandAll;
    function ItemByGlobalIndex(const Idx: Integer): TTreeViewItem;
    function ItemByIndex(const Idx: Integer): TTreeViewItem;
    function ItemByPoint(const X, Y: Single): TTreeViewItem;
    function ItemByText(const AText: string): TTreeViewItem;
    property AllowDrag: Boolean;
    property AlternatingRowBackground: Boolean;
    property MultiSelect: Boolean;
    property ShowCheckboxes: Boolean;
    property Sorted: Boolean;
    property Count: Integer;
    property GlobalCount: Integer;
    property ItemHeight: Single;
    property Items[Index: Integer]: TTreeViewItem;
    property Selected: TTreeViewItem;
    property OnChange: TNotifyEvent;
    property OnChangeCheck: TNotifyEvent;
  end;

  TTreeView = class(TCustomTreeView);

implementation

end.
