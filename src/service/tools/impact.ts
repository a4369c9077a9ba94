// The `impact` tool.
import { QueryError } from '../../base/errors.ts';
import { renderImpact } from '../render/impact.ts';
import { depth, limit, targetInputs, targets, text } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const impact = defineTool({
  name: 'impact',
  description:
    'What a change touches: changed declarations, calls and form bindings that it left broken, callers, and the ' +
    'members and tests to build. With no arguments: your uncommitted work. Use it after editing, or to review a commit.',
  parameters: {
    diff: text('Unified diff, applied or not'),
    rev: text('Git commit, or range A..B'),
    targets,
    depth,
    limit,
  },
  query: async (index, input, { signal }) => {
    const { diff, rev, targets: written, depth: levels = 1 } = input;
    if ([diff, rev, written].filter((given) => given !== undefined).length > 1)
      throw new QueryError('bad-argument', 'Pass only one of diff, rev and targets.');
    if (written?.length === 0)
      throw new QueryError('bad-argument', 'targets is empty. Leave it out for the uncommitted work.');
    // Loaded on first use, to keep start-up light.
    const { assessChange, assessTargets } = await import('../../query/impact/assess.ts');
    return written
      ? assessTargets(index, targetInputs({ targets: written }), levels)
      : assessChange(index, input, levels, signal);
  },
  render: renderImpact,
});
