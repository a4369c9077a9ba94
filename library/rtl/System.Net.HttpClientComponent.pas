// Partial declarations of System.Net.HttpClientComponent, written for pasgraph.
unit System.Net.HttpClientComponent;

interface

uses
  System.Classes, System.Net.URLClient, System.Net.HttpClient, System.Net.Mime;

type
  TRequestCompletedEvent = procedure(const Sender: TObject; const AResponse: IHTTPResponse) of object;
  TRequestErrorEvent = procedure(const Sender: TObject; const AError: string) of object;

  TNetHTTPClient = class(TComponent)
  public
    function Get(const AURL: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse;
    function Delete(const AURL: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse;
    function Post(const AURL: string; const ASource: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Post(const AURL: string; const ASource: TStream; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Post(const AURL: string; const ASource: TStrings; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Post(const AURL: string; const ASource: TMultipartFormData; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: TStream; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: TStrings; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: TMultipartFormData; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    property CustomHeaders[const AName: string]: string;
  published
    property Asynchronous: Boolean;
    property ConnectionTimeout: Integer;
    property SendTimeout: Integer;
    property ResponseTimeout: Integer;
    property Accept: string;
    property AcceptCharSet: string;
    property AcceptEncoding: string;
    property AcceptLanguage: string;
    property OnRequestCompleted: TRequestCompletedEvent;
    property OnRequestError: TRequestErrorEvent;
    property OnReceiveData: TReceiveDataEvent;
    property OnValidateServerCertificate: TValidateCertificateEvent;
    property ContentType: string;
    property UserAgent: string;
    property AllowCookies: Boolean;
    property HandleRedirects: Boolean;
    property SecureProtocols: THTTPSecureProtocols;
  end;

  TNetHTTPRequest = class(TComponent)
  public
    function Get(const AURL: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse;
    function Delete(const AURL: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse;
    function Post(const AURL: string; const ASource: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Post(const AURL: string; const ASource: TStream; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Post(const AURL: string; const ASource: TStrings; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Post(const AURL: string; const ASource: TMultipartFormData; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: string; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: TStream; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: TStrings; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    function Put(const AURL: string; const ASource: TMultipartFormData; const AResponseContent: TStream = nil;
      const AHeaders: TNetHeaders = nil): IHTTPResponse; overload;
    property CustomHeaders[const AName: string]: string;
  published
    property Asynchronous: Boolean;
    property ConnectionTimeout: Integer;
    property SendTimeout: Integer;
    property ResponseTimeout: Integer;
    property Accept: string;
    property AcceptCharSet: string;
    property AcceptEncoding: string;
    property AcceptLanguage: string;
    property OnRequestCompleted: TRequestCompletedEvent;
    property OnRequestError: TRequestErrorEvent;
    property OnReceiveData: TReceiveDataEvent;
    property OnValidateServerCertificate: TValidateCertificateEvent;
    property Client: TNetHTTPClient;
    property URL: string;
    property MethodString: string;
  end;

implementation

end.
