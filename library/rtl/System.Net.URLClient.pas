// Partial declarations of System.Net.URLClient, written for pasgraph.
unit System.Net.URLClient;

interface

uses
  System.SysUtils, System.Classes, System.Generics.Collections;

type
  ENetException = class(Exception);
  ENetCredentialException = class(ENetException);
  ENetURIException = class(ENetException);
  ENetURIClientException = class(ENetException);
  ENetURIRequestException = class(ENetException);
  ENetURIResponseException = class(ENetException);

  TNameValuePair = record
    Name, Value: string;
    constructor Create(const AName, AValue: string);
  end;

  TNetHeader = TNameValuePair;
  TURIParameter = TNameValuePair;
  TNameValueArray = TArray<TNameValuePair>;
  TNetHeaders = TArray<TNameValuePair>;
  TURIParameters = TArray<TNameValuePair>;

  TURI = record
    const
      SCHEME_HTTP = 'http';
      SCHEME_HTTPS = 'https';
    constructor Create(const AURIStr: string);
    function ToString: string;
    function Encode: string;
    procedure AddParameter(const AName, AValue: string); overload;
    procedure AddParameter(const AParameter: TURIParameter); overload;
    procedure DeleteParameter(AIndex: Integer); overload;
    procedure DeleteParameter(const AName: string); overload;
    procedure ComposeURI(const AScheme, AUsername, APassword, AHostname: string; APort: Integer; const APath: string;
      const AParams: TURIParameters; const AFragment: string);
    class function URLEncode(const AValue: string; SpacesAsPlus: Boolean = False): string; static;
    class function URLDecode(const AValue: string; SpacesAsPlus: Boolean = False): string; static;
    class function PathRelativeToAbs(const RelPath: string; const Base: TURI): string; static;
    property Parameter[const I: Integer]: TURIParameter;
    property ParameterByName[const AName: string]: string;
    property Scheme: string;
    property Username: string;
    property Password: string;
    property Host: string;
    property Path: string;
    property Query: string;
    property Fragment: string;
    property Port: Integer;
    property Params: TURIParameters;
  end;

{$SCOPEDENUMS ON}
  TAuthTargetType = (Proxy, Server);
  TAuthPersistenceType = (Request, Client);
{$SCOPEDENUMS OFF}

  TCredentialsStorage = class
  public
    type
      TCredential = record
        AuthTarget: TAuthTargetType;
        Realm, URL, UserName, Password: string;
        constructor Create(AnAuthTarget: TAuthTargetType; const ARealm, AURL, AUserName, APassword: string);
        function IsEmpty: Boolean;
      end;
      TCredentialAuthEvent = procedure(const Sender: TObject; AnAuthTarget: TAuthTargetType;
        const ARealm, AURL: string; var AUserName, APassword: string; var AbortAuth: Boolean;
        var Persistence: TAuthPersistenceType) of object;
    function AddCredential(const ACredential: TCredential): Boolean;
    procedure ClearCredentials;
  end;

  TProxySettings = record
    constructor Create(const AURL: string); overload;
    constructor Create(const AHost: string; APort: Integer; const AUserName: string = '';
      const APassword: string = ''; const AScheme: string = ''); overload;
    property Host: string;
    property Scheme: string;
    property UserName: string;
    property Password: string;
    property Port: Integer;
  end;

  TCertificate = record
    CertName, SerialNum, Subject, Issuer, ProtocolName, AlgSignature, AlgEncryption, PublicKey: string;
    Expiry, Start: TDateTime;
    KeySize: Integer;
    function IsEmpty: Boolean;
  end;

  TCertificateList = class(TList<TCertificate>);

  IURLRequest = interface
    procedure SetCredential(const ACredential: TCredentialsStorage.TCredential); overload;
    procedure SetCredential(const AUserName, APassword: string); overload;
    procedure Cancel;
    property URL: TURI;
    property MethodString: string;
    property SourceStream: TStream;
    property IsCancelled: Boolean;
  end;

  TURLRequest = class(TInterfacedObject, IURLRequest);

  IURLResponse = interface
    function GetHeaders: TNetHeaders;
    function ContentAsString(const AnEncoding: TEncoding = nil): string;
    property Headers: TNetHeaders;
    property MimeType: string;
    property ContentStream: TStream;
  end;

  TValidateCertificateEvent = procedure(const Sender: TObject; const ARequest: TURLRequest;
    const Certificate: TCertificate; var Accepted: Boolean) of object;
  TValidateCertificateCallback = procedure(const Sender: TObject; const ARequest: TURLRequest;
    const Certificate: TCertificate; var Accepted: Boolean);
  TNeedClientCertificateEvent = procedure(const Sender: TObject; const ARequest: TURLRequest;
    const ACertificateList: TCertificateList; var AnIndex: Integer) of object;

  TURLHeaders = class(TPersistent)
  public
    procedure Add(const AName, AValue: string); overload;
    procedure Add(const AHeader: TNetHeader); overload;
    procedure Delete(const AName: string);
    procedure Clear;
    property Count: Integer;
    property Headers: TNetHeaders;
    property Value[const AName: string]: string; default;
  end;

  TURLClient = class
  public
    const
      DefaultConnectionTimeout = 60000;
      DefaultSendTimeout = 60000;
      DefaultResponseTimeout = 60000;
    property CustomHeaders[const AName: string]: string;
    property ConnectionTimeout: Integer;
    property SendTimeout: Integer;
    property ResponseTimeout: Integer;
    property UserAgent: string;
    property CustHeaders: TURLHeaders;
    property CredentialsStorage: TCredentialsStorage;
    property ProxySettings: TProxySettings;
    property AuthEvent: TCredentialsStorage.TCredentialAuthEvent;
  end;

implementation

end.
