// The `unit_deps` tool.
import * as v from 'valibot';
import { dependenciesOf } from '../../query/navigate/unit-deps.ts';
import { renderUnitDeps } from '../render/unit-deps.ts';
import { depth, fileOfUnit, limit, unitParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const unitDeps = defineTool({
  name: 'unit_deps',
  description:
    'What a unit uses, resolved to files, and what uses it, by section. Unlike grep it follows search paths, ' +
    'aliases, unit scopes and IFDEFs.',
  parameters: { ...unitParameters, depth, format: v.optional(v.picklist(['text', 'mermaid'])), limit },
  query: (index, input) => dependenciesOf(index, fileOfUnit(index, input), input.depth ?? 1),
  render: renderUnitDeps,
});
