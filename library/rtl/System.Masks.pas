// Partial declarations of System.Masks, written for pasgraph.
unit System.Masks;

interface

uses
  System.SysUtils;

type
  EMaskException = class(Exception);

  TMask = class
  public
    constructor Create(const MaskValue: string);
    destructor Destroy; override;
    function Matches(const Filename: string): Boolean;
  end;

function MatchesMask(const Filename, Mask: string): Boolean;

implementation

end.
