// Partial declarations of SysInit, written for pasgraph.
unit SysInit;

interface

var
  ModuleIsLib, ModuleIsPackage, ModuleIsCpp: Boolean;
  TlsIndex: Integer;
  HInstance: HINST;
  DllProc: TDLLProc;
  DllProcEx: TDLLProcEx;

implementation

end.
