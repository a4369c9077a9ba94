// Partial declarations of FireDAC.Stan.Intf, written for pasgraph.
unit FireDAC.Stan.Intf;

interface

uses
  System.Classes;

type
  TFDDataType = (dtUnknown, dtBoolean, dtSByte, dtInt16, dtInt32, dtInt64, dtByte, dtUInt16, dtUInt32, dtUInt64,
    dtSingle, dtDouble, dtExtended, dtCurrency, dtBCD, dtFmtBCD, dtDateTime, dtTime, dtDate, dtDateTimeStamp,
    dtDateTimeStampOff, dtTimeIntervalFull, dtTimeIntervalYM, dtTimeIntervalDS, dtAnsiString, dtWideString,
    dtByteString, dtBlob, dtMemo, dtWideMemo, dtXML, dtHBlob, dtHMemo, dtWideHMemo, dtHBFile, dtRowSetRef,
    dtCursorRef, dtRowRef, dtArrayRef, dtParentRowRef, dtGUID, dtObject);
  TFDDataAttribute = (caSearchable, caAllowNull, caFixedLen, caBlobData, caReadOnly, caAutoInc, caROWID, caDefault,
    caRowVersion, caInternal, caCalculated, caVolatile, caUnnamed, caVirtual, caBase, caExpr);
  TFDDataAttributes = set of TFDDataAttribute;
  TFDStorageFormat = (sfAuto, sfXML, sfBinary, sfJSON);
  TFDActionRequest = (arNone, arFromRow, arSelect, arInsert, arUpdate, arDelete, arLock, arUnlock, arFetchRow,
    arUpdateHBlobs, arDeleteAll, arFetchGenerators);
  TFDUpdateRequest = arInsert..arFetchGenerators;
  TFDMonitorBy = (mbNone, mbFlatFile, mbRemote, mbCustom);
  TFDRDBMSKind = type Integer;

  TFDRDBMSKinds = class
  public
    const
      Unknown = 0;
      Oracle = 1;
      MSSQL = 2;
      MSAccess = 3;
      MySQL = 4;
      DB2 = 5;
      SQLAnywhere = 6;
      Advantage = 7;
      Interbase = 8;
      Firebird = 9;
      SQLite = 10;
      PostgreSQL = 11;
      NexusDB = 12;
      DataSnap = 13;
      Informix = 14;
      Teradata = 15;
      MongoDB = 16;
      Other = 17;
  end;

  TFDComponent = class(TComponent);
  TFDStringList = class(TStringList);

  TFDConnectionDefParams = class(TFDStringList)
  published
    property DriverID: string;
    property Database: string;
    property UserName: string;
    property Password: string;
    property NewPassword: string;
    property ConnectionDef: string;
    property Pooled: Boolean;
    property PoolCleanupTimeout: Integer;
    property PoolExpireTimeout: Integer;
    property PoolMaximumItems: Integer;
    property MonitorBy: TFDMonitorBy;
  end;

  IFDStanDefinition = interface
    procedure Apply;
    procedure Clear;
    procedure Delete;
    procedure MarkPersistent;
    property Name: string;
    property AsString[const AName: string]: string;
  end;

  IFDStanConnectionDef = interface(IFDStanDefinition)
    property Params: TFDConnectionDefParams;
  end;

  IFDStanConnectionDefs = interface
    function AddConnectionDef: IFDStanConnectionDef;
    function FindConnectionDef(const AName: string): IFDStanConnectionDef;
    function ConnectionDefByName(const AName: string): IFDStanConnectionDef;
    procedure Clear;
    procedure Save;
    property Count: Integer;
    property Items[AIndex: Integer]: IFDStanConnectionDef; default;
  end;

implementation

end.
