// Partial declarations of Vcl.StdActns, written for pasgraph: names and signatures only.
unit Vcl.StdActns;

interface

uses
  System.SysUtils, System.Classes, Vcl.ActnList, Vcl.Forms, Vcl.StdCtrls, Vcl.Dialogs;

type
  THintAction = class(TCustomAction);

  TEditAction = class(TAction)
  protected
    function GetControl(Target: TObject): TCustomEdit; virtual;
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
  public
    destructor Destroy; override;
    function HandlesTarget(Target: TObject): Boolean; override;
    procedure ExecuteTarget(Target: TObject); override;
    procedure UpdateTarget(Target: TObject); override;
    property Control: TCustomEdit;
  end;

  TEditCut = class(TEditAction);
  TEditCopy = class(TEditAction);
  TEditPaste = class(TEditAction);
  TEditSelectAll = class(TEditAction);
  TEditUndo = class(TEditAction);
  TEditDelete = class(TEditAction);

  TWindowAction = class(TAction)
  public
    property Form: TForm;
  end;

  TWindowClose = class(TWindowAction);
  TWindowCascade = class(TWindowAction);
  TWindowTileHorizontal = class(TWindowAction);
  TWindowTileVertical = class(TWindowAction);
  TWindowMinimizeAll = class(TWindowAction);
  TWindowArrange = class(TWindowAction);

  TCommonDialogAction = class(TCustomAction)
  protected
    FDialog: TCommonDialog;
  public
    constructor Create(AOwner: TComponent); override;
    function HandlesTarget(Target: TObject): Boolean; override;
    procedure ExecuteTarget(Target: TObject); override;
    procedure UpdateTarget(Target: TObject); override;
    property ExecuteResult: Boolean;
    property BeforeExecute: TNotifyEvent;
    property OnAccept: TNotifyEvent;
    property OnCancel: TNotifyEvent;
  end;

  TFileAction = class(TCommonDialogAction)
  protected
    property FileName: TFileName;
  end;

  TFileOpen = class(TFileAction)
  published
    property Dialog: TOpenDialog;
    property UseDefaultApp: Boolean;
  end;

  TFileSaveAs = class(TFileAction)
  published
    property Dialog: TSaveDialog;
  end;

  TFilePrintSetup = class(TCommonDialogAction)
  published
    property Dialog: TPrinterSetupDialog;
  end;

  TFileExit = class(TCustomAction);

  TSearchAction = class(TCommonDialogAction)
  protected
    FControl: TCustomEdit;
    FFindFirst: Boolean;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function HandlesTarget(Target: TObject): Boolean; override;
    procedure ExecuteTarget(Target: TObject); override;
    procedure UpdateTarget(Target: TObject); override;
    procedure Search(Sender: TObject); virtual;
  end;

  TSearchFind = class(TSearchAction)
  published
    property Dialog: TFindDialog;
  end;

  TSearchFindFirst = class(TSearchFind);

  TSearchReplace = class(TSearchAction)
  published
    property Dialog: TReplaceDialog;
  end;

  TSearchFindNext = class(TCustomAction)
  public
    constructor Create(AOwner: TComponent); override;
    function HandlesTarget(Target: TObject): Boolean; override;
    procedure ExecuteTarget(Target: TObject); override;
    procedure UpdateTarget(Target: TObject); override;
  published
    property SearchFind: TSearchFind;
  end;

  TFontEdit = class(TCommonDialogAction)
  published
    property Dialog: TFontDialog;
  end;

  TColorSelect = class(TCommonDialogAction)
  published
    property Dialog: TColorDialog;
  end;

  TBrowseForFolderOption = (bifBrowseForComputer, bifBrowseForPrinter, bifBrowseIncludeFiles, bifBrowseIncludeURLs,
    bifDontGoBelowDomain, bifEditBox, bifNewDialogStyle, bifNoNewFolderButton, bifNoTranslateTargets,
    bifReturnFSAncestors, bifReturnOnlyFSDirs, bifShareable, bifStatusText, bifUAHint, bifUseNewUI, bifValidate);
  TBrowseForFolderOptions = set of TBrowseForFolderOption;

  TBrowseForFolder = class(TCustomAction)
  public
    property Folder: string;
  published
    property BrowseOptions: TBrowseForFolderOptions;
    property DialogCaption: string;
    property RootDir: string;
    property UseFileDialog: Boolean;
    property BeforeExecute: TNotifyEvent;
    property OnAccept: TNotifyEvent;
    property OnCancel: TNotifyEvent;
  end;

implementation

end.
