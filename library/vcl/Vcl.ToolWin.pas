// Partial declarations of Vcl.ToolWin, written for pasgraph: names and signatures only.
unit Vcl.ToolWin;

interface

uses
  Winapi.Windows, Winapi.Messages, System.Classes, Vcl.Controls;

type
  TEdgeBorder = (ebLeft, ebTop, ebRight, ebBottom);
  TEdgeBorders = set of TEdgeBorder;
  TEdgeStyle = (esNone, esRaised, esLowered);

  TToolWindow = class(TWinControl)
  protected
    procedure NCPaint(DC: HDC); virtual;
  public
    constructor Create(AOwner: TComponent); override;
    property EdgeBorders: TEdgeBorders;
    property EdgeInner: TEdgeStyle;
    property EdgeOuter: TEdgeStyle;
  end;

implementation

end.
