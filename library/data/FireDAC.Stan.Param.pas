// Partial declarations of FireDAC.Stan.Param, written for pasgraph.
unit FireDAC.Stan.Param;

interface

uses
  System.SysUtils, System.Classes, Data.DB, Data.FmtBcd, Data.SqlTimSt, FireDAC.Stan.Intf;

type
  TFDParam = class(TCollectionItem)
  public
    procedure Clear(AIndex: Integer = -1);
    procedure AssignFieldValue(Field: TField); overload;
    procedure AssignFieldValue(Field: TField; const Value: Variant); overload;
    procedure LoadFromFile(const AFileName: string; ABlobType: TFieldType; AIndex: Integer = -1);
    procedure LoadFromStream(AStream: TStream; ABlobType: TFieldType; AIndex: Integer = -1);
    property AsBCD: Currency;
    property AsBCDs[AIndex: Integer]: Currency;
    property AsFMTBCD: TBcd;
    property AsFMTBCDs[AIndex: Integer]: TBcd;
    property AsBlob: RawByteString;
    property AsBlobs[AIndex: Integer]: RawByteString;
    property AsBoolean: Boolean;
    property AsBooleans[AIndex: Integer]: Boolean;
    property AsCurrency: Currency;
    property AsCurrencys[AIndex: Integer]: Currency;
    property AsDate: TDateTime;
    property AsDates[AIndex: Integer]: TDateTime;
    property AsDateTime: TDateTime;
    property AsDateTimes[AIndex: Integer]: TDateTime;
    property AsTime: TDateTime;
    property AsTimes[AIndex: Integer]: TDateTime;
    property AsSQLTimeStamp: TSQLTimeStamp;
    property AsSQLTimeStamps[AIndex: Integer]: TSQLTimeStamp;
    property AsSQLTimeStampOffset: TSQLTimeStampOffset;
    property AsSQLTimeStampOffsets[AIndex: Integer]: TSQLTimeStampOffset;
    property AsFloat: Double;
    property AsFloats[AIndex: Integer]: Double;
    property AsSingle: Single;
    property AsSingles[AIndex: Integer]: Single;
    property AsExtended: Extended;
    property AsExtendeds[AIndex: Integer]: Extended;
    property AsInteger: Integer;
    property AsIntegers[AIndex: Integer]: Integer;
    property AsSmallInt: Integer;
    property AsSmallInts[AIndex: Integer]: Integer;
    property AsShortInt: Integer;
    property AsShortInts[AIndex: Integer]: Integer;
    property AsByte: Integer;
    property AsBytes[AIndex: Integer]: Integer;
    property AsWord: Integer;
    property AsWords[AIndex: Integer]: Integer;
    property AsLongword: Cardinal;
    property AsLongwords[AIndex: Integer]: Cardinal;
    property AsLargeInt: Largeint;
    property AsLargeInts[AIndex: Integer]: Largeint;
    property AsString: string;
    property AsStrings[AIndex: Integer]: string;
    property AsAnsiString: AnsiString;
    property AsAnsiStrings[AIndex: Integer]: AnsiString;
    property AsWideString: string;
    property AsWideStrings[AIndex: Integer]: string;
    property AsMemo: AnsiString;
    property AsMemos[AIndex: Integer]: AnsiString;
    property AsWideMemo: string;
    property AsWideMemos[AIndex: Integer]: string;
    property AsGUID: TGUID;
    property AsGUIDs[AIndex: Integer]: TGUID;
    property AsStream: TStream;
    property AsStreams[AIndex: Integer]: TStream;
    property Values[AIndex: Integer]: Variant;
    property IsNull: Boolean;
    property Bound: Boolean;
    property Text: string;
    property SQLName: string;
  published
    property Name: string;
    property DataTypeName: string;
    property DataType: TFieldType;
    property FDDataType: TFDDataType;
    property ParamType: TParamType;
    property Position: Integer;
    property Precision: Integer;
    property NumericScale: Integer;
    property Size: Integer;
    property ArraySize: Integer;
    property Value: Variant;
  end;

  TFDParams = class(TCollection)
  public
    constructor Create; overload;
    function Add: TFDParam; overload;
    function Add(const AName: string; const AValue: Variant; AParamType: TParamType = ptInput): TFDParam; overload;
    function Add(const AName: string; AType: TFieldType; ASize: Integer = -1;
      AParamType: TParamType = ptInput): TFDParam; overload;
    function CreateParam(AFldType: TFieldType; const AParamName: string; AParamType: TParamType): TFDParam;
    function ParamByName(const AValue: string): TFDParam;
    function FindParam(const AValue: string): TFDParam;
    procedure ClearValues(AIndex: Integer = -1);
    property Items[Index: Integer]: TFDParam; default;
    property ParamValues[const ParamName: string]: Variant;
    property ArraySize: Integer;
  end;

  TFDMacro = class(TCollectionItem)
  public
    procedure Clear;
    property Name: string;
    property AsRaw: string;
    property AsString: string;
    property AsIdentifier: string;
    property AsInteger: Integer;
    property Value: Variant;
  end;

  TFDMacros = class(TCollection)
  public
    function MacroByName(const AValue: string): TFDMacro;
    function FindMacro(const AValue: string): TFDMacro;
    property Items[Index: Integer]: TFDMacro; default;
  end;

implementation

end.
