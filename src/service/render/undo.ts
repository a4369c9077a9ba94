// The answer of `undo`.
import { counted, someOf } from '../../base/words.ts';
import type { FileChange } from '../../edit/change.ts';
import type { FileDiff } from '../../edit/diff.ts';
import { shownPath } from '../../edit/write/bounds.ts';
import type { Undoing } from '../../edit/write/writer.ts';
import { writeDiffs } from '../answer/changes.ts';
import type { AnswerWriter } from '../answer/writer.ts';

const FILES_NAMED = 5;

function restoredText(root: string, files: readonly FileChange[]): string {
  const names = files.map(({ file, after }) => shownPath(root, file) + (after ? '' : ' (removed)'));
  return someOf(names, FILES_NAMED) || 'its files were already as before';
}

export function renderUndo(
  writer: AnswerWriter,
  { root, undoing, diffs }: { root: string; undoing: Undoing; diffs?: FileDiff[] },
  { redo, force, discard }: { redo?: boolean; force?: boolean; discard?: boolean },
): void {
  const { summary, files, earlier, isForeign } = undoing;
  const left = redo
    ? `${counted(earlier + 1, 'change')} to undo`
    : `${counted(earlier, 'earlier change')} left to undo`;
  // Only a dry run has diffs.
  if (diffs) {
    writer.line(
      `Dry run, nothing written: would ${discard ? 'forget' : redo ? 'redo' : 'undo'} the ${summary}; ${left}`,
    );
    writeDiffs(writer, diffs);
    if (isForeign && !force) writer.line('It needs force: true, as another client made that change.');
    return;
  }
  const done = discard
    ? `Forgot the ${summary}, which stands`
    : `${redo ? 'Redid' : 'Undid'} the ${summary}: ${restoredText(root, files)}`;
  const rows = files.map(({ file, after }) => ({ file, line: 1, column: 1, role: after ? 'restored' : 'removed' }));
  writer.line(`${done}; ${left}`);
  writer.ownRows = rows.slice(0, writer.limit);
  writer.total = rows.length;
}
