// Partial declarations of FireDAC.Comp.Client, written for pasgraph.
unit FireDAC.Comp.Client;

interface

uses
  System.Classes, Data.DB, FireDAC.Stan.Intf, FireDAC.Stan.Option, FireDAC.Stan.Param, FireDAC.Phys.Intf,
    FireDAC.Comp.DataSet;

type
  TFDCustomTransaction = class;

  TFDCustomManager = class(TFDComponent)
  public
    procedure Open;
    procedure Close;
    procedure LoadConnectionDefFile;
    procedure SaveConnectionDefFile;
    procedure AddConnectionDef(const AName, ADriver: string; AList: TStrings = nil; APersistent: Boolean = False);
    procedure ModifyConnectionDef(const AName: string; AList: TStrings);
    procedure DeleteConnectionDef(const AName: string);
    procedure CloseConnectionDef(const AName: string);
    function IsConnectionDef(const AName: string): Boolean;
    procedure GetConnectionDefNames(AList: TStrings);
    procedure GetConnectionNames(AList: TStrings);
    procedure GetDriverNames(AList: TStrings);
    procedure GetConnectionDefParams(const AName: string; AList: TStrings);
    property Active: Boolean;
    property SilentMode: Boolean;
    property ConnectionDefFileAutoLoad: Boolean;
    property ConnectionDefFileLoaded: Boolean;
    property ConnectionDefFileName: string;
    property ActualConnectionDefFileName: string;
    property ConnectionDefs: IFDStanConnectionDefs;
    property ConnectionCount: Integer;
    property FetchOptions: TFDFetchOptions;
    property FormatOptions: TFDFormatOptions;
    property ResourceOptions: TFDTopResourceOptions;
    property UpdateOptions: TFDUpdateOptions;
  end;

  TFDManager = class(TFDCustomManager);

  TFDCustomConnection = class(TCustomConnection)
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Open(const AConnectionString: string); overload;
    procedure Open(const AUserName, APassword: string); overload;
    procedure StartTransaction;
    procedure Commit;
    procedure CommitRetaining;
    procedure Rollback;
    procedure RollbackRetaining;
    function Ping: Boolean;
    function CloneConnection: TFDCustomConnection;
    function ExecSQL(const ASQL: string; AIgnoreObjNotExists: Boolean = False): LongInt; overload;
    function ExecSQL(const ASQL: string; const AParams: array of Variant): LongInt; overload;
    function ExecSQL(const ASQL: string; const AParams: array of Variant; const ATypes: array of TFieldType): LongInt;
      overload;
    function ExecSQL(const ASQL: string; AParams: TFDParams): LongInt; overload;
    function ExecSQL(const ASQL: string; var AResultSet: TDataSet): LongInt; overload;
    function ExecSQL(const ASQL: string; AParams: TFDParams; var AResultSet: TDataSet): LongInt; overload;
    function ExecSQLScalar(const ASQL: string): Variant; overload;
    function ExecSQLScalar(const ASQL: string; const AParams: array of Variant): Variant; overload;
    function ExecSQLScalar(const ASQL: string; const AParams: array of Variant;
      const ATypes: array of TFieldType): Variant; overload;
    function GetLastAutoGenValue(const AName: string): Variant;
    procedure GetTableNames(const ACatalogName, ASchemaName, APattern: string; AList: TStrings;
      AScopes: TFDPhysObjectScopes = [osMy]; AKinds: TFDPhysTableKinds = [tkSynonym, tkTable, tkView];
      AFullName: Boolean = True);
    procedure GetFieldNames(const ACatalogName, ASchemaName, ATableName, APattern: string; AList: TStrings);
    procedure GetKeyFieldNames(const ACatalogName, ASchemaName, ATableName, APattern: string; AList: TStrings);
    procedure GetCatalogNames(const APattern: string; AList: TStrings);
    procedure GetSchemaNames(const ACatalogName, APattern: string; AList: TStrings);
    property ConnectionDefName: string;
    property ConnectionName: string;
    property ConnectionString: string;
    property DriverName: string;
    property ActualDriverID: string;
    property Params: TFDConnectionDefParams;
    property ResultConnectionDef: IFDStanConnectionDef;
    property InTransaction: Boolean;
    property Temporary: Boolean;
    property RDBMSKind: TFDRDBMSKind;
    property Transaction: TFDCustomTransaction;
    property UpdateTransaction: TFDCustomTransaction;
    property TxOptions: TFDTxOptions;
    property FetchOptions: TFDFetchOptions;
    property FormatOptions: TFDFormatOptions;
    property ResourceOptions: TFDTopResourceOptions;
    property UpdateOptions: TFDUpdateOptions;
  end;

  TFDConnection = class(TFDCustomConnection);

  TFDCustomTransaction = class(TFDComponent)
  public
    procedure StartTransaction;
    procedure Commit;
    procedure CommitRetaining;
    procedure Rollback;
    procedure RollbackRetaining;
    property Active: Boolean;
    property Connection: TFDCustomConnection;
    property Options: TFDTxOptions;
  end;

  TFDTransaction = class(TFDCustomTransaction);

  TFDCustomCommand = class(TFDComponent)
  public
    procedure Execute(ATimes: Integer = 0; AOffset: Integer = 0; ABlocked: Boolean = False); overload;
    function ParamByName(const AValue: string): TFDParam;
    function FindParam(const AValue: string): TFDParam;
    property Connection: TFDCustomConnection;
    property CommandText: TStrings;
    property Params: TFDParams;
    property RowsAffected: Integer;
  end;

  TFDCommand = class(TFDCustomCommand);

  TFDUpdateSQL = class(TFDComponent)
  published
    property Connection: TFDCustomConnection;
    property InsertSQL: TStrings;
    property ModifySQL: TStrings;
    property DeleteSQL: TStrings;
    property FetchRowSQL: TStrings;
  public
    property Commands[ARequest: TFDUpdateRequest]: TFDCustomCommand;
  end;

  TFDAdaptedDataSet = class(TFDDataSet)
  public
    procedure AbortJob(AWait: Boolean = False);
    procedure NextRecordSet;
    property Command: TFDCustomCommand;
    property UpdateObject: TFDUpdateSQL;
  end;

  TFDCustomMemTable = class(TFDAdaptedDataSet)
  public
    property LogChanges: Boolean;
    property ReadOnly: Boolean;
    property FileName: string;
    property XMLData: string;
  end;

  TFDMemTable = class(TFDCustomMemTable);

  TFDRdbmsDataSet = class(TFDAdaptedDataSet)
  public
    procedure Prepare;
    procedure Unprepare;
    procedure Open(const ASQL: string); overload;
    procedure Open(const ASQL: string; const AParams: array of Variant); overload;
    procedure Open(const ASQL: string; const AParams: array of Variant; const ATypes: array of TFieldType); overload;
    function MacroByName(const AValue: string): TFDMacro;
    function FindMacro(const AValue: string): TFDMacro;
    property Connection: TFDCustomConnection;
    property ConnectionName: string;
    property Prepared: Boolean;
    property Macros: TFDMacros;
    property Transaction: TFDCustomTransaction;
    property UpdateTransaction: TFDCustomTransaction;
  end;

  TFDCustomQuery = class(TFDRdbmsDataSet)
  public
    procedure ExecSQL; overload;
    function ExecSQL(AExecDirect: Boolean): LongInt; overload;
    function ExecSQL(const ASQL: string): LongInt; overload;
    function ExecSQL(const ASQL: string; const AParams: array of Variant): LongInt; overload;
    function ExecSQL(const ASQL: string; const AParams: array of Variant; const ATypes: array of TFieldType): LongInt;
      overload;
    property SQL: TStrings;
    property Text: string;
  end;

  TFDQuery = class(TFDCustomQuery);

  TFDTable = class(TFDCustomQuery)
  published
    property TableName: string;
    property CatalogName: string;
    property SchemaName: string;
  end;

  TFDCustomStoredProc = class(TFDRdbmsDataSet)
  public
    procedure ExecProc; overload;
    function ExecProc(const AProcName: string): LongInt; overload;
    function ExecProc(const AProcName: string; const AParams: array of Variant): LongInt; overload;
    function ExecFunc: Variant; overload;
    function ExecFunc(const AProcName: string): Variant; overload;
    function ExecFunc(const AProcName: string; const AParams: array of Variant): Variant; overload;
    property StoredProcName: string;
    property PackageName: string;
    property CatalogName: string;
    property SchemaName: string;
  end;

  TFDStoredProc = class(TFDCustomStoredProc);

  TFDMetaInfoQuery = class(TFDRdbmsDataSet)
  published
    property MetaInfoKind: TFDPhysMetaInfoKind;
    property ObjectName: string;
    property BaseObjectName: string;
    property CatalogName: string;
    property SchemaName: string;
    property Wildcard: string;
    property ObjectScopes: TFDPhysObjectScopes;
    property TableKinds: TFDPhysTableKinds;
  end;

function FDManager: TFDCustomManager;

implementation

end.
