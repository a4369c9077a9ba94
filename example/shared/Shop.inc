{$BOOLEVAL OFF}

// The tests leave no audit trail.
{$IFNDEF TESTING}
  {$DEFINE AUDIT}
{$ENDIF}
