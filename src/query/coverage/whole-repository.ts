// Widens a question to every project of the repository, where files outside the index spell a name that it is about.
import type { Index } from '../../indexer/index.ts';
import { type Target, targetOf } from '../targets/declarations.ts';
import { widenScreened } from '../targets/withheld.ts';
import { leftOutSpelling, type Sought } from './left-out.ts';

function targetsIn(index: Index, targets: readonly Target[]): Target[] {
  return targets.flatMap(({ id }) => {
    const [symbol] = index.units.declaring(id).flatMap((unit) => index.semantics.symbolIn(unit, id) ?? []);
    return symbol ? targetOf(index, symbol) : [];
  });
}

/**
 * The answer from the narrowest index that has every file which spells one of the names that it comes to.
 * Those may be more in a wider one, as more symbols go together there.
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
    for (const file of leftOutSpelling(index, soughtBy(answer))) needed.add(file);
    if (needed.size === size) return { index, answer };
  }
}
