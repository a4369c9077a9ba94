// Partial declarations of Vcl.Dialogs, written for pasgraph: names and signatures only.
unit Vcl.Dialogs;

interface

uses
  Winapi.Windows, Winapi.Messages, System.SysUtils, System.Classes, System.Types, System.UITypes, Vcl.Graphics,
  Vcl.Controls, Vcl.Forms, Winapi.ShlObj;

type
  TMsgDlgType = System.UITypes.TMsgDlgType;

const
  mtWarning = System.UITypes.TMsgDlgType.mtWarning; mtError = System.UITypes.TMsgDlgType.mtError;
  mtInformation = System.UITypes.TMsgDlgType.mtInformation; mtConfirmation = System.UITypes.TMsgDlgType.mtConfirmation;
  mtCustom = System.UITypes.TMsgDlgType.mtCustom;

type
  TMsgDlgBtn = System.UITypes.TMsgDlgBtn;
  TMsgDlgButtons = System.UITypes.TMsgDlgButtons;

const
  mbYes = System.UITypes.TMsgDlgBtn.mbYes; mbNo = System.UITypes.TMsgDlgBtn.mbNo; mbOK = System.UITypes.TMsgDlgBtn.mbOK;
  mbCancel = System.UITypes.TMsgDlgBtn.mbCancel; mbAbort = System.UITypes.TMsgDlgBtn.mbAbort;
  mbRetry = System.UITypes.TMsgDlgBtn.mbRetry; mbIgnore = System.UITypes.TMsgDlgBtn.mbIgnore;
  mbAll = System.UITypes.TMsgDlgBtn.mbAll; mbNoToAll = System.UITypes.TMsgDlgBtn.mbNoToAll;
  mbYesToAll = System.UITypes.TMsgDlgBtn.mbYesToAll; mbHelp = System.UITypes.TMsgDlgBtn.mbHelp;
  mbClose = System.UITypes.TMsgDlgBtn.mbClose;
  mbYesNo = [mbYes,mbNo]; mbYesNoCancel = [mbYes,mbNo,mbCancel];
  mbYesAllNoAllCancel = [mbYes,mbYesToAll,mbNo,mbNoToAll,mbCancel]; mbOKCancel = [mbOK,mbCancel];
  mbAbortRetryIgnore = [mbAbort,mbRetry,mbIgnore]; mbAbortIgnore = [mbAbort,mbIgnore];
  tdiNone = 0; tdiWarning = 1; tdiError = 2; tdiInformation = 3; tdiShield = 4;

type
  TOpenOption = System.UITypes.TOpenOption;
  TOpenOptions = System.UITypes.TOpenOptions;

const
  ofReadOnly = System.UITypes.TOpenOption.ofReadOnly; ofOverwritePrompt = System.UITypes.TOpenOption.ofOverwritePrompt;
  ofHideReadOnly = System.UITypes.TOpenOption.ofHideReadOnly; ofNoChangeDir = System.UITypes.TOpenOption.ofNoChangeDir;
  ofShowHelp = System.UITypes.TOpenOption.ofShowHelp; ofNoValidate = System.UITypes.TOpenOption.ofNoValidate;
  ofAllowMultiSelect = System.UITypes.TOpenOption.ofAllowMultiSelect;
  ofExtensionDifferent = System.UITypes.TOpenOption.ofExtensionDifferent;
  ofPathMustExist = System.UITypes.TOpenOption.ofPathMustExist;
  ofFileMustExist = System.UITypes.TOpenOption.ofFileMustExist;
  ofCreatePrompt = System.UITypes.TOpenOption.ofCreatePrompt; ofShareAware = System.UITypes.TOpenOption.ofShareAware;
  ofNoReadOnlyReturn = System.UITypes.TOpenOption.ofNoReadOnlyReturn;
  ofNoTestFileCreate = System.UITypes.TOpenOption.ofNoTestFileCreate;
  ofNoNetworkButton = System.UITypes.TOpenOption.ofNoNetworkButton;
  ofNoLongNames = System.UITypes.TOpenOption.ofNoLongNames;
  ofOldStyleDialog = System.UITypes.TOpenOption.ofOldStyleDialog;
  ofNoDereferenceLinks = System.UITypes.TOpenOption.ofNoDereferenceLinks;
  ofEnableIncludeNotify = System.UITypes.TOpenOption.ofEnableIncludeNotify;
  ofEnableSizing = System.UITypes.TOpenOption.ofEnableSizing;
  ofDontAddToRecent = System.UITypes.TOpenOption.ofDontAddToRecent;
  ofForceShowHidden = System.UITypes.TOpenOption.ofForceShowHidden;

type
  TPrintRange = System.UITypes.TPrintRange;

const
  prAllPages = System.UITypes.TPrintRange.prAllPages; prSelection = System.UITypes.TPrintRange.prSelection;
  prPageNums = System.UITypes.TPrintRange.prPageNums;

type
  TColorDialogOption = (cdFullOpen, cdPreventFullOpen, cdShowHelp, cdSolidColor, cdAnyColor);
  TColorDialogOptions = set of TColorDialogOption;
  TFontDialogOption = (fdAnsiOnly, fdTrueTypeOnly, fdEffects, fdFixedPitchOnly, fdForceFontExist, fdNoFaceSel,
    fdNoOEMFonts, fdNoSimulations, fdNoSizeSel, fdNoStyleSel, fdNoVectorFonts, fdShowHelp, fdWysiwyg, fdLimitSize,
    fdScalableOnly, fdApplyButton);
  TFontDialogOptions = set of TFontDialogOption;
  TFontDialogDevice = (fdScreen, fdPrinter, fdBoth);
  TPrintDialogOption = (poPrintToFile, poPageNums, poSelection, poWarning, poHelp, poDisablePrintToFile);
  TPrintDialogOptions = set of TPrintDialogOption;
  TFindOption = (frDown, frFindNext, frHideMatchCase, frHideWholeWord, frHideUpDown, frMatchCase, frDisableMatchCase,
    frDisableUpDown, frDisableWholeWord, frReplace, frReplaceAll, frWholeWord, frShowHelp);
  TFindOptions = set of TFindOption;
  TFileDialogOption = (fdoOverWritePrompt, fdoStrictFileTypes, fdoNoChangeDir, fdoPickFolders, fdoForceFileSystem,
    fdoAllNonStorageItems, fdoNoValidate, fdoAllowMultiSelect, fdoPathMustExist, fdoFileMustExist, fdoCreatePrompt,
    fdoShareAware, fdoNoReadOnlyReturn, fdoNoTestFileCreate, fdoHideMRUPlaces, fdoHidePinnedPlaces,
    fdoNoDereferenceLinks, fdoDontAddToRecent, fdoForceShowHidden, fdoDefaultNoMiniMode, fdoForcePreviewPaneOn);
  TFileDialogOptions = set of TFileDialogOption;
  TTaskDialogFlag = (tfEnableHyperlinks, tfUseHiconMain, tfUseHiconFooter, tfAllowDialogCancellation, tfUseCommandLinks,
    tfUseCommandLinksNoIcon, tfExpandFooterArea, tfExpandedByDefault, tfVerificationFlagChecked, tfShowProgressBar,
    tfShowMarqueeProgressBar, tfCallbackTimer, tfPositionRelativeToWindow, tfRtlLayout, tfNoDefaultRadioButton,
    tfCanBeMinimized, tfSizeToContent);
  TTaskDialogFlags = set of TTaskDialogFlag;
  TTaskDialogCommonButton = (tcbOk, tcbYes, tcbNo, tcbCancel, tcbRetry, tcbClose);
  TTaskDialogCommonButtons = set of TTaskDialogCommonButton;
  TTaskDialogIcon = Low(Integer)..High(Integer);
  TInputCloseQueryFunc = reference to function(const Values: array of string): Boolean;

  TCommonDialog = class(TComponent)
  protected
    procedure DoClose; dynamic;
    procedure DoShow; dynamic;
    function MessageHook(var Msg: TMessage): Boolean; virtual;
    function TaskModalDialog(DialogFunc: Pointer; var DialogData): BOOL; virtual;
    procedure WndProc(var Message: TMessage); virtual;
    property Template: PChar;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function Execute: Boolean; overload; virtual;
    function Execute(ParentWnd: HWND): Boolean; overload; virtual; abstract;
    property Handle: HWND;
  published
    property Ctl3D: Boolean;
    property HelpContext: THelpContext;
    property OnClose: TNotifyEvent;
    property OnShow: TNotifyEvent;
  end;

  TOpenDialog = class(TCommonDialog)
  protected
    function DoCanClose: Boolean; dynamic;
    procedure DoFolderChange; dynamic;
    procedure DoSelectionChange; dynamic;
    procedure DoTypeChange; dynamic;
    function GetStaticRect: TRect; virtual;
  public
    constructor Create(AOwner: TComponent); override;
    function Execute(ParentWnd: HWND): Boolean; overload; override;
    property Files: TStrings;
    property HistoryList: TStrings;
  published
    property DefaultExt: string;
    property Filter: string;
    property InitialDir: string;
    property Title: string;
    property FileName: TFileName;
    property FilterIndex: Integer;
    property Options: TOpenOptions;
    property OnCanClose: TCloseQueryEvent;
    property OnFolderChange: TNotifyEvent;
    property OnSelectionChange: TNotifyEvent;
    property OnTypeChange: TNotifyEvent;
  end;

  TSaveDialog = class(TOpenDialog)
  public
    function Execute(ParentWnd: HWND): Boolean; overload; override;
  end;

  TColorDialog = class(TCommonDialog)
  public
    function Execute(ParentWnd: HWND): Boolean; overload; override;
  published
    property Color: TColor;
    property CustomColors: TStrings;
    property Options: TColorDialogOptions;
  end;

  TFDApplyEvent = procedure(Sender: TObject; Wnd: HWND) of object;

  TFontDialog = class(TCommonDialog)
  public
    function Execute(ParentWnd: HWND): Boolean; overload; override;
  published
    property Device: TFontDialogDevice;
    property Font: TFont;
    property MaxFontSize: Integer;
    property MinFontSize: Integer;
    property Options: TFontDialogOptions;
    property OnApply: TFDApplyEvent;
  end;

  TPrinterSetupDialog = class(TCommonDialog)
  public
    function Execute(ParentWnd: HWND): Boolean; overload; override;
  end;

  TPrintDialog = class(TCommonDialog)
  public
    function Execute(ParentWnd: HWND): Boolean; overload; override;
  published
    property Collate: Boolean;
    property PrintToFile: Boolean;
    property Copies: Integer;
    property FromPage: Integer;
    property MaxPage: Integer;
    property MinPage: Integer;
    property ToPage: Integer;
    property Options: TPrintDialogOptions;
    property PrintRange: TPrintRange;
  end;

  TFindDialog = class(TCommonDialog)
  protected
    procedure Find; dynamic;
    procedure Replace; dynamic;
    property ReplaceText: string;
    property OnReplace: TNotifyEvent;
  public
    procedure CloseDialog;
    function Execute(ParentWnd: HWND): Boolean; overload; override;
    property Left: Integer;
    property Top: Integer;
    property Position: TPoint;
  published
    property FindText: string;
    property Options: TFindOptions;
    property OnFind: TNotifyEvent;
  end;

  TReplaceDialog = class(TFindDialog)
  published
    property ReplaceText; property OnReplace;
  end;

  TFileTypeItem = class(TCollectionItem)
  published
    property DisplayName: string;
    property FileMask: string;
  end;

  TFileTypeItems = class(TCollection)
  public
    function Add: TFileTypeItem;
    property Items[Index: Integer]: TFileTypeItem; default;
  end;

  TFileDialogCloseEvent = procedure(Sender: TObject; var CanClose: Boolean) of object;

  TCustomFileDialog = class(TComponent)
  protected
    procedure DoOnExecute; dynamic;
    procedure DoOnFolderChange; dynamic;
    procedure DoOnSelectionChange; dynamic;
    procedure DoOnTypeChange; dynamic;
    function DoOnFileOkClick: Boolean; dynamic;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function Execute: Boolean; overload; virtual;
    function Execute(ParentWnd: HWND): Boolean; overload; virtual;
    property ClientGuid: string;
    property DefaultExtension: string;
    property DefaultFolder: string;
    property FileNameLabel: string;
    property OkButtonLabel: string;
    property Title: string;
    property Dialog: IFileDialog;
    property FileName: TFileName;
    property Files: TStrings;
    property FileTypeIndex: Cardinal;
    property FileTypes: TFileTypeItems;
    property Handle: HWND;
    property Options: TFileDialogOptions;
    property ShellItem: IShellItem;
    property OnExecute: TNotifyEvent;
    property OnFolderChange: TNotifyEvent;
    property OnSelectionChange: TNotifyEvent;
    property OnTypeChange: TNotifyEvent;
    property OnFileOkClick: TFileDialogCloseEvent;
  end;

  TCustomFileOpenDialog = class(TCustomFileDialog);
  TCustomFileSaveDialog = class(TCustomFileDialog);
  TFileOpenDialog = class(TCustomFileOpenDialog);
  TFileSaveDialog = class(TCustomFileSaveDialog);

  TTaskDialogBaseButtonItem = class(TCollectionItem)
  public
    procedure Click;
    property ModalResult: TModalResult;
  published
    property Caption: string;
    property Default: Boolean;
    property Enabled: Boolean;
  end;

  TTaskDialogButtonItem = class(TTaskDialogBaseButtonItem)
  published
    property CommandLinkHint: string;
    property ElevationRequired: Boolean;
  end;

  TTaskDialogRadioButtonItem = class(TTaskDialogBaseButtonItem)
  public
    property ID: Integer;
  end;

  TTaskDialogButtons = class(TOwnedCollection)
  public
    function Add: TTaskDialogBaseButtonItem;
    function FindButton(AModalResult: TModalResult): TTaskDialogBaseButtonItem;
    property DefaultButton: TTaskDialogBaseButtonItem;
    property Items[Index: Integer]: TTaskDialogBaseButtonItem; default;
  end;

  TTaskDlgClickEvent = procedure(Sender: TObject; ModalResult: TModalResult; var CanClose: Boolean) of object;
  TTaskDlgTimerEvent = procedure(Sender: TObject; TickCount: Cardinal; var Reset: Boolean) of object;

  TCustomTaskDialog = class(TComponent)
  public
    constructor Create(AOwner: TComponent); override;
    function Execute: Boolean; overload; dynamic;
    function Execute(ParentWnd: HWND): Boolean; overload; dynamic;
    property Button: TTaskDialogButtonItem;
    property Buttons: TTaskDialogButtons;
    property RadioButtons: TTaskDialogButtons;
    property Caption: string;
    property ExpandButtonCaption: string;
    property ExpandedText: string;
    property FooterText: string;
    property Text: string;
    property Title: string;
    property URL: string;
    property VerificationText: string;
    property CommonButtons: TTaskDialogCommonButtons;
    property CustomFooterIcon: TIcon;
    property CustomMainIcon: TIcon;
    property DefaultButton: TTaskDialogCommonButton;
    property Expanded: Boolean;
    property Flags: TTaskDialogFlags;
    property FooterIcon: TTaskDialogIcon;
    property MainIcon: TTaskDialogIcon;
    property Handle: HWND;
    property HelpContext: Integer;
    property ModalResult: TModalResult;
    property RadioButton: TTaskDialogRadioButtonItem;
    property OnButtonClicked: TTaskDlgClickEvent;
    property OnDialogConstructed: TNotifyEvent;
    property OnDialogCreated: TNotifyEvent;
    property OnDialogDestroyed: TNotifyEvent;
    property OnExpanded: TNotifyEvent;
    property OnHyperlinkClicked: TNotifyEvent;
    property OnRadioButtonClicked: TNotifyEvent;
    property OnVerificationClicked: TNotifyEvent;
    property OnTimer: TTaskDlgTimerEvent;
  end;

  TTaskDialog = class(TCustomTaskDialog);

var
  UseLatestCommonDialogs, ForceCurrentDirectory: Boolean;

function CreateMessageDialog(const Msg: string; DlgType: TMsgDlgType; Buttons: TMsgDlgButtons): TForm; overload;
function CreateMessageDialog(const Msg: string; DlgType: TMsgDlgType; Buttons: TMsgDlgButtons;
  DefaultButton: TMsgDlgBtn): TForm; overload;
function MessageDlg(const Msg: string; DlgType: TMsgDlgType; Buttons: TMsgDlgButtons; HelpCtx: Longint): Integer;
  overload;
function MessageDlg(const Msg: string; DlgType: TMsgDlgType; Buttons: TMsgDlgButtons; HelpCtx: Longint;
  DefaultButton: TMsgDlgBtn): Integer; overload;
function MessageDlg(const Msg: string; DlgType: TMsgDlgType; Buttons: TMsgDlgButtons; HelpCtx: Longint;
  DefaultButton: TMsgDlgBtn; CustomButtonCaptions: array of string): Integer; overload;
function MessageDlgPos(const Msg: string; DlgType: TMsgDlgType; Buttons: TMsgDlgButtons; HelpCtx: Longint; X,
  Y: Integer): Integer; overload;
function MessageDlgPos(const Msg: string; DlgType: TMsgDlgType; Buttons: TMsgDlgButtons; HelpCtx: Longint; X,
  Y: Integer; DefaultButton: TMsgDlgBtn): Integer; overload;
function TaskMessageDlg(const Title: string; const Msg: string; DlgType: TMsgDlgType; Buttons: TMsgDlgButtons;
  HelpCtx: Longint): Integer; overload;
function TaskMessageDlg(const Title: string; const Msg: string; DlgType: TMsgDlgType; Buttons: TMsgDlgButtons;
  HelpCtx: Longint; DefaultButton: TMsgDlgBtn): Integer; overload;
procedure ShowMessage(const Msg: string);
procedure ShowMessageFmt(const Msg: string; Params: array of const);
procedure ShowMessagePos(const Msg: string; X, Y: Integer);
function InputBox(const ACaption, APrompt, ADefault: string): string;
function InputQuery(const ACaption, APrompt: string; var Value: string): Boolean; overload;
function InputQuery(const ACaption: string; const APrompts: array of string; var AValues: array of string;
  CloseQueryFunc: TInputCloseQueryFunc = nil): Boolean; overload;
function PromptForFileName(var AFileName: string; const AFilter: string = ''; const ADefaultExt: string = '';
  const ATitle: string = ''; const AInitialDir: string = ''; SaveDialog: Boolean = False): Boolean;

implementation

end.
