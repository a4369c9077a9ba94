// Partial declarations of System.WideStrUtils, written for pasgraph.
unit System.WideStrUtils;

interface

uses
  System.SysUtils;

type
  TEncodeType = (etUSASCII, etUTF8, etANSI);

function WStrAlloc(Size: Cardinal): PWideChar;
procedure WStrDispose(Str: PWideChar);
function WStrLen(const Str: PWideChar): Cardinal;
function WStrCopy(Dest: PWideChar; const Source: PWideChar): PWideChar;
function WStrCat(Dest: PWideChar; const Source: PWideChar): PWideChar;
function WStrPos(Dest: PWideChar; const Source: PWideChar): PWideChar;
function WStrLCopy(Dest: PWideChar; const Source: PWideChar; MaxLen: Cardinal): PWideChar;
function WStrScan(const Str: PWideChar; Chr: WideChar): PWideChar;
function WStrComp(const Str1, Str2: PWideChar): Integer;
function WideStringReplace(const S, OldPattern, NewPattern: WideString; Flags: TReplaceFlags): WideString;
function WideReplaceStr(const AText, AFromText, AToText: WideString): WideString;
function WideReplaceText(const AText, AFromText, AToText: WideString): WideString;
function WideDequotedStr(const S: WideString; AQuote: WideChar): WideString;
function DetectUTF8Encoding(const S: RawByteString): TEncodeType;
function IsUTF8String(const S: RawByteString): Boolean;
function HasExtendCharacter(const S: RawByteString): Boolean;
function HasUTF8BOM(const S: RawByteString): Boolean;

implementation

end.
