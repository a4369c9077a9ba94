// Reads the Pascal that a caller sends: a routine's body, or the members of a type.

import { refused } from '../../edit/change.ts';
import { withLineFeeds } from '../../edit/text/text-file.ts';
import { CALLING_CONVENTIONS, foldName, isCode, type Token, tokensOf } from '../../indexer/index.ts';
import { type Code, indented } from '../text/code.ts';

export interface Body {
  /** Ends with `end;`. */
  text: string;
  tokens: Token[];
  /** What it starts with. */
  from: 'header' | 'declarations' | 'block';
}

export interface Header {
  /** Its code tokens, from the first keyword to the `;` before any directives. */
  tokens: Token[];
  /** The token indexes of the qualified name's start, and of the routine's own name. */
  qualifierAt: number;
  nameAt: number;
  directives: string[];
  /** Those that its body repeats. A body may leave its convention out, and must where a condition chooses it. */
  conventions: string[];
  /** The offset just past its directives. */
  end: number;
}

const ROUTINE_WORDS = new Set(['procedure', 'function', 'constructor', 'destructor', 'operator']);
export const DECLARATION_WORDS = new Set('var const type label resourcestring procedure function begin asm'.split(' '));
const DIRECTIVES = new Set([
  ...CALLING_CONVENTIONS,
  ...'abstract assembler deprecated dispid dynamic experimental external final inline library message noreturn'.split(
    ' ',
  ),
  ...'overload override platform reintroduce static unsafe varargs virtual'.split(' '),
]);

/** For each token, how many brackets are open around it. */
export function depthsOf(tokens: readonly Token[], opening = '([', closing = ')]'): number[] {
  let depth = 0;
  return tokens.map(({ key, kind }) => {
    if (kind === 'symbol' && closing.includes(key)) depth--;
    return kind === 'symbol' && opening.includes(key) ? depth++ : depth;
  });
}

/** The code without the attributes that it starts with. */
export function pastAttributes(code: readonly Token[]): Token[] {
  const depths = depthsOf(code);
  const start = code.findIndex(({ key }, at) => depths[at] === 0 && key !== '[' && key !== ']');
  return code.slice(Math.max(0, start));
}

/** The header that these code tokens start with, if they do. */
export function readHeader(code: readonly Token[]): Header | undefined {
  const keywordAt = code.findIndex(({ key }) => key !== 'class' && key !== 'generic');
  if (!ROUTINE_WORDS.has(code[keywordAt]?.key ?? '')) return undefined;
  const qualifierAt = keywordAt + 1;
  const isSign = code[qualifierAt]?.kind !== 'word';
  const generic = isSign ? [] : depthsOf(code, '<', '>');
  const nameEnd = code.findIndex(({ key }, at) => at > qualifierAt && !generic[at] && /^[(:;=]$/.test(key));
  const named = nameEnd < 0 ? code : code.slice(0, nameEnd);
  const nameAt = isSign ? qualifierAt : named.findLastIndex(({ kind }, at) => kind === 'word' && !generic[at]);
  const depths = depthsOf(code);
  const endFrom = (from: number): number => {
    const at = code.findIndex(({ key }, place) => place >= from && key === ';' && depths[place] === 0);
    return at < 0 ? code.length : at + 1;
  };
  const length = endFrom(named.length);
  let end = length;
  while (DIRECTIVES.has(code[end]?.key ?? '') && !/^[:,]$/.test(code[end + 1]?.key ?? '')) end = endFrom(end);
  const directives = code.slice(length, end).flatMap(({ key }) => (DIRECTIVES.has(key) ? key : []));
  const isConditional = code.slice(0, end).some(({ branch }) => branch !== code[0]?.branch);
  const conventions = isConditional ? [] : directives.filter((word) => CALLING_CONVENTIONS.has(word));
  return { tokens: code.slice(0, length), qualifierAt, nameAt, directives, conventions, end: code[end - 1]?.end ?? 0 };
}

export function needsBody({ directives }: Header): boolean {
  return !directives.includes('abstract') && !directives.includes('external');
}

export function nameKeyOf({ tokens, nameAt }: Header): string {
  return foldName(tokens[nameAt]?.text ?? '');
}

/** Where the block starts that the last token ends. -1 if that is no `end` of a `begin` or an `asm`. */
function lastBlockAt(code: readonly Token[]): number {
  let depth = 0;
  for (let at = code.length - 1; at >= 0; at--) {
    const key = /^[.@]$/.test(code[at - 1]?.key ?? '') ? '' : (code[at]?.key ?? '');
    if (key === 'end') depth++;
    else if (depth === 0) return -1;
    else if (/^(begin|asm|case|try)$/.test(key) && --depth === 0) return /^(begin|asm)$/.test(key) ? at : -1;
  }
  return -1;
}

/** Statements that start with an inline `var` or `const`, as against the declarations above a block. */
function startsInline(code: readonly Token[]): boolean {
  const blockAt = lastBlockAt(code.at(-1)?.key === ';' ? code.slice(0, -1) : code);
  return blockAt < 0 || code[blockAt - 1]?.key !== ';';
}

/** Ends the last declaration or statement with `;`, if the caller did not. */
export function terminated(text: string, nestedComments: boolean): string {
  const last = tokensOf(text, nestedComments).findLast(isCode);
  return !last || last.key === ';' ? text : `${text.slice(0, last.end)};${text.slice(last.end)}`;
}

/** Takes a whole routine of this name, its declarations and block, its block, or only its statements. */
export function readBody(written: string, nameKey: string, { source, step }: Code): Body {
  const { nestedComments } = source.facts;
  const given = indented(written, '');
  const all = tokensOf(given, nestedComments);
  if (all.at(-1)?.branch) throw refused('bad-argument', 'body opens a conditional directive that it does not close.');
  const code = all.filter(isCode);
  const header = readHeader(pastAttributes(code));
  const opening = code[0]?.key ?? '';
  const isBlock = opening === 'begin' || opening === 'asm';
  const hasDeclarations =
    DECLARATION_WORDS.has(opening) && !isBlock && !(/^(var|const)$/.test(opening) && startsInline(code));
  const isOwnHeader = header !== undefined && (nameKeyOf(header) === nameKey || header.nameAt > header.qualifierAt);
  if (isOwnHeader && nameKeyOf(header) !== nameKey)
    throw refused(
      'bad-argument',
      `body is that of ${header.tokens[header.nameAt]?.text}. To give a routine another name, use rename.`,
    );
  const from = isOwnHeader ? 'header' : hasDeclarations ? 'declarations' : 'block';
  const text =
    from !== 'block' || isBlock
      ? terminated(given, nestedComments)
      : ['begin', ...(given ? [indented(given, step)] : []), 'end;'].join('\n');
  return { text: withLineFeeds(text), tokens: tokensOf(text, nestedComments), from };
}
