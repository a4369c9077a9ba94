// Partial declarations of System.JSON.Types, written for pasgraph.
unit System.JSON.Types;

interface

uses
  System.SysUtils;

{$SCOPEDENUMS ON}

type
  TJsonToken = (None, StartObject, StartArray, StartConstructor, PropertyName, Comment, Raw, Integer, Float, &String,
    Boolean, Null, Undefined, EndObject, EndArray, EndConstructor, Date, Bytes, Oid, RegEx, DBRef, CodeWScope, MinKey,
    MaxKey);
  TJsonFormatting = (None, Indented);
{$SCOPEDENUMS OFF}
  EJsonException = class(Exception);

implementation

end.
