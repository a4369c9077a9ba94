// The single path of every tool call, whichever front end it came from.

import path from 'node:path';
import type * as v from 'valibot';
import { QueryError, type RefusalCode, Refused, SettingsError } from '../base/errors.ts';
import { messageOf, quoted } from '../base/json.ts';
import { splitLines } from '../base/lines.ts';
import { isInside, portablePath } from '../base/paths.ts';
import { printable, printableCode, someOf } from '../base/words.ts';
import { noteShown } from '../edit/seen.ts';
import { recoverWorkspace } from '../edit/write/writer.ts';
import type { CallOptions, Index, Workspace } from '../indexer/index.ts';
import { forReadonlyClient, withheldAmong } from '../query/targets/withheld.ts';
import type { Answer } from './answer/answer.ts';
import { Sources } from './answer/sources.ts';
import { AnswerWriter } from './answer/writer.ts';
import { admitArguments, admitTool, type Caller, effectOf } from './clients/gate.ts';
import { parseArguments } from './schema/arguments.ts';
import { offeredTools } from './schema/listing.ts';
import type { Session } from './session.ts';
import type { Deliver, Effect, Input, LockKind, Tool, ToolContext } from './tool.ts';
import { TOOLS } from './tools.ts';

const MAX_CHANGED_FILES = 10;
const MAY_REPEAT = ' (repeated to calls without a client handle)';
const LOCKS: Record<Effect, LockKind> = { writes: 'writes', builds: 'builds', runs: 'builds' };

type WithLock = ToolContext['withLock'];

export interface Outcome extends Answer {
  /** Whose mistake it was, if the answer is an error. */
  failure?: 'call' | 'settings' | 'pasgraph';
  /** Why the call was refused. A fault in pasgraph has none. */
  code?: RefusalCode;
}

/** A message may quote a user's file or a program's output, so it is made printable as an answer's lines are. */
export function failed(failure: Outcome['failure'], message: string, code?: RefusalCode): Outcome {
  const text = splitLines(message).map(printableCode).join('\n');
  return { text, marks: [], rows: [], total: 0, failure, code };
}

/** Notices about the call itself, to be printed before and after the answer. */
interface Remarks {
  before: string[];
  after: string[];
  /** The files that the call wrote. Its answer names them, so the notice of changed files does not. */
  written: Set<string>;
}

/** Calls a tool. Every failure is returned as an answer; it rejects only if the call is cancelled. */
export async function callTool(
  session: Session,
  name: string,
  input: unknown,
  call: CallOptions,
  caller = session.owner,
): Promise<Outcome> {
  let outcome: Outcome;
  const remarks: Remarks = { before: [], after: [], written: new Set() };
  try {
    const tool = toolNamed(session, caller, name);
    outcome = await throughGate({ session, caller, tool, call, remarks }, input, (parsed, result, index) => {
      const writer = new AnswerWriter(index, parsed.limit as number | undefined);
      tool.render(writer, result, parsed);
      if (index) noteShown(caller, index, writer.quoted);
      return writer.finish();
    });
  } catch (error) {
    call.signal?.throwIfAborted();
    outcome = explainFailure(session, error, name);
  }
  // Nobody reads a cancelled call's answer, so the changes are left for the next one.
  call.signal?.throwIfAborted();
  const { files, mayRepeat } = session.takeChangedFiles(caller);
  const others = files.filter((file) => !remarks.written.has(file));
  const changed = someOf(await shownTo(session, caller, others), MAX_CHANGED_FILES);
  if (changed) remarks.before.push(`Changed: ${changed}${mayRepeat ? MAY_REPEAT : ''}`);
  const lead = remarks.before.map((line) => `${printable(line)}\n`).join('');
  return {
    ...outcome,
    text: [lead + outcome.text, ...remarks.after.map(printable)].join('\n'),
    marks: outcome.marks.map(({ style, start, end }) => ({
      style,
      start: lead.length + start,
      end: lead.length + end,
    })),
  };
}

/** Calls a tool for its typed result, and makes no text. `translate` may run more than once. Rejects with Refused. */
export async function queryTool<Entries extends v.ObjectEntries, Result, T>(
  session: Session,
  tool: Tool<Entries, Result>,
  input: Input<Entries>,
  translate: (result: Result, sources: Sources) => T,
  call: CallOptions = {},
  caller = session.owner,
): Promise<{ value: T; notes: string[] }> {
  const notes: string[] = [];
  const request = { session, caller, tool, call, remarks: { before: notes, after: notes, written: new Set<string>() } };
  const value = await throughGate(request, input, (_, result, index) => translate(result, new Sources(index)));
  return { value, notes };
}

interface Request<Result> {
  session: Session;
  caller: Caller;
  tool: Tool<v.ObjectEntries, Result>;
  call: CallOptions;
  remarks: Remarks;
}

function throughGate<Result, T>(
  request: Request<Result>,
  input: unknown,
  deliver: (parsed: Record<string, unknown>, result: Result, index?: Index) => T,
): Promise<T> {
  const { session, caller, tool, call } = request;
  // A tool that only reads is open to all, so the settings need not be read for it.
  if (tool.effect) admitTool(tool, session.accessOf(caller));
  const parsed = parseArguments(tool, input);
  const effect = effectOf(tool, parsed);
  const admit = (): void => effect && admitArguments(tool, parsed, session.accessOf(caller));
  admit();
  const take: WithLock = (kind, work) =>
    session.locks.take(
      kind,
      () => {
        // pasgraph.json may have changed while the call waited for the lock.
        admit();
        return work();
      },
      call.signal,
    );
  const work = (withLock: WithLock): Promise<T> =>
    run(request, parsed, { effect, withLock }, (result, index) => deliver(parsed, result, index));
  if (effect && tool.locksItself) return work(take);
  return take(effect ? LOCKS[effect] : 'asks', () => work((_, inside) => inside()));
}

function viewFor({ access }: Caller, { settings }: Workspace, readonly: boolean): CallOptions['view'] {
  if (access.readonlyBecause === undefined && !readonly) return undefined;
  return (index) => forReadonlyClient(index, settings.exclude ?? []);
}

/** Those that the caller may see; relative where they are inside the root. */
async function shownTo(session: Session, caller: Caller, files: readonly string[]): Promise<string[]> {
  if (files.length === 0) return [];
  return session.workspace.use(async (workspace, { readonly }) => {
    const { root } = workspace;
    const view = viewFor(caller, workspace, readonly);
    // Without an index, it cannot be told which of them a project uses.
    const withheld = view
      ? await workspace
          .ask((index) => withheldAmong(index, files), { view, skipCheck: true })
          .catch(() => new Set(files))
      : new Set();
    return files
      .filter((file) => !withheld.has(file))
      .map((file) => portablePath(isInside(root, file) ? path.relative(root, file) : file));
  }, true);
}

function toolNamed(session: Session, caller: Caller, name: string): Tool {
  const tool = TOOLS.find((each) => each.name === name);
  if (tool) return tool;
  const names = offeredTools(session.accessOf(caller)).map((each) => each.name);
  throw new QueryError('bad-argument', `Unknown tool ${quoted(name)}. Tools: ${names.join(', ')}.`);
}

async function run<Result, T>(
  { session, caller, tool, call: asked, remarks }: Request<Result>,
  input: Record<string, unknown>,
  { effect, withLock }: { effect: Effect | undefined; withLock: WithLock },
  deliver: Deliver<Result, T>,
): Promise<T> {
  // A script skips the disk check, but not before or after a tool that may change the disk.
  const call = effect ? { ...asked, skipCheck: false, runsPrograms: effect !== 'writes' } : asked;
  const disk = { isChecked: false };
  const { serving } = session.workspace;
  const kept = session.keptFor(caller);
  const { mayRun } = caller.access;
  const common = { caller, kept, mayRun, withLock, disk, serving, notes: remarks.after, written: remarks.written };
  try {
    return await session.workspace.use(async (workspace, settings) => {
      const { logFile, buildFolder, dataFolder, readonly } = settings;
      const recovered = await withLock('asks', () => recoverWorkspace({ workspace, dataFolder, call }, !readonly));
      remarks.before.push(...recovered);
      const skipCheck = call.skipCheck === true && recovered.length === 0;
      const checking = { ...call, skipCheck, view: viewFor(caller, workspace, readonly) };
      const context = { workspace, settings, logFile, buildFolder, dataFolder, call: checking, ...common };
      return tool.run(input, context, deliver);
    }, call.skipCheck);
  } finally {
    const refresh = (): Promise<void> => session.workspace.refresh({ ...call, skipCheck: disk.isChecked });
    // A failure here is ignored, as the next call runs into it again.
    if (effect && session.workspace.isLoaded) await withLock('asks', refresh).catch(() => undefined);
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
