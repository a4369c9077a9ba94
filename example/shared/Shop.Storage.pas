unit Shop.Storage;

{$I Shop.inc}

interface

uses
  System.Classes;

type
  IStorable = interface
    ['{8E52A1C4-3B7D-4F60-9A2E-5C1D7B0F6E38}']
    procedure Save;
  end;

  /// Something that is written to the journal, one line each time it is saved.
  TDocument = class(TInterfacedObject, IStorable)
  protected
    function Describe: string; virtual; abstract;
  public
    procedure Save; virtual;
  end;

procedure SaveAll(const Items: array of IStorable);

var
  Journal: TStringList;

implementation

procedure TDocument.Save;
begin
  Journal.Add(Describe);
  {$IFDEF AUDIT}
  Journal.SaveToFile('audit.log');
  {$ENDIF}
end;

procedure SaveAll(const Items: array of IStorable);
var
  Item: IStorable;
begin
  for Item in Items do
    Item.Save;
end;

initialization
  Journal := TStringList.Create;

finalization
  Journal.Free;

end.
