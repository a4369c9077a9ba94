// The composition root: chooses the front end that the command line asks for, and loads only that.
import type { Task } from './cli/command-line.ts';
import { SUCCESS } from './cli/exit-codes.ts';
import { runTaskOf } from './cli/program.ts';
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
export function runCommand(words: string[]): Promise<number> {
  return runTaskOf(words, run);
}
