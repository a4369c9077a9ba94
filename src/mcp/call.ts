// The one path that a call takes, whatever carried it here. Every failure comes back as an answer.
import { type CallOptions, FileRefused, SettingsError } from '../indexer/index.ts';
import { QueryError } from '../query/errors.ts';
import { parseArguments } from './arguments.ts';
import { messageOf, quoted } from './json.ts';
import type { Session } from './session.ts';
import type { Answer, Tool } from './tool.ts';
import { TOOLS } from './tools.ts';
import { VERSION } from './version.ts';

const MAX_CHANGED_FILES = 10;

export interface Outcome extends Answer {
  /** Whose mistake it was, if the answer is an error. */
  failure?: 'call' | 'settings' | 'pasgraph';
}

export function failed(failure: Outcome['failure'], text: string): Outcome {
  return { text, rows: [], total: 0, failure };
}

/** Rejects only when the call has been cancelled. */
export async function callTool(session: Session, name: string, input: unknown, call: CallOptions): Promise<Outcome> {
  let outcome: Outcome;
  try {
    const tool = toolNamed(name);
    const parsed = parseArguments(tool, input);
    outcome = await session.use(
      (workspace, { logFile, buildFolder, dataFolder }) =>
        tool.run(parsed, {
          workspace,
          call,
          serving: session.serving,
          version: VERSION,
          logFile,
          buildFolder,
          dataFolder,
        }),
      call.skipCheck,
    );
  } catch (error) {
    call.signal?.throwIfAborted();
    outcome = explainFailure(session, error, name);
  }
  // Nobody reads a cancelled call's answer, so the changes are left for the next one.
  call.signal?.throwIfAborted();
  const changed = session.takeChangedFiles();
  return changed.length === 0 ? outcome : { ...outcome, text: `${describeChanges(changed)}\n${outcome.text}` };
}

function toolNamed(name: string): Tool {
  const tool = TOOLS.find((each) => each.name === name);
  if (!tool) throw new QueryError(`Unknown tool ${quoted(name)}. Tools: ${TOOLS.map((each) => each.name).join(', ')}.`);
  return tool;
}

export function explainFailure(session: Session, error: unknown, activity: string): Outcome {
  if (error instanceof SettingsError) return failed('settings', error.message);
  if (error instanceof QueryError || error instanceof FileRefused) return failed('call', error.message);
  session.log(`${activity} failed: ${error instanceof Error ? error.stack : String(error)}`);
  const details = session.logFile ? ` The details are in ${session.logFile}.` : '';
  const cause = messageOf(error).slice(0, 300);
  return failed('pasgraph', `${activity} failed through a fault in pasgraph, not in your call: ${cause}.${details}`);
}

function describeChanges(files: string[]): string {
  const shown = files
    .slice(0, MAX_CHANGED_FILES)
    .join(', ')
    .replace(/\p{Cc}/gu, '?');
  const more = files.length > MAX_CHANGED_FILES ? ` and ${files.length - MAX_CHANGED_FILES} more` : '';
  return `Changed: ${shown}${more}`;
}
