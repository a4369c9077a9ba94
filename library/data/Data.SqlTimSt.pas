// Partial declarations of Data.SqlTimSt, written for pasgraph.
unit Data.SqlTimSt;

interface

uses
  System.SysUtils;

type
  PSQLTimeStamp = ^TSQLTimeStamp;

  TSQLTimeStamp = record
    Year, Month, Day, Hour, Minute, Second: Word;
    Fractions: Cardinal;
  end;

function DateTimeToSQLTimeStamp(const DateTime: TDateTime): TSQLTimeStamp; overload;
function SQLTimeStampToDateTime(const DateTime: TSQLTimeStamp): TDateTime;
function SQLTimeStampToStr(const Format: string; DateTime: TSQLTimeStamp): string; overload;
function SQLTimeStampToStr(const Format: string; DateTime: TSQLTimeStamp;
  const AFormatSettings: TFormatSettings): string; overload;
function StrToSQLTimeStamp(const S: string): TSQLTimeStamp; overload;
function StrToSQLTimeStamp(const S: string; const AFormatSettings: TFormatSettings): TSQLTimeStamp; overload;
function TryStrToSQLTimeStamp(const S: string; var TimeStamp: TSQLTimeStamp): Boolean; overload;
function TryStrToSQLTimeStamp(const S: string; var TimeStamp: TSQLTimeStamp;
  const AFormatSettings: TFormatSettings): Boolean; overload;
function VarToSQLTimeStamp(const AValue: Variant): TSQLTimeStamp;
function VarSQLTimeStampCreate: Variant; overload;
function VarSQLTimeStampCreate(const AValue: string): Variant; overload;
function VarSQLTimeStampCreate(const AValue: TDateTime): Variant; overload;
function VarSQLTimeStampCreate(const AValue: TSQLTimeStamp): Variant; overload;
function VarIsSQLTimeStamp(const AValue: Variant): Boolean;
function VarSQLTimeStamp: TVarType;

type
  PSQLTimeStampOffset = ^TSQLTimeStampOffset;

  TSQLTimeStampOffset = record
    Year, Month, Day, Hour, Minute, Second: Word;
    Fractions: Cardinal;
    TimeZoneHour, TimeZoneMinute: Integer;
  end;

function DateTimeToSQLTimeStampOffset(const DateTime: TDateTime): TSQLTimeStampOffset; overload;
function SQLTimeStampOffsetToDateTime(const DateTime: TSQLTimeStampOffset): TDateTime;
function SQLTimeStampOffsetToStr(const Format: string; DateTime: TSQLTimeStampOffset): string; overload;
function SQLTimeStampOffsetToStr(const Format: string; DateTime: TSQLTimeStampOffset;
  const AFormatSettings: TFormatSettings): string; overload;
function StrToSQLTimeStampOffset(const S: string): TSQLTimeStampOffset; overload;
function StrToSQLTimeStampOffset(const S: string; const AFormatSettings: TFormatSettings): TSQLTimeStampOffset;
  overload;
function TryStrToSQLTimeStampOffset(const S: string; var TimeStamp: TSQLTimeStampOffset): Boolean; overload;
function TryStrToSQLTimeStampOffset(const S: string; var TimeStamp: TSQLTimeStampOffset;
  const AFormatSettings: TFormatSettings): Boolean; overload;
function VarToSQLTimeStampOffset(const AValue: Variant): TSQLTimeStampOffset;
function VarSQLTimeStampOffsetCreate: Variant; overload;
function VarSQLTimeStampOffsetCreate(const AValue: string): Variant; overload;
function VarSQLTimeStampOffsetCreate(const AValue: TDateTime): Variant; overload;
function VarSQLTimeStampOffsetCreate(const AValue: TSQLTimeStampOffset): Variant; overload;
function VarIsSQLTimeStampOffset(const AValue: Variant): Boolean;
function VarSQLTimeStampOffset: TVarType;
function DateTimeToSQLTimeStampOffset(const DateTime: TDateTime; const TZOffsetHour: Integer;
  const TZOffsetMinute: Integer = 0): TSQLTimeStampOffset; overload;

var
  NullSQLTimeStamp: TSQLTimeStamp;

implementation

end.
