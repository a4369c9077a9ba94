// Partial declarations of FMX.ActnList, written for pasgraph: names and signatures only.
unit FMX.ActnList;

interface

uses
  System.Classes, System.Actions, FMX.Types;

type
  TCustomActionList = class(TContainedActionList);
  TActionList = class(TCustomActionList);
  TActionLink = class(TContainedActionLink);

  TCustomAction = class(TContainedAction)
  public
    constructor Create(AOwner: TComponent); override;
    function Execute: Boolean; override;
    function Update: Boolean; override;
    property CustomText: string;
    property Text: string;
    property HideIfUnsupportedInterface: Boolean;
    property Supported: Boolean;
    property Target: TComponent;
  end;

  TAction = class(TCustomAction);

implementation

end.
