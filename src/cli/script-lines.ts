// Decodes a script as editors and shells save them: UTF-8, ANSI, or UTF-16 with a BOM.

import { decode, NOT_TEXT } from '../base/encoding/decode.ts';
import { DEFAULT_ENCODING } from '../base/encoding/encoding.ts';
import { splitLines } from '../base/lines.ts';

/** Throws for a script that starts with a NUL among its first two bytes. */
function wideDecoderFor([first, second]: Buffer): InstanceType<typeof TextDecoder> | undefined {
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le');
  if (first === 0xfe && second === 0xff) return new TextDecoder('utf-16be');
  if (first === 0 || second === 0) throw new Error(`it ${NOT_TEXT}`);
  return undefined;
}

/** Gives each line as soon as it has ended, so that a program can wait for one answer before it asks again. */
export async function* decodeLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let head: Buffer | undefined = Buffer.alloc(0);
  let wide: ReturnType<typeof wideDecoderFor>;
  let rest = '';
  const finished = (line: string): string => (wide ? line : decode(Buffer.from(line, 'latin1'), DEFAULT_ENCODING).text);
  for await (let chunk of chunks) {
    if (head) {
      head = chunk = Buffer.concat([head, chunk]);
      if (chunk.length < 2) continue;
      wide = wideDecoderFor(chunk);
      head = undefined;
    }
    const lines = splitLines(rest + (wide?.decode(chunk, { stream: true }) ?? chunk.toString('latin1')));
    rest = lines.pop() ?? '';
    for (const line of lines) yield finished(line);
  }
  yield finished(head?.toString('latin1') ?? rest);
}
