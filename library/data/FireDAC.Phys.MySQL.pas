// Partial declarations of FireDAC.Phys.MySQL, written for pasgraph.
unit FireDAC.Phys.MySQL;

interface

uses
  FireDAC.Phys;

type
  TFDPhysMySQLDriverLink = class(TFDPhysDriverLink);

implementation

end.
