// Cuts a source into tokens without preprocessing it, to find its header and the files that it names.
import { Lexer, LexerSource } from '../../indexer/index.ts';

export interface Token {
  kind: 'word' | 'symbol' | 'literal' | 'string' | 'directive';
  /** A word in lower case, a directive without its marks, and anything else as written. */
  text: string;
  start: number;
  end: number;
}

/** A path that a source names, as it stands there: with its quotes, if it has any. */
export interface NamedFile {
  /** `in`, or a directive's name in lower case. */
  by: string;
  written: string;
  start: number;
  end: number;
}

const FILE_DIRECTIVE =
  /^(i|include|r|resource|l|link|e|extension|lib(?:prefix|suffix|version)|(?:unit|include|object|library)path)(\s+|(?='))('(?:[^']|'')*'|"[^"]*"|\S+)/i;

export function tokensOf(text: string): Token[] {
  const lexer = new Lexer(new LexerSource(text));
  const tokens: Token[] = [];
  for (let kind = lexer.next(); kind !== 'end'; kind = lexer.next()) {
    if (kind === 'comment') continue;
    const { start, end } = lexer;
    const written = kind === 'directive' ? lexer.directive().body : text.slice(start, end);
    tokens.push({ kind, text: kind === 'word' ? written.toLowerCase() : written, start, end });
  }
  return tokens;
}

function unquoted(written: string): string {
  return /^['"]/.test(written) ? written.slice(1, -1).replaceAll("''", "'") : written;
}

export function filesNamedIn(text: string): NamedFile[] {
  // Elsewhere, a string after `in` is what a loop runs through.
  let isInUses = false;
  return tokensOf(text).flatMap((token, index, tokens): NamedFile[] => {
    const { kind, start, end } = token;
    if (['uses', 'contains', ';', '('].includes(token.text))
      isInUses = kind === 'word' && tokens[index - 1]?.text !== '.';
    if (isInUses && kind === 'string' && tokens[index - 1]?.text === 'in')
      return [{ by: 'in', written: unquoted(token.text), start, end }];
    const [whole, by, , written] = (kind === 'directive' && FILE_DIRECTIVE.exec(token.text)) || [];
    if (!whole || !by || !written) return [];
    const last = text.indexOf(token.text, start) + whole.length;
    return [{ by: by.toLowerCase(), written: unquoted(written), start: last - written.length, end: last }];
  });
}

export function pascalString(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
