// Partial declarations of Vcl.Themes, written for pasgraph: names and signatures only.
unit Vcl.Themes;

interface

uses
  Winapi.Windows, Winapi.Messages, System.SysUtils, System.Classes, System.Types, Vcl.Graphics, Vcl.Controls;

type
  TCustomStyleServices = class;
  TThemedElement = (teButton, teCategoryButtons, teCategoryPanelGroup, teCheckListBox, teClock, teComboBox,
    teControlBar, teDataNavButtons, teDatePicker, teEdit, teExplorerBar, teFlyOut, teGrid, teHeader, teHint, teHotKey,
    teLink, teListView, teMediaPlayer, teMenu, teMenuBand, teMonthCal, teNavigation, tePage, tePanel, teProgress,
    teRebar, teScrollBar, teSpin, teStartPanel, teStatus, teTaskBand, teTaskBar, teTaskDialog, teTab, teTabSet,
    teTextLabel, teTextStyle, teToggleSwitch, teToolBar, teToolTip, teTrackBar, teTrayNotify, teTreeview, teWindow,
    teSearchIndicators);
  TThemedButton = (tbButtonDontCare, tbButtonRoot, tbPushButtonNormal, tbPushButtonHot, tbPushButtonPressed,
    tbPushButtonDisabled, tbPushButtonDefaulted, tbPushButtonDefaultedAnimating, tbRadioButtonUncheckedNormal,
    tbRadioButtonUncheckedHot, tbRadioButtonUncheckedPressed, tbRadioButtonUncheckedDisabled,
    tbRadioButtonCheckedNormal, tbRadioButtonCheckedHot, tbRadioButtonCheckedPressed, tbRadioButtonCheckedDisabled,
    tbCheckBoxUncheckedNormal, tbCheckBoxUncheckedHot, tbCheckBoxUncheckedPressed, tbCheckBoxUncheckedDisabled,
    tbCheckBoxCheckedNormal, tbCheckBoxCheckedHot, tbCheckBoxCheckedPressed, tbCheckBoxCheckedDisabled,
    tbCheckBoxMixedNormal, tbCheckBoxMixedHot, tbCheckBoxMixedPressed, tbCheckBoxMixedDisabled,
    tbCheckBoxImplicitNormal, tbCheckBoxImplicitHot, tbCheckBoxImplicitPressed, tbCheckBoxImplicitDisabled,
    tbCheckBoxExcludedNormal, tbCheckBoxExcludedHot, tbCheckBoxExcludedPressed, tbCheckBoxExcludedDisabled,
    tbGroupBoxNormal, tbGroupBoxDisabled, tbUserButton, tbCommandLinkNormal, tbCommandLinkHot, tbCommandLinkPressed,
    tbCommandLinkDisabled, tbCommandLinkGlyphNormal, tbCommandLinkGlyphHot, tbCommandLinkGlyphPressed,
    tbCommandLinkGlyphDisabled, tbCommandLinkDefaulted, tbCommandLinkGlyphDefaulted, tbCommandLinkDefaultedAnimating);
  TThemedComboBox = (tcComboBoxDontCare, tcComboBoxRoot, tcDropDownButtonNormal, tcDropDownButtonHot,
    tcDropDownButtonPressed, tcDropDownButtonDisabled, tcDropDownButtonLeftNormal, tcDropDownButtonLeftHot,
    tcDropDownButtonLeftPressed, tcDropDownButtonLeftDisabled, tcDropDownButtonRightNormal, tcDropDownButtonRightHot,
    tcDropDownButtonRightPressed, tcDropDownButtonRightDisabled, tcBackground, tcBorderNormal, tcBorderHot,
    tcBorderFocused, tcBorderDisabled, tcReadOnlyNormal, tcReadOnlyHot, tcReadOnlyPressed, tcReadOnlyDisabled,
    tcCueBannerNormal, tcCueBannerHot, tcCueBannerPressed, tcCueBannerDisabled);
  TThemedEdit = (teEditDontCare, teEditRoot, teEditCaret, teEditTextNormal, teEditTextHot, teEditTextSelected,
    teEditTextDisabled, teEditTextFocused, teEditTextReadOnly, teEditTextAssist, teBackgroundNormal, teBackgroundHot,
    teBackgroundDisabled, teBackgroundFocused, teBackgroundReadOnly, teBackgroundAssist, teEditBorderNoScrollNormal,
    teEditBorderNoScrollHot, teEditBorderNoScrollFocused, teEditBorderNoScrollDisabled, teEditBorderHScrollNormal,
    teEditBorderHScrollHot, teEditBorderHScrollFocused, teEditBorderHScrollDisabled, teEditBorderVScrollNormal,
    teEditBorderVScrollHot, teEditBorderVScrollFocused, teEditBorderVScrollDisabled, teEditBorderHVScrollNormal,
    teEditBorderHVScrollHot, teEditBorderHVScrollFocused, teEditBorderHVScrollDisabled);
  TThemedGrid = (tgGridDontCare, tgGridRoot, tgFixedCellNormal, tgFixedCellHot, tgFixedCellPressed,
    tgGradientFixedCellNormal, tgGradientFixedCellHot, tgGradientFixedCellPressed, tgClassicFixedCellNormal,
    tgClassicFixedCellHot, tgClassicFixedCellPressed, tgCellNormal, tgCellSelected, tgCellRowSelectedLeft,
    tgCellRowSelectedCenter, tgCellRowSelectedRight, tgGradientCellNormal, tgGradientCellSelected,
    tgGradientCellRowSelectedLeft, tgGradientCellRowSelectedCenter, tgGradientCellRowSelectedRight, tgClassicCellNormal,
    tgClassicCellSelected, tgClassicCellRowSelectedLeft, tgClassicCellRowSelectedCenter, tgClassicCellRowSelectedRight,
    tgIndicatorArrow, tgIndicatorEdit, tgIndicatorInsert, tgIndicatorMultiDot, tgIndicatorMultiArrow);
  TThemedHeader = (thHeaderDontCare, thHeaderRoot, thHeaderItemNormal, thHeaderItemHot, thHeaderItemPressed,
    thHeaderItemLeftNormal, thHeaderItemLeftHot, thHeaderItemLeftPressed, thHeaderItemRightNormal, thHeaderItemRightHot,
    thHeaderItemRightPressed, thHeaderSortArrowSortedUp, thHeaderSortArrowSortedDown, thHeaderDropDownNormal,
    thHeaderDropDownSoftHot, thHeaderDropDownHot, thHeaderDropDownFilterNormal, thHeaderDropDownFilterSoftHot,
    thHeaderDropDownFilterHot, thHeaderOverflowNormal, thHeaderOverflowHot);
  TThemedHint = (thHintDontCare, thHintRoot, thHintNormal, thHintBalloon);
  TThemedListView = (tlListviewDontCare, tlListviewRoot, tlListItemNormal, tlListItemHot, tlListItemSelected,
    tlListItemDisabled, tlListItemSelectedNotFocus, tlListGroup, tlListDetail, tlListSortDetail, tlEmptyText,
    tlGroupHeaderOpen, tlGroupHeaderOpenHot, tlGroupHeaderClose, tlGroupHeaderCloseHot, tlGroupHeaderLineOpen,
    tlGroupHeaderLineOpenHot, tlGroupHeaderLineClose, tlGroupHeaderLineCloseHot);
  TThemedMenu = (tmMenuDontCare, tmMenuRoot, tmMenuBarBackgroundActive, tmMenuBarBackgroundInactive,
    tmMenuBarItemNormal, tmMenuBarItemHot, tmMenuBarItemPushed, tmMenuBarItemDisabled, tmMenuBarItemDisabledHot,
    tmMenuBarItemDisabledPushed, tmPopupBackground, tmPopupBorders, tmPopupGutter, tmPopupSeparator, tmPopupCheckNormal,
    tmPopupCheckDisabled, tmPopupBulletNormal, tmPopupBulletDisabled, tmPopupSubMenuNormal, tmPopupSubMenuDisabled,
    tmPopupCheckBackgroundNormal, tmPopupCheckBackgroundDisabled, tmPopupItemNormal, tmPopupItemHot,
    tmPopupItemDisabled, tmPopupItemDisabledHot, tmSystemCloseNormal, tmSystemCloseDisabled, tmSystemMaximizeNormal,
    tmSystemMaximizeDisabled, tmSystemMinimizeNormal, tmSystemMinimizeDisabled, tmSystemRestoreNormal,
    tmSystemRestoreDisabled);
  TThemedPanel = (tpPanelDontCare, tpPanelRoot, tpPanelBackground, tpPanelBevel);
  TThemedProgress = (tpProgressDontCare, tpProgressRoot, tpBar, tpBarVert, tpChunk, tpChunkVert, tpFill, tpFillVert);
  TThemedRebar = (trRebarDontCare, trRebarRoot, trGripper, trGripperVert, trBand, trChevronNormal, trChevronHot,
    trChevronPressed, trChevronVertNormal, trChevronVertHot, trChevronVertPressed, trBackground);
  TThemedScrollBar = (tsScrollBarDontCare, tsScrollBarRoot, tsArrowBtnUpNormal, tsArrowBtnUpHot, tsArrowBtnUpPressed,
    tsArrowBtnUpDisabled, tsArrowBtnDownNormal, tsArrowBtnDownHot, tsArrowBtnDownPressed, tsArrowBtnDownDisabled,
    tsArrowBtnLeftNormal, tsArrowBtnLeftHot, tsArrowBtnLeftPressed, tsArrowBtnLeftDisabled, tsArrowBtnRightNormal,
    tsArrowBtnRightHot, tsArrowBtnRightPressed, tsArrowBtnRightDisabled, tsArrowBtnUpHover, tsArrowBtnDownHover,
    tsArrowBtnLeftHover, tsArrowBtnRightHover, tsThumbBtnHorzNormal, tsThumbBtnHorzHot, tsThumbBtnHorzPressed,
    tsThumbBtnHorzDisabled, tsThumbBtnVertNormal, tsThumbBtnVertHot, tsThumbBtnVertPressed, tsThumbBtnVertDisabled,
    tsLowerTrackHorzNormal, tsLowerTrackHorzHot, tsLowerTrackHorzPressed, tsLowerTrackHorzDisabled,
    tsLowerTrackVertNormal, tsLowerTrackVertHot, tsLowerTrackVertPressed, tsLowerTrackVertDisabled,
    tsUpperTrackHorzNormal, tsUpperTrackHorzHot, tsUpperTrackHorzPressed, tsUpperTrackHorzDisabled,
    tsUpperTrackVertNormal, tsUpperTrackVertHot, tsUpperTrackVertPressed, tsUpperTrackVertDisabled, tsGripperHorzNormal,
    tsGripperHorzHot, tsGripperHorzPressed, tsGripperHorzDisabled, tsGripperVertNormal, tsGripperVertHot,
    tsGripperVertPressed, tsGripperVertDisabled, tsSizeBoxRightAlign, tsSizeBoxLeftAlign);
  TThemedSpin = (tsSpinDontCare, tsSpinRoot, tsUpNormal, tsUpHot, tsUpPressed, tsUpDisabled, tsUpHorzNormal,
    tsUpHorzHot, tsUpHorzPressed, tsUpHorzDisabled, tsDownNormal, tsDownHot, tsDownPressed, tsDownDisabled,
    tsDownHorzNormal, tsDownHorzHot, tsDownHorzPressed, tsDownHorzDisabled);
  TThemedStatus = (tsStatusDontCare, tsStatusRoot, tsPane, tsGripperPane, tsGripper);
  TThemedTab = (ttTabDontCare, ttTabRoot, ttTabItemNormal, ttTabItemHot, ttTabItemSelected, ttTabItemDisabled,
    ttTabItemFocused, ttTabItemLeftEdgeNormal, ttTabItemLeftEdgeHot, ttTabItemLeftEdgeSelected,
    ttTabItemLeftEdgeDisabled, ttTabItemLeftEdgeFocused, ttTabItemRightEdgeNormal, ttTabItemRightEdgeHot,
    ttTabItemRightEdgeSelected, ttTabItemRightEdgeDisabled, ttTabItemRightEdgeFocused, ttTabItemBothEdgeNormal,
    ttTabItemBothEdgeHot, ttTabItemBothEdgeSelected, ttTabItemBothEdgeDisabled, ttTabItemBothEdgeFocused,
    ttTopTabItemNormal, ttTopTabItemHot, ttTopTabItemSelected, ttTopTabItemDisabled, ttTopTabItemFocused,
    ttTopTabItemLeftEdgeNormal, ttTopTabItemLeftEdgeHot, ttTopTabItemLeftEdgeSelected, ttTopTabItemLeftEdgeDisabled,
    ttTopTabItemLeftEdgeFocused, ttTopTabItemRightEdgeNormal, ttTopTabItemRightEdgeHot, ttTopTabItemRightEdgeSelected,
    ttTopTabItemRightEdgeDisabled, ttTopTabItemRightEdgeFocused, ttTopTabItemBothEdgeNormal, ttTopTabItemBothEdgeHot,
    ttTopTabItemBothEdgeSelected, ttTopTabItemBothEdgeDisabled, ttTopTabItemBothEdgeFocused, ttPane, ttBody);
  TThemedTextLabel = (ttlTextLabelDontCare, ttlTextLabelRoot, ttlTextLabelNormal, ttlTextLabelHot,
    ttlTextLabelDisabled);
  TThemedToolBar = (ttbToolBarDontCare, ttbToolBarRoot, ttbButtonNormal, ttbButtonHot, ttbButtonPressed,
    ttbButtonDisabled, ttbButtonChecked, ttbButtonCheckedHot, ttbDropDownButtonNormal, ttbDropDownButtonHot,
    ttbDropDownButtonPressed, ttbDropDownButtonDisabled, ttbDropDownButtonChecked, ttbDropDownButtonCheckedHot,
    ttbSplitButtonNormal, ttbSplitButtonHot, ttbSplitButtonPressed, ttbSplitButtonDisabled, ttbSplitButtonChecked,
    ttbSplitButtonCheckedHot, ttbSplitButtonDropDownNormal, ttbSplitButtonDropDownHot, ttbSplitButtonDropDownPressed,
    ttbSplitButtonDropDownDisabled, ttbSplitButtonDropDownChecked, ttbSplitButtonDropDownCheckedHot, ttbSeparatorNormal,
    ttbSeparatorHot, ttbSeparatorPressed, ttbSeparatorDisabled, ttbSeparatorChecked, ttbSeparatorCheckedHot,
    ttbSeparatorVertNormal, ttbSeparatorVertHot, ttbSeparatorVertPressed, ttbSeparatorVertDisabled,
    ttbSeparatorVertChecked, ttbSeparatorVertCheckedHot, ttbDropDownButtonGlyphNormal, ttbDropDownButtonGlyphHot,
    ttbDropDownButtonGlyphPressed, ttbDropDownButtonGlyphDisabled);
  TThemedToolTip = (tttToolTipDontCare, tttToolTipRoot, tttStandardNormal, tttStandardLink, tttStandardTitleNormal,
    tttStandardTitleLink, tttBaloonNormal, tttBaloonLink, tttBaloonTitleNormal, tttBaloonTitleLink, tttCloseNormal,
    tttCloseHot, tttClosePressed);
  TThemedTrackBar = (ttbTrackBarDontCare, ttbTrackBarRoot, ttbTrack, ttbTrackVert, ttbThumbNormal, ttbThumbHot,
    ttbThumbPressed, ttbThumbFocused, ttbThumbDisabled, ttbThumbBottomNormal, ttbThumbBottomHot, ttbThumbBottomPressed,
    ttbThumbBottomFocused, ttbThumbBottomDisabled, ttbThumbTopNormal, ttbThumbTopHot, ttbThumbTopPressed,
    ttbThumbTopFocused, ttbThumbTopDisabled, ttbThumbVertNormal, ttbThumbVertHot, ttbThumbVertPressed,
    ttbThumbVertFocused, ttbThumbVertDisabled, ttbThumbLeftNormal, ttbThumbLeftHot, ttbThumbLeftPressed,
    ttbThumbLeftFocused, ttbThumbLeftDisabled, ttbThumbRightNormal, ttbThumbRightHot, ttbThumbRightPressed,
    ttbThumbRightFocused, ttbThumbRightDisabled, ttbThumbTics, ttbThumbTicsVert);
  TThemedTreeView = (ttTreeviewDontCare, ttTreeviewRoot, ttItemNormal, ttItemHot, ttItemSelected, ttItemDisabled,
    ttItemSelectedNotFocus, ttItemHotSelected, ttBranch);
  TThemedCategoryButtons = (tcbCategoryButtonsDontCare, tcbCategoryButtonsRoot, tcbBackground, tcbCategoryNormal,
    tcbCategorySelected, tcbCategoryGlyphOpened, tcbCategoryGlyphClosed, tcbButtonNormal, tcbButtonHot,
    tcbButtonSelected);
  TThemedWindow = (twWindowDontCare, twWindowRoot, twCaptionActive, twCaptionInactive, twCaptionDisabled,
    twSmallCaptionActive, twSmallCaptionInactive, twSmallCaptionDisabled, twMinCaptionActive, twMinCaptionInactive,
    twMinCaptionDisabled, twSmallMinCaptionActive, twSmallMinCaptionInactive, twSmallMinCaptionDisabled,
    twMaxCaptionActive, twMaxCaptionInactive, twMaxCaptionDisabled, twSmallMaxCaptionActive, twSmallMaxCaptionInactive,
    twSmallMaxCaptionDisabled, twFrameLeftActive, twFrameLeftInactive, twFrameRightActive, twFrameRightInactive,
    twFrameBottomActive, twFrameBottomInactive, twSmallFrameLeftActive, twSmallFrameLeftInactive,
    twSmallFrameRightActive, twSmallFrameRightInactive, twSmallFrameBottomActive, twSmallFrameBottomInactive,
    twSysButtonNormal, twSysButtonHot, twSysButtonPushed, twSysButtonDisabled, twSysButtonInactive,
    twMDISysButtonNormal, twMDISysButtonHot, twMDISysButtonPushed, twMDISysButtonDisabled, twMDISysButtonInactive,
    twMinButtonNormal, twMinButtonHot, twMinButtonPushed, twMinButtonDisabled, twMinButtonInactive,
    twMDIMinButtonNormal, twMDIMinButtonHot, twMDIMinButtonPushed, twMDIMinButtonDisabled, twMDIMinButtonInactive,
    twMaxButtonNormal, twMaxButtonHot, twMaxButtonPushed, twMaxButtonDisabled, twMaxButtonInactive, twCloseButtonNormal,
    twCloseButtonHot, twCloseButtonPushed, twCloseButtonDisabled, twCloseButtonInactive, twSmallCloseButtonNormal,
    twSmallCloseButtonHot, twSmallCloseButtonPushed, twSmallCloseButtonDisabled, twSmallCloseButtonInactive,
    twMDICloseButtonNormal, twMDICloseButtonHot, twMDICloseButtonPushed, twMDICloseButtonDisabled,
    twMDICloseButtonInactive, twRestoreButtonNormal, twRestoreButtonHot, twRestoreButtonPushed, twRestoreButtonDisabled,
    twRestoreButtonInactive, twMDIRestoreButtonNormal, twMDIRestoreButtonHot, twMDIRestoreButtonPushed,
    twMDIRestoreButtonDisabled, twMDIRestoreButtonInactive, twHelpButtonNormal, twHelpButtonHot, twHelpButtonPushed,
    twHelpButtonDisabled, twHelpButtonInactive, twMDIHelpButtonNormal, twMDIHelpButtonHot, twMDIHelpButtonPushed,
    twMDIHelpButtonDisabled, twMDIHelpButtonInactive, twDialog);

  PThemedElementDetails = ^TThemedElementDetails;
  TThemedElementDetails = record
    Element: TThemedElement; Part, State: Integer;
  end;

  TThemedCategoryPanelGroup = (tcpCategoryPanelGroupDontCare, tcpCategoryPanelGroupRoot, tcpBackground,
    tcpCategoryPanel, tcpThemedHeader, tcpThemedChevronOpenedNormal, tcpThemedChevronOpenedHot,
    tcpThemedChevronOpenedPressed, tcpThemedChevronClosedNormal, tcpThemedChevronClosedHot,
    tcpThemedChevronClosedPressed);
  TElementColor = (ecBorderColor, ecFillColor, ecTextColor, ecEdgeLightColor, ecEdgeHighLightColor, ecEdgeShadowColor,
    ecEdgeDkShadowColor, ecEdgeFillColor, ecTransparentColor, ecGradientColor1, ecGradientColor2, ecGradientColor3,
    ecGradientColor4, ecGradientColor5, ecShadowColor, ecGlowColor, ecTextBorderColor, ecTextShadowColor,
    ecGlyphTextColor, ecGlyphTransparentColor, ecFillColorHint, ecBorderColorHint, ecAccentColorHint, ecTextColorHint,
    ecHeading1TextColor, ecHeading2TextColor, ecBodyTextColor);
  TElementSize = (esMinimum, esActual, esStretch);
  TElementEdge = (eeRaisedOuter, eeSunkenOuter, eeRaisedInner, eeSunkenInner, eeRaised, eeSunken, eeEtched, eeBump);
  TElementEdges = set of TElementEdge;
  TElementEdgeFlag = (efLeft, efTop, efRight, efBottom, efDiagonal, efMiddle, efSoft, efAdjust, efFlat, efMono,
    efTopLeft, efTopRight, efBottomLeft, efBottomRight, efRect);
  TElementEdgeFlags = set of TElementEdgeFlag;
  TStyleColor = (scBorder, scButtonDisabled, scButtonFocused, scButtonHot, scButtonNormal, scButtonPressed,
    scCategoryButtons, scCategoryButtonsGradientBase, scCategoryButtonsGradientEnd, scCategoryPanelGroup, scComboBox,
    scComboBoxDisabled, scEdit, scEditDisabled, scGrid, scGenericBackground, scGenericGradientBase,
    scGenericGradientEnd, scHintGradientBase, scHintGradientEnd, scListBox, scListBoxDisabled, scListView, scPanel,
    scPanelDisabled, scSplitter, scToolBarGradientBase, scToolBarGradientEnd, scTreeView, scWindow);
  TStyleFont = (sfButtonTextDisabled, sfButtonTextFocused, sfButtonTextHot, sfButtonTextNormal, sfButtonTextPressed,
    sfCheckBoxTextDisabled, sfCheckBoxTextFocused, sfCheckBoxTextHot, sfCheckBoxTextNormal, sfCheckBoxTextPressed,
    sfRadioButtonTextDisabled, sfRadioButtonTextFocused, sfRadioButtonTextHot, sfRadioButtonTextNormal,
    sfRadioButtonTextPressed, sfToolItemTextDisabled, sfToolItemTextFocused, sfToolItemTextHot, sfToolItemTextNormal,
    sfToolItemTextPressed, sfCaptionTextInactive, sfCaptionTextNormal, sfSmCaptionTextInactive, sfSmCaptionTextNormal,
    sfCategoryPanelGroupHeaderHot, sfCategoryPanelGroupHeaderNormal, sfCatgeoryButtonsCategoryNormal,
    sfCatgeoryButtonsCategorySelected, sfCatgeoryButtonsHot, sfCatgeoryButtonsNormal, sfCatgeoryButtonsSelected,
    sfToolItemTextSelected, sfComboBoxItemDisabled, sfComboBoxItemFocused, sfComboBoxItemHot, sfComboBoxItemNormal,
    sfComboBoxItemSelected, sfEditBoxTextDisabled, sfEditBoxTextFocused, sfEditBoxTextHot, sfEditBoxTextNormal,
    sfEditBoxTextSelected, sfListItemTextDisabled, sfListItemTextFocused, sfListItemTextHot, sfListItemTextNormal,
    sfListItemTextSelected, sfTreeItemTextDisabled, sfTreeItemTextFocused, sfTreeItemTextHot, sfTreeItemTextNormal,
    sfTreeItemTextSelected, sfMenuItemTextDisabled, sfMenuItemTextFocused, sfMenuItemTextHot, sfMenuItemTextNormal,
    sfMenuItemTextSelected, sfPopupMenuItemTextDisabled, sfPopupMenuItemTextFocused, sfPopupMenuItemTextHot,
    sfPopupMenuItemTextNormal, sfPopupMenuItemTextSelected, sfGridItemFixedHot, sfGridItemFixedNormal,
    sfGridItemFixedPressed, sfGridItemNormal, sfGridItemSelected, sfGroupBoxTextDisabled, sfGroupBoxTextNormal,
    sfPanelTextDisabled, sfPanelTextNormal, sfStatusPanelTextDisabled, sfStatusPanelTextNormal, sfWindowTextDisabled,
    sfWindowTextNormal, sfHeaderSectionTextDisabled, sfHeaderSectionTextHot, sfHeaderSectionTextNormal,
    sfHeaderSectionTextPressed, sfTabTextActiveDisabled, sfTabTextActiveHot, sfTabTextActiveNormal,
    sfTabTextInactiveDisabled, sfTabTextInactiveHot, sfTabTextInactiveNormal, sfTextLabelDisabled, sfTextLabelFocused,
    sfTextLabelHot, sfTextLabelNormal);

  TTextFormatFlags = record
    class operator Implicit(Value: TTextFormat): TTextFormatFlags;
    class operator Implicit(Value: Cardinal): TTextFormatFlags;
    class operator Implicit(Value: TTextFormatFlags): TTextFormat;
    class operator Implicit(Value: TTextFormatFlags): Cardinal;
  end;

  TStyleTextFlag = (stfTextColor, stfBorderColor, stfBorderSize, stfShadowColor, stfShadowOffset, stfGlowSize);
  TStyleTextFlags = set of TStyleTextFlag;

  TStyleTextOptions = record
    Flags: TStyleTextFlags; TextColor, BorderColor, ShadowColor: TColor; ShadowOffset: TPoint; BorderSize,
    GlowSize: Integer;
  end;

  TElementMargins = record
    Left, Top, Right, Bottom: Integer;
  end;

  TStyleInfo = record
    Name, Author, AuthorEMail, AuthorURL, Version: string;
  end;

  ECustomStyleException = class(Exception);

  TCustomStyleServices = class(TObject)
  public
    function GetElementDetails(Detail: TThemedCategoryPanelGroup): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedButton): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedComboBox): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedEdit): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedGrid): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedHeader): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedHint): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedListView): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedMenu): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedPanel): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedProgress): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedRebar): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedScrollBar): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedSpin): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedStatus): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedTab): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedTextLabel): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedToolBar): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedToolTip): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedTrackBar): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedTreeView): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedCategoryButtons): TThemedElementDetails; overload;
    function GetElementDetails(Detail: TThemedWindow): TThemedElementDetails; overload;
    procedure ApplyThemeChange;
    procedure UpdateThemes;
    function ColorToRGB(Color: TColor; Details: PThemedElementDetails = nil): TColor;
    function ContentRect(DC: HDC; Details: TThemedElementDetails; BoundingRect: TRect): TRect;
    function DrawEdge(DC: HDC; Details: TThemedElementDetails; const R: TRect; Edges: TElementEdges;
      Flags: TElementEdgeFlags; ContentRect: PRect = nil): Boolean;
    function DrawElement(DC: HDC; Details: TThemedElementDetails; const R: TRect; ClipRect: PRect = nil;
      DPI: Integer = 0): Boolean; overload;
    function DrawElement(DC: HDC; Details: TThemedElementDetails; const R, ClipRect: TRect; DPI: Integer = 0): Boolean;
      overload;
    function DrawIcon(DC: HDC; Details: TThemedElementDetails; const R: TRect; himl: THandle; Index: Integer): Boolean;
    function DrawParentBackground(Window: HWND; Target: HDC; Details: PThemedElementDetails; OnlyIfTransparent: Boolean;
      Bounds: PRect = nil): Boolean; overload;
    function DrawParentBackground(Window: HWND; Target: HDC; Details: PThemedElementDetails; OnlyIfTransparent: Boolean;
      const Bounds: TRect): Boolean; overload;
    function DrawParentBackground(Window: HWND; Target: HDC; Details: TThemedElementDetails; OnlyIfTransparent: Boolean;
      Bounds: PRect = nil): Boolean; overload;
    function DrawText(DC: HDC; Details: TThemedElementDetails; const S: string; var R: TRect; Flags: TTextFormat;
      Color: TColor = clNone; DPI: Integer = 0): Boolean; overload;
    function DrawText(DC: HDC; Details: TThemedElementDetails; const S: string; var R: TRect; Flags: TTextFormat;
      Options: TStyleTextOptions; DPI: Integer = 0): Boolean; overload;
    function DrawText(DC: HDC; Details: TThemedElementDetails; const S: string; R: TRect; Flags,
      Flags2: Cardinal): Boolean; overload;
    function GetElementColor(Details: TThemedElementDetails; ElementColor: TElementColor; out Color: TColor): Boolean;
    function GetElementContentRect(DC: HDC; Details: TThemedElementDetails; const BoundingRect: TRect;
      out ContentRect: TRect): Boolean;
    function GetElementRegion(Details: TThemedElementDetails; const Rect: TRect; out Region: HRGN): Boolean;
    function GetElementSize(DC: HDC; Details: TThemedElementDetails; ElementSize: TElementSize; out Size: TSize;
      DPI: Integer = 0): Boolean; overload;
    function GetElementSize(DC: HDC; Details: TThemedElementDetails; const Rect: TRect; ElementSize: TElementSize;
      out Size: TSize; DPI: Integer = 0): Boolean; overload;
    function GetStyleColor(Color: TStyleColor): TColor;
    function GetStyleFontColor(Font: TStyleFont): TColor;
    function GetSystemColor(Color: TColor): TColor;
    function GetTextExtent(DC: HDC; Details: TThemedElementDetails; const Text: string; Flags: TTextFormat;
      out ExtentRect: TRect): Boolean;
    function HasElementFixedPosition(Details: TThemedElementDetails): Boolean;
    function HasTransparentParts(Details: TThemedElementDetails): Boolean;
    procedure PaintBorder(Control: TWinControl; EraseLRCorner: Boolean);
    property Available: Boolean;
    property Enabled: Boolean;
    property IsSystemStyle: Boolean;
    property ThemesAvailable: Boolean;
    property ThemesEnabled: Boolean;
    property Name: string;
    property Theme[Element: TThemedElement]: THandle;
    property OnThemeChange: TNotifyEvent;
  end;

  TCustomStyleServicesClass = class of TCustomStyleServices;
  TThemeServices = TCustomStyleServices;
  TUxThemeStyle = class(TCustomStyleServices);

  TStyleHook = class(TObject)
  protected
    function AcceptMessage(var Message: TMessage): Boolean; virtual;
    procedure CallDefaultProc(var Message: TMessage);
    procedure DrawControlText(Canvas: TCanvas; Details: TThemedElementDetails; const S: string; var R: TRect;
      Flags: Cardinal);
    function HasBorder: Boolean; virtual;
    procedure Invalidate; virtual;
    procedure MouseEnter; virtual;
    procedure MouseLeave; virtual;
    procedure InvalidateNC;
    procedure Paint(Canvas: TCanvas); virtual;
    procedure PaintBackground(Canvas: TCanvas); virtual;
    procedure PaintNC(Canvas: TCanvas); virtual;
    procedure SetRedraw(Value: Boolean);
    procedure WndProc(var Message: TMessage); virtual;
    property Brush: TBrush;
    property Control: TWinControl;
    property DoubleBuffered: Boolean;
    property Focused: Boolean;
    property Handled: Boolean;
    property OverrideEraseBkgnd: Boolean;
    property OverridePaint: Boolean;
    property OverridePaintNC: Boolean;
    property PaintOnEraseBkgnd: Boolean;
    property FontColor: TColor;
    property Handle: HWND;
    property Text: string;
  public
    constructor Create(AControl: TWinControl); virtual;
    destructor Destroy; override;
    function HandleMessage(var Message: TMessage): Boolean;
  end;

  TStyleHookClass = class of TStyleHook;

  TMouseTrackControlStyleHook = class(TStyleHook)
  protected
    procedure DoHotTrackTimer(Sender: TObject); virtual;
    procedure StartHotTrackTimer;
    procedure StopHotTrackTimer;
    property MouseInControl: Boolean;
    property MouseInNCArea: Boolean;
  end;

  TCustomStyleEngine = class(TObject)
  public
    class procedure RegisterStyleHook(ControlClass: TClass; StyleHookClass: TStyleHookClass); static;
    class procedure UnRegisterStyleHook(ControlClass: TClass; StyleHookClass: TStyleHookClass); static;
  end;

  TCustomStyleEngineClass = class of TCustomStyleEngine;

  TStyleManager = class(TObject)
  public
    type TStyleServicesHandle = type Pointer;
    TSystemHook = (shMenus, shDialogs, shToolTips);
    TSystemHooks = set of TSystemHook;
    TFormBorderStyle = (fbsCurrentStyle, fbsSystemStyle);
  public
    class function IsValidStyle(const FileName: string): Boolean; overload; static;
    class function IsValidStyle(const FileName: string; out StyleInfo: TStyleInfo): Boolean; overload; static;
    class function LoadFromFile(const FileName: string): TStyleServicesHandle; static;
    class function LoadFromResource(Instance: HINST; const ResourceName: string): TStyleServicesHandle; static;
    class procedure SetStyle(const Name: string); overload; static;
    class procedure SetStyle(Style: TCustomStyleServices); overload; static;
    class procedure SetStyle(Handle: TStyleServicesHandle); overload; static;
    class function TrySetStyle(const Name: string; ShowErrorDialog: Boolean = True): Boolean; static;
    class property ActiveStyle: TCustomStyleServices;
    class property SystemStyle: TCustomStyleServices;
    class property AutoDiscoverStyleResources: Boolean;
    class property Enabled: Boolean;
    class property IsCustomStyleActive: Boolean;
    class property Engine: TCustomStyleEngine;
    class property FormBorderStyle: TFormBorderStyle;
    class property Style[const Name: string]: TCustomStyleServices;
    class property StyleNames: TArray<string>;
    class property SystemHooks: TSystemHooks;
    class property SystemStyleName: string;
  end;

function StyleServices(AControl: TControl = nil): TCustomStyleServices;
function ThemeServices: TThemeServices;
function ThemeControl(AControl: TControl): Boolean;

implementation

end.
