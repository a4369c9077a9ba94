// The one path that a call takes, whatever carried it here. Every failure comes back as an answer.
import path from 'node:path';
import { QueryError, type RefusalCode, Refused, SettingsError } from '../base/errors.ts';
import { messageOf, quoted } from '../base/json.ts';
import { VERSION } from '../base/version.ts';
import { recoverWorkspace } from '../edit/write/writer.ts';
import type { CallOptions, Workspace } from '../indexer/index.ts';
import { forReadonlyClient, withheldAmong } from '../query/targets/withheld.ts';
import { admitArguments, admitTool, type Caller } from './clients/gate.ts';
import { parseArguments } from './schema/arguments.ts';
import { offeredTools } from './schema/listing.ts';
import type { Session } from './session.ts';
import type { Answer, Tool } from './tool.ts';
import { TOOLS } from './tools.ts';

const MAX_CHANGED_FILES = 10;

export interface Outcome extends Answer {
  /** Whose mistake it was, if the answer is an error. */
  failure?: 'call' | 'settings' | 'pasgraph';
  /** Why the call was refused. A fault in pasgraph has none. */
  code?: RefusalCode;
}

export function failed(failure: Outcome['failure'], text: string, code?: RefusalCode): Outcome {
  return { text, rows: [], total: 0, failure, code };
}

/** Rejects only when the call has been cancelled. */
export async function callTool(
  session: Session,
  name: string,
  input: unknown,
  call: CallOptions,
  caller = session.owner,
): Promise<Outcome> {
  let outcome: Outcome;
  const notices: string[] = [];
  try {
    const tool = toolNamed(session, caller, name);
    admit(session, caller, tool);
    const parsed = parseArguments(tool, input);
    admitArguments(tool, parsed, caller.access);
    outcome = await session.locks.take(
      tool.effect,
      () => run(session, caller, tool, parsed, call, notices),
      call.signal,
    );
  } catch (error) {
    call.signal?.throwIfAborted();
    outcome = explainFailure(session, error, name);
  }
  // Nobody reads a cancelled call's answer, so the changes are left for the next one.
  call.signal?.throwIfAborted();
  const changed = await changedFiles(session, caller);
  if (changed.length > 0) notices.push(describeChanges(changed));
  return { ...outcome, text: [...notices, outcome.text].join('\n') };
}

function viewFor({ access }: Caller, { settings }: Workspace, readonly: boolean): CallOptions['view'] {
  if (access.readonlyBecause === undefined && !readonly) return undefined;
  return (index) => forReadonlyClient(index, settings.exclude ?? []);
}

/** Those that the caller has yet to be told of and may see; relative where they are inside the root. */
async function changedFiles(session: Session, caller: Caller): Promise<string[]> {
  const files = session.takeChangedFiles(caller);
  if (files.length === 0) return [];
  return session.workspace.use(async (workspace, { readonly }) => {
    const view = viewFor(caller, workspace, readonly);
    // Without an index, it cannot be told which of them a project uses.
    const withheld = view
      ? await workspace
          .ask((index) => withheldAmong(index, files), { view, skipCheck: true })
          .catch(() => new Set(files))
      : new Set();
    return files
      .filter((file) => !withheld.has(file))
      .map((file) => {
        const relative = path.relative(workspace.root, file);
        return (relative.startsWith(`..${path.sep}`) ? file : relative).replaceAll(path.sep, '/');
      });
  }, true);
}

function toolNamed(session: Session, caller: Caller, name: string): Tool {
  const tool = TOOLS.find((each) => each.name === name);
  if (tool) return tool;
  const names = offeredTools(session.accessOf(caller)).map((each) => each.name);
  throw new QueryError('bad-argument', `Unknown tool ${quoted(name)}. Tools: ${names.join(', ')}.`);
}

/** A tool that only reads is open to all, so the settings need not be read for it. */
function admit(session: Session, caller: Caller, tool: Tool): void {
  if (tool.effect) admitTool(tool, session.accessOf(caller));
}

async function run(
  session: Session,
  caller: Caller,
  tool: Tool,
  input: Record<string, unknown>,
  asked: CallOptions,
  notices: string[],
): Promise<Answer> {
  // pasgraph.json may have changed while the call waited for its turn.
  admit(session, caller, tool);
  // A script goes without the check of the disk, but not before or after a tool that may change it.
  const call = tool.effect ? { ...asked, skipCheck: false, runsPrograms: tool.effect === 'builds' } : asked;
  const common = { caller, serving: session.workspace.serving, mayRun: caller.access.mayRun, version: VERSION };
  try {
    return await session.workspace.use(async (workspace, { logFile, buildFolder, dataFolder, readonly }) => {
      const recovered = await recoverWorkspace({ workspace, dataFolder }, !readonly);
      notices.push(...recovered);
      const skipCheck = call.skipCheck === true && recovered.length === 0;
      const checking = { ...call, skipCheck, view: viewFor(caller, workspace, readonly) };
      return tool.run(input, { workspace, logFile, buildFolder, dataFolder, call: checking, ...common });
    }, call.skipCheck);
  } finally {
    // The next call meets the same failure, if there is one.
    if (tool.effect && session.workspace.isLoaded) await session.workspace.refresh(call).catch(() => undefined);
  }
}

export function explainFailure(session: Session, error: unknown, activity: string): Outcome {
  if (error instanceof Refused)
    return failed(error instanceof SettingsError ? 'settings' : 'call', error.message, error.code);
  session.log(`${activity} failed: ${error instanceof Error ? error.stack : String(error)}`);
  const details = session.workspace.logFile ? ` The details are in ${session.workspace.logFile}.` : '';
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
