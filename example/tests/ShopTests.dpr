program ShopTests;

{$APPTYPE CONSOLE}

uses
  Shop.Orders,
  Shop.Storage;

procedure TestOrderIsJournaled;
var
  Order: TOrder;
begin
  Journal.Clear;
  Order := TOrder.Create;
  try
    Order.Add(2.5, 4);
    Order.Save;
    Assert(Journal.Count = 1, 'Save writes one line');
  finally
    Order.Free;
  end;
end;

procedure TestRushOrderPaysFee;
var
  Rush: TRushOrder;
  Stored: IStorable;
begin
  Rush := TRushOrder.Create;
  Stored := Rush;
  Rush.Add(10);
  SaveAll([Stored]);
  Assert(Rush.Total = 14.5);
end;

begin
  TestOrderIsJournaled;
  TestRushOrderPaysFee;
  Writeln('2 tests passed');
end.
