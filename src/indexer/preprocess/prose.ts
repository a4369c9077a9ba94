// Lists the comments, directives and strings of a file as it is written, whichever branches are compiled.
import { Lexer, Source } from './lexer.ts';

export interface Prose {
  kind: 'comment' | 'directive' | 'string';
  /** With its marks. */
  text: string;
  start: { line: number; column: number };
  /** Just past it. */
  end: { line: number; column: number };
  /** It runs on to the end of its line: a `//` comment, or one whose closing mark is missing. */
  isOpen: boolean;
}

/** Those that start on or above a line. */
export function proseIn(text: string, nestedComments: boolean, lastLine: number): Prose[] {
  const lexer = new Lexer(new Source(text));
  lexer.nestedComments = nestedComments;
  const placeOf = (offset: number): Prose['start'] => {
    lexer.seek(offset);
    return { line: lexer.line, column: offset - lexer.lineStart + 1 };
  };
  const found: Prose[] = [];
  for (let kind = lexer.next(); kind !== 'end' && lexer.line <= lastLine; kind = lexer.next()) {
    if (kind !== 'comment' && kind !== 'directive' && kind !== 'string') continue;
    const written = text.slice(lexer.start, lexer.end);
    const isOpen = lexer.unterminated || written.startsWith('//');
    found.push({ kind, text: written, start: placeOf(lexer.start), end: placeOf(lexer.end), isOpen });
  }
  return found;
}
