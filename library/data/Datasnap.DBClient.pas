// Partial declarations of Datasnap.DBClient, written for pasgraph.
unit Datasnap.DBClient;

interface

uses
  System.Classes, Data.DB;

type
  EDBClient = class(EDatabaseError);
  TDataPacketFormat = (dfBinary, dfXML, dfXMLUTF8);

  TCustomClientDataSet = class(TDataSet)
  protected
    property CommandText: string;
    property FileName: string;
    property IndexFieldNames: string;
    property IndexName: string;
    property MasterFields: string;
    property ProviderName: string;
    property IndexDefs: TIndexDefs;
    property MasterSource: TDataSource;
    property Params: TParams;
    property PacketRecords: Integer;
    property ReadOnly: Boolean;
    property FetchOnDemand: Boolean;
    property StoreDefs: Boolean;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure AddIndex(const Name, Fields: string; Options: TIndexOptions; const DescFields: string = '';
      const CaseInsFields: string = ''; const GroupingLevel: Integer = 0);
    procedure DeleteIndex(const Name: string);
    procedure AppendData(const Data: OleVariant; HitEOF: Boolean);
    function ApplyUpdates(MaxErrors: Integer): Integer; virtual;
    procedure ApplyRange;
    procedure CancelRange;
    procedure CancelUpdates;
    procedure CreateDataSet;
    procedure EditKey;
    procedure EmptyDataSet;
    procedure GotoNearest;
    procedure MergeChangeLog;
    procedure RefreshRecord;
    procedure RevertRecord;
    procedure SetKey;
    procedure SetRangeEnd;
    procedure SetRangeStart;
    procedure Execute; virtual;
    procedure CloneCursor(Source: TCustomClientDataSet; Reset: Boolean; KeepSettings: Boolean = False); virtual;
    function FindKey(const KeyValues: array of const): Boolean; virtual;
    procedure FindNearest(const KeyValues: array of const);
    function GotoKey: Boolean;
    procedure LoadFromFile(const FileName: string = '');
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToFile(const FileName: string = ''; Format: TDataPacketFormat = dfBinary);
    procedure SaveToStream(Stream: TStream; Format: TDataPacketFormat = dfBinary);
    procedure SetRange(const StartValues, EndValues: array of const);
    function UndoLastChange(FollowChange: Boolean): Boolean;
    property ChangeCount: Integer;
    property DataSize: Integer;
    property Data: OleVariant;
    property Delta: OleVariant;
    property XMLData: string;
    property LogChanges: Boolean;
    property SavePoint: Int64;
    property StatusFilter: TUpdateStatusSet;
  end;

  TClientDataSet = class(TCustomClientDataSet)
  published
    property Active;
    property CommandText;
    property FileName;
    property IndexFieldNames;
    property IndexName;
    property MasterFields;
    property ProviderName;
    property IndexDefs;
    property MasterSource;
    property Params;
    property PacketRecords;
    property ReadOnly;
    property FetchOnDemand;
    property StoreDefs;
  end;

implementation

end.
