// Partial declarations of FireDAC.Phys.PG, written for pasgraph.
unit FireDAC.Phys.PG;

interface

uses
  FireDAC.Phys;

type
  TFDPhysPgDriverLink = class(TFDPhysDriverLink);

implementation

end.
