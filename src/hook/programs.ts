// Reads the arguments of the programs that search files, list them, or print some of their lines.

export interface Files {
  /** Files, folders and wildcards, as written. */
  paths: string[];
  /** Wildcards that narrow what is found below them. One with a leading `!` excludes. */
  filters: string[];
  recursive: boolean;
}

export interface TextSearch extends Files {
  patterns: string[];
}

/** Each long option with its letter, if it has one. */
type OptionNames = Record<string, string>;

const CONTEXT = { 'after-context': 'A', 'before-context': 'B', context: 'C', 'max-count': 'm' };
const PATTERNS = { regexp: 'e', file: 'f' };
const GREP_VALUES = { ...CONTEXT, ...PATTERNS, directories: 'd', include: '', exclude: '', 'exclude-dir': '' };
const RIPGREP_VALUES = {
  ...CONTEXT,
  ...PATTERNS,
  glob: 'g',
  iglob: '',
  type: 't',
  'type-not': 'T',
  'type-add': '',
  encoding: 'E',
  replace: 'r',
  threads: 'j',
  'max-depth': 'd',
  'max-columns': 'M',
  'max-filesize': '',
  color: '',
  sort: '',
};
/** With one of these options, the search is not for the occurrences of a name. */
const OTHER_PURPOSES = ['v', 'invert-match', 'file', 'files-without-match', 'files', 'replace', 'q', 'quiet'];

/** As getopt reads them. Loading Node's own parser would take a seventh of the time that the hook has. */
function readOptions(args: string[], withValue: OptionNames) {
  const operands: string[] = [];
  const options: { name: string; value: string }[] = [];
  const rest = [...args];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') operands.push(...rest.splice(0));
    else if (word.startsWith('--')) {
      const [name = '', ...attached] = word.slice(2).split('=');
      const isApart = attached.length === 0 && Object.hasOwn(withValue, name);
      options.push({ name, value: isApart ? (rest.shift() ?? '') : attached.join('=') });
    } else if (word.startsWith('-') && word !== '-') {
      for (const [at, letter] of word.slice(1).split('').entries()) {
        const name = Object.keys(withValue).find((long) => withValue[long] === letter);
        options.push({ name: name ?? letter, value: (name && (word.slice(at + 2) || rest.shift())) ?? '' });
        if (name) break;
      }
    } else operands.push(word);
  }
  const values = (...names: string[]) => options.filter(({ name }) => names.includes(name)).map(({ value }) => value);
  return { operands, values, has: (...names: string[]) => values(...names).length > 0 };
}

function patternsAndPaths({
  operands,
  values,
}: ReturnType<typeof readOptions>): Pick<TextSearch, 'patterns' | 'paths'> {
  const patterns = values('regexp');
  return patterns.length > 0
    ? { patterns, paths: operands }
    : { patterns: operands.slice(0, 1), paths: operands.slice(1) };
}

const excluding = (filters: string[]): string[] => filters.map((filter) => `!${filter}`);

/** The wildcard for one of ripgrep's file types. Only whether it is Pascal matters. */
export const filterOfType = (type: string): string => (/^(pascal|delphi|pas)$/i.test(type) ? '*.pas' : '*.other');

export function readGrep(args: string[]): TextSearch | undefined {
  const options = readOptions(args, GREP_VALUES);
  if (options.has(...OTHER_PURPOSES, 'L')) return undefined;
  return {
    ...patternsAndPaths(options),
    filters: [...options.values('include'), ...excluding(options.values('exclude'))],
    recursive: options.has('r', 'R', 'recursive') || options.values('directories').includes('recurse'),
  };
}

/** Revisions are mixed with its paths. They name no folder, so such a search is allowed. */
export function readGitGrep(args: string[]): TextSearch | undefined {
  const search = args.includes('--cached') ? undefined : readGrep(args);
  return search && { ...search, recursive: true };
}

export function readRipgrep(args: string[], hasInput: boolean): TextSearch | undefined {
  const options = readOptions(args, RIPGREP_VALUES);
  if (options.has(...OTHER_PURPOSES)) return undefined;
  const { patterns, paths } = patternsAndPaths(options);
  const [types, otherTypes] = [options.values('type'), options.values('type-not')];
  const filters = [
    ...options.values('glob', 'iglob'),
    ...types.map(filterOfType),
    ...excluding(otherTypes.map(filterOfType)),
  ];
  return { patterns, paths, filters, recursive: paths.length > 0 || !hasInput };
}

/** Git Bash users double the slash. */
const FINDSTR_SWITCH = /^(?:\/\/?|-)([a-z]:.*|[a-z/]+)$/is;

export function readFindstr(args: string[]): TextSearch | undefined {
  const switches = args.flatMap((word) => FINDSTR_SWITCH.exec(word)?.[1] ?? []);
  const operands = args.filter((word) => !FINDSTR_SWITCH.test(word));
  const letters = switches.filter((word) => !word.includes(':')).join('');
  if (/v/i.test(letters) || switches.some((word) => /^[dfg]:/i.test(word))) return undefined;
  const phrases = switches.filter((word) => /^c:/i.test(word)).map((word) => word.slice(2));
  const patterns = phrases.length > 0 ? phrases : (operands.shift()?.split(' ') ?? []);
  return { patterns, paths: operands, filters: [], recursive: operands.length > 0 && /s/i.test(letters) };
}

/** PowerShell takes any beginning of a parameter's name. The first `positional` names also go by position. */
function readParameters(args: string[], withValue: string[], positional: number, switches: string[]) {
  const given = new Map<string, string[]>();
  const loose: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const [, written, attached] = /^-([a-z]+)(?::(.*))?$/is.exec(args[at] ?? '') ?? [];
    const name = written && [...switches, ...withValue].find((known) => known.startsWith(written.toLowerCase()));
    if (!written) loose.push(args[at] ?? '');
    else if (name) given.set(name, switches.includes(name) ? [] : (attached ?? args[++at] ?? '').split(','));
  }
  for (const name of withValue.slice(0, positional)) {
    if (!given.has(name)) given.set(name, loose.shift()?.split(',') ?? []);
  }
  const values = (...names: string[]): string[] => names.flatMap((name) => given.get(name) ?? []);
  const filters = [...values('filter', 'include'), ...excluding(values('exclude'))];
  return { given, values, files: { paths: values('path', 'literalpath'), filters, recursive: given.has('recurse') } };
}

const FILE_PARAMETERS = ['literalpath', 'include', 'exclude', 'erroraction'];

export function readSelectString(args: string[]): TextSearch | undefined {
  const withValue = ['pattern', 'path', ...FILE_PARAMETERS, 'context', 'encoding', 'inputobject'];
  const { given, values, files } = readParameters(args, withValue, 2, ['notmatch', 'list', 'quiet', 'recurse']);
  return given.has('notmatch') || given.has('quiet') ? undefined : { ...files, patterns: values('pattern') };
}

export function readGetChildItem(args: string[]): Files | undefined {
  const withValue = ['path', 'filter', ...FILE_PARAMETERS, 'depth'];
  const { given, files } = readParameters(args, withValue, 2, ['recurse', 'name']);
  return given.has('name') ? undefined : files;
}

export function readFind(args: string[]): Files {
  const firstTest = args.findIndex((word) => /^[-!(]/.test(word));
  const filters = args.flatMap((word, at) => {
    const negation = ['!', '-not'].includes(args[at - 1] ?? '') ? '!' : '';
    return /^-i?name$/.test(word) ? [`${negation}${args[at + 1]}`] : [];
  });
  return { paths: firstTest < 0 ? args : args.slice(0, firstTest), filters, recursive: true };
}

/** Only a command that does nothing but print line ranges of one file. */
export function readSed(args: string[]): { path: string; ranges: string[] } | undefined {
  const { operands, values, has } = readOptions(args, { expression: 'e' });
  if (!has('n', 'quiet', 'silent') || has('i', 'in-place')) return undefined;
  const scripts = has('expression') ? values('expression') : operands.splice(0, 1);
  const ranges = scripts.flatMap((script) => script.split(/[;\n]/)).filter((step) => !/^\s*(\d+\s*q)?\s*$/.test(step));
  const lines = ranges.flatMap((range) => linesOfRange(range) ?? []);
  const [path, ...others] = operands;
  return path && others.length === 0 && lines.length === ranges.length ? { path, ranges: lines } : undefined;
}

/** As `source` takes them. */
function linesOfRange(step: string): string | undefined {
  const [, first, plus, last] = /^\s*([1-9]\d*)\s*(?:,\s*(\+?)(\d+|\$))?\s*p\s*$/.exec(step) ?? [];
  if (first === undefined || last === undefined) return first;
  if (last === '$') return `${first}-`;
  return `${first}-${Math.max(Number(first), Number(last) + (plus ? Number(first) : 0))}`;
}
