// Partial declarations of System.AnsiStrings, written for pasgraph.
unit System.AnsiStrings;

interface

uses
  System.SysUtils;

function UpperCase(const S: AnsiString): AnsiString; overload;
function LowerCase(const S: AnsiString): AnsiString; overload;
function AnsiUpperCase(const S: AnsiString): AnsiString; overload;
function AnsiLowerCase(const S: AnsiString): AnsiString; overload;
function Trim(const S: AnsiString): AnsiString; overload;
function TrimLeft(const S: AnsiString): AnsiString; overload;
function TrimRight(const S: AnsiString): AnsiString; overload;
function QuotedStr(const S: AnsiString): AnsiString; overload;
function ReverseString(const S: AnsiString): AnsiString; overload;
function ExtractFileName(const S: AnsiString): AnsiString; overload;
function ExtractFilePath(const S: AnsiString): AnsiString; overload;
function ExtractFileExt(const S: AnsiString): AnsiString; overload;
function CompareStr(const S1, S2: AnsiString): Integer; overload;
function CompareText(const S1, S2: AnsiString): Integer; overload;
function AnsiCompareStr(const S1, S2: AnsiString): Integer; overload;
function AnsiCompareText(const S1, S2: AnsiString): Integer; overload;
function SameStr(const S1, S2: AnsiString): Boolean; overload;
function SameText(const S1, S2: AnsiString): Boolean; overload;
function ContainsStr(const S1, S2: AnsiString): Boolean; overload;
function ContainsText(const S1, S2: AnsiString): Boolean; overload;
function StartsStr(const S1, S2: AnsiString): Boolean; overload;
function StartsText(const S1, S2: AnsiString): Boolean; overload;
function EndsStr(const S1, S2: AnsiString): Boolean; overload;
function EndsText(const S1, S2: AnsiString): Boolean; overload;
function AnsiSameStr(const S1, S2: AnsiString): Boolean; overload;
function AnsiSameText(const S1, S2: AnsiString): Boolean; overload;
function AnsiContainsStr(const S1, S2: AnsiString): Boolean; overload;
function AnsiContainsText(const S1, S2: AnsiString): Boolean; overload;
function AnsiStartsStr(const S1, S2: AnsiString): Boolean; overload;
function AnsiStartsText(const S1, S2: AnsiString): Boolean; overload;
function AnsiEndsStr(const S1, S2: AnsiString): Boolean; overload;
function AnsiEndsText(const S1, S2: AnsiString): Boolean; overload;
function ReplaceStr(const AText, AFromText, AToText: AnsiString): AnsiString; overload;
function ReplaceText(const AText, AFromText, AToText: AnsiString): AnsiString; overload;
function AnsiReplaceStr(const AText, AFromText, AToText: AnsiString): AnsiString; overload;
function AnsiReplaceText(const AText, AFromText, AToText: AnsiString): AnsiString; overload;
function AnsiPos(const Substr, S: AnsiString): Integer; overload;
function PosEx(const SubStr, S: AnsiString; Offset: Integer = 1): Integer; overload;
function LeftStr(const AText: AnsiString; const ACount: Integer): AnsiString; overload;
function RightStr(const AText: AnsiString; const ACount: Integer): AnsiString; overload;
function MidStr(const AText: AnsiString; const AStart, ACount: Integer): AnsiString; overload;
function DupeString(const AText: AnsiString; ACount: Integer): AnsiString; overload;
function Format(const Format: AnsiString; const Args: array of const): AnsiString; overload;
function Format(const Format: AnsiString; const Args: array of const;
  const AFormatSettings: TFormatSettings): AnsiString; overload;
function StringReplace(const S, OldPattern, NewPattern: AnsiString; Flags: TReplaceFlags): AnsiString; overload;
function StrLen(const Str: PAnsiChar): Cardinal; overload;
function StrEnd(const Str: PAnsiChar): PAnsiChar; overload;
function StrNew(const Str: PAnsiChar): PAnsiChar; overload;
function StrUpper(const Str: PAnsiChar): PAnsiChar; overload;
function StrLower(const Str: PAnsiChar): PAnsiChar; overload;
function StrCopy(Dest: PAnsiChar; const Source: PAnsiChar): PAnsiChar; overload;
function StrECopy(Dest: PAnsiChar; const Source: PAnsiChar): PAnsiChar; overload;
function StrCat(Dest: PAnsiChar; const Source: PAnsiChar): PAnsiChar; overload;
function StrPos(Dest: PAnsiChar; const Source: PAnsiChar): PAnsiChar; overload;
function StrMove(Dest: PAnsiChar; const Source: PAnsiChar; MaxLen: Cardinal): PAnsiChar; overload;
function StrLCopy(Dest: PAnsiChar; const Source: PAnsiChar; MaxLen: Cardinal): PAnsiChar; overload;
function StrLCat(Dest: PAnsiChar; const Source: PAnsiChar; MaxLen: Cardinal): PAnsiChar; overload;
function StrPCopy(Dest: PAnsiChar; const Source: AnsiString): PAnsiChar; overload;
function StrPLCopy(Dest: PAnsiChar; const Source: AnsiString; MaxLen: Cardinal): PAnsiChar; overload;
function StrComp(const Str1, Str2: PAnsiChar): Integer; overload;
function StrIComp(const Str1, Str2: PAnsiChar): Integer; overload;
function AnsiStrComp(const Str1, Str2: PAnsiChar): Integer; overload;
function AnsiStrIComp(const Str1, Str2: PAnsiChar): Integer; overload;
function StrLComp(const Str1, Str2: PAnsiChar; MaxLen: Cardinal): Integer; overload;
function StrLIComp(const Str1, Str2: PAnsiChar; MaxLen: Cardinal): Integer; overload;
function AnsiStrLComp(const Str1, Str2: PAnsiChar; MaxLen: Cardinal): Integer; overload;
function AnsiStrLIComp(const Str1, Str2: PAnsiChar; MaxLen: Cardinal): Integer; overload;
function StrScan(const Str: PAnsiChar; Chr: AnsiChar): PAnsiChar; overload;
function StrRScan(const Str: PAnsiChar; Chr: AnsiChar): PAnsiChar; overload;
function StrPas(const Str: PAnsiChar): AnsiString; overload;
procedure StrDispose(Str: PAnsiChar); overload;

implementation

end.
