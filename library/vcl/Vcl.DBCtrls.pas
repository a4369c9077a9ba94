// Partial declarations of Vcl.DBCtrls, written for pasgraph: names and signatures only.
unit Vcl.DBCtrls;

interface

uses
  System.Classes, Data.DB, Vcl.Graphics, Vcl.Controls, Vcl.Forms, Vcl.StdCtrls, Vcl.Mask, Vcl.ExtCtrls, Vcl.ComCtrls;

type
  TFieldDataLink = class(TDataLink)
  public
    constructor Create;
    function Edit: Boolean;
    procedure Modified;
    procedure Reset;
    property CanModify: Boolean;
    property Editing: Boolean;
    property RightToLeftField: Boolean;
    property Control: TComponent;
    property Field: TField;
    property FieldName: string;
    property OnActiveChange: TNotifyEvent;
    property OnDataChange: TNotifyEvent;
    property OnEditingChange: TNotifyEvent;
    property OnUpdateData: TNotifyEvent;
  end;

  TDBEdit = class(TCustomMaskEdit)
  published
    property AutoSelect; property AutoSize; property BevelEdges; property BevelInner; property BevelKind;
    property BevelOuter; property BorderStyle; property CharCase; property Color; property Ctl3D; property DragCursor;
    property DragKind; property DragMode; property Font; property HideSelection; property ImeMode; property ImeName;
    property MaxLength; property NumbersOnly; property OEMConvert; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PasswordChar; property PopupMenu;
    property OnChange; property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown;
    property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property DataField: string;
    property DataSource: TDataSource;
    property Field: TField;
  end;

  TDBText = class(TCustomLabel)
  published
    property Alignment; property AutoSize; property Color; property DragCursor; property DragKind; property DragMode;
    property Font; property ParentBiDiMode; property ParentColor; property ParentFont; property ParentShowHint;
    property PopupMenu; property Transparent; property WordWrap; property OnClick; property OnContextPopup;
    property OnDblClick; property OnDragDrop; property OnDragOver; property OnEndDock; property OnEndDrag;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnStartDock; property OnStartDrag;
    property DataField: string;
    property DataSource: TDataSource;
    property Field: TField;
  end;

  TDBCheckBox = class(TCustomCheckBox)
  public
    property Checked; property State;
  published
    property Alignment; property AllowGrayed; property Caption; property Color; property Ctl3D; property DragCursor;
    property DragKind; property DragMode; property Font; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu; property WordWrap;
    property OnClick; property OnContextPopup; property OnDragDrop; property OnDragOver; property OnEndDock;
    property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnStartDock; property OnStartDrag;
    property DataField: string;
    property DataSource: TDataSource;
    property Field: TField;
    property ReadOnly: Boolean;
    property ValueChecked: string;
    property ValueUnchecked: string;
  end;

  TDBComboBox = class(TCustomComboBox)
  public
    property Text;
  published
    property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode; property DropDownCount;
    property Font; property ItemHeight; property ParentBiDiMode; property ParentColor; property ParentCtl3D;
    property ParentFont; property ParentShowHint; property PopupMenu; property Sorted; property Style;
    property OnChange; property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop;
    property OnDragOver; property OnDrawItem; property OnDropDown; property OnEndDock; property OnEndDrag;
    property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress; property OnKeyUp;
    property OnMeasureItem; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property DataField: string;
    property DataSource: TDataSource;
    property Field: TField;
    property ReadOnly: Boolean;
  end;

  TDBListBox = class(TCustomListBox)
  published
    property BorderStyle; property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode;
    property Font; property IntegralHeight; property ItemHeight; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu; property Sorted;
    property Style; property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop;
    property OnDragOver; property OnDrawItem; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit;
    property OnKeyDown; property OnKeyPress; property OnKeyUp; property OnMeasureItem; property OnMouseActivate;
    property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove; property OnMouseUp;
    property OnStartDock; property OnStartDrag;
    property DataField: string;
    property DataSource: TDataSource;
    property Field: TField;
    property ReadOnly: Boolean;
  end;

  TDBRadioGroup = class(TCustomRadioGroup)
  public
    property ItemIndex;
    property Value: string;
  published
    property Caption; property Color; property Columns; property Ctl3D; property DragCursor; property DragKind;
    property DragMode; property Font; property Items; property ParentBackground; property ParentBiDiMode;
    property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu;
    property OnAlignInsertBefore; property OnAlignPosition; property OnClick; property OnContextPopup;
    property OnDblClick; property OnDockDrop; property OnDockOver; property OnDragDrop; property OnDragOver;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnGetSiteInfo;
    property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave; property OnMouseMove;
    property OnMouseUp; property OnStartDock; property OnStartDrag; property OnUnDock;
    property DataField: string;
    property DataSource: TDataSource;
    property Field: TField;
    property ReadOnly: Boolean;
    property Values: TStrings;
    property OnChange: TNotifyEvent;
  end;

  TDBMemo = class(TCustomMemo)
  public
    procedure LoadMemo; virtual;
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property BorderStyle;
    property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode; property Font;
    property HideSelection; property ImeMode; property ImeName; property MaxLength; property ParentBiDiMode;
    property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu;
    property ScrollBars; property WantReturns; property WantTabs; property WordWrap; property OnChange;
    property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress;
    property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave;
    property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property DataField: string;
    property DataSource: TDataSource;
    property Field: TField;
    property AutoDisplay: Boolean;
  end;

  TDBRichEdit = class(TCustomRichEdit)
  published
    property BevelEdges; property BevelInner; property BevelKind; property BevelOuter; property BorderStyle;
    property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode; property Font;
    property HideSelection; property ImeMode; property ImeName; property MaxLength; property ParentBiDiMode;
    property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint; property PlainText;
    property PopupMenu; property ScrollBars; property WantReturns; property WantTabs; property WordWrap;
    property OnChange; property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown;
    property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property DataField: string;
    property DataSource: TDataSource;
    property Field: TField;
    property AutoDisplay: Boolean;
  end;

  TDBImage = class(TCustomControl)
  public
    procedure CopyToClipboard;
    procedure CutToClipboard;
    procedure LoadPicture;
    procedure PasteFromClipboard;
    property Picture: TPicture;
  published
    property Color; property Ctl3D; property DragCursor; property DragKind; property DragMode; property Font;
    property ParentBiDiMode; property ParentColor; property ParentCtl3D; property ParentFont; property ParentShowHint;
    property PopupMenu; property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop;
    property OnDragOver; property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown;
    property OnKeyPress; property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter;
    property OnMouseLeave; property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property DataField: string;
    property DataSource: TDataSource;
    property Field: TField;
    property AutoDisplay: Boolean;
    property Center: Boolean;
    property Proportional: Boolean;
    property QuickDraw: Boolean;
    property ReadOnly: Boolean;
    property Stretch: Boolean;
    property BorderStyle: TBorderStyle;
  end;

  TNavigateBtn = (nbFirst, nbPrior, nbNext, nbLast, nbInsert, nbDelete, nbEdit, nbPost, nbCancel, nbRefresh,
    nbApplyUpdates, nbCancelUpdates);
  TNavButtonSet = set of TNavigateBtn;
  ENavClick = procedure(Sender: TObject; Button: TNavigateBtn) of object;

  TDBNavigator = class(TCustomPanel)
  public
    procedure BtnClick(Index: TNavigateBtn); virtual;
  published
    property Ctl3D; property ParentCtl3D; property ParentShowHint; property PopupMenu; property OnDblClick;
    property OnEnter; property OnExit; property OnResize;
    property ConfirmDelete: Boolean;
    property Flat: Boolean;
    property DataSource: TDataSource;
    property Hints: TStrings;
    property VisibleButtons: TNavButtonSet;
    property BeforeAction: ENavClick;
    property OnClick: ENavClick;
  end;

  TDBLookupControl = class(TCustomControl)
  protected
    property DataField: string;
    property DataSource: TDataSource;
    property Field: TField;
    property KeyField: string;
    property ListField: string;
    property KeyValue: Variant;
    property ListFieldIndex: Integer;
    property ListSource: TDataSource;
    property NullValueKey: TShortCut;
    property ReadOnly: Boolean;
  end;

  TDBLookupListBox = class(TDBLookupControl)
  published
    property Color; property Ctl3D; property DataField; property DataSource; property DragCursor; property DragKind;
    property DragMode; property Field; property Font; property KeyField; property KeyValue; property ListField;
    property ListFieldIndex; property ListSource; property NullValueKey; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu; property ReadOnly;
    property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress;
    property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave;
    property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property RowCount: Integer;
    property SelectedItem: string;
  end;

  TDBLookupComboBox = class(TDBLookupControl)
  public
    procedure CloseUp(Accept: Boolean); virtual;
    procedure DropDown; virtual;
    property ListVisible: Boolean;
    property Text: string;
  published
    property Color; property Ctl3D; property DataField; property DataSource; property DragCursor; property DragKind;
    property DragMode; property Field; property Font; property KeyField; property KeyValue; property ListField;
    property ListFieldIndex; property ListSource; property NullValueKey; property ParentBiDiMode; property ParentColor;
    property ParentCtl3D; property ParentFont; property ParentShowHint; property PopupMenu; property ReadOnly;
    property OnClick; property OnContextPopup; property OnDblClick; property OnDragDrop; property OnDragOver;
    property OnEndDock; property OnEndDrag; property OnEnter; property OnExit; property OnKeyDown; property OnKeyPress;
    property OnKeyUp; property OnMouseActivate; property OnMouseDown; property OnMouseEnter; property OnMouseLeave;
    property OnMouseMove; property OnMouseUp; property OnStartDock; property OnStartDrag;
    property DropDownRows: Integer;
    property DropDownWidth: Integer;
    property OnCloseUp: TNotifyEvent;
    property OnDropDown: TNotifyEvent;
  end;

implementation

end.
