// Partial declarations of System.Diagnostics, written for pasgraph.
unit System.Diagnostics;

interface

uses
  System.TimeSpan;

type
  TStopwatch = record
    class function Create: TStopwatch; static;
    class function StartNew: TStopwatch; static;
    class function GetTimeStamp: Int64; static;
    procedure Reset;
    procedure Start;
    procedure Stop;
    property Elapsed: TTimeSpan;
    property ElapsedMilliseconds: Int64;
    property ElapsedTicks: Int64;
    property IsRunning: Boolean;
    class property Frequency: Int64;
    class property IsHighResolution: Boolean;
  end;

implementation

end.
