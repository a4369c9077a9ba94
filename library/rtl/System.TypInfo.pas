// Partial declarations of System.TypInfo, written for pasgraph.
unit System.TypInfo;

interface

uses
  System.SysUtils, System.Classes;

type
  TTypeKind = System.TTypeKind;

const
  tkUnknown = System.tkUnknown;
  tkInteger = System.tkInteger;
  tkChar = System.tkChar;
  tkEnumeration = System.tkEnumeration;
  tkFloat = System.tkFloat;
  tkString = System.tkString;
  tkSet = System.tkSet;
  tkClass = System.tkClass;
  tkMethod = System.tkMethod;
  tkWChar = System.tkWChar;
  tkLString = System.tkLString;
  tkWString = System.tkWString;
  tkVariant = System.tkVariant;
  tkArray = System.tkArray;
  tkRecord = System.tkRecord;
  tkInterface = System.tkInterface;
  tkInt64 = System.tkInt64;
  tkDynArray = System.tkDynArray;
  tkUString = System.tkUString;
  tkClassRef = System.tkClassRef;
  tkPointer = System.tkPointer;
  tkProcedure = System.tkProcedure;
  tkMRecord = System.tkMRecord;
  tkAny = [Low(TTypeKind)..High(TTypeKind)];
  tkMethods = [tkMethod];
  tkProperties = tkAny - tkMethods - [tkUnknown];
  BooleanIdents: array[Boolean] of string = ('False','True');

type
  TTypeKinds = set of TTypeKind;
  TOrdType = (otSByte, otUByte, otSWord, otUWord, otSLong, otULong);
  TFloatType = (ftSingle, ftDouble, ftExtended, ftComp, ftCurr);
  TMemberVisibility = (mvPrivate, mvProtected, mvPublic, mvPublished);
  TMethodKind = (mkProcedure, mkFunction, mkConstructor, mkDestructor, mkClassProcedure, mkClassFunction,
    mkClassConstructor, mkClassDestructor, mkOperatorOverload, mkSafeProcedure, mkSafeFunction);
  TParamFlag = (pfVar, pfConst, pfArray, pfAddress, pfReference, pfOut, pfResult);
  TIntfFlag = (ifHasGuid, ifDispInterface, ifDispatch);
  TParamFlags = set of TParamFlag;
  TParamFlagsBase = set of TParamFlag;
  TIntfFlags = set of TIntfFlag;
  TIntfFlagsBase = set of TIntfFlag;
  TCallConv = (ccReg, ccCdecl, ccPascal, ccStdCall, ccSafeCall);
  TSymbolName = ShortString;
  EPropertyError = class(Exception);
  EPropertyConvertError = class(Exception);
  PTypeInfo = ^TTypeInfo;
  PTypeData = ^TTypeData;
  PPropInfo = ^TPropInfo;
  PPropList = ^TPropList;
  PPropData = ^TPropData;
  PPTypeInfo = ^PTypeInfo;
  PPPropInfo = ^PPropInfo;

  TTypeInfoFieldAccessor = record
    function ToString: string;
    function ToShortUTF8String: ShortString;
    function Tail: PByte;
  end;

  TTypeInfo = record
    Kind: TTypeKind;
    Name: TSymbolName;
    function NameFld: TTypeInfoFieldAccessor;
    function TypeData: PTypeData;
  end;

  TPropInfo = packed record
    PropType: PPTypeInfo;
    GetProc, SetProc, StoredProc: Pointer;
    Index, Default: Integer;
    NameIndex: SmallInt;
    Name: TSymbolName;
    function NameFld: TTypeInfoFieldAccessor;
  end;

  TPropList = array[0..16379] of PPropInfo;

  TPropData = packed record
    PropCount: Word;
  end;

  TArrayTypeData = packed record
    Size, ElCount: Integer;
    ElType: PPTypeInfo;
    DimCount: Byte;
    Dims: array[0..255] of PPTypeInfo;
  end;

  TTypeData = packed record
    function NameListFld: TTypeInfoFieldAccessor;
    function UnitNameFld: TTypeInfoFieldAccessor;
    function IntfUnitFld: TTypeInfoFieldAccessor;
    function DynUnitNameFld: TTypeInfoFieldAccessor;
    function PropData: PPropData;
    function DynArrElType: PPTypeInfo;
    case Integer of
      0: (CodePage: Word);
      1: (OrdType: TOrdType; MinValue, MaxValue: Integer; BaseType: PPTypeInfo; NameList: TSymbolName);
      2: (CompType: PPTypeInfo);
      3: (FloatType: TFloatType);
      4: (MaxLength: Byte);
      5: (ClassType: TClass; ParentInfo: PPTypeInfo; PropCount: SmallInt; UnitName: TSymbolName);
      6: (MethodKind: TMethodKind; ParamCount: Byte; ParamList: array[0..1023] of AnsiChar);
      7: (IntfParent: PPTypeInfo; IntfFlags: TIntfFlagsBase; Guid: TGUID; IntfUnit: TSymbolName);
      8: (MinInt64Value, MaxInt64Value: Int64);
      9: (elSize: Integer; elType: PPTypeInfo; varType: Integer; elType2: PPTypeInfo; DynUnitName: TSymbolName);
      10: (RecSize, ManagedFldCount: Integer);
      11: (InstanceType: PPTypeInfo);
      12: (RefType: PPTypeInfo);
      13: (ArrayData: TArrayTypeData);
  end;

function GetTypeData(TypeInfo: PTypeInfo): PTypeData;
function GetTypeName(TypeInfo: PTypeInfo): string;
function GetPropName(PropInfo: PPropInfo): string;
function GetEnumName(TypeInfo: PTypeInfo; Value: Integer): string;
function GetEnumValue(TypeInfo: PTypeInfo; const Name: string): Integer;
function GetPropInfo(Instance: TObject; const PropName: string; AKinds: TTypeKinds = []): PPropInfo; overload;
function GetPropInfo(AClass: TClass; const PropName: string; AKinds: TTypeKinds = []): PPropInfo; overload;
function GetPropInfo(TypeInfo: PTypeInfo; const PropName: string): PPropInfo; overload;
function GetPropInfo(TypeInfo: PTypeInfo; const PropName: string; AKinds: TTypeKinds): PPropInfo; overload;
procedure GetPropInfos(TypeInfo: PTypeInfo; PropList: PPropList);
function GetPropList(TypeInfo: PTypeInfo; TypeKinds: TTypeKinds; PropList: PPropList;
  SortList: Boolean = True): Integer; overload;
function GetPropList(TypeInfo: PTypeInfo; out PropList: PPropList): Integer; overload;
function GetPropList(AObject: TObject; out PropList: PPropList): Integer; overload;
function IsPublishedProp(Instance: TObject; const PropName: string): Boolean; overload;
function IsPublishedProp(AClass: TClass; const PropName: string): Boolean; overload;
function PropIsType(Instance: TObject; const PropName: string; TypeKind: TTypeKind): Boolean; overload;
function PropIsType(AClass: TClass; const PropName: string; TypeKind: TTypeKind): Boolean; overload;
function PropType(Instance: TObject; const PropName: string): TTypeKind; overload;
function PropType(AClass: TClass; const PropName: string): TTypeKind; overload;
function IsStoredProp(Instance: TObject; const PropName: string): Boolean; overload;
function IsStoredProp(Instance: TObject; PropInfo: PPropInfo): Boolean; overload;
function GetOrdProp(Instance: TObject; const PropName: string): NativeInt; overload;
function GetOrdProp(Instance: TObject; PropInfo: PPropInfo): NativeInt; overload;
procedure SetOrdProp(Instance: TObject; const PropName: string; const Value: NativeInt); overload;
procedure SetOrdProp(Instance: TObject; PropInfo: PPropInfo; const Value: NativeInt); overload;
function GetEnumProp(Instance: TObject; const PropName: string): string; overload;
function GetEnumProp(Instance: TObject; PropInfo: PPropInfo): string; overload;
procedure SetEnumProp(Instance: TObject; const PropName: string; const Value: string); overload;
procedure SetEnumProp(Instance: TObject; PropInfo: PPropInfo; const Value: string); overload;
function GetStrProp(Instance: TObject; const PropName: string): string; overload;
function GetStrProp(Instance: TObject; PropInfo: PPropInfo): string; overload;
procedure SetStrProp(Instance: TObject; const PropName: string; const Value: string); overload;
procedure SetStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: string); overload;
function GetAnsiStrProp(Instance: TObject; const PropName: string): AnsiString; overload;
function GetAnsiStrProp(Instance: TObject; PropInfo: PPropInfo): AnsiString; overload;
procedure SetAnsiStrProp(Instance: TObject; const PropName: string; const Value: AnsiString); overload;
procedure SetAnsiStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: AnsiString); overload;
function GetWideStrProp(Instance: TObject; const PropName: string): WideString; overload;
function GetWideStrProp(Instance: TObject; PropInfo: PPropInfo): WideString; overload;
procedure SetWideStrProp(Instance: TObject; const PropName: string; const Value: WideString); overload;
procedure SetWideStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: WideString); overload;
function GetFloatProp(Instance: TObject; const PropName: string): Extended; overload;
function GetFloatProp(Instance: TObject; PropInfo: PPropInfo): Extended; overload;
procedure SetFloatProp(Instance: TObject; const PropName: string; const Value: Extended); overload;
procedure SetFloatProp(Instance: TObject; PropInfo: PPropInfo; const Value: Extended); overload;
function GetVariantProp(Instance: TObject; const PropName: string): Variant; overload;
function GetVariantProp(Instance: TObject; PropInfo: PPropInfo): Variant; overload;
procedure SetVariantProp(Instance: TObject; const PropName: string; const Value: Variant); overload;
procedure SetVariantProp(Instance: TObject; PropInfo: PPropInfo; const Value: Variant); overload;
function GetMethodProp(Instance: TObject; const PropName: string): TMethod; overload;
function GetMethodProp(Instance: TObject; PropInfo: PPropInfo): TMethod; overload;
procedure SetMethodProp(Instance: TObject; const PropName: string; const Value: TMethod); overload;
procedure SetMethodProp(Instance: TObject; PropInfo: PPropInfo; const Value: TMethod); overload;
function GetInt64Prop(Instance: TObject; const PropName: string): Int64; overload;
function GetInt64Prop(Instance: TObject; PropInfo: PPropInfo): Int64; overload;
procedure SetInt64Prop(Instance: TObject; const PropName: string; const Value: Int64); overload;
procedure SetInt64Prop(Instance: TObject; PropInfo: PPropInfo; const Value: Int64); overload;
function GetInterfaceProp(Instance: TObject; const PropName: string): IInterface; overload;
function GetInterfaceProp(Instance: TObject; PropInfo: PPropInfo): IInterface; overload;
procedure SetInterfaceProp(Instance: TObject; const PropName: string; const Value: IInterface); overload;
procedure SetInterfaceProp(Instance: TObject; PropInfo: PPropInfo; const Value: IInterface); overload;
function GetDynArrayProp(Instance: TObject; const PropName: string): Pointer; overload;
function GetDynArrayProp(Instance: TObject; PropInfo: PPropInfo): Pointer; overload;
procedure SetDynArrayProp(Instance: TObject; const PropName: string; const Value: Pointer); overload;
procedure SetDynArrayProp(Instance: TObject; PropInfo: PPropInfo; const Value: Pointer); overload;
function GetSetProp(Instance: TObject; const PropName: string; Brackets: Boolean = False): string; overload;
function GetSetProp(Instance: TObject; PropInfo: PPropInfo; Brackets: Boolean = False): string; overload;
procedure SetSetProp(Instance: TObject; const PropName: string; const Value: string); overload;
procedure SetSetProp(Instance: TObject; PropInfo: PPropInfo; const Value: string); overload;
function GetObjectProp(Instance: TObject; const PropName: string; MinClass: TClass = nil): TObject; overload;
function GetObjectProp(Instance: TObject; PropInfo: PPropInfo; MinClass: TClass = nil): TObject; overload;
procedure SetObjectProp(Instance: TObject; const PropName: string; Value: TObject; ValidateClass: Boolean = True);
  overload;
procedure SetObjectProp(Instance: TObject; PropInfo: PPropInfo; Value: TObject; ValidateClass: Boolean = True);
  overload;
function GetObjectPropClass(Instance: TObject; const PropName: string): TClass; overload;
function GetObjectPropClass(Instance: TObject; PropInfo: PPropInfo): TClass; overload;
function GetPropValue(Instance: TObject; const PropName: string; PreferStrings: Boolean = True): Variant; overload;
function GetPropValue(Instance: TObject; PropInfo: PPropInfo; PreferStrings: Boolean = True): Variant; overload;
procedure SetPropValue(Instance: TObject; const PropName: string; const Value: Variant); overload;
procedure SetPropValue(Instance: TObject; PropInfo: PPropInfo; const Value: Variant); overload;
function SetToString(PropInfo: PPropInfo; Value: Integer; Brackets: Boolean = False): string; overload;
function SetToString(PropInfo: PPropInfo; Value: Pointer; Brackets: Boolean = False): string; overload;
function SetToString(TypeInfo: PTypeInfo; Value: Integer; Brackets: Boolean = False): string; overload;
function SetToString(TypeInfo: PTypeInfo; Value: Pointer; Brackets: Boolean = False): string; overload;
function StringToSet(PropInfo: PPropInfo; const Value: string): Integer; overload;
function StringToSet(TypeInfo: PTypeInfo; const Value: string): Integer; overload;
procedure StringToSet(PropInfo: PPropInfo; const Value: string; ResultValue: Pointer); overload;
procedure StringToSet(TypeInfo: PTypeInfo; const Value: string; ResultValue: Pointer); overload;
function SizeOfSet(TypeInfo: PTypeInfo): Integer;

implementation

end.
