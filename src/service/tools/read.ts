// The `read` tool.
import * as v from 'valibot';
import { readLines } from '../../query/navigate/read.ts';
import { renderRead } from '../render/read.ts';
import { limit, text } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const read = defineTool({
  name: 'read',
  description:
    "A file's numbered lines, decoded from its real encoding (ANSI, UTF-16); a binary form as text. Use it where a " +
    'plain read garbles the text or the files are on another machine. For one declaration, use source.',
  parameters: {
    file: v.pipe(v.string(), v.description('Path, a unique end of it, or a unit name')),
    lines: text('Only these: 40-80'),
    limit,
  },
  query: readLines,
  render: renderRead,
});
