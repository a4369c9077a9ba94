// The calling conventions of both compilers, in lower case.

export const CALLING_CONVENTIONS: ReadonlySet<string> = new Set([
  ...'register pascal cdecl stdcall safecall winapi cppdecl mwpascal softfloat vectorcall'.split(' '),
  ...'ms_abi_default ms_abi_cdecl sysv_abi_default sysv_abi_cdecl'.split(' '),
]);
