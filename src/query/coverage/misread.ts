// Where a wrong guess of the code page may hide a use.

import type { Index } from '../../indexer/index.ts';
import { misreadPlacesOf } from '../uses/use-search.ts';
import type { Sought } from './left-out.ts';
import type { Review } from './review.ts';

export function inMisreadFiles(index: Index, sought: readonly Sought[]): Review[] {
  return sought
    .flatMap(({ target, keys }) => misreadPlacesOf(index, target, keys))
    .map(({ cause, ...place }) => ({ ...place, reason: `in a file that is ${cause}` }));
}
