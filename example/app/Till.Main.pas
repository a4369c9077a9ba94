unit Till.Main;

interface

uses
  System.Classes,
  System.SysUtils,
  Vcl.Controls,
  Vcl.Forms,
  Vcl.StdCtrls,
  Shop.Orders,
  Till.Settings;

type
  TMainForm = class(TForm)
    PriceEdit: TEdit;
    RushBox: TCheckBox;
    SaveButton: TButton;
    procedure FormCreate(Sender: TObject);
    procedure FormDestroy(Sender: TObject);
    procedure SaveButtonClick(Sender: TObject);
  private
    FSettings: TSettings;
    function NewOrder: TOrder;
  end;

var
  MainForm: TMainForm;

implementation

{$R *.dfm}

procedure TMainForm.FormCreate(Sender: TObject);
begin
  FSettings := TSettings.Create;
end;

procedure TMainForm.FormDestroy(Sender: TObject);
begin
  with FSettings do
  begin
    RushByDefault := RushBox.Checked;
    Save;
    Free;
  end;
end;

function TMainForm.NewOrder: TOrder;
begin
  if RushBox.Checked then
    Result := TRushOrder.Create
  else
    Result := TOrder.Create;
end;

procedure TMainForm.SaveButtonClick(Sender: TObject);
begin
  with NewOrder do
    try
      Add(StrToCurr(PriceEdit.Text));
      Save;
    finally
      Free;
    end;
end;

end.
