// The `undo` tool. Only a dry run must have the index, so an edit that broke a project file can still be taken back.
import * as v from 'valibot';
import { QueryError } from '../../base/errors.ts';
import type { FileChange } from '../../edit/change.ts';
import { type Baseline, baselineOf, filesSeenBy } from '../../edit/seen.ts';
import { shownPath } from '../../edit/write/bounds.ts';
import { redoLast, undoLast } from '../../edit/write/writer.ts';
import { diffsOf } from '../../refactor/verify/effects.ts';
import { writeDiffs } from '../answer/changes.ts';
import { counted, printable, someOf } from '../answer/text.ts';
import { AnswerWriter } from '../answer/writer.ts';
import { limit } from '../schema/parameters.ts';
import { defineTool, type ToolContext } from '../tool.ts';
import { dryRun, noteWritten, withNoteLines } from '../writing.ts';

const FILES_NAMED = 10;

function restoredText(root: string, files: readonly FileChange[]): string {
  const names = files.map(({ file, after }) => shownPath(root, file) + (after ? '' : ' (removed)'));
  return someOf(names, FILES_NAMED) || 'its files were already as before';
}

/** Without it, the caller only has to look again at the bodies that change. */
async function baselineIfAny({ workspace, call, caller }: ToolContext): Promise<Baseline> {
  const files = filesSeenBy(caller);
  const none: Baseline = new Map();
  return files.length === 0 ? none : workspace.ask((index) => baselineOf(caller, index, files), call).catch(() => none);
}

export const undo = defineTool({
  name: 'undo',
  description:
    'Takes back the last edit or rename, byte for byte, also after a restart; again, the one before. Refuses to ' +
    'overwrite later work.',
  parameters: {
    redo: v.optional(v.pipe(v.boolean(), v.description('Bring back what was undone'))),
    force: v.optional(v.pipe(v.boolean(), v.description("Also another client's change"))),
    discard: v.optional(v.pipe(v.boolean(), v.description('Leave that change standing, and only forget it'))),
    dry_run: dryRun,
    limit,
  },
  effect: 'writes',
  run: async ({ redo = false, force = false, discard = false, dry_run: isDryRun = false, limit: most }, context) => {
    const { workspace, call, caller } = context;
    if (redo && discard) throw new QueryError('bad-argument', 'discard does not go with redo. Pass one of them.');
    const baseline: Baseline = isDryRun || discard ? new Map() : await baselineIfAny(context);
    call.signal?.throwIfAborted();
    const undoing = await (redo
      ? redoLast(context, caller, isDryRun)
      : undoLast(context, caller, { dryRun: isDryRun, discard, force }));
    const { summary, files, notes, earlier, isForeign } = undoing;
    const left = redo
      ? `${counted(earlier + 1, 'change')} to undo`
      : `${counted(earlier, 'earlier change')} left to undo`;
    if (isDryRun) {
      return workspace.ask(async (index) => {
        const writer = new AnswerWriter(index, most);
        writer.line(
          `Dry run, nothing written: would ${discard ? 'forget' : redo ? 'redo' : 'undo'} the ${summary}; ${left}`,
        );
        writeDiffs(index, writer, await diffsOf(index, undoing), most !== undefined);
        if (isForeign && !force) writer.line('It needs force: true, as another connected client made that change.');
        return writer.finish();
      }, call);
    }
    await noteWritten(context, baseline, files);
    const done = discard
      ? `Forgot the ${summary}, which stands`
      : `${redo ? 'Redid' : 'Undid'} the ${summary}: ${restoredText(workspace.root, files)}`;
    const rows = files.map(({ file, after }) => ({ file, line: 1, column: 1, role: after ? 'restored' : 'removed' }));
    return withNoteLines({ text: printable(`${done}; ${left}`), rows: rows.slice(0, most), total: rows.length }, notes);
  },
});
