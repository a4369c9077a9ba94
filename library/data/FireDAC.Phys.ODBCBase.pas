// Partial declarations of FireDAC.Phys.ODBCBase, written for pasgraph.
unit FireDAC.Phys.ODBCBase;

interface

uses
  FireDAC.Phys;

type
  TFDPhysODBCBaseDriverLink = class(TFDPhysDriverLink);

implementation

end.
