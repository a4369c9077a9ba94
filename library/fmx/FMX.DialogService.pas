// Partial declarations of FMX.DialogService, written for pasgraph: names and signatures only.
unit FMX.DialogService;

interface

uses
  System.Classes, System.UITypes, FMX.Dialogs;

{$SCOPEDENUMS ON}

type
  TDialogService = class
  public
    type TPreferredMode = (Platform, Async, Sync);
  public
    class procedure ShowMessage(const AMessage: string); overload;
    class procedure ShowMessage(const AMessage: string; const ACloseDialogProc: TInputCloseDialogProc); overload;
    class procedure MessageDialog(const AMessage: string; const ADialogType: TMsgDlgType;
      const AButtons: TMsgDlgButtons; const ADefaultButton: TMsgDlgBtn; const AHelpCtx: THelpContext;
      const ACloseDialogProc: TInputCloseDialogProc);
    class procedure InputQuery(const ACaption: string; const APrompts, ADefaultValues: array of string;
      const ACloseQueryProc: TInputCloseQueryProc);
    class property PreferredMode: TPreferredMode;
  end;

implementation

end.
