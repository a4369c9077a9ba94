// Partial declarations of Data.DB, written for pasgraph.
unit Data.DB;

interface

uses
  System.SysUtils, System.Classes, System.Generics.Collections, Data.FmtBcd, Data.SqlTimSt;

type
  TField = class;
  TFields = class;
  TFieldDef = class;
  TFieldDefs = class;
  TDataSet = class;
  TDataSource = class;
  TDataLink = class;
  TParams = class;
  TDataSetField = class;
  TIndexDefs = class;
  EDatabaseError = class(Exception);

  EUpdateError = class(EDatabaseError)
  public
    property Context: string;
    property ErrorCode: Integer;
    property PreviousError: Integer;
    property OriginalException: Exception;
  end;

  TFieldType = (ftUnknown, ftString, ftSmallint, ftInteger, ftWord, ftBoolean, ftFloat, ftCurrency, ftBCD, ftDate,
    ftTime, ftDateTime, ftBytes, ftVarBytes, ftAutoInc, ftBlob, ftMemo, ftGraphic, ftFmtMemo, ftParadoxOle,
    ftDBaseOle, ftTypedBinary, ftCursor, ftFixedChar, ftWideString, ftLargeint, ftADT, ftArray, ftReference,
    ftDataSet, ftOraBlob, ftOraClob, ftVariant, ftInterface, ftIDispatch, ftGuid, ftTimeStamp, ftFMTBcd,
    ftFixedWideChar, ftWideMemo, ftOraTimeStamp, ftOraInterval, ftLongWord, ftShortint, ftByte, ftExtended,
    ftConnection, ftParams, ftStream, ftTimeStampOffset, ftObject, ftSingle);
  TBlobType = ftBlob..ftWideMemo;
  TDataSetState = (dsInactive, dsBrowse, dsEdit, dsInsert, dsSetKey, dsCalcFields, dsFilter, dsNewValue, dsOldValue,
    dsCurValue, dsBlockRead, dsInternalCalc, dsOpening);
  TDataEvent = (deFieldChange, deRecordChange, deDataSetChange, deDataSetScroll, deLayoutChange, deUpdateRecord,
    deUpdateState, deCheckBrowseMode, dePropertyChange, deFieldListChange, deFocusControl, deParentScroll,
    deConnectChange, deReconcileError, deDisabledStateChange);
  TUpdateStatus = (usUnmodified, usModified, usInserted, usDeleted);
  TUpdateStatusSet = set of TUpdateStatus;
  TUpdateMode = (upWhereAll, upWhereChanged, upWhereKeyOnly);
  TUpdateKind = (ukModify, ukInsert, ukDelete);
  TFieldKind = (fkData, fkCalculated, fkLookup, fkInternalCalc, fkAggregate);
  TFieldAttribute = (faHiddenCol, faReadonly, faRequired, faLink, faUnNamed, faFixed);
  TProviderFlag = (pfInUpdate, pfInWhere, pfInKey, pfHidden);
  TIndexOption = (ixPrimary, ixUnique, ixDescending, ixCaseInsensitive, ixExpression, ixNonMaintained);
  TLocateOption = (loCaseInsensitive, loPartialKey);
  TFilterOption = (foCaseInsensitive, foNoPartialCompare);
  TParamType = (ptUnknown, ptInput, ptOutput, ptInputOutput, ptResult);
  TFieldKinds = set of TFieldKind;
  TFieldAttributes = set of TFieldAttribute;
  TProviderFlags = set of TProviderFlag;
  TIndexOptions = set of TIndexOption;
  TLocateOptions = set of TLocateOption;
  TFilterOptions = set of TFilterOption;
  TParamTypes = set of TParamType;
  TAutoRefreshFlag = (arNone, arAutoInc, arDefault);
  TBlobStreamMode = (bmRead, bmWrite, bmReadWrite);
  TBookmarkFlag = (bfCurrent, bfBOF, bfEOF, bfInserted);
  TGetMode = (gmCurrent, gmNext, gmPrior);
  TGetResult = (grOK, grBOF, grEOF, grError);
  TResyncMode = set of (rmExact, rmCenter);
  TDataAction = (daFail, daAbort, daRetry);
  TBookmark = TArray<Byte>;
  TValueBuffer = TArray<Byte>;
  TBlobData = TArray<Byte>;
  TRecordBuffer = PByte;
  TRecBuf = NativeInt;
  Largeint = Int64;
  TFieldChars = set of AnsiChar;
  TFieldClass = class of TField;
  TDataSetClass = class of TDataSet;
  TFieldNotifyEvent = procedure(Sender: TField) of object;
  TFieldGetTextEvent = procedure(Sender: TField; var Text: string; DisplayText: Boolean) of object;
  TFieldSetTextEvent = procedure(Sender: TField; const Text: string) of object;
  TDataSetNotifyEvent = procedure(DataSet: TDataSet) of object;
  TDataSetErrorEvent = procedure(DataSet: TDataSet; E: EDatabaseError; var Action: TDataAction) of object;
  TFilterRecordEvent = procedure(DataSet: TDataSet; var Accept: Boolean) of object;
  TDataChangeEvent = procedure(Sender: TObject; Field: TField) of object;
  TLoginEvent = procedure(Sender: TObject; Username, Password: string) of object;

  TCustomConnection = class(TComponent)
  protected
    procedure DoConnect; virtual;
    procedure DoDisconnect; virtual;
    function GetConnected: Boolean; virtual;
    procedure SetConnected(Value: Boolean); virtual;
    function GetDataSet(Index: Integer): TDataSet; virtual;
    function GetDataSetCount: Integer; virtual;
    procedure Loaded; override;
    property StreamedConnected: Boolean;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Open; overload;
    procedure Close; overload;
    property DataSets[Index: Integer]: TDataSet;
    property Connected: Boolean;
    property LoginPrompt: Boolean;
    property DataSetCount: Integer;
    property AfterConnect: TNotifyEvent;
    property BeforeConnect: TNotifyEvent;
    property AfterDisconnect: TNotifyEvent;
    property BeforeDisconnect: TNotifyEvent;
    property OnLogin: TLoginEvent;
  end;

  TNamedItem = class(TCollectionItem)
  published
    property Name: string;
  end;

  TDefCollection = class(TOwnedCollection)
  public
    function Find(const AName: string): TNamedItem;
    procedure GetItemNames(List: TStrings);
    function IndexOf(const AName: string): Integer;
    property DataSet: TDataSet;
    property Updated: Boolean;
  end;

  TFieldDef = class(TNamedItem)
  public
    constructor Create(Owner: TFieldDefs; const Name: string; DataType: TFieldType; Size: Integer; Required: Boolean;
      FieldNo: Integer); reintroduce; overload;
    function AddChild: TFieldDef;
    function CreateField(Owner: TComponent; ParentField: TField = nil; const FieldName: string = '';
      CreateChildren: Boolean = True): TField;
    function HasChildDefs: Boolean;
    property FieldClass: TFieldClass;
    property FieldNo: Integer;
    property InternalCalcField: Boolean;
    property Required: Boolean;
    property ParentDef: TFieldDef;
  published
    property Attributes: TFieldAttributes;
    property ChildDefs: TFieldDefs;
    property DataType: TFieldType;
    property Precision: Integer;
    property Size: Integer;
  end;

  TFieldDefs = class(TDefCollection)
  public
    constructor Create(AOwner: TPersistent); virtual;
    function AddFieldDef: TFieldDef;
    function Find(const Name: string): TFieldDef;
    procedure Update; reintroduce;
    procedure Add(const Name: string; DataType: TFieldType; Size: Integer = 0; Required: Boolean = False);
    property HiddenFields: Boolean;
    property ParentDef: TFieldDef;
    property Items[Index: Integer]: TFieldDef; default;
  end;

  TIndexDef = class(TNamedItem)
  published
    property CaseInsFields: string;
    property DescFields: string;
    property Expression: string;
    property Fields: string;
    property Source: string;
    property Options: TIndexOptions;
    property GroupingLevel: Integer;
  end;

  TIndexDefs = class(TDefCollection)
  public
    function AddIndexDef: TIndexDef;
    function Find(const Name: string): TIndexDef;
    procedure Update; reintroduce;
    function FindIndexForFields(const Fields: string): TIndexDef;
    procedure Add(const Name, Fields: string; Options: TIndexOptions);
    property Items[Index: Integer]: TIndexDef; default;
  end;

  TFieldList = class(TStringList)
  public
    function FieldByName(const Name: string): TField;
    function Find(const Name: string): TField;
    property Fields[Index: Integer]: TField; default;
  end;

  TFieldDefList = class(TStringList)
  public
    function FieldByName(const Name: string): TFieldDef;
    function Find(const Name: string): TFieldDef;
    property FieldDefs[Index: Integer]: TFieldDef; default;
  end;

  TFieldsEnumerator = class
  public
    function MoveNext: Boolean;
    property Current: TField;
  end;

  TFields = class(TObject)
  public
    constructor Create(ADataSet: TDataSet); virtual;
    procedure Add(Field: TField);
    procedure Remove(Field: TField);
    procedure CheckFieldName(const FieldName: string);
    procedure CheckFieldNames(const FieldName: string);
    procedure Clear;
    function FindField(const FieldName: string): TField;
    function FieldByName(const FieldName: string): TField;
    function FieldByNumber(FieldNo: Integer): TField;
    function GetEnumerator: TFieldsEnumerator;
    procedure GetFieldNames(List: TStrings);
    function IndexOf(Field: TField): Integer;
    property Count: Integer;
    property DataSet: TDataSet;
    property Fields[Index: Integer]: TField; default;
  end;

  TField = class(TComponent)
  protected
    function AccessError(const TypeName: string): EDatabaseError; dynamic;
    procedure Bind(Binding: Boolean); virtual;
    procedure Change; virtual;
    procedure FreeBuffers; virtual;
    procedure CheckInactive;
    procedure DataChanged;
    class procedure CheckTypeSize(Value: Integer); virtual;
    function GetAsBCD: TBcd; virtual;
    procedure SetAsBCD(const Value: TBcd); virtual;
    function GetAsBoolean: Boolean; virtual;
    procedure SetAsBoolean(const Value: Boolean); virtual;
    function GetAsBytes: TArray<Byte>; virtual;
    procedure SetAsBytes(const Value: TArray<Byte>); virtual;
    function GetAsCurrency: Currency; virtual;
    procedure SetAsCurrency(const Value: Currency); virtual;
    function GetAsDateTime: TDateTime; virtual;
    procedure SetAsDateTime(const Value: TDateTime); virtual;
    function GetAsFloat: Double; virtual;
    procedure SetAsFloat(const Value: Double); virtual;
    function GetAsSingle: Single; virtual;
    procedure SetAsSingle(const Value: Single); virtual;
    function GetAsExtended: Extended; virtual;
    procedure SetAsExtended(const Value: Extended); virtual;
    function GetAsInteger: Integer; virtual;
    procedure SetAsInteger(const Value: Integer); virtual;
    function GetAsLongWord: Cardinal; virtual;
    procedure SetAsLongWord(const Value: Cardinal); virtual;
    function GetAsLargeInt: Largeint; virtual;
    procedure SetAsLargeInt(const Value: Largeint); virtual;
    function GetAsSQLTimeStamp: TSQLTimeStamp; virtual;
    procedure SetAsSQLTimeStamp(const Value: TSQLTimeStamp); virtual;
    function GetAsString: string; virtual;
    procedure SetAsString(const Value: string); virtual;
    function GetAsAnsiString: AnsiString; virtual;
    procedure SetAsAnsiString(const Value: AnsiString); virtual;
    function GetAsWideString: string; virtual;
    procedure SetAsWideString(const Value: string); virtual;
    function GetAsGuid: TGUID; virtual;
    procedure SetAsGuid(const Value: TGUID); virtual;
    function GetAsVariant: Variant; virtual;
    procedure SetAsVariant(const Value: Variant); virtual;
    function GetCanModify: Boolean; virtual;
    function GetIsNull: Boolean; virtual;
    function GetHasConstraints: Boolean; virtual;
    function GetDataSize: Integer; virtual;
    function GetDefaultWidth: Integer; virtual;
    function GetSize: Integer; virtual;
    function GetClassDesc: string; virtual;
    procedure GetText(var Text: string; DisplayText: Boolean); virtual;
    procedure SetText(const Value: string); virtual;
    procedure SetDataSet(ADataSet: TDataSet); virtual;
    procedure SetDataType(Value: TFieldType);
    procedure SetSize(Value: Integer); virtual;
    procedure SetVarValue(const Value: Variant); virtual;
    procedure PropertyChanged(LayoutAffected: Boolean);
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); override;
    procedure AssignValue(const Value: TVarRec);
    procedure Clear; virtual;
    procedure FocusControl;
    procedure RefreshLookupList;
    function GetData(var Buffer: TValueBuffer; NativeFormat: Boolean = True): Boolean;
    procedure SetData(Buffer: TValueBuffer; NativeFormat: Boolean = True);
    class function IsBlob: Boolean; virtual;
    function IsValidChar(InputChar: Char): Boolean; virtual;
    procedure SetFieldType(Value: TFieldType); virtual;
    procedure Validate(Buffer: TValueBuffer);
    property AsBCD: TBcd;
    property AsBoolean: Boolean;
    property AsBytes: TArray<Byte>;
    property AsCurrency: Currency;
    property AsDateTime: TDateTime;
    property AsFloat: Double;
    property AsSingle: Single;
    property AsExtended: Extended;
    property AsInteger: Integer;
    property AsLongWord: Cardinal;
    property AsLargeInt: Largeint;
    property AsSQLTimeStamp: TSQLTimeStamp;
    property AsSQLTimeStampOffset: TSQLTimeStampOffset;
    property AsString: string;
    property AsWideString: string;
    property AsAnsiString: AnsiString;
    property AsGuid: TGUID;
    property AsVariant: Variant;
    property CurValue: Variant;
    property NewValue: Variant;
    property OldValue: Variant;
    property Value: Variant;
    property AttributeSet: string;
    property DisplayName: string;
    property DisplayText: string;
    property EditMask: string;
    property EditMaskPtr: string;
    property FullName: string;
    property Text: string;
    property Calculated: Boolean;
    property CanModify: Boolean;
    property IsIndexField: Boolean;
    property IsNull: Boolean;
    property Lookup: Boolean;
    property DataSet: TDataSet;
    property DataSize: Integer;
    property FieldNo: Integer;
    property Offset: Integer;
    property Size: Integer;
    property DataType: TFieldType;
    property ValidChars: TFieldChars;
  published
    property Alignment: TAlignment;
    property AutoGenerateValue: TAutoRefreshFlag;
    property CustomConstraint: string;
    property ConstraintErrorMessage: string;
    property DefaultExpression: string;
    property DisplayLabel: string;
    property FieldName: string;
    property ImportedConstraint: string;
    property LookupKeyFields: string;
    property LookupResultField: string;
    property KeyFields: string;
    property Origin: string;
    property DisplayWidth: Integer;
    property Index: Integer;
    property FieldKind: TFieldKind;
    property HasConstraints: Boolean;
    property LookupCache: Boolean;
    property ReadOnly: Boolean;
    property Required: Boolean;
    property Visible: Boolean;
    property LookupDataSet: TDataSet;
    property ProviderFlags: TProviderFlags;
    property OnChange: TFieldNotifyEvent;
    property OnValidate: TFieldNotifyEvent;
    property OnGetText: TFieldGetTextEvent;
    property OnSetText: TFieldSetTextEvent;
  end;

  TStringField = class(TField)
  public
    property Value: AnsiString;
  published
    property FixedChar: Boolean;
    property Transliterate: Boolean;
  end;

  TNumericField = class(TField)
  published
    property DisplayFormat: string;
    property EditFormat: string;
  end;

  TIntegerField = class(TNumericField)
  public
    property Value: Integer;
  published
    property MinValue: Integer;
    property MaxValue: Integer;
  end;

  TLongWordField = class(TNumericField)
  public
    property Value: Cardinal;
  published
    property MinValue: Cardinal;
    property MaxValue: Cardinal;
  end;

  TLargeintField = class(TNumericField)
  public
    property Value: Largeint;
  published
    property MinValue: Largeint;
    property MaxValue: Largeint;
  end;

  TFloatField = class(TNumericField)
  public
    property Value: Double;
  published
    property MinValue: Double;
    property MaxValue: Double;
    property Precision: Integer;
    property currency: Boolean;
  end;

  TSingleField = class(TNumericField)
  public
    property Value: Single;
  published
    property MinValue: Single;
    property MaxValue: Single;
    property Precision: Integer;
    property currency: Boolean;
  end;

  TExtendedField = class(TNumericField)
  public
    property Value: Extended;
  published
    property MinValue: Extended;
    property MaxValue: Extended;
    property Precision: Integer;
    property currency: Boolean;
  end;

  TBCDField = class(TNumericField)
  public
    property Value: Currency;
  published
    property MinValue: Currency;
    property MaxValue: Currency;
    property Precision: Integer;
    property currency: Boolean;
  end;

  TFMTBCDField = class(TNumericField)
  public
    property Value: TBcd;
  published
    property MinValue: string;
    property MaxValue: string;
    property Precision: Integer;
    property currency: Boolean;
  end;

  TSmallintField = class(TIntegerField);
  TShortintField = class(TIntegerField);
  TByteField = class(TIntegerField);
  TWordField = class(TIntegerField);
  TAutoIncField = class(TIntegerField);
  TCurrencyField = class(TFloatField);
  TGuidField = class(TStringField);

  TWideStringField = class(TStringField)
  public
    property Value: string;
  end;

  TBooleanField = class(TField)
  public
    property Value: Boolean;
    property DisplayValues: string;
  end;

  TDateTimeField = class(TField)
  public
    property Value: TDateTime;
    property DisplayFormat: string;
  end;

  TSQLTimeStampField = class(TField)
  public
    property Value: TSQLTimeStamp;
    property DisplayFormat: string;
  end;

  TSQLTimeStampOffsetField = class(TSQLTimeStampField)
  public
    property Value: TSQLTimeStampOffset;
  end;

  TDateField = class(TDateTimeField);
  TTimeField = class(TDateTimeField);
  TBinaryField = class(TField);
  TVariantField = class(TField);
  TInterfaceField = class(TField);
  TAggregateField = class(TField);
  TBytesField = class(TBinaryField);
  TVarBytesField = class(TBytesField);

  TBlobField = class(TField)
  public
    procedure Clear; override;
    class function IsBlob: Boolean; override;
    procedure LoadFromFile(const FileName: string);
    procedure SaveToFile(const FileName: string);
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
    property BlobSize: Integer;
    property Modified: Boolean;
    property Transliterate: Boolean;
    property Value: TArray<Byte>;
  published
    property BlobType: TBlobType;
    property GraphicHeader: Boolean;
  end;

  TMemoField = class(TBlobField)
  public
    property Value: AnsiString;
  end;

  TWideMemoField = class(TBlobField)
  public
    property Value: string;
  end;

  TGraphicField = class(TBlobField);

  TObjectField = class(TField)
  public
    property FieldCount: Integer;
    property Fields: TFields;
    property UnNamed: Boolean;
    property ObjectType: string;
    property FieldValues[Index: Integer]: Variant; default;
  end;

  TADTField = class(TObjectField);
  TArrayField = class(TObjectField);

  TDataSetField = class(TObjectField)
  public
    property NestedDataSet: TDataSet;
    property IncludeObjectField: Boolean;
  end;

  TReferenceField = class(TDataSetField);

  TDataLink = class(TPersistent)
  protected
    procedure ActiveChanged; virtual;
    procedure CheckBrowseMode; virtual;
    procedure DataSetChanged; virtual;
    procedure EditingChanged; virtual;
    procedure LayoutChanged; virtual;
    procedure UpdateData; virtual;
    procedure DataEvent(Event: TDataEvent; Info: NativeInt); virtual;
    procedure DataSetScrolled(Distance: Integer); virtual;
    procedure RecordChanged(Field: TField); virtual;
    function MoveBy(Distance: Integer): Integer; virtual;
    property VisualControl: Boolean;
  public
    constructor Create;
    destructor Destroy; override;
    function Edit: Boolean;
    procedure UpdateRecord;
    property Active: Boolean;
    property Bof: Boolean;
    property Eof: Boolean;
    property DataSourceFixed: Boolean;
    property Editing: Boolean;
    property ReadOnly: Boolean;
    property ActiveRecord: Integer;
    property BufferCount: Integer;
    property RecordCount: Integer;
    property DataSet: TDataSet;
    property DataSource: TDataSource;
  end;

  TDetailDataLink = class(TDataLink);

  TMasterDataLink = class(TDetailDataLink)
  public
    constructor Create(DataSet: TDataSet);
    property FieldNames: string;
    property Fields: TList<TField>;
    property OnMasterChange: TNotifyEvent;
    property OnMasterDisable: TNotifyEvent;
  end;

  TDataSource = class(TComponent)
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Edit;
    function IsLinkedTo(DataSet: TDataSet): Boolean;
    property State: TDataSetState;
  published
    property AutoEdit: Boolean;
    property Enabled: Boolean;
    property DataSet: TDataSet;
    property OnStateChange: TNotifyEvent;
    property OnUpdateData: TNotifyEvent;
    property OnDataChange: TDataChangeEvent;
  end;

  TParam = class(TCollectionItem)
  public
    constructor Create(Collection: TCollection); overload; override;
    constructor Create(AParams: TParams; AParamType: TParamType); reintroduce; overload;
    procedure Assign(Source: TPersistent); override;
    procedure AssignField(Field: TField);
    procedure AssignFieldValue(Field: TField; const Value: Variant);
    procedure Clear;
    function GetDataSize: Integer;
    procedure LoadFromFile(const FileName: string; BlobType: TBlobType);
    procedure LoadFromStream(Stream: TStream; BlobType: TBlobType);
    property AsBCD: Currency;
    property AsCurrency: Currency;
    property AsFMTBCD: TBcd;
    property AsBlob: TBlobData;
    property AsBytes: TArray<Byte>;
    property AsBoolean: Boolean;
    property Bound: Boolean;
    property IsNull: Boolean;
    property AsDate: TDateTime;
    property AsDateTime: TDateTime;
    property AsTime: TDateTime;
    property AsFloat: Double;
    property AsSingle: Single;
    property AsInteger: Integer;
    property AsSmallInt: Integer;
    property AsShortInt: Integer;
    property AsByte: Integer;
    property AsWord: Integer;
    property AsLongWord: Cardinal;
    property AsLargeInt: Largeint;
    property AsSQLTimeStamp: TSQLTimeStamp;
    property AsMemo: string;
    property AsString: string;
    property AsWideString: string;
    property NativeStr: string;
    property Text: string;
    property AsAnsiString: AnsiString;
    property AsGuid: TGUID;
    property AsStream: TStream;
  published
    property DataType: TFieldType;
    property Precision: Integer;
    property NumericScale: Integer;
    property Size: Integer;
    property Name: string;
    property ParamType: TParamType;
    property Value: Variant;
  end;

  TParams = class(TCollection)
  public
    constructor Create; overload;
    constructor Create(Owner: TPersistent); overload;
    procedure AssignValues(Value: TParams);
    procedure AddParam(Value: TParam);
    procedure RemoveParam(Value: TParam);
    function AddParameter: TParam;
    function CreateParam(FldType: TFieldType; const ParamName: string; ParamType: TParamType): TParam;
    function IsEqual(Value: TParams): Boolean;
    function ParseSQL(const SQL: string; DoCreate: Boolean): string;
    function ParamByName(const Value: string): TParam;
    function FindParam(const Value: string): TParam;
    property Items[Index: Integer]: TParam; default;
    property ParamValues[const ParamName: string]: Variant;
  end;

  TDataSet = class(TComponent)
  protected
    procedure CheckActive; virtual;
    procedure CheckInactive; virtual;
    procedure ClearBuffers; virtual;
    procedure CloseCursor; virtual;
    procedure CreateFields; virtual;
    procedure DestroyFields; virtual;
    procedure InitFieldDefs; virtual;
    procedure InternalCancel; virtual;
    procedure InternalDelete; virtual;
    procedure InternalEdit; virtual;
    procedure InternalFirst; virtual;
    procedure InternalInsert; virtual;
    procedure InternalLast; virtual;
    procedure InternalPost; virtual;
    procedure InternalRefresh; virtual;
    procedure UpdateIndexDefs; virtual;
    procedure DoAfterCancel; virtual;
    procedure DoAfterClose; virtual;
    procedure DoAfterDelete; virtual;
    procedure DoAfterEdit; virtual;
    procedure DoAfterInsert; virtual;
    procedure DoAfterOpen; virtual;
    procedure DoAfterPost; virtual;
    procedure DoAfterRefresh; virtual;
    procedure DoAfterScroll; virtual;
    procedure DoBeforeCancel; virtual;
    procedure DoBeforeClose; virtual;
    procedure DoBeforeDelete; virtual;
    procedure DoBeforeEdit; virtual;
    procedure DoBeforeInsert; virtual;
    procedure DoBeforeOpen; virtual;
    procedure DoBeforePost; virtual;
    procedure DoBeforeRefresh; virtual;
    procedure DoBeforeScroll; virtual;
    procedure DoOnCalcFields; virtual;
    procedure DoOnNewRecord; virtual;
    procedure InternalClose; virtual; abstract;
    procedure InternalHandleException; virtual; abstract;
    procedure InternalInitFieldDefs; virtual; abstract;
    procedure InternalOpen; virtual; abstract;
    function IsCursorOpen: Boolean; virtual; abstract;
    procedure BindFields(Binding: Boolean); virtual;
    procedure OpenCursor(InfoQuery: Boolean = False); virtual;
    procedure DataEvent(Event: TDataEvent; Info: NativeInt); virtual;
    function AllocRecordBuffer: TRecordBuffer; virtual;
    procedure FreeRecordBuffer(var Buffer: TRecordBuffer); virtual;
    function AllocRecBuf: TRecBuf; virtual;
    procedure FreeRecBuf(var Buffer: TRecBuf); virtual;
    procedure CalculateFields(Buffer: TRecBuf); overload; virtual;
    procedure CalculateFields(Buffer: TRecordBuffer); overload; virtual;
    procedure ClearCalcFields(Buffer: TRecBuf); overload; virtual;
    procedure ClearCalcFields(Buffer: TRecordBuffer); overload; virtual;
    procedure GetCalcFields(Buffer: TRecBuf); overload; virtual;
    procedure GetCalcFields(Buffer: TRecordBuffer); overload; virtual;
    procedure InitRecord(Buffer: TRecBuf); overload; virtual;
    procedure InitRecord(Buffer: TRecordBuffer); overload; virtual;
    procedure InternalInitRecord(Buffer: TRecBuf); overload; virtual;
    procedure InternalInitRecord(Buffer: TRecordBuffer); overload; virtual;
    procedure InternalSetToRecord(Buffer: TRecBuf); overload; virtual;
    procedure InternalSetToRecord(Buffer: TRecordBuffer); overload; virtual;
    procedure GetBookmarkData(Buffer: TRecBuf; Data: TBookmark); overload; virtual;
    procedure SetBookmarkData(Buffer: TRecBuf; Data: TBookmark); overload; virtual;
    function GetBookmarkFlag(Buffer: TRecBuf): TBookmarkFlag; overload; virtual;
    function GetBookmarkFlag(Buffer: TRecordBuffer): TBookmarkFlag; overload; virtual;
    procedure SetBookmarkFlag(Buffer: TRecBuf; Value: TBookmarkFlag); overload; virtual;
    procedure SetBookmarkFlag(Buffer: TRecordBuffer; Value: TBookmarkFlag); overload; virtual;
    function GetRecord(Buffer: TRecBuf; GetMode: TGetMode; DoCheck: Boolean): TGetResult; overload; virtual;
    function GetRecord(Buffer: TRecordBuffer; GetMode: TGetMode; DoCheck: Boolean): TGetResult; overload; virtual;
    procedure InternalAddRecord(Buffer: TRecBuf; Append: Boolean); overload; virtual;
    procedure InternalGotoBookmark(Bookmark: TBookmark); overload; virtual;
    procedure SetFieldData(Field: TField; Buffer: TValueBuffer); overload; virtual;
    procedure SetFieldData(Field: TField; Buffer: TValueBuffer; NativeFormat: Boolean); overload; virtual;
    function FindRecord(Restart, GoForward: Boolean): Boolean; virtual;
    function GetCanModify: Boolean; virtual;
    function GetDataSource: TDataSource; virtual;
    function GetFieldClass(FieldType: TFieldType): TFieldClass; overload; virtual;
    function GetFieldClass(FieldDef: TFieldDef): TFieldClass; overload; virtual;
    function GetRecordCount: Integer; virtual;
    function GetRecNo: Integer; virtual;
    function GetRecordSize: Word; virtual;
    procedure SetRecNo(Value: Integer); virtual;
    procedure SetActive(Value: Boolean); virtual;
    procedure SetFiltered(Value: Boolean); virtual;
    procedure SetFilterText(const Value: string); virtual;
    procedure SetModified(Value: Boolean);
    procedure SetState(const Value: TDataSetState);
    procedure RestoreState(const Value: TDataSetState);
    function SetTempState(const Value: TDataSetState): TDataSetState;
    function TempBuffer: TRecBuf;
    procedure Loaded; override;
    property ActiveRecord: Integer;
    property CurrentRecord: Integer;
    property BookmarkSize: Integer;
    property BufferCount: Integer;
    property CalcFieldsSize: Integer;
    property BlobFieldCount: Integer;
    property CalcBuffer: TRecBuf;
    property Buffers[Index: Integer]: TRecBuf;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function ActiveBuffer: TRecBuf;
    procedure Append;
    procedure CheckBrowseMode;
    procedure ClearFields;
    procedure Close;
    procedure CursorPosChanged;
    procedure Delete;
    procedure DisableControls;
    procedure Edit;
    procedure EnableControls;
    procedure First;
    procedure Insert;
    procedure Last;
    procedure Next;
    procedure Open;
    procedure Prior;
    procedure Refresh;
    procedure UpdateCursorPos;
    procedure UpdateRecord;
    procedure Cancel; virtual;
    procedure Post; virtual;
    procedure AppendRecord(const Values: array of const);
    procedure InsertRecord(const Values: array of const);
    procedure SetFields(const Values: array of const);
    function BookmarkValid(Bookmark: TBookmark): Boolean; virtual;
    function CompareBookmarks(Bookmark1, Bookmark2: TBookmark): Integer; virtual;
    function GetBookmark: TBookmark; virtual;
    procedure FreeBookmark(Bookmark: TBookmark); virtual;
    procedure GotoBookmark(Bookmark: TBookmark);
    function ControlsDisabled: Boolean;
    function FindFirst: Boolean;
    function FindLast: Boolean;
    function FindNext: Boolean;
    function FindPrior: Boolean;
    function IsEmpty: Boolean;
    function CopyFields(Source: TDataSet): Integer;
    function CreateBlobStream(Field: TField; Mode: TBlobStreamMode): TStream; virtual;
    function FieldByName(const FieldName: string): TField;
    function FindField(const FieldName: string): TField;
    procedure GetDetailDataSets(List: TList<TDataSet>); overload; virtual;
    function GetFieldData(Field: TField; var Buffer: TValueBuffer): Boolean; overload; virtual;
    function GetFieldData(FieldNo: Integer; var Buffer: TValueBuffer): Boolean; overload; virtual;
    function GetFieldData(Field: TField; var Buffer: TValueBuffer; NativeFormat: Boolean): Boolean; overload; virtual;
    procedure GetFieldList(List: TList<TField>; const FieldNames: string); overload;
    procedure GetFieldNames(List: TStrings); overload; virtual;
    function IsLinkedTo(DataSource: TDataSource): Boolean;
    function IsSequenced: Boolean; virtual;
    function Locate(const KeyFields: string; const KeyValues: Variant; Options: TLocateOptions): Boolean; virtual;
    function Lookup(const KeyFields: string; const KeyValues: Variant; const ResultFields: string): Variant; virtual;
    function MoveBy(Distance: Integer): Integer; virtual;
    procedure Resync(Mode: TResyncMode); virtual;
    function UpdateStatus: TUpdateStatus; virtual;
    property FieldValues[const FieldName: string]: Variant; default;
    property Active: Boolean;
    property AutoCalcFields: Boolean;
    property Bof: Boolean;
    property CanModify: Boolean;
    property DefaultFields: Boolean;
    property Eof: Boolean;
    property Filtered: Boolean;
    property Found: Boolean;
    property IsUniDirectional: Boolean;
    property Modified: Boolean;
    property ObjectView: Boolean;
    property SparseArrays: Boolean;
    property AggFields: TFields;
    property Fields: TFields;
    property Bookmark: TBookmark;
    property DataSetField: TDataSetField;
    property DataSource: TDataSource;
    property BlockReadSize: Integer;
    property FieldCount: Integer;
    property RecordCount: Integer;
    property RecNo: Integer;
    property FieldDefs: TFieldDefs;
    property FieldList: TFieldList;
    property FieldDefList: TFieldDefList;
    property RecordSize: Word;
    property State: TDataSetState;
    property Filter: string;
    property FilterOptions: TFilterOptions;
    property BeforeOpen: TDataSetNotifyEvent;
    property BeforeClose: TDataSetNotifyEvent;
    property BeforeInsert: TDataSetNotifyEvent;
    property BeforeEdit: TDataSetNotifyEvent;
    property BeforePost: TDataSetNotifyEvent;
    property BeforeCancel: TDataSetNotifyEvent;
    property BeforeDelete: TDataSetNotifyEvent;
    property BeforeScroll: TDataSetNotifyEvent;
    property BeforeRefresh: TDataSetNotifyEvent;
    property AfterOpen: TDataSetNotifyEvent;
    property AfterClose: TDataSetNotifyEvent;
    property AfterInsert: TDataSetNotifyEvent;
    property AfterEdit: TDataSetNotifyEvent;
    property AfterPost: TDataSetNotifyEvent;
    property AfterCancel: TDataSetNotifyEvent;
    property AfterDelete: TDataSetNotifyEvent;
    property AfterScroll: TDataSetNotifyEvent;
    property AfterRefresh: TDataSetNotifyEvent;
    property OnCalcFields: TDataSetNotifyEvent;
    property OnNewRecord: TDataSetNotifyEvent;
    property OnDeleteError: TDataSetErrorEvent;
    property OnEditError: TDataSetErrorEvent;
    property OnPostError: TDataSetErrorEvent;
    property OnFilterRecord: TFilterRecordEvent;
  end;

const
  dsEditModes = [dsEdit, dsInsert, dsSetKey];
  dsWriteModes = [dsEdit, dsInsert, dsSetKey, dsCalcFields, dsFilter, dsNewValue, dsInternalCalc];

var
  FieldTypeNames: array[TFieldType] of string;
  DefaultFieldClasses: array[TFieldType] of TFieldClass;

type
  TBlobStream = class(TStream)
  public
    constructor Create(Field: TBlobField; Mode: TBlobStreamMode);
    procedure Truncate;
  end;

procedure DatabaseError(const Message: string; Component: TComponent = nil);
procedure DatabaseErrorFmt(const Message: string; const Args: array of const; Component: TComponent = nil);
function ExtractFieldName(const Fields: string; var Pos: Integer): string;
function VarTypeToDataType(VarType: Integer): TFieldType;

implementation

end.
