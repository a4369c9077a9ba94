import { resolveTarget } from '../../query/targets/resolve.ts';
import { callersOf } from '../../query/uses/callers.ts';
import { expectSearchFor } from '../../query/uses/use-search.ts';
import { renderCallers } from '../render/callers.ts';
import { depth, limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const callers = defineTool({
  name: 'callers',
  description:
    'Who calls this routine: direct calls, and those that may arrive through a virtual, an interface, a property, ' +
    'bare inherited or a form event. Leaves out namesakes and receivers whose type rules it out. Use it instead of grep.',
  parameters: { ...targetParameters, depth, limit },
  query: async (index, input) => {
    expectSearchFor(index, input);
    return callersOf(index, await resolveTarget(index, input), input.depth ?? 1);
  },
  render: renderCallers,
});
