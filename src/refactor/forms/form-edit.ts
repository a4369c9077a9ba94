// Plans the changes to a form, its class and its `uses` clause as one edit. Each step sees what the earlier ones did.
import { flatMapInTurn } from '../../base/collections.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import type { Location } from '../../base/location.ts';
import { diagnosticText } from '../../base/messages/diagnostics.ts';
import { libraryRefusal, refused } from '../../edit/change.ts';
import { EditSequence } from '../../edit/sequence.ts';
import { unitFor } from '../../edit/text/open.ts';
import type { EditStep, WorkspaceEdit } from '../../edit/workspace-edit.ts';
import type { FormFile, Index, StructType } from '../../indexer/index.ts';
import { lastMention, loaderOf } from '../../query/forms/loader.ts';
import { resolveForm } from '../../query/forms/resolve.ts';
import { displayPath, placeText } from '../../query/targets/files.ts';
import { type Target, targetWithId } from '../../query/targets/target.ts';
import { addMember } from '../members/member.ts';
import { UsesEditor } from '../uses/uses.ts';
import type { Effects } from '../verify/effects.ts';
import { lineBefore } from '../verify/names.ts';
import { placeLines } from '../wording.ts';
import { unitNeededFor } from './classes.ts';
import { createForm, type NewForm } from './create.ts';
import { type ClassChanges, Designer, type FormChange } from './designer.ts';
import { FormDraft } from './draft.ts';
import type { History } from './earlier-values.ts';
import { withFieldType, withoutFields } from './fields.ts';

export interface FormRequest {
  symbol?: string | undefined;
  file?: string | undefined;
  create: NewForm | undefined;
  changes: readonly FormChange[];
}

export interface FormPlan extends WorkspaceEdit {
  /** About the layout. */
  warnings: string[];
  removesFields: boolean;
}

const MOST_PROBLEMS = 8;

async function formFileOf(index: Index, request: FormRequest): Promise<string> {
  const { root } = await resolveForm(index, request);
  const { file } = lastMention(root);
  const form = index.forms.linking(file);
  if (!form) throw libraryRefusal(displayPath(index, file));
  if (loaderOf(index).classOf(form)?.symbol?.id === root.type?.symbol?.id) return file;
  const name = root.type?.symbol?.name.text;
  throw refused('not-found', `${name} has no form file of its own. To change its ancestor's, pass that as file.`);
}

/** A form of C++Builder, or one that no unit links, can still have its values changed. */
function formWithoutClass(index: Index, { symbol, file: written = symbol }: FormRequest): FormFile | undefined {
  const file = written && isFormFile(written) ? index.files.findFile(index.projects.root, written) : undefined;
  const unit = file && unitFor(index, file);
  if (!file || !unit) return undefined;
  const linked = index.forms.linking(file);
  const hasClass = linked && (!loaderOf(index).rootOf(linked) || loaderOf(index).classOf(linked));
  return hasClass ? undefined : { file, unit, isView: false };
}

async function changeAlone(
  index: Index,
  form: FormFile,
  changes: readonly FormChange[],
  history: History,
): Promise<FormPlan> {
  const draft = new FormDraft(index, form, history);
  const designer = new Designer(draft);
  for (const change of changes) await designer.apply(change);
  const { warnings } = designer.finish();
  const { edit, notes } = draft;
  const shown = displayPath(index, form.file);
  if (!edit) throw refused('nothing-to-do', `${shown} has these values already.`);
  const note = `No indexed unit has the class of ${shown}.`;
  return { summary: `edit of ${shown}`, files: [edit], notes: [note, ...notes], warnings, removesFields: false };
}

function formAt(index: Index, file: string): { form: FormFile; type: StructType } {
  const form = index.forms.linking(file);
  const type = form && loaderOf(index).classOf(form);
  if (!form || !type) throw refused('not-indexed', `${displayPath(index, file)} would not be indexed with its class.`);
  return { form, type };
}

/** Adds the units that the form's class cannot see yet. */
function using(index: Index, file: string, names: readonly string[]): EditStep {
  const { form, type } = formAt(index, file);
  const { module } = type.body;
  const section = module.interface ? 'implementation' : 'interface';
  const isSeen = (name: string): boolean =>
    [...module.unitsByName().values()].some((unit) =>
      `.${unit.module?.facts.unitName ?? unit.name}`.toLowerCase().endsWith(`.${name.toLowerCase()}`),
    );
  const lacking = [...new Set(names)].filter((name) => !isSeen(name));
  if (lacking.length === 0) return { files: [], notes: [] };
  const editor = new UsesEditor(index, form.unit.file);
  for (const name of lacking) editor.add(name, section);
  return { files: [editor.edited.edit], notes: editor.notes };
}

async function changeClass(
  sequence: EditSequence,
  id: string,
  { members, implemented, removed, retyped }: ClassChanges,
): Promise<void> {
  const targetIn = (index: Index, wanted: string): Target => targetWithId(index, wanted) as Target;
  for (const { field, className } of retyped)
    await sequence.add((index) => withFieldType(index, targetIn(index, field.id), className));
  const fieldsIn = (index: Index): Target[] => removed.map((field) => targetIn(index, field.id));
  if (removed.length > 0) await sequence.add((index) => withoutFields(index, fieldsIn(index)));
  const request = { text: members.join('\n'), visibility: 'published', body: undefined };
  if (members.length > 0) await sequence.add((index) => addMember(index, targetIn(index, id), request));
  for (const { header: text, body } of implemented)
    await sequence.add((index) => addMember(index, targetIn(index, id), { ...request, text, body }));
}

async function changeForm(
  sequence: EditSequence,
  file: string,
  changes: readonly FormChange[],
  history: History,
): Promise<Pick<FormPlan, 'warnings' | 'removesFields'>> {
  await sequence.add(async (index) => {
    const { form, type } = formAt(index, file);
    const classes = new Set(changes.flatMap((change) => (change.action === 'add' ? change.className : [])));
    const units = await flatMapInTurn(classes, async (name) => [await unitNeededFor(index, form, type, name)]);
    return using(
      index,
      file,
      units.flatMap((unit) => unit ?? []),
    );
  });
  const { id, classChanges } = await sequence.add(async (index) => {
    const draft = new FormDraft(index, formAt(index, file).form, history);
    const designer = new Designer(draft);
    for (const change of changes) await designer.apply(change);
    const classChanges = designer.finish();
    const uses = using(index, file, classChanges.units);
    const { edit, notes, type } = draft;
    return {
      files: [...(edit ? [edit] : []), ...uses.files],
      notes: [...notes, ...uses.notes],
      id: type.symbol?.id ?? '',
      classChanges,
    };
  });
  await changeClass(sequence, id, classChanges);
  return { warnings: classChanges.warnings, removesFields: classChanges.removed.length > 0 };
}

/** Throws QueryError. */
export async function planFormEdit(index: Index, request: FormRequest, history: History): Promise<FormPlan> {
  const { create, changes } = request;
  const alone = create ? undefined : formWithoutClass(index, request);
  if (alone) return changeAlone(index, alone, changes, history);
  const sequence = new EditSequence(index);
  const file = create ? await createForm(sequence, create) : await formFileOf(index, request);
  const result =
    changes.length > 0 ? await changeForm(sequence, file, changes, history) : { warnings: [], removesFields: false };
  const edit = sequence.edit(`${create ? 'creation' : 'edit'} of ${displayPath(index, file)}`);
  if (edit.files.length === 0) throw refused('nothing-to-do', `${displayPath(index, file)} has these values already.`);
  return { ...edit, ...result };
}

/**
 * A form is judged only when it is loaded, so what is wrong in one is refused even where it is only a warning. An error
 * in code that was written ahead of its components is the caller's to mend, and is only reported.
 */
export function checkEffects({ removesFields }: FormPlan, { after, diffs, problems, unjudged }: Effects): void {
  const isWritten = ({ file, line }: Location): boolean =>
    lineBefore(diffs.find((diff) => diff.file === file)?.hunks ?? [], line) === undefined;
  const grave = problems.filter(
    (one) =>
      (isFormFile(one.file) && one.rule !== 'encoding') ||
      (one.severity === 'error' && (removesFields || isWritten(one))),
  );
  const lines = grave
    .slice(0, MOST_PROBLEMS)
    .map((problem) => `${placeText(after, problem)}: ${diagnosticText(problem)}`);
  if (grave.length > 0) throw refused('causes-errors', `With this change:\n${lines.join('\n')}`);
  if (removesFields && unjudged.length > 0)
    throw refused(
      'still-used',
      `Text that is not compiled may name what would be removed:\n${placeLines(after, unjudged)}`,
    );
}
