// Partial declarations of Data.Win.ADODB, written for pasgraph.
unit Data.Win.ADODB;

interface

uses
  System.Classes, Data.DB;

type
  EADOError = class(EDatabaseError);
  TParameterDirection = (pdUnknown, pdInput, pdOutput, pdInputOutput, pdReturnValue);
  TCursorLocation = (clUseServer, clUseClient);

  TParameter = class(TCollectionItem)
  published
    property Name: WideString;
    property DataType: TFieldType;
    property Direction: TParameterDirection;
    property Size: Integer;
    property Value: Variant;
  end;

  TParameters = class(TOwnedCollection)
  public
    function AddParameter: TParameter;
    function CreateParameter(const Name: WideString; DataType: TFieldType; Direction: TParameterDirection;
      Size: Integer; Value: OleVariant): TParameter;
    function ParamByName(const Value: WideString): TParameter;
    function FindParam(const Value: WideString): TParameter;
    function Refresh: Boolean;
    property ParamValues[const ParamName: WideString]: Variant;
    property Items[Index: Integer]: TParameter; default;
  end;

  TADOConnection = class(TCustomConnection)
  public
    function BeginTrans: Integer;
    procedure CommitTrans;
    procedure RollbackTrans;
    procedure Cancel;
    procedure Open(const UserID, Password: WideString); overload;
    procedure GetTableNames(List: TStrings; SystemTables: Boolean = False);
    property InTransaction: Boolean;
    property KeepConnection: Boolean;
    property ConnectionString: WideString;
    property DefaultDatabase: WideString;
    property Provider: WideString;
    property Version: WideString;
    property CommandTimeout: Integer;
    property ConnectionTimeout: Integer;
    property CursorLocation: TCursorLocation;
  end;

  TCustomADODataSet = class(TDataSet)
  public
    procedure Requery;
    property Connection: TADOConnection;
    property ConnectionString: WideString;
    property Sort: WideString;
    property CursorLocation: TCursorLocation;
    property CacheSize: Integer;
    property MaxRecords: Integer;
  end;

  TADODataSet = class(TCustomADODataSet)
  public
    property CommandText: WideString;
    property Parameters: TParameters;
    property CommandTimeout: Integer;
    property Prepared: Boolean;
  end;

  TADOQuery = class(TCustomADODataSet)
  public
    function ExecSQL: Integer;
    property RowsAffected: Integer;
    property SQL: TStrings;
    property Parameters: TParameters;
    property CommandTimeout: Integer;
    property Prepared: Boolean;
  end;

  TADOStoredProc = class(TCustomADODataSet)
  public
    procedure ExecProc;
    property ProcedureName: WideString;
    property Parameters: TParameters;
    property CommandTimeout: Integer;
    property Prepared: Boolean;
  end;

  TADOTable = class(TCustomADODataSet)
  published
    property TableName: WideString;
  end;

implementation

end.
