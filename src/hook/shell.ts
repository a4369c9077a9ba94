// Splits a command line into pipelines of words. It expands nothing, and gives up on what only a shell can know.

export type Shell = 'posix' | 'powershell' | 'cmd';

export interface Stage {
  words: string[];
  /** Its input comes from a file. */
  readsFile: boolean;
  /** Its output goes to a file, so the agent is not the reader. */
  writesFile: boolean;
}

interface Syntax {
  word: RegExp;
  unquote(word: string): string;
}

const SYNTAX: Record<Shell, Syntax> = {
  posix: {
    word: /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\|&;()<>`])+/sy,
    unquote: (word) =>
      word.replace(
        /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs,
        (_, single?: string, double?: string, escaped?: string) =>
          single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? '',
      ),
  },
  powershell: {
    // A list is one word, also with spaces after its commas.
    word: /(?:'[^']*'|"(?:[^"`]|`.)*"|`[^\r\n]|, *|[^\s'"`|&;()<>])+/sy,
    unquote: (word) => word.replace(/'([^']*)'|"([^"]*)"|`(.)|(,) */gs, '$1$2$3$4'),
  },
  cmd: { word: /(?:"[^"]*"|[^\s"|&()<>])+/y, unquote: (word) => word.replaceAll('"', '') },
};

const SKIPPED = /(?:[ \t\r]|[\\`]\r?\n|#[^\n]*)+/y;
/** Here-documents and substitutions. */
const UNKNOWABLE = /<<|[$<>@]\(|@['"]/y;
const REDIRECTION = /[\d&*]?(?:>>?|<)&?/y;
const OPERATOR = /&&|\|\||\|[&\s]*|[;&()\n]/y;

const newStage = (): Stage => ({ words: [], readsFile: false, writesFile: false });

/** Empty where the command is not understood. */
export function pipelinesOf(command: string, shell: Shell): Stage[][] {
  const { word, unquote } = SYNTAX[shell];
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const text = pattern.exec(command)?.[0];
    at += text?.length ?? 0;
    return text;
  };
  let stage = newStage();
  const pipelines = [[stage]];
  for (take(SKIPPED); at < command.length; take(SKIPPED)) {
    if (take(UNKNOWABLE)) return [];
    const redirection = take(REDIRECTION);
    const operator = redirection ? undefined : take(OPERATOR);
    if (redirection) {
      take(SKIPPED);
      take(word);
      stage.readsFile ||= redirection.includes('<');
      stage.writesFile ||= /^[1&*]?>+$/.test(redirection);
    } else if (operator) {
      stage = newStage();
      if (/^\|(?!\|)/.test(operator)) pipelines.at(-1)?.push(stage);
      else pipelines.push([stage]);
    } else {
      const text = take(word);
      if (text === undefined || (text.endsWith('$') && command[at] === '(')) return [];
      stage.words.push(unquote(text));
    }
  }
  return pipelines;
}
