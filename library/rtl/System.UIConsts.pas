// Partial declarations of System.UIConsts, written for pasgraph.
unit System.UIConsts;

interface

uses
  System.UITypes, System.Classes;

const
  claNull = TAlphaColors.Null;
  claAliceblue = TAlphaColors.Aliceblue;
  claAqua = TAlphaColors.Aqua;
  claAzure = TAlphaColors.Azure;
  claBeige = TAlphaColors.Beige;
  claBlack = TAlphaColors.Black;
  claBlue = TAlphaColors.Blue;
  claBrown = TAlphaColors.Brown;
  claChocolate = TAlphaColors.Chocolate;
  claCoral = TAlphaColors.Coral;
  claCornflowerblue = TAlphaColors.Cornflowerblue;
  claCrimson = TAlphaColors.Crimson;
  claCyan = TAlphaColors.Cyan;
  claDarkblue = TAlphaColors.Darkblue;
  claDarkgray = TAlphaColors.Darkgray;
  claDarkgreen = TAlphaColors.Darkgreen;
  claDarkorange = TAlphaColors.Darkorange;
  claDarkred = TAlphaColors.Darkred;
  claDimgray = TAlphaColors.Dimgray;
  claDodgerblue = TAlphaColors.Dodgerblue;
  claFirebrick = TAlphaColors.Firebrick;
  claFuchsia = TAlphaColors.Fuchsia;
  claGainsboro = TAlphaColors.Gainsboro;
  claGold = TAlphaColors.Gold;
  claGray = TAlphaColors.Gray;
  claGreen = TAlphaColors.Green;
  claIndigo = TAlphaColors.Indigo;
  claLightblue = TAlphaColors.Lightblue;
  claLightgray = TAlphaColors.Lightgray;
  claLightgreen = TAlphaColors.Lightgreen;
  claLightyellow = TAlphaColors.Lightyellow;
  claLime = TAlphaColors.Lime;
  claMagenta = TAlphaColors.Magenta;
  claMaroon = TAlphaColors.Maroon;
  claNavy = TAlphaColors.Navy;
  claOlive = TAlphaColors.Olive;
  claOrange = TAlphaColors.Orange;
  claPink = TAlphaColors.Pink;
  claPurple = TAlphaColors.Purple;
  claRed = TAlphaColors.Red;
  claRoyalblue = TAlphaColors.Royalblue;
  claSilver = TAlphaColors.Silver;
  claSkyblue = TAlphaColors.Skyblue;
  claSteelblue = TAlphaColors.Steelblue;
  claTeal = TAlphaColors.Teal;
  claTomato = TAlphaColors.Tomato;
  claViolet = TAlphaColors.Violet;
  claWhite = TAlphaColors.White;
  claWhitesmoke = TAlphaColors.Whitesmoke;
  claYellow = TAlphaColors.Yellow;

function ColorToString(Value: TColor): string;
function StringToColor(const S: string): TColor;
function ColorToIdent(Value: Integer; var Ident: string): Boolean;
function IdentToColor(const Ident: string; var Value: Integer): Boolean;
procedure GetColorValues(Proc: TGetStrProc);
function AlphaColorToString(Value: TAlphaColor): string;
function StringToAlphaColor(const S: string): TAlphaColor;
function AlphaColorToIdent(Value: Integer; var Ident: string): Boolean;
function IdentToAlphaColor(const Ident: string; var Value: Integer): Boolean;
procedure GetAlphaColorValues(Proc: TGetStrProc);
function CursorToString(Value: TCursor): string;
function StringToCursor(const S: string): TCursor;
function CursorToIdent(Value: Integer; var Ident: string): Boolean;
function IdentToCursor(const Ident: string; var Value: Integer): Boolean;
procedure GetCursorValues(Proc: TGetStrProc);
function MakeColor(R, G, B: Byte; A: Byte = $FF): TAlphaColor; overload;
function MakeColor(const C: TAlphaColor; const AOpacity: Single): TAlphaColor; overload;
function HSLtoRGB(H, S, L: Single): TAlphaColor;
procedure RGBtoHSL(RGB: TAlphaColor; out H, S, L: Single);

implementation

end.
