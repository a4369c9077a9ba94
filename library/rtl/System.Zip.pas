// Partial declarations of System.Zip, written for pasgraph.
unit System.Zip;

interface

uses
  System.SysUtils, System.Classes;

type
  EZipException = class(Exception);
  TZipCompression = (zcStored, zcShrunk, zcReduce1, zcReduce2, zcReduce3, zcReduce4, zcImplode, zcTokenize, zcDeflate,
    zcDeflate64, zcPKImplode);
  TZipMode = (zmClosed, zmRead, zmReadWrite, zmWrite);

  TZipHeader = record
    MadeByVersion, RequiredVersion, Flag, CompressionMethod: UInt16;
    ModifiedDateTime, CRC32, CompressedSize, UncompressedSize, ExternalAttributes: UInt32;
    FileName, ExtraField, FileComment: TBytes;
  end;

  TZipProgressEvent = procedure(Sender: TObject; FileName: string; Header: TZipHeader; Position: Int64) of object;

  TZipFile = class
  public
    constructor Create;
    destructor Destroy; override;
    class function IsValid(const ZipFileName: string): Boolean; static;
    class procedure ExtractZipFile(const ZipFileName, Path: string; ZipProgress: TZipProgressEvent = nil); static;
    class procedure ZipDirectoryContents(const ZipFileName, Path: string; Compression: TZipCompression = zcDeflate;
      ZipProgress: TZipProgressEvent = nil); static;
    procedure Open(const ZipFileName: string; OpenMode: TZipMode); overload;
    procedure Open(ZipFileStream: TStream; OpenMode: TZipMode); overload;
    procedure Close;
    procedure Extract(const FileName: string; const Path: string = ''; CreateSubdirs: Boolean = True); overload;
    procedure Extract(Index: Integer; const Path: string = ''; CreateSubdirs: Boolean = True); overload;
    procedure ExtractAll(const Path: string = '');
    procedure Read(const FileName: string; out Bytes: TBytes); overload;
    procedure Read(const FileName: string; out Stream: TStream; out LocalHeader: TZipHeader); overload;
    procedure Read(Index: Integer; out Bytes: TBytes); overload;
    procedure Read(Index: Integer; out Stream: TStream; out LocalHeader: TZipHeader); overload;
    procedure Add(const FileName: string; const ArchiveFileName: string = '';
      Compression: TZipCompression = zcDeflate); overload;
    procedure Add(Data: TBytes; const ArchiveFileName: string; Compression: TZipCompression = zcDeflate); overload;
    procedure Add(Data: TStream; const ArchiveFileName: string; Compression: TZipCompression = zcDeflate); overload;
    procedure Delete(const FileName: string); overload;
    procedure Delete(Index: Integer); overload;
    function IndexOf(const FileName: string): Integer;
    property Mode: TZipMode;
    property FileCount: Integer;
    property FileNames: TArray<string>;
    property FileInfos: TArray<TZipHeader>;
    property Comment: string;
    property UTF8Support: Boolean;
    property Encoding: TEncoding;
    property OnProgress: TZipProgressEvent;
    property FileName[Index: Integer]: string;
    property FileComment[Index: Integer]: string;
    property FileInfo[Index: Integer]: TZipHeader;
  end;

implementation

end.
