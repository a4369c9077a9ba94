// Partial declarations of Winapi.oleacc, written for pasgraph: names and signatures only.
unit Winapi.oleacc;

interface

uses
  Winapi.Windows;

const
  SELFLAG_TAKEFOCUS = 1; SELFLAG_TAKESELECTION = 2; SELFLAG_EXTENDSELECTION = 4; SELFLAG_ADDSELECTION = 8;
  SELFLAG_REMOVESELECTION = 16;
  ROLE_SYSTEM_OUTLINE = 35; ROLE_SYSTEM_OUTLINEITEM = 36; STATE_SYSTEM_HASPOPUP = $40000000;
  IID_IAccessible: TGUID = '{618736E0-3C3D-11CF-810C-00AA00389B71}';

type
  IAccessible = interface(IDispatch)
    function Get_accParent(out ppdispParent: IDispatch): HRESULT; stdcall;
    function Get_accChildCount(out pcountChildren: Integer): HRESULT; stdcall;
    function Get_accChild(varChild: OleVariant; out ppdispChild: IDispatch): HRESULT; stdcall;
    function Get_accName(varChild: OleVariant; out pszText: WideString): HRESULT; stdcall;
    function Get_accValue(varChild: OleVariant; out pszText: WideString): HRESULT; stdcall;
    function Get_accDescription(varChild: OleVariant; out pszText: WideString): HRESULT; stdcall;
    function Get_accHelp(varChild: OleVariant; out pszText: WideString): HRESULT; stdcall;
    function Get_accKeyboardShortcut(varChild: OleVariant; out pszText: WideString): HRESULT; stdcall;
    function Get_accDefaultAction(varChild: OleVariant; out pszText: WideString): HRESULT; stdcall;
    function Get_accRole(varChild: OleVariant; out pvarValue: OleVariant): HRESULT; stdcall;
    function Get_accState(varChild: OleVariant; out pvarValue: OleVariant): HRESULT; stdcall;
    function Get_accHelpTopic(out pszHelpFile: WideString; varChild: OleVariant; out pidTopic: Integer): HRESULT;
      stdcall;
    function Get_accFocus(out pvarChild: OleVariant): HRESULT; stdcall;
    function Get_accSelection(out pvarChild: OleVariant): HRESULT; stdcall;
    function accSelect(flagsSelect: Integer; varChild: OleVariant): HRESULT; stdcall;
    function accLocation(out pxLeft, pyTop, pcxWidth, pcyHeight: Integer; varChild: OleVariant): HRESULT; stdcall;
    function accNavigate(navDir: Integer; varStart: OleVariant; out pvarEndUpAt: OleVariant): HRESULT; stdcall;
    function accHitTest(xLeft, yTop: Integer; out pvarChild: OleVariant): HRESULT; stdcall;
    function accDoDefaultAction(varChild: OleVariant): HRESULT; stdcall;
    function Set_accName(varChild: OleVariant; const pszText: WideString): HRESULT; stdcall;
    function Set_accValue(varChild: OleVariant; const pszText: WideString): HRESULT; stdcall;
  end;

function AccessibleObjectFromWindow(hwnd: HWND; dwId: DWORD; const riid: TGUID; out ppvObject): HRESULT; stdcall;
function LresultFromObject(const riid: TGUID; wParam: WPARAM; punk: IUnknown): LRESULT; stdcall;

implementation

end.
