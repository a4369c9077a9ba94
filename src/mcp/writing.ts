// What the tools that write have in common: they prepare a change and its answer, and only then write it.
import * as v from 'valibot';
import type { Change } from '../edit/change.ts';
import { noteWritten } from '../edit/seen.ts';
import { checkChange, writeChange } from '../edit/write/writer.ts';
import type { Index } from '../indexer/index.ts';
import { printable } from './render/text.ts';
import type { Answer, ToolContext } from './tool.ts';

export const dryRun = v.optional(v.pipe(v.boolean(), v.description('Show the diff, write nothing')));

export interface Writing {
  change: Change;
  /** Runs once the change is known to be allowed, and before it is made. */
  describe(): Promise<Answer>;
}

export function withNoteLines(answer: Answer, notes: readonly string[]): Answer {
  return { ...answer, text: [answer.text, ...notes.map(printable)].join('\n') };
}

export async function carryOut(
  context: ToolContext,
  isDryRun: boolean,
  plan: (index: Index) => Promise<Writing>,
): Promise<Answer> {
  const { workspace, call } = context;
  // The question may be run again, so the write stays outside it.
  const { checked, answer } = await workspace.ask(async (index) => {
    const { change, describe } = await plan(index);
    const checked = checkChange(context, index, change);
    return { checked, answer: await describe() };
  }, call);
  call.signal?.throwIfAborted();
  const recovered = isDryRun ? [] : await writeChange(context, checked);
  if (!isDryRun) noteWritten(context.caller, checked.files);
  return withNoteLines(answer, [...checked.notes, ...recovered]);
}
