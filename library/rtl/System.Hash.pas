// Partial declarations of System.Hash, written for pasgraph.
unit System.Hash;

interface

uses
  System.SysUtils, System.Classes;

type
  EHashException = class(Exception);

  THash = record
    class function DigestAsInteger(const ADigest: TBytes): Integer; static;
    class function DigestAsString(const ADigest: TBytes): string; static;
    class function DigestAsStringGUID(const ADigest: TBytes): string; static;
    class function GetRandomString(const ALen: Integer = 10): string; static;
  end;

  THashMD5 = record
    class function Create: THashMD5; static;
    procedure Reset;
    procedure Update(const AData; ALength: Cardinal); overload;
    procedure Update(const AData: TBytes; ALength: Cardinal = 0); overload;
    procedure Update(const Input: string); overload;
    function GetBlockSize: Integer;
    function GetHashSize: Integer;
    function HashAsBytes: TBytes;
    function HashAsString: string;
    class function GetHashBytes(const AData: string): TBytes; overload; static;
    class function GetHashBytes(const AData: TStream): TBytes; overload; static;
    class function GetHashString(const AData: string): string; overload; static;
    class function GetHashString(const AData: TStream): string; overload; static;
    class function GetHashBytesFromFile(const AFileName: TFileName): TBytes; static;
    class function GetHashStringFromFile(const AFileName: TFileName): string; static;
    class function GetHMAC(const AData, AKey: string): string; static;
    class function GetHMACAsBytes(const AData: string; const AKey: string): TBytes; overload; static;
    class function GetHMACAsBytes(const AData: string; const AKey: TBytes): TBytes; overload; static;
    class function GetHMACAsBytes(const AData: TBytes; const AKey: string): TBytes; overload; static;
    class function GetHMACAsBytes(const AData: TBytes; const AKey: TBytes): TBytes; overload; static;
  end;

  THashSHA1 = record
    class function Create: THashSHA1; static;
    procedure Reset;
    procedure Update(const AData; ALength: Cardinal); overload;
    procedure Update(const AData: TBytes; ALength: Cardinal = 0); overload;
    procedure Update(const Input: string); overload;
    function GetBlockSize: Integer;
    function GetHashSize: Integer;
    function HashAsBytes: TBytes;
    function HashAsString: string;
    class function GetHashBytes(const AData: string): TBytes; overload; static;
    class function GetHashBytes(const AData: TStream): TBytes; overload; static;
    class function GetHashString(const AData: string): string; overload; static;
    class function GetHashString(const AData: TStream): string; overload; static;
    class function GetHashBytesFromFile(const AFileName: TFileName): TBytes; static;
    class function GetHashStringFromFile(const AFileName: TFileName): string; static;
    class function GetHMAC(const AData, AKey: string): string; static;
    class function GetHMACAsBytes(const AData: string; const AKey: string): TBytes; overload; static;
    class function GetHMACAsBytes(const AData: string; const AKey: TBytes): TBytes; overload; static;
    class function GetHMACAsBytes(const AData: TBytes; const AKey: string): TBytes; overload; static;
    class function GetHMACAsBytes(const AData: TBytes; const AKey: TBytes): TBytes; overload; static;
  end;

  THashSHA2 = record
    type
      TSHA2Version = (SHA224, SHA256, SHA384, SHA512, SHA512_224, SHA512_256);
    class function Create(AHashVersion: TSHA2Version = TSHA2Version.SHA256): THashSHA2; static;
    procedure Reset;
    procedure Update(const AData; ALength: Cardinal); overload;
    procedure Update(const AData: TBytes; ALength: Cardinal = 0); overload;
    procedure Update(const Input: string); overload;
    function GetBlockSize: Integer;
    function GetHashSize: Integer;
    function HashAsBytes: TBytes;
    function HashAsString: string;
    class function GetHashBytes(const AData: string; AHashVersion: TSHA2Version = TSHA2Version.SHA256): TBytes;
      overload; static;
    class function GetHashBytes(const AData: TStream; AHashVersion: TSHA2Version = TSHA2Version.SHA256): TBytes;
      overload; static;
    class function GetHashString(const AData: string; AHashVersion: TSHA2Version = TSHA2Version.SHA256): string;
      overload; static;
    class function GetHashString(const AData: TStream; AHashVersion: TSHA2Version = TSHA2Version.SHA256): string;
      overload; static;
    class function GetHashBytesFromFile(const AFileName: TFileName;
      AHashVersion: TSHA2Version = TSHA2Version.SHA256): TBytes; static;
    class function GetHashStringFromFile(const AFileName: TFileName;
      AHashVersion: TSHA2Version = TSHA2Version.SHA256): string; static;
    class function GetHMAC(const AData, AKey: string; AHashVersion: TSHA2Version = TSHA2Version.SHA256): string; static;
    class function GetHMACAsBytes(const AData: string; const AKey: string;
      AHashVersion: TSHA2Version = TSHA2Version.SHA256): TBytes; overload; static;
    class function GetHMACAsBytes(const AData: string; const AKey: TBytes;
      AHashVersion: TSHA2Version = TSHA2Version.SHA256): TBytes; overload; static;
    class function GetHMACAsBytes(const AData: TBytes; const AKey: string;
      AHashVersion: TSHA2Version = TSHA2Version.SHA256): TBytes; overload; static;
    class function GetHMACAsBytes(const AData: TBytes; const AKey: TBytes;
      AHashVersion: TSHA2Version = TSHA2Version.SHA256): TBytes; overload; static;
  end;

  THashBobJenkins = record
    class function Create: THashBobJenkins; static;
    procedure Update(const AData; ALength: Cardinal); overload;
    procedure Update(const AData: TBytes; ALength: Cardinal = 0); overload;
    procedure Update(const Input: string); overload;
    function HashAsInteger: Integer;
    function HashAsString: string;
    class function GetHashString(const AString: string): string; static;
    class function GetHashValue(const AData: string): Integer; overload; static;
    class function GetHashValue(const AData; ALength: Integer; AInitialValue: Integer = 0): Integer; overload; static;
  end;

  THashFNV1a32 = record
    class function Create: THashFNV1a32; static;
    procedure Update(const AData; ALength: Cardinal); overload;
    procedure Update(const AData: TBytes; ALength: Cardinal = 0); overload;
    procedure Update(const Input: string); overload;
    function HashAsInteger: Integer;
    function HashAsString: string;
    class function GetHashString(const AString: string): string; static;
    class function GetHashValue(const AData: string): Integer; overload; static;
    class function GetHashValue(const AData; ALength: Integer; AInitialValue: Integer = 0): Integer; overload; static;
  end;

implementation

end.
