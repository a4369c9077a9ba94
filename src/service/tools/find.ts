// The `find` tool.
import * as v from 'valibot';
import { findDeclarations } from '../../query/navigate/find.ts';
import { renderFind } from '../render/find.ts';
import { choice, limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const find = defineTool({
  name: 'find',
  description:
    'Declarations by name, with signatures: types, routines, members, enum values, units. Unlike grep it gives no ' +
    'uses, and finds inherited members through a descendant. On a miss it suggests near names.',
  parameters: {
    query: v.pipe(v.string(), v.trim(), v.minLength(1), v.description('Name; * in any segment: TOrder*.Save*')),
    kind: targetParameters.kind,
    scope: choice(['project', 'all'], 'Default: project, else libraries'),
    limit,
  },
  query: (index, { query, kind, scope = 'project' }) => findDeclarations(index, query, kind, scope),
  render: renderFind,
});
