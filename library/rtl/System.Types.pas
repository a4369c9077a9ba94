// Partial declarations of System.Types, written for pasgraph.
unit System.Types;

interface

type
  TIntegerDynArray = TArray<Integer>;
  TCardinalDynArray = TArray<Cardinal>;
  TWordDynArray = TArray<Word>;
  TSmallIntDynArray = TArray<SmallInt>;
  TByteDynArray = TArray<Byte>;
  TShortIntDynArray = TArray<ShortInt>;
  TInt64DynArray = TArray<Int64>;
  TLongWordDynArray = TArray<LongWord>;
  TSingleDynArray = TArray<Single>;
  TDoubleDynArray = TArray<Double>;
  TBooleanDynArray = TArray<Boolean>;
  TWideStringDynArray = TArray<WideString>;
  TStringDynArray = TArray<string>;
  DWORD = FixedUInt;
  PDWORD = ^DWORD;
  LargeInt = Int64;
  LargeUInt = UInt64;
  PLargeInt = ^LargeInt;
  PLargeUInt = ^LargeUInt;
  PLongInt = System.PLongInt;
  PInteger = System.PInteger;
  PSmallInt = System.PSmallInt;
  PDouble = System.PDouble;
  PByte = System.PByte;
  TOleChar = WideChar;
  POleStr = PWideChar;
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TDirection = (FromBeginning, FromEnd);
  TWaitResult = (wrSignaled, wrTimeout, wrAbandoned, wrError, wrIOCompletion);
  TValueRelationship = -1..1;
{$SCOPEDENUMS ON}
  TEndian = (Big, Little);
{$SCOPEDENUMS OFF}
  TSplitRectType = (srLeft, srRight, srTop, srBottom);

const
  LessThanValue = Low(TValueRelationship);
  EqualsValue = 0;
  GreaterThanValue = High(TValueRelationship);
  RT_RCDATA = PChar(10);

type
  PSmallPoint = ^TSmallPoint;

  TSmallPoint = record
    x, y: SmallInt;
    constructor Create(P: TSmallPoint); overload;
    constructor Create(const X, Y: Word); overload;
    constructor Create(const X, Y: SmallInt); overload;
    class operator Equal(const Lhs, Rhs: TSmallPoint): Boolean;
    class operator NotEqual(const Lhs, Rhs: TSmallPoint): Boolean;
    class operator Add(const Lhs, Rhs: TSmallPoint): TSmallPoint;
    class operator Subtract(const Lhs, Rhs: TSmallPoint): TSmallPoint;
    function IsZero: Boolean;
  end;

  PSize = ^TSize;
  PPoint = ^TPoint;
  PRect = ^TRect;

  TSize = record
    cx, cy: Integer;
    constructor Create(P: TSize); overload;
    constructor Create(const X, Y: Integer); overload;
    class operator Equal(const Lhs, Rhs: TSize): Boolean;
    class operator NotEqual(const Lhs, Rhs: TSize): Boolean;
    class operator Add(const Lhs, Rhs: TSize): TSize;
    class operator Subtract(const Lhs, Rhs: TSize): TSize;
    function Add(const Point: TSize): TSize;
    function Subtract(const Point: TSize): TSize;
    function Distance(const P2: TSize): Double;
    function IsZero: Boolean;
    property Width: Integer;
    property Height: Integer;
  end;

  TPoint = record
    X, Y: Integer;
    constructor Create(P: TPoint); overload;
    constructor Create(const X, Y: Integer); overload;
    class operator Equal(const Lhs, Rhs: TPoint): Boolean;
    class operator NotEqual(const Lhs, Rhs: TPoint): Boolean;
    class operator Add(const Lhs, Rhs: TPoint): TPoint;
    class operator Subtract(const Lhs, Rhs: TPoint): TPoint;
    class operator Implicit(Value: TSmallPoint): TPoint;
    class operator Explicit(Value: TPoint): TSmallPoint;
    class function Zero: TPoint; static;
    class function PointInCircle(const Point, Center: TPoint; const Radius: Integer): Boolean; static;
    function Distance(const P2: TPoint): Double;
    procedure SetLocation(const X, Y: Integer); overload;
    procedure SetLocation(const Point: TPoint); overload;
    procedure Offset(const X, Y: Integer); overload;
    procedure Offset(const Point: TPoint); overload;
    function Add(const Point: TPoint): TPoint;
    function Subtract(const Point: TPoint): TPoint;
    function IsZero: Boolean;
    function Angle(const APoint: TPoint): Single;
  end;

  TRect = record
    constructor Create(const Origin: TPoint); overload;
    constructor Create(const Origin: TPoint; Width, Height: Integer); overload;
    constructor Create(const Left, Top, Right, Bottom: Integer); overload;
    constructor Create(const P1, P2: TPoint; Normalize: Boolean = False); overload;
    constructor Create(const R: TRect; Normalize: Boolean = False); overload;
    class operator Equal(const Lhs, Rhs: TRect): Boolean;
    class operator NotEqual(const Lhs, Rhs: TRect): Boolean;
    class operator Add(const Lhs, Rhs: TRect): TRect;
    class operator Multiply(const Lhs, Rhs: TRect): TRect;
    class function Empty: TRect; static;
    procedure NormalizeRect;
    function IsEmpty: Boolean;
    function Contains(const Pt: TPoint): Boolean; overload;
    function Contains(const R: TRect): Boolean; overload;
    function IntersectsWith(const R: TRect): Boolean;
    class function Intersect(const R1, R2: TRect): TRect; overload; static;
    class function Union(const R1, R2: TRect): TRect; overload; static;
    procedure Intersect(const R: TRect); overload;
    procedure Union(const R: TRect); overload;
    class function Union(const Points: array of TPoint): TRect; overload; static;
    procedure Offset(const DX, DY: Integer); overload;
    procedure Offset(const Point: TPoint); overload;
    procedure SetLocation(const DX, DY: Integer); overload;
    procedure SetLocation(const Point: TPoint); overload;
    procedure Inflate(const DX, DY: Integer); overload;
    procedure Inflate(const DL, DT, DR, DB: Integer); overload;
    function CenterPoint: TPoint;
    function SplitRect(SplitType: TSplitRectType; Size: Integer): TRect; overload;
    function SplitRect(SplitType: TSplitRectType; Percent: Double): TRect; overload;
    property Width: Integer;
    property Height: Integer;
    property Size: TSize;
    property Location: TPoint;
    case Integer of
      0: (Left, Top, Right, Bottom: Integer);
      1: (TopLeft, BottomRight: TPoint);
  end;

  PSizeF = ^TSizeF;
  PPointF = ^TPointF;
  PRectF = ^TRectF;

  TSizeF = record
    cx, cy: Single;
    constructor Create(P: TSizeF); overload;
    constructor Create(const X, Y: Single); overload;
    class operator Equal(const Lhs, Rhs: TSizeF): Boolean;
    class operator NotEqual(const Lhs, Rhs: TSizeF): Boolean;
    class operator Add(const Lhs, Rhs: TSizeF): TSizeF;
    class operator Subtract(const Lhs, Rhs: TSizeF): TSizeF;
    function Add(const Point: TSizeF): TSizeF;
    function Subtract(const Point: TSizeF): TSizeF;
    function Distance(const P2: TSizeF): Double;
    function IsZero: Boolean;
    function Ceiling: TSize;
    function Truncate: TSize;
    function Round: TSize;
    class operator Implicit(const Size: TSize): TSizeF;
    property Width: Single;
    property Height: Single;
  end;

  TPointF = record
    X, Y: Single;
    class function Create(const AX, AY: Single): TPointF; overload; static;
    class function Create(const APoint: TPoint): TPointF; overload; static;
    class operator Equal(const Lhs, Rhs: TPointF): Boolean;
    class operator NotEqual(const Lhs, Rhs: TPointF): Boolean;
    class operator Add(const Lhs, Rhs: TPointF): TPointF;
    class operator Subtract(const Lhs, Rhs: TPointF): TPointF;
    class operator Implicit(const APoint: TPoint): TPointF;
    class operator Implicit(const ASize: TSizeF): TPointF;
    class operator Implicit(const APoint: TPointF): TSizeF;
    class operator Negative(const APoint: TPointF): TPointF;
    class operator Multiply(const APoint1, APoint2: TPointF): TPointF;
    class operator Multiply(const APoint: TPointF; const AFactor: Single): TPointF;
    class operator Multiply(const AFactor: Single; const APoint: TPointF): TPointF;
    class operator Divide(const APoint: TPointF; const AFactor: Single): TPointF;
    class function Zero: TPointF; static;
    class function PointInCircle(const Point, Center: TPointF; const Radius: Integer): Boolean; static;
    function Distance(const P2: TPointF): Double;
    procedure SetLocation(const X, Y: Single); overload;
    procedure SetLocation(const Point: TPointF); overload;
    procedure Offset(const X, Y: Single); overload;
    procedure Offset(const Point: TPointF); overload;
    function Add(const Point: TPointF): TPointF;
    function Subtract(const Point: TPointF): TPointF;
    function IsZero: Boolean;
    function Angle(const APoint: TPointF): Single;
    function Ceiling: TPoint;
    function Truncate: TPoint;
    function Round: TPoint;
    function Length: Single;
    function Normalize: TPointF;
    function CrossProduct(const APoint: TPointF): Single;
    function DotProduct(const APoint: TPointF): Single;
    function EqualsTo(const Point: TPointF; const Epsilon: Single = 0): Boolean;
  end;

  TRectF = record
    constructor Create(const Origin: TPointF); overload;
    constructor Create(const Origin: TPointF; Width, Height: Single); overload;
    constructor Create(const Left, Top, Right, Bottom: Single); overload;
    constructor Create(const P1, P2: TPointF; Normalize: Boolean = False); overload;
    constructor Create(const R: TRectF; Normalize: Boolean = False); overload;
    constructor Create(const R: TRect; Normalize: Boolean = False); overload;
    class operator Equal(const Lhs, Rhs: TRectF): Boolean;
    class operator NotEqual(const Lhs, Rhs: TRectF): Boolean;
    class operator Add(const Lhs, Rhs: TRectF): TRectF;
    class operator Multiply(const Lhs, Rhs: TRectF): TRectF;
    class operator Implicit(const Source: TRect): TRectF;
    class function Empty: TRectF; static;
    procedure NormalizeRect;
    function IsEmpty: Boolean;
    function Contains(const Pt: TPointF): Boolean; overload;
    function Contains(const R: TRectF): Boolean; overload;
    function IntersectsWith(const R: TRectF): Boolean;
    class function Intersect(const R1, R2: TRectF): TRectF; overload; static;
    class function Union(const R1, R2: TRectF): TRectF; overload; static;
    procedure Intersect(const R: TRectF); overload;
    procedure Union(const R: TRectF); overload;
    class function Union(const Points: array of TPointF): TRectF; overload; static;
    procedure Offset(const DX, DY: Single); overload;
    procedure Offset(const Point: TPointF); overload;
    procedure SetLocation(const DX, DY: Single); overload;
    procedure SetLocation(const Point: TPointF); overload;
    procedure Inflate(const DX, DY: Single); overload;
    procedure Inflate(const DL, DT, DR, DB: Single); overload;
    function CenterPoint: TPointF;
    function Ceiling: TRect;
    function Truncate: TRect;
    function Round: TRect;
    function FitInto(const ADesignatedArea: TRectF): TRectF;
    function CenterAt(const ADesignatedArea: TRectF): TRectF;
    property Width: Single;
    property Height: Single;
    property Size: TSizeF;
    property Location: TPointF;
    case Integer of
      0: (Left, Top, Right, Bottom: Single);
      1: (TopLeft, BottomRight: TPointF);
  end;

  tagPOINT = TPoint;
  tagSIZE = TSize;
  SIZE = TSize;

  TMultiWaitEvent = class abstract
  public
    function WaitFor(Timeout: Cardinal = INFINITE): TWaitResult; virtual; abstract;
    procedure SetEvent; virtual; abstract;
    procedure ResetEvent; virtual; abstract;
  end;

  IAsyncResult = interface
    function Cancel: Boolean;
    property AsyncContext: TObject;
    property AsyncWaitEvent: TMultiWaitEvent;
    property CompletedSynchronously: Boolean;
    property IsCompleted: Boolean;
    property IsCancelled: Boolean;
  end;

function Point(X, Y: Integer): TPoint;
function Rect(Left, Top, Right, Bottom: Integer): TRect;
function EqualRect(const R1, R2: TRect): Boolean; overload;
function PtInRect(const Rect: TRect; const P: TPoint): Boolean; overload;
function IntersectRect(out Rect: TRect; const R1, R2: TRect): Boolean; overload;
function UnionRect(out Rect: TRect; const R1, R2: TRect): Boolean; overload;
function IntersectRect(const Rect1, Rect2: TRect): Boolean; overload;
function IsRectEmpty(const Rect: TRect): Boolean; overload;
function OffsetRect(var R: TRect; DX, DY: Integer): Boolean; overload;
procedure InflateRect(var R: TRect; const DX, DY: Integer); overload;
function RectWidth(const Rect: TRect): Integer; overload;
function RectHeight(const Rect: TRect): Integer; overload;
function RectCenter(var R: TRect; const Bounds: TRect): TRect; overload;
function PointF(X, Y: Single): TPointF;
function RectF(Left, Top, Right, Bottom: Single): TRectF;
function EqualRect(const R1, R2: TRectF): Boolean; overload;
function PtInRect(const Rect: TRectF; const P: TPointF): Boolean; overload;
function IntersectRect(out Rect: TRectF; const R1, R2: TRectF): Boolean; overload;
function UnionRect(out Rect: TRectF; const R1, R2: TRectF): Boolean; overload;
function IntersectRect(const Rect1, Rect2: TRectF): Boolean; overload;
function IsRectEmpty(const Rect: TRectF): Boolean; overload;
function OffsetRect(var R: TRectF; DX, DY: Single): Boolean; overload;
procedure InflateRect(var R: TRectF; const DX, DY: Single); overload;
function RectWidth(const Rect: TRectF): Single; overload;
function RectHeight(const Rect: TRectF): Single; overload;
function RectCenter(var R: TRectF; const Bounds: TRectF): TRectF; overload;
function Bounds(ALeft, ATop, AWidth, AHeight: Integer): TRect;
function SmallPoint(X, Y: Integer): TSmallPoint; overload;
function SmallPoint(XY: Cardinal): TSmallPoint; overload;
function CenterPoint(const Rect: TRect): TPoint;
function CenteredRect(const SourceRect, CenteredRect: TRect): TRect;
function PtInCircle(const Point, Center: TPoint; Radius: Integer): Boolean;

implementation

end.
