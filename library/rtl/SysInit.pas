// Partial declarations of SysInit, written for pasgraph.
unit SysInit;

interface

type
  dliNotification = (dliNoteStartProcessing, dliNotePreLoadLibrary, dliNotePreGetProcAddress, dliFailLoadLibrary,
    dliFailGetProcAddress, dliNoteEndProcessing);
  PDelayLoadInfo = ^TDelayLoadInfo;
  TDelayLoadInfo = record
    szDll: PAnsiChar;
    dwLastError: LongWord;
  end;
  DelayedLoadHook = function(Notification: dliNotification; Info: PDelayLoadInfo): Pointer; stdcall;

const
  PtrToNil: Pointer = nil;

var
  ModuleIsLib, ModuleIsPackage, ModuleIsCpp: Boolean;
  TlsIndex: Integer;
  HInstance: HINST;
  DllProc: TDLLProc;
  DllProcEx: TDLLProcEx;

function SetDliNotifyHook(Hook: DelayedLoadHook): DelayedLoadHook; stdcall;
function SetDliNotifyHook2(Hook: DelayedLoadHook): DelayedLoadHook; stdcall;
function SetDliFailureHook(Hook: DelayedLoadHook): DelayedLoadHook; stdcall;
function SetDliFailureHook2(Hook: DelayedLoadHook): DelayedLoadHook; stdcall;
procedure UnloadDelayLoadedDLL(Name: PAnsiChar); stdcall;

implementation

end.
