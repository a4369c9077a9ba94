// Partial declarations of System.JSON.Readers, written for pasgraph.
unit System.JSON.Readers;

interface

uses
  System.Classes, System.Rtti, System.JSON.Types;

type
  TJsonReader = class
  public
    procedure Close; virtual;
    function Read: Boolean;
    procedure Skip;
    function ReadAsInteger: Integer; virtual;
    function ReadAsInt64: Int64; virtual;
    function ReadAsDouble: Double; virtual;
    function ReadAsString: string; virtual;
    property TokenType: TJsonToken;
    property Value: TValue;
    property Depth: Integer;
    property Path: string;
  end;

  TJsonTextReader = class(TJsonReader)
  public
    constructor Create(const Reader: TTextReader);
  end;

implementation

end.
