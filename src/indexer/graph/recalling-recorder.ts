// After an edit inside the bodies of a large unit, a check binds only those bodies. Nothing else can see into a body, so
// what the other top-level declarations gave last time is used again. The result is that of a whole check.

import { bisect, cached } from '../../base/collections.ts';
import { keyOf } from '../../base/hash.ts';
import { Recent } from '../../base/recent.ts';
import type { Observer } from '../bind/observer.ts';
import { Recorder } from '../bind/recorder.ts';
import type { Module } from '../bind/symbols/module.ts';
import { lateParametersOf } from '../bind/types/templates.ts';
import { hashName } from '../language/names.ts';
import { type BindingPacker, type KeptOccurrences, keepOccurrences } from '../store/occurrences.ts';
import type { SectionRecord } from '../store/records.ts';
import type { Declaration, Span } from '../syntax/tree.ts';
import { canFocusOn, offsetsOf } from './focus.ts';

/** In characters. A smaller implementation is checked anew in no time. */
export const LARGE_IMPLEMENTATION = 60_000;

/** What a declaration without findings gave. It holds no symbol and no slice of a text. */
interface Result {
  hash: string;
  occurrences: KeptOccurrences;
  tally: Recorder['tally'];
  impliedNames: string[];
  /** The hashes of the names that text with a syntax error could have hidden from it. */
  asked: Int32Array;
  /** Those of them that such text did spell. */
  hidden: string;
}

/** By the key of all that surrounds a unit's bodies, and then by the number of the declaration. */
export type CheckResults = Recent<Map<number, Result>>;

const KEPT_UNITS = 4;

export function newCheckResults(): CheckResults {
  return new Recent(KEPT_UNITS);
}

interface Underway {
  number: number;
  node: Declaration;
  hash: string;
  findings: number;
  typeArguments: Recorder['typeArguments'];
  impliedNames: string[];
  tally: Recorder['tally'];
}

function bodyOf(node: Declaration): Span | undefined {
  return node.kind === 'routine' && node.body ? { start: node.headerEnd, end: node.end } : undefined;
}

/** `text` is the implementation's, at the unit's offsets. */
function surroundingsOf(record: SectionRecord, module: Module, text: string): string {
  const options = { ...record, key: '', stem: '', textKey: '', length: 0, switchChanges: [] };
  const { declarations, errors, skipped, usesFault } = module.section;
  const bodies = declarations.flatMap((node) => bodyOf(node) ?? []);
  const gaps = [record.start, ...bodies.map(({ end }) => end)].map((from, i) => text.slice(from, bodies[i]?.start));
  /** The gap, and the offset in it; -1 in the body above it. */
  const placeOf = (at: number): [number, number] => {
    const next = bisect(bodies, ({ start }) => start > at);
    const gap = next < 0 ? bodies.length : next;
    return [gap, Math.max(-1, at - (bodies[gap - 1]?.end ?? 0))];
  };
  const broken = [...errors, ...skipped].map(({ at }) => placeOf(at)).filter(([, offset]) => offset >= 0);
  // A doubt about a name in one of these would reach those that use the declaration.
  const shared = declarations
    .filter((node) => node.kind !== 'routine' || !node.owner)
    .map((node) => text.slice(node.start, bodyOf(node)?.start ?? node.end))
    .join(' ');
  const hidden = [...module.skippedKeys].filter((key) => !canFocusOn([key]) || offsetsOf([key], shared).length > 0);
  const layout = declarations.map(({ kind, start }) => [kind, placeOf(start)]);
  const switches = record.switchChanges.map(({ at, name, value }) => [placeOf(at), name, value]);
  return keyOf(JSON.stringify([options, layout, switches, broken, hidden.sort(), usesFault]), ...gaps);
}

export class RecallingRecorder extends Recorder {
  private results: Map<number, Result> | undefined;
  private module: Module | undefined;
  private readonly text: string;
  /** Ascending: where an error or a switch is. A declaration that touches one is always bound. */
  private marks: number[] = [];
  private readonly skippedByHash = new Map<number, string[]>();
  private count = 0;
  private underway: Underway | undefined;

  /** Without a packer, the occurrences are not wanted. */
  constructor(
    observer: Observer,
    private readonly packer: BindingPacker | undefined,
    private readonly record: SectionRecord,
    text: string,
    private readonly earlier: CheckResults,
  ) {
    super({ observer, sink: (occurrences) => packer?.add(occurrences) });
    this.text = ' '.repeat(record.start) + text;
  }

  override begin(module: Module): void {
    // Two bodies of one routine number their locals together.
    if (new Set(module.implemented.values()).size < module.implemented.size) return;
    const { errors, skipped } = module.section;
    const { record } = this;
    this.module = module;
    for (const key of module.skippedKeys) cached(this.skippedByHash, hashName(key) | 0, () => []).push(key);
    this.marks = [...errors, ...skipped, ...record.switchChanges].map(({ at }) => at).sort((one, other) => one - other);
    this.results = this.earlier.get(surroundingsOf(record, module, this.text), () => new Map());
  }

  override recalls(node: Declaration): boolean {
    const { results, module, marks, tally, impliedNames, typeArguments } = this;
    const number = this.count++;
    const isMarked = (marks[bisect(marks, (at) => at >= node.start)] ?? Number.POSITIVE_INFINITY) <= node.end;
    if (!results || !module || isMarked) return false;
    this.handOver();
    const body = bodyOf(node);
    const hash = body ? keyOf(this.text.slice(body.start, body.end)) : '';
    const result = results.get(number);
    if (result?.hash === hash && result.hidden === this.hiddenAmong(result.asked)) {
      this.packer?.addKept(result.occurrences, node.start);
      tally.identifiers += result.tally.identifiers;
      tally.bound += result.tally.bound;
      for (const name of result.impliedNames) impliedNames.add(name);
      return true;
    }
    const before = { tally: { ...tally }, impliedNames: [...impliedNames], typeArguments: new Map(typeArguments) };
    this.underway = { number, node, hash, findings: this.findings.length, ...before };
    // They are put back afterwards, so that this declaration's own are known even if an earlier one had them too.
    impliedNames.clear();
    typeArguments.clear();
    module.doubtsAsked = new Set();
    return false;
  }

  override handOver(): void {
    const { underway, module } = this;
    if (underway && module) {
      this.keep(underway, module.doubtsAsked ?? new Set());
      for (const name of underway.impliedNames) this.impliedNames.add(name);
      for (const [key, pair] of underway.typeArguments) this.typeArguments.set(key, pair);
      module.doubtsAsked = undefined;
      this.underway = undefined;
    }
    super.handOver();
  }

  private keep({ number, node, hash, findings, tally: before }: Underway, doubts: ReadonlySet<string>): void {
    const { occurrences, tally } = this;
    // The skip lists of a deep hierarchy ask this once, and then pass over names without asking.
    if (doubts.has('')) {
      this.results?.clear();
      this.results = undefined;
    }
    const isPlain =
      this.findings.length === findings &&
      this.typeArguments.size === 0 &&
      lateParametersOf(occurrences).length === 0 &&
      occurrences.every(({ at }) => node.start <= at && at <= node.end);
    if (!isPlain) return;
    const asked = Int32Array.from(doubts, hashName);
    this.results?.set(number, {
      hash,
      occurrences: keepOccurrences(occurrences, node.start),
      tally: { identifiers: tally.identifiers - before.identifiers, bound: tally.bound - before.bound },
      asked,
      ...structuredClone({ impliedNames: [...this.impliedNames], hidden: this.hiddenAmong(asked) }),
    });
  }

  private hiddenAmong(asked: Int32Array): string {
    const { skippedByHash } = this;
    if (skippedByHash.size === 0) return '';
    return [...asked]
      .flatMap((hash) => skippedByHash.get(hash) ?? [])
      .sort()
      .join();
  }
}
