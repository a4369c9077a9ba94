// Partial declarations of FireDAC.Phys.SQLite, written for pasgraph.
unit FireDAC.Phys.SQLite;

interface

uses
  FireDAC.Phys;

type
  TFDPhysSQLiteDriverLink = class(TFDPhysDriverLink);

implementation

end.
