// Verifies a refactoring on an overlay, in every configuration: no new error may appear, and no other name may change
// its meaning.

import { isFormFile } from '../../base/file-kinds.ts';
import { type Location, onePerPlace, placeKey } from '../../base/location.ts';
import { severityOf, withoutReservation } from '../../base/messages/diagnostics.ts';
import type { Change } from '../../edit/change.ts';
import { diffsOf } from '../../edit/diff.ts';
import type { Index } from '../../indexer/index.ts';
import { type Review, reviewAt } from '../../query/coverage/review.ts';
import type { Problem } from '../../query/diagnostics/diagnostics.ts';
import { withScreenedVariants } from '../../query/targets/withheld.ts';
import type { Refactoring } from '../refactoring.ts';
import { EditMap } from './edit-map.ts';
import { type Effects, effectsOf, overlaid } from './effects.ts';
import { type ChangeOfMeaning, Meanings } from './meanings.ts';

/**
 * All places are those of `after`. The change may be made if it has no errors, changed meanings, objections
 * or unbound places.
 */
export interface Verdict extends Pick<Effects, 'after' | 'diffs' | 'copies' | 'names'> {
  errors: Effects['problems'];
  warnings: Effects['problems'];
  changedMeanings: Review[];
  objections: Review[];
  /** Text that spells what changes, and that was not bound for certain. */
  unbound: Review[];
  reviews: Review[];
  /** For a refusal, after which the files are still as they were. */
  before: Index;
  placeBefore(place: Location): Location;
}

/** A problem is only a warning in a loose file, or where missing source might explain it. It refuses all the same. */
function isError(problem: Problem): boolean {
  return severityOf(withoutReservation(problem)) === 'error' || problem.rule === 'undeclared-name';
}

export async function verifyStrictly(index: Index, plan: Refactoring, change: Change): Promise<Verdict> {
  const map = EditMap.of(index, plan.files);
  const moved = (places: readonly Review[] = []): Review[] => places.map((one) => ({ ...one, ...map.nearest(one) }));
  const back = map.reversed();
  const placeBefore = (place: Location): Location => back.nearest(place);
  if (plan.keepsTokens || change.files.length === 0) {
    const [after, diffs] = [await overlaid(index, change), await diffsOf(index, change)];
    const nothing = {
      copies: [],
      errors: [],
      warnings: [],
      changedMeanings: [],
      objections: [],
      unbound: [],
      before: index,
      placeBefore,
    };
    return { ...nothing, after, diffs, names: { unknown: [], uncertain: [] }, reviews: moved(plan.reviews) };
  }
  const { after, diffs, copies, names, problems, unjudged, affected } = await effectsOf(index, change);
  const before = await withScreenedVariants(index, after.variants.requests);
  const changes = await Meanings.compare(before, after, affected, map, plan);
  const errors = problems.filter(isError);
  const broken = new Set(errors.map(placeKey));
  const changed = (kind: ChangeOfMeaning['kind']): Review[] =>
    changes.flatMap((one) => (one.kind === kind && !broken.has(placeKey(one)) ? reviewAt(one, one.what) : []));
  // In code, `Meanings` has judged these more exactly.
  const isAboutMeaning = ({ rule, code }: Problem): boolean => rule === 'rebound' || code === 'target-unknown';
  const inForms = problems.filter((problem) => isAboutMeaning(problem) && isFormFile(problem.file));
  return {
    before,
    placeBefore,
    after,
    diffs,
    copies,
    names,
    errors: [...errors, ...inForms],
    warnings: problems.filter((problem) => !isError(problem) && !isAboutMeaning(problem)),
    changedMeanings: changed('certain'),
    objections: moved(plan.objections),
    unbound: onePerPlace([...moved(plan.unbound), ...unjudged, ...changed('possible')]),
    reviews: [...moved(plan.reviews), ...changed('odd')],
  };
}
