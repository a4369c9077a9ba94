// Partial declarations of FireDAC.Comp.UI, written for pasgraph.
unit FireDAC.Comp.UI;

interface

uses
  FireDAC.Stan.Intf;

type
  TFDGUIxWaitCursor = class(TFDComponent)
  published
    property Provider: string;
  end;

implementation

end.
