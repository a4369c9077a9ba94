// A `case` statement's selector, and its labels: of that type, constant, and each given once.

import { BEYOND_ASCII } from '../../../base/encoding/encoding.ts';
import { ANSISTRING } from '../../bind/symbols/builtins.ts';
import { ordinalOf } from '../../bind/types/constants.ts';
import { isOrdinal } from '../../bind/types/types.ts';
import type { Expression } from '../../syntax/tree.ts';
import { assignable } from '../assignability.ts';
import { checkOrdinal } from './assignments.ts';
import { checkConstant, checkRange } from './constants.ts';
import { checkExpression } from './expressions.ts';
import type { StatementOf } from './statements.ts';
import { shown, type Walk } from './walk.ts';

interface Interval {
  label: Expression;
  low: bigint | string;
  high: bigint | string;
}

export function checkCaseLabels({ selector, arms }: StatementOf<'case'>, walk: Walk): void {
  checkExpression(selector, walk);
  const isOverText =
    !walk.isDelphi &&
    assignable(walk.value(selector), ANSISTRING, walk) !== 'no' &&
    walk.value(selector).type.kind !== 'char';
  if (!isOverText) checkOrdinal(selector, walk);
  const { type } = walk.value(selector);
  const labelValue = (bound: Expression): bigint | string | undefined => {
    checkExpression(bound, walk);
    checkConstant(bound, walk);
    const value = walk.value(bound);
    if ((isOrdinal(type) || type.kind === 'string') && assignable(value, type, walk) === 'no')
      walk.report(bound, 'incompatible-types', shown(value), shown({ type }));
    if (walk.isDelphi && walk.value(selector).found && !walk.value(selector).routines)
      checkRange(walk.value(bound), type, walk);
    const { constant } = walk.value(bound);
    // What a character beyond ASCII stands for depends on the code page.
    if (typeof constant === 'string' && BEYOND_ASCII.test(constant)) return undefined;
    return isOverText ? (typeof constant === 'string' ? constant : undefined) : ordinalOf(walk.value(bound));
  };
  const intervals: Interval[] = [];
  for (const label of arms.flatMap(({ labels }) => labels)) {
    const low = labelValue(label.kind === 'range' ? label.low : label);
    const high = label.kind === 'range' ? labelValue(label.high) : low;
    if (low === undefined || high === undefined) continue;
    if (low > high) walk.report(label, 'empty-range');
    else intervals.push({ label, low, high });
  }
  for (const label of overlapping(intervals)) walk.report(label, 'duplicate-case-label');
}

/** The later label of each pair that overlaps. */
export function overlapping(intervals: Interval[]): Set<Expression> {
  const repeated = new Set<Expression>();
  let widest: Interval | undefined;
  for (const interval of intervals.sort((a, b) => Number(a.low > b.low) - Number(a.low < b.low))) {
    if (widest && interval.low <= widest.high)
      repeated.add(widest.label.start > interval.label.start ? widest.label : interval.label);
    if (!widest || interval.high > widest.high) widest = interval;
  }
  return repeated;
}
