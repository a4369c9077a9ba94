// What Delphi's compilers assume before a project says anything: symbols, switches, unit scopes and aliases.
import type { Compiler, Switches } from '../../language/dialect.ts';
import { type DelphiPlatform, is64Bit, isWindows } from '../platforms.ts';
import type { Release } from './versions.ts';

export type Framework = 'VCL' | 'FMX';

export const DEFAULT_SWITCHES: Switches = Object.fromEntries([
  ...[...'cdghilnopvxy'].map((letter) => [letter, 'on']),
  ...[...'bjmqrtuw'].map((letter) => [letter, 'off']),
  ['a', '8'],
  ['z', '1'],
]);

const SYSTEM_SYMBOLS: Record<string, (bits: string) => string> = {
  win32: () => 'MSWINDOWS WIN32',
  win64: () => 'MSWINDOWS WIN64',
  linux: (bits) => `LINUX LINUX${bits} ELF`,
  darwin: (bits) => `MACOS MACOS${bits} OSX OSX${bits}`,
  android: (bits) => `ANDROID ANDROID${bits} ELF`,
  ios: (bits) => `IOS IOS${bits} MACOS MACOS${bits}`,
  iphonesim: (bits) => `IOS IOS${bits} MACOS MACOS${bits} IOSSIMULATOR`,
};

const CPU_SYMBOLS: Record<string, string> = { x86_64: 'CPUX64', arm: 'CPUARM CPUARM32', aarch64: 'CPUARM CPUARM64' };

export function compilerFor({ version }: Release, platform: DelphiPlatform): Compiler {
  const windows = isWindows(platform);
  const intel = platform.cpu === 'i386' || platform.cpu === 'x86_64';
  const wideExtended = platform.os === 'win32' ? 10 : 16;
  const extendedSize = intel && platform.os !== 'win64' ? wideExtended : 8;
  return { family: 'delphi', version, pointerSize: is64Bit(platform) ? 8 : 4, windows, extendedSize };
}

export function predefinedSymbols({ version }: Release, platform: DelphiPlatform): string[] {
  const { cpu, os } = platform;
  const bits = is64Bit(platform) ? '64' : '32';
  const posix = !isWindows(platform);
  const llvm = cpu !== 'i386' && (posix || cpu !== 'x86_64');
  const mobile = ['android', 'ios', 'iphonesim'].includes(os);
  const groups: [boolean, string | undefined][] = [
    [true, `VER${version * 10}`],
    [true, SYSTEM_SYMBOLS[os]?.(bits)],
    [true, CPU_SYMBOLS[cpu]],
    [version === 18.5, 'VER180'],
    [version >= 14, 'CONDITIONALEXPRESSIONS'],
    [version >= 20, 'UNICODE'],
    [version >= 23, 'DCC NATIVECODE'],
    [version >= 29, `CPU${bits}BITS`],
    [version >= 34, 'MANAGED_RECORD'],
    [version >= 36, 'WEAK_NATIVEINT'],
    [cpu === 'i386', 'CPU386'],
    [cpu === 'i386' && version >= 23, 'CPUX86 UNDERSCOREIMPORTNAME'],
    [!llvm, 'ASSEMBLER'],
    [posix, `POSIX POSIX${bits} PIC`],
    [llvm, 'EXTERNALLINKER'],
    [llvm && version >= 36, 'LLVM'],
    [posix || version >= 31, 'WEAKREF WEAKINTFREF'],
    [(mobile && version < 34) || (os === 'linux' && version < 33), 'NEXTGEN AUTOREFCOUNT WEAKINSTREF'],
  ];
  return groups.flatMap(([applies, symbols]) => (applies && symbols ? symbols.split(' ') : []));
}

/** The unit scopes of a new project, in lower case. */
export function templateNamespaces(platform: DelphiPlatform, framework: Framework | undefined): string[] {
  const windows = 'winapi system.win data.win datasnap.win web.win soap.win xml.win bde';
  const visual = framework === 'FMX' ? '' : ' vcl vcl.imaging vcl.touch vcl.samples vcl.shell';
  return `${isWindows(platform) ? `${windows} ` : ''}system xml data datasnap web soap${visual}`.split(' ');
}

/** The aliases that the build adds after the project's own, as `old=new`. */
export function standardAliases(platform: DelphiPlatform): string[] {
  const generics = ['Generics.Collections=System.Generics.Collections', 'Generics.Defaults=System.Generics.Defaults'];
  const windows = ['WinTypes=Windows', 'WinProcs=Windows', 'DbiTypes=BDE', 'DbiProcs=BDE', 'DbiErrs=BDE'];
  return isWindows(platform) ? [...generics, ...windows] : generics;
}
