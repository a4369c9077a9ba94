// Partial declarations of System.ZLib, written for pasgraph.
unit System.ZLib;

interface

uses
  System.SysUtils, System.Classes;

type
  TZCompressionLevel = (zcNone, zcFastest, zcDefault, zcMax);
  TCompressionLevel = (clNone, clFastest, clDefault, clMax);
  EZLibError = class(Exception);
  EZCompressionError = class(EZLibError);
  EZDecompressionError = class(EZLibError);
  TCustomZStream = class(TStream);

  TZCompressionStream = class(TCustomZStream)
  public
    constructor Create(Dest: TStream); overload;
    constructor Create(Dest: TStream; CompressionLevel: TZCompressionLevel; WindowBits: Integer); overload;
    constructor Create(CompressionLevel: TCompressionLevel; Dest: TStream); overload;
    property CompressionRate: Single;
    property OnProgress: TNotifyEvent;
  end;

  TZDecompressionStream = class(TCustomZStream)
  public
    constructor Create(Source: TStream); overload;
    constructor Create(Source: TStream; WindowBits: Integer); overload;
    constructor Create(Source: TStream; WindowBits: Integer; OwnsStream: Boolean); overload;
    property OnProgress: TNotifyEvent;
  end;

  TCompressionStream = TZCompressionStream;
  TDecompressionStream = TZDecompressionStream;

procedure ZCompress(const InBuffer: TBytes; out OutBuffer: TBytes; Level: TZCompressionLevel = zcDefault); overload;
procedure ZCompress(const InBuffer: Pointer; InSize: Integer; out OutBuffer: Pointer; out OutSize: Integer;
  Level: TZCompressionLevel = zcDefault); overload;
procedure ZDecompress(const InBuffer: TBytes; out OutBuffer: TBytes; OutEstimate: Integer = 0); overload;
procedure ZDecompress(const InBuffer: Pointer; InSize: Integer; out OutBuffer: Pointer; out OutSize: Integer;
  OutEstimate: Integer = 0); overload;
function ZCompressStr(const S: string; Level: TZCompressionLevel = zcDefault): TBytes;
function ZDecompressStr(const S: TBytes): string;
procedure ZCompressStream(InStream, OutStream: TStream; Level: TZCompressionLevel = zcDefault);
procedure ZDecompressStream(InStream, OutStream: TStream);
function crc32(Value: Cardinal; Buf: PByte; Len: Cardinal): Cardinal; cdecl;
function adler32(Value: Cardinal; Buf: PByte; Len: Cardinal): Cardinal; cdecl;

implementation

end.
