// The `members` tool.
import { membersOf, VISIBILITIES } from '../../query/navigate/members.ts';
import { renderMembers } from '../render/members.ts';
import { choice, flag, limit, targetParameters, text } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const members = defineTool({
  name: 'members',
  description:
    "What a type, or a variable's type, offers: own, inherited and helper members with signatures, under the " +
    'declaring type. Use it instead of reading each ancestor.',
  parameters: {
    ...targetParameters,
    visibility: choice(VISIBILITIES, 'This and more visible ones'),
    match: text('Part of the name, or a pattern with *'),
    member_kind: text('method, property, field...'),
    library: flag("List library ancestors' members too"),
    limit,
  },
  query: (index, { visibility, match, member_kind: kind, ...target }) =>
    membersOf(index, target, { visibility, match, kind }),
  render: renderMembers,
});
