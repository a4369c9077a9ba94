// Carries out the command line. Each task loads only the code that it needs.
import type { Options } from '../service/options.ts';
import { readCommandLine, type Task } from './command-line.ts';
import { BAD_USAGE, SUCCESS, UsageError } from './exit-codes.ts';
import { print, printError } from './output.ts';

async function run(task: Task, options: Options): Promise<number> {
  if (task.kind === 'help') {
    await print((await import('./help.ts')).helpOn(task.topic, task.program));
    return SUCCESS;
  }
  if (task.kind === 'init') return (await import('./init/init-command.ts')).runInit(options, task.isDryRun);
  const { Session } = await import('../service/session.ts');
  const session = new Session(options, process.cwd(), task.kind === 'serve' || task.kind === 'http');
  try {
    if (task.kind === 'http') return await (await import('./http-command.ts')).runHttp(session, task.http);
    if (task.kind === 'serve') {
      if (process.stdin.isTTY) printError('waiting for an MCP client on stdin. For other uses, see pasgraph --help.');
      await (await import('../mcp/stdio.ts')).serveStdio(session);
      return SUCCESS;
    }
    if (task.kind === 'index') return await (await import('./index-command.ts')).runIndex(session);
    const { runCall, runScript } = await import('./calls.ts');
    if (task.kind === 'call') return await runCall(session, task.tool, task.words, task.reporting);
    return await runScript(session, task.file, task.reporting);
  } finally {
    await session.close();
  }
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has left, as `head` does.
  if (error.code === 'EPIPE') process.exit(SUCCESS);
  throw error;
});

async function main(): Promise<void> {
  try {
    const command = readCommandLine(process.argv.slice(2));
    if (command) process.exitCode = await run(command.task, command.options);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    printError(error.message);
    process.exitCode = BAD_USAGE;
  }
}

void main();
