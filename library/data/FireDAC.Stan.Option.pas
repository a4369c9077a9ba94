// Partial declarations of FireDAC.Stan.Option, written for pasgraph.
unit FireDAC.Stan.Option;

interface

uses
  System.Classes, Data.DB, FireDAC.Stan.Intf;

type
  TFDFetchMode = (fmManual, fmOnDemand, fmAll, fmExactRecsMax);
  TFDFetchItem = (fiBlobs, fiDetails, fiMeta);
  TFDFetchItems = set of TFDFetchItem;
  TFDRecordCountMode = (cmVisible, cmFetched, cmTotal);
  TFDCursorKind = (ckAutomatic, ckDefault, ckDynamic, ckStatic, ckForwardOnly);
  TFDStanAsyncMode = (amBlocking, amNonBlocking, amCancelDialog, amAsync);
  TFDTxIsolation = (xiUnspecified, xiDirtyRead, xiReadCommitted, xiRepeatableRead, xiSnapshot, xiSerializible);
  TFDStoreItem = (siMeta, siData, siDelta, siVisible);
  TFDStoreItems = set of TFDStoreItem;

  TFDMapRule = class(TCollectionItem)
  published
    property SourceDataType: TFDDataType;
    property TargetDataType: TFDDataType;
    property PrecMin: Integer;
    property PrecMax: Integer;
    property ScaleMin: Integer;
    property ScaleMax: Integer;
    property SizeMin: Cardinal;
    property SizeMax: Cardinal;
    property NameMask: string;
    property TypeMask: string;
  end;

  TFDMapRules = class(TCollection)
  public
    function Add: TFDMapRule; overload;
    function Add(ASrcType, ATargetType: TFDDataType): TFDMapRule; overload;
    property Items[AIndex: Integer]: TFDMapRule; default;
  end;

  TFDCustomOptions = class(TPersistent)
  public
    procedure RestoreDefaults; virtual;
  end;

  TFDFormatOptions = class(TFDCustomOptions)
  public
    class procedure FieldDef2ColumnDef(AType: TFieldType; ASize: Cardinal; APrec, AScale: Integer;
      out ADestType: TFDDataType; out ADestSize: Cardinal; out ADestPrec, ADestScale: Integer;
      out ADestAttrs: TFDDataAttributes); overload;
    procedure ColumnDef2FieldDef(AType: TFDDataType; ASize: Cardinal; APrec, AScale: Integer;
      AAttrs: TFDDataAttributes; out ADestFieldType: TFieldType; out ADestSize: Cardinal; out ADestPrec,
      ADestScale: Integer);
  published
    property OwnMapRules: Boolean;
    property StrsEmpty2Null: Boolean;
    property StrsTrim: Boolean;
    property StrsTrim2Len: Boolean;
    property MapRules: TFDMapRules;
    property MaxStringSize: Cardinal;
  end;

  TFDFetchOptions = class(TFDCustomOptions)
  published
    property Mode: TFDFetchMode;
    property Items: TFDFetchItems;
    property Cache: TFDFetchItems;
    property RecsMax: Integer;
    property RecsSkip: Integer;
    property RowsetSize: Integer;
    property Unidirectional: Boolean;
    property AutoClose: Boolean;
    property RecordCountMode: TFDRecordCountMode;
    property CursorKind: TFDCursorKind;
  end;

  TFDUpdateOptions = class(TFDCustomOptions)
  published
    property ReadOnly: Boolean;
    property RequestLive: Boolean;
    property EnableDelete: Boolean;
    property EnableInsert: Boolean;
    property EnableUpdate: Boolean;
    property UpdateChangedFields: Boolean;
    property CheckRequired: Boolean;
    property CheckReadOnly: Boolean;
    property CheckUpdatable: Boolean;
    property FastUpdates: Boolean;
    property AutoCommitUpdates: Boolean;
    property UpdateMode: TUpdateMode;
    property GeneratorName: string;
  end;

  TFDBottomUpdateOptions = class(TFDUpdateOptions)
  published
    property UpdateTableName: string;
    property KeyFields: string;
    property AutoIncFields: string;
  end;

  TFDResourceOptions = class(TFDCustomOptions)
  published
    property ParamCreate: Boolean;
    property MacroCreate: Boolean;
    property MacroExpand: Boolean;
    property ParamExpand: Boolean;
    property EscapeExpand: Boolean;
    property DirectExecute: Boolean;
    property SilentMode: Boolean;
    property Persistent: Boolean;
    property StorePrettyPrint: Boolean;
    property CmdExecMode: TFDStanAsyncMode;
    property CmdExecTimeout: Cardinal;
    property StoreItems: TFDStoreItems;
  end;

  TFDTopResourceOptions = class(TFDResourceOptions)
  published
    property AutoConnect: Boolean;
    property AutoReconnect: Boolean;
    property KeepConnection: Boolean;
    property ServerOutput: Boolean;
  end;

  TFDTxOptions = class(TPersistent)
  published
    property Isolation: TFDTxIsolation;
    property ReadOnly: Boolean;
    property AutoCommit: Boolean;
    property AutoStart: Boolean;
    property AutoStop: Boolean;
    property EnableNested: Boolean;
    property Params: TStrings;
  end;

implementation

end.
