// Partial declarations of System.NetEncoding, written for pasgraph.
unit System.NetEncoding;

interface

uses
  System.SysUtils, System.Classes;

type
  EHTTPException = class(Exception);
  TURLEncoding = class;

  TNetEncoding = class
  public
    function Decode(const Input, Output: TStream): NativeInt; overload;
    function Encode(const Input, Output: TStream): NativeInt; overload;
    function Decode(const Input: array of Byte): TBytes; overload;
    function Encode(const Input: array of Byte): TBytes; overload;
    function Decode(const Input: string): string; overload;
    function Encode(const Input: string): string; overload;
    function DecodeStringToBytes(const Input: string): TBytes;
    function EncodeBytesToString(const Input: array of Byte): string; overload;
    function EncodeBytesToString(const Input: Pointer; Size: Integer): string; overload;
    class property Base64: TNetEncoding;
    class property Base64String: TNetEncoding;
    class property Base64URL: TNetEncoding;
    class property HTML: TNetEncoding;
    class property URL: TURLEncoding;
  end;

  TCustomBase64Encoding = class(TNetEncoding);

  TBase64Encoding = class(TCustomBase64Encoding)
  public
    constructor Create; overload; virtual;
    constructor Create(CharsPerLine: Integer); overload; virtual;
    constructor Create(CharsPerLine: Integer; LineSeparator: string); overload; virtual;
  end;

  TBase64StringEncoding = class(TCustomBase64Encoding);
  TBase64URLEncoding = class(TCustomBase64Encoding);
  THTMLEncoding = class(TNetEncoding);

  TURLEncoding = class(TNetEncoding)
  public
    type
      UnsafeChar = Byte;
      TUnsafeChars = set of UnsafeChar;
{$SCOPEDENUMS ON}
      TEncodeOption = (SpacesAsPlus, EncodePercent);
      TDecodeOption = (PlusAsSpaces);
{$SCOPEDENUMS OFF}
      TEncodeOptions = set of TEncodeOption;
      TDecodeOptions = set of TDecodeOption;
    function EncodePath(const AValue: string; const AExtraUnsafeChars: TUnsafeChars = []): string;
    function EncodeAuth(const AValue: string; const AExtraUnsafeChars: TUnsafeChars = []): string;
    function EncodeQuery(const AValue: string; const AExtraUnsafeChars: TUnsafeChars = []): string;
    function EncodeForm(const AValue: string; const AExtraUnsafeChars: TUnsafeChars = []): string;
    function Encode(const AInput: string; const ASet: TUnsafeChars; const AOptions: TEncodeOptions;
      AEncoding: TEncoding = nil): string; overload;
    function Decode(const AValue: string; const AOptions: TDecodeOptions; AEncoding: TEncoding = nil): string; overload;
    function URLDecode(const AValue: string): string;
    function FormDecode(const AValue: string): string;
  end;

implementation

end.
