// What a Delphi project asks of the compiler, whichever kind of file it was read from.

import type { LoadState } from '../load-state.ts';
import type { DelphiPlatform } from '../platforms.ts';
import { PLAIN_NAME } from './msbuild.ts';
import type { Framework } from './symbols.ts';
import type { Release } from './versions.ts';

export interface DelphiOptions {
  /** As written. */
  mainSource: string;
  /** The releases that may have written the file, likeliest first; empty if it does not tell. */
  releases: Release[];
  platform?: DelphiPlatform;
  configuration: string;
  configurations: string[];
  defines: string[];
  isConsole?: boolean;
  switches: Record<string, string>;
  unitPaths: string[];
  includePaths: string[];
  /** The search path entries whose start was an unset variable. They must not be followed. */
  brokenPaths?: string[];
  namespaces: string[];
  /** `old=new`. */
  aliases: string[];
  /** The `.pas` files that the project file lists. */
  references: string[];
  /** The packages that a program is linked against, if it is built with packages. */
  runtimePackages: string[];
  framework?: Framework;
  codePage?: string;
}

/** What the readers of project files take. */
export interface DelphiReading {
  state: LoadState;
  /** The environment with RAD Studio's own variables, by lower-case name. */
  variables: ReadonlyMap<string, string>;
  /** From `--platform`. */
  platform: DelphiPlatform | undefined;
}

const STUDIO_VARIABLE =
  /^(bds.*|(local)?appdata|programfiles.*|public|delphi|bcb|platform|config|configuration|productversion|langdir|dcc_.*|msbuild.*)$/i;

export const isOff = (written: string): boolean => /^(0|false|-|)$/i.test(written);

/** For any kind of project file. The alignment of fields, `a`, and the least size of an enum, `z`, are in bytes. */
export function switchValue(letter: string, written: string): string {
  if (letter !== 'a' && letter !== 'z') return isOff(written) ? 'off' : 'on';
  if (isOff(written)) return '1';
  return /^\d+$/.test(written) ? written : letter === 'a' ? '8' : '4';
}

export function emptyOptions(mainSource: string): DelphiOptions {
  return {
    mainSource,
    releases: [],
    configuration: 'default',
    configurations: [],
    defines: [],
    switches: {},
    unitPaths: [],
    includePaths: [],
    namespaces: [],
    aliases: [],
    references: [],
    runtimePackages: [],
  };
}

/** RAD Studio's and Windows's own are not reported: they lead to installed libraries, which are found another way. */
export function reportUnsetVariables(state: LoadState, file: string, names: readonly string[]): void {
  for (const name of names) {
    if (!PLAIN_NAME.test(name)) state.reportMalformed(file, `pasgraph does not evaluate $(${name.slice(0, 100)})`);
    else if (!STUDIO_VARIABLE.test(name)) state.reportUnset(file, name);
  }
}
