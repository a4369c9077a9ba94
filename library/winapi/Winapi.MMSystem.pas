// Partial declarations of Winapi.MMSystem, written for pasgraph: names and signatures only.
unit Winapi.MMSystem;

interface

uses
  Winapi.Windows;

type
  MMRESULT = UINT;

const
  JOY_BUTTON1 = 1; JOY_BUTTON2 = 2; JOY_BUTTON3 = 4; JOY_BUTTON4 = 8; JOY_BUTTON1CHG = $0100; JOY_BUTTON2CHG = $0200;
  JOY_BUTTON3CHG = $0400; JOY_BUTTON4CHG = $0800;
  JOYCAPS_HASZ = 1; JOYCAPS_HASR = 2; JOYCAPS_HASU = 4; JOYCAPS_HASV = 8; JOYCAPS_HASPOV = 16; JOYCAPS_POV4DIR = 32;
  JOYCAPS_POVCTS = 64;
  MCI_CLOSE = $0804; MCI_PLAY = $0806; MCI_SEEK = $0807; MCI_STOP = $0808; MCI_PAUSE = $0809; MCI_STEP = $080E;
  MCI_RECORD = $080F; MCI_SAVE = $0813; MCI_RESUME = $0855;
  MM_DRVM_OPEN = $03D0; MM_DRVM_CLOSE = $03D1; MM_DRVM_DATA = $03D2; MM_DRVM_ERROR = $03D3;
  SND_ALIAS_START = 0; SND_SYNC = 0; SND_ASYNC = 1; SND_NODEFAULT = 2; SND_MEMORY = 4; SND_LOOP = 8; SND_NOSTOP = 16;
  SND_PURGE = 64; SND_APPLICATION = 128; SND_NOWAIT = $2000; SND_ALIAS = $10000; SND_FILENAME = $20000;
  SND_RESOURCE = $40004; SND_ALIAS_ID = $110000;
  AUXCAPS_VOLUME = 1; DRV_USER = $4000; JOYERR_NOERROR = 0; MIDICAPS_VOLUME = 1; MMSYSERR_NOERROR = 0; SEEK_SET = 0;
  SEEK_CUR = 1; WAVECAPS_VOLUME = 4;

function timeGetTime: DWORD; stdcall;
function timeBeginPeriod(Value: UINT): MMRESULT; stdcall;
function timeEndPeriod(Value: UINT): MMRESULT; stdcall;
function timeKillEvent(Value: UINT): MMRESULT; stdcall;
function PlaySound(pszSound: PWideChar; hmod: HMODULE; fdwSound: DWORD): BOOL; stdcall;
function sndPlaySound(lpszSoundName: PWideChar; uFlags: UINT): BOOL; stdcall;

implementation

end.
