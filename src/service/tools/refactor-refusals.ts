// Why `refactor` does not make a change that its verifier doubts.
import type { QueryError, RefusalCode } from '../../base/errors.ts';
import { type Location, onePerPlace } from '../../base/location.ts';
import { counted } from '../../base/words.ts';
import { refused } from '../../edit/change.ts';
import type { Index } from '../../indexer/index.ts';
import type { Review } from '../../query/coverage/review.ts';
import type { Verdict } from '../../refactor/verify/strict.ts';
import { writeReviews } from '../answer/reviews.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { writeMeanings, writeProblems } from '../render/refactor.ts';

function refusal(writer: AnswerWriter, code: RefusalCode, cause: string): QueryError {
  return refused(code, `${cause} force: true makes it anyway.\n${writer.finish().text}`);
}

/** For places in the files as they are. */
export function refusalForPlaces(index: Index, unbound: readonly Review[], advice?: string): QueryError {
  const writer = new AnswerWriter(index, undefined);
  const places = onePerPlace(unbound);
  writeReviews(writer, places);
  if (advice) writer.line(advice);
  return refusal(
    writer,
    'unbound-places',
    `It may break ${counted(places.length, 'place')} that it can neither change nor judge.`,
  );
}

/** Undefined for a change that may be made. */
export function refusalOf(
  { before, placeBefore, errors, changedMeanings, objections, unbound }: Verdict,
  advice?: string,
): QueryError | undefined {
  const asNow = <T extends Location>(rows: readonly T[]): T[] => rows.map((row) => ({ ...row, ...placeBefore(row) }));
  if (errors.length + changedMeanings.length + objections.length === 0)
    return unbound.length > 0 ? refusalForPlaces(before, asNow(unbound)) : undefined;
  const writer = new AnswerWriter(before, undefined);
  writeProblems(writer, asNow(errors));
  writeMeanings(writer, asNow(changedMeanings));
  writeReviews(writer, asNow([...objections, ...unbound]));
  if (advice) writer.line(advice);
  if (errors.length > 0) return refusal(writer, 'causes-errors', `It would cause ${counted(errors.length, 'error')}.`);
  const { length } = changedMeanings;
  const changed = length > 0 ? `the meaning of ${counted(length, 'name')}` : 'what a program does';
  return refusal(writer, 'changes-meaning', `It would change ${changed}.`);
}
