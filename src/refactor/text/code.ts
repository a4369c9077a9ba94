// One file's tokens, with the ways to find a place among them and to add lines there. Places are token numbers.

import { bisect } from '../../base/collections.ts';
import { lineStartsOf } from '../../base/lines.ts';
import { offsetOf } from '../../base/location.ts';
import { refused } from '../../edit/change.ts';
import { openText } from '../../edit/text/open.ts';
import { type TextFile, withLineFeeds } from '../../edit/text/text-file.ts';
import { insertion, type TextEdit } from '../../edit/workspace-edit.ts';
import {
  type Index,
  type IndexedUnit,
  isDirective,
  type Token,
  type TokenBranch,
  tokensOf,
} from '../../indexer/index.ts';
import { misreadCause } from '../../query/diagnostics/doubtful-text.ts';
import { modulesOfUnit } from '../../query/targets/instances.ts';

const USUAL_INDENT = '  ';
const FIRST_INDENT = /^(?:type|var|const|uses|begin)[ \t]*[\r\n]+([ \t]+)\S/im;

/** The text without blank lines around it, and with its least indented line at this indent. */
export function indented(text: string, indent: string): string {
  const lines = withLineFeeds(text)
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const least = lines.reduce((width, line) => (line.trim() ? Math.min(width, line.search(/\S/)) : width), Infinity);
  return lines.map((line) => (line.trim() ? indent + line.slice(least) : '')).join('\n');
}

export class Code {
  readonly tokens: readonly Token[];
  /** One level of the file's indentation. */
  readonly step: string;

  constructor(readonly source: TextFile) {
    this.tokens = tokensOf(source.text, source.facts.nestedComments);
    this.step = FIRST_INDENT.exec(source.text)?.[1] ?? USUAL_INDENT;
  }

  at(place: number): Token {
    const token = this.tokens[place];
    if (!token)
      throw refused('uncertain-text', `${this.source.facts.shown} ends too early to be understood. Use old and new.`);
    return token;
  }

  /** The first fitting token from `from` on and before `to`, or else `to`. */
  next(from: number, fits: (token: Token, place: number) => boolean, to = this.tokens.length): number {
    let place = from;
    while (place < to && !fits(this.at(place), place)) place++;
    return Math.min(place, to);
  }

  /** The last fitting token before `before`, or else -1. */
  previous(before: number, fits: (token: Token, place: number) => boolean): number {
    let place = before - 1;
    while (place >= 0 && !fits(this.at(place), place)) place--;
    return place;
  }

  /**
   * The last token before `before` after which the text is in this branch, skipping the comments and directives of what
   * follows.
   */
  lastIn(branch: TokenBranch | undefined, before: number): number {
    return this.previous(
      before,
      (token) => token.branch === branch && token.kind !== 'comment' && !isDirective(token, 'region'),
    );
  }

  /** Whole lines below a token and the comments beside it. Code that shares its line moves down. */
  linesAfter(place: number, lines: string): TextEdit {
    const { source } = this;
    const last = this.next(place + 1, ({ kind, start }) => kind !== 'comment' || source.startsLine(start)) - 1;
    const { end } = this.at(last);
    const following = this.tokens[last + 1];
    if (!following || following.start > source.lineEnd(end)) return insertion(source.lineEnd(end), `\n${lines}`);
    return { start: end, end: following.start, text: `\n${lines}\n${source.indentAt(end)}` };
  }
}

/** A file of a unit, in which the offsets of the index can be found. */
export class UnitCode extends Code {
  private readonly lineStarts: readonly number[];

  constructor(
    private readonly index: Index,
    private readonly unit: IndexedUnit,
    file: string,
  ) {
    super(openText(index, file));
    const misread = misreadCause(index, [file]);
    if (misread) throw refused('uncertain-text', `Where its declarations begin and end is not certain: ${misread}.`);
    this.lineStarts = lineStartsOf(this.source.text);
  }

  /** The token at an offset of the compiled text. Undefined if that came from another file. */
  placeOf(compiled: number): number | undefined {
    const location = this.index.units.locate(this.unit, compiled);
    if (location.file !== this.source.facts.file) return undefined;
    const offset = offsetOf(this.lineStarts, location);
    return bisect(this.tokens, ({ end }) => end > offset);
  }

  /** The first and the last token of a declaration, if both are in this file. */
  rangeOf({ start, end }: { start: number; end: number }): { first: number; last: number } | undefined {
    const [first, last] = [this.placeOf(start), this.placeOf(end - 1)];
    return first === undefined || last === undefined ? undefined : { first, last };
  }
}

/** Where a routine's own `begin` or `asm` is in the compiled text, given the end of its local declarations. */
export function blockOffset(index: Index, unit: IndexedUnit, localsEnd: number): number {
  return (
    localsEnd +
    index.units
      .compiledText(unit)
      .slice(localsEnd)
      .search(/\b(begin|asm)\b/i)
  );
}

/** Throws QueryError where a syntax error makes the bounds of a declaration a guess. */
export function checkParses(index: Index, unit: IndexedUnit, span: { start: number; end: number }, name: string): void {
  const error = modulesOfUnit(index, unit)
    .flatMap(({ errorOffsets }) => errorOffsets)
    .find((at) => span.start <= at && at <= span.end);
  if (error === undefined) return;
  const { line } = index.units.locate(unit, error);
  throw refused(
    'uncertain-text',
    `${name} has a syntax error at line ${line}, so its bounds are not certain. Use old and new.`,
  );
}
