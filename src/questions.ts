// The root of a smaller bundle, for a `--call` of a tool that only navigates. Such a process is over so soon that loading
// the other tools would be a good part of it. The build gives this bundle `QUESTION_TOOLS` as its table of tools.
import { loadBundle } from './bundle.ts';
import { runCall } from './cli/calls.ts';
import { runTaskOf } from './cli/program.ts';
import { QUESTION_TOOLS, Session } from './service/index.ts';

/** Gives the exit code. Any other task is handed on. */
export function runCommand(words: string[]): Promise<number> {
  return runTaskOf(words, async (task, options) => {
    if (task.kind !== 'call' || !QUESTION_TOOLS.some(({ name }) => name === task.tool))
      return (loadBundle('commands') as { runCommand: typeof runCommand }).runCommand(words);
    const session = new Session(options, process.cwd(), false);
    try {
      return await runCall(session, task.tool, task.words, task.reporting);
    } finally {
      await session.close();
    }
  });
}
