// The `related` tool.

import * as v from 'valibot';
import {
  RELATIONS,
  type RelatedDeclarations,
  type RelatedStatements,
  relatedTo,
} from '../../query/navigate/related.ts';
import { resolveTarget } from '../../query/targets/resolve.ts';
import type { Target } from '../../query/targets/target.ts';
import { renderRelated } from '../render/related.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const related = defineTool({
  name: 'related',
  description:
    "A type's ancestors or descendants, a method's overrides, the implementations of an interface or its method, " +
    'all transitive; the assignments to a variable, field or property; where a class is created or freed.',
  parameters: { ...targetParameters, relation: v.picklist(RELATIONS), limit },
  query: async (index, input) => {
    const results: [Target, RelatedDeclarations | RelatedStatements][] = [];
    for (const target of await resolveTarget(index, input))
      results.push([target, await relatedTo(index, target, input.relation)]);
    return results;
  },
  render: renderRelated,
});
