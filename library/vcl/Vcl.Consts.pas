// Partial declarations of Vcl.Consts, written for pasgraph: names and signatures only.
unit Vcl.Consts;

interface

// The texts are left out: each string holds its own name.

resourcestring
  SOKButton = 'SOKButton'; SCancelButton = 'SCancelButton'; SYesButton = 'SYesButton'; SNoButton = 'SNoButton';
  SHelpButton = 'SHelpButton'; SCloseButton = 'SCloseButton'; SIgnoreButton = 'SIgnoreButton';
  SRetryButton = 'SRetryButton'; SAbortButton = 'SAbortButton'; SAllButton = 'SAllButton';
  SMsgDlgWarning = 'SMsgDlgWarning'; SMsgDlgError = 'SMsgDlgError'; SMsgDlgInformation = 'SMsgDlgInformation';
  SMsgDlgConfirm = 'SMsgDlgConfirm'; SMsgDlgYes = 'SMsgDlgYes'; SMsgDlgNo = 'SMsgDlgNo'; SMsgDlgOK = 'SMsgDlgOK';
  SMsgDlgCancel = 'SMsgDlgCancel'; SMsgDlgHelp = 'SMsgDlgHelp'; SMsgDlgAbort = 'SMsgDlgAbort';
  SMsgDlgRetry = 'SMsgDlgRetry'; SMsgDlgIgnore = 'SMsgDlgIgnore'; SMsgDlgAll = 'SMsgDlgAll';
  SMsgDlgNoToAll = 'SMsgDlgNoToAll'; SMsgDlgYesToAll = 'SMsgDlgYesToAll'; SMsgDlgClose = 'SMsgDlgClose';
  SOutOfRange = 'SOutOfRange'; SPropertyOutOfRange = 'SPropertyOutOfRange'; SInsertLineError = 'SInsertLineError';
  SIndexOutOfRange = 'SIndexOutOfRange'; SInvalidBitmap = 'SInvalidBitmap'; SInvalidImageSize = 'SInvalidImageSize';
  SInvalidImageList = 'SInvalidImageList'; SOutOfResources = 'SOutOfResources'; SNoTimers = 'SNoTimers';
  SDefaultFilter = 'SDefaultFilter'; STextNotFound = 'STextNotFound'; SParentRequired = 'SParentRequired';
  srNone = 'srNone'; srUnknown = 'srUnknown'; SmkcBkSp = 'SmkcBkSp'; SmkcTab = 'SmkcTab'; SmkcEsc = 'SmkcEsc';
  SmkcEnter = 'SmkcEnter'; SmkcSpace = 'SmkcSpace'; SmkcPgUp = 'SmkcPgUp'; SmkcPgDn = 'SmkcPgDn'; SmkcEnd = 'SmkcEnd';
  SmkcHome = 'SmkcHome'; SmkcLeft = 'SmkcLeft'; SmkcUp = 'SmkcUp'; SmkcRight = 'SmkcRight'; SmkcDown = 'SmkcDown';
  SmkcIns = 'SmkcIns'; SmkcDel = 'SmkcDel'; SmkcShift = 'SmkcShift'; SmkcCtrl = 'SmkcCtrl'; SmkcAlt = 'SmkcAlt';

implementation

end.
