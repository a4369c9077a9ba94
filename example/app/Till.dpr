program Till;

uses
  Vcl.Forms,
  Till.Main in 'Till.Main.pas' {MainForm},
  Till.Settings in 'Till.Settings.pas';

begin
  Application.Initialize;
  Application.CreateForm(TMainForm, MainForm);
  Application.Run;
end.
