// The `completion` tool.
import * as v from 'valibot';
import { completionAt } from '../../query/assist/completion.ts';
import { cursorAt } from '../../query/assist/cursor.ts';
import { resolveFile } from '../../query/targets/files.ts';
import { renderCompletion } from '../render/completion.ts';
import { limit, targetParameters } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const completion = defineTool({
  name: 'completion',
  description:
    'What can be written at a position, nearest first, and the signatures of the enclosing call. After a dot: the ' +
    "visible members of the receiver's real type. The line may be half typed. Use it instead of guessing a name.",
  parameters: {
    file: v.pipe(v.string(), v.description('Path, or a unique end of it')),
    line: v.unwrap(targetParameters.line),
    column: v.optional(v.pipe(v.unwrap(targetParameters.column), v.description('Of the cursor; default: end of line'))),
    typed: v.optional(
      v.pipe(
        v.string(),
        v.maxLength(2000),
        v.description('Code to suppose there, without writing it: Order.Items[0].'),
      ),
    ),
    limit,
  },
  query: (index, { file, line, column, typed }) => {
    const cursor = cursorAt(index, resolveFile(index, file), line, column, typed);
    return { cursor, found: completionAt(index, cursor) };
  },
  render: renderCompletion,
});
