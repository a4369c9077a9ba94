// The `lint` tool.
import * as v from 'valibot';
import { RULES } from '../../query/lint/finding.ts';
import { lintUnits } from '../../query/lint/lint.ts';
import { renderLint } from '../render/lint.ts';
import { limit, text } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const lint = defineTool({
  name: 'lint',
  description:
    'Finds unused uses entries, entries that only the implementation needs, and dead code, across all projects. ' +
    'Says where acting could be wrong.',
  parameters: {
    rules: v.optional(v.pipe(v.array(v.string()), v.description(`Default all: ${RULES.join(', ')}`))),
    file: text('One unit'),
    in: text('Folder or path pattern'),
    limit,
  },
  query: lintUnits,
  render: renderLint,
});
