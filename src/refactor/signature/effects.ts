// Where a new signature may change what a program does, though it compiles.

import { flatMapInTurn } from '../../base/collections.ts';
import { isBefore } from '../../base/location.ts';
import { clipped } from '../../base/words.ts';
import {
  BUILTIN_ID_PREFIX,
  endOfToken,
  type Index,
  isCode,
  isLocal,
  isUnboundId,
  type Spot,
  signatureOf,
  type Use,
} from '../../indexer/index.ts';
import { type Review, reviewAt } from '../../query/coverage/review.ts';
import { followsDot } from '../../query/targets/position.ts';
import { type Target, targetWithId } from '../../query/targets/target.ts';
import { isCompiled } from '../../query/uses/inactive.ts';
import { unseenInterfaceNote } from '../family.ts';
import type { Code } from '../text/code.ts';
import type { Argument, WrittenCall } from './calls.ts';
import type { Item } from './lists.ts';
import { isByReference, modifierOf } from './parameters.ts';
import type { SignatureChange } from './request.ts';

const MAX_ARGUMENT_LENGTH = 80;
const PURE_INTRINSICS = new Set(
  'abs addr assigned chr concat copy default hi high length lo low odd ord pred round sizeof sqr succ trunc typeinfo'.split(
    ' ',
  ),
);

/** A property's getter and an overloaded operator are calls too, and an unbound name may be one. */
function mayRun({ role, target, length, implicit }: Use): boolean {
  if (target.startsWith(BUILTIN_ID_PREFIX) && PURE_INTRINSICS.has(target.slice(BUILTIN_ID_PREFIX.length))) return false;
  return role === 'call' || (isUnboundId(target) && role !== 'type' && length > 0 && !implicit);
}

async function usesIn(index: Index, { file, unit }: Spot, code: Code, { first, last }: Item): Promise<Use[]> {
  const lines = new Set(code.tokens.slice(first, last + 1).map(({ line }) => line));
  const [from, to] = [code.at(first), endOfToken(code.at(last))];
  const uses = await flatMapInTurn(lines, (line) => index.uses.onLine(unit, file, line));
  return uses.filter((use) => !isBefore(use, from) && isBefore(use, to));
}

/** It names a local or a member, so the same text may have another value inside the routine that is called. */
export async function dependsOnCaller(index: Index, call: Spot, code: Code, argument: Item): Promise<boolean> {
  return (await usesIn(index, call, code, argument)).some((use) => {
    if (use.implicit || followsDot(index, use)) return false;
    const symbol = targetWithId(index, use.target, use.unit)?.symbol;
    return !symbol || ('parent' in symbol && (isLocal(symbol) || (!!symbol.owner && symbol.kind !== 'constant')));
  });
}

async function mayHaveEffect(index: Index, call: Spot, code: Code, argument: Item): Promise<boolean> {
  const { first, last } = argument;
  const tokens = code.tokens.slice(first, last + 1).filter(isCode);
  // The body of an anonymous routine does not run when it is passed.
  if (/^(procedure|function)$/.test(tokens[0]?.key ?? '')) return false;
  const { file } = call;
  const words = tokens.filter(({ kind }) => kind === 'word');
  if (words.some(({ line, column, branch }) => branch && !isCompiled(index, { file, line, column }))) return true;
  return (await usesIn(index, call, code, argument)).some(mayRun);
}

export function argumentReviews(
  index: Index,
  call: Spot,
  { code, list }: WrittenCall,
  passed: readonly Argument[],
): Promise<Review[]> {
  const order = passed.flatMap((one) => ('from' in one ? one.from : []));
  return flatMapInTurn((list?.items ?? []).entries(), async ([i, item]) => {
    const at = order.indexOf(i);
    const isInOrder = at >= 0 && order.every((other, place) => other < i === place < at);
    if (isInOrder || !(await mayHaveEffect(index, call, code, item))) return [];
    const reason = at < 0 ? 'a dropped argument may have had an effect' : 'a reordered argument may have an effect';
    const text = clipped(code.source.text.slice(item.start, item.end).replace(/\s+/g, ' '), MAX_ARGUMENT_LENGTH);
    return [{ ...reviewAt(call, reason), text }];
  });
}

/** What still compiles with the new headers, and may yet behave otherwise. */
export function headerReviews(
  index: Index,
  targets: readonly Target[],
  { slots, changesType }: SignatureChange,
): Review[] {
  return targets.flatMap(({ symbol }, i) => {
    if (symbol.kind !== 'routine' || !changesType) return [];
    const { parameters } = signatureOf(symbol);
    const flipped = slots.filter(
      ({ from = -1, wanted }) =>
        i === 0 && from >= 0 && isByReference(parameters[from]?.modifier) !== isByReference(wanted.prefix),
    );
    const cleared = slots.filter(
      ({ from = -1, wanted }) => i === 0 && parameters[from]?.modifier === 'var' && /^out$/i.test(modifierOf(wanted)),
    );
    const reasons = [
      ...cleared.map(({ wanted }) => `it may no longer see what callers put in ${wanted.name}`),
      ...flipped.map(
        ({ wanted }) =>
          `callers ${isByReference(wanted.prefix) ? 'now' : 'no longer'} see what it assigns to ${wanted.name}`,
      ),
      symbol.visibility === 'published' && 'published, so it may be called through RTTI',
      unseenInterfaceNote(symbol),
    ];
    return reasons.flatMap((reason) => (reason ? reviewAt(index.semantics.declarationOf(symbol), reason) : []));
  });
}
