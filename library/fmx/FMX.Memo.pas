// Partial declarations of FMX.Memo, written for pasgraph: names and signatures only.
unit FMX.Memo;

interface

uses
  System.Classes, System.UITypes, FMX.Types, FMX.Graphics, FMX.ScrollBox;

type
  TCustomMemo = class(TCustomPresentedScrollBox, ITextSettings)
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
    procedure GoToLineBegin;
    procedure GoToLineEnd;
    procedure UnDo;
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
    property AutoSelect: Boolean;
    property WordWrap: Boolean;
    property Lines: TStrings;
  end;

  TMemo = class(TCustomMemo)
  published
    property RotationAngle; property RotationCenter; property Scale;
  end;

implementation

end.
