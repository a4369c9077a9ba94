// A text as it is written, in all its branches, as tokens. Nothing is lost: comments and directives are tokens too,
// and only white space lies between them. No include is read and no macro is expanded.
import { bisect } from '../../base/collections.ts';
import { splitLines } from '../../base/lines.ts';
import { DirectiveText } from '../preprocess/directive-text.ts';
import { Lexer, Source, type TokenKind } from '../preprocess/lexer.ts';
import { ASM, END } from '../preprocess/outline.ts';

/** What the lexer tells apart. A `symbol` is one character, and a `literal` is a number. */
export type LexicalKind = Exclude<TokenKind, 'end'>;

/** One arm of a conditional, whether or not it is compiled. */
export interface TokenBranch {
  parent: TokenBranch | undefined;
  /** What leads into it: its `$IF`, and each `$ELSE` up to its own. */
  directives: readonly string[];
}

export interface Token {
  /** The last four are directives too. */
  kind: LexicalKind | 'include' | 'if' | 'else' | 'endif';
  text: string;
  /** The lower-case text of a word or a symbol, with any `&`; else empty. */
  key: string;
  start: number;
  end: number;
  line: number;
  column: number;
  /** It has no closing mark: a `//` comment, or a string, comment or directive that was left open. */
  isOpen: boolean;
  /** The branch that the text after it is in. */
  branch: TokenBranch | undefined;
  /** Set for a directive of any kind. */
  directive: Directive | undefined;
}

interface Directive {
  /** In lower case, without the `$`. */
  name: string;
  /** All that follows the name. */
  argument: string;
  /** The argument's first word or string, such as the file of `{$R}`. The switch `{$R+}` has none. */
  operand: Operand | undefined;
}

/** A value without its quotes, and the offsets of what is written, with them. */
export interface Operand {
  value: string;
  start: number;
  end: number;
}

const CONDITIONALS = new Map<string, Token['kind']>([
  ...['if', 'ifdef', 'ifndef', 'ifopt', 'ifc'].map((name) => [name, 'if'] as const),
  ...['else', 'elseif', 'elsec', 'elifc'].map((name) => [name, 'else'] as const),
  ...['endif', 'ifend', 'endc'].map((name) => [name, 'endif'] as const),
]);
const OPERAND = /^(?:\s+|(?='))(?![+-]\s*(?:,|$))('[^']*(?:''[^']*){0,99}'|"[^"]*"|\S+)/;

export function operandAt(written: string, start: number): Operand {
  const value = /^(['"]).*\1$/s.test(written) ? written.slice(1, -1).replaceAll("''", "'") : written;
  return { value, start, end: start + written.length };
}

function directiveAt(lexer: Lexer): Directive {
  const { name, argument, argumentAt } = new DirectiveText(lexer);
  const [all = '', written] = OPERAND.exec(argument) ?? [];
  const operand = written ? operandAt(written, argumentAt + all.length - written.length) : undefined;
  return { name, argument, operand };
}

/** `{$I %DATE%}` includes no file. */
function kindOf({ name, operand }: Directive): Token['kind'] {
  const includes = (name === 'i' || name === 'include') && operand && !operand.value.startsWith('%');
  return includes ? 'include' : (CONDITIONALS.get(name) ?? 'directive');
}

export function lexerOf(text: string, nestedComments: boolean): Lexer {
  const lexer = new Lexer(new Source(text));
  lexer.nestedComments = nestedComments;
  return lexer;
}

/** Moves to the next token, and in and out of assembler, which has other strings. */
export function advance(lexer: Lexer): TokenKind {
  const kind = lexer.next();
  if (kind !== 'word') return kind;
  if (lexer.isWord(ASM, 3)) lexer.context = 'asm';
  else if (lexer.isWord(END, 3) && !lexer.isAsmLabel()) lexer.context = 'pascal';
  return kind;
}

/** With `only`, no object is made for the other tokens, which is several times faster. */
export function tokensOf(source: string, nestedComments: boolean, only?: readonly LexicalKind[]): Token[] {
  const lexer = lexerOf(source, nestedComments);
  const tokens: Token[] = [];
  let branch: TokenBranch | undefined;
  // Most units have their last directive above the routines.
  const last =
    only?.join() === 'directive' ? Math.max(source.lastIndexOf('{$'), source.lastIndexOf('(*$')) : source.length;
  for (let lexed = advance(lexer); lexed !== 'end' && lexer.start <= last; lexed = advance(lexer)) {
    const isWanted = !only || only.includes(lexed);
    if (!isWanted && lexed !== 'directive') continue;
    const { start, end, line } = lexer;
    const text = source.slice(start, end);
    const directive = lexed === 'directive' ? directiveAt(lexer) : undefined;
    const kind = directive ? kindOf(directive) : lexed;
    if (kind === 'if') branch = { parent: branch, directives: [text] };
    else if (kind === 'else' && branch) branch = { parent: branch.parent, directives: [...branch.directives, text] };
    else if (kind === 'endif') branch = branch?.parent;
    const isPlain = lexed === 'word' || lexed === 'symbol';
    const key = isPlain ? text.toLowerCase() : '';
    const isOpen = !isPlain && lexed !== 'literal' && (lexer.unterminated || text.startsWith('//'));
    const column = start - lexer.lineStart + 1;
    if (isWanted) tokens.push({ kind, text, key, start, end, line, column, isOpen, branch, directive });
  }
  return tokens;
}

/** Where the tokens of code start on some lines. It makes no object for the others. */
export function codeOnLines(
  source: string,
  nestedComments: boolean,
  isWanted: (line: number) => boolean,
): { line: number; column: number }[] {
  const lexer = lexerOf(source, nestedComments);
  const places = [];
  for (let kind = advance(lexer); kind !== 'end'; kind = advance(lexer)) {
    const { line, start, lineStart } = lexer;
    if (isWanted(line) && isCode({ kind })) places.push({ line, column: start - lineStart + 1 });
  }
  return places;
}

export function isCode({ kind }: Pick<Token, 'kind'>): boolean {
  return kind === 'word' || kind === 'symbol' || kind === 'literal' || kind === 'string';
}

export function isConditional({ kind }: Token): boolean {
  return kind === 'if' || kind === 'else' || kind === 'endif';
}

/** Whether it is a directive with one of these lower-case names. */
export function isDirective({ directive }: Token, ...names: string[]): boolean {
  return directive !== undefined && names.includes(directive.name);
}

/** The line and column just past a token. */
export function endOfToken({ text, line, column }: Token): { line: number; column: number } {
  const lines = splitLines(text);
  const width = (lines.at(-1) as string).length;
  return { line: line + lines.length - 1, column: lines.length > 1 ? width + 1 : column + width };
}

/** The number of the last token that starts at or before a place, or -1. */
export function tokenAt(tokens: readonly Token[], place: { line: number; column: number }): number {
  return bisect(tokens, ({ line, column }) => (line - place.line || column - place.column) > 0) - 1;
}

/** The text with spaces in the place of its comments and directives. Every offset stays. */
export function withoutComments(text: string, nestedComments: boolean): string {
  const comments = tokensOf(text, nestedComments, ['comment', 'directive']);
  const pieces = comments.map(
    (comment, i) => text.slice(comments[i - 1]?.end ?? 0, comment.start) + comment.text.replace(/[^\r\n]/g, ' '),
  );
  return pieces.join('') + text.slice(comments.at(-1)?.end ?? 0);
}
