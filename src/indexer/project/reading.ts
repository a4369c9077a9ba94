// Reads the text of project files, and keeps what is parsed from it.

import { remembered } from '../../base/collections.ts';
import { asFallback, DEFAULT_ENCODING } from '../../base/encoding/encoding.ts';
import { unlessRefused } from '../../base/errors.ts';
import type { Disk } from '../source/disk.ts';

/** Throws FileRefused. */
export function readProjectText(disk: Disk, file: string, encoding = DEFAULT_ENCODING): string {
  return disk.readText(file, asFallback(encoding)).text;
}

/** Empty for a file that is missing or cannot be read. */
export function textOrNothing(disk: Disk, file: string | undefined): string {
  return (file && unlessRefused(() => readProjectText(disk, file))) ?? '';
}

/** Any new file in the workspace makes the projects load again, so parses are kept, by file, as long as their Disk. */
export class ParseCache<T> {
  private readonly byDisk = new WeakMap<Disk, Map<string, { version: string; value: T }>>();

  /** `version` is the parsed text, or its hash. */
  get(disk: Disk, file: string, version: string, parse: () => T): T {
    const entries = remembered(this.byDisk, disk, () => new Map());
    if (entries.get(file)?.version !== version) entries.set(file, { version, value: parse() });
    return entries.get(file)?.value as T;
  }
}
