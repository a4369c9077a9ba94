// Partial declarations of FireDAC.Phys.FB, written for pasgraph.
unit FireDAC.Phys.FB;

interface

uses
  FireDAC.Phys.IBBase;

type
  TFDPhysFBDriverLink = class(TFDPhysIBBaseDriverLink);

implementation

end.
