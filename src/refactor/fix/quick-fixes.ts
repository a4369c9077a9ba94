// The ways to mend one problem in its own file, for a person to choose from.
import { flatMapInTurn } from '../../base/collections.ts';
import { QueryError } from '../../base/errors.ts';
import { lineStartsOf } from '../../base/lines.ts';
import { offsetOf } from '../../base/location.ts';
import { openText } from '../../edit/text/open.ts';
import type { FileEdit } from '../../edit/workspace-edit.ts';
import type { Index } from '../../indexer/index.ts';
import type { Problem } from '../../query/diagnostics/diagnostics.ts';
import type { Explanation } from '../../query/diagnostics/remedies.ts';
import { UsesEditor } from '../uses/uses.ts';
import { requiring, sectionNeeding, unitsOf } from './missing-uses.ts';

interface Fix {
  title: string;
  edit: FileEdit;
}

function respelled(index: Index, problem: Problem & Explanation, text: string): Fix {
  const source = openText(index, problem.file);
  const start = offsetOf(lineStartsOf(source.text), problem);
  const end = start + problem.endColumn - problem.column;
  return { title: `Change to ${text}`, edit: source.spliced([{ start, end, text, isName: true }]).edit };
}

async function withUnit(index: Index, problem: Problem & Explanation, name: string): Promise<Fix> {
  const editor = new UsesEditor(index, problem.file);
  (await requiring(index, problem.file, name, sectionNeeding(index, problem.file, problem)))(editor);
  const title = problem.remedy?.code === 'move-unit' ? `Move ${name} to the interface's uses` : `Add ${name} to uses`;
  return { title, edit: editor.edited.edit };
}

/** Leaves out a fix that cannot be made, as in library code or in a `uses` clause with an include. */
export async function quickFixesFor(index: Index, problem: Problem & Explanation): Promise<Fix[]> {
  const { remedy } = problem;
  const planners =
    remedy?.code === 'near-name'
      ? [() => respelled(index, problem, remedy.args[0] as string)]
      : unitsOf(remedy).map((name) => () => withUnit(index, problem, name));
  return flatMapInTurn<() => Fix | Promise<Fix>, Fix>(planners, async (plan) => {
    try {
      const fix = await plan();
      return fix.edit.edits.length > 0 && fix.edit.file === problem.file ? [fix] : [];
    } catch (error) {
      if (error instanceof QueryError) return [];
      throw error;
    }
  });
}
