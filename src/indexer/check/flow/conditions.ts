// What a branch says about a value, so that a path which contradicts itself can be left out.

import { memoizeForLongLists } from '../../bind/lookup/scopes.ts';
import type { EnumValueSymbol } from '../../bind/symbols/symbols.ts';
import { ordinalOfEnumValue } from '../../bind/types/constants.ts';
import { isOrdinal, type Type } from '../../bind/types/types.ts';
import { descendantsOf, lastKeyOf } from '../../syntax/children.ts';
import type { Expression } from '../../syntax/tree.ts';
import type { Meanings } from './meanings.ts';

/** Inclusive, ascending, and apart. */
export type Ranges = readonly (readonly [low: number, high: number])[];

/** An expression with an ordinal value. A reference is 0 where it is nil. */
interface Subject {
  key: string;
  /** The keys of the places that it reads. */
  places: readonly string[];
  /** It changes only when one of those is written. */
  isStable: boolean;
  domain: Ranges;
}

/** The subject's value lies in the ranges. */
export interface Fact {
  subject: Subject;
  ranges: Ranges;
}

const ANY: Ranges = [[-Infinity, Infinity]];
export const ZERO: Ranges = [[0, 0]];

export function union(first: Ranges, second: Ranges): Ranges {
  const joined: [number, number][] = [];
  for (const [low, high] of [...first, ...second].sort((a, b) => (a[0] < b[0] ? -1 : 1))) {
    const last = joined.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else joined.push([low, high]);
  }
  return joined;
}

export function intersection(first: Ranges, second: Ranges): Ranges {
  return first
    .flatMap(([a, b]) => second.map(([c, d]) => [Math.max(a, c), Math.min(b, d)] as const))
    .filter(([low, high]) => low <= high);
}

export function complement(ranges: Ranges): Ranges {
  const lows = [-Infinity, ...ranges.map(([, high]) => high + 1)];
  return lows
    .map((low, i) => [low, (ranges[i]?.[0] ?? Infinity) - 1] as const)
    .filter(([low, high]) => low <= high && low < Infinity && high > -Infinity);
}

const domainOfEnum = memoizeForLongLists((values: readonly EnumValueSymbol[]): Ranges => {
  const points = values.map((value) => Number(ordinalOfEnumValue(value))).map((one) => [one, one] as const);
  return points.flat().some(Number.isNaN) ? ANY : union(points, []);
});

function domainOf(type: Type): Ranges {
  if (type.kind === 'boolean') return [[0, 1]];
  if (type.kind === 'integer' || type.kind === 'char') return [[Number(type.min), Number(type.max)]];
  if (type.kind !== 'enum') return ANY;
  if (type.bounds) return [[Number(type.bounds.min), Number(type.bounds.max)]];
  return domainOfEnum(type.values);
}

const AGAINST: Record<string, (value: number) => Ranges> = {
  '=': (value) => [[value, value]],
  '<>': (value) => complement([[value, value]]),
  '<': (value) => [[-Infinity, value - 1]],
  '<=': (value) => [[-Infinity, value]],
  '>': (value) => [[value + 1, Infinity]],
  '>=': (value) => [[value, Infinity]],
};
const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
const COUNTS = /^(length|\w*count|numberof\w+)$/;

export class Conditions {
  constructor(private readonly meanings: Meanings) {}

  subjectOf(node: Expression): Subject {
    const { meanings } = this;
    const places: string[] = [];
    let isStable = true;
    const words = [...descendantsOf([node]).keys()].map((part) => {
      if (part.kind !== 'name' && part.kind !== 'member')
        return 'operator' in part
          ? part.operator
          : 'value' in part && typeof part.value !== 'object'
            ? `'${part.value}`
            : part.kind;
      const place = meanings.place(part);
      if (place) places.push(place.key);
      isStable &&= place ? place.isLocal : meanings.value(part)?.constant !== undefined;
      return place?.isLocal ? place.key : part.name.key;
    });
    const named = node.kind === 'call' ? node.callee : node;
    const isCount = !meanings.place(node)?.isLocal && 'name' in named && COUNTS.test(named.name?.key ?? '');
    return {
      key: words.join(' '),
      places,
      isStable,
      domain: isCount ? [[0, Infinity]] : domainOf(meanings.type(node)),
    };
  }

  /** Undefined unless all are constant. */
  rangesOf(labels: readonly Expression[]): Ranges | undefined {
    const ranges = labels.map((label) => {
      const [low, high] = label.kind === 'range' ? [label.low, label.high] : [label, label];
      return [this.meanings.ordinal(low) ?? Number.NaN, this.meanings.ordinal(high) ?? Number.NaN] as const;
    });
    return ranges.flat().some(Number.isNaN) ? undefined : union(ranges, []);
  }

  /** What holds where a condition is true. */
  factOf(node: Expression): Fact {
    const call = this.meanings.call(node);
    const tested = call?.intrinsic === 'assigned' ? call.args[0] : undefined;
    const fact = node.kind === 'binary' ? this.comparisonOf(node.left, node.operator, node.right) : undefined;
    const [letter, set] = call && lastKeyOf(node) === 'charinset' ? call.args : [];
    return (
      fact ??
      (letter && set && this.comparisonOf(letter, 'in', set)) ?? {
        subject: this.subjectOf(tested ?? node),
        ranges: complement(ZERO),
      }
    );
  }

  private comparisonOf(left: Expression, operator: string, right: Expression): Fact | undefined {
    const { meanings } = this;
    const members = operator === 'in' && right.kind === 'brackets' && this.rangesOf(right.elements);
    if (members) return { subject: this.subjectOf(left), ranges: members };
    const [against, mirrored] = [AGAINST[operator], AGAINST[MIRRORED[operator] ?? operator]];
    if (!against || !mirrored) return undefined;
    const isCountable = (side: Expression, other: Expression): boolean =>
      isOrdinal(meanings.type(side)) || other.kind === 'nil';
    const [first, second] = [meanings.ordinal(left), meanings.ordinal(right)];
    if (second !== undefined && isCountable(left, right))
      return { subject: this.subjectOf(left), ranges: against(second) };
    if (first !== undefined && isCountable(right, left))
      return { subject: this.subjectOf(right), ranges: mirrored(first) };
    // The subject is the sign of their difference.
    const [a, b] = [this.subjectOf(left), this.subjectOf(right)];
    const key = [a.key, b.key].sort().join(' ? ');
    const subject = { key, places: [...a.places, ...b.places], isStable: a.isStable && b.isStable, domain: ANY };
    return { subject, ranges: (a.key <= b.key ? against : mirrored)(0) };
  }

  /** What holds after an assignment. */
  factAfter(target: Expression, value: Expression): Fact | undefined {
    const { meanings } = this;
    const ordinal = isOrdinal(meanings.type(target)) || value.kind === 'nil' ? meanings.ordinal(value) : undefined;
    if (ordinal !== undefined) return { subject: this.subjectOf(target), ranges: [[ordinal, ordinal]] };
    const isNew = meanings.call(value)?.routine?.routineKind === 'constructor';
    return isNew ? { subject: this.subjectOf(target), ranges: complement(ZERO) } : undefined;
  }
}
