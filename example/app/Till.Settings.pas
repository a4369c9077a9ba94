unit Till.Settings;

interface

type
  TSettings = class
  public
    RushByDefault: Boolean;
    procedure Save;
  end;

implementation

uses
  System.IOUtils,
  System.SysUtils;

procedure TSettings.Save;
begin
  TFile.WriteAllText('till.ini', 'rush=' + BoolToStr(RushByDefault, True));
end;

end.
