// The `test` tool.

import * as v from 'valibot';
import { lackedCompiler } from '../../run/build/installed.ts';
import { renderTest } from '../render/test.ts';
import { fromZero, text, timeout } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const test = defineTool({
  name: 'test',
  description: 'Builds and runs DUnitX, DUnit or FPCUnit tests; by default those that your changes reach.',
  effect: 'runs',
  lacks: ({ workspace }) => lackedCompiler(workspace),
  parameters: {
    member: v.optional(v.string()),
    filter: text('Test, class or Class.Test'),
    timeout: timeout(120),
    limit: v.optional(fromZero),
  },
  run: async (input, context, deliver) => (await import('../../run/test/test.ts')).runTests(input, context, deliver),
  render: renderTest,
});
