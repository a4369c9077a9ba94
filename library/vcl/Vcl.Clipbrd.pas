// Partial declarations of Vcl.Clipbrd, written for pasgraph: names and signatures only.
unit Vcl.Clipbrd;

interface

uses
  Winapi.Windows, System.SysUtils, System.Classes, Vcl.Graphics;

type
  EClipboardException = class(Exception);

  TClipboard = class(TPersistent)
  protected
    procedure Adding;
    procedure AssignTo(Dest: TPersistent); override;
    procedure SetBuffer(Format: Word; var Buffer; Size: Integer);
    property Handle: HWND;
    property OpenRefCount: Integer;
  public
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); override;
    procedure Clear; virtual;
    procedure Close; virtual;
    procedure Open; virtual;
    function GetAsHandle(Format: Word): THandle;
    function GetComponent(Owner, Parent: TComponent): TComponent;
    function GetTextBuf(Buffer: PChar; BufSize: Integer): Integer;
    function HasFormat(Format: Word): Boolean;
    procedure SetAsHandle(Format: Word; Value: THandle);
    procedure SetComponent(Component: TComponent);
    procedure SetTextBuf(Buffer: PChar);
    property AsText: string;
    property FormatCount: Integer;
    property Formats[Index: Integer]: Word;
  end;

var
  CF_PICTURE, CF_COMPONENT: Word;

function Clipboard: TClipboard;
function SetClipboard(NewClipboard: TClipboard): TClipboard;

implementation

end.
