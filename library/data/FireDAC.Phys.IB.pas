// Partial declarations of FireDAC.Phys.IB, written for pasgraph.
unit FireDAC.Phys.IB;

interface

uses
  FireDAC.Phys.IBBase;

type
  TFDPhysIBDriverLink = class(TFDPhysIBBaseDriverLink);

implementation

end.
