// Reads a .case file. test/cases/README.md describes the format.
import fs from 'node:fs';
import iconv from 'iconv-lite';

const MARKER = /\{([#@=])([\w?]+)(\+?)\}/g;
const PASCAL = /\.(pas|pp|inc|dpr|dpk|lpr)$/i;
const FLAGS = ['ansi', 'bom', 'crlf', 'hex', 'link', 'tracked', 'utf16'];
const CODE_PAGE = /^CP\d+$/;
const EXPECTATIONS = ['rows', 'including', 'excluding', 'where', 'has', 'lacks', 'error', 'mayRefuse'];

export interface Section {
  name: string;
  flags: string[];
  text: string;
}

export interface Marker {
  sign: string;
  label: string;
  /** More references than the marked ones are allowed. */
  open: boolean;
  file: string;
  line: number;
  column: number;
}

export interface CaseCall {
  tool: string;
  input: object;
  expected: {
    rows?: string[];
    including?: string[];
    excluding?: string[];
    where?: Record<string, unknown>;
    has?: string[];
    lacks?: string[];
    error?: string;
    mayRefuse?: string;
  };
}

export function readCase(file: string) {
  const parts = fs.readFileSync(file, 'utf8').split(/^-- (.+?)(?: \((.+)\))? --\n/m);
  const parsed = {
    args: [] as string[],
    cwd: '.',
    calls: [] as CaseCall[],
    /** The compiler's arguments, and what the program prints. */
    builds: [] as string[][],
    files: [] as Section[],
    after: [] as Section[],
    holds: [] as Section[],
    lacks: [] as Section[],
  };
  for (let i = 1; i < parts.length; i += 3) {
    const [name, flags, text] = [parts[i], parts[i + 1]?.split(/,\s*/) ?? [], parts[i + 2]];
    refuseUnknown(
      'flag',
      flags.filter((flag) => !CODE_PAGE.test(flag)),
      FLAGS,
    );
    const [, check, checked] = /^(after|holds|lacks): (.+)/.exec(name) ?? [];
    const lines = text.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
    if (name === 'args') parsed.args.push(...lines.flatMap((line) => line.split(' ')));
    else if (name === 'calls') parsed.calls.push(...lines.map(parseCall));
    else if (name === 'cwd') parsed.cwd = lines[0];
    else if (name === 'builds') parsed.builds.push(...lines.map((line) => line.split(/ =>(?: |$)/)));
    else if (check) parsed[check as 'after' | 'holds' | 'lacks'].push({ name: checked, flags, text });
    else parsed.files.push({ name, flags, text });
  }
  return { ...parsed, markers: parsed.files.filter(({ name }) => PASCAL.test(name)).flatMap(markersIn) };
}

/** A misspelled word would otherwise check nothing. */
function refuseUnknown(what: string, words: string[], known: string[]) {
  const unknown = words.find((word) => !known.includes(word));
  if (unknown) throw new Error(`unknown ${what} ${unknown}; known: ${known.join(', ')}`);
}

function parseCall(line: string): CaseCall {
  const [, tool, input, expected] = /^(\w+) (\{.*\}) => (\{.*\})$/.exec(line) ?? [];
  if (!tool) throw new Error(`not of the form tool {arguments} => {expectation}: ${line}`);
  const call = { tool, input: JSON.parse(input), expected: JSON.parse(expected) };
  refuseUnknown('expectation', Object.keys(call.expected), EXPECTATIONS);
  const { rows, including, has, error, mayRefuse } = call.expected;
  if ([error, mayRefuse].some((code) => code !== undefined && typeof code !== 'string'))
    throw new Error(`a refusal is expected by its code, such as "not-found": ${line}`);
  if (![rows, including, has, error].some((wanted) => wanted?.length > 0))
    throw new Error(`an empty answer would pass; add words that it has: ${line}`);
  return call;
}

function markersIn({ name, text }: Section): Marker[] {
  return text.split('\n').flatMap((line, index) =>
    [...line.matchAll(MARKER)].map((match) => ({
      sign: match[1],
      label: match[2],
      open: match[3] === '+',
      file: name,
      line: index + 1,
      column: match.index + match[0].length + 1,
    })),
  );
}

export function bytesOf({ flags, text }: Section) {
  if (flags.includes('hex')) return Buffer.from(text.replace(/\s/g, ''), 'hex');
  const ended = flags.includes('crlf') ? text.replaceAll('\n', '\r\n') : text;
  const codePage = flags.find((flag) => CODE_PAGE.test(flag));
  if (codePage) return iconv.encode(ended, codePage);
  if (flags.includes('utf16')) return Buffer.from(`\uFEFF${ended}`, 'utf16le');
  if (flags.includes('ansi') && /[\u0100-\uffff]/.test(text)) throw new Error('(ansi) holds Latin-1 only: use (hex)');
  return Buffer.from(flags.includes('bom') ? `\uFEFF${ended}` : ended, flags.includes('ansi') ? 'latin1' : 'utf8');
}
