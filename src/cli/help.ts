// `pasgraph --help`, and the help for each tool.
import { type Command, Help } from 'commander';
import { quoted } from '../base/json.ts';
import { UsageError } from './exit-codes.ts';
import { paint } from './terminal.ts';
import { type ToolReference, toolReference } from './tool-reference.ts';

const MAX_WIDTH = 110;

const COMMANDS: [string, string][] = [
  ['pasgraph', 'serve MCP on stdio'],
  ['pasgraph init', 'register the server and the hook with Claude Code, or with --client another agent'],
  ['pasgraph index', 'bind every own unit now'],
  ['pasgraph --call TOOL [key=value...]', "answer one call; also takes '{json}'"],
  ['pasgraph --script FILE', 'answer one call per line'],
  ['pasgraph --http [PORT]', 'serve MCP over HTTP'],
  ['pasgraph --lsp', 'be a language server on stdio'],
  ['pasgraph help TOOL', "show a tool's arguments, with an example"],
];

const EXAMPLES = [
  'pasgraph --call callers symbol=TOrder.Save',
  'pasgraph --call source targets=TOrder.Save,TOrder.Add',
  'pasgraph --project Shop.groupproj --platform Win64 --call status',
  'pasgraph --call diagnostics --fail-on error',
];

const EXIT_CODES: [string, string][] = [
  ['0', 'answered'],
  ['1', "a tool's error; a script goes on, and ends with 1 only under --fail-on"],
  ['2', 'bad usage or settings; an incomplete answer, under --fail-on'],
  ['3', 'findings, under --fail-on; failed tests of --call test'],
];

function layout(): Help {
  const help = new Help();
  help.helpWidth = Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH);
  return help;
}

function paragraph(text: string, indent = ''): string {
  const help = layout();
  return help.boxWrap(text, (help.helpWidth ?? MAX_WIDTH) - indent.length).replace(/^/gm, indent);
}

function table(rows: [term: string, description: string][]): string {
  const help = layout();
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, text]) => help.formatItem(paint('cyan', term), width, text, help).trimEnd()).join('\n');
}

const section = (title: string, body: string): string => `${paint('bold', `${title}:`)}\n${body}`;

function programHelp(program: Command, tools: ToolReference[]): string[] {
  const help = layout();
  const options = help.visibleOptions(program).map((one): [string, string] => [one.flags, help.optionDescription(one)]);
  return [
    program.description(),
    section('Usage', table(COMMANDS)),
    section('Examples', EXAMPLES.map((example) => `  ${example}`).join('\n')),
    section('Tools', paragraph(tools.map(({ name }) => name).join(', '), '  ')),
    section('Options', table(options)),
    paragraph('pasgraph.json at the workspace root takes the options from --project on, by the same names; flags win.'),
    section('Exit codes', table(EXIT_CODES)),
  ];
}

function toolHelp({ name, description, arguments: all, example }: ToolReference): string[] {
  const rows = all.map((one): [string, string] => [one.name, `(${one.takes}) ${one.description}`]);
  return [
    `${paint('bold', 'Usage:')} pasgraph [options] --call ${name} [key=value...]`,
    paragraph(description),
    ...(rows.length > 0 ? [section('Arguments', table(rows))] : []),
    section('Example', `  ${example}`),
  ];
}

/** The topic is a tool's name, a command's, or nothing. Throws UsageError. */
export function helpOn(topic: string | undefined, program: Command): string {
  const tools = toolReference();
  if (topic === undefined || topic === 'init' || topic === 'index') return programHelp(program, tools).join('\n\n');
  const tool = tools.find(({ name }) => name === topic);
  if (tool) return toolHelp(tool).join('\n\n');
  throw new UsageError(`Unknown tool ${quoted(topic)}. Tools: ${tools.map(({ name }) => name).join(', ')}.`);
}
