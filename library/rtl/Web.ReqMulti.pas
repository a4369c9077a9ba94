// Partial declarations of Web.ReqMulti, written for pasgraph.
unit Web.ReqMulti;

interface

uses
  Web.HTTPApp;

type
  TMultipartContentParser = class(TAbstractContentParser);

implementation

end.
