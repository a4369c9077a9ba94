// Partial declarations of FireDAC.Phys, written for pasgraph.
unit FireDAC.Phys;

interface

uses
  FireDAC.Stan.Intf;

type
  TFDPhysDriverLink = class(TFDComponent)
  public
    procedure Release;
  published
    property DriverID: string;
    property BaseDriverID: string;
    property VendorHome: string;
    property VendorLib: string;
  end;

implementation

end.
