// Partial declarations of System.RegularExpressionsCore, written for pasgraph.
unit System.RegularExpressionsCore;

interface

uses
  System.SysUtils;

type
  ERegularExpressionError = class(Exception);

implementation

end.
