// The review rows for a name that the running program or a linked object may look for.

import type { Index } from '../../indexer/index.ts';
import type { Target } from '../../query/targets/target.ts';
import { objectThatMayUse, reflectionsOf } from '../../query/uses/run-time-names.ts';
import { type Review, reviewAt } from '../plan.ts';

export async function runTimeReviews(index: Index, { symbol, unit }: Target): Promise<Review[]> {
  if (!('parent' in symbol)) return [];
  const linked = objectThatMayUse(index, symbol, unit);
  if (linked) return [reviewAt(linked, 'a linked object may use the old name')];
  const uses = await reflectionsOf(index, symbol);
  return uses.map((use) => reviewAt(use, "its enumeration's names are used at run time"));
}
