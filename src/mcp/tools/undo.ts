// The `undo` tool. Only a dry run needs the index, so an edit that broke a project file can still be taken back.
import * as v from 'valibot';
import type { FileChange } from '../../edit/change.ts';
import { diffsOf } from '../../edit/effects.ts';
import { noteWritten } from '../../edit/seen.ts';
import { shownPath } from '../../edit/write/bounds.ts';
import { undoLast } from '../../edit/write/writer.ts';
import { writeDiffs } from '../render/changes.ts';
import { limit } from '../render/parameters.ts';
import { counted, printable, someOf } from '../render/text.ts';
import { AnswerWriter } from '../render/writer.ts';
import { defineTool } from '../tool.ts';
import { dryRun, withNoteLines } from '../writing.ts';

const FILES_NAMED = 10;

function restoredText(root: string, files: readonly FileChange[]): string {
  const names = files.map(({ file, after }) => shownPath(root, file) + (after ? '' : ' (removed)'));
  return someOf(names, FILES_NAMED) || 'its files were already as before';
}

export const undo = defineTool({
  name: 'undo',
  description:
    'Takes back the last edit or rename, byte for byte, also after a restart; again, the one before. Refuses to ' +
    'overwrite later work.',
  parameters: {
    discard: v.optional(v.pipe(v.boolean(), v.description('Leave that change standing, and only forget it'))),
    dry_run: dryRun,
    limit,
  },
  effect: 'writes',
  run: async ({ discard = false, dry_run: isDryRun = false, limit: most }, context) => {
    const { workspace, call } = context;
    const undoing = await undoLast(context, { dryRun: isDryRun, discard });
    const { summary, files, notes, earlier } = undoing;
    const left = `${counted(earlier, 'earlier change')} left to undo`;
    if (isDryRun) {
      return workspace.ask(async (index) => {
        const writer = new AnswerWriter(index, most);
        writer.line(`Dry run, nothing written: would ${discard ? 'forget' : 'undo'} the ${summary}; ${left}`);
        writeDiffs(index, writer, await diffsOf(index, undoing), most !== undefined);
        return writer.finish();
      }, call);
    }
    noteWritten(context.caller, files);
    const done = discard
      ? `Forgot the ${summary}, which stands`
      : `Undid the ${summary}: ${restoredText(workspace.root, files)}`;
    const rows = files.map(({ file, after }) => ({ file, line: 1, column: 1, role: after ? 'restored' : 'removed' }));
    return withNoteLines({ text: printable(`${done}; ${left}`), rows: rows.slice(0, most), total: rows.length }, notes);
  },
});
