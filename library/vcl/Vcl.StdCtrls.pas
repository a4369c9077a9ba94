// Partial declarations of Vcl.StdCtrls, written for pasgraph: names and signatures only.
unit Vcl.StdCtrls;

interface

uses
  Winapi.Windows, Winapi.Messages, System.SysUtils, System.Classes, System.Types, System.UITypes, Vcl.Graphics,
  Vcl.Menus, Vcl.ImgList, Vcl.Controls, Vcl.Forms, Vcl.Themes;

type
  TEditCharCase = System.UITypes.TEditCharCase;

const
  ecNormal = System.UITypes.TEditCharCase.ecNormal; ecUpperCase = System.UITypes.TEditCharCase.ecUpperCase;
  ecLowerCase = System.UITypes.TEditCharCase.ecLowerCase;

type
  TScrollStyle = System.UITypes.TScrollStyle;

const
  ssNone = System.UITypes.TScrollStyle.ssNone; ssHorizontal = System.UITypes.TScrollStyle.ssHorizontal;
  ssVertical = System.UITypes.TScrollStyle.ssVertical; ssBoth = System.UITypes.TScrollStyle.ssBoth;

type
  TScrollCode = System.UITypes.TScrollCode;

const
  scLineUp = System.UITypes.TScrollCode.scLineUp; scLineDown = System.UITypes.TScrollCode.scLineDown;
  scPageUp = System.UITypes.TScrollCode.scPageUp; scPageDown = System.UITypes.TScrollCode.scPageDown;
  scPosition = System.UITypes.TScrollCode.scPosition; scTrack = System.UITypes.TScrollCode.scTrack;
  scTop = System.UITypes.TScrollCode.scTop; scBottom = System.UITypes.TScrollCode.scBottom;
  scEndScroll = System.UITypes.TScrollCode.scEndScroll;

type
  TOwnerDrawState = Winapi.Windows.TOwnerDrawState;
  TTextLayout = (tlTop, tlCenter, tlBottom);
  TEllipsisPosition = (epNone, epPathEllipsis, epEndEllipsis, epWordEllipsis);
  TComboBoxStyle = (csDropDown, csSimple, csDropDownList, csOwnerDrawFixed, csOwnerDrawVariable);
  TCheckBoxState = (cbUnchecked, cbChecked, cbGrayed);
  TListBoxStyle = (lbStandard, lbOwnerDrawFixed, lbOwnerDrawVariable, lbVirtual, lbVirtualOwnerDraw);
  TStaticBorderStyle = (sbsNone, sbsSingle, sbsSunken);
  TImageAlignment = (iaLeft, iaRight, iaTop, iaBottom, iaCenter);
  TDrawItemEvent = procedure(Control: TWinControl; Index: Integer; Rect: TRect; State: TOwnerDrawState) of object;
  TMeasureItemEvent = procedure(Control: TWinControl; Index: Integer; var Height: Integer) of object;
  TLBGetDataEvent = procedure(Control: TWinControl; Index: Integer; var Data: string) of object;
  TLBGetDataObjectEvent = procedure(Control: TWinControl; Index: Integer; var DataObject: TObject) of object;
  TLBFindDataEvent = function(Control: TWinControl; FindString: string): Integer of object;
  TScrollEvent = procedure(Sender: TObject; ScrollCode: TScrollCode; var ScrollPos: Integer) of object;

  TCustomGroupBox = class(TCustomControl)
  protected
    procedure AdjustClientRect(var Rect: TRect); override;
    procedure CreateParams(var Params: TCreateParams); override;
    procedure Paint; override;
  public
    constructor Create(AOwner: TComponent); override;
  end;

  TGroupBox = class(TCustomGroupBox)
  published
    property Caption; property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode;
    property Font; property ParentBackground; property ParentBiDiMode; property ParentColor; property ParentCtl3D;
    property ParentFont; property ParentShowHint; property PopupMenu; property OnAlignInsertBefore;
    property OnAlignPosition; property OnClick; property OnContextPopup; property OnDblClick; property OnDockDrop;
    property OnDockOver; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnGetSiteInfo; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock;
    property OnStartDrag; property OnUnDock;
  end;

  TCustomLabel = class(TGraphicControl)
  protected
    procedure AdjustBounds; dynamic;
    procedure DoDrawText(var Rect: TRect; Flags: Longint); dynamic;
    function GetLabelText: string; virtual;
    procedure Loaded; override;
    procedure Paint; override;
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
    procedure SetAutoSize(Value: Boolean); override;
    property Alignment: TAlignment;
    property EllipsisPosition: TEllipsisPosition;
    property FocusControl: TWinControl;
    property ShowAccelChar: Boolean;
    property Transparent: Boolean;
    property WordWrap: Boolean;
    property Layout: TTextLayout;
  public
    property Canvas; property Caption;
    constructor Create(AOwner: TComponent); override;
    property GlowSize: Integer;
  end;

  TLabel = class(TCustomLabel)
  published
    property Alignment; property AutoSize; property Color; property DragCursor; property DragKind; property DragMode;
    property EllipsisPosition; property FocusControl; property Font; property Layout; property ParentBiDiMode;
    property ParentColor; property ParentFont; property ParentShowHint; property PopupMenu; property ShowAccelChar;
    property Transparent; property WordWrap; property OnClick; property OnContextPopup; property OnDblClick;
    property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag; property OnMouseActivate;
    property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp;
    property OnStartDock; property OnStartDrag;
  end;

  TCustomEdit = class(TWinControl)
  protected
    procedure Change; dynamic;
    procedure CreateParams(var Params: TCreateParams); override;
    procedure CreateWindowHandle(const Params: TCreateParams); override;
    procedure CreateWnd; override;
    procedure DestroyWnd; override;
    procedure DoSetMaxLength(Value: Integer); virtual;
    procedure SetSelLength(Value: Integer); virtual;
    procedure SetSelStart(Value: Integer); virtual;
    procedure DoSetTextHint(const Value: string); virtual;
    function GetSelLength: Integer; virtual;
    function GetSelStart: Integer; virtual;
    function GetSelText: string; virtual;
    procedure SetAutoSize(Value: Boolean); override;
    procedure WndProc(var Message: TMessage); override;
    property AutoSelect: Boolean;
    property HideSelection: Boolean;
    property NumbersOnly: Boolean;
    property OEMConvert: Boolean;
    property BorderStyle: TBorderStyle;
    property CharCase: TEditCharCase;
    property MaxLength: Integer;
    property PasswordChar: Char;
    property OnChange: TNotifyEvent;
  public
    property Text;
    constructor Create(AOwner: TComponent); override;
    procedure Clear; virtual;
    procedure ClearSelection;
    procedure ClearUndo;
    procedure CopyToClipboard;
    procedure CutToClipboard;
    procedure PasteFromClipboard;
    procedure SelectAll;
    procedure Undo;
    procedure DefaultHandler(var Message); override;
    function GetSelTextBuf(Buffer: PChar; BufSize: Integer): Integer; virtual;
    procedure SetSelTextBuf(Buffer: PChar);
    property Alignment: TAlignment;
    property CanUndo: Boolean;
    property Modified: Boolean;
    property ReadOnly: Boolean;
    property SelLength: Integer;
    property SelStart: Integer;
    property SelText: string;
    property TextHint: string;
  end;

  TEdit = class(TCustomEdit)
  published
    property AutoSelect; property AutoSize; property BevelEdges; property BevelInner; property BevelKind;
    property BevelOuter; property BevelWidth; property BorderStyle; property CharCase; property Color; property Ctl3D;
    property DragCursor; property DragKind; property DragMode; property Font; property HideSelection; property ImeMode;
    property ImeName; property MaxLength; property NumbersOnly; property OEMConvert; property ParentBiDiMode;
    property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint; property PasswordChar;
    property PopupMenu; property OnChange; property OnClick; property OnContextPopup; property OnDblClick;
    property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnKeyDown; property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown;
    property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock;
    property OnStartDrag;
  end;

  TCustomMemo = class(TCustomEdit)
  protected
    procedure CreateParams(var Params: TCreateParams); override;
    function GetCaretPos: TPoint; virtual;
    procedure SetCaretPos(const Value: TPoint); virtual;
    procedure KeyPress(var Key: Char); override;
    procedure Loaded; override;
    procedure SetLines(Value: TStrings);
    procedure SetScrollBars(Value: TScrollStyle);
    procedure SetWordWrap(Value: Boolean);
    property ScrollBars: TScrollStyle;
    property WantReturns: Boolean;
    property WantTabs: Boolean;
    property WordWrap: Boolean;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    property CaretPos: TPoint;
    property Lines: TStrings;
  end;

  TMemo = class(TCustomMemo)
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property BorderStyle;
    property CharCase; property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode;
    property Font; property HideSelection; property ImeMode; property ImeName; property MaxLength; property OEMConvert;
    property ParentBiDiMode; property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint;
    property PopupMenu; property ScrollBars; property WantReturns; property WantTabs; property WordWrap;
    property OnChange; property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown;
    property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
  end;

  TCustomComboBoxStrings = class(TStrings);
  TCustomComboBoxStringsClass = class of TCustomComboBoxStrings;

  TCustomCombo = class(TCustomListControl)
  protected
    FDropHandle, FEditHandle, FListHandle: HWND;
    procedure AdjustDropDown; virtual;
    procedure Change; dynamic;
    procedure CloseUp; dynamic;
    procedure DropDown; dynamic;
    procedure Select; dynamic;
    procedure ComboWndProc(var Message: TMessage; ComboWnd: HWND; ComboProc: Pointer); virtual;
    procedure CreateWnd; override;
    procedure DestroyWnd; override;
    procedure Loaded; override;
    procedure EditWndProc(var Message: TMessage);
    procedure ListWndProc(var Message: TMessage);
    function GetItemsClass: TCustomComboBoxStringsClass; virtual; abstract;
    function GetItemCount: Integer; virtual; abstract;
    function GetItemHt: Integer; virtual; abstract;
    function GetCount: Integer; override;
    function GetItemIndex: Integer; override;
    procedure SetItemIndex(const Value: Integer); override;
    procedure SetDropDownCount(const Value: Integer); virtual;
    procedure SetItemHeight(Value: Integer); virtual;
    procedure SetItems(const Value: TStrings); virtual;
    procedure WndProc(var Message: TMessage); override;
    property DropDownCount: Integer;
    property ItemCount: Integer;
    property ItemHeight: Integer;
    property MaxLength: Integer;
    property EditHandle: HWND;
    property ListHandle: HWND;
    property OnChange: TNotifyEvent;
    property OnCloseUp: TNotifyEvent;
    property OnDropDown: TNotifyEvent;
    property OnSelect: TNotifyEvent;
  public
    constructor Create(AOwner: TComponent); override;
    procedure AddItem(Item: string; AObject: TObject); override;
    destructor Destroy; override;
    procedure Clear; override;
    procedure ClearSelection; override;
    procedure DeleteSelected; override;
    procedure SelectAll; override;
    procedure CopySelection(Destination: TCustomListControl); override;
    function Focused: Boolean; override;
    property Canvas: TCanvas;
    property DroppedDown: Boolean;
    property Items: TStrings;
    property SelLength: Integer;
    property SelStart: Integer;
  end;

  TCustomComboBox = class(TCustomCombo)
  protected
    procedure CreateParams(var Params: TCreateParams); override;
    procedure CreateWnd; override;
    procedure DestroyWnd; override;
    procedure DropDown; override;
    procedure DrawItem(Index: Integer; Rect: TRect; State: TOwnerDrawState); virtual;
    procedure MeasureItem(Index: Integer; var Height: Integer); virtual;
    procedure KeyDown(var Key: Word; Shift: TShiftState); override;
    procedure KeyPress(var Key: Char); override;
    function SelectItem(const AnItem: string): Boolean;
    procedure SetStyle(Value: TComboBoxStyle); virtual;
    procedure WndProc(var Message: TMessage); override;
    property Sorted: Boolean;
    property Style: TComboBoxStyle;
    property OnDrawItem: TDrawItemEvent;
    property OnMeasureItem: TMeasureItemEvent;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    property AutoComplete: Boolean;
    property AutoCloseUp: Boolean;
    property AutoDropDown: Boolean;
    property AutoDropDownWidth: Boolean;
    property AutoCompleteDelay: Cardinal;
    property CharCase: TEditCharCase;
    property DropDownWidth: Integer;
    property SelText: string;
    property TextHint: string;
  end;

  TComboBox = class(TCustomComboBox)
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property Color; property Ctl3D;
    property DragCursor; property DragKind; property DragMode; property DropDownCount; property Font; property ImeMode;
    property ImeName; property ItemHeight; property MaxLength; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu; property Sorted;
    property Style; property Text; property OnChange; property OnClick; property OnCloseUp; property OnContextPopup;
    property OnDblClick; property OnDragDrop; property OnDragOver; property OnDrawItem; property OnDropDown;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress;
    property OnKeyUp; property OnMeasureItem; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnSelect; property OnStartDock;
    property OnStartDrag;
  end;

  TButtonControl = class(TWinControl)
  protected
    procedure ActionChange(Sender: TObject; CheckDefaults: Boolean); override;
    procedure CreateParams(var Params: TCreateParams); override;
    function GetChecked: Boolean; virtual;
    procedure SetChecked(Value: Boolean); virtual;
    procedure WndProc(var Message: TMessage); override;
    property Checked: Boolean;
    property ClicksDisabled: Boolean;
    property WordWrap: Boolean;
  public
    constructor Create(AOwner: TComponent); override;
  end;

  TImageMargins = class(TPersistent)
  published
    property Left: Integer;
    property Top: Integer;
    property Right: Integer;
    property Bottom: Integer;
    property OnChange: TNotifyEvent;
  end;

  TCustomButton = class(TButtonControl)
  public
    type TButtonStyle = (bsPushButton, bsCommandLink, bsSplitButton);
  protected
    procedure CreateParams(var Params: TCreateParams); override;
    procedure CreateWnd; override;
    procedure SetButtonStyle(ADefault: Boolean); virtual;
    property OnDropDownClick: TNotifyEvent;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Click; override;
    property Cancel: Boolean;
    property Default: Boolean;
    property ElevationRequired: Boolean;
    property CommandLinkHint: string;
    property DisabledImageIndex: TImageIndex;
    property HotImageIndex: TImageIndex;
    property ImageIndex: TImageIndex;
    property PressedImageIndex: TImageIndex;
    property SelectedImageIndex: TImageIndex;
    property StylusHotImageIndex: TImageIndex;
    property DisabledImageName: TImageName;
    property HotImageName: TImageName;
    property ImageName: TImageName;
    property PressedImageName: TImageName;
    property SelectedImageName: TImageName;
    property DisabledImages: TCustomImageList;
    property Images: TCustomImageList;
    property DropDownMenu: TPopupMenu;
    property ImageAlignment: TImageAlignment;
    property ImageMargins: TImageMargins;
    property ModalResult: TModalResult;
    property Style: TButtonStyle;
  end;

  TButton = class(TCustomButton)
  published
    property Caption; property DragCursor; property DragKind; property DragMode; property Font; property ParentBiDiMode;
    property ParentFont; property ParentShowHint; property PopupMenu; property WordWrap; property OnClick;
    property OnContextPopup; property OnDragDrop; property OnDragOver; property OnDropDownClick; property OnEndDock;
    property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnStartDock; property OnStartDrag;
  end;

  TCustomCheckBox = class(TButtonControl)
  protected
    procedure Click; override;
    procedure CreateWnd; override;
    procedure CreateParams(var Params: TCreateParams); override;
    function GetChecked: Boolean; override;
    procedure SetChecked(Value: Boolean); override;
    procedure Toggle; virtual;
    property Alignment: TLeftRight;
    property AllowGrayed: Boolean;
    property State: TCheckBoxState;
  public
    constructor Create(AOwner: TComponent); override;
  end;

  TCheckBox = class(TCustomCheckBox)
  published
    property Alignment; property AllowGrayed; property Caption; property Checked; property Color; property Ctl3D;
    property DragCursor; property DragKind; property DragMode; property Font; property ParentBiDiMode;
    property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu;
    property State; property WordWrap; property OnClick; property OnContextPopup; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown;
    property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
  end;

  TRadioButton = class(TButtonControl)
  protected
    procedure CreateParams(var Params: TCreateParams); override;
    function GetChecked: Boolean; override;
    procedure SetChecked(Value: Boolean); override;
  public
    constructor Create(AOwner: TComponent); override;
  published
    property Caption; property Checked; property Color; property Ctl3D; property DragCursor; property DragKind;
    property DragMode; property Font; property ParentBiDiMode; property ParentColor; property ParentCtl3D;
    property ParentFont; property ParentShowHint; property PopupMenu; property WordWrap; property OnClick;
    property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver; property OnEndDock;
    property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnStartDock; property OnStartDrag;
    property Alignment: TLeftRight;
  end;

  TCustomListBox = class(TCustomMultiSelectListControl)
  protected
    procedure CreateParams(var Params: TCreateParams); override;
    procedure CreateWnd; override;
    procedure DestroyWnd; override;
    procedure DeleteString(Index: Integer); dynamic;
    function DoGetData(const Index: Integer): string;
    function DoGetDataObject(const Index: Integer): TObject;
    procedure DrawItem(Index: Integer; Rect: TRect; State: TOwnerDrawState); virtual;
    procedure MeasureItem(Index: Integer; var Height: Integer); virtual;
    function GetItemData(Index: Integer): NativeInt; dynamic;
    function InternalGetItemData(Index: Integer): NativeInt; dynamic;
    procedure SetItemData(Index: Integer; AData: NativeInt); dynamic;
    procedure InternalSetItemData(Index: Integer; AData: NativeInt); dynamic;
    procedure ResetContent; dynamic;
    procedure KeyPress(var Key: Char); override;
    procedure WndProc(var Message: TMessage); override;
    property BorderStyle: TBorderStyle;
    property Columns: Integer;
    property ItemHeight: Integer;
    property TabWidth: Integer;
    property ExtendedSelect: Boolean;
    property IntegralHeight: Boolean;
    property Sorted: Boolean;
    property Style: TListBoxStyle;
    property OnDrawItem: TDrawItemEvent;
    property OnMeasureItem: TMeasureItemEvent;
    property OnData: TLBGetDataEvent;
    property OnDataObject: TLBGetDataObjectEvent;
    property OnDataFind: TLBFindDataEvent;
  public
    constructor Create(AOwner: TComponent); override;
    procedure AddItem(Item: string; AObject: TObject); override;
    destructor Destroy; override;
    procedure Clear; override;
    procedure ClearSelection; override;
    procedure DeleteSelected; override;
    procedure SelectAll; override;
    procedure CopySelection(Destination: TCustomListControl); override;
    function ItemAtPos(Pos: TPoint; Existing: Boolean): Integer;
    function ItemRect(Index: Integer): TRect;
    property AutoComplete: Boolean;
    property AutoCompleteDelay: Cardinal;
    property Canvas: TCanvas;
    property Count: Integer;
    property ScrollWidth: Integer;
    property TopIndex: Integer;
    property Items: TStrings;
    property Selected[Index: Integer]: Boolean;
  end;

  TListBox = class(TCustomListBox)
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property BevelWidth;
    property BorderStyle; property Color; property Columns; property Ctl3D; property DragCursor; property DragKind;
    property DragMode; property ExtendedSelect; property Font; property ImeMode; property ImeName;
    property IntegralHeight; property ItemHeight; property ParentBiDiMode; property ParentColor; property ParentCtl3D;
    property ParentFont; property ParentShowHint; property PopupMenu; property Sorted; property Style;
    property TabWidth; property OnClick; property OnContextPopup; property OnData; property OnDataFind;
    property OnDataObject; property OnDblClick; property OnDragDrop; property OnDragOver; property OnDrawItem;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress;
    property OnKeyUp; property OnMeasureItem; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
  end;

  TScrollBar = class(TWinControl)
  protected
    procedure Change; dynamic;
    procedure CreateParams(var Params: TCreateParams); override;
    procedure Scroll(ScrollCode: TScrollCode; var ScrollPos: Integer); dynamic;
  public
    constructor Create(AOwner: TComponent); override;
    procedure SetParams(APosition, AMin, AMax: Integer);
  published
    property Ctl3D; property DragCursor; property DragKind; property DragMode; property ParentBiDiMode;
    property ParentCtl3D; property ParentShowHint; property PopupMenu; property OnContextPopup; property OnEnter;
    property OnExit; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property Kind: TScrollBarKind;
    property LargeChange: TScrollBarInc;
    property SmallChange: TScrollBarInc;
    property Max: Integer;
    property Min: Integer;
    property PageSize: Integer;
    property Position: Integer;
    property OnChange: TNotifyEvent;
    property OnScroll: TScrollEvent;
  end;

  TCustomStaticText = class(TWinControl)
  protected
    property Alignment: TAlignment;
    property BorderStyle: TStaticBorderStyle;
    property FocusControl: TWinControl;
    property ShowAccelChar: Boolean;
    property Transparent: Boolean;
  public
    constructor Create(AOwner: TComponent); override;
  end;

  TStaticText = class(TCustomStaticText)
  published
    property Alignment; property AutoSize; property BevelEdges; property BevelInner; property BevelKind;
    property BevelOuter; property BorderStyle; property Caption; property Color; property DragCursor; property DragKind;
    property DragMode; property FocusControl; property Font; property ParentBiDiMode; property ParentColor;
    property ParentFont; property ParentShowHint; property PopupMenu; property ShowAccelChar; property Transparent;
    property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver;
    property OnEndDock; property OnEndDrag; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
  end;

  TEditStyleHook = class(TMouseTrackControlStyleHook);
  TButtonStyleHook = class(TMouseTrackControlStyleHook);
  TComboBoxStyleHook = class(TMouseTrackControlStyleHook);
  TCheckBoxStyleHook = class(TMouseTrackControlStyleHook);
  TMemoStyleHook = class(TScrollingStyleHook);
  TListBoxStyleHook = class(TScrollingStyleHook);
  TRadioButtonStyleHook = class(TCheckBoxStyleHook);

implementation

end.
