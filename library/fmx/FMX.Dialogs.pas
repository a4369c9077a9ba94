// Partial declarations of FMX.Dialogs, written for pasgraph: names and signatures only.
unit FMX.Dialogs;

interface

uses
  System.Classes, System.UITypes, FMX.Types;

const
  mbYesNo = [TMsgDlgBtn.mbYes,TMsgDlgBtn.mbNo]; mbYesNoCancel = [TMsgDlgBtn.mbYes,TMsgDlgBtn.mbNo,TMsgDlgBtn.mbCancel];
  mbOKCancel = [TMsgDlgBtn.mbOK,TMsgDlgBtn.mbCancel];

type
  TInputCloseDialogProc = reference to procedure(const AResult: TModalResult);
  TInputCloseQueryProc = reference to procedure(const AResult: TModalResult; const AValues: array of string);

  TCommonDialog = class(TFmxObject)
  public
    function Execute: Boolean; virtual;
  published
    property OnClose: TNotifyEvent;
    property OnShow: TNotifyEvent;
  end;

  TOpenDialog = class(TCommonDialog)
  public
    property DefaultExt: string;
    property FileName: string;
    property Filter: string;
    property InitialDir: string;
    property Title: string;
    property Files: TStrings;
    property HistoryList: TStrings;
    property FilterIndex: Integer;
    property Options: TOpenOptions;
  end;

  TSaveDialog = class(TOpenDialog);

procedure ShowMessage(const AMessage: string);
procedure ShowMessageFmt(const AMessage: string; const AParams: array of const);
function MessageDlg(const AMessage: string; const ADialogType: TMsgDlgType; const AButtons: TMsgDlgButtons;
  const AHelpContext: THelpContext): Integer; overload;
function MessageDlg(const AMessage: string; const ADialogType: TMsgDlgType; const AButtons: TMsgDlgButtons;
  const AHelpContext: THelpContext; const ADefaultButton: TMsgDlgBtn): Integer; overload;
procedure MessageDlg(const AMessage: string; const ADialogType: TMsgDlgType; const AButtons: TMsgDlgButtons;
  const AHelpContext: THelpContext; const ACloseDialogProc: TInputCloseDialogProc); overload;
function InputBox(const ACaption, APrompt, ADefault: string): string;
function InputQuery(const ACaption, APrompt: string; var Value: string): Boolean; overload;
function InputQuery(const ACaption: string; const APrompts: array of string; var AValues: array of string): Boolean;
  overload;
function SelectDirectory(const Caption, Root: string; var Directory: string): Boolean;

implementation

end.
