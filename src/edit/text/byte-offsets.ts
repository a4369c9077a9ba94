// Maps offsets in a decoded text to offsets in its bytes, even where encoding it again would give other bytes.
import { decodeAs } from '../../base/encoding/decode.ts';

const REPLACEMENT = '\ufffd';
const BYTE_COUNTS = [1, 2, 3, 4];

/** The bytes and the UTF-16 units of the character at these offsets. */
function characterAt(bytes: Buffer, byte: number, text: string, at: number, encoding: string): [number, number] {
  const read = (count: number): string => decodeAs(bytes.subarray(byte, byte + count), encoding);
  // One replacement character may stand for several bytes, such as a sequence that was cut short.
  if (text[at] === REPLACEMENT) return [BYTE_COUNTS.findLast((count) => read(count) === REPLACEMENT) ?? 1, 1];
  for (const count of BYTE_COUNTS) {
    const character = read(count);
    if (character !== '' && text.startsWith(character, at)) return [count, character.length];
  }
  return [1, 1];
}

/** `bytes` are without their BOM. Offsets must not decrease between calls. */
export function byteOffsetFinder(bytes: Buffer, text: string, encoding: string): (offset: number) => number {
  if (encoding.startsWith('utf-16')) return (offset) => offset * 2;
  const keepsAscii = !encoding.startsWith('utf-32');
  let byte = 0;
  let at = 0;
  return (offset) => {
    while (at < offset) {
      const code = text.charCodeAt(at);
      const isPlain = keepsAscii && code < 128 && bytes[byte] === code;
      const [byteCount, length] = isPlain ? [1, 1] : characterAt(bytes, byte, text, at, encoding);
      byte += byteCount;
      at += length;
    }
    return byte;
  };
}
