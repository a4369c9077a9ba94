// Partial declarations of System.Net.Mime, written for pasgraph.
unit System.Net.Mime;

interface

uses
  System.Classes, System.SysUtils;

type
  TMultipartFormData = class
  public
    constructor Create(AOwnsOutputStream: Boolean = True);
    procedure AddField(const AField, AValue: string; const AContentType: string = '');
    procedure AddFile(const AField, AFilePath: string; const AContentType: string = '');
    procedure AddStream(const AField: string; AStream: TStream; const AFileName: string = '';
      const AContentType: string = ''); overload;
    procedure AddStream(const AField: string; AStream: TStream; AOwnsStream: Boolean; const AFileName: string = '';
      const AContentType: string = ''); overload;
    procedure AddBytes(const AField: string; const ABytes: TBytes; const AFileName: string = '';
      const AContentType: string = '');
    property Stream: TMemoryStream;
    property MimeTypeHeader: string;
    property Boundary: string;
  end;

  TMimeTypes = class
  public
{$SCOPEDENUMS ON}
    type
      TKind = (Undefined, Binary, Text);
{$SCOPEDENUMS OFF}
    function GetFileInfo(const AName: string; out AType: string; out AKind: TKind): Boolean;
    function GetExtInfo(const AName: string; out AType: string; out AKind: TKind): Boolean;
    function GetTypeInfo(const AType: string; out AExt: string; out AKind: TKind): Boolean;
    class property Default: TMimeTypes;
  end;

implementation

end.
