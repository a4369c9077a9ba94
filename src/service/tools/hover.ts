// The `hover` tool.
import { hoverOf } from '../../query/assist/hover.ts';
import { renderHover } from '../render/hover.ts';
import { forEachTarget, limit, targetInputs, targetParameters, targets } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const hover = defineTool({
  name: 'hover',
  description:
    'The type, signature, constant value and doc comment of a name. By position it fills in generic arguments, infers ' +
    'inline variables and picks the overload, which the text alone does not show.',
  parameters: { ...targetParameters, targets, limit },
  query: (index, input) => forEachTarget(targetInputs(input), (target) => hoverOf(index, target)),
  render: renderHover,
});
