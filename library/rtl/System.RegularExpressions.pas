// Partial declarations of System.RegularExpressions, written for pasgraph.
unit System.RegularExpressions;

interface

uses
  System.SysUtils;

type
  TRegExOption = (roNone, roIgnoreCase, roMultiLine, roExplicitCapture, roCompiled, roSingleLine,
    roIgnorePatternSpace, roNotEmpty);
  TRegExOptions = set of TRegExOption;

  TGroup = record
    property Index: Integer;
    property Length: Integer;
    property Success: Boolean;
    property Value: string;
  end;

  TGroupCollectionEnumerator = class
  public
    function MoveNext: Boolean;
    property Current: TGroup;
  end;

  TGroupCollection = record
    function GetEnumerator: TGroupCollectionEnumerator;
    function ContainsNamedGroup(const AName: string): Boolean;
    function TryGetNamedGroup(const AName: string; var AGroup: TGroup): Boolean;
    property Count: Integer;
    property Item[const Index: Variant]: TGroup; default;
  end;

  TMatch = record
    function NextMatch: TMatch;
    function Result(const Pattern: string): string;
    property Groups: TGroupCollection;
    property Index: Integer;
    property Length: Integer;
    property Success: Boolean;
    property Value: string;
  end;

  TMatchCollectionEnumerator = class
  public
    function MoveNext: Boolean;
    property Current: TMatch;
  end;

  TMatchCollection = record
    function GetEnumerator: TMatchCollectionEnumerator;
    property Count: Integer;
    property Item[const Index: Integer]: TMatch; default;
  end;

  TMatchEvaluator = function(const Match: TMatch): string of object;

  TRegEx = record
    constructor Create(const Pattern: string; Options: TRegExOptions = [roNotEmpty]);
    function IsMatch(const Input: string): Boolean; overload;
    function IsMatch(const Input: string; StartPos: Integer): Boolean; overload;
    class function IsMatch(const Input, Pattern: string): Boolean; overload; static;
    class function IsMatch(const Input, Pattern: string; Options: TRegExOptions): Boolean; overload; static;
    class function Escape(const Str: string; UseWildCards: Boolean = False): string; static;
    function Match(const Input: string): TMatch; overload;
    function Match(const Input: string; StartPos: Integer): TMatch; overload;
    function Match(const Input: string; StartPos, Length: Integer): TMatch; overload;
    class function Match(const Input, Pattern: string): TMatch; overload; static;
    class function Match(const Input, Pattern: string; Options: TRegExOptions): TMatch; overload; static;
    function Matches(const Input: string): TMatchCollection; overload;
    function Matches(const Input: string; StartPos: Integer): TMatchCollection; overload;
    class function Matches(const Input, Pattern: string): TMatchCollection; overload; static;
    class function Matches(const Input, Pattern: string; Options: TRegExOptions): TMatchCollection; overload; static;
    function Replace(const Input: string; const Replacement: string): string; overload;
    function Replace(const Input: string; const Replacement: string; Count: Integer): string; overload;
    function Replace(const Input: string; Evaluator: TMatchEvaluator): string; overload;
    function Replace(const Input: string; Evaluator: TMatchEvaluator; Count: Integer): string; overload;
    class function Replace(const Input, Pattern: string; const Replacement: string): string; overload; static;
    class function Replace(const Input, Pattern: string; const Replacement: string; Options: TRegExOptions): string;
      overload; static;
    class function Replace(const Input, Pattern: string; Evaluator: TMatchEvaluator): string; overload; static;
    class function Replace(const Input, Pattern: string; Evaluator: TMatchEvaluator; Options: TRegExOptions): string;
      overload; static;
    function Split(const Input: string): TArray<string>; overload;
    function Split(const Input: string; Count: Integer): TArray<string>; overload;
    function Split(const Input: string; Count, StartPos: Integer): TArray<string>; overload;
    class function Split(const Input, Pattern: string): TArray<string>; overload; static;
    class function Split(const Input, Pattern: string; Options: TRegExOptions): TArray<string>; overload; static;
  end;

implementation

end.
