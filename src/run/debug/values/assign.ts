// Gives a variable of a stopped program a new value.

import { isUtf8 } from 'node:buffer';
import { encodeAs } from '../../../base/encoding/decode.ts';
import { DEFAULT_ENCODING } from '../../../base/encoding/encoding.ts';
import { QueryError } from '../../../base/errors.ts';
import { dateOf } from './dates.ts';
import { operandOf } from './evaluate.ts';
import { bytesOf, encodingOfCodePage, ifReadable } from './memory.ts';
import { ordinalOf } from './operators.ts';
import type { Scope } from './scope.ts';
import { boundsOf, type DataType, isOrdinal, isReal, isText, nounOf, type Value } from './types.ts';

function extendedBytes(number: number): Buffer {
  const bits = new BigUint64Array(new Float64Array([number]).buffer)[0] as bigint;
  const exponent = (bits >> 52n) & 0x7ffn;
  if (exponent === 0n) return Buffer.alloc(10);
  const fraction = (BigInt.asUintN(52, bits) | (1n << 52n)) << 11n;
  return bytesOf(fraction | ((exponent - 1023n + 16383n) << 64n) | ((bits >> 63n) << 79n), 10);
}

function realBytes(type: DataType, number: number): Buffer {
  if (!Number.isFinite(number) || (type.kind === 'currency' && Math.abs(number) > 9e14))
    throw new QueryError('out-of-range', `${number} is out of range`);
  if (type.kind === 'currency') return bytesOf(BigInt(Math.round(number * 10_000)), 8);
  if (type.size > 8) return extendedBytes(number);
  return Buffer.from((type.size === 4 ? new Float32Array([number]) : new Float64Array([number])).buffer);
}

function checkRange(ordinal: bigint, [low, high]: readonly [bigint, bigint]): void {
  if (ordinal < low || ordinal > high)
    throw new QueryError('out-of-range', `${ordinal} is out of its range, ${low}..${high}`);
}

/** Undefined if the value does not fit the type. */
async function bytesFor(type: DataType, value: Value, scope: Scope): Promise<Buffer | undefined> {
  const operand = await operandOf(scope, value, type.kind === 'shortString');
  const { datum } = operand;
  const from = operand.type;
  if (type.kind === 'shortString' && typeof datum === 'string') {
    const bytes = Buffer.from(datum);
    if (bytes.length >= type.size)
      throw new QueryError('out-of-range', `it holds at most ${Math.max(0, type.size - 1)} characters`);
    return Buffer.concat([Buffer.from([bytes.length]), bytes]);
  }
  if (type.kind === 'set' && Array.isArray(datum)) {
    for (const member of datum) checkRange(member, [type.low, type.low + BigInt(type.size * 8 - 1)]);
    return bytesOf(
      datum.reduce((bits, member) => bits | (1n << (member - type.low)), 0n),
      type.size,
    );
  }
  if (isReal(type)) {
    const number =
      typeof datum === 'string' && type.kind === 'date'
        ? dateOf(datum)
        : isReal(from) || from.kind === 'integer'
          ? Number(datum)
          : undefined;
    return number === undefined ? undefined : realBytes(type, number);
  }
  const ordinal =
    isOrdinal(type) && (from.kind === type.kind || (type.kind === 'char' && isText(from)))
      ? ordinalOf(operand)
      : undefined;
  if (ordinal !== undefined) checkRange(ordinal, boundsOf(type) ?? [ordinal, ordinal]);
  const isPlainReference =
    ['class', 'pointer', 'classReference', 'routine'].includes(type.kind) &&
    (from.kind === type.kind || from.kind === 'pointer');
  const number = isPlainReference ? (datum as bigint) : ordinal;
  return number === undefined ? undefined : bytesOf(number, type.size);
}

/** The old text is not freed: another variable may share it without a count, as a `const` parameter does. */
async function assignString(
  target: Value & { address: bigint },
  unit: number,
  text: string,
  { program }: Scope,
): Promise<void> {
  const { memory, information } = program;
  const old = await ifReadable(memory.encoded(target));
  const codePage = old?.codePage ?? 0;
  const narrow = encodingOfCodePage(codePage) ?? (old && !isUtf8(old.bytes) ? DEFAULT_ENCODING.name : 'utf-8');
  const bytes = unit === 2 ? Buffer.from(text, 'utf16le') : encodeAs(text, narrow);
  const before = await memory.bytes(target.address, memory.pointerSize);
  await memory.write(target.address, Buffer.alloc(memory.pointerSize));
  if (bytes.length === 0) return;
  await information.allocateString(target.address, bytes.length / unit, unit, codePage).catch(async (error) => {
    await memory.write(target.address, before);
    throw error;
  });
  memory.forget();
  await memory.write(await memory.word(target.address, 0), bytes);
}

/** Throws QueryError. */
export async function assign(target: Value, value: Value, scope: Scope): Promise<void> {
  const { memory } = scope.program;
  const { type, address, bits } = target;
  if (address === undefined) throw new QueryError('wrong-kind', 'it is no variable in memory');
  if (type.kind === 'string' && isText(value.type))
    return assignString({ ...target, address }, type.unit, await memory.text(value), scope);
  if (['record', 'array', 'dynamicArray', 'interface', 'variant', 'opaque'].includes(type.kind))
    throw new QueryError('wrong-kind', `${nounOf(type)} cannot be set as a whole`);
  const bytes = await bytesFor(type, value, scope);
  if (!bytes) throw new QueryError('wrong-kind', `it is ${nounOf(type)}, and the value is ${nounOf(value.type)}`);
  if (!bits) return memory.write(address, bytes);
  const size = Math.ceil((bits.offset + bits.size) / 8);
  const mask = ((1n << BigInt(bits.size)) - 1n) << BigInt(bits.offset);
  const ordinal = ordinalOf(await operandOf(scope, value)) ?? 0n;
  return memory.write(
    address,
    bytesOf(((await memory.unsigned(address, size)) & ~mask) | ((ordinal << BigInt(bits.offset)) & mask), size),
  );
}
