// Partial declarations of Winapi.WinInet, written for pasgraph: names and signatures only.
unit Winapi.WinInet;

interface

uses
  Winapi.Windows;

type
  HINTERNET = Pointer;
  INTERNET_PORT = Word;

const
  HTTP_QUERY_CONTENT_LENGTH = 5; HTTP_QUERY_STATUS_CODE = 19; HTTP_QUERY_STATUS_TEXT = 20;
  HTTP_QUERY_FLAG_NUMBER = $20000000;
  INTERNET_OPEN_TYPE_PRECONFIG = 0; INTERNET_OPEN_TYPE_DIRECT = 1; INTERNET_SERVICE_FTP = 1;
  INTERNET_OPTION_CONNECT_TIMEOUT = 2; INTERNET_OPEN_TYPE_PROXY = 3; INTERNET_SERVICE_HTTP = 3;
  INTERNET_OPTION_SEND_TIMEOUT = 5; INTERNET_OPTION_RECEIVE_TIMEOUT = 6; INTERNET_OPTION_PROXY_USERNAME = 43;
  INTERNET_OPTION_PROXY_PASSWORD = 44; INTERNET_FLAG_PRAGMA_NOCACHE = $0100; INTERNET_FLAG_DONT_CACHE = $4000000;
  INTERNET_FLAG_RELOAD = Cardinal($80000000);
  FTP_TRANSFER_TYPE_ASCII = 1; FTP_TRANSFER_TYPE_BINARY = 2;

function InternetOpen(lpszAgent: PWideChar; dwAccessType: DWORD; lpszProxy, lpszProxyBypass: PWideChar;
  dwFlags: DWORD): HINTERNET; stdcall;
function InternetOpenUrl(hInet: HINTERNET; lpszUrl, lpszHeaders: PWideChar; dwHeadersLength, dwFlags: DWORD;
  dwContext: DWORD_PTR): HINTERNET; stdcall;
function InternetCloseHandle(hInet: HINTERNET): BOOL; stdcall;
function InternetReadFile(hFile: HINTERNET; lpBuffer: Pointer; dwToRead: DWORD; var lpdwRead: DWORD): BOOL; stdcall;
function InternetSetOption(hInet: HINTERNET; dwOption: DWORD; lpBuffer: Pointer; dwLength: DWORD): BOOL; stdcall;
function HttpQueryInfo(hRequest: HINTERNET; dwInfoLevel: DWORD; lpvBuffer: Pointer; var lpdwLength,
  lpdwReserved: DWORD): BOOL; stdcall;

implementation

end.
