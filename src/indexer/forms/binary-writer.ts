// Writes a binary form from its changed text. What still reads the same keeps its bytes, as one text has several encodings.

import { cached } from '../../base/collections.ts';
import { decodeAs, encodeAs } from '../../base/encoding/decode.ts';
import { FileRefused } from '../../base/errors.ts';
import { isLazarusFile } from '../../base/file-kinds.ts';
import { BinaryInput } from './binary-input.ts';
import { integerOf, type Literal, readLiteral } from './literals.ts';
import { type FormSource, parseFormText } from './read.ts';
import { FLAG, renderBinary, TAG } from './render.ts';
import type { FormObject, FormProperty } from './tree.ts';

const END = Buffer.from([0]);
const MAX_SHORT = 255;
const WORD_TAGS = new Map([
  ['null', 0],
  ['false', 8],
  ['true', 9],
  ['nil', 13],
]);
const SCALAR = { extended: 5, string: 6, longString: 12, single: 15, currency: 16, date: 17, wide: 18, utf8: 20 };
/** The tag of each size of integer. */
const INTEGERS = [
  [2, 1],
  [3, 2],
  [4, 4],
  [19, 8],
] as const;

function tagged(tag: number, ...parts: Buffer[]): Buffer {
  return Buffer.concat([Buffer.from([tag]), ...parts]);
}

function littleEndian(value: bigint, size: number): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt.asUintN(64, value));
  return bytes.subarray(0, size);
}

function integer(value: bigint): Buffer {
  const [tag, size] = INTEGERS.find(([, bytes]) => BigInt.asIntN(8 * bytes, value) === value) ?? INTEGERS[3];
  return tagged(tag, littleEndian(value, size));
}

function counted(tag: number, bytes: Buffer, count = bytes.length): Buffer {
  return tagged(tag, littleEndian(BigInt(count), 4), bytes);
}

/** The 80-bit format has a wider exponent than a double, and stores the leading bit. */
function extended(value: number): Buffer {
  const bits = Buffer.from(Float64Array.of(value).buffer).readBigUInt64LE();
  const exponent = (bits >> 52n) & 0x7ffn;
  const wide = exponent === 0n ? 0n : exponent === 0x7ffn ? 0x7fffn : exponent - 1023n + 16383n;
  const mantissa = exponent === 0n ? 0n : (1n << 63n) | (BigInt.asUintN(52, bits) << 11n);
  return Buffer.concat([littleEndian(mantissa, 8), littleEndian(((bits >> 63n) << 15n) | wide, 2)]);
}

function float(text: string): Buffer {
  const value = Number.parseFloat(text.replace(/inf/i, 'Infinity'));
  const suffix = text.at(-1)?.toLowerCase();
  if (suffix === 's') return tagged(SCALAR.single, Buffer.from(Float32Array.of(value).buffer));
  if (suffix === 'd') return tagged(SCALAR.date, Buffer.from(Float64Array.of(value).buffer));
  if (suffix === 'c') return tagged(SCALAR.currency, littleEndian(BigInt(Math.round(value)), 8));
  return tagged(SCALAR.extended, extended(value));
}

/** Equal for a piece of text wherever it is indented to. */
function keyOf(owner: FormObject, piece: string): string {
  return `${owner.name?.key}\n${piece.replace(/\n */g, '\n')}`;
}

function propertiesIn(properties: readonly FormProperty[]): FormProperty[] {
  return properties.flatMap((one) => [
    one,
    ...(one.value.kind === 'collection' ? propertiesIn(one.value.items.flat()) : []),
  ]);
}

class Writer {
  /** The pieces of the old file, in order. */
  private readonly kept = new Map<string, Buffer[]>();

  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly isLazarus: boolean,
    /** Set for a form of a Delphi that stored its strings in one. */
    private readonly codePage: string | undefined,
  ) {}

  keep(object: FormObject, text: string, pieces: ReadonlyMap<number, Buffer>): void {
    for (const { start, end } of [{ start: object.start, end: object.headEnd }, ...propertiesIn(object.properties)]) {
      const bytes = pieces.get(start);
      if (bytes) cached(this.kept, keyOf(object, text.slice(start, end)), () => []).push(bytes);
    }
    for (const child of object.children) this.keep(child, text, pieces);
  }

  private keptAt(owner: FormObject, start: number, end: number): Buffer | undefined {
    return this.kept.get(keyOf(owner, this.text.slice(start, end)))?.shift();
  }

  object(object: FormObject): Buffer {
    return Buffer.concat([
      this.keptAt(object, object.start, object.headEnd) ?? this.head(object),
      ...object.properties.map((property) => this.property(object, property)),
      END,
      ...object.children.map((child) => this.object(child)),
      END,
    ]);
  }

  private head({ keyword, position, className, name }: FormObject): Buffer {
    const flags = (keyword === 'object' ? 0 : FLAG[keyword]) | (position === undefined ? 0 : FLAG.position);
    const prefix = flags ? tagged(FLAG.mark | flags) : Buffer.alloc(0);
    const place = position === undefined ? [] : [integer(BigInt(position))];
    return Buffer.concat([prefix, ...place, this.short(className.text), this.short(name?.text ?? '')]);
  }

  private property(owner: FormObject, { path, value, start, valueStart, end }: FormProperty): Buffer {
    const kept = this.keptAt(owner, start, end);
    if (kept) return kept;
    const items = value.kind === 'collection' ? value.items : [];
    const written = items.map((item) => item.map((one) => this.property(owner, one)));
    const name = this.short(path.map(({ text }) => text).join('.'));
    return Buffer.concat([name, this.value(readLiteral(this.text.slice(valueStart, end)), written)]);
  }

  private short(text: string): Buffer {
    const bytes = Buffer.from(text);
    if (bytes.length > MAX_SHORT)
      throw new FileRefused('past-limit', `cannot hold a name of over ${MAX_SHORT} bytes`, this.file);
    return tagged(bytes.length, bytes);
  }

  /** Lazarus stores UTF-8 as it is. Delphi reads plain strings in a code page, so it takes the shorter Unicode form. */
  private string(text: string): Buffer {
    const { codePage = '' } = this;
    const isAnsi = codePage !== '' && decodeAs(encodeAs(text, codePage), codePage) === text;
    const bytes = isAnsi ? encodeAs(text, codePage) : Buffer.from(text);
    if (isAnsi || this.isLazarus || bytes.length === text.length)
      return bytes.length <= MAX_SHORT
        ? tagged(SCALAR.string, tagged(bytes.length, bytes))
        : counted(SCALAR.longString, bytes);
    if (bytes.length < 2 * text.length) return counted(SCALAR.utf8, bytes);
    return counted(SCALAR.wide, Buffer.from(text, 'utf16le'), text.length);
  }

  /** `items` are the properties of a collection's items, where they are encoded already. */
  private value(literal: Literal, items: readonly Buffer[][] = []): Buffer {
    switch (literal.kind) {
      case 'integer':
        return integer(integerOf(literal.text));
      case 'float':
        return float(literal.text);
      case 'string':
        return this.string(literal.text);
      case 'data':
        return counted(TAG.binary, Buffer.from(literal.text, 'hex'));
      case 'set':
        return tagged(TAG.set, ...literal.members.map((member) => this.short(member)), END);
      case 'list':
        return tagged(TAG.list, Buffer.concat(literal.values.map((value) => this.value(value))), END);
      case 'collection': {
        const encoded = literal.items.flatMap(({ position, properties }, i) => [
          ...(position === undefined ? [] : [integer(BigInt(position))]),
          tagged(TAG.list),
          ...(items[i] ?? properties.flatMap(({ path, value }) => [this.short(path), this.value(value)])),
          END,
        ]);
        return tagged(TAG.collection, Buffer.concat(encoded), END);
      }
      default: {
        const tag = WORD_TAGS.get(literal.text.toLowerCase());
        return tag === undefined ? tagged(TAG.identifier, this.short(literal.text)) : tagged(tag);
      }
    }
  }
}

/** The file's bytes, with the root that this text gives. Throws FileRefused. */
export function withBinaryText({ file, bytes, encoding }: FormSource, text: string): Buffer {
  const isLazarus = isLazarusFile(file);
  const input = new BinaryInput(file, bytes, encoding);
  const rootAt = input.at;
  const old = renderBinary(input, isLazarus);
  const writer = new Writer(file, text, isLazarus, input.usesCodePage ? encoding.name : undefined);
  writer.keep(parseFormText(file, old.text), old.text, old.pieces);
  const root = writer.object(parseFormText(file, text));
  const written = Buffer.concat([bytes.subarray(0, rootAt), root, bytes.subarray(input.at)]);
  const sizeAt = input.header?.sizeAt;
  if (sizeAt !== undefined)
    written.writeUInt32LE((bytes.readUInt32LE(sizeAt) + written.length - bytes.length) >>> 0, sizeAt);
  return written;
}
