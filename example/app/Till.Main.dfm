object MainForm: TMainForm
  Left = 0
  Top = 0
  Caption = 'Till'
  ClientHeight = 56
  ClientWidth = 320
  OnCreate = FormCreate
  OnDestroy = FormDestroy
  object PriceEdit: TEdit
    Left = 16
    Top = 16
    Width = 105
    Height = 23
    TabOrder = 0
    TextHint = 'Price'
  end
  object RushBox: TCheckBox
    Left = 136
    Top = 19
    Width = 73
    Height = 17
    Caption = 'Rush'
    TabOrder = 1
  end
  object SaveButton: TButton
    Left = 229
    Top = 15
    Width = 75
    Height = 25
    Caption = 'Save'
    TabOrder = 2
    OnClick = SaveButtonClick
  end
end
