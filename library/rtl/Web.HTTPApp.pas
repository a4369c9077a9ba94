// Partial declarations of Web.HTTPApp, written for pasgraph.
unit Web.HTTPApp;

interface

uses
  System.SysUtils, System.Classes;

const
  sDateFormat = '"%s", dd "%s" yyyy hh":"nn":"ss';

type
  TMethodType = (mtAny, mtGet, mtPut, mtPost, mtHead, mtDelete, mtPatch);
  EWebBrokerException = class(Exception);

  TAbstractWebRequestFile = class
  public
    property FieldName: string;
    property FileName: string;
    property ContentType: string;
    property Stream: TStream;
  end;

  TAbstractWebRequestFiles = class
  public
    property Items[I: Integer]: TAbstractWebRequestFile; default;
    property Count: Integer;
  end;

  TWebRequest = class(TObject)
  protected
    function GetStringVariable(Index: Integer): string; virtual; abstract;
    function GetDateVariable(Index: Integer): TDateTime; virtual; abstract;
    function GetIntegerVariable(Index: Integer): Int64; virtual; abstract;
    function GetRawContent: TBytes; virtual; abstract;
    function GetFiles: TAbstractWebRequestFiles; virtual;
    procedure UpdateMethodType;
  public
    constructor Create;
    destructor Destroy; override;
    function ReadClient(var Buffer; Count: Integer): Integer; virtual; abstract;
    function ReadString(Count: Integer): string; virtual; abstract;
    procedure ReadTotalContent;
    function TranslateURI(const URI: string): string; virtual; abstract;
    function WriteClient(var Buffer; Count: Integer): Integer; virtual; abstract;
    function WriteString(const AString: string): Boolean; virtual; abstract;
    function WriteHeaders(StatusCode: Integer; const ReasonString, Headers: string): Boolean; virtual; abstract;
    procedure ExtractFields(Separators, WhiteSpace: TSysCharSet; const Content: string; Strings: TStrings);
    procedure ExtractContentFields(Strings: TStrings);
    procedure ExtractCookieFields(Strings: TStrings);
    procedure ExtractQueryFields(Strings: TStrings);
    function GetFieldByName(const Name: string): string; virtual; abstract;
    property MethodType: TMethodType;
    property ContentFields: TStrings;
    property CookieFields: TStrings;
    property QueryFields: TStrings;
    property Files: TAbstractWebRequestFiles;
    property RawContent: TBytes;
    property Date: TDateTime;
    property IfModifiedSince: TDateTime;
    property Expires: TDateTime;
    property ContentLength: Int64;
    property ServerPort: Integer;
    property Method: string;
    property ProtocolVersion: string;
    property URL: string;
    property Query: string;
    property PathInfo: string;
    property PathTranslated: string;
    property Authorization: string;
    property CacheControl: string;
    property Cookie: string;
    property Accept: string;
    property From: string;
    property Host: string;
    property Referer: string;
    property UserAgent: string;
    property ContentEncoding: string;
    property ContentType: string;
    property ContentVersion: string;
    property Content: string;
    property Connection: string;
    property DerivedFrom: string;
    property Title: string;
    property RemoteAddr: string;
    property RemoteHost: string;
    property RemoteIP: string;
    property ScriptName: string;
    property InternalPathInfo: string;
    property InternalScriptName: string;
    property RawPathInfo: string;
  end;

  TCookie = class(TCollectionItem)
  public
    property Name: string;
    property Value: string;
    property Domain: string;
    property Path: string;
    property SameSite: string;
    property HeaderValue: string;
    property Expires: TDateTime;
    property Secure: Boolean;
    property HttpOnly: Boolean;
  end;

  TCookieCollection = class(TCollection)
  public
    function Add: TCookie;
    property Items[Index: Integer]: TCookie; default;
  end;

  TWebResponse = class(TObject)
  public
    constructor Create(HTTPRequest: TWebRequest);
    destructor Destroy; override;
    function GetCustomHeader(const Name: string): string;
    procedure SetCustomHeader(const Name, Value: string);
    procedure SendResponse; virtual; abstract;
    procedure SendRedirect(const URI: string); virtual; abstract;
    procedure SendStream(AStream: TStream); virtual; abstract;
    function Sent: Boolean; virtual;
    procedure SetCookieField(Values: TStrings; const ADomain, APath: string; AExpires: TDateTime; ASecure: Boolean;
      AHttpOnly: Boolean = False; const ASameSite: string = '');
    property Cookies: TCookieCollection;
    property HTTPRequest: TWebRequest;
    property StatusCode: Integer;
    property ContentLength: Int64;
    property Date: TDateTime;
    property Expires: TDateTime;
    property LastModified: TDateTime;
    property ContentStream: TStream;
    property FreeContentStream: Boolean;
    property CustomHeaders: TStrings;
    property Version: string;
    property ReasonString: string;
    property Server: string;
    property WWWAuthenticate: string;
    property Realm: string;
    property Allow: string;
    property Location: string;
    property ContentEncoding: string;
    property ContentType: string;
    property ContentVersion: string;
    property DerivedFrom: string;
    property Title: string;
    property Content: string;
    property LogMessage: string;
  end;

  THTTPMethodEvent = procedure(Sender: TObject; Request: TWebRequest; Response: TWebResponse;
    var Handled: Boolean) of object;
  TWebExceptionEvent = procedure(Sender: TObject; E: Exception; var Handled: Boolean) of object;

  TWebActionItem = class(TCollectionItem)
  published
    property Default: Boolean;
    property Enabled: Boolean;
    property MethodType: TMethodType;
    property Name: string;
    property PathInfo: string;
    property OnAction: THTTPMethodEvent;
  end;

  TWebActionItems = class(TCollection)
  public
    function Add: TWebActionItem;
    property Items[Index: Integer]: TWebActionItem; default;
  end;

  TCustomWebDispatcher = class(TDataModule)
  protected
    property BeforeDispatch: THTTPMethodEvent;
    property AfterDispatch: THTTPMethodEvent;
    property OnException: TWebExceptionEvent;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    function ActionByName(const AName: string): TWebActionItem;
    property Actions: TWebActionItems;
    property Request: TWebRequest;
    property Response: TWebResponse;
    property Action[Index: Integer]: TWebActionItem;
  end;

  TWebModule = class(TCustomWebDispatcher)
  public
    constructor Create(AOwner: TComponent); override;
  published
    property Actions;
    property BeforeDispatch;
    property AfterDispatch;
    property OnException;
  end;

  TWebFileDispatcher = class(TComponent)
  published
    property RootDirectory: string;
    property VirtualPath: string;
  end;

  TAbstractContentParser = class(TObject)
  public
    constructor Create(AWebRequest: TWebRequest); virtual;
    class function CanParse(AWebRequest: TWebRequest): Boolean; virtual;
  end;

function HTTPDecode(const AStr: string): string;
function HTTPEncode(const AStr: string): string;
function HTMLDecode(const AStr: string): string;
function HTMLEncode(const AStr: string): string;
function DosPathToUnixPath(const AStr: string): string;
function UnixPathToDosPath(const AStr: string): string;
function ParseDate(const DateStr: string): TDateTime;
procedure ExtractHTTPFields(Separators, WhiteSpace: TSysCharSet; const Content: string; Strings: TStrings;
  StripQuotes: Boolean = False);
procedure ExtractHeaderFields(Separators, WhiteSpace: TSysCharSet; Content: PChar; Strings: TStrings; Decode: Boolean;
  StripQuotes: Boolean = False); overload;
procedure ExtractHeaderFields(Separators, WhiteSpace: TSysCharSet; Content: string; Strings: TStrings;
  Decode: Boolean; StripQuotes: Boolean = False); overload;
function StatusString(StatusCode: Integer): string;
function MonthStr(DateTime: TDateTime): string;
function DayOfWeekStr(DateTime: TDateTime): string;

implementation

end.
