// One chunk of a file, with the SHA-256 of the whole. Nothing is kept for the client between chunks.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { QueryError } from '../../base/errors.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { Recent } from '../../base/recent.ts';
import { codeOf } from '../../edit/write/files.ts';

export interface Chunk {
  action: 'download';
  file: string;
  size: number;
  sha256: string;
  offset: number;
  bytes: Buffer;
}

interface Request {
  offset?: number | undefined;
  length?: number | undefined;
  /** What an earlier chunk gave. */
  sha256?: string | undefined;
}

/** As base64, it fits the usual cap on an answer. */
const CHUNK_BYTES = 16 * 1024;
const MAX_MEGABYTES = 1024;
/** A file that changed this recently may change again without new time stamps. */
const RACY_MS = 2000;

/** By the file's stamp, so that a file is hashed once and not for each chunk. */
const digests = new Recent<string>(32);

async function stampOf(handle: FileHandle): Promise<{ stamp: string; size: number; isRacy: boolean }> {
  const { dev, ino, size, mtimeNs, ctimeNs, ctimeMs } = await handle.stat({ bigint: true });
  const isRacy = Math.abs(Date.now() - Number(ctimeMs)) < RACY_MS;
  return { stamp: [dev, ino, size, mtimeNs, ctimeNs].join(), size: Number(size), isRacy };
}

async function digestOf(handle: FileHandle, signal: AbortSignal | undefined): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of handle.createReadStream({ start: 0, autoClose: false, signal })) hash.update(piece);
  return hash.digest('hex');
}

/** `shown` is the client's name for the file. Throws QueryError. */
export async function readChunk(file: string, shown: string, request: Request, signal?: AbortSignal): Promise<Chunk> {
  const { offset = 0, length = CHUNK_BYTES, sha256: expected } = request;
  // Opening a pipe would wait for ever.
  const stats = ifPossible(() => statSync(file));
  if (!stats)
    throw new QueryError('not-found', `There is no file ${shown}. Pass a path from the root, as list gives it.`);
  if (!stats.isFile()) throw new QueryError('wrong-kind', `${shown} is no plain file. For a folder, use list.`);
  if (stats.size > MAX_MEGABYTES * 1024 * 1024)
    throw new QueryError('past-limit', `${shown} is larger than ${MAX_MEGABYTES} MB, the limit for a download.`);
  const handle = await open(file).catch((error) => {
    throw new QueryError('unreadable-file', `${shown} cannot be read (${codeOf(error)}).`);
  });
  try {
    const { stamp, size, isRacy } = await stampOf(handle);
    const sha256 = digests.peek(`${stamp} ${file}`) ?? (await digestOf(handle, signal));
    const bytes = Buffer.alloc(Math.max(0, Math.min(length, size - offset)));
    const { bytesRead } = await handle.read(bytes, 0, bytes.length, offset);
    if (bytesRead < bytes.length || (await stampOf(handle)).stamp !== stamp || (expected && expected !== sha256))
      throw new QueryError(
        'changed-since-read',
        `${shown} has changed. Download it again from offset 0, without sha256.`,
      );
    if (offset > size) throw new QueryError('out-of-range', `${shown} has only ${size} bytes.`);
    if (!isRacy) digests.get(`${stamp} ${file}`, () => sha256);
    return { action: 'download', file, size, sha256, offset, bytes };
  } finally {
    await handle.close();
  }
}
