// The `diagnostics` tool.
import { isFormFile } from '../../base/file-kinds.ts';
import { diagnose } from '../../query/diagnostics/diagnostics.ts';
import { resolveFormFile, resolveUnitFile } from '../../query/targets/files.ts';
import { renderDiagnostics } from '../render/diagnostics.ts';
import { limit, text } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const diagnostics = defineTool({
  name: 'diagnostics',
  description:
    'Errors without a compiler: syntax, undeclared names and members, wrong arguments, missing bodies, circular ' +
    'uses, forms out of step, damaged encoding. Run it after editing. It reports nothing on unknown evidence, and ' +
    'checks no assignments.',
  parameters: {
    file: text('A unit, include or form; default: all own units'),
    limit,
  },
  query: async (index, input) => {
    const resolve = isFormFile(input.file ?? '') ? resolveFormFile : resolveUnitFile;
    const file = input.file === undefined ? undefined : resolve(index, input.file);
    return { file, ...(await diagnose(index, file)) };
  },
  render: renderDiagnostics,
});
