// Partial declarations of FireDAC.Phys.Intf, written for pasgraph.
unit FireDAC.Phys.Intf;

interface

type
  TFDPhysMetaInfoKind = (mkNone, mkCatalogs, mkSchemas, mkTables, mkTableFields, mkIndexes, mkIndexFields,
    mkPrimaryKey, mkPrimaryKeyFields, mkForeignKeys, mkForeignKeyFields, mkPackages, mkProcs, mkProcArgs,
    mkGenerators, mkResultSetFields, mkTableTypeFields);
  TFDPhysObjectScope = (osMy, osOther, osSystem);
  TFDPhysTableKind = (tkSynonym, tkTable, tkView, tkTempTable, tkLocalTable);
  TFDPhysObjectScopes = set of TFDPhysObjectScope;
  TFDPhysTableKinds = set of TFDPhysTableKind;

implementation

end.
