// Finds how far a broken statement or declaration reaches.
import { blockStep, isBoundary, isEnding, opensType, startsBody, startsDefinition, startsHeader } from './landmarks.ts';
import { kindSet, ROUTINE_WORDS, type Tokens } from './tokens.ts';

const STATEMENT_ENDS = kindSet('; end until finally except');
const BEFORE_INNER_STATEMENT = kindSet('do then else of :');
const STATEMENT_WORDS = kindSet('if while for case try repeat with');
const DECLARATION_WORDS = kindSet(
  'begin asm type threadvar resourcestring label exports uses property VISIBILITY strict end',
);
const DIRECTIVES = kindSet('CONVENTION FLAG WITH_VALUE WITH_OPTIONAL_VALUE OPEN_DIRECTIVES deprecated default');

/** In tokens. Brackets that stay open for longer are taken never to close. */
const LONGEST_BRACKETS = 300;

/** A broken statement or declaration: its first token, and the token that did not fit. */
export interface Fault {
  item: number;
  stop: number;
}

/** Whether parsing can resume at a token. */
export type CanResume = (index: number) => boolean;

/** The token after a broken statement, including its nested blocks and anonymous routines. */
export function endOfStatement(tokens: Tokens, { item, stop }: Fault, canResume: CanResume): number {
  let depth = 0;
  let awaitsBegin = false;
  for (let index = item; ; index++) {
    const kind = tokens.kind(index);
    if (index > item && isBoundary(tokens, index)) return index;
    if (index > item && depth === 0) {
      if (index >= stop && STATEMENT_ENDS.has(kind) && !(awaitsBegin && kind === ';')) return index;
      const startsNext = tokens.startsLine(index) && !BEFORE_INNER_STATEMENT.has(tokens.kind(index - 1));
      if (startsNext && index >= stop && STATEMENT_WORDS.has(kind)) return index;
      const mayResume = kind === 'else' ? index >= stop : startsNext && !awaitsBegin;
      if (mayResume && canResume(index)) return index;
    }
    if (depth === 0 && (kind === 'begin' || ROUTINE_WORDS.has(kind))) awaitsBegin = kind !== 'begin';
    depth = Math.max(0, depth + blockStep(tokens, index));
  }
}

/** The `then`, `do` or `of` that ends a broken condition, or the `begin` that stands in its place. */
export function endOfCondition(tokens: Tokens, stop: number, word: string): number | undefined {
  for (let index = stop; !isBoundary(tokens, index); index++) {
    const kind = tokens.kind(index);
    if (kind === word || kind === 'begin') return index;
    if (STATEMENT_ENDS.has(kind) || STATEMENT_WORDS.has(kind) || ROUTINE_WORDS.has(kind)) break;
  }
  return undefined;
}

/** Past a `;`, and past the directives that follow it. */
function pastDirectives(tokens: Tokens, semicolon: number): number {
  let index = semicolon + 1;
  while (DIRECTIVES.has(tokens.kind(index))) {
    while (tokens.kind(index) !== ';' && !isBoundary(tokens, index) && tokens.kind(index) !== 'begin') index++;
    if (tokens.kind(index) === ';') index++;
  }
  return index;
}

/** The token after a broken declaration, including the members of a type within it. */
export function endOfDeclaration(tokens: Tokens, { item, stop }: Fault, canResume: CanResume): number {
  let types = 0;
  let brackets = 0;
  // Where it ends if its brackets never close.
  let endOfLine: number | undefined;
  for (let index = item; ; index++) {
    const kind = tokens.kind(index);
    if (index > item && (isEnding(tokens, index) || startsBody(tokens, index))) return endOfLine ?? index;
    if (endOfLine !== undefined && index > endOfLine + LONGEST_BRACKETS) return endOfLine;
    if (index > item && types === 0) {
      const isSection = (kind === 'var' || kind === 'const') && brackets <= 0;
      const startsNext = isSection || DECLARATION_WORDS.has(kind) || startsDefinition(tokens, index);
      const isApart = tokens.startsLine(index) || (kind === 'end' && tokens.kind(index + 1) === ';');
      if (startsHeader(tokens, index) || (index >= stop && startsNext && isApart)) return endOfLine ?? index;
      const mayResume = tokens.startsLine(index) || tokens.kind(index - 1) === ';';
      if (mayResume && (brackets <= 0 || startsNext) && canResume(index)) return index;
    }
    if (kind === ';' && types === 0 && index >= stop) {
      if (brackets <= 0) return pastDirectives(tokens, index);
      if (tokens.startsLine(index + 1)) endOfLine ??= index + 1;
    }
    if (kind === '(' || kind === '[') brackets++;
    else if (kind === ')' || kind === ']') brackets--;
    else if (kind === 'end') types = Math.max(0, types - 1);
    else if (opensType(tokens, index)) types++;
  }
}
