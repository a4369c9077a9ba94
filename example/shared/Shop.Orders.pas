unit Shop.Orders;

{$I Shop.inc}

interface

uses
  System.SysUtils,
  Shop.Storage;

type
  EEmptyOrder = class(Exception);

  TOrder = class(TDocument)
  private
    FTotal: Currency;
  protected
    function Describe: string; override;
  public
    procedure Add(Price: Currency); overload;
    procedure Add(Price: Currency; Quantity: Integer); overload;
    /// Refuses an order with nothing in it.
    procedure Save; override;
    property Total: Currency read FTotal;
  end;

  TRushOrder = class(TOrder)
  public
    procedure Save; override;
  end;

implementation

const
  RushFee = 4.5;

function TOrder.Describe: string;
begin
  Result := Format('order of %m', [Total]);
end;

procedure TOrder.Add(Price: Currency);
begin
  Add(Price, 1);
end;

procedure TOrder.Add(Price: Currency; Quantity: Integer);
begin
  FTotal := FTotal + Price * Quantity;
end;

procedure TOrder.Save;
begin
  if Total = 0 then
    raise EEmptyOrder.Create('The order is empty');
  inherited;
end;

procedure TRushOrder.Save;
begin
  Add(RushFee);
  inherited Save;
end;

end.
