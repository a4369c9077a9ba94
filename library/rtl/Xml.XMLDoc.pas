// Partial declarations of Xml.XMLDoc, written for pasgraph.
unit Xml.XMLDoc;

interface

uses
  System.Classes, Xml.XMLIntf;

type
  TXMLDocument = class(TComponent, IInterface, IXMLDocument)
  public
    constructor Create(AOwner: TComponent); overload; override;
    constructor Create(const AFileName: string); reintroduce; overload;
    function AddChild(const TagName: string): IXMLNode; overload;
    function AddChild(const TagName, NamespaceURI: string): IXMLNode; overload;
    function CreateNode(const NameOrData: string; NodeType: TNodeType = ntElement;
      const AddlData: string = ''): IXMLNode;
    procedure LoadFromFile(const AFileName: string = '');
    procedure SaveToFile(const AFileName: string = '');
    procedure LoadFromStream(const Stream: TStream);
    procedure SaveToStream(const Stream: TStream);
    procedure LoadFromXML(const XML: string); overload;
    procedure LoadFromXML(const XML: AnsiString); overload;
    property Active: Boolean;
    property ChildNodes: IXMLNodeList;
    property DocumentElement: IXMLNode;
    property Node: IXMLNode;
    property Encoding: string;
    property FileName: string;
    property Version: string;
    property Options: TXMLDocOptions;
    property ParseOptions: TParseOptions;
    property XML: TStrings;
  end;

function LoadXMLDocument(const FileName: string): IXMLDocument;
function LoadXMLData(const XMLData: string): IXMLDocument; overload;
function LoadXMLData(const XMLData: AnsiString): IXMLDocument; overload;
function NewXMLDocument(Version: string = '1.0'): IXMLDocument;
function FormatXMLData(const XMLData: string): string;

implementation

end.
