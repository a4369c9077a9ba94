// Partial declarations of System.TimeSpan, written for pasgraph.
unit System.TimeSpan;

interface

type
  TTimeSpan = record
    const
      TicksPerMillisecond = 10000;
      TicksPerSecond = 1000 * Int64(TicksPerMillisecond);
      TicksPerMinute = 60 * TicksPerSecond;
      TicksPerHour = 60 * TicksPerMinute;
      TicksPerDay = 24 * TicksPerHour;
    constructor Create(ATicks: Int64); overload;
    constructor Create(Hours, Minutes, Seconds: Integer); overload;
    constructor Create(Days, Hours, Minutes, Seconds: Integer); overload;
    constructor Create(Days, Hours, Minutes, Seconds, Milliseconds: Integer); overload;
    function Add(const TS: TTimeSpan): TTimeSpan;
    function Subtract(const TS: TTimeSpan): TTimeSpan; overload;
    function Duration: TTimeSpan;
    function Negate: TTimeSpan;
    function ToString: string;
    class function FromDays(Value: Double): TTimeSpan; static;
    class function FromHours(Value: Double): TTimeSpan; static;
    class function FromMinutes(Value: Double): TTimeSpan; static;
    class function FromSeconds(Value: Double): TTimeSpan; static;
    class function FromMilliseconds(Value: Double): TTimeSpan; static;
    class function FromTicks(Value: Int64): TTimeSpan; static;
    class function Subtract(const D1, D2: TDateTime): TTimeSpan; overload; static;
    class function Parse(const S: string): TTimeSpan; static;
    class function TryParse(const S: string; out Value: TTimeSpan): Boolean; static;
    class operator Add(const Left, Right: TTimeSpan): TTimeSpan;
    class operator Subtract(const Left, Right: TTimeSpan): TTimeSpan;
    class operator Add(const Left: TDateTime; Right: TTimeSpan): TDateTime;
    class operator Subtract(const Left: TDateTime; Right: TTimeSpan): TDateTime;
    class operator Add(const Left: TTimeSpan; Right: TDateTime): TDateTime;
    class operator Equal(const Left, Right: TTimeSpan): Boolean;
    class operator NotEqual(const Left, Right: TTimeSpan): Boolean;
    class operator GreaterThan(const Left, Right: TTimeSpan): Boolean;
    class operator GreaterThanOrEqual(const Left, Right: TTimeSpan): Boolean;
    class operator LessThan(const Left, Right: TTimeSpan): Boolean;
    class operator LessThanOrEqual(const Left, Right: TTimeSpan): Boolean;
    class operator Negative(const Value: TTimeSpan): TTimeSpan;
    class operator Positive(const Value: TTimeSpan): TTimeSpan;
    class operator Implicit(const Value: TTimeSpan): string;
    class operator Explicit(const Value: TTimeSpan): string;
    property Ticks: Int64;
    property Days: Integer;
    property Hours: Integer;
    property Minutes: Integer;
    property Seconds: Integer;
    property Milliseconds: Integer;
    property TotalDays: Double;
    property TotalHours: Double;
    property TotalMinutes: Double;
    property TotalSeconds: Double;
    property TotalMilliseconds: Double;
    class property MinValue: TTimeSpan;
    class property MaxValue: TTimeSpan;
    class property Zero: TTimeSpan;
  end;

implementation

end.
