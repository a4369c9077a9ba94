// Partial declarations of Vcl.Menus, written for pasgraph: names and signatures only.
unit Vcl.Menus;

interface

uses
  Winapi.Windows, Winapi.Messages, System.SysUtils, System.Classes, System.Types, System.UITypes, Vcl.Graphics,
  Vcl.ImgList, Vcl.ActnList;

type
  TMenuItem = class; TMenu = class;
  EMenuError = class(Exception);
  TMenuBreak = (mbNone, mbBreak, mbBarBreak);
  TMenuItemAutoFlag = (maAutomatic, maManual, maParent);
  TFindItemKind = (fkCommand, fkHandle, fkShortCut);
  TPopupAlignment = (paLeft, paRight, paCenter);
  TTrackButton = (tbRightButton, tbLeftButton);
  TMenuAnimations = (maLeftToRight, maRightToLeft, maTopToBottom, maBottomToTop, maNone);
  TMenuAnimation = set of TMenuAnimations;
  TMenuAutoFlag = maAutomatic..maManual;
  TMenuChangeEvent = procedure(Sender: TObject; Source: TMenuItem; Rebuild: Boolean) of object;
  TMenuDrawItemEvent = procedure(Sender: TObject; ACanvas: TCanvas; ARect: TRect; Selected: Boolean) of object;
  TAdvancedMenuDrawItemEvent = procedure(Sender: TObject; ACanvas: TCanvas; ARect: TRect;
    State: TOwnerDrawState) of object;
  TMenuMeasureItemEvent = procedure(Sender: TObject; ACanvas: TCanvas; var Width, Height: Integer) of object;

  TMenuActionLink = class(TActionLink)
  protected
    FClient: TMenuItem;
  end;

  TMenuActionLinkClass = class of TMenuActionLink;

  TMenuItemEnumerator = class
  public
    function MoveNext: Boolean;
    function GetCurrent: TMenuItem;
    property Current: TMenuItem;
  end;

  TMenuItem = class(TComponent)
  protected
    procedure ActionChange(Sender: TObject; CheckDefaults: Boolean); dynamic;
    procedure AdvancedDrawItem(ACanvas: TCanvas; ARect: TRect; State: TOwnerDrawState; TopLevel: Boolean); virtual;
    procedure DoDrawText(ACanvas: TCanvas; const ACaption: string; var Rect: TRect; Selected: Boolean; Flags: Longint);
    procedure DrawItem(ACanvas: TCanvas; ARect: TRect; Selected: Boolean); virtual;
    function GetActionLinkClass: TMenuActionLinkClass; dynamic;
    procedure MeasureItem(ACanvas: TCanvas; var Width, Height: Integer); virtual;
    procedure MenuChanged(Rebuild: Boolean); virtual;
    procedure Loaded; override;
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
    property ActionLink: TMenuActionLink;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure InitiateAction; virtual;
    procedure Click; virtual;
    procedure Add(Item: TMenuItem); overload;
    procedure Add(const AItems: array of TMenuItem); overload;
    procedure Insert(Index: Integer; Item: TMenuItem);
    procedure Delete(Index: Integer);
    procedure Clear;
    function Find(ACaption: string): TMenuItem;
    function IndexOf(Item: TMenuItem): Integer;
    function InsertNewLineBefore(Item: TMenuItem): Integer;
    function InsertNewLineAfter(Item: TMenuItem): Integer;
    function IsLine: Boolean;
    function RethinkHotkeys: Boolean;
    function RethinkLines: Boolean;
    function GetEnumerator: TMenuItemEnumerator;
    function GetImageList: TCustomImageList;
    function GetParentComponent: TComponent; override;
    function GetParentMenu: TMenu;
    function HasParent: Boolean; override;
    function NewTopLine: Integer;
    function NewBottomLine: Integer;
    procedure Remove(Item: TMenuItem);
    property Command: Word;
    property Handle: HMENU;
    property Count: Integer;
    property MenuIndex: Integer;
    property Items[Index: Integer]: TMenuItem; default;
    property Parent: TMenuItem;
  published
    property Action: TBasicAction;
    property AutoCheck: Boolean;
    property Checked: Boolean;
    property Default: Boolean;
    property Enabled: Boolean;
    property RadioItem: Boolean;
    property Visible: Boolean;
    property AutoHotkeys: TMenuItemAutoFlag;
    property AutoLineReduction: TMenuItemAutoFlag;
    property Bitmap: TBitmap;
    property Break: TMenuBreak;
    property Caption: string;
    property Hint: string;
    property SubMenuImages: TCustomImageList;
    property GroupIndex: Byte;
    property HelpContext: THelpContext;
    property ImageIndex: TImageIndex;
    property ImageName: TImageName;
    property ShortCut: TShortCut;
    property OnClick: TNotifyEvent;
    property OnDrawItem: TMenuDrawItemEvent;
    property OnAdvancedDrawItem: TAdvancedMenuDrawItemEvent;
    property OnMeasureItem: TMenuMeasureItemEvent;
  end;

  TMenu = class(TComponent)
  protected
    procedure DoChange(Source: TMenuItem; Rebuild: Boolean); virtual;
    procedure MenuChanged(Sender: TObject; Source: TMenuItem; Rebuild: Boolean); virtual;
    function GetHandle: HMENU; virtual;
    procedure AdjustBiDiBehavior;
    procedure UpdateItems;
    property OnChange: TMenuChangeEvent;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function DispatchCommand(ACommand: Word): Boolean;
    function DispatchPopup(AHandle: HMENU): Boolean;
    function FindItem(Value: NativeInt; Kind: TFindItemKind): TMenuItem;
    function GetHelpContext(Value: Integer; ByCommand: Boolean): THelpContext;
    function IsRightToLeft: Boolean;
    function IsShortCut(var Message: TWMKey): Boolean; dynamic;
    procedure ParentBiDiModeChanged; overload;
    procedure ParentBiDiModeChanged(AControl: TObject); overload;
    procedure ProcessMenuChar(var Message: TWMMenuChar);
    property AutoHotkeys: TMenuAutoFlag;
    property AutoLineReduction: TMenuAutoFlag;
    property BiDiMode: TBiDiMode;
    property Handle: HMENU;
    property Images: TCustomImageList;
    property OwnerDraw: Boolean;
    property ParentBiDiMode: Boolean;
    property WindowHandle: HWND;
  published
    property Items: TMenuItem;
  end;

  TMainMenu = class(TMenu)
  public
    procedure Merge(Menu: TMainMenu);
    procedure Unmerge(Menu: TMainMenu);
  published
    property AutoHotkeys; property AutoLineReduction; property BiDiMode; property Images; property OwnerDraw;
    property ParentBiDiMode; property OnChange;
    property AutoMerge: Boolean;
  end;

  TPopupMenu = class(TMenu)
  protected
    procedure DoPopup(Sender: TObject); virtual;
    function UseRightToLeftAlignment: Boolean;
    procedure SetPopupPoint(APopupPoint: TPoint);
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Popup(X, Y: Integer); virtual;
    procedure CloseMenu;
    property PopupComponent: TComponent;
    property PopupPoint: TPoint;
  published
    property AutoHotkeys; property AutoLineReduction; property BiDiMode; property Images; property OwnerDraw;
    property ParentBiDiMode; property OnChange;
    property Alignment: TPopupAlignment;
    property AutoPopup: Boolean;
    property HelpContext: THelpContext;
    property MenuAnimation: TMenuAnimation;
    property TrackButton: TTrackButton;
    property OnPopup: TNotifyEvent;
    property OnClose: TNotifyEvent;
  end;

  TPopupList = class(TList)
  protected
    procedure WndProc(var Message: TMessage); virtual;
  public
    procedure Add(Popup: TPopupMenu);
    procedure Remove(Popup: TPopupMenu);
    property Window: HWND;
  end;

const
  cHotkeyPrefix = '&'; cLineCaption = '-'; cDialogSuffix = '...';

var
  PopupList: TPopupList;
  ValidMenuHotkeys: string;

function ShortCut(Key: Word; Shift: TShiftState): TShortCut;
procedure ShortCutToKey(ShortCut: TShortCut; var Key: Word; var Shift: TShiftState);
function ShortCutToText(ShortCut: TShortCut): string;
function TextToShortCut(Text: string): TShortCut;
function ShortCutFromMessage(Message: TWMKey): TShortCut;
function StripHotkey(const Text: string): string;
function GetHotkey(const Text: string): string;
function AnsiSameCaption(const Text1, Text2: string): Boolean;
function NewLine: TMenuItem;
function NewItem(const ACaption: string; AShortCut: TShortCut; AChecked, AEnabled: Boolean; AOnClick: TNotifyEvent;
  hCtx: THelpContext; const AName: string): TMenuItem;
function NewSubMenu(const ACaption: string; hCtx: THelpContext; const AName: string; const Items: array of TMenuItem;
  AEnabled: Boolean = True): TMenuItem;
procedure DrawMenuItem(MenuItem: TMenuItem; ACanvas: TCanvas; ARect: TRect; State: TOwnerDrawState);

implementation

end.
