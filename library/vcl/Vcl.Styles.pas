// Partial declarations of Vcl.Styles, written for pasgraph: names and signatures only.
unit Vcl.Styles;

interface

uses
  Vcl.Themes;

type
  TCustomStyle = class(TCustomStyleServices);
  TStyleEngine = class(TCustomStyleEngine);

implementation

end.
