// The `form` tool.
import { componentNamed, componentTree } from '../../query/forms/component-tree.ts';
import { renderForm } from '../render/form.ts';
import { limit, text } from '../schema/parameters.ts';
import { defineTool } from '../tool.ts';

export const form = defineTool({
  name: 'form',
  description:
    "A form's components with their classes, event handlers and links, merged with its ancestors and frames, and " +
    'what is out of step with the code. Far shorter than the .dfm, .fmx or .lfm, and reads binary ones.',
  parameters: {
    symbol: text('Class of a form, frame or data module'),
    file: text('Form file or its unit, instead of symbol'),
    component: text('Only this one and those on it'),
    limit,
  },
  query: async (index, input) => {
    const tree = await componentTree(index, input);
    return { tree, top: componentNamed(tree, input.component) };
  },
  render: renderForm,
});
