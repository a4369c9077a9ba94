// Partial declarations of System.Rtti, written for pasgraph.
unit System.Rtti;

interface

uses
  System.SysUtils, System.Classes, System.TypInfo, System.Generics.Collections;

type
  EInsufficientRtti = class(Exception);
  EInvocationError = class(Exception);
  ENonPublicType = class(Exception);
  TDispatchKind = (dkStatic, dkVtable, dkDynamic, dkMessage, dkInterface);

  IValueData = interface
    function GetDataSize: Integer;
    procedure ExtractRawData(ABuffer: Pointer);
    procedure ExtractRawDataNoCopy(ABuffer: Pointer);
    function GetReferenceToRawData: Pointer;
  end;

  TValueData = record
    FTypeInfo: PTypeInfo;
    FValueData: IValueData;
    case Integer of
      0: (FAsUByte: Byte);
      1: (FAsUWord: Word);
      2: (FAsULong: Cardinal);
      3: (FAsObject: Pointer);
      4: (FAsClass: TClass);
      5: (FAsSByte: ShortInt);
      6: (FAsSWord: SmallInt);
      7: (FAsSLong: Integer);
      8: (FAsSingle: Single);
      9: (FAsDouble: Double);
      10: (FAsExtended: Extended);
      11: (FAsComp: Comp);
      12: (FAsCurr: Currency);
      13: (FAsUInt64: UInt64);
      14: (FAsSInt64: Int64);
      15: (FAsMethod: TMethod);
      16: (FAsPointer: Pointer);
  end;

  PValue = ^TValue;

  TValue = record
    class operator Implicit(const Value: string): TValue;
    class operator Implicit(const Value: Integer): TValue;
    class operator Implicit(const Value: Cardinal): TValue;
    class operator Implicit(const Value: Single): TValue;
    class operator Implicit(const Value: Double): TValue;
    class operator Implicit(const Value: Extended): TValue;
    class operator Implicit(const Value: Currency): TValue;
    class operator Implicit(const Value: Int64): TValue;
    class operator Implicit(const Value: UInt64): TValue;
    class operator Implicit(const Value: TObject): TValue;
    class operator Implicit(const Value: TClass): TValue;
    class operator Implicit(const Value: Boolean): TValue;
    class operator Implicit(const Value: TDateTime): TValue;
    class operator Implicit(const Value: TDate): TValue;
    class operator Implicit(const Value: TTime): TValue;
    class operator Implicit(const Value: TVarRec): TValue;
    class function FromVariant(const Value: Variant): TValue; static;
    class function From<T>(const Value: T): TValue; overload; static;
    class function From(ATypeInfo: PTypeInfo; const AValue): TValue; overload; static;
    class function FromOrdinal(ATypeInfo: PTypeInfo; AValue: Int64): TValue; static;
    class function FromArray(ArrayTypeInfo: PTypeInfo; const Values: array of TValue): TValue; static;
    class function FromVarRec(const Value: TVarRec): TValue; static;
    class procedure Make(ABuffer: Pointer; ATypeInfo: PTypeInfo; out Result: TValue); overload; static;
    class procedure Make(AValue: NativeInt; ATypeInfo: PTypeInfo; out Result: TValue); overload; static;
    class procedure Make<T>(const Value: T; out Result: TValue); overload; static;
    class procedure MakeWithoutCopy(ABuffer: Pointer; ATypeInfo: PTypeInfo; out Result: TValue;
      IsMoved: Boolean = False); static;
    function IsObject: Boolean;
    function IsObjectInstance: Boolean;
    function IsClass: Boolean;
    function IsOrdinal: Boolean;
    function IsArray: Boolean;
    function IsInstanceOf(AClass: TClass): Boolean;
    function IsType<T>(const EmptyAsAnyType: Boolean = True): Boolean; overload;
    function IsType(ATypeInfo: PTypeInfo; const EmptyAsAnyType: Boolean = True): Boolean; overload;
    function AsType<T>(const EmptyAsAnyType: Boolean = True): T;
    function TryAsType<T>(out AResult: T; const EmptyAsAnyType: Boolean = True): Boolean;
    function Cast<T>(const EmptyAsAnyType: Boolean = True): TValue; overload;
    function Cast(ATypeInfo: PTypeInfo; const EmptyAsAnyType: Boolean = True): TValue; overload;
    function TryCast(ATypeInfo: PTypeInfo; out AResult: TValue; const EmptyAsAnyType: Boolean = True): Boolean;
    function AsObject: TObject;
    function AsClass: TClass;
    function AsVarRec: TVarRec;
    function AsOrdinal: Int64;
    function TryAsOrdinal(out AResult: Int64): Boolean;
    function AsInteger: Integer;
    function AsBoolean: Boolean;
    function AsExtended: Extended;
    function AsInt64: Int64;
    function AsUInt64: UInt64;
    function AsVariant: Variant;
    function AsCurrency: Currency;
    function AsInterface: IInterface;
    function AsString: string;
    function ToString: string; overload;
    function ToString(const AFormatSettings: TFormatSettings): string; overload;
    function GetArrayLength: NativeInt;
    function GetArrayElement(Index: NativeInt): TValue;
    procedure SetArrayElement(Index: NativeInt; const AValue: TValue);
    procedure ExtractRawData(ABuffer: Pointer);
    procedure ExtractRawDataNoCopy(ABuffer: Pointer);
    function GetReferenceToRawData: Pointer;
    function GetReferenceToRawArrayElement(Index: NativeInt): Pointer;
    property Kind: TTypeKind;
    property TypeInfo: PTypeInfo;
    property TypeData: PTypeData;
    property IsEmpty: Boolean;
    property DataSize: Integer;
    class property Empty: TValue;
  end;

  TRttiType = class;
  TRttiPackage = class;
  TRttiMethod = class;
  TRttiField = class;
  TRttiProperty = class;
  TRttiIndexedProperty = class;
  TRttiInstanceType = class;
  TRttiInterfaceType = class;
  TRttiOrdinalType = class;
  TRttiRecordType = class;
  TRttiSetType = class;
  TRttiParameter = class;

  TRttiObject = class abstract
  public
    destructor Destroy; override;
    function GetAttributes: TArray<TCustomAttribute>; virtual;
    function GetAttribute(AAttrClass: TCustomAttributeClass): TCustomAttribute; overload;
    function GetAttribute<T: TCustomAttribute>: T; overload;
    function HasAttribute(AAttrClass: TCustomAttributeClass): Boolean; overload;
    function HasAttribute<T: TCustomAttribute>: Boolean; overload;
    property Handle: Pointer;
    property RttiDataSize: Integer;
    property Parent: TRttiObject;
    property Package: TRttiPackage;
  end;

  TRttiNamedObject = class abstract(TRttiObject)
  public
    function HasName(const AName: string): Boolean;
    property Name: string;
  end;

  TRttiType = class(TRttiNamedObject)
  public
    function ToString: string; override;
    function GetMethods: TArray<TRttiMethod>; overload; virtual;
    function GetDeclaredMethods: TArray<TRttiMethod>; virtual;
    function GetMethods(const AName: string): TArray<TRttiMethod>; overload; virtual;
    function GetFields: TArray<TRttiField>; virtual;
    function GetDeclaredFields: TArray<TRttiField>; virtual;
    function GetProperties: TArray<TRttiProperty>; virtual;
    function GetIndexedProperties: TArray<TRttiIndexedProperty>; virtual;
    function GetDeclaredProperties: TArray<TRttiProperty>; virtual;
    function GetDeclaredIndexedProperties: TArray<TRttiIndexedProperty>; virtual;
    function GetMethod(const AName: string): TRttiMethod; virtual;
    function GetField(const AName: string): TRttiField; virtual;
    function GetProperty(const AName: string): TRttiProperty; virtual;
    function GetIndexedProperty(const AName: string): TRttiIndexedProperty; virtual;
    property Handle: PTypeInfo;
    property QualifiedName: string;
    property IsPublicType: Boolean;
    property IsManaged: Boolean;
    property IsHFA: Boolean;
    property IsInstance: Boolean;
    property IsOrdinal: Boolean;
    property IsRecord: Boolean;
    property IsSet: Boolean;
    property TypeKind: TTypeKind;
    property TypeSize: Integer;
    property BaseType: TRttiType;
    property AsInstance: TRttiInstanceType;
    property AsOrdinal: TRttiOrdinalType;
    property AsRecord: TRttiRecordType;
    property AsSet: TRttiSetType;
  end;

  TRttiMember = class(TRttiNamedObject)
  public
    property Parent: TRttiType;
    property Visibility: TMemberVisibility;
  end;

  TRttiDataMember = class abstract(TRttiMember)
  public
    function GetValue(Instance: Pointer): TValue; virtual; abstract;
    procedure SetValue(Instance: Pointer; const AValue: TValue); virtual; abstract;
    property DataType: TRttiType;
    property IsReadable: Boolean;
    property IsWritable: Boolean;
  end;

  TRttiField = class(TRttiDataMember)
  public
    function GetValue(Instance: Pointer): TValue; override;
    procedure SetValue(Instance: Pointer; const AValue: TValue); override;
    function ToString: string; override;
    property FieldType: TRttiType;
    property Offset: Integer;
  end;

  TRttiProperty = class(TRttiDataMember)
  public
    function GetValue(Instance: Pointer): TValue; override;
    procedure SetValue(Instance: Pointer; const AValue: TValue); override;
    property PropertyType: TRttiType;
  end;

  TRttiInstanceProperty = class(TRttiProperty)
  public
    function ToString: string; override;
    property Index: Integer;
    property Default: Integer;
    property NameIndex: SmallInt;
    property PropInfo: PPropInfo;
  end;

  TRttiIndexedProperty = class(TRttiMember)
  public
    function GetValue(Instance: Pointer; const Args: array of TValue): TValue;
    procedure SetValue(Instance: Pointer; const Args: array of TValue; const Value: TValue);
    property PropertyType: TRttiType;
    property ReadMethod: TRttiMethod;
    property WriteMethod: TRttiMethod;
    property IsReadable: Boolean;
    property IsWritable: Boolean;
    property IsDefault: Boolean;
  end;

  TRttiParameter = class(TRttiNamedObject)
  public
    function ToString: string; override;
    property Flags: TParamFlags;
    property ParamType: TRttiType;
  end;

  TMethodImplementationCallback = reference to procedure(UserData: Pointer; const Args: TArray<TValue>;
    out Result: TValue);

  TMethodImplementation = class
  public
    property CodeAddress: Pointer;
  end;

  TRttiMethod = class(TRttiMember)
  public
    function Invoke(Instance: TObject; const Args: array of TValue): TValue; overload;
    function Invoke(Instance: TClass; const Args: array of TValue): TValue; overload;
    function Invoke(Instance: TValue; const Args: array of TValue): TValue; overload;
    function CreateImplementation(AUserData: Pointer;
      const ACallback: TMethodImplementationCallback): TMethodImplementation;
    function GetParameters: TArray<TRttiParameter>; virtual; abstract;
    function ToString: string; override;
    property ReturnType: TRttiType;
    property HasExtendedInfo: Boolean;
    property IsConstructor: Boolean;
    property IsDestructor: Boolean;
    property IsClassMethod: Boolean;
    property IsStatic: Boolean;
    property MethodKind: TMethodKind;
    property DispatchKind: TDispatchKind;
    property VirtualIndex: SmallInt;
    property CallingConvention: TCallConv;
    property CodeAddress: Pointer;
  end;

  TRttiStructuredType = class abstract(TRttiType);

  TRttiManagedField = class(TRttiObject)
  public
    property FieldType: TRttiType;
    property FieldOffset: Integer;
  end;

  TRttiRecordType = class(TRttiStructuredType)
  public
    property ManagedFields: TArray<TRttiManagedField>;
  end;

  TRttiInstanceType = class(TRttiStructuredType)
  public
    function GetImplementedInterfaces: TArray<TRttiInterfaceType>;
    function GetDeclaredImplementedInterfaces: TArray<TRttiInterfaceType>;
    property BaseType: TRttiInstanceType;
    property DeclaringUnitName: string;
    property MetaclassType: TClass;
    property VmtSize: Integer;
  end;

  TRttiInterfaceType = class(TRttiStructuredType)
  public
    property BaseType: TRttiInterfaceType;
    property GUID: TGUID;
    property IntfFlags: TIntfFlags;
    property DeclaringUnitName: string;
  end;

  TRttiOrdinalType = class(TRttiType)
  public
    property OrdType: TOrdType;
    property MinValue: Integer;
    property MaxValue: Integer;
  end;

  TRttiEnumerationType = class(TRttiOrdinalType)
  public
    function GetNames: TArray<string>;
    class function GetName<T>(AValue: T): string; reintroduce; static;
    class function GetValue<T>(const AName: string): T; static;
    property UnderlyingType: TRttiType;
  end;

  TRttiStringKind = (skShortString, skAnsiString, skWideString, skUnicodeString);

  TRttiInt64Type = class(TRttiType)
  public
    property MinValue: Int64;
    property MaxValue: Int64;
  end;

  TRttiSetType = class(TRttiType)
  public
    property ElementType: TRttiType;
  end;

  TRttiFloatType = class(TRttiType)
  public
    property FloatType: TFloatType;
  end;

  TRttiStringType = class(TRttiType)
  public
    property StringKind: TRttiStringKind;
  end;

  TRttiPointerType = class(TRttiType)
  public
    property ReferredType: TRttiType;
  end;

  TRttiClassRefType = class(TRttiType)
  public
    property InstanceType: TRttiInstanceType;
    property MetaclassType: TClass;
  end;

  TRttiArrayType = class(TRttiType)
  public
    property TotalElementCount: Integer;
    property DimensionCount: Integer;
    property ElementType: TRttiType;
    property Dimensions[Index: Integer]: TRttiType;
  end;

  TRttiDynamicArrayType = class(TRttiType)
  public
    property DeclaringUnitName: string;
    property ElementSize: Integer;
    property ElementType: TRttiType;
    property OleAutoVarType: TVarType;
  end;

  TRttiInvokableType = class(TRttiType)
  public
    function GetParameters: TArray<TRttiParameter>;
    function Invoke(const Callable: TValue; const Args: array of TValue): TValue; virtual; abstract;
    property ReturnType: TRttiType;
    property CallingConvention: TCallConv;
  end;

  TRttiMethodType = class(TRttiInvokableType);
  TRttiProcedureType = class(TRttiInvokableType);

  TRttiPackage = class(TRttiNamedObject)
  public
    function GetTypes: TArray<TRttiType>; virtual; abstract;
    function FindType(const AQualifiedName: string): TRttiType; virtual; abstract;
  end;

  TRttiContext = record
    class function Create: TRttiContext; static;
    class procedure KeepContext; static;
    class procedure DropContext; static;
    procedure Free;
    function GetType(ATypeInfo: Pointer): TRttiType; overload;
    function GetType(AClass: TClass): TRttiType; overload;
    function GetTypes: TArray<TRttiType>;
    function FindType(const AQualifiedName: string): TRttiType;
    function GetPackages: TArray<TRttiPackage>;
  end;

  TInterceptBeforeNotify = reference to procedure(Instance: TObject; Method: TRttiMethod; const Args: TArray<TValue>;
    out DoInvoke: Boolean; out Result: TValue);
  TInterceptAfterNotify = reference to procedure(Instance: TObject; Method: TRttiMethod; const Args: TArray<TValue>;
    var Result: TValue);
  TInterceptExceptionNotify = reference to procedure(Instance: TObject; Method: TRttiMethod;
    const Args: TArray<TValue>; out RaiseException: Boolean; TheException: Exception; out Result: TValue);

  TVirtualMethodInterceptor = class
  public
    constructor Create(AClass: TClass);
    procedure Proxify(AInstance: TObject);
    procedure Unproxify(AInstance: TObject);
    property OriginalClass: TClass;
    property ProxyClass: TClass;
    property OnBefore: TInterceptBeforeNotify;
    property OnAfter: TInterceptAfterNotify;
    property OnException: TInterceptExceptionNotify;
  end;

  TVirtualInterfaceInvokeEvent = reference to procedure(Method: TRttiMethod; const Args: TArray<TValue>;
    out Result: TValue);

  TVirtualInterface = class(TInterfacedObject, IInterface)
  protected
    function _AddRef: Integer; virtual; stdcall;
    function _Release: Integer; virtual; stdcall;
  public
    constructor Create(PIID: PTypeInfo); overload;
    constructor Create(PIID: PTypeInfo; InvokeEvent: TVirtualInterfaceInvokeEvent); overload;
    destructor Destroy; override;
    function QueryInterface(const IID: TGUID; out Obj): HRESULT; virtual; stdcall;
    property OnInvoke: TVirtualInterfaceInvokeEvent;
  end;

function Invoke(CodeAddress: Pointer; const Args: TArray<TValue>; CallingConvention: TCallConv;
  AResultType: PTypeInfo; IsStatic: Boolean = False; IsConstructor: Boolean = False): TValue;
function IsManaged(TypeInfo: PTypeInfo): Boolean;
function ArrayOfConstToTValueArray(const Params: array of const): TArray<TValue>;

implementation

end.
