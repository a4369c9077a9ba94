// The `edits` of the `edit` tool: several edits, made as one change.
import { QueryError, Refused } from '../../base/errors.ts';
import { ifPossible } from '../../base/if-possible.ts';
import { lineStartsOf } from '../../base/lines.ts';
import { locationAt } from '../../base/location.ts';
import { someOf } from '../../base/words.ts';
import { causeOfRefusal, refused } from '../../edit/change.ts';
import { type Baseline, baselineOf, noteOwnChange, standInFor } from '../../edit/seen.ts';
import { EditSequence } from '../../edit/sequence.ts';
import type { WorkspaceEdit } from '../../edit/workspace-edit.ts';
import type { Index } from '../../indexer/index.ts';
import { readFile } from '../../query/navigate/read.ts';

const SUMMARIES_SHOWN = 3;

export interface ListedEdit {
  file: string | undefined;
  line: number | undefined;
  plan(index: Index, line: number | undefined, client: object): Promise<WorkspaceEdit> | WorkspaceEdit;
}

/** Puts the number of the edit into a refusal. */
export function asRefusalOf(number: number, error: unknown): unknown {
  if (!(error instanceof Refused)) return error;
  return refused(error.code, `Edit ${number + 1} of the list: ${causeOfRefusal(error)}`);
}

/** Where the earlier edits have put a line of the file as it was before the call. */
function movedLine(first: Index, now: Index, sequence: EditSequence, written: string, line: number): number {
  const file = ifPossible(() => readFile(first, written).file);
  const edits = file ? sequence.editsOf(file) : [];
  if (!file || edits.length === 0) return line;
  const { text } = first.files.text(file);
  const start = lineStartsOf(text)[line - 1];
  if (start === undefined) return line;
  const offset = start + (/^[ \t]*/.exec(text.slice(start, start + 200))?.[0].length ?? 0);
  const shift = edits
    .filter((edit) => edit.start <= offset)
    .reduce(
      (sum, edit) => sum + (edit.end <= offset ? edit.text.length : 0) - (Math.min(edit.end, offset) - edit.start),
      0,
    );
  return locationAt(file, now.files.text(file).text, offset + shift).line;
}

/** A caller may count lines as it saw them, or as its earlier edits leave them. Whichever fits is taken. */
async function planned(
  listed: ListedEdit,
  now: Index,
  moved: number | undefined,
  client: object,
): Promise<WorkspaceEdit> {
  if (moved === listed.line) return listed.plan(now, moved, client);
  const attempt = async (line: number | undefined): Promise<WorkspaceEdit | QueryError> => {
    try {
      return await listed.plan(now, line, client);
    } catch (error) {
      if (error instanceof QueryError) return error;
      throw error;
    }
  };
  const [asSeen, asLeft] = [await attempt(moved), await attempt(listed.line)];
  if (asLeft instanceof QueryError) return asSeen instanceof QueryError ? Promise.reject(asSeen) : asSeen;
  if (asSeen instanceof QueryError || JSON.stringify(asSeen.files) === JSON.stringify(asLeft.files)) return asLeft;
  throw refused(
    'ambiguous',
    `The earlier edits move line ${listed.line} to ${moved}, and the edit fits at both. List the edits from the bottom up.`,
  );
}

/** Throws QueryError. */
export async function planList(index: Index, edits: readonly ListedEdit[], caller: object): Promise<WorkspaceEdit> {
  const sequence = new EditSequence(index);
  // The caller knows what its earlier edits do to a body, but nothing is written yet.
  const client = standInFor(caller);
  const summaries: string[] = [];
  let baseline: Baseline = new Map();
  for (const [number, listed] of edits.entries()) {
    const step = async (now: Index): Promise<WorkspaceEdit> => {
      for (const file of baseline.keys()) noteOwnChange(client, now, baseline, { file, from: file, isAuthor: true });
      const { file, line } = listed;
      const edit = await planned(
        listed,
        now,
        file && line ? movedLine(index, now, sequence, file, line) : line,
        client,
      );
      baseline = baselineOf(
        client,
        now,
        edit.files.map((one) => one.file),
      );
      return edit;
    };
    await sequence.index().catch((error) => Promise.reject(asRefusalOf(number - 1, error)));
    const { summary } = await sequence.add(step).catch((error) => Promise.reject(asRefusalOf(number, error)));
    summaries.push(summary);
  }
  return sequence.edit(someOf(summaries, SUMMARIES_SHOWN));
}
