// Partial declarations of Vcl.AxCtrls, written for pasgraph: names and signatures only.
unit Vcl.AxCtrls;

interface

uses
  System.Classes, Winapi.ActiveX;

type
  TOleStream = class(TStream)
  public
    constructor Create(const Stream: IStream);
  end;

implementation

end.
