// The rows of a plan that need a look, under their reasons.
import { groupBy } from '../../indexer/index.ts';
import type { Review } from '../../query/plans/plan.ts';
import type { AnswerWriter } from './writer.ts';

const ROWS_TO_A_REASON = 25;

export function writeReviews(writer: AnswerWriter, reviews: readonly Review[]): void {
  for (const [reason, alike] of groupBy(reviews, (review) => review.reason)) {
    const entries = alike.map(({ file, line, column, text }) => ({ file, line, column, text, role: 'review' }));
    writer.rows(entries, { title: `Review ${alike.length}, ${reason}:`, most: ROWS_TO_A_REASON, mergeAlike: true });
  }
}
