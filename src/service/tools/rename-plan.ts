// The `rename_plan` tool.
import * as v from 'valibot';
import { resolveTarget } from '../../query/targets/resolve.ts';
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
  query: async (index, input) => planRename(index, await resolveTarget(index, input), input.new_name.trim()),
  indexOf: ({ index }) => index,
  render: renderRenamePlan,
});
