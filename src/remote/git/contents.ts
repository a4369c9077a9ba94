// The bytes of files in commits and in the working tree, as text in the encoding that `read` would take.
import fs from 'node:fs';
import { looksBinary } from '../../base/encoding/decode.ts';
import { unlessRefused } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { linesOf } from '../../edit/diff.ts';
import type { TreeEntry } from '../../query/git/repository.ts';
import { entryAt, type Scope } from './scope.ts';
import { SUBMODULE } from './status.ts';

/** Why there is no text to show. */
export type Opaque = 'binary' | 'too-large' | 'submodule' | 'absent';

export const MAX_TEXT_MEGABYTES = 16;
const MAX_BYTES = MAX_TEXT_MEGABYTES * 1024 * 1024;

/** For a link, where it leads, as git stores it. */
function onDisk(file: string): Buffer | Opaque {
  const stats = entryAt(file);
  if (stats?.isSymbolicLink()) return fs.readlinkSync(file, 'buffer');
  if (!stats?.isFile()) return 'absent';
  return stats.size > MAX_BYTES ? 'too-large' : (ifPossible(() => fs.readFileSync(file)) ?? 'absent');
}

/** Asks git once for all the entries, and gives the content of each. */
export async function contentsOf({ git }: Scope, entries: readonly TreeEntry[]) {
  const hashes = entries.flatMap(({ blob, mode }) => (mode === SUBMODULE ? [] : (blob ?? [])));
  const input = hashes.map((hash) => `${hash}\n`).join('');
  const sizes = input && (await git.bytes(['cat-file', '--batch-check'], { input })).toString();
  const large = [...sizes.matchAll(/^(\w+) blob (\d+)$/gm)].filter((match) => Number(match[2]) > MAX_BYTES);
  const tooLarge = new Set(large.map(([, hash]) => hash));
  const blobs = input ? await git.blobs(hashes.filter((hash) => !tooLarge.has(hash))) : undefined;
  return ({ name, blob, mode }: TreeEntry): Buffer | Opaque => {
    if (mode === SUBMODULE) return 'submodule';
    if (blob === undefined) return onDisk(git.fileOf(name));
    return tooLarge.has(blob) ? 'too-large' : (blobs?.get(blob) ?? 'absent');
  };
}

/** The lines with their ends. A binary form comes as text. */
export function textOf({ git, index }: Scope, name: string, content: Buffer | Opaque): string[] | Opaque {
  if (typeof content === 'string') return content;
  if (!isFormFile(name) && looksBinary(content)) return 'binary';
  return unlessRefused(() => linesOf(index, git.fileOf(name), content)) ?? 'binary';
}
