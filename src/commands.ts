// The composition root: chooses the front end that the command line asks for, and loads only that.
import { SettingsError } from './base/errors.ts';
import { readCommandLine, type Task } from './cli/command-line.ts';
import { BAD_USAGE, SUCCESS, UsageError } from './cli/exit-codes.ts';
import { print, printError } from './cli/terminal.ts';
import type { Options } from './service/options.ts';

async function run(task: Task, options: Options): Promise<number> {
  if (task.kind === 'help') {
    await print((await import('./cli/help.ts')).helpOn(task.topic, task.program));
    return SUCCESS;
  }
  if (task.kind === 'init')
    return (await import('./cli/init/init-command.ts')).runInit(options, task.clients, task.isDryRun);
  const { Session } = await import('./service/index.ts');
  const session = new Session(options, process.cwd(), ['serve', 'http', 'lsp'].includes(task.kind));
  try {
    if (task.kind === 'lsp') {
      if (process.stdin.isTTY) printError('waiting for an editor on stdin. For other uses, see pasgraph --help.');
      return await (await import('./lsp/server.ts')).serveLsp(session);
    }
    if (task.kind === 'http') {
      await (await import('./mcp/http/serve.ts')).serveHttp(session, task.http, printError);
      return SUCCESS;
    }
    if (task.kind === 'serve') {
      if (process.stdin.isTTY) printError('waiting for an MCP client on stdin. For other uses, see pasgraph --help.');
      await (await import('./mcp/stdio.ts')).serveStdio(session);
      return SUCCESS;
    }
    const { runCall, runIndex, runScript } = await import('./cli/calls.ts');
    if (task.kind === 'index') return await runIndex(session);
    if (task.kind === 'call') return await runCall(session, task.tool, task.words, task.reporting);
    return await runScript(session, task.file, task.reporting);
  } finally {
    await session.close();
  }
}

/** Gives the exit code. */
export async function runCommand(words: string[]): Promise<number> {
  try {
    const command = readCommandLine(words);
    return command ? await run(command.task, command.options) : SUCCESS;
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof SettingsError)) throw error;
    printError(error.message);
    return BAD_USAGE;
  }
}

export async function main(): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has left must not change the exit code, nor cut a write short.
    if (error.code !== 'EPIPE') throw error;
  });
  process.exitCode = await runCommand(process.argv.slice(2));
}
