// --call, --script and `index`: calls made from the command line.

import { createReadStream } from 'node:fs';
import { messageOf } from '../base/json.ts';
import { callTool, failed, indexEverything, type Outcome, type Session } from '../service/index.ts';
import { argumentsFromLine, argumentsFromWords } from './call-words.ts';
import type { Reporting } from './command-line.ts';
import { BAD_USAGE, FINDINGS, SUCCESS, TOOL_ERROR, UsageError } from './exit-codes.ts';
import { EVERY_ROW, gapIn, hasFinding, TOOLS_WITH_FINDINGS } from './findings.ts';
import { withProgressBar } from './progress-bar.ts';
import { sarifLog } from './sarif.ts';
import { decodeLines } from './script-lines.ts';
import { paint, paintAnswer, print, printError } from './terminal.ts';

const CHARACTERS_PER_TOKEN = 4;

function millisecondsSince(start: number): number {
  return Math.round((performance.now() - start) * 10) / 10;
}

function jsonLine(tool: string, ms: number, { failure, text, total, rows }: Outcome): string {
  return JSON.stringify({ tool, ms, isError: failure !== undefined, text, total, rows });
}

function ask(
  session: Session,
  tool: string,
  input: object,
  { failOn, sarif }: Reporting,
  skipCheck = false,
): Promise<Outcome> {
  const whole = (failOn || sarif) && TOOLS_WITH_FINDINGS.includes(tool) ? { limit: EVERY_ROW, ...input } : input;
  return withProgressBar((call) => callTool(session, tool, whole, { ...call, skipCheck }));
}

/** The exit code that --fail-on gives an answer. */
function judged(tool: string, outcome: Outcome, { failOn }: Reporting): number {
  if (!failOn) return SUCCESS;
  if (outcome.failure) return TOOL_ERROR;
  if (!TOOLS_WITH_FINDINGS.includes(tool)) return SUCCESS;
  // Each row of `test` is an error, also one that limit has cut.
  if (tool === 'test' ? outcome.total > 0 : hasFinding(outcome, failOn)) return FINDINGS;
  const gap = gapIn(outcome);
  if (gap) printError(`The answer of ${tool} cannot pass, as it is incomplete. ${gap}`);
  return gap ? BAD_USAGE : SUCCESS;
}

export async function runCall(session: Session, tool: string, words: string[], reporting: Reporting): Promise<number> {
  const start = performance.now();
  const outcome = await ask(session, tool, argumentsFromWords(words), reporting);
  const json = reporting.json ? jsonLine(tool, millisecondsSince(start), outcome) : undefined;
  const log = reporting.sarif ? sarifLog(outcome) : undefined;
  if (log && outcome.failure === 'call') printError(outcome.text);
  // A build server expects failed tests to fail its step, as with any other test runner.
  const failOn = reporting.failOn ?? (tool === 'test' ? 'error' : undefined);
  return (await printOutcome(outcome, json ?? log)) || judged(tool, outcome, { ...reporting, failOn });
}

export async function runIndex(session: Session): Promise<number> {
  return printOutcome(await withProgressBar((call) => indexEverything(session, call)));
}

/** Returns the exit code. */
export async function printOutcome(outcome: Outcome, asJson?: string): Promise<number> {
  const { text, failure } = outcome;
  if (asJson !== undefined || failure !== 'settings') await print(asJson ?? paintAnswer(outcome));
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

/**
 * Every line gets an answer. Without --fail-on, only invalid settings make the script fail, as no line can fix those.
 */
export async function runScript(session: Session, file: string, reporting: Reporting): Promise<number> {
  const codes = new Set<number>();
  let skipCheck = false;
  let wrongSettings: string | undefined;
  const answer = async (tool: string, text: string): Promise<Outcome> => {
    try {
      return await ask(session, tool, argumentsFromLine(text), reporting, skipCheck);
    } catch (error) {
      if (error instanceof UsageError) return failed('call', error.message, 'bad-argument');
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
    // Before and after a tool with an effect, callTool checks the disk all the same.
    skipCheck ||= session.workspace.isLoaded;
    if (outcome.failure === 'settings') wrongSettings = outcome.text;
    const cost = `${outcome.failure ? 'error, ' : ''}${ms} ms, ~${Math.ceil(outcome.text.length / CHARACTERS_PER_TOKEN)} tokens`;
    const forPeople = [paint('dim', `> ${line}`), paintAnswer(outcome), paint('dim', `(${cost})`)];
    const hasReader = await print(reporting.json ? jsonLine(tool, ms, outcome) : `${forPeople.join('\n')}\n`);
    codes.add(judged(tool, outcome, reporting));
    // Under --fail-on, the exit code needs every line.
    if (!hasReader && !reporting.failOn) break;
  }
  if (wrongSettings === undefined) return [BAD_USAGE, TOOL_ERROR, FINDINGS].find((code) => codes.has(code)) ?? SUCCESS;
  printError(wrongSettings);
  return BAD_USAGE;
}
