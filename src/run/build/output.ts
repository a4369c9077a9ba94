// What a user's program has printed, as text.
import { isUtf8 } from 'node:buffer';
import { decodeAs } from '../../base/encoding/decode.ts';
import { DEFAULT_ENCODING } from '../../base/encoding/encoding.ts';
import type { Excerpt } from '../../base/head-and-tail.ts';

export type Output = Excerpt<string>;

/** One program may print both UTF-8 and ANSI strings, so each run of bytes beyond ASCII is judged by itself. */
export function decodeOutput(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(/[\x80-\xff]+/g, (text) => {
    const run = Buffer.from(text, 'latin1');
    return isUtf8(run) ? run.toString() : decodeAs(run, DEFAULT_ENCODING.name);
  });
}

/** A character that the cut may have split is dropped. */
export function outputOf({ head, cutBytes, tail }: Excerpt<Buffer>): Output {
  const without = (part: Buffer, piece: RegExp): string =>
    decodeOutput(cutBytes > 0 ? Buffer.from(part.toString('latin1').replace(piece, ''), 'latin1') : part);
  return { head: without(head, /[\xc2-\xf4][\x80-\xbf]{0,2}$/), cutBytes, tail: without(tail, /^[\x80-\xbf]{1,3}/) };
}
