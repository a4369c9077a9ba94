// What every run does around its task: it reads the command line, and turns a mistake in it into an exit code.
import { SettingsError } from '../base/errors.ts';
import type { Options } from '../service/options.ts';
import { readCommandLine, type Task } from './command-line.ts';
import { BAD_USAGE, SUCCESS, UsageError } from './exit-codes.ts';
import { printError } from './terminal.ts';

/** Gives the exit code. */
export async function runTaskOf(
  words: string[],
  run: (task: Task, options: Options) => Promise<number>,
): Promise<number> {
  try {
    const command = readCommandLine(words);
    return command ? await run(command.task, command.options) : SUCCESS;
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof SettingsError)) throw error;
    printError(error.message);
    return BAD_USAGE;
  }
}
