// The `outline` tool.
import { outlineOf } from '../../query/navigate/outline.ts';
import { parseLineRange } from '../../query/navigate/spans.ts';
import { renderOutline } from '../render/outline.ts';
import { fileOfUnit, limit, text, unitParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const outline = defineTool({
  name: 'outline',
  description:
    "A unit's uses, types, members and routines, with the lines of declarations and bodies. Ask before reading a " +
    'unit, then get the parts that matter with source.',
  parameters: {
    ...unitParameters,
    lines: text('Only what is in these lines: 400-900'),
    limit,
  },
  query: async (index, input) => {
    const file = fileOfUnit(index, input);
    return {
      file,
      ...(await outlineOf(index, file, input.lines === undefined ? undefined : parseLineRange(input.lines))),
    };
  },
  render: renderOutline,
});
