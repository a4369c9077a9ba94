// Turns a rename's plan into a WorkspaceEdit.
import { lineStartsOf } from '../../base/lines.ts';
import { changedSinceRead } from '../../edit/change.ts';
import { openText } from '../../edit/text/open.ts';
import type { FileEdit, TextEdit, WorkspaceEdit } from '../../edit/workspace-edit.ts';
import { type Index, qualifiedName } from '../../indexer/index.ts';
import { type FilePlan, offsetOf } from '../plan.ts';
import type { RenamePlan } from './rename.ts';

function fileEdit(index: Index, { file, hash, edits: sites, patches, newFile }: FilePlan): FileEdit {
  if (patches || sites.length === 0) return { file, hash, edits: [], patches, newFile };
  const { text, facts } = openText(index, file);
  const starts = lineStartsOf(text);
  const edits = sites.map((site): TextEdit => {
    const start = offsetOf(starts, site);
    if (!text.startsWith(site.oldText, start)) throw changedSinceRead(facts.shown);
    return { start, end: start + site.oldText.length, text: site.newText, isName: true };
  });
  return { file, hash, edits, newFile };
}

/** Throws QueryError. */
export function renameEdit({ index, renamings: [first], files }: RenamePlan): WorkspaceEdit {
  const summary = first ? `rename of ${qualifiedName(first.target.symbol)} to ${first.newName}` : 'rename';
  return { summary, files: files.map((plan) => fileEdit(index, plan)), notes: [] };
}
