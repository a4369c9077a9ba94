// Partial declarations of Vcl.ActnList, written for pasgraph: names and signatures only.
unit Vcl.ActnList;

interface

uses
  System.Classes, System.UITypes, System.Actions, Vcl.ImgList;

type
  TCustomActionList = class(TContainedActionList)
  protected
    procedure Change; override;
    procedure Notification(AComponent: TComponent; Operation: TOperation); override;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    property Images: TCustomImageList;
  end;

  TActionList = class(TCustomActionList)
  published
    property Images; property State; property OnChange; property OnExecute; property OnStateChange; property OnUpdate;
  end;

  TShortCutList = class(TCustomShortCutList)
  public
    function Add(const S: string): Integer; override;
  end;

  TCustomAction = class(TContainedAction)
  protected
    procedure AssignTo(Dest: TPersistent); override;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function Execute: Boolean; override;
    function Update: Boolean; override;
    property ActionList: TCustomActionList;
    property Images: TCustomImageList;
    property ImageName: TImageName;
  end;

  TAction = class(TCustomAction)
  public
    constructor Create(AOwner: TComponent); override;
  published
    property AutoCheck; property Caption; property Checked; property Enabled; property GroupIndex; property HelpContext;
    property HelpKeyword; property HelpType; property Hint; property ImageIndex; property ImageName;
    property SecondaryShortCuts; property ShortCut; property Visible; property OnExecute; property OnHint;
    property OnUpdate;
  end;

  TActionLink = class(TContainedActionLink);
  TActionLinkClass = class of TActionLink;

implementation

end.
