// Verifies that an edit of a uses clause's punctuation is valid in each of its branches.
import { BranchStates, type Clause, type ClauseItem, isConditional } from '../../indexer/index.ts';
import type { Code } from '../text/code.ts';

export type Mark = 'uses' | ',' | ';';

/** What an edit does to a clause's items. */
export interface Revision {
  removed: ReadonlySet<ClauseItem>;
  before?: ReadonlyMap<ClauseItem, Mark>;
  after?: ReadonlyMap<ClauseItem, Mark>;
}

type State = 'before' | 'wantsEntry' | 'hasEntry' | 'done' | 'wrong';

const STEPS: Partial<Record<State, Partial<Record<ClauseItem['kind'], State>>>> = {
  before: { uses: 'wantsEntry' },
  wantsEntry: { entry: 'hasEntry' },
  hasEntry: { ',': 'wantsEntry', ';': 'done' },
};

/** Whether the revised clause is well formed on every path through the conditionals on which it is so now. */
export function staysWellFormed(code: Code, { items }: Clause, { removed, before, after }: Revision): boolean {
  const paths = new BranchStates<`${State} ${State}`>('before before');
  const advance = (state: State, kind: ClauseItem['kind'] | undefined): State =>
    kind ? (STEPS[state]?.[kind] ?? 'wrong') : state;
  const split = (pair: string): [State, State] => pair.split(' ') as [State, State];
  for (const item of items) {
    if (isConditional(code.at(item.first))) paths.pass(code.at(item.first));
    else {
      const revised = [before?.get(item), removed.has(item) ? undefined : item.kind, after?.get(item)];
      paths.step((pair) => `${advance(split(pair)[0], item.kind)} ${revised.reduce(advance, split(pair)[1])}`);
    }
  }
  const isWhole = (state: State): boolean => state === 'before' || state === 'done';
  const pairs = [...paths.states].map(split).filter(([now]) => isWhole(now));
  return pairs.some(([now]) => now === 'done') && pairs.every(([, then]) => isWhole(then));
}
