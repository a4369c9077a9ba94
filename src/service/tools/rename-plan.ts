// The `rename_plan` tool.
import * as v from 'valibot';
import { planRename } from '../../refactor/rename/rename.ts';
import { renderRenamePlan } from '../render/rename-plan.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const renamePlan = defineTool({
  name: 'rename_plan',
  description:
    'Every edit that renaming a symbol or unit takes: uses, overrides, interface implementations, form and project ' +
    'files. Leaves namesakes alone, and refuses a name that would collide or capture. Writes nothing.',
  parameters: { ...targetParameters, new_name: v.string(), limit },
  query: (index, input) => planRename(index, input, input.new_name),
  indexOf: ({ index }) => index,
  render: renderRenamePlan,
});
