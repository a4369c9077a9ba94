// Plans the rename that a call asks for: of a symbol, or of a form's own name, which a frame has no symbol for.
import { QueryError } from '../../base/errors.ts';
import { isFormFile } from '../../base/file-kinds.ts';
import { type FormFile, type FormName, foldName, type Index } from '../../indexer/index.ts';
import { inLeftOutForms } from '../../query/coverage/left-out.ts';
import { unreadForms } from '../../query/forms/queries.ts';
import { displayPath, listCandidates, resolveFormFile, resolveUnitFile } from '../../query/targets/files.ts';
import { modulesOfUnit } from '../../query/targets/instances.ts';
import { positionOf, resolveTarget, type TargetInput } from '../../query/targets/resolve.ts';
import { targetOf } from '../../query/targets/target.ts';
import { checkName } from '../forms/names.ts';
import { renamedFiles } from './edit.ts';
import { commentsLeft, formNameSites, nameOfForm } from './form-name.ts';
import { unreadReviews } from './form-sites.ts';
import { refusal } from './names.ts';
import { planRename, type RenamePlan } from './rename.ts';
import { formNameMentions } from './review.ts';

/** The form whose own name is at the input's position. */
export function formAt(index: Index, input: TargetInput): FormFile | undefined {
  const { file = '', line, column, name } = positionOf(index, input) ?? {};
  const form = index.forms.linking(file);
  const own = form && nameOfForm(index, form);
  if (!own || own.line !== line) return undefined;
  const isInName = column !== undefined && own.column <= column && column < own.column + own.text.length;
  return (name === undefined ? isInName : foldName(name.trim()) === own.key) ? form : undefined;
}

function formCalled(index: Index, { symbol, name, file, line }: TargetInput): FormFile | undefined {
  const key = foldName((symbol ?? name ?? '').trim());
  const within = file && (isFormFile(file) ? resolveFormFile(index, file) : resolveUnitFile(index, file));
  const forms = (key && line === undefined ? index.forms.spelling(key) : []).filter(
    (form) => nameOfForm(index, form)?.key === key && (!within || [form.file, form.unit.file].includes(within)),
  );
  if (forms.length <= 1) return forms[0];
  const files = listCandidates(forms.map((form) => displayPath(index, form.file)));
  throw new QueryError('ambiguous', `${forms.length} forms are called ${symbol ?? name}. Pass one as file:${files}`);
}

function planForForm(index: Index, form: FormFile, newName: string): Promise<RenamePlan> | RenamePlan {
  const { key, text } = nameOfForm(index, form) as FormName;
  const variable = modulesOfUnit(index, form.unit)
    .flatMap((module) => module.named(key))
    .find(({ kind }) => kind === 'variable');
  if (variable) return planRename(index, [targetOf(index, variable)], newName);
  checkName(newName, form.unit);
  if (newName === text) throw refusal('nothing-to-do', `${text} already has that name`);
  const { sites, possible: links } = formNameSites(index, form, newName);
  const unread = unreadForms(index, index.forms.spelling(key));
  const possible = [...links, ...unreadReviews({ unread }), ...inLeftOutForms(index, key)];
  const { reviews, comments } = formNameMentions(index, key);
  return {
    summary: `rename of form ${text} to ${newName}`,
    files: renamedFiles(index, index, sites, new Map()),
    notes: [],
    index,
    renamings: [],
    reviews: [...possible, ...reviews],
    possible,
    comments: commentsLeft(index, comments, sites),
    unseen: [],
    formName: { text, newName },
  };
}

/** Throws QueryError. */
export async function planAskedRename(index: Index, input: TargetInput, newName: string): Promise<RenamePlan> {
  const pointed = formAt(index, input);
  if (pointed) return planForForm(index, pointed, newName);
  const found = await resolveTarget(index, input).catch((error: unknown) => {
    const form = error instanceof QueryError && error.code === 'not-found' && formCalled(index, input);
    if (!form) throw error;
    return form;
  });
  return Array.isArray(found) ? planRename(index, found, newName) : planForForm(index, found, newName);
}
