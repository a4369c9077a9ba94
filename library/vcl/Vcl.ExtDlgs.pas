// Partial declarations of Vcl.ExtDlgs, written for pasgraph: names and signatures only.
unit Vcl.ExtDlgs;

interface

uses
  System.Classes, Vcl.Dialogs;

type
  TOpenPictureDialog = class(TOpenDialog);
  TSavePictureDialog = class(TOpenPictureDialog);

  TOpenTextFileDialog = class(TOpenDialog)
  published
    property EncodingIndex: Integer;
    property Encodings: TStrings;
  end;

  TSaveTextFileDialog = class(TOpenTextFileDialog);

implementation

end.
