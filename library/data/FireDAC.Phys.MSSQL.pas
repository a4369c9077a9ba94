// Partial declarations of FireDAC.Phys.MSSQL, written for pasgraph.
unit FireDAC.Phys.MSSQL;

interface

uses
  FireDAC.Phys.ODBCBase;

type
  TFDPhysMSSQLDriverLink = class(TFDPhysODBCBaseDriverLink);

implementation

end.
