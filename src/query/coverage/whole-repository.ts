// Widens a question to every project of the repository, where files outside the index could bear on it.

import type { Index } from '../../indexer/index.ts';
import { type Target, targetsIn } from '../targets/target.ts';
import { widenScreened } from '../targets/withheld.ts';
import { widestSeen } from './branches.ts';
import { isSeenOutside, isUsedByLeftOut, leftOutSpelling, type Sought } from './left-out.ts';

/**
 * Answers from the narrowest index that has every file which contains one of the answer's names, or uses a unit that
 * sees them. A wider index may add names, as it links more symbols, so this repeats until none is missing.
 */
export async function inWholeRepository<T>(
  narrow: Index,
  targets: readonly Target[],
  ask: (index: Index, targets: readonly Target[]) => Promise<T>,
  soughtBy: (answer: T) => Sought[],
): Promise<{ index: Index; answer: T }> {
  const needed = new Set<string>();
  for (let index = narrow; ; index = await widenScreened(narrow, [...needed])) {
    const answer = await ask(index, index === narrow ? targets : targetsIn(index, targets));
    const { size } = needed;
    const sought = soughtBy(answer).filter(({ target }) => isSeenOutside(index, target));
    for (const file of leftOutSpelling(index, sought)) needed.add(file);
    if (needed.size > size) continue;
    const homes = index === narrow ? new Set(widestSeen(sought).map(({ target }) => target.unit.file)) : [];
    const viewers = [...homes].flatMap((file) => index.units.dependentsOf(file)).filter(({ kind }) => kind === 'unit');
    if (!isUsedByLeftOut(index, viewers)) return { index, answer };
  }
}
