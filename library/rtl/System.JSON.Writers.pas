// Partial declarations of System.JSON.Writers, written for pasgraph.
unit System.JSON.Writers;

interface

uses
  System.SysUtils, System.Classes, System.Rtti, System.JSON.Types;

type
  TJsonWriter = class
  public
    procedure Close; virtual;
    procedure Flush; virtual;
    procedure WriteStartObject; virtual;
    procedure WriteEndObject; virtual;
    procedure WriteStartArray; virtual;
    procedure WriteEndArray; virtual;
    procedure WriteEnd; virtual;
    procedure WriteNull; virtual;
    procedure WriteUndefined; virtual;
    procedure WritePropertyName(const Text: string); virtual;
    procedure WriteRaw(const Text: string); virtual;
    procedure WriteRawValue(const Text: string); virtual;
    procedure WriteComment(const Text: string); virtual;
    procedure WriteValue(const Value: string); overload; virtual;
    procedure WriteValue(const Value: Integer); overload; virtual;
    procedure WriteValue(const Value: UInt32); overload; virtual;
    procedure WriteValue(const Value: Int64); overload; virtual;
    procedure WriteValue(const Value: UInt64); overload; virtual;
    procedure WriteValue(const Value: Single); overload; virtual;
    procedure WriteValue(const Value: Double); overload; virtual;
    procedure WriteValue(const Value: Extended); overload; virtual;
    procedure WriteValue(const Value: Boolean); overload; virtual;
    procedure WriteValue(const Value: Char); overload; virtual;
    procedure WriteValue(const Value: Byte); overload; virtual;
    procedure WriteValue(const Value: TDateTime); overload; virtual;
    procedure WriteValue(const Value: TGUID); overload; virtual;
    procedure WriteValue(const Value: TBytes); overload; virtual;
    procedure WriteValue(const Value: TValue); overload; virtual;
  end;

  TJsonTextWriter = class(TJsonWriter)
  public
    constructor Create(const TextWriter: TTextWriter); overload;
    constructor Create(const TextWriter: TTextWriter; OwnsWriter: Boolean); overload;
    constructor Create(const Stream: TStream); overload;
    property Formatting: TJsonFormatting;
    property Indentation: Integer;
    property IndentChar: Char;
    property QuoteChar: Char;
    property Writer: TTextWriter;
  end;

implementation

end.
