// The harness's way into the service. The build for tests bundles it, and service-thread.mjs runs it.
import { Readable } from 'node:stream';
import { readCommandLine } from '../../src/cli/command-line.ts';
import { runCommand } from '../../src/commands.ts';
import { Engine } from '../../src/indexer/workspace/state/engine.ts';
import { callTool } from '../../src/service/call.ts';
import { Session } from '../../src/service/session.ts';

type Call = [tool: string, input?: object];

const sessions: Session[] = [];

function sessionIn(folder: string, words: string[]) {
  return new Session(readCommandLine(words).options, folder, false);
}

async function answerOf(session: Session, [tool, input = {}]: Call, skipCheck: boolean) {
  const { failure, code, text, total, rows } = await callTool(session, tool, input, { skipCheck });
  // No test may take a fault for the refusal that it expects, or let a cause through that was not put into words.
  if (failure === 'pasgraph' || text.includes('[object Object]'))
    throw new Error(`${tool} ${JSON.stringify(input)}: ${text}`);
  return { tool, isError: failure !== undefined, code, text, total, rows };
}

/** As in a script, only the first call checks the disk. */
async function answersOf(session: Session, calls: Call[]) {
  const answers = [];
  for (const call of calls)
    answers.push(await answerOf(session, call, answers.length > 0 && session.workspace.isLoaded));
  return answers;
}

/** Does what `pasgraph <words> --json --script` does in the working folder. */
export async function answer(words: string[], calls: Call[]) {
  const session = sessionIn(process.cwd(), words);
  try {
    return await answersOf(session, calls);
  } finally {
    await session.close();
  }
}

/** Fills the cache with the summaries and texts of all units. */
export async function seed(words: string[]) {
  const session = sessionIn(process.cwd(), words);
  // A wildcard has every unit parsed.
  await answerOf(session, ['find', { query: 'TObjec*', scope: 'all' }], false);
  await session.workspace.use((opened) => opened.ask((index) => opened.bindOwnUnits(index)));
  await session.close();
  return null;
}

/** Runs the command line as the program at `entry` would. */
export async function command(entry: string, words: string[], input: string) {
  const printed = { stdout: '', stderr: '' };
  const catching = (name: keyof typeof printed) => ({
    write(text: string) {
      printed[name] += text;
      return true;
    },
  });
  const standIns = {
    argv: [process.execPath, entry, ...words],
    stdin: Readable.from([Buffer.from(input)]),
    stdout: catching('stdout'),
    stderr: catching('stderr'),
  };
  const real = Object.keys(standIns).map((name) => [name, Object.getOwnPropertyDescriptor(process, name)] as const);
  for (const [name, value] of Object.entries(standIns)) Object.defineProperty(process, name, { value });
  try {
    return { status: await runCommand(words), ...printed };
  } finally {
    for (const [name, descriptor] of real) Object.defineProperty(process, name, descriptor);
  }
}

/** Gives the session's number. */
export function openSession(folder: string, words: string[]) {
  return sessions.push(sessionIn(folder, words)) - 1;
}

/** As a server does, it checks the disk first, unless told not to. */
export function askSession(number: number, call: Call, skipCheck = false) {
  return answerOf(sessions[number], call, skipCheck);
}

/** For a client that comes for these calls and then leaves. Only the index is left from those before it. */
export async function askAsNewClient(number: number, calls: Call[]) {
  const session = sessions[number];
  try {
    return await answersOf(session, calls);
  } finally {
    session.forget(session.owner);
    Object.assign(session, { owner: { ...session.owner } });
  }
}

export async function closeSession(number: number) {
  await sessions[number]?.close();
  delete sessions[number];
  return null;
}

/** Closes it without storing its units for a next process, which would take a third of a small test's time. */
export async function discardSession(number: number) {
  const { save } = Engine.prototype;
  Engine.prototype.save = () => undefined;
  return closeSession(number).finally(() => Object.assign(Engine.prototype, { save }));
}
