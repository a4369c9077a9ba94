// Partial declarations of System.Win.Registry, written for pasgraph.
unit System.Win.Registry;

interface

uses
  Winapi.Windows, System.SysUtils, System.Classes, System.IniFiles;

type
  ERegistryException = class(Exception);

  TRegKeyInfo = record
    NumSubKeys, MaxSubKeyLen, NumValues, MaxValueLen, MaxDataLen: Integer;
    FileTime: TFileTime;
  end;

  TRegDataType = (rdUnknown, rdString, rdExpandString, rdInteger, rdBinary, rdInt64, rdMultiString);

  TRegDataInfo = record
    RegData: TRegDataType;
    DataSize: Integer;
  end;

  TRegistry = class(TObject)
  protected
    function GetKey(const Key: string): HKEY;
    function GetBaseKey(Relative: Boolean): HKEY;
    function GetData(const Name: string; Buffer: Pointer; BufSize: Integer; var RegData: TRegDataType): Integer;
    procedure PutData(const Name: string; Buffer: Pointer; BufSize: Integer; RegData: TRegDataType);
  public
    constructor Create; overload;
    constructor Create(AAccess: LongWord); overload;
    destructor Destroy; override;
    procedure CloseKey;
    function CreateKey(const Key: string): Boolean;
    function DeleteKey(const Key: string): Boolean;
    function KeyExists(const Key: string): Boolean;
    function OpenKeyReadOnly(const Key: string): Boolean;
    function UnLoadKey(const Key: string): Boolean;
    function DeleteValue(const Name: string): Boolean;
    function ValueExists(const Name: string): Boolean;
    function GetDataAsString(const ValueName: string; PrefixType: Boolean = False): string;
    function GetDataInfo(const ValueName: string; var Value: TRegDataInfo): Boolean;
    function GetDataSize(const ValueName: string): Integer;
    function GetDataType(const ValueName: string): TRegDataType;
    function GetKeyInfo(var Value: TRegKeyInfo): Boolean;
    procedure GetKeyNames(Strings: TStrings);
    procedure GetValueNames(Strings: TStrings);
    function HasSubKeys: Boolean;
    function LoadKey(const Key, FileName: string): Boolean;
    function SaveKey(const Key, FileName: string): Boolean;
    function RestoreKey(const Key, FileName: string): Boolean;
    procedure MoveKey(const OldName, NewName: string; Delete: Boolean);
    function OpenKey(const Key: string; CanCreate: Boolean): Boolean;
    function ReadCurrency(const Name: string): Currency;
    procedure WriteCurrency(const Name: string; const Value: Currency);
    function ReadBool(const Name: string): Boolean;
    procedure WriteBool(const Name: string; const Value: Boolean);
    function ReadDate(const Name: string): TDateTime;
    procedure WriteDate(const Name: string; const Value: TDateTime);
    function ReadDateTime(const Name: string): TDateTime;
    procedure WriteDateTime(const Name: string; const Value: TDateTime);
    function ReadTime(const Name: string): TDateTime;
    procedure WriteTime(const Name: string; const Value: TDateTime);
    function ReadFloat(const Name: string): Double;
    procedure WriteFloat(const Name: string; const Value: Double);
    function ReadInteger(const Name: string): Integer;
    procedure WriteInteger(const Name: string; const Value: Integer);
    function ReadInt64(const Name: string): Int64;
    procedure WriteInt64(const Name: string; const Value: Int64);
    function ReadString(const Name: string): string;
    procedure WriteString(const Name: string; const Value: string);
    function ReadMultiString(const Name: string): TArray<string>;
    procedure WriteMultiString(const Name: string; const Value: TArray<string>);
    function ReadBinaryData(const Name: string; var Buffer; BufSize: Integer): Integer;
    procedure WriteBinaryData(const Name: string; const Buffer; BufSize: Integer);
    procedure WriteExpandString(const Name, Value: string);
    function RegistryConnect(const UNCName: string): Boolean;
    procedure RenameValue(const OldName, NewName: string);
    property CurrentKey: HKEY;
    property RootKey: HKEY;
    property CurrentPath: string;
    property LastErrorMsg: string;
    property RootKeyName: string;
    property LazyWrite: Boolean;
    property LastError: Integer;
    property Access: LongWord;
  end;

  TRegIniFile = class(TRegistry)
  public
    constructor Create(const FileName: string); overload;
    constructor Create(const FileName: string; AAccess: LongWord); overload;
    function ReadString(const Section, Ident: string; const Default: string): string;
    procedure WriteString(const Section, Ident: string; const Value: string);
    function ReadInteger(const Section, Ident: string; const Default: Integer): Integer;
    procedure WriteInteger(const Section, Ident: string; const Value: Integer);
    function ReadBool(const Section, Ident: string; const Default: Boolean): Boolean;
    procedure WriteBool(const Section, Ident: string; const Value: Boolean);
    procedure ReadSection(const Section: string; Strings: TStrings);
    procedure ReadSectionValues(const Section: string; Strings: TStrings);
    procedure ReadSections(Strings: TStrings);
    procedure EraseSection(const Section: string);
    procedure DeleteKey(const Section, Ident: string);
    property FileName: string;
  end;

  TRegistryIniFile = class(TCustomIniFile)
  public
    constructor Create(const FileName: string); overload;
    constructor Create(const FileName: string; AAccess: LongWord); overload;
    property RegIniFile: TRegIniFile;
  end;

implementation

end.
