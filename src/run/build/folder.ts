// The folder in which one project is built for one configuration, and its lock.

import { mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { QueryError } from '../../base/errors.ts';
import { hashOfBytes } from '../../base/hash.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { lock, type Release } from '../../base/lock.ts';
import { isInside, stemOf } from '../../base/paths.ts';
import type { Project } from '../../indexer/index.ts';

export const LOCK_FILE = 'build.lock';

export function namesIn(folder: string): string[] {
  return ifPossible(() => readdirSync(folder)) ?? [];
}

export function emptyFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  mkdirSync(folder, { recursive: true });
}

/** A name without characters special to a compiler, a linker or a shell, and unique for each `identity`. */
export function plainName(name: string, identity: string): string {
  const hash = Buffer.from(hashOfBytes(identity), 'base64url').toString('hex', 0, 4);
  return `${name.replace(/[^\w.-]+/g, '').slice(0, 32)}-${hash}`;
}

export class BuildFolder {
  readonly top: string;
  /** Compiled units. They are kept from one build to the next. */
  readonly units: string;
  /** What packages compile to: a folder of units for each of Lazarus's, and Delphi's `.dcp` files. */
  readonly packages: string;
  /** What is linked. */
  readonly bin: string;
  /** Sources, projects and option files that are written for one build. */
  readonly source: string;

  /** A build for another `purpose`, such as code that is built alone, leaves the project's own build as it is. */
  constructor(buildFolder: string, { projectFile, platform, configuration, compilerName }: Project, purpose = '') {
    const variant = `${configuration}-${platform}`;
    this.top = path.join(
      buildFolder,
      plainName(stemOf(projectFile), projectFile),
      plainName(purpose ? `${purpose}-${variant}` : variant, `${purpose} ${variant} ${compilerName}`),
    );
    this.units = path.join(this.top, 'units');
    this.packages = path.join(this.top, 'packages');
    this.bin = path.join(this.top, 'bin');
    this.source = path.join(this.top, 'source');
  }

  /** Waits until no other build, in any process, holds the lock. */
  lock(signal: AbortSignal): Promise<Release> {
    makeIgnoredFolder(path.dirname(this.top));
    mkdirSync(this.top, { recursive: true });
    // Its time tells `pruneBuildFolders` that it is in use.
    ifPossible(() => utimesSync(this.top, new Date(), new Date()));
    return lock(path.join(this.top, LOCK_FILE), signal);
  }
}

/** Where the build folder lies in the repository, neither git nor the index must take its files for the user's. */
export function makeIgnoredFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  writeOnce(path.join(folder, '.gitignore'), '*\n');
}

export function writeOnce(file: string, text: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.size !== Buffer.byteLength(text)) writeFileSync(file, text);
}

/** Turns a failure to write in the build folder into a refusal. Any other error stays as it is. */
export function explainWriteFailure(error: unknown, buildFolder: string): unknown {
  const { code, path: file = buildFolder, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (!syscall || !(isInside(buildFolder, file) || isInside(file, buildFolder))) return error;
  return new QueryError(
    'write-failed',
    `The build folder cannot be written (${code}: ${file}). End any program that runs from it, make room, or choose another with --build-dir.`,
  );
}
