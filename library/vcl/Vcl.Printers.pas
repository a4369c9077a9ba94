// Partial declarations of Vcl.Printers, written for pasgraph: names and signatures only.
unit Vcl.Printers;

interface

uses
  Winapi.Windows, System.SysUtils, System.Classes, System.UITypes, Vcl.Graphics;

type
  TPrinterOrientation = System.UITypes.TPrinterOrientation;

const
  poPortrait = System.UITypes.TPrinterOrientation.poPortrait;
  poLandscape = System.UITypes.TPrinterOrientation.poLandscape;

type
  TPrinterCapability = System.UITypes.TPrinterCapability;
  TPrinterCapabilities = System.UITypes.TPrinterCapabilities;

const
  pcCopies = System.UITypes.TPrinterCapability.pcCopies;
  pcOrientation = System.UITypes.TPrinterCapability.pcOrientation;
  pcCollation = System.UITypes.TPrinterCapability.pcCollation;

type
  EPrinter = class(Exception);

  TPrinter = class(TObject)
  public
    procedure Abort;
    procedure BeginDoc;
    procedure EndDoc;
    procedure NewPage;
    procedure Refresh;
    procedure GetPrinter(ADevice, ADriver, APort: PChar; var ADeviceMode: THandle);
    procedure SetPrinter(ADevice, ADriver, APort: PChar; ADeviceMode: THandle);
    property Aborted: Boolean;
    property Printing: Boolean;
    property Canvas: TCanvas;
    property Capabilities: TPrinterCapabilities;
    property Copies: Integer;
    property PageHeight: Integer;
    property PageNumber: Integer;
    property PageWidth: Integer;
    property PrinterIndex: Integer;
    property Fonts: TStrings;
    property Printers: TStrings;
    property Handle: HDC;
    property Orientation: TPrinterOrientation;
    property Title: string;
  end;

function Printer: TPrinter;
function SetPrinter(NewPrinter: TPrinter): TPrinter;
procedure AssignPrn(var F: Text);

implementation

end.
