// Reads Pascal values out of the program's memory, as Free Pascal lays them out on a little-endian machine.

import { isUtf8 } from 'node:buffer';
import { cached } from '../../../base/collections.ts';
import { decodeAs, encodingNamed } from '../../../base/encoding/decode.ts';
import { DEFAULT_ENCODING } from '../../../base/encoding/encoding.ts';
import { QueryError } from '../../../base/errors.ts';
import { type Connection, RequestFailed } from '../connection.ts';
import { type DataType, type Datum, hex, isReal, isSigned, nounOf, type Value } from './types.ts';

const PAGE = 4096n;
/** In characters. A longer text can be shown in parts, but not compared. */
const MAX_TEXT = 1 << 20;
const MAX_LENGTH = 1n << 40n;
const UTF8_CODE_PAGE = 65001;

/** A pointer leads nowhere, or to what cannot be of its type. */
export class Unreadable extends QueryError {
  constructor(address: bigint) {
    super('out-of-range', `invalid pointer ${hex(address)}`);
  }
}

/** Undefined where memory cannot be read. */
export function ifReadable<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error) => (error instanceof Unreadable ? undefined : Promise.reject(error)));
}

/** Characters in memory. `length` is undefined for those that end at a zero. */
export interface Characters {
  address: bigint;
  length: number | undefined;
  unit: number;
  codePage?: number;
}

function unsignedOf(bytes: Buffer): bigint {
  return bytes.reduceRight((number, byte) => (number << 8n) | BigInt(byte), 0n);
}

export function bytesOf(number: bigint, size: number): Buffer {
  return Buffer.from(Array.from({ length: size }, (_, at) => Number((number >> BigInt(at * 8)) & 255n)));
}

function extendedOf(bytes: Buffer): number {
  const [fraction, top] = [bytes.readBigUInt64LE(0), bytes.readUInt16LE(8)];
  const exponent = top & 0x7fff;
  const special = BigInt.asUintN(63, fraction) === 0n ? Number.POSITIVE_INFINITY : Number.NaN;
  const magnitude = exponent === 0x7fff ? special : (Number(fraction) / 2 ** 63) * 2 ** (exponent - 16383);
  return top & 0x8000 ? -magnitude : magnitude;
}

/** Undefined for UTF-8, and for the numbers that stand for the system's code page. */
export function encodingOfCodePage(codePage: number): string | undefined {
  return codePage > 2 && codePage < UTF8_CODE_PAGE ? encodingNamed(String(codePage)) : undefined;
}

/** Programs on Unix keep UTF-8 in strings of the default code page. A cut may have split its last character. */
export function decodeText(
  bytes: Buffer,
  { unit, codePage = 0 }: Pick<Characters, 'unit' | 'codePage'>,
  isCut = false,
): string {
  if (unit === 2) return bytes.toString('utf16le');
  const stated = encodingOfCodePage(codePage);
  const ends = (isCut ? [0, 1, 2, 3] : [0]).map((dropped) => bytes.subarray(0, bytes.length - dropped));
  return (stated ? undefined : ends.find(isUtf8)?.toString()) ?? decodeAs(bytes, stated ?? DEFAULT_ENCODING.name);
}

export class Memory {
  pointerSize = 8;
  private readonly pages = new Map<bigint, Promise<Buffer | undefined>>();

  constructor(private readonly connection: Connection) {}

  forget(): void {
    this.pages.clear();
  }

  private async readPage(start: bigint): Promise<Buffer | undefined> {
    try {
      const body = await this.connection.request('readMemory', {
        memoryReference: `0x${start.toString(16)}`,
        count: Number(PAGE),
      });
      return Buffer.from(body?.data ?? '', 'base64');
    } catch (error) {
      if (error instanceof RequestFailed) return undefined;
      throw error;
    }
  }

  /** Throws Unreadable. */
  async bytes(address: bigint, count: number): Promise<Buffer> {
    const pieces: Buffer[] = [];
    for (let at = address, end = address + BigInt(count); at < end; ) {
      const start = at - (at % PAGE);
      const page = start > 0n ? await cached(this.pages, start, () => this.readPage(start)) : undefined;
      if (page?.length !== Number(PAGE)) throw new Unreadable(address);
      pieces.push(page.subarray(Number(at - start), Number(end - start)));
      at = start + PAGE;
    }
    return Buffer.concat(pieces);
  }

  async write(address: bigint, bytes: Buffer): Promise<void> {
    this.forget();
    await this.connection.request('writeMemory', {
      memoryReference: `0x${address.toString(16)}`,
      data: bytes.toString('base64'),
    });
  }

  async unsigned(address: bigint, size = this.pointerSize): Promise<bigint> {
    return unsignedOf(await this.bytes(address, size));
  }

  async signed(address: bigint, size = this.pointerSize): Promise<bigint> {
    return BigInt.asIntN(size * 8, await this.unsigned(address, size));
  }

  /** The word that lies so many pointers from an address. */
  word(address: bigint, position: number): Promise<bigint> {
    return this.unsigned(address + BigInt(position * this.pointerSize));
  }

  /** The ordinal of a value, or the address that it holds. */
  async number(value: Value): Promise<bigint> {
    const { type, address, datum, bits } = value;
    if (typeof datum === 'bigint') return datum;
    if (address === undefined) throw unavailable(value);

    const size = ['pointer', 'method', 'string'].includes(type.kind) ? this.pointerSize : type.size;
    const stored = await this.unsigned(address, bits ? Math.ceil((bits.offset + bits.size) / 8) : size);
    const number = (isSigned(type) ? BigInt.asIntN : BigInt.asUintN)(
      bits?.size ?? size * 8,
      stored >> BigInt(bits?.offset ?? 0),
    );
    return type.kind === 'boolean' ? BigInt(number !== 0n) : number;
  }

  /** The length that stands before the data of a string, or the last index before that of a dynamic array. */
  private async lengthBefore(data: bigint): Promise<number> {
    const length = await this.signed(data - BigInt(this.pointerSize)).catch((error) =>
      Promise.reject(error instanceof Unreadable ? new Unreadable(data) : error),
    );
    if (length < -1n || length > MAX_LENGTH) throw new Unreadable(data);
    return Number(length);
  }

  /** Where the elements of a dynamic array are. */
  async elementsOf(array: Value): Promise<{ address: bigint; length: number }> {
    const address = await this.number(array);
    return { address, length: address === 0n ? 0 : (await this.lengthBefore(address)) + 1 };
  }

  /** Where the characters of a stored text are. */
  async charactersOf(value: Value): Promise<Characters> {
    const { type, address = 0n } = value;
    if (type.kind === 'shortString')
      return { address: address + 1n, length: Number(await this.unsigned(address, 1)), unit: 1 };
    if (type.kind === 'char') return { address, length: 1, unit: type.size };
    if (type.kind === 'array') {
      const unit = type.element.size;
      const length = (await this.untilZero(address, unit, type.length)).length / unit;
      return { address, length, unit };
    }
    const unit = type.kind === 'string' ? type.unit : type.kind === 'pointer' ? (type.target?.size ?? 1) : 1;
    const data = await this.number(value);
    if (data === 0n || type.kind !== 'string') return { address: data, length: data === 0n ? 0 : undefined, unit };
    const length = await this.lengthBefore(data);
    if (length < 0 || (await this.unsigned(data + BigInt(length * unit), unit)) !== 0n) throw new Unreadable(data);
    return { address: data, length, unit, codePage: await this.codePageBefore(data, unit) };
  }

  /** The header has three words up to Free Pascal 3.2, and two later. It starts with the code page and the unit. */
  private async codePageBefore(data: bigint, unit: number): Promise<number> {
    for (const words of [2, 3]) {
      const header = await this.bytes(data - BigInt(words * this.pointerSize), 4);
      if (header.readUInt16LE(2) === unit) return header.readUInt16LE(0);
    }
    return 0;
  }

  private async untilZero(address: bigint, unit: number, most: number): Promise<Buffer> {
    let length = 0;
    while (length < most && (await this.unsigned(address + BigInt(length * unit), unit)) !== 0n) length++;
    return this.bytes(address, length * unit);
  }

  /** At most so many of the characters. */
  raw({ address, length, unit }: Characters, most: number): Promise<Buffer> {
    return length === undefined
      ? this.untilZero(address, unit, most)
      : this.bytes(address, Math.min(length, most) * unit);
  }

  /** All the bytes of a text, as `Length` and `Copy` count them. */
  async encoded(value: Value): Promise<{ bytes: Buffer; unit: number; codePage?: number }> {
    const { type, datum } = value;
    const unit = type.kind === 'string' ? type.unit : type.size;
    if (typeof datum === 'string')
      return { bytes: Buffer.from(datum, unit === 2 ? 'utf16le' : 'utf8'), unit: unit === 2 ? 2 : 1 };
    if (type.kind === 'char') return { bytes: bytesOf(await this.number(value), unit), unit };
    const characters = await this.charactersOf(value);
    const bytes = await this.raw(characters, MAX_TEXT + 1);
    if (bytes.length > MAX_TEXT * characters.unit)
      throw new QueryError('past-limit', `the text has over ${MAX_TEXT} characters; take a part, as in S[1..100]`);
    return { ...characters, bytes };
  }

  async text(value: Value): Promise<string> {
    if (typeof value.datum === 'string') return value.datum;
    const encoded = await this.encoded(value);
    return decodeText(encoded.bytes, encoded);
  }

  async real(value: Value): Promise<number> {
    const { type, address, datum } = value;
    if (typeof datum === 'number') return datum;
    if (type.kind === 'currency') return Number(await this.number(value)) / 10_000;
    if (!isReal(type)) return Number(await this.number(value));
    if (address === undefined) throw unavailable(value);
    const bytes = await this.bytes(address, type.size);
    return type.size === 4 ? bytes.readFloatLE() : type.size === 8 ? bytes.readDoubleLE() : extendedOf(bytes);
  }

  async members(value: Value, type: DataType & { kind: 'set' }): Promise<bigint[]> {
    if (Array.isArray(value.datum)) return value.datum;
    const bits = await this.number(value);
    const positions = Array.from({ length: type.size * 8 }, (_, at) => BigInt(at));
    return positions.filter((at) => (bits >> at) & 1n).map((at) => at + type.low);
  }

  /** What an operator works on. */
  async datumOf(value: Value): Promise<Datum> {
    const { type } = value;
    if (type.kind === 'set') return this.members(value, type);
    if (type.kind === 'string' || type.kind === 'shortString') return this.text(value);
    return isReal(type) ? this.real(value) : this.number(value);
  }
}

function unavailable({ type, apply }: Value): QueryError {
  const why = apply ? 'it needs arguments' : `${nounOf(type)} that the compiler keeps out of memory cannot be read`;
  return new QueryError('wrong-kind', why);
}
