// The rows of a plan that need a look, under their reasons.

import { groupBy } from '../../base/collections.ts';
import type { Review } from '../../query/coverage/review.ts';
import type { AnswerWriter } from './writer.ts';

const ROWS_TO_A_REASON = 25;
const UNLIKELY_ROWS = 5;

export function writeReviews(writer: AnswerWriter, reviews: readonly Review[]): void {
  const likeliestFirst = reviews.toSorted((first, second) => Number(!!first.isUnlikely) - Number(!!second.isUnlikely));
  const hasManyUnlikely = reviews.filter(({ isUnlikely }) => isUnlikely).length > UNLIKELY_ROWS;
  for (const [reason, alike] of groupBy(likeliestFirst, (review) => review.reason)) {
    const entries = alike.map(({ file, line, column, text }) => ({ file, line, column, text, role: 'review' }));
    // A few of many unlikely rows tell no more than their count, and nor do their files.
    const isCounted = alike[0]?.isUnlikely === true && hasManyUnlikely;
    const title = `Review ${alike.length}, ${reason}:`;
    writer.rows(entries, { title, most: isCounted ? 0 : ROWS_TO_A_REASON, hidesCutFiles: isCounted });
  }
}
