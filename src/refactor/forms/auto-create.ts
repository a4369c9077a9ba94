// Has a program create a new form at its start, as the IDE does, if that is how the program gets its forms.
import { openText } from '../../edit/text/open.ts';
import { type EditStep, insertion } from '../../edit/workspace-edit.ts';
import { type Index, isCode, type Project } from '../../indexer/index.ts';
import { loaderOf } from '../../query/forms/loader.ts';
import { hasAncestorNamed } from '../../query/forms/published.ts';
import { Code } from '../text/code.ts';
import type { Blueprint } from './templates.ts';

/** How many of its forms and data modules it could create. */
function countOfForms(index: Index, { projectFile }: Project): number {
  const forms = index.forms
    .all()
    .filter(({ unit, isView }) => !isView && unit.projects.some((one) => one.projectFile === projectFile));
  return forms.filter((form) => {
    const type = loaderOf(index).classOf(form);
    return type && !hasAncestorNamed(type, 'tframe');
  }).length;
}

/** The index holds the new form already. */
export function autoCreated(index: Index, project: Project, { name, className }: Blueprint): EditStep {
  const file = project.roots[0]?.file ?? '';
  const left = { files: [], notes: [`${name} is nil until code creates it: ${name} := ${className}.Create(Owner).`] };
  if (index.units.of(file)[0]?.kind !== 'program') return left;
  const { source, tokens } = new Code(openText(index, file));
  const code = tokens.filter(isCode);
  const calls = (method: string): number[] =>
    code.flatMap(({ key }, at) => (key === 'application' && code[at + 2]?.key === method ? at : []));
  const [runs, created] = [calls('run'), calls('createform').length];
  const [at = 0] = runs;
  const run = code[at];
  const isStatement = run && runs.length === 1 && /^(;|begin|try)$/.test(code[at - 1]?.key ?? '') && !run.branch;
  if (!isStatement || !source.startsLine(run.start) || 2 * created < countOfForms(index, project) - 1) return left;
  const text = `Application.CreateForm(${className}, ${name});\n${source.indentAt(run.start)}`;
  return { files: [source.spliced([insertion(run.start, text)]).edit], notes: [] };
}
