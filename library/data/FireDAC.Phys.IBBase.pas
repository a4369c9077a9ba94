// Partial declarations of FireDAC.Phys.IBBase, written for pasgraph.
unit FireDAC.Phys.IBBase;

interface

uses
  FireDAC.Phys;

type
  TFDPhysIBBaseDriverLink = class(TFDPhysDriverLink);

implementation

end.
