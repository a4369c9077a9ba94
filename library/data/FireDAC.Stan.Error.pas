// Partial declarations of FireDAC.Stan.Error, written for pasgraph.
unit FireDAC.Stan.Error;

interface

uses
  Data.DB;

type
  TFDCommandExceptionKind = (ekOther, ekNoDataFound, ekTooManyRows, ekRecordLocked, ekUKViolated, ekFKViolated,
    ekObjNotExists, ekUserPwdInvalid, ekUserPwdExpired, ekUserPwdWillExpire, ekCmdAborted, ekServerGone,
    ekServerOutput, ekArrExecMalfunc, ekInvalidParams);

  EFDException = class(EDatabaseError)
  public
    property FDCode: Integer;
    property FDObjName: string;
  end;

  TFDDBError = class(TObject)
  public
    property ErrorCode: Integer;
    property Level: Integer;
    property RowIndex: Integer;
    property Kind: TFDCommandExceptionKind;
    property Message: string;
    property ObjName: string;
  end;

  EFDDBEngineException = class(EFDException)
  public
    property ErrorCount: Integer;
    property ErrorCode: Integer;
    property Kind: TFDCommandExceptionKind;
    property SQL: string;
    property Errors[Index: Integer]: TFDDBError; default;
  end;

implementation

end.
