// The tools that read and change forms.

import * as v from 'valibot';
import { QueryError } from '../../base/errors.ts';
import { type Change, refused } from '../../edit/change.ts';
import { earlierContents } from '../../edit/write/history.ts';
import { componentTree } from '../../query/forms/component-tree.ts';
import { Layout } from '../../query/forms/layout.ts';
import { componentNamed, resolveForm } from '../../query/forms/resolve.ts';
import { sketchOf } from '../../query/forms/sketch.ts';
import { FormValues } from '../../query/forms/values.ts';
import { checkEffects, type FormRequest, planFormEdit } from '../../refactor/forms/form-edit.ts';
import { FORM_KINDS } from '../../refactor/forms/templates.ts';
import { type Effects, effectsOf } from '../../refactor/verify/effects.ts';
import { renderEdit } from '../render/edit.ts';
import { renderForm } from '../render/form.ts';
import { renderFormSvg } from '../render/form-svg.ts';
import { formChanges, listedChange } from '../schema/form-changes.ts';
import { flag, fromZero, limit, text, word } from '../schema/parameters.ts';
import { defineTool, type Input } from '../tool.ts';
import { carryOut } from '../writing.ts';

export const form = defineTool({
  name: 'form',
  description:
    "A form's components, handlers and links, merged with ancestors and frames. Far shorter than the file, and " +
    'reads binary ones.',
  parameters: {
    symbol: text('Class of a form, frame or data module'),
    file: text('Form file or its unit, instead of symbol'),
    component: text('Only this one and those on it'),
    properties: flag('With captions, bounds and all values'),
    format: v.optional(v.picklist(['text', 'svg'])),
    limit,
  },
  query: async (index, input) => {
    const loaded = await resolveForm(index, input);
    const top = componentNamed(loaded.root, input.component);
    if (input.format !== 'svg') return componentTree(index, loaded, top, input.properties === true);
    const layout = new Layout(loaded.root, new FormValues((file) => index.forms.text(file)));
    if (top.parent && !layout.boxOf(top))
      throw new QueryError('wrong-kind', `${input.component} is no control, so it has no layout. Leave format out.`);
    return { sketch: sketchOf(layout, top), isForm: !top.parent };
  },
  render: (writer, result) =>
    'sketch' in result ? renderFormSvg(writer, result.sketch, result.isForm) : renderForm(writer, result),
});

const editParameters = {
  symbol: word,
  file: word,
  changes: v.optional(v.array(listedChange)),
  create: v.optional(v.picklist(FORM_KINDS)),
  ancestor: word,
  project: word,
  dry_run: v.optional(v.boolean()),
  limit: v.optional(fromZero),
};

function requestOf({
  symbol,
  file,
  changes = [],
  create: kind,
  ancestor,
  project,
}: Input<typeof editParameters>): FormRequest {
  if (!kind && (ancestor ?? project) !== undefined)
    throw refused('bad-argument', 'ancestor and project go with create.');
  if (kind && file === undefined)
    throw refused('bad-argument', "create needs file, the new unit's path, and takes its class as symbol.");
  const create = kind && file !== undefined ? { kind, file, symbol, ancestor, project } : undefined;
  return { symbol, file, create, changes: formChanges(changes, !create) };
}

export const formEdit = defineTool({
  name: 'form_edit',
  description:
    'Changes or creates a form, with its class and uses. A change has add, set, move or remove: a name. properties ' +
    `as in the file: {Caption: "'OK'", "Columns[0].Width": "80", Items: ["a"], Hint: null}. events: {OnClick: "OkClick", OnExit: "Save;"} ` +
    'make handlers. Finds a free place. create needs file and symbol.',
  parameters: editParameters,
  effect: 'writes',
  run: (input, context, deliver) => {
    const request = requestOf(input);
    return carryOut(context, input.dry_run === true, async (index) => {
      const plan = await planFormEdit(index, request, (file) => earlierContents(context, file));
      const describe = async (change: Change) => {
        const effects = await effectsOf(index, change);
        checkEffects(plan, effects);
        return deliver({ effects, warnings: plan.warnings }, effects.after);
      };
      return { edit: plan, isAuthor: true, describe };
    });
  },
  render: (writer, { effects, warnings }: { effects: Effects; warnings: string[] }, input) => {
    renderEdit(writer, effects, input);
    for (const warning of warnings) writer.line(`Warning: ${warning}`);
  },
});
