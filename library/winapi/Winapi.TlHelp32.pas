// Partial declarations of Winapi.TlHelp32, written for pasgraph: names and signatures only.
unit Winapi.TlHelp32;

interface

uses
  Winapi.Windows;

const
  TH32CS_SNAPHEAPLIST = 1; TH32CS_SNAPPROCESS = 2; TH32CS_SNAPTHREAD = 4; TH32CS_SNAPMODULE = 8; TH32CS_SNAPALL = 15;

type
  PProcessEntry32 = ^TProcessEntry32;
  TProcessEntry32 = record
    dwSize, cntUsage, th32ProcessID: DWORD; th32DefaultHeapID: ULONG_PTR; th32ModuleID, cntThreads,
    th32ParentProcessID: DWORD; pcPriClassBase: Longint; dwFlags: DWORD; szExeFile: array[0..259] of Char;
  end;
  PROCESSENTRY32 = TProcessEntry32;

  PThreadEntry32 = ^TThreadEntry32;
  TThreadEntry32 = record
    dwSize, cntUsage, th32ThreadID, th32OwnerProcessID: DWORD; tpBasePri, tpDeltaPri: Longint; dwFlags: DWORD;
  end;
  THREADENTRY32 = TThreadEntry32;

function CreateToolhelp32Snapshot(dwFlags, th32ProcessID: DWORD): THandle;
function Process32First(hSnapshot: THandle; var lppe: TProcessEntry32): BOOL;
function Process32Next(hSnapshot: THandle; var lppe: TProcessEntry32): BOOL;
function Thread32First(hSnapshot: THandle; var lpte: TThreadEntry32): BOOL;
function Thread32Next(hSnapshot: THandle; var lpte: TThreadEntry32): BOOL;

implementation

end.
