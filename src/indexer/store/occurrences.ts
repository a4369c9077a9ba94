// How a unit's occurrences are packed into numbers for the store, and read back.

import { cached } from '../../base/collections.ts';
import type { Cause } from '../../base/messages/causes.ts';
import {
  CERTAINTIES,
  type Certainty,
  type Occurrence,
  type Recorder,
  ROLES,
  type Role,
  WAYS,
  type Way,
} from '../bind/recorder.ts';
import { type DeclaredSymbol, qualifiedName } from '../bind/symbols/symbols.ts';
import { lateParametersOf } from '../bind/types/templates.ts';
import type { PositionMap } from '../preprocess/position-map.ts';
import { type Chain, Field, packBuckets } from './buckets.ts';
import type { PackedBinding, StoredFinding, StoredOccurrences } from './records.ts';

// Flags, from the lowest bit: implicit (1), certainty (2), role (4), way (4).
const CERTAINTY_SHIFT = 1;
const ROLE_SHIFT = 3;
const WAY_SHIFT = 7;
/** Strings are numbered from 1. */
const NONE = 0;

/** The occurrences of one declaration, to be packed again wherever it has moved. */
export interface KeptOccurrences {
  /** Numbered from 1. A container takes two: its id and its name. */
  strings: string[];
  /** For each: its offset in the declaration, flags, length, and the strings of its target, container, receiver and cause. */
  numbers: Int32Array;
}

const KEPT_FIELDS = 7;

export function keepOccurrences(occurrences: readonly Occurrence[], start: number): KeptOccurrences {
  const strings: string[] = [];
  const indexes = new Map<unknown, number>([[undefined, NONE]]);
  const indexOf = <T>(value: T | undefined, words: (one: T) => string[]): number =>
    cached(indexes, value, () => {
      const index = strings.length + 1;
      strings.push(...words(value as T));
      return index;
    });
  const numbers = new Int32Array(occurrences.length * KEPT_FIELDS);
  for (const [i, occurrence] of occurrences.entries()) {
    const { at, length, target, container, receiver, doubt } = occurrence;
    const fields = [
      at - start,
      flagsOf(occurrence),
      length,
      indexOf(target, (id) => [id]),
      indexOf(container, (symbol) => [symbol.id, qualifiedName(symbol)]),
      indexOf(receiver, (id) => [id]),
      indexOf(doubt?.cause, (cause) => [JSON.stringify(cause)]),
    ];
    numbers.set(fields, i * KEPT_FIELDS);
  }
  // An id may be made of slices of the unit's text.
  return { strings: structuredClone(strings), numbers };
}

export class BindingPacker {
  private readonly strings: string[] = [];
  private readonly indexes = new Map<string | DeclaredSymbol, number>();
  private readonly causes = new Map<Cause, number>();
  private readonly lateParameters = new Set<string>();
  /** Where the first and the last occurrence of each target start. */
  private readonly chains = new Map<string, Chain>();
  /** The fields of each occurrence, and then where the next one of its target starts. */
  private numbers = new Int32Array(8192);
  private length = 0;

  constructor(private readonly positions: PositionMap) {}

  add(occurrences: readonly Occurrence[]): void {
    const numbers = this.withRoomFor(occurrences.length * (Field.Count + 1));
    for (const occurrence of occurrences) {
      const at = this.append(occurrence.target, occurrence.at);
      numbers[at + Field.Flags] = flagsOf(occurrence);
      numbers[at + Field.Length] = occurrence.length;
      numbers[at + Field.Container] = this.indexOf(occurrence.container);
      numbers[at + Field.Receiver] = this.indexOf(occurrence.receiver);
      numbers[at + Field.Cause] = occurrence.doubt ? this.indexOfCause(occurrence.doubt.cause) : NONE;
    }
    for (const id of lateParametersOf(occurrences)) this.lateParameters.add(id);
  }

  /** `start` is where their declaration now starts. */
  addKept({ strings, numbers: kept }: KeptOccurrences, start: number): void {
    const numbers = this.withRoomFor((kept.length / KEPT_FIELDS) * (Field.Count + 1));
    const containers = new Map<number, number>([[NONE, NONE]]);
    for (let i = 0; i < kept.length; i += KEPT_FIELDS) {
      const field = (n: number): number => kept[i + n] as number;
      const at = this.append(strings[field(3) - 1] as string, start + field(0));
      numbers[at + Field.Flags] = field(1);
      numbers[at + Field.Length] = field(2);
      const addContainer = (): number => this.strings.push(...strings.slice(field(4) - 1, field(4) + 1)) - 1;
      numbers[at + Field.Container] = cached(containers, field(4), addContainer);
      numbers[at + Field.Receiver] = field(5) && this.indexOf(strings[field(5) - 1]);
      numbers[at + Field.Cause] = field(6) && this.indexOf(strings[field(6) - 1]);
    }
  }

  /** Starts an occurrence, for which there must be room, and gives where its fields are. */
  private append(target: string, offset: number): number {
    const { numbers, chains, length: at } = this;
    const { file, line, column } = this.positions.locate(offset);
    const chain = chains.get(target);
    if (chain) {
      numbers[chain.last + Field.Count] = at;
      chain.last = at;
    } else chains.set(target, { id: target, first: at, last: at });
    numbers[at + Field.File] = file;
    numbers[at + Field.Line] = line;
    numbers[at + Field.Column] = column;
    this.length += Field.Count + 1;
    return at;
  }

  private withRoomFor(count: number): Int32Array {
    if (this.length + count > this.numbers.length) {
      const grown = new Int32Array(2 * (this.length + count));
      grown.set(this.numbers);
      this.numbers = grown;
    }
    return this.numbers;
  }

  private indexOf(value: string | DeclaredSymbol | undefined): number {
    if (value === undefined) return NONE;
    let index = this.indexes.get(value);
    if (index === undefined) {
      index = this.strings.length + 1;
      this.indexes.set(value, index);
      // A container takes two strings: its id and its name.
      if (typeof value === 'string') this.strings.push(value);
      else this.strings.push(value.id, qualifiedName(value));
    }
    return index;
  }

  /** Many occurrences share one cause object, so look it up by identity before serializing it. */
  private indexOfCause(cause: Cause): number {
    const index = this.causes.get(cause) ?? this.indexOf(JSON.stringify(cause));
    this.causes.set(cause, index);
    return index;
  }

  /** Adds what the recorder still holds. */
  finish({ occurrences, findings, tally, typeArguments, impliedNames }: Recorder): PackedBinding {
    this.add(occurrences);
    return {
      ...tally,
      impliedNames: [...impliedNames],
      lateParameters: [...this.lateParameters],
      typeArguments: [...typeArguments.values()],
      strings: this.strings,
      buckets: packBuckets(this.chains.values(), this.numbers.subarray(0, this.length)),
      findings: findings.map(({ at, end, code, args, container }) => ({
        ...this.rangeOf(at, end),
        code,
        args,
        container: container && qualifiedName(container),
      })),
    };
  }

  /** A range that ends in another file, through an include, is cut to its start. */
  private rangeOf(at: number, end: number | undefined): Omit<StoredFinding, 'code' | 'args' | 'container'> {
    const start = this.positions.locate(at);
    if (end === undefined) return start;
    const last = this.positions.locate(end - 1);
    const { line, column } = last.file === start.file ? last : start;
    return { ...start, endLine: line, endColumn: column + 1 };
  }
}

function flagsOf({ implicit, doubt, role, way }: Occurrence): number {
  return (
    Number(implicit) |
    ((doubt ? CERTAINTIES.indexOf(doubt.certainty) : 0) << CERTAINTY_SHIFT) |
    (ROLES.indexOf(role) << ROLE_SHIFT) |
    ((way ? WAYS.indexOf(way) + 1 : 0) << WAY_SHIFT)
  );
}

/** The context that a stored occurrence is decoded in. */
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
  readonly #numbers: readonly number[];
  readonly #start: number;

  constructor(target: string, source: UseSource<Unit>, numbers: readonly number[], start: number) {
    const flags = numbers[start + Field.Flags] as number;
    this.target = target;
    this.unit = source.unit;
    this.file = source.files[numbers[start + Field.File] as number] as string;
    this.line = numbers[start + Field.Line] as number;
    this.column = numbers[start + Field.Column] as number;
    this.length = numbers[start + Field.Length] as number;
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
    return index === NONE ? undefined : this.#source.string(index - 1 + step);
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
  get cause(): Cause | undefined {
    const json = this.#string(Field.Cause);
    return json === undefined ? undefined : JSON.parse(json);
  }
}

export function unpackUses<Unit>(
  { symbol, numbers }: StoredOccurrences,
  source: UseSource<Unit>,
  into: StoredUse<Unit>[],
): void {
  for (let start = 0; start < numbers.length; start += Field.Count)
    into.push(new StoredUse(symbol, source, numbers, start));
}
