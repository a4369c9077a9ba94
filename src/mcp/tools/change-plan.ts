// The `change_plan` tool.
import { type Index, qualifiedName } from '../../indexer/index.ts';
import { headlineOf } from '../../query/declarations.ts';
import { type ChangePlan, planChange } from '../../query/plans/change.ts';
import { limit, targetParameters } from '../render/parameters.ts';
import { writeReviews } from '../render/reviews.ts';
import { counted } from '../render/text.ts';
import { AnswerWriter } from '../render/writer.ts';
import { defineTool } from '../tool.ts';

function writePlan(index: Index, writer: AnswerWriter, plan: ChangePlan, isOverload: boolean): void {
  const { target, signatures, calls, reviews } = plan;
  const which = isOverload ? ` (${headlineOf(index, target.symbol)})` : '';
  const counts = `${counted(signatures.length, 'signature')}, ${counted(calls.length, 'call')}`;
  writer.line(`Changing ${qualifiedName(target.symbol)}${which}: ${counts}, ${reviews.length} to review`);
  writer.rows(
    signatures.map(({ file, line, column }) => ({ file, line, column, role: 'signature' })),
    { title: 'Signatures:', mergeAlike: true },
  );
  // What needs judgement comes before the calls, which may be many and get cut.
  writeReviews(writer, reviews);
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
    workspace.ask(async (index) => {
      const writer = new AnswerWriter(index, input.limit);
      const plans = await planChange(index, input);
      for (const plan of plans) writePlan(index, writer, plan, plans.length > 1);
      return writer.finish();
    }, call),
});
