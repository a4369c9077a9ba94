// Partial declarations of System.Win.ComObj, written for pasgraph.
unit System.Win.ComObj;

interface

uses
  System.SysUtils;

type
  EOleError = class(Exception);

  EOleSysError = class(EOleError)
  public
    constructor Create(const Message: string; ErrorCode: HRESULT; HelpContext: Integer);
    property ErrorCode: HRESULT;
  end;

  EOleException = class(EOleSysError)
  public
    property HelpFile: string;
    property Source: string;
  end;

  TComObject = class(TObject, IUnknown)
  public
    constructor Create;
    procedure Initialize; virtual;
    property RefCount: Integer;
  end;

  TTypedComObject = class(TComObject);
  TAutoObject = class(TTypedComObject, IDispatch);

var
  CoInitFlags: Integer;

function CreateComObject(const ClassID: TGUID): IUnknown;
function CreateOleObject(const ClassName: string): IDispatch;
function GetActiveOleObject(const ClassName: string): IDispatch;
procedure OleError(ErrorCode: HRESULT);
procedure OleCheck(Result: HRESULT);
function StringToGUID(const S: string): TGUID;
function ProgIDToClassID(const S: string): TGUID;
function GUIDToString(const ClassID: TGUID): string;
function ClassIDToProgID(const ClassID: TGUID): string;
function CreateClassID: string;

implementation

end.
