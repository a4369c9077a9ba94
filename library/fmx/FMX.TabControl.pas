// Partial declarations of FMX.TabControl, written for pasgraph: names and signatures only.
unit FMX.TabControl;

interface

uses
  System.Classes, System.UITypes, FMX.Controls, FMX.ActnList;

{$SCOPEDENUMS ON}

type
  TTabControl = class;
  TTabPosition = (Top, Bottom, None, Dots, PlatformDefault);
  TTabTransition = (None, Slide);
  TTabTransitionDirection = (Normal, Reversed);

  TTabItem = class(TTextControl)
  public
    property AutoSize: Boolean;
    property IsSelected: Boolean;
    property Content: TContent;
    property ImageIndex: TImageIndex;
    property TabControl: TTabControl;
  end;

  TTabItemClass = class of TTabItem;

  TTabControl = class(TStyledControl)
  public
    function Add(const TabClass: TTabItemClass = nil): TTabItem;
    function Delete(const Index: Integer): Boolean;
    function Insert(const Index: Integer; const TabClass: TTabItemClass = nil): TTabItem;
    function First(const ATransition: TTabTransition = TTabTransition.Slide): Boolean;
    function Last(const ATransition: TTabTransition = TTabTransition.Slide): Boolean;
    function Next(const ATransition: TTabTransition = TTabTransition.Slide): Boolean;
    function Previous(const ATransition: TTabTransition = TTabTransition.Slide): Boolean;
    function GotoVisibleTab(Index: Integer; const ATransition: TTabTransition = TTabTransition.Slide): Boolean;
    function HasActiveTab: Boolean;
    procedure SetActiveTabWithTransition(const ATab: TTabItem; ATransition: TTabTransition;
      const ADirection: TTabTransitionDirection = TTabTransitionDirection.Normal);
    property TabCount: Integer;
    property Tabs[AIndex: Integer]: TTabItem;
  published
    property RotationAngle; property RotationCenter; property Scale;
    property ActiveTab: TTabItem;
    property TabHeight: Single;
    property TabIndex: Integer;
    property TabPosition: TTabPosition;
    property OnChange: TNotifyEvent;
  end;

  TChangeTabAction = class(TCustomAction)
  published
    property Direction: TTabTransitionDirection;
    property Tab: TTabItem;
    property Transition: TTabTransition;
  end;

  TNextTabAction = class(TCustomAction)
  published
    property TabControl: TTabControl;
  end;

  TPreviousTabAction = class(TCustomAction)
  published
    property TabControl: TTabControl;
  end;

implementation

end.
