// Partial declarations of FireDAC.Comp.DataSet, written for pasgraph.
unit FireDAC.Comp.DataSet;

interface

uses
  System.Classes, Data.DB, FireDAC.Stan.Intf, FireDAC.Stan.Option, FireDAC.Stan.Param;

type
  TFDCopyDataSetOption = (coStructure, coCalcFields, coIndexesReset, coIndexesCopy, coAggregatesReset,
    coAggregatesCopy, coConstraintsReset, coConstraintsCopy, coRestart, coAppend, coEdit, coDelete, coRefresh);
  TFDCopyDataSetOptions = set of TFDCopyDataSetOption;

  IFDDataSetReference = interface
  end;

  TFDAutoIncField = class(TAutoIncField);

  TFDIndex = class(TCollectionItem)
  published
    property Active: Boolean;
    property Selected: Boolean;
    property Distinct: Boolean;
    property Name: string;
    property Fields: string;
    property DescFields: string;
    property Expression: string;
    property Filter: string;
  end;

  TFDIndexes = class(TCollection)
  public
    function Add: TFDIndex;
    property Items[AIndex: Integer]: TFDIndex; default;
  end;

  TFDDataSet = class(TDataSet, IFDDataSetReference)
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure CreateDataSet;
    procedure EmptyDataSet;
    procedure EmptyView;
    procedure FetchAll;
    procedure CancelUpdates;
    procedure CommitUpdates;
    procedure MergeChangeLog;
    procedure CancelRange;
    procedure EndBatch;
    procedure RevertRecord;
    procedure SetKey;
    procedure BeginBatch(AWithDelete: Boolean = False);
    procedure Disconnect(AAbortJob: Boolean = False); virtual;
    procedure Execute(ATimes: Integer = 0; AOffset: Integer = 0); virtual;
    function OpenOrExecute: Boolean;
    function ApplyUpdates(AMaxErrors: Integer = -1): Integer;
    procedure CopyDataSet(ASource: TDataSet; AOptions: TFDCopyDataSetOptions = [coRestart, coAppend]);
    procedure CopyRecord(ASource: TDataSet);
    procedure CloneCursor(ASource: TFDDataSet; AReset: Boolean = False; AKeepSettings: Boolean = False); virtual;
    procedure AppendData(const AData: IFDDataSetReference; AHitEOF: Boolean = True);
    function FindKey(const AKeyValues: array of const): Boolean;
    procedure SetRange(const AStartValues, AEndValues: array of const; AStartExclusive: Boolean = False;
      AEndExclusive: Boolean = False);
    function ParamByName(const AValue: string): TFDParam;
    function FindParam(const AValue: string): TFDParam;
    procedure LoadFromFile(const AFileName: string = ''; AFormat: TFDStorageFormat = sfAuto);
    procedure SaveToFile(const AFileName: string = ''; AFormat: TFDStorageFormat = sfAuto);
    procedure LoadFromStream(AStream: TStream; AFormat: TFDStorageFormat = sfAuto);
    procedure SaveToStream(AStream: TStream; AFormat: TFDStorageFormat = sfAuto);
    function RefreshRecord(AClearRow: Boolean = True): Boolean;
    function UndoLastChange(AFollowChange: Boolean): Boolean;
    property Data: IFDDataSetReference;
    property Delta: IFDDataSetReference;
    property CachedUpdates: Boolean;
    property UpdatesPending: Boolean;
    property IndexesActive: Boolean;
    property SourceEOF: Boolean;
    property ChangeCount: Integer;
    property RowsAffected: Integer;
    property ParamCount: Integer;
    property IndexName: string;
    property IndexFieldNames: string;
    property MasterFields: string;
    property DetailFields: string;
    property IndexDefs: TIndexDefs;
    property Indexes: TFDIndexes;
    property MasterSource: TDataSource;
    property Params: TFDParams;
    property FetchOptions: TFDFetchOptions;
    property FormatOptions: TFDFormatOptions;
    property ResourceOptions: TFDResourceOptions;
    property UpdateOptions: TFDBottomUpdateOptions;
  end;

implementation

end.
