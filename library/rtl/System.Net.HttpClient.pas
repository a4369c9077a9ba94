// Partial declarations of System.Net.HttpClient, written for pasgraph.
unit System.Net.HttpClient;

interface

uses
  System.SysUtils, System.Classes, System.Types, System.Generics.Collections, System.Net.URLClient, System.Net.Mime;

type
  ENetHTTPException = class(ENetException);
  ENetHTTPClientException = class(ENetHTTPException);
  ENetHTTPRequestException = class(ENetHTTPException);
  ENetHTTPResponseException = class(ENetHTTPException);
  ENetHTTPCertificateException = class(ENetHTTPException);
{$SCOPEDENUMS ON}
  THTTPProtocolVersion = (UNKNOWN_HTTP, HTTP_1_0, HTTP_1_1, HTTP_2_0);
  THTTPSecureProtocol = (SSL2, SSL3, TLS1, TLS11, TLS12, TLS13);
  THTTPCompressionMethod = (Deflate, GZip, Brotli, Any);
{$SCOPEDENUMS OFF}
  THTTPSecureProtocols = set of THTTPSecureProtocol;
  THTTPCompressionMethods = set of THTTPCompressionMethod;
  TReceiveDataEvent = procedure(const Sender: TObject; AContentLength, AReadCount: Int64;
    var AAbort: Boolean) of object;
  TSendDataEvent = procedure(const Sender: TObject; AContentLength, AWriteCount: Int64; var AAbort: Boolean) of object;

  TCookie = record
    Name, Value, Domain, Path: string;
    Expires: TDateTime;
    Secure, HttpOnly: Boolean;
    class function Create(const ACookieData: string; const AURI: TURI): TCookie; static;
    function ToString: string;
    function GetServerCookie: string;
  end;

  TCookies = class(TList<TCookie>);
  TCookiesArray = array of TCookie;

  TCookieManager = class
  public
    procedure AddServerCookie(const ACookieData, ACookieURL: string); overload;
    procedure AddServerCookie(const ACookie: TCookie; const AURL: TURI); overload;
    function CookieHeaders(const AURL: TURI): string;
    procedure Clear;
    property Cookies: TCookiesArray;
    property SessionCookies: TCookiesArray;
  end;

  IHTTPRequest = interface(IURLRequest)
    procedure AddHeader(const AName, AValue: string);
    function RemoveHeader(const AName: string): Boolean;
    procedure SetHeaderValue(const AName, Value: string);
    property HeaderValue[const AName: string]: string;
    property Headers: TNetHeaders;
    property Accept: string;
    property AcceptCharSet: string;
    property AcceptEncoding: string;
    property AcceptLanguage: string;
    property UserAgent: string;
    property OnReceiveData: TReceiveDataEvent;
  end;

  IHTTPResponse = interface(IURLResponse)
    function ContainsHeader(const AName: string): Boolean;
    function GetStatusCode: Integer;
    function GetStatusText: string;
    function GetHeaderValue(const AName: string): string;
    property HeaderValue[const AName: string]: string;
    property ContentCharSet: string;
    property ContentEncoding: string;
    property ContentLanguage: string;
    property Date: string;
    property LastModified: string;
    property StatusText: string;
    property ContentLength: Int64;
    property StatusCode: Integer;
    property Version: THTTPProtocolVersion;
    property Cookies: TCookies;
  end;

  THTTPClient = class(TURLClient)
  public
    class function Create: THTTPClient; static;
    function GetRequest(const ARequestMethod: string; const AURL: string): IHTTPRequest; overload;
    function GetRequest(const ARequestMethod: string; const AURL: TURI): IHTTPRequest; overload;
    function Execute(const ARequest: IHTTPRequest; const AContentStream: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Get(const AURL: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse;
    function Delete(const AURL: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse;
    function Options(const AURL: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse;
    function Trace(const AURL: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse;
    function Head(const AURL: string; const AHeaders: TNetHeaders = nil): IHTTPResponse;
    function Post(const AURL: string; const ASource: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Post(const AURL: string; const ASource: TMultipartFormData; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: TMultipartFormData; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Post(const AURL: string; const ASource: TStrings; const AResponseContent: TStream = nil;
      const AEncoding: TEncoding = nil; const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: TStrings; const AResponseContent: TStream = nil;
      const AEncoding: TEncoding = nil; const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Post(const AURL: string; const ASource: TStream; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: TStream = nil; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Patch(const AURL: string; const ASource: TStream = nil; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse;
    property Accept: string;
    property AcceptCharSet: string;
    property AcceptEncoding: string;
    property AcceptLanguage: string;
    property ContentType: string;
    property AllowCookies: Boolean;
    property HandleRedirects: Boolean;
    property PreemptiveAuthentication: Boolean;
    property UseDefaultCredentials: Boolean;
    property MaxRedirects: Integer;
    property CookieManager: TCookieManager;
    property SecureProtocols: THTTPSecureProtocols;
    property AutomaticDecompression: THTTPCompressionMethods;
    property ProtocolVersion: THTTPProtocolVersion;
    property OnReceiveData: TReceiveDataEvent;
    property OnSendData: TSendDataEvent;
    property OnValidateServerCertificate: TValidateCertificateEvent;
    property ValidateServerCertificateCallback: TValidateCertificateCallback;
    property OnNeedClientCertificate: TNeedClientCertificateEvent;
  end;

implementation

end.
