// Uploads that are under way. Each is known by its file, size and SHA-256, so it needs no session. They are held in
// memory, where one that is abandoned leaves nothing behind.
import { QueryError } from '../../base/errors.ts';
import { refused } from '../../edit/change.ts';
import { digestOf } from '../../edit/write/journal.ts';

export interface Part {
  /** Absolute. */
  file: string;
  /** Of the whole file, as is `sha256`. */
  size: number;
  sha256: string;
  offset: number;
  bytes: Buffer;
}

interface Upload {
  content: Buffer;
  received: number;
  expiry?: NodeJS.Timeout;
}

const MAX_UPLOADS = 8;
const IDLE_MINUTES = 15;

/** Least recently used first. */
const uploads = new Map<string, Upload>();

function keyOf({ file, size, sha256 }: Part): string {
  return `${sha256} ${size} ${file}`;
}

function drop(key: string): void {
  clearTimeout(uploads.get(key)?.expiry);
  uploads.delete(key);
}

/** Throws QueryError for anything but standard or URL-safe base64, of which Node would skip the rest in silence. */
export function bytesOfBase64(written: string): Buffer {
  const compact = written.replace(/\s/g, '').replace(/={1,2}$/, '');
  if (/[^\w+/-]/.test(compact) || compact.length % 4 === 1)
    throw new QueryError('bad-argument', 'content is not base64. Encode each chunk on its own.');
  return Buffer.from(compact, 'base64');
}

/** Throws QueryError. */
export function checkWhole(content: Buffer, sha256: string): void {
  const actual = digestOf(content);
  if (actual === sha256) return;
  throw refused(
    'malformed-file',
    `The ${content.length} bytes that came have the SHA-256 ${actual}, not the one given. Start again at offset 0; ` +
      'a file in several chunks needs size in each.',
  );
}

/** Gives the whole content once it has come, and else how much has. A chunk may be sent again. Throws QueryError. */
export function receive(part: Part): Buffer | number {
  const { size, offset, bytes, sha256 } = part;
  const key = keyOf(part);
  const upload = uploads.get(key) ?? { content: Buffer.alloc(offset > 0 ? 0 : size), received: 0 };
  if (offset > upload.received)
    throw refused(
      'out-of-range',
      uploads.has(key)
        ? `The upload has ${upload.received} bytes. Go on with that offset.`
        : `No upload of this file, size and sha256 is under way; one ends after ${IDLE_MINUTES} idle minutes. Start at offset 0.`,
    );
  drop(key);
  bytes.copy(upload.content, offset);
  upload.received = Math.max(upload.received, offset + bytes.length);
  if (upload.received === size) {
    checkWhole(upload.content, sha256);
    return upload.content;
  }
  upload.expiry = setTimeout(drop, IDLE_MINUTES * 60_000, key).unref();
  uploads.set(key, upload);
  for (const oldest of [...uploads.keys()].slice(0, -MAX_UPLOADS)) drop(oldest);
  return upload.received;
}
