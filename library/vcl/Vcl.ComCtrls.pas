// Partial declarations of Vcl.ComCtrls, written for pasgraph: names and signatures only.
unit Vcl.ComCtrls;

interface

uses
  Winapi.Windows, Winapi.Messages, System.SysUtils, System.Classes, System.Types, System.UITypes, Vcl.Graphics,
  Vcl.Menus, Vcl.ImgList, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.ToolWin, Vcl.ListActns, Vcl.Themes,
  Winapi.CommCtrl;

type
  TCustomTabControl = class; TPageControl = class; TStatusBar = class; TCustomStatusBar = class; TTreeNode = class;
  TTreeNodes = class; TCustomTreeView = class; TListItem = class; TListItems = class; TCustomListView = class;
  TToolBar = class; TToolButton = class; THeaderControl = class; TCustomHeaderControl = class;
  TTreeNodeClass = class of TTreeNode;
  TListItemClass = class of TListItem;

const
  ComCtlVersionIE3 = $00040046; ComCtlVersionIE4 = $00040047; ComCtlVersionIE401 = $00040048;
  ComCtlVersionIE5 = $00050050; ComCtlVersionIE501 = $00050051; ComCtlVersionIE6 = $00060000;

type
  THitTest = (htAbove, htBelow, htNowhere, htOnItem, htOnButton, htOnIcon, htOnIndent, htOnLabel, htOnRight,
    htOnStateIcon, htToLeft, htToRight);
  THitTests = set of THitTest;
  TTabPosition = (tpTop, tpBottom, tpLeft, tpRight);
  TTabStyle = (tsTabs, tsButtons, tsFlatButtons);
  TTabChangingEvent = procedure(Sender: TObject; var AllowChange: Boolean) of object;
  TDrawTabEvent = procedure(Control: TCustomTabControl; TabIndex: Integer; const Rect: TRect;
    Active: Boolean) of object;
  TTabGetImageEvent = procedure(Sender: TObject; TabIndex: Integer; var ImageIndex: Integer) of object;

  TCustomTabControl = class(TWinControl)
  protected
    procedure AdjustClientRect(var Rect: TRect); override;
    function CanChange: Boolean; dynamic;
    function CanShowTab(TabIndex: Integer): Boolean; virtual;
    procedure Change; dynamic;
    procedure CreateParams(var Params: TCreateParams); override;
    procedure CreateWnd; override;
    procedure Loaded; override;
    procedure DrawTab(TabIndex: Integer; const Rect: TRect; Active: Boolean); virtual;
    function GetImageIndex(TabIndex: Integer): Integer; virtual;
    procedure SetTabIndex(Value: Integer); virtual;
    procedure UpdateTabImages;
    property DisplayRect: TRect;
    property HotTrack: Boolean;
    property MultiLine: Boolean;
    property MultiSelect: Boolean;
    property OwnerDraw: Boolean;
    property RaggedRight: Boolean;
    property ScrollOpposite: Boolean;
    property Images: TCustomImageList;
    property Style: TTabStyle;
    property TabHeight: SmallInt;
    property TabWidth: SmallInt;
    property TabIndex: Integer;
    property TabPosition: TTabPosition;
    property Tabs: TStrings;
    property OnChange: TNotifyEvent;
    property OnChanging: TTabChangingEvent;
    property OnDrawTab: TDrawTabEvent;
    property OnGetImageIndex: TTabGetImageEvent;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function IndexOfTabAt(X, Y: Integer): Integer;
    function GetHitTestInfoAt(X, Y: Integer): THitTests;
    function TabRect(Index: Integer): TRect;
    function RowCount: Integer;
    procedure ScrollTabs(Delta: Integer);
    property Canvas: TCanvas;
  end;

  TTabControl = class(TCustomTabControl)
  public
    property DisplayRect;
  published
    property DragCursor; property DragKind; property DragMode; property Font; property HotTrack; property Images;
    property MultiLine; property MultiSelect; property OwnerDraw; property ParentBiDiMode; property ParentFont;
    property ParentShowHint; property PopupMenu; property RaggedRight; property ScrollOpposite; property Style;
    property TabHeight; property TabIndex; property TabPosition; property TabWidth; property Tabs;
    property OnAlignInsertBefore; property OnAlignPosition; property OnChange; property OnChanging; property OnClick;
    property OnContextPopup; property OnDockDrop; property OnDockOver; property OnDragDrop; property OnDragOver;
    property OnDrawTab; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnGetImageIndex; property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnResize;
    property OnStartDock; property OnStartDrag; property OnUnDock;
  end;

  TTabSheet = class(TWinControl)
  protected
    procedure CreateParams(var Params: TCreateParams); override;
    procedure DoHide; dynamic;
    procedure DoShow; dynamic;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    property PageControl: TPageControl;
    property TabIndex: Integer;
  published
    property BorderWidth; property Caption; property DragCursor; property DragKind; property DragMode; property Font;
    property ParentBiDiMode; property ParentFont; property ParentShowHint; property PopupMenu; property OnClick;
    property OnContextPopup; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnResize; property OnStartDock;
    property OnStartDrag;
    property Highlighted: Boolean;
    property TabVisible: Boolean;
    property ImageIndex: TImageIndex;
    property ImageName: TImageName;
    property PageIndex: Integer;
    property OnHide: TNotifyEvent;
    property OnShow: TNotifyEvent;
  end;

  TPageControl = class(TCustomTabControl)
  protected
    function CanShowTab(TabIndex: Integer): Boolean; override;
    procedure Change; override;
    procedure Loaded; override;
    function GetImageIndex(TabIndex: Integer): Integer; override;
    function GetPageFromDockClient(Client: TControl): TTabSheet;
    procedure SetActivePage(Page: TTabSheet);
    procedure ShowControl(AControl: TControl); override;
    procedure UpdateActivePage; virtual;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function FindNextPage(CurPage: TTabSheet; GoForward, CheckTabVisible: Boolean): TTabSheet;
    procedure SelectNextPage(GoForward: Boolean; CheckTabVisible: Boolean = True);
    property ActivePageIndex: Integer;
    property PageCount: Integer;
    property Pages[Index: Integer]: TTabSheet;
  published
    property DragCursor; property DragKind; property DragMode; property Font; property HotTrack; property Images;
    property MultiLine; property OwnerDraw; property ParentBiDiMode; property ParentFont; property ParentShowHint;
    property PopupMenu; property RaggedRight; property ScrollOpposite; property Style; property TabHeight;
    property TabIndex; property TabPosition; property TabWidth; property OnAlignInsertBefore; property OnAlignPosition;
    property OnChange; property OnChanging; property OnClick; property OnContextPopup; property OnDockDrop;
    property OnDockOver; property OnDragDrop; property OnDragOver; property OnDrawTab; property OnEndDock;
    property OnEndDrag; property OnEnter; property OnExit; property OnGetImageIndex; property OnGetSiteInfo;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnResize; property OnStartDock; property OnStartDrag; property OnUnDock;
    property ActivePage: TTabSheet;
  end;

  TStatusPanelStyle = (psText, psOwnerDraw);
  TStatusPanelBevel = (pbNone, pbLowered, pbRaised);

  TStatusPanel = class(TCollectionItem)
  published
    property Alignment: TAlignment;
    property Bevel: TStatusPanelBevel;
    property BiDiMode: TBiDiMode;
    property ParentBiDiMode: Boolean;
    property Style: TStatusPanelStyle;
    property Text: string;
    property Width: Integer;
  end;

  TStatusPanels = class(TCollection)
  public
    function Add: TStatusPanel;
    function Insert(Index: Integer): TStatusPanel;
    property Items[Index: Integer]: TStatusPanel; default;
  end;

  TDrawPanelEvent = procedure(StatusBar: TStatusBar; Panel: TStatusPanel; const Rect: TRect) of object;

  TCustomStatusBar = class(TWinControl)
  protected
    procedure DrawPanel(Panel: TStatusPanel; const Rect: TRect); dynamic;
    function DoHint: Boolean; virtual;
  public
    constructor Create(AOwner: TComponent); override;
    property AutoHint: Boolean;
    property SimplePanel: Boolean;
    property SizeGrip: Boolean;
    property UseSystemFont: Boolean;
    property Canvas: TCanvas;
    property Panels: TStatusPanels;
    property SimpleText: string;
    property OnHint: TNotifyEvent;
  end;

  TStatusBar = class(TCustomStatusBar)
  published
    property BorderWidth; property Color; property DragCursor; property DragKind; property DragMode; property Font;
    property ParentBiDiMode; property ParentColor; property ParentFont; property ParentShowHint; property PopupMenu;
    property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver;
    property OnEndDock; property OnEndDrag; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnResize; property OnStartDock;
    property OnStartDrag;
    property OnDrawPanel: TDrawPanelEvent;
  end;

  THeaderSectionStyle = (hsText, hsOwnerDraw);
  THeaderStyle = (hsButtons, hsFlat);
  TSectionTrackState = (tsTrackBegin, tsTrackMove, tsTrackEnd);

  THeaderSection = class(TCollectionItem)
  public
    property Left: Integer;
    property Right: Integer;
    property MaxWidth: Integer;
    property MinWidth: Integer;
    property Width: Integer;
    property Alignment: TAlignment;
    property AllowClick: Boolean;
    property AutoSize: Boolean;
    property ImageIndex: TImageIndex;
    property Style: THeaderSectionStyle;
    property Text: string;
  end;

  THeaderSections = class(TCollection)
  public
    function Add: THeaderSection;
    property Items[Index: Integer]: THeaderSection; default;
  end;

  TSectionNotifyEvent = procedure(HeaderControl: THeaderControl; Section: THeaderSection) of object;

  TCustomHeaderControl = class(TWinControl)
  public
    property Canvas: TCanvas;
    property DragReorder: Boolean;
    property FullDrag: Boolean;
    property HotTrack: Boolean;
    property Images: TCustomImageList;
    property Sections: THeaderSections;
    property Style: THeaderStyle;
  end;

  THeaderControl = class(TCustomHeaderControl)
  published
    property BorderWidth; property DragCursor; property DragKind; property DragMode; property Font;
    property ParentBiDiMode; property ParentFont; property ParentShowHint; property PopupMenu; property OnClick;
    property OnContextPopup; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnResize; property OnStartDock; property OnStartDrag;
    property OnSectionClick: TSectionNotifyEvent;
    property OnSectionResize: TSectionNotifyEvent;
  end;

  TNodeState = (nsCut, nsDropHilited, nsFocused, nsSelected, nsExpanded);
  TNodeAttachMode = (naAdd, naAddFirst, naAddChild, naAddChildFirst, naInsert);
  TNodeCheckState = (ncsNone, ncsUnchecked, ncsChecked, ncsPartial, ncsDimmed, ncsExclusion);
  TSortType = (stNone, stData, stText, stBoth);
  TMultiSelectStyles = (msControlSelect, msShiftSelect, msVisibleOnly, msSiblingOnly);
  TMultiSelectStyle = set of TMultiSelectStyles;
  TCustomDrawTarget = (dtControl, dtItem, dtSubItem);
  TCustomDrawStage = (cdPrePaint, cdPostPaint, cdPreErase, cdPostErase);
  TCustomDrawState = set of (cdsSelected, cdsGrayed, cdsDisabled, cdsChecked, cdsFocused, cdsDefault, cdsHot, cdsMarked,
    cdsIndeterminate, cdsShowKeyboardCues, cdsNearHot, cdsOtherSideHot, cdsDropHilited);
  TTVCompare = function(lParam1, lParam2, lParamSort: LPARAM): Integer stdcall;
  TLVCompare = function(lParam1, lParam2, lParamSort: LPARAM): Integer stdcall;
  TCustomData = Pointer;
  ETreeViewError = class(Exception);

  TTreeNode = class(TPersistent)
  public
    constructor Create(AOwner: TTreeNodes); virtual;
    destructor Destroy; override;
    function AlphaSort(ARecurse: Boolean = False): Boolean;
    procedure Assign(Source: TPersistent); override;
    procedure Collapse(Recurse: Boolean);
    procedure Expand(Recurse: Boolean);
    function CustomSort(SortProc: TTVCompare; Data: NativeInt; ARecurse: Boolean = False): Boolean;
    procedure Delete;
    procedure DeleteChildren;
    procedure MakeVisible;
    function DisplayRect(TextOnly: Boolean): TRect;
    function EditText: Boolean;
    function IsFirstNode: Boolean;
    procedure EndEdit(Cancel: Boolean);
    function GetFirstChild: TTreeNode;
    function GetLastChild: TTreeNode;
    function GetNext: TTreeNode;
    function GetNextSibling: TTreeNode;
    function GetNextVisible: TTreeNode;
    function GetPrev: TTreeNode;
    function GetPrevSibling: TTreeNode;
    function GetPrevVisible: TTreeNode;
    function GetNextChild(Value: TTreeNode): TTreeNode;
    function GetPrevChild(Value: TTreeNode): TTreeNode;
    function GetHandle: HWND;
    function HasAsParent(Value: TTreeNode): Boolean;
    function IndexOf(Value: TTreeNode): Integer;
    procedure MoveTo(Destination: TTreeNode; Mode: TNodeAttachMode); virtual;
    property AbsoluteIndex: Integer;
    property Count: Integer;
    property Index: Integer;
    property Level: Integer;
    property OverlayIndex: Integer;
    property SelectedIndex: Integer;
    property StateIndex: Integer;
    property Checked: Boolean;
    property Cut: Boolean;
    property Deleting: Boolean;
    property DropHighlighted: Boolean;
    property DropTarget: Boolean;
    property Enabled: Boolean;
    property Expanded: Boolean;
    property Focused: Boolean;
    property HasChildren: Boolean;
    property IsVisible: Boolean;
    property Selected: Boolean;
    property CheckState: TNodeCheckState;
    property Data: Pointer;
    property ExpandedImageIndex: TImageIndex;
    property ImageIndex: TImageIndex;
    property Handle: HWND;
    property Item[Index: Integer]: TTreeNode; default;
    property ItemId: HTREEITEM;
    property Owner: TTreeNodes;
    property Parent: TTreeNode;
    property Text: string;
    property TreeView: TCustomTreeView;
  end;

  TTreeNodesEnumerator = class
  public
    function MoveNext: Boolean;
    property Current: TTreeNode;
  end;

  TTreeNodes = class(TPersistent)
  public
    constructor Create(AOwner: TCustomTreeView);
    destructor Destroy; override;
    function Add(Node: TTreeNode; const S: string): TTreeNode;
    function AddFirst(Node: TTreeNode; const S: string): TTreeNode;
    function AddChild(Node: TTreeNode; const S: string): TTreeNode;
    function AddChildFirst(Node: TTreeNode; const S: string): TTreeNode;
    function Insert(Node: TTreeNode; const S: string): TTreeNode;
    function AddObject(Node: TTreeNode; const S: string; Ptr: Pointer): TTreeNode;
    function AddObjectFirst(Node: TTreeNode; const S: string; Ptr: Pointer): TTreeNode;
    function AddChildObject(Node: TTreeNode; const S: string; Ptr: Pointer): TTreeNode;
    function AddChildObjectFirst(Node: TTreeNode; const S: string; Ptr: Pointer): TTreeNode;
    function InsertObject(Node: TTreeNode; const S: string; Ptr: Pointer): TTreeNode;
    function AddNode(Node, Relative: TTreeNode; const S: string; Ptr: Pointer; Method: TNodeAttachMode): TTreeNode;
    function InsertNode(Node, Sibling: TTreeNode; const S: string; Ptr: Pointer): TTreeNode;
    function AlphaSort(ARecurse: Boolean = False): Boolean;
    procedure Assign(Source: TPersistent); override;
    procedure BeginUpdate;
    procedure Clear;
    procedure EndUpdate;
    function CustomSort(SortProc: TTVCompare; Data: NativeInt; ARecurse: Boolean = False): Boolean;
    procedure Delete(Node: TTreeNode);
    function GetEnumerator: TTreeNodesEnumerator;
    function GetFirstNode: TTreeNode;
    function GetNode(ItemId: HTREEITEM): TTreeNode;
    property Count: Integer;
    property Handle: HWND;
    property Item[Index: Integer]: TTreeNode; default;
    property Owner: TCustomTreeView;
  end;

  TTVChangingEvent = procedure(Sender: TObject; Node: TTreeNode; var AllowChange: Boolean) of object;
  TTVChangedEvent = procedure(Sender: TObject; Node: TTreeNode) of object;
  TTVExpandedEvent = procedure(Sender: TObject; Node: TTreeNode) of object;
  TTVEditingEvent = procedure(Sender: TObject; Node: TTreeNode; var AllowEdit: Boolean) of object;
  TTVEditedEvent = procedure(Sender: TObject; Node: TTreeNode; var S: string) of object;
  TTVExpandingEvent = procedure(Sender: TObject; Node: TTreeNode; var AllowExpansion: Boolean) of object;
  TTVCollapsingEvent = procedure(Sender: TObject; Node: TTreeNode; var AllowCollapse: Boolean) of object;
  TTVCompareEvent = procedure(Sender: TObject; Node1, Node2: TTreeNode; Data: Integer; var Compare: Integer) of object;
  TTVHintEvent = procedure(Sender: TObject; const Node: TTreeNode; var Hint: string) of object;
  TTVCustomDrawEvent = procedure(Sender: TCustomTreeView; const ARect: TRect; var DefaultDraw: Boolean) of object;
  TTVCustomDrawItemEvent = procedure(Sender: TCustomTreeView; Node: TTreeNode; State: TCustomDrawState;
    var DefaultDraw: Boolean) of object;
  TTVAdvancedCustomDrawEvent = procedure(Sender: TCustomTreeView; const ARect: TRect; Stage: TCustomDrawStage;
    var DefaultDraw: Boolean) of object;
  TTVAdvancedCustomDrawItemEvent = procedure(Sender: TCustomTreeView; Node: TTreeNode; State: TCustomDrawState;
    Stage: TCustomDrawStage; var PaintImages, DefaultDraw: Boolean) of object;
  TTVCreateNodeClassEvent = procedure(Sender: TCustomTreeView; var NodeClass: TTreeNodeClass) of object;

  TCustomTreeView = class(TWinControl)
  protected
    function CanEdit(Node: TTreeNode): Boolean; dynamic;
    function CanChange(Node: TTreeNode): Boolean; dynamic;
    function CanCollapse(Node: TTreeNode): Boolean; dynamic;
    function CanExpand(Node: TTreeNode): Boolean; dynamic;
    procedure Added(Node: TTreeNode); dynamic;
    procedure Change(Node: TTreeNode); dynamic;
    procedure Collapse(Node: TTreeNode); dynamic;
    procedure Delete(Node: TTreeNode); dynamic;
    procedure Expand(Node: TTreeNode); dynamic;
    function CreateNode: TTreeNode; virtual;
    function CreateNodes: TTreeNodes; virtual;
    procedure CreateParams(var Params: TCreateParams); override;
    procedure CreateWnd; override;
    procedure DestroyWnd; override;
    procedure Loaded; override;
    function CustomDraw(const ARect: TRect; Stage: TCustomDrawStage): Boolean; virtual;
    function CustomDrawItem(Node: TTreeNode; State: TCustomDrawState; Stage: TCustomDrawStage;
      var PaintImages: Boolean): Boolean; virtual;
    procedure GetImageIndex(Node: TTreeNode); virtual;
    procedure GetSelectedIndex(Node: TTreeNode); virtual;
    function IsCustomDrawn(Target: TCustomDrawTarget; Stage: TCustomDrawStage): Boolean; virtual;
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
    procedure WndProc(var Message: TMessage); override;
    property AutoExpand: Boolean;
    property CheckBoxes: Boolean;
    property HideSelection: Boolean;
    property HotTrack: Boolean;
    property MultiSelect: Boolean;
    property ReadOnly: Boolean;
    property RightClickSelect: Boolean;
    property RowSelect: Boolean;
    property ShowButtons: Boolean;
    property ShowLines: Boolean;
    property ShowRoot: Boolean;
    property ToolTips: Boolean;
    property BorderStyle: TBorderStyle;
    property ChangeDelay: Integer;
    property Indent: Integer;
    property Images: TCustomImageList;
    property StateImages: TCustomImageList;
    property Items: TTreeNodes;
    property MultiSelectStyle: TMultiSelectStyle;
    property SortType: TSortType;
    property OnAddition: TTVExpandedEvent;
    property OnCollapsed: TTVExpandedEvent;
    property OnDeletion: TTVExpandedEvent;
    property OnExpanded: TTVExpandedEvent;
    property OnGetImageIndex: TTVExpandedEvent;
    property OnGetSelectedIndex: TTVExpandedEvent;
    property OnAdvancedCustomDraw: TTVAdvancedCustomDrawEvent;
    property OnAdvancedCustomDrawItem: TTVAdvancedCustomDrawItemEvent;
    property OnCancelEdit: TTVChangedEvent;
    property OnChange: TTVChangedEvent;
    property OnChanging: TTVChangingEvent;
    property OnCollapsing: TTVCollapsingEvent;
    property OnCompare: TTVCompareEvent;
    property OnCreateNodeClass: TTVCreateNodeClassEvent;
    property OnCustomDraw: TTVCustomDrawEvent;
    property OnCustomDrawItem: TTVCustomDrawItemEvent;
    property OnEdited: TTVEditedEvent;
    property OnEditing: TTVEditingEvent;
    property OnExpanding: TTVExpandingEvent;
    property OnHint: TTVHintEvent;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function AlphaSort(ARecurse: Boolean = True): Boolean;
    procedure ClearSelection(KeepPrimary: Boolean = False); virtual;
    function CustomSort(SortProc: TTVCompare; Data: NativeInt; ARecurse: Boolean = True): Boolean;
    procedure Deselect(Node: TTreeNode); virtual;
    function FindNextToSelect: TTreeNode; virtual;
    procedure FullCollapse;
    procedure FullExpand;
    function GetHitTestInfoAt(X, Y: Integer): THitTests;
    function GetNodeAt(X, Y: Integer): TTreeNode;
    function GetSelections(AList: TList): TTreeNode;
    function IsEditing: Boolean;
    procedure LoadFromFile(const FileName: string); overload;
    procedure SaveToFile(const FileName: string); overload;
    procedure LoadFromFile(const FileName: string; AEncoding: TEncoding); overload;
    procedure SaveToFile(const FileName: string; AEncoding: TEncoding); overload;
    procedure LoadFromStream(Stream: TStream); overload;
    procedure SaveToStream(Stream: TStream); overload;
    procedure LoadFromStream(Stream: TStream; AEncoding: TEncoding); overload;
    procedure SaveToStream(Stream: TStream; AEncoding: TEncoding); overload;
    procedure Select(Node: TTreeNode; ShiftState: TShiftState = []); overload; virtual;
    procedure Select(const Nodes: array of TTreeNode); overload; virtual;
    procedure Select(Nodes: TList); overload; virtual;
    procedure Subselect(Node: TTreeNode; Validate: Boolean = False); virtual;
    property Canvas: TCanvas;
    property DropTarget: TTreeNode;
    property Selected: TTreeNode;
    property TopItem: TTreeNode;
    property SelectionCount: Cardinal;
    property Selections[Index: Integer]: TTreeNode;
  end;

  TTreeView = class(TCustomTreeView)
  published
    property AutoExpand; property BevelEdges; property BevelInner; property BevelKind; property BevelOuter;
    property BevelWidth; property BorderStyle; property BorderWidth; property ChangeDelay; property CheckBoxes;
    property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode; property Font;
    property HideSelection; property HotTrack; property Images; property Indent; property Items; property MultiSelect;
    property MultiSelectStyle; property ParentBiDiMode; property ParentColor; property ParentCtl3D; property ParentFont;
    property ParentShowHint; property PopupMenu; property ReadOnly; property RightClickSelect; property RowSelect;
    property ShowButtons; property ShowLines; property ShowRoot; property SortType; property StateImages;
    property ToolTips; property OnAddition; property OnAdvancedCustomDraw; property OnAdvancedCustomDrawItem;
    property OnCancelEdit; property OnChange; property OnChanging; property OnClick; property OnCollapsed;
    property OnCollapsing; property OnCompare; property OnContextPopup; property OnCreateNodeClass;
    property OnCustomDraw; property OnCustomDrawItem; property OnDblClick; property OnDeletion; property OnDragDrop;
    property OnDragOver; property OnEdited; property OnEditing; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnExpanded; property OnExpanding; property OnGetImageIndex;
    property OnGetSelectedIndex; property OnHint; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnStartDock; property OnStartDrag;
  end;

  TTrackBarOrientation = (trHorizontal, trVertical);
  TTickMark = (tmBottomRight, tmTopLeft, tmBoth);
  TTickStyle = (tsNone, tsAuto, tsManual);
  TProgressBarOrientation = (pbHorizontal, pbVertical);
  TProgressBarStyle = (pbstNormal, pbstMarquee);
  TProgressBarState = (pbsNormal, pbsError, pbsPaused);

  TTrackBar = class(TWinControl)
  protected
    procedure Changed; dynamic;
  public
    constructor Create(AOwner: TComponent); override;
    procedure SetTick(Value: Integer);
  published
    property BorderWidth; property Ctl3D; property DragCursor; property DragKind; property DragMode;
    property ParentCtl3D; property ParentShowHint; property PopupMenu; property OnClick; property OnContextPopup;
    property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnKeyDown; property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock;
    property OnStartDrag;
    property Frequency: Integer;
    property LineSize: Integer;
    property Max: Integer;
    property Min: Integer;
    property PageSize: Integer;
    property Position: Integer;
    property SelEnd: Integer;
    property SelStart: Integer;
    property ThumbLength: Integer;
    property Orientation: TTrackBarOrientation;
    property ShowSelRange: Boolean;
    property SliderVisible: Boolean;
    property TickMarks: TTickMark;
    property TickStyle: TTickStyle;
    property OnChange: TNotifyEvent;
    property OnTracking: TNotifyEvent;
  end;

  TProgressBar = class(TWinControl)
  protected
    procedure CreateParams(var Params: TCreateParams); override;
    procedure CreateWnd; override;
    procedure DestroyWnd; override;
  public
    constructor Create(AOwner: TComponent); override;
    procedure StepIt;
    procedure StepBy(Delta: Integer);
  published
    property BorderWidth; property DragCursor; property DragKind; property DragMode; property ParentShowHint;
    property PopupMenu; property OnClick; property OnContextPopup; property OnDragDrop; property OnDragOver;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnMouseActivate;
    property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp;
    property OnStartDock; property OnStartDrag;
    property BackgroundColor: TColor;
    property BarColor: TColor;
    property MarqueeInterval: Integer;
    property Max: Integer;
    property Min: Integer;
    property Position: Integer;
    property Step: Integer;
    property Orientation: TProgressBarOrientation;
    property Smooth: Boolean;
    property SmoothReverse: Boolean;
    property State: TProgressBarState;
    property Style: TProgressBarStyle;
  end;

  TNumberingStyle = (nsNone, nsBullet);
  TSearchType = (stWholeWord, stMatchCase);
  TSearchTypes = set of TSearchType;
  TConsistentAttribute = (caBold, caColor, caFace, caItalic, caSize, caStrikeOut, caUnderline, caProtected);
  TConsistentAttributes = set of TConsistentAttribute;

  TTextAttributes = class(TPersistent)
  public
    property BackColor: TColor;
    property Color: TColor;
    property Charset: TFontCharset;
    property ConsistentAttributes: TConsistentAttributes;
    property Height: Integer;
    property Size: Integer;
    property Name: TFontName;
    property Pitch: TFontPitch;
    property &Protected: Boolean;
    property Style: TFontStyles;
  end;

  TParaAttributes = class(TPersistent)
  public
    property Alignment: TAlignment;
    property FirstIndent: Integer;
    property LeftIndent: Integer;
    property RightIndent: Integer;
    property TabCount: Integer;
    property Numbering: TNumberingStyle;
    property Tab[Index: Byte]: Longint;
  end;

  TCustomRichEdit = class(TCustomMemo)
  protected
    procedure SelectionChange; dynamic;
    property HideScrollBars: Boolean;
    property PlainText: Boolean;
    property Zoom: Integer;
    property OnSelectionChange: TNotifyEvent;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Clear; override;
    function FindText(const SearchStr: string; StartPos, Length: Integer; Options: TSearchTypes): Integer;
    procedure Print(const Caption: string); virtual;
    property ActiveLineNo: Cardinal;
    property DefAttributes: TTextAttributes;
    property SelAttributes: TTextAttributes;
    property PageRect: TRect;
    property Paragraph: TParaAttributes;
  end;

  TRichEdit = class(TCustomRichEdit)
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property BorderStyle;
    property BorderWidth; property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode;
    property Font; property HideScrollBars; property HideSelection; property ImeMode; property ImeName;
    property MaxLength; property ParentBiDiMode; property ParentColor; property ParentCtl3D; property ParentFont;
    property ParentShowHint; property PlainText; property PopupMenu; property ScrollBars; property WantReturns;
    property WantTabs; property WordWrap; property Zoom; property OnChange; property OnClick; property OnContextPopup;
    property OnDblClick; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnMouseWheel; property OnMouseWheelDown; property OnMouseWheelUp;
    property OnSelectionChange; property OnStartDock; property OnStartDrag;
  end;

  TUDAlignButton = (udLeft, udRight);
  TUDOrientation = (udHorizontal, udVertical);
  TUDBtnType = (btNext, btPrev);
  TUpDownDirection = (updNone, updUp, updDown);
  TUDClickEvent = procedure(Sender: TObject; Button: TUDBtnType) of object;
  TUDChangingEvent = procedure(Sender: TObject; var AllowChange: Boolean) of object;
  TUDChangingEventEx = procedure(Sender: TObject; var AllowChange: Boolean; NewValue: Integer;
    Direction: TUpDownDirection) of object;

  TCustomUpDown = class(TWinControl)
  protected
    function CanChange: Boolean; dynamic;
    procedure Click(Button: TUDBtnType); reintroduce; dynamic;
    property AlignButton: TUDAlignButton;
    property ArrowKeys: Boolean;
    property Thousands: Boolean;
    property Wrap: Boolean;
    property Associate: TWinControl;
    property Increment: Integer;
    property Max: Integer;
    property Min: Integer;
    property Position: Integer;
    property Orientation: TUDOrientation;
    property OnChanging: TUDChangingEvent;
    property OnChangingEx: TUDChangingEventEx;
    property OnClick: TUDClickEvent;
  public
    constructor Create(AOwner: TComponent); override;
  end;

  TUpDown = class(TCustomUpDown)
  published
    property AlignButton; property ArrowKeys; property Associate; property Increment; property Max; property Min;
    property Orientation; property ParentShowHint; property PopupMenu; property Position; property Thousands;
    property Wrap; property OnChanging; property OnChangingEx; property OnClick; property OnContextPopup;
    property OnEnter; property OnExit; property OnMouseDown; property OnMouseEnter; property OnMouseLeave;
    property OnMouseMove; property OnMouseUp;
  end;

  THKModifier = (hkShift, hkCtrl, hkAlt, hkExt);
  THKModifiers = set of THKModifier;
  THKInvalidKey = (hcNone, hcShift, hcCtrl, hcAlt, hcShiftCtrl, hcShiftAlt, hcCtrlAlt, hcShiftCtrlAlt);
  THKInvalidKeys = set of THKInvalidKey;

  TCustomHotKey = class(TWinControl)
  protected
    property HotKey: TShortCut;
    property InvalidKeys: THKInvalidKeys;
    property Modifiers: THKModifiers;
    property OnChange: TNotifyEvent;
  end;

  THotKey = class(TCustomHotKey)
  published
    property AutoSize; property HotKey; property InvalidKeys; property Modifiers; property ParentShowHint;
    property PopupMenu; property OnChange; property OnEnter; property OnExit;
  end;

  TDisplayCode = (drBounds, drIcon, drLabel, drSelectBounds);
  TIconArrangement = (iaTop, iaLeft);
  TListArrangement = (arAlignBottom, arAlignLeft, arAlignRight, arAlignTop, arDefault, arSnapToGrid);
  TViewStyle = (vsIcon, vsSmallIcon, vsList, vsReport);
  TItemState = (isNone, isCut, isDropHilited, isFocused, isSelected, isActivating);
  TItemStates = set of TItemState;
  TItemChange = (ctText, ctImage, ctState);
  TItemFind = (ifData, ifPartialString, ifExactString, ifNearest);
  TSearchDirection = (sdLeft, sdRight, sdAbove, sdBelow, sdAll);
  TListHotTrackStyle = (htHandPoint, htUnderlineCold, htUnderlineHot);
  TListHotTrackStyles = set of TListHotTrackStyle;
  TItemRequests = (irText, irImage, irParam, irState, irIndent);
  TItemRequest = set of TItemRequests;
  TListGroupState = (lgsNormal, lgsHidden, lgsCollapsed, lgsNoHeader, lgsCollapsible, lgsFocused, lgsSelected,
    lgsSubseted, lgsSubSetLinkFocused);
  TListGroupStateSet = set of TListGroupState;
  TWidth = -2..MaxInt;

  TListColumn = class(TCollectionItem)
  public
    property WidthType: TWidth;
  published
    property Alignment: TAlignment;
    property AutoSize: Boolean;
    property Caption: string;
    property ImageIndex: TImageIndex;
    property MaxWidth: TWidth;
    property MinWidth: TWidth;
    property Width: TWidth;
    property Tag: Integer;
  end;

  TListColumns = class(TCollection)
  public
    function Add: TListColumn;
    function Owner: TCustomListView;
    property Items[Index: Integer]: TListColumn; default;
  end;

  TListGroup = class(TCollectionItem)
  published
    property Footer: string;
    property Header: string;
    property Subtitle: string;
    property FooterAlign: TAlignment;
    property HeaderAlign: TAlignment;
    property GroupID: Integer;
    property State: TListGroupStateSet;
    property TitleImage: TImageIndex;
  end;

  TListGroups = class(TCollection)
  public
    function Add: TListGroup;
    property Items[Index: Integer]: TListGroup; default;
    property NextGroupID: Integer;
  end;

  TListItem = class(TPersistent)
  public
    constructor Create(AOwner: TListItems); virtual;
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); override;
    procedure CancelEdit;
    procedure Delete;
    procedure Update;
    function DisplayRect(Code: TDisplayCode): TRect;
    function EditCaption: Boolean;
    function GetPosition: TPoint;
    procedure MakeVisible(PartialOK: Boolean);
    procedure SetPosition(const Value: TPoint);
    function WorkArea: Integer;
    property Caption: string;
    property Checked: Boolean;
    property Cut: Boolean;
    property Deleting: Boolean;
    property DropTarget: Boolean;
    property Focused: Boolean;
    property Selected: Boolean;
    property Data: Pointer;
    property GroupID: Integer;
    property Indent: Integer;
    property Index: Integer;
    property Left: Integer;
    property Top: Integer;
    property Handle: HWND;
    property ImageIndex: TImageIndex;
    property OverlayIndex: TImageIndex;
    property StateIndex: TImageIndex;
    property ListView: TCustomListView;
    property Owner: TListItems;
    property Position: TPoint;
    property SubItems: TStrings;
    property SubItemImages[Index: Integer]: Integer;
  end;

  TListItemsEnumerator = class
  public
    function MoveNext: Boolean;
    property Current: TListItem;
  end;

  TListItems = class(TPersistent)
  public
    constructor Create(AOwner: TCustomListView);
    destructor Destroy; override;
    function Add: TListItem;
    function AddItem(Item: TListItem; Index: Integer = -1): TListItem;
    procedure Assign(Source: TPersistent); override;
    procedure BeginUpdate;
    procedure Clear;
    procedure EndUpdate;
    procedure Delete(Index: Integer);
    function GetEnumerator: TListItemsEnumerator;
    function IndexOf(Value: TListItem): Integer;
    function Insert(Index: Integer): TListItem;
    property Count: Integer;
    property Handle: HWND;
    property Item[Index: Integer]: TListItem; default;
    property Owner: TCustomListView;
  end;

  TIconOptions = class(TPersistent)
  published
    property Arrangement: TIconArrangement;
    property AutoArrange: Boolean;
    property WrapText: Boolean;
  end;

  TLVDeletedEvent = procedure(Sender: TObject; Item: TListItem) of object;
  TLVNotifyEvent = procedure(Sender: TObject; Item: TListItem) of object;
  TLVOwnerDataEvent = procedure(Sender: TObject; Item: TListItem) of object;
  TLVCheckedItemEvent = procedure(Sender: TObject; Item: TListItem) of object;
  TLVEditingEvent = procedure(Sender: TObject; Item: TListItem; var AllowEdit: Boolean) of object;
  TLVEditedEvent = procedure(Sender: TObject; Item: TListItem; var S: string) of object;
  TLVChangeEvent = procedure(Sender: TObject; Item: TListItem; Change: TItemChange) of object;
  TLVChangingEvent = procedure(Sender: TObject; Item: TListItem; Change: TItemChange;
    var AllowChange: Boolean) of object;
  TLVColumnClickEvent = procedure(Sender: TObject; Column: TListColumn) of object;
  TLVColumnRClickEvent = procedure(Sender: TObject; Column: TListColumn; Point: TPoint) of object;
  TLVCompareEvent = procedure(Sender: TObject; Item1, Item2: TListItem; Data: Integer; var Compare: Integer) of object;
  TLVSelectItemEvent = procedure(Sender: TObject; Item: TListItem; Selected: Boolean) of object;
  TLVDrawItemEvent = procedure(Sender: TCustomListView; Item: TListItem; Rect: TRect; State: TOwnerDrawState) of object;
  TLVCustomDrawEvent = procedure(Sender: TCustomListView; const ARect: TRect; var DefaultDraw: Boolean) of object;
  TLVCustomDrawItemEvent = procedure(Sender: TCustomListView; Item: TListItem; State: TCustomDrawState;
    var DefaultDraw: Boolean) of object;
  TLVCustomDrawSubItemEvent = procedure(Sender: TCustomListView; Item: TListItem; SubItem: Integer;
    State: TCustomDrawState; var DefaultDraw: Boolean) of object;
  TLVAdvancedCustomDrawEvent = procedure(Sender: TCustomListView; const ARect: TRect; Stage: TCustomDrawStage;
    var DefaultDraw: Boolean) of object;
  TLVAdvancedCustomDrawItemEvent = procedure(Sender: TCustomListView; Item: TListItem; State: TCustomDrawState;
    Stage: TCustomDrawStage; var DefaultDraw: Boolean) of object;
  TLVAdvancedCustomDrawSubItemEvent = procedure(Sender: TCustomListView; Item: TListItem; SubItem: Integer;
    State: TCustomDrawState; Stage: TCustomDrawStage; var DefaultDraw: Boolean) of object;
  TLVOwnerDataFindEvent = procedure(Sender: TObject; Find: TItemFind; const FindString: string;
    const FindPosition: TPoint; FindData: Pointer; StartIndex: Integer; Direction: TSearchDirection; Wrap: Boolean;
    var Index: Integer) of object;
  TLVOwnerDataHintEvent = procedure(Sender: TObject; StartIndex, EndIndex: Integer) of object;
  TLVOwnerDataStateChangeEvent = procedure(Sender: TObject; StartIndex, EndIndex: Integer; OldState,
    NewState: TItemStates) of object;
  TLVSubItemImageEvent = procedure(Sender: TObject; Item: TListItem; SubItem: Integer;
    var ImageIndex: Integer) of object;
  TLVInfoTipEvent = procedure(Sender: TObject; Item: TListItem; var InfoTip: string) of object;
  TLVCreateItemClassEvent = procedure(Sender: TCustomListView; var ItemClass: TListItemClass) of object;

  TCustomListView = class(TCustomMultiSelectListControl)
  protected
    function CanChange(Item: TListItem; Change: Integer): Boolean; dynamic;
    function CanEdit(Item: TListItem): Boolean; dynamic;
    procedure Change(Item: TListItem; Change: Integer); dynamic;
    procedure ColClick(Column: TListColumn); dynamic;
    procedure ColRightClick(Column: TListColumn; Point: TPoint); dynamic;
    function ColumnsShowing: Boolean;
    function CreateListItem: TListItem; virtual;
    function CreateListItems: TListItems; virtual;
    procedure CreateParams(var Params: TCreateParams); override;
    procedure CreateWnd; override;
    procedure DestroyWnd; override;
    function CustomDraw(const ARect: TRect; Stage: TCustomDrawStage): Boolean; virtual;
    function CustomDrawItem(Item: TListItem; State: TCustomDrawState; Stage: TCustomDrawStage): Boolean; virtual;
    function CustomDrawSubItem(Item: TListItem; SubItem: Integer; State: TCustomDrawState;
      Stage: TCustomDrawStage): Boolean; virtual;
    procedure Delete(Item: TListItem); dynamic;
    procedure InsertItem(Item: TListItem); dynamic;
    procedure DoInfoTip(Item: TListItem; var InfoTip: string); virtual;
    procedure DoSelectItem(Item: TListItem; Selected: Boolean); dynamic;
    procedure DrawItem(Item: TListItem; Rect: TRect; State: TOwnerDrawState); virtual;
    procedure GetImageIndex(Item: TListItem); virtual;
    function IsCustomDrawn(Target: TCustomDrawTarget; Stage: TCustomDrawStage): Boolean; virtual;
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
    function OwnerDataFetch(Item: TListItem; Request: TItemRequest): Boolean; virtual;
    function OwnerDataHint(StartIndex, EndIndex: Integer): Boolean; virtual;
    procedure SetViewStyle(Value: TViewStyle); virtual;
    procedure UpdateColumn(AnIndex: Integer);
    procedure UpdateColumns;
    procedure WndProc(var Message: TMessage); override;
    property AllocBy: Integer;
    property HoverTime: Integer;
    property BorderStyle: TBorderStyle;
    property Columns: TListColumns;
    property ColumnClick: Boolean;
    property GroupView: Boolean;
    property HideSelection: Boolean;
    property OwnerData: Boolean;
    property OwnerDraw: Boolean;
    property ReadOnly: Boolean;
    property ShowColumnHeaders: Boolean;
    property ShowWorkAreas: Boolean;
    property Groups: TListGroups;
    property IconOptions: TIconOptions;
    property GroupHeaderImages: TCustomImageList;
    property LargeImages: TCustomImageList;
    property SmallImages: TCustomImageList;
    property StateImages: TCustomImageList;
    property SortType: TSortType;
    property OnAdvancedCustomDraw: TLVAdvancedCustomDrawEvent;
    property OnAdvancedCustomDrawItem: TLVAdvancedCustomDrawItemEvent;
    property OnAdvancedCustomDrawSubItem: TLVAdvancedCustomDrawSubItemEvent;
    property OnChange: TLVChangeEvent;
    property OnChanging: TLVChangingEvent;
    property OnColumnClick: TLVColumnClickEvent;
    property OnColumnDragged: TNotifyEvent;
    property OnColumnRightClick: TLVColumnRClickEvent;
    property OnCompare: TLVCompareEvent;
    property OnCreateItemClass: TLVCreateItemClassEvent;
    property OnCustomDraw: TLVCustomDrawEvent;
    property OnCustomDrawItem: TLVCustomDrawItemEvent;
    property OnCustomDrawSubItem: TLVCustomDrawSubItemEvent;
    property OnData: TLVOwnerDataEvent;
    property OnDataFind: TLVOwnerDataFindEvent;
    property OnDataHint: TLVOwnerDataHintEvent;
    property OnDataStateChange: TLVOwnerDataStateChangeEvent;
    property OnDeletion: TLVDeletedEvent;
    property OnInsert: TLVDeletedEvent;
    property OnDrawItem: TLVDrawItemEvent;
    property OnEdited: TLVEditedEvent;
    property OnEditing: TLVEditingEvent;
    property OnGetImageIndex: TLVNotifyEvent;
    property OnGetSubItemImage: TLVSubItemImageEvent;
    property OnInfoTip: TLVInfoTipEvent;
    property OnItemChecked: TLVCheckedItemEvent;
    property OnSelectItem: TLVSelectItemEvent;
  public
    constructor Create(AOwner: TComponent); override;
    procedure AddItem(Item: string; AObject: TObject); override;
    destructor Destroy; override;
    procedure Clear; override;
    procedure ClearSelection; override;
    procedure DeleteSelected; override;
    procedure SelectAll; override;
    procedure CopySelection(Destination: TCustomListControl); override;
    function AlphaSort: Boolean;
    function IsEditing: Boolean;
    procedure Arrange(Code: TListArrangement);
    function CustomSort(SortProc: TLVCompare; lParam: LPARAM): Boolean;
    function FindCaption(StartIndex: Integer; Value: string; Partial, Inclusive, Wrap: Boolean): TListItem;
    function FindData(StartIndex: Integer; Value: Pointer; Inclusive, Wrap: Boolean): TListItem;
    function GetHitTestInfoAt(X, Y: Integer): THitTests;
    function GetItemAt(X, Y: Integer): TListItem;
    function GetNearestItem(Point: TPoint; Direction: TSearchDirection): TListItem;
    function GetNextItem(StartItem: TListItem; Direction: TSearchDirection; States: TItemStates): TListItem;
    function GetSearchString: string;
    procedure Scroll(DX, DY: Integer);
    function StringWidth(S: string): Integer;
    procedure UpdateItems(FirstIndex, LastIndex: Integer);
    property BoundingRect: TRect;
    property Canvas: TCanvas;
    property Checkboxes: Boolean;
    property FlatScrollBars: Boolean;
    property FullDrag: Boolean;
    property GridLines: Boolean;
    property HotTrack: Boolean;
    property RowSelect: Boolean;
    property Column[Index: Integer]: TListColumn;
    property DropTarget: TListItem;
    property ItemFocused: TListItem;
    property Selected: TListItem;
    property TopItem: TListItem;
    property HotTrackStyles: TListHotTrackStyles;
    property Items: TListItems;
    property ViewOrigin: TPoint;
    property ViewStyle: TViewStyle;
    property VisibleRowCount: Integer;
  end;

  TListView = class(TCustomListView)
  published
    property AllocBy; property BevelEdges; property BevelInner; property BevelKind; property BevelOuter;
    property BevelWidth; property BorderStyle; property BorderWidth; property Color; property ColumnClick;
    property Columns; property Ctl3D; property DragCursor; property DragKind; property DragMode; property Font;
    property GroupHeaderImages; property GroupView; property Groups; property HideSelection; property HoverTime;
    property IconOptions; property LargeImages; property OwnerData; property OwnerDraw; property ParentBiDiMode;
    property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu;
    property ReadOnly; property ShowColumnHeaders; property ShowWorkAreas; property SmallImages; property SortType;
    property StateImages; property OnAdvancedCustomDraw; property OnAdvancedCustomDrawItem;
    property OnAdvancedCustomDrawSubItem; property OnChange; property OnChanging; property OnClick;
    property OnColumnClick; property OnColumnDragged; property OnColumnRightClick; property OnCompare;
    property OnContextPopup; property OnCreateItemClass; property OnCustomDraw; property OnCustomDrawItem;
    property OnCustomDrawSubItem; property OnData; property OnDataFind; property OnDataHint; property OnDataStateChange;
    property OnDblClick; property OnDeletion; property OnDragDrop; property OnDragOver; property OnDrawItem;
    property OnEdited; property OnEditing; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnGetImageIndex; property OnGetSubItemImage; property OnInfoTip; property OnInsert; property OnItemChecked;
    property OnKeyDown; property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnResize;
    property OnSelectItem; property OnStartDock; property OnStartDrag;
  end;

  TAnimate = class(TWinControl)
  public
    procedure Play(FromFrame, ToFrame: Word; Count: Integer);
    procedure Reset;
    procedure Stop;
    procedure Seek(Frame: SmallInt);
    property Active: Boolean;
    property Center: Boolean;
    property Open: Boolean;
    property Transparent: Boolean;
    property FileName: string;
    property ResName: string;
    property FrameCount: Integer;
    property Repetitions: Integer;
  end;

  TToolButtonStyle = (tbsButton, tbsCheck, tbsDropDown, tbsSeparator, tbsDivider, tbsTextButton);
  TTBDrawingStyle = (dsNormal, dsGradient);

  TToolButton = class(TGraphicControl)
  public
    constructor Create(AOwner: TComponent); override;
    function CheckMenuDropdown: Boolean; dynamic;
    procedure Click; override;
    property Index: Integer;
  published
    property AutoSize; property Caption; property DragCursor; property DragKind; property DragMode;
    property ParentShowHint; property PopupMenu; property OnClick; property OnContextPopup; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock;
    property OnStartDrag;
    property AllowAllUp: Boolean;
    property Down: Boolean;
    property EnableDropdown: Boolean;
    property Grouped: Boolean;
    property Indeterminate: Boolean;
    property Marked: Boolean;
    property Wrap: Boolean;
    property DropdownMenu: TPopupMenu;
    property ImageIndex: TImageIndex;
    property ImageName: TImageName;
    property MenuItem: TMenuItem;
    property Style: TToolButtonStyle;
  end;

  TTBCustomDrawEvent = procedure(Sender: TToolBar; const ARect: TRect; var DefaultDraw: Boolean) of object;
  TTBCustomDrawBtnEvent = procedure(Sender: TToolBar; Button: TToolButton; State: TCustomDrawState;
    var DefaultDraw: Boolean) of object;

  TToolBarEnumerator = class
  public
    function MoveNext: Boolean;
    property Current: TToolButton;
  end;

  TToolBar = class(TToolWindow)
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function GetEnumerator: TToolBarEnumerator;
    function TrackMenu(Button: TToolButton): Boolean; dynamic;
    property ButtonCount: Integer;
    property RowCount: Integer;
    property Buttons[Index: Integer]: TToolButton;
    property Canvas: TCanvas;
  published
    property AutoSize; property BorderWidth; property Caption; property Color; property Ctl3D; property DragCursor;
    property DragKind; property DragMode; property Font; property ParentBiDiMode; property ParentColor;
    property ParentFont; property ParentShowHint; property PopupMenu; property OnAlignInsertBefore;
    property OnAlignPosition; property OnClick; property OnContextPopup; property OnDblClick; property OnDockDrop;
    property OnDockOver; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnResize;
    property OnStartDock; property OnStartDrag; property OnUnDock;
    property AllowTextButtons: Boolean;
    property Customizable: Boolean;
    property Flat: Boolean;
    property HideClippedButtons: Boolean;
    property List: Boolean;
    property ShowCaptions: Boolean;
    property Transparent: Boolean;
    property Wrapable: Boolean;
    property ButtonHeight: Integer;
    property ButtonWidth: Integer;
    property Indent: Integer;
    property DisabledImages: TCustomImageList;
    property HotImages: TCustomImageList;
    property Images: TCustomImageList;
    property DrawingStyle: TTBDrawingStyle;
    property GradientEndColor: TColor;
    property GradientStartColor: TColor;
    property HotTrackColor: TColor;
    property Menu: TMainMenu;
    property OnCustomDraw: TTBCustomDrawEvent;
    property OnCustomDrawButton: TTBCustomDrawBtnEvent;
  end;

  TCoolBand = class(TCollectionItem)
  public
    property Break: Boolean;
    property FixedSize: Boolean;
    property HorizontalOnly: Boolean;
    property Visible: Boolean;
    property Control: TWinControl;
    property Height: Integer;
    property MinHeight: Integer;
    property MinWidth: Integer;
    property Width: Integer;
    property Text: string;
  end;

  TCoolBands = class(TCollection)
  public
    function Add: TCoolBand;
    function FindBand(AControl: TControl): TCoolBand;
    property Items[Index: Integer]: TCoolBand; default;
  end;

  TCoolBar = class(TToolWindow)
  published
    property AutoSize; property Color; property DragCursor; property DragKind; property DragMode; property Font;
    property ParentBiDiMode; property ParentColor; property ParentFont; property ParentShowHint; property PopupMenu;
    property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver;
    property OnEndDock; property OnEndDrag; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnResize; property OnStartDock;
    property OnStartDrag;
    property Bands: TCoolBands;
    property FixedOrder: Boolean;
    property FixedSize: Boolean;
    property ShowText: Boolean;
    property Vertical: Boolean;
    property Images: TCustomImageList;
    property OnChange: TNotifyEvent;
  end;

  TMonthCalColors = class(TPersistent)
  published
    property BackColor: TColor;
    property MonthBackColor: TColor;
    property TextColor: TColor;
    property TitleBackColor: TColor;
    property TitleTextColor: TColor;
    property TrailingTextColor: TColor;
  end;

  TCommonCalendar = class(TWinControl)
  protected
    property CalColors: TMonthCalColors;
    property Date: TDate;
    property EndDate: TDate;
    property MaxDate: TDate;
    property MinDate: TDate;
    property DateTime: TDateTime;
    property MultiSelect: Boolean;
    property ShowToday: Boolean;
    property ShowTodayCircle: Boolean;
    property WeekNumbers: Boolean;
  end;

  TMonthCalendar = class(TCommonCalendar)
  published
    property AutoSize; property CalColors; property Date; property DragCursor; property DragKind; property DragMode;
    property EndDate; property Font; property MaxDate; property MinDate; property MultiSelect; property ParentBiDiMode;
    property ParentFont; property ParentShowHint; property PopupMenu; property ShowToday; property ShowTodayCircle;
    property WeekNumbers; property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown;
    property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
  end;

  TDateTimeKind = (dtkDate, dtkTime, dtkDateTime);
  TDTDateMode = (dmComboBox, dmUpDown);
  TDTDateFormat = (dfShort, dfLong);

  TDateTimePicker = class(TCommonCalendar)
  protected
    procedure Change; dynamic;
  public
    property DateTime;
    constructor Create(AOwner: TComponent); override;
    property DroppedDown: Boolean;
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property CalColors;
    property Color; property Ctl3D; property Date; property DragCursor; property DragKind; property DragMode;
    property Font; property ImeMode; property ImeName; property MaxDate; property MinDate; property ParentBiDiMode;
    property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu;
    property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress;
    property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave;
    property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property Checked: Boolean;
    property ParseInput: Boolean;
    property ShowCheckbox: Boolean;
    property DateFormat: TDTDateFormat;
    property DateMode: TDTDateMode;
    property Format: string;
    property Kind: TDateTimeKind;
    property Time: TTime;
    property OnChange: TNotifyEvent;
    property OnCloseUp: TNotifyEvent;
    property OnDropDown: TNotifyEvent;
  end;

  TComboBoxExStyle = (csExDropDown, csExSimple, csExDropDownList);

  TComboExItem = class(TListControlItem)
  public
    property OverlayImageIndex: TImageIndex;
    property SelectedImageIndex: TImageIndex;
    property Indent: Integer;
  end;

  TComboExItems = class(TListControlItems)
  public
    function Add: TComboExItem;
    function AddItem(const Caption: string; const ImageIndex, SelectedImageIndex, OverlayImageIndex, Indent: Integer;
      Data: Pointer): TComboExItem;
    function Insert(Index: Integer): TComboExItem;
    property ComboItems[const Index: Integer]: TComboExItem;
  end;

  TCustomComboBoxEx = class(TCustomCombo)
  public
    constructor Create(AOwner: TComponent); override;
    property Images: TCustomImageList;
    property ItemsEx: TComboExItems;
    property SelText: string;
    property Style: TComboBoxExStyle;
    property OnBeginEdit: TNotifyEvent;
    property OnEndEdit: TNotifyEvent;
  end;

  TComboBoxEx = class(TCustomComboBoxEx)
  published
    property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode; property DropDownCount;
    property Font; property ImeMode; property ImeName; property ItemHeight; property MaxLength; property ParentBiDiMode;
    property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu;
    property Text; property OnChange; property OnClick; property OnContextPopup; property OnDblClick;
    property OnDragDrop; property OnDragOver; property OnDropDown; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnSelect; property OnStartDock; property OnStartDrag;
  end;

  TTabControlStyleHook = class(TMouseTrackControlStyleHook)
  protected
    procedure AngleTextOut(Canvas: TCanvas; Angle, X, Y: Integer; const Text: string);
    procedure DrawTab(Canvas: TCanvas; Index: Integer); virtual;
    procedure Paint(Canvas: TCanvas); override;
    procedure PaintBackground(Canvas: TCanvas); override;
    property DisplayRect: TRect;
    property HotTabIndex: Integer;
    property TabCount: Integer;
    property TabIndex: Integer;
    property Images: TCustomImageList;
    property TabPosition: TTabPosition;
    property TabRect[Index: Integer]: TRect;
    property Tabs[Index: Integer]: string;
  end;

  TDateTimePickerStyleHook = class(TMouseTrackControlStyleHook);
  TComboBoxExStyleHook = class(TMouseTrackControlStyleHook);
  TToolBarStyleHook = class(TMouseTrackControlStyleHook);
  TListViewStyleHook = class(TScrollingStyleHook);
  TTreeViewStyleHook = class(TScrollingStyleHook);
  TRichEditStyleHook = class(TScrollingStyleHook);
  TProgressBarStyleHook = class(TStyleHook);
  TStatusBarStyleHook = class(TStyleHook);

function GetComCtlVersion: Integer;
function InitCommonControl(CC: Integer): Boolean;
procedure CheckCommonControl(CC: Integer);

implementation

end.
