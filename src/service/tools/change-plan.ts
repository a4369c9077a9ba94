// The `change_plan` tool.
import { type Index, qualifiedName } from '../../indexer/index.ts';
import { headlineOf } from '../../query/targets/declarations.ts';
import { spotKey } from '../../query/uses/mentions.ts';
import type { Review } from '../../refactor/plan.ts';
import { type ChangePlan, FALLS_TO_OVERLOAD, planChange } from '../../refactor/signature/change.ts';
import { writePacked } from '../answer/lists.ts';
import { writeReviews } from '../answer/reviews.ts';
import { counted } from '../answer/text.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

function writePlan(index: Index, writer: AnswerWriter, plan: ChangePlan, all: readonly ChangePlan[]): void {
  const { target, signatures, calls, reviews } = plan;
  const isOverload = all.length > 1;
  const which = isOverload ? ` (${headlineOf(index, target.symbol)})` : '';
  const counts = `${counted(signatures.length, 'signature')}, ${counted(calls.length, 'call')}`;
  writer.line(`Changing ${qualifiedName(target.symbol)}${which}: ${counts}, ${reviews.length} to review`);
  writer.rows(
    signatures.map(({ file, line, column }) => ({ file, line, column, role: 'signature' })),
    { title: 'Signatures:', mergeAlike: true },
  );
  // What needs judgement comes before the calls, which may be many and get cut.
  const planned = new Set(all.flatMap((one) => one.signatures.map(spotKey)));
  const isShownElsewhere = (review: Review): boolean =>
    review.reason === FALLS_TO_OVERLOAD && planned.has(spotKey(review));
  writePacked(
    writer,
    `Review, ${FALLS_TO_OVERLOAD}: line`,
    reviews
      .filter(isShownElsewhere)
      .map(({ file, line, column }) => ({ row: { file, line, column, role: 'review' }, text: `${line}` })),
  );
  writeReviews(
    writer,
    reviews.filter((review) => !isShownElsewhere(review)),
  );
  writer.rows(
    calls.map(({ file, line, column, certainty, implicit, way, containerName }) => ({
      file,
      line,
      column,
      role: 'call',
      certainty,
      container: containerName,
      ...(implicit && { implicit, tag: way }),
    })),
    { title: 'Calls:', mergeAlike: true },
  );
}

export const changePlan = defineTool({
  name: 'change_plan',
  description:
    "Before changing a routine's parameters or result: the headers that must change together (overrides, interface " +
    'implementers, properties), the calls, and the events, callbacks and overloads to review.',
  parameters: { ...targetParameters, limit },
  run: (input, { workspace, call }) =>
    workspace.ask(async (narrow) => {
      const { index, plans } = await planChange(narrow, input);
      const writer = new AnswerWriter(index, input.limit);
      for (const plan of plans) writePlan(index, writer, plan, plans);
      return writer.finish();
    }, call),
});
