// Pascal as it is written, in all its branches. The index knows only what is compiled, and an edit must spare the rest.
import { Lexer, LexerSource } from '../../indexer/index.ts';

type CodeKind = 'word' | 'symbol' | 'literal' | 'string';

export interface Branch {
  parent: Branch | undefined;
  /** What leads into it: its `$IF`, and each `$ELSE` up to its own. */
  directives: readonly string[];
}

export interface Token {
  kind: CodeKind | 'comment' | 'directive' | 'include' | 'if' | 'else' | 'endif';
  start: number;
  end: number;
  text: string;
  /** The lower-case text of a word or a symbol, with any `&`; else empty. */
  key: string;
  /** The branch that the text after it is in. */
  branch: Branch | undefined;
}

const DIRECTIVE_KINDS: readonly [RegExp, Token['kind']][] = [
  [/^if(def|ndef|opt|c)?\b/i, 'if'],
  [/^(else|elseif|elsec|elifc)\b/i, 'else'],
  [/^(endif|ifend|endc)\b/i, 'endif'],
  [/^(i|include)\s+[^\s%+-]/i, 'include'],
];

export function tokensOf(text: string, nestedComments: boolean): Token[] {
  const lexer = new Lexer(new LexerSource(text));
  lexer.nestedComments = nestedComments;
  const tokens: Token[] = [];
  let branch: Branch | undefined;
  for (let lexed = lexer.next(); lexed !== 'end'; lexed = lexer.next()) {
    const written = text.slice(lexer.start, lexer.end);
    const body = lexed === 'directive' ? lexer.directive().body : undefined;
    const kind = (body && DIRECTIVE_KINDS.find(([pattern]) => pattern.test(body))?.[1]) || lexed;
    const key = kind === 'word' || kind === 'symbol' ? written.toLowerCase() : '';
    if (kind === 'if') branch = { parent: branch, directives: [written] };
    if (kind === 'else' && branch) branch = { parent: branch.parent, directives: [...branch.directives, written] };
    if (kind === 'endif') branch = branch?.parent;
    if (key === 'asm' || key === 'end') lexer.context = key === 'asm' ? 'asm' : 'pascal';
    tokens.push({ kind, start: lexer.start, end: lexer.end, text: written, key, branch });
  }
  return tokens;
}

export function isCode({ kind }: Token): boolean {
  return kind === 'word' || kind === 'symbol' || kind === 'literal' || kind === 'string';
}

export function isConditional({ kind }: Token): boolean {
  return kind === 'if' || kind === 'else' || kind === 'endif';
}

/** Outermost first. */
export function branchesOf(branch: Branch | undefined): Branch[] {
  return branch ? [...branchesOf(branch.parent), branch] : [];
}

/** The same for branches that are compiled together because they are written alike. */
export function conditionsOf(branch: Branch | undefined): string[] {
  return branchesOf(branch).map(({ directives }) => directives.join('').replace(/\s+/g, ' ').toLowerCase());
}

/** The words and symbols in a text, for comparing it with another. */
export function shapeOf(tokens: readonly Token[]): string {
  return tokens.flatMap((token) => (isCode(token) ? token.key || token.text : [])).join(' ');
}
