// --call and --script: calls made from the command line.
import { createReadStream } from 'node:fs';
import { callTool, failed, type Outcome } from '../mcp/call.ts';
import { messageOf } from '../mcp/json.ts';
import type { Session } from '../mcp/session.ts';
import { argumentsFromLine, argumentsFromWords } from './call-words.ts';
import { BAD_USAGE, SUCCESS, TOOL_ERROR, UsageError } from './exit-codes.ts';
import { print, printError } from './output.ts';
import { decodeLines } from './script-lines.ts';

const CHARACTERS_PER_TOKEN = 4;

function millisecondsSince(start: number): number {
  return Math.round((performance.now() - start) * 10) / 10;
}

function jsonLine(tool: string, ms: number, { failure, text, total, rows }: Outcome): string {
  return JSON.stringify({ tool, ms, isError: failure !== undefined, text, total, rows });
}

export async function runCall(session: Session, tool: string, words: string[], json: boolean): Promise<number> {
  const start = performance.now();
  const outcome = await callTool(session, tool, argumentsFromWords(words), {});
  return printOutcome(outcome, json ? jsonLine(tool, millisecondsSince(start), outcome) : undefined);
}

/** Returns the exit code. */
export async function printOutcome({ text, failure }: Outcome, asJson?: string): Promise<number> {
  if (asJson !== undefined || failure !== 'settings') await print(asJson ?? text);
  if (failure !== 'settings') return failure ? TOOL_ERROR : SUCCESS;
  printError(text);
  return BAD_USAGE;
}

async function* scriptLines(file: string): AsyncGenerator<string> {
  try {
    yield* decodeLines(file === '-' ? process.stdin : createReadStream(file));
  } catch (error) {
    throw new UsageError(`The script cannot be read: ${messageOf(error)}`);
  }
}

/** Every line gets an answer. Only wrong settings, which no line can mend, make the script fail. */
export async function runScript(session: Session, file: string, json: boolean): Promise<number> {
  let skipCheck = false;
  let wrongSettings: string | undefined;
  const answer = async (tool: string, text: string): Promise<Outcome> => {
    try {
      return await callTool(session, tool, argumentsFromLine(text), { skipCheck });
    } catch (error) {
      if (error instanceof UsageError) return failed('call', error.message);
      throw error;
    }
  };
  for await (const written of scriptLines(file)) {
    const line = written.trim();
    if (line === '' || line.startsWith('#')) continue;
    const tool = /^[^\s{]*/.exec(line)?.[0] ?? '';
    const start = performance.now();
    const outcome = await answer(tool, line.slice(tool.length).trimStart());
    const ms = millisecondsSince(start);
    skipCheck ||= session.isLoaded;
    if (outcome.failure === 'settings') wrongSettings = outcome.text;
    const cost = `${outcome.failure ? 'error, ' : ''}${ms} ms, ~${Math.ceil(outcome.text.length / CHARACTERS_PER_TOKEN)} tokens`;
    await print(json ? jsonLine(tool, ms, outcome) : `> ${line}\n${outcome.text}\n(${cost})\n`);
  }
  if (wrongSettings === undefined) return SUCCESS;
  printError(wrongSettings);
  return BAD_USAGE;
}
