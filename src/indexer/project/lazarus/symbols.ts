// What Free Pascal defines by itself for a target. The lists are those of version 3.2.
import type { Compiler } from '../../language/dialect.ts';
import { definesOf } from '../context.ts';
import { is64Bit, isWindows, type Target } from '../platforms.ts';

export type FpcVersion = readonly [number, number, number];

const FEATURES = `HEAP INITFINAL RTTI CLASSES EXCEPTIONS EXITCODE ANSISTRINGS WIDESTRINGS TEXTIO CONSOLEIO FILEIO RANDOM
  VARIANTS OBJECTS DYNARRAYS THREADING COMMANDARGS PROCESSES STACKCHECK DYNLIBS SOFTFPU OBJECTIVEC1 RESOURCES
  UNICODESTRINGS SUPPORT`.replace(/\w+/g, 'FPC_HAS_FEATURE_$&');

const EVERYWHERE = `FPC CONSOLE ENDIAN_LITTLE FPC_LITTLE_ENDIAN FPC_ABI_DEFAULT FPC_HAS_OPERATOR_ENUMERATOR
  FPC_HAS_CONSTREF FPC_STATICRIPFIXED FPC_VARIANTCOPY_FIXED FPC_DYNARRAYCOPY_FIXED FPC_HAS_MEMBAR FPC_SETBASE_USED
  FPC_HAS_UNICODESTRING FPC_RTTI_PACKSET1 FPC_HAS_CPSTRING FPC_HAS_CEXTENDED FPC_HAS_RESSTRINITS FPC_HAS_INTERNAL_ROX
  FPC_HAS_INTERNAL_SAR FPC_HAS_INTERNAL_ABS_LONG INTERNAL_BACKTRACE STR_CONCAT_PROCS FPC_HAS_TYPE_SINGLE
  FPC_HAS_TYPE_DOUBLE FPC_HAS_WINLIKERESOURCES ${FEATURES}`;

const INTEL = 'REGCALL FPC_HAS_INTERNAL_BSF FPC_HAS_INTERNAL_BSR';
const CPU_SYMBOLS: Record<string, string> = {
  i386: `CPU86 CPU87 CPU386 CPUI386 CPUX86 FPUX87 ${INTEL}`,
  x86_64: `CPUX86_64 CPUAMD64 CPUX64 CPUATHLON64 FPUSSE64 CPUX86_HAS_CMOV CPUX86_HAS_SSEUNIT CPUX86_HAS_SSE2
    FPC_HAS_RIP_RELATIVE ${INTEL}`,
  arm: 'CPUARM FPUVFPV2 FPC_ABI_EABI FPC_REQUIRES_PROPER_ALIGNMENT',
  aarch64: 'CPUAARCH64 FPUVFP FPC_HAS_INTERNAL_BSF FPC_HAS_INTERNAL_BSR',
};

/** The names under which sources for a system are kept, the most specific first. */
export function systemFamily({ os }: Target): string[] {
  if (os.startsWith('win')) return os === 'wince' ? [os] : [os, 'win'];
  if (os === 'android') return [os, 'linux', 'unix'];
  if (os === 'ios' || os === 'iphonesim') return [os, 'darwin', 'bsd', 'unix'];
  return os === 'darwin' || os.endsWith('bsd') ? [os, 'bsd', 'unix'] : [os, 'unix'];
}

export function compilerFor([major, minor, patch]: FpcVersion, target: Target): Compiler {
  const hasExtended = target.cpu === 'i386' || (target.cpu === 'x86_64' && target.os !== 'win64');
  return {
    family: 'fpc',
    version: major * 10000 + minor * 100 + patch,
    pointerSize: is64Bit(target) ? 8 : 4,
    windows: isWindows(target),
    extendedSize: hasExtended ? 10 : 8,
  };
}

export function predefinedSymbols(version: FpcVersion, target: Target): Map<string, string> {
  const [major, minor, patch] = version;
  const { extendedSize, windows, version: fullVersion } = compilerFor(version, target);
  const groups: [boolean, string][] = [
    [true, `${EVERYWHERE} ${CPU_SYMBOLS[target.cpu] ?? ''} VER${major} VER${major}_${minor} VER${version.join('_')}`],
    [true, is64Bit(target) ? 'CPU64 CPUINT64 FPC_HAS_INTERNAL_ABS_INT64' : 'CPU32 CPUINT32'],
    [true, extendedSize === 10 ? 'FPC_HAS_TYPE_EXTENDED' : 'FPC_CURRENCY_IS_INT64 FPC_COMP_IS_INT64'],
    [windows, `${target.os} WINDOWS ${target.os === 'wince' ? 'UNDER_CE FPC_OS_UNICODE' : 'MSWINDOWS'}`],
    [!windows, `${systemFamily(target).join(' ')} HASUNIX FPC_WIDESTRING_EQUAL_UNICODESTRING`],
    [target.os === 'linux', 'FPC_LINK_STATIC'],
    [['linux', 'win32', 'win64', 'darwin'].includes(target.os), 'FPC_HAS_INDIRECT_ENTRY_INFORMATION'],
  ];
  const stackAlignment = target.os === 'win32' || target.cpu === 'arm' ? 4 : 16;
  return definesOf(groups.flatMap(([applies, symbols]) => (applies ? symbols.trim().split(/\s+/) : [])))
    .set('FPC_VERSION', String(major))
    .set('FPC_RELEASE', String(minor))
    .set('FPC_PATCH', String(patch))
    .set('FPC_FULLVERSION', String(fullVersion))
    .set('FPC_STACKALIGNMENT', String(stackAlignment));
}
