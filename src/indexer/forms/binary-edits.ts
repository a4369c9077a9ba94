// Turns new names in a binary form into edits of its bytes, with the lengths and the resource header kept right.
import { FileRefused } from '../../base/errors.ts';
import { BinaryInput } from './binary-input.ts';
import { type FormSource, readForm } from './read.ts';
import type { NameBytes } from './tree.ts';

export interface NameReplacement {
  /** The `bytes` of a name in the tree. */
  bytes: NameBytes;
  newText: string;
}

export interface ByteEdit {
  start: number;
  end: number;
  newBytes: Buffer;
}

const MAX_STRING_BYTES = 255;

/** In order, and without overlap. Throws FileRefused if a name would grow too long for the format. */
export function binaryFormEdits(source: FormSource, replacements: readonly NameReplacement[]): ByteEdit[] {
  const { file, bytes, encoding } = source;
  const { header } = new BinaryInput(file, bytes, encoding);
  const rootClassAt = readForm(source).root.className.bytes?.start;
  const edits: ByteEdit[] = [];
  const growthByString = new Map<number, number>();
  for (const { bytes: range, newText } of new Map(replacements.map((one) => [one.bytes.start, one])).values()) {
    const { start, end, lengthAt } = range;
    const newBytes = Buffer.from(newText);
    edits.push({ start, end, newBytes });
    growthByString.set(lengthAt, (growthByString.get(lengthAt) ?? 0) + newBytes.length - (end - start));
    // The loader finds the resource by the name of the class.
    if (start === rootClassAt && header && header.nameEnd > header.nameStart) {
      edits.push({ start: header.nameStart, end: header.nameEnd, newBytes: Buffer.from(newText.toUpperCase()) });
    }
  }
  let total = 0;
  for (const [at, growth] of growthByString) {
    const length = bytes.readUInt8(at) + growth;
    if (length > MAX_STRING_BYTES)
      throw new FileRefused('past-limit', `cannot hold a name of over ${MAX_STRING_BYTES} bytes`, file);
    if (growth !== 0) edits.push({ start: at, end: at + 1, newBytes: Buffer.from([length]) });
    total += growth;
  }
  if (header && total !== 0) {
    const newBytes = Buffer.alloc(4);
    newBytes.writeUInt32LE((bytes.readUInt32LE(header.sizeAt) + total) >>> 0);
    edits.push({ start: header.sizeAt, end: header.sizeAt + newBytes.length, newBytes });
  }
  return edits.sort((first, second) => first.start - second.start);
}
