// The `callees` tool.
import { resolveTarget } from '../../query/targets/resolve.ts';
import type { Target } from '../../query/targets/target.ts';
import { type Callees, calleesOf } from '../../query/uses/callees.ts';
import { renderCallees } from '../render/callees.ts';
import { depth, limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const callees = defineTool({
  name: 'callees',
  description:
    'What a routine or a main block calls, without reading it: the overload that each call binds to and where it ' +
    'is, property accessors, and the overrides or implementations that may run.',
  parameters: { ...targetParameters, depth, limit },
  query: async (index, input) => {
    const results: [Target, Callees][] = [];
    for (const target of await resolveTarget(index, input))
      results.push([target, await calleesOf(index, target, input.depth ?? 1)]);
    return results;
  },
  render: renderCallees,
});
