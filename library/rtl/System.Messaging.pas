// Partial declarations of System.Messaging, written for pasgraph.
unit System.Messaging;

interface

uses
  System.SysUtils;

type
  TMessageBase = class abstract
  end;

  TMessage = TMessageBase;

  TMessage<T> = class(TMessageBase)
  public
    constructor Create(const AValue: T);
    property Value: T;
  end;

  TObjectMessage<T: class> = class(TMessage<T>)
  public
    constructor Create(const AValue: T; AOwnsObject: Boolean = True);
  end;

  TMessageListener = reference to procedure(const Sender: TObject; const M: TMessage);
  TMessageListenerMethod = procedure(const Sender: TObject; const M: TMessage) of object;
  TMessageSubscriptionId = Int64;

  TMessageManager = class
  public
    function SubscribeToMessage(const AMessageClass: TClass;
      const AListener: TMessageListener): TMessageSubscriptionId; overload;
    function SubscribeToMessage(const AMessageClass: TClass;
      const AListener: TMessageListenerMethod): TMessageSubscriptionId; overload;
    procedure Unsubscribe(const AMessageClass: TClass; Id: TMessageSubscriptionId; Immediate: Boolean = False);
      overload;
    procedure Unsubscribe(const AMessageClass: TClass; const AListener: TMessageListener; Immediate: Boolean = False);
      overload;
    procedure Unsubscribe(const AMessageClass: TClass; const AListener: TMessageListenerMethod;
      Immediate: Boolean = False); overload;
    procedure SendMessage(const Sender: TObject; AMessage: TMessage); overload;
    procedure SendMessage(const Sender: TObject; AMessage: TMessage; ADispose: Boolean); overload;
    class property DefaultManager: TMessageManager;
  end;

implementation

end.
