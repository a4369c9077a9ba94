// How a unit's occurrences are packed into numbers for the store, and read back.

import { CERTAINTIES, type Certainty, type Recorder, ROLES, type Role, WAYS, type Way } from '../bind/recorder.ts';
import { type DeclaredSymbol, qualifiedName } from '../bind/symbols.ts';
import { lateParametersOf } from '../bind/templates.ts';
import type { PositionMap } from '../preprocess/position-map.ts';
import type { PackedBinding } from './records.ts';

enum Field {
  File,
  Line,
  Column,
  Flags,
  Container,
  Receiver,
  Cause,
  Count,
}

// Flags, from the lowest bit: implicit (1), certainty (2), role (4), way (4), then the length.
const CERTAINTY_SHIFT = 1;
const ROLE_SHIFT = 3;
const WAY_SHIFT = 7;
const LENGTH_SHIFT = 11;
const NONE = -1;

export function packBinding(recorder: Recorder, positions: PositionMap): PackedBinding {
  const { occurrences, findings, tally, typeArguments } = recorder;
  const strings: string[] = [];
  const indexes = new Map<string | DeclaredSymbol, number>();
  const indexOf = (value: string | DeclaredSymbol | undefined): number => {
    if (value === undefined) return NONE;
    let index = indexes.get(value);
    if (index === undefined) {
      index = strings.length;
      indexes.set(value, index);
      // A container takes two strings: its id and its name.
      strings.push(...(typeof value === 'string' ? [value] : [value.id, qualifiedName(value)]));
    }
    return index;
  };
  const byTarget = new Map<string, number[]>();
  for (const { target, at, length, role, doubt, container, receiver, way, implicit } of occurrences) {
    const { file, line, column } = positions.locate(at);
    const flags =
      Number(implicit) |
      (CERTAINTIES.indexOf(doubt?.certainty ?? 'exact') << CERTAINTY_SHIFT) |
      (ROLES.indexOf(role) << ROLE_SHIFT) |
      ((way ? WAYS.indexOf(way) + 1 : 0) << WAY_SHIFT) |
      (length << LENGTH_SHIFT);
    let numbers = byTarget.get(target);
    if (!numbers) {
      numbers = [];
      byTarget.set(target, numbers);
    }
    numbers.push(file, line, column, flags, indexOf(container), indexOf(receiver), indexOf(doubt?.cause));
  }
  const all = new Int32Array(occurrences.length * Field.Count);
  const packed = new Map<string, Int32Array>();
  let offset = 0;
  for (const [target, numbers] of byTarget) {
    all.set(numbers, offset);
    packed.set(target, all.subarray(offset, offset + numbers.length));
    offset += numbers.length;
  }
  return {
    ...tally,
    impliedNames: [...recorder.impliedNames],
    lateParameters: lateParametersOf(recorder),
    typeArguments: [...typeArguments.values()],
    strings,
    occurrences: packed,
    findings: findings.map(({ at, rule, message, container }) => ({
      ...positions.locate(at),
      rule,
      message,
      container: container && qualifiedName(container),
    })),
  };
}

/** What a stored occurrence is read against. */
export interface UseSource<Unit> {
  unit: Unit;
  files: readonly string[];
  /** Costly, so it is called only for the uses whose containers or causes are wanted. */
  string(index: number): string;
}

/** One occurrence of a symbol, as one instance of a unit binds it. */
export class StoredUse<Unit> {
  /** A symbol's id, or an `unboundId`. */
  readonly target: string;
  readonly unit: Unit;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** Of the name as written, less a leading `&`; 0 for most implicit uses. */
  readonly length: number;
  readonly role: Role;
  readonly certainty: Certainty;
  readonly way: Way | undefined;
  readonly implicit: boolean;
  readonly #source: UseSource<Unit>;
  readonly #numbers: Int32Array;
  readonly #start: number;

  constructor(target: string, source: UseSource<Unit>, numbers: Int32Array, start: number) {
    const flags = numbers[start + Field.Flags] as number;
    this.target = target;
    this.unit = source.unit;
    this.file = source.files[numbers[start + Field.File] as number] as string;
    this.line = numbers[start + Field.Line] as number;
    this.column = numbers[start + Field.Column] as number;
    this.length = flags >>> LENGTH_SHIFT;
    this.role = ROLES[(flags >> ROLE_SHIFT) & 15] as Role;
    this.certainty = CERTAINTIES[(flags >> CERTAINTY_SHIFT) & 3] as Certainty;
    this.way = WAYS[((flags >> WAY_SHIFT) & 15) - 1];
    this.implicit = (flags & 1) === 1;
    this.#source = source;
    this.#numbers = numbers;
    this.#start = start;
  }

  #string(field: Field, step = 0): string | undefined {
    const index = this.#numbers[this.#start + field] as number;
    return index === NONE ? undefined : this.#source.string(index + step);
  }

  /** The routine, property or type that it stands in; none in a uses clause or a main block. */
  get containerId(): string | undefined {
    return this.#string(Field.Container);
  }

  get containerName(): string | undefined {
    return this.#string(Field.Container, 1);
  }

  /** The id of the static type that a member was reached through. */
  get receiverId(): string | undefined {
    return this.#string(Field.Receiver);
  }

  /** Why it is not exact. */
  get cause(): string | undefined {
    return this.#string(Field.Cause);
  }
}

export function unpackUses<Unit>(
  target: string,
  numbers: Int32Array,
  source: UseSource<Unit>,
  into: StoredUse<Unit>[],
): void {
  for (let start = 0; start < numbers.length; start += Field.Count)
    into.push(new StoredUse(target, source, numbers, start));
}
