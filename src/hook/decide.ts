// Decides whether to allow one tool call of the agent. In doubt, the call is allowed.
import { EDITING_TOOLS } from '../base/editing-tools.ts';
import { denialFor } from './denial.ts';
import { denialOfEdit } from './edits.ts';
import { SessionMemory } from './memory.ts';
import { Repository } from './repository.ts';
import { type Intent, intentsOfCommand, intentsOfGrepTool } from './searches.ts';

/** What Claude Code sends, as far as it matters here. */
interface HookEvent {
  session_id?: unknown;
  cwd?: string;
  hook_event_name?: string;
  tool_name?: string;
  tool_input?: Record<string, unknown>;
}

function intentsOf({ tool_name: tool, tool_input: input = {} }: HookEvent, folder: string): Intent[] {
  if (tool?.startsWith('mcp__') && tool.toLowerCase().includes('pasgraph')) return [{ kind: 'pasgraph' }];
  if (tool === 'Grep') return intentsOfGrepTool(input, folder);
  if (typeof input.command !== 'string') return [];
  if (tool === 'Bash') return intentsOfCommand(input.command, 'posix', folder);
  return tool === 'PowerShell' ? intentsOfCommand(input.command, 'powershell', folder) : [];
}

/** A command is the same when only its description, its timeout or the form of its output differs. */
function identityOf({ tool_input: input = {} }: HookEvent): string {
  return JSON.stringify(input.command ?? [input.pattern, input.path, input.glob, input.type]);
}

/** Undefined allows the call. May throw on a malformed event, or if the session's state cannot be saved. */
export function reasonToDeny(event: HookEvent, cacheFolder: string | undefined): string | undefined {
  const { session_id: session, cwd = process.cwd(), hook_event_name: moment = 'PreToolUse' } = event;
  // Damage is denied each time, so it needs no session.
  if (moment === 'PreToolUse' && EDITING_TOOLS.includes(event.tool_name ?? ''))
    return denialOfEdit(event.tool_input ?? {}, cwd);
  if (typeof session !== 'string' || session === '') return undefined;
  const intents = intentsOf(event, cwd);
  if (intents.length === 0) return undefined;

  const memory = new SessionMemory(session, cacheFolder);
  if (intents.some(({ kind }) => kind === 'pasgraph')) {
    memory.noteCall();
    return undefined;
  }
  const command = identityOf(event);
  if (moment !== 'PreToolUse' || memory.letsThrough(command)) return undefined;
  const repository = new Repository(cwd);
  const reason = denialFor(intents, repository);
  if (reason === undefined || !repository.hasPascalProject()) return undefined;
  // Recorded first, because an unrecorded denial would be repeated for ever.
  memory.noteDenial(command);
  return reason;
}
