// Partial declarations of Soap.EncdDecd, written for pasgraph.
unit Soap.EncdDecd;

interface

uses
  System.SysUtils, System.Classes;

procedure EncodeStream(Input, Output: TStream);
procedure DecodeStream(Input, Output: TStream);
function EncodeString(const Input: string): string;
function DecodeString(const Input: string): string;
function DecodeBase64(const Input: AnsiString): TBytes;
function EncodeBase64(const Input: Pointer; Size: Integer): AnsiString;

implementation

end.
