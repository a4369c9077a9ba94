// Carries out the findings that have no caveat. Each rule works on what the one before it leaves, so that one call also
// drops the units which only the deleted code needed.

import { onePerPlace } from '../../base/location.ts';
import { counted } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import { EditSequence } from '../../edit/sequence.ts';
import type { FileEdit } from '../../edit/workspace-edit.ts';
import type { Index } from '../../indexer/index.ts';
import type { Review } from '../../query/coverage/review.ts';
import { chosenFiles } from '../../query/lint/lint.ts';
import { inVariants } from '../../query/variants/needs.ts';
import { initializationReviews } from '../move/initialization.ts';
import type { Refactoring } from '../refactoring.ts';
import { EditMap } from '../verify/edit-map.ts';
import { removeDeadCode } from './dead-code.ts';
import { addMissingUnits } from './missing-uses.ts';
import { fixEntries } from './uses-entries.ts';

export interface FixRequest {
  rules?: readonly string[] | undefined;
  file?: string;
  in?: string;
}

export interface Fixed {
  files: readonly FileEdit[];
  notes: readonly string[];
  count: number;
  /** The findings that stay, with the cause. */
  left: Review[];
}

interface Fixer {
  run(index: Index, files: readonly string[]): Promise<Fixed>;
  /** What its count is of, in the singular and the plural. */
  words: [string, string];
  /** Its changes can bring more findings to light. */
  repeats?: true;
}

/** In running order. Missing units come first, since a declaration looks dead while its users lack its unit. */
const FIXERS: Record<string, Fixer> = {
  'missing-uses': { run: addMissingUnits, words: ['unit added', 'units added'], repeats: true },
  'dead-code': { run: removeDeadCode, words: ['dead declaration removed', 'dead declarations removed'] },
  'unused-uses': {
    run: (index, files) => fixEntries(index, files, 'unused-uses'),
    words: ['unused unit removed', 'unused units removed'],
  },
  'uses-to-implementation': {
    run: (index, files) => fixEntries(index, files, 'uses-to-implementation'),
    words: ['unit moved to the implementation', 'units moved to the implementation'],
  },
};
const USUAL_RULES = ['missing-uses', 'unused-uses'];
const MOST_ROUNDS = 5;

/** Throws QueryError. */
export async function planFix(index: Index, request: FixRequest): Promise<Refactoring> {
  const rules = request.rules?.length ? request.rules : USUAL_RULES;
  const unknown = rules.find((rule) => !Object.hasOwn(FIXERS, rule));
  if (unknown !== undefined)
    throw refused('bad-argument', `There is no fix for ${unknown}. Rules: ${Object.keys(FIXERS).join(', ')}.`);
  const files = chosenFiles(index, request);
  if (files.length === 0) throw refused('not-found', `No own unit is in ${request.in ?? 'the workspace'}.`);

  const sequence = new EditSequence(index);
  const [done, reviews]: [string[], Review[]] = [[], []];
  let plannedOn = index;
  for (const [, { run, words, repeats }] of Object.entries(FIXERS).filter(([rule]) => rules.includes(rule))) {
    let total = 0;
    for (let round = 1; ; round++) {
      const back = EditMap.of(index, sequence.edit('').files).reversed();
      const { count, left } = await sequence.add(async (now) => {
        const { index: varied, answer } = await inVariants(now, (one) => run(one, files));
        // The verifier must look wherever the rule did.
        plannedOn = await plannedOn.withVariants(varied.variants.requests);
        return answer;
      });
      total += count;
      if (count > 0 && repeats && round < MOST_ROUNDS) continue;
      reviews.push(...left.map((one) => ({ ...one, ...back.nearest(one) })));
      break;
    }
    done.push(counted(total, ...words));
  }
  const addsUnits = rules.includes('missing-uses');
  return {
    ...sequence.edit(`fix (${done.join(', ')})`),
    index: plannedOn,
    reviews: [...(await initializationReviews(index, await sequence.index())), ...onePerPlace(reviews)],
    mayRebind: (before) => addsUnits && before === undefined,
  };
}
