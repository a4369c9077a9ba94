// The `files` tool.
import * as v from 'valibot';
import { renderFiles } from '../render/files.ts';
import { checkTakes } from '../schema/actions.ts';
import { described, flag, fromZero, limit, text } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';
import { dryRun } from '../writing.ts';

const MAX_CHUNK_BYTES = 2 * 1024 * 1024;

const READING = { list: ['file', 'limit'], download: ['file', 'offset', 'length', 'sha256'] };
const TAKES = { ...READING, upload: ['file', 'content', 'offset', 'size', 'sha256', 'overwrite', 'dry_run', 'limit'] };

export const files = defineTool({
  name: 'files',
  description:
    "Lists a folder on the server, downloads a file or compile's output, or uploads a resource of up to 16 MB, which " +
    'undo takes back. Bytes go as base64, in chunks of up to 2 MB. For text, use read and edit.',
  reading: {
    actions: Object.keys(READING),
    description: 'Lists a folder on the server, or downloads a file as base64, in chunks. For text, use read.',
    parameters: Object.values(READING).flat(),
  },
  effect: 'writes',
  locksItself: true,
  remoteOnly: true,
  parameters: {
    action: v.picklist(['list', 'download', 'upload']),
    file: text('File or folder, from the root'),
    offset: described(fromZero, "The chunk's first byte"),
    length: described(v.pipe(fromZero, v.maxValue(MAX_CHUNK_BYTES)), 'Bytes to download; default 16384'),
    content: text('The chunk, as base64'),
    size: described(fromZero, 'Of the whole file, if it comes in chunks'),
    sha256: described(v.pipe(v.string(), v.regex(/^[\da-fA-F]{64}$/), v.toLowerCase()), 'Of the whole file, in hex'),
    overwrite: flag('Replace the file if it exists'),
    dry_run: dryRun,
    limit,
  },
  run: async (input, context, deliver) => {
    checkTakes('files', input, TAKES[input.action]);
    return (await import('./transfer.ts')).transfer(input, context, deliver);
  },
  render: renderFiles,
});
