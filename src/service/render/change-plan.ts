// The answer of `change_plan`.
import { placeKey } from '../../base/location.ts';
import { counted } from '../../base/words.ts';
import { qualifiedName } from '../../indexer/index.ts';
import type { Review } from '../../query/coverage/review.ts';
import { type ChangePlan, FALLS_TO_OVERLOAD } from '../../refactor/signature/change.ts';
import { writePacked } from '../answer/lists.ts';
import { writeReviews } from '../answer/reviews.ts';
import type { AnswerWriter } from '../answer/writer.ts';

function writePlan(writer: AnswerWriter, plan: ChangePlan, all: readonly ChangePlan[]): void {
  const { target, signatures, calls, reviews } = plan;
  const isOverload = all.length > 1;
  const which = isOverload ? ` (${writer.headline(target.symbol)})` : '';
  const counts = `${counted(signatures.length, 'signature')}, ${counted(calls.length, 'call')}`;
  writer.line(`Changing ${qualifiedName(target.symbol)}${which}: ${counts}, ${reviews.length} to review`);
  const headers = signatures.map(({ file, line, column, when }) => ({
    file,
    line,
    column,
    role: 'signature',
    when,
    tag: when,
  }));
  writer.rows(headers, { title: 'Signatures:' });
  // What needs judgement comes before the calls, which may be many and get cut.
  const planned = new Set(all.flatMap((one) => one.signatures.map(placeKey)));
  const isShownElsewhere = (review: Review): boolean => review.isOverload === true && planned.has(placeKey(review));
  const overloads = reviews
    .filter(isShownElsewhere)
    .map((one) => ({ row: { ...one, role: 'review' }, text: `${one.line}` }));
  writePacked(writer, `Review, ${FALLS_TO_OVERLOAD}: line`, overloads);
  const others = reviews.filter((review) => !isShownElsewhere(review));
  writeReviews(writer, others);
  const entries = calls.map(({ file, line, column, certainty, implicit, way, containerName: container, when }) => {
    const tag = [when, implicit && way].filter(Boolean).join(', ') || undefined;
    return {
      file,
      line,
      column,
      role: when ? 'inactive' : 'call',
      certainty,
      container,
      when,
      tag,
      ...(implicit && { implicit }),
    };
  });
  writer.rows(entries, { title: 'Calls:' });
}

export function renderChangePlan(writer: AnswerWriter, { plans }: { plans: ChangePlan[] }): void {
  for (const plan of plans) writePlan(writer, plan, plans);
}
