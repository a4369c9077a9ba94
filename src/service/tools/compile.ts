// The `compile` tool.

import * as v from 'valibot';
import { renderCompile } from '../render/compile.ts';
import { flag, limit, text, timeout } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const compile = defineTool({
  name: 'compile',
  description:
    "The real compiler's verdict (MSBuild or Free Pascal). Writes nothing into the project. By default builds what " +
    'your changes reach.',
  effect: 'builds',
  parameters: {
    member: text('Project to build; with code or file, whose settings to use, or none'),
    file: text('Build this unit or program alone, with all its warnings'),
    code: text('Build this program, unit or statements alone'),
    run: flag('Run the console program, for at most 10 s'),
    compare: flag('Show where diagnostics differs from the compiler'),
    studio: text('RAD Studio version: 23.0'),
    platform: v.optional(v.string()),
    config: v.optional(v.string()),
    timeout: timeout(600),
    limit,
  },
  run: async (input, context, deliver) => (await import('../../run/build/compile.ts')).compile(input, context, deliver),
  render: renderCompile,
});
