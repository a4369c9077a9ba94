// Partial declarations of FMX.StdCtrls, written for pasgraph: names and signatures only.
unit FMX.StdCtrls;

interface

uses
  System.Classes, System.UITypes, System.ImageList, FMX.Types, FMX.Graphics, FMX.Controls, FMX.Controls.Presentation;

type
  TPresentedTextControl = class(TPresentedControl, ITextSettings)
  protected
    procedure DoChanged; virtual;
    procedure DoTextChanged; virtual;
    procedure SetText(const Value: string); virtual;
  public
    property Font: TFont;
    property FontColor: TAlphaColor;
    property StyledSettings: TStyledSettings;
    property TextAlign: TTextAlign;
    property DefaultTextSettings: TTextSettings;
    property ResultingTextSettings: TTextSettings;
    property TextSettings: TTextSettings;
    property Text: string;
    property Trimming: TTextTrimming;
    property VertTextAlign: TTextAlign;
    property WordWrap: Boolean;
  end;

  TPanel = class(TPresentedControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
  end;

  TCalloutPanel = class(TPanel);

  TLabel = class(TPresentedTextControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property AutoSize: Boolean;
    property FocusControl: TControl;
  end;

  TCustomButton = class(TPresentedTextControl)
  protected
    procedure Click; override;
  public
    constructor Create(AOwner: TComponent); override;
    property IconTintColor: TAlphaColor;
    property TintColor: TAlphaColor;
    property ImageIndex: TImageIndex;
    property Images: TBaseImageList;
    property IsPressed: Boolean;
    property RepeatClick: Boolean;
    property StaysPressed: Boolean;
    property ModalResult: TModalResult;
  end;

  TButton = class(TCustomButton)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property Cancel: Boolean;
    property Default: Boolean;
  end;

  TSpeedButton = class(TCustomButton)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property GroupName: string;
  end;

  TCustomCornerButton = class(TCustomButton)
  public
    property Corners: TCorners;
    property CornerType: TCornerType;
    property Sides: TSides;
    property XRadius: Single;
    property YRadius: Single;
  end;

  TCornerButton = class(TCustomCornerButton);

  TCheckBox = class(TPresentedTextControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property IsChecked: Boolean;
    property OnChange: TNotifyEvent;
  end;

  TRadioButton = class(TPresentedTextControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property GroupName: string;
    property IsChecked: Boolean;
    property OnChange: TNotifyEvent;
  end;

  TGroupBox = class(TPresentedTextControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
  end;

  TStatusBar = class(TPresentedControl)
  published
    property AutoHint: Boolean;
    property ShowSizeGrip: Boolean;
    property OnHint: TNotifyEvent;
  end;

  TToolBar = class(TPresentedControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property TintColor: TAlphaColor;
  end;

  TSizeGrip = class(TStyledControl);

  TSplitter = class(TStyledControl)
  published
    property MinSize: Single;
    property ShowGrip: Boolean;
  end;

  TProgressBar = class(TPresentedControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
    property Max: Single;
    property Min: Single;
    property Value: Single;
    property Orientation: TOrientation;
  end;

  TCustomTrack = class(TPresentedControl)
  public
    property Frequency: Single;
    property Max: Single;
    property Min: Single;
    property Value: Single;
    property ViewportSize: Single;
    property Orientation: TOrientation;
    property Tracking: Boolean;
    property OnChange: TNotifyEvent;
    property OnTracking: TNotifyEvent;
  end;

  TTrackBar = class(TCustomTrack);

  TScrollBar = class(TPresentedControl)
  published
    property Max: Single;
    property Min: Single;
    property SmallChange: Single;
    property Value: Single;
    property ViewportSize: Single;
    property Orientation: TOrientation;
    property OnChange: TNotifyEvent;
  end;

  TCustomSwitch = class(TPresentedControl)
  public
    property IsChecked: Boolean;
    property OnSwitch: TNotifyEvent;
  end;

  TSwitch = class(TCustomSwitch);

  TAniIndicator = class(TStyledControl)
  published
    property RotationAngle; property RotationCenter; property Scale;
  end;

  TExpander = class(TPresentedTextControl)
  published
    property IsChecked: Boolean;
    property IsExpanded: Boolean;
    property ShowCheck: Boolean;
    property OnCheckChange: TNotifyEvent;
    property OnExpandedChanged: TNotifyEvent;
  end;

  TImageControl = class(TStyledControl)
  published
    property Bitmap: TBitmap;
    property EnableOpenDialog: Boolean;
    property OnChange: TNotifyEvent;
  end;

implementation

end.
