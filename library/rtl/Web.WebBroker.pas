// Partial declarations of Web.WebBroker, written for pasgraph.
unit Web.WebBroker;

interface

uses
  System.Classes, Web.WebReq;

type
  TWebApplication = class(TWebRequestHandler)
  public
    procedure CreateForm(InstanceClass: TComponentClass; var Reference); virtual;
    procedure Initialize; virtual;
    procedure Run; virtual;
    property Title: string;
  end;

var
  Application: TWebApplication;

implementation

end.
