// Partial declarations of FMX.Controls.Presentation, written for pasgraph: names and signatures only.
unit FMX.Controls.Presentation;

interface

uses
  System.Classes, FMX.Controls;

type
  TPresentedControl = class(TStyledControl)
  protected
    function DefinePresentationName: string; virtual;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function HasPresentationProxy: Boolean;
    procedure LoadPresentation; virtual;
    procedure ReloadPresentation; virtual;
    procedure UnloadPresentation; virtual;
    property ControlType: TControlType;
  end;

implementation

end.
