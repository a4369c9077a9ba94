// Partial declarations of Web.WebReq, written for pasgraph.
unit Web.WebReq;

interface

uses
  System.Classes, Web.HTTPApp;

type
  TWebRequestHandler = class(TComponent)
  protected
    function HandleRequest(Request: TWebRequest; Response: TWebResponse): Boolean;
  public
    procedure HandleException(Sender: TObject); virtual;
    property ActiveCount: Integer;
    property InactiveCount: Integer;
    property MaxConnections: Integer;
    property CacheConnections: Boolean;
    property WebModuleClass: TComponentClass;
  end;

var
  WebRequestHandlerProc: function: TWebRequestHandler;

function WebRequestHandler: TWebRequestHandler;

implementation

end.
