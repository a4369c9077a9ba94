// The variants that a Delphi project declares: its enabled platforms times its build configurations.

import { sameName } from '../../../base/collections.ts';
import { extensionOf } from '../../../base/paths.ts';
import type { Disk } from '../../source/disk.ts';
import type { Variant } from '../model.ts';
import { type DelphiPlatform, delphiPlatformNamed } from '../platforms.ts';
import { textOrNothing } from '../reading.ts';
import type { DelphiOptions } from './options.ts';

/** In the IDE's section of the file, which is not parsed with the rest, as it is often malformed. */
const PLATFORM_ENTRY = /<Platform\s+value="(\w+)"[^>]*>\s*(True|False)/gi;
/** The bits of `TargetedPlatforms`, by position. */
export const PLATFORM_BITS = Object.entries({
  Win32: 0,
  Win64: 1,
  OSX32: 2,
  iOSSimulator: 3,
  Android: 4,
  iOSDevice32: 6,
  Linux64: 7,
  iOSDevice64: 10,
  OSX64: 12,
  Android64: 15,
  OSXARM64: 17,
  iOSSimARM64: 19,
  Win64x: 20,
});

export function enabledPlatforms(text: string): string[] {
  const entries = [...text.matchAll(PLATFORM_ENTRY)];
  if (entries.length > 0) return entries.flatMap(([, name = '', isOn = '']) => (sameName(isOn, 'true') ? name : []));
  const bits = Number(/<TargetedPlatforms>\s*(\d+)/.exec(text)?.[1] ?? 0);
  return PLATFORM_BITS.flatMap(([name, bit]) => ((bits >> bit) & 1 ? name : []));
}

/** Those that change one thing come first. */
export function declaredVariants(
  disk: Disk,
  projectFile: string,
  chosen: DelphiOptions & { platform: DelphiPlatform },
): Variant[] {
  const written = extensionOf(projectFile) === '.dproj' ? enabledPlatforms(textOrNothing(disk, projectFile)) : [];
  const enabled = new Set(written.flatMap((name) => delphiPlatformNamed(name) ?? []));
  const platforms = [...enabled].flatMap((one) => (one === chosen.platform ? [] : one.name));
  // Base only holds what the others share.
  const configurations = chosen.configurations.filter(
    (name) => !sameName(name, 'Base') && !sameName(name, chosen.configuration),
  );
  return [
    ...configurations.map((configuration) => ({ configuration })),
    ...platforms.map((platform) => ({ platform })),
    ...platforms.flatMap((platform) => configurations.map((configuration) => ({ platform, configuration }))),
  ];
}
