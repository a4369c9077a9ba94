// Partial declarations of FMX.Edit, written for pasgraph: names and signatures only.
unit FMX.Edit;

interface

uses
  System.Classes, System.UITypes, FMX.Types, FMX.Graphics, FMX.Controls, FMX.Controls.Presentation, FMX.StdCtrls;

type
  TValidateTextEvent = procedure(Sender: TObject; var Text: string) of object;

  TCustomEdit = class(TPresentedControl, ITextSettings)
  public
    constructor Create(AOwner: TComponent); override;
    procedure ClearSelection;
    procedure CopyToClipboard;
    procedure CutToClipboard;
    procedure DeleteSelection;
    procedure GoToTextBegin;
    procedure GoToTextEnd;
    procedure PasteFromClipboard;
    procedure SelectAll;
    procedure SelectWord;
    procedure ResetSelection;
    property Font: TFont;
    property FontColor: TAlphaColor;
    property StyledSettings: TStyledSettings;
    property TextAlign: TTextAlign;
    property DefaultTextSettings: TTextSettings;
    property ResultingTextSettings: TTextSettings;
    property TextSettings: TTextSettings;
    property CharCase: TEditCharCase;
    property CheckSpelling: Boolean;
    property HideSelectionOnExit: Boolean;
    property ReadOnly: Boolean;
    property KeyboardType: TVirtualKeyboardType;
    property MaxLength: Integer;
    property SelLength: Integer;
    property SelStart: Integer;
    property SelText: string;
    property Text: string;
    property SelectionFill: TBrush;
    property OnChange: TNotifyEvent;
    property OnChangeTracking: TNotifyEvent;
    property CaretPosition: Integer;
    property FilterChar: string;
    property TextPrompt: string;
    property KillFocusByReturn: Boolean;
    property Password: Boolean;
    property Typing: Boolean;
    property ReturnKeyType: TReturnKeyType;
    property VertTextAlign: TTextAlign;
    property OnTyping: TNotifyEvent;
    property OnValidate: TValidateTextEvent;
    property OnValidating: TValidateTextEvent;
  end;

  TEdit = class(TCustomEdit)
  published
    property RotationAngle; property RotationCenter; property Scale;
  end;

  TEditButton = class(TCustomButton);
  TClearEditButton = class(TEditButton);
  TPasswordEditButton = class(TEditButton);
  TSearchEditButton = class(TEditButton);
  TEllipsesEditButton = class(TEditButton);
  TDropDownEditButton = class(TEditButton);

implementation

end.
