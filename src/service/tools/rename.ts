// The `rename` tool.
import * as v from 'valibot';
import { type Change, refused } from '../../edit/change.ts';
import { renameEdit } from '../../refactor/rename/change.ts';
import { withinReach } from '../../refactor/rename/reach.ts';
import { planRename, type RenamePlan } from '../../refactor/rename/rename.ts';
import { diffsOf } from '../../refactor/verify/effects.ts';
import { writeDiffs } from '../answer/changes.ts';
import { writeReviews } from '../answer/reviews.ts';
import { counted } from '../answer/text.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';
import { carryOut, dryRun } from '../writing.ts';
import { writeEdits, writeHeading, writeLeftovers, writeNeedOfForce } from './rename-plan.ts';

function checkCertain({ index, possible }: RenamePlan): void {
  if (possible.length === 0) return;
  const writer = new AnswerWriter(index, undefined);
  writeReviews(writer, possible);
  throw refused(
    'unbound-places',
    `${counted(possible.length, 'place')} may mean it too, or clash with the new name, and would stay unchanged. ` +
      `Look at them; then pass force: true, and edit those that need it.\n${writer.finish().text}`,
  );
}

export const rename = defineTool({
  name: 'rename',
  description:
    'Carries out a rename_plan in code, forms, project files and file names, wholly or not at all, and keeps every ' +
    'other byte. Refuses while a possible use or an inactive branch spells either name.',
  parameters: {
    ...targetParameters,
    new_name: v.string(),
    force: v.optional(v.pipe(v.boolean(), v.description('Go on despite such places, which stay unchanged'))),
    dry_run: dryRun,
    limit,
  },
  effect: 'writes',
  run: (input, context) =>
    carryOut(context, input.dry_run === true, async (narrow) => {
      const plan = withinReach(context, narrow, await planRename(narrow, input, input.new_name));
      const { index } = plan;
      if (!input.force && !input.dry_run) checkCertain(plan);
      const describe = async (change: Change) => {
        const writer = new AnswerWriter(index, input.limit);
        writeHeading(writer, plan, input.dry_run ? 'Dry run, nothing written:' : 'Renamed');
        if (input.dry_run) writeDiffs(index, writer, await diffsOf(index, change), input.limit !== undefined);
        else writeEdits(writer, plan);
        writeLeftovers(writer, plan);
        if (input.dry_run && !input.force) writeNeedOfForce(writer, plan);
        return writer.finish();
      };
      return { edit: renameEdit(plan), index, describe };
    }),
});
