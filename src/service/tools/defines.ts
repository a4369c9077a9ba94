// The `defines` tool.
import * as v from 'valibot';
import { conditionalsOf } from '../../query/status/conditionals.ts';
import { renderDefines } from '../render/defines.ts';
import { limit, targetParameters, text } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const defines = defineTool({
  name: 'defines',
  description:
    'Conditional compilation, which grep cannot evaluate. file + line: is it compiled, why, and the switches in ' +
    "force. file: its lines that are not compiled. name: where a define is set and tested. Nothing: each project's defines.",
  parameters: {
    file: text('A unit or include'),
    line: targetParameters.line,
    name: v.optional(v.pipe(v.string(), v.trim(), v.description('A conditional symbol'))),
    limit,
  },
  query: conditionalsOf,
  render: renderDefines,
});
