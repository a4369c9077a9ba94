// Partial declarations of Xml.XMLIntf, written for pasgraph.
unit Xml.XMLIntf;

interface

uses
  System.SysUtils, System.Classes;

type
  EXMLDocError = class(Exception);
  TNodeType = (ntReserved, ntElement, ntAttribute, ntText, ntCData, ntEntityRef, ntEntity, ntProcessingInstr,
    ntComment, ntDocument, ntDocType, ntDocFragment, ntNotation);
  TXMLDocOption = (doNodeAutoCreate, doNodeAutoIndent, doAttrNull, doAutoPrefix, doNamespaceDecl, doAutoSave);
  TParseOption = (poResolveExternals, poValidateOnParse, poPreserveWhiteSpace, poAsyncLoad, poAutoPrefix);
  TXMLDocOptions = set of TXMLDocOption;
  TParseOptions = set of TParseOption;
  TXMLEncodingType = (xetUnknown, xetUCS_4BE, xetUCS_4LE, xetUCS_4Order2134, xetUCS_4Order3412, xetUTF_16BE,
    xetUTF_16LE, xetUTF_8, xetUCS_4Like, xetUTF_16BELike, xetUTF_16LELike, xetUTF_8Like, xetEBCDICLike);
  IXMLNodeList = interface;
  IXMLDocument = interface;

  IXMLNode = interface
    function AddChild(const TagName: string; Index: Integer = -1): IXMLNode; overload;
    function AddChild(const TagName, NamespaceURI: string; GenPrefix: Boolean = False; Index: Integer = -1): IXMLNode;
      overload;
    function CloneNode(Deep: Boolean): IXMLNode;
    procedure DeclareNamespace(const Prefix, URI: string);
    function HasAttribute(const Name: string): Boolean; overload;
    function HasAttribute(const Name, NamespaceURI: string): Boolean; overload;
    function NextSibling: IXMLNode;
    function PreviousSibling: IXMLNode;
    function GetAttribute(const AttrName: string): OleVariant;
    procedure SetAttribute(const AttrName: string; const Value: OleVariant);
    procedure Normalize;
    property Attributes[const AttrName: string]: OleVariant;
    property ChildValues[const IndexOrName: OleVariant]: OleVariant; default;
    property AttributeNodes: IXMLNodeList;
    property ChildNodes: IXMLNodeList;
    property HasChildNodes: Boolean;
    property IsTextElement: Boolean;
    property ReadOnly: Boolean;
    property LocalName: string;
    property NamespaceURI: string;
    property NodeName: string;
    property Prefix: string;
    property Text: string;
    property XML: string;
    property NodeType: TNodeType;
    property NodeValue: OleVariant;
    property OwnerDocument: IXMLDocument;
    property ParentNode: IXMLNode;
  end;

  IXMLNodeList = interface
    function Add(const Node: IXMLNode): Integer;
    function Remove(const Node: IXMLNode): Integer;
    function IndexOf(const Node: IXMLNode): Integer; overload;
    function IndexOf(const Name: string): Integer; overload;
    procedure BeginUpdate;
    procedure EndUpdate;
    procedure Clear;
    function Delete(const Index: Integer): Integer; overload;
    function Delete(const Name: string): Integer; overload;
    function First: IXMLNode;
    function Last: IXMLNode;
    function FindNode(NodeName: string): IXMLNode; overload;
    function FindNode(NodeName, NamespaceURI: string): IXMLNode; overload;
    function Get(Index: Integer): IXMLNode;
    procedure Insert(Index: Integer; const Node: IXMLNode);
    property Count: Integer;
    property Nodes[const IndexOrName: OleVariant]: IXMLNode; default;
  end;

  IXMLDocument = interface
    function AddChild(const TagName: string): IXMLNode; overload;
    function AddChild(const TagName, NamespaceURI: string): IXMLNode; overload;
    function CreateElement(const TagOrData, NamespaceURI: string): IXMLNode;
    function CreateNode(const NameOrData: string; NodeType: TNodeType = ntElement;
      const AddlData: string = ''): IXMLNode;
    function IsEmptyDoc: Boolean;
    procedure LoadFromFile(const AFileName: string);
    procedure SaveToFile(const AFileName: string);
    procedure LoadFromStream(const Stream: TStream; EncodingType: TXMLEncodingType = xetUnknown);
    procedure SaveToStream(const Stream: TStream);
    procedure LoadFromXML(const XML: string); overload;
    procedure LoadFromXML(const XML: AnsiString); overload;
    procedure SaveToXML(var XML: string); overload;
    procedure SaveToXML(var XML: WideString); overload;
    procedure SaveToXML(var XML: UTF8String); overload;
    property Active: Boolean;
    property Modified: Boolean;
    property ChildNodes: IXMLNodeList;
    property DocumentElement: IXMLNode;
    property Node: IXMLNode;
    property Encoding: string;
    property FileName: string;
    property NodeIndentStr: string;
    property StandAlone: string;
    property Version: string;
    property Options: TXMLDocOptions;
    property ParseOptions: TParseOptions;
    property XML: TStrings;
  end;

implementation

end.
