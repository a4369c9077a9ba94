// Parses the output of dcc, MSBuild and Free Pascal. Delphi's messages are recognized by code, never by wording.
import type { RawMessage, Severity } from './model.ts';

const PLACE = String.raw`\((?<line>\d+)(?:,(?<column>\d+))?\)`;
const DCC_CODE = String.raw`(?<code>[EFWH]\d{4})[:\uff1a]?\s+(?<text>.*)`;
const DCC_AT_LINE = new RegExp(String.raw`^(?<file>.*?)${PLACE}[^\\/()"']{0,40}?[\s:\uff1a]${DCC_CODE}`);
/** Also where dcc has cut a long path, and the line number with it. */
const DCC_ANYWHERE = new RegExp(String.raw`^(?<file>.*?)(?:[^\s\\/]+ ?[:\uff1a]|\b(?:error|warning)|\]) ?${DCC_CODE}`);
const FPC = new RegExp(
  String.raw`^(?:(?<file>.+?)(?:${PLACE}|(?<=\.\w{1,3}):?) )?(?<word>Fatal|Error|Warning|Note|Hint): (?:\((?<code>\d+)\) )?(?<text>.*)`,
);
/** MSBuild prints this word in every language. */
const MSBUILD_ERROR = /^(?:.*?: ?)?(?:\w+ )?error ?(?<code>[A-Z]+\d+)? ?: (?<text>.*)/;
const NODE_PREFIX = /^\s*(?:\d+(?::\d+)?>)?\s*/;
/** What the Exec task makes of a tool's `A.pas(3) Error: text`. */
const REWORDED_BY_EXEC = /^EXEC : (.*?)(error|warning) : /;
const PROJECT_SUFFIX = / \[(?:[A-Za-z]:[\\/]|[\\/])?.*?\.\w*proj\]$/;
/** The IDE's label, or MSBuild's own place and word before a line that it passes on. */
const BEFORE_FILE = /^(?:\[[^\]]*\] |.*?: (?:\w+ )?(?:error|warning) ?: )/;

const SEVERITIES: Record<string, Severity> = { E: 'error', F: 'error', W: 'warning', H: 'hint', N: 'hint' };
/** Codes that only say that there were errors, which have been reported already. */
const SUMMARIES = ['10026', '1018', 'F2063', 'MSB3073', 'MSB6006'];
const SUMMARY_TEXT =
  /^There were \d+ errors compiling module|^Compilation aborted| returned an error exitcode|^Command '.*' exited with code/;
/** Every event handler has one, and Lazarus hides the hint too. */
const UNUSED_SENDER = /^Parameter "Sender" not used$/i;
/** Free Pascal's banner and its numbered lines of progress. */
const CHATTER = /^(\(\d+\) |Free Pascal Compiler|Copyright \(c\)|Compiling (Debug|Release) Version)/;

type Groups = Partial<Record<'file' | 'line' | 'column' | 'code' | 'text' | 'word', string>>;

function messageOf({ file, line, column, code, text = '' }: Groups, letter: string): RawMessage {
  return {
    severity: SEVERITIES[letter] ?? 'error',
    code,
    text: text.trim(),
    file: file?.replace(BEFORE_FILE, '').replace(/[\s:]+$/, '') || undefined,
    line: line === undefined ? undefined : Number(line),
    column: column === undefined ? undefined : Number(column),
  };
}

function readFpcLine(line: string): RawMessage | undefined {
  const groups: Groups | undefined = FPC.exec(line)?.groups;
  return groups && messageOf(groups, groups.word?.[0] ?? '');
}

function asPrinted(_: string, place: string, word: string): string {
  return `${place}${word === 'error' ? 'Error' : 'Warning'}: `;
}

function readMsbuildLine(whole: string): RawMessage | undefined {
  const line = withoutProject(whole.replace(NODE_PREFIX, '')).replace(REWORDED_BY_EXEC, asPrinted);
  const dcc: Groups | undefined = (DCC_AT_LINE.exec(line) ?? DCC_ANYWHERE.exec(line))?.groups;
  if (dcc) return messageOf(dcc, dcc.code?.[0] ?? '');
  // A targets file may drive Free Pascal as well.
  const own = MSBUILD_ERROR.exec(line)?.groups;
  return readFpcLine(line) ?? (own && messageOf(own, 'E'));
}

/** The text may hold brackets of its own, so the last that can open the project's path is taken. */
function withoutProject(line: string): string {
  if (!PROJECT_SUFFIX.test(line)) return line;
  const starts = [...line.matchAll(/ \[(?:[A-Za-z]:)?[\\/]/g)];
  return line.slice(0, starts.at(-1)?.index ?? line.lastIndexOf(' ['));
}

function distinct(all: readonly RawMessage[]): RawMessage[] {
  const byKey = new Map(all.map((one) => [[one.file, one.line, one.column, one.code, one.text].join('\n'), one]));
  const isNoise = ({ severity, file, text }: RawMessage): boolean =>
    severity === 'hint' && (file === undefined || UNUSED_SENDER.test(text));
  const messages = [...byKey.values()].filter((one) => !isNoise(one));
  const causes = messages.filter((one) => !isSummary(one));
  return causes.some(({ severity }) => severity === 'error') ? causes : messages;
}

export function isSummary({ code = '', text }: Pick<RawMessage, 'code' | 'text'>): boolean {
  return SUMMARIES.includes(code) || SUMMARY_TEXT.test(text);
}

function read(output: string, readLine: (line: string) => RawMessage | undefined): Reading {
  const lines = output.split(/[\r\n]+/).map((line) => ({ line: line.trim(), message: readLine(line.slice(0, 4000)) }));
  return {
    messages: distinct(lines.flatMap(({ message }) => message ?? [])),
    output: lines.flatMap(({ line, message }) => (message || line === '' || CHATTER.test(line) ? [] : line)),
  };
}

interface Reading {
  messages: RawMessage[];
  /** The other lines. */
  output: string[];
}

export function readFpcOutput(output: string): Reading {
  return read(output, readFpcLine);
}

export function readMsbuildLog(log: string): Reading {
  return read(log, readMsbuildLine);
}
