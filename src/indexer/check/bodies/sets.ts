// The elements of `[...]`, whatever it is assigned to.

import { ordinalOf } from '../../bind/types/constants.ts';
import { isOrdinal } from '../../bind/types/types.ts';
import type { Expression } from '../../syntax/tree.ts';
import { checkOrdinal, checkValue } from './assignments.ts';
import { overlapping } from './case-labels.ts';
import type { ExpressionOf } from './expressions.ts';
import type { Walk } from './walk.ts';

export function checkBrackets({ elements }: ExpressionOf<'brackets'>, walk: Walk): void {
  for (const element of elements) if (element.kind === 'range') checkBounds(element, walk);
}

/** Free Pascal refuses an element that a constant set has twice. */
export function checkRepeatedElements(node: Expression, walk: Walk): void {
  if (walk.isDelphi || node.kind !== 'brackets') return;
  const intervals = node.elements.flatMap((label) => {
    const [low, high] = (label.kind === 'range' ? [label.low, label.high] : [label, label]).map((end) =>
      ordinalOf(walk.value(end)),
    );
    return low !== undefined && high !== undefined && 0n <= low && low <= high && high < 128n
      ? { label, low, high }
      : [];
  });
  for (const label of overlapping(intervals)) walk.report(label, 'duplicate-set-element');
}

/** Both ends of `A..B` are ordinals of one type. */
function checkBounds({ low, high }: ExpressionOf<'range'>, walk: Walk): void {
  checkOrdinal(low, walk);
  const { type } = walk.value(low);
  if (isOrdinal(type) && walk.value(high).type.kind !== type.kind) checkValue(high, type, walk);
}
