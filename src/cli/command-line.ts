// Reads the command line into what to do and with which options.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import type { HttpOptions } from '../mcp/http/serve.ts';
import { OPTIONS, type OptionSpec, type Options } from '../mcp/options.ts';
import { VERSION } from '../mcp/version.ts';
import { UsageError } from './exit-codes.ts';
import { httpFlags, takeHttpFlags } from './http-flags.ts';

export type Task =
  | { kind: 'serve' }
  | { kind: 'http'; http: HttpOptions }
  | { kind: 'index' }
  | { kind: 'call'; tool: string; words: string[]; json: boolean }
  | { kind: 'script'; file: string; json: boolean };

interface TaskFlags {
  call?: string;
  script?: string;
  json?: boolean;
}

const USAGE = `[options]                             serve MCP on stdio
       pasgraph [options] --http [PORT]               serve MCP over HTTP
       pasgraph [options] --call TOOL [key=value...]  answer one call; also takes '{json}'
       pasgraph [options] --script FILE               answer one call per line
       pasgraph [options] index                       bind every own unit now`;

const EPILOGUE = `
pasgraph.json at the workspace root takes the options from --project on, by the same names; flags win.
Exit codes: 1 for a tool's error, 2 for bad usage or settings.

Example: pasgraph --call callers symbol=TOrder.Save`;

function toOption({ flag, value, help, repeats, choices }: OptionSpec): Option {
  const option = new Option(value ? `--${flag} <${value}>` : `--${flag}`, repeats ? `${help}; repeats` : help);
  // --no-light is a switch of its own, not the opposite of --light.
  option.negate = false;
  if (choices) return option.choices(choices);
  if (!value) return option;
  return option.argParser((text: string, earlier: string | string[] | undefined) => {
    if (text === '' || text.startsWith('--')) throw new InvalidArgumentError(`It needs a ${value}.`);
    return repeats ? [earlier ?? [], text].flat() : text;
  });
}

/** Undefined once the help or the version has been printed. Throws UsageError. */
export function readCommandLine(words: string[]): { task: Task; options: Options } | undefined {
  const program = new Command('pasgraph')
    .description('Semantic index of Delphi and Object Pascal code, for AI agents.')
    .usage(USAGE)
    .version(VERSION)
    .allowExcessArguments()
    .addOption(new Option('--call <tool>', 'call one tool and print its answer').conflicts('script'))
    .option('--script <file>', 'run lines of `tool {json}` against one load; - reads stdin')
    .option('--json', 'with --call or --script: print one JSON line per call')
    .addHelpText('after', EPILOGUE)
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  for (const option of [...httpFlags(), ...OPTIONS.map(toOption)]) program.addOption(option);
  try {
    program.parse(words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    throw new UsageError(error.message.replace(/^error: /, ''));
  }
  const [http, { call, script, json, ...options }] = takeHttpFlags(program.opts<Options & TaskFlags>());
  const task = taskOf({ call, script, json }, program.args);
  if (http && task.kind !== 'serve') throw new UsageError('--http goes with no other command.');
  return { task: http ? { kind: 'http', http } : task, options };
}

function taskOf({ call, script, json = false }: TaskFlags, words: string[]): Task {
  if (call !== undefined) return { kind: 'call', tool: call, words, json };
  const isIndex = script === undefined && words[0] === 'index';
  const excess = words[isIndex ? 1 : 0];
  if (excess !== undefined) throw new UsageError(`unexpected '${excess}'. See pasgraph --help.`);
  if (script !== undefined) return { kind: 'script', file: script, json };
  if (json) throw new UsageError('--json goes with --call or --script.');
  return { kind: isIndex ? 'index' : 'serve' };
}
