// Partial declarations of Winapi.UxTheme, written for pasgraph: names and signatures only.
unit Winapi.UxTheme;

interface

uses
  Winapi.Windows;

type
  HTHEME = THandle;
  HPAINTBUFFER = THandle;
  THEMESIZE = Integer;
  TThemeSize = THEMESIZE;

const
  ABS_UPNORMAL = 1; ABS_UPHOT = 2; ABS_UPPRESSED = 3; ABS_UPDISABLED = 4; ABS_DOWNNORMAL = 5; ABS_DOWNHOT = 6;
  ABS_DOWNPRESSED = 7; ABS_DOWNDISABLED = 8; ABS_LEFTNORMAL = 9; ABS_LEFTHOT = 10; ABS_LEFTPRESSED = 11;
  ABS_LEFTDISABLED = 12; ABS_RIGHTNORMAL = 13; ABS_RIGHTHOT = 14; ABS_RIGHTPRESSED = 15; ABS_RIGHTDISABLED = 16;
  ABS_UPHOVER = 17; ABS_DOWNHOVER = 18; ABS_LEFTHOVER = 19; ABS_RIGHTHOVER = 20;
  CBS_IMPLICITNORMAL = 13; CBS_IMPLICITHOT = 14; CBS_IMPLICITPRESSED = 15; CBS_IMPLICITDISABLED = 16;
  CBS_EXCLUDEDNORMAL = 17; CBS_EXCLUDEDHOT = 18; CBS_EXCLUDEDPRESSED = 19; CBS_EXCLUDEDDISABLED = 20;
  CMDLGS_NORMAL = 1; CMDLGS_HOT = 2; CMDLGS_PRESSED = 3; CMDLGS_DISABLED = 4; CMDLGS_DEFAULTED = 5;
  CMDLS_NORMAL = 1; CMDLS_HOT = 2; CMDLS_PRESSED = 3; CMDLS_DISABLED = 4; CMDLS_DEFAULTED = 5;
  CMDLS_DEFAULTED_ANIMATING = 6;
  CP_DROPDOWNBUTTON = 1; CP_BACKGROUND = 2; CP_TRANSPARENTBACKGROUND = 3; CP_BORDER = 4; CP_READONLY = 5;
  CP_DROPDOWNBUTTONRIGHT = 6; CP_DROPDOWNBUTTONLEFT = 7; CP_CUEBANNER = 8;
  DNS_NORMAL = 1; DNS_HOT = 2; DNS_PRESSED = 3; DNS_DISABLED = 4;
  DPDB_NORMAL = 1; DPDB_HOT = 2; DPDB_FOCUSED = 3; DPDB_DISABLED = 4;
  DTT_TEXTCOLOR = 1; DTT_FONTPROP = 64; DTT_CALCRECT = $0200; DTT_COMPOSITED = $2000;
  EPSH_NORMAL = 1; EPSH_HOT = 2; EPSH_FOCUSED = 3; EPSH_DISABLED = 4;
  EPSHV_NORMAL = 1; EPSHV_HOT = 2; EPSHV_FOCUSED = 3; EPSHV_DISABLED = 4;
  EPSV_NORMAL = 1; EPSV_HOT = 2; EPSV_FOCUSED = 3; EPSV_DISABLED = 4;
  HIS_NORMAL = 1; HIS_HOT = 2; HIS_PRESSED = 3; HIS_SORTEDNORMAL = 4; HIS_SORTEDHOT = 5; HIS_SORTEDPRESSED = 6;
  HIS_ICONNORMAL = 7; HIS_ICONHOT = 8; HIS_ICONPRESSED = 9; HIS_ICONSORTEDNORMAL = 10; HIS_ICONSORTEDHOT = 11;
  HIS_ICONSORTEDPRESSED = 12;
  LBPSN_NORMAL = 1; LBPSN_FOCUSED = 2; LBPSN_HOT = 3; LBPSN_DISABLED = 4;
  MBI_NORMAL = 1; MBI_HOT = 2; MBI_PUSHED = 3; MBI_DISABLED = 4; MBI_DISABLEDHOT = 5; MBI_DISABLEDPUSHED = 6;
  MCNN_NORMAL = 1; MCNN_HOT = 2; MCNN_PRESSED = 3; MCNN_DISABLED = 4;
  MCNP_NORMAL = 1; MCNP_HOT = 2; MCNP_PRESSED = 3; MCNP_DISABLED = 4;
  MCTGC_HOT = 1; MCTGC_HASSTATE = 2; MCTGC_HASSTATEHOT = 3; MCTGC_TODAY = 4;
  PP_BAR = 1; PP_BARVERT = 2; PP_CHUNK = 3; PP_CHUNKVERT = 4; PP_FILLVERT = 6; PP_TRANSPARENTBAR = 11;
  PP_TRANSPARENTBARVERT = 12;
  SCRBS_NORMAL = 1; SCRBS_HOT = 2; SCRBS_PRESSED = 3; SCRBS_DISABLED = 4; SCRBS_HOVER = 5;
  SZB_RIGHTALIGN = 1; SZB_LEFTALIGN = 2; SZB_TOPRIGHTALIGN = 3; SZB_TOPLEFTALIGN = 4; SZB_HALFBOTTOMRIGHTALIGN = 5;
  SZB_HALFBOTTOMLEFTALIGN = 6; SZB_HALFTOPRIGHTALIGN = 7; SZB_HALFTOPLEFTALIGN = 8;
  TDLGEBS_NORMAL = 1; TDLGEBS_HOVER = 2; TDLGEBS_PRESSED = 3; TDLGEBS_EXPANDEDNORMAL = 4; TDLGEBS_EXPANDEDHOVER = 5;
  TDLGEBS_EXPANDEDPRESSED = 6;
  TMT_FONT = 210; TMT_IMAGECOUNT = $0961; TMT_IMAGEFILE = $0BB9; TMT_SIZINGMARGINS = $0E11; TMT_FILLCOLOR = $0EDA;
  TMT_TEXTCOLOR = $0EDB; TMT_EDGELIGHTCOLOR = $0EDC; TMT_EDGESHADOWCOLOR = $0EDE; TMT_EDGEFILLCOLOR = $0EE0;
  TMT_GRADIENTCOLOR1 = $0EE2; TMT_GRADIENTCOLOR2 = $0EE3; TMT_BORDERCOLORHINT = $0EEE;
  UPS_NORMAL = 1; UPS_HOT = 2; UPS_PRESSED = 3; UPS_DISABLED = 4;
  BP_RADIOBUTTON = 2; BP_CHECKBOX = 3; BPBF_TOPDOWNDIB = 2; CS_ACTIVE = 1; CS_INACTIVE = 2; CS_DISABLED = 3;
  EPSN_NORMAL = 1; EPSN_HOT = 2; EPSN_FOCUSED = 3; ETS_CUEBANNER = 8; GLPS_CLOSED = 1; GLPS_OPENED = 2;
  HDDFS_NORMAL = 1; HDDFS_SOFTHOT = 2; HDDFS_HOT = 3; HDDS_NORMAL = 1; HDDS_SOFTHOT = 2; HDDS_HOT = 3; HGLPS_OPENED = 2;
  HP_HEADERITEM = 1; HP_HEADERSORTARROW = 4; HSAS_SORTEDUP = 1; LVCB_NORMAL = 1; LVCB_HOVER = 2; LVCB_PUSHED = 3;
  LVEB_NORMAL = 1; LVEB_HOVER = 2; LVEB_PUSHED = 3; LVP_LISTDETAIL = 3; MB_ACTIVE = 1; MB_INACTIVE = 2; MCGCB_TODAY = 5;
  PBS_DEFAULTED_ANIMATING = 6; SP_GRIPPER = 3; TP_BUTTON = 1; TREIS_HOT = 2; TREIS_SELECTED = 3;
  TREIS_SELECTEDNOTFOCUS = 5; TS_NORMAL = 1; TS_TRUE = 1; TTCS_NORMAL = 1; TTCS_HOT = 2; TTCS_PRESSED = 3;
  TTP_BALLOON = 3; TTP_BALLOONTITLE = 4; TTP_CLOSE = 5; TVP_TREEITEM = 1; TVP_GLYPH = 2; TVP_HOTGLYPH = 4;

type
  PMargins = ^TMargins;
  TMargins = record
    cxLeftWidth, cxRightWidth, cyTopHeight, cyBottomHeight: Integer;
  end;
  MARGINS = TMargins;

  PDTTOpts = ^TDTTOpts;
  TDTTOpts = record
    dwSize, dwFlags: DWORD; crText, crBorder, crShadow: COLORREF; iTextShadowType: Integer; ptShadowOffset: TPoint;
    iBorderSize, iFontPropId, iColorPropId, iStateId: Integer; fApplyOverlay: BOOL; iGlowSize: Integer;
  end;
  DTTOPTS = TDTTOpts;

function InitThemeLibrary: Boolean;
function UseThemes: Boolean;
procedure FreeThemeLibrary;
function IsAppThemed: BOOL;
function IsThemeActive: BOOL;
function IsCompositionActive: BOOL;
function OpenThemeData(hwnd: HWND; pszClassList: PWideChar): HTHEME;
function OpenThemeDataForDpi(hwnd: HWND; pszClassList: PWideChar; dpi: UINT): HTHEME;
function CloseThemeData(hTheme: HTHEME): HRESULT;
function GetWindowTheme(hwnd: HWND): HTHEME;
function SetWindowTheme(hwnd: HWND; pszSubAppName, pszSubIdList: PWideChar): HRESULT;
function DrawThemeBackground(hTheme: HTHEME; hdc: HDC; iPartId, iStateId: Integer; const pRect: TRect;
  pClipRect: Winapi.Windows.PRect): HRESULT;
function DrawThemeEdge(hTheme: HTHEME; hdc: HDC; iPartId, iStateId: Integer; const pDestRect: TRect; uEdge,
  uFlags: UINT; pContentRect: PRect): HRESULT;
function DrawThemeParentBackground(hwnd: HWND; hdc: HDC; prc: PRect): HRESULT;
function DrawThemeText(hTheme: HTHEME; hdc: HDC; iPartId, iStateId: Integer; pszText: PWideChar; iCharCount: Integer;
  dwTextFlags, dwTextFlags2: DWORD; const Rect: TRect): HRESULT;
function DrawThemeTextEx(hTheme: HTHEME; hdc: HDC; iPartId, iStateId: Integer; pszText: PWideChar; cchText: Integer;
  dwTextFlags: DWORD; Rect: PRect; var pOptions: TDTTOpts): HRESULT;
function GetThemeBackgroundContentRect(hTheme: HTHEME; hdc: HDC; iPartId, iStateId: Integer; const pBoundingRect: TRect;
  pContentRect: PRect): HRESULT;
function GetThemeColor(hTheme: HTHEME; iPartId, iStateId, iPropId: Integer; var pColor: COLORREF): HRESULT;
function GetThemeMargins(hTheme: HTHEME; hdc: HDC; iPartId, iStateId: Integer; iPropId: Integer; prc: PRect;
  var Margins: TMargins): HRESULT;
function GetThemePartSize(hTheme: HTHEME; hdc: HDC; iPartId, iStateId: Integer; prc: PRect; eSize: THEMESIZE;
  var psz: TSize): HRESULT;
function IsThemeBackgroundPartiallyTransparent(hTheme: HTHEME; iPartId, iStateId: Integer): BOOL;
function IsThemePartDefined(hTheme: HTHEME; iPartId, iStateId: Integer): BOOL;

implementation

end.
