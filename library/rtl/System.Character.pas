// Partial declarations of System.Character, written for pasgraph.
unit System.Character;

interface

{$SCOPEDENUMS ON}

type
  TUnicodeCategory = (ucControl, ucFormat, ucUnassigned, ucPrivateUse, ucSurrogate, ucLowercaseLetter,
    ucModifierLetter, ucOtherLetter, ucTitlecaseLetter, ucUppercaseLetter, ucCombiningMark, ucEnclosingMark,
    ucNonSpacingMark, ucDecimalNumber, ucLetterNumber, ucOtherNumber, ucConnectPunctuation, ucDashPunctuation,
    ucClosePunctuation, ucFinalPunctuation, ucInitialPunctuation, ucOtherPunctuation, ucOpenPunctuation,
    ucCurrencySymbol, ucModifierSymbol, ucMathSymbol, ucOtherSymbol, ucLineSeparator, ucParagraphSeparator,
    ucSpaceSeparator);
{$SCOPEDENUMS OFF}

  TCharHelper = record helper for Char
    function IsControl: Boolean; overload;
    function IsDigit: Boolean; overload;
    function IsHighSurrogate: Boolean; overload;
    function IsLetter: Boolean; overload;
    function IsLetterOrDigit: Boolean; overload;
    function IsLower: Boolean; overload;
    function IsLowSurrogate: Boolean; overload;
    function IsNumber: Boolean; overload;
    function IsPunctuation: Boolean; overload;
    function IsSeparator: Boolean; overload;
    function IsSurrogate: Boolean; overload;
    function IsSymbol: Boolean; overload;
    function IsUpper: Boolean; overload;
    function IsWhiteSpace: Boolean; overload;
    class function IsControl(const S: string; Index: Integer): Boolean; overload; static;
    class function IsDigit(const S: string; Index: Integer): Boolean; overload; static;
    class function IsHighSurrogate(const S: string; Index: Integer): Boolean; overload; static;
    class function IsLetter(const S: string; Index: Integer): Boolean; overload; static;
    class function IsLetterOrDigit(const S: string; Index: Integer): Boolean; overload; static;
    class function IsLower(const S: string; Index: Integer): Boolean; overload; static;
    class function IsLowSurrogate(const S: string; Index: Integer): Boolean; overload; static;
    class function IsNumber(const S: string; Index: Integer): Boolean; overload; static;
    class function IsPunctuation(const S: string; Index: Integer): Boolean; overload; static;
    class function IsSeparator(const S: string; Index: Integer): Boolean; overload; static;
    class function IsSurrogate(const S: string; Index: Integer): Boolean; overload; static;
    class function IsSymbol(const S: string; Index: Integer): Boolean; overload; static;
    class function IsUpper(const S: string; Index: Integer): Boolean; overload; static;
    class function IsWhiteSpace(const S: string; Index: Integer): Boolean; overload; static;
    function IsInArray(const SomeChars: array of Char): Boolean;
    function ToLower: Char; overload;
    function ToUpper: Char; overload;
    class function ToLower(const Value: Char): Char; overload; static;
    class function ToLower(const Value: string): string; overload; static;
    class function ToUpper(const Value: Char): Char; overload; static;
    class function ToUpper(const Value: string): string; overload; static;
    function ToUCS4Char: UCS4Char;
    function GetNumericValue: Double;
    function GetUnicodeCategory: TUnicodeCategory;
    class function ConvertFromUtf32(C: UCS4Char): string; static;
    class function ConvertToUtf32(const S: string; Index: Integer): UCS4Char; overload; static;
    class function ConvertToUtf32(const HighSurrogate, LowSurrogate: Char): UCS4Char; overload; static;
  end;

  TCharacter = record
    class function IsControl(C: Char): Boolean; overload; static;
    class function IsControl(const S: string; Index: Integer): Boolean; overload; static;
    class function IsDigit(C: Char): Boolean; overload; static;
    class function IsDigit(const S: string; Index: Integer): Boolean; overload; static;
    class function IsHighSurrogate(C: Char): Boolean; overload; static;
    class function IsHighSurrogate(const S: string; Index: Integer): Boolean; overload; static;
    class function IsLetter(C: Char): Boolean; overload; static;
    class function IsLetter(const S: string; Index: Integer): Boolean; overload; static;
    class function IsLetterOrDigit(C: Char): Boolean; overload; static;
    class function IsLetterOrDigit(const S: string; Index: Integer): Boolean; overload; static;
    class function IsLower(C: Char): Boolean; overload; static;
    class function IsLower(const S: string; Index: Integer): Boolean; overload; static;
    class function IsLowSurrogate(C: Char): Boolean; overload; static;
    class function IsLowSurrogate(const S: string; Index: Integer): Boolean; overload; static;
    class function IsNumber(C: Char): Boolean; overload; static;
    class function IsNumber(const S: string; Index: Integer): Boolean; overload; static;
    class function IsPunctuation(C: Char): Boolean; overload; static;
    class function IsPunctuation(const S: string; Index: Integer): Boolean; overload; static;
    class function IsSeparator(C: Char): Boolean; overload; static;
    class function IsSeparator(const S: string; Index: Integer): Boolean; overload; static;
    class function IsSurrogate(C: Char): Boolean; overload; static;
    class function IsSurrogate(const S: string; Index: Integer): Boolean; overload; static;
    class function IsSymbol(C: Char): Boolean; overload; static;
    class function IsSymbol(const S: string; Index: Integer): Boolean; overload; static;
    class function IsUpper(C: Char): Boolean; overload; static;
    class function IsUpper(const S: string; Index: Integer): Boolean; overload; static;
    class function IsWhiteSpace(C: Char): Boolean; overload; static;
    class function IsWhiteSpace(const S: string; Index: Integer): Boolean; overload; static;
    class function ToLower(const Value: Char): Char; overload; static;
    class function ToLower(const Value: string): string; overload; static;
    class function ToUpper(const Value: Char): Char; overload; static;
    class function ToUpper(const Value: string): string; overload; static;
    class function GetUnicodeCategory(C: Char): TUnicodeCategory; static;
    class function ConvertFromUtf32(C: UCS4Char): string; static;
  end;

function IsControl(C: Char): Boolean; overload;
function IsControl(const S: string; Index: Integer): Boolean; overload;
function IsDigit(C: Char): Boolean; overload;
function IsDigit(const S: string; Index: Integer): Boolean; overload;
function IsLetter(C: Char): Boolean; overload;
function IsLetter(const S: string; Index: Integer): Boolean; overload;
function IsLetterOrDigit(C: Char): Boolean; overload;
function IsLetterOrDigit(const S: string; Index: Integer): Boolean; overload;
function IsLower(C: Char): Boolean; overload;
function IsLower(const S: string; Index: Integer): Boolean; overload;
function IsNumber(C: Char): Boolean; overload;
function IsNumber(const S: string; Index: Integer): Boolean; overload;
function IsPunctuation(C: Char): Boolean; overload;
function IsPunctuation(const S: string; Index: Integer): Boolean; overload;
function IsSeparator(C: Char): Boolean; overload;
function IsSeparator(const S: string; Index: Integer): Boolean; overload;
function IsSymbol(C: Char): Boolean; overload;
function IsSymbol(const S: string; Index: Integer): Boolean; overload;
function IsUpper(C: Char): Boolean; overload;
function IsUpper(const S: string; Index: Integer): Boolean; overload;
function IsWhiteSpace(C: Char): Boolean; overload;
function IsWhiteSpace(const S: string; Index: Integer): Boolean; overload;
function ToLower(const Value: Char): Char; overload;
function ToLower(const Value: string): string; overload;
function ToUpper(const Value: Char): Char; overload;
function ToUpper(const Value: string): string; overload;

implementation

end.
