// Partial declarations of Data.FmtBcd, written for pasgraph.
unit Data.FmtBcd;

interface

uses
  System.SysUtils;

type
  EBcdException = class(Exception);
  EBcdOverflowException = class(EBcdException);
  PBcd = ^TBcd;

  TBcd = packed record
    Precision, SignSpecialPlaces: Byte;
    Fraction: array[0..31] of Byte;
    class operator Implicit(const Value: string): TBcd;
    class operator Implicit(const Value: Double): TBcd;
    class operator Implicit(const Value: Integer): TBcd;
    class operator Explicit(const Value: TBcd): string;
    class operator Explicit(const Value: TBcd): Double;
    class operator Explicit(const Value: TBcd): Integer;
    class operator Add(const Left, Right: TBcd): TBcd;
    class operator Subtract(const Left, Right: TBcd): TBcd;
    class operator Multiply(const Left, Right: TBcd): TBcd;
    class operator Divide(const Left, Right: TBcd): TBcd;
    class operator Negative(const Value: TBcd): TBcd;
    class operator Equal(const Left, Right: TBcd): Boolean;
    class operator NotEqual(const Left, Right: TBcd): Boolean;
    class operator GreaterThan(const Left, Right: TBcd): Boolean;
    class operator GreaterThanOrEqual(const Left, Right: TBcd): Boolean;
    class operator LessThan(const Left, Right: TBcd): Boolean;
    class operator LessThanOrEqual(const Left, Right: TBcd): Boolean;
  end;

var
  NullBcd: TBcd;

function BcdToStr(const Bcd: TBcd): string; overload;
function BcdToStr(const Bcd: TBcd; const AFormatSettings: TFormatSettings): string; overload;
function StrToBcd(const AValue: string): TBcd; overload;
function StrToBcd(const AValue: string; const AFormatSettings: TFormatSettings): TBcd; overload;
function TryStrToBcd(const AValue: string; var Bcd: TBcd): Boolean; overload;
function TryStrToBcd(const AValue: string; var Bcd: TBcd; const AFormatSettings: TFormatSettings): Boolean; overload;
function BcdToDouble(const Bcd: TBcd): Double;
function BcdToCurrency(const Bcd: TBcd): Currency;
function BcdToInteger(const Bcd: TBcd; Truncate: Boolean = False): Integer;
function BcdToInt64(const Bcd: TBcd; Truncate: Boolean = False): Int64;
function DoubleToBcd(const AValue: Double): TBcd;
function CurrencyToBcd(const AValue: Currency): TBcd;
function IntegerToBcd(const AValue: Integer): TBcd;
function Int64ToBcd(const AValue: Int64): TBcd;
function BcdToCurr(const Bcd: TBcd; var Curr: Currency): Boolean;
function CurrToBcd(const Curr: Currency; var Bcd: TBcd; Precision: Integer = 32; Decimals: Integer = 4): Boolean;
function BcdCompare(const Bcd1, Bcd2: TBcd): Integer;
function BcdPrecision(const Bcd: TBcd): Word;
function BcdScale(const Bcd: TBcd): Word;
procedure BcdAdd(const Bcd1, Bcd2: TBcd; var BcdOut: TBcd);
procedure BcdSubtract(const Bcd1, Bcd2: TBcd; var BcdOut: TBcd);
procedure BcdMultiply(const Bcd1, Bcd2: TBcd; var BcdOut: TBcd);
procedure BcdDivide(const Bcd1, Bcd2: TBcd; var BcdOut: TBcd);
function VarToBcd(const AValue: Variant): TBcd;
function VarFMTBcdCreate: Variant; overload;
function VarFMTBcdCreate(const ABcd: TBcd): Variant; overload;
function VarIsFMTBcd(const AValue: Variant): Boolean;
function VarFMTBcd: TVarType;

implementation

end.
