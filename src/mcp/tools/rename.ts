// The `rename` tool.
import * as v from 'valibot';
import { refused } from '../../edit/change.ts';
import { diffsOf } from '../../edit/effects.ts';
import { renameChange } from '../../edit/rename.ts';
import type { Index } from '../../indexer/index.ts';
import { planRename, type RenamePlan } from '../../query/plans/rename.ts';
import { writeDiffs } from '../render/changes.ts';
import { limit, targetParameters } from '../render/parameters.ts';
import { writeReviews } from '../render/reviews.ts';
import { counted } from '../render/text.ts';
import { AnswerWriter } from '../render/writer.ts';
import { defineTool } from '../tool.ts';
import { carryOut, dryRun } from '../writing.ts';
import { writeEdits, writeHeading, writeLeftovers } from './rename-plan.ts';

function checkCertain(index: Index, { possible }: RenamePlan): void {
  if (possible.length === 0) return;
  const writer = new AnswerWriter(index, undefined);
  writeReviews(writer, possible);
  throw refused(
    `${counted(possible.length, 'place')} may mean it too, and would keep the old name. Look at them; then pass ` +
      `force: true, and edit those that do.\n${writer.finish().text}`,
  );
}

export const rename = defineTool({
  name: 'rename',
  description:
    'Carries out a rename_plan in code, forms, project files and file names, wholly or not at all, and keeps every ' +
    'other byte. Refuses while possible uses remain.',
  parameters: {
    ...targetParameters,
    new_name: v.string(),
    force: v.optional(v.pipe(v.boolean(), v.description('Go on despite possible uses, which keep the old name'))),
    dry_run: dryRun,
    limit,
  },
  effect: 'writes',
  run: (input, context) =>
    carryOut(context, input.dry_run === true, async (index) => {
      const plan = await planRename(index, input, input.new_name);
      if (!input.force && !input.dry_run) checkCertain(index, plan);
      const change = renameChange(index, plan);
      const describe = async () => {
        const writer = new AnswerWriter(index, input.limit);
        writeHeading(writer, plan, input.dry_run ? 'Dry run, nothing written:' : 'Renamed');
        if (input.dry_run) writeDiffs(index, writer, await diffsOf(index, change), input.limit !== undefined);
        else writeEdits(index, writer, plan);
        writeLeftovers(writer, plan);
        if (input.dry_run && !input.force && plan.possible.length > 0)
          writer.line(`It needs force: true, for ${counted(plan.possible.length, 'possible use')}.`);
        return writer.finish();
      };
      return { change, describe };
    }),
});
