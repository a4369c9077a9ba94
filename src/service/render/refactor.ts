// The answer of `refactor`.
import { counted } from '../../base/words.ts';
import type { Review } from '../../query/coverage/review.ts';
import type { Verdict } from '../../refactor/verify/strict.ts';
import { problemRow } from '../answer/lists.ts';
import { writeReviews } from '../answer/reviews.ts';
import type { AnswerWriter } from '../answer/writer.ts';
import { writeChange, writeOpenNames } from './edit.ts';

const MAX_PROBLEMS = 12;

export interface Refactored extends Verdict {
  summary: string;
}

export function writeProblems(writer: AnswerWriter, problems: Verdict['errors'], title?: string): void {
  const entries = problems.map((problem) => problemRow(problem, problem.severity));
  writer.rows(entries, { title, most: MAX_PROBLEMS });
}

export function writeMeanings(writer: AnswerWriter, changedMeanings: readonly Review[], title?: string): void {
  const entries = changedMeanings.map((one) => ({ ...one, text: one.reason, role: 'review' }));
  writer.rows(entries, { title, most: MAX_PROBLEMS });
}

export function renderRefactor(writer: AnswerWriter, result: Refactored, input: { dry_run?: boolean }): void {
  const { summary, diffs, errors, warnings, changedMeanings, objections, unbound, reviews, names } = result;
  const toReview = changedMeanings.length + objections.length + unbound.length + reviews.length;
  const verdict = [
    errors.length > 0
      ? counted(errors.length, 'new error')
      : `no new errors${unbound.length > 0 ? ' in what is bound' : ''}`,
    warnings.length > 0 && counted(warnings.length, 'new warning'),
    toReview > 0 && `${toReview} to review`,
  ];
  const lead = input.dry_run ? 'Dry run, nothing written' : 'Written';
  if (diffs.length === 0)
    writer.line(`Nothing was changed: ${summary}${toReview > 0 ? `; ${toReview} to review` : ''}`);
  else writer.line(`${lead}: ${summary}, in ${counted(diffs.length, 'file')}; ${verdict.filter(Boolean).join(', ')}`);
  // What needs judgement comes before the lines, which may be many and get cut.
  writeProblems(writer, [...errors, ...warnings], 'New diagnostics:');
  writeMeanings(writer, changedMeanings, 'Changed meanings:');
  writeReviews(writer, [...objections, ...unbound, ...reviews]);
  writeOpenNames(writer, names);
  if (diffs.length > 0 && errors.length + warnings.length + toReview > 0) writer.line('Changes:');
  writeChange(writer, result, input.dry_run === true);
}
