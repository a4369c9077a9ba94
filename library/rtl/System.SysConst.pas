// Partial declarations of System.SysConst, written for pasgraph.
unit System.SysConst;

interface

// The texts are placeholders: only the names bind.

resourcestring
  SUnknown = '';
  SInvalidInteger = '';
  SInvalidFloat = '';
  SInvalidDate = '';
  SInvalidTime = '';
  SInvalidDateTime = '';
  SInvalidGUID = '';
  SInvalidBoolean = '';
  SOutOfMemory = '';
  SRangeError = '';
  SInvalidCast = '';
  SAbstractError = '';
  SAssertionFailed = '';
  SOSError = '';
  SUnkOSError = '';

implementation

end.
