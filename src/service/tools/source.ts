// The `source` tool.
import { excerptOf } from '../../query/navigate/excerpt.ts';
import { renderSource } from '../render/source.ts';
import { choice, forEachTarget, limit, targetInputs, targetParameters, targets, text } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const source = defineTool({
  name: 'source',
  description:
    'The numbered text of a routine, type or other declaration, with the comment above it and every overload. Use it ' +
    'instead of reading the file. file + line gives the routine around that line; file + lines, just those lines.',
  parameters: {
    ...targetParameters,
    targets,
    part: choice(['impl', 'decl', 'both'], 'Default: impl if there is one'),
    lines: text("Only these of the file's lines: 40-80. A target may have its own"),
    limit,
  },
  query: (index, input) =>
    forEachTarget(targetInputs(input, true), ({ lines = input.lines, ...target }) =>
      excerptOf(index, target, input.part, lines),
    ),
  render: renderSource,
});
