// A toolset is one version of one compiler for one target. It decides the predefined symbols and the standard library.
import { cached, distinctBy, lazy } from '../../base/collections.ts';
import type { Compiler } from '../language/dialect.ts';
import { definesOf } from './context.ts';
import * as delphi from './delphi/symbols.ts';
import { NEWEST, RELEASES, type Release } from './delphi/versions.ts';
import * as fpc from './lazarus/symbols.ts';
import type { Variant } from './model.ts';
import {
  DELPHI_PLATFORMS,
  type DelphiPlatform,
  delphiPlatformNamed,
  TARGETS,
  type Target,
  targetName,
} from './platforms.ts';

export interface Toolset {
  compiler: Compiler;
  target: Target;
  predefined: ReadonlyMap<string, string>;
  /** Set for Delphi. */
  delphi?: { release: Release; platform: DelphiPlatform };
}

type Version = NonNullable<Variant['compiler']>;

/** The releases that code tests for, and the development version. */
const FPC_VERSIONS = [30301, 30204, 30202, 30200, 30004, 30002, 30000, 20604, 20600, 20404, 20204];
const toolsets = new Map<string, Toolset | undefined>();

function fpcVersionOf(version: number): fpc.FpcVersion {
  return [Math.floor(version / 10000), Math.floor(version / 100) % 100, version % 100];
}

/** Undefined if Delphi has no such target. */
export function toolsetOf({ family, version }: Version, target: Target): Toolset | undefined {
  return cached(toolsets, `${family} ${version} ${targetName(target)}`, () => {
    if (family === 'fpc') {
      const parts = fpcVersionOf(version);
      return { compiler: fpc.compilerFor(parts, target), target, predefined: fpc.predefinedSymbols(parts, target) };
    }
    const release = RELEASES.find((one) => one.version === version);
    const platform = delphiPlatformNamed(targetName(target));
    if (!release || !platform) return undefined;
    const predefined = definesOf(delphi.predefinedSymbols(release, platform));
    return { compiler: delphi.compilerFor(release, platform), target, predefined, delphi: { release, platform } };
  });
}

/** For people: `Delphi 12`, `Free Pascal 3.2.2`. */
export function compilerNameOf({ family, version }: Version): string {
  if (family === 'fpc') return `Free Pascal ${fpcVersionOf(version).join('.')}`;
  return `Delphi ${RELEASES.find((one) => one.version === version)?.product}`;
}

function versionsOf(family: Version['family'], near: number): Version[] {
  const versions = family === 'fpc' ? FPC_VERSIONS : RELEASES.map(({ version }) => version).reverse();
  return versions.toSorted((a, b) => Math.abs(a - near) - Math.abs(b - near)).map((version) => ({ family, version }));
}

function platformsOf(family: Version['family']): (Target & { platform: string })[] {
  const named =
    family === 'fpc'
      ? TARGETS.map((target) => ({ ...target, platform: targetName(target) }))
      : DELPHI_PLATFORMS.map((target) => ({ ...target, platform: target.name }));
  return distinctBy(named, targetName);
}

/** Nearest first: another platform, another version, and the other compiler. */
export function toolsetsBeside(
  { compiler, target }: Pick<Toolset, 'compiler' | 'target'>,
  installed: fpc.FpcVersion,
): Variant[] {
  const { family, version } = compiler;
  const other: Version =
    family === 'fpc'
      ? { family: 'delphi', version: NEWEST.version }
      : { family: 'fpc', version: fpc.compilerFor(installed, target).version };
  const isChosen = (one: Target): boolean => targetName(one) === targetName(target);
  // Code for Delphi is mostly for Windows, whatever Free Pascal compiles for here.
  const otherPlatforms = platformsOf(other.family).toSorted((a, b) =>
    family === 'fpc' ? 0 : Number(isChosen(b)) - Number(isChosen(a)),
  );
  return [
    ...platformsOf(family).flatMap((one) => (isChosen(one) ? [] : { platform: one.platform })),
    ...versionsOf(family, version).flatMap((one) => (one.version === version ? [] : { compiler: one })),
    ...otherPlatforms.map(({ platform }) => ({ compiler: other, platform })),
    ...versionsOf(other.family, other.version).map((one) => ({ compiler: one, platform: otherPlatforms[0]?.platform })),
  ];
}

/** Every symbol that some toolset defines. */
export const predefinedNames = lazy(() => {
  const versions = [...versionsOf('delphi', 0), ...versionsOf('fpc', 0)];
  const all = versions.flatMap((version) => TARGETS.flatMap((target) => toolsetOf(version, target) ?? []));
  const names = new Set<string>();
  for (const { predefined } of all) for (const name of predefined.keys()) names.add(name);
  // A Delphi project gives this one itself.
  names.delete('CONSOLE');
  return names;
});
