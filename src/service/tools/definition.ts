// The `definition` tool.
import * as v from 'valibot';
import { definitionsOf } from '../../query/navigate/definition.ts';
import { renderDefinition } from '../render/definition.ts';
import { forEachTarget, limit, targetInputs, targetParameters, targets } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

const MAX_CONTEXT = 50;

export const definition = defineTool({
  name: 'definition',
  description:
    'Where a name is declared and implemented, with its signature. By file, line and name it gives the very overload, ' +
    'member or local that the compiler binds there, which grep cannot tell.',
  parameters: {
    ...targetParameters,
    targets,
    context: v.optional(
      v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_CONTEXT), v.description('Lines to show around')),
    ),
    limit,
  },
  query: (index, input) => forEachTarget(targetInputs(input), (target) => definitionsOf(index, target)),
  render: renderDefinition,
});
