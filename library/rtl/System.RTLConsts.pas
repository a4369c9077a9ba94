// Partial declarations of System.RTLConsts, written for pasgraph.
unit System.RTLConsts;

interface

// The texts are placeholders: only the names bind.

resourcestring
  SAssignError = '';
  SDuplicateItem = '';
  SDuplicateString = '';
  SFCreateError = '';
  SFOpenError = '';
  SFCreateErrorEx = '';
  SFOpenErrorEx = '';
  SMemoryStreamError = '';
  SCantWriteResourceStreamError = '';
  SInvalidProperty = '';
  SInvalidPropertyValue = '';
  SListCapacityError = '';
  SListCountError = '';
  SListIndexError = '';
  SReadError = '';
  SWriteError = '';
  SSortedListError = '';
  SArgumentOutOfRange = '';
  SArgumentNil = '';
  SGenericItemNotFound = '';
  SGenericDuplicateItem = '';
  SFileNotFound = '';

implementation

end.
