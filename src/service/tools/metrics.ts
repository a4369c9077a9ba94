// The `metrics` tool.
import * as v from 'valibot';
import { measure } from '../../query/metrics/metrics.ts';
import { renderMetrics } from '../render/metrics.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const metrics = defineTool({
  name: 'metrics',
  description:
    'recompile: the units that a change to a declaration or file recompiles, per program; with no target, own units ' +
    'ranked by that. cycles: uses cycles, the shortest way round, and unused entries that would break them.',
  parameters: {
    metric: v.picklist(['recompile', 'cycles']),
    ...targetParameters,
    format: v.optional(v.picklist(['text', 'mermaid'])),
    limit,
  },
  query: measure,
  render: renderMetrics,
});
